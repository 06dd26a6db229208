/* The learner's terminal: frames out, keys in, and never a wait on a write.
   However the program ends or is stopped, the terminal is left as it was found. */
#pragma once

#include "front/keys.h"
#include "view/frame.h"

typedef struct Terminal Terminal;

typedef enum {
    EVENT_NONE, /* the time is up, or the terminal can take a frame again */
    EVENT_KEY,
    EVENT_PASTED, /* a key that is part of a paste, and so is text and never a command */
    EVENT_REDRAW, /* the frame may have a new size */
    EVENT_END,    /* a hang-up, Ctrl-C or a signal */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
} Event;

/* NULL unless input and output are a terminal that can address its cursor. */
Terminal *terminal_open(bool can_suspend);

/* Returns the signal that ended it, for the caller to raise once all is saved; or 0. */
int terminal_close(Terminal *terminal);

/* To draw on: the window's size, up to SCREEN_WIDTH_MAX by SCREEN_HEIGHT_MAX. */
Frame *terminal_frame(Terminal *terminal);

/* False while the last frame is still on its way; frames are dropped until then, not queued. */
bool terminal_is_ready(const Terminal *terminal);

/* Sends a frame of that size. Returns the seconds that a slow link would need for it, which is when
 * to show the next. */
double terminal_show(Terminal *terminal, const Frame *frame);

/* The next event, waiting at most `seconds`, which may be 0 or infinite. */
Event terminal_wait(Terminal *terminal, double seconds);
