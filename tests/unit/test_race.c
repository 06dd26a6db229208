/* Summaries, intervals and verdicts. */
#include "base/memory.h"
#include "base/unicode.h"
#include "core/race.h"
#include "support/plans.h"

#include "support/expect.h"

TEST(wilson_intervals_match_worked_examples)
{
    static const struct {
        int successes, trials;
        double low, high;
    } cases[] = {{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611},
                 {1, 29, 0.0061, 0.1718},   {20, 20, 0.8389, 1},       {0, 0, 0, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        Interval interval = wilson_interval(cases[i].successes, cases[i].trials);
        assert_near(interval.low, cases[i].low, 5e-5);
        assert_near(interval.high, cases[i].high, 5e-5);
    }
}

TEST(a_mean_keeps_its_spread_far_from_zero)
{
    Mean mean = {0};
    for (int i = 1; i <= 5; i++)
        mean_add(&mean, 1e12 + i);
    assert_near(mean_value(&mean), 1e12 + 3, 0);
    assert_near(mean_error(&mean), sqrt(0.5), 1e-12);
}

TEST(a_summary_does_not_depend_on_its_batches)
{
    Plan *plan = plan_of("--steps 50 --step-size 0.5");
    Summary whole = summary_of(plan, 300), batched = summary_open(plan);
    for (int first = 0; first < 300; first += 60) {
        Chains *chains = chains_open(plan, first, 60);
        chains_advance(chains, 50);
        summary_add(&batched, chains);
        summary_add_bests(&batched, chains);
        chains_close(chains);
    }
    assert_near(mean_value(&whole.energy), mean_value(&batched.energy), 0);
    assert_int_equal(whole.champion, batched.champion);
    assert_int_equal(whole.last_in_lowest, batched.in_valley[1]);
    assert_near(landscape_diagonal(&plan->landscape, batched.record_point[0]), whole.record, 0);
    summary_close(&whole);
    summary_close(&batched);
    plan_close(plan);
}

static void assert_verdict(const int *successes, int count, const char *expected)
{
    static const char *const names[] = {"a", "b", "c"};
    Plan *plan = plan_of("--chains 100");
    Race race = {0};
    for (int i = 0; i < count; i++) {
        Contender *contender = race_enter(&race, names[i], plan);
        contender->chains = 100;
        contender->successes = successes[i];
    }
    race_judge(&race);
    Text verdict = {0};
    race_verdict(&race, &verdict);
    assert_string_equal(text_string(&verdict), expected);
    text_free(&verdict);
    race_close(&race);
    plan_close(plan);
}

TEST(no_winner_is_named_where_intervals_overlap)
{
    assert_verdict((int[]){50, 90, 10}, 3, "Winner: b.");
    assert_verdict((int[]){85, 90, 10}, 3, "Too close to call: a, b.");
    assert_verdict((int[]){50, 60}, 2, "No winner: the intervals overlap.");
    assert_verdict((int[]){0, 0}, 2, "No winner: the intervals overlap.");
    assert_verdict((int[]){50}, 1, "One contender makes no race.");
}

static void assert_beats(const char *flags, Method winner, Method loser)
{
    Plan *plans[] = {plan_of("%s --method %s --chains 200", flags, method_name(winner)),
                     plan_of("%s --method %s --chains 200", flags, method_name(loser))};
    Race race = {0};
    for (int i = 0; i < 2; i++) {
        Chains *chains = finished_chains(plans[i], 200);
        race_count(&race, race_enter(&race, "", plans[i]), chains);
        chains_close(chains);
    }
    race_judge(&race);
    assert_true(race_leads(&race, 0));
    assert_false(race_leads(&race, 1));
    race_close(&race);
    plan_close(plans[0]);
    plan_close(plans[1]);
}

TEST(annealing_loses_in_one_dimension_and_wins_in_ten)
{
    assert_beats("--steps 1000", METHOD_MONTE_CARLO, METHOD_SA);
    assert_beats("--dims 10 --schedule geometric --step-size 0.5 --starts 20", METHOD_SA,
                 METHOD_RESTARTS);
}

TEST(where_valleys_are_unknown_success_is_nearness_to_the_best)
{
    assert_beats("--puzzle tour --size 25 --steps 20000", METHOD_SA, METHOD_HILL);
    assert_beats("--puzzle neuron", METHOD_EXPONENTIAL, METHOD_HILL);
}

TEST(a_hit_is_near_the_lowest_in_every_coordinate)
{
    enum { CHAINS = 200 };
    Plan *plan = plan_of("--f x^2 --bounds -1:1 --dims 2 --tolerance 0.25 --steps 0");
    Chains *chains = finished_chains(plan, CHAINS);
    int hits = 0;
    for (int i = 0; i < CHAINS; i++) {
        double farthest =
            fmax(fabs(chains_x(chains, i, BEST, 0)), fabs(chains_x(chains, i, BEST, 1)));
        assert_int_equal(chain_hits(chains, i), farthest <= 0.5);
        hits += chain_hits(chains, i);
    }
    assert_near(hits, CHAINS / 4.0, 25);
    chains_close(chains);
    plan_close(plan);
}

TEST(judging_a_race_again_counts_no_success_twice)
{
    Plan *plan = plan_of("--puzzle tour --size 8 --method hill --steps 30 --chains 50");
    Chains *chains = finished_chains(plan, 50);
    Race race = {0};
    Contender *contender = race_enter(&race, "", plan);
    race_count(&race, contender, chains);
    race_judge(&race);
    Contender first = *contender;
    assert_in_range(first.successes, 1, 49);
    race_judge(&race);
    assert_int_equal(contender->successes, first.successes);
    assert_near(contender->interval.low, first.interval.low, 0);
    race_close(&race);
    chains_close(chains);
    plan_close(plan);
}

int main(void)
{
    unicode_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_match_worked_examples),
        cmocka_unit_test(a_mean_keeps_its_spread_far_from_zero),
        cmocka_unit_test(a_summary_does_not_depend_on_its_batches),
        cmocka_unit_test(no_winner_is_named_where_intervals_overlap),
        cmocka_unit_test(annealing_loses_in_one_dimension_and_wins_in_ten),
        cmocka_unit_test(where_valleys_are_unknown_success_is_nearness_to_the_best),
        cmocka_unit_test(a_hit_is_near_the_lowest_in_every_coordinate),
        cmocka_unit_test(judging_a_race_again_counts_no_success_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
