/* The format that some strings share. */
#include "harness/problem/limits/guess.h"
#include "harness/problem/limits/write.h"

enum { MOST_FIELDS = 8, FEW_WORDS = 6, MOST_SHAPES = 40 };

/* What all the strings must match, and the pattern that then stands for them. */
static const char *const SHAPES[][2] = {
    {"^([01]\\d|2[0-3]):[0-5]\\d$", "([01][0-9]|2[0-3]):[0-5][0-9]"},
    {"^\\d\\d:[0-5]\\d$", "[0-5][0-9]:[0-5][0-9]"},
    {"^([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d$", "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"},
    {"^\\d\\d:[0-5]\\d:[0-5]\\d$", "[0-9]{2}:[0-5][0-9]:[0-5][0-9]"},
    {"^20[0-2]\\d\\.(0[1-9]|1[0-2])\\.(0[1-9]|1\\d|2[0-8])$",
     "20[0-2][0-9][.](0[1-9]|1[0-2])[.](0[1-9]|1[0-9]|2[0-8])"},
    {"^20[0-2]\\d-(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])$",
     "20[0-2][0-9]-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])"},
};

static bool all_match(const char *pattern, const json_t *strings)
{
    for (size_t i = 0; i < json_array_size(strings); i++)
        if (!matches(pattern, json_string_value(json_array_get(strings, i))))
            return false;
    return json_array_size(strings) > 0;
}

static int compare_characters(const void *a, const void *b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

const char *format_alphabet(Pool *pool, const json_t *strings)
{
    /* A few letters that recur are all there are; many stand for their class. */
    static const char *const CLASSES[] = {"a-z", "A-Z", "0-9", "가-힣"};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(strings); i++)
        for (const char *at = json_string_value(json_array_get(strings, i)); *at;
             at = g_utf8_next_char(at), total++)
            g_hash_table_add(seen, GUINT_TO_POINTER(g_utf8_get_char(at)));
    bool few = g_hash_table_size(seen) <= FEW_WORDS && total >= 3 * g_hash_table_size(seen);
    bool dash = g_hash_table_remove(seen, GUINT_TO_POINTER('-'));
    g_autoptr(GList) characters = g_list_sort(g_hash_table_get_keys(seen), compare_characters);
    g_autoptr(GString) classes = g_string_new(""), others = g_string_new("");
    for (GList *item = characters; item; item = item->next) {
        gunichar character = GPOINTER_TO_UINT(item->data);
        const char *class = NULL;
        for (size_t i = 0; i < G_N_ELEMENTS(CLASSES) && !few; i++)
            if (g_utf8_get_char(CLASSES[i]) <= character &&
                character <= g_utf8_get_char(strchr(CLASSES[i], '-') + 1))
                class = CLASSES[i];
        if (!class)
            g_string_append_unichar(others, character);
        else if (!strstr(classes->str, class))
            g_string_append(classes, class);
    }
    return total ? pool_printf(pool, "%s%s%s", classes->str, others->str, dash ? "-" : "") : "a-z";
}

/* The different strings, if they are few and, unless `any`, recur; or else none. */
static GPtrArray *recurring(const json_t *strings, bool any)
{
    GPtrArray *words = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(strings) && words->len <= FEW_WORDS; i++) {
        const char *word = json_string_value(json_array_get(strings, i));
        if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
            g_ptr_array_add(words, (void *)word);
    }
    if (words->len > FEW_WORDS || (!any && 3 * words->len > 2 * json_array_size(strings)))
        g_ptr_array_set_size(words, 0);
    return words;
}

const char *format_words(Pool *pool, const json_t *strings, bool any)
{
    g_autoptr(GPtrArray) words = recurring(strings, any);
    return words->len > 1 ? write_list(pool, words) : NULL;
}

static const char *repeats(Pool *pool, size_t least, size_t most)
{
    return most == 1 && least == 1 ? ""
           : least == most         ? pool_printf(pool, "{%zu}", most)
                                   : pool_printf(pool, "{%zu,%zu}", least, most);
}

/* Of a time, a date or a number; or NULL. */
static const char *shape_of(Pool *pool, const json_t *strings, size_t shortest, size_t longest)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++)
        if (all_match(SHAPES[i][0], strings))
            return SHAPES[i][1];
    if (!all_match("^-?(?:0|[1-9][0-9]*)$", strings))
        return NULL;
    const char *digits =
        longest > 1
            ? pool_printf(pool, "[1-9][0-9]%s", repeats(pool, shortest > 2 ? shortest - 2 : 0, longest - 1))
            : "[1-9]";
    digits = all_match("^[^-]", strings) ? digits : pool_printf(pool, "-?%s", digits);
    return all_match("^[^0]", strings) ? digits : pool_printf(pool, "(0|%s)", digits);
}

static const char *field_pattern(Pool *pool, const json_t *strings)
{
    size_t shortest = SIZE_MAX, longest = 0;
    for (size_t i = 0; i < json_array_size(strings); i++) {
        shortest = MIN(shortest, json_string_length(json_array_get(strings, i)));
        longest = MAX(longest, json_string_length(json_array_get(strings, i)));
    }
    const char *shape = shape_of(pool, strings, shortest, longest);
    if (shape)
        return shape;
    g_autoptr(GPtrArray) words = recurring(strings, false);
    if (words->len && all_match("^[-+*=<>.\\w]+$", strings)) {
        g_ptr_array_add(words, NULL);
        const char *list =
            match_replace(pool, "[+*.]", pool_take(pool, g_strjoinv("|", (char **)words->pdata)), "[\\0]");
        return words->len > 2 ? pool_printf(pool, "(%s)", list) : list;
    }
    return all_match("^[-+*/=<>#.:\\w]+$", strings)
               ? pool_printf(pool, "[%s]%s", format_alphabet(pool, strings), repeats(pool, shortest, longest))
               : NULL;
}

/* Each string is so many fields; those past the fewest are optional. */
static const char *fields_pattern(Pool *pool, const json_t *strings, const char *separator)
{
    g_autoptr(json_t) fields = json_array();
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < json_array_size(strings); i++) {
        g_auto(GStrv) parts = g_strsplit(json_string_value(json_array_get(strings, i)), separator, -1);
        fewest = MIN(fewest, g_strv_length(parts));
        for (size_t k = 0; parts[k]; k++) {
            if (k == json_array_size(fields))
                json_array_append_new(fields, json_array());
            json_array_append_new(json_array_get(fields, k), json_string(parts[k]));
        }
    }
    if (fewest < 2 || json_array_size(fields) > MIN(fewest + 1, MOST_FIELDS))
        return NULL;
    const char *pattern = "";
    for (size_t k = 0; k < json_array_size(fields); k++) {
        const char *field = field_pattern(pool, json_array_get(fields, k));
        if (!field)
            return NULL;
        pattern = pool_printf(pool, k < fewest ? "%s%s%s" : "%s(%s%s)?", pattern, k ? separator : "", field);
    }
    return pattern;
}

/* Numbers and words may be mixed. */
static const char *word_pattern(Pool *pool, const json_t *words)
{
    g_autoptr(json_t) numbers = json_array(), others = json_array();
    for (size_t i = 0; i < json_array_size(words); i++) {
        json_t *word = json_array_get(words, i);
        json_array_append(matches("^-?\\d+$", json_string_value(word)) ? numbers : others, word);
    }
    if (!json_array_size(numbers) || !json_array_size(others))
        return field_pattern(pool, words);
    const char *number = field_pattern(pool, numbers), *other = field_pattern(pool, others);
    return number && other ? pool_printf(pool, "(%s|%s)", number, other) : NULL;
}

const char *format_sentence(Pool *pool, const json_t *strings)
{
    g_autoptr(json_t) all = json_array(), firsts = json_array(), odd = json_array(), even = json_array();
    if (!all_match("^[!-~]+(?: [!-~]+)*$", strings))
        return NULL;
    for (size_t i = 0; i < json_array_size(strings); i++) {
        g_auto(GStrv) words = g_strsplit(json_string_value(json_array_get(strings, i)), " ", -1);
        for (size_t k = 0; words[k]; k++) {
            g_autoptr(json_t) word = json_string(words[k]);
            json_array_append(all, word);
            json_array_append(k % 2 ? odd : even, word);
            if (!k)
                json_array_append(firsts, word);
        }
    }
    bool formula = all_match("^[-+*/]$", odd);
    const char *first = word_pattern(pool, formula ? even : firsts),
               *next = word_pattern(pool, formula ? odd : all);
    if (!first || !next)
        return NULL;
    return pool_printf(pool, "%s( %s%s%s)*", first, next, formula ? " " : "", formula ? first : "");
}

/* A number in a time or after a point may have a range of its own, and so is kept. */
static const char *vary_piece(const Groups *groups, void *pool)
{
    if (!g_ascii_isdigit(*groups->at[0]))
        return pool_printf(pool, "\\%s", groups->at[0]);
    bool kept = matches("\\d[:.]$", groups->before) || matches("^[:.]\\d", groups->after);
    size_t digits = strlen(groups->at[0]);
    if (kept || *groups->at[0] == '0')
        return NULL;
    return digits > 1 ? pool_printf(pool, "[1-9][0-9]%s", repeats(pool, 0, digits - 1)) : "[1-9]";
}

const char *format_like(Pool *pool, const json_t *strings)
{
    g_autoptr(GPtrArray) shapes = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(strings) && shapes->len < MOST_SHAPES; i++) {
        const char *text = json_string_value(json_array_get(strings, i));
        const char *shape = match_rewrite(pool, "\\d+|[][\\\\^$.|?*+(){}]", text, vary_piece, pool);
        if (!g_ptr_array_find_with_equal_func(shapes, shape, g_str_equal, NULL))
            g_ptr_array_add(shapes, (void *)shape);
    }
    g_ptr_array_add(shapes, NULL);
    return all_match("^[ -~]{1,80}$", strings) ? pool_take(pool, g_strjoinv("|", (char **)shapes->pdata))
                                               : NULL;
}

const char *format_pattern(Pool *pool, const json_t *strings)
{
    if (!all_match("^[ -~]{1,80}$", strings))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++)
        if (all_match(SHAPES[i][0], strings))
            return SHAPES[i][1];
    if (all_match("^-?\\d+(?: -?\\d+)+$", strings) && !all_match("^\\S+ \\S+$", strings))
        return "-?[1-9][0-9]?( -?[1-9][0-9]?)+";
    if (json_array_size(strings) < 3)
        return NULL;
    const char *pattern = fields_pattern(pool, strings, " ");
    return pattern || !all_match(":", strings) ? pattern : fields_pattern(pool, strings, "-");
}
