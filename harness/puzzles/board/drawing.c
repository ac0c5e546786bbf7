#include "harness/puzzles/board/boards.h"

Solved *solved_new(const Puzzle *puzzle, const Board *board, GError **error)
{
    const Drawing *drawing = &boards_of(puzzle)->drawing;
    Solved solved = {.puzzle = puzzle, .drawing = drawing, .board = board};
    if (drawing->solve ? drawing->solve(&solved)
                       : solver_find(puzzle, "auto")->solve(board, 1, &solved.answer))
        return g_memdup2(&solved, sizeof solved);
    return fault_judge(error, "out of memory for a board of %zu x %zu", board->rows, board->cols);
}

void solved_free(Solved *solved)
{
    free(solved->route);
    g_free(solved);
}

static char *answer_dump(const Solved *solved)
{
    g_autoptr(json_t) answer = answer_json(solved->puzzle, solved->answer);
    return json_dumps(answer, JSON_ENCODE_ANY);
}

char *solved_caption(const Solved *solved)
{
    g_autofree char *answer =
        solved->drawing->caption ? solved->drawing->caption(solved) : answer_dump(solved);
    return g_strdup_printf("%zu x %zu: %s", solved->board->rows, solved->board->cols, answer);
}

/* Printed by hand, since a route of millions of steps would take gigabytes as a JSON tree. */
char *solved_json(const Solved *solved, size_t *length, GError **error)
{
    g_autofree char *answer = answer_dump(solved), *json = NULL;
    FILE *out = open_memstream(&json, length);
    bool printed =
        out &&
        fprintf(out,
                "{\"format\": 1, \"command\": \"show\", \"problem\": \"%s\", \"answer\": %s, \"route\": ",
                solved->puzzle->name, answer) > 0 &&
        (solved->route ? solved->drawing->print_route(solved, out) : fputs("null", out) >= 0) &&
        fputs("}\n", out) >= 0;
    if (out && fclose(out) == 0 && printed && json)
        return g_steal_pointer(&json);
    return fault_judge(error, "out of memory while listing the route");
}
