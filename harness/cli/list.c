#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/lang/language.h"
#include "harness/puzzles/board/boards.h"
#include "harness/result/fields.h"

static json_t *list_problems(GString *text)
{
    json_t *problems = json_array();
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        json_t *solvers = json_array(), *kinds = json_array();
        g_string_append_printf(text, "%s (Programmers %s)\n  solvers\n", (*puzzle)->name, (*puzzle)->number);
        for (const Solver *const *solver = (*puzzle)->solvers; *solver; solver++) {
            g_string_append_printf(text, "    %-20s%s\n", (*solver)->name, (*solver)->idea);
            json_array_append_new(solvers,
                                  json_pack("{ss ss}", "name", (*solver)->name, "idea", (*solver)->idea));
        }
        g_string_append(text, "  families\n");
        g_auto(GStrv) specs = family_specs(*puzzle);
        EACH_WORD (spec, specs) {
            const char *about = family_named(spec, NULL)->about;
            g_string_append_printf(text, "    %-20s%s\n", spec, about);
            json_array_append_new(kinds, json_pack("{ss ss}", "name", spec, "about", about));
        }
        g_string_append_c(text, '\n');
        json_array_append_new(problems, json_pack("{ss ss so so}", "name", (*puzzle)->name, "number",
                                                  (*puzzle)->number, "solvers", solvers, "families", kinds));
    }
    return problems;
}

static void describe_languages(GString *text, const json_t *result)
{
    g_string_append(text, "languages\n");
    EACH (language, result, "languages") {
        g_string_append_printf(text, "  %-21s", field_text(language, "name"));
        EACH (extension, language, "extensions")
            g_string_append_printf(text, " %s", json_string_value(extension));
        const char *package = field_set(language, "package") ? field_text(language, "package") : "it";
        if (!field_flag(language, "available"))
            g_string_append_printf(text, "  (missing: install %s)", package);
        g_string_append_c(text, '\n');
    }
}

static void describe_containment(GString *text, json_t *layers)
{
    g_string_append(text, "\ncontainment\n");
    const char *name;
    json_t *active;
    json_object_foreach (layers, name, active)
        g_string_append_printf(text, "  %-22s%s\n", name, json_is_true(active) ? "active" : "not active");
}

static Status run(const Command *command, char **words, GError **error)
{
    if (!cli_parse(command, NULL, words, error))
        return FAULT_INPUT;
    g_autoptr(json_t) languages = languages_json(error);
    g_autoptr(json_t) layers = languages ? containment_layers(error) : NULL;
    if (!layers)
        return FAULT_JUDGE;

    g_autoptr(GString) text = g_string_new(NULL);
    const char *simd = puzzles_simd();
    g_autoptr(json_t) result = json_pack("{si ss ss so sO sO ss}", "format", 1, "command", "list", "version",
                                         GRIDJUDGE_VERSION, "problems", list_problems(text), "languages",
                                         languages, "containment", layers, "simd", simd);
    describe_languages(text, result);
    describe_containment(text, layers);
    g_string_append_printf(text, "\n%-24s%s\n", "vector level", simd);
    g_autofree char *visible = text_visible(text->str, -1);
    return cli_emit(result, visible, error);
}

const Command command_list = {
    .name = "list",
    .operands = "",
    .summary = "List problems, solvers, families, languages, containment and the vector level.",
    .example = "gridjudge list --json -",
    .run = run,
};
