/* A follower's run is the teacher's run, on every screen of the course. */
#include "front/shelf.h"
#include "support/expect.h"
#include "tutor/lead.h"

typedef struct {
    Shelf shelf;
    Tutor teacher, follower;
} Pair;

static int open_pair(void **state)
{
    static Pair pair;
    unicode_start();
    shelf_open(&pair.shelf);
    assert_true(shelf_stock(&pair.shelf, NULL, &(Error){0}));
    pair.teacher = pair.follower =
        (Tutor){.course = &pair.shelf.course, .languages = &pair.shelf.languages};
    tutor_start(&pair.teacher);
    tutor_go(&pair.teacher, pair.teacher.place);
    tutor_start(&pair.follower);
    tutor_go(&pair.follower, pair.follower.place);
    pair.follower.following = true;
    *state = &pair;
    return 0;
}

static int close_pair(void **state)
{
    Pair *pair = *state;
    tutor_close(&pair->teacher);
    tutor_close(&pair->follower);
    shelf_close(&pair->shelf);
    return 0;
}

static Text settled(Tutor *tutor)
{
    while (tutor_work(tutor))
        continue;
    Text said = {0};
    text_add(&said, "%s at %d: ", tutor->scene->screen->title, (int)tutor->scene->step);
    scene_describe(tutor->scene, &said);
    return said;
}

static void lead(Pair *pair, Command command)
{
    tutor_do(&pair->teacher, command);
    Text wanted = settled(&pair->teacher), sent = {0};
    lead_format(&pair->teacher, &sent);
    Error error = {0};
    if (!lead_follow(&pair->follower, &(Source){"lead", sent.bytes, sent.length}, &error))
        fail_msg("%s in:\n%s", error.text, sent.bytes);
    Text got = settled(&pair->follower);
    if (strcmp(got.bytes, wanted.bytes) != 0)
        fail_msg("%s\nnot\n%s\nafter\n%s", got.bytes, wanted.bytes, sent.bytes);
    text_free(&wanted);
    text_free(&sent);
    text_free(&got);
}

static void every_screen_is_followed_through_seeds_steps_and_knobs(void **state)
{
    static const Command moves[] = {DO_AGAIN, DO_STEP, DO_STEP,      DO_UP,
                                    DO_STEP,  DO_STEP, DO_STEP_BACK, DO_REWIND};
    Pair *pair = *state;
    const Course *course = &pair->shelf.course;
    for (const Screen *screen = course_lesson_at(course, 0)->screens; screen;
         screen = course_neighbour(course, screen, 1)) {
        tutor_go(&pair->teacher, screen);
        lead(pair, DO_ANSWER);
        for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
            lead(pair, moves[i]);
    }
    assert_false(progress_has_new_answers(&pair->follower.progress));
}

static void the_sandbox_is_followed_with_its_formula(void **state)
{
    Pair *pair = *state;
    lead(pair, DO_SANDBOX);
    assert_true(tutor_set_knob(&pair->teacher, 0, "x^2 + 3 * sin(5 x)"));
    for (int view = 0; view < VIEW_COUNT; view++) {
        lead(pair, DO_STEP);
        lead(pair, DO_VIEW);
    }
    lead(pair, DO_SANDBOX);
}

static void a_bad_lead_leaves_the_follower_where_they_were(void **state)
{
    static const char *const leads[] = {
        "", "format: 2\n", "format: 1\nstep: 0\npaused: 0\nspeed: 0\nscreen: nowhere\nset:\n",
        "format: 1\nstep: 0\npaused: 0\nspeed: 0\nscreen: chain\nset: --cities lead\n"};
    Tutor *follower = &((Pair *)*state)->follower;
    const Scene *scene = follower->scene;
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++)
        assert_false(
            lead_follow(follower, &(Source){"lead", leads[i], strlen(leads[i])}, &(Error){0}));
    assert_ptr_equal(follower->scene, scene);
}

#define PAIR_TEST(name) cmocka_unit_test_setup_teardown(name, open_pair, close_pair)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAIR_TEST(every_screen_is_followed_through_seeds_steps_and_knobs),
        PAIR_TEST(the_sandbox_is_followed_with_its_formula),
        PAIR_TEST(a_bad_lead_leaves_the_follower_where_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
