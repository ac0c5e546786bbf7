/* The textbook solution: breadth-first search over poses, with the poses seen so far in a list.
 *
 * Asking "have I seen this?" walks the list from its start, so n poses cost about n * n steps. That passes on
 * small boards and never finishes on large ones. It is kept as the lesson. */
#include <stdlib.h>

#include "solvers/block_move/pose.h"
#include "solvers/solver.h"

static bool contains(const PoseList *list, Pose pose)
{
    for (size_t i = 0; i < list->count; i++)
        if (pose_equal(list->poses[i], pose))
            return true;
    return false;
}

/* The list is the queue too: poses from `head` on are still to be expanded. */
static bool search(const Board *board, PoseList *seen, int64_t *fewest)
{
    size_t head = 0;
    for (int64_t moves = 0; head < seen->count; moves++) {
        for (size_t level_end = seen->count; head < level_end; head++) {
            Pose pose = seen->poses[head], next[MAX_MOVES];
            if (pose_at_goal(board, pose)) {
                *fewest = moves;
                return true;
            }
            for (size_t i = pose_moves(board, pose, next); i--;)
                if (!contains(seen, next[i]) && !pose_list_add(seen, next[i]))
                    return false;
        }
    }
    return true;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    PoseList seen = {0};
    *answer = (Answer){.values = {-1}};
    bool done = !pose_fits(board, START_POSE) ||
                (pose_list_add(&seen, START_POSE) && search(board, &seen, answer->values));
    free(seen.poses);
    return done;
}

const Solver block_move_naive = {
    .name = "naive", .idea = "breadth-first search, seen poses in a list: quadratic", .solve = solve};
