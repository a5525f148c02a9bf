/* gpu/host/level23.inc: BLAS 2 and 3 through CBLAS, compiled once per element type T.
 *
 * CBLAS has no complex symv, syr or syr2, so those run as level 3 on 1 by n matrices. */

#define ALPHA FACTOR((T){FROM_NUMBER(task->alpha)})
#define BETA FACTOR((T){FROM_NUMBER(task->beta)})

static void TYPED(gemv)(const Task *task, const View *y, const View *a, const View *x)
{
#if IS_COMPLEX
    /* With these rows OpenBLAS reads one stride past the end of x, where there may be no memory.
     * So the last column goes in a call of its own, with a padded copy of its factor. */
    if (task->trans == DEV_NO_TRANS && a->rows % 4 == 2) {
        size_t last = a->cols - 1;
        const T factor[2] = {((const T *)x->data)[last * view_stride(*x)], 0};
        const T one = 1;
        if (last > 0)
            BLAS(gemv, CblasColMajor, TRANS, a->rows, last, ALPHA, MATRIX(a), VECTOR(x), BETA,
                 VECTOR(y));
        BLAS(gemv, CblasColMajor, TRANS, a->rows, 1, ALPHA, view_at(*a, 0, last), a->ld, factor, 1,
             last > 0 ? &one : BETA, VECTOR(y));
        return;
    }
#endif
    BLAS(gemv, CblasColMajor, TRANS, a->rows, a->cols, ALPHA, MATRIX(a), VECTOR(x), BETA,
         VECTOR(y));
}

static void TYPED(symv)(const Task *task, const View *y, const View *a, const View *x)
{
#if IS_COMPLEX
    if (task->hermitian)
        BLAS(hemv, CblasColMajor, UPLO, a->rows, ALPHA, MATRIX(a), VECTOR(x), BETA, VECTOR(y));
    else
        BLAS(symm, CblasColMajor, CblasRight, UPLO, 1, a->rows, ALPHA, MATRIX(a), VECTOR(x), BETA,
             VECTOR(y));
#else
    BLAS(symv, CblasColMajor, UPLO, a->rows, ALPHA, MATRIX(a), VECTOR(x), BETA, VECTOR(y));
#endif
}

static void TYPED(trmv)(const Task *task, const View *x, const View *a, const View *unused)
{
    (void)unused;
    BLAS(trmv, CblasColMajor, UPLO, TRANS, DIAG, a->rows, MATRIX(a), VECTOR(x));
}

static void TYPED(trsv)(const Task *task, const View *x, const View *a, const View *unused)
{
    (void)unused;
    BLAS(trsv, CblasColMajor, UPLO, TRANS, DIAG, a->rows, MATRIX(a), VECTOR(x));
}

static void TYPED(ger)(const Task *task, const View *a, const View *x, const View *y)
{
#if IS_COMPLEX
    if (task->hermitian)
        BLAS(gerc, CblasColMajor, a->rows, a->cols, ALPHA, VECTOR(x), VECTOR(y), MATRIX(a));
    else
        BLAS(geru, CblasColMajor, a->rows, a->cols, ALPHA, VECTOR(x), VECTOR(y), MATRIX(a));
#else
    BLAS(ger, CblasColMajor, a->rows, a->cols, ALPHA, VECTOR(x), VECTOR(y), MATRIX(a));
#endif
}

static void TYPED(syr)(const Task *task, const View *a, const View *x, const View *unused)
{
    (void)unused;
#if IS_COMPLEX
    if (task->hermitian)
        BLAS(her, CblasColMajor, UPLO, a->rows, task->alpha.re, VECTOR(x), MATRIX(a));
    else
        BLAS(syrk, CblasColMajor, UPLO, CblasTrans, a->rows, 1, ALPHA, VECTOR(x), BETA, MATRIX(a));
#else
    BLAS(syr, CblasColMajor, UPLO, a->rows, ALPHA, VECTOR(x), MATRIX(a));
#endif
}

static void TYPED(syr2)(const Task *task, const View *a, const View *x, const View *y)
{
#if IS_COMPLEX
    if (task->hermitian)
        BLAS(her2, CblasColMajor, UPLO, a->rows, ALPHA, VECTOR(x), VECTOR(y), MATRIX(a));
    else
        BLAS(syr2k, CblasColMajor, UPLO, CblasTrans, a->rows, 1, ALPHA, VECTOR(x), VECTOR(y), BETA,
             MATRIX(a));
#else
    BLAS(syr2, CblasColMajor, UPLO, a->rows, ALPHA, VECTOR(x), VECTOR(y), MATRIX(a));
#endif
}

static void TYPED(gemm)(const Task *task, const View *c, const View *a, const View *b)
{
    BLAS(gemm, CblasColMajor, TRANS, cblas_trans[task->trans_b], c->rows, c->cols, task_depth(task),
         ALPHA, MATRIX(a), MATRIX(b), BETA, MATRIX(c));
}

static void TYPED(symm)(const Task *task, const View *c, const View *a, const View *b)
{
#if IS_COMPLEX
    if (task->hermitian) {
        BLAS(hemm, CblasColMajor, SIDE, UPLO, c->rows, c->cols, ALPHA, MATRIX(a), MATRIX(b), BETA,
             MATRIX(c));
        return;
    }
#endif
    BLAS(symm, CblasColMajor, SIDE, UPLO, c->rows, c->cols, ALPHA, MATRIX(a), MATRIX(b), BETA,
         MATRIX(c));
}

static void TYPED(syrk)(const Task *task, const View *c, const View *a, const View *unused)
{
    (void)unused;
#if IS_COMPLEX
    if (task->hermitian) {
        BLAS(herk, CblasColMajor, UPLO, TRANS, c->rows, task_depth(task), task->alpha.re, MATRIX(a),
             task->beta.re, MATRIX(c));
        return;
    }
#endif
    BLAS(syrk, CblasColMajor, UPLO, TRANS, c->rows, task_depth(task), ALPHA, MATRIX(a), BETA,
         MATRIX(c));
}

static void TYPED(syr2k)(const Task *task, const View *c, const View *a, const View *b)
{
#if IS_COMPLEX
    if (task->hermitian) {
        BLAS(her2k, CblasColMajor, UPLO, TRANS, c->rows, task_depth(task), ALPHA, MATRIX(a),
             MATRIX(b), task->beta.re, MATRIX(c));
        return;
    }
#endif
    BLAS(syr2k, CblasColMajor, UPLO, TRANS, c->rows, task_depth(task), ALPHA, MATRIX(a), MATRIX(b),
         BETA, MATRIX(c));
}

static void TYPED(trmm)(const Task *task, const View *b, const View *a, const View *unused)
{
    (void)unused;
    BLAS(trmm, CblasColMajor, SIDE, UPLO, TRANS, DIAG, b->rows, b->cols, ALPHA, MATRIX(a),
         MATRIX(b));
}

static void TYPED(trsm)(const Task *task, const View *b, const View *a, const View *unused)
{
    (void)unused;
    BLAS(trsm, CblasColMajor, SIDE, UPLO, TRANS, DIAG, b->rows, b->cols, ALPHA, MATRIX(a),
         MATRIX(b));
}

#undef ALPHA
#undef BETA
