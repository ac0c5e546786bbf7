#include "harness/problem/limits/write.h"

#include "harness/base/text.h"
#include "harness/input/declared.h"

static const char *const KEYS[] = {
    [STEP] = "step",
    [ONE_OF] = "one_of",
    [SUBSET_OF] = "subset_of",
    [ALPHABET] = "alphabet",
    [PATTERN] = "pattern",
    [ONCE] = "once",
    [DISTINCT] = "distinct",
    [SORTED] = "sorted",
    [PERMUTATION] = "permutation",
    [RECTANGULAR] = "rectangular",
    [SYMMETRIC] = "symmetric",
    [DIAGONAL] = "diagonal",
    [GRAPH] = "graph",
};

/* The keys of one value or column, each as "key: text". */
typedef struct {
    const Facts *facts;
    int value;
    GString *all, *read, *guessed, *guessed_keys;
} Entry;

static void join(GString *list, const char *text)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", text);
}

static const char *quoted(Pool *pool, const char *text)
{
    g_autoptr(GString) out = g_string_new("\"");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character == '"' || character == '\\')
            g_string_append_c(out, '\\');
        if (character == ' ' || (g_unichar_isgraph(character) && !g_unichar_isspace(character)))
            g_string_append_unichar(out, character);
        else
            g_string_append_printf(out, "\\U%08x", character);
    }
    return pool_printf(pool, "%s\"", out->str);
}

const char *write_list(Pool *pool, const GPtrArray *strings)
{
    g_autoptr(GString) list = g_string_new("");
    EACH_ITEM (const char, text, strings)
        join(list, quoted(pool, text));
    return pool_printf(pool, "[%s]", list->str);
}

/* The page's name for it, or else the first letters that nothing has. */
static const char *column_name(const Facts *facts, int value, int column)
{
    const char *const *given = facts->values[value].columns;
    const char *name = given[column] ? given[column] : pool_printf(facts->pool, "%c", 'a' + column);
    for (bool taken = true; taken;) {
        taken = false;
        for (size_t i = 0; i < facts->signature->count; i++)
            taken |= g_str_equal(name, facts->signature->parameters[i].name);
        for (int i = 0; i < MOST_COLUMNS; i++)
            taken |= i != column && given[i] && g_str_equal(name, given[i]);
        if (taken)
            name = pool_printf(facts->pool, "%s%d", name, column);
    }
    return name;
}

static const char *name_own_column(const Groups *groups, void *data)
{
    const Entry *entry = data;
    bool own = g_str_equal(groups->at[1], subject_name(entry->facts, whole(entry->value)));
    bool innermost = subject_type(entry->facts, whole(entry->value)).depth == 1 + !!*groups->at[2];
    return own && innermost && !g_str_has_suffix(groups->before, "len(")
               ? column_name(entry->facts, entry->value, atoi(groups->at[3]) % MOST_COLUMNS)
               : NULL;
}

static const char *as_power(const Groups *groups, void *pool)
{
    return pool_printf(pool, "10^%zu", strlen(groups->at[1]));
}

static const char *formula(Entry *entry, const char *text)
{
    Pool *pool = entry->facts->pool;
    text = match_rewrite(pool, "(\\w+)(\\[i\\])?\\[(\\d\\d?)\\]", text, name_own_column, entry);
    text = match_rewrite(pool, "(?<![\\w.^])1(0{7,})(?![\\w.^])", text, as_power, pool);
    return matches("[^-+*/%^()\\w .]|^(?i:null|true|false)$", text) ? quoted(pool, text) : text;
}

static void put(Entry *entry, const char *key, const char *text, bool guessed)
{
    const char *pair = pool_printf(entry->facts->pool, "%s: %s", key, text);
    join(entry->all, pair);
    join(guessed ? entry->guessed : entry->read, pair);
    if (guessed)
        join(entry->guessed_keys, key);
}

static bool is_guess(const Fact *fact)
{
    return fact && (fact->source == GUESSED || fact->doubtful);
}

static bool has_guess(const Facts *facts, Subject subject, Kind kind)
{
    const Fact *surest = facts_find(facts, subject, kind);
    EACH_FACT (fact, facts)
        if (!fact->left_out && fact->kind == kind && subject_equal(fact->subject, subject) &&
            is_guess(fact) &&
            (fact->source == surest->source || (kind != EXACT && !text_is_number(fact->text, NULL))))
            return true;
    return false;
}

static void put_bounds(Entry *entry, const char *key, Subject subject)
{
    const Facts *facts = entry->facts;
    Subject exact_of = facts_owner(facts, subject, EXACT), low_of = facts_owner(facts, subject, LOW),
            high_of = facts_owner(facts, subject, HIGH);
    const Fact *exact = facts_find(facts, exact_of, EXACT);
    const char *low = facts_limit(facts, low_of, LOW), *high = facts_limit(facts, high_of, HIGH);
    if (exact)
        put(entry, key, formula(entry, exact->text), is_guess(exact));
    else if (low && high)
        put(entry, key,
            g_str_equal(low, high)
                ? formula(entry, low)
                : pool_printf(facts->pool, "[%s, %s]", formula(entry, low), formula(entry, high)),
            has_guess(facts, low_of, LOW) || has_guess(facts, high_of, HIGH));
}

static bool put_fact(Entry *entry, Subject subject, Kind kind)
{
    const Fact *fact = facts_find(entry->facts, facts_owner(entry->facts, subject, kind), kind);
    if (!fact)
        return false;
    const char *text = fact->text;
    if (kind == ALPHABET || kind == PATTERN || (kind == ONCE && *text != '['))
        text = matches("^(?:[a-zA-Z]-[a-zA-Z]|0-9)+$", text) ? text : quoted(entry->facts->pool, text);
    else if (kind == SORTED)
        text = strchr(text, '[') ? formula(entry, text) : text;
    put(entry, KEYS[kind], text, is_guess(fact));
    return true;
}

/* What stands once is no part of the alphabet that fills the rest. */
static void put_alphabet(Entry *entry, Subject items)
{
    const Facts *facts = entry->facts;
    const Fact *once = facts_find(facts, whole(items.value), ONCE),
               *alphabet = facts_find(facts, items, ALPHABET);
    if (!once || !alphabet || strchr(alphabet->text, '-')) {
        put_fact(entry, items, ALPHABET);
        return;
    }
    g_autoptr(GString) rest = g_string_new("");
    for (const char *at = alphabet->text; *at; at++)
        if (!strchr(once->text, *at))
            g_string_append_c(rest, *at);
    put(entry, KEYS[ALPHABET], quoted(facts->pool, rest->str), is_guess(alphabet));
}

static void put_items(Entry *entry, Subject items, const char *length_key)
{
    if (put_fact(entry, items, SUBSET_OF) || put_fact(entry, items, ONE_OF))
        return;
    if (subject_type(entry->facts, items).scalar != TYPE_STRING) {
        put_bounds(entry, "range", items);
        put_fact(entry, items, STEP);
        return;
    }
    Subject length = items;
    length.aspect = LENGTH;
    put_bounds(entry, length_key, length);
    if (!put_fact(entry, items, PATTERN))
        put_alphabet(entry, items);
}

static Entry entry_new(const Facts *facts, int value)
{
    return (Entry){facts, value, g_string_new(""), g_string_new(""), g_string_new(""), g_string_new("")};
}

static void entry_clear(Entry *entry)
{
    g_string_free(entry->all, true);
    g_string_free(entry->read, true);
    g_string_free(entry->guessed, true);
    g_string_free(entry->guessed_keys, true);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, entry_clear)

static void put_columns(Entry *entry, int count)
{
    Pool *pool = entry->facts->pool;
    g_autoptr(GString) columns = g_string_new("");
    bool guessed = false;
    Subject items = items_of(entry->facts, entry->value);
    for (items.column = 0; items.column < count; items.column++) {
        g_auto(Entry) column = entry_new(entry->facts, entry->value);
        put_items(&column, items, "length");
        guessed |= column.guessed->len > 0;
        const char *keys = pool_printf(pool, "{%s}", column.all->str);
        join(columns, pool_printf(pool, "%s: %s", column_name(entry->facts, entry->value, items.column),
                                  match_replace(pool, "^\\{range: ([^:]*)\\}$", keys, "\\1")));
    }
    put(entry, "columns", pool_printf(pool, "{%s}", columns->str), guessed);
}

static void put_distinct(Entry *entry)
{
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    bool guessed = false;
    EACH_FACT (fact, entry->facts) {
        if (fact->left_out || fact->kind != DISTINCT || fact->subject.value != entry->value)
            continue;
        const char *way = strchr(fact->text, '[') ? formula(entry, fact->text) : fact->text;
        if (g_ptr_array_find_with_equal_func(ways, way, g_str_equal, NULL))
            continue;
        g_ptr_array_add(ways, (void *)way);
        guessed |= is_guess(fact);
    }
    g_autoptr(GString) list = g_string_new("");
    EACH_ITEM (const char, way, ways)
        join(list, way);
    if (ways->len)
        put(entry, KEYS[DISTINCT], pool_printf(entry->facts->pool, ways->len > 1 ? "[%s]" : "%s", list->str),
            guessed);
}

static void put_graph(Entry *entry)
{
    static const char *const STRONGEST_FIRST[] = {"rooted", "tree",     "connected", "acyclic",
                                                  "simple", "directed", NULL};
    EACH_WORD (graph, STRONGEST_FIRST) {
        EACH_FACT (fact, entry->facts) {
            if (!fact->left_out && fact->kind == GRAPH && fact->subject.value == entry->value &&
                g_str_equal(fact->text, graph)) {
                put(entry, KEYS[GRAPH], graph, is_guess(fact));
                return;
            }
        }
    }
}

static void put_value(Entry *entry)
{
    static const char *const LENGTHS[] = {"length", "width", "chars"};
    const Facts *facts = entry->facts;
    Subject value = whole(entry->value);
    int depth = subject_type(facts, value).depth, columns = facts_columns(facts, entry->value);
    for (int level = 0; level < depth - (columns > 0); level++)
        put_bounds(entry, LENGTHS[level], length_of(entry->value, level));
    if (columns)
        put_columns(entry, columns);
    else
        put_items(entry, items_of(facts, entry->value), LENGTHS[depth]);
    put_fact(entry, value, ONCE);
    if (!facts_find(facts, value, PERMUTATION))
        put_distinct(entry);
    for (Kind kind = SORTED; kind < GRAPH; kind++)
        if (kind != RECTANGULAR || !(columns || facts_find(facts, length_of(entry->value, 1), EXACT)))
            put_fact(entry, value, kind);
    put_graph(entry);
}

/* The value with the greatest length, or with no arrays the greatest number. A length that follows another
 * value grows with that. */
static int natural_size(const Facts *facts)
{
    int best = 0;
    int64_t greatest = -1;
    bool best_has_length = false;
    for (int value = 0; value < (int)facts->signature->count; value++) {
        bool has_length = subject_lengths(facts, whole(value));
        Subject size = has_length ? length_of(value, 0) : whole(value);
        for (int other = 0; other < (int)facts->signature->count && !subject_lengths(facts, whole(value));
             other++) {
            const Fact *exact = facts_find(facts, length_of(other, 0), EXACT);
            const char *bound = exact ? exact->text : facts_limit(facts, length_of(other, 0), HIGH);
            g_auto(GStrv) words = match_split("\\W+", bound ? bound : "");
            has_length |= word_index((const char *const *)words, subject_name(facts, size)) >= 0;
        }
        int64_t high;
        if (facts_find(facts, size, EXACT) || subject_type(facts, size).scalar == TYPE_DOUBLE ||
            !text_is_number(facts_limit(facts, size, HIGH), &high))
            continue;
        if (has_length > best_has_length || (has_length == best_has_length && high > greatest)) {
            best = value;
            greatest = high;
            best_has_length = has_length;
        }
    }
    return best;
}

static void append_part(GString *summary, const char *title, const GString *part)
{
    if (part->len)
        g_string_append_printf(summary, "%s\n%s", title, part->str);
}

static void write_conditions(const Facts *facts, GString *yaml, GString *read, GString *guessed)
{
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    EACH_FACT (fact, facts) {
        if (fact->left_out || fact->kind != REQUIRE)
            continue;
        const char *text = match_rewrite(facts->pool, "(\\w+)(\\[i\\])\\[(\\d\\d?)\\]", fact->text,
                                         name_own_column, &(Entry){facts, .value = fact->subject.value});
        if (g_ptr_array_find_with_equal_func(conditions, text, g_str_equal, NULL))
            continue;
        g_ptr_array_add(conditions, (void *)text);
        g_string_append_printf(fact->source == GUESSED ? guessed : read, "  %s\n", text);
        if (fact->source == GUESSED)
            g_string_append_printf(yaml, "# guessed from an unread line: %s\n", text);
    }
    if (conditions->len)
        g_string_append_printf(yaml, "require: %s\n", write_list(facts->pool, conditions));
}

Reading write_reading(const Facts *facts)
{
    GString *yaml = g_string_new(facts->signature->count ? "values:\n" : "values: {}\n"),
            *summary = g_string_new("");
    g_autoptr(GString) read = g_string_new(""), guessed = g_string_new(""), missed = g_string_new("");
    g_autoptr(GStrvBuilder) names = g_strv_builder_new(), unread = g_strv_builder_new();
    for (int value = 0; value < (int)facts->signature->count; value++) {
        const char *name = subject_name(facts, whole(value));
        g_auto(Entry) entry = entry_new(facts, value);
        put_value(&entry);
        if (entry.read->len)
            g_string_append_printf(read, "  %s  %s\n", name, entry.read->str);
        if (entry.guessed->len) {
            g_string_append_printf(guessed, "  %s  %s\n", name, entry.guessed->str);
            g_string_append_printf(entry.all, ", guessed: [%s]", entry.guessed_keys->str);
            g_strv_builder_add(names, name);
        }
        g_string_append_printf(yaml, "  %s: {%s}\n", name, entry.all->str);
    }
    write_conditions(facts, yaml, read, guessed);
    if (natural_size(facts))
        g_string_append_printf(yaml, "size: %s\n", subject_name(facts, whole(natural_size(facts))));
    EACH_ITEM (const Line, line, facts->lines) {
        if (!line->unread)
            continue;
        bool plain = matches("^[\\p{L}\\d](?=.*[가-힣])(?:(?!: | #)[\\p{L}\\p{N}\\p{P}\\p{S} ])*(?<![: ])$",
                             line->text);
        g_string_append_printf(yaml, "%s  - %s\n", missed->len ? "" : "unread:\n",
                               plain ? line->text : quoted(facts->pool, line->text));
        g_string_append_printf(missed, "  %s\n", line->text);
        g_strv_builder_add(unread, line->text);
    }
    append_part(summary, "Read from the page:", read);
    append_part(summary, "Guessed, so check these in " INPUTS_FILE ":", guessed);
    append_part(summary, "Not read, so a drawn input may break these:", missed);
    g_autofree char *raw = g_string_free(summary, false);
    return (Reading){g_string_free(yaml, false), g_strv_builder_end(names), g_strv_builder_end(unread),
                     text_visible(raw, -1)};
}
