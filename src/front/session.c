#include "front/session.h"

#include "front/experiment.h"
#include "front/platform.h"

#include <signal.h>

/* A flag outranks what was chosen last time, and that outranks the locale. */
static void choose_style(Tutor *tutor, const Call *call)
{
    Progress *progress = &tutor->progress;
    int remembered = languages_find(tutor->languages, progress->language, &(Error){0});
    bool recall = remembered >= 0 && !call->options[OPTION_LANG] && locale_is_utf8() &&
                  language_load(&tutor->languages->items[remembered], &(Error){0});
    tutor->language = recall ? remembered : call->language;
    if (call->options[OPTION_GLYPHS]) {
        progress->restyled = progress->braille != call->braille;
        progress->braille = call->braille;
    }
    tutor->ascii_only = !locale_is_utf8() && !call->braille && !call->language;
    tutor->braille = progress->braille && !tutor->ascii_only;
}

void session_open(Session *session, Call *call, const char *folder)
{
    Tutor *tutor = &session->tutor;
    *tutor = (Tutor){.course = &call->shelf.course,
                     .languages = &call->shelf.languages,
                     .entropy = platform_entropy()};
    session->store = store_open(folder);
    session->visitor = NULL;
    Error error = {.words = call->words};
    bool loaded = store_load(&session->store, &tutor->progress, &error);
    choose_style(tutor, call);
    tutor_start(tutor);
    if (!loaded)
        tutor_notify(tutor, "%s", error.text);
}

void session_close(Session *session)
{
    tutor_close(&session->tutor);
    store_close(&session->store);
}

void session_save(Session *session)
{
    Error error = {.words = tutor_words(&session->tutor)};
    if (!store_save(&session->store, &session->tutor.progress, &error))
        tutor_notify(&session->tutor, "%s", error.text);
}

/* Ending by the signal itself tells the shell, or make, what happened. */
static Status attend(Session *session, const Call *call)
{
    Terminal *terminal = call->options[OPTION_PLAIN] ? NULL : terminal_open(true);
    if (terminal)
        session_on_screen(session, terminal);
    else
        session_in_lines(session);
    int ending = terminal ? terminal_close(terminal) : 0;
    session_close(session);
    if (ending)
        raise(ending);
    return STATUS_OK;
}

Status command_learn(Call *call)
{
    if (!call_stock(call))
        return complain(STATUS_FAILED, &call->error);
    const Screen *screen =
        call->operand ? course_screen(&call->shelf.course, call->operand, &call->error) : NULL;
    if (call->operand && !screen)
        return complain(STATUS_WRONG_CALL, &call->error);
    Session session;
    session_open(&session, call, NULL);
    tutor_go(&session.tutor, screen ? screen : session.tutor.place);
    if (call->settings.given[SET_SEED]) {
        Settings settings = session.tutor.scene->settings;
        settings.seed = call->settings.seed;
        tutor_stage(&session.tutor, session.tutor.place, &settings, &call->error);
    }
    return attend(&session, call);
}

Status command_sandbox(Call *call)
{
    if (!call_stock(call))
        return complain(STATUS_FAILED, &call->error);
    Plan *plan;
    Status status = experiment_plan(call, &plan);
    if (status != STATUS_OK)
        return status;
    plan_close(plan);
    Session session;
    session_open(&session, call, NULL);
    if (tutor_open_sandbox(&session.tutor, call->settings.chains > 1 ? VIEW_CROWD : VIEW_CHAIN,
                           &call->settings, &call->error)) {
        for (int id = 0; id < SETTING_COUNT; id++)
            session.tutor.sandbox.touched[id] = call->settings.given[id];
        return attend(&session, call);
    }
    session_close(&session);
    return complain(STATUS_WRONG_CALL, &call->error);
}
