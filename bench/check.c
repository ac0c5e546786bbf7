/* The checking run gives each subject a verdict and its peak memory, and readies the right ones to time. */
#include <math.h>

#include "bench/experiment.h"
#include "bench/machine.h"
#include "bench/valgrind.h"
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/base/progress.h"
#include "harness/judge/reference.h"
#include "harness/run/allow.h"

#define SOLVERS_INPUT "input.txt"

static const double SHORT_TRY_SECONDS = 0.5;
enum { MOST_SHORT_TRIES = 2 }; /* that fail in a row at one size */

static char *file_for(const Experiment *experiment, const Subject *subject, const char *ending)
{
    return g_strdup_printf("%s/%zu.%s", experiment->meter->folder, subject->number, ending);
}

static bool may_cut_short(const Experiment *experiment, const Subject *subject)
{
    return !experiment->options->time_limit && !experiment_expects(experiment, subject);
}

/* Where we chose the size, a slow subject is better timed often on a smaller input than twice on this one.
 * But a user's program first gets its whole time at the problem's own size, as the judge would give it. */
static bool looks_for_size(const Experiment *experiment, const Subject *subject)
{
    const Workload *workload = experiment->workload;
    return may_cut_short(experiment, subject) && workload_smaller_shape(workload).rows &&
           (workload->instead_of || lineup_only_solvers(workload->lineup));
}

/* Sitting out the whole limit again on every input would be most of a run. The input may be an easy one,
 * though, so it gets a short try. */
static bool on_second_chance(const Experiment *experiment, const Subject *subject)
{
    size_t too_slow_at = subject->candidate->too_slow_at;
    return may_cut_short(experiment, subject) && too_slow_at && experiment->workload->size >= too_slow_at;
}

static Limits limits_for(const Experiment *experiment, const Subject *subject)
{
    Limits limits = context_limits(experiment->workload->lineup->context, NULL);
    if (subject->candidate->solver) /* the problem's limit is meant for the site's inputs */
        limits.memory_mib = machine_memory_mib() / 2;
    return limits;
}

static GStrv solve_words(const Experiment *experiment, const Subject *subject, bool timed)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add(command, "solve", puzzle_name(experiment->workload->lineup->problem->puzzle));
    command_add_printf(command, "%s/" SOLVERS_INPUT, experiment->meter->folder);
    command_add(command, "--solver", subject->candidate->solver);
    if (experiment->options->threads)
        command_add_printf(command, "--threads=%d", experiment->options->threads);
    if (timed)
        command_add(command, "--json", "-");
    return g_strv_builder_end(command);
}

static bool keep_invocation(const Experiment *experiment, Subject *subject, Trial trial, GError **error)
{
    g_auto(GStrv) words = subject->candidate->solver ? solve_words(experiment, subject, true) : NULL;
    trial.arguments = words;
    Call call;
    if (!trial_call(&trial, &call, error))
        return false;
    g_autoptr(GBytes) input = call.input;
    g_autofree char *input_path = file_for(experiment, subject, "in");
    g_auto(GStrv) env = NULL, argv = program_command(trial.program, &call, &env);
    bool counting = experiment->options->counting;
    if (candidate_reports_solve(subject->candidate) && !counting)
        subject->report_path = file_for(experiment, subject, "out");
    const char *report = subject->report_path ? subject->report_path : "/dev/null";
    g_autofree char *here = g_get_current_dir();
    Invocation invocation = {.argv = argv,
                             .env = env,
                             .input = input_path,
                             .output = words ? report : "/dev/null",
                             .channel = words ? "/dev/null" : report,
                             .seconds = subject->patience,
                             .stack_mib = words ? 0 : trial.limits.memory_mib / 2,
                             .folder = allowed_paths() ? here : "."};
    return file_write_bytes(input_path, input, error) &&
           (counting ? valgrind_keep(experiment->meter, subject->number, invocation, error)
                     : meter_keep(experiment->meter, subject->number, &invocation, error));
}

static void note_time_out(const Experiment *experiment, Subject *subject)
{
    Candidate *candidate = subject->candidate;
    size_t size = experiment->workload->size;
    subject->left_out = looks_for_size(experiment, subject);
    if (!subject->left_out && on_second_chance(experiment, subject)) {
        g_free(subject->message);
        subject->message = g_strdup_printf("stopped after %g s, having run out of time on an earlier %s",
                                           fmin(subject->limits.seconds, SHORT_TRY_SECONDS),
                                           experiment->workload->shape.cols ? "board" : "input");
        return;
    }
    candidate->times_too_slow = candidate->too_slow_at == size ? candidate->times_too_slow + 1 : 1;
    candidate->too_slow_at = size;
}

/* The user has any input that was not drawn. */
static void point_at_input(const Workload *workload, Subject *subject)
{
    g_autofree char *path = workload->family && workload->text ? path_keep_input(workload->text) : NULL;
    g_autofree char *message = subject->message;
    subject->message = g_strjoin("; the input is in ", message, path, NULL);
}

static void note_reply(const Experiment *experiment, Subject *subject, const Reply *reply)
{
    const char *rival = experiment->workload->answered_by;
    g_autofree char *message = reply->message ? reply_explain(reply) : NULL;
    subject->message = reply->verdict == WA && rival
                           ? g_strdup_printf("its answer differs from that of %s: %s", rival, message)
                           : g_steal_pointer(&message);
    if ((reply->verdict == WA || reply->verdict == RE) && !reply->loading)
        point_at_input(experiment->workload, subject);
    subject->verdict = reply->verdict;
    subject->memory_kib = reply->memory_kib;
    subject->next_ms = reply->wall_ms;
    /* The extra second is the one that a sleeping program has in the checking run. */
    subject->patience = subject->limits.seconds + 1 + BUSIEST * reply->cpu_ms / 1000;
    if (reply->verdict == TLE)
        note_time_out(experiment, subject);
    else
        subject->candidate->times_too_slow = 0;
}

static bool run_subject(Experiment *experiment, Subject *subject, GError **error)
{
    Workload *workload = experiment->workload;
    const Context *context = workload->lineup->context;
    const Candidate *candidate = subject->candidate;
    progress_show("%s: checking %s", experiment->title, candidate->name);
    g_auto(GStrv) words = candidate->solver ? solve_words(experiment, subject, false) : NULL;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    Trial trial = {.context = context,
                   .program = candidate->program,
                   .test = workload->test,
                   .input = words ? nothing : workload->text,
                   .answer = workload->answer,
                   .limits = subject->limits = limits_for(experiment, subject),
                   .arguments = words};
    workload_fit_trial(workload, &trial);
    if (looks_for_size(experiment, subject) || on_second_chance(experiment, subject))
        trial.limits.seconds = fmin(trial.limits.seconds, SHORT_TRY_SECONDS);
    g_auto(Reply) reply = {0};
    if (!trial_run(&trial, words ? experiment->meter->runner : context->runner, &reply, NULL, error))
        return false;
    note_reply(experiment, subject, &reply);
    if (reply.verdict != AC)
        return true;
    if (!workload->answer) {
        workload->answer = g_bytes_ref(reply.output);
        workload->answered_by = candidate->name;
        if (!reference_check(&trial, context->runner, workload->answer, error))
            return false;
    }
    return keep_invocation(experiment, subject, trial, error);
}

static bool check_subject(Experiment *experiment, Subject *subject, GError **error)
{
    const Candidate *candidate = subject->candidate;
    const Program *program = candidate->program;
    if (subject->verdict != SKIP)
        return true;
    if (program->compile_error) {
        subject->verdict = CE;
        subject->message = g_strjoin("\n", program->compile_error, program->note, NULL);
    } else if (looks_for_size(experiment, subject) && candidate->too_slow_at == experiment->workload->size &&
               candidate->times_too_slow >= MOST_SHORT_TRIES) {
        subject->verdict = TLE;
        subject->left_out = true;
    } else if (program->bare_arrays && !experiment->workload->answer) {
        return fault_input(
            error,
            "%s cannot be checked: a C function does not say how long its array is, and nothing "
            "else has answered. Give --reference SOLUTION in another language",
            candidate->name);
    }
    return subject->verdict != SKIP || run_subject(experiment, subject, error);
}

/* Where the problem has no answer, the first to give one holds the others to it. An old self goes first only
 * if no second solution could speak for the new one, since it may be the old self that is wrong. */
static bool find_answer(Experiment *experiment, GError **error)
{
    size_t current = 0;
    EACH_ITEM (const Subject, subject, experiment->subjects)
        current += !subject->candidate->old;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        if (current == 1 || !comparison->baseline->candidate->old)
            g_ptr_array_add(order, comparison->baseline);
    g_ptr_array_extend(order, experiment->subjects, NULL, NULL);
    EACH_ITEM (Subject, subject, order)
        if (!experiment->workload->answer && !subject->candidate->program->bare_arrays &&
            !check_subject(experiment, subject, error))
            return false;
    return true;
}

/* One that came to a smaller input only as the other side of a ratio is not timed there alone. */
static void leave_out_unneeded(Experiment *experiment)
{
    EACH_ITEM (Subject, subject, experiment->subjects) {
        bool paired = false, needed = false;
        EACH_ITEM (const Comparison, comparison, experiment->comparisons) {
            bool own = comparison->solution == subject || comparison->baseline == subject;
            paired |= own;
            needed |= own && comparison_alive(comparison);
        }
        if (subject->verdict == AC && paired && !needed) {
            subject->verdict = SKIP;
            subject->left_out = true;
        }
    }
}

static bool write_solvers_input(const Experiment *experiment, GError **error)
{
    g_autofree char *path = g_build_filename(experiment->meter->folder, SOLVERS_INPUT, NULL);
    g_autoptr(GBytes) text = input_text(experiment->workload->input, FORM_COMPACT);
    return file_write_bytes(path, text, error);
}

bool experiment_check(Experiment *experiment, GError **error)
{
    const Workload *workload = experiment->workload;
    if ((workload->lineup->solvers && !write_solvers_input(experiment, error)) ||
        !find_answer(experiment, error))
        return false;
    /* Baselines go first: whether they finish decides what is expected of the others. */
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        if (!check_subject(experiment, comparison->baseline, error))
            return false;
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (!check_subject(experiment, subject, error))
            return false;
    if (workload->instead_of)
        leave_out_unneeded(experiment);
    return true;
}
