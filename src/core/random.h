/* Random numbers: xoshiro256+ (Blackman and Vigna, 2021), one generator to a chain, each seeded
   from its own stretch of SplitMix64 (Steele, Lea and Flood, 2014). */
#pragma once

#include "core/lanes.h"

#include <stdint.h>

typedef struct {
    uint64_t state[4][LANES];
} Generators;

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* Output number `index`, from 0, of SplitMix64 started at `seed`. */
static inline uint64_t splitmix(uint64_t seed, uint64_t index)
{
    uint64_t z = seed + (index + 1) * GOLDEN_GAMMA;
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

static inline uint64_t xoshiro_next(Generators *generators, int lane)
{
    uint64_t a = generators->state[0][lane], b = generators->state[1][lane];
    uint64_t c = generators->state[2][lane] ^ a, d = generators->state[3][lane];
    generators->state[0][lane] = a ^ d ^ b;
    generators->state[1][lane] = b ^ c;
    generators->state[2][lane] = c ^ b << 17;
    generators->state[3][lane] = (d ^ b) << 45 | (d ^ b) >> 19;
    return a + d;
}

/* The top 52 bits as a number in [1, 2). */
static inline double one_to_two(uint64_t bits)
{
    union {
        uint64_t bits;
        double real;
    } number = {bits >> 12 | UINT64_C(0x3ff0000000000000)};
    return number.real;
}

static inline double unit_of(uint64_t bits)
{
    return one_to_two(bits) - 1;
}

/* Spreads one draw into as many more as a dart needs, so that every step draws the same amount. */
static inline double unit_from(double pick, int index)
{
    union {
        double real;
        uint64_t bits;
    } seed = {pick};
    return unit_of(splitmix(seed.bits, (uint64_t)index));
}

/* Chooses one of `count` things, and leaves in `*pick` a fresh number in [0, 1) for the rest. */
static inline int pick_one(double *pick, int count)
{
    double scaled = *pick * count;
    int chosen = (int)scaled;
    *pick = scaled - trunc(scaled);
    return chosen;
}

/* Lane i becomes the generator of chain `first` + i. */
void generators_seed(Generators *generators, uint64_t seed, int64_t first, int width);

/* A step's two numbers: `pick` in [0, 1) makes the proposal, and `u` in (0, 1] decides on it. */
void generators_draw(Generators *generators, double *pick, double *u, int width);
