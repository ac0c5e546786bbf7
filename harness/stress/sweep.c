#include "harness/stress/sweep.h"

#include <inttypes.h>

#include "harness/base/progress.h"
#include "harness/stress/generator.h"

/* So many overdue boards may be the machine's doing. */
enum { OVERDUE_BY_CHANCE = 3 };

enum { REST = 100 }; /* inputs of a size that are passed over after each time-out on it */

typedef struct {
    Search *search;
    size_t below;
    GMutex lock; /* for all that follows, and for the search */
    Deck deck;
    uint64_t drawn, end; /* inputs are numbered from 0, and none from `end` on matters */
    Attempt *suspect;    /* input `end` failed, or raised the error */
    GError *error;
} Sweep;

typedef struct {
    Sweep *sweep;
    Tester *tester;
    GThread *thread;
} Worker;

/* A generator's seeds fit an int, which is what most read them into. */
static uint64_t seed_of(const Sweep *sweep, uint64_t number)
{
    return (sweep->search->seed + number) % ((uint64_t)G_MAXINT32 + 1);
}

static bool is_resting(Sweep *sweep, size_t size)
{
    GHashTable *rests = sweep->search->rests;
    if (!rests)
        return false;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&sweep->lock);
    int left = GPOINTER_TO_INT(g_hash_table_lookup(rests, GSIZE_TO_POINTER(size)));
    g_hash_table_insert(rests, GSIZE_TO_POINTER(size), GINT_TO_POINTER(MAX(left - 1, 0)));
    return left;
}

/* Takes over the board, if there is one. NULL for an input that is passed over. Called without the lock. */
static Attempt *try_input(const Worker *worker, uint64_t number, Board *board, size_t below, GError **error)
{
    const Search *search = worker->sweep->search;
    g_autoptr(Attempt) attempt = board
                                     ? attempt_of_board(search->cast->problem->puzzle, board)
                                     : tester_generate(worker->tester, seed_of(worker->sweep, number), error);
    bool tried = attempt && attempt->size < below && !is_resting(worker->sweep, attempt->size) &&
                 tester_try(worker->tester, attempt, search->manner, error);
    return tried ? g_steal_pointer(&attempt) : NULL;
}

static void set_aside(Search *search, Attempt *attempt)
{
    g_ptr_array_add(search->overdue, attempt);
    if (search->overdue->len > OVERDUE_BY_CHANCE)
        search->too_slow = MIN(search->too_slow, attempt->size);
}

/* Takes over the attempt and the error. */
static void record(Sweep *sweep, uint64_t number, Attempt *attempt, GError *error)
{
    Search *search = sweep->search;
    if (!error && attempt->reply.verdict == TLE && search->rests) {
        g_hash_table_insert(search->rests, GSIZE_TO_POINTER(attempt->size), GINT_TO_POINTER(REST));
        attempt_free(attempt);
        return;
    }
    if (!error && attempt->reply.verdict == TLE && attempt->board && attempt->size > SMALL_BOARD) {
        set_aside(search, attempt);
        return;
    }
    search->tried++;
    progress_show("%s: %" PRIu64 " tried, %.0f s left", search->doing, search->tried,
                  MAX(0, (double)(search->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC));
    if ((error || attempt_failed(attempt)) && number < sweep->end) {
        sweep->end = number;
        attempt_free(sweep->suspect);
        g_clear_error(&sweep->error);
        sweep->suspect = attempt;
        sweep->error = error;
    } else {
        attempt_free(attempt);
        g_clear_error(&error);
    }
}

static void *work(void *data)
{
    const Worker *worker = data;
    Sweep *sweep = worker->sweep;
    Search *search = sweep->search;
    g_mutex_lock(&sweep->lock);
    while (sweep->drawn < sweep->end && (!sweep->drawn || g_get_monotonic_time() < search->deadline)) {
        uint64_t number = sweep->drawn++;
        Board *board = search->cast->generator ? NULL : deck_deal(&sweep->deck, NULL);
        size_t below = MIN(sweep->below, search->too_slow);
        g_mutex_unlock(&sweep->lock);
        GError *error = NULL;
        Attempt *attempt = try_input(worker, number, board, below, &error);
        g_mutex_lock(&sweep->lock);
        if (attempt || error)
            record(sweep, number, attempt, error);
    }
    g_mutex_unlock(&sweep->lock);
    return NULL;
}

Attempt *sweep(Search *search, uint64_t most, size_t below, GError **error)
{
    Sweep sweep = {search, below, .deck = deck_new(search->cast->problem->puzzle, search->seed),
                   .end = MIN(most, search->left)};
    g_mutex_init(&sweep.lock);
    g_autofree Worker *workers = g_new(Worker, search->testers->len);
    for (guint i = 0; i < search->testers->len; i++) {
        workers[i] = (Worker){&sweep, search->testers->pdata[i]};
        workers[i].thread = g_thread_new("stress", work, &workers[i]);
    }
    for (guint i = 0; i < search->testers->len; i++)
        g_thread_join(workers[i].thread);
    g_mutex_clear(&sweep.lock);
    deck_clear(&sweep.deck);

    uint64_t used = MIN(sweep.end, sweep.drawn - 1) + 1;
    search->seed += used;
    search->left -= used;
    if (sweep.error)
        g_propagate_error(error, sweep.error);
    return sweep.suspect;
}
