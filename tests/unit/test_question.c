/* Predictions, challenges, quizzes and hints, and what each leaves in the record. */
#include "base/memory.h"
#include "support/expect.h"
#include "support/learner.h"
#include "support/sample.h"
#include "tutor/results.h"

static Learner *sample_at(const char *screen)
{
    write_sample();
    return learner_open("mine", string_of("mini.%s", screen));
}

static const Record *record_of(const Learner *learner)
{
    return progress_find(&learner->tutor.progress, learner->tutor.place->key);
}

static const char *outcome_of(const Learner *learner)
{
    return record_outcome(learner->tutor.place, record_of(learner));
}

TEST(a_scene_waits_for_the_guess_and_the_verdict_waits_for_the_scene)
{
    Learner *learner = sample_at("side");
    tutor_tick(&learner->tutor, 10);
    learner_type(learner, " .e7");
    assert_int_equal(learner->tutor.scene->step, 0);
    assert_contains(learner_screen(learner), "from 1 to 2");
    learner_type(learner, "1");
    assert_contains(learner_words(learner), "You said: On the right");
    assert_lacks(learner_words(learner), "uphill");
    learner_type(learner, "e");
    assert_contains(learner_words(learner), "That way is uphill.");
    assert_contains(learner_words(learner), "Answer: On the left");
    assert_contains(learner_words(learner), "It only descends.");
    learner_close(learner);
}

TEST(only_the_first_guess_counts_and_it_stands_on_return)
{
    Learner *learner = sample_at("side");
    learner_type(learner, "1e2");
    assert_contains(learner_words(learner), "Right!");
    assert_string_equal(outcome_of(learner), "wrong");
    learner_type(learner, "np");
    assert_false(tutor_is_holding(&learner->tutor));
    assert_contains(learner_words(learner), "You said: On the left");
    learner_close(learner);
}

TEST(a_question_never_blocks_the_way)
{
    Learner *learner = sample_at("share");
    learner_type(learner, "nnnn");
    assert_string_equal(learner->tutor.place->name, "crowd");
    learner_close(learner);
}

TEST(numbers_are_taken_as_people_type_them)
{
    const char *quarters[] = {"25%",    "0.25",     "\r.25", "1/4",    "0,25",
                              "２５％", "\r 25 % ", "25",    "2.5e-1", "０．２５"};
    for (int i = 0; i < COUNT(quarters); i++) {
        Learner *learner = sample_at("share");
        learner_type(learner, string_of("%s\re", quarters[i]));
        assert_contains(learner_words(learner), "Right! You said: 25");
        assert_string_equal(record_of(learner)->first, "25%");
        learner_close(learner);
    }
}

TEST(a_bare_one_is_queried_where_a_share_is_asked_for)
{
    Learner *learner = sample_at("share");
    learner_type(learner, "1\r");
    assert_int_equal(record_of(learner)->attempts, 0);
    learner_type(learner, "%\r");
    assert_string_equal(record_of(learner)->first, "1%");
    learner_close(learner);
}

TEST(a_guess_is_marked_within_its_margin)
{
    const char *guesses[][2] = {
        {"28", "right"}, {"22", "right"}, {"28.1", "wrong"}, {"0", "wrong"}};
    for (int i = 0; i < COUNT(guesses); i++) {
        Learner *learner = sample_at("share");
        learner_type(learner, string_of("%s\r", guesses[i][0]));
        assert_string_equal(outcome_of(learner), guesses[i][1]);
        learner_close(learner);
    }
}

TEST(what_is_no_guess_is_not_counted)
{
    const char *replies[] = {"", "many", "1/0", "250%", "-3", "nan"};
    Learner *learner = sample_at("share");
    for (int i = 0; i < COUNT(replies); i++) {
        learner_type(learner, string_of("\r%s\r", replies[i]));
        assert_true(learner->tutor.entry.open && learner->tutor.notice.length);
        assert_string_equal(learner->tutor.entry.text, replies[i]);
        learner_type(learner, ESC);
    }
    assert_string_equal(outcome_of(learner), "not tried");
    learner_close(learner);
}

TEST(a_challenge_says_how_near_each_try_came)
{
    Learner *learner = sample_at("tune");
    learner_type(learner, "c");
    assert_contains(learner_words(learner), "Not yet.");
    assert_contains(learner_words(learner), "13.5% (goal: 25.0%), 11 points off");
    assert_lacks(learner_words(learner), "Two over");
    learner_type(learner, "1,44\r");
    assert_contains(learner_words(learner), "Solved!");
    assert_contains(learner_words(learner), "Two over");
    learner_type(learner, UP "c");
    assert_contains(learner_words(learner), "Not yet.");
    assert_string_equal(outcome_of(learner), "solved");
    assert_int_equal(record_of(learner)->attempts, 3);
    learner_close(learner);
}

TEST(no_seed_is_lucky_for_a_challenge)
{
    write_sample_with("text: Many at once.\n",
                      "text: Many at once.\nchallenge: go deep.\ngoal: best-deep >= 99%\n"
                      "solution: --t0 8\nreason: Heat.\n");
    Learner *learner = learner_open("mine", "mini.crowd");
    learner_type(learner, "c");
    const char *verdict = learner_words(learner);
    assert_contains(verdict, "points off");
    learner_type(learner, "rc");
    assert_string_equal(learner_words(learner), verdict);
    learner_close(learner);
}

TEST(hints_come_one_at_a_time)
{
    Learner *learner = sample_at("tune");
    learner_type(learner, "h");
    assert_contains(learner_words(learner), "Hint 1 of 2: Take logarithms.");
    assert_lacks(learner_words(learner), "Divide");
    learner_type(learner, ESC);
    assert_lacks(learner_words(learner), "Hint");
    learner_type(learner, "h");
    assert_contains(learner_words(learner), "Hint 2 of 2: Divide");
    learner_type(learner, "hh");
    assert_contains(learner_words(learner), "Hint 1 of 2");
    assert_int_equal(record_of(learner)->hints, 2);
    learner_close(learner);
}

TEST(the_worked_answer_can_be_shown_and_the_record_says_so)
{
    Learner *learner = sample_at("tune");
    learner_type(learner, "a");
    assert_contains(learner_words(learner), "1.44");
    assert_string_equal(outcome_of(learner), "answer seen");
    learner_type(learner, "ac");
    assert_contains(learner_words(learner), "Not yet.");
    learner_type(learner, UP "c");
    assert_string_equal(outcome_of(learner), "solved, answer seen");
    learner_close(learner);
}

TEST(a_quiz_explains_a_wrong_choice_and_asks_again)
{
    Learner *learner = sample_at("bug");
    learner_type(learner, "2");
    assert_contains(learner_words(learner), "Any seed does it.");
    assert_lacks(learner_words(learner), "A minus");
    assert_string_equal(outcome_of(learner), "unsolved");
    learner_type(learner, "1");
    assert_contains(learner_words(learner), "A minus is missing.");
    assert_string_equal(outcome_of(learner), "solved");
    learner_close(learner);
}

TEST(progress_is_erased_only_on_a_yes)
{
    Learner *learner = sample_at("bug");
    learner_type(learner, "1m" UP "\r\r");
    assert_string_equal(outcome_of(learner), "solved");
    learner_type(learner, "m" UP "\ry");
    assert_null(progress_find(&learner->tutor.progress, "mini.bug"));
    learner_type(learner, "m" UP "\rn");
    assert_contains(learner_screen(learner), "is kept");
    learner_close(learner);
}

TEST(every_lesson_has_a_prediction_and_a_challenge)
{
    Learner *learner = learner_open(NULL, "1");
    const Course *course = learner->tutor.course;
    for (int i = 0; i < course->lesson_count; i++) {
        Tally tally = {0};
        progress_tally(&learner->tutor.progress, course_lesson_at(course, i), &tally);
        assert_true(tally.predictions && tally.challenges && tally.screens >= 4);
    }
    learner_close(learner);
}

TEST(a_goal_is_missed_only_by_more_than_two_standard_errors)
{
    static const struct {
        Relation relation;
        double measured, shortfall;
    } cases[] = {{AT_LEAST, 0.481, 0}, {AT_LEAST, 0.479, 0.021}, {AT_LEAST, 0.9, 0},
                 {AT_MOST, 0.519, 0},  {AT_MOST, 0.521, 0.021},  {AT_MOST, 0.1, 0},
                 {EQUAL_TO, 0.481, 0}, {EQUAL_TO, 0.479, 0.021}, {EQUAL_TO, 0.521, 0.021}};
    for (int i = 0; i < COUNT(cases); i++) {
        Gauge gauge = {.value = cases[i].measured, .error = 0.01};
        Condition goal = {.relation = cases[i].relation, .value = 0.5};
        assert_near(gauge_shortfall(&gauge, &goal), cases[i].shortfall, 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_scene_waits_for_the_guess_and_the_verdict_waits_for_the_scene),
        SCRATCH_TEST(only_the_first_guess_counts_and_it_stands_on_return),
        SCRATCH_TEST(a_question_never_blocks_the_way),
        SCRATCH_TEST(numbers_are_taken_as_people_type_them),
        SCRATCH_TEST(a_guess_is_marked_within_its_margin),
        SCRATCH_TEST(a_bare_one_is_queried_where_a_share_is_asked_for),
        SCRATCH_TEST(what_is_no_guess_is_not_counted),
        SCRATCH_TEST(a_challenge_says_how_near_each_try_came),
        SCRATCH_TEST(no_seed_is_lucky_for_a_challenge),
        SCRATCH_TEST(hints_come_one_at_a_time),
        SCRATCH_TEST(the_worked_answer_can_be_shown_and_the_record_says_so),
        SCRATCH_TEST(a_quiz_explains_a_wrong_choice_and_asks_again),
        SCRATCH_TEST(progress_is_erased_only_on_a_yes),
        SCRATCH_TEST(every_lesson_has_a_prediction_and_a_challenge),
        SCRATCH_TEST(a_goal_is_missed_only_by_more_than_two_standard_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
