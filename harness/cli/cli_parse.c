/* From a command's words to its options and operands. */
#include "harness/cli/cli.h"
#include "harness/lang/language.h"
#include "harness/problem/problem.h"
#include "harness/report/report.h"
#include "harness/run/allow.h"

static Option *options; /* of the one command that this process runs; ended by {0} */
static bool listing;    /* a command is only run to learn its options */

/* The command's own, then those that commands share. */
static Option *all_options(const Command *command, const Option *own, GStrv *allowed)
{
    GArray *all = g_array_new(true, true, sizeof(Option));
    for (; own && own->name; own++)
        g_array_append_vals(all, own, 1);
    for (const ReportFormat *const *format = report_formats; *format; format++)
        if (command->reports || (command->pages && (*format)->is_page) || *format == &format_json)
            g_array_append_vals(all, &(Option)OUTPUT((*format)->option, NULL, (*format)->help), 1);
    Option allow = REPEATED("allow", allowed, "PATH", "Let solutions read this file or folder; may repeat");
    Option language =
        OPTION("language", NULL, "NAME", "Where two share an extension, use this one, such as pypy");
    if (command->runs_solutions)
        g_array_append_vals(all, (Option[]){allow, language}, 2);
    return (Option *)g_array_free(all, false);
}

/* GLib takes "-j 4" but not "-j4". */
static void spell_out_letter(const Option *option, char **words)
{
    for (char **word = words; *word && !g_str_equal(*word, "--"); word++)
        if ((*word)[0] == '-' && (*word)[1] == option->letter && (*word)[2]) {
            g_autofree char *spelt = g_strconcat("--", option->name, "=", *word + 2, NULL);
            *word = (char *)g_intern_string(spelt);
        }
}

/* A second value overrides the first, so that a script can add to its defaults; but not in silence. */
static void keep_last(Option *option)
{
    option->last = option->given[g_strv_length(option->given) - 1];
    if (!g_str_equal(option->last, option->given[0]))
        say("--%s takes one value, so only the last counts: %s", option->name, option->last);
    if (option->text)
        *option->text = option->last;
}

static bool take_options(GOptionContext *context, char **words, GError **error)
{
    for (Option *option = options; option->name; option++) {
        /* As file names, values may hold any bytes in any locale. */
        GOptionEntry entry = {.long_name = option->name,
                              .short_name = option->letter,
                              .arg = option->flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                              .arg_data = option->flag ? (void *)option->flag : &option->given,
                              .description = option->help,
                              .arg_description = option->placeholder};
        g_option_context_add_main_entries(context, (GOptionEntry[]){entry, {0}}, NULL);
        if (option->letter)
            spell_out_letter(option, words);
    }
    if (!g_option_context_parse(context, &(int){(int)g_strv_length(words)}, &words, error))
        return false;
    for (Option *option = options; option->name; option++)
        if (option->list)
            *option->list = option->given;
        else if (option->given)
            keep_last(option);
    return true;
}

/* GLib leaves the command's name in place, and "--" too if an operand after it starts with a dash. */
static int keep_operands(char **words)
{
    int count = 0, dashes = 0;
    for (char **word = words + 1; *word; word++)
        if (!g_str_equal(*word, "--") || dashes++)
            words[count++] = *word;
    words[count] = NULL;
    return count;
}

/* There is room for one more word, since the command's name has gone. */
static int add_problem(char **words, int count)
{
    g_autofree char *folder = count ? problem_folder_for(words[0]) : NULL;
    if (!folder)
        return count;
    memmove(words + 1, words, (size_t)(count + 1) * sizeof *words);
    words[0] = (char *)g_intern_string(folder);
    return count + 1;
}

Option *cli_options(const Command *command)
{
    Option *own = options;
    g_autoptr(GError) unused = NULL;
    listing = true;
    command->run(command, (char *[]){NULL}, &unused);
    listing = false;
    Option *listed = options;
    options = own;
    return listed;
}

bool cli_parse(const Command *command, const Option *own, char **words, GError **error)
{
    static GStrv allowed;
    options = all_options(command, own, &allowed);
    if (listing)
        return false;
    g_autofree char *program = g_strconcat("gridjudge ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_autofree char *example = g_strdup_printf("Example:\n  %s\n", command->example);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, example);

    g_autoptr(GError) cause = NULL;
    if (!take_options(context, words, &cause))
        return fault_input(error, "%s; see '%s --help'", cause->message, program);
    int count = keep_operands(words);
    if (command->finds_problem)
        count = add_problem(words, count);
    if (!outputs_check(options, words, error) || !allow_paths(allowed, error) ||
        (command->runs_solutions && !language_prefer(cli_value("language"), error)))
        return false;
    return (count >= command->least && (command->most < 0 || count <= command->most)) ||
           fault_input(error, "usage: %s %s\nfor example:\n  %s", program, command->operands,
                       command->example);
}

const char *cli_value(const char *name)
{
    const Option *option = options;
    while (option->name && !g_str_equal(option->name, name))
        option++;
    return option->last;
}

bool cli_wants_text(void)
{
    for (const Option *option = options; option->name; option++)
        if (option->output && g_strcmp0(option->last, "-") == 0)
            return false;
    return true;
}
