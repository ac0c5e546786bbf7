/* One input of a size may be a lucky one, such as a maze whose goal is found early. So where growth is
 * wanted, each size is also measured briefly on a few more, and their scatter goes into the exponent's
 * interval. */
#include "bench/experiment.h"
#include "harness/base/median.h"

enum { OTHER_INPUTS = 2 };

static void add_typical(Subject *into, const Subject *from)
{
    for (Measure measure = PROCESS; measure < MEASURES && from->samples[measure]->len; measure++) {
        const GArray *samples = from->samples[measure];
        double cpu_ms = mostly_busy(from->busy_runs, samples->len)
                            ? median(doubles(from->cpu_ms[measure]), samples->len)
                            : 0;
        double typical = cpu_ms ? cpu_ms : median(doubles(samples), samples->len);
        g_array_append_val(into->by_input[measure], typical);
    }
}

static bool measure_briefly(Experiment *brief, GError **error)
{
    g_autoptr(GPtrArray) right = g_ptr_array_new();
    EACH_ITEM (Subject, subject, brief->subjects)
        if (subject->verdict == AC)
            g_ptr_array_add(right, subject);
    if (!brief->options->counting)
        return !right->len || experiment_run_batch(brief, right, 1, error);
    EACH_ITEM (Subject, subject, right)
        if (!experiment_count_run(brief, subject, error))
            return false;
    return true;
}

static bool try_input(Experiment *experiment, guint64 seed, GError **error)
{
    g_autoptr(Workload) other = workload_like(experiment->workload, experiment->workload->shape, seed);
    EACH_ITEM (const Subject, subject, experiment->subjects)
        if (subject->verdict == AC)
            g_ptr_array_add(other->candidates, subject->candidate);
    if (!other->candidates->len)
        return true;
    g_autoptr(Experiment) brief = experiment_new(other, experiment->meter, experiment->title);
    if (!workload_load(other, error) || !experiment_check(brief, error) || !measure_briefly(brief, error))
        return false;
    EACH_ITEM (const Subject, tried, brief->subjects) {
        Subject *subject = experiment_subject(experiment, tried->candidate);
        if (tried->verdict == AC) {
            add_typical(subject, tried);
        } else if (experiment_fails(brief, tried)) {
            subject->verdict = tried->verdict;
            g_free(subject->message);
            subject->message = g_strdup_printf("with --seed %" G_GUINT64_FORMAT ", %s", seed, tried->message);
        }
    }
    return true;
}

bool experiment_try_other_inputs(Experiment *experiment, GError **error)
{
    if (!experiment->workload->family || experiment->options->sizes->len < 2)
        return true;
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (subject->verdict == AC)
            add_typical(subject, subject);
    for (guint64 more = 1; more <= OTHER_INPUTS; more++)
        if (!try_input(experiment, experiment->workload->seed + more, error))
            return false;
    return true;
}
