/* Turns the tree of data folders into a flat list of groups, each of which knows the folders round it. */
#include "harness/base/text.h"
#include "harness/problem/load.h"
#include "harness/problem/rules.h"
#include "harness/problem/settings.h"

typedef enum { PASS_FAIL, BY_MAX_SCORE, BY_GRADER } Scheme;

typedef struct {
    Problem *problem;
    Scheme scheme;
    json_t *within;   /* the rules of the folders that the walk is in */
    json_t *required; /* the groups that those folders require */
    GPtrArray *paths; /* the folder of each of the problem's groups */
} Walk;

static bool mentions(const DataFolder *folder, const char *key)
{
    bool found = json_object_get(folder->own, key);
    for (guint i = 0; i < folder->folders->len && !found; i++)
        found = mentions(folder->folders->pdata[i], key);
    return found;
}

/* The keys that a package uses count for more than the version that it declares. */
static Scheme scheme_of(const Problem *problem, const DataFolder *data)
{
    if (!setting_has_word(json_object_get(problem->metadata, "type"), "scoring"))
        return PASS_FAIL;
    if (mentions(data, "max_score") || mentions(data, "score_aggregation"))
        return BY_MAX_SCORE;
    return problem->legacy || mentions(data, "accept_score") || mentions(data, "grader_flags") ? BY_GRADER
                                                                                               : BY_MAX_SCORE;
}

static bool is_under(const char *path, const char *folder)
{
    return g_str_has_prefix(path, folder) && (!path[strlen(folder)] || path[strlen(folder)] == '/');
}

static const char *group_name(const char *path)
{
    if (!*path)
        return "secret"; /* a plain folder */
    const char *name = g_str_has_prefix(path, "secret/") ? path + strlen("secret/") : path;
    return is_under(name, "sample") || is_under(name, "secret") ? path : name;
}

/* Adds the names of the groups that a folder's require_pass stands for. */
static bool resolve_required(const Walk *walk, const DataFolder *folder, GError **error)
{
    g_auto(GStrv) wanted = setting_words(json_object_get(folder->own, "require_pass"));
    for (char **name = wanted; *name; name++) {
        size_t before = json_array_size(walk->required);
        for (guint i = 0; i < walk->paths->len; i++) {
            const char *path = walk->paths->pdata[i];
            if (is_under(path, *name) || is_under(group_name(path), *name))
                json_array_append_new(walk->required, text_json(group_name(path)));
        }
        if (json_array_size(walk->required) == before && !g_str_equal(*name, "sample"))
            return fault_input(error, "%s: require_pass names \"%s\", which is no earlier group",
                               folder->file, *name);
    }
    return true;
}

static void add_group(const Walk *walk, DataFolder *folder, const Rules *rules)
{
    Group *group = problem_add_group(walk->problem, group_name(folder->path));
    json_object_update(group->scoring, rules->cases);
    if (json_array_size(walk->within))
        json_object_set_new(group->scoring, "within", json_copy(walk->within));
    if (json_array_size(walk->required))
        json_object_set_new(group->scoring, "require_pass", json_copy(walk->required));
    group->keep_going = json_is_true(json_object_get(rules->cases, "keep_going"));
    group->points = rules->points;
    g_ptr_array_add(walk->paths, folder->path);
    size_t count;
    g_autofree Case **cases = (Case **)g_ptr_array_steal(folder->cases, &count);
    for (size_t i = 0; i < count; i++) {
        cases[i]->group = group;
        g_ptr_array_add(walk->problem->cases, cases[i]);
    }
}

/* From 2025-09, only a folder with a file of settings is a group. One such among several shows the intent. */
static bool has_groups(const Problem *problem, const DataFolder *secret)
{
    bool found = !g_str_has_prefix(setting_text(problem->metadata, "problem_format_version", ""), "2025-09");
    for (guint i = 0; i < secret->folders->len && !found; i++) {
        const DataFolder *inner = secret->folders->pdata[i];
        found = g_file_test(inner->file, G_FILE_TEST_EXISTS) || mentions(inner, "max_score") ||
                json_object_get(json_object_get(problem->extras, "groups"), group_name(inner->path));
    }
    return found;
}

static bool find_rules(const Walk *walk, DataFolder *folder, double share, Rules *rules, GError **error)
{
    if (walk->scheme == BY_GRADER)
        return rules_by_grader(walk->problem, folder, rules, error);
    if (walk->scheme == PASS_FAIL) {
        rules_pass_fail(share, rules);
        return true;
    }
    /* Folders inside a group only keep it tidy, unless they have points of their own, as drafts allowed. */
    bool tidy = !g_str_equal(folder->path, "secret") || !has_groups(walk->problem, folder);
    for (guint i = 0; i < folder->folders->len; i++)
        tidy &= !mentions(folder->folders->pdata[i], "max_score");
    if (tidy)
        data_flatten(folder);
    return rules_by_max_score(folder, share, rules, error);
}

static bool add_groups(Walk walk, DataFolder *folder, double share, GError **error)
{
    g_auto(Rules) rules = {0};
    g_autoptr(json_t) within = json_copy(walk.within);
    g_autoptr(json_t) required = json_copy(walk.required);
    walk.within = within;
    walk.required = required;
    if (!find_rules(&walk, folder, share, &rules, error) || !resolve_required(&walk, folder, error))
        return false;
    if (folder->folders->len) {
        int parts = (int)folder->folders->len + (folder->cases->len > 0);
        json_object_update_new(rules.folder,
                               json_pack("{so si}", "path", text_json(folder->path), "parts", parts));
        json_array_append(within, rules.folder);
        if (walk.scheme != BY_GRADER && g_str_equal(setting_text(rules.cases, "aggregate", ""), "pass-fail"))
            json_object_set_new(rules.cases, "max_score", json_integer(0)); /* the points are the folder's */
    }
    if (folder->cases->len)
        add_group(&walk, folder, &rules);
    for (guint i = 0; i < folder->folders->len; i++)
        if (!add_groups(walk, folder->folders->pdata[i], rules.share, error))
            return false;
    return true;
}

bool load_groups(Problem *problem, DataFolder *data, GError **error)
{
    g_autoptr(json_t) none = json_array();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    Walk walk = {problem, scheme_of(problem, data), .within = none, .required = none, .paths = paths};
    bool ignored = setting_has_word(json_object_get(data->own, "grader_flags"), "ignore_sample");
    bool samples_count =
        walk.scheme == PASS_FAIL || (walk.scheme == BY_GRADER && problem->legacy && !ignored);
    if (samples_count || !data->folders->len)
        return add_groups(walk, data, 100, error);
    for (guint i = 0; i < data->folders->len; i++) {
        DataFolder *folder = data->folders->pdata[i];
        Walk side = walk;
        if (g_str_equal(folder->path, "sample"))
            side.scheme = PASS_FAIL;
        if (!add_groups(side, folder, 0, error))
            return false;
    }
    return true;
}
