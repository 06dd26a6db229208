#include "tutor/player.h"

static const double usual_seconds = 10;

/* The step is the length times `along` to this power. */
static double easing(const Scene *scene)
{
    return scene->kind->slow_start || scene->screen->shows[SHOW_SLOW_START] ? 3 : 1;
}

static double duration(const Player *player, const Scene *scene)
{
    return ldexp(scene->screen->seconds > 0 ? scene->screen->seconds : usual_seconds,
                 -player->speed);
}

static double along_at(const Scene *scene, int64_t step)
{
    return pow((double)step / fmax((double)scene->length, 1), 1 / easing(scene));
}

static bool is_playing(const Player *player, const Scene *scene)
{
    return !player->paused && !scene->kind->by_hand && scene->goal < scene->length;
}

int64_t player_pass(Player *player, const Scene *scene, double seconds)
{
    player->along = fmin(player->along + seconds / duration(player, scene), 1);
    int64_t step = (int64_t)((double)scene->length * pow(player->along, easing(scene)) + 1e-6);
    return step > scene->goal ? step : scene->goal;
}

/* Time waits for a scene that has fallen behind, so that a slow one still shows every stretch. */
void player_tick(Player *player, Scene *scene, double seconds)
{
    if (is_playing(player, scene) && scene->step == scene->goal)
        scene_seek(scene, player_pass(player, scene, seconds));
}

double player_delay(const Player *player, const Scene *scene)
{
    if (!is_playing(player, scene))
        return INFINITY;
    double until_next_step =
        (along_at(scene, scene->goal + 1) - player->along) * duration(player, scene);
    return fmax(until_next_step, 1.0 / scene->kind->frames);
}

void player_seek(Player *player, Scene *scene, int64_t step)
{
    scene_seek(scene, step);
    player->along = along_at(scene, scene->goal);
}
