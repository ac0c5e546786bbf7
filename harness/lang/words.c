#include "harness/lang/words.h"

void words_add(GStrv *words, const char *word)
{
    guint count = *words ? g_strv_length(*words) : 0;
    *words = g_renew(char *, *words, count + 2);
    (*words)[count] = g_strdup(word);
    (*words)[count + 1] = NULL;
}

void words_add_all(GStrv *words, char *const *more)
{
    for (; more && *more; more++)
        words_add(words, *more);
}

void words_add_printf(GStrv *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    words_add(words, word);
}

static const Blank *blank_at(const char *text, const Blank *blanks)
{
    for (; *text == '{' && blanks->name; blanks++)
        if (g_str_has_prefix(text + 1, blanks->name) && text[1 + strlen(blanks->name)] == '}')
            return blanks;
    return NULL;
}

static void add_filled(GStrv *words, const char *word, const Blank *blanks)
{
    const Blank *whole = blank_at(word, blanks);
    if (whole && !whole->text && strlen(word) == strlen(whole->name) + 2) {
        words_add_all(words, whole->words);
        return;
    }
    g_autoptr(GString) filled = g_string_new(NULL);
    while (*word) {
        const Blank *blank = blank_at(word, blanks);
        if (blank && blank->text) {
            g_string_append(filled, blank->text);
            word += strlen(blank->name) + 2;
        } else {
            g_string_append_c(filled, *word++);
        }
    }
    words_add(words, filled->str);
}

GStrv words_fill(char *const *template, const Blank *blanks)
{
    GStrv words = g_new0(char *, 1);
    for (; *template; template ++)
        add_filled(&words, *template, blanks);
    return words;
}
