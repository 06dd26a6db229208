/* The lie of a curve in one variable: its valleys, the ridges between them, and the part worth
   drawing. It is found by sampling, so a feature narrower than 1/SURVEY_SAMPLES of the bounds can
   be missed. */
#pragma once

#include "core/curve.h"
#include "core/settings.h"

enum { SURVEY_SAMPLES = 8192 };

typedef struct {
    double x, energy;
} Spot;

typedef struct {
    Spot floor;
    Spot ridge;  /* where it ends on the right: infinitely high at a hole or the upper bound */
    bool lowest; /* whether no other valley is deeper; several may tie */
} Valley;

typedef struct {
    Valley *valleys; /* in order of x */
    int valley_count;
    Spot lowest;
    bool bottomless;  /* it falls without limit at a pole, so `lowest` is only the lowest seen */
    bool rough;       /* valleys lie so close that some have surely been missed */
    double relief;    /* a typical height above the lowest point; never 0 */
    double narrowest; /* the least width of a deep valley at half its depth; may be infinite */
    Interval window_x, window_energy;
} Survey;

/* False if the curve has no finite value anywhere. */
bool survey_open(Survey *survey, const Curve *curve, Interval bounds);
void survey_close(Survey *survey);

/* The index of the valley that x lies in. */
static inline int survey_valley(const Survey *survey, double x)
{
    int low = 0;
    for (int count = survey->valley_count; count > 1; count -= count / 2)
        low += x > survey->valleys[low + count / 2 - 1].ridge.x ? count / 2 : 0;
    return low;
}

/* The highest valley's floor, and the ridge on its way towards the lowest. */
Spot trap_floor(const Survey *survey);
Spot trap_ridge(const Survey *survey);

/* Sorts `heights`, and gives a typical one's distance above `lowest`; never 0. */
double relief_of(double *heights, int count, double lowest);
