#include "harness/problem/settings.h"

#include "harness/base/files.h"
#include "harness/base/yaml.h"

bool settings_check(json_t *settings, const Setting *keys, const char *path, GError **error)
{
    for (const Setting *key = keys; key->name; key++) {
        if (json_is_null(json_object_get(settings, key->name)))
            json_object_del(settings, key->name);
        const json_t *value = json_object_get(settings, key->name);
        if (!value && key->required)
            return fault_input(error, "%s: \"%s\" is missing; it must be %s", path, key->name, key->wanted);
        if (value && !(key->kinds & 1U << json_typeof(value)))
            return fault_input(error, "%s: \"%s\" must be %s", path, key->name, key->wanted);
    }
    return true;
}

bool settings_check_all(json_t *settings, const Setting *keys, const char *path, GError **error)
{
    g_autoptr(json_t) unknown = json_is_object(settings) ? json_copy(settings) : NULL;
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Setting *key = keys; key->name; key++) {
        json_object_del(unknown, key->name);
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", key->name);
    }
    if (!unknown)
        return fault_input(error, "%s: expected a map with the keys %s", path, known->str);
    if (json_object_size(unknown))
        return fault_input(error, "%s: unknown key \"%s\"; the keys are %s", path,
                           json_object_iter_key(json_object_iter(unknown)), known->str);
    return settings_check(settings, keys, path, error);
}

json_t *settings_read(const char *path, const json_t *constants, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return json_object();
    g_autoptr(GBytes) text = file_read(path, YAML_MOST_BYTES, error);
    g_autoptr(GBytes) filled = text ? constants_fill(text, constants) : NULL;
    return filled ? yaml_parse(filled, path, error) : NULL;
}

const char *setting_text(const json_t *settings, const char *key, const char *otherwise)
{
    const char *text = json_string_value(json_object_get(settings, key));
    return text ? text : otherwise;
}

double setting_number(const json_t *settings, const char *key, double otherwise)
{
    const json_t *value = json_object_get(settings, key);
    return json_is_number(value) ? json_number_value(value) : otherwise;
}

GStrv setting_words(const json_t *settings, const char *key)
{
    const json_t *value = json_object_get(settings, key);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (size_t i = 0; i < json_array_size(value); i++) {
        g_autofree char *word = yaml_scalar_text(json_array_get(value, i));
        if (word)
            g_strv_builder_add(words, word);
    }
    g_autofree char *line = yaml_scalar_text(value);
    g_auto(GStrv) pieces = g_strsplit_set(line ? line : "", " \t\n", -1);
    EACH_WORD (piece, pieces)
        if (*piece)
            g_strv_builder_add(words, piece);
    return g_strv_builder_end(words);
}

bool setting_has_word(const json_t *settings, const char *key, const char *word)
{
    g_auto(GStrv) words = setting_words(settings, key);
    return g_strv_contains((const char *const *)words, word);
}

/* The value of the {{name}} that `text` starts with, whose length goes in `used`; or NULL. */
static char *constant_at(const char *text, size_t length, const json_t *constants, size_t *used)
{
    if (length < 5 || memcmp(text, "{{", 2) != 0)
        return NULL;
    size_t end = 2;
    while (end < length && (g_ascii_isalnum(text[end]) || text[end] == '_' || text[end] == '.'))
        end++;
    if (end + 2 > length || memcmp(text + end, "}}", 2) != 0)
        return NULL;
    *used = end + 2;
    /* A constant may be a map of forms: {{name.form}} picks one, and {{name}} is {{name.value}}. */
    g_autofree char *name = g_strndup(text + 2, end - 2);
    char *form = strchr(name, '.');
    if (form)
        *form++ = '\0';
    const json_t *value = json_object_get(constants, name);
    return yaml_scalar_text(json_is_object(value) ? json_object_get(value, form ? form : "value") : value);
}

GBytes *constants_fill(GBytes *text, const json_t *constants)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    if (!json_object_size(constants))
        return g_bytes_ref(text);
    GString *filled = g_string_sized_new(length);
    for (size_t at = 0, used = 0; at < length;) {
        g_autofree char *value = constant_at(bytes + at, length - at, constants, &used);
        g_string_append_len(filled, value ? value : bytes + at, value ? -1 : 1);
        at += value ? used : 1;
    }
    return g_string_free_to_bytes(filled);
}

bool folder_has(const char *folder, const char *relative, GFileTest test)
{
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    return g_file_test(path, test);
}

GStrv package_entries(const char *folder, const char *relative)
{
    g_autofree char *parent = g_build_filename(folder, relative, NULL);
    g_auto(GStrv) names = folder_list(parent);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    EACH_WORD (name, names) {
        g_autofree char *path = g_build_filename(parent, name, NULL);
        if (*name != '.')
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}
