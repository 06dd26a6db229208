/* The acceptance rules. */
#include "base/memory.h"
#include "base/unicode.h"
#include "core/rule.h"

#include "support/expect.h"

enum { DRAWS = 100 * LANES };

static const Settings rules[] = {
    {.method = METHOD_SA},
    {.method = METHOD_EXPONENTIAL},
    {.method = METHOD_EXPONENTIAL, .allowance = ALLOWANCE_FIXED},
    {.method = METHOD_EXPONENTIAL, .allowance = ALLOWANCE_UNIFORM},
    {.method = METHOD_HILL},
    {.method = METHOD_RESTARTS},
    {.method = METHOD_MONTE_CARLO},
};

/* The share of evenly spaced draws, up to u = 1, on which the rule takes the rise. */
static double share_taken(const Settings *rule, double temperature, double rise)
{
    double taken = 0;
    for (int first = 1; first <= DRAWS; first += LANES) {
        Lane rises, u, take;
        for (int i = 0; i < LANES; i++) {
            rises[i] = rise;
            u[i] = (double)(first + i) / DRAWS;
        }
        rule_decide(rule, temperature, rises, u, take, LANES);
        for (int i = 0; i < LANES; i++) {
            taken += take[i];
            assert_false(take[i] > 0 && beyond_every_rule(rise, 1 / temperature, u[i]));
        }
    }
    return taken / DRAWS;
}

TEST(both_annealing_rules_take_a_rise_by_its_boltzmann_factor)
{
    static const double of_a_rise_of_two[][2] = {{0.5, 0.018}, {1, 0.135}, {2, 0.368}, {4, 0.607}};
    for (int i = 0; i < COUNT(of_a_rise_of_two); i++) {
        double temperature = of_a_rise_of_two[i][0], chance = of_a_rise_of_two[i][1];
        assert_near(share_taken(&rules[0], temperature, 2), chance, 0.0006);
        assert_near(share_taken(&rules[1], temperature, 2), chance, 0.0006);
        assert_near(boltzmann_factor(2, 1 / temperature), chance, 0.0005);
    }
}

/* One draw at a time, so that no other lane's doubt sends it the slow way. */
static bool is_taken(const Settings *rule, double temperature, double rise, double u)
{
    double rises[LANE_GROUP], draws[LANE_GROUP], take[LANE_GROUP];
    for (int i = 0; i < LANE_GROUP; i++) {
        rises[i] = rise;
        draws[i] = u;
    }
    rule_decide(rule, temperature, rises, draws, take, LANE_GROUP);
    return take[0] > 0;
}

TEST(a_draw_is_judged_exactly_however_near_the_mark_it_falls)
{
    for (int i = 1; i <= 3600; i++) {
        double ratio = i / 100.0, temperature = pow(10, i % 41 - 20), chance = exp(-ratio);
        for (int halvings = 1; halvings <= 40; halvings++)
            for (const Settings *rule = rules; rule < rules + 2; rule++) {
                double gap = ldexp(chance, -halvings), rise = ratio * temperature;
                assert_true(is_taken(rule, temperature, rise, chance - gap));
                assert_false(is_taken(rule, temperature, rise, fmin(chance + gap, 1)));
            }
    }
}

TEST(other_allowances_have_their_own_chances)
{
    assert_near(share_taken(&rules[2], 2, 2), 1, 0);
    assert_near(share_taken(&rules[2], 2, 2.001), 0, 0);
    assert_near(share_taken(&rules[3], 2, 1), 0.75, 0.0001);
    assert_near(share_taken(&rules[3], 2, 3), 0.25, 0.0001);
    assert_near(share_taken(&rules[3], 2, 4.001), 0, 0);
}

TEST(every_allowance_has_mean_t)
{
    for (Allowance shape = 0; shape <= ALLOWANCE_UNIFORM; shape++) {
        double sum = 0;
        for (int i = 0; i < DRAWS; i++)
            sum += allowance_of(shape, 3, (i + 0.5) / DRAWS);
        assert_near(sum / DRAWS, 3, 0.001);
    }
}

TEST(level_and_downhill_moves_are_always_taken_and_refused_ones_never)
{
    static const double temperatures[] = {0, 1e-320, 1e-300, 1, 1e300};
    for (const Settings *rule = rules; rule < rules + COUNT(rules); rule++)
        for (int i = 0; i < COUNT(temperatures); i++) {
            assert_near(share_taken(rule, temperatures[i], 0), 1, 0);
            assert_near(share_taken(rule, temperatures[i], -1e300), 1, 0);
            assert_near(share_taken(rule, temperatures[i], REFUSED), 0, 0);
        }
}

/* The find-the-bug screens make their mistakes this way. */
TEST(an_infinite_or_negative_temperature_takes_every_move)
{
    for (int rise = -9; rise <= 9; rise += 9) {
        assert_true(is_taken(&rules[0], INFINITY, rise, 0.9));
        assert_true(is_taken(&rules[0], -2, rise, 0.9));
    }
}

TEST(nothing_goes_uphill_without_heat)
{
    for (const Settings *rule = rules; rule < rules + COUNT(rules); rule++)
        assert_near(share_taken(rule, method_has_temperature(rule->method) ? 0 : 5, 1e-300), 0, 0);
}

int main(void)
{
    unicode_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_annealing_rules_take_a_rise_by_its_boltzmann_factor),
        cmocka_unit_test(a_draw_is_judged_exactly_however_near_the_mark_it_falls),
        cmocka_unit_test(other_allowances_have_their_own_chances),
        cmocka_unit_test(every_allowance_has_mean_t),
        cmocka_unit_test(level_and_downhill_moves_are_always_taken_and_refused_ones_never),
        cmocka_unit_test(an_infinite_or_negative_temperature_takes_every_move),
        cmocka_unit_test(nothing_goes_uphill_without_heat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
