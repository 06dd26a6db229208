/* The chance of hopping from each cell of a grid to each other in one move: a banded matrix. */
#pragma once

#include "core/distribution.h"
#include "core/plan.h"

typedef struct {
    int cells, reach; /* a hop spans at most `reach` cells */
    double *rates;    /* row reach + d: each cell's chance of arrivals from d cells right */
    double *nearby;   /* for moves shorter than a cell: the rises to points around each centre */
    double *next;     /* room for the law one step on */
} Hops;

/* The chance that the settings' rule takes a rise; a rise that is not a number is never taken. */
double chance_of_taking(const Settings *settings, double rise, double temperature);

int hops_reach(double step_size, double cell_width, double cells);

/* For the plan's step size. `energy` is the height of each cell's centre, NAN in a hole. */
Hops hops_open(const Plan *plan, const Distribution *grid, const double *energy);
Hops hops_copy(const Hops *hops);
void hops_close(Hops *hops);

void hops_set_temperature(Hops *hops, const Plan *plan, const Distribution *grid,
                          const double *energy, double temperature);

/* Takes `mass` one step on, and returns how much of it moved. */
double hops_apply(Hops *hops, double *mass);
