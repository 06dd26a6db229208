/* The quantities that a lesson can claim, set as a goal, or say of its opening seed. */
#pragma once

#include "base/number.h"
#include "tutor/scene.h"

/* Exactly one way of measuring is set, but that `of_law` falls back on `of_chain`. */
struct Measure {
    const char *name, *label;
    bool is_share;
    bool needs_valleys;
    const SceneKind *kind; /* that `of_run` reads */

    double (*of_plan)(const Plan *plan);                  /* exact, with nothing run */
    double (*of_law)(const Plan *plan, const Law *law);   /* exact theory, where it applies */
    double (*of_chain)(const Chains *chains, int chain);  /* averaged over a large batch */
    double (*of_run)(const Scene *scene, const Run *run); /* what this very run did */
};

const Measure *measure_named(const char *name, Error *error);

/* Whether it makes sense of this plan on this kind of scene. */
bool measure_applies(const Measure *measure, const Plan *plan, const SceneKind *kind, Error *error);

Digits measure_digits(const Measure *measure, double value);
