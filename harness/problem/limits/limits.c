#include "harness/problem/limits/limits.h"

static void append_guess(GString *yaml, const Parameter *parameter)
{
    bool text = parameter->type.scalar == TYPE_STRING;
    static const char *const SIZES[] = {"length", "width", "chars"};
    g_autoptr(GString) keys = g_string_new("");
    g_string_append_printf(yaml, "  %s: {", parameter->name);
    for (int level = 0; level < parameter->type.depth + text; level++) {
        g_string_append_printf(yaml, "%s: [1, 10], ", SIZES[level]);
        g_string_append_printf(keys, "%s%s", level ? ", " : "", SIZES[level]);
    }
    if (parameter->type.scalar != TYPE_BOOL) {
        g_string_append(yaml, text ? "alphabet: a-z, " : "range: [1, 100], ");
        g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", text ? "alphabet" : "range");
    }
    g_string_append_printf(yaml, "guessed: [%s]}\n", keys->str);
}

Reading limits_read(G_GNUC_UNUSED char *const *lines, const Signature *signature,
                    G_GNUC_UNUSED const json_t *examples)
{
    GString *yaml = g_string_new("values:\n");
    GStrv guessed = g_new0(char *, signature->count + 1);
    for (size_t i = 0; i < signature->count; i++) {
        append_guess(yaml, &signature->parameters[i]);
        guessed[i] = g_strdup(signature->parameters[i].name);
    }
    return (Reading){g_string_free(yaml, false), guessed, g_new0(char *, 1),
                     g_strdup("Every bound is a guess.\n")};
}

void reading_clear(Reading *reading)
{
    g_free(reading->yaml);
    g_strfreev(reading->guessed);
    g_strfreev(reading->unread);
    g_free(reading->summary);
}
