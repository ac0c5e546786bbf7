/* Jobs on descriptors that they are given: two contained programs talk, and each has its own outcome. */
#include "harness/run/run.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "harness/base/temp.h"
#include "harness/run/warden.h"

/* A runner starts its warden by running this very program, in every suite. */
__attribute__((constructor)) static void become_warden(int argc, char **argv)
{
    if (argc > 1 && g_str_equal(argv[1], WARDEN_FLAG))
        exit(warden_main(argv + 2));
}

typedef struct {
    const char *script;
    Limits limits;
    Outcome outcome;
} Side;

static void side_clear(Side *side)
{
    outcome_clear(&side->outcome);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static Runner *start(const Side *side, int in, int out)
{
    g_autoptr(GError) error = NULL;
    Runner *runner = runner_new(NULL, &error);
    cr_assert(runner, "%s", error->message);
    Job job = {.argv = (char *[]){"/bin/sh", "-c", (char *)side->script, NULL}, .limits = side->limits};
    Streams streams = {.in = in, .out = out, .err = IN_MEMORY, .channel = IN_MEMORY};
    cr_assert(runner_start(runner, &job, streams, &error), "%s", error->message);
    cr_assert(close(in) == 0 && close(out) == 0, "the descriptors are still the caller's");
    return runner;
}

/* Runs both to their end, with the standard output of each as the standard input of the other. */
static void talk(Side *first, Side *second)
{
    int there[2], back[2];
    cr_assert(pipe2(there, O_CLOEXEC) == 0 && pipe2(back, O_CLOEXEC) == 0);
    g_autoptr(Runner) first_runner = start(first, back[0], there[1]);
    g_autoptr(Runner) second_runner = start(second, there[0], back[1]);
    g_autoptr(GError) error = NULL;
    cr_assert(runner_wait(first_runner, &first->outcome, &error), "%s", error->message);
    cr_assert(runner_wait(second_runner, &second->outcome, &error), "%s", error->message);
}

static void expect(const Side *side, Ending ending, int code, const char *errors)
{
    cr_assert_eq(side->outcome.ending, ending, "%s: ending %d", side->script, side->outcome.ending);
    cr_assert_eq(side->outcome.code, code, "%s: code %d", side->script, side->outcome.code);
    cr_assert_str_eq(g_bytes_get_data(side->outcome.err, NULL), errors);
    cr_assert_eq(g_bytes_get_size(side->outcome.out), 0);
}

static const Limits BRIEF = {.seconds = 0.1, .memory_mib = 1024, .output_mib = 1};

TestSuite(run, .fini = temp_clean_up, .timeout = 120);

Test(run, two_programs_take_turns)
{
    g_auto(Side) asker = {
        .script = "n=1; while [ $n -lt 1000 ]; do echo $n; read n; done; echo $n >&2; echo won >&3; exit 42",
        .limits = DEFAULT_LIMITS};
    g_auto(Side) doubler = {.script = "while read n; do echo $((2 * n)); last=$n; done; echo $last >&2",
                            .limits = DEFAULT_LIMITS};
    talk(&asker, &doubler);
    expect(&asker, END_EXITED, 42, "1024\n");
    expect(&doubler, END_EXITED, 0, "512\n");
    cr_assert_str_eq(g_bytes_get_data(asker.outcome.channel, NULL), "won\n");
    cr_assert_eq(g_bytes_get_size(doubler.outcome.channel), 0);
}

Test(run, one_runs_out_of_time_and_the_other_sees_it_end)
{
    g_auto(Side) listener = {.script = "cat >&2", .limits = DEFAULT_LIMITS};
    g_auto(Side) spinner = {.script = "echo hello; while :; do :; done", .limits = BRIEF};
    talk(&listener, &spinner);
    expect(&listener, END_EXITED, 0, "hello\n");
    expect(&spinner, END_CPU_TIME, SIGKILL, "");
}

Test(run, two_that_wait_for_each_other_do_not_hang)
{
    g_auto(Side) patient = {.script = "read line || exit 7", .limits = DEFAULT_LIMITS};
    g_auto(Side) hasty = {.script = "read line", .limits = BRIEF};
    talk(&patient, &hasty);
    expect(&patient, END_EXITED, 7, "");
    expect(&hasty, END_WALL_TIME, SIGKILL, "");
}

Test(run, writing_to_one_that_has_ended_is_no_fault_of_the_judge)
{
    g_auto(Side) writer = {.script = "while :; do echo more; done", .limits = DEFAULT_LIMITS};
    g_auto(Side) reader = {.script = "read line", .limits = DEFAULT_LIMITS};
    talk(&writer, &reader);
    expect(&writer, END_SIGNALLED, SIGPIPE, "");
    expect(&reader, END_EXITED, 0, "");
}

Test(run, a_start_that_fails_leaves_the_runner_sound)
{
    g_autoptr(Runner) runner = runner_new(NULL, NULL);
    g_autoptr(GBytes) input = g_bytes_new_static("text", 4);
    Job job = {.argv = (char *[]){"/bin/cat", NULL}, .input = input, .limits = DEFAULT_LIMITS};
    Streams streams = {.in = IN_MEMORY, .out = -1, .err = IN_MEMORY, .channel = IN_MEMORY};
    g_autoptr(GError) error = NULL;
    cr_assert_not(runner_start(runner, &job, streams, &error));
    cr_assert(g_error_matches(error, FAULT, FAULT_JUDGE));

    g_auto(Outcome) outcome = {0};
    cr_assert(runner_run(runner, &job, &outcome, NULL));
    cr_assert(outcome_ok(&outcome) && g_bytes_equal(outcome.out, input));
}
