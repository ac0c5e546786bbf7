/* An inputs.yaml, and after a NUL byte an input. What is drawn or shrunk from it must read back as legal. */
#include "harness/base/regex.h"
#include "harness/input/declared.h"
#include "harness/problem/function.h"

enum { SMALL = 200 };

static bool by_function; /* if the file starts with a comment */

static void read_back(const Input *input)
{
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    g_autoptr(Input) again = input_parse(input->inputs, text, "fuzz", NULL);
    /* On standard input, a string with a space or a line's end in it may read back as other words. */
    g_assert(again && (!input_flaw(again) || !by_function));
}

static Retry fails_now_and_then(Input *input, void *data)
{
    int *left = data;
    read_back(input);
    return --*left < 0 ? GIVE_UP : *left % 3 ? PASSES : STILL_FAILS;
}

static void shrink(Input *input)
{
    if (input && input->size < SMALL)
        input_unref(input->inputs.type->shrink(input, false, fails_now_and_then, &(int){30}, &(bool){false}));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Signature) signature = signature_parse("int f(int n, long[][] e, string[] w, double x)", NULL);
    size_t length = strnlen((const char *)data, size);
    g_autoptr(GBytes) yaml = g_bytes_new(data, length),
                      rest = g_bytes_new(data + length + (length < size), size - length - (length < size));
    g_autofree char *text = g_strndup((const char *)data, length);
    if (regex_matches("(length|width|chars)[^}]*(\\d{4}|\\de\\d|\\^|\\*\\*)", text))
        return 0; /* millions of values are legal, but take seconds here */
    by_function = length && *data == '#';
    g_autoptr(GError) error = NULL;
    g_autoptr(Declared) declared = declared_parse(yaml, "fuzz", by_function ? signature : NULL, &error);
    g_assert(declared ? !error : error && error->code == FAULT_INPUT);
    if (!declared)
        return 0;
    Inputs inputs = declared_inputs(declared);
    g_autoptr(Input) drawn = input_draw(inputs, "random", (Shape){0}, size, NULL);
    g_autoptr(Input) given = input_parse(inputs, rest, "fuzz", NULL);
    if (drawn->size < SMALL)
        read_back(drawn);
    shrink(drawn);
    shrink(given);
    return 0;
}
