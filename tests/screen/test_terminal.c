/* Terminals, links and windows that misbehave. */
#include "base/memory.h"
#include "front/console.h"
#include "support/expect.h"
#include "support/sample.h"
#include "support/term.h"

#include <signal.h>
#include <unistd.h>

#define SAMPLE "anneal --lessons mine"
#define PROGRESS "state/anneal/progress"

enum { MEGABYTE = 1 << 20 };

static Term *open_sample(const char *environment)
{
    write_sample();
    Term *term = term_open(80, 24, "%s " SAMPLE " lesson 1", environment);
    term_await(term, "q quit");
    return term;
}

static void quit(Term *term)
{
    term_type(term, "q");
    assert_int_equal(term_finish(term), 0);
    assert_true(term_is_restored(term));
    term_close(term);
}

static bool has_reached(const char *screen)
{
    return access(PROGRESS, F_OK) == 0 &&
           strstr(read_file(PROGRESS), string_of("position: mini.%s\n", screen));
}

static long process_figure(const Term *term, const char *name)
{
    const char *status = read_file(string_of("/proc/%d/status", term->pid));
    assert_contains(status, name);
    return strtol(strstr(status, name) + strlen(name), NULL, 10);
}

TEST(every_way_out_leaves_the_terminal_as_it_was)
{
    const struct {
        const char *keys;
        int signal, status;
    } ways[] = {{"q", 0, 0},        {CTRL_C, 0, 130},  {"\r1" CTRL_C, 0, 130},
                {"", SIGTERM, 143}, {"", SIGINT, 130}, {"", SIGHUP, 129}};
    for (int i = 0; i < COUNT(ways); i++) {
        Term *term = open_sample("");
        assert_false(term_is_restored(term));
        term_type(term, ways[i].keys);
        kill(term->pid, ways[i].signal);
        assert_int_equal(term_finish(term), ways[i].status);
        assert_true(term_is_restored(term));
        assert_contains(text_string(&term->received), "\033[?2004l");
        term_close(term);
    }
}

TEST(ctrl_z_hands_the_terminal_back_until_fg)
{
    write_sample();
    write_file("job", "set -m\n" SAMPLE "\necho stopped\nread line\nfg\n");
    Term *term = term_open(80, 24, "sh job");
    term_await(term, "q quit");
    term_type(term, ".." CTRL_Z);
    term_await(term, "stopped");
    assert_true(term_is_restored(term));
    term_resize(term, 100, 30);
    term_type(term, "\r");
    term_await(term, "step 2/200");
    term_await(term, "q quit");
    assert_true(term->alternate_screen && term->cursor_hidden);
    term_type(term, ".");
    term_await(term, "step 3/200");
    quit(term);
}

/* Asleep, never woken, and silent for a while on end. */
static bool rests(Term *term)
{
    long before = process_figure(term, "\nvoluntary_ctxt_switches:");
    return !term_read(term, 0.4) && before == process_figure(term, "\nvoluntary_ctxt_switches:") &&
           strstr(read_file(string_of("/proc/%d/status", term->pid)), "(sleeping)");
}

TEST(a_still_screen_uses_no_cpu_and_sends_nothing)
{
    Term *term = open_sample("");
    TERM_UNTIL(term, rests(term));
    term_type(term, "nnn");
    term_await(term, "Tune a coin");
    TERM_UNTIL(term, rests(term));
    quit(term);
}

static long step_shown(Term *term)
{
    const char *status = strstr(term_screen(term), "\n step ");
    return status ? strtol(status + strlen("\n step "), NULL, 10) : -1;
}

/* By then its frames are being drawn ahead. */
TEST(a_crowd_that_is_left_to_run_still_obeys_keys_and_the_window)
{
    write_sample_with("--steps 300 --chains 500\nshow: theory paused",
                      "--steps 9000 --chains 5000\nshow: theory\nseconds: 60");
    Term *term = term_open(80, 24, SAMPLE " lesson 1.crowd");
    TERM_UNTIL(term, step_shown(term) > 150);
    long seen = step_shown(term);
    term_type(term, " ");
    term_await(term, "Space play");
    long paused = step_shown(term);
    assert_true(paused >= seen);
    term_type(term, ".");
    TERM_UNTIL(term, step_shown(term) == paused + 1);
    term_type(term, " ");
    TERM_UNTIL(term, step_shown(term) > paused + 150);
    term_resize(term, 100, 30);
    TERM_UNTIL(term, step_shown(term) > paused + 300);
    assert_int_equal(strcspn(term_screen(term), "\n"), 99);
    quit(term);
}

TEST(any_terminal_type_gets_the_course)
{
    const char *environments[] = {"TERM=no-such-terminal",
                                  "-u TERM",
                                  "TERM=",
                                  "TERM=vt100",
                                  "TERM=linux",
                                  "TERM=xterm",
                                  "TERM=screen"};
    for (int i = 0; i < COUNT(environments); i++) {
        Term *term = open_sample(environments[i]);
        term_type(term, UP ".");
        term_await(term, "step 1/200 T 4");
        assert_lacks(text_string(&term->received), "$<");
        assert_lacks(text_string(&term->received), ESC "]"); /* the palette is left alone */
        quit(term);
    }
}

TEST(a_dumb_terminal_gets_lines)
{
    const char *calls[] = {"TERM=dumb " SAMPLE, SAMPLE " --plain"};
    write_sample();
    for (int i = 0; i < COUNT(calls); i++) {
        Term *term = term_open(80, 24, "%s lesson 1", calls[i]);
        term_await(term, "q quit]");
        term_type(term, "n\r\004");
        assert_int_equal(term_finish(term), 0);
        assert_contains(text_string(&term->received), "Guess a share");
        assert_lacks(text_string(&term->received), ESC);
        term_close(term);
    }
}

TEST(no_color_sends_no_colour)
{
    Term *term = open_sample("");
    assert_contains(text_string(&term->received), "[38;5;");
    quit(term);
    term = open_sample("NO_COLOR=1");
    assert_lacks(text_string(&term->received), "[38;5;");
    quit(term);
}

TEST(the_c_locale_gets_ascii_alone)
{
    Term *term = open_sample("LANG=C");
    term_type(term, "b");
    term_await(term, "needs a UTF-8 locale");
    term_type(term, "g");
    term_await(term, "Esc close");
    for (const char *byte = text_string(&term->received); *byte; byte++)
        assert_false(*byte & 0x80);
    quit(term);
}

TEST(a_locale_that_is_not_installed_still_draws_braille)
{
    Term *term = open_sample("LC_ALL=xx_YY.UTF-8");
    term_type(term, "b");
    term_await(term, "\xE2\xA0");
    quit(term);
}

TEST(a_decimal_comma_locale_changes_no_number)
{
    write_file("letters", "<code_set_name> LETTERS\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n");
    write_file("commas", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\n"
                         "END LC_NUMERIC\n");
    shell("localedef -c -f ./letters -i ./commas ./xx_YY");
    const char *locale = "LOCPATH=. LC_NUMERIC=xx_YY";
    assert_string_equal(output_of("%s locale decimal_point", locale), ",\n");
    Term *term = open_sample(locale);
    term_type(term, "\r1.5\r");
    term_await(term, "T is 1.5.");
    quit(term);
    const char *run = "anneal run --seed 1 --t0 0.5 --format csv";
    assert_string_equal(output_of("%s %s", locale, run), output_of("%s", run));
}

TEST(any_size_is_survived_in_bounded_memory)
{
    write_sample();
    Term *term = term_open(1, 1, SAMPLE);
    TERM_UNTIL(term, term->alternate_screen);
    long before = process_figure(term, "VmHWM:");
    const int sizes[][2] = {{3000, 3000}, {2, 3000}, {3000, 1}, {0, 0}, {65535, 65535}};
    for (int i = 0; i < COUNT(sizes); i++) {
        term_resize(term, sizes[i][0], sizes[i][1]);
        size_t seen = term->received.length;
        term_type(term, ".\f");
        TERM_UNTIL(term, term->received.length > seen);
    }
    term_await(term, "step 5/200");
    assert_in_range(process_figure(term, "VmHWM:") - before, 0, 200000); /* kB */
    quit(term);
    term = term_open(3000, 3000, SAMPLE);
    term_await(term, "q quit");
    assert_in_range(process_figure(term, "VmHWM:") - before, 0, 200000);
    quit(term);
}

TEST(a_storm_of_resizes_ends_in_a_true_screen)
{
    Term *term = open_sample("");
    const char *calm = string_of("%s", term_screen(term));
    for (int i = 0; i < 500; i++)
        term_resize(term, 1 + i * 37 % 150, 1 + i * 11 % 50);
    term_resize(term, 30, 10);
    term_await(term, "this is 30x10");
    term_resize(term, 80, 24);
    TERM_UNTIL(term, strcmp(term_screen(term), calm) == 0);
    quit(term);
}

TEST(a_hang_up_ends_it_with_everything_saved)
{
    Term *term = open_sample("");
    term_type(term, "nn2");
    term_await(term, "You said");
    term_hang_up(term);
    term_finish(term);
    term_close(term);
    assert_true(has_reached("side"));
    assert_contains(read_file(PROGRESS), "first: 2");
}

/* Behind a shell that keeps the SIGHUP to itself, it has only the dead terminal to go by. */
TEST(a_hang_up_with_no_signal_ends_it_too)
{
    Term *term = open_sample("sh -c 'trap \"\" HUP; \"$@\"; touch ended' -");
    term_hang_up(term);
    term_finish(term);
    term_close(term);
    assert_int_equal(access("ended", F_OK), 0);
}

TEST(a_terminal_that_stops_reading_has_frames_dropped)
{
    Term *term = open_sample("");
    size_t frame = term->received.length;
    tcflow(term->slave, TCOOFF);
    for (int i = 0; i < 20; i++) {
        term_type(term, i % 2 ? "p" : "n");
        TERM_UNTIL(term, has_reached(i % 2 ? "walk" : "share"));
    }
    term_type(term, "nn");
    TERM_UNTIL(term, has_reached("side"));
    tcflow(term->slave, TCOON);
    term_await(term, "Guess a side");
    assert_in_range(term->received.length, frame, 5 * frame);
    tcflow(term->slave, TCOOFF);
    term_type(term, "q");
    assert_int_equal(term_finish(term), 0);
    term_close(term);
}

/* Keys answer promptly on a slow link if nothing is queued on it. A busy machine only sends less.
 */
TEST(an_animation_sends_no_more_than_a_56k_link_carries)
{
    enum { LINK_BYTES_A_SECOND = 7000, FRAME_BYTES = 4000 };
    Term *term =
        term_open(80, 24, "anneal sandbox --puzzle tour --t0 1e9 --t1 1e9 --glyphs braille");
    term_await(term, "q quit");
    size_t start = term->received.length, sent = 3 * FRAME_BYTES;
    double began = clock_seconds();
    TERM_UNTIL(term, term->received.length >= start + sent);
    assert_true(sent - FRAME_BYTES <= LINK_BYTES_A_SECOND * (clock_seconds() - began));
    quit(term);
}

static void send_a_megabyte_of(Term *term, const char *pattern)
{
    Text flood = {0};
    while (flood.length < MEGABYTE)
        text_add_bytes(&flood, pattern, strlen(pattern));
    term_send(term, flood.bytes, flood.length);
    text_free(&flood);
}

TEST(a_pasted_megabyte_is_text_and_never_commands)
{
    Term *term = open_sample("");
    term_type(term, "\033[200~");
    send_a_megabyte_of(term, "quit now\r");
    term_type(term, "\033[201~");
    TERM_UNTIL(term, rests(term));
    term_type(term, "\r\033[200~");
    send_a_megabyte_of(term, "1");
    term_type(term, "\033[201~");
    term_await(term, "longer than the limit");
    TERM_UNTIL(term, rests(term));
    term_type(term, CTRL_U "\033[200~3\n\033[201~\r");
    term_await(term, "T is 3.");
    quit(term);
}

TEST(keys_that_arrive_with_a_marked_paste_still_count)
{
    Term *term = open_sample("");
    term_type(term, string_of(".\033[200~%2000s\033[201~.", "q"));
    term_await(term, "step 2/200");
    quit(term);
}

TEST(a_megabyte_from_a_terminal_that_marks_no_paste_is_got_through)
{
    Term *term = open_sample("TERM=vt100");
    send_a_megabyte_of(term, "r.,x");
    TERM_UNTIL(term, rests(term));
    term_type(term, "n");
    term_await(term, "Guess a share");
    quit(term);
}

TEST(bad_bytes_and_unknown_sequences_do_nothing)
{
    Term *term = open_sample("");
    term_type(term, "\xff\xc3\xed\xa0\x80\xf8\x88\033[1;2q\033[99n\033[[A\033OP\xe9.");
    term_await(term, "step 1/200 T 2");
    term_type(term, "\r\xc0\xaf"
                    "7\xe2\x82\r");
    term_await(term, "T is 7.");
    quit(term);
}

TEST(an_arrow_key_that_comes_in_pieces_is_still_an_arrow)
{
    Term *term = open_sample("");
    term_type(term, ".\033[");
    term_await(term, "step 1/200");
    term_type(term, "A");
    term_await(term, "T is 4.");
    term_type(term, "g" ESC);
    term_type(term, "x.");
    term_await(term, "step 2/200");
    quit(term);
}

TEST(a_held_key_loses_no_press)
{
    Term *term = open_sample("");
    for (int i = 0; i < 150; i++)
        term_type(term, ".");
    for (int i = 0; i < 50; i++)
        term_type(term, ",");
    term_type(term, UP);
    term_await(term, "step 100/200 T 4");
    quit(term);
}

TEST(a_limit_on_file_size_leaves_line_mode)
{
    Term *term = open_sample("sh -c 'ulimit -f 0; exec \"$@\"' -");
    assert_contains(term_screen(term), "not being saved");
    term_type(term, "\004");
    assert_int_equal(term_finish(term), 0);
    term_close(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_way_out_leaves_the_terminal_as_it_was),
        SCRATCH_TEST(ctrl_z_hands_the_terminal_back_until_fg),
        SCRATCH_TEST(a_still_screen_uses_no_cpu_and_sends_nothing),
        SCRATCH_TEST(a_crowd_that_is_left_to_run_still_obeys_keys_and_the_window),
        SCRATCH_TEST(any_terminal_type_gets_the_course),
        SCRATCH_TEST(a_dumb_terminal_gets_lines),
        SCRATCH_TEST(no_color_sends_no_colour),
        SCRATCH_TEST(the_c_locale_gets_ascii_alone),
        SCRATCH_TEST(a_locale_that_is_not_installed_still_draws_braille),
        SCRATCH_TEST(a_decimal_comma_locale_changes_no_number),
        SCRATCH_TEST(any_size_is_survived_in_bounded_memory),
        SCRATCH_TEST(a_storm_of_resizes_ends_in_a_true_screen),
        SCRATCH_TEST(a_hang_up_ends_it_with_everything_saved),
        SCRATCH_TEST(a_hang_up_with_no_signal_ends_it_too),
        SCRATCH_TEST(a_terminal_that_stops_reading_has_frames_dropped),
        SCRATCH_TEST(an_animation_sends_no_more_than_a_56k_link_carries),
        SCRATCH_TEST(a_pasted_megabyte_is_text_and_never_commands),
        SCRATCH_TEST(keys_that_arrive_with_a_marked_paste_still_count),
        SCRATCH_TEST(a_megabyte_from_a_terminal_that_marks_no_paste_is_got_through),
        SCRATCH_TEST(bad_bytes_and_unknown_sequences_do_nothing),
        SCRATCH_TEST(an_arrow_key_that_comes_in_pieces_is_still_an_arrow),
        SCRATCH_TEST(a_held_key_loses_no_press),
        SCRATCH_TEST(a_limit_on_file_size_leaves_line_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
