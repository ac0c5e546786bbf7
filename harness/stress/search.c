/* The search is quick because it cuts corners: the solution stays loaded, and a call gets a fraction of its
 * time limit. So all that it turns up is a suspect until it has failed under the judge's own conditions. */
#include "harness/stress/search.h"

#include "harness/base/linux.h"
#include "harness/base/progress.h"
#include "harness/stress/sweep.h"

static const double PATIENCE = 0.4;        /* seconds that a call gets at first */
static const double SHRINK_SECONDS = 10;   /* or those of the search, if they are more */
static const double TIME_OUT_MARGIN = 1.5; /* an input shrunk to the very limit would not fail again */

enum {
    FALSE_ALARMS = 3, /* after which staying loaded is taken to disturb the solution */
    RESTARTS = 6,     /* in a row that bring nothing smaller */
    RESTART_INPUTS = 10000,
    PAST_TIME_OUTS = 20000, /* inputs that are drawn after a time-out was found */
};

static gint64 from_now(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static Attempt *try(Search *search, Input *input, RunMode mode)
{
    return search->error ? NULL : tester_try(search->testers->pdata[0], input, mode, &search->error);
}

static Attempt *if_it_fails(Search *search, Input *input, RunMode mode)
{
    g_autoptr(Attempt) attempt = try(search, input, mode);
    if (!attempt || attempt_failed(attempt))
        return g_steal_pointer(&attempt);
    /* A solution that is slow but right must not be suspected at every step. */
    double needed = 2 * attempt->reply.cpu_ms / 1000;
    search->mode.seconds = MIN(MAX(search->mode.seconds, needed), search->time_limit);
    return NULL;
}

static Attempt *prove(Search *search, Input *input)
{
    progress_clear();
    progress_show("confirming in a fresh process, with the whole %g s", search->time_limit);
    return if_it_fails(search, input, (RunMode){.seconds = search->time_limit, .fresh = true});
}

/* Shrinking */

typedef struct {
    Search *search;
    const Attempt *model;
    RunMode mode; /* in which the model failed */
} Shrinking;

static bool can_shrink(const Attempt *attempt)
{
    return attempt->input->inputs.type->shrink;
}

static Retry fails_alike(Input *input, void *data)
{
    const Shrinking *shrinking = data;
    double may_take = shrinking->model->reply.verdict == TLE ? shrinking->mode.seconds : 0;
    if (from_now(may_take) > shrinking->search->shrink_by)
        return GIVE_UP;
    progress_show("shrinking: size %zu", input->size);
    g_autoptr(Attempt) attempt = try(shrinking->search, input, shrinking->mode);
    return !attempt ? GIVE_UP : attempts_alike(shrinking->model, attempt) ? STILL_FAILS : PASSES;
}

/* A proven failure on the model's input once that is shrunk. NULL if the model is as good. */
static Attempt *shrunk(Search *search, Attempt *model, RunMode mode)
{
    if (!can_shrink(model) || model->reply.loading)
        return NULL;
    Shrinking shrinking = {.search = search, .model = model, .mode = mode};
    bool minimal, thorough = model->reply.verdict != TLE;
    g_autoptr(Input) small =
        model->input->inputs.type->shrink(model->input, thorough, fails_alike, &shrinking, &minimal);
    if (model->proven && !input_smaller(small, model->input)) {
        model->minimal = minimal;
        return NULL;
    }
    Attempt *proof = prove(search, small);
    if (proof)
        proof->minimal = minimal;
    return proof;
}

static void start_shrinking(Search *search)
{
    search->shrink_by = from_now(MAX(search->options->seconds, SHRINK_SECONDS));
}

/* Takes over a sweep's suspect, and returns the smallest proven failure that it leads to, if any. An endless
 * loop is shrunk before it is proven, so that the whole time limit is spent only once. */
static Attempt *pursue(Search *search, Attempt *suspect)
{
    RunMode quick = search->mode, careful = {.seconds = quick.seconds, .fresh = true};
    g_autoptr(Attempt) unproven = suspect->proven ? NULL : suspect;
    g_autoptr(Attempt) repeated = unproven ? if_it_fails(search, suspect->input, careful) : suspect;
    if (!repeated)
        return NULL;
    if (repeated->reply.loading)
        return repeated->proven ? g_steal_pointer(&repeated) : prove(search, repeated->input);
    Attempt *small = shrunk(search, suspect, quick);
    /* A solution that stays loaded may not tell one exception from another. */
    if (small && repeated->reply.verdict == RE && small->reply.verdict == RE &&
        !attempts_alike(repeated, small))
        g_clear_pointer(&small, attempt_free);
    if (!small && unproven && repeated->proven)
        small = shrunk(search, repeated, careful);
    return small ? small : repeated->proven ? g_steal_pointer(&repeated) : prove(search, repeated->input);
}

/* The three stages */

static bool has_time(const Search *search)
{
    return !search->error && search->left && g_get_monotonic_time() < search->deadline;
}

static Attempt *find_first(Search *search)
{
    Attempt *found = NULL;
    int false_alarms = 0;
    do {
        Attempt *suspect = sweep(search, G_MAXUINT64, SIZE_MAX);
        if (!suspect)
            break;
        false_alarms += suspect->reply.verdict != TLE;
        start_shrinking(search);
        found = pursue(search, suspect);
        search->mode.fresh = !found && false_alarms >= FALSE_ALARMS;
    } while (!found && has_time(search));
    return found;
}

static bool is_better(const Attempt *rival, const Attempt *best)
{
    return attempts_alike(best, rival) && rival->minimal >= best->minimal &&
           input_smaller(rival->input, best->input);
}

/* Another start may shrink further. Where inputs cannot be shrunk, only smaller ones count. */
static Attempt *find_smaller(Search *search, Attempt *best)
{
    Inputs inputs = best->input->inputs;
    search->doing = "found one; looking for a smaller";
    if (best->reply.loading || (can_shrink(best) && best->reply.verdict == TLE))
        return best;
    if (can_shrink(best)) {
        search->deadline = search->shrink_by;
        search->left = G_MAXUINT64;
    }
    for (int left = RESTARTS; left-- > 0 && best->input->size > inputs.tiny_size && has_time(search);) {
        Attempt *suspect = sweep(search, RESTART_INPUTS, MAX(best->input->size, inputs.small_size + 1));
        g_autoptr(Attempt) rival = suspect ? pursue(search, suspect) : NULL;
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
static Attempt *look_past_time_outs(Search *search)
{
    g_autoptr(GHashTable) skips = g_hash_table_new(NULL, NULL);
    search->skips = skips;
    search->doing = "found a time-out; looking for a wrong answer";
    search->deadline = from_now(search->options->seconds);
    search->left = MIN(search->options->tries, PAST_TIME_OUTS);
    g_autoptr(Attempt) found = find_first(search);
    if (found && found->reply.verdict != TLE && !can_shrink(found))
        found = find_smaller(search, found);
    search->skips = NULL;
    return found && found->reply.verdict != TLE ? g_steal_pointer(&found) : NULL;
}

static int by_size(const void *a, const void *b)
{
    size_t size_a = (*(Attempt *const *)a)->input->size, size_b = (*(Attempt *const *)b)->input->size;
    return (size_a > size_b) - (size_a < size_b);
}

/* Gives the whole time limit to the overdue inputs: to the smaller ones while there is time, and to the first
 * of the largest. */
static Attempt *settle_overdue(Search *search)
{
    GPtrArray *overdue = search->overdue;
    g_ptr_array_sort(overdue, by_size);
    gint64 deadline = from_now(search->options->seconds / 4);
    g_autoptr(Attempt) found = NULL;
    for (guint i = 0; i < overdue->len && !found; i++) {
        const Attempt *suspect = overdue->pdata[i];
        bool first_of_largest = by_size(&suspect, &overdue->pdata[overdue->len - 1]) == 0 &&
                                (i == 0 || by_size(&suspect, &overdue->pdata[i - 1]));
        if (first_of_largest || g_get_monotonic_time() < deadline) {
            found = prove(search, suspect->input);
            search->tried++;
        }
    }
    if (!found)
        return NULL;
    start_shrinking(search);
    Attempt *small = shrunk(
        search, found,
        (RunMode){.seconds = search->time_limit * TIME_OUT_MARGIN, .fresh = found->reply.verdict != TLE});
    return small ? small : g_steal_pointer(&found);
}

bool search_run(const Context *context, const Program *solution, Inputs source, const StressOptions *options,
                Findings *findings, GError **error)
{
    g_autoptr(GPtrArray) testers = g_ptr_array_new_with_free_func((GDestroyNotify)tester_free);
    g_autoptr(GPtrArray) overdue = g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free);
    for (int i = cores(); i--;) {
        Tester *tester = tester_new(context, solution, error);
        if (!tester)
            return false;
        g_ptr_array_add(testers, tester);
    }
    double time_limit = context_limits(context, NULL).seconds;
    Search search = {.options = options,
                     .source = source,
                     .time_limit = time_limit,
                     .testers = testers,
                     .mode = {.seconds = MIN(PATIENCE, time_limit)},
                     .seed = options->seed,
                     .deadline = from_now(options->seconds),
                     .left = options->tries,
                     .doing = "searching",
                     .overdue = overdue,
                     .too_slow = SIZE_MAX};

    g_autoptr(Attempt) found = find_first(&search);
    bool cut_short = found && found->reply.verdict == TLE && !found->reply.loading;
    found = found ? find_smaller(&search, found) : settle_overdue(&search);
    g_autoptr(Attempt) wrong = cut_short ? look_past_time_outs(&search) : NULL;
    progress_clear();
    if (search.error) {
        g_propagate_error(error, search.error);
        return false;
    }
    *findings =
        (Findings){.tried = search.tried, .too_slow = search.too_slow == SIZE_MAX ? 0 : search.too_slow};
    findings->also_slow = wrong ? g_steal_pointer(&found) : NULL;
    findings->counterexample = wrong ? g_steal_pointer(&wrong) : g_steal_pointer(&found);
    return true;
}
