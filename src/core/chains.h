/* The one optimizer: any number of chains, stepped from outside.

   Advancing a steps and then b equals advancing a + b. Chain i depends on the seed, on i and on the
   settings alone, not on its company. Stepping allocates nothing. */
#pragma once

#include "core/plan.h"

typedef struct Chains Chains;

typedef enum { NOW, BEST } Moment;

/* What the first chain did in the last step. */
typedef struct {
    double temperature, u;
    double rise; /* NAN if the proposal was out of bounds or had no finite energy */
    bool dart, accepted;
} Step;

/* Chains `first` to `first` + `count` - 1, at step 0. The plan must outlive them. */
Chains *chains_open(const Plan *plan, int64_t first, int count);
void chains_close(Chains *chains);

/* Promises that no one will ask for their bests, which spares some work. */
void chains_forget_bests(Chains *chains);

/* Room for a copy; and putting `to` where `from` is, but for what chains_last_step tells. */
Chains *chains_blank(const Plan *plan, int count);
void chains_copy(Chains *to, const Chains *from);

/* Stops at the plan's last step. */
void chains_advance(Chains *chains, int64_t steps);

/* One step, at a temperature that need not be the schedule's. */
void chains_step(Chains *chains, double temperature);

const Plan *chains_plan(const Chains *chains);
int chains_count(const Chains *chains);
int64_t chains_steps_taken(const Chains *chains);

double chains_x(const Chains *chains, int chain, Moment moment, int coordinate);
const Piece *chains_arrangement(const Chains *chains, int chain, Moment moment);
double chains_energy(const Chains *chains, int chain, Moment moment);
int64_t chains_accepted(const Chains *chains, int chain);

/* The same for up to LANES chains at once, from a multiple of LANES on.
   `x` is the first coordinate, where there is one. */
typedef struct {
    int count;
    const double *energy, *best_energy, *accepted, *x;
} Company;

Company chains_company(const Chains *chains, int first);

/* Whether every coordinate lies in a lowest valley of a surveyed landscape. */
bool chains_in_lowest_valley(const Chains *chains, int chain, Moment moment);
int chains_count_in_lowest(const Chains *chains, Moment moment);

Step chains_last_step(const Chains *chains);
double chains_proposal(const Chains *chains, int coordinate);

/* Roughly the nanoseconds that a step of one chain takes, for cutting work into even slices.
   It goes by the plan's `chains`: a lone chain costs over ten times as much as one of a crowd. */
int64_t chains_step_cost(const Plan *plan);
