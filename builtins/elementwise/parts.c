/* builtins/elementwise/parts.c: magnitudes, signs, complex parts, rounding and classification.
 *
 * Those that give numbers keep an integer's class. */
#include "builtins/elementwise/map.h"
#include "builtins/elementwise/pairs.h"
#include "vm/ops/ops.h"

static bool has_integers(const Call *call)
{
    return type_is_integer(operand_type(call->arg[0]));
}

/* For functions that leave every integer as it is. */
static void map_floats_only(Glame *G, Call *call, MapName name)
{
    if (has_integers(call))
        call->out[0] = call->arg[0];
    else
        map_builtin(G, call, name);
}

/* For functions whose results are so small that a trip through double loses nothing. */
static void map_keeping_class(Glame *G, Call *call, MapName name)
{
    map_builtin(G, call, name);
    if (has_integers(call)) {
        const Array *result = value_to_array(G, call->out[0]);
        call->out[0] = array_value(array_convert(G, result, operand_type(call->arg[0])));
    }
}

BUILTIN(abs, ARGS(1, 1), OUTS(1), "Y = abs(X)", "The magnitude of each element.")
{
    Value x = call->arg[0];
    if (has_integers(call))
        call->out[0] = pairs_extreme(G, true, x, op_unary(G, UNARY_MINUS, x, 0), 0);
    else
        map_builtin(G, call, MAP_abs);
}

BUILTIN(sign, ARGS(1, 1), OUTS(1), "Y = sign(X)",
        "-1, 0 or 1 by the sign of each element; X / abs(X) if it is complex.")
{
    map_keeping_class(G, call, MAP_sign);
}

BUILTIN(real, ARGS(1, 1), OUTS(1), "Y = real(X)", "The real part of each element.")
{
    if (operand_type(call->arg[0]) == TYPE_DOUBLE)
        call->out[0] = call->arg[0];
    else
        map_floats_only(G, call, MAP_real);
}

BUILTIN(imag, ARGS(1, 1), OUTS(1), "Y = imag(X)", "The imaginary part of each element.")
{
    map_keeping_class(G, call, MAP_imag);
}

BUILTIN(conj, ARGS(1, 1), OUTS(1), "Y = conj(X)", "The complex conjugate of each element.")
{
    if (operand_type(call->arg[0]) == TYPE_DOUBLE)
        call->out[0] = call->arg[0];
    else
        map_floats_only(G, call, MAP_conj);
}

BUILTIN(angle, ARGS(1, 1), OUTS(1), "Y = angle(X)",
        "The phase of each element, in radians from -pi to pi.")
{
    map_builtin(G, call, MAP_angle);
}
ALIAS(angle, "arg");

BUILTIN(floor, ARGS(1, 1), OUTS(1), "Y = floor(X)", "Rounds each element down.")
{
    map_floats_only(G, call, MAP_floor);
}

BUILTIN(ceil, ARGS(1, 1), OUTS(1), "Y = ceil(X)", "Rounds each element up.")
{
    map_floats_only(G, call, MAP_ceil);
}

BUILTIN(fix, ARGS(1, 1), OUTS(1), "Y = fix(X)", "Rounds each element towards zero.")
{
    map_floats_only(G, call, MAP_fix);
}

static Value round_to_digits(Glame *G, const Call *call)
{
    Value digits = double_value((double)arg_integer(G, call, 1));
    Value args[] = {map_operand(G, call, 0), digits, bool_value(false)};
    if (call->nargin == 3) {
        static const char *const kinds[] = {"decimals", "significant", NULL};
        args[2] = bool_value(arg_choice(G, call, 2, kinds) == 1);
    }
    Value rounded;
    vm_call_library(G, "__round_digits__", args, 3, &rounded, 1);
    return rounded;
}

BUILTIN(round, ARGS(1, 3), OUTS(1), "Y = round(X)\nY = round(X, N)\nY = round(X, N, 'significant')",
        "Rounds each element to the nearest integer, or to N digits. Halves go away from zero.")
{
    if (call->nargin > 1)
        call->out[0] = round_to_digits(G, call);
    else
        map_floats_only(G, call, MAP_round);
}

BUILTIN(isnan, ARGS(1, 1), OUTS(1), "TF = isnan(X)", "True for each element that is NaN.")
{
    map_builtin(G, call, MAP_isnan);
}

BUILTIN(isinf, ARGS(1, 1), OUTS(1), "TF = isinf(X)", "True for each element that is infinite.")
{
    map_builtin(G, call, MAP_isinf);
}

BUILTIN(isfinite, ARGS(1, 1), OUTS(1), "TF = isfinite(X)",
        "True for each element that is neither infinite nor NaN.")
{
    map_builtin(G, call, MAP_isfinite);
}

BUILTIN(isna, ARGS(1, 1), OUTS(1), "TF = isna(X)",
        "True for each element that is NA, the missing value.")
{
    map_builtin(G, call, MAP_isna);
}

BUILTIN(signbit, ARGS(1, 1), OUTS(1), "TF = signbit(X)",
        "True for each element that has its sign bit set, as -0 does.")
{
    map_builtin(G, call, MAP_signbit);
}
