/* Every block-move mutant: each mistake, in each move and spelling where a person could make it. What
 * would leave the solution right is left out. */
#include "tests/unit/mutants/mutant.h"

enum { ANY = -1, ORDERS = 6 };

#define ALL_MOVES UINT32_MAX
#define ADD(name, ...) g_array_append_vals(list, &(Mutant){#name, name, .spelling = spelling, __VA_ARGS__}, 1)
#define EACH_OFFSET(reach)                                                                                   \
    for (int down = -(reach); down <= (reach); down++)                                                       \
        for (int right = -(reach); right <= (reach); right++)

/* The moves that one line of a program might stand for. */
static uint32_t moves_where(int upright, int turns, int direction, int pivot)
{
    uint32_t moves = 0;
    for (int move = 0; move < MOVES; move++)
        if ((upright == ANY || upright == move / ACTIONS % 2) &&
            (turns == ANY || turns == move_turns(move)) &&
            (direction == ANY || direction == move_direction(move)) &&
            (pivot == ANY || (move_turns(move) && pivot == move % 2)))
            moves |= UINT32_C(1) << move;
    return moves;
}

static uint32_t clockwise_turns(void)
{
    uint32_t moves = 0;
    for (int facing = 0; facing < DIRECTIONS; facing++)
        moves |= (UINT32_C(1) << DIRECTIONS | UINT32_C(1) << (ACTIONS - 1)) << facing * ACTIONS;
    return moves;
}

static void add_set(GArray *sets, uint32_t moves)
{
    for (guint i = 0; i < sets->len; i++)
        if (g_array_index(sets, uint32_t, i) == moves)
            return;
    if (moves)
        g_array_append_val(sets, moves);
}

/* Each move alone, and each kind of move. A sorted pair only ever faces right or down. */
static GArray *move_sets(Spelling spelling)
{
    GArray *sets = g_array_new(false, false, sizeof(uint32_t));
    uint32_t possible = spelling == SORTED ? (1u << 2 * ACTIONS) - 1 : ALL_MOVES;
    for (int move = 0; move < MOVES; move++)
        add_set(sets, possible & UINT32_C(1) << move);
    for (int upright = ANY; upright < 2; upright++) {
        for (int turns = ANY; turns < 2; turns++)
            for (int direction = ANY; direction < DIRECTIONS; direction++)
                for (int pivot = spelling == SORTED ? ANY : 0; pivot < 2; pivot++)
                    add_set(sets, possible & moves_where(upright, turns, direction, pivot));
        add_set(sets, possible & moves_where(upright, true, ANY, ANY) & clockwise_turns());
        add_set(sets, possible & moves_where(upright, true, ANY, ANY) & ~clockwise_turns());
    }
    return sets;
}

/* A robot that slides lengthwise moves one end onto the other's cell, which needs no check. */
static bool check_matters(uint32_t moves, int cells)
{
    for (int move = 0; move < MOVES; move++) {
        int heading = (move_direction(move) - move / ACTIONS + DIRECTIONS) % DIRECTIONS;
        if (moves >> move & 1 && cells != (heading == 0 ? 1 : heading == 2 ? 2 : 0))
            return true;
    }
    return false;
}

/* Whether the robot covers the cell (down, right) from its first, before or after sliding this move's way. */
static bool is_swept(int move, int down, int right)
{
    int upright = move / ACTIONS == DOWN, way = move_direction(move);
    return down >= -(way == UP) && down <= upright + (way == DOWN) && right >= -(way == LEFT) &&
           right <= !upright + (way == RIGHT);
}

static void add_rule_mistakes(GArray *list, Spelling spelling, uint32_t moves)
{
    ADD(MOVE_LEFT_OUT, .moves = moves);
    ADD(MOVE_COSTS, .moves = moves, .number = 0);
    ADD(MOVE_COSTS, .moves = moves, .number = 2);
    for (int cells = 1; cells <= 3; cells++)
        if (check_matters(moves, cells))
            ADD(CHECK_LEFT_OUT, .moves = moves, .which = cells);
}

/* A wrong sign or a wrong variable, in the line for one move. */
static void add_slips(GArray *list, Spelling spelling, int move)
{
    uint32_t moves = UINT32_C(1) << move;
    for (int which = 0; which < 2; which++) {
        EACH_OFFSET(1)
        {
            if ((down || right) && check_matters(moves, 1 << which))
                ADD(CHECK_MISPLACED, .moves = moves, .which = which, .down = down, .right = right);
            if (down || right || which)
                ADD(MOVE_LANDS_OFF, .moves = moves, .which = which, .down = down, .right = right);
        }
    }
    if (spelling != SORTED)
        return;
    ADD(EDGE_TOO_NEAR, .moves = moves, .which = move_direction(move));
    bool upright = move / ACTIONS == DOWN;
    for (int down = -1; down <= 1 + upright; down++)
        for (int right = -1; right <= 2 - upright; right++)
            if (!is_swept(move, down, right))
                ADD(CHECK_ADDED, .moves = moves, .down = down, .right = right);
    for (int action = 0; action < ACTIONS; action++)
        if (action != move % ACTIONS)
            ADD(MOVE_ONLY_ELSE, .moves = moves, .which = action);
}

static void add_edge_mistakes(GArray *list, Spelling spelling, uint32_t moves)
{
    for (int edge = 0; edge < DIRECTIONS; edge++) {
        ADD(EDGE_TOO_NEAR, .moves = moves, .which = edge);
        ADD(EDGE_OPEN, .moves = moves, .which = edge);
    }
    ADD(EDGE_WRAPS, .moves = moves);
    ADD(EDGE_RUNS_ON, .moves = moves);
}

static void add_board_mistakes(GArray *list, Spelling spelling)
{
    for (int upright = ANY; upright < 2; upright++) {
        uint32_t moves = moves_where(upright, ANY, ANY, ANY), slides = moves_where(upright, false, ANY, ANY);
        for (int which = 0; which < 2; which++)
            EACH_OFFSET(2)
        if (which || abs(down) + abs(right) > 1)
            ADD(MOVE_ADDED, .moves = moves, .which = which, .down = down, .right = right);
        add_edge_mistakes(list, spelling, moves);
        add_edge_mistakes(list, spelling, slides);
        ADD(GOAL_BY_MOVE, .moves = ~slides);
    }
    add_edge_mistakes(list, spelling, moves_where(ANY, true, ANY, ANY));
    for (int which = 0; which < 2; which++) {
        ADD(START_UPRIGHT, .which = which);
        ADD(GOAL_PREFERS, .which = which);
        ADD(GOAL_WHOLE_EDGE, .which = which);
        ADD(GOAL_NEARBY, .down = -which, .right = which - 1);
    }
    ADD(GOAL_NEARBY, .down = -1, .right = -1);
    ADD(GOAL_FARTHER);
}

static void add_key_mistakes(GArray *list, Spelling spelling)
{
    static const int strides[] = {0, 10, 16, 32, 50, 64};
    for (int which = 0; which < 2; which++)
        for (size_t i = 0; i < G_N_ELEMENTS(strides); i++)
            ADD(KEY_STRIDE, .which = which, .number = strides[i]);
    for (int layout = 0; layout < 5; layout++)
        for (int origin = 0; origin < 2; origin++)
            ADD(KEY_JOINED, .which = layout, .number = origin);
    ADD(KEY_DECIMAL);
    ADD(KEY_MIRRORED);
}

static void add_marking_mistakes(GArray *list, Spelling spelling, unsigned order, uint32_t turns)
{
    ADD(SEEN_MARKS_TOO_SOON, .moves = turns);
    if (marks_late(order))
        return;
    ADD(SEEN_ASKS_SLID, .moves = turns);
    if (turns_first(order))
        ADD(SEEN_MARKS_SLID, .moves = turns);
}

/* What these get wrong depends on which pose comes first, so each is made with moves in many orders. */
static void add_seen_mistakes(GArray *list, Spelling spelling, unsigned order)
{
    guint first = list->len;
    for (int which = 0; which < 2; which++) {
        for (int number = 0; number < 2; number++) {
            if (spelling != SORTED || !number)
                ADD(KEY_ONE_CELL, .which = which, .number = number);
            ADD(SEEN_BOTH_CELLS, .which = which, .number = number);
            ADD(SEEN_ENTERED_CELL, .which = which, .number = number);
        }
    }
    ADD(DEPTH_FIRST);
    for (int upright = ANY; upright < 2; upright++)
        for (int pivot = ANY; pivot < 2; pivot++)
            add_marking_mistakes(list, spelling, order, moves_where(upright, true, ANY, pivot));
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int pivot = ANY; pivot < (spelling == SORTED ? 2 : 0); pivot++)
            add_marking_mistakes(list, spelling, order, moves_where(ANY, true, direction, pivot));
    for (guint i = first; i < list->len; i++)
        g_array_index(list, Mutant, i).order = order;
}

static void add_size_mistakes(GArray *list, Spelling spelling)
{
    static const int sides[] = {10, 20, 32, 50, 64, 98, 99}, rings[] = {64, 100, 128};
    static const int lengths[] = {0, 1000, 4096, 10000, 10404, 16384};
    static const int counts[] = {100, 128, 200, 256, 999, 1000, 2500, 4096};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        ADD(ARRAY_SIDE, .number = sides[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(rings); i++)
        ADD(QUEUE_RING, .number = rings[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++)
        ADD(QUEUE_LENGTH, .number = lengths[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        ADD(COUNT_LIMIT, .number = counts[i]);
    for (int times = 2; times <= 4; times++)
        ADD(COUNT_LIMIT, .which = times);
}

GArray *robot_mutants(void)
{
    GArray *list = g_array_new(false, false, sizeof(Mutant));
    for (Spelling spelling = 0; spelling < SPELLINGS; spelling++) {
        g_autoptr(GArray) sets = move_sets(spelling);
        for (guint i = 0; i < sets->len; i++)
            add_rule_mistakes(list, spelling, g_array_index(sets, uint32_t, i));
        for (int move = 0; move < (spelling == SORTED       ? 2 * ACTIONS
                                   : spelling == KEEPS_ENDS ? MOVES
                                                            : 0);
             move++)
            add_slips(list, spelling, move);
        for (int facings = 1; facings < (spelling == SORTED ? 3 : 15); facings++)
            ADD(GOAL_ONLY, .which = facings);
        add_key_mistakes(list, spelling);
        for (unsigned order = 0; order < ORDERS; order++)
            add_seen_mistakes(list, spelling, order + ORDERS * spelling);
    }
    add_board_mistakes(list, SORTED);
    add_size_mistakes(list, SORTED);
    return list;
}
