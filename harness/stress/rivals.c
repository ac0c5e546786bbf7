/* Two answers that differ always count. Anything else is weaker evidence: a rival may be a plain search that
 * was never meant to be fast, and where the statement has unread lines, a crash most often means that the
 * input breaks one. So the first solution, the one that the user asks about, is held to more than the rest.
 */
#include "harness/stress/rivals.h"

#include "harness/input/values.h"
#include "harness/stress/pace.h"

static bool accepts(const Tester *tester, const Attempt *attempt, GBytes *answer, GBytes *output,
                    bool *accepted, GError **error)
{
    g_auto(Ruling) ruling = {0};
    bool ruled = checker_rule(tester->context->checker, tester->runner, NULL, attempt->text, answer, output,
                              &ruling, error);
    *accepted = ruling.accepted;
    return ruled;
}

/* A checker need not be symmetric, so each output takes its turn as the answer. */
static bool find_camp(const Tester *tester, Attempt *attempt, size_t who, GError **error)
{
    GBytes *own = attempt->replies[who].output;
    for (size_t camp = 0;; camp++) {
        if (attempt->replies[camp].verdict != AC || (camp < who && attempt->camps[camp] != camp))
            continue;
        GBytes *theirs = attempt->replies[camp].output;
        bool same = g_bytes_equal(own, theirs);
        if (!same && (!accepts(tester, attempt, theirs, own, &same, error) ||
                      (same && !accepts(tester, attempt, own, theirs, &same, error))))
            return false;
        if (same) {
            attempt->camps[who] = camp;
            return true;
        }
    }
}

static bool has_unread_lines(const Tester *tester)
{
    GStrv unread = tester->context->problem->inputs.unread;
    return unread && *unread;
}

/* Such as None where no answer exists, or a number that the type cannot hold: a promise of the statement is
 * broken. From the first solution, only the second is more likely that than its own mistake. */
static bool hints_at_illegal_input(const Tester *tester, const Attempt *attempt, size_t who)
{
    const Signature *signature = tester->context->problem->signature;
    const Reply *reply = &attempt->replies[who];
    if (!signature || !has_unread_lines(tester) || reply->verdict != AC)
        return false;
    Parameter returned = {.name = "the answer", .type = signature->returns};
    g_autoptr(GBytes) value = values_read(&returned, 1, reply->output, "", NULL);
    const char *text = g_bytes_get_size(reply->output) ? g_bytes_get_data(reply->output, NULL) : "";
    size_t start = 0, size = g_bytes_get_size(reply->output);
    while (start + 1 < size && text[start] == '[')
        start++;
    return !value && (who || g_ascii_isdigit(text[start]) || text[start] == '-');
}

static void excuse(const Tester *tester, Attempt *attempt, Excuse why, size_t who)
{
    if (attempt->excuse)
        return;
    attempt->excuse = why;
    attempt->excused = tester->solutions->pdata[who];
}

static void weigh_difference(const Tester *tester, Attempt *attempt)
{
    for (size_t i = 0; i < attempt->count; i++)
        if (hints_at_illegal_input(tester, attempt, i))
            excuse(tester, attempt, CRASHED, i);
    attempt->verdict = attempt->excuse ? AC : WA;
}

static void weigh_failures(const Tester *tester, Attempt *attempt, size_t answered)
{
    bool light = pace_is_light(attempt->text);
    /* A large input that a rival was still at work on may well be legal. */
    bool plausible = answered || (!light && attempt->replies[1].verdict == TLE);
    size_t crashed = 0;
    for (size_t i = 0; i < attempt->count; i++) {
        const Reply *reply = &attempt->replies[i];
        if (!is_failure(reply->verdict))
            continue;
        bool slow = reply->verdict == TLE || reply->verdict == MLE;
        bool counts = slow ? !i && light : !i || !has_unread_lines(tester);
        if ((counts && plausible) || (reply->loading && !slow)) {
            attempt->verdict = reply->verdict;
            attempt->who = i;
            attempt->excuse = NO_EXCUSE;
            return;
        }
        excuse(tester, attempt, slow ? TOO_SLOW : CRASHED, i);
        crashed += !slow;
    }
    if (!answered && crashed % attempt->count == 0)
        attempt->excused = NULL;
}

bool rivals_judge(const Tester *tester, Attempt *attempt, GError **error)
{
    size_t answered = 0, camps = 0;
    for (size_t i = 0; i < attempt->count; i++) {
        if (attempt->replies[i].verdict != AC)
            continue;
        if (!find_camp(tester, attempt, i, error))
            return false;
        answered++;
        camps += attempt->camps[i] == i;
    }
    if (camps > 1)
        weigh_difference(tester, attempt);
    else if (answered < attempt->count)
        weigh_failures(tester, attempt, answered);
    return true;
}
