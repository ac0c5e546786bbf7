#include "harness/lang/hidden.h"

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/run/allow.h"

enum { MOST_LINES = 20 };

#define DENIED "Permission denied|Operation not permitted|EACCES|AccessDenied|cannot open shared object"
#define MISSING "No such file|not found|No module named|Cannot find module|[Cc]an(?:not|'t) open|^ +symbol: "

/* What is in quotes, what stands between colons, and each word. */
static const char *const NAMES[] = {"(?|'([^']+)'|\"([^\"]+)\")", "(?:^|: )([^:]+)", "([^\\s'\"():,<>]+)"};

static bool is_hidden(const Program *program, const char *path)
{
    static char *const SYSTEM[] = {"/usr", "/bin", "/lib", "/dev", "/proc", "/sys", "/etc", NULL};
    g_autofree char *bare = g_path_get_basename(path);
    return g_file_test(path, G_FILE_TEST_EXISTS) && !strchr("./", *bare) && !same_file(path, program->name) &&
           !path_is_under(path, SYSTEM) && !path_is_under(path, program->launch->readable) &&
           !path_is_under(path, allowed_paths());
}

/* The file that a name stands for: as it is, or beside the program, where a module goes without its
 * extension. */
static char *hidden_file(const Program *program, const char *name)
{
    const Source *source = program->launch->source;
    /* A program may tell a relative path from its scratch folder. */
    g_autofree char *temp = g_regex_escape_string(g_get_tmp_dir(), -1);
    g_autofree char *start = g_strdup_printf("^(?:%s/gridjudge[^/]*/|\\./)", temp);
    g_auto(GStrv) parts = g_regex_split_simple(start, name, G_REGEX_RAW, 0);
    name = g_strv_length(parts) > 1 ? parts[1] : name;
    g_autofree char *home = g_path_get_dirname(program->name);
    g_autofree char *beside = g_build_filename(g_str_equal(home, ".") ? "" : home, name, NULL);
    g_autofree char *module =
        g_strconcat(beside, source && source->language ? source->language->extensions[0] : "", NULL);
    const char *places[] = {module, beside, name};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (is_hidden(program, places[i]))
            return g_strdup(places[i]);
    return NULL;
}

static char *hidden_in_line(const Program *program, const char *line)
{
    char *path = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES) && !path; i++) {
        g_autoptr(GRegex) names = g_regex_new(NAMES[i], G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(names, line, 0, &match); !path && g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            path = hidden_file(program, name);
        }
    }
    return path;
}

char *hidden_note(const Program *program, const char *errors)
{
    g_autoptr(GRegex) trouble = g_regex_new(DENIED "|" MISSING, G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    int left = MOST_LINES;
    for (GStrv line = lines; *line && left; line++) {
        if (!g_regex_match(trouble, *line, 0, NULL))
            continue;
        left--;
        g_autofree char *path = hidden_in_line(program, *line);
        g_autofree char *word = path ? text_shell_word(path) : NULL;
        if (path)
            return g_strdup_printf("containment hid %s from it, as the site would have only the one file. "
                                   "To let it read that, add --allow %s",
                                   word, word);
    }
    if (!g_regex_match_simple(DENIED, errors, G_REGEX_RAW, 0))
        return NULL;
    return g_strdup(
        "containment may have stopped it: it can read only its own file and the system's, write only "
        "in its scratch folder, and open no socket. --allow PATH lets it read more");
}
