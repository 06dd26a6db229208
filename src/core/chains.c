#include "core/chains.h"

#include "base/memory.h"
#include "core/block.h"

#include <string.h>

/* A start is redrawn while it falls in a hole; after this many tries it takes the foothold. */
enum { START_TRIES = 4096 };

struct Chains {
    Trial trial;
    const Plan *plan;
    Block *blocks;
    int count, block_count;
    int64_t step;
    double temperature;
    bool dart;
};

static void propose(const Plan *plan, Block *block, Trial *trial, bool dart)
{
    if (plan->landscape.shape == SHAPE_PUZZLE)
        arrangement_propose(&plan->landscape.puzzle, block, trial, dart);
    else if (dart)
        box_propose_dart(plan, block, trial);
    else if (plan->landscape.shape == SHAPE_SUM)
        sum_propose_move(plan, block, trial);
    else
        box_propose_move(plan, block, trial);
}

static void commit(const Plan *plan, Block *block, const Trial *trial, bool dart)
{
    if (plan->landscape.shape == SHAPE_PUZZLE)
        arrangement_commit(&plan->landscape.puzzle, block, trial, dart);
    else if (plan->landscape.shape == SHAPE_SUM && !dart)
        sum_commit(plan, block, trial);
    else
        box_commit(plan, block, trial);
}

/* Most moves in a puzzle are hopeless, so a small block can often spare itself the rule. */
static bool is_hopeless(const Plan *plan, const Block *block, const Trial *trial, double coldness)
{
    if (plan->landscape.shape != SHAPE_PUZZLE || block->width > LANE_GROUP)
        return false;
    bool hopeless = true;
    for (int i = 0; i < block->count; i++)
        hopeless &= beyond_every_rule(trial->rise[i], coldness, trial->u[i]);
    return hopeless;
}

static void step_block(Chains *chains, Block *block, int64_t step, double temperature)
{
    const Plan *plan = chains->plan;
    Trial *trial = &chains->trial;
    bool restart = plan_restarts_at(plan, step);
    chains->dart = restart || plan->settings.method == METHOD_MONTE_CARLO;
    chains->temperature = temperature;

    generators_draw(&block->generators, trial->pick, trial->u, block->width);
    propose(plan, block, trial, chains->dart);
    if (!restart && is_hopeless(plan, block, trial, 1 / temperature)) {
        trial->take[0] = 0; /* for chains_last_step */
        return;
    }
    if (restart)
        for (int i = 0; i < block->width; i++)
            trial->take[i] = !isnan(trial->rise[i]);
    else
        rule_decide(&plan->settings, temperature, trial->rise, trial->u, trial->take, block->width);
    commit(plan, block, trial, chains->dart);
}

/* A block takes all its steps while it is in the cache. The first block goes last, so that the
   trial is left holding the first chain's step. */
static void step_blocks(Chains *chains, const double *temperatures, int count)
{
    for (int b = chains->block_count - 1; b >= 0; b--)
        for (int s = 0; s < count; s++)
            step_block(chains, &chains->blocks[b], chains->step + s + 1, temperatures[s]);
    chains->step += count;
}

void chains_step(Chains *chains, double temperature)
{
    step_blocks(chains, &temperature, 1);
}

void chains_advance(Chains *chains, int64_t steps)
{
    const Plan *plan = chains->plan;
    int64_t left = plan->settings.steps - chains->step;
    for (left = steps < left ? steps : left; left > 0; left -= LANES) {
        int count = left < LANES ? (int)left : LANES;
        Lane temperatures;
        if (method_has_temperature(plan->settings.method))
            schedule_fill(&plan->schedule, chains->step + 1, count, temperatures);
        else
            memset(temperatures, 0, sizeof temperatures);
        step_blocks(chains, temperatures, count);
    }
}

/* In a sum of many terms some coordinate of every dart lands in a hole, so each is redrawn alone.
 */
static void redraw_holes(const Plan *plan, Trial *trial, int lane)
{
    const Landscape *landscape = &plan->landscape;
    for (int d = 0; d < landscape->dims; d++) {
        double *x = &trial->point[d][lane];
        for (int try = 1; try < START_TRIES && !isfinite(curve_at(landscape->curve, *x)); try++)
            *x =
                landscape->bounds.low + interval_width(landscape->bounds) *
                                            unit_from(trial->pick[lane], try * landscape->dims + d);
    }
}

static void propose_start(const Plan *plan, Block *block, Trial *trial, bool last_try)
{
    const Landscape *landscape = &plan->landscape;
    bool given = plan->settings.given[SET_X0];
    if (landscape->shape == SHAPE_PUZZLE || !(given || last_try)) {
        propose(plan, block, trial, true);
        if (landscape->shape != SHAPE_SUM)
            return;
        for (int i = 0; i < block->count; i++)
            if (isnan(trial->rise[i]))
                redraw_holes(plan, trial, i);
        box_price(plan, block, trial);
        return;
    }
    for (int d = 0; d < landscape->dims; d++)
        for (int i = 0; i < block->width; i++)
            trial->point[d][i] = given ? plan->settings.x0 : landscape->foothold[d];
    box_price(plan, block, trial);
}

/* A chain with no start yet has infinite energy, and takes the first dart that lands on ground. */
static void start_block(const Plan *plan, Block *block, Trial *trial)
{
    for (int i = 0; i < LANES; i++)
        block->energy[i] = block->best_energy[i] = INFINITY;
    generators_draw(&block->generators, trial->pick, trial->u, block->width);
    const Puzzle *puzzle = &plan->landscape.puzzle;
    for (int i = 0; puzzle->pose && i < block->count; i++)
        puzzle->pose(block->state + i * puzzle->size, trial->u[i]);
    for (int try = 1, waiting = 1; waiting && try <= START_TRIES; try++) {
        propose_start(plan, block, trial, try == START_TRIES);
        for (int i = 0; i < block->width; i++)
            trial->take[i] = isinf(block->energy[i]) && !isnan(trial->rise[i]);
        commit(plan, block, trial, true);
        waiting = 0;
        for (int i = 0; i < block->count; i++) {
            waiting += isinf(block->energy[i]) != 0;
            trial->pick[i] = unit_from(trial->pick[i], 0);
        }
    }
    memset(block->accepted, 0, sizeof block->accepted);
}

static void open_block(Block *block, const Landscape *landscape, int count)
{
    int terms = landscape->shape == SHAPE_SUM ? landscape->dims : 0;
    int pieces = count * landscape->puzzle.size;
    block->count = count;
    block->width = lanes_width(count);
    block->bytes = (size_t)(2 * landscape->dims + terms) * sizeof(Lane) +
                   (size_t)(2 * pieces) * sizeof(Piece) + (size_t)(count * terms) * sizeof(int16_t);
    block->point = allocate(1, block->bytes);
    block->best_point = block->point + landscape->dims;
    block->terms = block->best_point + landscape->dims;
    block->state = (Piece *)(block->terms + terms);
    block->best_state = block->state + pieces;
    block->moves = (int16_t *)(block->best_state + pieces);
}

Chains *chains_blank(const Plan *plan, int count)
{
    const Landscape *landscape = &plan->landscape;
    Chains *chains = NEW(Chains, 1);
    chains->plan = plan;
    chains->count = count;
    chains->block_count = (count + LANES - 1) / LANES;
    chains->blocks = NEW(Block, chains->block_count);
    chains->trial.point = NEW(Lane, landscape->dims);
    chains->trial.state = NEW(Piece, least(count, LANES) * landscape->puzzle.size);
    for (int b = 0; b < chains->block_count; b++)
        open_block(&chains->blocks[b], landscape, least(count - b * LANES, LANES));
    return chains;
}

Chains *chains_open(const Plan *plan, int64_t first, int count)
{
    Chains *chains = chains_blank(plan, count);
    for (int b = 0; b < chains->block_count; b++) {
        Block *block = &chains->blocks[b];
        generators_seed(&block->generators, plan->settings.seed, first + b * LANES, block->width);
        start_block(plan, block, &chains->trial);
    }
    return chains;
}

void chains_close(Chains *chains)
{
    if (!chains)
        return;
    for (int b = 0; b < chains->block_count; b++)
        free(chains->blocks[b].point);
    free(chains->blocks);
    free(chains->trial.point);
    free(chains->trial.state);
    free(chains);
}

void chains_forget_bests(Chains *chains)
{
    for (int b = 0; b < chains->block_count; b++)
        chains->blocks[b].forgetful = true;
}

void chains_copy(Chains *to, const Chains *from)
{
    for (int b = 0; b < from->block_count; b++) {
        memcpy(&to->blocks[b], &from->blocks[b], offsetof(Block, bytes));
        memcpy(to->blocks[b].point, from->blocks[b].point, from->blocks[b].bytes);
    }
    to->step = from->step;
}

const Plan *chains_plan(const Chains *chains)
{
    return chains->plan;
}

int chains_count(const Chains *chains)
{
    return chains->count;
}

int64_t chains_steps_taken(const Chains *chains)
{
    return chains->step;
}

static const Lane *point_at(const Block *block, Moment moment)
{
    return (const Lane *)(moment == BEST ? block->best_point : block->point);
}

double chains_x(const Chains *chains, int chain, Moment moment, int coordinate)
{
    return point_at(&chains->blocks[chain / LANES], moment)[coordinate][chain % LANES];
}

const Piece *chains_arrangement(const Chains *chains, int chain, Moment moment)
{
    const Puzzle *puzzle = &chains->plan->landscape.puzzle;
    const Block *block = &chains->blocks[chain / LANES];
    int lane = chain % LANES;
    return moment == BEST ? arrangement_best(puzzle, block, lane)
                          : block->state + lane * puzzle->size;
}

double chains_energy(const Chains *chains, int chain, Moment moment)
{
    const Block *block = &chains->blocks[chain / LANES];
    return (moment == BEST ? block->best_energy : block->energy)[chain % LANES];
}

int64_t chains_accepted(const Chains *chains, int chain)
{
    return (int64_t)chains->blocks[chain / LANES].accepted[chain % LANES];
}

Company chains_company(const Chains *chains, int first)
{
    const Block *block = &chains->blocks[first / LANES];
    return (Company){block->count, block->energy, block->best_energy, block->accepted,
                     block->point[0]};
}

static inline bool in_lowest(const Survey *survey, int dims, const Lane *point, int lane)
{
    bool everywhere = true;
    for (int d = 0; d < dims; d++)
        everywhere &= survey->valleys[survey_valley(survey, point[d][lane])].lowest;
    return everywhere;
}

bool chains_in_lowest_valley(const Chains *chains, int chain, Moment moment)
{
    const Landscape *landscape = &chains->plan->landscape;
    return in_lowest(&landscape->survey, landscape->dims,
                     point_at(&chains->blocks[chain / LANES], moment), chain % LANES);
}

int chains_count_in_lowest(const Chains *chains, Moment moment)
{
    const Landscape *landscape = &chains->plan->landscape;
    int count = 0;
    for (const Block *block = chains->blocks; block < chains->blocks + chains->block_count; block++)
        for (int i = 0; i < block->count; i++)
            count += in_lowest(&landscape->survey, landscape->dims, point_at(block, moment), i);
    return count;
}

Step chains_last_step(const Chains *chains)
{
    const Trial *trial = &chains->trial;
    return (Step){chains->temperature, trial->u[0], trial->rise[0], chains->dart,
                  trial->take[0] > 0};
}

double chains_proposal(const Chains *chains, int coordinate)
{
    const Trial *trial = &chains->trial;
    if (chains->plan->landscape.shape != SHAPE_SUM || chains->dart)
        return trial->point[coordinate][0];
    return coordinate == trial->axis[0] ? trial->moved_to[0] : chains_x(chains, 0, NOW, coordinate);
}

/* A tour's move costs in proportion to its length, but only when it is taken; and a rise is
   typically the spacing of the cities times the root of their number. */
static double puzzle_step_cost(const Plan *plan)
{
    const Puzzle *puzzle = &plan->landscape.puzzle;
    double lookup = puzzle->cities && puzzle->pieces > 500 ? 4 : 1; /* past the cache */
    if (plan->settings.method == METHOD_MONTE_CARLO)
        return (3 + lookup) * puzzle->size;
    if (!puzzle->cities)
        return 15;
    double hottest = 0;
    for (int look = 0; look <= 4; look++)
        hottest = fmax(hottest, plan_temperature(plan, plan->settings.steps * look / 4));
    double taken = hottest / (hottest + plan->landscape.relief * sqrt(puzzle->pieces));
    return 8 + 4 * lookup + taken * (15 + 0.09 * puzzle->pieces);
}

static double lane_step_cost(const Plan *plan)
{
    const Landscape *landscape = &plan->landscape;
    double dims = landscape->dims;
    if (landscape->shape != SHAPE_SUM)
        return 1.5 + 1.5 * dims + landscape->formula_cost;
    if (plan->settings.method == METHOD_MONTE_CARLO)
        return dims * (1.5 + landscape->formula_cost);
    return 6 + landscape->formula_cost +
           3 * log2(dims) * (dims > SHORT_SUM); /* a long sum misses the cache */
}

int64_t chains_step_cost(const Plan *plan)
{
    int count = (int)fmin((double)plan->settings.chains, LANES);
    double block = plan->landscape.shape == SHAPE_PUZZLE
                       ? count * puzzle_step_cost(plan)
                       : lanes_width(count) * lane_step_cost(plan);
    return (int64_t)ceil((25 + block) / count);
}
