/* The reader of languages.yaml. */
#include "harness/base/command.h"
#include "harness/base/paths.h"
#include "harness/base/regex.h"
#include "harness/base/yaml.h"
#include "harness/lang/driver.h"
#include "harness/lang/fields.h"
#include "harness/lang/language.h"

enum { COMPILE_SECONDS = 20, PREPARE_SECONDS = 300 };

static const char PREPARED_CACHE[] = "{prepared}/" TOOL_CACHE;

/* A quicker way to build, which fits only the shipped driver and commands. */
static const char AS_SHIPPED[] = "as_shipped";

static bool read_seconds(json_t *value, void *field, GError **error)
{
    *(double *)field = json_number_value(value);
    return json_number_value(value) > 0 || fault_input(error, "expected a number above 0");
}

/* One command, or a mapping from each step's name to its command. */
static bool read_steps(json_t *value, void *field, GError **error)
{
    GPtrArray **steps = field;
    *steps = *steps ? *steps : g_ptr_array_new();
    const char *name;
    json_t *step;
    json_object_foreach (value, name, step) {
        if (json_is_null(step) || json_is_object(step))
            return fault_input(error, "%s: expected a command; put quotes round what starts with {", name);
        if (!read_steps(step, field, error))
            return fault_in(name, error);
    }
    GStrv command = NULL;
    bool read = json_is_object(value) || read_words(value, &command, error);
    if (command)
        g_ptr_array_add(*steps, command);
    return read;
}

static bool read_driver(json_t *value, void *field, GError **error)
{
    const char **driver = field;
    g_autofree char *relative = g_build_filename(g_get_user_config_dir(), "gridjudge", NULL);
    g_autofree char *base = g_canonicalize_filename(relative, NULL);
    return read_text(value, driver, error) && (*driver = driver_folder(*driver, base, error));
}

static const YamlField FIELDS[] = {
    FIELD(Language, flags, read_words),
    FIELD(Language, extensions, read_words),
    FIELD(Language, package, read_text),
    FIELD(Language, kattis, read_text),
    FIELD(Language, driver, read_driver),
    FIELD(Language, compiler, read_text),
    FIELD(Language, interpreter, read_text),
    FIELD(Language, locate, read_words),
    FIELD(Language, tool_files, read_words),
    FIELD(Language, sanitize, read_words),
    FIELD(Language, environment, read_words),
    FIELD(Language, prepare, read_steps),
    FIELD(Language, prepare_seconds, read_seconds),
    FIELD(Language, compile, read_steps),
    FIELD(Language, compile_seconds, read_seconds),
    FIELD(Language, program_words, read_words),
    FIELD(Language, function_words, read_words),
    FIELD(Language, run, read_words),
    FIELD(Language, jit, read_flag),
    FIELD(Language, optional, read_flag),
    FIELD(Language, out_of_memory, read_pattern),
    FIELD(Language, stack_overflow, read_pattern),
    FIELD(Language, crash, read_pattern),
    {0},
};

/* A misspelt placeholder would reach the tool as it is, and its failure would pass for the solution's. */
static bool check_placeholders(const Language *language, const char *key, GStrv command, const char *known,
                               GError **error)
{
    g_autofree char *unknown = g_strdup_printf(
        "\\S*(?<!\\$)\\{(?:(?!(?:folder|flags|interpreter|%s)\\})[a-z_]+%s%s%s)\\}\\S*", known,
        language->compiler ? "" : "|compiler|prefix", language->interpreter ? "" : "|interpreter",
        language->prepare ? "" : "|prepared|cache");
    g_autofree char *line = g_strjoinv(" ", command), *wrong = regex_find(unknown, line);
    return !wrong || fault_input(error, "%s: %s is not a placeholder of this command, or its key is not set",
                                 key, wrong);
}

/* Also lists the tools that they start. */
static bool check_steps(const Language *language, const char *key, const GPtrArray *steps, const char *known,
                        GStrvBuilder *tools, GError **error)
{
    for (guint i = 0; steps && i < steps->len; i++) {
        GStrv step = steps->pdata[i];
        if (!check_placeholders(language, key, step, known, error))
            return false;
        if (step[0][0] != '{')
            g_strv_builder_add(tools, step[0]);
    }
    return true;
}

static bool read_language(Language *language, const char *name, json_t *keys, GError **error)
{
    *language = (Language){.name = g_intern_string(name),
                           .kattis = g_intern_string(name),
                           .compile = g_ptr_array_new(),
                           .compile_seconds = COMPILE_SECONDS,
                           .prepare_seconds = PREPARE_SECONDS,
                           .keys = json_incref(keys)};
    if (!fields_read(FIELDS, keys, language, error))
        return false;
    if (!language->extensions || !language->run)
        return fault_input(error, "a language needs the keys extensions and run");
    EACH_WORD (extension, language->extensions)
        if (*extension != '.')
            return fault_input(error, "extensions: write .%s, with the dot", extension);
    EACH_WORD (setting, language->environment)
        if (!strchr(setting, '='))
            return fault_input(error, "environment: write %s=VALUE", setting);
    GStrv only_step = language->compile->len == 1 ? language->compile->pdata[0] : NULL;
    if (only_step && only_step[0][0] != '{')
        language->compiler = only_step[0];
    if (language->run[0][0] != '{')
        language->interpreter = language->run[0];
    /* Each build has its own copy of the toolchain's cache, so none can read or spoil another's work. */
    if (language->prepare)
        g_ptr_array_insert(language->compile, 0, command_line("cp", "-R", PREPARED_CACHE, "."));
    g_autoptr(GStrvBuilder) tools = g_strv_builder_new();
    command_add(tools, language->compiler);
    command_add(tools, language->interpreter);
    return check_steps(language, "prepare", language->prepare, "compiler|prefix|cache", tools, error) &&
           check_steps(language, "compile", language->compile,
                       "compiler|prefix|cache|prepared|main|sources|driver", tools, error) &&
           check_placeholders(language, "run", language->run, "prepared|main|heap_mib|stack_kib", error) &&
           (language->tools = g_strv_builder_end(tools));
}

static json_t *with_section(json_t *entry, const char *section)
{
    json_t *keys = json_object();
    json_object_update(keys, entry);
    json_object_update(keys, json_object_get(entry, section));
    return keys;
}

/* Each of the user's keys wins over all the shipped ones, and in either file a variant's over the plain one.
 */
static json_t *merge_keys(json_t *shipped, json_t *own, Variant variant)
{
    static const char *const SECTIONS[VARIANTS] = {
        [FOR_PROGRAMS] = "", [FOR_FUNCTIONS] = "for_functions", [FOR_PACKAGES] = "for_packages"};
    if (own && !json_is_object(own))
        return json_incref(own);
    json_t *keys = with_section(shipped, SECTIONS[variant]);
    g_autoptr(json_t) changes = with_section(own, SECTIONS[variant]);
    if (json_object_get(shipped, AS_SHIPPED) && !json_object_get(changes, "driver") &&
        !json_object_get(changes, "compile") && !json_object_get(changes, "prepare")) {
        json_object_update(keys, json_object_get(shipped, AS_SHIPPED));
        /* Its `prepare` is only a part of compiling that is done ahead. */
        json_t *seconds = json_object_get(changes, "compile_seconds");
        json_object_set_new(keys, "prepare_seconds",
                            seconds ? json_incref(seconds) : json_integer(COMPILE_SECONDS));
    }
    json_object_del(keys, AS_SHIPPED);
    json_object_update(keys, changes);
    for (Variant each = FOR_FUNCTIONS; each < VARIANTS; each++)
        if (json_is_object(json_object_get(keys, SECTIONS[each])))
            json_object_del(keys, SECTIONS[each]);
    return keys;
}

/* Most variants are the plain language itself. */
static bool add_language(GPtrArray *languages, const char *name, json_t *shipped, json_t *own, GError **error)
{
    Language *plain = g_new0(Language, VARIANTS);
    g_ptr_array_add(languages, plain);
    for (Variant variant = FOR_PROGRAMS; variant < VARIANTS; variant++) {
        g_autoptr(json_t) keys = merge_keys(shipped, own, variant);
        if (!json_equal(keys, plain->keys) && !read_language(&plain[variant], name, keys, error))
            return false;
        plain->variants[variant] = plain[variant].keys ? &plain[variant] : plain;
    }
    return true;
}

static bool read_languages(GPtrArray *languages, GError **error)
{
    g_autofree char *shipped_path = path_data("harness/lang/languages.yaml");
    g_autofree char *own_path =
        g_build_filename(g_get_user_config_dir(), "gridjudge", "languages.yaml", NULL);
    bool overlaid = g_file_test(own_path, G_FILE_TEST_EXISTS);
    g_autoptr(json_t) shipped = yaml_read(shipped_path, error);
    g_autoptr(json_t) own = !shipped ? NULL : overlaid ? yaml_read(own_path, error) : json_object();
    if (!own)
        return false;
    const char *name;
    json_t *keys, *unused;
    json_object_foreach (own, name, keys)
        if (json_is_true(json_object_get(json_object_get(shipped, name), "optional")) &&
            json_object_get(keys, "extensions") && json_object_get(keys, "run"))
            json_object_del(shipped, name);
    g_autoptr(json_t) all = json_copy(shipped);
    json_object_update_missing(all, own);
    json_object_foreach (all, name, unused) {
        if (!add_language(languages, name, json_object_get(shipped, name), json_object_get(own, name), error))
            return fault_in(name, error) || fault_in(overlaid ? own_path : shipped_path, error);
    }
    return true;
}

const GPtrArray *languages_load(GError **error)
{
    static GMutex lock;
    static GPtrArray *languages;
    static GError *failure;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!languages)
        read_languages(languages = g_ptr_array_new(), &failure);
    if (failure)
        g_propagate_error(error, g_error_copy(failure));
    return failure ? NULL : languages;
}
