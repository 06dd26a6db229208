/* A live experiment: one run, or several side by side.

   It is wholly given by its settings, which hold the seed, and a log of the knobs turned. So going
   back a step is replaying, and so is following a teacher. Work is done in short slices, towards a
   goal that the tutor moves. */
#pragma once

#include "core/law.h"
#include "tutor/course.h"
#include "tutor/kinds.h"

/* A scene's chains times the numbers that each holds. It keeps a scene within a few megabytes. */
enum { SCENE_NUMBERS_MAX = 120000 };

/* In nanoseconds, by estimate: the work done between two looks at the keyboard. */
#define WORK_SLICE 3e6

typedef struct {
    const char *label;
    Plan *plan;
    Chains *chains;
    int64_t step;
    double extra_cost;          /* nanoseconds that the kind adds to a step */
    bool pinned[SETTING_COUNT]; /* set by this run's own flags, so that knobs leave it alone */
    union {                     /* what the scene's kind keeps */
        struct Path *path;
        struct Crowd *crowd;
        struct Tosses *tosses;
        struct Waits *waits;
        struct Looks *looks;
    };
} Run;

typedef struct {
    int64_t step; /* it takes effect after this one */
    SettingId id;
    char *value;
} Turn;

typedef struct {
    const Screen *screen;
    const SceneKind *kind;
    Settings settings; /* at step 0 */
    Turn *turns;
    int turn_count, turns_made;

    Run runs[RUNS_MAX];
    int run_count;
    Race *race;
    int64_t step, goal, length;
    int64_t mark; /* a step that a replay can start from; 0 if there is none */
    bool replaying;
} Scene;

struct SceneKind {
    const char *name;
    int runs_max;
    int chains;         /* unless the settings say; 0 if the kind has no use for chains */
    int frames;         /* a second that are worth drawing */
    bool needs_line;    /* a formula in one dimension */
    bool slow_start;    /* the first steps deserve more of the time */
    bool turns_restart; /* a knob turned in mid-run would spoil what it measures */
    bool by_hand;       /* it steps only when told to, from wherever the x0 knob stands */

    void (*open)(Scene *scene, Run *run);
    void (*advance)(Scene *scene, Run *run, int64_t steps); /* NULL to step the chains */
    void (*settle)(Scene *scene);                           /* takes stock before a look; or NULL */
    void (*close)(Scene *scene, Run *run);

    /* To keep a run's state, and to go back to it; NULL if replaying from step 0 is cheap. */
    void (*mark)(Run *run);
    void (*revert)(Run *run);

    /* The picture in a sentence or two. */
    void (*describe)(const Scene *scene, const Run *run, Text *out);
};

#define DECLARE_KIND(name) extern const SceneKind name##_scene;
SCENE_KINDS(DECLARE_KIND)

const SceneKind *scene_kind_named(const char *name, Error *error);

/* NULL on failure, with an error that names the flag. */
Scene *scene_open(const Screen *screen, const Settings *settings, Error *error);
/* With the settings that the screen opens with. */
Scene *scene_open_as_written(const Screen *screen, Error *error);
void scene_close(Scene *scene);

/* Sets the goal; one that lies behind starts a replay. */
void scene_seek(Scene *scene, int64_t goal);

/* Lets replays start from the present step, until a knob is turned. The kind must have a `mark`. */
void scene_mark(Scene *scene);

/* Treats the way to the goal as a replay: no stock is taken, and nothing need be shown, until then.
 */
void scene_replay(Scene *scene);

/* In nanoseconds, by estimate. */
double scene_step_cost(const Scene *scene);

/* Works towards the goal for a few milliseconds, and says whether any is left. */
bool scene_work(Scene *scene);

/* Goes all the way to a step at once. */
void scene_reach(Scene *scene, int64_t step);

static inline void scene_finish(Scene *scene)
{
    scene_reach(scene, scene->length);
}

/* Changes a live setting from the current step on, and forgets any turns made later. */
bool scene_turn(Scene *scene, SettingId id, const char *value, Error *error);

/* The opening settings with the turns made so far. */
Settings scene_settings_now(const Scene *scene);

/* The settings of one run: the scene's, and then the run's own flags. */
bool scene_run_settings(const Screen *screen, int run, Settings *settings, Error *error);

/* The run whose value a knob shows; NULL if none has a use for it. */
const Run *scene_knob_run(const Scene *scene, SettingId id);

void scene_describe(const Scene *scene, Text *out);

/* "deep" or "shallow" where there are two unequal valleys, or else NULL. */
const char *valley_nickname(const Survey *survey, int valley);

/* Adds "the deep valley", or "valley 3 of 5". */
void valley_describe(const Survey *survey, int valley, Text *out);
