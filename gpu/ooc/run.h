/* gpu/ooc/run.h: an operation as a sequence of steps, each a task on blocks within single tiles.
 *
 * A step's tiles start loading when it is added, and its task is issued some steps later. So an
 * algorithm only lists its steps in order, and is right with any cache that holds one step's tiles.
 * A changed tile stays on the device until a step says that it is finished, or room runs out. */
#ifndef GLAME_GPU_OOC_RUN_H
#define GLAME_GPU_OOC_RUN_H

#include "gpu/ooc/store.h"

enum { STEP_MOST_OPERANDS = 3, RUN_WINDOW = 16 };

typedef enum {
    STEP_COPY,  /* to, from */
    STEP_GEMM,  /* C, A, B */
    STEP_SYRK,  /* C, A */
    STEP_HERK,  /* C, A */
    STEP_TRSM,  /* B, A */
    STEP_CHOL,  /* A, whose first row is row `offset` of the whole */
    STEP_SWAPS, /* B, whose rows `offset` pivots swap */
} StepKind;

typedef struct {
    StepKind kind;
    int count; /* of operands, the output first */
    OocMatrix operand[STEP_MOST_OPERANDS];
    DevSide side;
    DevUplo uplo;
    DevTrans trans, trans_b;
    DevDiag diag;
    DevNumber alpha, beta;
    size_t offset;
    const int *pivots;                    /* must last until the step has been issued */
    bool overwrites;                      /* the old output is not read */
    bool finishes;                        /* the output will not change again soon */
    bool is_fleeting[STEP_MOST_OPERANDS]; /* an input that is not worth its room in RAM */
    Copy *slot[STEP_MOST_OPERANDS];
} Step;

typedef struct {
    const OocCall *call;
    Gpu *gpu;
    Store *store;
    OocFile *output; /* NULL if no file changes */
    double done, total;
    OocUnit unit;
    Step window[RUN_WINDOW];
    size_t added, issued;
} Run;

/* Some file of the call's Gpu is open. Begins a change to `output`; run_end must follow success. */
DevStatus run_begin(Run *run, const OocCall *call, OocFile *output, double total, OocUnit unit);
DevStatus run_add(Run *run, const Step *added);

/* Issues every step that has been added. */
DevStatus run_issue_all(Run *run);

/* Commits what has been added, with this state, which it takes over. */
DevStatus run_checkpoint(Run *run, TileState state);

/* Ends the change, as change_end does. */
DevStatus run_end(Run *run, DevStatus status);

/* The same as run_begin and run_end, without the change. */
DevStatus run_start(Run *run, const OocCall *call, double total, OocUnit unit);
DevStatus run_stop(Run *run, DevStatus status);

/* How many of a file's tiles the device has room for; plenty for a view. */
size_t run_capacity(const Run *run, OocMatrix a);

/* How many of those may wait for updates, while rows of `width` others stream past. At least 1. */
size_t run_room(size_t capacity, size_t width);

/* The side of the largest square that run_room allows. */
size_t run_square_side(size_t capacity);

/* The operations in `count` multiply-adds. */
static inline double run_flops(ElemType type, double count)
{
    return count * (elem_is_complex(type) ? 8 : 2);
}

/* gpu/ooc/products.c. Operands do not overlap, and a square one starts at a tile's corner. */
DevStatus run_copy(Run *run, OocMatrix from, OocMatrix to);
DevStatus run_product(Run *run, const Step *whole);
DevStatus run_trsm(Run *run, const Step *modes, OocMatrix a, OocMatrix b);

/* gpu/ooc/blas.c */
DevStatus ooc_check_types(Gpu *gpu, const char *name, OocMatrix a, const char *other_name,
                          OocMatrix other);
bool ooc_overlaps(OocMatrix a, OocMatrix b);

/* A copy that is part of a change which the caller begins and ends. */
DevStatus copy_within_change(const OocCall *call, OocMatrix from, OocMatrix to);

#endif
