#include "harness/input/declared/reader.h"

#include "harness/base/regex.h"
#include "harness/base/text.h"

static Node part_of(Node whole, json_t *value, const char *place, const char *key)
{
    const json_t *lines = json_object_get(whole.lines, place);
    int line = (int)json_integer_value(json_object_get(lines, ""));
    return (Node){json_is_null(value) ? NULL : value, lines, key, line ? line : whole.line};
}

Node node_at(Node map, const char *key)
{
    return part_of(map, json_object_get(map.value, key), key, key);
}

size_t node_count(Node list)
{
    return json_is_array(list.value) ? json_array_size(list.value) : list.value != NULL;
}

Node node_item(Node list, size_t place)
{
    g_autofree char *name = g_strdup_printf("%zu", place);
    return json_is_array(list.value) ? part_of(list, json_array_get(list.value, place), name, list.key)
                                     : list;
}

void *node_blame(const SettingsReader *reader, Node node)
{
    if (node.key)
        g_prefix_error(reader->error, "%s: ", node.key);
    if (reader->rule)
        g_prefix_error(reader->error, "%s: ", reader->rule->name);
    g_prefix_error(reader->error, "%s:%d: ", reader->declared->path, node.line);
    return NULL;
}

void *node_refuse(const SettingsReader *reader, Node node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fault_input(reader->error, "%s", cause);
    return node_blame(reader, node);
}

const char *node_text(const SettingsReader *reader, Node node)
{
    return json_is_string(node.value)
               ? json_string_value(node.value)
               : node_refuse(reader, node,
                             "expected text; put quotes round any that has one of , : [ ] { } #");
}

bool node_has_only(const SettingsReader *reader, Node map, const char *const *keys)
{
    g_autofree char *known = g_strjoinv(", ", (char **)keys);
    if (map.value && !json_is_object(map.value))
        return node_refuse(reader, map, "expected keys, as in {range: [1, 100]}; the keys are %s", known);
    const char *key;
    json_t *value;
    json_object_foreach (map.value, key, value) {
        if (word_index(keys, key) >= 0)
            continue;
        Node node = node_at(map, key);
        if (regex_matches("^\\w+:", key))
            return node_refuse(reader, node, "a space must follow the colon");
        if (json_is_null(json_object_get(map.value, "values")))
            return node_refuse(reader, node, "indent it under \"values:\", by two spaces");
        if (json_is_null(value) && !regex_matches("^[a-z_]+$", key))
            return node_refuse(
                reader, node,
                "a comma starts a new key here; put quotes round text that has one, and none in a number");
        return node_refuse(reader, node, "unknown key; the keys are %s", known);
    }
    return true;
}

GPtrArray *node_formulas(const SettingsReader *reader, Node list)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    bool open = false;
    for (size_t i = 0; i < node_count(list); i++) {
        const char *text = node_text(reader, node_item(list, i));
        if (!text)
            return NULL;
        g_autofree char *before = open ? g_ptr_array_steal_index(texts, texts->len - 1) : NULL;
        char *whole = before ? g_strconcat(before, ", ", text, NULL) : g_strdup(text);
        g_ptr_array_add(texts, whole);
        int depth = 0;
        for (const char *at = whole; *at; at++)
            depth += (*at == '(') - (*at == ')');
        open = depth > 0 && !strpbrk(whole, "'\"") && strlen(whole) < 100;
    }
    return g_steal_pointer(&texts);
}

const Formula *read_formula(SettingsReader *reader, Node node, const char *text)
{
    Declared *declared = reader->declared;
    Rule *rule = reader->rule;
    Names names = {declared->parameters, rule ? rule->columns : NULL, declared->count, reader->columns,
                   rule && rule->type.depth};
    Formula *formula = text ? formula_parse(text, &names, reader->error) : NULL;
    if (!formula)
        return text ? node_blame(reader, node) : NULL;
    g_ptr_array_add(declared->formulas, formula);
    if (!rule)
        return formula;
    rule->uses |= formula->uses & ~rule_mask(rule);
    return formula->reads & rule_mask(rule) ? node_refuse(reader, node, "a value cannot bound itself")
                                            : formula;
}

bool read_bounds(SettingsReader *reader, Node node, Bounds *bounds)
{
    if (!node.value)
        return true;
    g_autoptr(GPtrArray) texts = node_formulas(reader, node);
    if (!texts)
        return false;
    if (texts->len < 1 || texts->len > 2 || regex_matches("^0\\d\\d$", texts->pdata[texts->len - 1]))
        return node_refuse(reader, node,
                           "expected one bound or two, as in [1, 100000]; write a number with no commas");
    if (texts->len == 1 && regex_matches("^\\d+ *- *\\d+$", texts->pdata[0]))
        return node_refuse(reader, node, "%s would be a difference; write two bounds as [1, 100]",
                           (char *)texts->pdata[0]);
    const Formula *low = read_formula(reader, node, texts->pdata[0]);
    const Formula *high = low && texts->len == 2 ? read_formula(reader, node, texts->pdata[1]) : low;
    if (!high)
        return false;
    *bounds = (Bounds){low, high};
    if (!formula_is_constant(low) || !formula_is_constant(high) ||
        formula_value(low, &(Scope){0}) <= formula_value(high, &(Scope){0}))
        return true;
    return node_refuse(reader, node, "nothing is from %s up to %s; the lower bound comes first", low->text,
                       high->text);
}

Rule *rule_named(Declared *declared, const char *name)
{
    for (size_t i = 0; i < declared->count; i++)
        if (g_str_equal(declared->rules[i].name, name))
            return &declared->rules[i];
    return NULL;
}
