#include "harness/stress/sweep.h"

#include <inttypes.h>

#include "harness/base/progress.h"

/* So many overdue inputs may be the machine's doing. */
enum { OVERDUE_BY_CHANCE = 3 };

enum { SKIPS = 100 }; /* inputs of a size that are passed over after each time-out on it */

typedef struct {
    Search *search;
    size_t below;
    Series series;
    GMutex lock;         /* for all that follows, and for the search */
    uint64_t asked, end; /* inputs are numbered from 0, and none from `end` on matters */
    Attempt *suspect;    /* input `end` failed, or raised the error */
    GError *error;
} Sweep;

typedef struct {
    Sweep *sweep;
    Tester *tester;
    GThread *thread;
} Worker;

static bool is_skipped(Sweep *sweep, size_t size)
{
    GHashTable *skips = sweep->search->skips;
    if (!skips)
        return false;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&sweep->lock);
    int left = GPOINTER_TO_INT(g_hash_table_lookup(skips, GSIZE_TO_POINTER(size)));
    g_hash_table_insert(skips, GSIZE_TO_POINTER(size), GINT_TO_POINTER(MAX(left - 1, 0)));
    return left;
}

/* NULL for an input that is passed over. Called without the lock. */
static Attempt *try_next(const Worker *worker, size_t below, uint64_t *number, GError **error)
{
    Sweep *sweep = worker->sweep;
    Series *series = &sweep->series;
    g_autoptr(Input) input = series->inputs.type->next(series, worker->tester->runner, number, error);
    bool wanted = input && input->size < below && !is_skipped(sweep, input->size);
    return wanted ? tester_try(worker->tester, input, sweep->search->mode, error) : NULL;
}

static void set_aside(Search *search, Attempt *attempt)
{
    g_ptr_array_add(search->overdue, attempt);
    if (search->overdue->len > OVERDUE_BY_CHANCE)
        search->too_slow = MIN(search->too_slow, attempt->input->size);
}

/* Takes over the attempt and the error. */
static void record(Sweep *sweep, uint64_t number, Attempt *attempt, GError *error)
{
    Search *search = sweep->search;
    if (!error && attempt->reply.verdict == TLE && search->skips) {
        g_hash_table_insert(search->skips, GSIZE_TO_POINTER(attempt->input->size), GINT_TO_POINTER(SKIPS));
        attempt_free(attempt);
        return;
    }
    size_t small = error ? 0 : attempt->input->inputs.small_size;
    if (!error && attempt->reply.verdict == TLE && small && attempt->input->size > small) {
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
    while (sweep->asked < sweep->end && (!sweep->asked || g_get_monotonic_time() < search->deadline)) {
        sweep->asked++;
        size_t below = MIN(sweep->below, search->too_slow);
        g_mutex_unlock(&sweep->lock);
        GError *error = NULL;
        uint64_t number = 0;
        Attempt *attempt = try_next(worker, below, &number, &error);
        g_mutex_lock(&sweep->lock);
        if (attempt || error)
            record(sweep, number, attempt, error);
    }
    g_mutex_unlock(&sweep->lock);
    return NULL;
}

Attempt *sweep(Search *search, uint64_t most, size_t below)
{
    if (search->error)
        return NULL;
    Sweep sweep = {.search = search, .below = below, .end = MIN(most, search->left)};
    series_init(&sweep.series, search->source, search->seed);
    g_mutex_init(&sweep.lock);
    g_autofree Worker *workers = g_new(Worker, search->testers->len);
    for (guint i = 0; i < search->testers->len; i++) {
        workers[i] = (Worker){.sweep = &sweep, .tester = search->testers->pdata[i]};
        workers[i].thread = g_thread_new("stress", work, &workers[i]);
    }
    for (guint i = 0; i < search->testers->len; i++)
        g_thread_join(workers[i].thread);
    g_mutex_clear(&sweep.lock);
    series_clear(&sweep.series);

    uint64_t used = MIN(sweep.end, sweep.asked - 1) + 1;
    search->seed += used;
    search->left -= used;
    search->error = sweep.error;
    return sweep.suspect;
}
