/* Thousands of chains at once, with the exact law beside them where it applies. The `schedules`
   scene keeps the same, and draws each run's temperature in place of its histogram. */
#pragma once

#include "tutor/scene.h"

typedef struct Crowd {
    Summary summary;        /* with the bests only where there are no valleys to count by */
    Law *law;               /* NULL unless it is to be shown and is cheap enough to keep up */
    Distribution boltzmann; /* no cells unless it is to be shown */
    Chains *marked_chains;  /* NULL until the scene is first marked */
    Law *marked_law;
} Crowd;

/* The share of a summary's chains that stand in a lowest valley. */
static inline double summary_deep_share(const Summary *summary)
{
    return (double)summary->last_in_lowest / (double)summary->count;
}
