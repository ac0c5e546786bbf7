#include <stdint.h>

#include "harness/input/values.h"
#include "harness/problem/import/rows.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever is taken for a row is an input of the function. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const declarations[] = {"string f(string a)", "double[] f(long a, int[][] b)"};
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(declarations); i++) {
        g_autoptr(Signature) signature = signature_parse(declarations[i], NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) rows = rows_read(text, "fuzz", signature, &error);
        g_assert(!rows == !!error);
        for (guint row = 0; rows && row < rows->len; row++) {
            GBytes *input = ((PastedRow *)rows->pdata[row])->input;
            g_autoptr(GBytes) read =
                values_read(signature->parameters, signature->count, input, "fuzz", NULL);
            g_assert(read);
        }
    }
    return 0;
}
