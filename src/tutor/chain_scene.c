#include "tutor/chain_scene.h"

#include "base/memory.h"
#include "base/number.h"

enum { WATCHED_STEPS_MAX = 200000 };

static void note_position(const Scene *scene, Run *run)
{
    const Chains *chains = run->chains;
    Path *path = run->path;
    int dims = run->plan->landscape.dims, second = dims > 1;
    int64_t step = chains_steps_taken(chains);
    Moment best = scene->screen->fault == FAULT_LAST_AS_BEST ? NOW : BEST;
    path->before = path->now;
    path->now = (Footprint){
        .step = step,
        .energy = chains_energy(chains, 0, NOW),
        .best = chains_energy(chains, 0, best),
        .temperature = plan_temperature(run->plan, step),
        .restarted = plan_restarts_at(run->plan, step),
    };
    if (dims) {
        path->now.x = chains_x(chains, 0, NOW, 0);
        path->now.y = chains_x(chains, 0, NOW, second);
        path->now.proposal_x = chains_proposal(chains, 0);
        path->now.proposal_y = chains_proposal(chains, second);
        path->best_x = chains_x(chains, 0, best, 0);
        path->best_y = chains_x(chains, 0, best, second);
    }
    if (step % path->stride == 0)
        *APPEND(path->footprints, path->count) = path->now;
}

static void note_events(const Scene *scene, Run *run)
{
    const Survey *survey = &run->plan->landscape.survey;
    Path *path = run->path;
    if (survey_valley(survey, path->now.x) != survey_valley(survey, path->before.x)) {
        if (!path->crossings)
            path->first_crossing = path->now.step;
        path->crossings++;
    }
    const Path *first = scene->runs[0].path; /* runs advance in order, so it has been here */
    int64_t index = path->now.step / path->stride;
    if (!path->parted && path->now.step % path->stride == 0 && index < first->count &&
        first->footprints[index].x != path->now.x)
        path->parted = path->now.step;
}

/* The faults are wrong temperatures handed to the real rule: with T infinite, or with its sign
   flipped, exp(-rise/T) is never below 1. */
static void step(const Scene *scene, Run *run)
{
    double temperature = plan_temperature(run->plan, chains_steps_taken(run->chains) + 1);
    if (scene->screen->fault == FAULT_SIGN_FLIPPED)
        temperature = -temperature;
    if (scene->screen->fault == FAULT_ZERO_TAKES_ALL && temperature == 0)
        temperature = INFINITY;
    chains_step(run->chains, temperature);
}

static void advance(Scene *scene, Run *run, int64_t steps)
{
    Path *path = run->path;
    for (int64_t end = run->step + steps; path->now.step < end;) {
        if (path->watched || scene->screen->fault) {
            step(scene, run);
        } else {
            int64_t to_sample = path->stride - path->now.step % path->stride,
                    left = end - path->now.step;
            chains_advance(run->chains, to_sample < left ? to_sample : left);
        }
        note_position(scene, run);
        if (path->watched)
            note_events(scene, run);
    }
}

static void open_path(Scene *scene, Run *run)
{
    int64_t steps = run->plan->settings.steps;
    Path *path = run->path = NEW(Path, 1);
    path->stride = 1 + (steps - 1) / PATH_SAMPLES;
    path->watched = run->plan->landscape.shape == SHAPE_LINE && steps <= WATCHED_STEPS_MAX;
    note_position(scene, run);
}

static void close_path(Scene *scene, Run *run)
{
    (void)scene;
    free(run->path->footprints);
    free(run->path);
}

double run_accepted_share(const Run *run)
{
    return (double)chains_accepted(run->chains, 0) / fmax((double)run->step, 1);
}

static void describe_line(const Run *run, Text *out)
{
    const Survey *survey = &run->plan->landscape.survey;
    const Path *path = run->path;
    Text first = {.words = out->words}, last = first;
    valley_describe(survey, survey_valley(survey, path->footprints[0].x), &first);
    valley_describe(survey, survey_valley(survey, path->now.x), &last);
    text_add(out, TR("The chain starts at x = %s, in %s."), digits(path->footprints[0].x, 3).s,
             text_string(&first));
    if (run->step) {
        text_add_gap(out);
        if (path->watched && !path->crossings)
            text_add(out, TR("It never leaves."));
        else if (path->watched)
            text_add(out, TR("It leaves at step %s (changes of valley in all: %s)."),
                     digits_count(path->first_crossing).s, digits_count(path->crossings).s);
        if (path->watched)
            text_add_gap(out);
        text_add(
            out,
            TR("After step %s it is at x = %s, in %s, with F = %s. Its best is F = %s at x = %s."),
            digits_count(run->step).s, digits(path->now.x, 3).s, text_string(&last),
            digits(path->now.energy, 3).s, digits(path->now.best, 3).s, digits(path->best_x, 3).s);
    }
    text_free(&first);
    text_free(&last);
}

static void describe(const Scene *scene, const Run *run, Text *out)
{
    const Path *path = run->path;
    if (run->plan->landscape.shape == SHAPE_LINE)
        describe_line(run, out);
    else
        text_add(out,
                 TR("The energy starts at %s. After step %s it is %s, and the best so far is %s."),
                 digits(path->footprints[0].energy, 4).s, digits_count(run->step).s,
                 digits(path->now.energy, 4).s, digits(path->now.best, 4).s);
    if (run->step) {
        text_add_gap(out);
        text_add(out, TR("It accepted %s of its proposals."),
                 digits_percent(run_accepted_share(run)).s);
    }
    if (scene->screen->shows[SHOW_TWINS] && run > scene->runs) {
        text_add_gap(out);
        if (path->parted)
            text_add(out, TR("The twins parted at step %s."), digits_count(path->parted).s);
        else
            text_add(out, TR("The twins have agreed at every step."));
    }
}

const SceneKind chain_scene = {
    .name = "chain",
    .runs_max = 2,
    .chains = 1,
    .frames = 20,
    .open = open_path,
    .advance = advance,
    .close = close_path,
    .describe = describe,
};
