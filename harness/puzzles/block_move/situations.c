#include "harness/puzzles/block_move/situations.h"

#include "solvers/block_move/pose.h"

enum { POSES = 2 * SITUATIONS_SIDE * SITUATIONS_SIDE };

typedef struct {
    uint8_t level; /* 1 + its distance from the start; 0 if it was not reached */
    bool on_route;
} PoseState;

typedef struct {
    const Board *board;
    PoseState states[POSES];
    Pose route[POSES]; /* every pose on some shortest route, from the goal back */
    size_t count;
} Map;

static int number_of(Pose pose)
{
    return 2 * (pose.first.row * SITUATIONS_SIDE + pose.first.col) + (pose.first.col == pose.second.col);
}

static PoseState *state_of(Map *map, Pose pose)
{
    return &map->states[number_of(pose)];
}

static void add_to_route(Map *map, Pose pose)
{
    if (!state_of(map, pose)->on_route)
        map->route[map->count++] = pose;
    state_of(map, pose)->on_route = true;
}

/* Breadth first, up to the level of the goal. */
static void spread(Map *map)
{
    Pose queue[POSES], next[MAX_MOVES];
    size_t queued = 0;
    queue[queued++] = START_POSE;
    state_of(map, START_POSE)->level = 1;
    for (size_t head = 0; head < queued; head++) {
        Pose pose = queue[head];
        if (map->count && state_of(map, pose)->level > state_of(map, map->route[0])->level)
            return;
        if (pose_at_goal(map->board, pose))
            add_to_route(map, pose);
        for (size_t i = pose_moves(map->board, pose, next); i--;)
            if (!state_of(map, next[i])->level) {
                state_of(map, next[i])->level = state_of(map, pose)->level + 1;
                queue[queued++] = next[i];
            }
    }
}

/* Adds the poses that lead to this one, and returns its situation. Every move can be undone, so they are
 * among the poses that it leads to. */
static Situation step_back(Map *map, Pose pose)
{
    Pose next[MAX_MOVES];
    int level = state_of(map, pose)->level;
    Situation situation = (Situation)number_of(pose) % 2;
    for (size_t i = pose_moves(map->board, pose, next); i--;) {
        const PoseState *neighbour = state_of(map, next[i]);
        int later = neighbour->level - level;
        if (later < 0)
            add_to_route(map, next[i]);
        situation = situation * 31 + (Situation)(number_of(next[i]) - number_of(pose));
        situation = situation * 31 + (Situation)(later + (later > 0 && neighbour->on_route));
    }
    return situation;
}

void situations_find(const Board *board, Situations *found)
{
    Map map = {.board = board};
    if (pose_fits(board, START_POSE))
        spread(&map);
    for (size_t first = 0, end; first < map.count; first = end) {
        end = map.count;
        for (size_t i = first; i < end; i++)
            found->all[i] = step_back(&map, map.route[i]) * 2 + (end - first == 1);
    }
    found->count = map.count;
}
