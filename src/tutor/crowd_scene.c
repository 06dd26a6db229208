#include "tutor/crowd_scene.h"

#include "base/memory.h"
#include "base/number.h"

enum { BOLTZMANN_CELLS = 512, LAW_STEP_COST_MAX = 100000, LAW_BYTES_MAX = 1 << 20 };

static void open_crowd(Scene *scene, Run *run)
{
    const Plan *plan = run->plan;
    const Landscape *landscape = &plan->landscape;
    run->crowd = NEW(Crowd, 1);
    if (landscape_is_surveyed(landscape))
        chains_forget_bests(run->chains);
    if (!scene->screen->shows[SHOW_THEORY] || !law_applies(plan))
        return;
    int cells = law_cells_needed(plan, landscape->bounds);
    double cost = law_step_cost(plan, landscape->bounds, cells);
    if (cost > LAW_STEP_COST_MAX || law_bytes(plan, landscape->bounds, cells) > LAW_BYTES_MAX)
        return;
    run->crowd->law = law_open(plan, landscape->bounds, cells);
    run->extra_cost = cost;
}

static void advance(Scene *scene, Run *run, int64_t steps)
{
    (void)scene;
    chains_advance(run->chains, steps);
    if (run->crowd->law)
        law_advance(run->crowd->law, steps);
}

static void settle(Scene *scene)
{
    for (Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        Crowd *crowd = run->crowd;
        summary_close(&crowd->summary);
        crowd->summary = summary_open(run->plan);
        summary_add(&crowd->summary, run->chains);
        if (!landscape_is_surveyed(&run->plan->landscape))
            summary_add_bests(&crowd->summary, run->chains);
        distribution_close(&crowd->boltzmann);
        if (scene->screen->shows[SHOW_BOLTZMANN] && run->plan->landscape.shape == SHAPE_LINE)
            crowd->boltzmann =
                boltzmann_law(&run->plan->landscape, plan_temperature(run->plan, run->step),
                              BOLTZMANN_CELLS, NULL);
    }
}

static void close_crowd(Scene *scene, Run *run)
{
    (void)scene;
    summary_close(&run->crowd->summary);
    law_close(run->crowd->law);
    distribution_close(&run->crowd->boltzmann);
    chains_close(run->crowd->marked_chains);
    law_close(run->crowd->marked_law);
    free(run->crowd);
}

static void mark(Run *run)
{
    Crowd *crowd = run->crowd;
    if (!crowd->marked_chains) {
        crowd->marked_chains = chains_blank(run->plan, chains_count(run->chains));
        crowd->marked_law = crowd->law ? law_blank(crowd->law) : NULL;
    }
    chains_copy(crowd->marked_chains, run->chains);
    if (crowd->law)
        law_copy(crowd->marked_law, crowd->law);
}

static void revert(Run *run)
{
    const Crowd *crowd = run->crowd;
    chains_copy(run->chains, crowd->marked_chains);
    if (crowd->law)
        law_copy(crowd->law, crowd->marked_law);
}

static void describe(const Scene *scene, const Run *run, Text *out)
{
    (void)scene;
    const Crowd *crowd = run->crowd;
    const Summary *summary = &crowd->summary;
    const Survey *survey = &run->plan->landscape.survey;
    text_add(out, TR("After step %s, at T = %s, the mean energy of %s chains is %s."),
             digits_count(run->step).s, digits(plan_temperature(run->plan, run->step), 3).s,
             digits_count(summary->count).s, digits(mean_value(&summary->energy), 3).s);
    if (landscape_is_surveyed(&run->plan->landscape)) {
        text_add_gap(out);
        text_add(out, TR("%s are in the lowest valley."),
                 digits_percent(summary_deep_share(summary)).s);
    }
    if (crowd->law) {
        text_add_gap(out);
        text_add(out, TR("Exact theory says %s."),
                 digits_percent(distribution_in_lowest(law_distribution(crowd->law), survey)).s);
    }
    if (crowd->boltzmann.cells) {
        text_add_gap(out);
        text_add(out, TR("The Boltzmann law says %s."),
                 digits_percent(distribution_in_lowest(&crowd->boltzmann, survey)).s);
    }
}

const SceneKind crowd_scene = {
    .name = "crowd",
    .runs_max = 2,
    .chains = 10000,
    .frames = 5,
    .open = open_crowd,
    .advance = advance,
    .settle = settle,
    .close = close_crowd,
    .mark = mark,
    .revert = revert,
    .describe = describe,
};

const SceneKind schedules_scene = {
    .name = "schedules",
    .runs_max = 4,
    .chains = 2000,
    .frames = 8,
    .turns_restart = true,
    .open = open_crowd,
    .advance = advance,
    .settle = settle,
    .close = close_crowd,
    .mark = mark,
    .revert = revert,
    .describe = describe,
};
