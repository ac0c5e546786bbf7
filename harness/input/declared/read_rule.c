#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/input/declared/reader.h"

/* The types that a key suits, a bit for each depth. */
enum {
    NUMBER = 1,
    NUMBERS = 2,
    NUMBER_ROWS = 4,
    STRING = 8,
    STRINGS = 16,
    STRING_ROWS = 32,
    NUMERIC = NUMBER | NUMBERS | NUMBER_ROWS,
    TEXTUAL = STRING | STRINGS | STRING_ROWS,
    ANY = NUMERIC | TEXTUAL,
    LISTS = ANY & ~NUMBER,
    NESTED = NUMBER_ROWS | STRINGS | STRING_ROWS,
};

static const struct {
    const char *name;
    int suits;
} KEYS[] = {
    {"type", ANY},
    {"range", NUMERIC},
    {"step", NUMERIC},
    {"length", LISTS},
    {"width", NESTED},
    {"chars", STRING_ROWS},
    {"alphabet", TEXTUAL},
    {"one_of", ANY},
    {"subset_of", NUMBERS | STRINGS},
    {"pattern", TEXTUAL},
    {"columns", LISTS & ~STRING},
    {"distinct", LISTS},
    {"sorted", LISTS},
    {"permutation", NUMBERS | STRING},
    {"rectangular", NESTED},
    {"symmetric", NUMBER_ROWS},
    {"diagonal", NUMBER_ROWS},
    {"once", LISTS},
    {"graph", NUMBER_ROWS},
    {"guessed", ANY},
};

static bool has_suitable_keys(SettingsReader *reader, Node value)
{
    Type type = reader->rule->type;
    const char *suitable[G_N_ELEMENTS(KEYS) + 1] = {0};
    const char *unsuitable = NULL;
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(KEYS); i++) {
        if (KEYS[i].suits & (type.scalar == TYPE_STRING ? STRING : NUMBER) << type.depth)
            suitable[count++] = KEYS[i].name;
        else if (node_at(value, KEYS[i].name).value)
            unsuitable = KEYS[i].name;
    }
    if (!unsuitable)
        return node_has_only(reader, value, suitable);
    g_autofree char *name = type_text(type), *keys = g_strjoinv(", ", (char **)suitable);
    return node_refuse(reader, node_at(value, unsuitable), "the type %s has no such key; it has %s", name,
                       keys);
}

/* Its place in `words`, or after them its place among the columns. -1 with the error set. */
static int read_word(SettingsReader *reader, Node node, const char *const *words, bool or_column)
{
    const Rule *rule = reader->rule;
    const char *text = json_is_string(node.value) ? json_string_value(node.value) : "";
    g_autofree char *lower = g_ascii_strdown(text, -1), *known = g_strjoinv(", ", (char **)words);
    int place = node.value ? word_index(words, g_str_equal(lower, "yes")  ? "true"
                                               : g_str_equal(lower, "no") ? "false"
                                                                          : lower)
                           : 0;
    or_column &= rule->type.depth == 2;
    for (size_t i = 0; or_column && place < 0 && i < rule->column_count; i++)
        if (g_str_equal(rule->columns[i].name, text))
            place = (int)(g_strv_length((char **)words) + i);
    if (place < 0)
        node_refuse(reader, node, "expected one of %s%s", known, or_column ? ", or a column's name" : "");
    return place;
}

static bool read_switch(SettingsReader *reader, Node value, const char *key, bool *on)
{
    int place = read_word(reader, node_at(value, key), (const char *const[]){"false", "true", NULL}, false);
    *on = place > 0;
    return place >= 0;
}

static bool read_distinct(SettingsReader *reader, Node node)
{
    Rule *rule = reader->rule;
    bool nested = type_levels(rule->type) > 1;
    const char *const words[] = {"false", "true", "all", nested ? "inside" : NULL, NULL};
    for (size_t i = 0; i < node_count(node); i++) {
        int place = read_word(reader, node_item(node, i), words, true);
        if (place < 0)
            return false;
        rule->distinct |= place == 1 || (place == 2 && rule->type.depth < 2);
        rule->distinct_all |= place == 2 && rule->type.depth == 2;
        rule->distinct_inside |= place == 3;
        if (place > 3)
            rule->elements[place - 4].distinct = true;
    }
    rule->distinct |= rule->permutation;
    return true;
}

static bool read_sorted(SettingsReader *reader, Node node)
{
    Rule *rule = reader->rule;
    bool nested = type_levels(rule->type) > 1,
         ascending = !g_strcmp0(json_string_value(node.value), "ascending");
    const char *const words[] = {"false", "true", "descending", nested ? "inside" : NULL, NULL};
    int place = ascending ? ASCENDING : read_word(reader, node, words, true);
    rule->order = CLAMP(place, UNSORTED, BY_COLUMN);
    rule->order_column = MAX(place - BY_COLUMN, 0);
    return place >= 0;
}

static bool read_once(SettingsReader *reader, Node node)
{
    Rule *rule = reader->rule;
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Value));
    for (size_t i = 0; i < node_count(node); i++) {
        g_auto(Value) literal = {0};
        if (!read_literal(reader, node_item(node, i), &literal))
            return false;
        g_array_append_vals(all, literal.is_list ? literal.items : &literal,
                            literal.is_list ? literal.count : 1);
    }
    rule->once = value_copy(&(Value){.items = (Value *)all->data, all->len, true});
    return all->len <= MOST_NAMES || node_refuse(reader, node, "at most %d can be named", MOST_NAMES);
}

static bool read_exactly(SettingsReader *reader, Node value, size_t count, Bounds *bounds)
{
    g_autofree char *text = g_strdup_printf("%zu", count);
    bounds->low = bounds->high = read_formula(reader, value, text);
    return bounds->low;
}

static bool read_columns(SettingsReader *reader, Node value)
{
    Rule *rule = reader->rule;
    Node columns = node_at(value, "columns");
    size_t count = json_object_size(columns.value);
    if (columns.value && (!count || count > MOST_NAMES))
        return node_refuse(reader, columns,
                           "expected up to %d names with ranges, as in {s: [0, 9], e: [s, 9]}", MOST_NAMES);
    rule->elements = g_new0(Element, MAX(count, 1));
    rule->columns = g_new0(Parameter, count);
    if (!count)
        return read_element(reader, value, (Node){0}, rule->elements);
    Bounds *width = &rule->lengths[rule->type.depth - 1];
    Span stated = width->low && formula_is_constant(width->low) && formula_is_constant(width->high)
                      ? length_span(rule, rule->type.depth - 1, NULL, &(Scope){0})
                      : (Span){0, INT64_MAX};
    if (!span_has(stated, (int64_t)count))
        return node_refuse(reader, columns, "there are %zu, but %s says otherwise", count,
                           LENGTH_KEYS[rule->type.depth - 1]);
    const char *name;
    json_t *limits;
    json_object_foreach (columns.value, name, limits) {
        reader->columns = rule->column_count++;
        rule->columns[reader->columns] = (Parameter){g_strdup(name), {rule->type.scalar}};
        if (!read_element(reader, value, node_at(columns, name), &rule->elements[reader->columns]))
            return false;
    }
    reader->columns = 0;
    return read_exactly(reader, value, count, width);
}

static bool read_lengths(SettingsReader *reader, Node value)
{
    Rule *rule = reader->rule;
    for (int level = 0; level < rule->type.depth; level++)
        if (!read_bounds(reader, node_at(value, LENGTH_KEYS[level]), &rule->lengths[level]))
            return false;
    return true;
}

/* Fills in the bounds that other keys imply, and asks for those that are still missing. */
static bool complete(SettingsReader *reader, Node value)
{
    Rule *rule = reader->rule;
    Element *element = rule->elements;
    bool open_permutation = rule->permutation && rule->type.depth && !element->range.low &&
                            !element->one_of.count && element->source < 0;
    if (open_permutation) {
        g_autofree char *high = g_strdup_printf("len(%s)", rule->name);
        element->range = (Bounds){read_formula(reader, value, "1"), NULL};
        if (!(element->range.high = read_formula(reader, value, high)))
            return false;
    }
    if (rule->graph && !rule->lengths[1].low && !read_exactly(reader, value, 2, &rule->lengths[1]))
        return false;
    if (rule->graph && (!is_whole_number((Type){rule->type.scalar}) || !element->range.low))
        return node_refuse(reader, node_at(value, "graph"), "the nodes must be a range of whole numbers");
    bool own_range = element->range.high && element->range.high->uses & rule_mask(rule);
    bool implied[] = {!own_range && (rule->permutation || rule->graph == TREE || rule->graph == ROOTED),
                      rule->symmetric || rule->diagonal};
    for (int level = 0; level < rule->type.depth; level++)
        if (!rule->lengths[level].low && !implied[level])
            return node_refuse(reader, value, "needs a %s, such as %s: [1, 100]", LENGTH_KEYS[level],
                               LENGTH_KEYS[level]);
    const Bounds *length = length_bounds(rule, 0, element), *width = length_bounds(rule, 1, element);
    if (length->low && (length->low->uses | length->high->uses) & rule_mask(rule))
        return node_refuse(reader, node_at(value, "length"), "a length cannot bound itself");
    if (length->low && (length->low->by_row || length->high->by_row))
        return node_refuse(reader, node_at(value, "length"),
                           "i is the place of a row or element, so it cannot bound their number");
    rule->rectangular |= type_levels(rule->type) > 1 && (rule->type.depth == 2 || !rule->column_count) &&
                         ((width->low && width->low == width->high && !width->low->by_row) || implied[1]);
    return true;
}

static bool read_guessed(SettingsReader *reader, Node value)
{
    Node guessed = node_at(value, "guessed");
    for (size_t i = 0; i < node_count(guessed); i++) {
        const char *key = node_text(reader, node_item(guessed, i));
        if (!key)
            return false;
        const json_t *bound = node_at(value, key).value;
        if (!bound)
            continue;
        g_autofree char *json = json_dumps(bound, JSON_ENCODE_ANY);
        g_autofree char *bare = regex_replace("\"([^\" ,\\\\]+)\"", json, "\\1");
        g_autofree char *line = g_strdup_printf("%s: %s %s", reader->rule->name, key, bare);
        g_strv_builder_add(reader->guessed, line);
    }
    return true;
}

bool read_rule(SettingsReader *reader, Node value)
{
    static const char *const GRAPHS[] = {"false",  "simple",   "connected", "tree",
                                         "rooted", "directed", "acyclic",   NULL};
    Rule *rule = reader->rule;
    value.key = NULL;
    if (!has_suitable_keys(reader, value) || !read_switch(reader, value, "permutation", &rule->permutation) ||
        !read_switch(reader, value, "rectangular", &rule->rectangular) ||
        !read_switch(reader, value, "symmetric", &rule->symmetric) || !read_lengths(reader, value) ||
        !read_columns(reader, value) || !read_distinct(reader, node_at(value, "distinct")) ||
        !read_sorted(reader, node_at(value, "sorted")) || !read_once(reader, node_at(value, "once")))
        return false;
    Node diagonal = node_at(value, "diagonal");
    if (diagonal.value && !(rule->diagonal = read_formula(reader, diagonal, node_text(reader, diagonal))))
        return false;
    int graph = read_word(reader, node_at(value, "graph"), GRAPHS, false);
    rule->graph = MAX(graph, NO_GRAPH);
    return graph >= 0 && complete(reader, value) && read_guessed(reader, value);
}
