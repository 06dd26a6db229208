/* Inside the optimizer: a block of chains, and the three ways in which its lanes can move.
   A step is always draw, propose, decide, commit; only proposing and committing differ. */
#pragma once

#include "base/memory.h"
#include "core/plan.h"
#include "core/random.h"
#include "core/rule.h"

/* While a chain descends most steps set a record. Up to this many terms, a record may cost a pass
   over all of them; in a longer sum it costs only the moves since the last. */
enum { SHORT_SUM = 16 };

typedef struct {
    _Alignas(ALIGNMENT) Generators generators;
    Lane energy, best_energy, accepted;
    Lane wear; /* of a sum: its sizes since it was last added up, which bound its rounding error */
    int count, width; /* chains; lanes, which is that rounded up */
    bool terms_known;
    bool forgetful;        /* no one will ask for its bests */
    int move_count[LANES]; /* of `moves`; it stops at `dims`, which stands for all of them */

    /* chains_copy takes all that stands above `bytes` as it is. What the pointers lead to depends
       on the landscape for its size, and is one allocation of that many bytes. */
    size_t bytes;
    Lane *point, *best_point; /* [coordinate][lane] */
    Lane *terms;              /* a sum's term at each coordinate */
    int16_t *moves; /* in a long sum, [lane][move]: the axes moved since the last record */
    Piece *state, *best_state; /* a puzzle's arrangements, one after another */
} Block;

/* One step's working. Blocks take turns, so they share it. */
typedef struct {
    Lane pick, u;
    Lane energy, rise;         /* of the proposal */
    Lane take;                 /* the rule's verdict: 1 or 0 */
    Lane moved_to;             /* in several dimensions: the new value of coordinate `axis` */
    Lane moved_from, old_term; /* in a sum: what that coordinate was, and its term */
    int axis[LANES];
    Lane *point;
    Piece *state;
} Trial;

/* Moves and darts that work out the whole formula afresh. */
void box_propose_move(const Plan *plan, const Block *block, Trial *trial);
void box_propose_dart(const Plan *plan, const Block *block, Trial *trial);
void box_price(const Plan *plan, const Block *block, Trial *trial); /* of trial->point, as it is */
void box_commit(const Plan *plan, Block *block, const Trial *trial);

/* Moves in a sum, which work out the moved coordinate's term alone. */
void sum_propose_move(const Plan *plan, Block *block, Trial *trial);
void sum_commit(const Plan *plan, Block *block, const Trial *trial);

void arrangement_propose(const Puzzle *puzzle, const Block *block, Trial *trial, bool dart);
void arrangement_commit(const Puzzle *puzzle, Block *block, const Trial *trial, bool dart);
const Piece *arrangement_best(const Puzzle *puzzle, const Block *block, int lane);

/* x moved by anything up to `size` either way. */
static inline double moved(double x, double size, double pick)
{
    return x + size * (2 * pick - 1);
}

/* The rise to a proposal at x, or REFUSED. */
static inline double rise_to(double energy, double from, double x, Interval bounds)
{
    bool allowed = (x >= bounds.low) & (x <= bounds.high) & (fabs(energy) < INFINITY);
    return allowed ? energy - from : REFUSED;
}
