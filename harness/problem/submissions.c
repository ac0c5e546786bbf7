#include "harness/problem/submissions.h"

#include <math.h>

#include "harness/base/regex.h"
#include "harness/base/xml.h"
#include "harness/lang/source.h"
#include "harness/problem/polygon.h"
#include "harness/problem/settings.h"

/* Kattis knows four verdicts. It counts too much memory as a crash, and too much output as that or as wrong.
 */
enum {
    ACCEPTED = 1 << AC,
    WRONG = 1 << WA | 1 << OLE,
    SLOW = 1 << TLE,
    CRASHED = 1 << RE | 1 << MLE | 1 << OLE,
    REJECTED = WRONG | SLOW | CRASHED,
    ANY = ACCEPTED | REJECTED,
};

/* What a folder's name demands. The older format permits some more. */
static const struct {
    const char *name;
    Verdicts permitted, also_in_legacy, required;
    bool partial;
} folders[] = {
    {.name = "accepted", .permitted = ACCEPTED, .required = ANY},
    {.name = "wrong_answer", .permitted = ACCEPTED | WRONG, .required = WRONG},
    {.name = "time_limit_exceeded", .permitted = ACCEPTED | SLOW, .also_in_legacy = WRONG, .required = SLOW},
    {.name = "run_time_error", .permitted = ACCEPTED | CRASHED, .also_in_legacy = ANY, .required = CRASHED},
    {.name = "rejected", .permitted = ANY, .required = REJECTED},
    {.name = "brute_force", .permitted = ACCEPTED | SLOW | CRASHED, .required = SLOW | CRASHED},
    {.name = "slow_accepted", .permitted = ACCEPTED | SLOW, .required = ANY},
    {.name = "partially_accepted", .permitted = ANY, .required = ANY, .partial = true},
};

/* The same for Polygon's tags. */
static const struct {
    const char *name;
    Verdicts permitted, required;
} tags[] = {
    {.name = "main", .permitted = ACCEPTED, .required = ANY},
    {.name = "accepted", .permitted = ACCEPTED, .required = ANY},
    {.name = "wrong-answer", .permitted = ACCEPTED | WRONG, .required = WRONG},
    {.name = "presentation-error", .permitted = ACCEPTED | WRONG, .required = WRONG},
    {.name = "time-limit-exceeded", .permitted = ACCEPTED | SLOW, .required = SLOW},
    {.name = "time-limit-exceeded-or-accepted", .permitted = ACCEPTED | SLOW, .required = ANY},
    {.name = "time-limit-exceeded-or-memory-limit-exceeded",
     .permitted = ACCEPTED | SLOW | 1 << MLE,
     .required = SLOW | 1 << MLE},
    {.name = "memory-limit-exceeded", .permitted = ACCEPTED | 1 << MLE, .required = 1 << MLE},
    {.name = "runtime-error", .permitted = ACCEPTED | CRASHED, .required = CRASHED},
    {.name = "rejected", .permitted = ANY, .required = REJECTED},
};

static const Demand anything = {.permitted = ANY, .required = ANY, .least = -INFINITY, .most = INFINITY};

bool pattern_matches(const char *pattern, const char *path)
{
    g_autoptr(GString) regex = g_string_new("^");
    int braces = 0;
    for (const char *at = pattern; *at; at++) {
        braces += (*at == '{') - (*at == '}');
        const char *before = at, *after = at + strspn(at, " ");
        while (before > pattern && *before == ' ')
            before--;
        if (*at == ' ' && braces > 0 && (strchr("{,", *before) || strchr(",}", *after)))
            continue; /* as in {a, b} */
        if (*at == '*' || *at == '{' || *at == '}' || (*at == ',' && braces > 0))
            g_string_append(regex, *at == '*' ? "[^/]*" : *at == '{' ? "(?:" : *at == '}' ? ")" : "|");
        else
            g_string_append_printf(regex, "\\x%02x", (unsigned char)*at);
    }
    return regex_matches(g_string_append(regex, "(?:/|$)")->str, path);
}

static bool read_verdicts(const json_t *rule, const char *key, Verdicts *set, GError **error)
{
    if (!json_object_get(rule, key))
        return true;
    g_auto(GStrv) names = setting_words(rule, key);
    *set = 0;
    EACH_WORD (name, names) {
        Verdicts one = g_str_equal(name, "AC")    ? ACCEPTED
                       : g_str_equal(name, "WA")  ? WRONG
                       : g_str_equal(name, "TLE") ? SLOW
                       : g_str_equal(name, "RTE") ? CRASHED
                                                  : 0;
        if (!one)
            return fault_input(error, "\"%s\" has %s; the verdicts are AC, WA, TLE and RTE", key, name);
        *set |= one;
    }
    return true;
}

/* Changes the demand where the rule has something to say. */
static bool read_demand(const json_t *rule, Demand *demand, GError **error)
{
    const json_t *score = json_object_get(rule, "score");
    if (score) {
        const json_t *least = json_array_size(score) == 2 ? json_array_get(score, 0) : score;
        const json_t *most = json_array_size(score) == 2 ? json_array_get(score, 1) : score;
        if (!json_is_number(least) || !json_is_number(most))
            return fault_input(error, "\"score\" must be a number, or a list of two");
        demand->least = json_number_value(least);
        demand->most = json_number_value(most);
    }
    const char *bound = setting_text(rule, "use_for_time_limit", "");
    demand->permitted &= g_str_equal(bound, "lower") ? ANY & ~SLOW : ANY;
    demand->required = g_str_equal(bound, "upper") ? SLOW : demand->required;
    return read_verdicts(rule, "permitted", &demand->permitted, error) &&
           read_verdicts(rule, "required", &demand->required, error);
}

static bool add_demand(Submission *submission, const json_t *rule, const char *cases, GError **error)
{
    Demand demand = anything;
    if (!read_demand(rule, &demand, error))
        return false;
    if (demand.permitted != ANY || demand.required != ANY || isfinite(demand.least)) {
        demand.cases = g_strdup(cases);
        g_array_append_val(submission->demands, demand);
    }
    return true;
}

/* A rule under a folder's bare name changes what that folder means. Any other adds to it. */
static bool apply_rule(Submission *submission, json_t *rule, Demand *replaced, GError **error)
{
    if (!(replaced ? read_demand(rule, replaced, error) : add_demand(submission, rule, NULL, error)))
        return false;
    if (setting_text(rule, "language", NULL)) {
        g_free(submission->language);
        submission->language = g_strdup(setting_text(rule, "language", NULL));
    }
    submission->timing &= !json_is_false(json_object_get(rule, "use_for_time_limit"));
    const char *key;
    json_t *value;
    json_object_foreach (rule, key, value)
        if (json_is_object(value) && !add_demand(submission, value, key, error))
            return false;
    return true;
}

static bool find_demands(const Problem *problem, json_t *rules, Submission *submission, GError **error)
{
    const char *known = NULL, *pattern;
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (!pattern_matches(folders[i].name, submission->name))
            continue;
        Demand demand = anything;
        demand.permitted = folders[i].permitted | (problem->legacy ? folders[i].also_in_legacy : 0);
        demand.required = folders[i].required;
        demand.partial = folders[i].partial;
        g_array_append_val(submission->demands, demand);
        known = folders[i].name;
    }
    json_t *rule;
    json_object_foreach (rules, pattern, rule) {
        Demand *replaced = !g_strcmp0(pattern, known) ? &g_array_index(submission->demands, Demand, 0) : NULL;
        if (pattern_matches(pattern, submission->name) && !apply_rule(submission, rule, replaced, error)) {
            g_prefix_error(error, "%s/submissions/submissions.yaml: %s: ", problem->folder, pattern);
            return false;
        }
    }
    return true;
}

static void submission_free(Submission *submission)
{
    for (guint i = 0; i < submission->demands->len; i++)
        g_free(g_array_index(submission->demands, Demand, i).cases);
    g_array_unref(submission->demands);
    g_free(submission->name);
    g_free(submission->path);
    g_free(submission->language);
    g_free(submission->tag);
    g_free(submission);
}

static Submission *add_submission(GPtrArray *submissions, const char *name, const char *path)
{
    Submission *submission = g_new(Submission, 1);
    *submission = (Submission){.name = g_strdup(name),
                               .path = g_strdup(path),
                               .timing = true,
                               .demands = g_array_new(false, false, sizeof(Demand))};
    g_ptr_array_add(submissions, submission);
    return submission;
}

static void add_tagged(const Problem *problem, const json_t *solution, GPtrArray *submissions)
{
    g_autofree char *path = polygon_source(problem, solution);
    if (!path)
        return;
    const json_t *source = xml_first(solution, "source");
    Submission *submission = add_submission(submissions, setting_text(source, "path", NULL), path);
    submission->tag = g_strdup(setting_text(solution, "tag", ""));
    if (regex_matches("^python\\.(?:pypy)?2$", setting_text(source, "type", "")))
        submission->language = g_strdup("python2");
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        Demand demand = anything;
        demand.permitted = tags[i].permitted;
        demand.required = tags[i].required;
        if (g_str_equal(tags[i].name, submission->tag))
            g_array_append_val(submission->demands, demand);
    }
}

static json_t *read_rules(const Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "submissions", "submissions.yaml", NULL);
    return settings_read(path, NULL, error);
}

GPtrArray *submissions_read(const Problem *problem, GError **error)
{
    g_autoptr(json_t) rules = read_rules(problem, error);
    if (!rules)
        return NULL;
    g_autoptr(GPtrArray) submissions = g_ptr_array_new_with_free_func((GDestroyNotify)submission_free);
    EACH_ELEMENT (solution, problem->polygon, "assets/solutions/solution")
        add_tagged(problem, solution, submissions);
    g_auto(GStrv) kinds = package_entries(problem->folder, "submissions");
    EACH_WORD (kind, kinds) {
        g_auto(GStrv) paths = package_entries(kind, NULL);
        EACH_WORD (path, paths) {
            Submission *submission =
                add_submission(submissions, path + (strrchr(kind, '/') + 1 - kind), path);
            if (!find_demands(problem, rules, submission, error))
                return NULL;
        }
    }
    return g_steal_pointer(&submissions);
}

char *submission_entry(const Problem *problem, const char *name)
{
    g_autoptr(json_t) rules = read_rules(problem, NULL); /* its faults are for verify to report */
    const char *entry = NULL, *pattern;
    json_t *rule;
    json_object_foreach (rules, pattern, rule)
        if (pattern_matches(pattern, name))
            entry = setting_text(rule, "entrypoint", entry);
    return g_strdup(entry);
}

/* The verdicts that every demand on all its cases both permits and asks for. */
static Verdicts shown_verdicts(const Submission *submission)
{
    Verdicts set = ~0U;
    for (guint i = 0; i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        set &= demand->cases ? ~0U : demand->permitted & demand->required;
    }
    return set;
}

bool submission_may_time_out(const Submission *submission)
{
    return shown_verdicts(submission) & SLOW;
}

bool submission_sets_time_limit(const Problem *problem, const Submission *submission)
{
    return submission->timing &&
           (problem->legacy ? shown_verdicts(submission) == ACCEPTED : !submission_may_time_out(submission));
}

char *submission_unsupported(const Submission *submission)
{
    if (!submission->demands->len && submission->tag)
        return g_strdup_printf("its tag is \"%s\", which asks for no verdict", submission->tag);
    if (!submission->demands->len)
        return g_strdup("neither its folder's name nor submissions.yaml says what it must get");
    if (!g_strcmp0(submission->language, "python2"))
        return g_strdup("Python 2 is not supported");
    return source_unsupported(submission->path);
}
