#include "harness/stress/sweep.h"

#include <inttypes.h>

#include "harness/base/progress.h"

/* So many overdue inputs may be the machine's doing. */
enum { OVERDUE_BY_CHANCE = 3 };

enum { SKIPS = 100 }; /* inputs of a size that are passed over after each time-out on it */

enum { UNANSWERED = 1000 }; /* crashes of a reference that has answered nothing, which end the search */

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

/* NULL for an input that is left out. Called without the lock. */
static Attempt *try_next(const Worker *worker, size_t below, RunMode mode, uint64_t *number, GError **error)
{
    Sweep *sweep = worker->sweep;
    Series *series = &sweep->series;
    Pace *pace = sweep->search->pace;
    g_autoptr(Input) input = series->inputs.type->next(series, number, error);
    if (!input || input->size >= below || is_skipped(sweep, input->size))
        return NULL;
    g_autoptr(Attempt) attempt = attempt_new(input, worker->tester->solutions->len);
    if ((pace && !pace_allows(pace, input, attempt->text)) ||
        !tester_try(worker->tester, attempt, mode, error))
        return NULL;
    if (pace && attempt->excuse != ILLEGAL)
        pace_record(pace, attempt->text, attempt->seconds);
    return g_steal_pointer(&attempt);
}

/* Whether the time-out is on an input that is large enough for a right solution to be slow on. */
static bool is_overdue(const Search *search, const Attempt *attempt)
{
    if (attempt->verdict != TLE)
        return false;
    return search->pace ? attempt_can_shrink(attempt) && !pace_is_light(attempt->text)
                        : attempt->input->size > attempt->input->inputs.small_size;
}

/* Where every input so far was too slow, there may be no quicker ones. */
static void wait_longer(Search *search)
{
    if (search->answered || !search->pace)
        return;
    search->mode.seconds = MIN(2 * search->mode.seconds, search->time_limit);
    search->mode.others = MIN(2 * search->mode.others, MAX(search->time_limit, search->mode.others));
}

static void set_aside(Search *search, Attempt *attempt)
{
    g_ptr_array_add(search->overdue, attempt);
    if (!search->pace && search->overdue->len > OVERDUE_BY_CHANCE)
        search->too_slow = MIN(search->too_slow, attempt->input->size);
    if (search->pauses)
        search->deadline = MIN(search->deadline, from_now(GLANCE_SECONDS));
    wait_longer(search);
}

static void pass_over(Search *search, const Attempt *attempt)
{
    const Tester *tester = search->testers->pdata[0];
    uint64_t count = findings_pass_over(search->findings, attempt->excuse, attempt->excused);
    if (attempt->excuse == TOO_SLOW)
        wait_longer(search);
    if (attempt->excuse != CRASHED || !tester->context->reference || search->answered)
        return;
    if (!search->unanswered)
        search->unanswered = g_bytes_ref(attempt->text);
    if (count >= UNANSWERED)
        search->deadline = 0;
}

/* Takes over the attempt, and returns it if it is a suspect. */
static Attempt *sort_out(Search *search, Attempt *attempt)
{
    if (attempt->verdict == TLE && search->skips) {
        g_hash_table_insert(search->skips, GSIZE_TO_POINTER(attempt->input->size), GINT_TO_POINTER(SKIPS));
    } else if (is_overdue(search, attempt)) {
        set_aside(search, g_steal_pointer(&attempt));
    } else if (attempt->excuse) {
        pass_over(search, attempt);
    } else {
        findings_count(search->findings, attempt);
        search->answered = true;
        if (attempt_failed(attempt))
            return attempt;
    }
    attempt_free(attempt);
    return NULL;
}

/* Takes over the attempt and the error. */
static void record(Sweep *sweep, uint64_t number, Attempt *attempt, GError *error)
{
    Search *search = sweep->search;
    Attempt *suspect = attempt ? sort_out(search, attempt) : NULL;
    progress_show("%s: %" PRIu64 " tried, %.0f s left", search->doing, search->findings->tried,
                  MAX(0, (double)(search->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC));
    if ((error || suspect) && number < sweep->end) {
        sweep->end = number;
        attempt_free(sweep->suspect);
        g_clear_error(&sweep->error);
        sweep->suspect = suspect;
        sweep->error = error;
    } else {
        attempt_free(suspect);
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
        RunMode mode = search->mode;
        g_mutex_unlock(&sweep->lock);
        GError *error = NULL;
        uint64_t number = 0;
        Attempt *attempt = try_next(worker, below, mode, &number, &error);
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
    search->left -= MIN(used, search->left);
    search->error = sweep.error;
    return sweep.suspect;
}
