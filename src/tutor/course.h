/* A course as its lesson files give it: lessons, screens, questions, claims and a glossary.
   man/anneal-lesson.5 describes the format. A course does not change once it is read,
   but a built-in lesson is read only when it is first asked for, so that the program starts at
   once. */
#pragma once

#include "base/fields.h"
#include "core/race.h"

enum { LESSON_FILE_MAX = 1 << 20, LESSONS_MAX = 99, SCREENS_MAX = 99, KEY_MAX_BYTES = 100 };
enum {
    RUNS_MAX = RACE_CONTENDERS_MAX,
    KNOBS_MAX = SETTING_COUNT,
    STOPS_MAX = 24,
    CHOICES_MAX = 6,
    HINTS_MAX = 4,
    GOALS_MAX = 3
};

typedef struct SceneKind SceneKind;
typedef struct Measure Measure;

typedef enum {
    SHOW_CODE,
    SHOW_WATER,
    SHOW_BARRIER,
    SHOW_BASINS,
    SHOW_VALLEYS,
    SHOW_SCHEDULE,
    SHOW_THEORY,
    SHOW_BOLTZMANN,
    SHOW_TWINS,
    SHOW_HITS,
    SHOW_PAUSED,
    SHOW_SLOW_START,
    SHOW_RESULTS,
    SHOW_COUNT
} Show;

/* Mistakes that a find-the-bug screen makes on purpose. */
typedef enum {
    FAULT_NONE,
    FAULT_ZERO_TAKES_ALL,
    FAULT_SIGN_FLIPPED,
    FAULT_LAST_AS_BEST,
    FAULT_NO_BOUNDS
} Fault;

/* One of the runs that a scene shows side by side. */
typedef struct {
    const char *label, *flags;
    int line;
} Side;

typedef struct {
    SettingId id;
    const char *stops[STOPS_MAX + 1]; /* NULL-ended; none means the setting's usual ones */
} Knob;

/* Something to measure: of which run, and with which settings changed. */
typedef struct {
    const Measure *measure; /* NULL for plain arithmetic, which `flags` then holds */
    int run;
    const char *flags;
} Probe;

/* A figure that the text quotes as {name}, and `anneal check` verifies. */
typedef struct {
    const char *name, *shown;
    double value, slack; /* how far off the truth may be, by the digits shown */
    Probe probe;
    int line;
} Claim;

typedef enum { AT_LEAST, AT_MOST, EQUAL_TO } Relation;

typedef struct {
    Probe probe;
    Relation relation;
    double value, within;
    int line;
} Condition;

typedef struct {
    const char *text, *why;
    bool right;
} Choice;

typedef enum {
    QUESTION_NONE,
    QUESTION_PREDICT,   /* the scene waits for a guess, and runs before the answer is told */
    QUESTION_QUIZ,      /* the scene runs, and an answer is marked at once */
    QUESTION_CHALLENGE, /* the knobs must be set to meet the goals */
} QuestionKind;

typedef struct {
    QuestionKind kind;
    const char *text, *reason, *solution;
    Choice choices[CHOICES_MAX];
    const char *answer; /* where there are no choices: the claim that a number is marked against */
    double within;
    Condition goals[GOALS_MAX];
    const char *hints[HINTS_MAX];
    int choice_count, goal_count, hint_count, line;
} Question;

typedef struct Lesson Lesson;

typedef struct {
    const Lesson *lesson;    /* NULL for the sandbox and the command line */
    char key[KEY_MAX_BYTES]; /* "lesson.screen": what progress is stored under */
    const char *name, *title, *text, *flags;
    const SceneKind *kind;
    Side sides[RUNS_MAX];
    Knob *knobs;
    Claim *claims;
    Condition *openings; /* what the opening seed is said to do */
    int side_count, knob_count, claim_count, opening_count;
    bool shows[SHOW_COUNT];
    Fault fault;
    double seconds; /* that the scene takes to play; 0 for the usual */
    Question question;
    int line, flags_line;
} Screen;

struct Lesson {
    char *file, *name;
    int number; /* from 1 */
    const char *title, *about;
    Screen *screens;
    int screen_count;
};

typedef struct {
    const char *term, *meaning;
} Definition;

typedef struct {
    Lesson *lessons[LESSONS_MAX];      /* reached through course_lesson_at */
    const Source *unread[LESSONS_MAX]; /* where a lesson has only its name so far, its file */
    Definition *terms;
    Fields *files; /* hold the strings */
    int lesson_count, term_count, file_count;
} Course;

/* Adds a file's lesson and terms to a course that began zeroed. Fails with "file:line: cause". */
bool course_read(Course *course, const Source *source, Error *error);
void course_free(Course *course);

/* Adds a built-in lesson, unread; a mistake in it aborts when the lesson is asked for. */
void course_defer(Course *course, const Source *source);
/* Reads a deferred lesson now. Threads may share a course only when all of it has been read. */
bool course_fetch(Course *course, int index, Error *error);

/* From 0. */
const Lesson *course_lesson_at(const Course *course, int index);

/* By name or number; NULL with an error. A screen is "lesson" or "lesson.screen". */
const Lesson *course_lesson(const Course *course, const char *name, Error *error);
const Screen *course_screen(const Course *course, const char *name, Error *error);

/* The next screen (`direction` 1) or the one before (-1); NULL at either end of the course. */
const Screen *course_neighbour(const Course *course, const Screen *screen, int direction);

/* For walking the whole course: NULL comes before the first screen, and after the last. */
const Screen *next_screen(const Course *course, const Screen *screen);
/* The same, over the screens that have a question. */
const Screen *next_question(const Course *course, const Screen *screen);

static inline int screen_number(const Screen *screen)
{
    return (int)(screen - screen->lesson->screens) + 1;
}

static inline bool claim_is_percent(const Claim *claim)
{
    return ends_with(claim->shown, "%");
}

/* The screen's own claim of this name, or else another in its lesson; NULL if there is none. */
const Claim *screen_claim(const Screen *screen, const char *name);
/* The claim that a typed number is marked against; NULL if the screen asks for no number. */
const Claim *screen_answer(const Screen *screen);

/* The settings that a screen opens with. Fails with "file:line: cause". */
bool screen_settings(const Screen *screen, Settings *settings, Error *error);
