/* gpu/ooc/factor.h: what the factorizations of files, and their solves, share. */
#ifndef GLAME_GPU_OOC_FACTOR_H
#define GLAME_GPU_OOC_FACTOR_H

#include "gpu/ooc/run.h"

/* A factorization has at least this many checkpoints, where it has as many columns of tiles. */
enum { FACTOR_LEAST_PANELS = 4 };

/* Waits, and gives the file's state. Refuses one that another method has been at. */
DevStatus factor_state(OocFile *file, TileMethod method, OocInfo *info);

/* Refuses to use the file, and says what it holds. */
DevStatus factor_refuse(OocFile *file, const TileProgress *progress, const char *action);

/* How many whole columns of A fit on the device beside a few of its tiles, workspace included. */
size_t factor_columns_that_fit(const Run *run, OocMatrix a);

/* A buffer for whole columns of A. As many more are left free for workspace, until the run ends. */
DevStatus factor_panel_new(Run *run, OocMatrix a, size_t columns, size_t workspace_columns,
                           View *panel);

#endif
