#include "harness/judge/verify.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/result/fields.h"

enum { WIDEST_SUBJECT = 48 };

/* Returns how many checks failed. */
static size_t describe(const json_t *verified, GString *text)
{
    size_t width = 0, failures = 0;
    EACH (check, verified, "checks")
        width = MAX(width, MIN(strlen(field_text(check, "subject")), WIDEST_SUBJECT));
    g_string_append_printf(text, "%s\n", field_text(verified, "problem"));
    EACH (check, verified, "checks") {
        bool failed = field_is(check, "status", "failed");
        g_autoptr(GString) message = g_string_new(field_text(check, "message"));
        g_string_replace(message, "\n", "\n           ", 0);
        g_string_append_printf(text, "  %-7s  %-*s  %s\n", failed ? "FAILED" : field_text(check, "status"),
                               (int)width, field_text(check, "subject"), message->str);
        failures += failed;
    }
    return failures;
}

static bool add_problem(const char *name, json_t *problems, GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    json_t *checks = problem ? verify_problem(problem, error) : NULL;
    if (checks)
        json_array_append_new(problems,
                              json_pack("{so so}", "problem", text_json(problem->name), "checks", checks));
    return checks;
}

static Status run(const Command *command, GStrv *words, GError **error)
{
    g_autofree char *json = NULL;
    if (!cli_parse(command, (Option[]){JSON_OPTION(&json), {0}}, words, error))
        return FAULT_INPUT;
    g_autoptr(json_t) result = json_pack("{si ss s[]}", "format", 1, "command", "verify", "problems");
    json_t *problems = json_object_get(result, "problems");
    const char *named = (*words)[0];
    bool ok = !named || add_problem(named, problems, error);
    for (const Puzzle *const *puzzle = puzzles; ok && !named && *puzzle; puzzle++)
        ok = add_problem((*puzzle)->name, problems, error);
    if (!ok)
        return FAULT_INPUT;

    g_autoptr(GString) text = g_string_new(NULL);
    size_t failures = 0;
    EACH (verified, result, "problems")
        failures += describe(verified, text);
    if (failures)
        g_string_append_printf(text, "%zu check%s failed.\n", failures, failures == 1 ? "" : "s");
    else
        g_string_append(text, "No check failed.\n");
    json_object_set_new(result, "ok", json_boolean(!failures));
    g_autofree char *visible = text_visible(text->str, -1);
    cli_emit(json, result, visible, error);
    return failures ? STATUS_FAILED : STATUS_OK;
}

const Command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM]",
    .summary = "Check a problem itself: its inputs, answers and submissions.",
    .example = "gridjudge verify block-move\n  gridjudge verify path/to/kattis-package",
    .least = 0,
    .most = 1,
    .run = run,
};
