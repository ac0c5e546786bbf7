/* problem.yaml, in the older Kattis format, its drafts and 2025-09. */
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/yaml.h"
#include "harness/problem/load.h"
#include "harness/problem/settings.h"

static const Setting keys[] = {
    {.name = "problem_format_version", .kinds = IS_TEXT, .wanted = "legacy or 2025-09"},
    {.name = "type", .kinds = IS_TEXT | IS_LIST, .wanted = "pass-fail or scoring"},
    {.name = "limits", .kinds = IS_MAP, .wanted = "a map, such as {time_limit: 2, memory: 256}"},
    {.name = "validation", .kinds = IS_TEXT | IS_MAP, .wanted = "default or custom"},
    {.name = "validator_flags", .kinds = IS_TEXT | IS_LIST, .wanted = "a line of words"},
    {.name = "constants", .kinds = IS_MAP, .wanted = "a map of names to values"},
    {0},
};

static const char DOMJUDGE_TIME[] = "^(?:\ufeff)?[ \\t]*+timelimit[ \\t]*+=[ \\t'\"]*+([^'\";\\r\\n]*+)";

static bool read_version(Problem *problem, const char *path, GError **error)
{
    const char *version = problem->version =
        setting_text(problem->metadata, "problem_format_version", "legacy");
    problem->legacy = g_str_has_prefix(version, "legacy");
    if (problem->legacy || g_str_has_prefix(version, "2023-07") || g_str_has_prefix(version, "2025-09"))
        return true;
    return fault_input(
        error, "%s: problem_format_version %s is not supported; legacy, 2023-07-draft and 2025-09 are", path,
        version);
}

static bool is_of_kind(const json_t *metadata, const char *kind)
{
    return setting_has_word(metadata, "type", kind) || setting_has_word(metadata, "validation", kind) ||
           json_is_true(json_object_get(json_object_get(metadata, "validation"), kind));
}

static bool read_kind(Problem *problem, const char *path, GError **error)
{
    static const char *const KNOWN[] = {"pass-fail",  "scoring",   "interactive",
                                        "multi-pass", "multipass", NULL};
    if (is_of_kind(problem->metadata, "submit-answer"))
        return fault_input(error, "%s: submit-answer problems are not supported", path);
    g_auto(GStrv) types = setting_words(problem->metadata, "type");
    EACH_WORD (type, types)
        if (!g_strv_contains(KNOWN, type))
            return fault_input(error,
                               "%s: unknown type \"%s\"; it must be pass-fail or scoring, and may add "
                               "interactive and multi-pass",
                               path, type);
    problem->scored = setting_has_word(problem->metadata, "type", "scoring");
    problem->validator_scores = setting_has_word(problem->metadata, "validation", "score");
    g_auto(GStrv) statics = package_entries(problem->folder, "static_validator");
    return !*statics || fault_input(error, "%s: static validators are not supported", *statics);
}

static bool check_limit(const json_t *limits, const char *key, double least, const char *path, GError **error)
{
    const json_t *value = json_object_get(limits, key);
    double most = 1 << 20;
    if (!value || json_is_null(value) ||
        (json_number_value(value) >= least && json_number_value(value) <= most))
        return true;
    return fault_input(error, "%s: the limit \"%s\" must be a bare number from %g to %.0f", path, key, least,
                       most);
}

static bool take_time_limit(const char *text, json_t *limits, const char *path, GError **error)
{
    char *end;
    json_t *seconds = json_real(g_ascii_strtod(text + (g_str_has_prefix(text, "\ufeff") ? 3 : 0), &end));
    json_object_set_new(limits, "time_limit", seconds ? seconds : json_false());
    if (end[strspn(end, " \t\r\n")])
        json_object_set_new(limits, "time_limit", json_false());
    return check_limit(limits, "time_limit", 0.001, path, error);
}

/* The older format has no key for the time limit, so its tools keep one in a file of their own: alone, or
 * where `pattern` finds it. The other keys of DOMjudge's file name what only a DOMjudge server has. */
static bool read_time_file(const Problem *problem, const char *name, size_t most_bytes, const char *pattern,
                           json_t *limits, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, name, NULL);
    if (json_is_number(json_object_get(limits, "time_limit")) || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) file = file_read(path, most_bytes, error);
    if (!file)
        return false;
    const char *text = g_bytes_get_data(file, NULL);
    if (!pattern)
        return take_time_limit(text, limits, path, error);
    g_auto(GStrv) parts =
        g_regex_split_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_CASELESS, 0);
    return g_strv_length(parts) < 2 || take_time_limit(parts[1], limits, path, error);
}

static bool read_limits(Problem *problem, const char *path, GError **error)
{
    g_autoptr(json_t) limits = json_object();
    json_object_update(limits, json_object_get(problem->metadata, "limits"));
    if (!check_limit(limits, "time_limit", 0.001, path, error) ||
        !read_time_file(problem, ".timelimit", 100, NULL, limits, error) ||
        !read_time_file(problem, DOMJUDGE_FILE, YAML_MOST_BYTES, DOMJUDGE_TIME, limits, error))
        return false;
    static const char *const whole[] = {"memory", "output", "validation_time", "validation_memory",
                                        "validation_output"};
    for (size_t i = 0; i < G_N_ELEMENTS(whole); i++)
        if (!check_limit(limits, whole[i], 1, path, error))
            return false;
    problem->timed = json_is_number(json_object_get(limits, "time_limit"));
    problem->limits = (Limits){
        .seconds = setting_number(limits, "time_limit", DEFAULT_LIMITS.seconds),
        .memory_mib = (size_t)setting_number(limits, "memory", (double)DEFAULT_LIMITS.memory_mib),
        .output_mib = (size_t)setting_number(limits, "output", (double)DEFAULT_LIMITS.output_mib),
    };
    problem->validator_limits =
        (Limits){.seconds = setting_number(limits, "validation_time", 20),
                 .memory_mib = (size_t)setting_number(limits, "validation_memory", 2048),
                 .output_mib = (size_t)setting_number(limits, "validation_output", 8)};
    if (is_of_kind(problem->metadata, "multi-pass") || is_of_kind(problem->metadata, "multipass")) {
        if (!check_limit(limits, "validation_passes", 1, path, error))
            return false;
        problem->passes = (int)setting_number(limits, "validation_passes", 2);
    }
    problem->time_factor =
        problem->legacy ? setting_number(limits, "time_multiplier", 5)
                        : setting_number(json_object_get(limits, "time_multipliers"), "ac_to_time_limit", 2);
    problem->time_step = MAX(0.001, setting_number(limits, "time_resolution", 1));
    return true;
}

/* output_validator/ is one program; output_validators/ holds any number. */
static GStrv find_validators(const char *folder)
{
    g_auto(GStrv) files = package_entries(folder, "output_validator");
    if (!*files)
        return package_entries(folder, "output_validators");
    if (!files[1] && g_file_test(*files, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&files);
    g_autofree char *program = g_path_get_dirname(*files);
    return command_line(program);
}

static bool choose_validators(Problem *problem, const char *path, GError **error)
{
    bool custom = is_of_kind(problem->metadata, "custom"),
         interactive = is_of_kind(problem->metadata, "interactive");
    g_auto(GStrv) found = find_validators(problem->folder);
    if ((interactive || problem->passes) && g_strv_length(found) != 1)
        return fault_input(error, "%s: %s problem needs one program in output_validator%s/, and this has %u",
                           path, interactive ? "an interactive" : "a multi-pass", problem->legacy ? "s" : "",
                           g_strv_length(found));
    if (custom && !*found)
        return fault_input(error, "%s: validation is custom, but output_validators/ holds no program", path);
    /* In the older format a validator is used only on request, but the newer folder's name is a request. */
    if (interactive)
        problem->interactor = g_strdup(*found);
    else if (*found && (custom || problem->passes || !problem->legacy ||
                        !strstr(*found + strlen(problem->folder), "/output_validators/")))
        problem->validators = g_steal_pointer(&found);
    return true;
}

bool load_metadata(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "problem.yaml", NULL);
    problem->metadata = settings_read(path, NULL, error);
    if (!problem->metadata || !settings_check(problem->metadata, keys, path, error))
        return false;
    problem->constants = json_object_get(problem->metadata, "constants");
    return read_version(problem, path, error) && read_kind(problem, path, error) &&
           read_limits(problem, path, error) && choose_validators(problem, path, error);
}
