/* Judges each submission, and holds the run against what is demanded of it. */
#include <math.h>

#include "harness/judge/judge.h"
#include "harness/judge/verify.h"
#include "harness/problem/settings.h"
#include "harness/problem/submissions.h"
#include "harness/result/fields.h"

static bool has_verdict_in(const json_t *test, Verdicts set)
{
    Verdict verdict;
    return verdict_parse(field_text(test, "verdict"), &verdict) && set & 1U << verdict;
}

/* The first of the demand's cases whose verdict is in the set. */
static const json_t *find_case(const json_t *run, const Demand *demand, Verdicts set)
{
    EACH (test, run, "cases")
        if (has_verdict_in(test, set) &&
            (!demand->cases || pattern_matches(demand->cases, field_text(test, "name"))))
            return test;
    return NULL;
}

static char *verdicts_text(Verdicts set)
{
    GString *text = g_string_new(NULL);
    for (Verdict verdict = AC; verdict < VERDICTS; verdict++)
        if (set & 1U << verdict)
            g_string_append_printf(text, "%s%s",
                                   !text->len            ? ""
                                   : set >> verdict == 1 ? " or "
                                                         : ", ",
                                   verdict_name(verdict));
    return g_string_free(text, false);
}

static char *score_objection(const json_t *scored, const char *name, const Demand *demand)
{
    double score = field_number(scored, "score");
    if (score < demand->least - 1e-6 || score > demand->most + 1e-6)
        return g_strdup_printf("%s scores %g, where it must score from %g to %g", name, score, demand->least,
                               demand->most);
    bool full = field_set(scored, "max_score") && score >= field_number(scored, "max_score");
    if (demand->partial && (full || (score == 0 && !field_is(scored, "verdict", "AC"))))
        return g_strdup_printf("%s scores %g, where it must get some of the points but not all", name, score);
    return NULL;
}

/* How the run falls short of a demand, or NULL. */
static char *objection(const json_t *run, const Demand *demand)
{
    const json_t *stray = find_case(run, demand, ~(demand->permitted | 1U << SKIP));
    g_autofree char *permitted = verdicts_text(demand->permitted),
                    *required = verdicts_text(demand->required);
    if (stray)
        return g_strdup_printf("%s on %s, where it may get only %s: %s", field_text(stray, "verdict"),
                               field_text(stray, "name"), permitted,
                               field_text(json_object_get(stray, "failure"), "message"));
    if (!find_case(run, demand, ~0U))
        return g_strdup_printf("submissions.yaml names %s, which matches no case", demand->cases);
    if (!find_case(run, demand, demand->required))
        return g_strdup_printf("it must get %s on some case%s%s, but its verdict is %s", required,
                               demand->cases ? " of " : "", demand->cases ? demand->cases : "",
                               field_text(run, "verdict"));
    if (!demand->cases || g_str_equal(demand->cases, "secret"))
        return score_objection(run, "it", demand);
    EACH (group, run, "groups") {
        g_autofree char *path = g_strconcat("secret/", field_text(group, "name"), NULL);
        char *found = pattern_matches(demand->cases, path) ? score_objection(group, path, demand) : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static char *first_objection(const json_t *run, const Submission *submission)
{
    if (field_set(run, "compile_error"))
        return g_strconcat("it does not compile:\n", field_text(run, "compile_error"), NULL);
    char *found = NULL;
    for (guint i = 0; !found && i < submission->demands->len; i++)
        found = objection(run, &g_array_index(submission->demands, Demand, i));
    return found;
}

/* What a submission is there to show: the verdicts that every demand on all its cases both permits and asks
 * for. */
static Verdicts purpose(const Submission *submission)
{
    Verdicts set = ~0U;
    for (guint i = 0; i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        set &= demand->cases ? ~0U : demand->permitted & demand->required;
    }
    return set;
}

static bool may_time_out(const Submission *submission)
{
    return purpose(submission) & 1U << TLE;
}

static json_t *judge(const Problem *problem, const Submission *submission, double seconds, bool keep_going,
                     GError **error)
{
    JudgeOptions options = {.keep_going = keep_going, .seconds = seconds};
    g_autoptr(json_t) result = judge_result_new(&options);
    if (!judge_problem(problem, (char *[]){submission->path, NULL}, &options, result, error))
        return NULL;
    json_t *run = json_array_get(json_object_get(result, "runs"), 0);
    const json_t *broken = find_case(run, &(Demand){0}, 1U << JE);
    if (!broken)
        return json_incref(run);
    fault_judge(error, "%s: %s", field_text(broken, "name"),
                field_text(json_object_get(broken, "failure"), "message"));
    return NULL;
}

/* Every case counts. But time-outs are slow to collect, so where they are expected a group stops at its first
 * failure, and the rest is run only if what is demanded has not been seen. */
static json_t *judge_enough(const Problem *problem, const Submission *submission, double seconds,
                            GError **error)
{
    g_autoptr(json_t) run = judge(problem, submission, seconds, !may_time_out(submission), error);
    for (guint i = 0; run && i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        bool unseen = !find_case(run, demand, demand->required) || demand->cases;
        if (unseen && find_case(run, demand, 1U << SKIP) && !field_set(run, "compile_error"))
            return judge(problem, submission, seconds, true, error);
    }
    return g_steal_pointer(&run);
}

static char *reason_to_skip(const Submission *submission)
{
    if (!submission->demands->len)
        return g_strdup("neither its folder's name nor submissions.yaml says what it must get");
    if (!g_strcmp0(submission->language, "python2"))
        return g_strdup("Python 2 is not supported");
    return program_unsupported(submission->path);
}

/* Raises `slowest` to the submission's longest CPU time in seconds, if that bounds the time limit. */
static bool check_submission(Audit *audit, const Submission *submission, double seconds, double *slowest,
                             GError **error)
{
    g_autofree char *reason = reason_to_skip(submission);
    if (reason) {
        audit_note(audit, CHECK_SKIPPED, submission->name, "%s", reason);
        return true;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) run = judge_enough(audit->problem, submission, seconds, &cause);
    if (!run)
        return audit_absorb(audit, submission->name, cause, error);
    g_autofree char *found = first_objection(run, submission);
    if (found) {
        audit_note(audit, CHECK_FAILED, submission->name, "%s", found);
        return true;
    }
    audit_note(audit, CHECK_OK, submission->name, "%s, score %g", field_text(run, "verdict"),
               field_number(run, "score"));
    bool bounds = audit->problem->legacy ? purpose(submission) == 1U << AC : !may_time_out(submission);
    EACH (test, run, "cases")
        if (bounds && submission->timing)
            *slowest = fmax(*slowest, field_number(test, "cpu_ms") / 1000);
    return true;
}

/* The limit that Kattis's tools give a package which states none. */
static double derive_time_limit(Audit *audit, double slowest)
{
    const json_t *limits = json_object_get(audit->problem->metadata, "limits");
    double factor = audit->problem->legacy
                        ? setting_number(limits, "time_multiplier", 5)
                        : setting_number(json_object_get(limits, "time_multipliers"), "ac_to_time_limit", 2);
    double step = fmax(0.001, setting_number(limits, "time_resolution", 1));
    double seconds = fmin(1 << 20, step * fmax(1, ceil(slowest * factor / step)));
    audit_note(audit, CHECK_OK, "time limit",
               "none is stated, so slow submissions get %g s: %g times %.2f s, rounded up", seconds, factor,
               slowest);
    return seconds;
}

bool verify_submissions(Audit *audit, GError **error)
{
    g_autoptr(GPtrArray) submissions = submissions_read(audit->problem, error);
    if (!submissions)
        return false;
    if (!submissions->len)
        audit_note(audit, CHECK_SKIPPED, "submissions", "there are none under submissions/");
    g_autoptr(GPtrArray) slow = g_ptr_array_new();
    double slowest = -1;
    for (guint i = 0; i < submissions->len; i++) {
        if (may_time_out(submissions->pdata[i]))
            g_ptr_array_add(slow, submissions->pdata[i]);
        else if (!check_submission(audit, submissions->pdata[i], 0, &slowest, error))
            return false;
    }
    double seconds =
        slow->len && slowest >= 0 && !audit->problem->timed ? derive_time_limit(audit, slowest) : 0;
    for (guint i = 0; i < slow->len; i++)
        if (!check_submission(audit, slow->pdata[i], seconds, &slowest, error))
            return false;
    return true;
}
