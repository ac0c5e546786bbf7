#include <stdint.h>

#include "harness/base/yaml.h"
#include "harness/problem/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) settings = yaml_parse(text, "fuzz", &error);
    g_assert(settings ? json_is_object(settings) && !error : error != NULL);
    g_bytes_unref(constants_fill(text, settings));
    return 0;
}
