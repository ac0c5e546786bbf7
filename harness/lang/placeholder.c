#include "harness/lang/placeholder.h"

#include "harness/base/command.h"

static const Placeholder *placeholder_at(const char *text, const Placeholder *each)
{
    for (; *text == '{' && each->name; each++)
        if (g_str_has_prefix(text + 1, each->name) && text[1 + strlen(each->name)] == '}')
            return each;
    return NULL;
}

static void add_filled(GStrvBuilder *out, const char *word, const Placeholder *placeholders)
{
    const Placeholder *whole = placeholder_at(word, placeholders);
    if (whole && !whole->text && strlen(word) == strlen(whole->name) + 2) {
        command_add_all(out, whole->words);
        return;
    }
    g_autoptr(GString) filled = g_string_new(NULL);
    while (*word) {
        const Placeholder *here = placeholder_at(word, placeholders);
        if (here && here->text) {
            g_string_append(filled, here->text);
            word += strlen(here->name) + 2;
        } else {
            g_string_append_c(filled, *word++);
        }
    }
    g_strv_builder_add(out, filled->str);
}

void placeholders_fill(GStrvBuilder *out, char *const *words, const Placeholder *placeholders)
{
    for (; words && *words; words++)
        add_filled(out, *words, placeholders);
}
