/* A signature that is taken must read back the same from its own text. */
#include <stdint.h>

#include "harness/problem/function.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Signature) signature = signature_parse(text, &error);
    g_assert(!signature != !error);
    if (!signature || size > 1000)
        return 0;
    g_autofree char *first = signature_text(signature);
    g_autoptr(Signature) again = signature_parse(first, NULL);
    g_autofree char *second = signature_text(again);
    g_assert_cmpstr(first, ==, second);
    return 0;
}
