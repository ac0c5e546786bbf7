/* The same bytes as a page, in HTML or text, and as the source of a solution. */
#include <stdint.h>

#include "harness/problem/import/examples.h"
#include "harness/problem/import/heads.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    static const char *const declarations[] = {NULL, "string f(string[] a)", "double[][] f(long a, bool b)"};
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(Page) page = page_parse(text, "fuzz", NULL);
    g_autofree char *code = g_strndup(size ? (const char *)data : "", size);
    g_autoptr(GPtrArray) heads = heads_new();
    heads_add(heads, code, NULL);
    for (size_t i = 0; page && i < G_N_ELEMENTS(declarations); i++) {
        g_autoptr(Signature) declared = declarations[i] ? signature_parse(declarations[i], NULL) : NULL;
        g_auto(Examples) examples = {0};
        g_autoptr(GError) error = NULL;
        bool ok = examples_read(page, (Clues){declared, heads}, &examples, &error);
        g_assert(ok == !error);
        size_t arguments = examples.signature ? examples.signature->count : 1;
        g_assert(!ok || json_array_size(json_array_get(examples.rows, 0)) == arguments + 1);
    }
    return 0;
}
