/* tests/unit/ooc/memory_test.c: the caches keep within their caps, and their size changes only how
 * much is read. It runs on the device that GLAME_DEVICE names. */
#include "tests/unit/ooc/rig.h"

/* 20 by 20 tiles of 8 KiB. */
static const char make_matrix[] =
    "rand('seed', 1); n = 630; X = rand(n) - 0.5; S = X + X' + 60 * eye(n);"
    "store = @(X, t) FLAOOC_Obj_fill(FLAOOC_Obj_create('FLA_REAL', rows(X), columns(X), t, ..."
    "\n  sprintf('in%d', t), 'overwrite'), @(i, j) X(i, j));"
    "FLAOOC_Obj_close(store(S, 32)); A = FLAOOC_Obj_open('in32'); triangle = 4 * n * (n + 32);";

static Glame *open_capped(size_t device_memory, size_t host_memory)
{
    glame_options options = GLAME_OPTIONS_INIT;
    options.gpu_memory = device_memory;
    options.host_memory = host_memory;
    Glame *G = rig_open_with(options);
    CHECK(glame_set(G, "device_cap", glame_number(G, (double)device_memory)) == GLAME_OK);
    CHECK(glame_set(G, "host_cap", glame_number(G, (double)host_memory)) == GLAME_OK);
    CHECK(runs(G, make_matrix));
    return G;
}

static void close_capped(Glame *G)
{
    CHECK(runs(G, "info = FLAOOC_Obj_info(A);"
                  "assert(info.gpu_cache_peak > 0 && info.gpu_cache_peak <= device_cap);"
                  "assert(info.host_cache_peak > 0 && info.host_cache_peak <= host_cap);"));
    glame_close(G);
}

static void test_cholesky(size_t device_memory, size_t host_memory, double most_reads)
{
    Glame *G = open_capped(device_memory, host_memory);
    CHECK(runs(G, "info = FLAOOC_Obj_info(FLAGOOC_Chol(A)); F = whole(A);"
                  "reads = info.bytes_read / triangle; writes = info.bytes_written / triangle;"));
    CHECK(scalar_named(G, "reads") <= most_reads && scalar_named(G, "writes") <= 1);
    CHECK(runs(
        G, "if ~isfile('first'), FLAOOC_Obj_export(A, 'first'); end;"
           "file = fopen('first'); assert(isequal(fread(file, [n n], 'double'), F)); fclose(file);"
           "assert(tril(F), chol(S)', 1e-12);"));
    close_capped(G);
}

/* A column of tiles takes 150 KiB, and the right-hand sides more than that. */
static void test_lu_of_tall_panels(void)
{
    Glame *G = open_capped((size_t)140 * KIB, (size_t)100 * KIB);
    CHECK(runs(G, "X = X(1:300, 1:300); A = FLAGOOC_LU_piv(store(X, 64)); [L, U, ~] = lu(X);"
                  "assert(whole(A), tril(L, -1) + U, 1e-9); B = S(1:300, 1:70);"
                  "assert(X * FLAGOOC_LU_solve(A, B), B, 1e-7);"
                  "assert(X * whole(FLAGOOC_LU_solve(A, store(B, 48))), B, 1e-7);"));
    close_capped(G);
}

static void test_cache_gives_way(void)
{
    Glame *G = open_capped(MIB, MIB);
    CHECK(runs(G, "FLAGOOC_Chol(A); big = FLAG_Obj_create('FLA_REAL', 1024, 127);"));
    CHECK(raises(G, "FLAGOOC_Chol_solve(A, X(:, 1));", "glame:device:outOfMemory", "", "cap"));
    CHECK(runs(G, "clear big; assert(S * FLAGOOC_Chol_solve(A, X(:, 1)), X(:, 1), 1e-12);"));
    CHECK(raises(G, "store(X, 630);", "glame:device:outOfMemory", "/in630'", "the host's cache"));
    close_capped(G);
}

/* On a GPU the workspace of a library counts towards the cap too. */
static void test_cache_gives_way_to_workspace(void)
{
    Glame *G = open_capped((size_t)2 * MIB, MIB);
    CHECK(runs(G, "G = gpuArray(S(1:200, 1:200));"
                  "FLAGOOC_Chol(A); before = gpuDevice().MemoryInUse; values = eig(G);"
                  "assert(gpuDevice().MemoryInUse < before / 2);"
                  "assert(gather(values), eig(S(1:200, 1:200)), 1e-10);"
                  "assert(tril(whole(A)), chol(S)', 1e-12);"));
    close_capped(G);
}

/* Tiles of several pieces, which pass the page cache, and many small edits that share a write. */
static void test_large_tiles(const char *folder)
{
    Glame *G = open_capped((size_t)64 * MIB, (size_t)64 * MIB);
    CHECK(glame_set(G, "folder", glame_string(G, folder)) == GLAME_OK);
    CHECK(runs(G, "name = tempname(folder); cleanup = onCleanup(@() delete(name));"
                  "A = FLAOOC_Obj_create('FLA_REAL', n, n, 555, name);"
                  "for j = 1:n, FLAOOC_Axpy_matrix_to_object(1, S(:, j), A, 1, j); end;"
                  "assert(FLAOOC_Obj_info(A).bytes_written, 8 * n * n);"
                  "FLAOOC_Obj_close(A); A = FLAGOOC_Chol(FLAOOC_Obj_open(name));"
                  "assert(tril(whole(A)), chol(S)', 1e-12);"));
    /* Each fill is a commit, so the later ones write over slots that have been used. */
    CHECK(runs(G, "for k = 1:3, FLAOOC_Obj_fill(A, @(i, j) k * X(i, j)); end; FLAOOC_Obj_close(A);"
                  "A = FLAOOC_Obj_open(name); assert(whole(A), 3 * X); "
                  "assert(gather(FLAG_OOC_to_GPU(A)), 3 * X);"));
    close_capped(G);
}

int main(void)
{
    if (!rig_enter())
        return check_summary();
    test_cholesky((size_t)64 * MIB, (size_t)64 * MIB, 1);
    /* As in the benchmark, each cap is a quarter of the triangle. */
    test_cholesky((size_t)420 * KIB, (size_t)420 * KIB, 3);
    test_cholesky((size_t)100 * KIB, (size_t)16 * KIB, 10);
    test_lu_of_tall_panels();
    test_cache_gives_way();
    test_cache_gives_way_to_workspace();
    test_large_tiles(rig_folder);
    if (access("/dev/shm", W_OK) == 0)
        test_large_tiles("/dev/shm");
    return rig_leave();
}
