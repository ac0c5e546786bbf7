#include "harness/problem/data.h"

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/problem/settings.h"

enum { MOST_DEPTH = 16 };

static const Setting keys[] = {
    {.name = "max_score", .kinds = IS_NUMBER | IS_TEXT, .wanted = "a number or \"unbounded\""},
    {.name = "score_aggregation", .kinds = IS_TEXT, .wanted = "pass-fail, sum or min"},
    {.name = "require_pass", .kinds = IS_TEXT | IS_LIST, .wanted = "a group's name, or a list of them"},
    {.name = "args", .kinds = IS_LIST | IS_TEXT, .wanted = "a list of words"},
    {.name = "on_reject", .kinds = IS_TEXT, .wanted = "break or continue"},
    {.name = "grader_flags", .kinds = IS_TEXT, .wanted = "a line of words"},
    {.name = "accept_score", .kinds = IS_NUMBER | IS_TEXT, .wanted = "a number"},
    {.name = "reject_score", .kinds = IS_NUMBER | IS_TEXT, .wanted = "a number"},
    {.name = "range", .kinds = IS_TEXT, .wanted = "two numbers with a space between"},
    {0},
};

/* What reading one folder needs to know. */
typedef struct {
    const Problem *problem;
    const char *root;
    bool answers; /* whether each case must have one */
} Walk;

void case_free(Case *test)
{
    g_free(test->name);
    g_free(test->input_path);
    g_free(test->answer_path);
    g_bytes_unref(test->input);
    g_bytes_unref(test->answer);
    g_strfreev(test->arguments);
    g_strfreev(test->validator_arguments);
    g_free(test->recipe);
    json_decref(test->settings);
    g_free(test);
}

char *case_file(const Case *test, const char *extension)
{
    if (!test->input_path || !g_str_has_suffix(test->input_path, ".in"))
        return g_strdup("");
    int stem = (int)(strlen(test->input_path) - strlen(".in"));
    return g_strdup_printf("%.*s%s", stem, test->input_path, extension);
}

DataFolder *data_new(const char *path)
{
    DataFolder *folder = g_new0(DataFolder, 1);
    folder->path = g_strdup(path);
    folder->cases = g_ptr_array_new_with_free_func((GDestroyNotify)case_free);
    folder->folders = g_ptr_array_new_with_free_func((GDestroyNotify)data_free);
    return folder;
}

void data_free(DataFolder *folder)
{
    g_free(folder->path);
    g_free(folder->file);
    json_decref(folder->own);
    json_decref(folder->settings);
    g_ptr_array_unref(folder->cases);
    g_ptr_array_unref(folder->folders);
    g_free(folder);
}

static void adopt(json_t *settings, const char *key, json_t *older)
{
    if (older && !json_object_get(settings, key))
        json_object_set(settings, key, older);
}

/* Real packages mix the format's versions, so each older name of a setting is taken wherever it stands. */
static json_t *read_settings(const Problem *problem, const char *file, GError **error)
{
    g_autoptr(json_t) own = settings_read(file, problem->constants, error);
    if (!own)
        return NULL;
    const json_t *draft = json_object_get(own, "scoring");
    adopt(own, "max_score", json_object_get(draft, "max_score"));
    adopt(own, "max_score", json_object_get(draft, "score"));
    adopt(own, "score_aggregation", json_object_get(draft, "aggregation"));
    adopt(own, "require_pass", json_object_get(draft, "require_pass"));
    adopt(own, "require_pass", json_object_get(draft, "require-pass"));
    adopt(own, "input_validator_args", json_object_get(own, "input_validator_flags"));
    adopt(own, "output_validator_args", json_object_get(own, "output_validator_flags"));
    if (json_object_get(own, "static_validation_score"))
        return fault_input(error, "%s: static validators are not supported", file);
    return settings_check(own, keys, file, error) ? g_steal_pointer(&own) : NULL;
}

static json_t *settings_over(json_t *own, json_t *inherited)
{
    json_t *settings = json_copy(own);
    json_object_update_missing(settings, inherited);
    return settings;
}

static bool exists(const char *stem, const char *extension)
{
    g_autofree char *path = g_strconcat(stem, extension, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The package's flags for every case come first, then the case's own. */
static GStrv validator_arguments(const Problem *problem, const json_t *settings)
{
    const json_t *own = json_object_get(settings, "output_validator_args");
    g_auto(GStrv) common = setting_words(problem->metadata, "validator_flags");
    g_auto(GStrv) words =
        json_is_object(own) ? setting_words(own, "flags") : setting_words(settings, "output_validator_args");
    return command_join(common, words);
}

/* The setting is the words for every validator, a map from their names, or the older {name, flags}. */
GStrv case_input_arguments(const Case *test, const char *validator)
{
    const json_t *flags = json_object_get(test->settings, "input_validator_args");
    if (!json_is_object(flags))
        return setting_words(test->settings, "input_validator_args");
    g_autofree char *stem = g_strndup(validator, strcspn(validator, "."));
    const char *only = setting_text(flags, "name", "");
    if (g_str_equal(only, stem) || g_str_equal(only, validator))
        return setting_words(flags, "flags");
    return setting_words(flags, json_object_get(flags, stem) ? stem : validator);
}

static bool add_case(const Walk *walk, DataFolder *folder, const char *stem, GError **error)
{
    if (!exists(stem, ".in"))
        return fault_input(error, "%s.in is a link to a file that does not exist", stem);
    const char *answer = exists(stem, ".ans") ? ".ans" : exists(stem, ".out") ? ".out" : NULL;
    if (!answer && walk->answers && !problem_steps(walk->problem))
        return fault_input(error, "%s.in has no answer: add %s.ans", stem, strrchr(stem, '/') + 1);
    g_autofree char *file = g_strconcat(stem, ".yaml", NULL);
    g_autoptr(json_t) own =
        g_str_equal(file, folder->file) ? json_object() : read_settings(walk->problem, file, error);
    if (!own)
        return false;
    Case *test = g_new0(Case, 1);
    test->name = g_strdup(stem + strlen(walk->root) + 1);
    test->input_path = g_strconcat(stem, ".in", NULL);
    test->answer_path = answer ? g_strconcat(stem, answer, NULL) : NULL;
    test->settings =
        json_object_size(own) ? settings_over(own, folder->settings) : json_incref(folder->settings);
    test->arguments = setting_words(test->settings, "args");
    test->validator_arguments = validator_arguments(walk->problem, test->settings);
    g_ptr_array_add(folder->cases, test);
    return true;
}

/* Half a case is refused: passing over it would let a wrong solution through without a word. */
static bool add_file(const Walk *walk, DataFolder *folder, const char *path, GError **error)
{
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (!extension)
        return true;
    g_autofree char *stem = g_strndup(path, extension - path);
    if (g_str_equal(extension, ".in"))
        return add_case(walk, folder, stem, error);
    if (g_str_has_suffix(name, ".in.txt"))
        return fault_input(error, "%s: a case's name must end in .in; take the .txt off", path);
    bool answer =
        g_str_equal(extension, ".ans") || (g_str_equal(extension, ".out") && !g_str_equal(name, "a.out"));
    if (answer && !exists(stem, ".in") && !exists(stem, ".in.statement"))
        return fault_input(error, "%s has no input: add %s.in", path, strrchr(stem, '/') + 1);
    return true;
}

static DataFolder *read_files(const Walk *walk, const char *path, json_t *inherited, GError **error)
{
    g_autofree char *place = g_build_filename(walk->root, path, NULL);
    g_autoptr(DataFolder) folder = data_new(path);
    bool older = exists(place, "/testdata.yaml") && !exists(place, "/test_group.yaml");
    folder->file = g_build_filename(place, older ? "testdata.yaml" : "test_group.yaml", NULL);
    if (!(folder->own = read_settings(walk->problem, folder->file, error)))
        return NULL;
    folder->settings = settings_over(folder->own, inherited);
    g_autoptr(GDir) readable = g_dir_open(place, 0, NULL);
    if (!readable && exists(place, ""))
        return fault_input(error, "%s: cannot list this folder", place);
    g_auto(GStrv) entries = package_entries(place, NULL);
    EACH_WORD (entry, entries)
        if (!g_file_test(entry, G_FILE_TEST_IS_DIR) && !add_file(walk, folder, entry, error))
            return NULL;
    return g_steal_pointer(&folder);
}

static bool add_folder(const Walk *walk, DataFolder *parent, const char *path, int depth, GError **error)
{
    if (depth > MOST_DEPTH)
        return fault_input(error, "%s/%s: folders are nested over %d deep; does a link lead back up?",
                           walk->root, path, MOST_DEPTH);
    g_autoptr(DataFolder) folder = read_files(walk, path, parent->settings, error);
    if (!folder)
        return false;
    g_auto(GStrv) entries = package_entries(walk->root, path);
    EACH_WORD (entry, entries)
        if (g_file_test(entry, G_FILE_TEST_IS_DIR) && !g_str_has_suffix(entry, ".files") &&
            !add_folder(walk, folder, entry + strlen(walk->root) + 1, depth + 1, error))
            return false;
    if (folder->cases->len || folder->folders->len)
        g_ptr_array_add(parent->folders, g_steal_pointer(&folder));
    return true;
}

DataFolder *data_read(const Problem *problem, GError **error)
{
    g_autofree char *root = g_build_filename(problem->folder, "data", NULL);
    Walk walk = {.problem = problem, .root = root, .answers = true};
    g_autoptr(DataFolder) data = read_files(&walk, "", NULL, error);
    if (data && data->cases->len) {
        const Case *stray = data->cases->pdata[0];
        return fault_input(error, "%s: a case belongs in data/sample or data/secret", stray->input_path);
    }
    bool ok =
        data && add_folder(&walk, data, "sample", 1, error) && add_folder(&walk, data, "secret", 1, error);
    return ok ? g_steal_pointer(&data) : NULL;
}

DataFolder *data_read_plain(const Problem *problem, GError **error)
{
    Walk walk = {.problem = problem, .root = problem->folder, .answers = true};
    g_autoptr(DataFolder) plain = read_files(&walk, "", NULL, error);
    if (!plain || plain->cases->len)
        return g_steal_pointer(&plain);
    g_autofree char *downloaded = g_build_filename(problem->folder, "test", NULL); /* by online-judge-tools */
    walk.root = downloaded;
    return read_files(&walk, "", NULL, error);
}

GPtrArray *data_read_checks(const Problem *problem, const char *path, GError **error)
{
    g_autofree char *root = g_build_filename(problem->folder, "data", NULL);
    Walk walk = {.problem = problem, .root = root};
    g_autoptr(DataFolder) data = read_files(&walk, "", NULL, error);
    if (!data || !add_folder(&walk, data, path, 1, error))
        return NULL;
    data_flatten(data);
    return g_ptr_array_ref(data->cases);
}

void cases_move(GPtrArray *from, GPtrArray *to)
{
    g_ptr_array_extend(to, from, NULL, NULL);
    g_free(g_ptr_array_steal(from, NULL));
}

void data_flatten(DataFolder *folder)
{
    EACH_ITEM (DataFolder, inner, folder->folders) {
        data_flatten(inner);
        cases_move(inner->cases, folder->cases);
    }
    g_ptr_array_set_size(folder->folders, 0);
}
