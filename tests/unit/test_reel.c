/* Frames drawn ahead must be the ones that would have been drawn live. */
#include "base/memory.h"
#include "front/reel.h"
#include "support/expect.h"
#include "support/learner.h"
#include "tutor/crowd_scene.h"

static const char lesson[] =
    "format: 1\nlesson: ahead\ntitle: Ahead\n"
    "screen: line\ntitle: On a line\nscene: crowd\nshow: theory boltzmann\nseconds: 10\n"
    "set: --chains 2000 --steps 4000 --step-size 0.3\nknob: t0 1 5 9\ntext: Words.\n"
    "screen: tiny\ntitle: Tiny steps\nscene: crowd\nshow: theory slow-start\nseconds: 10\n"
    "set: --chains 2000 --steps 16000 --step-size 0.002 --x0 1\nknob: t0 1 5 9\ntext: Words.\n"
    "screen: sums\ntitle: Two sums\nscene: schedules\nseconds: 10\n"
    "set: --chains 200 --steps 4000\nrun: few | --dims 3\nrun: many | --dims 20\n"
    "knob: t0 1 5 9\ntext: Words.\n"
    "screen: tours\ntitle: Tours\nscene: crowd\nseconds: 10\n"
    "set: --puzzle tour --size 9 --chains 400 --steps 4000 --t0 5\nknob: t0 1 5 9\ntext: Words.\n"
    "screen: one\ntitle: One chain\nscene: chain\nset: --steps 1000000\ntext: Words.\n";

static Learner *learner_at(const char *screen)
{
    write_file("mine/1.lesson", lesson);
    return learner_open("mine", string_of("ahead.%s", screen));
}

static void pass_frames(Learner *learner, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        tutor_tick(&learner->tutor, 1.0 / learner->tutor.scene->kind->frames);
        while (tutor_work(&learner->tutor))
            continue;
    }
}

/* With turns of the knob behind it. */
static Learner *learner_under_way(const char *screen)
{
    Learner *learner = learner_at(screen);
    pass_frames(learner, 3);
    learner_type(learner, UP);
    pass_frames(learner, 9);
    learner_type(learner, DOWN DOWN "... ");
    return learner;
}

static void check_stills(Reel *reel, Learner *ahead, Learner *live, int percent_shown)
{
    assert_true(reel_shoot(reel, &ahead->tutor, &ahead->frame));
    int shown = reel->count * percent_shown / 100;
    for (int i = 0; i < shown; i++) {
        Text still = {0};
        frame_text(&reel->stills[i], &still);
        pass_frames(live, 1);
        assert_string_equal(text_string(&still), learner_screen(live));
        text_free(&still);
    }
    reel_cue(reel, &ahead->tutor, shown);
}

static void check_reel(const char *screen, int percent_shown)
{
    Learner *ahead = learner_under_way(screen), *live = learner_under_way(screen);
    Reel reel = {0};
    check_stills(&reel, ahead, live, 100);
    check_stills(&reel, ahead, live, percent_shown);
    reel_close(&reel);
    for (int round = 0; round < 2; round++) {
        assert_string_equal(learner_screen(ahead), learner_screen(live));
        learner_type(ahead, UP);
        learner_type(live, UP);
        pass_frames(ahead, 2);
        pass_frames(live, 2);
    }
    learner_type(ahead, ",");
    learner_type(live, ",");
    assert_string_equal(learner_screen(ahead), learner_screen(live));
    learner_close(ahead);
    learner_close(live);
}

TEST(a_reel_cue_anywhere_leaves_the_run_as_if_it_had_been_live)
{
    const char *screens[] = {"line", "tiny", "sums", "tours"};
    for (int i = 0; i < COUNT(screens); i++)
        for (int percent = 0; percent <= 100; percent += 50)
            check_reel(screens[i], percent);
}

/* To after the mark, onto it, and to before it. */
TEST(stepping_back_after_a_reel_shows_what_a_replay_from_the_start_would)
{
    Learner *ahead = learner_under_way("line"), *live = learner_under_way("line");
    Reel reel = {0};
    check_stills(&reel, ahead, live, 10);
    reel_close(&reel);
    for (int back = 0; back < 3; back++) {
        int64_t step = reel.cues[0].step + 1 - back;
        scene_seek(ahead->tutor.scene, step);
        assert_int_equal(ahead->tutor.scene->step, back < 2 ? reel.cues[0].step : 0);
        scene_reach(ahead->tutor.scene, step + 30);
        scene_reach(live->tutor.scene, step + 30);
        assert_near(law_mean_energy(ahead->tutor.scene->runs[0].crowd->law),
                    law_mean_energy(live->tutor.scene->runs[0].crowd->law), 0);
        assert_string_equal(learner_screen(ahead), learner_screen(live));
    }
    learner_close(ahead);
    learner_close(live);
}

TEST(reels_stop_short_of_the_end)
{
    Learner *learner = learner_at("line");
    const Tutor *tutor = &learner->tutor;
    Reel reel = {0};
    while (reel_shoot(&reel, &learner->tutor, &learner->frame))
        reel_cue(&reel, &learner->tutor, reel.count);
    reel_close(&reel);
    assert_in_range(tutor->scene->step, 3200, 3999);
    learner_close(learner);
}

TEST(there_is_no_reel_of_one_chain_or_of_a_crowd_that_stands_still)
{
    const char *cases[][2] = {{"one", ""}, {"line", " "}, {"line", "m"}, {"line", "e"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Learner *learner = learner_at(cases[i][0]);
        learner_type(learner, cases[i][1]);
        assert_false(reel_shoot(&(Reel){0}, &learner->tutor, &learner->frame));
        learner_close(learner);
    }
}

int main(void)
{
    unicode_start();
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_reel_cue_anywhere_leaves_the_run_as_if_it_had_been_live),
        SCRATCH_TEST(stepping_back_after_a_reel_shows_what_a_replay_from_the_start_would),
        SCRATCH_TEST(reels_stop_short_of_the_end),
        SCRATCH_TEST(there_is_no_reel_of_one_chain_or_of_a_crowd_that_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
