/* Moving about the course, and keeping the scene and the attempt going. */
#include "tutor/tutor.h"

#include "tutor/dialog.h"
#include "tutor/knob.h"
#include "tutor/question_page.h"
#include "tutor/results.h"

void tutor_notify(Tutor *tutor, const char *format, ...)
{
    text_cut(&tutor->notice, 0);
    tutor->notice.words = tutor_words(tutor);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&tutor->notice, format, arguments);
    va_end(arguments);
}

bool tutor_stage(Tutor *tutor, const Screen *screen, const Settings *settings, Error *error)
{
    Scene *scene = scene_open(screen, settings, error);
    if (!scene)
        return false;
    if (!tutor->scene || tutor->scene->screen != screen) {
        attempt_close(&tutor->attempt);
        tutor->player.speed = tutor->knob = tutor->scroll = 0;
        tutor->entry.open = false;
    }
    scene_close(tutor->scene);
    tutor->scene = scene;
    tutor->player = (Player){.paused = screen->shows[SHOW_PAUSED], .speed = tutor->player.speed};
    for (int i = 0; i < screen->knob_count && !knob_is_live(scene, &screen->knobs[tutor->knob]);
         i++)
        tutor->knob = (tutor->knob + 1) % screen->knob_count;
    return true;
}

/* A prediction that was made on an earlier visit stands, so the scene need not wait again. */
void tutor_go(Tutor *tutor, const Screen *screen)
{
    Settings settings;
    Error error = {0};
    if (!screen_settings(screen, &settings, &error) ||
        !tutor_stage(tutor, screen, &settings, &error)) {
        tutor_notify(tutor, "%s", error.text);
        return;
    }
    tutor->place = screen;
    progress_visit(&tutor->progress, screen->key);
    attempt_close(&tutor->attempt);
    const Record *record = progress_find(&tutor->progress, screen->key);
    if (record->last && screen->question.kind == QUESTION_PREDICT)
        attempt_answer(&tutor->attempt, screen, record->last, &error);
    else if (record->solved)
        tutor_notify(tutor, TR("You have solved this one before."));
}

bool tutor_open_sandbox(Tutor *tutor, SandboxView view, const Settings *settings, Error *error)
{
    return tutor_stage(tutor, &tutor->sandbox.views[view], settings, error);
}

void tutor_start(Tutor *tutor)
{
    const char *position = tutor->progress.position;
    sandbox_open(&tutor->sandbox);
    tutor->place = *position ? course_screen(tutor->course, position, &(Error){0}) : NULL;
    if (!tutor->place)
        tutor->place = next_screen(tutor->course, NULL);
}

void tutor_close(Tutor *tutor)
{
    scene_close(tutor->scene);
    attempt_close(&tutor->attempt);
    progress_free(&tutor->progress);
    text_free(&tutor->notice);
    tutor->scene = NULL;
}

bool tutor_is_holding(const Tutor *tutor)
{
    return tutor->scene->screen->question.kind == QUESTION_PREDICT &&
           tutor->attempt.stage == STAGE_ASKING && !tutor->following;
}

bool tutor_wants_answer(const Tutor *tutor)
{
    const Screen *screen = tutor->scene->screen;
    const Attempt *attempt = &tutor->attempt;
    if (screen->question.kind != QUESTION_PREDICT && screen->question.kind != QUESTION_QUIZ)
        return false;
    return attempt->stage == STAGE_ASKING || !screen->knob_count ||
           (screen->question.kind == QUESTION_QUIZ && !attempt->right);
}

static bool is_running(const Tutor *tutor)
{
    return !tutor->dialog && !tutor_is_holding(tutor);
}

void tutor_tick(Tutor *tutor, double seconds)
{
    if (is_running(tutor))
        player_tick(&tutor->player, tutor->scene, seconds);
}

double tutor_delay(const Tutor *tutor)
{
    return is_running(tutor) ? player_delay(&tutor->player, tutor->scene) : INFINITY;
}

bool tutor_work(Tutor *tutor)
{
    Attempt *attempt = &tutor->attempt;
    Scene *scene = tutor->scene;
    if (attempt->stage == STAGE_JUDGING) {
        if (attempt_work(attempt, scene->screen))
            progress_answer(&tutor->progress, scene->screen->key, text_string(&attempt->answer),
                            attempt->right);
        return true;
    }
    bool more = scene_work(scene);
    if (attempt->stage == STAGE_WATCHING && scene->step == scene->length) {
        attempt->stage = STAGE_MARKED;
        tutor->scroll = 0;
    }
    return more;
}

Page tutor_page(const Tutor *tutor)
{
    Page page = {.words = tutor_words(tutor)};
    if (tutor->dialog) {
        dialog_page(tutor, &page);
    } else if (!tutor_in_sandbox(tutor)) {
        attempt_page(&tutor->attempt, tutor->course, tutor->scene, &page);
        if (tutor->scene->screen->shows[SHOW_RESULTS])
            results_total(tutor->course, &tutor->progress, &page);
    }
    return page;
}
