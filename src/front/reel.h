/* A crowd's next few seconds, worked out and drawn in one go.

   A processor that has just woken does vector work at about half speed for some milliseconds, which
   is all that a crowd's frame takes, so it is cheaper to do many frames to a waking. The scene is
   marked first, so that it can go back quickly and a key still acts on the step that is on show. */
#pragma once

#include "tutor/tutor.h"
#include "view/frame.h"

enum { REEL_STILLS_MAX = 16 };

typedef struct {
    Player player;
    int64_t step;
} Cue;

typedef struct {
    int count;
    double interval; /* in seconds, before each still */
    Frame stills[REEL_STILLS_MAX];
    Cue cues[REEL_STILLS_MAX + 1]; /* where the tutor is after that many stills */
} Reel;

/* Runs the tutor on, and draws stills the size of `window`; false if there is nothing to gain.
   A reel begins zeroed, and may be shot again for as long as the window keeps its size. */
bool reel_shoot(Reel *reel, Tutor *tutor, const Frame *window);

/* Puts the tutor where it is after `shown` stills. After a shoot, nothing may use it until this. */
void reel_cue(const Reel *reel, Tutor *tutor, int shown);
void reel_close(Reel *reel);
