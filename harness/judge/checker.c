#include "harness/judge/checker.h"

#include <errno.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/judge/compare.h"
#include "harness/judge/validator.h"
#include "harness/lang/source.h"

enum { MESSAGE_BYTES = 600, MOST_FEEDBACK_BYTES = 8 << 20 };

/* The exit statuses of a testlib checker. The last two are kinds of wrong answer that only some builds use.
 */
enum { TESTLIB_OK, TESTLIB_WRONG, TESTLIB_PRESENTATION, TESTLIB_DIRT = 4, TESTLIB_EARLY_END = 8 };

struct Checker {
    const Problem *problem;
    GPtrArray *validators; /* all must accept; with none, a built-in comparison decides */
    bool testlib;
    bool by_words, by_lines; /* as the user or the problem asks */
    double tolerance;        /* the user's, or negative */
    char *folder;            /* holds a folder for each output that is being checked */
};

/* One output, laid out in files for a program to check. */
typedef struct {
    const Case *test;
    char *const *flags;
    char *folder, *input, *answer, *output, *feedback;
    GBytes *text; /* of the output */
} CheckFiles;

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

static bool add_validator(Checker *checker, const char *path, Runner *runner, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return fault_judge(error, "the checker %s does not exist", path);
    g_autofree char *lack = source_unsupported(path);
    if (lack)
        return fault_input(error, "%s cannot check outputs here: %s", path, lack);
    Validator *validator = validator_build(checker->problem, path, runner, error);
    if (validator)
        g_ptr_array_add(checker->validators, validator);
    return validator;
}

char *checker_unsupported(const Problem *problem)
{
    char *lack = NULL;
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
    if ((compare || tolerance) && (options->testlib || checker->problem->validators))
        return fault_input(error, "--%s has no effect here, since a checker decides",
                           compare ? "compare" : "tolerance");
    return !compare || !checker->problem->signature ||
           fault_input(error, "--compare is for printed text, and %s compares a function's values",
                       checker->problem->name);
}

Checker *checker_new(const Problem *problem, const CheckOptions *options, Runner *runner, GError **error)
{
    const char *testlib = options->testlib;
    g_autoptr(Checker) checker = g_new(Checker, 1);
    *checker = (Checker){.problem = problem,
                         .validators = g_ptr_array_new_with_free_func((GDestroyNotify)validator_free),
                         .testlib = testlib};
    if (!take_options(checker, options, error))
        return NULL;
    GStrv paths = testlib ? COMMAND_WORDS(testlib) : problem->validators;
    EACH_WORD (path, paths)
        if (!add_validator(checker, path, runner, error))
            return NULL;
    bool ready = paths ? (checker->folder = temp_folder(NULL, error)) != NULL : check_flags(problem, error);
    return ready ? g_steal_pointer(&checker) : NULL;
}

void checker_free(Checker *checker)
{
    if (!checker)
        return;
    g_ptr_array_unref(checker->validators);
    g_free(checker->folder);
    g_free(checker);
}

static void files_clear(CheckFiles *files)
{
    if (files->folder)
        folder_remove(files->folder);
    g_free(files->folder);
    g_free(files->input);
    g_free(files->answer);
    g_free(files->output);
    g_free(files->feedback);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CheckFiles, files_clear)

static bool lay_out(const CheckFiles *files, const char *name, GBytes *text, char **path, GError **error)
{
    *path = g_build_filename(files->folder, name, NULL);
    return file_write_bytes(*path, text, error);
}

/* The files are copies, since a contained program cannot read the problem's folder. */
static bool files_open(const Checker *checker, GBytes *input, GBytes *answer, CheckFiles *files,
                       GError **error)
{
    g_autofree char *folder = g_build_filename(checker->folder, "XXXXXX", NULL);
    interrupts_defer();
    files->folder = g_strdup(g_mkdtemp(folder));
    files->feedback = g_strconcat(folder, "/feedback/", NULL);
    bool made = files->folder && !g_mkdir_with_parents(files->feedback, 0700);
    int cause = errno;
    interrupts_allow();
    if (!made)
        return fault_judge(error, "cannot make a folder in %s: %s", checker->folder, g_strerror(cause));
    return lay_out(files, "case.in", input, &files->input, error) &&
           lay_out(files, "case.ans", answer, &files->answer, error) &&
           (!checker->testlib || lay_out(files, "case.out", files->text, &files->output, error));
}

/* A feedback file's text, or NULL if the validator left it out or empty. */
static char *feedback(const CheckFiles *files, const char *name)
{
    g_autofree char *path = g_strconcat(files->feedback, name, NULL);
    bool plain = g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GBytes) text = plain ? file_read(path, MOST_FEEDBACK_BYTES, NULL) : NULL;
    return text && g_bytes_get_size(text) ? g_strstrip(text_cut(text, MESSAGE_BYTES)) : NULL;
}

static bool read_score(const Validator *validator, const CheckFiles *files, Ruling *ruling, GError **error)
{
    const Group *group = files->test ? files->test->group : NULL;
    if (!group || group->points == POINTS_FIXED)
        return true;
    g_autofree char *points = feedback(files, "score.txt"), *share = feedback(files, "score_multiplier.txt");
    if (!points && !share)
        return group->points != POINTS_REQUIRED ||
               fault_judge(error, "%s accepted, but wrote no score.txt", validator->name);
    if (points && share)
        return fault_judge(error, "%s wrote both score.txt and score_multiplier.txt", validator->name);
    const char *text = points ? points : share;
    bool bounded = group->points == POINTS_BOUNDED;
    double most = group->scoring.rule.case_score, score;
    if (!decimal_parse(text, strlen(text), &score) || (share && !bounded) ||
        (score < 0 && group->points != POINTS_FREE) || (bounded && score > (share ? 1 : most + 1e-9)))
        return fault_judge(error, "%s wrote \"%s\" in %s, which is no possible score for this case",
                           validator->name, text, points ? "score.txt" : "score_multiplier.txt");
    ruling->scored = true;
    ruling->score = share ? score * most : score;
    return true;
}

/* What the validator had to say, after a colon: the first of the feedback files that it wrote, or its prints.
 */
static char *explanation(const CheckFiles *files, const Reply *reply)
{
    static const char *const NAMES[] = {"judgeerror.txt", "judgemessage.txt", "teammessage.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *text = feedback(files, NAMES[i]);
        if (text)
            return g_strconcat(": ", text, NULL);
    }
    return reply_remarks(reply);
}

/* Rejects the output if `rejected`; any other ending is the validator's own failure. */
static bool rule_against(const Validator *validator, const CheckFiles *files, const Reply *reply,
                         bool rejected, Ruling *ruling, GError **error)
{
    g_autofree char *said = explanation(files, reply);
    if (rejected) {
        ruling->message = g_strconcat("the checker rejects it", said, NULL);
        return true;
    }
    if (reply->exit_status < 0)
        return fault_judge(error, "the checker %s failed: %s%s", validator->name, reply->message, said);
    return fault_judge(error, "the checker %s exited with status %d, which neither accepts nor rejects%s",
                       validator->name, reply->exit_status, said);
}

static bool ask_kattis(const Validator *validator, Runner *runner, const CheckFiles *files, Ruling *ruling,
                       GError **error)
{
    g_auto(Reply) reply = {0};
    g_auto(GStrv) paths = command_line(files->input, files->answer, files->feedback);
    if (!validator_run(validator, runner, paths, files->flags, files->text, files->folder, &reply, error))
        return false;
    ruling->accepted = reply.exit_status == VALIDATOR_ACCEPTS;
    if (ruling->accepted)
        return read_score(validator, files, ruling, error);
    return rule_against(validator, files, &reply, reply.exit_status == VALIDATOR_REJECTS, ruling, error);
}

static bool ask_testlib(const Validator *validator, Runner *runner, const CheckFiles *files, Ruling *ruling,
                        GError **error)
{
    g_auto(Reply) reply = {0};
    g_auto(GStrv) paths = command_line(files->input, files->output, files->answer);
    if (!validator_run(validator, runner, paths, NULL, NULL, files->folder, &reply, error))
        return false;
    int status = reply.exit_status;
    ruling->accepted = status == TESTLIB_OK;
    bool rejected = status == TESTLIB_WRONG || status == TESTLIB_PRESENTATION || status == TESTLIB_DIRT ||
                    status == TESTLIB_EARLY_END;
    return ruling->accepted || rule_against(validator, files, &reply, rejected, ruling, error);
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

bool checker_rule(const Checker *checker, Runner *runner, const Case *test, GBytes *input, GBytes *answer,
                  GBytes *output, Ruling *ruling, GError **error)
{
    /* An input that is no case is checked as the last case is, which is a secret one if there are any. */
    const GPtrArray *cases = checker->problem->cases;
    const Case *like = test || !cases->len ? test : cases->pdata[cases->len - 1];
    char *const *flags = like ? like->validator_arguments : NULL;
    if (!checker->validators->len)
        return compare(checker, flags, answer, output, ruling, error);
    g_auto(CheckFiles) files = {.test = test, .flags = flags, .text = output};
    *ruling = (Ruling){.accepted = true};
    bool ok = files_open(checker, input, answer, &files, error);
    for (guint i = 0; ok && ruling->accepted && i < checker->validators->len; i++)
        ok = (checker->testlib ? ask_testlib : ask_kattis)(checker->validators->pdata[i], runner, &files,
                                                           ruling, error);
    return ok;
}
