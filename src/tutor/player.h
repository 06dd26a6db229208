/* Plays a scene at a pace that suits the eye. Time is told to it; it reads no clock. */
#pragma once

#include "tutor/scene.h"

enum { SPEED_LIMIT = 10 };

typedef struct {
    bool paused;
    int speed;    /* each notch doubles it */
    double along; /* from 0 to 1 through the scene's time */
} Player;

/* Lets this much time pass, and gives the step that is then due. */
int64_t player_pass(Player *player, const Scene *scene, double seconds);

/* Moves the scene's goal on by this much time. */
void player_tick(Player *player, Scene *scene, double seconds);

/* Seconds until there is a new frame worth drawing; infinite if there will be none. */
double player_delay(const Player *player, const Scene *scene);

void player_seek(Player *player, Scene *scene, int64_t step);
