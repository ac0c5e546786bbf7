/* The rules as the statement gives them: a pose is a pair of cells. */
#pragma once

#include "solvers/board.h"

typedef struct {
    int16_t row, col;
} Cell;

/* `first` is the left or upper cell, so that each pose has one spelling. */
typedef struct {
    Cell first, second;
} Pose;

enum { MAX_MOVES = 8 };

static const Pose START_POSE = {.first = {.row = 0, .col = 0}, .second = {.row = 0, .col = 1}};

static inline bool cell_equal(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool pose_equal(Pose a, Pose b)
{
    return cell_equal(a.first, b.first) && cell_equal(a.second, b.second);
}

bool pose_fits(const Board *board, Pose pose);
bool pose_at_goal(const Board *board, Pose pose);

/* Lists the poses one move away, and returns how many. */
size_t pose_moves(const Board *board, Pose pose, Pose next[MAX_MOVES]);

/* A queue of poses that keeps those already served. */
typedef struct {
    Pose *poses; /* for free() */
    size_t count, capacity;
} PoseList;

/* False when memory runs out. */
bool pose_list_add(PoseList *list, Pose pose);
