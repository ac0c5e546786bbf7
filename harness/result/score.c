#include "harness/result/score.h"

#include <math.h>

enum { MOST_DEPTH = 32 };

/* What a case, a group or a folder of groups came to. */
typedef struct {
    double score, most;
    bool accepted;
} Part;

typedef struct {
    GroupGrade *group;
    GArray *cases; /* of Part */
    bool passed;   /* every case, and every group that it requires */
    Part part;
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

/* The score of the parts under a rule. `missing` more were not judged, and earn nothing. */
static Part combine(const Rule *rule, const GArray *parts, double missing)
{
    Part total = {0};
    size_t counted = 0, accepted = 0;
    for (size_t i = 0; i < parts->len; i++) {
        Part part = g_array_index(parts, Part, i);
        total.most = i ? fold(rule->aggregate, total.most, part.most) : part.most;
        if (accepted < counted && rule->stop)
            continue;
        total.score = counted++ ? fold(rule->aggregate, total.score, part.score) : part.score;
        accepted += part.accepted;
    }
    bool all = accepted == parts->len && !missing;
    total.accepted = all || rule->accept == ACCEPT_ALWAYS || (accepted && rule->accept == ACCEPT_ANY);
    if (rule->aggregate == AGGREGATE_PASS_FAIL) {
        total.most = missing ? 0 : rule->most;
        total.score = all ? total.most : 0;
    } else if (rule->aggregate == AGGREGATE_AVG && counted) {
        total.score /= (double)counted + missing;
        total.most /= parts->len + missing;
    } else if (rule->aggregate == AGGREGATE_MIN && missing) {
        total.score = total.most = 0;
    }
    return total;
}

static void count_case(Tally *tally, CaseGrade *test, bool keep_going)
{
    const Rule *rule = &tally->group->scoring.rule;
    Verdict *so_far = &tally->group->summary.verdict;
    test->discarded = is_failure(*so_far) && !keep_going && !rule->keep_going;
    if (test->discarded)
        test->verdict = SKIP;
    Part part = {.score = rule->reject_score, .accepted = test->verdict == AC};
    if (part.accepted)
        part.score = isnan(test->score) ? rule->case_score : test->score;
    g_array_append_val(tally->cases, part);
    *so_far = followed_by(*so_far, test->verdict);
}

static void score_group(Grade *grade, Tally *tally, GHashTable *by_name)
{
    GroupGrade *group = tally->group;
    Verdict verdict = group->summary.verdict;
    double missing = fmax(0, group->case_count - tally->cases->len);
    bool allowed = true;
    EACH_ITEM (const char, name, group->scoring.required) {
        const Tally *required = g_hash_table_lookup(by_name, name);
        allowed &= !required || required->passed; /* one that was left out does not stand in the way */
    }
    if (allowed && verdict != CE)
        tally->part = combine(&group->scoring.rule, tally->cases, missing);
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
static Part score_folder(const Rule *rule, const GPtrArray *tallies, size_t depth)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(Part));
    g_autoptr(GPtrArray) lists = sort_by_folder(tallies, depth);
    EACH_ITEM (const GPtrArray, inside, lists) {
        const Tally *first = inside->pdata[0];
        const Rule *inner = folder_rule(first, depth);
        Part part = inner ? score_folder(inner, inside, depth + 1) : first->part;
        g_array_append_val(parts, part);
    }
    Part total = combine(rule, parts, fmax(0, rule->parts - parts->len));
    total.most = fmin(total.most, rule->most);
    return total;
}

void score_grade(Grade *grade, bool keep_going)
{
    Verdict verdict = grade->compile_error ? CE : SKIP;
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func((GDestroyNotify)tally_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (GroupGrade, group, grade->groups) {
        group->summary.verdict = verdict;
        Tally *tally = g_new(Tally, 1);
        *tally = (Tally){.group = group, .cases = g_array_new(false, false, sizeof(Part))};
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
        score_group(grade, tally, by_name);
    Part total = score_folder(&(Rule){.most = INFINITY}, tallies, 0);
    grade->summary = (Summary){.verdict = verdict, .score = total.score, .most = total.most};
}
