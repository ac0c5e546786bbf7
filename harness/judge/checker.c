#include "harness/judge/checker.h"

#include "harness/base/command.h"
#include "harness/base/temp.h"
#include "harness/judge/compare.h"
#include "harness/lang/source.h"

struct Checker {
    const Problem *problem;
    GPtrArray *validators;   /* all must accept; with none, a built-in comparison decides */
    Validator *interactor;   /* or NULL */
    bool by_words, by_lines; /* as the user or the problem asks */
    double tolerance;        /* the user's, or negative */
    char *folder;            /* holds a folder for each output that is being checked */
};

static bool check_flags(const Problem *problem, GError **error)
{
    EACH_ITEM (const Case, test, problem->cases) {
        if (!token_rules_parse(test->validator_arguments, &(TokenRules){0}, error)) {
            g_prefix_error(error, "%s, case %s: ", problem->folder, test->name);
            return false;
        }
    }
    return true;
}

static Validator *build(const Checker *checker, const char *path, Runner *runner, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return fault_judge(error, "the checker %s does not exist", path);
    g_autofree char *lack = source_unsupported(path);
    if (lack)
        return fault_input(error, "%s cannot check outputs here: %s", path, lack);
    return validator_build(checker->problem, path, runner, error);
}

static bool build_all(Checker *checker, const char *testlib, Runner *runner, GError **error)
{
    const Problem *problem = checker->problem;
    GStrv paths = testlib ? COMMAND_WORDS(testlib) : problem->validators;
    EACH_WORD (path, paths) {
        Validator *validator = build(checker, path, runner, error);
        if (!validator)
            return false;
        validator->testlib |= testlib != NULL;
        g_ptr_array_add(checker->validators, validator);
    }
    if (problem->interactor && (checker->interactor = build(checker, problem->interactor, runner, error)))
        checker->interactor->interactive = true;
    return !problem->interactor || checker->interactor;
}

char *checker_unsupported(const Problem *problem)
{
    char *lack = problem->interactor ? source_unsupported(problem->interactor) : NULL;
    for (GStrv path = problem->validators; path && *path && !lack; path++)
        lack = source_unsupported(*path);
    return lack;
}

static bool take_options(Checker *checker, const CheckOptions *options, GError **error)
{
    const char *compare = options->compare, *tolerance = options->tolerance;
    checker->by_words = !g_strcmp0(compare, "words");
    checker->by_lines = compare ? g_str_equal(compare, "lines") : checker->problem->by_lines;
    checker->tolerance = -1;
    if (compare && !checker->by_words && !checker->by_lines)
        return fault_input(error, "--compare takes words or lines, not '%s'", compare);
    if (tolerance &&
        (!decimal_parse(tolerance, strlen(tolerance), &checker->tolerance) || checker->tolerance < 0))
        return fault_input(error, "--tolerance takes a number from 0 up, such as 1e-6, not '%s'", tolerance);
    if (options->testlib && problem_steps(checker->problem) && !checker->problem->polygon)
        return fault_input(error, "--checker cannot stand in for the validator of %s problem",
                           problem_steps(checker->problem));
    if ((compare || tolerance) &&
        (options->testlib || checker->problem->validators || checker->problem->interactor))
        return fault_input(error, "--%s has no effect here, since a checker decides",
                           compare ? "compare" : "tolerance");
    return !compare || !checker->problem->signature ||
           fault_input(error, "--compare is for printed text, and %s compares a function's values",
                       checker->problem->name);
}

Checker *checker_new(const Problem *problem, const CheckOptions *options, Runner *runner, GError **error)
{
    g_autoptr(Checker) checker = g_new(Checker, 1);
    *checker = (Checker){.problem = problem,
                         .validators = g_ptr_array_new_with_free_func((GDestroyNotify)validator_free)};
    if (!take_options(checker, options, error) || !build_all(checker, options->testlib, runner, error))
        return NULL;
    bool ready = checker->validators->len || checker->interactor
                     ? (checker->folder = temp_folder(NULL, error)) != NULL
                     : check_flags(problem, error);
    return ready ? g_steal_pointer(&checker) : NULL;
}

void checker_free(Checker *checker)
{
    if (!checker)
        return;
    g_ptr_array_unref(checker->validators);
    g_clear_pointer(&checker->interactor, validator_free);
    g_free(checker->folder);
    g_free(checker);
}

/* A plain folder does not say how its site compares, and many sites go line by line. */
static void note_differences(TokenRules rules, GBytes *answer, GBytes *output, Ruling *ruling)
{
    g_auto(Ruling) strict = {0};
    rules.by_lines = rules.case_sensitive = true;
    compare_tokens(&rules, answer, output, &strict);
    if (!strict.accepted)
        ruling->note =
            g_strdup_printf("it is right word by word, but differs in case or spacing (%s). If your site "
                            "minds that, add --compare lines",
                            strict.message);
}

static bool compare(const Checker *checker, char *const *flags, GBytes *answer, GBytes *output,
                    Ruling *ruling, GError **error)
{
    const Signature *signature = checker->problem->signature;
    bool tolerant = checker->tolerance >= 0, chosen = checker->by_words || checker->by_lines;
    if (signature) {
        compare_json(signature->returns.scalar, tolerant ? checker->tolerance : DOUBLE_TOLERANCE, answer,
                     output, ruling);
        return true;
    }
    TokenRules rules;
    if (!token_rules_parse(flags, &rules, error))
        return false;
    if (tolerant)
        rules.absolute = rules.relative = checker->tolerance;
    if (chosen)
        rules.case_sensitive = rules.space_sensitive = rules.by_lines = checker->by_lines;
    compare_tokens(&rules, answer, output, ruling);
    if (ruling->accepted && !chosen && !checker->problem->package && !g_bytes_equal(answer, output))
        note_differences(rules, answer, output, ruling);
    return true;
}

/* An input that is no case is checked as the last case is, which is a secret one if there are any. */
static char *const *flags_for(const Checker *checker, const Case *test)
{
    const GPtrArray *cases = checker->problem->cases;
    const Case *like = test || !cases->len ? test : cases->pdata[cases->len - 1];
    return like ? like->validator_arguments : NULL;
}

const Validator *checker_interactor(const Checker *checker)
{
    return checker->interactor;
}

bool checker_open(const Checker *checker, const Case *test, GBytes *input, GBytes *answer,
                  Validation *validation, GError **error)
{
    const Problem *problem = checker->problem;
    *validation = (Validation){
        .problem = problem, .test = test, .flags = flags_for(checker, test), .passes_left = problem->passes};
    return validation_open(validation, checker->folder, input, answer, error);
}

bool checker_ask(const Checker *checker, Runner *runner, Validation *validation, GBytes *output,
                 Ruling *ruling, GError **error)
{
    ruling->accepted = true;
    EACH_ITEM (const Validator, validator, checker->validators)
        if (ruling->accepted && !validation_ask(validation, validator, runner, output, ruling, error))
            return false;
    return true;
}

bool checker_rule(const Checker *checker, Runner *runner, const Case *test, GBytes *input, GBytes *answer,
                  GBytes *output, Ruling *ruling, GError **error)
{
    if (!checker->validators->len)
        return compare(checker, flags_for(checker, test), answer, output, ruling, error);
    g_auto(Validation) validation = {0};
    *ruling = (Ruling){0};
    return checker_open(checker, test, input, answer, &validation, error) &&
           checker_ask(checker, runner, &validation, output, ruling, error);
}
