/* `anneal login`: all that the class's sshd ever runs. It shuts itself in, signs the student in,
   shuts itself in further, and gives them the course. */
#include "base/memory.h"
#include "front/class_folder.h"
#include "front/class_lead.h"
#include "front/class_roster.h"
#include "front/class_share.h"
#include "front/class_sign_in.h"
#include "front/class_watch.h"
#include "front/files.h"
#include "front/platform.h"

#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

enum { SIGN_IN_SECONDS = 180, MEMORY_MAX = 64 << 20, FILE_MAX = 8 << 20, TERM_MAX_BYTES = 64 };

/* In seconds: how often to look for a lead, while following and otherwise. */
static const double following_interval = 0.1, leading_interval = 0.5;

typedef struct {
    Visitor visitor; /* first, so that the session's pointer is to the whole */
    Hall hall;
    Terminal *terminal; /* NULL in line mode */
    Meter meter;
    int seat;
    Presence presence;
    const Screen *screen;
    uint32_t lead_seen;
} Login;

static void report_presence(Login *login, const Tutor *tutor, bool pressed)
{
    Presence was = login->presence, *now = &login->presence;
    if (pressed)
        now->active = time(NULL);
    if (login->screen != tutor->scene->screen)
        now->arrived = time(NULL);
    login->screen = tutor->scene->screen;
    now->doing = tutor->following          ? DOING_FOLLOW
                 : tutor_in_sandbox(tutor) ? DOING_SANDBOX
                                           : DOING_LESSON;
    if (now->active != was.active || now->arrived != was.arrived || now->doing != was.doing)
        seat_report(login->seat, now);
}

/* Line mode takes no keys while a scene runs, so there it is the whole login that rests. */
static void keep_to_share(Login *login)
{
    Meter *meter = &login->meter;
    while (!watch_ending()) {
        double now = clock_seconds();
        Rest rest = meter_charge(meter, login->hall.board, processor_seconds(), now);
        login->visitor.rest_until = rest ? meter->booked_until : 0;
        if (!rest || (rest == REST_SCENE && login->terminal))
            return;
        poll(NULL, 0, 1 + (int)(1000 * (meter->booked_until - now)));
    }
}

static bool visit(Session *session, bool pressed)
{
    Login *login = (Login *)session->visitor;
    Tutor *tutor = &session->tutor;
    bool changed = false;
    if (tutor->dialog == DIALOG_RESET) {
        tutor->dialog = DIALOG_NONE;
        tutor_notify(tutor, TR("In a class, only the teacher can erase a record."));
    }
    double now = clock_seconds();
    if (pressed || now >= login->visitor.due) {
        changed = follow_class(tutor, &login->hall, &login->lead_seen);
        login->visitor.due = now + (tutor->following ? following_interval : leading_interval);
    }
    if (pressed || changed) /* one who follows is not idle while the teacher moves on */
        watch_allow(login->hall.board->rules.idle_seconds);
    report_presence(login, tutor, pressed);
    keep_to_share(login);
    tutor->quit |= watch_ending() != ENDING_NONE;
    return changed;
}

/* A sanitizer's own maps would count as memory. */
static void cap_resources(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_MAX, FILE_MAX});
#if !defined __SANITIZE_ADDRESS__ && !__has_feature(address_sanitizer)
    setrlimit(RLIMIT_DATA, &(struct rlimit){MEMORY_MAX, MEMORY_MAX});
#endif
}

/* TERM is the one word of the student's that leads to a file, so it must be a plain name. */
static Terminal *open_terminal(void)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-_.";
    const char *term = getenv("TERM");
    if (term && (*term == '.' || term[strspn(term, plain)] || strlen(term) > TERM_MAX_BYTES))
        setenv("TERM", "xterm-256color", true);
    return terminal_open(false);
}

static bool confine(const char *writable, Error *error)
{
    const Grant grants[] = {{writable, true}, {CLASS_LEAD, false}};
    return platform_confine(grants, COUNT(grants)) || fail_at("Landlock", error);
}

/* The class's language and glyphs are only where a student starts: their own choice outranks them.
 */
static void attend(Login *login, Call *call, const Account *account)
{
    Session session;
    call->options[OPTION_LANG] = NULL;
    session_open(&session, call, account->folder);
    Tutor *tutor = &session.tutor;
    tutor_go(tutor, tutor->place);
    if (login->hall.board->rules.braille && tutor->progress.count == 1)
        tutor->braille = tutor->progress.braille = tutor->progress.restyled = true;
    tutor->in_class = true;
    session.visitor = &login->visitor;
    login->meter.used = processor_seconds();
    watch_seat(login->seat);
    visit(&session, true);
    if (login->terminal)
        session_on_screen(&session, login->terminal);
    else
        session_in_lines(&session);
    call->words = tutor_words(tutor);
    session_close(&session);
}

static const char *farewell(bool signed_in)
{
    if (watch_ending() == ENDING_CLASS_CLOSED)
        return TR("The teacher has closed the class. Your progress is saved.");
    if (watch_ending() == ENDING_TAKEN_OVER)
        return TR("You have signed in somewhere else, so this login has ended.");
    if (watch_ending() == ENDING_TIME_UP)
        return TR("This login was idle for too long. Connect again to go on where you left off.");
    return signed_in ? TR("Goodbye. Connect again to go on where you left off.")
                     : TR("You are not signed in. For the live course, connect with: ssh -t");
}

static bool admit(Login *login, Call *call)
{
    Error *error = &call->error;
    if (chdir(call->operand) != 0)
        return fail_at(call->operand, error);
    if (!hall_open(&login->hall, error))
        return false;
    if (!watch_start(&login->hall))
        return fail(error, TR("The class is closed."));
    const ClassRules *rules = &login->hall.board->rules;
    watch_allow(least(SIGN_IN_SECONDS, rules->idle_seconds));
    setenv("LC_ALL", "C.UTF-8", true);
    call->options[OPTION_LANG] = rules->language;
    if (!class_stock(call))
        return false;
    if (getenv("SSH_ORIGINAL_COMMAND"))
        return fail(error, TR("This server runs no commands. Connect without one for the course."));
    return hall_take_login(&login->hall) ||
           fail(error, TR("The class is full. Try again in a few minutes."));
}

static bool serve_student(Login *login, Call *call)
{
    const ClassRules *rules = &login->hall.board->rules;
    login->terminal = rules->plain ? NULL : open_terminal();
    Account account;
    bool ok = confine(CLASS_STUDENTS, &call->error);
    bool signed_in = ok && sign_in(login->terminal, call->words, rules->students_max, &account);
    if (signed_in) {
        login->seat =
            confine(account.folder, &call->error) ? seat_take(&account, &call->error) : -1;
        ok = login->seat >= 0;
    }
    if (signed_in && ok)
        attend(login, call, &account);
    if (login->terminal)
        terminal_close(login->terminal);
    if (ok) /* the terminal may have been left raw, if the input was closed under it */
        printf("%s%s", translate(call->words, farewell(signed_in)),
               login->terminal ? "\r\n" : "\n");
    return ok;
}

/* It never returns: exit handlers, a sanitizer's among them, may need files that are shut now. */
Status command_login(Call *call)
{
    cap_resources();
    Login login = {.visitor.visit = visit};
    bool ok = admit(&login, call) && serve_student(&login, call);
    Status status = ok ? STATUS_OK : complain(STATUS_FAILED, &call->error);
    fflush(stdout);
    _exit((int)status);
}
