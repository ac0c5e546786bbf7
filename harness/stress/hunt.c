/* The search is quick because it cuts corners: the solution stays loaded, and a call gets a fraction of its
 * time limit. So all that it turns up is a suspect until it has failed under the judge's own conditions. */
#include "harness/stress/hunt.h"

#include "harness/base/linux.h"
#include "harness/base/progress.h"
#include "harness/stress/generator.h"
#include "harness/stress/shrink.h"
#include "harness/stress/sweep.h"

static const double PATIENCE = 0.4;        /* seconds that a call gets at first */
static const double SHRINK_SECONDS = 10;   /* or those of the search, if they are more */
static const double TIME_OUT_MARGIN = 1.5; /* a board shrunk to the very limit would not fail again */

enum {
    FALSE_ALARMS = 3, /* after which staying loaded is taken to disturb the solution */
    RESTARTS = 6,     /* in a row that bring nothing smaller */
    RESTART_INPUTS = 10000,
    PAST_TIME_OUTS = 20000, /* inputs that are drawn after a time-out was found */
    DETOURS = 5,
};

static gint64 from_now(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

typedef struct {
    Search search;
    Tester *tester; /* for what is done between sweeps */
    double seconds;
    uint64_t tries;
    gint64 shrink_by;
    GError *error; /* once it is set, every step below does nothing */
} Hunt;

/* Takes over the attempt, and gives it back if it fails. */
static Attempt *if_it_fails(Hunt *hunt, Attempt *attempt, Manner manner)
{
    if (!hunt->error && tester_try(hunt->tester, attempt, manner, &hunt->error) && attempt_failed(attempt))
        return attempt;
    /* A solution that is slow but right must not be suspected at every step. */
    double needed = 2 * attempt->reply.cpu_ms / 1000;
    hunt->search.manner.seconds =
        MIN(MAX(hunt->search.manner.seconds, needed), hunt->search.cast->limits.seconds);
    attempt_free(attempt);
    return NULL;
}

static Attempt *prove(Hunt *hunt, const Attempt *suspect)
{
    double seconds = hunt->search.cast->limits.seconds;
    progress_clear();
    progress_show("confirming in a fresh process, with the whole %g s", seconds);
    return if_it_fails(hunt, attempt_again(suspect), (Manner){seconds, .fresh = true});
}

/* Shrinking */

typedef struct {
    Hunt *hunt;
    const Attempt *model;
    Manner manner; /* in which the model failed */
} Shrinking;

static Ordeal fails_alike(const Board *board, void *data)
{
    const Shrinking *shrinking = data;
    Hunt *hunt = shrinking->hunt;
    double may_take = shrinking->model->reply.verdict == TLE ? shrinking->manner.seconds : 0;
    if (hunt->error || from_now(may_take) > hunt->shrink_by)
        return GIVE_UP;
    progress_show("shrinking: %zu x %zu", board->rows, board->cols);
    g_autoptr(Attempt) attempt = attempt_of_board(hunt->search.cast->problem->puzzle, board_copy(board));
    if (!tester_try(hunt->tester, attempt, shrinking->manner, &hunt->error))
        return GIVE_UP;
    return attempts_alike(shrinking->model, attempt) ? STILL_FAILS : PASSES;
}

/* A proven failure on the model's board once that is shrunk. NULL if the model is as good. */
static Attempt *shrunk(Hunt *hunt, Attempt *model, Manner manner)
{
    if (!model->board || model->reply.loading)
        return NULL;
    const Puzzle *puzzle = hunt->search.cast->problem->puzzle;
    unsigned detours = model->reply.verdict == TLE ? 0 : DETOURS;
    Board *board = board_copy(model->board);
    bool minimal = shrink(puzzle, &board, detours, fails_alike, &(Shrinking){hunt, model, manner});
    g_autoptr(Attempt) small = attempt_of_board(puzzle, board);
    if (model->proven && !board_smaller(board, model->board)) {
        model->minimal = minimal;
        return NULL;
    }
    Attempt *proof = prove(hunt, small);
    if (proof)
        proof->minimal = minimal;
    return proof;
}

static void start_shrinking(Hunt *hunt)
{
    hunt->shrink_by = from_now(MAX(hunt->seconds, SHRINK_SECONDS));
}

/* Takes over a sweep's suspect, and returns the smallest proven failure that it leads to, if any. An endless
 * loop is shrunk before it is proven, so that the whole time limit is spent only once. */
static Attempt *pursue(Hunt *hunt, Attempt *suspect)
{
    Manner quick = hunt->search.manner, careful = {quick.seconds, .fresh = true};
    g_autoptr(Attempt) unproven = suspect->proven ? NULL : suspect;
    g_autoptr(Attempt) repeated = unproven ? if_it_fails(hunt, attempt_again(suspect), careful) : suspect;
    if (!repeated)
        return NULL;
    if (repeated->reply.loading)
        return repeated->proven ? g_steal_pointer(&repeated) : prove(hunt, repeated);
    Attempt *small = shrunk(hunt, suspect, quick);
    if (!small && unproven && repeated->proven)
        small = shrunk(hunt, repeated, careful);
    return small ? small : repeated->proven ? g_steal_pointer(&repeated) : prove(hunt, repeated);
}

/* The three stages */

static bool has_time(const Hunt *hunt)
{
    return !hunt->error && hunt->search.left && g_get_monotonic_time() < hunt->search.deadline;
}

static Attempt *find_first(Hunt *hunt)
{
    Search *search = &hunt->search;
    Attempt *found = NULL;
    int false_alarms = 0;
    do {
        Attempt *suspect = sweep(search, G_MAXUINT64, SIZE_MAX, &hunt->error);
        if (!suspect)
            break;
        false_alarms += suspect->reply.verdict != TLE;
        start_shrinking(hunt);
        found = pursue(hunt, suspect);
        search->manner.fresh = !found && false_alarms >= FALSE_ALARMS;
    } while (!found && has_time(hunt));
    return found;
}

static bool is_better(const Attempt *rival, const Attempt *best)
{
    return attempts_alike(best, rival) && rival->minimal >= best->minimal &&
           (best->board ? board_smaller(rival->board, best->board) : rival->size < best->size);
}

/* Another start may shrink further. A generator's inputs cannot be shrunk, so only shorter ones count. */
static Attempt *find_smaller(Hunt *hunt, Attempt *best)
{
    Search *search = &hunt->search;
    const Puzzle *puzzle = search->cast->problem->puzzle;
    search->doing = "found one; looking for a smaller";
    if (best->reply.loading || (puzzle && best->reply.verdict == TLE))
        return best;
    if (puzzle) {
        search->deadline = hunt->shrink_by;
        search->left = G_MAXUINT64;
    }
    /* Within one of the least side, nothing is much smaller. */
    size_t small_enough = puzzle ? (puzzle->min_side + 1) * (puzzle->min_side + 1) : 1;
    for (int left = RESTARTS; left-- > 0 && best->size > small_enough && has_time(hunt);) {
        Attempt *suspect = sweep(search, RESTART_INPUTS,
                                 puzzle ? MAX(best->size, SMALL_BOARD + 1) : best->size, &hunt->error);
        g_autoptr(Attempt) rival = suspect ? pursue(hunt, suspect) : NULL;
        left -= !suspect; /* an empty sweep is the dearest, and counts twice */
        if (rival && is_better(rival, best)) {
            attempt_free(best);
            best = g_steal_pointer(&rival);
            left = RESTARTS;
        }
    }
    return best;
}

/* A solution that is slow may be wrong as well, and that is the fault to mend first. */
static Attempt *look_past_time_outs(Hunt *hunt)
{
    Search *search = &hunt->search;
    g_autoptr(GHashTable) rests = g_hash_table_new(NULL, NULL);
    search->rests = rests;
    search->doing = "found a time-out; looking for a wrong answer";
    search->deadline = from_now(hunt->seconds);
    search->left = MIN(hunt->tries, PAST_TIME_OUTS);
    g_autoptr(Attempt) found = find_first(hunt);
    if (found && found->reply.verdict != TLE && !found->board) /* a board has been shrunk already */
        found = find_smaller(hunt, found);
    search->rests = NULL;
    return found && found->reply.verdict != TLE ? g_steal_pointer(&found) : NULL;
}

static int by_size(const void *a, const void *b)
{
    size_t size_a = (*(Attempt *const *)a)->size, size_b = (*(Attempt *const *)b)->size;
    return (size_a > size_b) - (size_a < size_b);
}

/* Gives the whole time limit to the overdue boards: to the smaller ones while there is time, and to the first
 * of the largest. */
static Attempt *settle_overdue(Hunt *hunt)
{
    GPtrArray *overdue = hunt->search.overdue;
    g_ptr_array_sort(overdue, by_size);
    gint64 deadline = from_now(hunt->seconds / 4);
    g_autoptr(Attempt) found = NULL;
    for (guint i = 0; i < overdue->len && !found; i++) {
        const Attempt *suspect = overdue->pdata[i];
        bool first_of_largest = by_size(&suspect, &overdue->pdata[overdue->len - 1]) == 0 &&
                                (i == 0 || by_size(&suspect, &overdue->pdata[i - 1]));
        if (first_of_largest || g_get_monotonic_time() < deadline) {
            found = prove(hunt, suspect);
            hunt->search.tried++;
        }
    }
    if (!found)
        return NULL;
    start_shrinking(hunt);
    Attempt *small = shrunk(
        hunt, found,
        (Manner){hunt->search.cast->limits.seconds * TIME_OUT_MARGIN, .fresh = found->reply.verdict != TLE});
    return small ? small : g_steal_pointer(&found);
}

bool hunt(const Cast *cast, const StressOptions *options, Catch *caught, GError **error)
{
    g_autoptr(GPtrArray) testers = g_ptr_array_new_with_free_func((GDestroyNotify)tester_free);
    g_autoptr(GPtrArray) overdue = g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free);
    for (int i = cores(); i--;) {
        Tester *tester = tester_new(cast, error);
        if (!tester)
            return false;
        g_ptr_array_add(testers, tester);
    }
    Search search = {.cast = cast,
                     .testers = testers,
                     .manner = {.seconds = MIN(PATIENCE, cast->limits.seconds)},
                     .seed = options->seed,
                     .deadline = from_now(options->seconds),
                     .left = options->tries,
                     .doing = "searching",
                     .overdue = overdue,
                     .too_slow = SIZE_MAX};
    Hunt hunt = {
        .search = search, .tester = testers->pdata[0], .seconds = options->seconds, .tries = options->tries};

    g_autoptr(Attempt) found = find_first(&hunt);
    bool cut_short = found && found->reply.verdict == TLE && !found->reply.loading;
    found = found ? find_smaller(&hunt, found) : settle_overdue(&hunt);
    g_autoptr(Attempt) wrong = cut_short ? look_past_time_outs(&hunt) : NULL;
    progress_clear();
    if (hunt.error) {
        g_propagate_error(error, hunt.error);
        return false;
    }
    *caught = (Catch){.tried = hunt.search.tried,
                      .too_slow = hunt.search.too_slow == SIZE_MAX ? 0 : hunt.search.too_slow};
    caught->also_slow = wrong ? g_steal_pointer(&found) : NULL;
    caught->counterexample = wrong ? g_steal_pointer(&wrong) : g_steal_pointer(&found);
    return true;
}
