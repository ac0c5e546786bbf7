#include "harness/result/grade.h"

#include <math.h>

#include "harness/base/text.h"
#include "harness/result/fields.h"
#include "harness/result/score.h"

static json_t *rule_json(const Rule *rule)
{
    json_t *json = json_pack("{ss so?}", "aggregate", AGGREGATE_NAMES[rule->aggregate], "max_score",
                             isfinite(rule->most) ? json_real(rule->most) : NULL);
    if (rule->aggregate != AGGREGATE_PASS_FAIL)
        json_object_update_new(json,
                               json_pack("{ss sf sf sb sb}", "accept", ACCEPT_NAMES[rule->accept],
                                         "case_score", rule->case_score, "reject_score", rule->reject_score,
                                         "stop", rule->stop, "keep_going", rule->keep_going));
    if (rule->first_error)
        json_object_set_new(json, "first_error", json_true());
    if (rule->grader)
        json_object_set_new(json, "grader", text_json(rule->grader));
    if (rule->path)
        json_object_update_new(
            json, json_pack("{so si}", "path", text_json(rule->path), "parts", (int)rule->parts));
    return json;
}

static double read_most(const json_t *object)
{
    return json_is_null(field_get(object, "max_score")) ? INFINITY : field_number(object, "max_score");
}

static Rule read_rule(const json_t *json)
{
    return (Rule){.aggregate = MAX(0, word_index(AGGREGATE_NAMES, field_text(json, "aggregate"))),
                  .accept = MAX(0, word_index(ACCEPT_NAMES, field_text(json, "accept"))),
                  .most = read_most(json),
                  .case_score = field_number(json, "case_score"),
                  .reject_score = field_number(json, "reject_score"),
                  .stop = field_flag(json, "stop"),
                  .keep_going = field_flag(json, "keep_going"),
                  .first_error = field_flag(json, "first_error"),
                  .grader = json_string_value(field_get(json, "grader")),
                  .path = field_text(json, "path"),
                  .parts = field_number(json, "parts")};
}

json_t *scoring_json(const Scoring *scoring)
{
    if (!scoring->within)
        return json_object();
    json_t *json = rule_json(&scoring->rule);
    g_autoptr(json_t) within = json_array();
    g_autoptr(json_t) required = json_array();
    for (guint i = 0; i < scoring->within->len; i++)
        json_array_append_new(within, rule_json(&g_array_index(scoring->within, Rule, i)));
    EACH_ITEM (const char, name, scoring->required)
        json_array_append_new(required, text_json(name));
    json_object_update_new(json, json_pack("{sO* sO*}", "within", scoring->within->len ? within : NULL,
                                           "require_pass", scoring->required->len ? required : NULL));
    return json;
}

static Scoring read_scoring(const json_t *json)
{
    Scoring scoring = scoring_empty();
    scoring.rule = read_rule(json);
    EACH (folder, json, "within")
        g_array_append_vals(scoring.within, (Rule[]){read_rule(folder)}, 1);
    EACH (name, json, "require_pass")
        if (json_is_string(name))
            g_ptr_array_add(scoring.required, (char *)json_string_value(name));
    return scoring;
}

static Verdict read_verdict(const json_t *object, const char *key, Verdict otherwise)
{
    Verdict verdict;
    return verdict_parse(field_text(object, key), &verdict) ? verdict : otherwise;
}

static Summary read_summary(const json_t *object)
{
    return (Summary){.verdict = read_verdict(object, "verdict", SKIP),
                     .score = field_number(object, "score"),
                     .most = read_most(object)};
}

Grade *grade_read(json_t *run)
{
    Grade grade = {.run = json_incref(run),
                   .compile_error = json_string_value(field_get(run, "compile_error")),
                   .groups = g_ptr_array_new_with_free_func(g_free),
                   .cases = g_ptr_array_new_with_free_func(g_free),
                   .summary = read_summary(run)};
    EACH (json, run, "groups") {
        GroupGrade group = {.name = field_text(json, "name"),
                            .scoring = read_scoring(field_get(json, "scoring")),
                            .case_count = field_number(json, "case_count"),
                            .expected = read_verdict(json, "expected", AC),
                            .summary = read_summary(json)};
        g_ptr_array_add(grade.groups, g_memdup2(&group, sizeof group));
    }
    EACH (json, run, "cases") {
        CaseGrade test = {.name = field_text(json, "name"),
                          .group = field_text(json, "group"),
                          .verdict = read_verdict(json, "verdict", SKIP),
                          .score = field_set(json, "score") ? field_number(json, "score") : NAN,
                          .cpu_ms = field_number(json, "cpu_ms"),
                          .message = field_text(field_get(json, "failure"), "message"),
                          .note = field_text(json, "note")};
        g_ptr_array_add(grade.cases, g_memdup2(&test, sizeof test));
    }
    return g_memdup2(&grade, sizeof grade);
}

void grade_free(Grade *grade)
{
    EACH_ITEM (GroupGrade, group, grade->groups)
        scoring_clear(&group->scoring);
    g_ptr_array_unref(grade->groups);
    g_ptr_array_unref(grade->cases);
    json_decref(grade->run);
    g_free(grade);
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

static void write_summary(json_t *object, Summary summary)
{
    json_object_update_new(object,
                           json_pack("{ss so so}", "verdict", verdict_name(summary.verdict), "score",
                                     points_json(summary.score), "max_score", points_json(summary.most)));
}

static void write_skip(json_t *test)
{
    json_object_update_new(test, json_pack("{ss si si si sn sn}", "verdict", verdict_name(SKIP), "cpu_ms", 0,
                                           "wall_ms", 0, "memory_kib", 0, "call_ms", "failure"));
    static const char *const OPTIONAL[] = {"score", "note", "loaded", "output", "printed", "exchange"};
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONAL); i++)
        json_object_del(test, OPTIONAL[i]);
}

void grade_run(json_t *run, bool keep_going, const Grader *grader)
{
    g_autoptr(Grade) grade = grade_read(run);
    score_grade(grade, keep_going, grader);
    for (guint i = 0; i < grade->cases->len; i++)
        if (((const CaseGrade *)grade->cases->pdata[i])->discarded)
            write_skip(json_array_get(field_get(run, "cases"), i));
    for (guint i = 0; i < grade->groups->len; i++)
        write_summary(json_array_get(field_get(run, "groups"), i),
                      ((GroupGrade *)grade->groups->pdata[i])->summary);
    write_summary(run, grade->summary);
    json_object_update_new(run, json_pack("{ss sb}", "expected", verdict_name(grade->expected), "as_expected",
                                          grade->as_expected));
}
