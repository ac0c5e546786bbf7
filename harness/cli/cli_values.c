/* From the text of an option or an operand to its value. */
#include <math.h>

#include "harness/base/command.h"
#include "harness/cli/cli.h"
#include "harness/puzzles/puzzles.h"

bool cli_count(const char *option, const char *text, gint64 most, gint64 *value, GError **error)
{
    return !text || g_ascii_string_to_signed(text, 10, 1, most, value, NULL) ||
           fault_input(error, "%s takes a whole number from 1 to %lld, not '%s'", option, (long long)most,
                       text);
}

bool cli_number(const char *option, const char *text, double least, double most, double *value,
                GError **error)
{
    if (!text)
        return true;
    char *end;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end || isnan(number) || number < least || number > most)
        return fault_input(error, "%s takes a number from %g to %g, not '%s'", option, least, most, text);
    *value = number;
    return true;
}

bool cli_seed(const char *text, guint64 *seed, GError **error)
{
    return !text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT64, seed, NULL) ||
           fault_input(error, "--seed takes a whole number from 0 to 2^63 - 1, not '%s'", text);
}

/* One or two numbers from 1 to `most`; a lone one stands for both. Returns how many, or 0. */
static guint parse_pair(const char *text, const char *separators, guint64 most, guint64 pair[2])
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, 2);
    guint count = g_strv_length(parts);
    return count && g_ascii_string_to_unsigned(parts[0], 10, 1, most, &pair[0], NULL) &&
                   g_ascii_string_to_unsigned(parts[count - 1], 10, 1, most, &pair[1], NULL)
               ? count
               : 0;
}

bool cli_size(const char *text, Shape *shape, GError **error)
{
    guint64 pair[2];
    if (!text)
        return true;
    if (!parse_pair(text, "xX", PUZZLE_MOST_SIDE, pair))
        return fault_input(error, "--size takes N or ROWSxCOLS, each from 1 to %zu, not '%s'",
                           PUZZLE_MOST_SIDE, text);
    *shape = (Shape){.rows = pair[0], .cols = pair[1]};
    return true;
}

bool cli_shard(const char *text, int *shard, int *shards, GError **error)
{
    guint64 pair[2];
    if (!text)
        return true;
    if (parse_pair(text, "/", 10000, pair) != 2 || pair[0] > pair[1])
        return fault_input(error, "--shard takes I/N, with I from 1 to N and N up to 10000, not '%s'", text);
    *shard = (int)pair[0];
    *shards = (int)pair[1];
    return true;
}

GStrv cli_problems(const char *named)
{
    if (named)
        return command_line(named);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        g_strv_builder_add(names, puzzle_name(*puzzle));
    return g_strv_builder_end(names);
}
