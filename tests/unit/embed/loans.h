/* tests/unit/embed/loans.h: what the tests of lending share.
 *
 * Each lends the block at (1, 0) of a larger matrix, so that it is barely aligned and has gaps. */
#ifndef GLAME_TESTS_EMBED_LOANS_H
#define GLAME_TESTS_EMBED_LOANS_H

#include "tests/unit/embed/host.h"

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))

enum { ORDER = 40, LD = ORDER + 3, ENTRIES = LD * ORDER + 1, GAP = -777 };

static inline void count_release(void *count)
{
    ++*(int *)count;
}

static inline glame_matrix block_in(double *memory, int on_device, size_t ld)
{
    return (glame_matrix){GLAME_DOUBLE, on_device, memory + 1, ORDER, ORDER, ld};
}

/* Sets 'name' to a loan, and keeps no other reference to it. */
static inline bool lend_as(Glame *G, const char *name, glame_matrix matrix, glame_access access,
                           int *releases)
{
    glame_value *value = glame_lend(G, &matrix, access, releases ? count_release : NULL, releases);
    glame_status status = glame_set(G, name, value);
    glame_release(G, value);
    return status == GLAME_OK;
}

/* Lays out the variable in 'memory' as block_in expects it, with GAP everywhere else. */
static inline void lay_out(Glame *G, const char *name, double *memory, size_t ld)
{
    const double *entries = glame_data(G, glame_get(G, name));
    for (size_t i = 0; i < ENTRIES; i++)
        memory[i] = GAP;
    for (size_t col = 0; col < ORDER; col++)
        memcpy(memory + 1 + col * ld, entries + col * ORDER, ORDER * sizeof *memory);
}

/* Whether 'memory' is laid out like that, to within rounding. */
static inline bool holds_variable(Glame *G, const char *name, const double *memory)
{
    static double expected[ENTRIES];
    lay_out(G, name, expected, LD);
    for (size_t i = 0; i < ENTRIES; i++)
        if (!(fabs(memory[i] - expected[i]) <= 1e-10))
            return false;
    return true;
}

static const char definite_matrix[] =
    "rand('seed', 1); n = 40; S = rand(n); S = S + S' + n * eye(n);";

/* Functions of a dying argument, which are the ones that may reuse its storage. */
static const char *const consumers[] = {
    "@(A) A + 1",
    "@(A) -A .* A",
    "@(A) sqrt(A)",
    "@(A) A'",
    "@(A) A * A",
    "@(A) A \\ A(:, 1)",
    "@(A) chol(A)",
    "@(A) inv(A)",
    "@(A) lu(A)",
    "@(A) abs(triu(qr(A)))",
    "@(A) eig(A)",
    "@(A) svd(A)",
    "@(A) tril(A)",
    "@(A) sort(A)",
    "@(A) cumsum(A, 2)",
    "@(A) sum(A(:))",
    "@(A) fft(A)",
    "@(A) ifft2(A)",
    "@(A) reshape(A, 2, []) * 2",
    "@(A) [A; A]",
    "@(A) A(A > 1)",
    "@(A) rref(A)",
    "assigned",
    "appended",
    "shrunk",
    "factored_in_blocks",
};

/* take() hands over the only reference to the variable A. */
static const char consumer_functions[] =
    "function A = take(), A = evalin('base', 'A'); evalin('base', 'clear A'); end\n"
    "function A = assigned(A), A(2, 3) = 5; A(:, 1) = 0; A += 1; end\n"
    "function A = appended(A), A(:, end + 1) = 1; end\n"
    "function A = shrunk(A), A(:, end) = []; end\n"
    "function A = factored_in_blocks(A)\n"
    "  [L, R] = FLA_Part_1x2(A, 9, 'FLA_LEFT'); clear A\n"
    "  [L0, L1, L2] = FLA_Repart_1x2_to_1x3(L, R, 2, 'FLA_RIGHT'); clear L R\n"
    "  L1 *= 2; L2(1) = 0;\n"
    "  [L, R] = FLA_Cont_with_1x3_to_1x2(L0, L1, L2, 'FLA_LEFT'); A = [L R];\n"
    "end";

/* Each consumer gives for a loan of S what it gives for S, and the loan ends once. */
static inline void check_consumers(Glame *G, glame_matrix matrix)
{
    for (size_t i = 0; i < COUNT_OF(consumers); i++) {
        int releases = 0;
        CHECK(lend_as(G, "A", matrix, GLAME_AS_ARRAY, &releases));
        CHECK(glame_set(G, "f", glame_function(G, consumers[i])) == GLAME_OK);
        bool sound = CHECK(runs(G, "r = f(take()); assert(gather(r), f(S), 1e-9); clear r"));
        sound &= CHECK(releases == 1);
        if (!sound)
            fprintf(stderr, "in %s\n", consumers[i]);
    }
    int releases = 0;
    CHECK(lend_as(G, "A", matrix, GLAME_AS_ARRAY, &releases));
    CHECK(runs(G, "assert(gather(take() + 1), S + 1)") && releases == 1);
    CHECK(lend_as(G, "A", matrix, GLAME_AS_ARRAY, &releases));
    CHECK(runs(G, "assert(gather(chol(take())), chol(S), 1e-9)") && releases == 2);
    CHECK(lend_as(G, "A", matrix, GLAME_AS_ARRAY, &releases));
    CHECK(runs(G, "A(1) = 0; assert(gather(A(1:2)), [0 S(2)])") && releases == 3);
}

/* FLAG calls on the object A, and what they leave there when it starts as S. */
static const struct {
    const char *code, *expected;
} updates[] = {
    {"FLAG_Chol(A)", "E = triu(S, 1) + chol(S)';"},
    {"FLAG_Obj_set(FLAG_Obj_view(A, 2, 3, 39, 38), 6)", "E = S; E(39:40, 38:40) = 6;"},
    {"FLAG_Copy(FLAG_Obj_create(2 * S), A)", "E = 2 * S;"},
    {"B = FLAG_Obj_create(0 * S); FLAG_Copy(A, B); FLAG_Axpy(2, B, A)", "E = 3 * S;"},
    {"FLAG_Axpy_matrix_to_object(2, [1 2], A, 3, 4)", "E = S; E(3, 4:5) += [2 4];"},
    {"FLAG_Gemm('FLA_TRANSPOSE', 'FLA_NO_TRANSPOSE', 1, A, A, 0, A)", "E = S' * S;"},
    {"FLAG_Copy(FLAG_Obj_view(A, n, 1, 1, 2), FLAG_Obj_view(A, 1, n, 3, 1))",
     "E = S; E(3, :) = S(:, 2);"},
    {"FLAG_Swap(FLAG_Obj_view(A, 1, n, 1, 1), FLAG_Obj_view(A, 1, n, 2, 1))",
     "E = S([2 1 3:n], :);"},
    {"FLAG_Scal(FLAG_Obj_view(A, 1, 1, 2, 1), A)", "E = S(2) * S;"},
    {"FLAG_LU_piv(A);", "E = lu(S);"},
    {"FLAG_Apply_pivots('FLA_LEFT', 'FLA_NO_TRANSPOSE', FLAG_Obj_create(2), A)",
     "E = S([3 2 1 4:n], :);"},
    {"t = FLAG_QR(A); B = FLAG_Obj_create(triu(gather(A)));"
     "FLAG_Apply_Q('FLA_LEFT', 'FLA_NO_TRANSPOSE', A, t, B); FLAG_Copy(B, A)",
     "E = S;"},
    {"FLAG_Finalize(); FLAG_Scal(FLAG_nrm2(FLAG_Obj_view(A, n, 1, 1, 1)), A)",
     "E = norm(S(:, 1)) * S;"},
};

/* A read-only object of S can be read by FLAG calls, and none of them writes to it. */
static inline void check_read_only_object(Glame *G, glame_matrix matrix)
{
    int releases = 0;
    CHECK(lend_as(G, "A", matrix, GLAME_AS_READ_ONLY_OBJECT, &releases));
    CHECK(runs(G, "C = FLAG_Obj_create(0 * S);"
                  "FLAG_Gemm('FLA_NO_TRANSPOSE', 'FLA_NO_TRANSPOSE', 1, A, A, 0, C);"
                  "assert(gather(C), S * S, 1e-10); assert(gather(gpuArray(A)), S);"
                  "FLAG_Apply_Q('FLA_LEFT', 'FLA_TRANSPOSE', A, FLAG_Obj_create(ones(n, 1)), C);"));
    for (size_t i = 0; i < COUNT_OF(updates); i++)
        CHECK(glame_eval(G, updates[i].code) == GLAME_ERROR &&
              failed_with(G, "glame:device:readOnly"));
    CHECK(runs(G, "assert(gather(A), S); V = FLAG_Obj_view(A, 1, 1, 1, 1); clear A"));
    CHECK(releases == 0 && runs(G, "FLAG_Obj_free(V)") && releases == 1);
    CHECK(glame_eval(G, "gather(V)") == GLAME_ERROR && failed_with(G, "glame:device:freed"));
    CHECK(runs(G, "clear V") && releases == 1);
}

#endif
