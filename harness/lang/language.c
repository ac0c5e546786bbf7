#include "harness/lang/language.h"

#include "harness/base/paths.h"
#include "harness/base/text.h"
#include "harness/base/yaml.h"

enum { COMPILE_SECONDS = 20 };

/* A list is taken as it is; a string is split as a shell would. */
static bool read_words(const json_t *value, GStrv *words, GError **error)
{
    g_clear_pointer(words, g_strfreev);
    if (json_string_length(value) > 0)
        return g_shell_parse_argv(json_string_value(value), NULL, words, error);
    if (!json_is_array(value) && !json_is_string(value) && !json_is_null(value))
        return fault_input(error, "expected words or a list; put quotes round what starts with {");
    *words = g_new0(char *, json_array_size(value) + 1);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!((*words)[i] = g_strdup(json_string_value(json_array_get(value, i)))))
            return fault_input(error, "item %zu is not a string", i + 1);
    return true;
}

static bool read_string(const json_t *value, char **string, GError **error)
{
    *string = g_strdup(json_string_value(value));
    return json_string_length(value) > 0 || fault_input(error, "expected a string");
}

static bool read_key(Language *language, const char *key, const json_t *value, GError **error)
{
    const struct {
        const char *key;
        char **string;
        GStrv *words;
    } fields[] = {
        {"package", .string = &language->package},
        {"kattis", .string = &language->kattis},
        {"compiler", .string = &language->compiler},
        {"interpreter", .string = &language->interpreter},
        {"extensions", .words = &language->extensions},
        {"locate", .words = &language->locate},
        {"flags", .words = &language->flags},
        {"sanitize", .words = &language->sanitize},
        {"compile", .words = &language->compile},
        {"run", .words = &language->run},
        {"environment", .words = &language->environment},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (fields[i].string && g_str_equal(key, fields[i].key))
            return read_string(value, fields[i].string, error);
        if (fields[i].words && g_str_equal(key, fields[i].key))
            return read_words(value, fields[i].words, error);
    }
    if (g_str_equal(key, "compile_seconds"))
        return (language->compile_seconds = json_number_value(value)) > 0 ||
               fault_input(error, "expected a number above 0");
    g_autofree char *text = NULL;
    if (g_str_equal(key, "driver"))
        return read_string(value, &text, error) && (language->driver = driver_named(text, error));
    if (g_str_equal(key, "out_of_memory"))
        return read_string(value, &text, error) &&
               (language->out_of_memory = g_regex_new(text, G_REGEX_RAW, 0, error));
    return fault_input(error, "unknown key");
}

/* `run: ruby {main}` is short for `interpreter: ruby` and `run: "{interpreter} {main}"`. */
static void take_tool(GStrv command, char **tool, const char *placeholder)
{
    if (!command[0] || command[0][0] == '{')
        return;
    g_free(*tool);
    *tool = command[0];
    command[0] = g_strdup(placeholder);
}

/* A misspelt placeholder would reach the tool as it is, and its failure would pass for the solution's. */
static bool check_placeholders(const Language *language, const char *key, GStrv command, const char *known,
                               GError **error)
{
    g_autofree char *pattern = g_strdup_printf("(?<!\\$)\\{(?!(?:%s%s|folder|main|flags)\\})[a-z_]+\\}",
                                               known, language->interpreter ? "|interpreter" : "");
    for (GStrv word = command; *word; word++)
        if (g_regex_match_simple(pattern, *word, G_REGEX_RAW, 0))
            return fault_input(error, "%s: %s is not a placeholder of this command, or its key is not set",
                               key, *word);
    return true;
}

static bool read_language(Language *language, json_t *description, GError **error)
{
    if (!json_is_object(description))
        return fault_input(error, "expected keys under it, such as flags");
    GStrv *lists[] = {&language->extensions, &language->locate, &language->flags,      &language->sanitize,
                      &language->compile,    &language->run,    &language->environment};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_new0(char *, 1);
    language->compile_seconds = COMPILE_SECONDS;
    const char *key;
    json_t *value;
    json_object_foreach (description, key, value) {
        if (!read_key(language, key, value, error)) {
            g_prefix_error(error, "%s: ", key);
            return false;
        }
    }
    if (!language->extensions[0] || !language->run[0])
        return fault_input(error, "a language needs the keys extensions and run");
    for (GStrv extension = language->extensions; *extension; extension++)
        if (**extension != '.')
            return fault_input(error, "extensions: write .%s, with the dot", *extension);
    if (!language->kattis)
        language->kattis = g_strdup(language->name);
    take_tool(language->compile, &language->compiler, "{compiler}");
    take_tool(language->run, &language->interpreter, "{interpreter}");
    return check_placeholders(language, "compile", language->compile,
                              language->compiler ? "compiler|sources|driver" : "sources|driver", error) &&
           check_placeholders(language, "run", language->run, "heap_mib|stack_kib", error);
}

static void language_free(void *data)
{
    Language *language = data;
    for (Purpose purpose = FOR_FUNCTIONS; purpose < PURPOSES; purpose++)
        if (language->variants[purpose])
            language_free((Language *)language->variants[purpose]);
    g_free(language->name);
    g_free(language->kattis);
    g_free(language->package);
    g_free(language->compiler);
    g_free(language->interpreter);
    g_strfreev(language->extensions);
    g_strfreev(language->locate);
    g_strfreev(language->flags);
    g_strfreev(language->sanitize);
    g_strfreev(language->compile);
    g_strfreev(language->run);
    g_strfreev(language->environment);
    g_clear_pointer(&language->out_of_memory, g_regex_unref);
    g_free(language);
}

/* Each of the user's keys wins over all the shipped ones, and in either file a purpose's over the plain one.
 */
static json_t *describe(json_t *shipped, json_t *own, Purpose purpose)
{
    static const char *const KEYS[PURPOSES] = {
        "", [FOR_FUNCTIONS] = "for_functions", [FOR_PACKAGES] = "for_packages"};
    if (own && !json_is_object(own))
        return json_incref(own);
    json_t *description = json_object(), *files[] = {shipped, own};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        json_object_update(description, files[i]);
        json_object_update(description, json_object_get(files[i], KEYS[purpose]));
    }
    for (Purpose each = FOR_FUNCTIONS; each < PURPOSES; each++)
        if (json_is_object(json_object_get(description, KEYS[each])))
            json_object_del(description, KEYS[each]);
    return description;
}

static bool add_language(GPtrArray *languages, const char *name, json_t *shipped, json_t *own, GError **error)
{
    Language *plain = g_new0(Language, 1);
    g_ptr_array_add(languages, plain);
    for (Purpose purpose = FOR_PROGRAMS; purpose < PURPOSES; purpose++) {
        Language *language = purpose == FOR_PROGRAMS ? plain : g_new0(Language, 1);
        plain->variants[purpose] = language;
        language->name = g_strdup(name);
        g_autoptr(json_t) description = describe(shipped, own, purpose);
        if (!read_language(language, description, error))
            return false;
    }
    return true;
}

static GPtrArray *read_languages(GError **error)
{
    g_autofree char *shipped_path = path_data("harness/lang/languages.yaml");
    g_autofree char *own_path =
        g_build_filename(g_get_user_config_dir(), "gridjudge", "languages.yaml", NULL);
    g_autoptr(json_t) shipped = yaml_read(shipped_path, error);
    if (!shipped)
        return NULL;
    bool overlaid = g_file_test(own_path, G_FILE_TEST_EXISTS);
    g_autoptr(json_t) own = overlaid ? yaml_read(own_path, error) : json_object();
    if (!own)
        return NULL;
    g_autoptr(json_t) all = json_copy(shipped);
    json_object_update_missing(all, own);

    g_autoptr(GPtrArray) languages = g_ptr_array_new_with_free_func(language_free);
    const char *name;
    json_t *unused;
    json_object_foreach (all, name, unused) {
        g_autoptr(GError) cause = NULL;
        if (!add_language(languages, name, json_object_get(shipped, name), json_object_get(own, name),
                          &cause)) {
            fault_input(error, "%s: %s: %s", overlaid ? own_path : shipped_path, name, cause->message);
            return NULL;
        }
    }
    return g_steal_pointer(&languages);
}

const GPtrArray *languages_load(GError **error)
{
    static GMutex lock;
    static GPtrArray *languages;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!languages)
        languages = read_languages(error);
    return languages;
}

const Language *language_of(const GPtrArray *languages, const char *path)
{
    const char *extension = strrchr(path, '.');
    for (guint i = languages->len; extension && i-- > 0;) {
        const Language *language = languages->pdata[i];
        if (g_strv_contains((const char *const *)language->extensions, extension))
            return language;
    }
    g_autofree char *lower = extension ? g_ascii_strdown(extension, -1) : NULL;
    return lower && strcmp(lower, extension) != 0 ? language_of(languages, lower) : NULL;
}

char *languages_extensions(const GPtrArray *languages)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < languages->len; i++) {
        const Language *language = languages->pdata[i];
        g_string_append_printf(text, "%s%s", i ? " " : "", language->extensions[0]);
    }
    return g_string_free(text, false);
}

static bool installed(const char *tool)
{
    g_autofree char *path = tool ? g_find_program_in_path(tool) : NULL;
    return !tool || path;
}

json_t *languages_json(GError **error)
{
    const GPtrArray *languages = languages_load(error);
    if (!languages)
        return NULL;
    json_t *list = json_array();
    for (guint i = 0; i < languages->len; i++) {
        const Language *language = languages->pdata[i];
        json_t *extensions = json_array();
        for (GStrv extension = language->extensions; *extension; extension++)
            json_array_append_new(extensions, text_json(*extension));
        bool available = installed(language->compiler) && installed(language->interpreter);
        json_array_append_new(list,
                              json_pack("{ss so sb ss?}", "name", language->name, "extensions", extensions,
                                        "available", available, "package", language->package));
    }
    return list;
}
