#include "core/summary.h"

#include "base/memory.h"

#include <string.h>

enum { HISTOGRAM_CELLS = 4096 };

void mean_add(Mean *mean, double value)
{
    if (!mean->count++)
        mean->origin = value;
    double offset = value - mean->origin;
    mean->sum += offset;
    mean->squares += offset * offset;
}

double mean_value(const Mean *mean)
{
    return mean->origin + mean->sum / (double)mean->count;
}

double mean_error(const Mean *mean)
{
    double n = (double)mean->count;
    return n > 1 ? sqrt(fmax(mean->squares - mean->sum * mean->sum / n, 0) / (n - 1) / n) : 0;
}

Interval wilson_interval(int64_t successes, int64_t trials)
{
    const double z = 1.959963984540054, n = (double)trials, k = (double)successes;
    double centre = (k + z * z / 2) / (n + z * z);
    double reach = z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    return (Interval){successes ? centre - reach : 0, successes < trials ? centre + reach : 1};
}

Summary summary_open(const Plan *plan)
{
    const Landscape *landscape = &plan->landscape;
    return (Summary){
        .histogram = distribution_open(landscape->bounds, HISTOGRAM_CELLS),
        .in_valley = NEW(int64_t, landscape->survey.valley_count),
        .record = INFINITY,
        .record_point = NEW(double, landscape->dims),
        .record_arrangement = NEW(Piece, landscape->puzzle.size),
    };
}

void summary_close(Summary *summary)
{
    distribution_close(&summary->histogram);
    free(summary->in_valley);
    free(summary->record_point);
    free(summary->record_arrangement);
    *summary = (Summary){0};
}

static void set_record(Summary *summary, const Chains *chains, int chain)
{
    const Landscape *landscape = &chains_plan(chains)->landscape;
    summary->record = chains_energy(chains, chain, BEST);
    for (int d = 0; d < landscape->dims; d++)
        summary->record_point[d] = chains_x(chains, chain, BEST, d);
    if (landscape->shape == SHAPE_PUZZLE)
        memcpy(summary->record_arrangement, chains_arrangement(chains, chain, BEST),
               (size_t)landscape->puzzle.size * sizeof(Piece));
}

static void add_to_mean(Mean *mean, const double *values, int count)
{
    Mean sums = *mean; /* kept in registers */
    for (int i = 0; i < count; i++)
        mean_add(&sums, values[i]);
    *mean = sums;
}

/* Whole numbers add up exactly, so in any order. */
VECTORISED static double sum_of_counts(const double *counts, int count)
{
    double sum = 0;
    EACH_LANE_SUMMING (sum, i, count)
        sum += counts[i];
    return sum;
}

VECTORISED static void add_places(Summary *summary, Survey survey, Company company)
{
    const Distribution histogram = summary->histogram;
    int64_t *in_valley = summary->in_valley;
    int cell[LANES];
    EACH_LANE (i, LANES)
        cell[i] = distribution_cell(&histogram, company.x[i]);
    for (int i = 0; i < company.count; i++) {
        histogram.mass[cell[i]]++;
        in_valley[survey_valley(&survey, company.x[i])]++;
    }
}

void summary_add(Summary *summary, const Chains *chains)
{
    const Landscape *landscape = &chains_plan(chains)->landscape;
    const Survey *survey = &landscape->survey;
    for (int first = 0; first < chains_count(chains); first += LANES) {
        const Company company = chains_company(chains, first);
        add_to_mean(&summary->energy, company.energy, company.count);
        summary->accepted += sum_of_counts(company.accepted, company.count);
        if (landscape_is_surveyed(landscape))
            add_places(summary, *survey, company);
    }
    summary->count += chains_count(chains);
    if (landscape->shape == SHAPE_SUM) {
        summary->last_in_lowest += chains_count_in_lowest(chains, NOW);
    } else { /* on a line, the counts by valley already tell */
        summary->last_in_lowest = 0;
        for (int v = 0; v < survey->valley_count; v++)
            summary->last_in_lowest += survey->valleys[v].lowest ? summary->in_valley[v] : 0;
    }
}

void summary_add_bests(Summary *summary, const Chains *chains)
{
    const int64_t before = summary->best_energy.count;
    for (int first = 0; first < chains_count(chains); first += LANES) {
        const Company company = chains_company(chains, first);
        add_to_mean(&summary->best_energy, company.best_energy, company.count);
        for (int i = 0; i < company.count; i++)
            if (company.best_energy[i] < summary->record) {
                summary->champion = before + first + i;
                set_record(summary, chains, first + i);
            }
    }
    if (landscape_is_surveyed(&chains_plan(chains)->landscape))
        summary->best_in_lowest += chains_count_in_lowest(chains, BEST);
}

double summary_accepted_share(const Summary *summary, int64_t steps)
{
    return summary->accepted / (double)summary->count / fmax((double)steps, 1);
}
