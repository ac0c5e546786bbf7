#include "harness/report/standing.h"

static void count_case(Tally *sum, const json_t *test)
{
    sum->cases++;
    sum->passed += field_is(test, KEY_verdict, "AC");
    sum->ran += !field_is(test, KEY_verdict, "SKIP");
    /* A solution that sleeps past the limit has used no CPU time. */
    double worked = field_number(test, KEY_cpu_ms), waited = field_number(test, KEY_wall_ms);
    if (field_is(test, KEY_verdict, "TLE") && worked < waited / 10)
        sum->asleep_ms = MAX(sum->asleep_ms, waited);
    sum->slowest_ms = MAX(sum->slowest_ms, worked);
    sum->memory_kib = MAX(sum->memory_kib, field_number(test, KEY_memory_kib));
    sum->called |= field_set(test, KEY_call_ms);
    sum->call_ms = MAX(sum->call_ms, field_number(test, KEY_call_ms));
}

Tally tally_run(const json_t *run)
{
    Tally sum = {0};
    EACH (test, run, KEY_cases)
        count_case(&sum, test);
    return sum;
}

GHashTable *tally_groups(const json_t *run)
{
    GHashTable *sums = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    EACH (group, run, KEY_groups)
        g_hash_table_insert(sums, group, g_new0(Tally, 1));
    EACH (test, run, KEY_cases) {
        Tally *sum = g_hash_table_lookup(sums, result_group_of(test));
        if (sum)
            count_case(sum, test);
    }
    return sums;
}

/* A problem may set no bound on its score. */
bool has_points(const json_t *judged)
{
    return !field_set(judged, KEY_max_score) || field_number(judged, KEY_max_score);
}

bool run_has_score(const json_t *run)
{
    double cases = 0;
    bool points_in_groups = false;
    EACH (group, run, KEY_groups) {
        cases += field_number(group, KEY_case_count);
        points_in_groups |= has_points(group);
    }
    /* Where the points go to the whole alone, a pass that earns none has left some groups out. */
    bool lacks_groups =
        !points_in_groups && field_is(run, KEY_verdict, "AC") && !field_number(run, KEY_score);
    return !field_flag(run, KEY_only_examples) && cases <= (double)field_count(run, KEY_cases) &&
           !lacks_groups;
}

static bool is_accepted(const Standing *standing)
{
    return field_is(standing->run, KEY_verdict, "AC");
}

/* The examples alone take little more than the time to start. */
static bool is_raced(const Standing *standing)
{
    return is_accepted(standing) && standing->sum.ran && !field_flag(standing->run, KEY_only_examples);
}

static int best_first(const void *first, const void *second)
{
    const Standing *a = *(Standing *const *)first, *b = *(Standing *const *)second;
    int by_score = field_compare(b->run, a->run, KEY_score), by_verdict = is_accepted(b) - is_accepted(a);
    if (by_score || by_verdict)
        return by_score ? by_score : by_verdict;
    return is_raced(a) ? compare_numbers(a->sum.slowest_ms, b->sum.slowest_ms)
                       : compare_numbers((double)b->groups_passed, (double)a->groups_passed);
}

GPtrArray *standings_of(const GPtrArray *runs)
{
    GPtrArray *standings = g_ptr_array_new_with_free_func(g_free);
    Standing *fastest = NULL;
    EACH_ITEM (const json_t, run, runs) {
        Standing *standing = g_new(Standing, 1);
        *standing = (Standing){.run = run, .sum = tally_run(run)};
        EACH (group, run, KEY_groups)
            standing->groups_passed += field_is(group, KEY_verdict, "AC");
        if (is_raced(standing) && (!fastest || standing->sum.slowest_ms < fastest->sum.slowest_ms))
            fastest = standing;
        g_ptr_array_add(standings, standing);
    }
    if (fastest)
        fastest->fastest = true;
    g_ptr_array_sort(standings, best_first);
    Standing **all = (Standing **)standings->pdata;
    for (size_t i = 0; i < standings->len; i++)
        all[i]->rank = i && !best_first(&all[i - 1], &all[i]) ? all[i - 1]->rank : i + 1;
    return standings;
}
