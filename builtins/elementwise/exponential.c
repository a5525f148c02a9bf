/* builtins/elementwise/exponential.c: roots, exponentials, logarithms and special functions. */
#include <math.h>

#include "builtins/elementwise/map.h"

BUILTIN(sqrt, ARGS(1, 1), OUTS(1), "Y = sqrt(X)",
        "The square root of each element; complex where X is negative.")
{
    map_builtin(G, call, MAP_sqrt);
}

BUILTIN(cbrt, ARGS(1, 1), OUTS(1), "Y = cbrt(X)", "The real cube root of each element.")
{
    map_builtin(G, call, MAP_cbrt);
}

BUILTIN(exp, ARGS(1, 1), OUTS(1), "Y = exp(X)", "e to the power of each element.")
{
    map_builtin(G, call, MAP_exp);
}

BUILTIN(expm1, ARGS(1, 1), OUTS(1), "Y = expm1(X)", "exp(X) - 1, accurate near zero.")
{
    map_builtin(G, call, MAP_expm1);
}

BUILTIN(log, ARGS(1, 1), OUTS(1), "Y = log(X)",
        "The natural logarithm of each element; complex where X is negative.")
{
    map_builtin(G, call, MAP_log);
}

BUILTIN(log10, ARGS(1, 1), OUTS(1), "Y = log10(X)", "The base 10 logarithm of each element.")
{
    map_builtin(G, call, MAP_log10);
}

BUILTIN(log1p, ARGS(1, 1), OUTS(1), "Y = log1p(X)", "log(1 + X), accurate near zero.")
{
    map_builtin(G, call, MAP_log1p);
}

static void split_exponents(Glame *G, Call *call)
{
    const Array *x = arg_float(G, call, 0);
    Type wide = type_float(false, type_is_complex(x->type));
    Array *fractions = array_copy(G, array_convert(G, x, wide));
    Array *exponents = array_like_typed(G, x, TYPE_DOUBLE);
    size_t width = type_is_complex(wide) ? 2 : 1;
    double *parts = fractions->data;
    for (size_t i = 0; i < x->count; i++, parts += width) {
        double size = width == 2 ? hypot(parts[0], parts[1]) : parts[0];
        int exponent = isfinite(size) && size != 0 ? ilogb(size) + 1 : 0;
        for (size_t k = 0; k < width; k++)
            parts[k] = ldexp(parts[k], -exponent);
        ((double *)exponents->data)[i] = exponent;
    }
    fractions->flags = 0;
    call->out[0] = array_value(array_convert(G, fractions, x->type));
    call->out[1] = array_value(array_convert(G, exponents, type_real(x->type)));
}

BUILTIN(log2, ARGS(1, 1), OUTS(2), "Y = log2(X)\n[F, E] = log2(X)",
        "The base 2 logarithm of each element, or X = F .* 2.^E with 0.5 <= abs(F) < 1.")
{
    if (call->nargout == 2)
        split_exponents(G, call);
    else
        map_builtin(G, call, MAP_log2);
}

BUILTIN(gamma, ARGS(1, 1), OUTS(1), "Y = gamma(X)", "The gamma function of each real element.")
{
    map_builtin(G, call, MAP_gamma);
}

BUILTIN(gammaln, ARGS(1, 1), OUTS(1), "Y = gammaln(X)",
        "The logarithm of the gamma function, which does not overflow.")
{
    map_require_real(G, call, 0);
    map_builtin(G, call, MAP_gammaln);
}
ALIAS(gammaln, "lgamma");

BUILTIN(erf, ARGS(1, 1), OUTS(1), "Y = erf(X)", "The error function of each real element.")
{
    map_builtin(G, call, MAP_erf);
}

BUILTIN(erfc, ARGS(1, 1), OUTS(1), "Y = erfc(X)", "1 - erf(X), accurate for large X.")
{
    map_builtin(G, call, MAP_erfc);
}

BUILTIN(erfcx, ARGS(1, 1), OUTS(1), "Y = erfcx(X)", "exp(X.^2) .* erfc(X), without overflow.")
{
    map_builtin(G, call, MAP_erfcx);
}

BUILTIN(erfinv, ARGS(1, 1), OUTS(1), "Y = erfinv(X)", "The inverse of erf; NaN outside [-1, 1].")
{
    map_builtin(G, call, MAP_erfinv);
}

BUILTIN(erfcinv, ARGS(1, 1), OUTS(1), "Y = erfcinv(X)", "The inverse of erfc; NaN outside [0, 2].")
{
    map_builtin(G, call, MAP_erfcinv);
}
