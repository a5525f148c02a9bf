/* gpu/kernels/offsets.inc: finding and making the swaps of gpu/offsets.h. See gpu/team.h. */
#include "gpu/kernels/offsets.h"

static void TYPED(mark_column)(const void *params, size_t col, Team team)
{
    const ColumnMarks *job = (const ColumnMarks *)params;
    const T *column = (const T *)job->a + col * job->ld;
    double largest = 0;
    for (size_t i = team.lane; i < job->rows; i += team.size)
        largest = team_larger(largest, modulus(column[i]));
    largest = team_max(team, largest);
    if (team.lane == 0)
        job->largest[col] = largest;
}

/* cuSOLVER may drop a NaN, and give factors that look sound. */
static void TYPED(restore_nan)(const void *params, size_t col, Team team)
{
    const ColumnMarks *job = (const ColumnMarks *)params;
    T *column = (T *)job->a + col * job->ld;
    for (size_t i = team.lane; i < job->rows && isnan(job->largest[col]); i += team.size)
        column[i] = (REAL)job->largest[col];
}

/* One item: replays the swaps that lead to the order, keeping track of where each row is. */
static void TYPED(find_offsets)(const void *params, size_t item, Team team)
{
    (void)item;
    const OffsetSearch *job = (const OffsetSearch *)params;
    for (size_t i = team.lane; i < job->rows; i += team.size)
        job->place_of[i] = job->row_at[i] = i;
    team_sync(team);
    for (size_t i = 0; i < job->swaps && team.lane == 0; i++) {
        size_t place = job->place_of[(size_t)job->order[i] - 1], displaced = job->row_at[i];
        job->offsets[i] = (double)(place - i);
        job->row_at[place] = displaced;
        job->place_of[displaced] = place;
    }
}

static bool TYPED(offsets_fit)(const OffsetSwaps *job)
{
    bool fit = true;
    for (size_t i = 0; i < job->swaps; i++) {
        double offset = job->offsets[i * job->offset_stride];
        fit &= offset >= 0 && offset < (double)(job->length - i) && offset == floor(offset);
    }
    return fit;
}

/* An item for each column whose rows are swapped, or for each row whose columns are. */
static void TYPED(make_swaps)(const void *params, size_t item, Team team)
{
    const OffsetSwaps *job = (const OffsetSwaps *)params;
    if (!TYPED(offsets_fit)(job)) {
        team_flag(team);
        return;
    }
    T *line = (T *)job->b + item * job->line_step;
    for (size_t step = 0; step < job->swaps; step++) {
        size_t i = job->forward ? step : job->swaps - 1 - step;
        T *own = line + i * job->stride;
        T *other = own + (size_t)job->offsets[i * job->offset_stride] * job->stride;
        T held = *own;
        *own = *other;
        *other = held;
    }
}
