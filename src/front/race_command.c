/* `anneal race`. */
#include "base/number.h"
#include "front/batches.h"
#include "front/experiment.h"
#include "front/table.h"
#include "view/pictures.h"
#include "view/print.h"

#include <stdio.h>

/* In nanoseconds, by estimate: what a race may take when we choose its chains. */
static const double patience = 2e10;

/* The same number for every contender: the usual, or fewer where a chain is slow. */
static int64_t affordable_chains(Plan *const *plans, int count)
{
    double cost = 1;
    for (int i = 0; i < count; i++) {
        plans[i]->settings.chains = race_scene.chains;
        cost += (double)plans[i]->settings.steps * (double)chains_step_cost(plans[i]);
    }
    return (int64_t)round_significant(fmin(fmax(patience / cost, 8), race_scene.chains), 1);
}

static Status plan_contenders(Call *call, Plan **plans, int *count)
{
    Status status = experiment_prepare(call);
    if (status != STATUS_OK)
        return status;
    Settings settings = call->settings;
    if (settings.chains > RACE_CHAINS_MAX) {
        error_set(&call->error, TR("--chains: a race takes at most %s"),
                  digits_count(RACE_CHAINS_MAX).s);
        return complain(STATUS_WRONG_CALL, &call->error);
    }
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        if (settings.given[SET_METHOD] && !call->methods[settings.method])
            continue;
        Plan *plan = plan_open(&settings, &call->error);
        if (!plan)
            return complain(STATUS_WRONG_CALL, &call->error);
        plans[(*count)++] = plan;
    }
    int64_t chains =
        settings.given[SET_CHAINS] ? settings.chains : affordable_chains(plans, *count);
    for (int i = 0; i < *count; i++) {
        plans[i]->settings.chains = chains;
        plans[i]->settings.chosen[SET_CHAINS] = !settings.given[SET_CHAINS];
    }
    return experiment_vet(call, plans, *count);
}

static void run_contender(const Race *race, Contender *contender, ProgressBar *bar, double done,
                          double share)
{
    Batches *batches = batches_start(contender->plan, true, bar, done, share);
    for (const Batch *batch; (batch = batches_next(batches));) {
        for (int chain = 0; chain < chains_count(batch->chains); chain++)
            for (int mark = 0; mark <= RACE_MARKS; mark++)
                mean_add(&contender->best[mark], batch->best[chain][mark]);
        race_count(race, contender, batch->chains);
    }
    batches_stop(batches);
}

static void print_rows(const Race *race, Format format)
{
    Table table = {.format = format};
    for (int i = 0; i < race->count; i++) {
        const Contender *contender = &race->contenders[i];
        table_string(&table, "method", contender->name);
        table_number(&table, "chains", (double)contender->chains);
        table_number(&table, "successes", (double)contender->successes);
        table_number(&table, "rate", (double)contender->successes / (double)contender->chains);
        table_number(&table, "low", contender->interval.low);
        table_number(&table, "high", contender->interval.high);
        table_number(&table, "mean_best_energy", mean_value(&contender->best[RACE_MARKS]));
        table_end_row(&table);
    }
    table_close(&table);
}

static void print_curves(const Race *race)
{
    Table table = {.format = FORMAT_JSON};
    for (int mark = 0; mark <= RACE_MARKS; mark++) {
        table_number(&table, "step", (double)race_mark_step(race->contenders[0].plan, mark));
        for (int i = 0; i < race->count; i++)
            table_number(&table, race->contenders[i].name,
                         mean_value(&race->contenders[i].best[mark]));
        table_end_row(&table);
    }
    table_close(&table);
}

static void print_json(const Race *race)
{
    fputs(",\n  \"methods\": ", stdout);
    print_rows(race, FORMAT_JSON);
    fputs(",\n  \"mean_best_so_far\": ", stdout);
    print_curves(race);
    Text out = {0}, criterion = {0};
    race_criterion(race, &criterion);
    json_member(&out, "criterion");
    json_string(&out, text_string(&criterion));
    int leaders = 0, leader = 0;
    for (int i = 0; i < race->count; i++)
        if (race_leads(race, i)) {
            leaders++;
            leader = i;
        }
    json_member(&out, "winner");
    if (leaders == 1 && race->count > 1)
        json_string(&out, race->contenders[leader].name);
    else
        text_add(&out, "null");
    text_add(&out, "\n}\n");
    emit(&out);
    text_free(&out);
    text_free(&criterion);
}

static Status hold_race(Call *call, Plan *const *plans, int count)
{
    experiment_begin(call, plans, count);
    Race race = {0};
    ProgressBar bar = progress_bar_start();
    for (int i = 0; i < count; i++)
        run_contender(&race, race_enter(&race, method_name(plans[i]->settings.method), plans[i]),
                      &bar, (double)i / count, 1.0 / count);
    progress_bar_clear(&bar);
    race_judge(&race);
    Frame picture = frame_open(PRINT_WIDTH, PRINT_HEIGHT);
    draw_standings(canvas_of(&picture, call->words, call->braille), &race, RACE_OVER);
    Status status = experiment_show(call, &picture);
    if (call->format == FORMAT_JSON)
        print_json(&race);
    else if (call->format == FORMAT_CSV)
        print_rows(&race, FORMAT_CSV);
    race_close(&race);
    return status;
}

Status command_race(Call *call)
{
    Plan *plans[METHOD_COUNT] = {0};
    int count = 0;
    Status status = plan_contenders(call, plans, &count);
    if (status == STATUS_OK && count)
        status = hold_race(call, plans, count);
    for (int i = 0; i < count; i++)
        plan_close(plans[i]);
    return status;
}
