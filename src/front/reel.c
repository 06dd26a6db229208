#include "front/reel.h"

#include "base/memory.h"
#include "view/layout.h"

/* In nanoseconds, by estimate: less gains nothing, and a key may have to wait for the most. */
static const double work_min = WORK_SLICE, work_max = 7 * WORK_SLICE;

enum { STILLS_MIN = 3, CELLS_MAX = 200000 };

/* The scene's last frame is left to the tutor, who may have a verdict to give with it. */
static bool plan_cues(Reel *reel, const Tutor *tutor, const Frame *window)
{
    const Scene *scene = tutor->scene;
    double step_cost = scene_step_cost(scene), work = 0;
    Player player = tutor->player;
    reel->interval = 1.0 / scene->kind->frames;
    reel->count = 0;
    reel->cues[0] = (Cue){player, scene->step};
    while (reel->count < least(REEL_STILLS_MAX, CELLS_MAX / (window->width * window->height))) {
        int64_t step = player_pass(&player, scene, reel->interval);
        if (step == scene->length || (double)(step - scene->step) * step_cost > work_max)
            break;
        reel->cues[++reel->count] = (Cue){player, step};
        work = (double)(step - scene->step) * step_cost;
    }
    return reel->count >= STILLS_MIN && work >= work_min;
}

void reel_cue(const Reel *reel, Tutor *tutor, int shown)
{
    tutor->player = reel->cues[shown].player;
    if (tutor->scene->step != reel->cues[shown].step)
        scene_reach(tutor->scene, reel->cues[shown].step);
}

/* A turn that is still to come in the log would wipe out the mark. */
bool reel_shoot(Reel *reel, Tutor *tutor, const Frame *window)
{
    Scene *scene = tutor->scene;
    bool plays_on = isfinite(tutor_delay(tutor)) && scene->step == scene->goal &&
                    scene->turns_made == scene->turn_count && tutor->attempt.stage != STAGE_JUDGING;
    if (!scene->kind->mark || !plays_on || !plan_cues(reel, tutor, window))
        return false;
    scene_mark(scene);
    for (int i = 0; i < reel->count; i++) {
        reel_cue(reel, tutor, i + 1);
        if (!reel->stills[i].cells)
            reel->stills[i] = frame_open(window->width, window->height);
        draw_tutor(&reel->stills[i], tutor);
    }
    return true;
}

void reel_close(Reel *reel)
{
    for (int i = 0; i < REEL_STILLS_MAX; i++)
        frame_close(&reel->stills[i]);
}
