/* The parts of the block-move mutant: how it moves, and what it remembers. */
#pragma once

#include "tests/unit/mutants/mutant.h"

typedef struct {
    int row, col;
} Spot;

typedef struct {
    Spot ends[2];
} Robot;

/* One move as the mutant sees it. */
typedef struct {
    int move;
    Robot to, slid; /* where it ends, and where a slide in the same direction would */
    bool on_board, allowed;
} Step;

static inline bool robot_upright(Robot robot)
{
    return robot.ends[0].col == robot.ends[1].col;
}

static inline int robot_facing(Robot robot)
{
    if (robot_upright(robot))
        return robot.ends[0].row < robot.ends[1].row ? DOWN : UP;
    return robot.ends[0].col < robot.ends[1].col ? RIGHT : LEFT;
}

static inline bool robot_covers(Robot robot, Spot spot)
{
    return (robot.ends[0].row == spot.row && robot.ends[0].col == spot.col) ||
           (robot.ends[1].row == spot.row && robot.ends[1].col == spot.col);
}

/* The mutant's mistake if it touches this move, and NO_MISTAKE if not. */
static inline RobotMistake mistake_in(const Mutant *mutant, int move)
{
    return mutant->moves >> move & 1 ? mutant->mistake : NO_MISTAKE;
}

/* Action ACTIONS is the added move, which only MOVE_ADDED allows. */
Step robot_step(const Mutant *mutant, const Board *board, Robot robot, int action);

typedef struct Seen Seen;

Seen *seen_new(const Mutant *mutant, int side);
void seen_free(Seen *seen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seen, seen_free)

/* Whether the mutant believes that going from `from` to `robot` in `distance` moves is nothing new. */
bool seen_has(Seen *seen, Robot from, Robot robot, int distance);
void seen_add(Seen *seen, Robot robot, int distance);
