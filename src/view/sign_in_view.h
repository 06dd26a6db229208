/* The screen on which a student gives a name and a PIN. */
#pragma once

#include "tutor/entry.h"
#include "view/frame.h"

/* One question of the sign-in, with its words already translated. */
typedef struct {
    const char *words, *label;
    const char *trouble; /* what was wrong with the last reply, or "" */
    bool masked;
} Prompt;

void draw_sign_in(Frame *frame, const Words *words, const Prompt *prompt, const Entry *entry);
