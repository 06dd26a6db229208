/* The law of a chain on a line: the chance of each place at each step, by the master equation on a
   grid. It shares the landscape and the schedule with the sampler and nothing else, so that each
   checks the other. */
#pragma once

#include "core/distribution.h"
#include "core/plan.h"

typedef struct Law Law;

/* Whether the plan is on a line whose valleys are known, by a method whose rule is known here. */
bool law_applies(const Plan *plan);

/* At step 0, on `cells` cells of `range`, which must hold all that the chain can reach. */
Law *law_open(const Plan *plan, Interval range, int cells);
void law_close(Law *law);

/* Room to keep a copy of this law in, to be copied back later; and putting `to` where `from` is. */
Law *law_blank(const Law *law);
void law_copy(Law *to, const Law *from);

/* Follows changes to the plan's live settings, and stops at its last step. */
void law_advance(Law *law, int64_t steps);

int64_t law_steps_taken(const Law *law);
const Distribution *law_distribution(const Law *law);
double law_mean_energy(const Law *law);

/* Roughly the nanoseconds that a step takes; less, once the chains have gathered in a valley. */
double law_step_cost(const Plan *plan, Interval range, double cells);

/* At most this much memory. */
double law_bytes(const Plan *plan, Interval range, double cells);

/* The cells that resolve a move well enough. */
int law_cells_needed(const Plan *plan, Interval range);

/* The Boltzmann law, exp(-F/T) scaled to sum to 1, which a chain obeys once it is at rest. */
Distribution boltzmann_law(const Landscape *landscape, double temperature, int cells,
                           double *mean_energy);
