#include "harness/input/generator.h"

#include <inttypes.h>

#include "harness/base/command.h"

/* A seed fits an int, which is what most generators read it into. */
static char *take_seed(Series *series, uint64_t *number)
{
    g_mutex_lock(&series->lock);
    *number = series->drawn++;
    g_mutex_unlock(&series->lock);
    return g_strdup_printf("%" PRIu64, (series->seed + *number) % ((uint64_t)G_MAXINT32 + 1));
}

static Input *next(Series *series, Runner *runner, uint64_t *number, GError **error)
{
    const Generator *generator = series->inputs.data;
    const char *name = generator->program->name;
    g_autofree char *seed = take_seed(series, number);
    Call call = {.limits = generator->limits, .arguments = COMMAND_WORDS(seed)};
    call.limits.output_mib = INPUT_MOST_BYTES >> 20;
    g_auto(Reply) reply = {0};
    if (!program_run(generator->program, runner, &call, &reply, error))
        return NULL;
    if (reply.verdict != AC || !g_bytes_get_size(reply.output)) {
        g_autofree char *remarks = reply_remarks(&reply);
        return fault_judge(error, "the generator %s gave no input for the seed %s: %s%s", name, seed,
                           reply.message ? reply.message : "it printed nothing", remarks);
    }
    /* An input that the problem does not allow would blame a right solution. */
    g_autoptr(GError) unread = NULL;
    g_autoptr(Input) input = input_parse(generator->inputs, reply.output, "its output", &unread);
    const char *flaw = input ? input_flaw(input) : unread->message;
    if (!flaw)
        return g_steal_pointer(&input);
    return fault_judge(error, "the generator %s gave an illegal input for the seed %s: %s%s", name, seed,
                       input ? "its output: " : "", flaw);
}

Inputs generator_inputs(const Generator *generator)
{
    static const InputType TYPE = {.next = next};
    return (Inputs){.type = &TYPE, .data = generator};
}
