#include <stdint.h>

#include "harness/base/xml.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) document = xml_parse(text, "fuzz", &error);
    g_assert(document ? !error : error != NULL);
    EACH_ELEMENT (element, document, "a/b")
        g_assert(g_utf8_validate(xml_text(element, "c"), -1, NULL));
    return 0;
}
