#include <fcntl.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/lang/language.h"
#include "harness/lang/template.h"
#include "harness/problem/problem.h"

static bool create_file(const char *path, const char *text, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 && errno == EEXIST)
        return fault_input(error, "%s exists already, and is left as it is: choose another name", path);
    if (file < 0)
        return fault_set(error, errno == ENOSPC ? FAULT_JUDGE : FAULT_INPUT, "cannot create %s: %s", path,
                         g_strerror(errno));
    errno = ENOSPC; /* what a short write means */
    bool written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    if (close(file) == 0 && written)
        return true;
    fault_judge(error, "cannot write %s: %s", path, g_strerror(errno));
    unlink(path);
    return false;
}

static Status run(const Command *command, char **words, GError **error)
{
    if (!cli_parse(command, NULL, words, error))
        return FAULT_INPUT;
    const char *name = words[0], *path = words[1];
    g_autoptr(Problem) problem = problem_load(name, error);
    const GPtrArray *languages =
        problem && problem_is_described(problem, error) ? languages_load(error) : NULL;
    if (!languages)
        return FAULT_INPUT;
    const Language *language = language_of(languages, path);
    if (!language) {
        g_autofree char *known = languages_extensions(languages), *advice = language_advice(path);
        fault_input(error, "the name %s tells no language: end it with one of %s%s", path, known, advice);
        return FAULT_INPUT;
    }
    const Driver *driver = driver_load(language->driver, error);
    const char *template =
        problem->signature && driver && !driver->programs_only ? "empty_function" : "empty_program";
    g_autofree char *solution =
        driver ? template_fill(driver, template, problem->signature, NULL, error) : NULL;
    if (!solution || !create_file(path, solution, error))
        return FAULT_INPUT;

    g_autofree char *problem_word = text_shell_path(name);
    g_autofree char *path_word = text_shell_path(path);
    g_autofree char *text = g_strdup_printf("Wrote %s. Fill it in, then:\n  gridjudge judge %s %s\n",
                                            path_word, problem_word, path_word);
    g_autoptr(json_t) result =
        json_pack("{si ss so so ss}", "format", 1, "command", "new", "problem", text_json(problem->name),
                  "file", text_json(path), "language", language->name);
    return cli_emit(result, text, error);
}

const Command command_new = {
    .name = "new",
    .operands = "PROBLEM FILE",
    .summary = "Write an empty solution in the language of FILE's extension.",
    .example = "gridjudge new block-move robot.py",
    .least = 2,
    .most = 2,
    .finds_problem = true,
    .run = run,
};
