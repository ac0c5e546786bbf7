#include "harness/problem/rules.h"

#include <math.h>

#include "harness/base/text.h"
#include "harness/problem/settings.h"

void rules_pass_fail(double points, Rules *rules)
{
    rules->cases = rules->folder = (Rule){.aggregate = AGGREGATE_PASS_FAIL, .most = points};
}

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
    EACH_ITEM (const DataFolder, inner, folder->folders) {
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
    int aggregate = word_index(AGGREGATE_NAMES,
                               setting_text(folder->own, "score_aggregation", top ? "sum" : "pass-fail"));
    double most = stated_points(folder, top ? 100 : share);
    if (isnan(most))
        return fault_input(error, "%s: \"max_score\" must be a number from 0 up, or \"unbounded\"",
                           folder->file);
    if (aggregate == AGGREGATE_PASS_FAIL) {
        rules_pass_fail(most, rules);
        return isfinite(most) || fault_input(error, "%s: a pass-fail group needs a max_score", folder->file);
    }
    bool sum = aggregate == AGGREGATE_SUM;
    if (!sum && aggregate != AGGREGATE_MIN)
        return fault_input(error, "%s: \"score_aggregation\" must be pass-fail, sum or min", folder->file);
    rules->share = most;
    if (sum && !share_out(folder, most, &rules->share, error))
        return false;
    rules->folder = (Rule){.aggregate = aggregate, .most = most};
    rules->cases = (Rule){.aggregate = aggregate,
                          .most = sum ? rules->share * folder->cases->len : most,
                          .case_score = isfinite(most) ? rules->share : 0,
                          .keep_going = sum && rules->share > 0};
    rules->points = isfinite(most) ? POINTS_BOUNDED : POINTS_REQUIRED;
    return true;
}

/* Reads the last of the `count` numbers of a setting. The older format allows them in quotes. */
static bool read_number(const DataFolder *folder, const char *key, guint count, double *number,
                        GError **error)
{
    if (!json_object_get(folder->settings, key))
        return true;
    g_auto(GStrv) words = setting_words(folder->settings, key);
    char *end = NULL;
    if (g_strv_length(words) == count)
        *number = g_ascii_strtod(words[count - 1], &end);
    if (end && !*end && (count > 1 ? !isnan(*number) : isfinite(*number)))
        return true;
    return fault_input(error, "%s: \"%s\" must be %s", folder->file, key,
                       count > 1 ? "two numbers" : "a number");
}

/* Of flags that conflict, the last one holds. */
static bool apply_grader_flags(const DataFolder *folder, char *const *flags, Rule *rule, GError **error)
{
    static const char *const VERDICT_MODES[] = {"worst_error", "no_errors", "first_error", "always_accept",
                                                NULL};
    const char *mode = "";
    bool any = false;
    EACH_WORD (flag, flags) {
        int aggregate = word_index(AGGREGATE_NAMES, flag);
        if (aggregate >= 0 && aggregate != AGGREGATE_PASS_FAIL)
            rule->aggregate = aggregate;
        else if (g_strv_contains(VERDICT_MODES, flag))
            mode = flag;
        else if (g_str_equal(flag, "accept_if_any_accepted"))
            any = true;
        else if (!g_str_equal(flag, "ignore_sample"))
            return fault_input(error, "%s: unknown grader flag \"%s\"", folder->file, flag);
    }
    rule->accept = g_str_equal(mode, "always_accept") ? ACCEPT_ALWAYS : any ? ACCEPT_ANY : ACCEPT_ALL;
    rule->first_error = g_str_equal(mode, "first_error");
    return true;
}

static bool read_on_reject(const DataFolder *folder, Rule *rule, GError **error)
{
    const char *on_reject = setting_text(folder->settings, "on_reject", "break");
    rule->stop = g_str_equal(on_reject, "break");
    return rule->stop || g_str_equal(on_reject, "continue") ||
           fault_input(error, "%s: \"on_reject\" must be break or continue", folder->file);
}

bool has_own_grader(const DataFolder *folder)
{
    return g_str_equal(setting_text(folder->settings, "grading", ""), "custom");
}

bool rules_by_grader(const Problem *problem, const DataFolder *folder, Rules *rules, GError **error)
{
    Rule rule = {.most = INFINITY, .case_score = 1};
    if (!read_number(folder, "accept_score", 1, &rule.case_score, error) ||
        !read_number(folder, "reject_score", 1, &rule.reject_score, error) ||
        !read_number(folder, "range", 2, &rule.most, error) || !read_on_reject(folder, &rule, error))
        return false;
    g_auto(GStrv) flags = setting_words(folder->settings, "grader_flags");
    g_autofree char *line = g_strjoinv(" ", flags);
    if (has_own_grader(folder))
        rule.grader = g_intern_string(line);
    else if (!apply_grader_flags(folder, flags, &rule, error))
        return false;
    if ((rule.grader || rule.aggregate == AGGREGATE_AVG) && folder->cases->len && folder->folders->len)
        return fault_input(error, "%s: %s over both cases and groups is not supported", folder->file,
                           rule.grader ? "a custom grader" : "avg");
    rule.keep_going = !rule.stop;
    rules->cases = rules->folder = rule;
    if (problem->validator_scores)
        rules->points = POINTS_FREE;
    else if (!rule.grader)
        rules->cases.most =
            fmin(rule.most, rule.case_score * (rule.aggregate == AGGREGATE_SUM ? folder->cases->len : 1));
    return true;
}
