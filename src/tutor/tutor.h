/* The learner's whole session: where they are, what is running, what they have answered.
   Keys and elapsed time go in; a view reads the state. It knows no terminal, clock or file. */
#pragma once

#include "tutor/entry.h"
#include "tutor/page.h"
#include "tutor/player.h"
#include "tutor/progress.h"
#include "tutor/question.h"
#include "tutor/sandbox.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_HELP,
    DIALOG_GLOSSARY,
    DIALOG_RESULTS,
    DIALOG_RESET
} Dialog;

typedef struct {
    /* Set by the front before tutor_start: */
    const Course *course;
    Languages *languages;
    Progress progress;
    uint64_t entropy; /* the source of new seeds */
    int language;
    bool braille;
    bool ascii_only; /* the terminal is not known to take UTF-8 */
    bool in_class;   /* there may be a teacher to follow */

    const Screen *place; /* in the course; the sandbox leaves it be */
    Sandbox sandbox;
    Scene *scene;
    Player player;
    Attempt attempt;
    int knob;

    Entry entry;
    bool entry_is_answer; /* or else the value of the knob */
    Dialog dialog;
    int menu_row, menu_screen;
    int scroll, scroll_limit; /* in lines; the front passes on the limit that the view found */
    Text notice;              /* until the next key */

    bool teacher_leads, following;
    bool leading;       /* this is the teacher, whom others may be following */
    uint64_t lead_hash; /* of the run that is being followed */
    bool quit;
} Tutor;

/* Finds the place where the learner left off. There is no scene until tutor_go or
   tutor_open_sandbox. */
void tutor_start(Tutor *tutor);
void tutor_close(Tutor *tutor);

void tutor_key(Tutor *tutor, Key key);
void tutor_do(Tutor *tutor, Command command);

/* As if typed into the field: an answer, or a value for one of the screen's knobs. */
bool tutor_answer(Tutor *tutor, const char *reply);
bool tutor_set_knob(Tutor *tutor, int knob, const char *typed);

void tutor_tick(Tutor *tutor, double seconds);

/* Does a few milliseconds of whatever work is owed, and says whether more is. */
bool tutor_work(Tutor *tutor);

/* Seconds until a tick would change anything; infinite for a still screen. */
double tutor_delay(const Tutor *tutor);

void tutor_go(Tutor *tutor, const Screen *screen);
bool tutor_open_sandbox(Tutor *tutor, SandboxView view, const Settings *settings, Error *error);

/* Replaces the scene with one of this screen and these settings; on failure nothing changes. */
bool tutor_stage(Tutor *tutor, const Screen *screen, const Settings *settings, Error *error);

PRINTF_LIKE(2) void tutor_notify(Tutor *tutor, const char *format, ...);

static inline const Words *tutor_words(const Tutor *tutor)
{
    return &tutor->languages->items[tutor->language].words;
}

static inline bool tutor_in_sandbox(const Tutor *tutor)
{
    return !tutor->scene->screen->lesson;
}

/* Whether the scene is waiting at step 0 for a prediction. */
bool tutor_is_holding(const Tutor *tutor);

/* Whether Enter and the digits give an answer, not a knob's value. */
bool tutor_wants_answer(const Tutor *tutor);

/* The words beside the scene, or those of the open dialog. */
Page tutor_page(const Tutor *tutor);
