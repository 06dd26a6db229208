/* `anneal run`. */
#include "base/memory.h"
#include "base/number.h"
#include "core/theory.h"
#include "front/batches.h"
#include "front/experiment.h"
#include "front/run_rows.h"
#include "view/pictures.h"
#include "view/print.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    Call *call;
    const Plan *plan;
    Summary summary;
    Table rows;
    Text last_point; /* of the first chain, in the call's format */
    Theory theory;
    Frame picture;
    ProgressBar bar;
} Report;

static void add_point(Text *out, Format format, int dims, const double *point)
{
    bool json = format == FORMAT_JSON;
    if (dims > 1)
        text_add(out, json ? "[" : "(");
    for (int d = 0; d < dims; d++)
        text_add(out, "%s%s", d ? ", " : "",
                 (json ? digits_exact(point[d]) : digits(point[d], 8)).s);
    if (dims > 1)
        text_add(out, json ? "]" : ")");
}

static void take_chains(Report *report, const Chains *chains)
{
    int dims = report->plan->landscape.dims;
    if (!report->summary.count) {
        double point[FORMULA_INPUTS_MAX];
        for (int d = 0; d < dims; d++)
            point[d] = chains_x(chains, 0, NOW, d);
        add_point(&report->last_point, report->call->format, dims, point);
    }
    if (report->call->format == FORMAT_CSV && !report->call->options[OPTION_TRACE])
        print_chain_rows(&report->rows, chains, report->summary.count);
    summary_add(&report->summary, chains);
    summary_add_bests(&report->summary, chains);
}

static Canvas canvas_for(Report *report)
{
    return canvas_of(&report->picture, report->call->words, report->call->braille);
}

/* One chain's picture is the course's own scene, run to its end. */
static void run_as_scene(Report *report)
{
    const Screen screen = {.kind = &chain_scene};
    Scene *scene = scene_open(&screen, &report->call->settings, &report->call->error);
    for (scene_seek(scene, scene->length); scene_work(scene);)
        progress_bar_show(&report->bar, (double)scene->step / (double)scene->length);
    if (!report->summary.count)
        take_chains(report, scene->runs[0].chains);
    draw_printed_scene(canvas_for(report), scene);
    scene_close(scene);
}

static void run_in_batches(Report *report)
{
    Batches *batches = batches_start(report->plan, false, &report->bar, 0, 1);
    for (const Batch *batch; !ferror(stdout) && (batch = batches_next(batches));)
        take_chains(report, batch->chains);
    batches_stop(batches);
}

static void run_traced(Report *report)
{
    if (report->call->format == FORMAT_JSON)
        fputs(",\n  \"trace\": ", stdout);
    Chains *chains = print_trace(report->plan, report->call->format);
    take_chains(report, chains);
    chains_close(chains);
    if (report->call->format == FORMAT_TEXT)
        putchar('\n');
}

/* Theory is worked out when it adds no more than a blink or a quarter of the run's own time. */
static const Distribution *cheap_theory(Report *report)
{
    const Settings *settings = &report->plan->settings;
    double allowed = fmax(0.25 * (double)settings->chains * (double)settings->steps *
                              (double)chains_step_cost(report->plan),
                          1e8);
    if (theory_cost(report->plan) > allowed ||
        !theory_open(&report->theory, report->plan, &report->call->error))
        return NULL;
    report->theory.allowed = allowed;
    while (!theory_work(&report->theory))
        continue;
    return theory_is_accurate(&report->theory) ? law_distribution(report->theory.law) : NULL;
}

static void draw_many(Report *report)
{
    const Landscape *landscape = &report->plan->landscape;
    if (landscape_is_surveyed(landscape))
        draw_laws(canvas_for(report), report->plan,
                  (Laws){&report->summary, cheap_theory(report), NULL});
    else if (landscape->kind == PUZZLE_TOUR && landscape->puzzle.cities->drawable)
        draw_tour(canvas_for(report), landscape->puzzle.cities, report->summary.record_arrangement);
    else if (landscape->kind !=
             PUZZLE_TOUR) { /* nothing sums these up, so the first stands for all */
        report->call->settings.chains = 1;
        run_as_scene(report);
    }
}

static void add_result(Text *out, const char *label, double energy, const Text *point)
{
    text_add(out, "%s ", translate(out->words, label));
    if (point->length)
        text_add(out, "x = %s, ", point->bytes);
    text_add(out, "F = %s\n", digits(energy, 8).s);
}

static void add_crowd_lines(const Report *report, Text *out)
{
    const Summary *summary = &report->summary;
    const Mean means[] = {summary->energy, summary->best_energy};
    for (int i = 0; i < COUNT(means); i++) {
        text_add(out,
                 i ? TR("mean best energy: %s (standard error %s)")
                   : TR("mean last energy: %s (standard error %s)"),
                 digits(mean_value(&means[i]), 6).s, digits(mean_error(&means[i]), 2).s);
        text_add(out, "\n");
    }
    const int64_t counts[] = {summary->last_in_lowest, summary->best_in_lowest};
    for (int i = 0; i < COUNT(counts) && landscape_knows_valleys(&report->plan->landscape); i++) {
        Interval interval = wilson_interval(counts[i], summary->count);
        text_add(out,
                 i ? TR("best point in the lowest valley: %s (95%% interval %s to %s)")
                   : TR("last point in the lowest valley: %s (95%% interval %s to %s)"),
                 digits_percent((double)counts[i] / (double)summary->count).s,
                 digits_percent(interval.low).s, digits_percent(interval.high).s);
        text_add(out, "\n");
    }
}

static void add_text_summary(const Report *report, const Text *best_point, Text *out)
{
    const Summary *summary = &report->summary;
    const Cities *cities = report->plan->landscape.puzzle.cities;
    if (summary->count == 1)
        add_result(out, TR("last point:"), mean_value(&summary->energy), &report->last_point);
    else
        add_crowd_lines(report, out);
    add_result(out, cities ? TR("shortest tour found:") : TR("best point:"), summary->record,
               best_point);
    text_add(out, TR("accepted: %s"),
             digits_percent(summary_accepted_share(summary, report->plan->settings.steps)).s);
    text_add(out, "\n");
    if (cities) {
        Text tour = {.words = out->words};
        text_add(&tour, "%s ", translate(out->words, TR("order:")));
        add_tour(cities, summary->record_arrangement, true, cities->cities[0].name ? ", " : " ",
                 &tour);
        printed_paragraph(text_string(&tour), out);
        text_free(&tour);
    }
}

static void add_json_number(Text *out, const char *name, double value)
{
    json_member(out, name);
    json_number(out, value);
}

static void add_json_point(Text *out, const char *name, const Text *point)
{
    if (!point->length)
        return;
    json_member(out, name);
    text_add(out, "%s", point->bytes);
}

static void add_json_summary(const Report *report, const Text *best_point, Text *out)
{
    const Summary *summary = &report->summary;
    const Landscape *landscape = &report->plan->landscape;
    if (summary->count == 1) {
        add_json_point(out, "x", &report->last_point);
        add_json_number(out, "energy", mean_value(&summary->energy));
    }
    add_json_number(out, "best_chain", (double)summary->champion);
    add_json_point(out, "best_x", best_point);
    add_json_number(out, "best_energy", summary->record);
    add_json_number(out, "mean_energy", mean_value(&summary->energy));
    add_json_number(out, "mean_best_energy", mean_value(&summary->best_energy));
    add_json_number(out, "accepted", summary_accepted_share(summary, report->plan->settings.steps));
    if (landscape->puzzle.cities) {
        text_add(out, ",\n  \"best_tour\": [");
        add_tour(landscape->puzzle.cities, summary->record_arrangement, false, ", ", out);
        text_add(out, "]");
    }
    if (landscape->shape == SHAPE_LINE) {
        json_member(out, "minima");
        emit(out);
        Table table = {.format = FORMAT_JSON};
        for (int v = 0; v < landscape->survey.valley_count; v++) {
            table_number(&table, "x", landscape->survey.valleys[v].floor.x);
            table_number(&table, "energy", landscape->survey.valleys[v].floor.energy);
            table_number(&table, "share", (double)summary->in_valley[v] / (double)summary->count);
            table_end_row(&table);
        }
        table_close(&table);
    }
    text_add(out, "\n}\n");
}

static Status run(Report *report)
{
    Call *call = report->call;
    bool lone = report->plan->settings.chains == 1 && report->plan->landscape.kind != PUZZLE_TOUR;
    bool drawn =
        call->options[OPTION_TRACE] ? call->options[OPTION_SVG] != NULL : experiment_is_drawn(call);
    if (call->options[OPTION_TRACE])
        run_traced(report);
    else if (!(lone && drawn))
        run_in_batches(report);
    if (drawn && !ferror(stdout)) {
        if (lone)
            run_as_scene(report);
        else
            draw_many(report);
    }
    progress_bar_clear(&report->bar);
    Status status = experiment_show(call, &report->picture);

    Text best_point = {0}, out = {.words = call->words};
    if (report->plan->landscape.dims)
        add_point(&best_point, call->format, report->plan->landscape.dims,
                  report->summary.record_point);
    if (report->summary.count && call->format == FORMAT_JSON)
        add_json_summary(report, &best_point, &out);
    else if (report->summary.count && call->format == FORMAT_TEXT)
        add_text_summary(report, &best_point, &out);
    emit(&out);
    text_free(&out);
    text_free(&best_point);
    return status;
}

Status command_run(Call *call)
{
    if (call->options[OPTION_TRACE] && call->settings.chains > 1) {
        error_set(&call->error,
                  TR("--trace: follows one chain, so it cannot go with --chains above 1"));
        return complain(STATUS_WRONG_CALL, &call->error);
    }
    Plan *plan;
    Status status = experiment_plan(call, &plan);
    if (status != STATUS_OK)
        return status;
    experiment_begin(call, &plan, 1);
    Report report = {call,
                     plan,
                     summary_open(plan),
                     .rows.format = FORMAT_CSV,
                     .picture = frame_open(PRINT_WIDTH, PRINT_HEIGHT),
                     .bar = progress_bar_start()};
    if (call->format == FORMAT_CSV && isatty(STDOUT_FILENO))
        report.bar.started = INFINITY; /* the rows themselves show the progress */
    status = run(&report);
    table_close(&report.rows);
    text_free(&report.last_point);
    theory_close(&report.theory);
    summary_close(&report.summary);
    plan_close(plan);
    return status;
}
