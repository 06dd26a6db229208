/* Methods side by side on one budget and the same seeds, and what may honestly be said of them. */
#pragma once

#include "core/summary.h"

enum {
    RACE_CONTENDERS_MAX = METHOD_COUNT > 6 ? METHOD_COUNT : 6,
    RACE_MARKS = 50,
    RACE_CHAINS_MAX = 1000000
};

typedef struct {
    const char *name;
    const Plan *plan;
    int64_t chains, successes;
    Interval interval;         /* 95%, for the chance of success */
    Mean best[RACE_MARKS + 1]; /* the best energy so far, at even marks through the steps */
    double *finals;            /* each chain's best energy, kept where valleys are unknown */
} Contender;

typedef struct {
    Contender contenders[RACE_CONTENDERS_MAX];
    int count;
    double target; /* where valleys are unknown: the energy that counts as a success */
    bool by_hits;  /* success is a hit, and the marks hold the share of hits in place of energy */
} Race;

int64_t race_mark_step(const Plan *plan, int mark);

Contender *race_enter(Race *race, const char *name, const Plan *plan);
void race_close(Race *race);

/* Counts chains, in order, as they stand; setting `chains` and `successes` to 0 starts afresh. */
void race_count(const Race *race, Contender *contender, const Chains *chains);

/* Whether, at a chain's best point on a surveyed landscape, each coordinate's term is within the
   tolerance of its lowest. */
bool chain_hits(const Chains *chains, int chain);

/* Settles the successes and intervals from what has been added. */
void race_judge(Race *race);

/* Whether no one's interval lies wholly above this contender's. One leader is the winner. */
bool race_leads(const Race *race, int contender);

/* Adds a sentence on who won, or on who cannot be told apart; and one on what success means. */
void race_verdict(const Race *race, Text *out);
void race_criterion(const Race *race, Text *out);
