#include "harness/input/input.h"

Input *input_new(Input input)
{
    return g_atomic_rc_box_dup(sizeof input, &input);
}

Input *input_ref(Input *input)
{
    return g_atomic_rc_box_acquire(input);
}

static void input_clear(void *data)
{
    Input *input = data;
    input->inputs.type->free_value(input->value);
}

void input_unref(Input *input)
{
    if (input)
        g_atomic_rc_box_release_full(input, input_clear);
}

Input *input_parse(Inputs inputs, GBytes *text, const char *name, GError **error)
{
    return inputs.type->parse(inputs, text, name, error);
}

Input *input_load(Inputs inputs, const char *path, GError **error)
{
    return inputs.type->load(inputs, path, error);
}

Input *input_draw(Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error)
{
    return inputs.type->draw(inputs, family, shape, seed, error);
}

const char *input_flaw(const Input *input)
{
    return input->inputs.type->flaw ? input->inputs.type->flaw(input) : NULL;
}

GBytes *input_text(const Input *input, Form form)
{
    return input->inputs.type->text(input, form);
}

bool input_picture(const Input *input, Picture picture, GString *out, GError **error)
{
    return input->inputs.type->picture(input, picture, out, error);
}

bool input_smaller(const Input *a, const Input *b)
{
    const InputType *type = a->inputs.type;
    return a->size != b->size ? a->size < b->size : type->simpler && type->simpler(a, b);
}

void series_init(Series *series, Inputs inputs, uint64_t seed)
{
    *series = (Series){.inputs = inputs, .seed = seed, .rng.state = seed};
    g_mutex_init(&series->lock);
}

void series_clear(Series *series)
{
    if (series->state)
        series->free_state(series->state);
    g_mutex_clear(&series->lock);
}
