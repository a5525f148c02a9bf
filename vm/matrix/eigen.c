/* vm/matrix/eigen.c: eigenvalues and eigenvectors, by the method that the matrices allow. */
#include "vm/matrix/eigen.h"

#include <math.h>

#include "gpu/lapack.h"

static Array *new_values(Glame *G, View a, bool is_complex)
{
    return array_matrix(G, type_float(elem_is_single(a.type), is_complex), a.rows, 1);
}

static Array *new_vectors(Glame *G, View a, bool wanted)
{
    return wanted ? array_matrix(G, (Type)a.type, a.rows, a.rows) : NULL;
}

static View optional_view(const Array *array)
{
    return array ? array_view(array) : view_unwanted();
}

static bool starts_pair(View values, size_t j)
{
    return cimag(dense_get(values, j, 0)) != 0 && j + 1 < values.rows;
}

/* For a real matrix, LAPACK gives a conjugate pair of vectors as their two parts. */
static Array *unpack_pairs(Glame *G, Array *packed, View values)
{
    if (!packed || type_is_complex(packed->type))
        return packed;
    size_t n = values.rows, first = 0;
    while (first < n && !starts_pair(values, first))
        first++;
    if (first == n)
        return packed;
    Array *vectors = array_like_typed(G, packed, (Type)values.type);
    View parts = array_view(packed), joined = array_view(vectors);
    convert_elements(vectors->data, vectors->type, packed->data, packed->type, packed->count);
    for (size_t j = first; j < n; j++) {
        if (!starts_pair(values, j))
            continue;
        for (size_t i = 0; i < n; i++) {
            double re = creal(dense_get(parts, i, j)), im = creal(dense_get(parts, i, j + 1));
            dense_set(joined, i, j, CMPLX(re, im));
            dense_set(joined, i, j + 1, CMPLX(re, -im));
        }
        j++;
    }
    return vectors;
}

static Eigen hermitian_result(Array *values, Array *vectors, EigenOptions options)
{
    return (Eigen){values, options.right ? vectors : NULL, options.left ? vectors : NULL, true};
}

static Eigen general_result(Glame *G, Array *values, Array *right, Array *left)
{
    View view = array_view(values);
    return (Eigen){values, unpack_pairs(G, right, view), unpack_pairs(G, left, view), false};
}

Eigen eigen_of(Glame *G, View a, EigenOptions options)
{
    Gpu *gpu = device_gpu(G);
    Array *copy = operand_copy(G, a, FLIP_NONE);
    bool hermitian = dense_is_hermitian(a);
    Array *values = new_values(G, a, !hermitian);
    if (hermitian) {
        bool vectors = options.right || options.left;
        device_check(G, "eig",
                     dev_eig_hermitian(gpu, array_view(copy), array_view(values), vectors));
        return hermitian_result(values, copy, options);
    }
    Array *right = new_vectors(G, a, options.right), *left = new_vectors(G, a, options.left);
    device_check(G, "eig",
                 dev_eig(gpu, options.balance, array_view(copy), array_view(values),
                         optional_view(left), optional_view(right)));
    return general_result(G, values, right, left);
}

/* Part by part where beta is real, so that an infinite eigenvalue gains no NaN imaginary part. */
static double complex eigenvalue(double complex alpha, double complex beta)
{
    if (cimag(beta) != 0)
        return alpha / beta;
    double im = cimag(alpha) == 0 ? 0 : cimag(alpha) / creal(beta);
    return CMPLX(creal(alpha) / creal(beta), im);
}

Eigen eigen_of_pencil(Glame *G, View a, View b, EigenOptions options)
{
    Gpu *gpu = device_gpu(G);
    Array *copy = operand_copy(G, a, FLIP_NONE);
    View a_copy = array_view(copy), b_copy = array_view(operand_copy(G, b, FLIP_NONE));
    if (options.cholesky && dense_is_hermitian(a) && dense_is_hermitian(b)) {
        Array *values = new_values(G, a, false);
        bool vectors = options.right || options.left;
        DevStatus status = dev_eig_definite(gpu, a_copy, b_copy, array_view(values), vectors);
        if (status != DEV_NOT_DEFINITE) {
            device_check(G, "eig", status);
            return hermitian_result(values, copy, options);
        }
        dense_copy(a, FLIP_NONE, a_copy);
        dense_copy(b, FLIP_NONE, b_copy);
    }
    Array *values = new_values(G, a, true);
    View alpha = array_view(values), beta = array_view(new_values(G, a, elem_is_complex(a.type)));
    Array *right = new_vectors(G, a, options.right), *left = new_vectors(G, a, options.left);
    device_check(G, "eig",
                 dev_eig_pencil(gpu, a_copy, b_copy, alpha, beta, optional_view(left),
                                optional_view(right)));
    Eigen eigen = general_result(G, values, right, left);
    for (size_t i = 0; i < alpha.rows; i++)
        dense_set(alpha, i, 0, eigenvalue(dense_get(alpha, i, 0), dense_get(beta, i, 0)));
    return eigen;
}
