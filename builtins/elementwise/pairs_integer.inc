/* builtins/elementwise/pairs_integer.inc: functions of two arguments, once per integer type T. */

static T TYPED(integer_rem)(T x, T y)
{
    bool may_trap = y == 0 || (IS_SIGNED && y == (T)-1);
    return may_trap ? 0 : x % y;
}

static T TYPED(integer_mod)(T x, T y)
{
    if (y == 0)
        return x;
    T rest = TYPED(integer_rem)(x, y);
    return rest != 0 && (rest > 0) != (y > 0) ? rest + y : rest;
}

PAIR_KERNEL(TYPED(pair_mod), T, T, T, TYPED(integer_mod)(x, y))
PAIR_KERNEL(TYPED(pair_rem), T, T, T, TYPED(integer_rem)(x, y))
PAIR_KERNEL(TYPED(pair_max), T, T, T, x >= y ? x : y)
PAIR_KERNEL(TYPED(pair_min), T, T, T, x <= y ? x : y)
