#include <sys/resource.h>
#include <time.h>

#include "harness/base/linux.h"
#include "harness/cli/cli.h"
#include "harness/puzzles/board/boards.h"

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* bench also finds the solve's instructions by this call of getrusage, as it does a function's. */
static double cpu_ms(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static Status run(const Command *command, char **words, GError **error)
{
    char *name = "auto", *threads_text = NULL;
    const Option entries[] = {
        OPTION("solver", &name, "NAME", "The solver to use (default: auto)"),
        OPTION("threads", &threads_text, "N", "Use at most this many threads (default: one a core)"),
        {0},
    };
    gint64 threads = cores();
    if (!cli_parse(command, entries, words, error) ||
        !cli_count("--threads", threads_text, 1024, &threads, error))
        return FAULT_INPUT;
    const Puzzle *puzzle = puzzle_find(words[0], error);
    const Solver *solver = puzzle_has_solver(puzzle, name, error) ? solver_find(puzzle, name) : NULL;

    double started = now_ms();
    g_autoptr(Board) board = solver ? board_load(puzzle, words[1], error) : NULL;
    if (!board)
        return FAULT_INPUT;
    double cpu_before = cpu_ms(), loaded = now_ms();
    Answer answer;
    if (!board_solve(solver, board, (int)threads, &answer, error))
        return FAULT_JUDGE;
    double solved = now_ms(), cpu_after = cpu_ms();

    g_autoptr(json_t) result =
        json_pack("{si ss ss so ss sf sf sf}", "format", 1, "command", "solve", "problem", puzzle->name,
                  "answer", answer_json(puzzle, answer), "solver", solver->name, "read_ms", loaded - started,
                  "solve_ms", solved - loaded, "solve_cpu_ms", cpu_after - cpu_before);
    g_autoptr(GBytes) text = answer_text(puzzle, answer);
    return cli_emit(result, g_bytes_get_data(text, NULL), error);
}

const Command command_solve = {
    .name = "solve",
    .operands = "PROBLEM BOARD",
    .summary = "Print one board's answer.",
    .example = "gridjudge gen maze:2 --size 1000 | gridjudge solve block-move - --solver bidir",
    .least = 2,
    .most = 2,
    .run = run,
};
