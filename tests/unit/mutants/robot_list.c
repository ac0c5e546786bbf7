/* Every block-move mutant: each mistake, in each move and spelling where a person could make it. */
#include "tests/unit/mutants/mutant.h"

enum { ANY = -1, ORDERS = 12 };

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

static void add_rule_mistakes(GArray *list, Spelling spelling, uint32_t moves)
{
    ADD(MOVE_LEFT_OUT, .moves = moves);
    ADD(MOVE_COSTS, .moves = moves, .number = 0);
    ADD(MOVE_COSTS, .moves = moves, .number = 2);
    for (int cells = 1; cells <= 3; cells++)
        ADD(CHECK_LEFT_OUT, .moves = moves, .which = cells);
    for (int edge = 0; edge < DIRECTIONS; edge++)
        ADD(EDGE_TOO_NEAR, .moves = moves, .which = edge);
}

/* A wrong sign or a wrong variable, in the line for one move. */
static void add_slips(GArray *list, Spelling spelling, int move)
{
    uint32_t moves = UINT32_C(1) << move;
    for (int which = 0; which < 2; which++) {
        EACH_OFFSET(1)
        {
            if (down || right)
                ADD(CHECK_MISPLACED, .moves = moves, .which = which, .down = down, .right = right);
            if (down || right || which)
                ADD(MOVE_LANDS_OFF, .moves = moves, .which = which, .down = down, .right = right);
        }
    }
    if (spelling != SORTED)
        return;
    bool upright = move / ACTIONS == DOWN;
    for (int down = -1; down <= 1 + upright; down++)
        for (int right = -1; right <= 2 - upright; right++)
            ADD(CHECK_ADDED, .moves = moves, .down = down, .right = right);
    for (int action = 0; action < ACTIONS; action++)
        if (action != move % ACTIONS)
            ADD(MOVE_ONLY_ELSE, .moves = moves, .which = action);
}

static void add_board_mistakes(GArray *list, Spelling spelling)
{
    for (int upright = ANY; upright < 2; upright++) {
        uint32_t moves = moves_where(upright, ANY, ANY, ANY);
        for (int which = 0; which < 2; which++)
            EACH_OFFSET(2)
        ADD(MOVE_ADDED, .moves = moves, .which = which, .down = down, .right = right);
        for (int turns = ANY; turns < 2; turns++) {
            moves = moves_where(upright, turns, ANY, ANY);
            for (int edge = 0; edge < DIRECTIONS; edge++)
                ADD(EDGE_OPEN, .moves = moves, .which = edge);
            ADD(EDGE_WRAPS, .moves = moves);
            ADD(EDGE_RUNS_ON, .moves = moves);
            ADD(GOAL_BY_MOVE, .moves = moves);
        }
    }
    for (int which = 0; which < 2; which++) {
        ADD(START_UPRIGHT, .which = which);
        ADD(GOAL_PREFERS, .which = which);
        ADD(GOAL_WHOLE_EDGE, .which = which);
        ADD(GOAL_NEARBY, .down = -which, .right = which - 1);
    }
    ADD(GOAL_NEARBY, .down = -1, .right = -1);
    ADD(GOAL_FARTHER);
    int turns = (int)(moves_where(ANY, true, ANY, ANY) & 0xffff);
    ADD(MOVE_NOT_AFTER, .moves = (uint32_t)turns, .number = turns);
}

/* What these get wrong depends on which pose comes first, so each is made with moves in many orders. */
static void add_seen_mistakes(GArray *list, Spelling spelling, unsigned order)
{
    static const int strides[] = {0, 10, 16, 32, 50, 64};
    guint first = list->len;
    for (int which = 0; which < 2; which++) {
        for (int number = 0; number < 2; number++) {
            ADD(KEY_ONE_CELL, .which = which, .number = number);
            ADD(SEEN_BOTH_CELLS, .which = which, .number = number);
            ADD(SEEN_ENTERED_CELL, .which = which, .number = number);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(strides); i++)
            ADD(KEY_STRIDE, .which = which, .number = strides[i]);
    }
    for (int layout = 0; layout < 5; layout++)
        for (int origin = 0; origin < 2; origin++)
            ADD(KEY_JOINED, .which = layout, .number = origin);
    ADD(KEY_DECIMAL);
    ADD(KEY_MIRRORED);
    ADD(DEPTH_FIRST);
    for (int upright = ANY; upright < 2; upright++) {
        for (int direction = ANY; direction < (upright == ANY ? DIRECTIONS : 0); direction++) {
            for (int pivot = ANY; pivot < 2; pivot++) {
                uint32_t moves = moves_where(upright, true, direction, pivot);
                ADD(SEEN_ASKS_SLID, .moves = moves);
                ADD(SEEN_MARKS_SLID, .moves = moves);
                ADD(SEEN_MARKS_TOO_SOON, .moves = moves);
            }
        }
    }
    for (guint i = first; i < list->len; i++) {
        g_array_index(list, Mutant, i).order = order;
        g_array_index(list, Mutant, i).marks_late = order % 3 == 2;
    }
}

static void add_size_mistakes(GArray *list, Spelling spelling)
{
    static const int sides[] = {10, 20, 32, 50, 64, 98, 99}, rings[] = {64, 100, 128};
    static const int lengths[] = {0, 1000, 4096, 10000, 10404, 16384};
    static const int counts[] = {100, 128, 200, 256, 999, 1000, 2500, 4096, 5000, 8192};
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
        for (unsigned order = 0; order < ORDERS; order++)
            add_seen_mistakes(list, spelling, order + ORDERS * spelling);
    }
    add_board_mistakes(list, SORTED);
    add_size_mistakes(list, SORTED);
    return list;
}
