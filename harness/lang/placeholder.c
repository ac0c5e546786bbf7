#include "harness/lang/placeholder.h"

#include <stdbool.h>

#include "harness/base/command.h"
#include "harness/base/each.h"

static const Placeholder *placeholder_at(const char *text, const Placeholder *each)
{
    for (; *text == '{' && each->name; each++)
        if (g_str_has_prefix(text + 1, each->name) && text[1 + strlen(each->name)] == '}')
            return each;
    return NULL;
}

void placeholders_fill(GStrvBuilder *out, char *const *words, const Placeholder *placeholders)
{
    EACH_WORD (word, words) {
        const Placeholder *whole = placeholder_at(word, placeholders);
        if (whole && !whole->text && strlen(word) == strlen(whole->name) + 2) {
            command_add_all(out, whole->words);
            continue;
        }
        g_autoptr(GString) filled = g_string_new(NULL);
        while (*word) {
            const Placeholder *here = placeholder_at(word, placeholders);
            bool is_text = here && here->text;
            g_string_append_len(filled, is_text ? here->text : word, is_text ? -1 : 1);
            word += is_text ? strlen(here->name) + 2 : 1;
        }
        g_strv_builder_add(out, filled->str);
    }
}
