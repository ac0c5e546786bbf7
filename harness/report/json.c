/* The result itself, for scripts and for `gridjudge report`. */
#include "harness/report/report.h"

static int append(const char *bytes, size_t length, void *out)
{
    g_string_append_len(out, bytes, (gssize)length);
    return 0;
}

static bool render(const json_t *result, GString *out)
{
    /* 15 digits print 0.1 as 0.1, and read back as a number that prints the same. */
    json_dump_callback(result, append, out, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    g_string_append_c(out, '\n');
    return true;
}

const ReportFormat format_json = {
    .option = "json", .help = "Write the result as JSON (- for standard output)", .render = render};
