#include "harness/judge/validation.h"

#include <errno.h>
#include <unistd.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/judge/compare.h"

enum { MESSAGE_BYTES = 600, MOST_FEEDBACK_BYTES = 8 << 20, TESTLIB_POINTS = 7 };

bool validation_open(Validation *validation, const char *parent, GBytes *input, GBytes *answer,
                     GError **error)
{
    g_autofree char *folder = g_build_filename(parent, "XXXXXX", NULL);
    interrupts_defer();
    validation->folder = g_strdup(g_mkdtemp(folder));
    validation->feedback = g_strconcat(folder, "/feedback/", NULL);
    bool made = validation->folder && !g_mkdir_with_parents(validation->feedback, 0700);
    int cause = errno;
    interrupts_allow();
    if (!made)
        return fault_judge(error, "cannot make a folder in %s: %s", parent, g_strerror(cause));
    validation->input = g_build_filename(folder, "case.in", NULL);
    validation->answer = g_build_filename(folder, "case.ans", NULL);
    validation->output = g_build_filename(folder, "case.out", NULL);
    return file_write_bytes(validation->input, input, error) &&
           file_write_bytes(validation->answer, answer, error);
}

void validation_clear(Validation *validation)
{
    if (validation->folder)
        folder_remove(validation->folder);
    g_free(validation->folder);
    g_free(validation->input);
    g_free(validation->answer);
    g_free(validation->output);
    g_free(validation->feedback);
    g_clear_pointer(&validation->next_input, g_bytes_unref);
}

GStrv validation_arguments(const Validation *validation, const Validator *validator)
{
    if (validator->testlib)
        return command_line(validation->input, validation->output, validation->answer);
    return command_join(COMMAND_WORDS(validation->input, validation->answer, validation->feedback),
                        validation->flags);
}

static bool is_plain_file(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

/* A feedback file's text, or NULL if the validator left it out or empty. */
static char *feedback(const Validation *validation, const char *name)
{
    g_autofree char *path = g_strconcat(validation->feedback, name, NULL);
    g_autoptr(GBytes) text = is_plain_file(path) ? file_read(path, MOST_FEEDBACK_BYTES, NULL) : NULL;
    return text && g_bytes_get_size(text) ? g_strstrip(text_cut(text, MESSAGE_BYTES)) : NULL;
}

static double case_points(const Case *test)
{
    return test->group->scoring.rule.case_score + test->points;
}

/* `score` is points, or else a share of the case's, of which `whole` is all. */
static bool take_score(const Case *test, double score, double whole, Ruling *ruling)
{
    const Group *group = test->group;
    bool bounded = group->points == POINTS_BOUNDED;
    double most = case_points(test);
    if ((whole && !bounded) || (score < 0 && group->points != POINTS_FREE) ||
        (bounded && score > (whole ? whole : most + 1e-9)))
        return false;
    ruling->score = whole ? score / whole * most : score;
    return ruling->scored = true;
}

static bool read_score_files(const Validation *validation, const Validator *validator, Ruling *ruling,
                             GError **error)
{
    const Group *group = validation->test ? validation->test->group : NULL;
    if (!group || group->points == POINTS_FIXED)
        return true;
    g_autofree char *points = feedback(validation, "score.txt"),
                    *share = feedback(validation, "score_multiplier.txt");
    if (!points && !share)
        return group->points != POINTS_REQUIRED ||
               fault_judge(error, "%s accepted, but wrote no score.txt", validator->name);
    if (points && share)
        return fault_judge(error, "%s wrote both score.txt and score_multiplier.txt", validator->name);
    const char *text = points ? points : share;
    double score = 0;
    return (decimal_parse(text, strlen(text), &score) &&
            take_score(validation->test, score, points ? 0 : 1, ruling)) ||
           fault_judge(error, "%s wrote \"%s\" in %s, which is no possible score for this case",
                       validator->name, text, points ? "score.txt" : "score_multiplier.txt");
}

/* What the validator had to say, after a colon: the first of the feedback files that it wrote, or its prints.
 */
static char *explanation(const Validation *validation, const Reply *reply)
{
    static const char *const NAMES[] = {"judgeerror.txt", "judgemessage.txt", "teammessage.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *text = feedback(validation, NAMES[i]);
        if (text)
            return g_strconcat(": ", text, NULL);
    }
    return reply_remarks(reply);
}

/* testlib's quitp prints "points 12.5", and then its message. No points at all is a wrong answer. */
static bool read_printed_points(const Validation *validation, const Validator *validator, const char *said,
                                Ruling *ruling, GError **error)
{
    const Problem *problem = validation->problem;
    const Case *test = validation->test;
    if (!problem->polygon || !problem->scored)
        return fault_judge(error,
                           "the checker %s exited with status 7 to give points, which is supported only in a "
                           "Polygon package whose tests have points%s",
                           validator->name, said);
    g_autofree char *text = regex_find("\\bpoints (\\S+)", said);
    double points = 0;
    if (!text || !decimal_parse(text, strlen(text), &points) ||
        (test && case_points(test) &&
         !take_score(test, points, problem->points_in_percent ? 100 : 0, ruling)))
        return fault_judge(error, "the checker %s gave no possible score for this case%s", validator->name,
                           said);
    ruling->accepted = points > 0;
    ruling->message = ruling->accepted ? NULL : g_strconcat("the checker rejects it", said, NULL);
    return true;
}

static bool take_next_input(Validation *validation, const Validator *validator, bool accepted, GError **error)
{
    g_autofree char *path = g_strconcat(validation->feedback, "nextpass.in", NULL);
    g_clear_pointer(&validation->next_input, g_bytes_unref);
    if (!validation->passes_left || !is_plain_file(path))
        return true;
    if (!accepted)
        return fault_judge(error, "%s wrote nextpass.in, and then rejected the output", validator->name);
    if (!--validation->passes_left)
        return fault_judge(error, "%s asks for more passes than limits.validation_passes allows",
                           validator->name);
    if (!(validation->next_input = file_read(path, INPUT_MOST_BYTES, error)))
        return false;
    unlink(path);
    return file_write_bytes(validation->input, validation->next_input, error);
}

bool validation_rule(Validation *validation, const Validator *validator, const Reply *reply, Ruling *ruling,
                     GError **error)
{
    const char *role = validator->interactive ? "interactor" : "checker";
    int status = reply->exit_status;
    ruling->accepted = status == validator_accepting_status(validator);
    if (ruling->accepted)
        return take_next_input(validation, validator, true, error) &&
               (validation->next_input || validator->testlib ||
                read_score_files(validation, validator, ruling, error));
    g_autofree char *said = explanation(validation, reply);
    if (validator_rejects(validator, status)) {
        ruling->message = g_strconcat("the ", role, " rejects it", said, NULL);
        return take_next_input(validation, validator, false, error);
    }
    if (validator->testlib && status == TESTLIB_POINTS && !validator->interactive)
        return read_printed_points(validation, validator, said, ruling, error);
    if (status < 0)
        return fault_judge(error, "the %s %s failed: %s%s", role, validator->name, reply->message, said);
    return fault_judge(error, "the %s %s exited with status %d, which neither accepts nor rejects%s", role,
                       validator->name, status, said);
}

bool validation_ask(Validation *validation, const Validator *validator, Runner *runner, GBytes *output,
                    Ruling *ruling, GError **error)
{
    g_auto(Reply) reply = {0};
    g_auto(GStrv) arguments = validation_arguments(validation, validator);
    return (!validator->testlib || !output || file_write_bytes(validation->output, output, error)) &&
           validator_run(validator, runner, arguments, NULL, validator->testlib ? NULL : output,
                         validation->folder, &reply, error) &&
           validation_rule(validation, validator, &reply, ruling, error);
}
