#include <math.h>

#include "harness/input/declared/reader.h"

/* The column's own key, or else the value's. */
static Node either(Node own, const char *own_key, Node value, const char *key)
{
    Node node = node_at(own, own_key);
    return node.value ? node : node_at(value, key);
}

static bool fits_type(SettingsReader *reader, Node node, const Formula *formula)
{
    Type type = reader->rule->type;
    if (!formula || !formula_is_constant(formula))
        return true;
    long double number = formula_value(formula, &(Scope){0}) * type_unit(type);
    long double limit = type.scalar == TYPE_INT ? 0x1p31L : 0x1p63L;
    if (number != floorl(number) && type.scalar != TYPE_DOUBLE)
        return node_refuse(reader, node, "%s is no whole number", formula->text);
    if (number >= -limit && number < limit)
        return true;
    return node_refuse(reader, node, "%s does not fit the type %s%s", formula->text,
                       SCALAR_NAMES[type.scalar],
                       type.scalar == TYPE_DOUBLE      ? ", which is drawn up to 9e12"
                       : type.scalar == TYPE_LONG      ? ""
                       : reader->declared->by_function ? "; make it long in function.yaml"
                                                       : "; make it long");
}

bool read_literal(SettingsReader *reader, Node node, Value *literal)
{
    const char *text = node_text(reader, node);
    if (text && reader->rule->type.scalar == TYPE_STRING) {
        *literal = value_of_text(text, strlen(text));
        return true;
    }
    const Formula *formula = read_formula(reader, node, text);
    if (!formula || !fits_type(reader, node, formula))
        return false;
    if (!formula_is_constant(formula))
        return node_refuse(reader, node, "expected a number, not %s", text);
    literal->number = number_held(formula_value(formula, &(Scope){0}), reader->rule->type);
    return true;
}

static bool read_one_of(SettingsReader *reader, Node node, Element *element)
{
    Rule *rule = reader->rule;
    if (json_is_string(node.value)) {
        const Rule *source = rule_named(reader->declared, json_string_value(node.value));
        if (!source || source == rule || source->type.depth != 1 ||
            type_levels(source->type) - 1 != (rule->type.scalar == TYPE_STRING) ||
            type_unit(source->type) != type_unit(rule->type))
            return node_refuse(reader, node, "expected a list, or the name of another array of %s",
                               SCALAR_NAMES[rule->type.scalar]);
        element->source = (int)source->index;
        rule->uses |= rule_mask(source);
    } else if (node.value) {
        element->one_of = value_list(node_count(node));
        for (size_t i = 0; i < node_count(node); i++)
            if (!read_literal(reader, node_item(node, i), &element->one_of.items[i]))
                return false;
    }
    return !element->one_of.is_list || element->one_of.count ||
           node_refuse(reader, node, "the list is empty");
}

static bool read_number(SettingsReader *reader, Node value, Node own, Element *element)
{
    Node range = own.value && !json_is_object(own.value) ? own : either(own, "range", value, "range");
    Node step = either(own, "step", value, "step");
    Value stride = {.number = 1};
    if (!read_bounds(reader, range, &element->range) || !fits_type(reader, range, element->range.low) ||
        !fits_type(reader, range, element->range.high) ||
        (step.value && !read_literal(reader, step, &stride)))
        return false;
    element->step = stride.number;
    if (step.value && (element->step < 1 || !range.value))
        return node_refuse(reader, step, "expected a number above 0, beside a range");
    if (range.value || element->one_of.count || element->source >= 0 ||
        reader->rule->type.scalar == TYPE_BOOL || reader->rule->permutation)
        return true;
    return node_refuse(reader, own.key ? own : value, "needs a range, such as range: [1, 100]");
}

/* A list of characters is taken as they stand. */
static bool read_alphabet(SettingsReader *reader, Node node, Element *element)
{
    g_autoptr(GString) all = g_string_new(NULL);
    bool dash = false;
    for (size_t i = 0; i < node_count(node); i++) {
        const char *text = node_text(reader, node_item(node, i));
        if (!text)
            return false;
        dash |= g_str_equal(text, "-");
        g_string_append(all, g_str_equal(text, "-") ? "" : text);
    }
    element->alphabet = alphabet_parse(g_string_append(all, dash ? "-" : "")->str, reader->error);
    return element->alphabet || node_blame(reader, node);
}

static bool read_string(SettingsReader *reader, Node value, Node own, Element *element)
{
    const Rule *rule = reader->rule;
    const char *length_key = LENGTH_KEYS[rule->type.depth];
    Node alphabet = either(own, "alphabet", value, "alphabet"),
         pattern = either(own, "pattern", value, "pattern");
    if (own.value && !json_is_object(own.value))
        return node_refuse(reader, own,
                           "a string has no range; give keys, as in {length: [1, 10], alphabet: a-z}");
    if (!read_bounds(reader, either(own, "length", value, length_key), &element->length) ||
        (alphabet.value && !read_alphabet(reader, alphabet, element)) ||
        (pattern.value && !node_text(reader, pattern)))
        return false;
    if (pattern.value && !(element->pattern = pattern_parse(json_string_value(pattern.value), reader->error)))
        return node_blame(reader, pattern);
    if (element->one_of.count || element->source >= 0)
        return true;
    if (!element->alphabet && !element->pattern) {
        g_autofree char *guess = g_strdup_printf("%s: alphabet a-z", rule->name);
        g_strv_builder_add(reader->guessed, guess);
        element->alphabet = alphabet_parse("a-z", NULL);
    }
    if (element->length.low || rule->permutation ||
        (element->pattern && pattern_lengths(element->pattern).high < MILLION))
        return true;
    const char *key = own.key ? "length" : length_key;
    return node_refuse(reader, own.key ? own : value, "needs a %s for the string, such as %s: [1, 20]", key,
                       key);
}

bool read_element(SettingsReader *reader, Node value, Node own, Element *element)
{
    static const char *const NUMBER_KEYS[] = {"range", "step", "one_of", NULL};
    static const char *const STRING_KEYS[] = {"length", "alphabet", "pattern", "one_of", NULL};
    bool string = reader->rule->type.scalar == TYPE_STRING;
    *element = (Element){.step = 1, .source = -1};
    if (json_is_object(own.value) && !node_has_only(reader, own, string ? STRING_KEYS : NUMBER_KEYS))
        return false;
    Node subset = node_at(value, "subset_of");
    reader->rule->subset = subset.value;
    if (subset.value && (own.key || !json_is_string(subset.value)))
        return node_refuse(reader, subset, "expected the name of another array, and no columns");
    /* A column with limits of its own does not take the value's list. */
    return read_one_of(reader, subset.value ? subset : node_at(own.value ? own : value, "one_of"), element) &&
           (string ? read_string : read_number)(reader, value, own, element);
}
