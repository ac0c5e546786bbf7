#include "harness/input/generator.h"

#include <inttypes.h>

#include "harness/base/command.h"
#include "harness/input/declared.h"
#include "harness/input/plain.h"
#include "harness/lang/session.h"

/* Outputs to learn from: the first of these three to run out ends them. */
enum { SAMPLES = 100, SAMPLE_BYTES = 2 << 20, SAMPLE_SECONDS = 3 };

struct Generator {
    const Program *program;
    Limits limits;
    Inputs inputs;
    const Signature *signature;
    GAsyncQueue *idle;  /* of Session */
    GPtrArray *samples; /* of GBytes; empty until something is shrunk */
};

Generator *generator_new(const Program *program, Limits limits, Inputs inputs, const Signature *signature)
{
    limits.output_mib = INPUT_MOST_BYTES >> 20;
    Generator generator = {.program = program,
                           .limits = limits,
                           .inputs = inputs,
                           .signature = signature,
                           .idle = g_async_queue_new_full((GDestroyNotify)session_free),
                           .samples = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    return g_memdup2(&generator, sizeof generator);
}

void generator_free(Generator *generator)
{
    g_async_queue_unref(generator->idle);
    g_ptr_array_unref(generator->samples);
    g_free(generator);
}

void generator_add_runner(Generator *generator, Runner *runner)
{
    g_async_queue_push(generator->idle, session_new(generator->program, runner));
}

/* `asked` is what it was given, in words. */
static GBytes *output_of(const Program *program, const Reply *reply, const char *asked, GError **error)
{
    if (reply->verdict == AC && g_bytes_get_size(reply->output))
        return g_bytes_ref(reply->output);
    g_autofree char *remarks = reply_remarks(reply);
    return fault_judge(error, "the generator %s gave no input for the seed %s: %s%s", program->name, asked,
                       reply->message ? reply->message : "it printed nothing", remarks);
}

static GBytes *generate(const Generator *generator, uint64_t seed, GError **error)
{
    g_autofree char *word = g_strdup_printf("%" PRIu64, seed);
    g_auto(Reply) reply = {0};
    Session *session = g_async_queue_pop(generator->idle);
    bool ran = session_call(session, &(Call){.limits = generator->limits, .arguments = COMMAND_WORDS(word)},
                            &reply, error);
    g_async_queue_push(generator->idle, session);
    return ran ? output_of(generator->program, &reply, word, error) : NULL;
}

/* A seed fits an int, which is what most generators read it into. */
static uint64_t small_seed(uint64_t seed)
{
    return seed % ((uint64_t)G_MAXINT32 + 1);
}

Input *generator_draw(const Program *program, Runner *runner, Limits limits, Inputs inputs, uint64_t seed,
                      size_t size, GError **error)
{
    g_autofree char *seed_word = g_strdup_printf("%" PRIu64, small_seed(seed));
    g_autofree char *size_word = g_strdup_printf("%zu", size);
    g_autofree char *asked = g_strdup_printf("%s and the size %s", seed_word, size_word);
    limits.output_mib = INPUT_MOST_BYTES >> 20;
    Call call = {.limits = limits, .arguments = COMMAND_WORDS(seed_word, size_word)};
    g_auto(Reply) reply = {0};
    g_autoptr(GBytes) output =
        program_run(program, runner, &call, &reply, error) ? output_of(program, &reply, asked, error) : NULL;
    g_autoptr(GError) cause = NULL;
    Input *input = output ? input_parse(inputs, output, "its output", &cause) : NULL;
    return cause ? fault_judge(error, "the generator %s gave an illegal input for the seed %s: %s",
                               program->name, asked, cause->message)
                 : input;
}

/* Arguments: an input of which only the types are known. Its value is its text. */

static Input *as_arguments(const Generator *generator, const Input *input);

static void draw_samples(const Generator *generator)
{
    gint64 deadline = g_get_monotonic_time() + (gint64)SAMPLE_SECONDS * G_USEC_PER_SEC;
    size_t bytes = 0;
    for (uint64_t seed = 1; seed <= SAMPLES && bytes < SAMPLE_BYTES && g_get_monotonic_time() < deadline;
         seed++) {
        g_autoptr(GBytes) text = generate(generator, seed, NULL);
        g_autoptr(Input) input =
            text ? input_parse(plain_inputs(generator->signature), text, "", NULL) : NULL;
        if (input) {
            g_ptr_array_add(generator->samples, input_text(input, FORM_CASE));
            bytes += input->size;
        }
    }
}

typedef struct {
    const Generator *generator;
    InputTest *test;
    void *data;
} Relay;

static Retry test_as_arguments(Input *input, void *data)
{
    const Relay *relay = data;
    g_autoptr(Input) arguments = as_arguments(relay->generator, input);
    return relay->test(arguments, relay->data);
}

static Input *shrink(Input *failing, bool thorough, InputTest *test, void *data, bool *minimal)
{
    const Generator *generator = failing->inputs.data;
    if (!generator->samples->len)
        draw_samples(generator);
    g_ptr_array_add(generator->samples, g_bytes_ref(failing->value));
    g_autoptr(Declared) learnt = declared_learn(generator->signature, generator->samples);
    g_autoptr(Input) large = learnt ? input_parse(declared_inputs(learnt), failing->value, "", NULL) : NULL;
    *minimal = false;
    if (!large)
        return input_ref(failing);
    Relay relay = {.generator = generator, .test = test, .data = data};
    g_autoptr(Input) small = large->inputs.type->shrink(large, thorough, test_as_arguments, &relay, minimal);
    return as_arguments(generator, small);
}

static GBytes *text(const Input *input, G_GNUC_UNUSED Form form)
{
    return g_bytes_ref(input->value);
}

/* For one length, the order of the bytes is that of the numbers. */
static bool simpler(const Input *a, const Input *b)
{
    return g_bytes_compare(a->value, b->value) < 0;
}

static Input *as_arguments(const Generator *generator, const Input *input)
{
    static const InputType TYPE = {
        .text = text, .simpler = simpler, .shrink = shrink, .free_value = (GDestroyNotify)g_bytes_unref};
    Inputs inputs = {
        .type = &TYPE,
        .data = generator,
        .minimal = "It is shrunk as far as it goes, keeping the simple rules that the "
                   "generator was seen to follow, but not its least values. Check that it is still legal."};
    GBytes *value = input_text(input, FORM_CASE);
    return input_new((Input){.inputs = inputs, .value = value, .size = g_bytes_get_size(value)});
}

/* The series */

/* An input that the problem does not allow would blame a right solution. */
static Input *read_legal(Inputs inputs, GBytes *output, GError **error)
{
    g_autoptr(Input) input = input_parse(inputs, output, "its output", error);
    const char *flaw = input ? input_flaw(input) : NULL;
    return flaw ? fault_input(error, "its output: %s", flaw) : g_steal_pointer(&input);
}

static Input *next(Series *series, uint64_t *number, GError **error)
{
    const Generator *generator = series->inputs.data;
    g_mutex_lock(&series->lock);
    *number = series->drawn++;
    g_mutex_unlock(&series->lock);
    uint64_t seed = small_seed(series->seed + *number);
    g_autoptr(GBytes) output = generate(generator, seed, error);
    if (!output)
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Input) input = read_legal(generator->inputs, output, &cause);
    /* Its author knows better than a bound that was guessed. */
    if (!input && generator->inputs.guessed && *generator->inputs.guessed)
        input = read_legal(plain_inputs(generator->signature), output, NULL);
    if (!input)
        return fault_judge(error, "the generator %s gave an illegal input for the seed %" PRIu64 ": %s",
                           generator->program->name, seed, cause->message);
    return input->inputs.type->shrink || !generator->signature ? g_steal_pointer(&input)
                                                               : as_arguments(generator, input);
}

Inputs generator_inputs(const Generator *generator)
{
    static const InputType TYPE = {.next = next};
    return (Inputs){.type = &TYPE, .data = generator};
}
