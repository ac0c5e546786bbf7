/* The checking run gives each subject a verdict and its peak memory, and readies the right ones to time. */
#include "bench/experiment.h"
#include "bench/machine.h"
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/judge/reference.h"
#include "harness/run/allow.h"

#define SOLVERS_INPUT "input.txt"

static const double SECOND_CHANCE_SECONDS = 0.5;

static char *file_for(const Experiment *experiment, const Subject *subject, const char *ending)
{
    return g_strdup_printf("%s/%zu.%s", experiment->hyperfine->folder, subject->number, ending);
}

/* Sitting out the whole limit again on every input would be most of a run. The input may be an easy one,
 * though, so it gets a short try. */
static bool on_second_chance(const Experiment *experiment, const Subject *subject)
{
    size_t too_slow_at = subject->candidate->too_slow_at;
    return too_slow_at && experiment->workload->cells >= too_slow_at && !experiment->options->time_limit &&
           !experiment_expects(experiment, subject);
}

static Limits limits_for(const Experiment *experiment, const Subject *subject)
{
    Limits limits = context_limits(experiment->workload->lineup->context, NULL);
    if (on_second_chance(experiment, subject))
        limits.seconds = MIN(limits.seconds, SECOND_CHANCE_SECONDS);
    if (subject->candidate->solver) /* the problem's limit is meant for the site's inputs */
        limits.memory_mib = machine_memory_mib() / 2;
    return limits;
}

static GStrv solve_words(const Experiment *experiment, const Subject *subject, bool timed)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add(command, "solve", puzzle_name(experiment->workload->lineup->problem->puzzle));
    command_add_printf(command, "%s/" SOLVERS_INPUT, experiment->hyperfine->folder);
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
    subject->output_path = words ? file_for(experiment, subject, "out") : NULL;
    g_autofree char *here = g_get_current_dir();
    Invocation invocation = {.argv = argv,
                             .env = env,
                             .input = input_path,
                             .output = words ? subject->output_path : "/dev/null",
                             .seconds = trial.limits.seconds,
                             .stack_mib = words ? 0 : trial.limits.memory_mib / 2,
                             .folder = allowed_paths() ? here : "."};
    return file_write_bytes(input_path, input, error) &&
           hyperfine_keep(experiment->hyperfine, subject->number, &invocation, error);
}

static void note_reply(const Experiment *experiment, Subject *subject, const Reply *reply)
{
    subject->verdict = reply->verdict;
    subject->memory_kib = reply->memory_kib;
    subject->next_ms = reply->wall_ms;
    if (reply->verdict == TLE && on_second_chance(experiment, subject)) {
        subject->message = g_strdup_printf("stopped after %g s, having run out of time on an earlier board",
                                           subject->limits.seconds);
        return;
    }
    subject->message = reply->message ? reply_explain(reply) : NULL;
    if (reply->verdict == TLE)
        subject->candidate->too_slow_at = experiment->workload->cells;
}

static bool check_subject(Experiment *experiment, Subject *subject, GError **error)
{
    Workload *workload = experiment->workload;
    const Lineup *lineup = workload->lineup;
    const Candidate *candidate = subject->candidate;
    if (subject->verdict != SKIP)
        return true;
    if (candidate->program->compile_error) {
        subject->verdict = CE;
        subject->message = g_strjoin("\n", candidate->program->compile_error, candidate->program->note, NULL);
        return true;
    }
    progress_show("%s: checking %s", experiment->title, candidate->name);
    subject->limits = limits_for(experiment, subject);
    g_auto(GStrv) words = candidate->solver ? solve_words(experiment, subject, false) : NULL;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    Trial trial = {.context = lineup->context,
                   .program = candidate->program,
                   .test = workload->test,
                   .input = words ? nothing : workload->text,
                   .answer = workload->answer,
                   .limits = subject->limits,
                   .arguments = words};
    g_auto(Reply) reply = {0};
    if (!trial_run(&trial, words ? experiment->hyperfine->runner : lineup->context->runner, &reply, NULL,
                   error))
        return false;
    note_reply(experiment, subject, &reply);
    if (reply.verdict != AC)
        return true;
    if (!workload->answer) {
        workload->answer = g_bytes_ref(reply.output);
        if (!reference_check(&trial, lineup->context->runner, workload->answer, error))
            return false;
    }
    return keep_invocation(experiment, subject, trial, error);
}

static bool write_solvers_input(const Experiment *experiment, GError **error)
{
    g_autofree char *path = g_build_filename(experiment->hyperfine->folder, SOLVERS_INPUT, NULL);
    g_autoptr(GBytes) text = input_text(experiment->workload->input, FORM_COMPACT);
    return file_write_bytes(path, text, error);
}

bool experiment_check(Experiment *experiment, GError **error)
{
    if (experiment->workload->lineup->problem->puzzle && !write_solvers_input(experiment, error))
        return false;
    /* Baselines go first: whether they finish decides what is expected of the others. */
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        if (!check_subject(experiment, comparison->baseline, error))
            return false;
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (!check_subject(experiment, subject, error))
            return false;
    return true;
}
