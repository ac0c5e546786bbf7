/* Small boards, bred so that rare situations come up as often as common ones.
 *
 * A subtle mistake loses a pose only in some situation, such as when the search closes in on it from both
 * ends at once, and it shows only if no other route is as short. Chance seldom arranges both. So the
 * population keeps one board for each situation that it has ever met. A new board descends from any of them,
 * a few cells apart and with the same situation, and whatever is new in it joins the population. Only those
 * whose pose is unavoidable are tried; the others are stepping stones. The solution plays no part, so nothing
 * is tuned to one mistake. */
#include "harness/puzzles/block_move/block_move.h"
#include "harness/puzzles/block_move/situations.h"

enum { GENERATIONS = 3, MOST_MUTATIONS = 6, NEWCOMER_ODDS = 4 };

typedef struct {
    Situation situation;
    Board *board;
} Member;

typedef struct {
    GArray *members;
    GHashTable *known; /* the members' situations */
} Population;

static Population *population_new(void)
{
    Population population = {.members = g_array_new(false, false, sizeof(Member)),
                             .known = g_hash_table_new(NULL, NULL)};
    return g_memdup2(&population, sizeof population);
}

static void population_free(Population *population)
{
    for (guint i = 0; i < population->members->len; i++)
        board_free(g_array_index(population->members, Member, i).board);
    g_array_unref(population->members);
    g_hash_table_unref(population->known);
    g_free(population);
}

/* Keeps the board for each situation that is new. Says whether it has the `wanted` one. */
static bool inspect(Population *population, const Board *board, Situation wanted)
{
    Situations found;
    bool has = false;
    situations_find(board, &found);
    for (size_t i = 0; i < found.count; i++) {
        Member member = {.situation = found.all[i]};
        has |= member.situation == wanted;
        if (g_hash_table_add(population->known, GUINT_TO_POINTER(member.situation))) {
            member.board = board_copy(board);
            g_array_append_val(population->members, member);
        }
    }
    return has;
}

static void add_newcomer(Population *population, Rng *rng)
{
    size_t side = rng_between(rng, 6, SITUATIONS_SIDE);
    g_autoptr(Board) board = board_blank(side, side);
    board_sprinkle(board, rng_between(rng, 15, 30), true, rng);
    inspect(population, board, 0);
}

/* Replaces any one member by a descendant. */
static Member breed(Population *population, Rng *rng)
{
    size_t chosen = rng_below(rng, population->members->len);
    Member member = g_array_index(population->members, Member, chosen);
    for (int i = 0; i < GENERATIONS; i++) {
        Board *child = board_copy(member.board);
        for (size_t mutations = rng_between(rng, 1, MOST_MUTATIONS); mutations--;)
            board_mutate(child, rng);
        bool takes_after = inspect(population, child, member.situation);
        board_free(takes_after ? member.board : child);
        if (takes_after)
            member.board = child;
    }
    g_array_index(population->members, Member, chosen) = member;
    return member;
}

Board *draw_bred(Series *series)
{
    if (!series->state) {
        series->state = population_new();
        series->free_state = (GDestroyNotify)population_free;
    }
    Population *population = series->state;
    while (!population->members->len || rng_below(&series->rng, NEWCOMER_ODDS) == 0)
        add_newcomer(population, &series->rng);
    /* The start is unavoidable on every board, so there is such a member. */
    for (;;) {
        Member member = breed(population, &series->rng);
        if (is_unavoidable(member.situation))
            return board_copy(member.board);
    }
}
