#include "support/plans.h"

#include "support/expect.h"

static Plan *try_plan(const char *flags, Error *error)
{
    Settings settings = settings_default();
    return settings_apply(&settings, flags, error) ? plan_open(&settings, error) : NULL;
}

Plan *plan_of(const char *format, ...)
{
    Text flags = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&flags, format, arguments);
    va_end(arguments);
    Error error = {0};
    Plan *plan = try_plan(text_string(&flags), &error);
    if (!plan)
        fail_msg("%s: %s", text_string(&flags), error.text);
    text_free(&flags);
    return plan;
}

Error refusal_of(const char *flags)
{
    Error error = {0};
    if (try_plan(flags, &error))
        fail_msg("%s was accepted", flags);
    return error;
}

Chains *finished_chains(const Plan *plan, int count)
{
    Chains *chains = chains_open(plan, 0, count);
    chains_advance(chains, plan->settings.steps);
    return chains;
}

Summary summary_of(const Plan *plan, int count)
{
    Summary summary = summary_open(plan);
    Chains *chains = finished_chains(plan, count);
    summary_add(&summary, chains);
    summary_add_bests(&summary, chains);
    chains_close(chains);
    return summary;
}

Theory finished_theory(const Plan *plan)
{
    Theory theory;
    Error error = {0};
    if (!theory_open(&theory, plan, &error))
        fail_msg("%s", error.text);
    while (!theory_work(&theory))
        continue;
    return theory;
}
