#include "harness/stress/tester.h"

#include <inttypes.h>

#include "harness/judge/reference.h"
#include "harness/judge/validator.h"
#include "harness/lang/session.h"
#include "harness/stress/generator.h"

/* A program that stays loaded between calls. Both are NULL for one that cannot. */
typedef struct {
    Runner *runner;
    Session *session;
} Resident;

struct Tester {
    const Cast *cast;
    Runner *runner; /* for all that gets a process of its own */
    Resident solution, reference;
};

Attempt *attempt_of_board(const Puzzle *puzzle, Board *board)
{
    Attempt attempt = {board_text(puzzle, board, BOARD_JSON), board, board->rows * board->cols};
    return g_memdup2(&attempt, sizeof attempt);
}

Attempt *attempt_again(const Attempt *attempt)
{
    Attempt again = {g_bytes_ref(attempt->input), attempt->board ? board_copy(attempt->board) : NULL,
                     attempt->size};
    return g_memdup2(&again, sizeof again);
}

void attempt_free(Attempt *attempt)
{
    if (!attempt)
        return;
    g_bytes_unref(attempt->input);
    g_bytes_unref(attempt->answer);
    board_free(attempt->board);
    reply_clear(&attempt->reply);
    ruling_clear(&attempt->ruling);
    g_free(attempt);
}

bool attempts_alike(const Attempt *a, const Attempt *b)
{
    if (a->reply.verdict != RE || b->reply.verdict != RE)
        return a->reply.verdict == b->reply.verdict;
    /* What follows a colon is particular to the input: "IndexError: ...". */
    return strncmp(a->reply.message, b->reply.message, strcspn(a->reply.message, ":")) == 0;
}

static bool settle_in(Resident *resident, const Problem *problem, const Program *program, GError **error)
{
    if (!program || !program->called)
        return true;
    resident->runner = trial_runner(problem, error);
    resident->session = resident->runner ? session_new(program, resident->runner) : NULL;
    return resident->session;
}

Tester *tester_new(const Cast *cast, GError **error)
{
    Tester *tester = g_new0(Tester, 1);
    *tester = (Tester){cast, trial_runner(cast->problem, error)};
    if (tester->runner && settle_in(&tester->solution, cast->problem, cast->solution, error) &&
        settle_in(&tester->reference, cast->problem, cast->reference, error))
        return tester;
    tester_free(tester);
    return NULL;
}

void tester_free(Tester *tester)
{
    g_clear_pointer(&tester->solution.session, session_free);
    g_clear_pointer(&tester->reference.session, session_free);
    g_clear_pointer(&tester->solution.runner, runner_free);
    g_clear_pointer(&tester->reference.runner, runner_free);
    g_clear_pointer(&tester->runner, runner_free);
    g_free(tester);
}

/* An input that the problem does not allow would blame a right solution. */
static Attempt *attempt_of_text(const Problem *problem, GBytes *text, const char *name, GError **error)
{
    if (!problem->puzzle) {
        GBytes *input = problem_arguments(problem, text, name, error);
        return input ? g_memdup2(&(Attempt){input, .size = g_bytes_get_size(input)}, sizeof(Attempt)) : NULL;
    }
    g_autoptr(Board) board = board_from_bytes(problem->puzzle, text, name, error);
    const char *flaw = board ? problem->puzzle->beyond_site(board) : NULL;
    if (flaw)
        fault_judge(error, "%s: %s", name, flaw);
    return board && !flaw ? attempt_of_board(problem->puzzle, g_steal_pointer(&board)) : NULL;
}

Attempt *tester_generate(Tester *tester, uint64_t seed, GError **error)
{
    const Cast *cast = tester->cast;
    g_autofree char *word = g_strdup_printf("%" PRIu64, seed);
    Call call = {.limits = reference_limits(cast->problem, cast->limits),
                 .arguments = (char *[]){word, NULL}};
    call.limits.output_mib = CASE_MOST_BYTES >> 20;
    g_auto(Reply) reply = {0};
    if (!program_run(cast->generator, tester->runner, &call, &reply, error))
        return NULL;
    if (reply.verdict != AC || !g_bytes_get_size(reply.output)) {
        g_autofree char *remarks = validator_remarks(&reply);
        fault_judge(error, "the generator %s gave no input for the seed %s: %s%s", cast->generator->name,
                    word, reply.message ? reply.message : "it printed nothing", remarks);
        return NULL;
    }
    g_autoptr(GError) flaw = NULL;
    Attempt *attempt = attempt_of_text(cast->problem, reply.output, "its output", &flaw);
    if (!attempt)
        fault_judge(error, "the generator %s gave an illegal input for the seed %s: %s",
                    cast->generator->name, word, flaw->message);
    return attempt;
}

static bool call_resident(const Resident *resident, const Trial *trial, Reply *reply, GError **error)
{
    Call call;
    if (!trial_call(trial, &call, error))
        return false;
    bool called = session_call(resident->session, &call, reply, error);
    g_bytes_unref(call.input);
    return called;
}

static Trial reference_trial(const Cast *cast, const Attempt *attempt)
{
    return (Trial){.problem = cast->problem,
                   .checker = cast->checker,
                   .program = cast->reference,
                   .input = attempt->input,
                   .limits = reference_limits(cast->problem, cast->limits)};
}

static bool ask_reference(Tester *tester, Attempt *attempt, bool fresh, GError **error)
{
    Trial trial = reference_trial(tester->cast, attempt);
    g_auto(Reply) reply = {.verdict = SKIP};
    if (tester->reference.session && !fresh && !call_resident(&tester->reference, &trial, &reply, error))
        return false;
    if (reply.verdict != AC)
        return reference_ask(&trial, tester->runner, &attempt->answer, error);
    attempt->answer = g_bytes_ref(reply.output);
    return true;
}

static bool find_answer(Tester *tester, Attempt *attempt, bool fresh, GError **error)
{
    if (tester->cast->reference)
        return ask_reference(tester, attempt, fresh, error);
    const Puzzle *puzzle = tester->cast->problem->puzzle;
    Answer answer;
    if (!solver_find(puzzle, "auto")->solve(attempt->board, 1, &answer))
        return fault_judge(error, "out of memory while solving a board");
    attempt->answer = answer_text(puzzle, answer);
    return true;
}

static bool rule_on(Tester *tester, const Attempt *attempt, GBytes *output, Ruling *ruling, GError **error)
{
    return checker_rule(tester->cast->checker, tester->runner, NULL, attempt->input, attempt->answer, output,
                        ruling, error);
}

bool tester_try(Tester *tester, Attempt *attempt, Manner manner, GError **error)
{
    const Cast *cast = tester->cast;
    if (!find_answer(tester, attempt, manner.fresh, error))
        return false;
    Trial trial = {cast->problem,  cast->checker,   cast->solution, NULL,
                   attempt->input, attempt->answer, cast->limits};
    trial.limits.seconds = manner.seconds;
    Reply *reply = &attempt->reply;

    if (manner.fresh || !tester->solution.session) {
        if (!trial_run(&trial, tester->runner, reply, &attempt->ruling, error))
            return false;
        attempt->proven = reply->verdict != TLE || manner.seconds >= cast->limits.seconds;
        Trial asked = reference_trial(cast, attempt);
        return reply->verdict != WA || !cast->reference ||
               reference_check(&asked, tester->runner, attempt->answer, error);
    }
    if (!call_resident(&tester->solution, &trial, reply, error))
        return false;
    if (reply->verdict != AC)
        return true;
    if (!rule_on(tester, attempt, reply->output, &attempt->ruling, error))
        return false;
    reply->verdict = attempt->ruling.accepted ? AC : WA;
    return true;
}
