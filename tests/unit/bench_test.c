/* The benchmark's statistics, on seeded noise that is shaped like a busy machine's. */
#include <criterion/criterion.h>
#include <glib.h>
#include <math.h>

#include "bench/gate.h"
#include "harness/base/median.h"
#include "harness/base/stats.h"
#include "harness/input/rng.h"

enum { MOST_PAIRS = 5000 };

static double uniform(Rng *rng)
{
    return ((double)(rng_next(rng) >> 11) + 0.5) / 0x1p53;
}

/* The log of one run's time: always some jitter, and in one run of ten a stall of up to twice its length. */
static double noise(Rng *rng, double jitter)
{
    double radius = sqrt(-2 * log(uniform(rng))), normal = radius * cos(2 * G_PI * uniform(rng));
    return jitter * normal + (rng_below(rng, 10) ? 0 : log(1 + 2 * uniform(rng)));
}

static void draw_pairs(double *logs, size_t count, double ratio, double jitter, Rng *rng)
{
    for (size_t i = 0; i < count; i++) {
        logs[i] = log(ratio) + noise(rng, jitter);
        logs[i] -= noise(rng, jitter);
    }
}

typedef struct {
    GateState state;
    size_t pairs;
    Estimate shown;
} Decision;

/* At a limit of 10%, and always late, which is the least that the gate gets. */
static Decision decide(double ratio, double jitter, size_t comparisons, Rng *rng)
{
    static double logs[MOST_PAIRS];
    Gate gate = gate_new(1.1, comparisons);
    size_t count = 0;
    while (gate.state == GATE_OPEN) {
        draw_pairs(logs + count, gate.main.wanted - count, ratio, jitter, rng);
        count = gate.main.wanted;
        gate_review(&gate, logs, NULL, count, LATE);
    }
    return (Decision){gate.state, count, estimate_ratio(logs, count, INTERVAL_RISK)};
}

Test(stats, student_bounds_match_the_tables)
{
    const double table[][3] = {{0.025, 1, 12.706},  {0.025, 2, 4.303},   {0.025, 5, 2.571},
                               {0.005, 10, 3.169},  {0.0005, 3, 12.924}, {0.0005, 30, 3.646},
                               {0.025, 1000, 1.962}};
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        cr_assert_float_eq(student_bound(table[i][0], (size_t)table[i][1]), table[i][2], 0.001, "row %zu", i);
}

Test(stats, median_of_odd_and_even_counts)
{
    cr_assert_eq(median((double[]){9, 1, 4}, 3), 4);
    cr_assert_eq(median((double[]){9, 1, 4, 2}, 4), 3);
}

Test(stats, one_stall_does_not_move_the_estimate)
{
    Estimate estimate = estimate_ratio((double[]){0.69, 0.70, 9, 0.68, 0.69, 0.70}, 6, 0.025);
    cr_assert(estimate.low > 1.9 && estimate.high < 2.1, "%g to %g", estimate.low, estimate.high);
}

Test(stats, intervals_hold_the_true_ratio_95_times_in_100)
{
    Rng rng = {1};
    const size_t counts[] = {2, 4, 10, 50};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        int held = 0;
        for (int trial = 0; trial < 2000; trial++) {
            double logs[50];
            draw_pairs(logs, counts[i], 1.5, 0.05, &rng);
            Estimate estimate = estimate_ratio(logs, counts[i], 0.025);
            held += estimate.low <= 1.5 && 1.5 <= estimate.high;
        }
        cr_assert(held >= 1870 && held <= 1970, "%d of 2000 with %zu pairs", held, counts[i]);
    }
}

Test(stats, verdicts)
{
    cr_assert_str_eq(estimate_verdict((Estimate){0.8, 0.7, 0.9}, TIMED), "faster");
    cr_assert_str_eq(estimate_verdict((Estimate){1.2, 1.1, 1.3}, TIMED), "slower");
    cr_assert_str_eq(estimate_verdict((Estimate){1.02, 1.01, 1.03}, TIMED), "same");
    cr_assert_str_eq(estimate_verdict((Estimate){1.1, 1.01, 1.2}, TIMED), "unsure");
    cr_assert_str_eq(estimate_verdict((Estimate){1, 0.5, 2}, TIMED), "unsure");
}

Test(stats, a_slopes_interval_holds_the_true_one_95_times_in_100)
{
    Rng rng = {6};
    int held = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Point points[9];
        for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
            points[i] = (Point){.x = (double)(i % 3), .y = 2 * (double)(i % 3) + noise(&rng, 0.3)};
        Fit fit = fit_line(points, G_N_ELEMENTS(points));
        held += fabs(fit.slope - 2) <= fit.margin;
    }
    cr_assert(held >= 1870 && held <= 1940, "%d of 2000", held);
}

/* Its wall times say little. */
static GateState decide_when_busy(double ratio, Rng *rng)
{
    static double logs[MOST_PAIRS], wall_logs[MOST_PAIRS];
    Gate gate = gate_new(1.1, 18);
    for (size_t count = 0; gate.state == GATE_OPEN; count += 2) {
        draw_pairs(logs + count, 2, ratio, 0.1, rng);
        draw_pairs(wall_logs + count, 2, ratio, 0.5, rng);
        gate_review(&gate, logs, wall_logs, count + 2, count > 200 ? LATE : NO_HURRY);
    }
    return gate.state;
}

Test(gate, a_busy_machine_neither_hides_a_slowdown_nor_makes_one)
{
    Rng rng = {7};
    for (int run = 0; run < 200; run++) {
        cr_assert_eq(decide_when_busy(1.35, &rng), GATE_TRIPPED, "run %d", run);
        cr_assert_neq(decide_when_busy(1, &rng), GATE_TRIPPED, "run %d", run);
    }
}

Test(gate, what_it_passes_has_a_shown_interval_under_the_limit)
{
    Rng rng = {8};
    int seen[GATE_TRIPPED + 1] = {0};
    for (int run = 0; run < 300; run++) {
        Decision decision = decide(1.06, 0.1, 1, &rng);
        seen[decision.state]++;
        cr_assert_eq(decision.state == GATE_PASSED, decision.shown.high < 1.1, "run %d", run);
    }
    cr_assert(seen[GATE_PASSED] && seen[GATE_UNSURE]);
}

Test(gate, a_run_of_many_equal_pairs_raises_no_alarm)
{
    Rng rng = {2};
    for (int comparison = 0; comparison < 100 * 100; comparison++)
        if (decide(1, 0.1, 100, &rng).state == GATE_TRIPPED)
            cr_assert_fail("comparison %d tripped", comparison);
}

Test(gate, right_at_the_limit_under_one_run_in_100_trips)
{
    Rng rng = {3};
    int tripped = 0;
    for (int comparison = 0; comparison < 500 * 4; comparison++)
        tripped += decide(1.1, 0.05, 4, &rng).state == GATE_TRIPPED;
    cr_assert_leq(tripped, 5);
}

Test(gate, catches_25_percent_99_times_in_100)
{
    Rng rng = {4};
    const double jitters[] = {0.01, 0.05, 0.1};
    for (size_t i = 0; i < G_N_ELEMENTS(jitters); i++) {
        int caught = 0;
        for (int run = 0; run < 1000; run++)
            caught += decide(1.25, jitters[i], 200, &rng).state == GATE_TRIPPED;
        cr_assert_geq(caught, 990, "%d at a jitter of %g", caught, jitters[i]);
    }
}

Test(gate, a_clear_case_takes_few_pairs)
{
    Rng rng = {5};
    size_t pairs = 0;
    for (int run = 0; run < 100; run++) {
        Decision faster = decide(0.5, 0.02, 200, &rng), slower = decide(2, 0.02, 200, &rng);
        cr_assert(faster.state != GATE_TRIPPED && slower.state == GATE_TRIPPED);
        pairs += faster.pairs + slower.pairs;
    }
    cr_assert_lt(pairs / 200, 20);
}

Test(gate, a_bad_spell_in_the_first_look_is_not_enough)
{
    double logs[60] = {0};
    for (size_t i = 0; i < 20; i++)
        logs[i] = log(2);
    Gate gate = gate_new(1.1, 1);
    for (size_t count = 20; count <= G_N_ELEMENTS(logs); count++)
        gate_review(&gate, logs, NULL, count, NO_HURRY);
    cr_assert_eq(gate.main.fresh, 20);
    cr_assert_neq(gate.state, GATE_TRIPPED);
}
