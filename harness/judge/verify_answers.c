/* A puzzle's answers must be those of its solvers. A package's must suit its own output validator. */
#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/judge/verifier.h"
#include "harness/problem/data.h"

/* Up to this size, even a solver that is expected to time out answers at once. */
enum { QUICK_SIZE = 2500 };

enum { JUNK_CASES = 2 }; /* on which a validator must survive junk */

static bool is_slow(const Problem *problem, const char *solver)
{
    bool slow = false;
    EACH_ITEM (const Group, group, problem->groups)
        slow |= g_hash_table_contains(group->expected, solver);
    return slow;
}

static bool rule(const Verifier *verifier, const Case *test, GBytes *input, GBytes *answer, GBytes *output,
                 Ruling *ruling, GError **error)
{
    const Context *context = verifier->context;
    return checker_rule(context->checker, context->runner, test, input, answer, output, ruling, error);
}

/* Like the next two, this gives a wrong answer as bad input. It lowers `fewest` to the solvers that it asked.
 */
static bool ask_solvers(const Verifier *verifier, const Case *test, GBytes *input, GBytes *answer,
                        size_t *fewest, GError **error)
{
    const Problem *problem = verifier->problem;
    g_autoptr(Input) parsed = input_parse(problem->inputs, input, test->name, error);
    g_auto(GStrv) solvers = puzzle_solvers(problem->puzzle);
    size_t asked = 0;
    for (GStrv solver = solvers; parsed && *solver; solver++) {
        if (parsed->size > QUICK_SIZE && is_slow(problem, *solver))
            continue;
        g_autoptr(GBytes) output = puzzle_solve(parsed, *solver, error);
        g_auto(Ruling) ruling = {0};
        if (!output || !rule(verifier, test, input, answer, output, &ruling, error))
            return false;
        if (!ruling.accepted)
            return fault_input(error, "the solver %s disagrees: %s", *solver, ruling.message);
        asked++;
    }
    *fewest = MIN(*fewest, asked);
    return parsed;
}

/* Puts the case's .out file, or else its answer, to the checker as an output. */
static bool ask_checker(const Verifier *verifier, const Case *test, GBytes *input, GBytes *answer, bool valid,
                        GError **error)
{
    g_autofree char *path = case_file(test, ".out");
    g_autoptr(GBytes) output = g_file_test(path, G_FILE_TEST_EXISTS)
                                   ? file_read(path, INPUT_MOST_BYTES, error)
                                   : g_bytes_ref(answer);
    g_auto(Ruling) ruling = {0};
    if (!output || !rule(verifier, test, input, answer, output, &ruling, error))
        return false;
    if (ruling.accepted == valid)
        return true;
    return valid ? fault_input(error, "its own output is not accepted: %s", ruling.message)
                 : fault_input(error, "this invalid output is accepted");
}

/* A secret answer file may hold anything that the validator understands, but a sample's is shown as an
 * output. */
static bool is_an_output(const Case *test)
{
    g_autofree char *replacement = case_file(test, ".ans.statement");
    return !g_str_has_prefix(test->name, "secret/") && !g_file_test(replacement, G_FILE_TEST_EXISTS);
}

static bool check_answer(const Verifier *verifier, const Case *test, size_t *fewest, GError **error)
{
    const Problem *problem = verifier->problem;
    progress_show("%s: answer of %s", problem->name, test->name);
    if (test->input_path && !test->answer_path)
        return fault_input(error, "it has no .ans file");
    g_autoptr(GBytes) input = case_input(problem, test, error);
    g_autoptr(GBytes) answer = input ? case_answer(problem, test, error) : NULL;
    if (!answer)
        return false;
    if (problem->puzzle && test->group)
        return ask_solvers(verifier, test, input, answer, fewest, error);
    bool valid = !g_str_has_prefix(test->name, "invalid_output/");
    return !is_an_output(test) || ask_checker(verifier, test, input, answer, valid, error);
}

static bool check_answers(Verifier *verifier, const GPtrArray *cases, size_t *fewest, GError **error)
{
    for (guint i = 0; cases && i < cases->len; i++) {
        const Case *test = cases->pdata[i];
        const Problem *problem = verifier->problem;
        verifier->checked += problem->puzzle || !test->group ||
                             (problem->validators ? is_an_output(test) : problem->signature != NULL);
        g_autoptr(GError) cause = NULL;
        if (!check_answer(verifier, test, fewest, &cause)) {
            if (!verifier_absorb(verifier, test->name, cause, error))
                return false;
        } else if (!test->group) {
            verifier_note(verifier, CHECK_OK, test->name, "judged as its folder says");
        }
    }
    return cases;
}

/* Some junk may be a right output for some case, so acceptance counts only where it is on all that are tried.
 */
static bool check_junk(Verifier *verifier, const Junk *junk, bool must_reject, GError **error)
{
    const Problem *problem = verifier->problem;
    g_autoptr(GBytes) output = g_bytes_new_static(junk->text, strlen(junk->text));
    bool accepted = true;
    for (guint i = 0; i < problem->cases->len && (i < JUNK_CASES || (must_reject && accepted)); i++) {
        const Case *test = problem->cases->pdata[i];
        g_autoptr(GBytes) input = case_input(problem, test, error);
        g_autoptr(GBytes) answer = input ? case_answer(problem, test, error) : NULL;
        g_auto(Ruling) ruling = {0};
        g_autoptr(GError) cause = NULL;
        if (!answer)
            return false;
        if (!rule(verifier, test, input, answer, output, &ruling, &cause)) {
            verifier_note(verifier, CHECK_WARNING, "output validator", "given %s for %s, %s", junk->name,
                          test->name, cause->message);
            return true;
        }
        accepted &= ruling.accepted;
    }
    if (accepted && must_reject)
        verifier_note(verifier, CHECK_WARNING, "output validator", "it accepts %s for every case",
                      junk->name);
    return true;
}

static bool check_validator(Verifier *verifier, GError **error)
{
    /* These may be right, but a careless validator takes them for a count or an index. */
    static const Junk NUMBERS[] = {{.name = "a negative number", .text = "-1\n"},
                                   {.name = "a huge number", .text = "99999999999999999999\n"},
                                   {0}};
    bool ok = true;
    for (const Junk *junk = JUNK; ok && junk->name; junk++)
        ok = check_junk(verifier, junk, true, error);
    for (const Junk *junk = NUMBERS; ok && junk->name; junk++)
        ok = check_junk(verifier, junk, false, error);
    return ok;
}

static void sum_up(Verifier *verifier, size_t solvers)
{
    const Problem *problem = verifier->problem;
    if (problem->puzzle)
        verifier_note(verifier, CHECK_OK, "answers", "%u agreed, each by at least %zu solvers",
                      problem->cases->len, solvers);
    else if (problem->validators)
        verifier_note(verifier, CHECK_OK, "answers", "the validator rejects no sample's answer");
    else if (problem->signature)
        verifier_note(verifier, CHECK_OK, "answers", "%u of the function's type", problem->cases->len);
}

bool verify_answers(Verifier *verifier, GError **error)
{
    g_autofree char *lack = checker_unsupported(verifier->problem);
    if (lack) {
        verifier_note(verifier, CHECK_SKIPPED, "output validator", "%s", lack);
        return true;
    }
    if (!context_prepare(verifier->context, error))
        return false;
    if (problem_steps(verifier->problem)) {
        verifier_note(verifier, CHECK_SKIPPED, "answers", "in %s problem, only the submissions can test them",
                      problem_steps(verifier->problem));
        return true;
    }
    size_t solvers = G_MAXSIZE;
    if (!check_answers(verifier, verifier->problem->cases, &solvers, error))
        return false;
    if (!verifier->failures)
        sum_up(verifier, solvers);
    if (verifier->problem->validators && !verifier->failures && !check_validator(verifier, error))
        return false;
    static const char *const folders[] = {"invalid_output", "valid_output"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GPtrArray) cases = data_read_checks(verifier->problem, folders[i], error);
        if (!check_answers(verifier, cases, &solvers, error))
            return false;
    }
    return true;
}
