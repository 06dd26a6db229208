#include "front/reel.h"

#include "base/memory.h"
#include "view/layout.h"

/* In nanoseconds, by estimate: less gains nothing, and a key may have to wait for the most. */
static const double work_min = WORK_SLICE, work_max = 7 * WORK_SLICE;

enum { STILLS_MIN = 3, CELLS_MAX = 200000 };

/* The scene's last frame is left to the tutor, who may have a verdict to give with it. */
static bool plan_stills(Reel *reel, const Tutor *tutor, const Frame *window)
{
    const Scene *scene = tutor->scene;
    double step_cost = scene_step_cost(scene), work = 0;
    Player player = tutor->player;
    reel->interval = 1.0 / scene->kind->frames;
    reel->count = 0;
    while (reel->count < least(REEL_STILLS_MAX, CELLS_MAX / (window->width * window->height))) {
        int64_t step = player_pass(&player, scene, reel->interval);
        if (step == scene->length || (double)(step - scene->step) * step_cost > work_max)
            break;
        reel->stills[reel->count].player = player;
        reel->stills[reel->count++].step = step;
        work = (double)(step - scene->step) * step_cost;
    }
    return reel->count >= STILLS_MIN && work >= work_min;
}

static void go_to(Tutor *tutor, const Still *still)
{
    tutor->player = still->player;
    scene_reach(tutor->scene, still->step);
}

bool reel_shoot(Reel *reel, Tutor *tutor, const Frame *window)
{
    Scene *scene = tutor->scene;
    bool plays_on = isfinite(tutor_delay(tutor)) && scene->step == scene->goal &&
                    tutor->attempt.stage != STAGE_JUDGING;
    if (!scene->kind->copy || !plays_on || !plan_stills(reel, tutor, window))
        return false;
    if (!reel->twin)
        reel->twin = scene_twin(scene);
    scene_catch_up(reel->twin, scene);
    Player player = tutor->player;
    tutor->scene = reel->twin;
    for (Still *still = reel->stills; still < reel->stills + reel->count; still++) {
        go_to(tutor, still);
        if (!still->frame.cells)
            still->frame = frame_open(window->width, window->height);
        draw_tutor(&still->frame, tutor);
    }
    tutor->scene = scene;
    tutor->player = player;
    return true;
}

void reel_cut(Reel *reel, Tutor *tutor, int shown)
{
    if (shown == reel->count) {
        Scene *behind = tutor->scene;
        tutor->scene = reel->twin;
        reel->twin = behind;
    }
    if (shown)
        go_to(tutor, &reel->stills[shown - 1]);
}

void reel_close(Reel *reel)
{
    scene_close(reel->twin);
    for (int i = 0; i < REEL_STILLS_MAX; i++)
        frame_close(&reel->stills[i].frame);
}
