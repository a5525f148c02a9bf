/* builtins/flame/mosaic.h: joining plain host blocks with as little copying as value semantics
 * allow. */
#ifndef GLAME_BUILTINS_FLAME_MOSAIC_H
#define GLAME_BUILTINS_FLAME_MOSAIC_H

#include "builtins/flame/partition.h"

/* A block that is not empty, and where it goes in the result. */
typedef struct {
    Strided block;
    size_t row, col;
} Tile;

/* How far later joins may extend the result along one dimension. */
typedef struct {
    size_t before, after;
} Margin;

/* Tiles of one type that cover a rows by cols result exactly. */
typedef struct {
    Tile tile[4];
    int count;
    size_t rows, cols;
    Margin row_margin, col_margin;
} Mosaic;

/* There is at least one tile. */
Value mosaic_join(Glame *G, const Mosaic *mosaic);

#endif
