#include "tutor/measure.h"

#include "base/memory.h"
#include "tutor/chain_scene.h"
#include "tutor/crowd_scene.h"
#include "tutor/toss_scene.h"
#include "tutor/waits_scene.h"

enum { FINE_CELLS = 1 << 18, BOLTZMANN_CELLS = 8192 };

static double steps(const Plan *plan)
{
    return (double)plan->settings.steps;
}
static double step_size(const Plan *plan)
{
    return plan->settings.step_size;
}
static double trap_x(const Plan *plan)
{
    return trap_floor(&plan->landscape.survey).x;
}
static double trap_energy(const Plan *plan)
{
    return trap_floor(&plan->landscape.survey).energy;
}
static double ridge_x(const Plan *plan)
{
    return trap_ridge(&plan->landscape.survey).x;
}
static double ridge_energy(const Plan *plan)
{
    return trap_ridge(&plan->landscape.survey).energy;
}
static double lowest_x(const Plan *plan)
{
    return plan->landscape.survey.lowest.x;
}
static double lowest_energy(const Plan *plan)
{
    return plan->landscape.survey.lowest.energy;
}
static double barrier(const Plan *plan)
{
    return ridge_energy(plan) - trap_energy(plan);
}
static double barrier_back(const Plan *plan)
{
    return ridge_energy(plan) - lowest_energy(plan);
}
static double chance(const Plan *plan)
{
    return toss_chance(&plan->settings, plan->settings.rise);
}
static double last_temperature(const Plan *plan)
{
    return plan_temperature(plan, plan->settings.steps);
}

/* From the trap's floor to the nearest point beyond the ridge that is as low. */
static double leap(const Plan *plan)
{
    double high = ridge_x(plan), low = lowest_x(plan);
    for (int halving = 0; halving < 60; halving++) {
        double middle = (high + low) / 2;
        if (curve_at(plan->landscape.curve, middle) > trap_energy(plan))
            high = middle;
        else
            low = middle;
    }
    return fabs(low - trap_x(plan));
}

static double at_rest(const Plan *plan)
{
    Distribution law = boltzmann_law(&plan->landscape, plan->settings.t0, BOLTZMANN_CELLS, NULL);
    double share = distribution_in_lowest(&law, &plan->landscape.survey);
    distribution_close(&law);
    return share;
}

/* The chance that one of the darts, of which the start is the first, has every coordinate's term
   within the tolerance of its lowest. */
static double dart_hits(const Plan *plan)
{
    const Landscape *landscape = &plan->landscape;
    double x[LANES], hits = 0;
    for (int first = 0; first < FINE_CELLS; first += LANES) {
        for (int i = 0; i < LANES; i++)
            x[i] = landscape->bounds.low +
                   interval_width(landscape->bounds) * (first + i + 0.5) / FINE_CELLS;
        curve_heights(landscape->curve, x, x, LANES);
        for (int i = 0; i < LANES; i++)
            hits += x[i] <= lowest_energy(plan) + plan->settings.tolerance;
    }
    return -expm1((steps(plan) + 1) * log1p(-pow(hits / FINE_CELLS, landscape->dims)));
}

static double law_deep(const Plan *plan, const Law *law)
{
    return distribution_in_lowest(law_distribution(law), &plan->landscape.survey);
}

static double law_energy(const Plan *plan, const Law *law)
{
    (void)plan;
    return law_mean_energy(law);
}

static double is_solved(const Chains *chains, int chain, Moment moment)
{
    const Plan *plan = chains_plan(chains);
    return chains_energy(chains, chain, moment) <= plan->landscape.floor + plan->settings.tolerance;
}

static double deep(const Chains *chains, int chain)
{
    return chains_in_lowest_valley(chains, chain, NOW);
}
static double best_deep(const Chains *chains, int chain)
{
    return chains_in_lowest_valley(chains, chain, BEST);
}
static double solved(const Chains *chains, int chain)
{
    return is_solved(chains, chain, BEST);
}
static double last_solved(const Chains *chains, int chain)
{
    return is_solved(chains, chain, NOW);
}
static double energy(const Chains *chains, int chain)
{
    return chains_energy(chains, chain, NOW);
}
static double best_energy(const Chains *chains, int chain)
{
    return chains_energy(chains, chain, BEST);
}

#define OF_RUN(name, value)                                        \
    static double name(__attribute__((unused)) const Scene *scene, \
                       __attribute__((unused)) const Run *run)     \
    {                                                              \
        return (double)(value);                                    \
    }

OF_RUN(start_x, run->path->footprints[0].x)
OF_RUN(end_x, run->path->now.x)
OF_RUN(end_energy, run->path->now.energy)
OF_RUN(end_best, run->path->now.best)
OF_RUN(ends_deep, chains_in_lowest_valley(run->chains, 0, NOW))
OF_RUN(crossings, run->path->crossings)
OF_RUN(first_crossing, run->path->first_crossing)
OF_RUN(parted, run->path->parted)
OF_RUN(accepted, run_accepted_share(run))
OF_RUN(leads, race_leads(scene->race, (int)(run - scene->runs)))
OF_RUN(success,
       (double)scene->race->contenders[run - scene->runs].successes / chains_count(run->chains))
OF_RUN(crowd_deep, summary_deep_share(&run->crowd->summary))
OF_RUN(mean_wait, waits_mean(run))
OF_RUN(slope, waits_fit(scene).slope)

// clang-format off
static const Measure measures[] = {
    {"steps", TR("steps"), .of_plan = steps},
    {"step-size", TR("step size"), .of_plan = step_size},
    {"last-t", TR("last T"), .of_plan = last_temperature},
    {"chance", TR("chance"), .is_share = true, .of_plan = chance},
    {"trap-x", .needs_valleys = true, .of_plan = trap_x},
    {"trap-energy", .needs_valleys = true, .of_plan = trap_energy},
    {"ridge-x", .needs_valleys = true, .of_plan = ridge_x},
    {"lowest-x", .needs_valleys = true, .of_plan = lowest_x},
    {"lowest-energy", .needs_valleys = true, .of_plan = lowest_energy},
    {"barrier", .needs_valleys = true, .of_plan = barrier},
    {"barrier-back", .needs_valleys = true, .of_plan = barrier_back},
    {"leap", .needs_valleys = true, .of_plan = leap},
    {"deep-at-rest", TR("deep at rest"), true, true, .of_plan = at_rest},
    {"dart-hits", TR("chance of a hit"), true, true, .of_plan = dart_hits},

    {"deep", TR("ending deep"), true, true, .of_law = law_deep, .of_chain = deep},
    {"energy", TR("mean last energy"), .of_law = law_energy, .of_chain = energy},
    {"best-deep", TR("finding the deep valley"), true, true, .of_chain = best_deep},
    {"best-energy", TR("mean best energy"), .of_chain = best_energy},
    {"solved", TR("solved"), .is_share = true, .of_chain = solved},
    {"last-solved", TR("ending solved"), .is_share = true, .of_chain = last_solved},

    {"start-x", .kind = &chain_scene, .of_run = start_x},
    {"end-x", .kind = &chain_scene, .of_run = end_x},
    {"end-energy", .kind = &chain_scene, .of_run = end_energy},
    {"end-best", .kind = &chain_scene, .of_run = end_best},
    {"ends-deep", .needs_valleys = true, .kind = &chain_scene, .of_run = ends_deep},
    {"crossings", .kind = &chain_scene, .of_run = crossings},
    {"first-crossing", .kind = &chain_scene, .of_run = first_crossing},
    {"parted", .kind = &chain_scene, .of_run = parted},
    {"accepted", .is_share = true, .kind = &chain_scene, .of_run = accepted},
    {"leads", .kind = &race_scene, .of_run = leads},
    {"success", .is_share = true, .kind = &race_scene, .of_run = success},
    {"crowd-deep", .is_share = true, .kind = &crowd_scene, .of_run = crowd_deep},
    {"wait", .kind = &waits_scene, .of_run = mean_wait},
    {"slope", .kind = &waits_scene, .of_run = slope},
};
// clang-format on

const Measure *measure_named(const char *name, Error *error)
{
    Names names = {0};
    for (int i = 0; i < COUNT(measures); i++)
        names_add(&names, measures[i].name);
    int found = names_choose(&names, name, error);
    return found < 0 ? NULL : &measures[found];
}

bool measure_applies(const Measure *measure, const Plan *plan, const SceneKind *kind, Error *error)
{
    if (measure->kind &&
        measure->kind->open != kind->open) /* kinds that open alike keep the same */
        return fail(error, "'%s' is measured on a %s scene", measure->name, measure->kind->name);
    if (measure->needs_valleys && !landscape_knows_valleys(&plan->landscape))
        return fail(error, "'%s' needs a landscape whose valleys are known", measure->name);
    if ((measure->of_chain == solved || measure->of_chain == last_solved) &&
        isnan(plan->landscape.floor))
        return fail(error, "'%s' needs a landscape whose lowest energy is known", measure->name);
    return true;
}

Digits measure_digits(const Measure *measure, double value)
{
    return measure && measure->is_share ? digits_percent(value) : digits(value, 4);
}
