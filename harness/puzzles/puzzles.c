#include "harness/puzzles/puzzles.h"

#include "harness/base/command.h"
#include "harness/base/paths.h"
#include "harness/puzzles/board/boards.h"
#include "solvers/simd.h"

/* NOLINTBEGIN(readability-redundant-declaration) */
#define PUZZLE(name)                                                                                         \
    extern const Puzzle name;                                                                                \
    extern const Boards name##_boards;
#include "harness/puzzles/puzzles.def"
#undef PUZZLE
/* NOLINTEND(readability-redundant-declaration) */

const Puzzle *const puzzles[] = {
#define PUZZLE(name) &(name),
#include "harness/puzzles/puzzles.def"
#undef PUZZLE
    NULL};

const size_t PUZZLE_MOST_SIDE = BOARD_MAX_SIDE;

const Boards *boards_of(const Puzzle *puzzle)
{
#define PUZZLE(name)                                                                                         \
    if (puzzle == &(name))                                                                                   \
        return &name##_boards;
#include "harness/puzzles/puzzles.def"
    g_assert_not_reached();
}

char *puzzles_known(void)
{
    GString *known = g_string_new(NULL);
    for (const Puzzle *const *each = puzzles; *each; each++)
        g_string_append_printf(known, "%s%s (%s)", known->len ? ", " : "", (*each)->name, (*each)->number);
    return g_string_free(known, false);
}

const Puzzle *puzzle_find(const char *name, GError **error)
{
    for (const Puzzle *const *each = puzzles; *each; each++)
        if (g_str_equal((*each)->name, name) || g_str_equal((*each)->number, name))
            return *each;
    g_autofree char *known = puzzles_known();
    return fault_input(error, "there is no built-in problem '%s'; the known ones are %s", name, known);
}

const char *puzzles_simd(void)
{
    return simd_names[simd_level()];
}

const char *puzzle_name(const Puzzle *puzzle)
{
    return puzzle->name;
}

size_t puzzle_answer_length(const Puzzle *puzzle)
{
    return puzzle->answer_length;
}

const char *puzzle_baseline(const Puzzle *puzzle)
{
    return boards_of(puzzle)->baseline;
}

GStrv puzzle_solvers(const Puzzle *puzzle)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const Solver *const *each = puzzle->solvers; *each; each++)
        g_strv_builder_add(names, (*each)->name);
    return g_strv_builder_end(names);
}

bool puzzle_has_solver(const Puzzle *puzzle, const char *solver, GError **error)
{
    if (!puzzle || solver_find(puzzle, solver))
        return puzzle;
    g_auto(GStrv) names = puzzle_solvers(puzzle);
    g_autofree char *known = g_strjoinv(", ", names);
    return fault_input(error, "%s has no solver '%s'; the known ones are %s", puzzle->name, solver, known);
}

Program *puzzle_program(const Puzzle *puzzle, const char *solver)
{
    g_auto(GStrv) argv = command_line(path_self(), "solve", puzzle->name, "-", "--solver", solver);
    const char *simd = g_getenv("GRIDJUDGE_SIMD");
    g_auto(GStrv) env = simd ? g_environ_setenv(NULL, "GRIDJUDGE_SIMD", simd, true) : NULL;
    return program_of_command(solver, argv, env);
}
