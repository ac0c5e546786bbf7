#include <criterion/criterion.h>
#include <math.h>

#include "harness/result/fields.h"
#include "harness/result/grade.h"

static json_t *run_new(void)
{
    return json_pack("{s[] s[]}", "groups", "cases");
}

/* `verdicts` is a word a case, with "-" for one that another shard has. `rule` is JSON with ' for ". */
static void add_group(json_t *run, const char *name, const char *expected, const char *rule,
                      const char *verdicts)
{
    g_autofree char *json = g_strdelimit(g_strdup(rule), "'", '"');
    g_auto(GStrv) words = g_strsplit(verdicts, " ", -1);
    json_array_append_new(json_object_get(run, "groups"),
                          json_pack("{ss ss so si}", "name", name, "expected", expected, "scoring",
                                    json_loads(json, 0, NULL), "case_count", (int)g_strv_length(words)));
    for (char **word = words; *word; word++)
        if (**word != '-')
            json_array_append_new(json_object_get(run, "cases"),
                                  json_pack("{ss ss si}", "group", name, "verdict", *word, "cpu_ms", 5));
}

#define ALL_OR_NOTHING "{'aggregate': 'pass-fail', 'max_score': 40}"

Test(score, a_group_stops_at_its_first_failure)
{
    for (int keep_going = 0; keep_going < 2; keep_going++) {
        g_autoptr(json_t) run = run_new();
        add_group(run, "a", "AC", ALL_OR_NOTHING, "AC WA TLE");
        add_group(run, "b", "AC", ALL_OR_NOTHING, "AC AC");
        grade_run(run, keep_going, NULL);
        const json_t *third = json_array_get(json_object_get(run, "cases"), 2);
        cr_expect_str_eq(field_text(third, "verdict"), keep_going ? "TLE" : "SKIP");
        cr_expect_eq(field_number(third, "cpu_ms"), keep_going ? 5 : 0);
        cr_expect_str_eq(field_text(run, "verdict"), "WA");
        cr_expect(field_number(run, "score") == 40 && field_number(run, "max_score") == 80);
    }
}

Test(score, expectations_allow_for_cases_on_other_shards)
{
    static const struct {
        const char *expected, *verdicts;
        bool as_expected;
    } rows[] = {
        {"TLE", "AC TLE", true}, {"TLE", "AC AC", false}, {"TLE", "AC -", true},  {"TLE", "- -", true},
        {"TLE", "WA -", false},  {"AC", "AC -", true},    {"AC", "- TLE", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(json_t) run = run_new();
        add_group(run, "small", "AC", ALL_OR_NOTHING, "AC");
        add_group(run, "large", rows[i].expected, ALL_OR_NOTHING, rows[i].verdicts);
        grade_run(run, false, NULL);
        cr_expect_eq(field_flag(run, "as_expected"), rows[i].as_expected, "row %zu", i);
        cr_expect_str_eq(field_text(run, "expected"), rows[i].expected);
        cr_expect_eq(field_number(run, "score"), g_str_equal(rows[i].verdicts, "AC AC") ? 80 : 40, "row %zu",
                     i);
    }
}

Test(score, a_run_that_did_not_compile_earns_nothing)
{
    g_autoptr(json_t) run = run_new();
    json_object_set_new(run, "compile_error", json_string("missing ;"));
    add_group(run, "a", "AC", "{'reject_score': 3, 'max_score': 9}", "SKIP -");
    grade_run(run, false, NULL);
    cr_expect_str_eq(field_text(run, "verdict"), "CE");
    cr_expect_str_eq(field_text(json_array_get(json_object_get(run, "groups"), 0), "verdict"), "CE");
    cr_expect(field_number(run, "score") == 0 && !field_flag(run, "as_expected"));
}

Test(score, thirds_add_up_to_a_whole)
{
    g_autoptr(json_t) run = run_new();
    add_group(run, "a", "AC", "{'case_score': 33.333333333333329, 'max_score': 100}", "AC AC AC");
    grade_run(run, false, NULL);
    cr_expect_eq(json_integer_value(json_object_get(run, "score")), 100);
}

Test(score, a_damaged_rule_is_worth_nothing)
{
    g_autoptr(json_t) run = run_new();
    add_group(run, "a", "?", "{'aggregate': 1, 'within': [7, [], {'parts': -1}], 'require_pass': [null]}",
              "AC");
    grade_run(run, false, NULL);
    cr_expect(field_is(run, "verdict", "AC") && field_number(run, "score") == 0);
}

static void expect_same_rule(const Rule *a, const Rule *b)
{
    cr_expect(a->aggregate == b->aggregate && a->accept == b->accept && a->most == b->most);
    cr_expect(a->case_score == b->case_score && a->reject_score == b->reject_score);
    cr_expect(a->stop == b->stop && a->keep_going == b->keep_going && a->parts == b->parts);
    cr_expect_str_eq(a->path, b->path);
}

Test(score, every_part_of_a_rule_comes_back_from_a_result)
{
    Rule folder = {.aggregate = AGGREGATE_PASS_FAIL, .most = 40, .path = "secret/a", .parts = 2};
    g_auto(Scoring) scoring = scoring_empty();
    scoring.rule = (Rule){.aggregate = AGGREGATE_AVG,
                          .accept = ACCEPT_ANY,
                          .most = INFINITY,
                          .case_score = 2.5,
                          .reject_score = -1,
                          .stop = true,
                          .keep_going = true,
                          .path = ""};
    g_array_append_val(scoring.within, folder);
    g_ptr_array_add(scoring.required, "sample");

    g_autoptr(json_t) run = json_pack("{s[{so}]}", "groups", "scoring", scoring_json(&scoring));
    g_autoptr(Grade) grade = grade_read(run);
    const Scoring *read = &((GroupGrade *)grade->groups->pdata[0])->scoring;
    expect_same_rule(&read->rule, &scoring.rule);
    cr_assert(read->within->len == 1 && read->required->len == 1);
    expect_same_rule(&g_array_index(read->within, Rule, 0), &folder);
    cr_expect_str_eq(read->required->pdata[0], "sample");
}
