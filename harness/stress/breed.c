/* Small boards, bred so that rare situations come up as often as common ones.
 *
 * A subtle mistake loses a pose only in some situation, such as when the search closes in on it from both
 * ends at once, and it shows only if no other route is as short. Chance seldom arranges both. So the herd
 * keeps one board for each situation that it has ever met. A new board descends from any of them, a few cells
 * apart and with the same situation, and whatever is new in it joins the herd. Only those whose pose is
 * unavoidable are dealt; the others are stepping stones. The solution plays no part, so nothing is tuned to
 * one mistake. */
#include "harness/stress/generator.h"
#include "harness/stress/survey.h"

enum { GENERATIONS = 3, MOST_MUTATIONS = 6, STRANGER_ODDS = 4 };

typedef struct {
    Situation situation;
    Board *board;
} Member;

typedef struct Herd {
    GArray *members;
    GHashTable *known; /* the members' situations */
} Herd;

static Herd *herd_new(void)
{
    Herd herd = {g_array_new(false, false, sizeof(Member)), g_hash_table_new(NULL, NULL)};
    return g_memdup2(&herd, sizeof herd);
}

void herd_free(Herd *herd)
{
    for (guint i = 0; i < herd->members->len; i++)
        board_free(g_array_index(herd->members, Member, i).board);
    g_array_unref(herd->members);
    g_hash_table_unref(herd->known);
    g_free(herd);
}

/* Keeps the board for each situation that is new. Says whether it has the `wanted` one. */
static bool inspect(Herd *herd, const Board *board, Situation wanted)
{
    Survey survey;
    bool has = false;
    survey_take(board, &survey);
    for (size_t i = 0; i < survey.count; i++) {
        Member member = {survey.situations[i]};
        has |= member.situation == wanted;
        if (g_hash_table_add(herd->known, GUINT_TO_POINTER(member.situation))) {
            member.board = board_copy(board);
            g_array_append_val(herd->members, member);
        }
    }
    return has;
}

static void admit_stranger(Herd *herd, Rng *rng)
{
    size_t side = rng_between(rng, 6, SURVEY_SIDE);
    g_autoptr(Board) board = board_blank(side, side);
    board_sprinkle(board, rng_between(rng, 15, 30), true, rng);
    inspect(herd, board, 0);
}

/* Replaces any one member by a descendant. */
static Member breed(Herd *herd, Rng *rng)
{
    size_t chosen = rng_below(rng, herd->members->len);
    Member member = g_array_index(herd->members, Member, chosen);
    for (int i = 0; i < GENERATIONS; i++) {
        Board *child = board_copy(member.board);
        for (size_t mutations = rng_between(rng, 1, MOST_MUTATIONS); mutations--;)
            board_mutate(child, rng);
        bool takes_after = inspect(herd, child, member.situation);
        board_free(takes_after ? member.board : child);
        if (takes_after)
            member.board = child;
    }
    g_array_index(herd->members, Member, chosen) = member;
    return member;
}

static Board *draw_bred(Deck *deck)
{
    if (!deck->herd)
        deck->herd = herd_new();
    while (!deck->herd->members->len || rng_below(&deck->rng, STRANGER_ODDS) == 0)
        admit_stranger(deck->herd, &deck->rng);
    /* The start is unavoidable on every board, so there is such a member. */
    for (;;) {
        Member member = breed(deck->herd, &deck->rng);
        if (is_unavoidable(member.situation))
            return board_copy(member.board);
    }
}

const Generator generator_bred = {"bred", &block_move, 10, draw_bred};
