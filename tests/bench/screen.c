/* What a learner feels and what a scene costs, on an 80x24 pseudo-terminal, beside a bare ncurses
   program ($BARE) and ttyplot. Waits are medians by the clock, with the programs taking turns. */
#include "base/memory.h"
#include "front/console.h"
#include "support/expect.h"
#include "support/plans.h"
#include "support/term.h"

#include "bench/figures.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    TRIES = 201,
    LULLS = 12,
    SCREEN_BYTES_MIN = 1000,
    PLOT_POINTS_PER_SECOND = 20,
    CHAIN_FRAMES_PER_SECOND = 20
};

enum { CROWD = 10000, CROWD_STEPS_PER_SECOND = 200 };

/* In seconds. */
static const double warm_up = 0.1, watch = 8, whole_crowd = 50, rest = 0.01, lull_max = 3;

/* Scenes of the benchmark's own, so that its figures do not move when the course is edited. */
static const char lesson[] =
    "format: 1\nlesson: bench\ntitle: Scenes to measure\nabout: Scenes to measure.\n"
    "\nscreen: still\ntitle: A paused chain\nscene: chain\nshow: paused\n"
    "set: --steps 1000 --step-size 0.5 --seed 1\ntext: It moves at a key.\n"
    "\nscreen: other\ntitle: Another paused chain\nscene: chain\nshow: paused schedule\n"
    "set: --steps 600 --seed 2\ntext: A second screen, to turn to and from.\n"
    "\nscreen: chain\ntitle: A chain\nscene: chain\nseconds: 30\n"
    "set: --steps 1000 --step-size 0.5 --seed 1\ntext: It has a new step for each frame.\n"
    "\nscreen: crowd\ntitle: A crowd\nscene: crowd\nshow: theory\nseconds: 50\n"
    "set: --seed 1\ntext: The classic run, at 200 steps a second.\n";

static Term *open_scene(const char *screen)
{
    Term *term = term_open(80, 24, "anneal lesson bench.%s --lessons lessons", screen);
    TERM_UNTIL(term, term->alternate_screen);
    return term;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ms(double seconds[TRIES])
{
    qsort(seconds, TRIES, sizeof *seconds, by_size);
    return 1e3 * seconds[TRIES / 2];
}

static void read_for(Term *term, double seconds)
{
    for (double end = clock_seconds() + seconds; clock_seconds() < end;)
        term_read(term, 0.001);
}

/* From the launch, with no progress yet, until the last byte of the first screen.
   term_open would add the start of a shell to both sides. */
static double first_paint(const char *program)
{
    output_of("rm -rf state");
    int master;
    double start = clock_seconds(), end = start;
    pid_t pid = forkpty(&master, NULL, NULL, &(struct winsize){.ws_col = 80, .ws_row = 24});
    assert_true(pid >= 0);
    if (pid == 0) {
        execl(program, program, NULL);
        _exit(127);
    }
    char bytes[BUFSIZ];
    struct pollfd output = {master, POLLIN, 0};
    for (ssize_t seen = 0, got; seen < SCREEN_BYTES_MIN || poll(&output, 1, (int)(1e3 * rest));
         seen += got) {
        if ((got = read(master, bytes, sizeof bytes)) <= 0)
            fail_msg("%s did not paint", program);
        end = clock_seconds();
    }
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    close(master);
    return end - start;
}

/* On a still screen, whatever comes is the answer to the key. */
static double key_to_paint(Term *term, const char *key)
{
    read_for(term, rest);
    double start = clock_seconds();
    term_type(term, key);
    assert_int_equal(poll(&(struct pollfd){term->master, POLLIN, 0}, 1, 10000), 1);
    return clock_seconds() - start;
}

/* On a moving one, the answer is known by what it shows. */
static double key_to_help(Term *term, double lull)
{
    static const char help[] = "one step forward";
    read_for(term, lull);
    double start = clock_seconds();
    term_type(term, "?");
    term_await(term, help);
    double took = clock_seconds() - start;
    term_type(term, "?");
    term_await_gone(term, help);
    return took;
}

static void measure_waits(const char *anneal, const char *bare_path)
{
    double first[TRIES], bare_first[TRIES], step[TRIES], turn[TRIES], key[TRIES], help[TRIES];
    for (int i = 0; i < TRIES; i++) {
        bare_first[i] = first_paint(bare_path);
        first[i] = first_paint(anneal);
    }
    Term *bare = term_open(80, 24, "'%s'", bare_path);
    Term *stepped = open_scene("still"), *turned = open_scene("still");
    term_await(bare, "keys so far");
    for (int i = 0; i < TRIES; i++) {
        key[i] = key_to_paint(bare, ".");
        step[i] = key_to_paint(stepped, ".");
        turn[i] = key_to_paint(turned, i % 2 ? "p" : "n");
    }
    term_close(bare);
    term_close(stepped);
    term_close(turned);
    Term *crowd = open_scene("crowd");
    for (int i = 0; i < TRIES; i++)
        help[i] = key_to_help(crowd, 5 * rest);
    double slowest = 0; /* a crowd left alone is drawn ahead, and must catch up before a key acts */
    for (int i = 1; i <= LULLS; i++)
        slowest = fmax(slowest, key_to_help(crowd, lull_max * i / LULLS));
    term_close(crowd);

    print_heading("Milliseconds to paint");
    print_row("first / bare ncurses", median_ms(first), median_ms(bare_first), AT_MOST, 1.5);
    print_row("after a key, one step / bare ncurses", median_ms(step), median_ms(key), AT_MOST, 2);
    print_row("after a key, a new screen / bare ncurses", median_ms(turn), median_ms(key), AT_MOST,
              2);
    print_row("after a key, while a crowd runs / one frame", median_ms(help),
              1e3 / CHAIN_FRAMES_PER_SECOND, AT_MOST, 1);
    print_row("the same after a lull, at worst / one frame", 1e3 * slowest,
              1e3 / CHAIN_FRAMES_PER_SECOND, AT_MOST, 1);
}

typedef struct {
    double kilobytes, percent_cpu, frames; /* each a second */
} Cost;

static double cpu_seconds(const Term *term)
{
    clockid_t clock;
    struct timespec used;
    assert_int_equal(clock_getcpuclockid(term->pid, &clock), 0);
    clock_gettime(clock, &used);
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

/* A point of a wave, the kind of signal that ttyplot is made to show. */
static void feed(int pipe, int point)
{
    dprintf(pipe, "%.2f\n", 50 + 30 * sin(point / 7.0) + 10 * sin(point * 1.3));
}

/* Closes the terminal. `pipe`, unless it is -1, is fed points meanwhile. */
static Cost cost_of(Term *term, int pipe, double seconds)
{
    read_for(term, warm_up);
    size_t bytes = term->received.length;
    double cpu = cpu_seconds(term), start = clock_seconds();
    int points = 0, frames = 0;
    for (double now, last_paint = -1; (now = clock_seconds() - start) < seconds;) {
        if (pipe >= 0 && points < now * PLOT_POINTS_PER_SECOND)
            feed(pipe, points++);
        if (term_read(term, rest)) {
            frames += now > last_paint + rest;
            last_paint = clock_seconds() - start;
        }
    }
    Cost cost = {1e-3 * (double)(term->received.length - bytes) / seconds,
                 100 * (cpu_seconds(term) - cpu) / seconds, frames / seconds};
    term_close(term);
    return cost;
}

static Cost cost_of_ttyplot(void)
{
    assert_int_equal(mkfifo("points", 0600), 0);
    int pipe = open("points", O_RDWR | O_CLOEXEC);
    assert_true(pipe >= 0);
    for (int point = -80; point < 0; point++) /* its window starts full */
        feed(pipe, point);
    Term *term = term_open(80, 24, "ttyplot <points");
    term_await(term, "avg");
    Cost cost = cost_of(term, pipe, watch);
    close(pipe);
    return cost;
}

/* What the crowd's steps cost when taken flat out. It rises with the load on a shared host. */
static double percent_cpu_of_steps(void)
{
    Plan *plan = plan_of("--seed 1");
    Chains *chains = chains_open(plan, 0, CROWD);
    chains_forget_bests(chains);
    double start = processor_seconds();
    chains_advance(chains, (int64_t)(watch * CROWD_STEPS_PER_SECOND));
    double percent = 100 * (processor_seconds() - start) / watch;
    chains_close(chains);
    plan_close(plan);
    return percent;
}

static void measure_costs(void)
{
    Cost chain = cost_of(open_scene("chain"), -1, watch), plot = cost_of_ttyplot();
    /* Its work comes in bursts, so a part of the run could flatter it. */
    Cost crowd = cost_of(open_scene("crowd"), -1, whole_crowd);
    print_heading("A moving scene");
    print_row("one chain, frames a second / 20", round(chain.frames), CHAIN_FRAMES_PER_SECOND,
              AT_LEAST, 1);
    print_row("one chain, kB a second / ttyplot", chain.kilobytes, plot.kilobytes, AT_MOST, 0.5);
    print_row("one chain, % of a core / ttyplot", chain.percent_cpu, plot.percent_cpu, AT_MOST, 1);
    print_row("a crowd with theory, kB a second / 10", crowd.kilobytes, 10, AT_MOST, 1);
    print_row("a crowd with theory, % of a core / 1", crowd.percent_cpu, 1, AT_MOST, 1);
    printf("  (its steps alone, just now: %.2f%%)\n", percent_cpu_of_steps());
}

int main(void)
{
    const char *anneal = getenv("ANNEAL"), *bare = getenv("BARE");
    if (!anneal || !bare) {
        fputs("set ANNEAL and BARE to the programs' full paths, or use `make bench`\n", stderr);
        return STATUS_WRONG_CALL;
    }
    assert_int_equal(scratch_enter(NULL), 0);
    write_file("lessons/bench.lesson", lesson);
    measure_waits(anneal, bare);
    measure_costs();
    return scratch_leave(NULL);
}
