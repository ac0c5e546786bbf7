/* From a command's words to its options and operands. */
#include "harness/cli/cli.h"
#include "harness/cli/outputs.h"
#include "harness/run/allow.h"

/* GLib takes "-j 4" but not "-j4". */
static void spell_out_letters(const Option *options, GStrv words)
{
    for (char **word = words; *word && !g_str_equal(*word, "--"); word++)
        for (const Option *option = options; option->name; option++)
            if (option->letter && (*word)[0] == '-' && (*word)[1] == option->letter && (*word)[2]) {
                g_autofree char *joined = *word;
                *word = g_strconcat("--", option->name, "=", joined + 2, NULL);
            }
}

/* A second value overrides the first, so that a script can add to its defaults; but not in silence. */
static void keep_last(const Option *option, GStrv values)
{
    const char *last = values[g_strv_length(values) - 1];
    if (!g_str_equal(last, values[0]))
        say("--%s takes one value, so only the last counts: %s", option->name, last);
    *option->text = g_strdup(last);
}

static bool take_options(GOptionContext *context, const Option *options, GStrv *words, GError **error)
{
    size_t count = 0;
    while (options[count].name)
        count++;
    g_autofree GStrv *values = g_new0(GStrv, count + 1);
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, count + 1);
    for (size_t i = 0; i < count; i++) {
        const Option *option = &options[i];
        GStrv *list = option->list ? option->list : &values[i];
        /* As file names, values may hold any bytes in any locale. */
        entries[i] = (GOptionEntry){.long_name = option->name,
                                    .short_name = option->letter,
                                    .arg = option->flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                                    .arg_data = option->flag ? (void *)option->flag : (void *)list,
                                    .description = option->help,
                                    .arg_description = option->value};
    }
    g_option_context_add_main_entries(context, entries, NULL);
    spell_out_letters(options, *words);
    bool parsed = g_option_context_parse_strv(context, words, error);
    for (size_t i = 0; parsed && i < count; i++) {
        g_auto(GStrv) given = values[i];
        if (given)
            keep_last(&options[i], given);
    }
    return parsed;
}

/* GLib leaves the command's name in place, and "--" too if an operand after it starts with a dash. */
static int keep_operands(GStrv words)
{
    int count = 0;
    bool dashes = false;
    for (char **word = words; *word; word++) {
        bool separator = !dashes && g_str_equal(*word, "--");
        dashes |= separator;
        if (word == words || separator)
            g_free(*word);
        else
            words[count++] = *word;
    }
    words[count] = NULL;
    return count;
}

static GArray *with_shared_options(const Command *command, const Option *own, GStrv *allowed)
{
    GArray *all = g_array_new(true, true, sizeof(Option));
    for (; own->name; own++)
        g_array_append_vals(all, own, 1);
    const Option allow =
        REPEATED("allow", allowed, "PATH", "Let solutions read this file or folder; may repeat");
    return g_array_append_vals(all, &allow, command->runs_solutions);
}

bool cli_parse(const Command *command, const Option *options, GStrv *words, GError **error)
{
    g_auto(GStrv) allowed = NULL;
    g_autoptr(GArray) all = with_shared_options(command, options, &allowed);
    options = (const Option *)all->data;
    g_autofree char *program = g_strconcat("gridjudge ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_autofree char *example = g_strdup_printf("Example:\n  %s\n", command->example);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, example);

    g_autoptr(GError) cause = NULL;
    if (!take_options(context, options, words, &cause))
        return fault_input(error, "%s; see '%s --help'", cause->message, program);
    int count = keep_operands(*words);
    if (!outputs_check(options, *words, error) || !allow_paths(allowed, error))
        return false;
    return (count >= command->least && (command->most < 0 || count <= command->most)) ||
           fault_input(error, "usage: %s %s\nfor example:\n  %s", program, command->operands,
                       command->example);
}
