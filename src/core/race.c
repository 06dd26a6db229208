#include "core/race.h"

#include "base/memory.h"
#include "base/number.h"

int64_t race_mark_step(const Plan *plan, int mark)
{
    return plan->settings.steps * mark / RACE_MARKS;
}

Contender *race_enter(Race *race, const char *name, const Plan *plan)
{
    Contender *contender = &race->contenders[race->count++];
    *contender = (Contender){.name = name, .plan = plan};
    if (!landscape_knows_valleys(&plan->landscape))
        contender->finals = NEW(double, plan->settings.chains);
    return contender;
}

void race_close(Race *race)
{
    for (int i = 0; i < race->count; i++)
        free(race->contenders[i].finals);
    race->count = 0;
}

void race_count(const Race *race, Contender *contender, const Chains *chains)
{
    for (int chain = 0; chain < chains_count(chains); chain++) {
        if (contender->finals)
            contender->finals[contender->chains] = chains_energy(chains, chain, BEST);
        else if (race->by_hits)
            contender->successes += chain_hits(chains, chain);
        else
            contender->successes += chains_in_lowest_valley(chains, chain, BEST);
        contender->chains++;
    }
}

bool chain_hits(const Chains *chains, int chain)
{
    const Plan *plan = chains_plan(chains);
    const Landscape *landscape = &plan->landscape;
    for (int d = 0; d < landscape->dims; d++)
        if (curve_at(landscape->curve, chains_x(chains, chain, BEST, d)) >
            landscape->survey.lowest.energy + plan->settings.tolerance)
            return false;
    return true;
}

/* The landscape's floor if that is known, or else the best that anyone found. */
static double lowest_known(const Race *race)
{
    double lowest = race->contenders[0].plan->landscape.floor;
    for (const Contender *contender = race->contenders; contender < race->contenders + race->count;
         contender++)
        for (int64_t chain = 0; contender->finals && chain < contender->chains; chain++)
            lowest = lowest <= contender->finals[chain] ? lowest : contender->finals[chain];
    return lowest;
}

void race_judge(Race *race)
{
    race->target = lowest_known(race) + race->contenders[0].plan->settings.tolerance;
    for (Contender *contender = race->contenders; contender < race->contenders + race->count;
         contender++) {
        if (contender->finals) {
            contender->successes = 0;
            for (int64_t chain = 0; chain < contender->chains; chain++)
                contender->successes += contender->finals[chain] <= race->target;
        }
        contender->interval = wilson_interval(contender->successes, contender->chains);
    }
}

bool race_leads(const Race *race, int contender)
{
    for (int other = 0; other < race->count; other++)
        if (race->contenders[other].interval.low > race->contenders[contender].interval.high)
            return false;
    return true;
}

void race_verdict(const Race *race, Text *out)
{
    Names leaders = {0};
    for (int i = 0; i < race->count; i++)
        if (race_leads(race, i))
            names_add(&leaders, translate(out->words, race->contenders[i].name));
    Text list = {0};
    names_list(&leaders, &list);
    if (race->count == 1)
        text_add(out, TR("One contender makes no race."));
    else if (leaders.count == 1)
        text_add(out, TR("Winner: %s."), text_string(&list));
    else if (leaders.count == race->count)
        text_add(out, TR("No winner: the intervals overlap."));
    else
        text_add(out, TR("Too close to call: %s."), text_string(&list));
    text_free(&list);
}

void race_criterion(const Race *race, Text *out)
{
    const Plan *plan = race->contenders[0].plan;
    if (race->by_hits)
        text_add(out, TR("success: a hit, within %s of the lowest"),
                 digits(plan->settings.tolerance, 3).s);
    else if (race->contenders[0].finals && isnan(plan->landscape.floor))
        text_add(out, TR("success: within %s of the best found, %s"),
                 digits(plan->settings.tolerance, 3).s,
                 digits(race->target - plan->settings.tolerance, 6).s);
    else if (race->contenders[0].finals)
        text_add(out, TR("success: a best energy of %s or less"), digits(race->target, 3).s);
    else if (plan->landscape.dims > 1)
        text_add(out, TR("success: best point deep in every coordinate"));
    else
        text_add(out, TR("success: best point in the lowest valley"));
}
