/* Progress on disk, through crashes, full disks, second copies and damage. */
#include "base/memory.h"
#include "support/expect.h"
#include "support/sample.h"
#include "support/syntax.h"
#include "support/term.h"

#include <signal.h>

#define SAMPLE "anneal --lessons mine"
#define PROGRESS "state/anneal/progress"

static const char *take(const char *screen, const char *lines)
{
    write_sample();
    write_file("typed", lines);
    return output_of(SAMPLE " lesson mini.%s <typed", screen);
}

static const char *report(void)
{
    return output_of(SAMPLE " report --format csv");
}

static Term *open_at(const char *screen)
{
    write_sample();
    Term *term = term_open(80, 24, SAMPLE " lesson mini.%s", screen);
    term_await(term, "q quit");
    return term;
}

TEST(the_report_holds_every_answer_in_every_format)
{
    take("share", "1/4\nn\n1\n2\nn\nh\n3\n1.44\n");
    assert_string_equal(report(), "screen,kind,result,attempts,hints,first_answer,last_answer\n"
                                  "mini.share,prediction,right,1,0,25%,25%\n"
                                  "mini.side,prediction,wrong,2,0,1,2\n"
                                  "mini.tune,challenge,solved,2,1,t0 3,t0 1.44\n"
                                  "mini.bug,challenge,not tried,0,0,,\n");
    const char *json = output_of(SAMPLE " report --format json");
    assert_json(json);
    assert_contains(json, "\"last_answer\": \"t0 1.44\"");
    assert_contains(output_of(SAMPLE " report"), "solved, tries 2, hints 1");
    assert_contains(output_of(SAMPLE " list"), "seen  3/7   solved 1/2");
}

TEST(editing_a_lesson_does_not_shift_progress)
{
    take("side", "2\n");
    const char *before = report();
    write_sample_with("screen: walk",
                      "screen: new\ntitle: New\nscene: coin\ntext: New.\nscreen: walk");
    assert_string_equal(report(), before);
    assert_contains(output_of(SAMPLE), "== 1.4 A small lesson: Guess a side");
    write_sample_with("screen: side", "screen: renamed");
    assert_contains(output_of(SAMPLE), "== 1.1 ");
}

TEST(an_answer_that_was_acknowledged_survives_a_kill)
{
    Term *term = open_at("bug");
    term_type(term, "1");
    term_await(term, "Right!");
    term_close(term);
    assert_contains(report(), "mini.bug,challenge,solved,1");
}

TEST(a_kill_in_the_middle_of_saving_leaves_a_whole_file)
{
    take("bug", "1\n");
    for (int round = 1; round <= 12; round++) {
        Term *term = term_open(80, 24, SAMPLE " --plain lesson mini.side");
        for (int i = 0; i < 50; i++)
            term_type(term, "1\r2\r");
        TERM_UNTIL(term, occurrences(text_string(&term->received), "]\r\n> ") >= round);
        term_close(term);
        Reply reply = shell(SAMPLE " report --format csv");
        assert_string_equal(reply.err, "");
        assert_contains(reply.out, "mini.bug,challenge,solved,1");
    }
}

TEST(a_full_disk_loses_nothing_and_saving_resumes)
{
    take("bug", "1\n");
    Term *term = open_at("bug");
    const char *before = read_file(PROGRESS);
    output_of("ln -s /dev/full " PROGRESS ".new");
    term_type(term, "2");
    term_await(term, "No space left");
    assert_string_equal(read_file(PROGRESS), before);
    term_type(term, "q");
    assert_int_equal(term_finish(term), 0);
    term_close(term);
    assert_contains(report(), "mini.bug,challenge,solved,2,0,1,2");
}

TEST(two_copies_keep_each_others_answers)
{
    Term *one = open_at("bug"), *other = open_at("bug");
    term_type(one, "1");
    term_await(one, "Right!");
    term_type(other, "2pp2");
    term_await(other, "You said: On the left");
    term_type(one, "ppp25\rq");
    assert_int_equal(term_finish(one), 0);
    term_close(one);
    term_close(other);
    assert_contains(report(), "share,prediction,right,1");
    assert_contains(report(), "side,prediction,right,1");
    assert_contains(report(), "bug,challenge,solved,2,0,1,2");
}

TEST(copies_that_save_at_once_lose_no_attempt)
{
    write_sample();
    output_of("for copy in 1 2 3 4; do yes 2 | head -n 10 | " SAMPLE
              " lesson mini.bug & done; wait");
    assert_contains(report(), "bug,challenge,unsolved,40,");
}

TEST(a_damaged_file_is_kept_aside_and_reported)
{
    const char *damages[] = {"truncate -s -8", "truncate -s 0", "truncate -s 5M",
                             "sed -i 's/attempts: 1/attempts: \\xff/'"};
    for (int i = 0; i < COUNT(damages); i++) {
        take("bug", "1\n");
        output_of("%s " PROGRESS "; cp " PROGRESS " damaged", damages[i]);
        assert_int_equal(occurrences(take("side", "2\nn\n"), "was damaged"), 1);
        output_of("cmp damaged " PROGRESS ".damaged-%d", i + 1);
        assert_contains(report(), "side,prediction,right,1");
    }
    write_file(PROGRESS, "junk");
    Term *term = open_at("walk");
    term_await(term, "was damaged");
    term_close(term);
}

TEST(a_newer_versions_file_is_left_untouched)
{
    const char *newer[] = {"format: 2\nshape: unknown\n", "format: 2\n{\"no\" = \"fields\"}\xff\n"};
    for (int i = 0; i < COUNT(newer); i++) {
        write_file(PROGRESS, newer[i]);
        const char *lines = take("bug", "1\nn\n");
        assert_int_equal(occurrences(lines, "not being saved"), 1);
        assert_contains(lines, "newer");
        assert_contains(complaint_of(1, "echo y | " SAMPLE " report --reset"), "newer");
        assert_string_equal(read_file(PROGRESS), newer[i]);
    }
}

TEST(nowhere_to_save_is_said_once_and_the_course_goes_on)
{
    const char *homes[] = {"XDG_STATE_HOME=$PWD/typed/under", "XDG_STATE_HOME=/proc/none",
                           "-u XDG_STATE_HOME -u HOME"};
    write_sample();
    write_file("typed", "1\nn\nresults\n");
    for (int i = 0; i < COUNT(homes); i++) {
        const char *lines = output_of("env %s " SAMPLE " lesson mini.bug <typed", homes[i]);
        assert_int_equal(occurrences(lines, "not being saved"), 1);
        assert_contains(lines, "Challenges solved: 1");
    }
}

TEST(progress_goes_under_home_unless_the_state_folder_is_absolute)
{
    output_of(
        "XDG_STATE_HOME=relative anneal; test -s .local/state/anneal/progress -a ! -e relative");
}

TEST(the_sandbox_counts_as_no_screen_seen)
{
    write_sample();
    output_of(SAMPLE " sandbox");
    assert_contains(output_of(SAMPLE " list"), "seen  0/");
    assert_contains(output_of("echo s | " SAMPLE " sandbox; " SAMPLE " list"), "seen  1/");
}

TEST(the_sandbox_says_nothing_of_the_screen_that_was_left)
{
    take("bug", "1\n");
    assert_contains(output_of(SAMPLE), "solved this one before");
    assert_lacks(output_of(SAMPLE " sandbox"), "solved this one before");
}

TEST(a_reset_needs_a_yes)
{
    take("bug", "1\n");
    complaint_of(1, SAMPLE " report --reset");
    complaint_of(1, "echo no | " SAMPLE " report --reset");
    assert_contains(report(), "solved");
    output_of("echo y | " SAMPLE " report --reset");
    assert_contains(output_of(SAMPLE " list"), "Screens seen: 0 of 7");
}

TEST(a_second_copy_does_not_erase_the_hints_that_were_taken)
{
    Term *term = open_at("tune");
    take("tune", "h\nh\n");
    term_type(term, "c");
    term_await(term, "Not yet.");
    term_type(term, "q");
    assert_int_equal(term_finish(term), 0);
    term_close(term);
    assert_contains(report(), "mini.tune,challenge,unsolved,1,2,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_report_holds_every_answer_in_every_format),
        SCRATCH_TEST(editing_a_lesson_does_not_shift_progress),
        SCRATCH_TEST(an_answer_that_was_acknowledged_survives_a_kill),
        SCRATCH_TEST(a_kill_in_the_middle_of_saving_leaves_a_whole_file),
        SCRATCH_TEST(a_full_disk_loses_nothing_and_saving_resumes),
        SCRATCH_TEST(two_copies_keep_each_others_answers),
        SCRATCH_TEST(copies_that_save_at_once_lose_no_attempt),
        SCRATCH_TEST(a_damaged_file_is_kept_aside_and_reported),
        SCRATCH_TEST(a_newer_versions_file_is_left_untouched),
        SCRATCH_TEST(nowhere_to_save_is_said_once_and_the_course_goes_on),
        SCRATCH_TEST(progress_goes_under_home_unless_the_state_folder_is_absolute),
        SCRATCH_TEST(the_sandbox_counts_as_no_screen_seen),
        SCRATCH_TEST(the_sandbox_says_nothing_of_the_screen_that_was_left),
        SCRATCH_TEST(a_reset_needs_a_yes),
        SCRATCH_TEST(a_second_copy_does_not_erase_the_hints_that_were_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
