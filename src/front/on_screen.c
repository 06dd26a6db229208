/* The live front: keys in, time on, a slice of work, a frame out. */
#include "front/reel.h"
#include "front/session.h"
#include "view/layout.h"

/* In seconds: how long keys may be taken before a frame is due; how long a replay may hold it up;
   the most time that one tick passes on, so that a stop or a stall skips nothing. */
static const double key_burst = 0.05, replay_patience = 0.15, tick_max = 0.5;

/* In seconds: how long after a key the learner is taken to be just watching. */
static const double settling = 0.5;

typedef struct {
    Session *session;
    Terminal *terminal;
    double ticked;    /* when the scene's clock last moved */
    double shown;     /* when the last frame went */
    double link_free; /* when a slow link would have carried it */
    double pressed;   /* when the last key came */
    bool urgent;      /* the learner is waiting for a frame */
    bool stale;       /* the scene has moved since the last frame */
    bool unsaved;
} Loop;

static void advance_time(Loop *loop, double now)
{
    Tutor *tutor = &loop->session->tutor;
    double delay = tutor_delay(tutor);
    if (isinf(delay)) {
        loop->ticked = now;
    } else if (now >= loop->ticked + delay) {
        tutor_tick(tutor, fmin(now - loop->ticked, delay + tick_max));
        loop->ticked = now;
    }
}

static bool work(Loop *loop)
{
    Tutor *tutor = &loop->session->tutor;
    int64_t step = tutor->scene->step;
    Stage stage = tutor->attempt.stage;
    bool busy = tutor_work(tutor);
    loop->stale |= step != tutor->scene->step;
    loop->urgent |= stage != tutor->attempt.stage;
    loop->unsaved |= stage != tutor->attempt.stage;
    return busy;
}

/* When the next frame should go; infinite if none is owed, or the terminal is not taking them. */
static double frame_due(const Loop *loop)
{
    const Scene *scene = loop->session->tutor.scene;
    if (!(loop->urgent || loop->stale) || !terminal_is_ready(loop->terminal))
        return INFINITY;
    if (scene->replaying)
        return loop->shown + replay_patience;
    if (loop->urgent)
        return 0;
    return fmax(loop->link_free,
                scene->step < scene->goal ? loop->ticked + 1.0 / scene->kind->frames : 0);
}

static void send_frame(Loop *loop, const Frame *frame)
{
    loop->shown = clock_seconds();
    loop->link_free = loop->shown + terminal_show(loop->terminal, frame);
}

static void show(Loop *loop)
{
    Tutor *tutor = &loop->session->tutor;
    Frame *frame = terminal_frame(loop->terminal);
    tutor->scroll_limit = draw_tutor(frame, tutor);
    send_frame(loop, frame);
    loop->link_free = fmax(loop->link_free, tutor->scene->step < tutor->scene->goal
                                                ? loop->shown + 1.0 / tutor->scene->kind->frames
                                                : 0);
    loop->urgent = loop->stale = false;
}

static void save(Loop *loop)
{
    size_t notice = loop->session->tutor.notice.length;
    session_save(loop->session);
    loop->urgent |= loop->session->tutor.notice.length != notice;
    loop->unsaved = false;
}

/* Takes all the keys that are waiting, so that a held key costs one frame and not many. */
static void take_events(Loop *loop, Event event)
{
    Tutor *tutor = &loop->session->tutor;
    double start = clock_seconds();
    if (event.kind && isinf(tutor_delay(tutor)))
        loop->ticked = start;
    for (; event.kind; event = terminal_wait(loop->terminal, 0)) {
        loop->urgent = true;
        loop->pressed = start;
        if (event.kind == EVENT_KEY ||
            (event.kind == EVENT_PASTED && tutor->entry.open && event.key >= ' ')) {
            if (!tutor->scene->replaying)
                loop->shown = start;
            tutor_key(tutor, event.key);
            session_visit(loop->session, true);
            loop->unsaved = true;
            if (!tutor->scene->replaying && tutor->scene->goal == tutor->scene->step + 1)
                work(loop); /* a single step comes before whatever the next key does */
        }
        tutor->quit |= event.kind == EVENT_END;
        if (tutor->quit || clock_seconds() > start + key_burst)
            return;
    }
}

/* Returns the event that cut it short, if any. A slow link gets the latest still that is due. */
static Event show_stills(Loop *loop, const Reel *reel)
{
    Event event = {0};
    int due = 0, shown = 0;
    while (shown < reel->count && !event.kind) {
        double now = clock_seconds();
        double tick = due < reel->count ? loop->ticked + reel->interval : INFINITY;
        double send = shown < due && terminal_is_ready(loop->terminal) ? loop->link_free : INFINITY;
        if (now >= tick) {
            loop->ticked = now;
            due++;
        } else if (now >= send) {
            send_frame(loop, &reel->stills[due - 1]);
            shown = due;
        } else {
            event = terminal_wait(loop->terminal, fmin(tick, send) - now);
        }
    }
    reel_cue(reel, &loop->session->tutor, shown);
    return event;
}

/* While the learner just watches, frames are drawn ahead where that pays; false if it does not.
   A class does without: its processors are seldom idle, and its memory is dear. */
static bool play_reels(Loop *loop)
{
    Tutor *tutor = &loop->session->tutor;
    const Frame *window = terminal_frame(loop->terminal);
    bool watching = !loop->urgent && clock_seconds() >= loop->pressed + settling;
    Reel reel = {0};
    if (loop->session->visitor || !watching || !reel_shoot(&reel, tutor, window))
        return false;
    Event event;
    do
        event = show_stills(loop, &reel);
    while (!event.kind && reel_shoot(&reel, tutor, window));
    reel_close(&reel);
    take_events(loop, event);
    return true;
}

void session_on_screen(Session *session, Terminal *terminal)
{
    Tutor *tutor = &session->tutor;
    Loop loop = {session, terminal, .urgent = true, .unsaved = true};
    loop.ticked = loop.pressed = clock_seconds();
    while (!tutor->quit) {
        if (session_visit(session, false))
            loop.urgent = loop.unsaved = true;
        Visitor visitor = session->visitor ? *session->visitor : (Visitor){.due = INFINITY};
        bool resting = clock_seconds() < visitor.rest_until;
        if (!resting)
            advance_time(&loop, clock_seconds());
        bool busy = resting || work(&loop);
        /* An answer is on the disk before the screen acknowledges it; a mere move can follow. */
        if (loop.unsaved && progress_has_new_answers(&tutor->progress))
            save(&loop);
        if (frame_due(&loop) <= clock_seconds())
            show(&loop);
        if (loop.unsaved)
            save(&loop);
        double work_due = busy ? visitor.rest_until : loop.ticked + tutor_delay(tutor);
        double due = fmin(fmin(frame_due(&loop), work_due), visitor.due);
        if (!play_reels(&loop))
            take_events(&loop, terminal_wait(terminal, due - clock_seconds()));
    }
    session_save(session);
}
