/* The textbook solution with one change: seen poses go into a hash set.
 *
 * "Have I seen this?" now takes a step or two, so the cost is linear in the poses reached. What remains is
 * that a hash scatters neighbours all over memory, and on a large board most look-ups miss the cache. */
#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/pose.h"
#include "solvers/pages.h"
#include "solvers/solver.h"

/* Open addressing, at most half full. No pose has both cells at (0,0), so 0 means an empty slot. */
typedef struct {
    uint64_t *slots;
    int bits; /* there are 2^bits slots */
} PoseSet;

/* True if the pose is new. A product's top bits depend on all of the key, so they pick the slot. Of 256:
 *
 *   (0,0) (0,1)   slot 73
 *   (0,1) (0,2)   slot 13
 *   (0,2) (0,3)   slot 209
 */
static bool insert(PoseSet *set, Pose pose)
{
    uint64_t key;
    memcpy(&key, &pose, sizeof key);
    size_t slot = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - set->bits);
    for (; set->slots[slot]; slot = (slot + 1) & (((size_t)1 << set->bits) - 1))
        if (set->slots[slot] == key)
            return false;
    set->slots[slot] = key;
    return true;
}

static bool visit(PoseSet *seen, PoseList *queue, Pose pose)
{
    if (2 * (queue->count + 1) > (size_t)1 << seen->bits) {
        pages_free(seen->slots, sizeof *seen->slots << seen->bits);
        seen->slots = pages_new(sizeof *seen->slots << ++seen->bits);
        if (!seen->slots)
            return false;
        for (size_t i = 0; i < queue->count; i++)
            insert(seen, queue->poses[i]);
    }
    return !insert(seen, pose) || pose_list_add(queue, pose);
}

static bool search(const Board *board, PoseSet *seen, PoseList *queue, int64_t *fewest)
{
    size_t head = 0;
    for (int64_t moves = 0; head < queue->count; moves++) {
        for (size_t level_end = queue->count; head < level_end; head++) {
            Pose pose = queue->poses[head], next[MAX_MOVES];
            if (pose_at_goal(board, pose)) {
                *fewest = moves;
                return true;
            }
            for (size_t i = pose_moves(board, pose, next); i--;)
                if (!visit(seen, queue, next[i]))
                    return false;
        }
    }
    return true;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    PoseSet seen = {0};
    PoseList queue = {0};
    *answer = (Answer){.values = {-1}};
    bool done = !pose_fits(board, START_POSE) ||
                (visit(&seen, &queue, START_POSE) && search(board, &seen, &queue, answer->values));
    pages_free(seen.slots, sizeof *seen.slots << seen.bits);
    free(queue.poses);
    return done;
}

const Solver block_move_set = {
    .name = "set", .idea = "the same search, seen poses in a hash set", .solve = solve};
