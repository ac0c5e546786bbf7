#include "harness/stress/search.h"

#include "harness/base/linux.h"
#include "harness/base/progress.h"
#include "harness/judge/reference.h"
#include "harness/stress/examples.h"
#include "harness/stress/pursue.h"

static const double PATIENCE = 0.4; /* seconds that a call gets at first */
static const double CHEAP = 0.005;  /* seconds of an input that is never worth holding back */

enum {
    FALSE_ALARMS = 3, /* after which staying loaded is taken to disturb the solution */
    RESTARTS = 6,     /* in a row that bring nothing smaller */
    RESTART_BOARDS = 10000,
    RESTART_VALUES = 150,   /* before a series comes to its large ones */
    PAST_TIME_OUTS = 20000, /* inputs that are drawn after a time-out was found */
};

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
        false_alarms += suspect->verdict != TLE;
        pursue_start(search);
        found = pursue(search, suspect);
        search->mode.fresh = !found && false_alarms >= FALSE_ALARMS;
    } while (!found && has_time(search));
    return found;
}

static bool is_better(const Attempt *rival, const Attempt *best)
{
    bool comparable = rival->input->inputs.type == best->input->inputs.type;
    return comparable && attempts_alike(best, rival) && rival->minimal >= best->minimal &&
           input_smaller(rival->input, best->input);
}

/* Another start may shrink further. Where inputs cannot be shrunk, only smaller ones count. */
static Attempt *find_smaller(Search *search, Attempt *best)
{
    Inputs inputs = best->input->inputs;
    bool shrinks = attempt_can_shrink(best), glance = shrinks && search->pace;
    search->doing = "found one; looking for a smaller";
    search->pauses = false;
    if (best->example || attempt_reply(best)->loading || (shrinks && best->verdict == TLE))
        return best;
    if (shrinks) {
        if (glance)
            search->shrink_by = MIN(search->shrink_by, from_now(GLANCE_SECONDS));
        search->deadline = search->shrink_by;
        search->left = G_MAXUINT64;
    }
    for (int left = RESTARTS; left-- > 0 && best->input->size > inputs.tiny_size && has_time(search);) {
        Attempt *suspect = sweep(search, glance ? RESTART_VALUES : RESTART_BOARDS,
                                 MAX(best->input->size, inputs.small_size + 1));
        g_autoptr(Attempt) rival = !suspect ? NULL
                                   : glance ? pursue_below(search, suspect, best)
                                            : pursue(search, suspect);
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
    double seconds = search->options->seconds;
    search->skips = skips;
    search->doing = "found a time-out; looking for a wrong answer";
    search->deadline = from_now(search->problem->declared ? MIN(seconds, GLANCE_SECONDS) : seconds);
    search->left = MIN(search->options->tries, PAST_TIME_OUTS);
    g_autoptr(Attempt) found = find_first(search);
    if (found && found->verdict != TLE && !attempt_can_shrink(found))
        found = find_smaller(search, found);
    search->skips = NULL;
    return found && found->verdict != TLE ? g_steal_pointer(&found) : NULL;
}

/* Where the number of tries is given, a seed must cover the same inputs, so only the overdue are held back.
 */
static void set_pace(Search *search)
{
    g_clear_pointer(&search->pace, pace_free);
    bool counted = search->options->tries < G_MAXINT64;
    if (!search->problem->puzzle)
        search->pace = pace_new(search->testers->len, counted ? search->mode.seconds / 2 : CHEAP);
}

/* An overdue input is looked into soon, since it may be all that there is to find. If it is not, the search
 * goes on to its end. */
static void search_drawn(Search *search)
{
    Findings *findings = search->findings;
    gint64 end = from_now(search->options->seconds);
    for (bool pauses = !search->problem->puzzle;; pauses = false) {
        set_pace(search);
        search->pauses = pauses;
        search->deadline = end;
        Attempt *found = find_first(search);
        bool cut_short = found && found->verdict == TLE && !attempt_reply(found)->loading;
        found = found ? find_smaller(search, found) : pursue_overdue(search);
        Attempt *wrong = cut_short ? look_past_time_outs(search) : NULL;
        findings->counterexample = wrong ? wrong : found;
        findings->also_slow = wrong ? found : NULL;
        search->deadline = end;
        if (found || !pauses || !has_time(search))
            return;
    }
}

/* One that crashes on some inputs may be right about the rest. One that answers none is broken. */
static void blame_reference(Search *search)
{
    const Tester *tester = search->testers->pdata[0];
    Trial trial = reference_trial(tester->context, search->unanswered);
    g_autoptr(GBytes) answer = NULL;
    if (reference_ask(&trial, tester->runner, &answer, &search->error))
        reference_check(&trial, tester->runner, answer, &search->error);
}

bool search_run(const Context *context, const GPtrArray *solutions, Inputs source,
                const StressOptions *options, Findings *findings, GError **error)
{
    g_autoptr(GPtrArray) testers = g_ptr_array_new_with_free_func((GDestroyNotify)tester_free);
    g_autoptr(GPtrArray) overdue = g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free);
    for (int i = cores(); i--;) {
        Tester *tester = tester_new(context, solutions, error);
        if (!tester)
            return false;
        g_ptr_array_add(testers, tester);
    }
    const Problem *problem = context->problem;
    double time_limit = context_limits(context, NULL).seconds;
    /* Whoever writes a generator has made its inputs to suit the reference. */
    bool waits = problem->puzzle || (options->generator && context->reference);
    Search search = {.options = options,
                     .problem = problem,
                     .source = source,
                     .testers = testers,
                     .findings = findings,
                     .time_limit = time_limit,
                     .mode = {.seconds = MIN(PATIENCE, time_limit), .others = waits ? 0 : PATIENCE},
                     .seed = options->seed,
                     .left = options->tries,
                     .doing = "searching",
                     .overdue = overdue,
                     .too_slow = SIZE_MAX};
    gint64 start = g_get_monotonic_time();
    set_pace(&search);
    Attempt *failed = problem->declared ? examples_try(&search) : NULL;
    if (failed)
        findings->counterexample = find_smaller(&search, failed);
    else
        search_drawn(&search);
    if (!search.error && !search.answered && search.unanswered && !findings->counterexample)
        blame_reference(&search);
    progress_clear();
    g_clear_pointer(&search.pace, pace_free);
    g_bytes_unref(search.unanswered);
    findings->too_slow = search.too_slow == SIZE_MAX ? 0 : search.too_slow;
    findings->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    if (search.error)
        g_propagate_error(error, search.error);
    return !search.error;
}
