#include <stdint.h>

#include "harness/problem/import/examples.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const declarations[] = {NULL, "string f(string[] a)", "double[][] f(long a, bool b)"};
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(declarations); i++) {
        g_auto(Examples) examples = {0};
        g_autoptr(GError) error = NULL;
        bool ok = examples_parse(text, "fuzz", declarations[i], &examples, &error);
        g_assert(ok == !error);
        g_assert(!ok || json_array_size(json_array_get(examples.rows, 0)) == examples.signature->count + 1);
    }
    return 0;
}
