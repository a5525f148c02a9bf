/* builtins/gpuarray/shape.c: the elements of a GPU array in another shape or order, or repeated. */
#include "builtins/gpuarray/layout.h"
#include "builtins/shape/requests.h"
#include "vm/memory.h"

static bool give(Call *call, const GpuArray *result)
{
    call->out[0] = gpu_value(result);
    return true;
}

GPU_OVERLOAD(reshape, "")
{
    HostCall host;
    if (!gpu_host_call(G, call, &host))
        return false;
    Shape shape = reshape_request(G, &host.call, host.stand_in);
    return give(call, gpu_array_reshaped(G, host.x, &shape));
}

GPU_OVERLOAD(squeeze, "")
{
    const GpuArray *x = value_as_gpu(call->arg[0]);
    Shape shape = x->shape.ndims == 2 ? x->shape : squeeze_request(G, &x->shape);
    return give(call, gpu_array_reshaped(G, x, &shape));
}

GPU_OVERLOAD(vec, "")
{
    HostCall host;
    if (!gpu_host_call(G, call, &host))
        return false;
    Shape shape = shape_matrix(1, 1);
    shape_set_dim(G, &shape, call->nargin > 1 ? arg_dim(G, &host.call, 1) : 0, host.x->count);
    return give(call, gpu_array_reshaped(G, host.x, &shape));
}

static bool reorder(Glame *G, Call *call, bool undoes)
{
    HostCall host;
    if (!gpu_host_call(G, call, &host))
        return false;
    int order[SHAPE_MAX_DIMS], inverse[SHAPE_MAX_DIMS];
    int count = permute_request(G, &host.call, host.stand_in, order);
    for (int i = 0; i < count; i++)
        inverse[order[i]] = i;
    return give(call, gpu_permuted(G, host.x, undoes ? inverse : order, count));
}

GPU_OVERLOAD(permute, "")
{
    return reorder(G, call, false);
}

GPU_OVERLOAD(ipermute, "")
{
    return reorder(G, call, true);
}

GPU_OVERLOAD(transpose, "")
{
    const GpuArray *x = value_as_gpu(call->arg[0]);
    return x->shape.ndims == 2 && give(call, gpu_permuted(G, x, (int[]){1, 0}, 2));
}

GPU_OVERLOAD(ctranspose, "")
{
    const GpuArray *x = value_as_gpu(call->arg[0]);
    if (!type_is_complex(x->type) || x->shape.ndims > 2)
        return run_gpu_transpose(G, call, syntax);
    View from = gpu_view(G, x);
    GpuArray *result = gpu_array_matrix(G, x->type, from.cols, from.rows);
    Move move;
    move_start(&move, result->view, from);
    move_axis(&move, from.cols, 1, from.ld);
    move_axis(&move, from.rows, from.cols, 1);
    move_conjugate(&move);
    gpu_move(G, &move);
    return give(call, result);
}

GPU_OVERLOAD(flip, "")
{
    HostCall host;
    return gpu_host_call(G, call, &host) &&
           give(call, gpu_flipped(G, host.x, opt_dim(G, &host.call, 1, host.stand_in)));
}

GPU_OVERLOAD(fliplr, "")
{
    return give(call, gpu_flipped(G, value_as_gpu(call->arg[0]), 1));
}

GPU_OVERLOAD(flipud, "")
{
    return give(call, gpu_flipped(G, value_as_gpu(call->arg[0]), 0));
}

GPU_OVERLOAD(repmat, "")
{
    HostCall host;
    if (!gpu_host_call(G, call, &host))
        return false;
    const GpuArray *x = host.x;
    Shape repeats = repmat_request(G, &host.call);
    Shape shape = x->shape;
    for (int dim = 0; dim < repeats.ndims; dim++)
        shape_set_dim(G, &shape, dim, mem_multiply(G, shape_dim(&shape, dim), repeats.dims[dim]));
    GpuArray *result = gpu_array_new(G, x->type, &shape);
    Move move;
    move_start(&move, result->view, gpu_view(G, x));
    for (int dim = 0; dim < shape.ndims; dim++) {
        size_t length = shape_dim(&x->shape, dim), stride = gpu_stride(G, result, dim);
        move_axis(&move, length, stride, gpu_stride(G, x, dim));
        move_axis(&move, shape_dim(&repeats, dim), length * stride, 0);
    }
    gpu_move(G, &move);
    return give(call, result);
}
