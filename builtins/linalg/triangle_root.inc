/* builtins/linalg/triangle_root.inc: compiled once per element type T. */

/* Column j of R * R = T, given the columns before it, by substitution from the diagonal up. */
static void TYPED(root_of_column)(void *data, size_t order, size_t j)
{
    T *r = data, *column = r + j * order;
    column[j] = sqrt(column[j]);
    for (size_t i = j; i-- > 0;) {
        if (column[i] == 0) /* any value would do if both roots are zero, and 0 is the least */
            continue;
        const T *earlier = r + i * order;
        T entry = column[i] / (earlier[i] + column[j]);
        column[i] = entry;
        for (size_t k = 0; k < i; k++)
            column[k] -= earlier[k] * entry;
    }
}
