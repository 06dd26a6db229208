#include "front/terminal.h"

#include "base/memory.h"
#include "front/console.h"
#include "front/painter.h"
#include "view/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define PASTE_MARK "\033[200~"

/* No hand types this many bytes between two reads. */
enum { INPUT_BYTES = 4096, PASTE_BYTES = 1000 };

/* A 56 kbit/s link carries 7000 bytes a second. A larger window is allowed more, in proportion. */
static const double bytes_per_second_per_cell = 6000.0 / (80 * 24);

/* In seconds: how long a stalled terminal is waited for on leaving; the lull that ends a flood. */
static const double parting_wait = 0.3, flood_lull = 0.02;

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP};
static volatile sig_atomic_t ending_signal, resized, suspended;

struct Terminal {
    Painter *painter;
    Frame frame;
    struct termios found;
    sigset_t unblocked;
    struct sigaction actions_found[COUNT(caught_signals)];
    bool can_suspend, gone;

    Text output;
    size_t sent;
    unsigned char input[INPUT_BYTES];
    int input_length, input_used;
    double flood_until;
    KeyReader keys;
};

static void note_signal(int number)
{
    if (number == SIGWINCH)
        resized = true;
    else if (number == SIGTSTP)
        suspended = true;
    else
        ending_signal = number;
}

/* Signals are let in only while waiting, so none is missed between a look and the wait. */
static void catch_signals(Terminal *terminal)
{
    sigset_t caught;
    sigemptyset(&caught);
    for (int i = 0; i < COUNT(caught_signals); i++) {
        sigaddset(&caught, caught_signals[i]);
        sigaction(caught_signals[i], &(struct sigaction){.sa_handler = note_signal},
                  &terminal->actions_found[i]);
    }
    sigprocmask(SIG_BLOCK, &caught, &terminal->unblocked);
}

static void release_signals(const Terminal *terminal)
{
    sigprocmask(SIG_SETMASK, &terminal->unblocked, NULL);
    for (int i = 0; i < COUNT(caught_signals); i++)
        sigaction(caught_signals[i], &terminal->actions_found[i], NULL);
}

/* A serial line may report no size at all. */
static void measure(Terminal *terminal)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    frame_close(&terminal->frame);
    terminal->frame = frame_open(size.ws_col ? least(size.ws_col, SCREEN_WIDTH_MAX) : 80,
                                 size.ws_row ? least(size.ws_row, SCREEN_HEIGHT_MAX) : 24);
}

static void enter_raw_mode(const Terminal *terminal)
{
    struct termios raw = terminal->found;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

Terminal *terminal_open(bool can_suspend)
{
    Terminal *terminal = NEW(Terminal, 1);
    terminal->can_suspend = can_suspend;
    catch_signals(terminal); /* before ncurses, which then leaves them alone */
    if (isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &terminal->found) == 0) {
        measure(terminal);
        terminal->painter = painter_open(terminal->frame.width, terminal->frame.height);
    }
    if (!terminal->painter) {
        terminal_close(terminal);
        return NULL;
    }
    enter_raw_mode(terminal);
    return terminal;
}

/* The shell shares the descriptor's flags, so it is non-blocking for this one write only. */
static void send_some(Terminal *terminal)
{
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(STDOUT_FILENO, text_string(&terminal->output) + terminal->sent,
                            terminal->output.length - terminal->sent);
    terminal->gone |= written < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    terminal->sent += written > 0 ? (size_t)written : 0;
    if (terminal->sent == terminal->output.length || terminal->gone) {
        text_cut(&terminal->output, 0);
        terminal->sent = 0;
    }
}

static void hand_back(Terminal *terminal)
{
    painter_leave(terminal->painter, &terminal->output);
    struct pollfd out = {STDOUT_FILENO, POLLOUT, 0};
    while (!terminal_is_ready(terminal) && poll(&out, 1, (int)(1000 * parting_wait)) > 0)
        send_some(terminal);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->found);
}

int terminal_close(Terminal *terminal)
{
    if (terminal->painter) {
        hand_back(terminal);
        painter_close(terminal->painter);
    }
    release_signals(terminal);
    frame_close(&terminal->frame);
    text_free(&terminal->output);
    free(terminal);
    return ending_signal;
}

Frame *terminal_frame(Terminal *terminal)
{
    return &terminal->frame;
}

bool terminal_is_ready(const Terminal *terminal)
{
    return !terminal->output.length;
}

double terminal_show(Terminal *terminal, const Frame *frame)
{
    painter_paint(terminal->painter, frame, &terminal->output);
    double bytes = (double)terminal->output.length;
    if (bytes > 0)
        send_some(terminal);
    return bytes / bytes_per_second_per_cell / most(frame->width * frame->height, 80 * 24);
}

/* Stops the whole job, as the terminal would have, so that `make run` stops too. */
static void suspend(Terminal *terminal, bool whole_job)
{
    hand_back(terminal);
    release_signals(terminal);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    catch_signals(terminal);
    enter_raw_mode(terminal);
    resized = true;
}

static Event key_event(Terminal *terminal, Key key, double now)
{
    bool flood = now < terminal->flood_until;
    if (terminal->keys.pasting ||
        (flood && !(key == PRESS_INTERRUPT && terminal->input_used == terminal->input_length)))
        return (Event){key ? EVENT_PASTED : EVENT_NONE, key};
    if (key == PRESS_INTERRUPT)
        ending_signal = SIGINT;
    else if (key == PRESS_SUSPEND && terminal->can_suspend)
        suspend(terminal, true);
    else if (key == PRESS_REDRAW)
        resized = true;
    else if (key)
        return (Event){EVENT_KEY, key};
    return (Event){0};
}

static Event buffered_event(Terminal *terminal)
{
    Event event = {0};
    double now =
        terminal->input_used < terminal->input_length ? terminal->keys.since : clock_seconds();
    if (now >= keys_deadline(&terminal->keys))
        return key_event(terminal, keys_expire(&terminal->keys), now);
    while (!event.kind && !ending_signal && terminal->input_used < terminal->input_length) {
        unsigned char byte = terminal->input[terminal->input_used];
        if (keys_escape_stands(&terminal->keys, byte))
            return key_event(terminal, keys_expire(&terminal->keys), now);
        terminal->input_used++;
        event = key_event(terminal, keys_feed(&terminal->keys, byte), now);
    }
    return event;
}

static void receive(Terminal *terminal)
{
    ssize_t got = read(STDIN_FILENO, terminal->input, sizeof terminal->input);
    terminal->gone |= got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
    terminal->input_length = most((int)got, 0);
    terminal->input_used = 0;
    double now = clock_seconds();
    keys_arrive(&terminal->keys, now);
    /* Where the terminal marks a paste, the keys on either side of it are real ones. */
    bool marked = terminal->keys.pasting || memmem(terminal->input, (size_t)terminal->input_length,
                                                   PASTE_MARK, strlen(PASTE_MARK));
    if (!marked && (got >= PASTE_BYTES || (now < terminal->flood_until && got > 1)))
        terminal->flood_until = now + flood_lull;
    else
        terminal->flood_until = 0;
}

static void wait_for_news(Terminal *terminal, double seconds)
{
    struct pollfd ends[] = {{STDIN_FILENO, POLLIN, 0},
                            {STDOUT_FILENO, terminal_is_ready(terminal) ? 0 : POLLOUT, 0}};
    seconds = fmax(fmin(seconds, keys_deadline(&terminal->keys) - clock_seconds()), 0);
    bool bounded = seconds < 1e9;
    struct timespec limit = {bounded ? (time_t)seconds : 0,
                             bounded ? (long)(1e9 * fmod(seconds, 1)) : 0};
    if (ppoll(ends, 2, bounded ? &limit : NULL, &terminal->unblocked) <= 0)
        return;
    terminal->gone |= (ends[0].revents | ends[1].revents) & (POLLHUP | POLLERR | POLLNVAL);
    if (ends[1].revents & POLLOUT)
        send_some(terminal);
    if (ends[0].revents & POLLIN)
        receive(terminal);
}

Event terminal_wait(Terminal *terminal, double seconds)
{
    Event event = buffered_event(terminal);
    if (!event.kind && terminal->input_used == terminal->input_length && !ending_signal &&
        !resized && !terminal->gone) {
        wait_for_news(terminal, seconds);
        event = buffered_event(terminal);
    }
    if (event.kind)
        return event;
    if (ending_signal || terminal->gone)
        return (Event){.kind = EVENT_END};
    if (suspended && terminal->can_suspend)
        suspend(terminal, false);
    suspended = false;
    if (!resized)
        return event;
    resized = false;
    measure(terminal);
    painter_resize(terminal->painter, terminal->frame.width, terminal->frame.height);
    return (Event){.kind = EVENT_REDRAW};
}
