#include "harness/problem/rules.h"

#include <math.h>

#include "harness/base/yaml.h"
#include "harness/problem/settings.h"

void rules_clear(Rules *rules)
{
    json_decref(rules->cases);
    json_decref(rules->folder);
}

static json_t *rule_new(const char *aggregate, double most)
{
    return json_pack("{ss so}", "aggregate", aggregate, "max_score",
                     isfinite(most) ? json_real(most) : json_null());
}

void rules_pass_fail(double points, Rules *rules)
{
    rules->cases = rule_new("pass-fail", points);
    rules->folder = rule_new("pass-fail", points);
}

static bool is_one_of(const char *word, const char *const *words)
{
    return g_strv_contains(words, word);
}

#define ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

/* The folder's max_score, or NAN if that is no score. */
static double stated_points(const DataFolder *folder, double otherwise)
{
    const json_t *value = json_object_get(folder->own, "max_score");
    if (json_is_string(value))
        return g_str_equal(json_string_value(value), "unbounded") ? INFINITY : NAN;
    return !value ? otherwise : json_number_value(value) >= 0 ? json_number_value(value) : NAN;
}

/* In a sum, the cases and subfolders that state no points share equally what the others leave. */
static bool share_out(const DataFolder *folder, double most, double *share, GError **error)
{
    double given = 0, takers = folder->cases->len;
    for (guint i = 0; i < folder->folders->len; i++) {
        const DataFolder *inner = folder->folders->pdata[i];
        given += stated_points(inner, 0);
        takers += !json_object_get(inner->own, "max_score");
    }
    if (given > most + 1e-9)
        return fault_input(error, "%s: the groups' points add up to %g, but max_score is %g", folder->file,
                           given, most);
    *share = isinf(most) ? most : fmax(0, most - given) / fmax(1, takers);
    return true;
}

bool rules_by_max_score(const DataFolder *folder, double share, Rules *rules, GError **error)
{
    bool top = g_str_equal(folder->path, "secret");
    const char *aggregate = setting_text(folder->own, "score_aggregation", top ? "sum" : "pass-fail");
    double most = stated_points(folder, top ? 100 : share);
    if (isnan(most))
        return fault_input(error, "%s: \"max_score\" must be a number from 0 up, or \"unbounded\"",
                           folder->file);
    if (!ONE_OF(aggregate, "pass-fail", "sum", "min"))
        return fault_input(error, "%s: \"score_aggregation\" must be pass-fail, sum or min", folder->file);
    if (g_str_equal(aggregate, "pass-fail")) {
        rules_pass_fail(most, rules);
        return isfinite(most) || fault_input(error, "%s: a pass-fail group needs a max_score", folder->file);
    }
    bool sum = g_str_equal(aggregate, "sum");
    rules->share = most;
    if (sum && !share_out(folder, most, &rules->share, error))
        return false;
    rules->folder = rule_new(aggregate, most);
    rules->cases = rule_new(aggregate, sum ? rules->share * folder->cases->len : most);
    json_object_set_new(rules->cases, "keep_going", json_boolean(sum && rules->share > 0));
    if (isfinite(most))
        json_object_set_new(rules->cases, "case_score", json_real(rules->share));
    rules->points = isfinite(most) ? POINTS_BOUNDED : POINTS_REQUIRED;
    return true;
}

/* Reads the last of the `count` numbers of a setting. The older format allows them in quotes. */
static bool read_number(const DataFolder *folder, const char *key, guint count, double *number,
                        GError **error)
{
    const json_t *value = json_object_get(folder->settings, key);
    if (!value)
        return true;
    g_auto(GStrv) words = setting_words(value);
    char *end = NULL;
    if (g_strv_length(words) == count)
        *number = g_ascii_strtod(words[count - 1], &end);
    if (end && !*end && (count > 1 ? !isnan(*number) : isfinite(*number)))
        return true;
    return fault_input(error, "%s: \"%s\" must be %s", folder->file, key,
                       count > 1 ? "two numbers" : "a number");
}

/* Of flags that conflict, the last one holds. */
static bool apply_grader_flags(const DataFolder *folder, json_t *rule, GError **error)
{
    g_auto(GStrv) flags = setting_words(json_object_get(folder->settings, "grader_flags"));
    bool always = false, any = false;
    for (char **flag = flags; *flag; flag++) {
        if (ONE_OF(*flag, "sum", "avg", "min", "max"))
            json_object_set_new(rule, "aggregate", json_string(*flag));
        else if (ONE_OF(*flag, "worst_error", "no_errors", "first_error", "always_accept"))
            always = g_str_equal(*flag, "always_accept");
        else if (g_str_equal(*flag, "accept_if_any_accepted"))
            any = true;
        else if (!g_str_equal(*flag, "ignore_sample"))
            return fault_input(error, "%s: unknown grader flag \"%s\"", folder->file, *flag);
    }
    json_object_set_new(rule, "accept", json_string(always ? "always" : any ? "any" : "all"));
    const char *on_reject = setting_text(folder->settings, "on_reject", "break");
    json_object_set_new(rule, "stop", json_boolean(g_str_equal(on_reject, "break")));
    return ONE_OF(on_reject, "break", "continue") ||
           fault_input(error, "%s: \"on_reject\" must be break or continue", folder->file);
}

bool rules_by_grader(const Problem *problem, const DataFolder *folder, Rules *rules, GError **error)
{
    double accept = 1, reject = 0, most = INFINITY;
    if (!read_number(folder, "accept_score", 1, &accept, error) ||
        !read_number(folder, "reject_score", 1, &reject, error) ||
        !read_number(folder, "range", 2, &most, error))
        return false;
    rules->folder = rule_new("sum", most);
    if (!apply_grader_flags(folder, rules->folder, error))
        return false;
    const char *aggregate = setting_text(rules->folder, "aggregate", NULL);
    if (g_str_equal(aggregate, "avg") && folder->cases->len && folder->folders->len)
        return fault_input(error, "%s: avg over both cases and groups is not supported", folder->file);

    if (setting_has_word(json_object_get(problem->metadata, "validation"), "score"))
        rules->points = POINTS_FREE;
    else
        most = fmin(most, g_str_equal(aggregate, "sum") ? accept * folder->cases->len : accept);
    rules->cases = rule_new(aggregate, most);
    json_object_update_missing(rules->cases, rules->folder);
    bool keep_going = json_is_false(json_object_get(rules->folder, "stop"));
    json_object_update_new(rules->cases, json_pack("{sf sf sb}", "case_score", accept, "reject_score", reject,
                                                   "keep_going", keep_going));
    return true;
}
