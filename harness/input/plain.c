#include "harness/input/plain.h"

#include "harness/base/files.h"
#include "harness/input/values.h"

GBytes *as_unix_text(GBytes *text)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    size_t start = length >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? 3 : 0;
    if (!length || (!start && !memchr(bytes, '\r', length)))
        return g_bytes_ref(text);
    GString *clean = g_string_sized_new(length);
    for (size_t i = start; i < length; i++)
        if (bytes[i] != '\r' || i + 1 == length || bytes[i + 1] != '\n')
            g_string_append_c(clean, bytes[i]);
    return g_string_free_to_bytes(clean);
}

static Input *parse(Inputs inputs, GBytes *bytes, const char *name, GError **error)
{
    const Signature *signature = inputs.data;
    g_autoptr(GBytes) clean = as_unix_text(bytes);
    GBytes *value = signature ? values_read(signature->parameters, signature->count, clean, name, error)
                              : g_bytes_ref(clean);
    return value ? input_new((Input){.inputs = inputs, .value = value, .size = g_bytes_get_size(value)})
                 : NULL;
}

/* A user's own file is checked, and then given to programs byte for byte. */
static Input *load(Inputs inputs, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, INPUT_MOST_BYTES, error);
    g_autoptr(Input) checked = bytes ? parse(inputs, bytes, path, error) : NULL;
    return checked ? input_new((Input){.inputs = inputs, .value = g_bytes_ref(bytes), .size = checked->size})
                   : NULL;
}

static GBytes *text(const Input *input, G_GNUC_UNUSED Form form)
{
    return g_bytes_ref(input->value);
}

Inputs plain_inputs(const Signature *signature)
{
    static const InputType TYPE = {
        .parse = parse, .load = load, .text = text, .free_value = (GDestroyNotify)g_bytes_unref};
    return (Inputs){.type = &TYPE, .data = signature, .tiny_size = 1};
}
