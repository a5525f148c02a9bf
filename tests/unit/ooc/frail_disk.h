/* tests/unit/ooc/frail_disk.h: a disk that fails at a chosen write.
 *
 * The linker sends the library's pwrite and fdatasync here. Syncs are only noted, for speed. */
#ifndef GLAME_TESTS_OOC_FRAIL_DISK_H
#define GLAME_TESTS_OOC_FRAIL_DISK_H

#include "glame.h"

typedef enum {
    MISHAP_NONE,
    MISHAP_KILL,      /* SIGKILL, with a part of the write made */
    MISHAP_POWER_CUT, /* the same, and any write since the last sync may be lost */
    MISHAP_FULL,      /* a part of the write is made, and it and all later ones give ENOSPC */
    MISHAP_INTERRUPT  /* glame_interrupt */
} Mishap;

/* It comes at write number `at`, counting from 0 at this call. `G` may be NULL. */
void frail_disk_plan(Mishap mishap, long at, Glame *G);

/* The writes since then. */
long frail_disk_writes(void);

#endif
