/* A race, live: the standings are recounted at every look. */
#include "base/memory.h"
#include "base/number.h"
#include "tutor/scene.h"

static Contender *contender_of(const Scene *scene, const Run *run)
{
    return &scene->race->contenders[run - scene->runs];
}

static void note_marks(const Race *race, Contender *contender, const Chains *chains)
{
    for (int mark = 0; mark <= RACE_MARKS; mark++)
        if (race_mark_step(contender->plan, mark) == chains_steps_taken(chains) &&
            !contender->best[mark].count)
            for (int chain = 0; chain < chains_count(chains); chain++)
                mean_add(&contender->best[mark], race->by_hits
                                                     ? chain_hits(chains, chain)
                                                     : chains_energy(chains, chain, BEST));
}

static void enter(Scene *scene, Run *run)
{
    if (!scene->race)
        scene->race = NEW(Race, 1);
    scene->race->by_hits = scene->screen->shows[SHOW_HITS] &&
                           (run == scene->runs || scene->race->by_hits) &&
                           landscape_knows_valleys(&run->plan->landscape);
    note_marks(scene->race,
               race_enter(scene->race,
                          run->label ? run->label : method_name(run->plan->settings.method),
                          run->plan),
               run->chains);
}

static void advance(Scene *scene, Run *run, int64_t steps)
{
    int64_t end = run->step + steps;
    for (int mark = 1; mark <= RACE_MARKS && chains_steps_taken(run->chains) < end; mark++) {
        int64_t next = race_mark_step(run->plan, mark), now = chains_steps_taken(run->chains);
        if (next <= now)
            continue;
        chains_advance(run->chains, (next < end ? next : end) - now);
        note_marks(scene->race, contender_of(scene, run), run->chains);
    }
}

static void recount(Scene *scene)
{
    for (const Run *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        Contender *contender = contender_of(scene, run);
        contender->chains = contender->successes = 0;
        race_count(scene->race, contender, run->chains);
    }
    race_judge(scene->race);
}

static void leave(Scene *scene, Run *run)
{
    if (run != scene->runs)
        return;
    race_close(scene->race);
    free(scene->race);
    scene->race = NULL;
}

static void describe(const Scene *scene, const Run *run, Text *out)
{
    const Contender *contender = contender_of(scene, run);
    text_add(out, TR("%s of %s chains succeed (95%% interval %s to %s)."),
             digits_percent((double)contender->successes / (double)contender->chains).s,
             digits_count(contender->chains).s, digits_percent(contender->interval.low).s,
             digits_percent(contender->interval.high).s);
    if (run == &scene->runs[scene->run_count - 1] && scene->step == scene->length &&
        !scene->race->by_hits) {
        text_add(out, "\n");
        race_verdict(scene->race, out);
    }
}

const SceneKind race_scene = {
    .name = "race",
    .runs_max = RACE_CONTENDERS_MAX,
    .chains = 1000,
    .frames = 8,
    .turns_restart = true,
    .open = enter,
    .advance = advance,
    .settle = recount,
    .close = leave,
    .describe = describe,
};
