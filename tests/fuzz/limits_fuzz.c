/* The first line is a function, the second an example's arguments, and the rest a page. */
#include <stdint.h>

#include "harness/input/declared.h"
#include "harness/input/values.h"
#include "harness/problem/function.h"
#include "harness/problem/limits/limits.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(Signature) signature = g_strv_length(lines) > 2 ? signature_parse(lines[0], NULL) : NULL;
    if (!signature)
        return 0;
    g_autoptr(GBytes) given = g_bytes_new(lines[1], strlen(lines[1]));
    g_autoptr(GBytes) arguments = values_read(signature->parameters, signature->count, given, "fuzz", NULL);
    if (!arguments)
        return 0;
    g_autofree char *row = g_strndup(g_bytes_get_data(arguments, NULL), g_bytes_get_size(arguments));
    g_autofree char *json = g_strdup_printf("[[%s 0]]", row ? g_strdelimit(row, "\n", ',') : "");
    g_autoptr(json_t) examples = json_loads(json, 0, NULL);
    if (!examples)
        return 0;

    g_auto(Reading) reading = limits_read(lines + 2, signature, examples);
    g_autoptr(GBytes) yaml = g_bytes_new(reading.yaml, strlen(reading.yaml));
    g_autoptr(GError) error = NULL;
    g_autoptr(Declared) declared = declared_parse(yaml, INPUTS_FILE, signature, &error);
    g_assert_no_error(error);
    g_autoptr(Input) input = input_parse(declared_inputs(declared), arguments, "fuzz", &error);
    g_assert_no_error(error);
    g_assert_null(input_flaw(input));
    return 0;
}
