/* tests/unit/embed/lend_device_test.c: lending device memory. */
#include "tests/unit/embed/device_memory.h"
#include "tests/unit/embed/loans.h"

#ifdef WITH_CUDA
enum { BIG = 2048 }; /* products of this order leave the main stream */
#else
enum { BIG = 16 }; /* the checking mode spreads any task */
#endif

static double mirror[ENTRIES];

static void fill(Glame *G, double *memory, size_t ld)
{
    CHECK(glame_before_stream(G, NULL) == GLAME_OK);
    lay_out(G, "S", mirror, ld);
    device_copy(memory, mirror, sizeof mirror);
}

static void test_read_only_memory_is_never_written(Glame *G, double *memory, size_t ld)
{
    static double after[ENTRIES];
    fill(G, memory, ld);
    check_consumers(G, block_in(memory, 1, ld));
    check_read_only_object(G, block_in(memory, 1, ld));
    device_copy(after, memory, sizeof after);
    size_t changed = 0;
    for (size_t i = 0; i < ENTRIES; i++)
        changed += after[i] != mirror[i];
    CHECK(changed == 0);
}

static void test_updates_are_in_place(Glame *G, double *memory)
{
    for (size_t i = 0; i < COUNT_OF(updates); i++) {
        fill(G, memory, LD);
        CHECK(lend_as(G, "A", block_in(memory, 1, LD), GLAME_AS_WRITABLE_OBJECT, NULL));
        CHECK(runs(G, updates[i].code) && glame_before_stream(G, NULL) == GLAME_OK);
        device_copy(mirror, memory, sizeof mirror);
        if (!CHECK(runs(G, updates[i].expected) && holds_variable(G, "E", mirror)))
            fprintf(stderr, "in %s\n", updates[i].code);
    }
}

static void test_nothing_is_copied(Glame *G, double *memory)
{
    glame_matrix lent = {GLAME_UINT16, 1, memory, 3, 2, 5};
    glame_matrix found;
    CHECK(lend_as(G, "A", lent, GLAME_AS_ARRAY, NULL));
    CHECK(runs(G, "assert(isgpuarray(A) && isUnderlyingType(A, 'uint16'))"));
    CHECK(glame_locate(G, glame_get(G, "A"), &found) == GLAME_OK && found.data == memory);
    CHECK(found.type == GLAME_UINT16 && found.on_device && found.ld == 5 && found.cols == 2);
    CHECK(runs(G, "A = FLAG_Obj_create(1); FLAG_Obj_free(A)"));
    CHECK(glame_locate(G, glame_get(G, "A"), &found) == GLAME_ERROR);
    CHECK(failed_with(G, "glame:device:freed"));
}

static glame_status is_on_device(Glame *G, void *user, int nargin, glame_value *const *args,
                                 int nargout, glame_value **outs)
{
    glame_matrix found;
    (void)user;
    (void)nargin;
    (void)nargout;
    glame_status status = glame_locate(G, glame_get_item(G, args[0], 0, NULL), &found);
    outs[0] = glame_number(G, found.on_device);
    return status;
}

static void test_locating_in_a_callback(Glame *G)
{
    CHECK(glame_register(G, "is_on_device", is_on_device, NULL, NULL) == GLAME_OK);
    CHECK(runs(G, "assert(is_on_device({gpuArray(1:3) + 1}) && ~is_on_device({1:3}))"));
}

static glame_matrix big_block(double *memory, size_t col, size_t cols)
{
    return (glame_matrix){GLAME_DOUBLE, 1, memory + col * BIG, BIG, cols, BIG};
}

/* add(C) queues a product that adds 1 to every entry of C. */
static void prepare_products(Glame *G)
{
    glame_set(G, "big", glame_number(G, BIG));
    CHECK(runs(
        G, "P = FLAG_Obj_create('FLA_DOUBLE', big, big); FLAG_Obj_set(P, 1);"
           "add = @(C) FLAG_Gemm('FLA_NO_TRANSPOSE', 'FLA_NO_TRANSPOSE', 1 / big, P, P, 1, C);"));
}

static void test_overlapping_loans_keep_their_order(Glame *G, double *memory)
{
    CHECK(lend_as(G, "X", big_block(memory, 0, BIG), GLAME_AS_WRITABLE_OBJECT, NULL));
    CHECK(lend_as(G, "Y", big_block(memory, 0, BIG), GLAME_AS_WRITABLE_OBJECT, NULL));
    CHECK(lend_as(G, "Z", big_block(memory, BIG / 2, BIG / 2), GLAME_AS_WRITABLE_OBJECT, NULL));
    CHECK(runs(G, "FLAG_Obj_set(Y, 0); left = 0; right = 0;"
                  "for k = 1:20\n"
                  "  add(X); FLAG_Scal(2, Z); add(Y); FLAG_Scal(-1, X);"
                  "  left = -(left + 2); right = -(2 * (right + 1) + 1);"
                  "end\n"
                  "assert(gather(Y), repelem([left right], big, big / 2))"));

    /* A loan that ends without a wait still comes before the next one of the same memory. */
    CHECK(runs(G, "FLAG_Obj_set(X, 0); clear X Y Z"));
    for (int round = 0; round < 8; round++) {
        CHECK(lend_as(G, "X", big_block(memory, 0, BIG), GLAME_AS_WRITABLE_OBJECT, NULL));
        CHECK(runs(G, "FLAG_Scal(2, X); add(X);"));
    }
    CHECK(runs(G, "assert(gather(X), 255 * ones(big)); clear X"));
}

typedef struct {
    const double *memory;
    double seen;
} Witness;

static void look_at_last_entry(void *data)
{
    Witness *witness = data;
    device_copy(&witness->seen, witness->memory + (size_t)BIG * BIG - 1, sizeof witness->seen);
}

static void test_release_comes_after_queued_work(Glame *G, double *memory)
{
    Witness witness = {memory, NAN};
    glame_matrix matrix = big_block(memory, 0, BIG);
    glame_value *x = glame_lend(G, &matrix, GLAME_AS_WRITABLE_OBJECT, look_at_last_entry, &witness);
    glame_set(G, "X", x);
    CHECK(runs(G, "FLAG_Obj_set(X, 0); for k = 1:12, add(X); end, clear X") && isnan(witness.seen));
    glame_release(G, x);
    CHECK(witness.seen == 12);
}

int main(void)
{
    Glame *G = open_on_device();
    double *small = device_alloc(sizeof mirror);
    double *big = device_alloc((size_t)BIG * BIG * sizeof *big);
    CHECK(runs(G, definite_matrix) && runs(G, consumer_functions));
    test_read_only_memory_is_never_written(G, small, ORDER);
    test_read_only_memory_is_never_written(G, small, LD);
    test_updates_are_in_place(G, small);
    test_nothing_is_copied(G, small);
    test_locating_in_a_callback(G);
    prepare_products(G);
    test_overlapping_loans_keep_their_order(G, big);
    test_release_comes_after_queued_work(G, big);
    glame_close(G);
    device_free(small);
    device_free(big);
    return check_summary();
}
