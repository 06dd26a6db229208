/* The teacher's tables: who is where, and how each question went. */
#pragma once

#include "tutor/roll.h"
#include "view/frame.h"

typedef struct {
    const Words *words;
    bool served;       /* `anneal serve` is running */
    bool on_questions; /* or else on the students */
    int scroll;        /* of the students */
    int question;      /* the chosen one, from 0 */
    const char *notice;
} Desk;

/* Brings the desk's scroll and question into range too. */
void draw_class(Frame *frame, const Roll *roll, Desk *desk);

/* Adds both tables, and the answers to each question that has any, as plain text. */
void class_text(const Roll *roll, const Words *words, Text *out);
