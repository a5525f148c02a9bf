/* vm/ops/saturating.inc: + and - within one integer type T, in that type's own lanes. */

/* Both clamp y to the room that x leaves, so no step overflows. */
LANE_INLINE T TYPED(saturating_sum)(T x, T y)
{
    T most = x > 0 ? T_MAX - x : T_MAX;
    T least = x > 0 ? T_MIN : T_MIN - x;
    return x + (y > most ? most : y < least ? least : y);
}

LANE_INLINE T TYPED(saturating_difference)(T x, T y)
{
#if IS_SIGNED
    T most = x < 0 ? x - T_MIN : T_MAX;
    T least = x < 0 ? T_MIN : x - T_MAX;
    return x - (y > most ? most : y < least ? least : y);
#else
    return x > y ? x - y : 0;
#endif
}

PAIR_VECTOR_KERNEL(TYPED(add), T, T, TYPED(saturating_sum)(x, y))
PAIR_VECTOR_KERNEL(TYPED(subtract), T, T, TYPED(saturating_difference)(x, y))
