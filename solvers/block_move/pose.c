#include "solvers/block_move/pose.h"

#include <stdlib.h>

static bool is_free(const Board *board, int row, int col)
{
    return row >= 0 && col >= 0 && (size_t)row < board->rows && (size_t)col < board->cols &&
           !board_marked(board, (size_t)row, (size_t)col);
}

static Pose pose_of(Cell a, Cell b)
{
    return a.row + a.col < b.row + b.col ? (Pose){.first = a, .second = b} : (Pose){.first = b, .second = a};
}

bool pose_fits(const Board *board, Pose pose)
{
    return is_free(board, pose.first.row, pose.first.col) && is_free(board, pose.second.row, pose.second.col);
}

bool pose_at_goal(const Board *board, Pose pose)
{
    return (size_t)pose.second.row == board->rows - 1 && (size_t)pose.second.col == board->cols - 1;
}

size_t pose_moves(const Board *board, Pose pose, Pose next[MAX_MOVES])
{
    static const Cell steps[] = {{.col = 1}, {.row = 1}, {.col = -1}, {.row = -1}};
    Cell a = pose.first, b = pose.second;
    size_t count = 0;
    for (const Cell *step = steps; step < steps + 4; step++) {
        if (!is_free(board, a.row + step->row, a.col + step->col) ||
            !is_free(board, b.row + step->row, b.col + step->col))
            continue;
        Cell beside_a = {.row = (int16_t)(a.row + step->row), .col = (int16_t)(a.col + step->col)};
        Cell beside_b = {.row = (int16_t)(b.row + step->row), .col = (int16_t)(b.col + step->col)};
        next[count++] = (Pose){.first = beside_a, .second = beside_b};

        /* A sideways slide needs the same free square as the two turns toward that side. */
        bool sideways = (a.row == b.row) == (step->row != 0);
        if (sideways) {
            next[count++] = pose_of(a, beside_a);
            next[count++] = pose_of(b, beside_b);
        }
    }
    return count;
}

bool pose_list_add(PoseList *list, Pose pose)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? list->capacity * 2 : 256;
        Pose *poses = realloc(list->poses, capacity * sizeof *poses);
        if (!poses)
            return false;
        list->poses = poses;
        list->capacity = capacity;
    }
    list->poses[list->count++] = pose;
    return true;
}
