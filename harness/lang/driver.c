#include "harness/lang/driver.h"

#include "harness/base/paths.h"
#include "harness/base/regex.h"
#include "harness/base/yaml.h"
#include "harness/lang/fields.h"

static bool read_inner_path(json_t *value, void *field, GError **error)
{
    return read_text(value, field, error) &&
           (regex_matches("^(?:[^./][^/]*(?:/(?!$)|$))+$", json_string_value(value)) ||
            fault_input(error, "expected a path inside the build folder, such as driver/call.txt"));
}

static bool read_templates(json_t *value, void *field, GError **error)
{
    *(json_t **)field = value;
    return json_is_object(value) || fault_input(error, "expected keys under it, such as empty_function");
}

static bool read_texts(json_t *value, void *field, GError **error)
{
    *(json_t **)field = value;
    bool words = json_is_object(value);
    const char *unused;
    json_t *word;
    json_object_foreach (value, unused, word)
        words = words && json_is_string(word);
    return words || fault_input(error, "expected keys under it, each with a text in quotes");
}

static bool read_hints(json_t *value, void *field, GError **error)
{
    const char *key, *unused;
    json_t *hint;
    json_object_foreach (value, key, hint) {
        g_autoptr(json_t) pattern = json_string(key);
        if (!read_pattern(pattern, &unused, error))
            return false;
    }
    return read_texts(value, field, error);
}

static const YamlField FIELDS[] = {
    FIELD(Driver, extends, read_text),
    FIELD(Driver, call_file, read_inner_path),
    FIELD(Driver, program_words, read_words),
    FIELD(Driver, function_words, read_words),
    FIELD(Driver, check_words, read_words),
    FIELD(Driver, bare_arrays, read_flag),
    FIELD(Driver, serves_programs, read_flag),
    FIELD(Driver, isolates_calls, read_flag),
    FIELD(Driver, programs_only, read_flag),
    FIELD(Driver, comment, read_pattern),
    FIELD(Driver, string, read_pattern),
    FIELD(Driver, reads_input, read_pattern),
    FIELD(Driver, file_stem, read_pattern),
    FIELD(Driver, function_head, read_pattern),
    FIELD(Driver, type_error, read_pattern),
    FIELD(Driver, include, read_pattern),
    FIELD(Driver, header, read_pattern),
    FIELD(Driver, declares_class, read_pattern),
    FIELD(Driver, unsupported, read_text),
    FIELD(Driver, unsupported_tool, read_text),
    FIELD(Driver, unsupported_code, read_pattern),
    FIELD(Driver, unsupported_unless, read_pattern),
    FIELD(Driver, spelling, read_texts),
    FIELD(Driver, hints, read_hints),
    FIELD(Driver, code_hints, read_hints),
    FIELD(Driver, templates, read_templates),
    {0},
};

const char *driver_folder(const char *name, const char *base, GError **error)
{
    g_autofree char *shipped = path_data("harness/lang/drivers");
    g_autofree char *folder = g_canonicalize_filename(name, strchr(name, '/') ? base : shipped);
    if (strchr(name, '/') || g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_intern_string(folder);
    return fault_input(
        error,
        "there is no driver named %s; write ./%s for a folder of your own, or leave the key out for "
        "programs that read input",
        name, name);
}

static bool read_driver(Driver *driver, GError **error)
{
    g_autofree char *path = g_build_filename(driver->folder, "driver.yaml", NULL);
    g_autoptr(json_t) own = yaml_read(path, error);
    const char *extends = json_string_value(json_object_get(own, "extends"));
    if (extends) {
        const char *folder = driver_folder(extends, driver->folder, error);
        if (!folder || !(driver->extended = driver_load(folder, error)))
            return fault_in("extends", error) || fault_in(path, error);
        json_object_update_missing(own, driver->extended->keys);
    }
    driver->keys = json_incref(own);
    return own && (fields_read(FIELDS, own, driver, error) || fault_in(path, error));
}

const Driver *driver_load(const char *folder, GError **error)
{
    static const Driver EMPTY = {0};
    static GRecMutex lock;
    static GData *loaded;
    if (!folder)
        return &EMPTY;
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    Driver *driver = g_datalist_get_data(&loaded, folder);
    if (!driver) {
        driver = g_new0(Driver, 1);
        driver->folder = g_strdup(folder);
        g_datalist_set_data(&loaded, folder, driver);
        read_driver(driver, &driver->failure);
    }
    if (driver->failure)
        return fault_input(error, "%s", driver->failure->message);
    return driver->keys ? driver : fault_input(error, "%s extends itself", folder);
}

static char *replace_comments_and_strings(const Driver *driver, const char *source, const char *replacement)
{
    g_autofree char *either =
        g_strdup_printf("(?:%s)|(?<string>%s)", driver->comment ? driver->comment : "(?!)",
                        driver->string ? driver->string : "(?!)");
    return regex_replace(either, source, replacement);
}

const char *driver_hint(const Driver *driver, const char *source, const char *errors)
{
    json_t *hints = errors ? driver->hints : driver->code_hints;
    g_autofree char *code = hints && !errors ? driver_code(driver, source) : NULL;
    const char *pattern;
    json_t *hint;
    json_object_foreach (hints, pattern, hint)
        if (regex_matches(pattern, errors ? errors : code))
            return json_string_value(hint);
    return NULL;
}

char *driver_code(const Driver *driver, const char *source)
{
    return replace_comments_and_strings(driver, source, " ");
}

bool driver_uses(const Driver *driver, const char *source, const char *text)
{
    g_autofree char *rest =
        strstr(source, text) ? replace_comments_and_strings(driver, source, "\\g<string>") : NULL;
    return rest && strstr(rest, text);
}
