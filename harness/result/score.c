#include "harness/result/score.h"

#include <math.h>

#include "harness/base/verdict.h"
#include "harness/result/fields.h"

enum { MOST_DEPTH = 32 };

/* What a case, a group or a folder of groups came to. */
typedef struct {
    double score, most;
    bool accepted;
} Part;

typedef struct {
    json_t *group;
    const json_t *rule;
    GArray *cases;   /* of Part */
    Verdict verdict; /* SKIP until a case has run */
    bool passed;     /* every case, and every group that it requires */
    Part part;
} Tally;

static Verdict verdict_at(const json_t *object, const char *key, Verdict otherwise)
{
    Verdict verdict;
    return verdict_parse(field_text(object, key), &verdict) ? verdict : otherwise;
}

static bool is_failure(Verdict verdict)
{
    return verdict != AC && verdict != SKIP;
}

/* The verdict of a row of cases, after one more. */
static Verdict followed_by(Verdict so_far, Verdict next)
{
    return is_failure(so_far) || next == SKIP ? so_far : next;
}

static json_t *points_json(double points)
{
    if (!isfinite(points))
        return json_null();
    if (fabs(points) > 1e15)
        return json_real(points);
    points = round(points * 1e9) / 1e9; /* three thirds of 100 are 100 */
    return points == floor(points) ? json_integer((json_int_t)points) : json_real(points);
}

static void record(json_t *object, Verdict verdict, Part part)
{
    json_object_set_new(object, "verdict", json_string(verdict_name(verdict)));
    json_object_set_new(object, "score", points_json(part.score));
    json_object_set_new(object, "max_score", points_json(part.most));
}

static double fold(const char *aggregate, double so_far, double next)
{
    return g_str_equal(aggregate, "min")   ? fmin(so_far, next)
           : g_str_equal(aggregate, "max") ? fmax(so_far, next)
                                           : so_far + next;
}

/* The score of the parts under a rule. `missing` more were not judged, and earn nothing. */
static Part combine(const json_t *rule, const GArray *parts, double missing)
{
    const char *aggregate = field_text(rule, "aggregate"), *accept = field_text(rule, "accept");
    Part total = {0};
    size_t counted = 0, accepted = 0;
    for (size_t i = 0; i < parts->len; i++) {
        Part part = g_array_index(parts, Part, i);
        total.most = i ? fold(aggregate, total.most, part.most) : part.most;
        if (accepted < counted && field_flag(rule, "stop"))
            continue;
        total.score = counted++ ? fold(aggregate, total.score, part.score) : part.score;
        accepted += part.accepted;
    }
    bool all = accepted == parts->len && !missing;
    total.accepted = all || g_str_equal(accept, "always") || (accepted && g_str_equal(accept, "any"));
    if (g_str_equal(aggregate, "pass-fail")) {
        total.most = missing ? 0 : field_number(rule, "max_score");
        total.score = all ? total.most : 0;
    } else if (g_str_equal(aggregate, "avg") && counted) {
        total.score /= (double)counted + missing;
        total.most /= parts->len + missing;
    } else if (g_str_equal(aggregate, "min") && missing) {
        total.score = total.most = 0;
    }
    return total;
}

static void make_bare_skip(json_t *test)
{
    json_object_update_new(test, json_pack("{ss si si si sn sn}", "verdict", verdict_name(SKIP), "cpu_ms", 0,
                                           "wall_ms", 0, "memory_kib", 0, "call_ms", "failure"));
    json_object_del(test, "score");
    json_object_del(test, "note");
}

/* Returns the verdict that the case is left with. */
static Verdict count_case(Tally *tally, json_t *test, bool keep_going)
{
    if (is_failure(tally->verdict) && !keep_going && !field_flag(tally->rule, "keep_going"))
        make_bare_skip(test);
    Verdict verdict = verdict_at(test, "verdict", SKIP);
    Part part = {.score = field_number(tally->rule, "reject_score"), .accepted = verdict == AC};
    if (part.accepted)
        part.score = json_is_number(json_object_get(test, "score")) ? field_number(test, "score")
                                                                    : field_number(tally->rule, "case_score");
    g_array_append_val(tally->cases, part);
    tally->verdict = followed_by(tally->verdict, verdict);
    return verdict;
}

static double cases_missing(const Tally *tally)
{
    return fmax(0, field_number(tally->group, "case_count") - tally->cases->len);
}

/* A required group that was left out of the run does not stand in the way. */
static bool requirements_passed(const Tally *tally, GHashTable *by_name)
{
    EACH (name, tally->rule, "require_pass") {
        const Tally *required =
            json_is_string(name) ? g_hash_table_lookup(by_name, json_string_value(name)) : NULL;
        if (required && !required->passed)
            return false;
    }
    return true;
}

static void score_group(Tally *tally, GHashTable *by_name)
{
    bool allowed = requirements_passed(tally, by_name);
    if (allowed && tally->verdict != CE)
        tally->part = combine(tally->rule, tally->cases, cases_missing(tally));
    const json_t *most = json_object_get(tally->rule, "max_score");
    tally->part.most = json_is_null(most) ? INFINITY : json_number_value(most);
    tally->passed = allowed && tally->verdict == AC && !cases_missing(tally);
    record(tally->group, tally->verdict, tally->part);
}

static const json_t *folder_rule(const Tally *tally, size_t depth)
{
    return depth < MOST_DEPTH ? json_array_get(json_object_get(tally->rule, "within"), depth) : NULL;
}

/* Sorts tallies into a list for each folder `depth` folders down, and one for each group that is in none. */
static GPtrArray *sort_by_folder(const GPtrArray *tallies, size_t depth)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tallies->len; i++) {
        const json_t *rule = folder_rule(tallies->pdata[i], depth);
        GPtrArray *list = rule ? g_hash_table_lookup(by_path, field_text(rule, "path")) : NULL;
        if (!list)
            g_ptr_array_add(lists, list = g_ptr_array_new());
        if (rule)
            g_hash_table_insert(by_path, (char *)field_text(rule, "path"), list);
        g_ptr_array_add(list, tallies->pdata[i]);
    }
    return lists;
}

/* `tallies` are the groups in the folder of `rule`, `depth` folders down. */
static Part score_folder(const json_t *rule, const GPtrArray *tallies, size_t depth)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(Part));
    g_autoptr(GPtrArray) lists = sort_by_folder(tallies, depth);
    for (guint i = 0; i < lists->len; i++) {
        const GPtrArray *inside = lists->pdata[i];
        const Tally *first = inside->pdata[0];
        const json_t *inner = folder_rule(first, depth);
        Part part = inner ? score_folder(inner, inside, depth + 1) : first->part;
        g_array_append_val(parts, part);
    }
    Part total = combine(rule, parts, fmax(0, field_number(rule, "parts") - parts->len));
    if (json_is_number(json_object_get(rule, "max_score")))
        total.most = fmin(total.most, field_number(rule, "max_score"));
    return total;
}

static void record_expectation(json_t *run, const Tally *tallies, size_t count)
{
    Verdict first = AC;
    bool as_expected = true;
    for (const Tally *tally = tallies; tally < tallies + count; tally++) {
        Verdict expected = verdict_at(tally->group, "expected", AC);
        first = followed_by(first, expected);
        /* The expected failure may be among the cases that another shard has. */
        bool undecided = !is_failure(tally->verdict) && cases_missing(tally);
        as_expected &= tally->verdict == expected || undecided;
    }
    json_object_set_new(run, "expected", json_string(verdict_name(first)));
    json_object_set_new(run, "as_expected", json_boolean(as_expected));
}

void score_run(json_t *run, bool keep_going)
{
    const json_t *groups = json_object_get(run, "groups");
    size_t count = json_array_size(groups);
    Verdict verdict = json_is_string(json_object_get(run, "compile_error")) ? CE : SKIP;
    g_autofree Tally *tallies = g_new(Tally, count + 1);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++) {
        json_t *group = json_array_get(groups, i);
        tallies[i] = (Tally){.group = group,
                             .rule = json_object_get(group, "scoring"),
                             .cases = g_array_new(false, false, sizeof(Part)),
                             .verdict = verdict};
        g_hash_table_insert(by_name, (char *)field_text(group, "name"), &tallies[i]);
    }
    EACH (test, run, "cases") {
        Tally *tally = g_hash_table_lookup(by_name, field_text(test, "group"));
        verdict = followed_by(verdict, tally ? count_case(tally, test, keep_going)
                                             : verdict_at(test, "verdict", SKIP));
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        score_group(&tallies[i], by_name);
        g_ptr_array_add(all, &tallies[i]);
    }
    record(run, verdict, score_folder(NULL, all, 0));
    record_expectation(run, tallies, count);
    for (size_t i = 0; i < count; i++)
        g_array_unref(tallies[i].cases);
}
