/* builtins/elementwise/trigonometric.c: circular and hyperbolic functions, and their inverses. */
#include "builtins/elementwise/map.h"

BUILTIN(sin, ARGS(1, 1), OUTS(1), "Y = sin(X)", "The sine of each element, an angle in radians.")
{
    map_builtin(G, call, MAP_sin);
}

BUILTIN(cos, ARGS(1, 1), OUTS(1), "Y = cos(X)", "The cosine of each element, an angle in radians.")
{
    map_builtin(G, call, MAP_cos);
}

BUILTIN(tan, ARGS(1, 1), OUTS(1), "Y = tan(X)", "The tangent of each element, an angle in radians.")
{
    map_builtin(G, call, MAP_tan);
}

BUILTIN(asin, ARGS(1, 1), OUTS(1), "Y = asin(X)", "The inverse sine of each element, in radians.")
{
    map_builtin(G, call, MAP_asin);
}

BUILTIN(acos, ARGS(1, 1), OUTS(1), "Y = acos(X)", "The inverse cosine of each element, in radians.")
{
    map_builtin(G, call, MAP_acos);
}

BUILTIN(atan, ARGS(1, 1), OUTS(1), "Y = atan(X)",
        "The inverse tangent of each element, in radians.")
{
    map_builtin(G, call, MAP_atan);
}

BUILTIN(sinh, ARGS(1, 1), OUTS(1), "Y = sinh(X)", "The hyperbolic sine of each element.")
{
    map_builtin(G, call, MAP_sinh);
}

BUILTIN(cosh, ARGS(1, 1), OUTS(1), "Y = cosh(X)", "The hyperbolic cosine of each element.")
{
    map_builtin(G, call, MAP_cosh);
}

BUILTIN(tanh, ARGS(1, 1), OUTS(1), "Y = tanh(X)", "The hyperbolic tangent of each element.")
{
    map_builtin(G, call, MAP_tanh);
}

BUILTIN(asinh, ARGS(1, 1), OUTS(1), "Y = asinh(X)", "The inverse hyperbolic sine of each element.")
{
    map_builtin(G, call, MAP_asinh);
}

BUILTIN(acosh, ARGS(1, 1), OUTS(1), "Y = acosh(X)",
        "The inverse hyperbolic cosine of each element.")
{
    map_builtin(G, call, MAP_acosh);
}

BUILTIN(atanh, ARGS(1, 1), OUTS(1), "Y = atanh(X)",
        "The inverse hyperbolic tangent of each element.")
{
    map_builtin(G, call, MAP_atanh);
}
