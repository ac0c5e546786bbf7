/* Scripts that complete gridjudge's words in a shell, written from the tables of commands and options. */
#include "harness/base/command.h"
#include "harness/base/regex.h"
#include "harness/cli/cli.h"
#include "harness/lang/language.h"
#include "harness/puzzles/board/boards.h"

/* Each of these three gives words with spaces between. Free the result. */

static char *puzzle_words(bool families)
{
    GString *words = g_string_new(NULL);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        g_auto(GStrv) own = families ? family_specs(*puzzle) : command_line(puzzle_name(*puzzle));
        EACH_WORD (word, own)
            g_string_append_printf(words, " %s", word);
    }
    return g_strchug(g_string_free(words, false));
}

static char *solver_words(const Puzzle *puzzle)
{
    g_auto(GStrv) solvers = puzzle_solvers(puzzle);
    return g_strjoinv(" ", solvers);
}

/* The words in lower case of a placeholder such as N|max, and the names that it stands for. */
static char *choices_of(const char *name, const char *placeholder)
{
    g_autofree char *literals = regex_replace("[^|]*[A-Z][^|]*", placeholder, "");
    GString *words = g_string_new(g_strdelimit(literals, "|", ' '));
    g_autofree char *problems = puzzle_words(false), *families = puzzle_words(true);
    if (strstr(placeholder, "PROBLEM"))
        g_string_append_printf(words, " %s", problems);
    if (strstr(placeholder, "FAMILY") || g_str_equal(name, "family"))
        g_string_append_printf(words, " %s", families);
    for (const Puzzle *const *puzzle = puzzles; *puzzle && g_str_equal(name, "solver"); puzzle++) {
        g_autofree char *solvers = solver_words(*puzzle);
        g_string_append_printf(words, " %s", solvers);
    }
    const GPtrArray *languages = g_str_equal(name, "language") ? languages_load(NULL) : NULL;
    for (guint i = 0; languages && i < languages->len; i++) {
        const Language *language = languages->pdata[i];
        if (regex_matches("^[\\w+.-]+\\z", language->name)) /* it goes into a script */
            g_string_append_printf(words, " %s", language->name);
    }
    return g_strstrip(g_string_free(words, false));
}

static bool takes_paths(const char *placeholder)
{
    return regex_matches("TEXT|FILE|PATH|FOLDER|PROGRAM|SOLUTION|PROBLEM|BOARD|RESULT|GRIDJUDGE",
                         placeholder);
}

static char *first_operand(const Command *command)
{
    char *first = regex_find("[\\w|]+", command->operands);
    return first ? first : g_strdup("");
}

/* bash */

static void bash_command(GString *out, const Command *command, const Option *options)
{
    g_autofree char *first = first_operand(command), *operands = choices_of("", first);
    g_string_append_printf(out, "    %s)\n        first='%s' paths=%s options='--help", command->name,
                           operands, takes_paths(command->operands) ? "yes" : "");
    for (const Option *option = options; option->name; option++)
        g_string_append_printf(out, " --%s", option->name);
    g_string_append(out, "'\n        case $option in\n");
    for (const Option *option = options; option->name; option++) {
        g_autofree char *choices = option->flag ? NULL : choices_of(option->name, option->placeholder);
        if (choices)
            g_string_append_printf(out, "        --%s) value=yes words='%s' paths=%s ;;\n", option->name,
                                   choices, takes_paths(option->placeholder) ? "yes" : "");
    }
    g_string_append(out, "        esac\n        ;;\n");
}

/* bash splits a word at = and :, so the line is split again here. */
static const char BASH_START[] =
    "_gridjudge() {\n"
    "    local line=${COMP_LINE:0:COMP_POINT} typed first options value words paths\n"
    "    read -a typed <<<\"$line\"\n"
    "    [[ $line == *[^\\\\]' ' ]] && typed+=('')\n"
    "    [[ $line ]] || typed=(\"${COMP_WORDS[@]:0:COMP_CWORD+1}\")\n"
    "    local word=${typed[-1]} option=${typed[-2]}\n"
    "    [[ ${2-} == *[^\\\\]' '* ]] && word=$2 # in quotes\n"
    "    [[ $word == --*=* ]] && option=${word%%=*} word=${word#*=}\n"
    "    case ${typed[1]} in\n";
static const char BASH_END[] =
    "    esac\n"
    "    if ((${#typed[@]} == 2)); then\n"
    "        words=$commands paths=\n"
    "    elif [[ ! $value && $word == -* ]]; then\n"
    "        words=$options paths=\n"
    "    elif [[ ! $value ]]; then\n"
    "        words=${solvers:-$first}\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
    "    [[ $word == *:* && $COMP_WORDBREAKS == *:* ]] && COMPREPLY=(\"${COMPREPLY[@]#\"${word%:*}\":}\")\n"
    "    if [[ $paths ]]; then\n"
    "        compopt -o filenames -o default 2>/dev/null\n"
    "        mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -f -- \"$word\")\n"
    "    fi\n"
    "}\n"
    "complete -F _gridjudge gridjudge\n";

static void write_bash(GString *out)
{
    g_string_append(out, BASH_START);
    g_autoptr(GString) names = g_string_new("--help --version");
    for (const Command *const *command = commands; *command; command++) {
        g_autofree Option *options = cli_options(*command);
        bash_command(out, *command, options);
        g_string_append_printf(names, " %s", (*command)->name);
    }
    g_string_append_printf(
        out, "    esac\n    local commands='%s' solvers\n    case \" ${typed[*]:2:${#typed[@]}-3} \" in\n",
        names->str);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        g_autofree char *solvers = solver_words(*puzzle);
        g_string_append_printf(out, "    *' %s '*) solvers='%s' ;;\n", puzzle_name(*puzzle), solvers);
    }
    g_string_append(out, BASH_END);
}

/* zsh */

static void add_quoted(GString *out, const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    g_string_append_printf(out, " \\\n            %s", quoted);
}

static char *zsh_action(const char *name, const char *placeholder)
{
    g_autofree char *choices = choices_of(name, placeholder), *words = regex_replace(":", choices, "\\\\:");
    return g_strdup_printf("{%s%s%s%s}", *words ? "compadd -- " : "", words, *words ? "; " : "",
                           takes_paths(placeholder) ? "_files" : "true");
}

static void zsh_command(GString *out, const Command *command, const Option *options)
{
    g_string_append_printf(out, "    %s)\n        _arguments -S '--help[Show the options]'", command->name);
    for (const Option *option = options; option->name; option++) {
        g_autofree char *help = regex_replace("[][:]", option->help, "\\\\\\0");
        g_autofree char *action = option->flag ? NULL : zsh_action(option->name, option->placeholder);
        g_autofree char *spec = option->flag
                                    ? g_strdup_printf("--%s[%s]", option->name, help)
                                    : g_strdup_printf("%s--%s=[%s]:%s:%s", option->list ? "*" : "",
                                                      option->name, help, option->placeholder, action);
        add_quoted(out, spec);
    }
    g_autofree char *first = first_operand(command), *action = zsh_action("", first);
    g_autofree char *spec = g_strdup_printf("1:%s:%s", first, action);
    if (*first)
        add_quoted(out, spec);
    if (command->most < 0 || command->most > 1)
        add_quoted(out, strstr(command->operands, "SOLUTION") ? "*:SOLUTION:{compadd -a solvers; _files}"
                                                              : "*:FILE:_files");
    g_string_append(out, "\n        ;;\n");
}

static void write_zsh(GString *out)
{
    g_string_append(out, "#compdef gridjudge\n_gridjudge() {\n    local -a solvers\n");
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        g_autofree char *solvers = solver_words(*puzzle);
        g_string_append_printf(out, "    ((${words[(I)%s]})) && solvers=(%s)\n", puzzle_name(*puzzle),
                               solvers);
    }
    g_string_append(out, "    if ((CURRENT == 2)); then\n        local -a names=(");
    for (const Command *const *command = commands; *command; command++) {
        const char *summary = (*command)->summary;
        g_autofree char *item =
            g_strdup_printf("%s:%.*s", (*command)->name, (int)strcspn(summary, "\n"), summary);
        add_quoted(out, item);
    }
    g_string_append(out, ")\n        _describe command names\n        return\n    fi\n"
                         "    shift words\n    ((CURRENT--))\n    case $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        g_autofree Option *options = cli_options(*command);
        zsh_command(out, *command, options);
    }
    g_string_append(
        out,
        "    esac\n}\n"
        "if [[ $funcstack[1] == _gridjudge ]]; then _gridjudge; else compdef _gridjudge gridjudge; fi\n");
}

static Status run(const Command *command, char **words, GError **error)
{
    if (!cli_parse(command, NULL, words, error))
        return FAULT_INPUT;
    bool bash = g_str_equal(words[0], "bash");
    if (!bash && !g_str_equal(words[0], "zsh")) {
        fault_input(error, "there is completion for bash and zsh, not for '%s'", words[0]);
        return FAULT_INPUT;
    }
    g_autoptr(GString) script = g_string_new(NULL);
    (bash ? write_bash : write_zsh)(script);
    g_autoptr(json_t) result = json_pack("{si ss ss ss}", "format", 1, "command", "completion", "shell",
                                         words[0], "script", script->str);
    return cli_emit(result, script->str, error);
}

const Command command_completion = {
    .name = "completion",
    .operands = "bash|zsh",
    .summary = "Print the script that completes gridjudge's words in a shell.",
    .example = "source <(gridjudge completion bash)",
    .least = 1,
    .most = 1,
    .run = run,
};
