/* gpu/offsets.c: the entry points of LU with its pivots as offsets. */
#include "gpu/offsets.h"

#include "gpu/core.h"
#include "gpu/lapack.h"
#include "gpu/team.h"

#define KERNELS "gpu/kernels/offsets.inc"
#define HOST_KERNELS KERNELS
#include "gpu/host/each_type.h"

static DevStatus factor_keeping_nan(Gpu *gpu, View a, View order)
{
    static const TeamKernel mark = TEAM_KERNEL(KERNELS, mark_column, ColumnMarks, TEAM_WARP);
    static const TeamKernel restore = TEAM_KERNEL(KERNELS, restore_nan, ColumnMarks, TEAM_WARP);
    View marks;
    DEV_TRY(scratch_new(gpu, a.base, ELEM_F64, a.cols, 1, &marks));
    Task task = task_new(TASK_KERNEL);
    task_add(&task, "A", a, TASK_UPDATES);
    task_add(&task, "the marks", marks, TASK_UPDATES);
    ColumnMarks job = {a.cols, a.rows, a.ld, a.data, marks.data};
    DevStatus status = team_run(gpu, &task, &mark, &job, NULL);
    if (status == DEV_OK)
        status = dev_lu_order(gpu, a, order);
    if (status == DEV_OK)
        status = team_run(gpu, &task, &restore, &job, NULL);
    scratch_free(marks);
    return status;
}

static DevStatus factor(Gpu *gpu, View a, View offsets, View order, View work)
{
    static const TeamKernel search = TEAM_KERNEL(KERNELS, find_offsets, OffsetSearch, TEAM_WARP);
    DEV_TRY(factor_keeping_nan(gpu, a, order));
    Task task = task_new(TASK_KERNEL);
    task_add(&task, "p", offsets, TASK_WRITES);
    task_add(&task, "the workspace", work, TASK_WRITES);
    task_add(&task, "the order", order, TASK_READS);
    OffsetSearch job = {.items = 1,
                        .rows = a.rows,
                        .swaps = offsets.rows,
                        .order = order.data,
                        .place_of = view_at(work, 0, 0),
                        .row_at = view_at(work, 0, 1),
                        .offsets = offsets.data};
    return team_run(gpu, &task, &search, &job, NULL);
}

DevStatus dev_lu_offsets(Gpu *gpu, View a, View offsets)
{
    if (view_is_empty(a))
        return DEV_OK;
    View order, work;
    DEV_TRY(scratch_new(gpu, a.base, ELEM_F64, a.rows, 1, &order));
    DevStatus status = scratch_new(gpu, a.base, ELEM_RAW64, a.rows, 2, &work);
    if (status == DEV_OK) {
        status = factor(gpu, a, offsets, order, work);
        scratch_free(work);
    }
    scratch_free(order);
    return status;
}

static DevStatus issue_swaps(Gpu *gpu, Task *task, const DevOrigin *origin)
{
    static const TeamKernel swaps = TEAM_KERNEL(KERNELS, make_swaps, OffsetSwaps, TEAM_THREAD);
    static const TaskFailure misfit = {DEV_BAD_SIZE,
                                       "p must hold whole offsets from 0 that stay within B"};
    View b = task->view[0], offsets = task->view[1];
    bool rows = task->side == DEV_LEFT;
    OffsetSwaps job = {.items = rows ? b.cols : b.rows,
                       .length = rows ? b.rows : b.cols,
                       .swaps = view_count(offsets),
                       .b = b.data,
                       .stride = rows ? 1 : b.ld,
                       .line_step = rows ? b.ld : 1,
                       .offsets = offsets.data,
                       .offset_stride = view_stride(offsets),
                       .forward = rows == (task->trans == DEV_NO_TRANS)};
    return team_issue_fallible(gpu, task, &swaps, &job, &misfit, origin);
}

DevStatus dev_apply_offsets(Gpu *gpu, DevSide side, DevTrans trans, View offsets, View b,
                            const DevOrigin *origin)
{
    Task task = task_new(TASK_KERNEL);
    task.side = side;
    task.trans = trans;
    task_add(&task, "B", b, TASK_UPDATES);
    task_add(&task, "p", offsets, TASK_READS);
    DEV_TRY(task_check_devices(gpu, &task));
    if (offsets.type != ELEM_F64)
        return dev_fail(&gpu->report, DEV_BAD_TYPE, "p must be double, not %s",
                        elem_name(offsets.type));
    if (view_is_empty(offsets))
        return DEV_OK;
    if (!view_is_vector(offsets) || view_count(offsets) > (side == DEV_LEFT ? b.rows : b.cols))
        return task_bad_sizes(gpu, &task, "p must be a vector no longer than that side of B");
    if (!view_overlaps(&offsets, &b))
        return issue_swaps(gpu, &task, origin);
    DEV_TRY(scratch_copy(gpu, offsets, &task.view[1]));
    DevStatus status = issue_swaps(gpu, &task, origin);
    scratch_free(task.view[1]);
    return status;
}
