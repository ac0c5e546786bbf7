#include "bench/gate.h"

#include "bench/stats.h"

static const double FALSE_ALARM_RISK = 0.005; /* in a whole run, even with every ratio right at the limit */
static const double MISS_RISK = 0.0005;       /* in one review */
static const double CLEARLY_OVER = 1.12;      /* times the limit: a slowdown that must not get through */

enum { LEAST_PAIRS = 6, ENOUGH_PAIRS = 150, MOST_PAIRS = 3000 };

Gate gate_new(double limit, size_t comparisons)
{
    return (Gate){.wanted = LEAST_PAIRS, .limit = limit, .risk = FALSE_ALARM_RISK / (double)comparisons};
}

/* Each review is another chance of a false alarm. Their shares, 1/2, 1/6, 1/12 and so on, add up to one. */
static bool confirmed(Gate *gate, const double *logs, size_t count)
{
    gate->reviews++;
    double risk = gate->risk / (gate->reviews * (gate->reviews + 1));
    return estimate_ratio(logs + gate->fresh, count - gate->fresh, risk).low > gate->limit;
}

void gate_review(Gate *gate, const double *logs, size_t count, bool late)
{
    if (gate->state != GATE_OPEN || count < gate->wanted)
        return;
    Estimate all = estimate_ratio(logs, count, MISS_RISK);
    bool suspect = all.ratio > gate->limit, plausible = suspect || all.high > gate->limit * CLEARLY_OVER;
    if (all.high < gate->limit)
        gate->state = GATE_PASSED;
    else if (gate->fresh && suspect && confirmed(gate, logs, count))
        gate->state = GATE_TRIPPED;
    else if (suspect && !gate->fresh)
        gate->fresh = count;
    else if (!plausible || count >= MOST_PAIRS || (late && count - gate->fresh >= ENOUGH_PAIRS))
        gate->state = GATE_UNSURE;
    size_t half_again = (count - gate->fresh) / 2;
    gate->wanted = count + (half_again > LEAST_PAIRS ? half_again : LEAST_PAIRS);
}
