#include "core/rule.h"

/* The most by which chance_at_most overshoots. */
static const double overshoot = 2.4e-4;

/* An upper bound on exp(-r), for r = rise/T: with s = r/32, it is (1 - s + s^2/2)^32. That has its
   least value at s = 1, where it stays. It is 1 or more for a fall, and next to 0 for a NaN.
   The 1e-12 outweighs all rounding. */
static inline double chance_at_most(double rise, double coldness)
{
    double bound = M_SQRT1_2 - rise * (coldness * M_SQRT1_2 / 32);
    bound = either(bound > 0, bound, 0);
    bound = bound * bound + (0.5 + 1e-12);
    for (int squaring = 0; squaring < 5; squaring++)
        bound *= bound;
    return bound;
}

/* Both annealing rules take a rise just when u <= exp(-rise/T), and u is seldom so near that mark
   that exp or log is needed to tell (Marsaglia's squeeze). False if it is that near in any lane. */
VECTORISED static bool squeeze_lanes(double coldness, const double *restrict rise,
                                     const double *restrict u, double *restrict take, int width)
{
    int64_t doubts = 0;
    EACH_LANE_SUMMING (doubts, i, width) {
        double margin = chance_at_most(rise[i], coldness) - u[i];
        take[i] = margin > 0 ? 1.0 : 0.0;
        doubts += ((margin > 0) & (margin < overshoot)) ? 1 : 0;
    }
    return !doubts;
}

VECTORISED static void decide_lanes(const Settings *settings, double temperature,
                                    const double *restrict rise, const double *restrict u,
                                    double *restrict take, int width)
{
    const double coldness = 1 / temperature;
    const Allowance shape = settings->allowance;
    if (!method_has_temperature(settings->method) || temperature == 0) {
        EACH_LANE (i, width)
            take[i] = rise[i] <= 0 ? 1.0 : 0.0;
    } else if (settings->method == METHOD_SA) {
        EACH_LANE (i, width)
            take[i] = ((rise[i] <= 0) | (u[i] <= boltzmann_factor(rise[i], coldness))) ? 1.0 : 0.0;
    } else if (shape == ALLOWANCE_EXPONENTIAL) { /* naming the shape lets this loop vectorise */
        EACH_LANE (i, width)
            take[i] = rise[i] <= allowance_of(ALLOWANCE_EXPONENTIAL, temperature, u[i]) ? 1.0 : 0.0;
    } else {
        for (int i = 0; i < width; i++)
            take[i] = rise[i] <= allowance_of(shape, temperature, u[i]);
    }
}

void rule_decide(const Settings *settings, double temperature, const double *rise, const double *u,
                 double *take, int width)
{
    bool by_boltzmann =
        settings->method == METHOD_SA ||
        (settings->method == METHOD_EXPONENTIAL && settings->allowance == ALLOWANCE_EXPONENTIAL);
    if (!(by_boltzmann && temperature > 0 && isnormal(temperature) &&
          squeeze_lanes(1 / temperature, rise, u, take, width)))
        decide_lanes(settings, temperature, rise, u, take, width);
}
