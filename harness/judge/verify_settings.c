/* Settings that load, and are probably not what their author meant. */
#include "harness/base/regex.h"
#include "harness/judge/compare.h"
#include "harness/judge/verifier.h"
#include "harness/problem/data.h"
#include "harness/problem/settings.h"
#include "harness/problem/submissions.h"

/* The keys of every version of the format. */
static const char PROBLEM_KEYS[] =
    "problem_format_version type name uuid version author credits source source_url license rights_owner "
    "embargo_until limits keywords languages allow_file_writing constants validation validator_flags scoring "
    "grading libraries";
static const char LIMIT_KEYS[] =
    "time_limit time_multiplier time_multipliers time_safety_margin time_resolution memory output code "
    "compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";
static const char MULTIPLIER_KEYS[] = "ac_to_time_limit time_limit_to_tle";
static const char DATA_KEYS[] =
    "max_score score_aggregation static_validation_score require_pass scoring args input_validator_args "
    "static_validator_args output_validator_args input_visualizer_args output_visualizer_args full_feedback "
    "hint "
    "description on_reject grading grader_flags input_validator_flags output_validator_flags accept_score "
    "reject_score range";
static const char SCORING_KEYS[] =
    "objective show_test_data_groups score max_score aggregation require_pass require-pass";
static const char SUBMISSION_KEYS[] =
    "language entrypoint authors model_solution permitted required score message use_for_time_limit";

static const char *relative(const Verifier *verifier, const char *path)
{
    return path + strlen(verifier->problem->folder) + 1;
}

static void check_keys(Verifier *verifier, const char *file, json_t *settings, const char *keys)
{
    g_auto(GStrv) known = g_strsplit(keys, " ", -1);
    const char *key;
    json_t *value;
    json_object_foreach (settings, key, value) {
        if (keys == SUBMISSION_KEYS && json_is_object(value) && !g_str_equal(key, "authors"))
            check_keys(verifier, file, value, keys); /* the key names some cases */
        else if (!g_strv_contains((const char *const *)known, key))
            verifier_note(verifier, CHECK_WARNING, file, "the format has no key \"%s\", so it is ignored",
                          key);
    }
}

static void check_range(Verifier *verifier, const DataFolder *folder, const char *key)
{
    g_auto(GStrv) range = setting_words(folder->settings, "range");
    g_auto(GStrv) words = setting_words(folder->settings, key);
    if (g_strv_length(range) != 2 || !*words || !folder->cases->len)
        return;
    double score = g_ascii_strtod(*words, NULL);
    if (score < g_ascii_strtod(range[0], NULL) || score > g_ascii_strtod(range[1], NULL))
        verifier_note(verifier, CHECK_WARNING, relative(verifier, folder->file),
                      "%s is %g, outside the range %s to %s", key, score, range[0], range[1]);
}

static void check_file_names(Verifier *verifier, const DataFolder *folder)
{
    g_autofree char *path = g_path_get_dirname(folder->file);
    g_auto(GStrv) entries = package_entries(path, NULL);
    EACH_WORD (entry, entries) {
        g_autofree char *name = g_path_get_basename(entry);
        g_autofree char *input = g_strdup_printf("%.*s.in", (int)(strlen(entry) - strlen(".yaml")), entry);
        bool settings = regex_matches("\\.ya?ml$", name) && !g_str_equal(entry, folder->file) &&
                        !g_file_test(input, G_FILE_TEST_EXISTS);
        bool cases = !*folder->path && g_file_test(entry, G_FILE_TEST_IS_DIR) &&
                     !regex_matches("^(?:sample|secret|bad|(?:in)?valid_\\w+)$", name);
        if (settings || cases)
            verifier_note(verifier, CHECK_WARNING, relative(verifier, entry),
                          "the format has no such %s, so it is ignored", cases ? "folder" : "file");
    }
}

static void check_folder(Verifier *verifier, const DataFolder *folder)
{
    check_keys(verifier, relative(verifier, folder->file), folder->own, DATA_KEYS);
    check_keys(verifier, relative(verifier, folder->file), json_object_get(folder->own, "scoring"),
               SCORING_KEYS);
    check_file_names(verifier, folder);
    check_range(verifier, folder, "accept_score");
    check_range(verifier, folder, "reject_score");
    EACH_ITEM (const Case, test, folder->cases) {
        g_autofree char *file = case_file(test, ".yaml");
        g_autoptr(json_t) own = settings_read(file, verifier->problem->constants, NULL);
        check_keys(verifier, relative(verifier, file), own, DATA_KEYS);
    }
    EACH_ITEM (const DataFolder, inner, folder->folders)
        check_folder(verifier, inner);
}

static void check_cases(Verifier *verifier)
{
    const Problem *problem = verifier->problem;
    bool secret = false, loose = false;
    EACH_ITEM (const Case, test, problem->cases) {
        secret |= !g_str_has_prefix(test->name, "sample/");
        TokenRules rules;
        if (loose || !token_rules_parse(test->validator_arguments, &rules, NULL))
            continue;
        if ((loose = rules.absolute >= 1 || rules.relative >= 1))
            verifier_note(verifier, CHECK_WARNING, "tolerance",
                          "%g on %s lets wrong numbers pass; is a minus missing, as in 1e-6?",
                          MAX(rules.absolute, rules.relative), test->name);
    }
    if (!secret)
        verifier_note(verifier, CHECK_WARNING, "data/secret",
                      "there are no secret cases, so the samples alone decide");
}

static void check_unused(Verifier *verifier, json_t *rules)
{
    const Problem *problem = verifier->problem;
    g_auto(GStrv) validators = package_entries(problem->folder, "output_validators");
    if (*validators && !problem->validators && !problem->interactor)
        verifier_note(verifier, CHECK_WARNING, "output_validators",
                      "it is not used without \"validation: custom\" in problem.yaml");
    g_autoptr(GPtrArray) submissions = submissions_read(problem, NULL);
    const char *pattern;
    json_t *rule;
    json_object_foreach (rules, pattern, rule) {
        bool used =
            !submissions || !strchr(pattern, '/'); /* a rule for a kind may wait for its first member */
        for (guint i = 0; !used && i < submissions->len; i++)
            used = pattern_matches(pattern, ((const Submission *)submissions->pdata[i])->name);
        if (!used)
            verifier_note(verifier, CHECK_WARNING, "submissions/submissions.yaml", "%s matches no submission",
                          pattern);
    }
}

bool verify_settings(Verifier *verifier, GError **error)
{
    const Problem *problem = verifier->problem;
    if (problem->polygon)
        return true; /* no person wrote them */
    json_t *limits = json_object_get(problem->metadata, "limits"), *rule;
    check_keys(verifier, "problem.yaml", problem->metadata, PROBLEM_KEYS);
    check_keys(verifier, "problem.yaml", limits, LIMIT_KEYS);
    check_keys(verifier, "problem.yaml", json_object_get(limits, "time_multipliers"), MULTIPLIER_KEYS);
    check_keys(verifier, "problem.yaml", json_object_get(problem->metadata, "scoring"), SCORING_KEYS);
    check_keys(verifier, "problem.yaml", json_object_get(problem->metadata, "grading"), SCORING_KEYS);

    g_autofree char *path = g_build_filename(problem->folder, "submissions", "submissions.yaml", NULL);
    g_autoptr(json_t) rules = settings_read(path, NULL, error);
    g_autoptr(DataFolder) data = rules && !problem->plain ? data_read(problem, error) : NULL;
    if (!rules || (!data && !problem->plain))
        return false;
    const char *pattern;
    json_object_foreach (rules, pattern, rule)
        check_keys(verifier, relative(verifier, path), rule, SUBMISSION_KEYS);
    if (data)
        check_folder(verifier, data);
    check_unused(verifier, rules);
    check_cases(verifier);
    return true;
}
