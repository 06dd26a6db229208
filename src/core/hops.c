#include "core/hops.h"

#include "base/memory.h"

#include <string.h>

enum { NEARBY = 32 };

/* Below this a chance counts as none, which keeps slow subnormal numbers out of the sums. */
static const double negligible = 1e-24;

static inline double exponential_chance(double rise, double temperature)
{
    double chance = exp(held_exponent(-rise / temperature));
    return rise <= 0 ? 1 : chance > negligible ? chance : 0;
}

static bool is_exponential(const Settings *settings)
{
    return settings->method != METHOD_EXPONENTIAL || settings->allowance == ALLOWANCE_EXPONENTIAL;
}

double chance_of_taking(const Settings *settings, double rise, double temperature)
{
    if (is_exponential(settings))
        return exponential_chance(rise, temperature);
    if (settings->allowance == ALLOWANCE_FIXED)
        return rise <= temperature;
    if (rise <= 0)
        return 1;
    return rise < 2 * temperature ? 1 - rise / (2 * temperature) : 0;
}

/* Turns rises into the chances of taking them, in place. */
VECTORISED static void to_chances(const Settings *settings, double *rise, int count,
                                  double temperature)
{
    if (is_exponential(settings)) {
        EACH_LANE (i, count)
            rise[i] = exponential_chance(rise[i], temperature);
    } else {
        for (int i = 0; i < count; i++)
            rise[i] = chance_of_taking(settings, rise[i], temperature);
    }
}

int hops_reach(double step_size, double cell_width, double cells)
{
    return (int)fmax(1, fmin(ceil(step_size / cell_width - 0.4), cells - 1));
}

static double nearby_offset(int point)
{
    return (2 * point + 1.0) / NEARBY - 1;
}

static double *nearby_rises(const Plan *plan, const Distribution *grid, const double *energy)
{
    double *rises = NEW(double, (NEARBY * grid->cells)), width = distribution_cell_width(grid);
    for (int cell = 0; cell < grid->cells; cell++) {
        double *rise = rises + cell * NEARBY;
        for (int point = 0; point < NEARBY; point++)
            rise[point] = grid->range.low + (cell + 0.5) * width +
                          plan->settings.step_size * nearby_offset(point);
        curve_heights(plan->landscape.curve, rise, rise, NEARBY);
        for (int point = 0; point < NEARBY; point++)
            rise[point] = isfinite(rise[point]) ? rise[point] - energy[cell] : NAN;
    }
    return rises;
}

Hops hops_open(const Plan *plan, const Distribution *grid, const double *energy)
{
    double size = plan->settings.step_size, width = distribution_cell_width(grid);
    Hops hops = {.cells = grid->cells, .reach = hops_reach(size, width, grid->cells)};
    hops.rates = NEW(double, (2 * hops.reach + 1) * hops.cells);
    hops.next = NEW(double, hops.cells);
    if (size <= width)
        hops.nearby = nearby_rises(plan, grid, energy);
    return hops;
}

static double *copy_of_cells(const Hops *hops, const double *values, int rows)
{
    size_t count = (size_t)rows * (size_t)hops->cells;
    return values ? memcpy(NEW(double, count), values, count * sizeof *values) : NULL;
}

Hops hops_copy(const Hops *hops)
{
    return (Hops){hops->cells, hops->reach, copy_of_cells(hops, hops->rates, 2 * hops->reach + 1),
                  copy_of_cells(hops, hops->nearby, NEARBY), copy_of_cells(hops, hops->next, 1)};
}

void hops_close(Hops *hops)
{
    free(hops->rates);
    free(hops->nearby);
    free(hops->next);
    *hops = (Hops){0};
}

static double *from_offset(const Hops *hops, int offset)
{
    return hops->rates + (hops->reach + offset) * hops->cells;
}

/* The chance of proposing the cell `d` away on one side. The farthest counts only in part: by as
   much as gives a hop the mean square of a move, which is what sets the pace of diffusion. */
static double chance_of_proposing(int d, double cells_per_move)
{
    double nearer = (d - 1.0) * d * (2 * d - 1) / 6; /* 1 + 4 + ... + (d - 1)^2 */
    double part = (cells_per_move * cells_per_move * cells_per_move / 3 - nearer) / d / d;
    return fmax(fmin(part, 1), 0) / (2 * cells_per_move);
}

/* Of two cells one is downhill of the other, so one chance serves the pair. */
VECTORISED static void set_long_hops(const Hops *hops, const Settings *settings,
                                     const double *energy, double cells_per_move,
                                     double temperature)
{
    for (int d = 1; d <= hops->reach; d++) {
        double proposed = chance_of_proposing(d, cells_per_move);
        double *restrict leftward = from_offset(hops, d);
        double *restrict rightward = from_offset(hops, -d) + d;
        const int pairs = hops->cells - d;
        EACH_LANE (i, pairs)
            leftward[i] = fabs(energy[i + d] - energy[i]);
        to_chances(settings, leftward, pairs, temperature);
        EACH_LANE (i, pairs) {
            double uphill = proposed * leftward[i], rise = energy[i + d] - energy[i];
            rightward[i] = rise <= 0 ? proposed : uphill;
            leftward[i] = rise >= 0 ? proposed : uphill;
        }
    }
}

/* A move shorter than a cell: hops to the two neighbours, at the rates that give the move's own
   mean and, as far as rates from 0 up allow, its mean square. */
static void set_short_hops(const Hops *hops, const Settings *settings, const double *energy,
                           double cells_per_move, double temperature)
{
    for (int cell = 0; cell < hops->cells; cell++) {
        double chance[NEARBY], mean = 0, square = 0;
        memcpy(chance, hops->nearby + cell * NEARBY, sizeof chance);
        to_chances(settings, chance, NEARBY, temperature);
        for (int point = 0; point < NEARBY; point++) {
            double move = cells_per_move * nearby_offset(point);
            mean += chance[point] * move / NEARBY;
            square += chance[point] * move * move / NEARBY;
        }
        square = fmax(square, fabs(mean));
        if (cell + 1 < hops->cells && !isnan(energy[cell + 1]))
            from_offset(hops, -1)[cell + 1] = (square + mean) / 2;
        if (cell > 0 && !isnan(energy[cell - 1]))
            from_offset(hops, 1)[cell - 1] = (square - mean) / 2;
    }
}

/* Whatever does not hop stays. */
VECTORISED static void set_stays(const Hops *hops)
{
    double *restrict stay = from_offset(hops, 0);
    for (int i = 0; i < hops->cells; i++)
        stay[i] = 1;
    for (int d = 1; d <= hops->reach; d++) {
        const double *leftward = from_offset(hops, d), *rightward = from_offset(hops, -d) + d;
        const int pairs = hops->cells - d;
        EACH_LANE (i, pairs)
            stay[i] -= rightward[i];
        EACH_LANE (i, pairs)
            stay[i + d] -= leftward[i];
    }
}

void hops_set_temperature(Hops *hops, const Plan *plan, const Distribution *grid,
                          const double *energy, double temperature)
{
    double cells_per_move = plan->settings.step_size / distribution_cell_width(grid);
    if (hops->nearby)
        set_short_hops(hops, &plan->settings, energy, cells_per_move, temperature);
    else
        set_long_hops(hops, &plan->settings, energy, cells_per_move, temperature);
    set_stays(hops);
}

/* Only the cells from the first to the last that hold any mass can send any. */
VECTORISED static double apply_rates(const Hops *hops, double *restrict mass)
{
    const int cells = hops->cells;
    int first = 0, end = cells;
    while (first < end && mass[first] == 0)
        first++;
    while (end > first && mass[end - 1] == 0)
        end--;
    double *restrict next = memset(hops->next, 0, (size_t)cells * sizeof *next);
    for (int d = -hops->reach; d <= hops->reach; d++) {
        const int from = most(first - d, 0), count = least(end - d, cells) - from;
        const double *rate = from_offset(hops, d) + from;
        EACH_LANE (i, count)
            next[from + i] += rate[i] * mass[from + i + d];
    }
    double change = 0;
    EACH_LANE_SUMMING (change, i, cells) {
        change += fabs(next[i] - mass[i]);
        mass[i] = either(next[i] > negligible, next[i], 0);
    }
    return change;
}

double hops_apply(Hops *hops, double *mass)
{
    return apply_rates(hops, mass);
}
