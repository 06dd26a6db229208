#include "core/block.h"

VECTORISED static void move_along_line(const double *restrict x, const double *restrict pick,
                                       double size, double *restrict to, int width)
{
    EACH_LANE (i, width)
        to[i] = moved(x[i], size, pick[i]);
}

VECTORISED static void move_one_axis(const Plan *plan, const Block *restrict block,
                                     Trial *restrict trial)
{
    const int dims = plan->landscape.dims, width = block->width;
    const double size = plan->settings.step_size;
    Lane axis, rest;
    for (int i = 0; i < width; i++) {
        rest[i] = trial->pick[i];
        int chosen = pick_one(&rest[i], dims);
        axis[i] = chosen;
        trial->moved_to[i] = moved(block->point[chosen][i], size, rest[i]);
    }
    for (int d = 0; d < dims; d++) {
        const double *restrict from = block->point[d];
        double *restrict to = trial->point[d];
        EACH_LANE (i, width) {
            double old = from[i], new = trial->moved_to[i];
            to[i] = axis[i] == d ? new : old;
        }
    }
}

/* `changed` is the one coordinate of each proposal that may have left the bounds. */
VECTORISED static void find_rises(const Block *restrict block, Trial *restrict trial,
                                  const double *changed, Interval bounds)
{
    const int width = block->width;
    EACH_LANE (i, width)
        trial->rise[i] = rise_to(trial->energy[i], block->energy[i], changed[i], bounds);
}

static void price(const Plan *plan, const Block *block, Trial *trial, const double *changed)
{
    landscape_energies(&plan->landscape, (const Lane *)trial->point, trial->energy, block->width);
    find_rises(block, trial, changed, plan->landscape.bounds);
}

void box_price(const Plan *plan, const Block *block, Trial *trial)
{
    price(plan, block, trial, trial->point[0]);
}

void box_propose_move(const Plan *plan, const Block *block, Trial *trial)
{
    if (plan->landscape.dims == 1) {
        move_along_line(block->point[0], trial->pick, plan->settings.step_size, trial->point[0],
                        block->width);
        box_price(plan, block, trial);
    } else {
        move_one_axis(plan, block, trial);
        price(plan, block, trial, trial->moved_to);
    }
}

VECTORISED static void throw_darts(const Landscape *landscape, const double *restrict pick,
                                   Lane *restrict point, int width)
{
    const double low = landscape->bounds.low, span = interval_width(landscape->bounds);
    EACH_LANE (i, width)
        point[0][i] = low + span * pick[i];
    for (int d = 1; d < landscape->dims; d++)
        EACH_LANE (i, width)
            point[d][i] = low + span * unit_from(pick[i], d);
}

void box_propose_dart(const Plan *plan, const Block *block, Trial *trial)
{
    throw_darts(&plan->landscape, trial->pick, trial->point, block->width);
    box_price(plan, block, trial);
}

/* A best energy only falls by a proposal that is taken, so its point is the proposal's. The first
   coordinate shares a pass with the energies, which makes a line's commit one pass. */
static inline __attribute__((always_inline)) void
commit_with(bool bests, int dims, Block *restrict block, const Trial *restrict trial)
{
    const int width = block->width;
    Lane *point = block->point, *best = block->best_point;
    const Lane *proposal = (const Lane *)trial->point;
    for (int d = 1; d < dims; d++)
        EACH_LANE (i, width) {
            bool take = trial->take[i] > 0, lower = trial->energy[i] < block->best_energy[i];
            point[d][i] = either(take, proposal[d][i], point[d][i]);
            if (bests)
                best[d][i] = either(take & lower, proposal[d][i], best[d][i]);
        }
    EACH_LANE (i, width) {
        bool take = trial->take[i] > 0;
        double x = proposal[0][i], energy = either(take, trial->energy[i], block->energy[i]);
        point[0][i] = either(take, x, point[0][i]);
        block->energy[i] = energy;
        block->accepted[i] += trial->take[i];
        if (bests) {
            bool record = energy < block->best_energy[i];
            best[0][i] = either(record, x, best[0][i]);
            block->best_energy[i] = either(record, energy, block->best_energy[i]);
        }
    }
}

VECTORISED static void commit_lanes(int dims, Block *restrict block, const Trial *restrict trial)
{
    if (block->forgetful)
        commit_with(false, dims, block, trial);
    else
        commit_with(true, dims, block, trial);
}

void box_commit(const Plan *plan, Block *block, const Trial *trial)
{
    commit_lanes(plan->landscape.dims, block, trial);
    block->terms_known = false;
}
