/* The block-move mutant's search, with its mistakes about the queue, the start and the goal. */
#include "harness/input/rng.h"
#include "tests/unit/mutants/robot.h"

typedef struct {
    Robot robot, from;
    int distance;
    int move; /* that led here */
} Visit;

typedef struct {
    const Mutant *mutant;
    const Board *board;
    int actions[ACTIONS + 1]; /* in the order in which they are tried */
    Seen *seen;
    GArray *queue; /* of Visit; those before `head` are done */
    guint head;
} Search;

/* People write the slides in one block and the turns in another, in any order. */
static void choose_order(int actions[ACTIONS + 1], unsigned order)
{
    Rng rng = {order};
    int turns = turns_first(order) ? 0 : DIRECTIONS, slides = DIRECTIONS - turns;
    for (int i = 0; i < DIRECTIONS; i++) {
        int slide = (int)rng_below(&rng, (size_t)i + 1), turn = (int)rng_below(&rng, (size_t)i + 1);
        actions[slides + i] = actions[slides + slide];
        actions[slides + slide] = i;
        actions[turns + i] = actions[turns + turn];
        actions[turns + turn] = DIRECTIONS + i;
    }
    actions[ACTIONS] = ACTIONS;
}

static bool at_goal(const Search *search, Visit visit)
{
    const Mutant *mutant = search->mutant;
    int last = (int)search->board->rows - 1;
    Spot a = visit.robot.ends[0], b = visit.robot.ends[1];
    bool there = robot_covers(visit.robot, (Spot){last, last});
    switch (mutant->mistake) {
    case GOAL_ONLY:
        return there && mutant->which >> robot_facing(visit.robot) & 1;
    case GOAL_BY_MOVE:
        return there && mistake_in(mutant, visit.move);
    case GOAL_NEARBY:
        return there || robot_covers(visit.robot, (Spot){last + mutant->down, last + mutant->right});
    case GOAL_WHOLE_EDGE:
        return (mutant->which == DOWN ? MAX(a.row, b.row) : MAX(a.col, b.col)) == last;
    default:
        return there;
    }
}

static bool stops_at(const Mutant *mutant, Robot goal)
{
    return mutant->mistake == GOAL_PREFERS ? robot_upright(goal) == mutant->which
                                           : mutant->mistake != GOAL_FARTHER;
}

static void join_queue(Search *search, Visit visit, Robot marked)
{
    if (!marks_late(search->mutant->order))
        seen_add(search->seen, marked, visit.distance);
    g_array_append_val(search->queue, visit);
}

static void try_action(Search *search, Visit visit, int action)
{
    const Mutant *mutant = search->mutant;
    Step step = robot_step(mutant, search->board, visit.robot, action);
    RobotMistake mistake = mistake_in(mutant, step.move);
    int distance = visit.distance + (mistake == MOVE_COSTS ? mutant->number : 1);
    if (mistake == SEEN_MARKS_TOO_SOON && step.on_board && !step.allowed)
        seen_add(search->seen, step.to, distance);
    if (!step.allowed ||
        seen_has(search->seen, visit.robot, mistake == SEEN_ASKS_SLID ? step.slid : step.to, distance))
        return;
    join_queue(search, (Visit){step.to, visit.robot, distance, step.move},
               mistake == SEEN_MARKS_SLID ? step.slid : step.to);
}

static Visit leave_queue(Search *search)
{
    if (search->mutant->mistake != DEPTH_FIRST)
        return g_array_index(search->queue, Visit, search->head++);
    Visit top = g_array_index(search->queue, Visit, search->queue->len - 1);
    g_array_set_size(search->queue, search->queue->len - 1);
    return top;
}

static bool overflows(const Search *search, Visit visit)
{
    const Mutant *mutant = search->mutant;
    int side = (int)search->board->rows, queued = (int)search->queue->len;
    switch (mutant->mistake) {
    case ARRAY_SIDE:
        return side > mutant->number;
    case QUEUE_LENGTH:
        return queued > (mutant->number ? mutant->number : side * side);
    case QUEUE_RING:
        return queued - (int)search->head > mutant->number;
    case COUNT_LIMIT:
        return visit.distance >= (mutant->number ? mutant->number : side * mutant->which);
    default:
        return queued > 100 * side * side; /* it would never end */
    }
}

static int run(Search *search)
{
    int answer = BROKEN;
    while (search->head < search->queue->len) {
        Visit visit = leave_queue(search);
        if (overflows(search, visit))
            return BROKEN;
        if (marks_late(search->mutant->order)) {
            if (seen_has(search->seen, visit.from, visit.robot, visit.distance))
                continue;
            seen_add(search->seen, visit.robot, visit.distance);
        }
        if (at_goal(search, visit)) {
            answer = visit.distance;
            if (stops_at(search->mutant, visit.robot))
                break;
        }
        for (int i = 0; i < ACTIONS + (search->mutant->mistake == MOVE_ADDED); i++)
            try_action(search, visit, search->actions[i]);
    }
    return answer;
}

Answer robot_answer(const Mutant *mutant, const Board *board)
{
    static const Robot flat = {{{0, 0}, {0, 1}}}, upright = {{{0, 0}, {1, 0}}};
    g_autoptr(Seen) seen = seen_new(mutant, (int)board->rows);
    g_autoptr(GArray) queue = g_array_sized_new(false, false, sizeof(Visit), 128);
    Search search = {.mutant = mutant, .board = board, .seen = seen, .queue = queue};
    choose_order(search.actions, mutant->order);
    if (mutant->mistake != START_UPRIGHT || mutant->which)
        join_queue(&search, (Visit){.robot = flat}, flat);
    if (mutant->mistake == START_UPRIGHT)
        join_queue(&search, (Visit){.robot = upright}, upright);
    return (Answer){{run(&search)}};
}
