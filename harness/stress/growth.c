#include "harness/stress/growth.h"

#include <math.h>

#include "harness/base/progress.h"

static const double LONGEST = 0.7;  /* seconds of one run */
static const double NOISE = 0.012;  /* seconds */
static const double FLATTEST = 0.5; /* an exponent below which size is not what takes the time */
static const double STEEPEST = 5.5; /* and one above which no power is likely */

enum {
    LEAST_SIZE = 12, /* with fewer below it, an input is better shrunk */
    OVERRUNS = 5,
    FITTED = 3, /* of the timings, the last */
    DRAWS = 8,  /* for a legal input */
};

void growth_free(Growth *growth)
{
    g_free(growth->family);
    g_array_unref(growth->timings);
    g_free(growth);
}

static const Timing *timing(const Growth *growth, size_t from_last)
{
    return &g_array_index(growth->timings, Timing, growth->timings->len - 1 - from_last);
}

/* Of the logarithm of time, against the size or its logarithm, by least squares. */
static double slope(const Growth *growth, bool by_logarithm)
{
    size_t count = MIN(growth->timings->len, FITTED);
    double sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0, last = (double)timing(growth, 0)->size;
    for (size_t i = 0; i < count; i++) {
        double size = (double)timing(growth, i)->size, y = log2(timing(growth, i)->seconds);
        double x = by_logarithm ? log2(size / last) : size - last;
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    return ((double)count * sum_xy - sum_x * sum_y) / ((double)count * sum_xx - sum_x * sum_x);
}

bool growth_fit(Growth *growth)
{
    if (growth->timings->len < 2)
        return false;
    double exponent = slope(growth, true);
    growth->exponential = exponent > STEEPEST;
    growth->rate = growth->exponential ? 1 / slope(growth, false) : exponent;
    return exponent >= FLATTEST;
}

double growth_size_at(const Growth *growth, double seconds)
{
    const Timing *last = timing(growth, 0);
    double doublings = log2(MAX(seconds - growth->start, NOISE) / last->seconds);
    return growth->exponential ? (double)last->size + doublings * growth->rate
                               : (double)last->size * exp2(doublings / growth->rate);
}

typedef struct {
    Tester *tester;
    const Attempt *slow;
    const char *family;
    uint64_t seed;
    double longest;
} Probe;

/* The verdict is SKIP where no legal input of that size was drawn. */
static bool time_size(const Probe *probe, size_t size, Reply *reply, GError **error)
{
    Inputs inputs = probe->slow->input->inputs;
    progress_show("timing it with %s = %zu", inputs.size_name, size);
    *reply = (Reply){.verdict = SKIP};
    for (int i = 0; i < DRAWS && reply->verdict == SKIP; i++) {
        g_autoptr(Input) input =
            input_draw(inputs, probe->family, (Shape){.rows = size}, probe->seed + i, NULL);
        if (!input || input->shape.rows != size)
            break;
        if (!tester_time(probe->tester, probe->slow->who, input, probe->longest, reply, error))
            return false;
    }
    return true;
}

/* Sizes rise in steps until one overruns, and then close in on that. */
static bool climb(const Probe *probe, Growth *growth, GError **error)
{
    size_t top = probe->slow->input->shape.rows, passed = 0, overran = 0;
    int overruns = 0;
    for (size_t size = 1; size > passed && size != overran && overruns < OVERRUNS;) {
        g_auto(Reply) reply = {0};
        if (!time_size(probe, size, &reply, error))
            return false;
        double seconds = reply.cpu_ms / 1000;
        if (reply.verdict == AC)
            growth->start = MIN(growth->start, seconds);
        Timing taken = {.size = size, .seconds = seconds - growth->start};
        bool clear = reply.verdict == AC && taken.seconds > MAX(NOISE, growth->start / 2);
        if (clear)
            g_array_append_val(growth->timings, taken);
        if (clear && growth->timings->len >= 2 && seconds > probe->longest / 3)
            break;
        *(reply.verdict == TLE ? &overran : &passed) = size;
        overruns += reply.verdict == TLE;
        size_t step = clear ? 2 : 4;
        size = overran ? (size_t)round(sqrt((double)passed * (double)overran))
                       : (passed > top / step ? top : passed * step);
    }
    return true;
}

Growth *growth_measure(Tester *tester, const Attempt *slow, uint64_t seed, GError **error)
{
    const Input *input = slow->input;
    if (!input->inputs.size_name || input->shape.rows < LEAST_SIZE)
        return NULL;
    g_auto(GStrv) families = input->inputs.type->families(input->inputs);
    g_autoptr(Growth) growth = g_new(Growth, 1);
    *growth = (Growth){.family = g_strdup(input->family ? input->family : families[0]),
                       .timings = g_array_new(false, false, sizeof(Timing)),
                       .start = G_MAXDOUBLE};
    Probe probe = {.tester = tester,
                   .slow = slow,
                   .family = growth->family,
                   .seed = seed,
                   .longest = MIN(LONGEST, 2 * context_limits(tester->context, NULL).seconds)};
    return climb(&probe, growth, error) && growth_fit(growth) ? g_steal_pointer(&growth) : NULL;
}
