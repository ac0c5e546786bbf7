#include "bench/gate.h"

static const double FALSE_ALARM_RISK = 0.005; /* in a whole run, even with every ratio right at the limit */
static const double MISS_RISK = 0.0005;       /* in one review */
static const double CLEARLY_OVER = 1.12;      /* times the limit: a slowdown that must not get through */

enum { LEAST_PAIRS = 6, ENOUGH_PAIRS = 150, MOST_PAIRS = 3000 };

/* Waiting for a core magnifies a small slowdown, so wall time is heard only on a clear one. */
Gate gate_new(double limit, size_t comparisons)
{
    Witness main = {.wanted = LEAST_PAIRS, .limit = limit, .risk = FALSE_ALARM_RISK / (double)comparisons};
    Gate gate = {.main = main, .wall = main};
    gate.wall.limit *= CLEARLY_OVER;
    return gate;
}

/* Each review is another chance of a false alarm. Their shares, 1/2, 1/6, 1/12 and so on, add up to one. */
static bool confirmed(Witness *witness, const double *logs, size_t count)
{
    witness->reviews++;
    double risk = witness->risk / (witness->reviews * (witness->reviews + 1));
    return estimate_ratio(logs + witness->fresh, count - witness->fresh, risk).low > witness->limit;
}

/* It is asked only once, so it can go by the 95% interval, which is the one that the reader sees. */
static GateState last_word(const Witness *witness, const double *logs, size_t count)
{
    return estimate_ratio(logs, count, INTERVAL_RISK).high < witness->limit ? GATE_PASSED : GATE_UNSURE;
}

static void review(Witness *witness, const double *logs, size_t count, Hurry hurry)
{
    if (witness->state != GATE_OPEN || count < witness->wanted)
        return;
    Estimate all = estimate_ratio(logs, count, MISS_RISK);
    bool suspect = all.ratio > witness->limit,
         plausible = suspect || all.high > witness->limit * CLEARLY_OVER;
    if (all.high < witness->limit)
        witness->state = GATE_PASSED;
    else if (witness->fresh && suspect && confirmed(witness, logs, count))
        witness->state = GATE_TRIPPED;
    else if (suspect && !witness->fresh)
        witness->fresh = count;
    else if (count >= MOST_PAIRS || (hurry >= SOME_HURRY && !plausible) ||
             (hurry == LATE && count - witness->fresh >= ENOUGH_PAIRS))
        witness->state = last_word(witness, logs, count);
    size_t half_again = (count - witness->fresh) / 2;
    witness->wanted = count + (half_again > LEAST_PAIRS ? half_again : LEAST_PAIRS);
}

void gate_review(Gate *gate, const double *logs, const double *wall_logs, size_t count, Hurry hurry)
{
    review(&gate->main, logs, count, hurry);
    gate->state = gate->main.state;
    if (!wall_logs)
        return;
    review(&gate->wall, wall_logs, count, hurry);
    Estimate wall = estimate_ratio(wall_logs, count, MISS_RISK);
    if (gate->wall.state == GATE_TRIPPED)
        gate->state = GATE_TRIPPED;
    else if (gate->state == GATE_TRIPPED && wall.high < 1)
        gate->state = GATE_UNSURE;
    else if (gate->state != GATE_TRIPPED && gate->state != GATE_OPEN && wall.ratio > gate->wall.limit)
        gate->state = gate->wall.state == GATE_OPEN ? GATE_OPEN : GATE_UNSURE;
}
