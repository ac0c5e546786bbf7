/* Judges each submission, and holds the run against what is demanded of it. */
#include "harness/judge/judge.h"
#include "harness/judge/time_limit.h"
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
        return g_strdup_printf("%s on %s, where it may get only %s: %s%s%s", field_text(stray, "verdict"),
                               field_text(stray, "name"), permitted,
                               field_text(json_object_get(stray, "failure"), "message"),
                               field_set(stray, "note") ? "; " : "", field_text(stray, "note"));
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

static json_t *judge(const Verifier *verifier, const Submission *submission, double seconds, bool keep_going,
                     GError **error)
{
    const Problem *problem = verifier->problem;
    JudgeOptions options = {
        .keep_going = keep_going, .jobs = verifier->options->jobs, .context.seconds = seconds};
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
static json_t *judge_enough(const Verifier *verifier, const Submission *submission, double seconds,
                            GError **error)
{
    g_autoptr(json_t) run = judge(verifier, submission, seconds, !submission_may_time_out(submission), error);
    for (guint i = 0; run && i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        bool unseen = !find_case(run, demand, demand->required) || demand->cases;
        if (unseen && find_case(run, demand, 1U << SKIP) && !field_set(run, "compile_error"))
            return judge(verifier, submission, seconds, true, error);
    }
    return g_steal_pointer(&run);
}

static bool is_over_the_top(Verifier *verifier, const char *submission, const char *name,
                            const json_t *scored)
{
    double score = field_number(scored, "score"), most = field_number(scored, "max_score");
    bool over = field_set(scored, "max_score") && score > most + 1e-6;
    if (over)
        verifier_note(verifier, CHECK_WARNING, submission, "%s scores %g, where the range ends at %g", name,
                      score, most);
    return over;
}

static void check_scores(Verifier *verifier, const Submission *submission, const json_t *run)
{
    EACH (group, run, "groups")
        if (is_over_the_top(verifier, submission->name, field_text(group, "name"), group))
            return;
    is_over_the_top(verifier, submission->name, "it", run);
}

/* With `times`, the submission is one that the time limit follows from. */
static bool check_submission(Verifier *verifier, const Submission *submission, Times *times, GError **error)
{
    g_autofree char *reason = submission_unsupported(submission),
                    *lack = checker_unsupported(verifier->problem);
    if (reason || lack) {
        verifier_note(verifier, CHECK_SKIPPED, submission->name, "%s",
                      reason ? reason : "the output validator cannot run");
        return true;
    }
    verifier->checked++;
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) run = judge_enough(verifier, submission, times ? MEASURING_SECONDS : 0, &cause);
    if (!run)
        return verifier_absorb(verifier, submission->name, cause, error);
    if (times)
        times_add(times, run);
    g_autofree char *found = first_objection(run, submission);
    if (found)
        verifier_note(verifier, CHECK_FAILED, submission->name, "%s", found);
    else
        verifier_note(verifier, CHECK_OK, submission->name, "%s, score %g", field_text(run, "verdict"),
                      field_number(run, "score"));
    check_scores(verifier, submission, run);
    return true;
}

bool verify_submissions(Verifier *verifier, GError **error)
{
    Problem *problem = verifier->problem;
    g_autoptr(GPtrArray) submissions = submissions_read(problem, error);
    if (!submissions)
        return false;
    g_autoptr(GPtrArray) later = g_ptr_array_new();
    Times times = {0};
    for (guint i = 0; i < submissions->len; i++) {
        if (problem->timed || !submission_sets_time_limit(problem, submissions->pdata[i]))
            g_ptr_array_add(later, submissions->pdata[i]);
        else if (!check_submission(verifier, submissions->pdata[i], &times, error))
            return false;
    }
    if (times.accepted) {
        time_limit_set(problem, times);
        verifier_note(verifier, CHECK_OK, "time limit", "none is stated, so solutions get %g s: %s",
                      problem->limits.seconds, problem->time_origin);
    }
    for (guint i = 0; i < later->len; i++)
        if (!check_submission(verifier, later->pdata[i], NULL, error))
            return false;
    if (!submissions->len)
        verifier_note(verifier, CHECK_SKIPPED, "submissions", "there are none under submissions/");
    if (!verifier->checked && !problem->puzzle)
        verifier_note(verifier, CHECK_WARNING, "data",
                      "no submission was run, so nothing shows that the answers are right");
    return true;
}
