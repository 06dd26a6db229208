#include "tutor/scene.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

/* In nanoseconds, by estimate: a whole run whose crowd we may size. */
static const double patience = 4e9;

const SceneKind *scene_kind_named(const char *name, Error *error)
{
#define KIND_ADDRESS(name) &name##_scene,
    static const SceneKind *const kinds[] = {SCENE_KINDS(KIND_ADDRESS) NULL};
    Names names = {0};
    for (int i = 0; kinds[i]; i++)
        names_add(&names, kinds[i]->name);
    int found = names_choose(&names, name, error);
    return found < 0 ? NULL : kinds[found];
}

bool scene_run_settings(const Screen *screen, int run, Settings *settings, Error *error)
{
    if (run >= most(screen->side_count, 1))
        return fail(error, "this screen has no run %d", run + 1);
    if (screen->side_count && !settings_apply(settings, screen->sides[run].flags, error))
        return false;
    if (screen->fault == FAULT_NO_BOUNDS) { /* the real rule, with walls too far off to meet */
        double width = interval_width(settings->bounds);
        settings->bounds = (Interval){settings->bounds.low - width, settings->bounds.high + width};
    }
    return !settings->given[SET_CITIES] || settings->map ||
           fail(error, "--cities: a lesson reads no files; use --puzzle tour");
}

static bool size_crowd(const Scene *scene, Plan *plan, Error *error)
{
    Settings *settings = &plan->settings;
    int runs = most(scene->screen->side_count, 1);
    int numbers = (3 + plan->landscape.dims + plan->landscape.puzzle.size / 6) * runs;
    int room = most(SCENE_NUMBERS_MAX / numbers, 1);
    if (scene->kind->chains <= 1) {
        settings->chains = 1;
        settings->given[SET_CHAINS] = false;
    } else if (!settings->given[SET_CHAINS]) {
        settings->chains = scene->kind->chains;
        double affordable =
            patience / runs / (double)((settings->steps + 1) * chains_step_cost(plan));
        settings->chains =
            least(room, (int)round_significant(fmin(fmax(affordable, 8), scene->kind->chains), 1));
        settings->chosen[SET_CHAINS] = true;
    }
    return settings->chains <= room ||
           fail(error, TR("--chains: a scene has room for %s here"), digits_count(room).s);
}

static bool plan_run(Scene *scene, int index, Error *error)
{
    const Screen *screen = scene->screen;
    Run *run = &scene->runs[index];
    Settings settings = scene->settings, own = {0};
    if (!scene_run_settings(screen, index, &settings, error))
        return false;
    if (screen->side_count)
        settings_apply(&own, screen->sides[index].flags, error);
    *run = (Run){.label = screen->sides[index].label, .plan = plan_open(&settings, error)};
    memcpy(run->pinned, own.given, sizeof run->pinned);
    if (!run->plan)
        return false;
    if (scene->kind->needs_line && run->plan->landscape.shape != SHAPE_LINE)
        return fail(error, "a %s scene needs a formula in one dimension", scene->kind->name);
    return size_crowd(scene, run->plan, error);
}

/* Runs are compared, and one command line repeats them all, so they get crowds of one size. */
static void level_crowds(Scene *scene, int count)
{
    for (int i = 0; i < count; i++)
        for (int other = 0; other < count; other++) {
            Settings *own = &scene->runs[i].plan->settings;
            int64_t chains = scene->runs[other].plan->settings.chains;
            if (own->chosen[SET_CHAINS] && chains < own->chains &&
                scene->runs[other].plan->settings.chosen[SET_CHAINS])
                own->chains = chains;
        }
}

static void close_runs(Scene *scene)
{
    for (Run *run = scene->runs; run < scene->runs + RUNS_MAX; run++) {
        if (run < scene->runs + scene->run_count)
            scene->kind->close(scene, run);
        chains_close(run->chains);
        plan_close(run->plan);
        *run = (Run){0};
    }
    scene->run_count = 0;
}

static bool open_runs(Scene *scene, Error *error)
{
    int count = most(scene->screen->side_count, 1);
    for (int i = 0; i < count; i++)
        if (!plan_run(scene, i, error))
            return false;
    level_crowds(scene, count);
    scene->step = scene->mark = scene->length = scene->turns_made = 0;
    for (Run *run = scene->runs; run < scene->runs + count; run++) {
        if (scene->kind->chains)
            run->chains = chains_open(run->plan, 0, (int)run->plan->settings.chains);
        scene->kind->open(scene, run);
        if (run->plan->settings.steps > scene->length)
            scene->length = run->plan->settings.steps;
    }
    scene->run_count = count;
    return true;
}

/* scene_turn has tried it already, so it is not expected to fail. */
static void make_turn(Scene *scene, const Turn *turn)
{
    scene->mark = 0;
    for (Run *run = scene->runs; run < scene->runs + scene->run_count; run++)
        if (!run->pinned[turn->id] && !plan_change(run->plan, turn->id, turn->value, &(Error){0}))
            return;
}

static void make_turns_due(Scene *scene)
{
    for (; scene->turns_made < scene->turn_count; scene->turns_made++) {
        const Turn *turn = &scene->turns[scene->turns_made];
        if (turn->step > scene->step)
            return;
        make_turn(scene, turn);
    }
}

static void settle(Scene *scene)
{
    make_turns_due(scene);
    if (scene->kind->settle)
        scene->kind->settle(scene);
}

Scene *scene_open(const Screen *screen, const Settings *settings, Error *error)
{
    Scene *scene = NEW(Scene, 1);
    scene->screen = screen;
    scene->kind = screen->kind;
    scene->settings = *settings;
    if (!open_runs(scene, error)) {
        scene_close(scene);
        return NULL;
    }
    settle(scene);
    return scene;
}

Scene *scene_open_as_written(const Screen *screen, Error *error)
{
    Settings settings;
    return screen_settings(screen, &settings, error) ? scene_open(screen, &settings, error) : NULL;
}

static void cut_log(Scene *scene, int count)
{
    while (scene->turn_count > count)
        free(scene->turns[--scene->turn_count].value);
}

void scene_close(Scene *scene)
{
    if (!scene)
        return;
    close_runs(scene);
    cut_log(scene, 0);
    free(scene->turns);
    free(scene);
}

void scene_mark(Scene *scene)
{
    for (Run *run = scene->runs; run < scene->runs + scene->run_count; run++)
        scene->kind->mark(run);
    scene->mark = scene->step;
}

static void go_back(Scene *scene)
{
    if (!scene->mark || scene->goal < scene->mark) {
        close_runs(scene);
        open_runs(scene, &(Error){0}); /* the same settings opened before */
        return;
    }
    scene->step = scene->mark;
    for (Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        scene->kind->revert(run);
        run->step = chains_steps_taken(run->chains);
    }
}

void scene_seek(Scene *scene, int64_t goal)
{
    if (goal > scene->length)
        goal = scene->length;
    scene->goal = goal < 0 ? 0 : goal;
    if (scene->goal < scene->step) {
        go_back(scene);
        settle(scene);
        scene->replaying = scene->step < scene->goal;
    } else if (scene->replaying) {
        scene_replay(scene);
    }
}

void scene_replay(Scene *scene)
{
    scene->replaying = scene->step < scene->goal;
    if (!scene->replaying)
        settle(scene);
}

double scene_step_cost(const Scene *scene)
{
    double cost = 0;
    for (const Run *run = scene->runs; run < scene->runs + scene->run_count; run++)
        cost += 100 + run->extra_cost +
                (double)(run->plan->settings.chains * chains_step_cost(run->plan));
    return cost;
}

bool scene_work(Scene *scene)
{
    if (scene->step == scene->goal)
        return false;
    make_turns_due(scene);
    int64_t end = scene->step + 1 + (int64_t)(WORK_SLICE / scene_step_cost(scene));
    end = end < scene->goal ? end : scene->goal;
    if (scene->turns_made < scene->turn_count && scene->turns[scene->turns_made].step < end)
        end = scene->turns[scene->turns_made].step;
    for (Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        int64_t last = run->plan->settings.steps, steps = (end < last ? end : last) - run->step;
        if (scene->kind->advance)
            scene->kind->advance(scene, run, steps);
        else
            chains_advance(run->chains, steps);
        run->step += steps;
    }
    scene->step = end;
    scene->replaying &= end < scene->goal;
    if (!scene->replaying)
        settle(scene);
    return end < scene->goal;
}

void scene_reach(Scene *scene, int64_t step)
{
    scene_seek(scene, step);
    scene_replay(scene);
    while (scene_work(scene))
        continue;
}

bool scene_turn(Scene *scene, SettingId id, const char *value, Error *error)
{
    /* Tried on copies first, so that a refusal by one run leaves the others as they were. */
    for (const Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        if (run->pinned[id])
            continue;
        Settings settings = run->plan->settings;
        Plan *trial =
            settings_set(&settings, id, value, error) ? plan_open(&settings, error) : NULL;
        if (!trial)
            return false;
        plan_close(trial);
    }
    int kept = scene->turns_made;
    if (kept && scene->turns[kept - 1].step == scene->step && scene->turns[kept - 1].id == id)
        kept--;
    cut_log(scene, kept);
    *APPEND(scene->turns, scene->turn_count) = (Turn){scene->step, id, copy_of(value)};
    scene->turns_made = kept;
    scene->goal = scene->step;
    scene->replaying = false;
    settle(scene);
    return true;
}

Settings scene_settings_now(const Scene *scene)
{
    Settings settings = scene->settings;
    int64_t now = scene->replaying ? scene->goal : scene->step;
    for (int i = 0; i < scene->turn_count && scene->turns[i].step <= now; i++)
        settings_set(&settings, scene->turns[i].id, scene->turns[i].value, &(Error){0});
    return settings;
}

const Run *scene_knob_run(const Scene *scene, SettingId id)
{
    for (const Run *run = scene->runs; run < scene->runs + scene->run_count; run++)
        if (!run->pinned[id] && !plan_ignores(run->plan, id))
            return run;
    return NULL;
}

void scene_describe(const Scene *scene, Text *out)
{
    for (const Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        if (run->label)
            text_add(out, "%s%s: ", run > scene->runs ? "\n" : "",
                     translate(out->words, run->label));
        scene->kind->describe(scene, run, out);
    }
}

const char *valley_nickname(const Survey *survey, int valley)
{
    if (survey->valley_count != 2 || survey->valleys[0].lowest == survey->valleys[1].lowest)
        return NULL;
    return survey->valleys[valley].lowest ? TR("deep") : TR("shallow");
}

void valley_describe(const Survey *survey, int valley, Text *out)
{
    const char *nickname = valley_nickname(survey, valley);
    if (nickname)
        text_add(out, TR("the %s valley"), translate(out->words, nickname));
    else if (survey->valleys[valley].lowest)
        text_add(out, TR("the lowest valley"));
    else
        text_add(out, TR("valley %d of %d"), valley + 1, survey->valley_count);
}
