#include "front/class_lead.h"

#include "front/class_folder.h"
#include "front/files.h"
#include "tutor/lead.h"

#include <stdio.h>
#include <string.h>

#define LEAD_FILE CLASS_LEAD "/screen"

enum { LEAD_FILE_MAX = 4 << 20 };

/* Followers play on by their own clocks, so between keys a lead is only a correction. */
static const double lead_interval = 0.25;

typedef struct {
    Visitor visitor; /* first, so that the session's pointer is to the whole */
    Board *board;
    Text sent;
} Leader;

/* A lead is of no use after a crash, so it does not wait for the disk. */
static bool send_lead(const Text *lead, Error *error)
{
    return file_write(LEAD_FILE ".new", lead, error) &&
           (rename(LEAD_FILE ".new", LEAD_FILE) == 0 || fail_at(LEAD_FILE, error));
}

static bool pass_on(Session *session, bool pressed)
{
    Leader *leader = (Leader *)session->visitor;
    double now = clock_seconds();
    if (!pressed && now < leader->visitor.due)
        return false;
    leader->visitor.due = now + lead_interval;
    Text lead = {0};
    lead_format(&session->tutor, &lead);
    Error error = {0};
    bool is_news = strcmp(text_string(&lead), text_string(&leader->sent)) != 0;
    bool failed = is_news && !send_lead(&lead, &error);
    leader->board->leads += is_news;
    text_free(&leader->sent);
    leader->sent = lead;
    if (failed)
        tutor_notify(&session->tutor, "%s", error.text);
    return failed;
}

/* The teacher's place is kept but not their answers, so that each prediction waits for the class.
 */
bool lead_class(Call *call, const Hall *hall, Terminal *terminal)
{
    if (!hall_take(hall, POST_LEADER))
        return fail(&call->error, TR("Someone else is leading this class."));
    Session session;
    session_open(&session, call, "teacher");
    Tutor *tutor = &session.tutor;
    progress_wipe(&tutor->progress);
    tutor_go(tutor, tutor->place);
    tutor_notify(tutor, TR("You are leading: students who press f see this screen. q stops."));
    tutor->leading = true;
    Leader leader = {{.visit = pass_on}, .board = hall->board};
    session.visitor = &leader.visitor;
    if (terminal)
        session_on_screen(&session, terminal);
    else
        session_in_lines(&session);
    hall_leave(hall, POST_LEADER);
    remove(LEAD_FILE);
    text_free(&leader.sent);
    session_close(&session);
    return true;
}

static bool take_lead(Tutor *tutor)
{
    Source lead;
    Error error = {.words = tutor_words(tutor)};
    if (!source_read(&lead, LEAD_FILE, LEAD_FILE_MAX, &error))
        return false; /* the teacher has only just begun, or stopped */
    if (!lead_follow(tutor, &lead, &error)) {
        tutor->following = false;
        tutor_notify(tutor, "%s", error.text);
    }
    source_free(&lead);
    return true;
}

bool follow_class(Tutor *tutor, const Hall *hall, uint32_t *seen)
{
    bool led = tutor->teacher_leads;
    tutor->teacher_leads = hall_holder(hall, POST_LEADER);
    if (tutor->following && !tutor->teacher_leads) {
        tutor->following = false;
        tutor_notify(tutor, TR("The teacher is not leading now. Go on at your own pace."));
        return true;
    }
    uint32_t leads = hall->board->leads;
    if (!tutor->following || (leads == *seen && tutor->lead_hash))
        return led != tutor->teacher_leads;
    *seen = leads;
    const Scene *scene = tutor->scene;
    uint64_t run = tutor->lead_hash;
    int64_t goal = scene->goal;
    /* A scene that is playing is drawn at its own rate; only a jump calls for a frame at once. */
    return take_lead(tutor) && (run != tutor->lead_hash || !tutor->following ||
                                (tutor->player.paused && goal != tutor->scene->goal));
}
