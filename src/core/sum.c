#include "core/block.h"

VECTORISED static void move_lanes(const Plan *plan, const Block *restrict block,
                                  Trial *restrict trial)
{
    const int dims = plan->landscape.dims, width = block->width;
    const double size = plan->settings.step_size;
    Lane rest;
    EACH_LANE (i, width) {
        double pick = trial->pick[i];
        trial->axis[i] = pick_one(&pick, dims);
        rest[i] = pick;
    }
    for (int i = 0; i < width; i++) {
        trial->moved_from[i] = block->point[trial->axis[i]][i];
        trial->old_term[i] = block->terms[trial->axis[i]][i];
    }
    EACH_LANE (i, width)
        trial->moved_to[i] = moved(trial->moved_from[i], size, rest[i]);
}

/* `energy` holds the new term alone. */
VECTORISED static void find_term_rises(Trial *trial, Interval bounds, int width)
{
    EACH_LANE (i, width)
        trial->rise[i] = rise_to(trial->energy[i], trial->old_term[i], trial->moved_to[i], bounds);
}

void sum_propose_move(const Plan *plan, Block *block, Trial *trial)
{
    const Landscape *landscape = &plan->landscape;
    for (int d = 0; !block->terms_known && d < landscape->dims; d++)
        curve_run(landscape->curve, (const Lane *)&block->point[d], block->terms[d], block->width);
    for (int i = 0; !block->terms_known && i < block->count; i++)
        block->move_count[i] = landscape->dims;
    block->terms_known = true;
    move_lanes(plan, block, trial);
    curve_run(landscape->curve, (const Lane *)&trial->moved_to, trial->energy, block->width);
    find_term_rises(trial, landscape->bounds, block->width);
}

/* Adding up rises gathers rounding errors, so the terms are summed afresh before the errors can
   reach the twelfth digit. */
static bool is_worn(const Block *block, int lane)
{
    return block->wear[lane] >= 4096 * fabs(block->energy[lane]);
}

static void add_up(Block *block, int dims, int lane)
{
    double energy = block->terms[0][lane];
    for (int d = 1; d < dims; d++)
        energy += block->terms[d][lane];
    block->energy[lane] = energy;
    block->wear[lane] = 0;
}

static void note_move(Block *block, int dims, int lane, int axis, bool taken)
{
    if (block->move_count[lane] < dims) {
        block->moves[lane * dims + block->move_count[lane]] = (int16_t)axis;
        block->move_count[lane] += taken;
    }
}

static void keep_record(Block *block, int dims, int lane)
{
    int moves = block->move_count[lane];
    for (int move = 0; move < moves; move++) {
        int d = moves == dims ? move : block->moves[lane * dims + move];
        block->best_point[d][lane] = block->point[d][lane];
    }
    block->move_count[lane] = dims > SHORT_SUM ? 0 : dims;
    block->best_energy[lane] = block->energy[lane];
}

VECTORISED static void commit_terms(int dims, Block *restrict block, const Trial *restrict trial)
{
    const int width = block->width, count = block->count;
    Lane x, term;
    int64_t is_due[LANES];
    EACH_LANE (i, width) {
        bool take = trial->take[i] > 0;
        block->wear[i] += fabs(block->energy[i]);
        block->energy[i] += either(take, trial->rise[i], 0);
        block->accepted[i] += trial->take[i];
        x[i] = either(take, trial->moved_to[i], trial->moved_from[i]);
        term[i] = either(take, trial->energy[i], trial->old_term[i]);
        is_due[i] =
            (take & ((block->energy[i] < block->best_energy[i]) | is_worn(block, i))) ? 1 : 0;
    }
    /* Storing in every lane, and listing those with more to do, spares unpredictable branches. */
    uint8_t due[LANES];
    int64_t due_count = 0;
    Lane *point = block->point, *terms = block->terms;
    for (int i = 0; i < width; i++) {
        point[trial->axis[i]][i] = x[i];
        terms[trial->axis[i]][i] = term[i];
        due[due_count] = (uint8_t)i;
        due_count += is_due[i] & (i < count);
    }
    for (int i = 0; dims > SHORT_SUM && i < count; i++)
        note_move(block, dims, i, trial->axis[i], trial->take[i] > 0);
    for (int r = 0; r < due_count; r++) {
        int i = due[r];
        if (dims <= SHORT_SUM || is_worn(block, i))
            add_up(block, dims, i);
        if (block->energy[i] < block->best_energy[i])
            keep_record(block, dims, i);
    }
}

void sum_commit(const Plan *plan, Block *block, const Trial *trial)
{
    commit_terms(plan->landscape.dims, block, trial);
}
