/* The search is quick because it cuts corners: the solution stays loaded, and a call gets a fraction of its
 * time limit. So all that it turns up is a suspect until it has failed under the judge's own conditions. */
#include "harness/stress/pursue.h"

#include <math.h>

#include "harness/base/progress.h"

static const double SHRINK_SECONDS = 10;   /* or those of the search, if they are more */
static const double TIME_OUT_MARGIN = 1.5; /* an input shrunk to the very limit would not fail again */
static const double ESTIMATE_MARGIN = 2.5; /* nor one whose time is only foreseen */
static const double LOOP_SECONDS = 0.1;    /* the least that a call gets while an endless loop is shrunk */

static Attempt *try(Search *search, Input *input, RunMode mode)
{
    Tester *tester = search->testers->pdata[0];
    g_autoptr(Attempt) attempt = attempt_new(input, tester->solutions->len);
    return !search->error && tester_try(tester, attempt, mode, &search->error) ? g_steal_pointer(&attempt)
                                                                               : NULL;
}

Attempt *pursue_once(Search *search, Input *input, RunMode mode)
{
    g_autoptr(Attempt) attempt = try(search, input, mode);
    if (!attempt || attempt_failed(attempt))
        return g_steal_pointer(&attempt);
    if (attempt->excuse)
        return NULL;
    search->answered |= !mode.example || !search->options->context.reference;
    /* A solution that is slow but right must not be suspected at every step. */
    for (size_t i = 0; i < attempt->count; i++)
        search->mode.seconds =
            MIN(MAX(search->mode.seconds, 2 * attempt->replies[i].cpu_ms / 1000), search->time_limit);
    if (search->mode.others)
        search->mode.others =
            MAX(search->mode.others, 2 * (attempt->seconds - attempt->replies->wall_ms / 1000));
    return NULL;
}

/* Only a wrong answer is worth waiting for a slow reference or rival. */
static Attempt *prove(Search *search, Input *input, Verdict expected)
{
    progress_clear();
    progress_show("confirming in a fresh process, with the whole %g s", search->time_limit);
    RunMode mode = {
        .seconds = search->time_limit, .others = expected == WA ? 0 : search->mode.others, .fresh = true};
    return pursue_once(search, input, mode);
}

/* Shrinking */

typedef struct {
    Search *search;
    const Attempt *model;
    RunMode mode; /* in which the model failed */
} Shrinking;

static Retry fails_alike(Input *input, void *data)
{
    const Shrinking *shrinking = data;
    double may_take = shrinking->model->verdict == TLE ? shrinking->mode.seconds : 0;
    if (from_now(may_take) > shrinking->search->shrink_by)
        return GIVE_UP;
    progress_show("shrinking: size %zu", input->size);
    g_autoptr(Attempt) attempt = try(shrinking->search, input, shrinking->mode);
    return !attempt ? GIVE_UP : attempts_alike(shrinking->model, attempt) ? STILL_FAILS : PASSES;
}

static Input *shrink(Search *search, const Attempt *model, RunMode mode, bool *minimal)
{
    Shrinking shrinking = {.search = search, .model = model, .mode = mode};
    bool thorough = model->verdict != TLE;
    return model->input->inputs.type->shrink(model->input, thorough, fails_alike, &shrinking, minimal);
}

static Attempt *prove_shrunk(Search *search, Input *small, Verdict expected, bool minimal)
{
    Attempt *proof = prove(search, small, expected);
    if (proof)
        proof->minimal = minimal;
    return proof;
}

/* A proven failure on the model's input once that is shrunk. NULL if the model is as good. */
static Attempt *shrunk(Search *search, Attempt *model, RunMode mode)
{
    if (!attempt_can_shrink(model) || attempt_reply(model)->loading)
        return NULL;
    bool minimal;
    g_autoptr(Input) small = shrink(search, model, mode, &minimal);
    if (model->proven && !input_smaller(small, model->input)) {
        model->minimal = minimal;
        return NULL;
    }
    return prove_shrunk(search, small, model->verdict, minimal);
}

Attempt *pursue_below(Search *search, Attempt *suspect, const Attempt *best)
{
    g_autoptr(Attempt) model = suspect;
    if (model->verdict != best->verdict || model->input->inputs.type != best->input->inputs.type)
        return NULL;
    bool minimal;
    g_autoptr(Input) small = shrink(search, model, search->mode, &minimal);
    return input_smaller(small, best->input) ? prove_shrunk(search, small, model->verdict, minimal) : NULL;
}

void pursue_start(Search *search)
{
    search->shrink_by = from_now(MAX(search->options->seconds, SHRINK_SECONDS));
}

/* Time-outs, on inputs that are no boards */

/* An input of the size at which the growth promises a time-out, if that is less than the suspect's. */
static Attempt *foreseen(Search *search, const Attempt *suspect, const Growth *growth)
{
    double size = ceil(growth_size_at(growth, ESTIMATE_MARGIN * search->time_limit));
    if (size >= (double)suspect->input->shape.rows)
        return NULL;
    g_autoptr(Input) input = input_draw(suspect->input->inputs, growth->family, (Shape){.rows = (size_t)size},
                                        search->options->seed, NULL);
    return input ? prove(search, input, TLE) : NULL;
}

/* Shrinking would take the time limit for each step. So a solution that is slow is timed on smaller inputs
 * instead, and one that shows no steady growth is taken to loop, which a short call tells as well. */
static Attempt *pursue_time_out(Search *search, Attempt *suspect)
{
    g_autoptr(Growth) growth =
        growth_measure(search->testers->pdata[0], suspect, search->options->seed, &search->error);
    RunMode brief = search->mode;
    brief.seconds = MIN(brief.seconds, MAX(LOOP_SECONDS, brief.seconds / 4));
    if (!pace_is_light(suspect->text))
        search->shrink_by = from_now(GLANCE_SECONDS);
    Attempt *found = growth ? foreseen(search, suspect, growth) : shrunk(search, suspect, brief);
    if (!found && (found = prove(search, suspect->input, TLE)))
        found->minimal = suspect->minimal;
    if (found && found->verdict == TLE && growth && !search->findings->growth &&
        growth_size_at(growth, search->time_limit) < (double)found->input->shape.rows)
        search->findings->growth = g_steal_pointer(&growth);
    return found;
}

/* An endless loop is shrunk before it is proven, so that the whole time limit is spent only once. */
Attempt *pursue(Search *search, Attempt *suspect)
{
    RunMode quick = search->mode, careful = quick;
    careful.fresh = true;
    g_autoptr(Attempt) unproven = suspect->proven ? NULL : suspect;
    g_autoptr(Attempt) repeated = unproven ? pursue_once(search, suspect->input, careful) : suspect;
    if (!repeated)
        return NULL;
    bool loading = attempt_reply(repeated)->loading;
    if (!loading && repeated->verdict == TLE && search->pace)
        return pursue_time_out(search, repeated);
    Attempt *small = loading ? NULL : shrunk(search, suspect, quick);
    /* A solution that stays loaded may not tell one exception from another. */
    if (small && repeated->verdict == RE && small->verdict == RE && !attempts_alike(repeated, small))
        g_clear_pointer(&small, attempt_free);
    if (!small && unproven && repeated->proven)
        small = shrunk(search, repeated, careful);
    if (small)
        return small;
    return repeated->proven ? g_steal_pointer(&repeated) : prove(search, repeated->input, repeated->verdict);
}

/* Overdue inputs */

static int by_size(const void *a, const void *b)
{
    size_t size_a = (*(Attempt *const *)a)->input->size, size_b = (*(Attempt *const *)b)->input->size;
    return (size_a > size_b) - (size_a < size_b);
}

/* The whole time limit goes to the smaller ones while there is time, and to the first of the largest. */
static Attempt *settle_boards(Search *search)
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
            found = prove(search, suspect->input, TLE);
            findings_count(search->findings, suspect);
        }
    }
    if (!found)
        return NULL;
    pursue_start(search);
    Attempt *small =
        shrunk(search, found,
               (RunMode){.seconds = search->time_limit * TIME_OUT_MARGIN, .fresh = found->verdict != TLE});
    return small ? small : g_steal_pointer(&found);
}

static int heaviest_first(const void *a, const void *b)
{
    const Attempt *first = *(Attempt *const *)a, *second = *(Attempt *const *)b;
    size_t x = first->input->shape.rows, y = second->input->shape.rows;
    if (x == y) {
        x = g_bytes_get_size(first->text);
        y = g_bytes_get_size(second->text);
    }
    return (x < y) - (x > y);
}

/* A quarter of the time limit clears most of them. */
static Attempt *settle_values(Search *search)
{
    g_ptr_array_sort(search->overdue, heaviest_first);
    gint64 deadline = from_now(search->options->seconds / 3);
    const Tester *tester = search->testers->pdata[0];
    Attempt *found = NULL;
    EACH_ITEM (const Attempt, overdue, search->overdue) {
        if (found || g_get_monotonic_time() > deadline) {
            if (!found)
                findings_pass_over(search->findings, TOO_SLOW, tester->solutions->pdata[overdue->who]);
            continue;
        }
        progress_show("giving a slow input more time");
        findings_count(search->findings, overdue);
        RunMode patient = {.seconds = MAX(search->mode.seconds, search->time_limit / 4),
                           .others = search->mode.others,
                           .fresh = true};
        g_autoptr(Attempt) suspect = pursue_once(search, overdue->input, patient);
        pursue_start(search);
        if (suspect && suspect->verdict == TLE)
            found = pursue_time_out(search, suspect);
        else if (suspect) {
            search->mode.seconds = patient.seconds;
            found = pursue(search, g_steal_pointer(&suspect));
        }
    }
    g_ptr_array_set_size(search->overdue, 0);
    return found;
}

Attempt *pursue_overdue(Search *search)
{
    return search->pace ? settle_values(search) : settle_boards(search);
}
