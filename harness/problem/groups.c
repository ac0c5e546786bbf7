/* Turns the tree of data folders into a flat list of groups, each of which knows the folders round it. */
#include "harness/base/files.h"
#include "harness/problem/load.h"
#include "harness/problem/rules.h"
#include "harness/problem/settings.h"

typedef enum { PASS_FAIL, BY_MAX_SCORE, BY_GRADER } Scheme;

typedef struct {
    Problem *problem;
    Scheme scheme;
    Scoring outer;    /* the rules of the folders that the walk is in, and the groups that those require */
    GPtrArray *paths; /* the folder of each of the problem's groups */
} Walk;

static bool mentions(const DataFolder *folder, const char *key)
{
    bool found = json_object_get(folder->own, key);
    EACH_ITEM (const DataFolder, inner, folder->folders)
        found = found || mentions(inner, key);
    return found;
}

/* The keys that a package uses count for more than the version that it declares. */
static Scheme scheme_of(const Problem *problem, const DataFolder *data)
{
    if (!problem->scored)
        return PASS_FAIL;
    if (mentions(data, "max_score") || mentions(data, "score_aggregation"))
        return BY_MAX_SCORE;
    return problem->legacy || mentions(data, "accept_score") || mentions(data, "grader_flags") ? BY_GRADER
                                                                                               : BY_MAX_SCORE;
}

static const char *group_name(const char *path)
{
    if (!*path)
        return "secret"; /* a plain folder */
    const char *name = g_str_has_prefix(path, "secret/") ? path + strlen("secret/") : path;
    return starts_with_folder(name, "sample") || starts_with_folder(name, "secret") ? path : name;
}

/* Adds the names of the groups that a folder's require_pass stands for. */
static bool resolve_required(const Walk *walk, const DataFolder *folder, GError **error)
{
    g_auto(GStrv) wanted = setting_words(folder->own, "require_pass");
    GPtrArray *required = walk->outer.required;
    EACH_WORD (name, wanted) {
        guint before = required->len;
        EACH_ITEM (const char, path, walk->paths)
            if (starts_with_folder(path, name) || starts_with_folder(group_name(path), name))
                g_ptr_array_add(required, (char *)g_intern_string(group_name(path)));
        if (required->len == before && !g_str_equal(name, "sample"))
            return fault_input(error, "%s: require_pass names \"%s\", which is no earlier group",
                               folder->file, name);
    }
    return true;
}

static Scoring scoring_copy(Scoring scoring)
{
    scoring.within = g_array_copy(scoring.within);
    scoring.required = g_ptr_array_copy(scoring.required, NULL, NULL);
    return scoring;
}

static void add_group(const Walk *walk, DataFolder *folder, const Rules *rules)
{
    Group *group = problem_add_group(walk->problem, group_name(folder->path));
    group->scoring = scoring_copy(walk->outer);
    group->scoring.rule = rules->cases;
    group->case_count = (int)folder->cases->len;
    group->points = rules->points;
    g_ptr_array_add(walk->paths, folder->path);
    EACH_ITEM (Case, test, folder->cases)
        test->group = group;
    cases_move(folder->cases, walk->problem->cases);
}

/* From 2025-09, only a folder with a file of settings is a group. One such among several shows the intent. */
static bool has_groups(const Problem *problem, const DataFolder *secret)
{
    bool found = !g_str_has_prefix(problem->version, "2025-09");
    EACH_ITEM (const DataFolder, inner, secret->folders)
        found |= g_file_test(inner->file, G_FILE_TEST_EXISTS) || mentions(inner, "max_score") ||
                 json_object_get(json_object_get(problem->extras, "groups"), group_name(inner->path));
    return found;
}

static bool find_grader(const Walk *walk, const DataFolder *folder, GError **error)
{
    Problem *problem = walk->problem;
    if (walk->scheme != BY_GRADER)
        return fault_input(error, "%s: a custom grader is only for a scoring problem in the older format",
                           folder->file);
    g_auto(GStrv) programs = package_entries(problem->folder, "graders");
    if (g_strv_length(programs) != 1)
        return fault_input(error, "%s: grading is custom, so graders/ must hold one program, and it has %u",
                           folder->file, g_strv_length(programs));
    problem->grader = g_strdup(*programs);
    return true;
}

static bool find_rules(const Walk *walk, DataFolder *folder, double share, Rules *rules, GError **error)
{
    bool unscored_sample = walk->scheme == PASS_FAIL && walk->problem->scored;
    if (has_own_grader(folder) && !unscored_sample && !walk->problem->grader &&
        !find_grader(walk, folder, error))
        return false;
    if (walk->scheme == BY_GRADER)
        return rules_by_grader(walk->problem, folder, rules, error);
    if (walk->scheme == PASS_FAIL) {
        rules_pass_fail(share, rules);
        return true;
    }
    /* Folders inside a group only keep it tidy, unless they have points of their own, as drafts allowed. */
    bool tidy = !g_str_equal(folder->path, "secret") || !has_groups(walk->problem, folder);
    EACH_ITEM (const DataFolder, inner, folder->folders)
        tidy &= !mentions(inner, "max_score");
    if (tidy)
        data_flatten(folder);
    return rules_by_max_score(folder, share, rules, error);
}

static bool add_groups(Walk walk, DataFolder *folder, double share, GError **error)
{
    Rules rules = {0};
    g_auto(Scoring) own = scoring_copy(walk.outer);
    walk.outer = own;
    if (!find_rules(&walk, folder, share, &rules, error) || !resolve_required(&walk, folder, error))
        return false;
    if (folder->folders->len) {
        rules.folder.path = g_intern_string(folder->path);
        rules.folder.parts = folder->folders->len + (folder->cases->len > 0);
        g_array_append_val(own.within, rules.folder);
        if (rules.cases.aggregate == AGGREGATE_PASS_FAIL)
            rules.cases.most = 0; /* the points are the folder's */
    }
    if (folder->cases->len)
        add_group(&walk, folder, &rules);
    EACH_ITEM (DataFolder, inner, folder->folders)
        if (!add_groups(walk, inner, rules.share, error))
            return false;
    return true;
}

bool load_groups(Problem *problem, DataFolder *data, GError **error)
{
    g_auto(Scoring) none = scoring_empty();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    Scheme scheme = scheme_of(problem, data);
    Walk walk = {.problem = problem, .scheme = scheme, .outer = none, .paths = paths};
    bool ignored = setting_has_word(data->own, "grader_flags", "ignore_sample");
    bool samples_count =
        scheme == PASS_FAIL || has_own_grader(data) || (scheme == BY_GRADER && problem->legacy && !ignored);
    if (samples_count || !data->folders->len)
        return add_groups(walk, data, 100, error);
    EACH_ITEM (DataFolder, folder, data->folders) {
        walk.scheme = g_str_equal(folder->path, "sample") ? PASS_FAIL : scheme;
        if (!add_groups(walk, folder, 0, error))
            return false;
    }
    return true;
}
