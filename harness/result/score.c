#include "harness/result/score.h"

#include <math.h>

enum { MOST_DEPTH = 32 };

typedef struct {
    GroupGrade *group;
    GArray *cases; /* of Summary */
    bool passed;   /* every case, and every group that it requires */
    Summary part;
} Tally;

static void tally_free(Tally *tally)
{
    g_array_unref(tally->cases);
    g_free(tally);
}

/* The verdict of a row of cases, after one more. */
static Verdict followed_by(Verdict so_far, Verdict next)
{
    return is_failure(so_far) || next == SKIP ? so_far : next;
}

static double fold(Aggregate aggregate, double so_far, double next)
{
    return aggregate == AGGREGATE_MIN   ? fmin(so_far, next)
           : aggregate == AGGREGATE_MAX ? fmax(so_far, next)
                                        : so_far + next;
}

static Verdict worse(Verdict one, Verdict other)
{
    static const int RANK[VERDICTS] = {
        [WA] = 1, [OLE] = 2, [TLE] = 3, [MLE] = 4, [RE] = 5, [CE] = 6, [JE] = 7};
    return RANK[other] > RANK[one] ? other : one;
}

/* How many of the parts count, from the first. */
static guint counted_parts(const Rule *rule, const GArray *parts)
{
    for (guint i = 0; rule->stop && i < parts->len; i++)
        if (g_array_index(parts, Summary, i).verdict != AC)
            return i + 1;
    return parts->len;
}

/* What the parts come to under a rule. `missing` more were not judged, and earn nothing. The verdict is SKIP
 * where only they stand in the way of AC. */
static Summary combine(const Rule *rule, const GArray *parts, double missing)
{
    Summary total = {.verdict = SKIP};
    guint counted = counted_parts(rule, parts), accepted = 0;
    for (guint i = 0; i < parts->len; i++) {
        Summary part = g_array_index(parts, Summary, i);
        total.most = i ? fold(rule->aggregate, total.most, part.most) : part.most;
        if (i >= counted)
            continue;
        total.score = i ? fold(rule->aggregate, total.score, part.score) : part.score;
        accepted += part.verdict == AC;
        if (!rule->first_error || !is_failure(total.verdict))
            total.verdict = worse(total.verdict, part.verdict);
    }
    bool all = accepted == parts->len && !missing;
    if (all || rule->accept == ACCEPT_ALWAYS || (accepted && rule->accept == ACCEPT_ANY))
        total.verdict = AC;
    if (rule->aggregate == AGGREGATE_PASS_FAIL) {
        total.most = missing ? 0 : rule->most;
        total.score = all ? total.most : 0;
    } else if (rule->aggregate == AGGREGATE_AVG && counted) {
        total.score /= counted + missing;
        total.most /= parts->len + missing;
    } else if (rule->aggregate == AGGREGATE_MIN && missing) {
        total.score = total.most = 0;
    }
    return total;
}

/* A package's own grader is asked only about all the parts that count, each with a verdict that it knows. */
static Summary score_parts(const Rule *rule, GArray *parts, double missing, const Grader *grader)
{
    if (!rule->grader)
        return combine(rule, parts, missing);
    g_autoptr(GArray) counted = g_array_set_size(g_array_copy(parts), counted_parts(rule, parts));
    Summary total = {.verdict = SKIP};
    bool whole = grader && !missing;
    for (guint i = 0; i < counted->len; i++) {
        Verdict verdict = g_array_index(counted, Summary, i).verdict;
        total.verdict = worse(total.verdict, verdict);
        whole &= verdict != SKIP && verdict != CE && verdict != JE;
    }
    if (whole)
        total = grader->ask(grader->data, rule->grader, counted);
    total.most = missing ? 0 : rule->most;
    return total;
}

/* The grader's word stands over that of the cases. But where it accepts with only some of the points, the
 * failure that lost the rest is what the user needs to see. */
static Verdict overrule(Verdict of_cases, Summary graded)
{
    bool partial = graded.verdict == AC && isfinite(graded.most) && graded.score < graded.most - 1e-9;
    bool same_to_it = graded.verdict == RE && (of_cases == MLE || of_cases == OLE);
    return graded.verdict == SKIP || partial || same_to_it ? of_cases : graded.verdict;
}

static void count_case(Tally *tally, CaseGrade *test, bool keep_going)
{
    const Rule *rule = &tally->group->scoring.rule;
    Verdict *so_far = &tally->group->summary.verdict;
    test->discarded = is_failure(*so_far) && !keep_going && !rule->keep_going;
    if (test->discarded)
        test->verdict = SKIP;
    Summary part = {.verdict = test->verdict, .score = rule->reject_score};
    if (part.verdict == AC)
        part.score = isnan(test->score) ? rule->case_score : test->score;
    g_array_append_val(tally->cases, part);
    *so_far = followed_by(*so_far, test->verdict);
}

static void score_group(Grade *grade, Tally *tally, GHashTable *by_name, const Grader *grader)
{
    GroupGrade *group = tally->group;
    Verdict verdict = group->summary.verdict;
    double missing = fmax(0, group->case_count - tally->cases->len);
    bool allowed = true;
    EACH_ITEM (const char, name, group->scoring.required) {
        const Tally *required = g_hash_table_lookup(by_name, name);
        allowed &= !required || required->passed; /* one that was left out does not stand in the way */
    }
    tally->part.verdict = verdict == CE ? CE : SKIP;
    if (allowed && verdict != CE)
        tally->part = score_parts(&group->scoring.rule, tally->cases, missing, grader);
    if (group->scoring.rule.grader)
        verdict = group->summary.verdict = overrule(verdict, tally->part);
    group->summary.score = tally->part.score;
    group->summary.most = tally->part.most = group->scoring.rule.most;
    tally->passed = allowed && verdict == AC && !missing;

    /* The expected failure may be among the cases that another shard has. */
    grade->as_expected &= verdict == group->expected || (missing && !is_failure(verdict));
    grade->expected = followed_by(grade->expected, group->expected);
}

static const Rule *folder_rule(const Tally *tally, size_t depth)
{
    const GArray *within = tally->group->scoring.within;
    return depth < MIN(MOST_DEPTH, within->len) ? &g_array_index(within, Rule, depth) : NULL;
}

/* Sorts tallies into a list for each folder `depth` folders down, and one for each group that is in none. */
static GPtrArray *sort_by_folder(const GPtrArray *tallies, size_t depth)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (Tally, tally, tallies) {
        const Rule *rule = folder_rule(tally, depth);
        GPtrArray *list = rule ? g_hash_table_lookup(by_path, rule->path) : NULL;
        if (!list)
            g_ptr_array_add(lists, list = g_ptr_array_new());
        if (rule)
            g_hash_table_insert(by_path, (char *)rule->path, list);
        g_ptr_array_add(list, tally);
    }
    return lists;
}

/* `tallies` are the groups in the folder of `rule`, `depth` folders down. */
static Summary score_folder(const Rule *rule, const GPtrArray *tallies, size_t depth, const Grader *grader)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(Summary));
    g_autoptr(GPtrArray) lists = sort_by_folder(tallies, depth);
    EACH_ITEM (const GPtrArray, inside, lists) {
        const Tally *first = inside->pdata[0];
        const Rule *inner = folder_rule(first, depth);
        Summary part = inner ? score_folder(inner, inside, depth + 1, grader) : first->part;
        g_array_append_val(parts, part);
    }
    Summary total = score_parts(rule, parts, fmax(0, rule->parts - parts->len), grader);
    total.most = fmin(total.most, rule->most);
    return total;
}

void score_grade(Grade *grade, bool keep_going, const Grader *grader)
{
    Verdict verdict = grade->compile_error ? CE : SKIP;
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func((GDestroyNotify)tally_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (GroupGrade, group, grade->groups) {
        group->summary.verdict = verdict;
        Tally *tally = g_new(Tally, 1);
        *tally = (Tally){.group = group, .cases = g_array_new(false, false, sizeof(Summary))};
        g_ptr_array_add(tallies, tally);
        g_hash_table_insert(by_name, (char *)group->name, tally);
    }
    EACH_ITEM (CaseGrade, test, grade->cases) {
        Tally *tally = g_hash_table_lookup(by_name, test->group);
        if (tally)
            count_case(tally, test, keep_going);
        verdict = followed_by(verdict, test->verdict);
    }
    grade->expected = AC;
    grade->as_expected = true;
    EACH_ITEM (Tally, tally, tallies)
        score_group(grade, tally, by_name, grader);
    Summary total = score_folder(&(Rule){.most = INFINITY}, tallies, 0, grader);
    if (grader && verdict != CE) {
        verdict = SKIP;
        EACH_ITEM (const GroupGrade, group, grade->groups)
            verdict = followed_by(verdict, group->summary.verdict);
        verdict = overrule(verdict, total);
        grade->as_expected = verdict == grade->expected;
    }
    grade->summary = (Summary){.verdict = verdict, .score = total.score, .most = total.most};
}
