/* Chains run side by side as the lanes of plain arrays, and the compiler vectorises the loops.

   Vector and scalar libm differ in the last bit, so a lane must never fall into a loop's scalar
   tail: every loop runs over a whole number of LANE_GROUPs. That is why a lone chain is, bit for
   bit, the first of a crowd. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum { LANES = 128, LANE_GROUP = 8 };

/* One number for each chain of a block. */
typedef double Lane[LANES];

/* The loop length that covers `count` lanes. */
static inline int lanes_width(int count)
{
    return (count + LANE_GROUP - 1) / LANE_GROUP * LANE_GROUP;
}

/* A loop whose turns are independent; `width` comes from lanes_width. In the second form they may
   also add to one sum, in any order. */
#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define LANE_LOOP(clause) PRAGMA(clang loop vectorize_width(4) interleave_count(1))
#else
#define LANE_LOOP(clause) PRAGMA(omp simd clause)
#endif
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_LANE(i, width) LANE_LOOP() for (int i = 0; i < (width); i++)
#define EACH_LANE_SUMMING(sum, i, width) \
    LANE_LOOP(reduction(+ : sum)) for (int i = 0; i < (width); i++)
// NOLINTEND(bugprone-macro-parentheses)

/* `condition ? a : b` by masking. Storing the plain form back where b came from invites a masked
   store or a branch, and either is several times slower on a coin toss. */
static inline double either(bool condition, double a, double b)
{
    union {
        double real;
        uint64_t bits;
    } yes = {a}, no = {b};
    no.bits ^= (yes.bits ^ no.bits) & (condition ? UINT64_MAX : 0);
    return no.real;
}

/* An exponent held to [-700, 1], where vector exp is fast; NaN becomes -700. Given a plain `?:`,
   gcc takes exp of the unheld number and chooses afterwards. */
static inline double held_exponent(double exponent)
{
    exponent = either(exponent > -700, exponent, -700);
    return either(exponent < 1, exponent, 1);
}

/* VECTORISED compiles a static function once for each vector width; the loader picks one.
   clang exports the picker, so no two such functions in the program may share a name. */
#if defined __x86_64__ && defined __GLIBC__ && !defined ANNEAL_NO_CLONES
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

/* glibc declares its vector functions only under fast-math. clang learns of them by -fveclib. */
#if defined __x86_64__ && defined __GLIBC__ && !defined __clang__
#define HAS_VECTOR_FORM __attribute__((simd("notinbranch")))
HAS_VECTOR_FORM double exp(double), log(double), sin(double), cos(double), pow(double, double);
#if __GLIBC_PREREQ(2, 35)
HAS_VECTOR_FORM double tan(double), tanh(double), sinh(double), cosh(double), asin(double),
    acos(double), atan(double), log2(double), log10(double);
#endif
#endif
