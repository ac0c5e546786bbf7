/* Loads saved results, joins them and renders every format. A NUL byte separates one file from the next. */
#include <stdint.h>

#include "harness/report/report.h"
#include "harness/result/saved.h"

enum { MOST_FILES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever a result holds, a report is UTF-8 with no control character but the line end and the tab. */
static void check_is_text(const GString *out)
{
    if (!g_utf8_validate(out->str, (gssize)out->len, NULL))
        abort();
    for (const char *at = out->str; *at; at++)
        if ((unsigned char)*at < ' ' && *at != '\n' && *at != '\t')
            abort();
}

static void render_all(const json_t *result)
{
    g_autoptr(GString) out = g_string_new("");
    report_text(result, false, out, NULL);
    for (const ReportFormat *const *format = report_formats; *format; format++)
        (*format)->render(result, out);
    check_is_text(out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char *const NAMES[MOST_FILES] = {"a", "b", "c", "d"};
    g_autoptr(json_t) results = json_array();
    for (size_t at = 0, length; at < size && json_array_size(results) < MOST_FILES; at += length + 1) {
        length = strnlen((const char *)data + at, size - at);
        g_autoptr(GBytes) text = g_bytes_new_static(data + at, length);
        json_t *result = saved_parse(text, "a", NULL);
        if (!result)
            return 0;
        json_array_append_new(results, result);
    }
    g_autoptr(json_t) joined = json_array_size(results) ? saved_join(results, NAMES, NULL) : NULL;
    if (joined)
        render_all(joined);
    return 0;
}
