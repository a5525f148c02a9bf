/* gpu/ooc/cuts.h: a dimension that two operands share, cut wherever either has a tile border. */
#ifndef GLAME_GPU_OOC_CUTS_H
#define GLAME_GPU_OOC_CUTS_H

#include "gpu/ooc/ooc.h"

/* One dimension of an operand. */
typedef struct {
    size_t start, length;
    size_t tile; /* SIZE_MAX for a view */
} Extent;

typedef struct {
    size_t start, length;
} Span;

/* Spans are counted from the end if `backward`. A dimension of length 0 is one empty span. */
typedef struct {
    Extent first, second;
    bool backward;
} Cuts;

static inline Extent extent_of_rows(OocMatrix a)
{
    return (Extent){a.rect.row, a.rect.rows, a.file ? ooc_layout(a.file)->tile : SIZE_MAX};
}

static inline Extent extent_of_cols(OocMatrix a)
{
    return (Extent){a.rect.col, a.rect.cols, a.file ? ooc_layout(a.file)->tile : SIZE_MAX};
}

/* The span that begins `position` entries along the way, which has length 0 at the end. */
static inline Span cuts_span(const Cuts *cuts, size_t position)
{
    size_t length = cuts->first.length - position;
    const Extent *extents[] = {&cuts->first, &cuts->second};
    size_t at = cuts->backward ? length : position;
    for (int i = 0; i < 2 && length > 0; i++) {
        size_t tile = extents[i]->tile, place = extents[i]->start + at;
        length = size_min(length, cuts->backward ? (place - 1) % tile + 1 : tile - place % tile);
    }
    return (Span){cuts->backward ? at - length : at, length};
}

/* The position that many spans further on. */
static inline size_t cuts_advance(const Cuts *cuts, size_t position, size_t spans)
{
    for (; spans > 0 && position < cuts->first.length; spans--)
        position += cuts_span(cuts, position).length;
    return position;
}

/* How many spans there are, or `most` if that is fewer. */
static inline size_t cuts_count(const Cuts *cuts, size_t most)
{
    size_t count = 0;
    for (size_t position = 0; count < most && position < cuts->first.length; count++)
        position = cuts_advance(cuts, position, 1);
    return count;
}

/* The block of op(A) with these rows and columns. */
static inline OocMatrix ooc_block_of(DevTrans trans, OocMatrix a, Span rows, Span cols)
{
    if (trans == DEV_NO_TRANS)
        return ooc_block(a, rows.start, cols.start, rows.length, cols.length);
    return ooc_block(a, cols.start, rows.start, cols.length, rows.length);
}

#endif
