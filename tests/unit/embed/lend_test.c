/* tests/unit/embed/lend_test.c: lending host memory, on the device that GLAME_DEVICE names. */
#include <stdint.h>
#include <sys/mman.h>

#include "tests/unit/embed/loans.h"

static double memory[ENTRIES];

/* Any write to the result ends the program. */
static double *protected_copy(Glame *G, size_t ld)
{
    double *copy = mmap(NULL, sizeof memory, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    lay_out(G, "S", copy, ld);
    CHECK(mprotect(copy, sizeof memory, PROT_READ) == 0);
    return copy;
}

static void test_read_only_memory_is_never_written(Glame *G, size_t ld)
{
    double *copy = protected_copy(G, ld);
    glame_matrix matrix = block_in(copy, 0, ld);
    check_consumers(G, matrix);
    check_read_only_object(G, matrix);
    CHECK(lend_as(G, "A", matrix, GLAME_AS_ARRAY, NULL));
    CHECK(runs(G, "GLAS_Chol(A); assert(tril(A), chol(S)', 1e-12)"));
    munmap(copy, sizeof memory);
}

static void test_nothing_is_copied(Glame *G)
{
    for (glame_access access = GLAME_AS_ARRAY; access <= GLAME_AS_WRITABLE_OBJECT; access++) {
        glame_matrix lent = block_in(memory, 0, LD);
        glame_matrix found;
        glame_value *value = glame_lend(G, &lent, access, NULL, NULL);
        glame_value *back;
        glame_call(G, glame_function(G, "@(A) {A}{1}"), 1, &value, 1, &back);
        CHECK(glame_locate(G, back, &found) == GLAME_OK && found.data == lent.data);
        CHECK(found.type == GLAME_DOUBLE && !found.on_device && found.ld == LD);
        CHECK(found.rows == ORDER && found.cols == ORDER);
    }
    glame_matrix compact = block_in(memory, 0, 0);
    CHECK(glame_data(G, glame_lend(G, &compact, GLAME_AS_ARRAY, NULL, NULL)) == compact.data);
}

static void test_types_are_kept(Glame *G)
{
    static int16_t integers[] = {1, 2, 0, 3, 4};
    static float pairs[] = {1, 0, 9, 9, 2, 0};
    CHECK(lend_as(G, "A", (glame_matrix){GLAME_INT16, 0, integers, 2, 2, 3}, GLAME_AS_ARRAY, NULL));
    CHECK(runs(G, "assert(A, int16([1 3; 2 4]))"));
    glame_matrix row = {GLAME_SINGLE_COMPLEX, 0, pairs, 1, 2, 2};
    CHECK(lend_as(G, "A", row, GLAME_AS_ARRAY, NULL));
    CHECK(runs(G, "assert(iscomplex(A) && isa(A, 'single') && isequal(A, [1 2]))"));
    CHECK(lend_as(G, "A", row, GLAME_AS_WRITABLE_OBJECT, NULL) && runs(G, "FLAG_Scal(2i, A)"));
    CHECK(pairs[0] == 0 && pairs[1] == 2 && pairs[2] == 9 && pairs[3] == 9 && pairs[5] == 4);
    CHECK(
        lend_as(G, "A", (glame_matrix){GLAME_SINGLE, 0, pairs + 1, 1, 1, 0}, GLAME_AS_ARRAY, NULL));
    CHECK(runs(G, "assert(A + 1, single(3))"));
}

static void test_updates_are_in_place(Glame *G)
{
    for (size_t i = 0; i < COUNT_OF(updates); i++) {
        lay_out(G, "S", memory, LD);
        CHECK(lend_as(G, "A", block_in(memory, 0, LD), GLAME_AS_WRITABLE_OBJECT, NULL));
        if (!CHECK(runs(G, updates[i].code) && runs(G, updates[i].expected) &&
                   holds_variable(G, "E", memory)))
            fprintf(stderr, "in %s\n", updates[i].code);
    }
    memory[1] = -1;
    CHECK(runs(G, "assert(FLAG_object_to_matrix(1, 1, A, 1, 1), -1)"));
    CHECK(glame_eval(G, "FLAG_Chol(A)") == GLAME_ERROR);
    CHECK(failed_with(G, "glame:device:notPositiveDefinite"));
}

static void test_overlapping_loans(Glame *G)
{
    double line[] = {1, 2, 3, 4, 5};
    glame_matrix head = {GLAME_DOUBLE, 0, line, 4, 1, 0};
    glame_matrix tail = {GLAME_DOUBLE, 0, line + 1, 4, 1, 0};
    CHECK(lend_as(G, "X", head, GLAME_AS_READ_ONLY_OBJECT, NULL));
    CHECK(lend_as(G, "Y", tail, GLAME_AS_WRITABLE_OBJECT, NULL));
    CHECK(runs(G, "FLAG_Axpy(1, X, Y); FLAG_Copy(X, Y); clear X Y"));
    CHECK(line[0] == 1 && line[1] == 1 && line[2] == 3 && line[3] == 5 && line[4] == 7);
}

static void test_release_follows_the_last_reference(void)
{
    int releases = 0;
    Glame *G = glame_open(NULL, NULL);
    CHECK(lend_as(G, "A", block_in(memory, 0, 0), GLAME_AS_ARRAY, &releases));
    CHECK(runs(G, "c = {reshape(A, 2, [])}; clear A") && releases == 0);
    CHECK(runs(G, "clear c") && releases == 1);
    for (glame_access access = GLAME_AS_ARRAY; access <= GLAME_AS_WRITABLE_OBJECT; access++) {
        glame_matrix matrix = block_in(memory, 0, LD);
        CHECK(glame_lend(G, &matrix, access, count_release, &releases));
    }
    CHECK(lend_as(G, "A", block_in(memory, 0, LD), GLAME_AS_ARRAY, &releases));
    CHECK(runs(G, "m = containers.Map(); m('self') = {m, A}; clear") && releases == 1);
    glame_close(G);
    CHECK(releases == 5);
}

static void test_empty_loans(Glame *G)
{
    for (glame_access access = GLAME_AS_ARRAY; access <= GLAME_AS_WRITABLE_OBJECT; access++) {
        int releases = 0;
        CHECK(lend_as(G, "A", (glame_matrix){GLAME_DOUBLE, 0, NULL, 0, 3, 0}, access, &releases));
        CHECK(runs(G, "assert(gather(A), zeros(0, 3)); clear A") && releases == 1);
    }
}

static bool is_refused(Glame *G, glame_matrix matrix, glame_access access, const char *id)
{
    int releases = 0;
    return !lend_as(G, "A", matrix, access, &releases) && failed_with(G, id) && releases == 1;
}

static void test_bad_loans(Glame *G)
{
    const glame_access array = GLAME_AS_ARRAY;
    const glame_type real = GLAME_DOUBLE;
    CHECK(is_refused(G, block_in(memory, 0, ORDER - 1), array, "glame:embed:size"));
    CHECK(is_refused(G, block_in(memory, 0, SIZE_MAX / 64), array, "glame:embed:size"));
    CHECK(is_refused(G, (glame_matrix){real, 0, NULL, 1, 1, 1}, array, "glame:embed:pointer"));
    glame_matrix odd = {real, 0, (char *)memory + 4, 1, 1, 1};
    CHECK(is_refused(G, odd, array, "glame:embed:pointer"));
    CHECK(is_refused(G, (glame_matrix){GLAME_CELL, 0, memory, 1, 1, 1}, array, "glame:embed:type"));
    glame_matrix bytes = {GLAME_INT8, 0, memory, 1, 1, 1};
    CHECK(is_refused(G, bytes, GLAME_AS_WRITABLE_OBJECT, "glame:embed:type"));
    CHECK(is_refused(G, bytes, (glame_access)3, "glame:embed:access"));
}

static void test_locating_host_values(Glame *G)
{
    glame_matrix found;
    CHECK(runs(G, "r = 3:5; p = zeros(2, 3, 4, 'int8');"));
    CHECK(glame_locate(G, glame_get(G, "r"), &found) == GLAME_OK && found.cols == 3 &&
          ((const double *)found.data)[2] == 5);
    CHECK(glame_locate(G, glame_get(G, "p"), &found) == GLAME_OK);
    CHECK(found.type == GLAME_INT8 && found.rows == 2 && found.cols == 12 && found.ld == 2);
    CHECK(glame_locate(G, glame_string(G, "text"), &found) == GLAME_ERROR && !found.data);
    CHECK(glame_locate(G, NULL, &found) == GLAME_ERROR);
}

static void test_the_cpu_has_no_device_memory(void)
{
    glame_options options = GLAME_OPTIONS_INIT;
    options.device = "cpu";
    Glame *G = glame_open(&options, NULL);
    CHECK(is_refused(G, block_in(memory, 1, LD), GLAME_AS_ARRAY, "glame:device:noDevice"));
    CHECK(runs(G, "g = gpuArray([1 2]) + 1;"));
    glame_matrix found;
    CHECK(glame_locate(G, glame_get(G, "g"), &found) == GLAME_OK && !found.on_device &&
          ((const double *)found.data)[1] == 3);
    CHECK(glame_after_stream(G, NULL) == GLAME_OK && glame_before_stream(G, NULL) == GLAME_OK);
    glame_close(G);
}

int main(void)
{
    Glame *G = glame_open(NULL, NULL);
    CHECK(runs(G, definite_matrix) && runs(G, consumer_functions));
    test_read_only_memory_is_never_written(G, ORDER);
    test_read_only_memory_is_never_written(G, LD);
    test_nothing_is_copied(G);
    test_types_are_kept(G);
    test_updates_are_in_place(G);
    test_overlapping_loans(G);
    test_empty_loans(G);
    test_bad_loans(G);
    test_locating_host_values(G);
    glame_close(G);
    test_release_follows_the_last_reference();
    test_the_cpu_has_no_device_memory();
    return check_summary();
}
