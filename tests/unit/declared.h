/* What the tests of declared values share. */
#pragma once

#include <criterion/criterion.h>

#include "harness/input/declared.h"
#include "harness/problem/function.h"

/* `parameters` are as in "int n, int[] a", or NULL for standard input. */
static inline Declared *declare(const char *parameters, const char *yaml, GError **error)
{
    g_autofree char *text = g_strdup_printf("int f(%s)", parameters ? parameters : "");
    g_autoptr(Signature) signature = parameters ? signature_parse(text, NULL) : NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(yaml, strlen(yaml));
    return declared_parse(bytes, "f", signature, error);
}

static inline Declared *must_declare(const char *parameters, const char *yaml)
{
    GError *error = NULL;
    Declared *declared = declare(parameters, yaml, &error);
    cr_assert(declared, "%s: %s", yaml, error ? error->message : "");
    return declared;
}

/* Texts have | for a line's end and ' for ". */
static inline GBytes *bytes_of(const char *text)
{
    return g_bytes_new_take(g_strdelimit(g_strdelimit(g_strdup(text), "|", '\n'), "'", '"'), strlen(text));
}

static inline char *text_of(const Input *input)
{
    g_autoptr(GBytes) bytes = input_text(input, FORM_CASE);
    char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) - 1);
    return g_strdelimit(g_strdelimit(text, "\n", '|'), "\"", '\'');
}

/* The arguments as one JSON array. */
static inline json_t *arguments_of(const Input *input)
{
    g_autoptr(GBytes) bytes = input_text(input, FORM_CASE);
    g_autofree char *list = g_strdup_printf("[%.*s]", (int)g_bytes_get_size(bytes) - 1,
                                            (const char *)g_bytes_get_data(bytes, NULL));
    return json_loads(g_strdelimit(list, "\n", ','), 0, NULL);
}

static inline Input *next_of(Series *series)
{
    return series->inputs.type->next(series, &(uint64_t){0}, NULL);
}
