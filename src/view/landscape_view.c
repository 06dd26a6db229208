/* The curve that chains walk on, and the names of its parts. */
#include "base/memory.h"
#include "base/number.h"
#include "view/pictures.h"

Plot draw_landscape(Canvas canvas, int gutter, const Landscape *landscape, Interval window)
{
    Canvas axis = take_bottom(&canvas, 1);
    Plot plot = plot_open(canvas, gutter, window, landscape->survey.window_energy);
    double samples[PLOT_SAMPLES_MAX];
    curve_heights(landscape->curve, samples, samples, plot_samples(&plot, samples));
    plot_curve(&plot, samples, ROLE_PLAIN);
    plot_y_axis(&plot, false);
    plot_x_axis(&plot, axis, "x");
    if (gutter > 1 && canvas.height && cell_at(plot.gutter, 0, 0)->rune == ' ')
        put(plot.gutter, 0, 0, ROLE_PLAIN, 'F');
    return plot;
}

/* An arrow from the trap's floor up to the level of the ridge. */
static void mark_barrier(const Plot *plot, const Survey *survey)
{
    Spot floor = trap_floor(survey), ridge = trap_ridge(survey);
    int column = plot_column(plot, floor.x), top = plot_row(plot, ridge.energy),
        end = plot_column(plot, ridge.x);
    for (int x = least(column, end); x <= most(column, end); x++)
        if (cell_at(plot->area, x, top) && cell_at(plot->area, x, top)->rune == ' ')
            put(plot->area, x, top, ROLE_HEAT, '-');
    for (int y = top; y < plot_row(plot, floor.energy); y++)
        put(plot->area, column, y, ROLE_HEAT, y == top ? '^' : '|');
    draw_centred(plot->area, (column + end) / 2, most(top - 1, 0), ROLE_HEAT, TR("barrier Q = %s"),
                 digits(ridge.energy - floor.energy, 3).s);
}

/* A name goes under its valley's floor if there is room, or else inside the valley. */
static void name_valleys(const Plot *plot, const Survey *survey, bool as_phases)
{
    for (int v = 0; v < survey->valley_count && valley_nickname(survey, v); v++) {
        const Valley *valley = &survey->valleys[v];
        const char *name = !as_phases       ? valley_nickname(survey, v)
                           : valley->lowest ? TR("stable")
                                            : TR("metastable");
        int row = plot_row(plot, valley->floor.energy);
        row = row + 1 < plot->area.height ? row + 1
                                          : most(plot_row(plot, trap_floor(survey).energy), 0);
        draw_centred(plot->area, plot_column(plot, valley->floor.x), row, ROLE_ACCENT, "%s",
                     translate(plot->area.words, name));
    }
}

/* Along the top: which way a downhill search goes from each x. */
static void mark_basins(const Plot *plot, const Survey *survey)
{
    for (int column = 1; column + 1 < plot->area.width; column++) {
        double x = plot_x_at(plot, column + 0.5);
        const Valley *valley = &survey->valleys[survey_valley(survey, x)];
        put(plot->area, column, 0, valley->lowest ? ROLE_ACCENT : ROLE_HEAT,
            x < valley->floor.x ? '}' : '{');
    }
    for (int v = 0; v + 1 < survey->valley_count; v++)
        for (int row = 0; row < plot_row(plot, survey->valleys[v].ridge.energy); row++)
            put(plot->area, plot_column(plot, survey->valleys[v].ridge.x), row, ROLE_FAINT, '|');
}

void annotate_landscape(const Plot *plot, const Landscape *landscape, const Screen *screen,
                        bool name_them)
{
    const Survey *survey = &landscape->survey;
    if (screen->shows[SHOW_BARRIER] && survey->valley_count > 1 &&
        isfinite(trap_ridge(survey).energy))
        mark_barrier(plot, survey);
    if (screen->shows[SHOW_BARRIER] || screen->shows[SHOW_VALLEYS] || name_them)
        name_valleys(plot, survey, screen->shows[SHOW_BARRIER]);
    if (screen->shows[SHOW_BASINS])
        mark_basins(plot, survey);
}
