#include "core/law.h"

#include "base/memory.h"
#include "core/hops.h"

#include <string.h>

/* Steps whose temperatures lie within this fraction of the first share one set of hops. */
static const double temperature_drift = 0.01;

typedef struct {
    double energy;
    int cell;
} Ranked;

struct Law {
    const Plan *plan;
    Distribution now;
    double *energy; /* of each cell's centre; NAN in a hole */
    double atom_energy;
    int64_t step;

    Ranked *ranked; /* the cells that are not holes, highest first */
    int ground;     /* how many those are */

    Hops hops;
    struct {
        double step_size, temperature;
        Method method;
        Allowance allowance;
        int64_t last_step;
    } hops_for;
};

static double *cell_energies(const Landscape *landscape, const Distribution *grid)
{
    double *energy = NEW(double, grid->cells), width = distribution_cell_width(grid);
    for (int cell = 0; cell < grid->cells; cell++)
        energy[cell] = grid->range.low + (cell + 0.5) * width;
    curve_heights(landscape->curve, energy, energy, grid->cells);
    for (int cell = 0; cell < grid->cells; cell++)
        energy[cell] = isfinite(energy[cell]) ? energy[cell] : NAN;
    return energy;
}

static double mean_over(const Distribution *distribution, const double *energy)
{
    double sum = 0;
    for (int cell = 0; cell < distribution->cells; cell++)
        sum += distribution->mass[cell] > 0 ? distribution->mass[cell] * energy[cell] : 0;
    return sum;
}

bool law_applies(const Plan *plan)
{
    return plan->landscape.shape == SHAPE_LINE && landscape_knows_valleys(&plan->landscape) &&
           plan->settings.method <= METHOD_EXPONENTIAL;
}

Law *law_open(const Plan *plan, Interval range, int cells)
{
    Law *law = NEW(Law, 1);
    law->plan = plan;
    law->now = distribution_open(range, cells);
    law->energy = cell_energies(&plan->landscape, &law->now);
    for (int cell = 0; cell < cells; cell++)
        law->ground += !isnan(law->energy[cell]);
    if (plan->settings.given[SET_X0] || !law->ground) {
        law->now.atom = 1;
        law->now.atom_x =
            plan->settings.given[SET_X0] ? plan->settings.x0 : plan->landscape.foothold[0];
        law->atom_energy = curve_at(plan->landscape.curve, law->now.atom_x);
    } else {
        for (int cell = 0; cell < cells; cell++)
            law->now.mass[cell] = isnan(law->energy[cell]) ? 0 : 1.0 / law->ground;
    }
    return law;
}

void law_close(Law *law)
{
    if (!law)
        return;
    distribution_close(&law->now);
    hops_close(&law->hops);
    free(law->energy);
    free(law->ranked);
    free(law);
}

Law *law_blank(const Law *law)
{
    Law *blank = NEW(Law, 1);
    blank->now = distribution_open(law->now.range, law->now.cells);
    return blank;
}

void law_copy(Law *to, const Law *from)
{
    memcpy(to->now.mass, from->now.mass, (size_t)from->now.cells * sizeof *to->now.mass);
    to->now.atom = from->now.atom;
    to->step = from->step;
    to->hops_for = from->hops_for;
    hops_close(&to->hops);
    to->hops = hops_copy(&from->hops);
}

/* The chains still on their start propose anywhere in `reach`. Returns how many left. */
static double leave_atom(Law *law, Interval reach, double temperature)
{
    Distribution *now = &law->now;
    double width = distribution_cell_width(now), left = 0;
    if (now->atom < 1e-15)
        return 0;
    for (int cell = distribution_cell(now, reach.low); cell <= distribution_cell(now, reach.high);
         cell++) {
        double edge = now->range.low + cell * width, rise = law->energy[cell] - law->atom_energy;
        double proposed =
            fmax(fmin(edge + width, reach.high) - fmax(edge, reach.low), 0) / interval_width(reach);
        double share =
            now->atom * proposed * chance_of_taking(&law->plan->settings, rise, temperature);
        now->mass[cell] += share;
        left += share;
    }
    now->atom -= left;
    return left;
}

static bool is_near(double temperature, double other)
{
    return fabs(temperature - other) <= temperature_drift * fmax(temperature, other);
}

/* The mean temperature of the next few steps, whose errors to either side then cancel. They grow
   fewer towards the end of the run, where an error would have no time to. */
static double hold_temperature(Law *law)
{
    const Plan *plan = law->plan;
    Lane coming = {0};
    int count = 1, room = (int)fmin(LANES, 1 + (double)(plan->settings.steps - law->step) / 4);
    if (method_has_temperature(plan->settings.method))
        schedule_fill(&plan->schedule, law->step, room, coming);
    double excess = 0;
    for (; count < room && is_near(coming[count], coming[0]); count++)
        excess += coming[count] - coming[0];
    law->hops_for.last_step = law->step + count - 1;
    return coming[0] + excess / count;
}

static void refresh_hops(Law *law, double temperature)
{
    const Settings *settings = &law->plan->settings;
    bool resized = law->hops_for.step_size != settings->step_size;
    bool same_rule = !resized && law->hops_for.method == settings->method &&
                     law->hops_for.allowance == settings->allowance;
    if (same_rule && law->step <= law->hops_for.last_step &&
        is_near(temperature, law->hops_for.temperature))
        return;
    if (resized) {
        hops_close(&law->hops);
        law->hops = hops_open(law->plan, &law->now, law->energy);
    }
    double held = hold_temperature(law);
    if (!same_rule || held != law->hops_for.temperature)
        hops_set_temperature(&law->hops, law->plan, &law->now, law->energy, held);
    law->hops_for.step_size = settings->step_size;
    law->hops_for.temperature = held;
    law->hops_for.method = settings->method;
    law->hops_for.allowance = settings->allowance;
}

static double move(Law *law, double temperature)
{
    const double size = law->plan->settings.step_size;
    Distribution *now = &law->now;
    refresh_hops(law, temperature);
    if (law->hops.nearby && now->atom > 0 &&
        !isnan(law->energy[distribution_cell(now, now->atom_x)])) {
        now->mass[distribution_cell(now, now->atom_x)] += now->atom;
        now->atom = 0;
    }
    double change = hops_apply(&law->hops, now->mass);
    Interval reach = {now->atom_x - size, now->atom_x + size};
    return change + leave_atom(law, reach, temperature);
}

static int highest_first(const void *a, const void *b)
{
    double left = ((const Ranked *)a)->energy, right = ((const Ranked *)b)->energy;
    return (left < right) - (left > right);
}

/* A cell keeps its chains unless the dart is as low, and gains from every cell as high. Cells of
   one height are taken together. */
static double throw_dart(Law *law)
{
    double *mass = law->now.mass, cells = law->now.cells, above = 0, change = 0;
    if (!law->ranked) {
        law->ranked = NEW(Ranked, law->ground);
        for (int cell = 0, count = 0; cell < law->now.cells; cell++)
            if (!isnan(law->energy[cell]))
                law->ranked[count++] = (Ranked){law->energy[cell], cell};
        qsort(law->ranked, (size_t)law->ground, sizeof(Ranked), highest_first);
    }
    for (int first = 0, end = 0; first < law->ground; first = end) {
        for (; end < law->ground && law->ranked[end].energy == law->ranked[first].energy; end++)
            above += mass[law->ranked[end].cell];
        for (int rank = first; rank < end; rank++) {
            double *here = &mass[law->ranked[rank].cell],
                   gain = (above - *here * (law->ground - first)) / cells;
            *here = *here + gain > 1e-80 ? *here + gain : 0;
            change += fabs(gain);
        }
    }
    return change + leave_atom(law, law->now.range, 0);
}

static void restart(Law *law)
{
    double missed = 1 - (double)law->ground / law->now.cells;
    law->now.atom *= missed;
    for (int cell = 0; cell < law->now.cells; cell++)
        if (!isnan(law->energy[cell]))
            law->now.mass[cell] = missed * law->now.mass[cell] + 1.0 / law->now.cells;
}

static bool rule_never_changes(const Plan *plan)
{
    return method_has_temperature(plan->settings.method) ? plan->schedule.kind == SCHEDULE_CONSTANT
                                                         : plan->settings.method != METHOD_RESTARTS;
}

void law_advance(Law *law, int64_t steps)
{
    const Plan *plan = law->plan;
    int64_t end =
        steps < plan->settings.steps - law->step ? law->step + steps : plan->settings.steps;
    while (law->step < end) {
        law->step++;
        if (plan_restarts_at(plan, law->step)) {
            restart(law);
            continue;
        }
        double change = plan->settings.method == METHOD_MONTE_CARLO
                            ? throw_dart(law)
                            : move(law, plan_temperature(plan, law->step));
        /* Under one rule no step moves more than the one before, so a law this still stays so. */
        if (rule_never_changes(plan) && change * (double)(plan->settings.steps - law->step) < 1e-5)
            law->step = end;
    }
}

int64_t law_steps_taken(const Law *law)
{
    return law->step;
}

const Distribution *law_distribution(const Law *law)
{
    return &law->now;
}

double law_mean_energy(const Law *law)
{
    return mean_over(&law->now, law->energy) + law->now.atom * law->atom_energy;
}

/* The share of steps that need fresh hops, from the pace of cooling at a few of them. */
static double share_refreshed(const Plan *plan)
{
    enum { LOOKS = 8 };
    double sum = 0;
    for (int look = 0; look < LOOKS; look++) {
        int64_t step = 1 + plan->settings.steps * (2 * look + 1) / (2 * LOOKS);
        double now = plan_temperature(plan, step), next = plan_temperature(plan, step + 1);
        if (now != next)
            sum += fmin(fabs(next - now) / (temperature_drift * now) + 1.0 / LANES, 1);
    }
    return sum / LOOKS;
}

double law_step_cost(const Plan *plan, Interval range, double cells)
{
    if (plan->settings.method == METHOD_MONTE_CARLO)
        return 4 * cells;
    double size = plan->settings.step_size, width = interval_width(range) / cells;
    double reach = hops_reach(size, width, cells), pairs = reach * (cells - reach / 2);
    double refresh = size <= width ? 150 * cells : 4 * pairs;
    return 0.5 * cells + 0.4 * pairs + share_refreshed(plan) * refresh;
}

double law_bytes(const Plan *plan, Interval range, double cells)
{
    int reach = hops_reach(plan->settings.step_size, interval_width(range) / cells, cells);
    return cells * sizeof(double) *
           (40 + (plan->settings.method == METHOD_MONTE_CARLO ? 0 : 2.0 * reach));
}

int law_cells_needed(const Plan *plan, Interval range)
{
    double moves = interval_width(range) / plan->settings.step_size;
    double for_valleys = 32.0 * plan->landscape.survey.valley_count;
    if (plan->settings.method == METHOD_MONTE_CARLO)
        return (int)fmax(2048, for_valleys);
    return (int)fmax(moves > 2048 ? 1024 : fmax(6 * moves, 192), for_valleys);
}

Distribution boltzmann_law(const Landscape *landscape, double temperature, int cells,
                           double *mean_energy)
{
    Distribution law = distribution_open(landscape->bounds, cells);
    double *energy = cell_energies(landscape, &law), lowest = INFINITY, sum = 0;
    for (int cell = 0; cell < cells; cell++)
        lowest = energy[cell] < lowest ? energy[cell] : lowest;
    for (int cell = 0; cell < cells; cell++) {
        double above = energy[cell] - lowest;
        if (above == 0)
            law.mass[cell] = 1;
        else if (above < 100 * temperature)
            law.mass[cell] = exp(-above / temperature);
        sum += law.mass[cell];
    }
    for (int cell = 0; cell < cells && sum > 0; cell++)
        law.mass[cell] /= sum;
    if (mean_energy)
        *mean_energy = mean_over(&law, energy);
    free(energy);
    return law;
}
