#include "harness/lang/unreadable.h"

#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/run/allow.h"

enum { MOST_LINES = 20 };

#define DENIED "Permission denied|Operation not permitted|EACCES|AccessDenied|cannot open shared object"
#define MISSING "No such file|not found|No module named|Cannot find module|[Cc]an(?:not|'t) open|^ +symbol: "

/* What is in quotes, what stands between colons, and each word. */
static const char *const NAMES[] = {"(?|'([^']+)'|\"([^\"]+)\")", "(?:^|: )([^:]+)", "([^\\s'\"():,<>]+)"};

static bool is_unreadable(const Program *program, const char *path)
{
    static char *const SYSTEM[] = {"/usr", "/bin", "/lib", "/dev", "/proc", "/sys", "/etc", NULL};
    g_autofree char *bare = g_path_get_basename(path);
    return g_file_test(path, G_FILE_TEST_EXISTS) && !strchr("./", *bare) && !same_file(path, program->name) &&
           !path_is_under(path, SYSTEM) && !path_is_under(path, program->launch->readable) &&
           !path_is_under(path, allowed_paths());
}

/* The file that a name stands for: as it is, or beside the program, where a module goes without its
 * extension. */
static char *unreadable_file(const Program *program, const char *name)
{
    const Language *language = launch_language(program->launch);
    /* A program may tell a relative path from its scratch folder. */
    g_autofree char *temp = g_regex_escape_string(g_get_tmp_dir(), -1);
    g_autofree char *start = g_strdup_printf("^(?:%s/gridjudge[^/]*/|\\./)", temp);
    g_autofree char *relative = regex_replace(start, name, "");
    g_autofree char *home = g_path_get_dirname(program->name);
    g_autofree char *beside = g_build_filename(g_str_equal(home, ".") ? "" : home, relative, NULL);
    g_autofree char *module = g_strconcat(beside, language ? language->extensions[0] : "", NULL);
    const char *places[] = {module, beside, relative};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (is_unreadable(program, places[i]))
            return g_strdup(places[i]);
    return NULL;
}

static char *unreadable_in_line(const Program *program, const char *line)
{
    char *path = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES) && !path; i++) {
        g_autoptr(GRegex) names = g_regex_new(NAMES[i], G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(names, line, 0, &match); !path && g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            path = unreadable_file(program, name);
        }
    }
    return path;
}

char *unreadable_note(const Program *program, const char *errors)
{
    g_autoptr(GRegex) trouble = g_regex_new(DENIED "|" MISSING, G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    int left = MOST_LINES;
    for (GStrv line = lines; *line && left; line++) {
        if (!g_regex_match(trouble, *line, 0, NULL))
            continue;
        left--;
        g_autofree char *path = unreadable_in_line(program, *line);
        g_autofree char *word = path ? text_shell_word(path) : NULL;
        if (path)
            return g_strdup_printf("containment hid %s from it, as the site would have only the one file. "
                                   "To let it read that, add --allow %s",
                                   word, word);
    }
    if (!regex_matches(DENIED, errors))
        return NULL;
    return g_strdup(
        "containment may have stopped it: it can read only its own file and the system's, write only "
        "in its scratch folder, and open no socket. --allow PATH lets it read more");
}
