#include "core/random.h"

void generators_seed(Generators *generators, uint64_t seed, int64_t first, int width)
{
    uint64_t origin = splitmix(seed, 0);
    for (int lane = 0; lane < width; lane++)
        for (int word = 0; word < 4; word++)
            generators->state[word][lane] = splitmix(origin, (uint64_t)(4 * (first + lane) + word));
}

VECTORISED static void draw_lanes(Generators *restrict generators, double *restrict pick,
                                  double *restrict u, int width)
{
    EACH_LANE (i, width) {
        pick[i] = unit_of(xoshiro_next(generators, i));
        u[i] = 2 - one_to_two(xoshiro_next(generators, i));
    }
}

void generators_draw(Generators *generators, double *pick, double *u, int width)
{
    draw_lanes(generators, pick, u, width);
}
