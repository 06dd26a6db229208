/* What became of many chains, in memory that does not grow with their number. */
#pragma once

#include "core/chains.h"
#include "core/distribution.h"

/* A running mean and variance. */
typedef struct {
    int64_t count;
    double origin, sum, squares; /* about the first value, which keeps the variance exact */
} Mean;

typedef struct {
    int64_t count;
    Mean energy, best_energy;
    double accepted; /* steps, over all chains */

    /* Where the landscape is surveyed: */
    Distribution histogram; /* counts of the first coordinate */
    int64_t *in_valley;     /* likewise */
    int64_t last_in_lowest, best_in_lowest;

    /* The best point of all; the earliest chain wins a tie. */
    int64_t champion;
    double record, *record_point;
    Piece *record_arrangement;
} Summary;

Summary summary_open(const Plan *plan);
void summary_close(Summary *summary);

/* The first takes in where chains are now; the second, their best points and the record.
   Chains must be added in order for the result not to depend on how they were batched. */
void summary_add(Summary *summary, const Chains *chains);
void summary_add_bests(Summary *summary, const Chains *chains);

/* The share of proposals taken, by chains that have made `steps` each. */
double summary_accepted_share(const Summary *summary, int64_t steps);

void mean_add(Mean *mean, double value);
double mean_value(const Mean *mean);
double mean_error(const Mean *mean); /* one standard error */

/* Wilson's 95% interval for a chance, from `successes` in `trials`. */
Interval wilson_interval(int64_t successes, int64_t trials);
