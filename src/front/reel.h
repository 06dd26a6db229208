/* A crowd's next second or two, worked out and drawn in one go.

   A processor that has just woken does vector work at under half speed for some milliseconds, which
   is all that a crowd's frame takes. Doing many frames to a waking halves the cost. They come from
   a twin of the scene, so a key still acts on the very step that is on show. */
#pragma once

#include "tutor/tutor.h"
#include "view/frame.h"

enum { REEL_STILLS_MAX = 16 };

typedef struct {
    Frame frame;
    Player player;
    int64_t step;
} Still;

typedef struct {
    Still stills[REEL_STILLS_MAX];
    int count;
    double interval; /* in seconds, before each */
    Scene *twin;     /* of the tutor's scene; it runs ahead */
} Reel;

/* Draws the next frames, the size of `window`; false if there is nothing to gain. A reel begins
   zeroed, and serves again and again for as long as nothing else touches the tutor or the window.
 */
bool reel_shoot(Reel *reel, Tutor *tutor, const Frame *window);

/* Brings the tutor to where it was after the first `shown` stills. */
void reel_cut(Reel *reel, Tutor *tutor, int shown);
void reel_close(Reel *reel);
