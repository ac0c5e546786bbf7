/* A command's result, for people and in the files asked for. */
#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/cli/cli.h"
#include "harness/report/report.h"
#include "harness/result/result.h"

void cli_print(const char *text)
{
    progress_clear();
    if (cli_wants_text())
        fputs(text, stdout);
}

Status cli_emit(const json_t *result, const char *text, GError **error)
{
    cli_print(text);
    const char *path = cli_value("json");
    return !path || file_write_json(path, result, error) ? result_status(result) : FAULT_JUDGE;
}

static bool write_report(const ReportFormat *format, const json_t *result, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    if (!format->render(result, out))
        return fault_input(error, "--%s has no form for this kind of result", format->option);
    return file_write(cli_value(format->option), out->str, out->len, error);
}

Status cli_report(const json_t *result, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    cli_print(cli_wants_text() && report_text(result, colour_wanted(), text, error) ? text->str : "");
    /* One report that cannot be written does not lose the others. */
    for (const ReportFormat *const *format = report_formats; *format; format++)
        if (cli_value((*format)->option))
            write_report(*format, result, *error ? NULL : error);
    return result_status(result);
}
