/* The first thing that most people write: gather every file's coordinates, then take minima and maxima.
 *
 * It is right, and needs memory for every file only to keep four numbers. */
#include <stdlib.h>

#include "solvers/solver.h"

typedef struct {
    uint16_t *values;
    size_t count, capacity;
} List;

static bool add(List *list, size_t value)
{
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 64;
        uint16_t *values = realloc(list->values, list->capacity * sizeof *values);
        if (!values)
            return false;
        list->values = values;
    }
    list->values[list->count++] = (uint16_t)value;
    return true;
}

static int64_t minimum(const List *list)
{
    uint16_t least = UINT16_MAX;
    for (size_t i = 0; i < list->count; i++)
        least = list->values[i] < least ? list->values[i] : least;
    return least;
}

static int64_t maximum(const List *list)
{
    uint16_t most = 0;
    for (size_t i = 0; i < list->count; i++)
        most = list->values[i] > most ? list->values[i] : most;
    return most;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    List rows = {0}, cols = {0};
    bool done = true;
    for (size_t row = 0; done && row < board->rows; row++)
        for (size_t col = 0; done && col < board->cols; col++)
            if (board_marked(board, row, col))
                done = add(&rows, row) && add(&cols, col);
    *answer = (Answer){.values = {minimum(&rows), minimum(&cols), maximum(&rows) + 1, maximum(&cols) + 1}};
    free(rows.values);
    free(cols.values);
    return done;
}

const Solver wallpaper_collect = {
    .name = "collect", .idea = "gather all coordinates, then minimum and maximum", .solve = solve};
