#include "harness/lang/tool.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "harness/base/files.h"
#include "harness/lang/words.h"
#include "harness/run/run.h"

/* Only these, because a prefix may be the home folder itself. A name such as x86_64-conda-linux-gnu is a
 * compiler's own copy of the system's headers and libraries. */
static void allow_prefix(Tool *tool, const char *prefix)
{
    static const char PARTS[] = "^(?:bin|lib(?:32|64|exec|_pypy|-python)?|include|conf|ssl|sysroot|Cellar|"
                                "pyvenv\\.cfg|\\w+-(?:\\w+-)?linux-(?:gnu|musl))$";
    g_auto(GStrv) names = folder_list(prefix);
    for (GStrv name = names; *name; name++)
        if (g_regex_match_simple(PARTS, *name, G_REGEX_RAW, 0))
            words_add_printf(&tool->readable, "%s/%s", prefix, *name);
}

static void allow_program(Tool *tool, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_path_get_dirname(folder);
    if (g_str_equal(prefix, "/") || g_str_equal(prefix, "/usr"))
        return;
    words_add(&tool->readable, path);
    if (g_str_has_suffix(folder, "/bin"))
        allow_prefix(tool, prefix);
}

/* A shim reads its manager's settings and may write to them, so it cannot run contained. Asked in the open,
 * it or its manager prints the real path, then any further prefixes that the tool needs. */
static bool pass_shim(Tool *tool, const char *asked, char *const *locate, GError **error)
{
    g_auto(GStrv) argv = NULL;
    words_add(&argv, asked);
    words_add_all(&argv, locate);
    g_autofree char *here = g_get_current_dir();
    const Job job = {.argv = argv, .folder = here, .limits = DEFAULT_LIMITS};
    g_autoptr(Runner) runner = runner_new_uncontained(error);
    g_auto(Outcome) outcome = {0};
    if (!runner || !runner_run(runner, &job, &outcome, error))
        return false;
    GBytes *said = outcome_ok(&outcome) ? outcome.out : outcome.err;
    g_autoptr(GString) text = g_string_new_len(g_bytes_get_data(said, NULL), g_bytes_get_size(said));
    if (!outcome_ok(&outcome) || !g_path_is_absolute(text->str)) {
        g_autofree char *ending = outcome_describe(&outcome, job.limits);
        return fault_judge(error, "%s does not work: %s\n%s", tool->path, ending, g_strchomp(text->str));
    }
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    g_free(tool->path);
    tool->path = g_strdup(lines[0]);
    for (GStrv prefix = lines + 1; *prefix; prefix++)
        allow_prefix(tool, *prefix);
    return true;
}

/* The version manager that a tool is only a stand-in of, or NULL: rustup, whose tools are links to itself, or
 * one such as asdf, which keeps them in ~/.asdf/shims. All answer to "which NAME". */
static char *manager_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *rustup = g_build_filename(folder, "rustup", NULL);
    if (same_file(path, rustup))
        return g_steal_pointer(&rustup);
    g_autofree char *root = g_path_get_dirname(folder), *name = g_path_get_basename(root);
    return g_str_has_suffix(folder, "/shims") ? g_find_program_in_path(name + (*name == '.')) : NULL;
}

static bool find_real_tool(Tool *tool, const char *name, const Language *language, GError **error)
{
    if (language && g_strcmp0(name, language->compiler) != 0 && language->locate[0])
        return pass_shim(tool, tool->path, language->locate, error);
    g_autofree char *manager = manager_of(tool->path), *bare = g_path_get_basename(tool->path);
    return !manager || pass_shim(tool, manager, (char *[]){"which", bare, NULL}, error);
}

static bool fill_tool(Tool *tool, const char *name, const Language *language, GError **error)
{
    g_autofree char *found = g_find_program_in_path(name);
    if (!found && language && language->package)
        return fault_judge(error, "%s was not found, and %s needs it: install the Debian package %s", name,
                           language->name, language->package);
    if (!found)
        return fault_judge(error, "%s was not found: install it, or add its folder to PATH", name);
    tool->path = g_canonicalize_filename(found, NULL);
    if (!find_real_tool(tool, name, language, error))
        return false;
    g_autofree char *real = realpath(tool->path, NULL);
    struct stat status;
    if (!real || stat(real, &status) != 0)
        return fault_judge(error, "cannot use %s: %s", tool->path, g_strerror(errno));
    tool->identity = g_strdup_printf("%s %s %jd %jd.%ld", tool->path, real, (intmax_t)status.st_size,
                                     (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    allow_program(tool, tool->path);
    allow_program(tool, real);
    return true;
}

static void tool_free(Tool *tool)
{
    g_free(tool->path);
    g_free(tool->identity);
    g_strfreev(tool->readable);
    g_free(tool);
}

const Tool *tool_find(const char *name, const Language *language, GError **error)
{
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    Tool *tool = g_hash_table_lookup(known, name);
    if (tool)
        return tool;
    tool = g_new0(Tool, 1);
    if (!fill_tool(tool, name, language, error)) {
        tool_free(tool);
        return NULL;
    }
    g_hash_table_insert(known, g_strdup(name), tool);
    return tool;
}
