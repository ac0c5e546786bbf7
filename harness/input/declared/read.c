#include "harness/base/regex.h"
#include "harness/input/declared/reader.h"

static void add_rule(Declared *declared, const char *name, Type type)
{
    size_t index = declared->count++;
    declared->parameters[index] = (Parameter){g_strdup(name), type};
    declared->rules[index] =
        (Rule){declared->parameters[index].name, type, index, .conditions = g_ptr_array_new()};
}

/* Names and types come first, since a bound may name a later value. */
static bool name_values(SettingsReader *reader, Node values, const Signature *signature)
{
    Declared *declared = reader->declared;
    if (!json_object_size(values.value) && (!signature || signature->count))
        return node_refuse(reader, values,
                           "expected each value's name and keys under it, as in n: {range: [1, 100]}");
    if (json_object_size(values.value) > MOST_NAMES)
        return node_refuse(reader, values, "there may be at most %d", MOST_NAMES);
    for (size_t i = 0; signature && i < signature->count; i++)
        add_rule(declared, signature->parameters[i].name, signature->parameters[i].type);
    const char *name;
    json_t *keys;
    json_object_foreach (values.value, name, keys) {
        Node value = node_at(values, name), stated = node_at(value, "type");
        const Rule *parameter = rule_named(declared, name);
        Type type = parameter ? parameter->type : (Type){0};
        if (signature && !parameter)
            return node_refuse(reader, value, "the function has no parameter of that name");
        if (!signature && !regex_matches("^[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*\\z", name))
            return node_refuse(reader, value, "a name has only letters, digits and _");
        if (!signature && !json_is_string(stated.value))
            return node_refuse(
                reader, value,
                "needs a type, as in {type: int, range: [1, 100]}, since there is no function.yaml");
        stated.key = name;
        if (stated.value && !node_text(reader, stated))
            return false;
        if (stated.value && !type_parse(json_string_value(stated.value), &type, "type", reader->error))
            return node_blame(reader, stated);
        if (parameter && (type.scalar != parameter->type.scalar || type.depth != parameter->type.depth))
            return node_refuse(reader, stated, "type: function.yaml gives another");
        if (!signature)
            add_rule(declared, name, type);
    }
    return true;
}

static bool read_values(SettingsReader *reader, Node values)
{
    for (size_t i = 0; i < reader->declared->count; i++) {
        reader->rule = &reader->declared->rules[i];
        Node value = node_at(values, reader->rule->name);
        reader->rule->line = value.line;
        if (!read_rule(reader, value))
            return false;
    }
    reader->rule = NULL;
    return true;
}

/* One that names a column holds of each row of the first value that has such columns. */
static bool read_condition(SettingsReader *reader, Node node, const char *text)
{
    Declared *declared = reader->declared;
    g_autoptr(Formula) plain =
        formula_parse(text, &(Names){declared->parameters, NULL, declared->count}, NULL);
    for (size_t i = 0; !plain && !reader->rule && i < declared->count; i++) {
        Rule *rule = &declared->rules[i];
        Names names = {declared->parameters, rule->columns, declared->count, rule->column_count};
        g_autoptr(Formula) by_row = formula_parse(text, &names, NULL);
        reader->rule = by_row ? rule : NULL;
        reader->columns = by_row ? rule->column_count : 0;
    }
    const Formula *formula = read_formula(reader, node, text);
    if (formula && reader->rule)
        g_ptr_array_add(reader->rule->conditions, (Formula *)formula);
    else if (formula)
        g_array_append_vals(declared->conditions, &(Condition){formula, node.line}, 1);
    reader->rule = NULL;
    reader->columns = 0;
    return formula;
}

static bool read_conditions(SettingsReader *reader, Node node)
{
    g_autoptr(GPtrArray) texts = node_formulas(reader, node);
    if (texts && texts->len > MOST_NAMES)
        return node_refuse(reader, node, "there may be at most %d", MOST_NAMES);
    for (guint i = 0; texts && i < texts->len; i++)
        if (!read_condition(reader, node_item(node, i), texts->pdata[i]))
            return false;
    return texts;
}

static bool put_in_order(SettingsReader *reader)
{
    Declared *declared = reader->declared;
    uint64_t placed = 0;
    for (size_t count = 0; count < declared->count; count++) {
        Rule *next = NULL, *stuck = NULL;
        for (Rule *rule = declared->rules; !next && rule < declared->rules + declared->count; rule++)
            if (!(placed & rule_mask(rule)))
                *(rule->uses & ~placed ? &stuck : &next) = rule;
        for (size_t steps = 0; !next && steps < declared->count; steps++) /* leads into the circle */
            stuck = &declared->rules[__builtin_ctzll(stuck->uses & ~placed)];
        if (!next)
            return node_refuse(reader, (Node){.key = stuck->name, .line = stuck->line},
                               "it and %s bound each other; give one of them bounds of its own",
                               declared->rules[__builtin_ctzll(stuck->uses & ~placed)].name);
        for (size_t i = 0; i < count; i++)
            next->uses |= next->uses & rule_mask(declared->order[i]) ? declared->order[i]->uses : 0;
        declared->order[count] = next;
        placed |= rule_mask(next);
    }
    return true;
}

/* The masks of the numbers that a length cannot be less than, and of those that it depends on at all. */
static void note_length(const Bounds *bounds, bool forced, uint64_t *forcing, uint64_t *bounding)
{
    if (!bounds->low)
        return;
    *forcing |= bounds->low->uses | (forced ? bounds->high->uses : 0);
    *bounding |= bounds->low->uses | bounds->high->uses;
}

static void mark_lengths(Declared *declared)
{
    uint64_t forcing = 0, bounding = 0;
    for (size_t i = declared->count; i-- > 0;) {
        Rule *rule = &declared->rules[declared->order[i]->index];
        rule->forces_length = forcing & rule_mask(rule);
        rule->bounds_length = bounding & rule_mask(rule);
        for (int level = 0; level < type_levels(rule->type); level++)
            note_length(length_bounds(rule, level, rule->elements), false, &forcing, &bounding);
        if (rule->graph || rule_wants_distinct(rule) || (is_whole_number(rule->type) && rule->bounds_length))
            note_length(&rule->elements->range, rule->permutation || graph_is_connected(rule->graph),
                        &forcing, &bounding);
    }
}

static bool has_size(const Rule *rule)
{
    bool listed = rule->elements->one_of.count || rule->elements->source >= 0;
    return rule->type.depth || (!listed && (rule->type.scalar == TYPE_STRING || is_whole_number(rule->type)));
}

static bool read_size(SettingsReader *reader, Node node)
{
    Declared *declared = reader->declared;
    for (size_t i = declared->count; i-- > 0;)
        declared->size = has_size(&declared->rules[i]) ? &declared->rules[i] : declared->size;
    if (node.value) {
        g_autofree char *name = regex_find("^(?:len\\((.*)\\)|(.*))$",
                                           json_is_string(node.value) ? json_string_value(node.value) : "");
        declared->size = rule_named(declared, name ? name : "");
        if (!declared->size || !has_size(declared->size))
            return node_refuse(
                reader, node, "expected the name of an array, or of a string or whole number with no one_of");
    }
    if (declared->size)
        declared->size_name =
            g_strdup_printf(type_levels(declared->size->type) ? "len(%s)" : "%s", declared->size->name);
    return true;
}

static bool read_line(SettingsReader *reader, Node node, const char *names, uint64_t *placed)
{
    GPtrArray *line = g_ptr_array_new();
    g_ptr_array_add(reader->declared->lines, line);
    g_auto(GStrv) words = g_strsplit_set(names, " ,", -1);
    EACH_WORD (name, words) {
        Rule *rule = rule_named(reader->declared, name);
        if (!*name)
            continue;
        if (!rule || *placed & rule_mask(rule))
            return node_refuse(reader, node, rule ? "%s stands twice" : "no value is named %s", name);
        *placed |= rule_mask(rule);
        g_ptr_array_add(line, rule);
    }
    EACH_ITEM (const Rule, rule, line)
        if (rule->type.depth == 2 && line->len > 1)
            return node_refuse(reader, node, "%s has a line for each row, so it cannot share one",
                               rule->name);
    return line->len || node_refuse(reader, node, "a line names no value");
}

static bool read_lines(SettingsReader *reader, Node node)
{
    Declared *declared = reader->declared;
    if (declared->by_function)
        return !node.value || node_refuse(reader, node, "a function's arguments have no lines");
    uint64_t placed = 0;
    for (size_t i = 0; i < node_count(node); i++) {
        const char *names = node_text(reader, node_item(node, i));
        if (!names || !read_line(reader, node_item(node, i), names, &placed))
            return false;
    }
    for (const Rule *rule = declared->rules; rule < declared->rules + declared->count; rule++) {
        if (!node.value)
            read_line(reader, node, rule->name, &placed);
        if (!(placed & rule_mask(rule)))
            return node_refuse(reader, node, "%s is on no line", rule->name);
    }
    return true;
}

static bool read_legal(SettingsReader *reader, Node node)
{
    Declared *declared = reader->declared;
    if (!node.value || !node_text(reader, node))
        return !node.value;
    const char *name = json_string_value(node.value);
    g_autofree char *folder = g_path_get_dirname(declared->path);
    declared->legal = g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
    return g_file_test(declared->legal, G_FILE_TEST_EXISTS) ||
           node_refuse(reader, node, "there is no file %s", declared->legal);
}

/* YAML takes a line with ": " in it for a key and its value. */
static GStrv unread_lines(Node node)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (size_t i = 0; i < node_count(node); i++) {
        const json_t *item = node_item(node, i).value;
        g_autofree char *json = json_dumps(item, 0),
                        *bare = json ? regex_replace("^\\{|\\}$|\"", json, "") : NULL;
        if (item)
            g_strv_builder_add(lines, bare ? bare : json_string_value(item));
    }
    return g_strv_builder_end(lines);
}

Declared *declared_read(json_t *settings, const json_t *lines, const char *path, const Signature *signature,
                        GError **error)
{
    static const char *const KEYS[] = {"values", "require", "legal", "lines", "size", "unread", NULL};
    g_autoptr(Declared) declared = g_new0(Declared, 1);
    declared->path = g_strdup(path);
    declared->by_function = signature;
    declared->conditions = g_array_new(false, false, sizeof(Condition));
    declared->formulas = g_ptr_array_new_with_free_func((GDestroyNotify)formula_free);
    declared->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GStrvBuilder) guessed = g_strv_builder_new();
    SettingsReader reader = {.declared = declared, .guessed = guessed, .error = error};
    Node file = {settings, lines, .line = 1}, values = node_at(file, "values");
    if (!node_has_only(&reader, file, KEYS) || !name_values(&reader, values, signature) ||
        !read_values(&reader, values) || !read_conditions(&reader, node_at(file, "require")) ||
        !put_in_order(&reader) || !read_size(&reader, node_at(file, "size")) ||
        !read_lines(&reader, node_at(file, "lines")) || !read_legal(&reader, node_at(file, "legal")))
        return NULL;
    mark_lengths(declared);
    declared->guessed = g_strv_builder_end(guessed);
    declared->unread = unread_lines(node_at(file, "unread"));
    return g_steal_pointer(&declared);
}

static void rule_clear(Rule *rule)
{
    for (size_t i = 0; rule->elements && i < MAX(rule->column_count, 1); i++) {
        g_clear_pointer(&rule->elements[i].alphabet, g_array_unref);
        pattern_free(rule->elements[i].pattern);
        value_clear(&rule->elements[i].one_of);
    }
    for (size_t i = 0; i < rule->column_count; i++)
        g_free(rule->columns[i].name);
    g_free(rule->columns);
    g_free(rule->elements);
    value_clear(&rule->once);
    g_ptr_array_unref(rule->conditions);
}

void declared_free(Declared *declared)
{
    if (!declared)
        return;
    for (size_t i = 0; i < declared->count; i++) {
        rule_clear(&declared->rules[i]);
        g_free(declared->parameters[i].name);
    }
    g_array_unref(declared->conditions);
    g_ptr_array_unref(declared->formulas);
    g_ptr_array_unref(declared->lines);
    g_strfreev(declared->guessed);
    g_strfreev(declared->unread);
    value_clear(&declared->example);
    g_free(declared->size_name);
    g_free(declared->legal);
    g_free(declared->path);
    g_free(declared);
}
