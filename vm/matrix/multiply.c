/* vm/matrix/multiply.c: the operator *, as the one BLAS call that suits the shapes. */
#include "vm/matrix/multiply.h"

#include "gpu/blas.h"
#include "vm/matrix/tiny.h"

static bool is_own_flip(View a, Flip a_flip, View b, Flip b_flip)
{
    return (a_flip == FLIP_NONE) != (b_flip == FLIP_NONE) && a.data == b.data && a.ld == b.ld &&
           a.rows == b.rows && a.cols == b.cols;
}

/* Half the work of a general product, and an exactly symmetric result. */
static DevStatus multiply_by_own_flip(Gpu *gpu, View a, Flip a_flip, Flip b_flip, View product)
{
    Flip flip = a_flip == FLIP_NONE ? b_flip : a_flip;
    DevTrans trans = flip_trans(a_flip);
    if (flip == FLIP_CTRANSPOSE)
        DEV_TRY(dev_herk(gpu, DEV_UPPER, trans, dev_real(1), a, dev_real(0), product));
    else
        DEV_TRY(dev_syrk(gpu, DEV_UPPER, trans, dev_real(1), a, dev_real(0), product));
    dense_mirror(product, DEV_UPPER, flip);
    return DEV_OK;
}

static DevStatus multiply_to_scalar(Gpu *gpu, View a, View b, View product)
{
    DevNumber dot;
    DEV_TRY(dev_dot(gpu, a, b, &dot));
    /* x' * x is real, whatever the kernel's rounding leaves. */
    bool is_square = a.data == b.data && view_stride(a) == view_stride(b);
    dense_set(product, 0, 0, CMPLX(dot.re, is_square ? 0 : dot.im));
    return DEV_OK;
}

static DevStatus run_product(Gpu *gpu, View a, Flip a_flip, View b, Flip b_flip, View product)
{
    bool is_complex = elem_is_complex(a.type);
    bool conjugates_a = is_complex && a_flip == FLIP_CTRANSPOSE;
    bool conjugates_b = is_complex && b_flip == FLIP_CTRANSPOSE;
    if (view_count(product) == 1 && conjugates_a == is_complex && !conjugates_b)
        return multiply_to_scalar(gpu, a, b, product);
    /* A real x * x' is exactly symmetric as it is, and mirroring an entry costs more than it. */
    bool is_real_outer = !is_complex && flipped_cols(a, a_flip) == 1;
    if (!is_real_outer && is_own_flip(a, a_flip, b, b_flip))
        return multiply_by_own_flip(gpu, a, a_flip, b_flip, product);
    if (product.cols == 1 && !conjugates_b)
        return dev_gemv(gpu, flip_trans(a_flip), dev_real(1), a, b, dev_real(0), product);
    if (product.rows == 1 && !conjugates_a && !conjugates_b) {
        DevTrans trans = b_flip == FLIP_NONE ? DEV_TRANS : DEV_NO_TRANS;
        return dev_gemv(gpu, trans, dev_real(1), b, a, dev_real(0), product);
    }
    return dev_gemm(gpu, flip_trans(a_flip), flip_trans(b_flip), dev_real(1), a, b, dev_real(0),
                    product);
}

void multiply_into(Glame *G, View a, Flip a_flip, View b, Flip b_flip, View product)
{
    if (view_is_empty(a) || view_is_empty(b))
        dense_fill(product, 0);
    else if (!tiny_multiply_views(&a, a_flip, &b, b_flip, &product))
        device_check(G, "operator *", run_product(device_gpu(G), a, a_flip, b, b_flip, product));
}

Array *multiply_views(Glame *G, View a, Flip a_flip, View b, Flip b_flip)
{
    Array *product =
        array_matrix(G, (Type)a.type, flipped_rows(a, a_flip), flipped_cols(b, b_flip));
    multiply_into(G, a, a_flip, b, b_flip, array_view(product));
    return product;
}

/* A complex matrix as a real one of twice the height, with the parts in alternate rows. */
static View interleaved_parts(View a)
{
    ElemType real = (ElemType)type_real((Type)a.type);
    return view_host_strided(real, a.data, 2 * a.rows, a.cols, 2 * a.ld);
}

/* One real product: half the work of a complex one, and no zero imaginary part meets an Inf. */
static Array *complex_times_real(Glame *G, View a, Flip a_flip, View b, Flip b_flip)
{
    if (a_flip != FLIP_NONE)
        a = array_view(operand_copy(G, a, a_flip));
    Array *product = array_matrix(G, (Type)a.type, a.rows, flipped_cols(b, b_flip));
    multiply_into(G, interleaved_parts(a), FLIP_NONE, b, b_flip,
                  interleaved_parts(array_view(product)));
    return product;
}

static Flip other_way(Flip flip)
{
    return flip == FLIP_NONE ? FLIP_TRANSPOSE : FLIP_NONE;
}

/* A * B is the transpose of B.' * A.', and A * B' is the conjugate transpose of B * A.'. */
static Array *real_times_complex(Glame *G, View a, Flip a_flip, View b, Flip b_flip)
{
    Array *flipped = complex_times_real(G, b, other_way(b_flip), a, other_way(a_flip));
    return operand_copy(G, array_view(flipped), b_flip == FLIP_NONE ? FLIP_TRANSPOSE : b_flip);
}

Value matrix_multiply(Glame *G, Value left, Flip left_flip, Value right, Flip right_flip)
{
    Value tiny = tiny_multiply_values(G, left, left_flip, right, right_flip);
    if (value_is_defined(tiny))
        return tiny;
    Type type = operand_common_type(G, BINARY_MTIMES, left, right);
    if (value_count(left) == 1 || value_count(right) == 1) {
        left = operand_flipped(G, left, left_flip);
        return op_binary(G, BINARY_TIMES, left, operand_flipped(G, right, right_flip), 0);
    }
    operand_check_flip(G, left, left_flip);
    operand_check_flip(G, right, right_flip);
    View a = operand_view_keeping_real(G, left, type);
    View b = operand_view_keeping_real(G, right, type);
    if (flipped_cols(a, left_flip) != flipped_rows(b, right_flip))
        operand_mismatch(G, "*", a, left_flip, b, right_flip);
    const Array *product;
    if (a.type == b.type)
        product = multiply_views(G, a, left_flip, b, right_flip);
    else if (elem_is_complex(a.type))
        product = complex_times_real(G, a, left_flip, b, right_flip);
    else
        product = real_times_complex(G, a, left_flip, b, right_flip);
    return operand_result(G, product, left, right);
}
