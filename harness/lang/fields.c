#include "harness/lang/fields.h"

bool read_flag(json_t *value, void *field, GError **error)
{
    *(bool *)field = json_is_true(value);
    return json_is_boolean(value) || fault_input(error, "expected true or false");
}

bool read_text(json_t *value, void *field, GError **error)
{
    *(const char **)field = json_string_value(value);
    return json_string_length(value) > 0 || fault_input(error, "expected a string");
}

bool read_pattern(json_t *value, void *field, GError **error)
{
    if (!read_text(value, field, error))
        return false;
    g_autoptr(GRegex) regex = g_regex_new(json_string_value(value), G_REGEX_RAW, 0, error);
    return regex;
}

bool read_words(json_t *value, void *field, GError **error)
{
    if (json_string_length(value) > 0)
        return g_shell_parse_argv(json_string_value(value), NULL, field, error);
    if (!json_is_array(value) && !json_is_string(value) && !json_is_null(value))
        return fault_input(error, "expected words or a list; put quotes round what starts with {");
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!json_is_string(json_array_get(value, i)))
            return fault_input(error, "item %zu is not a string", i + 1);
        g_strv_builder_add(words, json_string_value(json_array_get(value, i)));
    }
    *(GStrv *)field = json_array_size(value) ? g_strv_builder_end(words) : NULL;
    return true;
}

bool fault_in(const char *place, GError **error)
{
    if (!error || !*error)
        return false;
    /* What GLib finds wrong in a pattern or a command is the user's input too. */
    g_autoptr(GError) cause = g_steal_pointer(error);
    return fault_input(error, "%s: %s", place, cause->message);
}

bool fields_read(const YamlField *fields, json_t *mapping, void *into, GError **error)
{
    const char *key;
    json_t *value;
    json_object_foreach (mapping, key, value) {
        const YamlField *field = fields;
        while (field->key && !g_str_equal(field->key, key))
            field++;
        if (!field->key)
            return fault_input(error, "%s: unknown key", key);
        if (!field->read(value, (char *)into + field->offset, error))
            return fault_in(key, error);
    }
    return json_is_object(mapping) || fault_input(error, "expected keys under it, such as %s", fields->key);
}
