/* Judges each submission, and holds the run against what is demanded of it. */
#include "harness/base/command.h"
#include "harness/judge/judge.h"
#include "harness/judge/time_limit.h"
#include "harness/judge/verifier.h"
#include "harness/problem/submissions.h"

/* The first of the demand's cases whose verdict is in the set. */
static const CaseGrade *find_case(const Grade *grade, const Demand *demand, Verdicts set)
{
    EACH_ITEM (const CaseGrade, test, grade->cases)
        if (set & 1U << test->verdict && (!demand->cases || pattern_matches(demand->cases, test->name)))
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

static char *score_objection(Summary summary, const char *name, const Demand *demand)
{
    if (summary.score < demand->least - 1e-6 || summary.score > demand->most + 1e-6)
        return g_strdup_printf("%s scores %g, where it must score from %g to %g", name, summary.score,
                               demand->least, demand->most);
    if (demand->partial && (summary.score >= summary.most || (summary.score == 0 && summary.verdict != AC)))
        return g_strdup_printf("%s scores %g, where it must get some of the points but not all", name,
                               summary.score);
    return NULL;
}

/* How the grade falls short of a demand, or NULL. */
static char *objection(const Grade *grade, const Demand *demand)
{
    const CaseGrade *stray = find_case(grade, demand, ~(demand->permitted | 1U << SKIP));
    g_autofree char *permitted = verdicts_text(demand->permitted),
                    *required = verdicts_text(demand->required);
    if (stray)
        return g_strdup_printf("%s on %s, where it may get only %s: %s%s%s", verdict_name(stray->verdict),
                               stray->name, permitted, stray->message, *stray->note ? "; " : "", stray->note);
    if (!find_case(grade, demand, ~0U))
        return g_strdup_printf("submissions.yaml names %s, which matches no case", demand->cases);
    if (!find_case(grade, demand, demand->required))
        return g_strdup_printf("it must get %s on some case%s%s, but its verdict is %s", required,
                               demand->cases ? " of " : "", demand->cases ? demand->cases : "",
                               verdict_name(grade->summary.verdict));
    if (!demand->cases || g_str_equal(demand->cases, "secret"))
        return score_objection(grade->summary, "it", demand);
    EACH_ITEM (const GroupGrade, group, grade->groups) {
        g_autofree char *path = g_strconcat("secret/", group->name, NULL);
        char *found =
            pattern_matches(demand->cases, path) ? score_objection(group->summary, path, demand) : NULL;
        if (found)
            return found;
    }
    return NULL;
}

/* Where the package has its own grader, that decides what the cases come to. */
static char *graded_objection(const Grade *grade, const Demand *demand)
{
    Verdicts wanted = demand->permitted & demand->required;
    if (wanted & 1U << grade->summary.verdict)
        return score_objection(grade->summary, "it", demand);
    g_autofree char *names = verdicts_text(wanted);
    return g_strdup_printf("it is graded %s with a score of %g, where it must get %s",
                           verdict_name(grade->summary.verdict), grade->summary.score, names);
}

static char *first_objection(const Problem *problem, const Grade *grade, const Submission *submission)
{
    if (grade->compile_error)
        return g_strconcat("it does not compile:\n", grade->compile_error, NULL);
    char *found = NULL;
    for (guint i = 0; !found && i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        found = (problem->grader && !demand->cases ? graded_objection : objection)(grade, demand);
    }
    return found;
}

static Grade *judge(const Verifier *verifier, const Submission *submission, double seconds, bool keep_going,
                    GError **error)
{
    JudgeOptions options = {.keep_going = keep_going,
                            .jobs = verifier->options->jobs,
                            .context.seconds = seconds,
                            .fresh = seconds > 0,
                            .verdicts_only = true};
    g_autoptr(json_t) result = judge_result_new(&options);
    if (!judge_problem(verifier->problem, COMMAND_WORDS(submission->path), &options, result, error))
        return NULL;
    g_autoptr(Grade) grade = grade_read(json_array_get(json_object_get(result, "runs"), 0));
    const CaseGrade *broken = find_case(grade, &(Demand){0}, 1U << JE);
    return broken ? fault_judge(error, "%s: %s", broken->name, broken->message) : g_steal_pointer(&grade);
}

/* Every case counts. But time-outs are slow to collect, so where they are expected a group stops at its first
 * failure, and the rest is run only if what is demanded has not been seen. */
static Grade *judge_enough(const Verifier *verifier, const Submission *submission, double seconds,
                           GError **error)
{
    g_autoptr(Grade) grade =
        judge(verifier, submission, seconds, !submission_may_time_out(submission), error);
    for (guint i = 0; grade && i < submission->demands->len; i++) {
        const Demand *demand = &g_array_index(submission->demands, Demand, i);
        bool unseen = !find_case(grade, demand, demand->required) || demand->cases;
        if (unseen && find_case(grade, demand, 1U << SKIP) && !grade->compile_error)
            return judge(verifier, submission, seconds, true, error);
    }
    return g_steal_pointer(&grade);
}

static bool is_over_the_top(Verifier *verifier, const Submission *submission, const char *name,
                            Summary summary)
{
    bool over = summary.score > summary.most + 1e-6;
    if (over)
        verifier_note(verifier, CHECK_WARNING, submission->name, "%s scores %g, where the range ends at %g",
                      name, summary.score, summary.most);
    return over;
}

static void check_scores(Verifier *verifier, const Submission *submission, const Grade *grade)
{
    EACH_ITEM (const GroupGrade, group, grade->groups)
        if (is_over_the_top(verifier, submission, group->name, group->summary))
            return;
    is_over_the_top(verifier, submission, "it", grade->summary);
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
    g_autoptr(Grade) grade = judge_enough(verifier, submission, times ? MEASURING_SECONDS : 0, &cause);
    if (!grade)
        return verifier_absorb(verifier, submission->name, cause, error);
    if (times)
        times_add(times, grade);
    g_autofree char *found = first_objection(verifier->problem, grade, submission);
    if (found)
        verifier_note(verifier, CHECK_FAILED, submission->name, "%s", found);
    else
        verifier_note(verifier, CHECK_OK, submission->name, "%s, score %g",
                      verdict_name(grade->summary.verdict), grade->summary.score);
    check_scores(verifier, submission, grade);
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
    EACH_ITEM (Submission, submission, submissions) {
        if (problem->timed || !submission_sets_time_limit(problem, submission))
            g_ptr_array_add(later, submission);
        else if (!check_submission(verifier, submission, &times, error))
            return false;
    }
    if (times.accepted) {
        time_limit_set(problem, times);
        verifier_note(verifier, CHECK_OK, "time limit", "none is stated, so solutions get %g s: %s",
                      problem->limits.seconds, problem->time_origin);
    }
    EACH_ITEM (const Submission, submission, later)
        if (!check_submission(verifier, submission, NULL, error))
            return false;
    if (!submissions->len)
        verifier_note(verifier, CHECK_SKIPPED, "submissions",
                      problem->polygon ? "problem.xml names none" : "there are none under submissions/");
    if (!verifier->checked && !problem->puzzle)
        verifier_note(verifier, CHECK_WARNING, "data",
                      "no submission was run, so nothing shows that the answers are right");
    return true;
}
