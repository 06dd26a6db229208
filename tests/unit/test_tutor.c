/* Playing, rewinding, knobs, dialogs and the sandbox, by keys alone. */
#include "base/memory.h"
#include "support/expect.h"
#include "support/learner.h"
#include "support/sample.h"

static Learner *sample_at(const char *screen)
{
    write_sample();
    return learner_open("mine", string_of("mini.%s", screen));
}

static void step(Learner *learner, int steps)
{
    for (int i = 0; i < abs(steps); i++)
        learner_type(learner, steps > 0 ? "." : ",");
}

static void pass_time(Learner *learner, double seconds, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        tutor_tick(&learner->tutor, seconds / ticks);
        while (tutor_work(&learner->tutor))
            continue;
    }
}

TEST(time_moves_a_scene_only_while_it_plays)
{
    Learner *learner = sample_at("walk");
    const Tutor *tutor = &learner->tutor;
    pass_time(learner, 900, 1);
    assert_int_equal(tutor->scene->step, 0);
    assert_true(isinf(tutor_delay(tutor)));
    learner_type(learner, " ");
    pass_time(learner, 900, 1);
    assert_int_equal(tutor->scene->step, 50);
    learner_type(learner, "+");
    pass_time(learner, 450, 1);
    assert_int_equal(tutor->scene->step, 100);
    learner_type(learner, "--");
    pass_time(learner, 1800, 1);
    assert_int_equal(tutor->scene->step, 150);
    learner_type(learner, "g");
    pass_time(learner, 1800, 1);
    assert_int_equal(tutor->scene->step, 150);
    learner_type(learner, ESC);
    pass_time(learner, 1e6, 1);
    assert_int_equal(tutor->scene->step, 200);
    assert_true(isinf(tutor_delay(tutor)));
    learner_close(learner);
}

TEST(the_frame_rate_does_not_change_a_run)
{
    Learner *coarse = sample_at("crowd"), *fine = sample_at("crowd");
    learner_type(coarse, " ");
    learner_type(fine, " ");
    pass_time(coarse, 11, 2);
    pass_time(fine, 11, 97);
    assert_contains(learner_scene(fine), "After step 300");
    assert_string_equal(learner_screen(coarse), learner_screen(fine));
    learner_close(coarse);
    learner_close(fine);
}

TEST(stepping_back_shows_each_earlier_frame_again)
{
    const char *screens[] = {"walk", "crowd"};
    for (int i = 0; i < COUNT(screens); i++) {
        Learner *learner = sample_at(screens[i]);
        const char *frames[12];
        for (int at = 0; at < COUNT(frames); at++) {
            learner_type(learner, at == 4 ? UP UP : at == 8 ? DOWN DOWN DOWN : "");
            frames[at] = learner_screen(learner);
            step(learner, 1);
        }
        for (int at = COUNT(frames) - 1; at >= 0; at--) {
            step(learner, -1);
            assert_string_equal(learner_screen(learner), frames[at]);
        }
        step(learner, 11);
        assert_string_equal(learner_screen(learner), frames[11]);
        learner_close(learner);
    }
}

TEST(a_knob_changes_the_run_from_where_it_stands)
{
    Learner *turned = sample_at("walk"), *left = sample_at("walk");
    step(turned, 20);
    step(left, 20);
    learner_type(turned, UP UP);
    assert_string_equal(learner_scene(turned), learner_scene(left));
    assert_contains(learner_words(turned), "T is 8.");
    learner_type(turned, UP);
    assert_contains(learner_screen(turned), "no further");
    learner_type(turned, "e");
    learner_type(left, "e");
    assert_string_not_equal(learner_scene(turned), learner_scene(left));
    learner_close(turned);
    learner_close(left);
}

TEST(a_knob_turned_after_a_rewind_cuts_the_log_there)
{
    Learner *direct = sample_at("walk");
    step(direct, 10);
    learner_type(direct, UP "e");
    for (int hurried = 0; hurried < 2; hurried++) {
        Learner *learner = sample_at("walk");
        step(learner, 13);
        learner_type(learner, DOWN DOWN);
        (hurried ? learner_rush : learner_type)(learner, ",,," UP);
        assert_int_equal(learner->tutor.scene->turn_count, 1);
        assert_int_equal(learner->tutor.scene->turns[0].step, 10);
        learner_type(learner, "e");
        assert_string_equal(learner_screen(learner), learner_screen(direct));
        learner_close(learner);
    }
    learner_close(direct);
}

TEST(a_new_seed_keeps_the_knobs)
{
    Learner *learner = sample_at("walk");
    learner_type(learner, "..." UP "e");
    const char *first = learner_scene(learner);
    learner_rush(learner, ",r");
    assert_int_equal(learner->tutor.scene->step, 0);
    assert_int_not_equal(learner->tutor.scene->settings.seed, 1);
    assert_contains(learner_words(learner), "T is 4.");
    learner_type(learner, "e");
    assert_string_not_equal(learner_scene(learner), first);
    learner_close(learner);
}

TEST(a_field_owns_every_key_and_can_be_edited)
{
    Learner *learner = sample_at("walk");
    const Tutor *tutor = &learner->tutor;
    learner_type(learner, "\t\rqn退" LEFT LEFT "x\177\033[3~");
    assert_string_equal(tutor->entry.text, "q退");
    assert_false(tutor->quit);
    learner_type(learner, ESC ESC);
    assert_false(tutor->entry.open || tutor->quit);
    learner_type(learner, "\r１，５\r");
    assert_near(scene_settings_now(tutor->scene).step_size, 1.5, 0);
    learner_close(learner);
}

TEST(an_entry_past_the_limit_is_refused_and_not_cut_short)
{
    Learner *learner = sample_at("walk");
    learner_type(learner, string_of("\r3.%0*d\r", 2 * FORMULA_LENGTH_MAX, 0));
    assert_contains(learner_screen(learner), "longer than the limit");
    assert_contains(learner_words(learner), "T is 2.");
    learner_type(learner, CTRL_U "3\r");
    assert_contains(learner_words(learner), "T is 3.");
    learner_close(learner);
}

TEST(a_hidden_landscape_is_looked_at_by_hand)
{
    Learner *learner = sample_at("hidden");
    assert_true(isinf(tutor_delay(&learner->tutor)));
    learner_type(learner, UP UP " ");
    assert_contains(learner_scene(learner), "Look 1: F(3) = -6.");
    learner_type(learner, "\r-1\r");
    assert_contains(learner_scene(learner), "Look 2: F(-1) = 30. Your lowest is F(3)");
    learner_type(learner, " ");
    assert_contains(learner_scene(learner), "There were 2 valleys");
    learner_close(learner);
}

TEST(the_menu_reaches_any_screen_and_the_ends_hold)
{
    Learner *learner = learner_open(NULL, "1");
    const Tutor *tutor = &learner->tutor;
    learner_type(learner, "p");
    assert_contains(learner_screen(learner), "first screen");
    learner_type(learner, "m" DOWN RIGHT RIGHT "\r");
    assert_ptr_equal(tutor->place, &course_lesson_at(tutor->course, 1)->screens[2]);
    learner_type(learner, "m3P");
    const Lesson *second = course_lesson_at(tutor->course, 1);
    assert_ptr_equal(tutor->place, &second->screens[second->screen_count - 1]);
    learner_type(learner, "ms");
    assert_true(tutor_in_sandbox(tutor));
    learner_close(learner);
    learner = sample_at("hidden");
    learner_type(learner, "n");
    assert_contains(learner_screen(learner), "last screen");
    learner_close(learner);
}

TEST(help_and_the_glossary_hold_every_entry)
{
    Learner *learner = learner_open(NULL, "1");
    const Course *course = learner->tutor.course;
    learner_type(learner, "?");
    for (Command command = 0; command < DO_NOTHING; command++)
        assert_contains(learner_screen(learner), command_table[command].help);
    learner_type(learner, "g");
    const char *seen = learner_screen(learner);
    while (learner->tutor.scroll < learner->tutor.scroll_limit) {
        learner_type(learner, "]");
        seen = string_of("%s%s", seen, learner_screen(learner));
    }
    for (int i = 0; i < course->term_count; i++)
        assert_contains(seen, course->terms[i].term);
    learner_close(learner);
}

TEST(a_bad_entry_in_the_sandbox_keeps_the_run_and_the_text)
{
    Learner *learner = sample_at("walk");
    learner_type(learner, UP "se");
    const char *run = learner_scene(learner);
    assert_contains(learner_screen(learner), "--t0 4");
    learner_type(learner, "\rsin(x\r");
    assert_string_equal(learner_scene(learner), run);
    assert_contains(learner_screen(learner), "> sin(x");
    assert_contains(learner_screen(learner), "column 4");
    learner_type(learner, ")\r");
    assert_string_equal(learner->tutor.scene->settings.f, "sin(x)");
    assert_int_equal(learner->tutor.scene->step, 0);
    learner_type(learner, "s");
    assert_ptr_equal(learner->tutor.scene->screen, learner->tutor.place);
    learner_close(learner);
}

TEST(a_race_gives_every_method_as_many_chains)
{
    Learner *learner = sample_at("walk");
    learner_rush(learner, "svv\t\t\r30\r");
    Settings settings = learner->tutor.scene->settings;
    assert_int_equal(settings.dims, 30);
    assert_true(settings_apply(&settings, "--steps 1e6", &(Error){0}));
    assert_true(tutor_open_sandbox(&learner->tutor, VIEW_RACE, &settings, &(Error){0}));
    const Run *runs = learner->tutor.scene->runs;
    assert_true(chains_step_cost(runs[METHOD_MONTE_CARLO].plan) >
                2 * chains_step_cost(runs[METHOD_SA].plan));
    assert_int_equal(runs[METHOD_MONTE_CARLO].plan->settings.chains,
                     runs[METHOD_SA].plan->settings.chains);
    learner_close(learner);
}

/* Two chains cost next to nothing, but the exact law beside them does not. */
TEST(a_slice_of_work_counts_the_cost_of_theory)
{
    write_sample_with("--steps 300 --chains 500", "--steps 30000 --chains 2 --step-size 0.07");
    Learner *learner = learner_open("mine", "mini.crowd");
    learner_rush(learner, "e");
    assert_true(tutor_work(&learner->tutor));
    assert_contains(learner_scene(learner), "Exact theory");
    assert_in_range(learner->tutor.scene->step, 1, 3000);
    learner_close(learner);
}

TEST(two_knobs_turned_at_one_step_are_both_replayed)
{
    Learner *learner = sample_at("walk");
    learner_type(learner, "..." UP "\t" UP ".....");
    const char *frame = learner_screen(learner);
    learner_type(learner, ".,");
    assert_contains(learner_words(learner), "T is 4.");
    assert_string_equal(learner_screen(learner), frame);
    learner_close(learner);
}

TEST(a_knob_leaves_alone_the_run_that_sets_its_own_value)
{
    write_sample_with("show: paused\n", "show: paused\nrun: cold | --t0 0\nrun: free |\n");
    Learner *learner = learner_open("mine", "mini.walk");
    learner_type(learner, "..." UP ".");
    const Scene *scene = learner->tutor.scene;
    assert_int_equal(scene->step, 4);
    assert_near(chains_last_step(scene->runs[0].chains).temperature, 0, 0);
    assert_near(chains_last_step(scene->runs[1].chains).temperature, 4, 0);
    learner_close(learner);
}

TEST(a_knob_without_stops_moves_by_round_numbers_both_ways)
{
    static const double rungs[] = {0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5};
    Learner *learner = sample_at("walk");
    learner_type(learner, "\t\r0.04\r");
    for (int i = 0; i < COUNT(rungs); i++) {
        learner_type(learner, UP);
        assert_near(scene_settings_now(learner->tutor.scene).step_size, rungs[i], 0);
    }
    for (int i = COUNT(rungs) - 2; i >= 0; i--) {
        learner_type(learner, DOWN);
        assert_near(scene_settings_now(learner->tutor.scene).step_size, rungs[i], 0);
    }
    learner_close(learner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(time_moves_a_scene_only_while_it_plays),
        SCRATCH_TEST(the_frame_rate_does_not_change_a_run),
        SCRATCH_TEST(stepping_back_shows_each_earlier_frame_again),
        SCRATCH_TEST(a_knob_changes_the_run_from_where_it_stands),
        SCRATCH_TEST(a_knob_turned_after_a_rewind_cuts_the_log_there),
        SCRATCH_TEST(a_new_seed_keeps_the_knobs),
        SCRATCH_TEST(a_field_owns_every_key_and_can_be_edited),
        SCRATCH_TEST(an_entry_past_the_limit_is_refused_and_not_cut_short),
        SCRATCH_TEST(a_hidden_landscape_is_looked_at_by_hand),
        SCRATCH_TEST(the_menu_reaches_any_screen_and_the_ends_hold),
        SCRATCH_TEST(help_and_the_glossary_hold_every_entry),
        SCRATCH_TEST(a_bad_entry_in_the_sandbox_keeps_the_run_and_the_text),
        SCRATCH_TEST(a_race_gives_every_method_as_many_chains),
        SCRATCH_TEST(a_slice_of_work_counts_the_cost_of_theory),
        SCRATCH_TEST(two_knobs_turned_at_one_step_are_both_replayed),
        SCRATCH_TEST(a_knob_leaves_alone_the_run_that_sets_its_own_value),
        SCRATCH_TEST(a_knob_without_stops_moves_by_round_numbers_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
