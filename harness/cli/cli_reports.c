/* The options that ask for reports, and writing them. */
#include "harness/cli/cli.h"

#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/report/report.h"
#include "harness/result/result.h"

static char **paths; /* one for each report format, NULL where it is not asked for */

static bool check_paths(GError **error)
{
    for (size_t i = 0; report_formats[i]; i++) {
        if (!paths[i])
            continue;
        for (size_t other = 0; other < i; other++)
            if (g_strcmp0(paths[i], paths[other]) == 0)
                return fault_input(error, "--%s and --%s both write to '%s'", report_formats[other]->option,
                                   report_formats[i]->option, paths[i]);
        /* Better now than after minutes of judging. */
        g_autofree char *folder = g_path_get_dirname(paths[i]);
        if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
            return fault_input(error, "cannot write %s: its folder does not exist", paths[i]);
    }
    return true;
}

bool cli_parse_with_reports(const Command *command, const GOptionEntry *entries, GStrv *words, GError **error)
{
    g_autoptr(GArray) all = g_array_new(true, true, sizeof(GOptionEntry));
    for (; entries->long_name; entries++)
        g_array_append_vals(all, entries, 1);
    size_t formats = 0;
    while (report_formats[formats])
        formats++;
    paths = g_new0(char *, formats + 1);
    for (size_t i = 0; i < formats; i++) {
        GOptionEntry entry = OPTION(report_formats[i]->option, &paths[i], "FILE", report_formats[i]->help);
        g_array_append_val(all, entry);
    }
    return cli_parse(command, (const GOptionEntry *)all->data, words, error) && check_paths(error);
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
        report_text(result, colour_wanted(), text);
        fputs(text->str, stdout);
    }
    /* One report that cannot be written does not lose the others. */
    for (size_t i = 0; report_formats[i]; i++)
        if (paths[i])
            write_report(report_formats[i], paths[i], result, *error ? NULL : error);
    return result_status(result);
}
