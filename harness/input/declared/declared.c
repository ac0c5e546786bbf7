/* Declared values as a type of input. The data of their Inputs is the Declared. */
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/base/yaml.h"
#include "harness/input/declared/check.h"
#include "harness/input/declared/drawing.h"
#include "harness/input/declared/layout.h"
#include "harness/input/declared/reader.h"
#include "harness/input/declared/shrink.h"
#include "harness/input/plain.h"
#include "harness/input/values.h"

enum { FIRST_ATTEMPTS = 5000, SMALL_SIZE = 40 };

typedef struct {
    Value values;  /* no list if the text does not hold them */
    GBytes *given; /* the text that it was read from, or NULL */
    Flaw flaw;
} Held;

static void held_free(void *data)
{
    Held *held = data;
    value_clear(&held->values);
    g_clear_pointer(&held->given, g_bytes_unref);
    flaw_clear(&held->flaw);
    g_free(held);
}

static Input *as_input(Inputs inputs, Held held, const ValueFamily *family)
{
    const Declared *declared = inputs.data;
    const Value *size =
        declared->size && held.values.is_list ? &held.values.items[declared->size->index] : NULL;
    return input_new((Input){.inputs = inputs,
                             .value = g_memdup2(&held, sizeof held),
                             .size = held.values.is_list ? declared_size(declared, &held.values)
                                                         : g_bytes_get_size(held.given),
                             .shape.rows = !size           ? 0
                                           : size->is_list ? size->count
                                                           : (size_t)MAX(size->number, 0),
                             .family = family ? family->name : NULL});
}

static Input *parse(Inputs inputs, GBytes *bytes, const char *name, GError **error)
{
    const Declared *declared = inputs.data;
    g_autoptr(GBytes) clean = as_unix_text(bytes);
    Held held = {.given = declared->by_function
                              ? values_read(declared->parameters, declared->count, clean, name, error)
                              : g_bytes_ref(clean)};
    if (!held.given)
        return NULL;
    held.values = declared->by_function
                      ? layout_read_arguments(declared->parameters, declared->count, held.given)
                      : layout_read_lines(declared, held.given, &held.flaw);
    if (held.values.is_list)
        check_input(declared, &held.values, &held.flaw);
    return as_input(inputs, held, NULL);
}

static Input *load(Inputs inputs, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, INPUT_MOST_BYTES, error);
    return bytes ? parse(inputs, bytes, path, error) : NULL;
}

static GStrv families(G_GNUC_UNUSED Inputs inputs)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const ValueFamily *family = VALUE_FAMILIES; family->name; family++)
        g_strv_builder_add(names, family->name);
    return g_strv_builder_end(names);
}

/* The greatest size that the bounds allow may be out of reach: "n % 2 == 0" rules out 99, and there may not
 * be so many distinct rows. Then it is one less, or as near as can be. */
static Value draw_of_size(const Declared *declared, const ValueFamily *family, size_t size, uint64_t seed,
                          Flaw *flaw)
{
    Plan plan = plan_of_size(declared, family, size);
    Value values = draw_input(declared, &plan, seed, flaw);
    for (int retry = 0; retry < 2 && !values.is_list && size == declared->largest && size <= MOST_DRAWN;
         retry++) {
        plan.size = retry ? 0 : size - 1;
        values = draw_input(declared, &plan, seed, NULL);
    }
    return values;
}

static Input *draw(Inputs inputs, const char *name, Shape shape, uint64_t seed, GError **error)
{
    const Declared *declared = inputs.data;
    const ValueFamily *family = VALUE_FAMILIES;
    while (family->name && g_strcmp0(family->name, name ? name : family->name) != 0)
        family++;
    if (!family->name) {
        g_auto(GStrv) names = families(inputs);
        g_autofree char *known = g_strjoinv(", ", names);
        return fault_input(error, "there is no family \"%s\"; the families are %s", name, known);
    }
    if (shape.rows > declared->largest)
        return fault_input(error, "%s: %s is at most %zu", declared->path,
                           declared->size ? declared->size_name : "the size", declared->largest);
    g_auto(Flaw) flaw = {0};
    Plan small = plan_small(family);
    Value values = shape.rows ? draw_of_size(declared, family, shape.rows, seed, &flaw)
                              : draw_input(declared, &small, seed, NULL);
    if (!values.is_list && shape.rows)
        return fault_input(error, "%s:%d: no input of size %zu: %s", declared->path, flaw.line, shape.rows,
                           flaw.text);
    return as_input(inputs, (Held){values.is_list ? values : value_copy(&declared->example)}, family);
}

static Input *next(Series *series, uint64_t *number, G_GNUC_UNUSED GError **error)
{
    const Declared *declared = series->inputs.data;
    g_mutex_lock(&series->lock);
    *number = series->drawn++;
    Rng rng = {rng_next(&series->rng)};
    g_mutex_unlock(&series->lock);
    Plan plan = plan_in_series(*number, &rng);
    Value values = draw_input(declared, &plan, rng_next(&rng), NULL);
    if (!values.is_list && plan.share) {
        plan = plan_small(NULL);
        values = draw_input(declared, &plan, rng_next(&rng), NULL);
    }
    return as_input(series->inputs, (Held){values.is_list ? values : value_copy(&declared->example)},
                    plan.family);
}

static const char *flaw(const Input *input)
{
    return ((const Held *)input->value)->flaw.text;
}

static GBytes *text(const Input *input, G_GNUC_UNUSED Form form)
{
    const Held *held = input->value;
    return held->given ? g_bytes_ref(held->given) : layout_write(input->inputs.data, &held->values);
}

static bool simpler(const Input *a, const Input *b)
{
    const Value *left = &((const Held *)a->value)->values, *right = &((const Held *)b->value)->values;
    return left->is_list && right->is_list && declared_compare(a->inputs.data, left, right) < 0;
}

typedef struct {
    Input *best;
    InputTest *test;
    void *data;
} Trials;

static Retry try_values(const Value *values, void *data)
{
    Trials *trials = data;
    g_autoptr(Input) input = as_input(trials->best->inputs, (Held){value_copy(values)}, NULL);
    Retry retry = trials->test(input, trials->data);
    if (retry == STILL_FAILS) {
        input_unref(trials->best);
        trials->best = g_steal_pointer(&input);
    }
    return retry;
}

static Input *shrink(Input *failing, bool thorough, InputTest *test, void *data, bool *minimal)
{
    const Held *held = failing->value;
    Trials trials = {input_ref(failing), test, data};
    *minimal = held->values.is_list &&
               shrink_values(failing->inputs.data, &held->values, thorough, try_values, &trials);
    return trials.best;
}

Inputs declared_inputs(const Declared *declared)
{
    static const InputType DRAWN = {.parse = parse,
                                    .load = load,
                                    .families = families,
                                    .draw = draw,
                                    .next = next,
                                    .flaw = flaw,
                                    .text = text,
                                    .simpler = simpler,
                                    .shrink = shrink,
                                    .free_value = held_free};
    static const InputType LEARNT = {.parse = parse,
                                     .load = load,
                                     .flaw = flaw,
                                     .text = text,
                                     .simpler = simpler,
                                     .shrink = shrink,
                                     .free_value = held_free};
    return (Inputs){.type = declared->example.is_list ? &DRAWN : &LEARNT,
                    .data = declared,
                    .largest.rows = declared->largest,
                    .tiny_size = 1,
                    .small_size = SMALL_SIZE,
                    .minimal = "No element can be taken out, and no number lowered.",
                    .size_name = declared->size_name,
                    .legal = declared->legal,
                    .guessed = declared->guessed,
                    .unread = declared->unread};
}

static json_t *read_yaml(GBytes *yaml, const char *path, json_t *lines, GError **error)
{
    g_autoptr(GError) cause = NULL;
    json_t *settings = yaml_parse_located(yaml, path, lines, &cause);
    if (settings)
        return settings;
    g_autofree char *text = g_strndup(g_bytes_get_data(yaml, NULL), g_bytes_get_size(yaml));
    const char *advice =
        regex_matches("(?m)^[^\"'#\\n]*\\w\\[", text) ? "; put quotes round what has a [, as in \"int[]\""
        : regex_matches("(?m)^[^\"'#\\n]*[a-z]:\\S", text) ? "; a space must follow each colon"
                                                           : "";
    return fault_input(error, "%s%s", cause->message, advice);
}

Declared *declared_parse(GBytes *yaml, const char *path, const Signature *signature, GError **error)
{
    g_autoptr(json_t) lines = json_object();
    g_autoptr(json_t) settings = read_yaml(yaml, path, lines, error);
    g_autoptr(Declared) declared = settings ? declared_read(settings, lines, path, signature, error) : NULL;
    if (!declared)
        return NULL;
    g_auto(Flaw) why = {0};
    Plan plan = plan_small(NULL);
    plan.attempts = FIRST_ATTEMPTS;
    declared->example = draw_input(declared, &plan, 0, &why);
    if (!declared->example.is_list)
        return fault_input(error, "%s:%d: the bounds cannot be met: %s", path, why.line, why.text);
    declared->largest = declared->size ? draw_largest_size(declared) : 0;
    return g_steal_pointer(&declared);
}
