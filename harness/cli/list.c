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

static json_t *list_languages(GString *text, const GPtrArray *languages)
{
    json_t *list = json_array();
    g_string_append(text, "languages\n");
    EACH_ITEM (const Language, language, languages) {
        json_t *extensions = json_array();
        g_string_append_printf(text, "  %-21s", language->name);
        EACH_WORD (extension, language->extensions) {
            g_string_append_printf(text, " %s", extension);
            json_array_append_new(extensions, text_json(extension));
        }
        bool available = language_is_installed(language);
        if (!available)
            g_string_append_printf(text, "  (missing: install %s)",
                                   language->package ? language->package : "it");
        g_string_append_c(text, '\n');
        json_array_append_new(list,
                              json_pack("{ss so sb ss?}", "name", language->name, "extensions", extensions,
                                        "available", available, "package", language->package));
    }
    return list;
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
    const GPtrArray *languages = languages_load(error);
    g_autoptr(json_t) layers = languages ? containment_layers(error) : NULL;
    if (!layers)
        return FAULT_JUDGE;

    g_autoptr(GString) text = g_string_new(NULL);
    const char *simd = puzzles_simd();
    json_t *problems = list_problems(text);
    g_autoptr(json_t) result = json_pack(
        "{si ss ss so so sO ss}", "format", 1, "command", "list", "version", GRIDJUDGE_VERSION, "problems",
        problems, "languages", list_languages(text, languages), "containment", layers, "simd", simd);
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
