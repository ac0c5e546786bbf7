/* The options that ask for reports, and writing them. */
#include "harness/cli/cli.h"

#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/report/report.h"
#include "harness/result/result.h"

static char **paths; /* one for each report format, NULL where it is not asked for */

bool cli_parse_with_reports(const Command *command, const Option *options, GStrv *words, GError **error)
{
    g_autoptr(GArray) all = g_array_new(true, true, sizeof(Option));
    for (; options->name; options++)
        g_array_append_vals(all, options, 1);
    size_t formats = 0;
    while (report_formats[formats])
        formats++;
    paths = g_new0(char *, formats + 1);
    for (size_t i = 0; i < formats; i++) {
        Option option = OUTPUT(report_formats[i]->option, &paths[i], report_formats[i]->help);
        g_array_append_val(all, option);
    }
    return cli_parse(command, (const Option *)all->data, words, error);
}

static bool write_report(const ReportFormat *format, const char *path, const json_t *result, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    if (!format->render(result, out))
        return fault_input(error, "--%s has no form for this kind of result", format->option);
    return file_write(path, out->str, out->len, error);
}

Status cli_report(const json_t *result, GError **error)
{
    progress_clear();
    bool for_people = true;
    for (size_t i = 0; report_formats[i]; i++)
        for_people &= g_strcmp0(paths[i], "-") != 0;
    if (for_people) {
        g_autoptr(GString) text = g_string_new(NULL);
        if (report_text(result, colour_wanted(), text, error))
            fputs(text->str, stdout);
    }
    /* One report that cannot be written does not lose the others. */
    for (size_t i = 0; report_formats[i]; i++)
        if (paths[i])
            write_report(report_formats[i], paths[i], result, *error ? NULL : error);
    return result_status(result);
}
