#include "harness/show/show.h"

#include <inttypes.h>

Solved *solved_new(const Puzzle *puzzle, const Board *board, GError **error)
{
    Solved solved = {puzzle, board};
    if (puzzle == &block_move && (solved.route = route_find(board)))
        solved.answer.values[0] = solved.route->moves;
    else if (puzzle == &block_move || !solver_find(puzzle, "auto")->solve(board, 1, &solved.answer)) {
        fault_judge(error, "out of memory for a board of %zu x %zu", board->rows, board->cols);
        return NULL;
    }
    return g_memdup2(&solved, sizeof solved);
}

void solved_free(Solved *solved)
{
    route_free(solved->route);
    g_free(solved);
}

char *solved_caption(const Solved *solved)
{
    const int64_t *answer = solved->answer.values;
    GString *caption = g_string_new("");
    g_string_printf(caption, "%zu x %zu: ", solved->board->rows, solved->board->cols);
    if (!solved->route)
        g_string_append_printf(caption, "[%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 "]", answer[0],
                               answer[1], answer[2], answer[3]);
    else if (answer[0] >= 0)
        g_string_append_printf(caption, "%" PRId64 " move%s", answer[0], answer[0] == 1 ? "" : "s");
    else
        g_string_append(caption, pose_can_start(solved->board) ? "no route (-1)" : "no room to start (-1)");
    return g_string_free(caption, false);
}

static bool print_route(const Route *route, FILE *out)
{
    bool printed = fputs(", \"route\": [", out) >= 0;
    for (Walk walk = walk_start(route); printed && walk.moves <= route->moves; walk_on(&walk))
        printed = fprintf(out, "%s[%d,%d,%d,%d]", walk.moves ? ", " : "", walk.pose.first.row,
                          walk.pose.first.col, walk.pose.second.row, walk.pose.second.col) > 0;
    return printed && fputs("]", out) >= 0;
}

/* Printed by hand, since a route of millions of steps would take gigabytes as a JSON tree. */
char *solved_json(const Solved *solved, size_t *length, GError **error)
{
    g_autoptr(json_t) answer = answer_json(solved->puzzle, solved->answer);
    g_autofree char *answer_dump = json_dumps(answer, JSON_ENCODE_ANY), *json = NULL;
    FILE *out = open_memstream(&json, length);
    bool printed = out &&
                   fprintf(out, "{\"format\": 1, \"command\": \"show\", \"problem\": \"%s\", \"answer\": %s",
                           solved->puzzle->name, answer_dump) > 0 &&
                   (solved->route ? print_route(solved->route, out) : fputs(", \"route\": null", out) >= 0) &&
                   fputs("}\n", out) >= 0;
    if (out && fclose(out) == 0 && printed && json)
        return g_steal_pointer(&json);
    fault_judge(error, "out of memory while listing the route");
    return NULL;
}

bool show_text(const Puzzle *puzzle, const Board *board, bool colour, GString *out, GError **error)
{
    g_autoptr(Solved) solved = solved_new(puzzle, board, error);
    if (solved)
        solved_text(solved, colour, out);
    return solved;
}
