#include "core/survey.h"

#include "base/memory.h"

enum { LAST = SURVEY_SAMPLES, ZOOM_POINTS = 32, ZOOMS = 7, QUANTILES = 64 };

typedef struct {
    double height[LAST + 1]; /* infinite in a hole */
    const Curve *curve;
    Interval bounds;
} Profile;

static inline double x_inside(Interval bounds, int sample)
{
    return bounds.low + interval_width(bounds) * sample / LAST;
}

static double x_of(const Profile *profile, int sample)
{
    return sample >= LAST ? profile->bounds.high : x_inside(profile->bounds, most(sample, 0));
}

VECTORISED static void sample_heights(Profile *profile)
{
    const Interval bounds = profile->bounds;
    double *height = profile->height;
    EACH_LANE (i, LAST)
        height[i] = x_inside(bounds, i);
    height[LAST] = bounds.high;
    curve_heights(profile->curve, height, height, LAST + 1);
    for (int i = 0; i <= LAST; i++)
        height[i] = either(fabs(height[i]) < INFINITY, height[i], INFINITY);
}

/* Closes in on the lowest (`sign` 1) or highest (-1) point near the level stretch of samples
   `first`..`last`. */
static Spot close_in(const Profile *profile, int first, int last, double sign)
{
    int middle = (first + last) / 2;
    Spot best = {x_of(profile, middle), profile->height[middle]};
    Interval around = {x_of(profile, middle - 1), x_of(profile, middle + 1)};
    for (int zoom = 0; zoom < ZOOMS && isfinite(best.energy); zoom++) {
        double x[ZOOM_POINTS], height[ZOOM_POINTS],
            gap = interval_width(around) / (ZOOM_POINTS - 1);
        for (int i = 0; i < ZOOM_POINTS; i++)
            x[i] = fmin(around.low + i * gap, around.high);
        curve_heights(profile->curve, x, height, ZOOM_POINTS);
        for (int i = 0; i < ZOOM_POINTS; i++)
            if (isfinite(height[i]) && sign * height[i] < sign * best.energy)
                best = (Spot){x[i], height[i]};
        around = (Interval){fmax(best.x - gap, around.low), fmin(best.x + gap, around.high)};
    }
    return best;
}

/* From `*at`, follows the samples down (`sign` 1) or up (-1) until they turn by more than
   rounding could explain. Leaves `*at` at the end of the level stretch where they do. */
static Spot follow(const Profile *profile, int *at, double sign)
{
    const double *height = profile->height;
    int first = *at, last = *at;
    for (int i = *at + 1; i <= LAST; i++) {
        double turn = sign * (height[i] - height[first]);
        if (turn < 0)
            first = last = i;
        else if (height[i] == height[first])
            last = i;
        else if (isinf(turn) || turn > 1e-13 * fabs(height[first]))
            break;
        if (i == LAST && sign < 0)
            last = LAST;
    }
    *at = last;
    return close_in(profile, first, last, sign);
}

static void find_valleys(Survey *survey, const Profile *profile)
{
    for (int at = 0;;) {
        int from = at;
        Spot floor = follow(profile, &at, 1);
        if (isinf(floor.energy))
            return;
        Valley *valley = APPEND(survey->valleys, survey->valley_count);
        *valley = (Valley){floor, follow(profile, &at, -1), false};
        if (at == LAST) {
            valley->ridge = (Spot){profile->bounds.high, INFINITY};
            return;
        }
        survey->rough |= from > 0 && at - from < 6;
    }
}

static int ascending(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double relief_of(double *heights, int count, double lowest)
{
    qsort(heights, (size_t)count, sizeof *heights, ascending);
    for (int i = count / 2; i < count; i++)
        if (heights[i] - lowest > 1e-12 * fabs(lowest))
            return fmin(heights[i] - lowest, 1e299);
    return lowest != 0 ? fmin(fabs(lowest), 1e299) : 1;
}

/* The window reaches as far above the highest ridge as that stands above the lowest floor, so that
   steep outer walls and poles do not flatten the valleys. */
static void choose_window(Survey *survey, const Profile *profile, double bottom, double usual_top)
{
    double ridge = -INFINITY, top = bottom, limit = usual_top + (usual_top - bottom);
    for (int v = 0; v + 1 < survey->valley_count; v++)
        ridge = fmax(ridge, survey->valleys[v].ridge.energy);
    if (isfinite(ridge))
        limit = fmin(limit, ridge + 0.9 * (ridge - bottom));
    limit = limit > bottom ? limit : INFINITY;
    for (int i = 0; i <= LAST && top < limit; i++)
        top = profile->height[i] > top && isfinite(profile->height[i]) ? profile->height[i] : top;
    top = fmin(top, limit);

    int first = 0, last = LAST;
    while (first < LAST && profile->height[first] > top)
        first++;
    while (last > first && profile->height[last] > top)
        last--;
    survey->window_x = (Interval){
        fmin(x_of(profile, first - 1), survey->valleys[0].floor.x),
        fmax(x_of(profile, last + 1), survey->valleys[survey->valley_count - 1].floor.x)};
    double pad = top - bottom > 1e-12 * fabs(bottom) ? 0 : survey->relief;
    const double most_drawn = 1e307; /* so that the window's height is a double too */
    survey->window_energy = (Interval){fmax(fmin(bottom - pad, 0.9 * most_drawn), -most_drawn),
                                       fmin(fmax(top + pad, -0.9 * most_drawn), most_drawn)};
}

/* The lower of the heights to either side of x, at a `distance` in widths of the bounds. */
static double height_beside(const Profile *profile, double x, double distance)
{
    double lower = INFINITY;
    for (int side = -1; side <= 1; side += 2) {
        double place = x + side * distance * interval_width(profile->bounds);
        double height = curve_at(profile->curve, place);
        if (place >= profile->bounds.low && place <= profile->bounds.high && isfinite(height))
            lower = fmin(lower, height);
    }
    return lower;
}

/* How far the curve falls from `distance` away from a floor to a hundredth of that. */
static double fall_towards(const Profile *profile, Spot floor, double distance)
{
    double fall =
        height_beside(profile, floor.x, distance) - height_beside(profile, floor.x, distance / 100);
    return isfinite(fall) ? fall : 0;
}

/* Towards a floor, even a cusp, the falls dwindle; towards a pole, even a logarithm's, they do not.
 */
static bool has_pole(const Survey *survey, const Profile *profile, double relief)
{
    for (int v = 0; v < survey->valley_count; v++) {
        Spot floor = survey->valleys[v].floor;
        double outer = fall_towards(profile, floor, 1e-6),
               inner = fall_towards(profile, floor, 1e-8);
        if (outer > 1e-6 * relief && inner > 0.9 * outer)
            return true;
    }
    return false;
}

/* The width of a valley at half its depth; infinite if it is too shallow to matter, or is one
   point on a bound. */
static double floor_width(const Survey *survey, const Profile *profile, int v)
{
    const Valley *valley = &survey->valleys[v];
    double rim = fmin(valley->ridge.energy, v ? valley[-1].ridge.energy : INFINITY);
    double depth = fmin(rim - valley->floor.energy, survey->relief);
    double level = valley->floor.energy + depth / 2, gap = interval_width(profile->bounds) / LAST;
    int first = (int)lround((valley->floor.x - profile->bounds.low) / gap), last = first;
    while (first > 0 && profile->height[first - 1] < level)
        first--;
    while (last < LAST && profile->height[last + 1] < level)
        last++;
    bool matters = depth > 0.01 * survey->relief && last > 0 && first < LAST;
    return matters ? (last - first + 1) * gap : INFINITY;
}

/* A cusp's floor is known only to within its last fall, so that much counts as a tie. */
static void compare_valleys(Survey *survey, const Profile *profile)
{
    survey->narrowest = INFINITY;
    for (int v = 0; v < survey->valley_count; v++) {
        Valley *valley = &survey->valleys[v];
        double slack = fmax(1e-9 * survey->relief, fall_towards(profile, valley->floor, 1e-8));
        valley->lowest = valley->floor.energy - survey->lowest.energy <= slack;
        if (survey->valley_count > 1)
            survey->narrowest = fmin(survey->narrowest, floor_width(survey, profile, v));
    }
}

static void measure_heights(Survey *survey, const Profile *profile)
{
    double heights[QUANTILES + 1] = {survey->lowest.energy};
    int count = 0;
    for (int i = LAST / QUANTILES / 2; i < LAST; i += LAST / QUANTILES)
        if (isfinite(profile->height[i]))
            heights[count++] = profile->height[i];
    count = most(count, 1);
    survey->relief = relief_of(heights, count, survey->lowest.energy);
    double usual_bottom = heights[count / 32], usual_top = heights[count - 1 - count / 16];
    double usual_relief = relief_of(heights, count, usual_bottom);
    double bottom = survey->lowest.energy;
    survey->bottomless = has_pole(survey, profile, usual_relief);
    if (survey->bottomless) {
        survey->relief = usual_relief;
        bottom = fmax(bottom, usual_bottom - usual_relief);
    }
    choose_window(survey, profile, bottom, usual_top);
}

bool survey_open(Survey *survey, const Curve *curve, Interval bounds)
{
    Profile *profile = NEW(Profile, 1);
    profile->curve = curve;
    profile->bounds = bounds;
    sample_heights(profile);
    *survey = (Survey){.lowest = {0, INFINITY}};
    find_valleys(survey, profile);
    for (int v = 0; v < survey->valley_count; v++)
        if (survey->valleys[v].floor.energy < survey->lowest.energy)
            survey->lowest = survey->valleys[v].floor;
    if (survey->valley_count) {
        measure_heights(survey, profile);
        compare_valleys(survey, profile);
    }
    free(profile);
    return survey->valley_count > 0;
}

void survey_close(Survey *survey)
{
    free(survey->valleys);
    *survey = (Survey){0};
}

static int trap_of(const Survey *survey)
{
    int trap = 0;
    for (int v = 1; v < survey->valley_count; v++)
        if (survey->valleys[v].floor.energy > survey->valleys[trap].floor.energy)
            trap = v;
    return trap;
}

Spot trap_floor(const Survey *survey)
{
    return survey->valleys[trap_of(survey)].floor;
}

Spot trap_ridge(const Survey *survey)
{
    int trap = trap_of(survey);
    bool leftwards = survey->lowest.x < survey->valleys[trap].floor.x;
    return survey->valleys[leftwards ? trap - 1 : trap].ridge;
}
