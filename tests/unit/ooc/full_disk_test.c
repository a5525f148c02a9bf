/* tests/unit/ooc/full_disk_test.c: the disk fills up at each write of a call in turn. The error
 * names the file, nothing stored is lost, and the call works once there is room. */
#include "tests/unit/ooc/frail_disk.h"
#include "tests/unit/ooc/rig.h"

static const char no_space[] = "No space left";

static const char make_matrix[] = "X = magic(6) + magic(6)' + 300 * eye(6); N = 'FLA_NO_TRANSPOSE';"
                                  "G = FLAG_Obj_create(X);"
                                  "A = FLAOOC_Obj_create('FLA_REAL', 6, 6, 2, 'original');"
                                  "FLAOOC_Axpy_matrix_to_object(1, X, A, 1, 1);"
                                  "FLAOOC_Obj_export(A, 'raw'); FLAOOC_Obj_close(A);";

/* Each call, and what it makes of X. */
static const char *const calls[][2] = {
    {"FLAOOC_Axpy_matrix_to_object(1, X, A, 1, 1);", "2 * X"},
    {"FLAOOC_Obj_set(A, 3);", "3 * ones(6)"},
    {"FLAOOC_Obj_fill(A, @(i, j) i - j);", "(1:6)' - (1:6)"},
    {"FLAOOC_Obj_import(A, 'raw');", "X"},
    {"FLAGOOC_Gemm(N, N, 1, G, G, 1, A);", "X * X + X"},
    {"FLAGOOC_Chol(A);", "chol(X)' + triu(X, 1)"},
    {"FLAGOOC_LU_piv(A);", "lu(X)"},
};

static bool holds(Glame *G, const char *expected)
{
    char code[200];
    snprintf(code, sizeof code, "same = norm(whole(A) - (%s), 1) < 1e-10;", expected);
    return runs(G, code) && scalar_named(G, "same") == 1;
}

/* False once the call needs fewer writes than that. */
static bool fill_up_during(Glame *G, const char *call, const char *expected, long at)
{
    copy_file("original", "work");
    CHECK(runs(G, "A = FLAOOC_Obj_open('work');"));
    frail_disk_plan(MISHAP_FULL, at, NULL);
    bool failed = glame_eval(G, call) != GLAME_OK;
    frail_disk_plan(MISHAP_NONE, 0, NULL);
    if (failed) {
        const char *message = glame_error_message(G);
        CHECK(failed_with(G, "glame:device:file"));
        CHECK(strstr(message, "/work'") && strstr(message, no_space));
        CHECK(runs(G, "FLAOOC_Obj_close(A); A = FLAOOC_Obj_open('work');"
                      "done = FLAOOC_Obj_info(A).columns_done;"));
        /* If only the commit failed, the change itself is whole. */
        if (scalar_named(G, "done") > 0 || !holds(G, expected) || holds(G, "X")) {
            CHECK(scalar_named(G, "done") > 0 || holds(G, "X"));
            CHECK(runs(G, call));
        }
    }
    CHECK(holds(G, expected) && runs(G, "FLAOOC_Obj_close(A);"));
    return failed;
}

static void test_close(Glame *G)
{
    copy_file("original", "work");
    CHECK(runs(G, "A = FLAOOC_Obj_open('work'); FLAOOC_Obj_set(A, 3);"));
    frail_disk_plan(MISHAP_FULL, 0, NULL);
    CHECK(raises(G, "FLAOOC_Obj_close(A);", "glame:device:file", "/work'", no_space));
    CHECK(holds(G, "3"));
    CHECK(raises(G, "clear A", "glame:device:file", "/work'", no_space));
    frail_disk_plan(MISHAP_NONE, 0, NULL);
    CHECK(runs(G, "A = FLAOOC_Obj_open('work');") && holds(G, "X"));
    CHECK(strstr(rig_errors, "not closed cleanly") && runs(G, "FLAOOC_Obj_close(A);"));
}

static void test_new_files(Glame *G)
{
    const char *id = "glame:device:file";
    CHECK(runs(G, "A = FLAOOC_Obj_open('original'); before = glob('*'); raw = fileread('raw');"));
    frail_disk_plan(MISHAP_FULL, 0, NULL);
    CHECK(raises(G, "FLAOOC_Obj_create('FLA_REAL', 1, 1, 1, 'new');", id, "'new'", no_space));
    CHECK(raises(G, "FLAOOC_Obj_create('FLA_REAL', 1, 1, 1, 'work', 'overwrite');", id, "'work'",
                 no_space));
    CHECK(raises(G, "FLAOOC_Obj_export(A, 'new');", id, "'new'", no_space));
    CHECK(raises(G, "FLAOOC_Obj_export(A, 'raw', 'overwrite');", id, "'raw'", no_space));
    frail_disk_plan(MISHAP_NONE, 0, NULL);
    CHECK(runs(G, "assert(glob('*'), before); assert(fileread('raw'), raw);"
                  "A = FLAOOC_Obj_open('work');"));
    CHECK(holds(G, "X"));
}

int main(void)
{
    if (!rig_enter())
        return check_summary();
    Glame *G = rig_open(0);
    CHECK(runs(G, make_matrix));
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        long at = 0;
        while (fill_up_during(G, calls[i][0], calls[i][1], at))
            at++;
        CHECK(at >= 9);
    }
    test_close(G);
    test_new_files(G);
    glame_close(G);
    return rig_leave();
}
