#include "harness/lang/tool.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/run/run.h"

/* Only these, because a prefix may be the home folder itself. A name such as x86_64-conda-linux-gnu is a
 * compiler's own copy of the system's headers and libraries. */
static void allow_prefix(GStrvBuilder *readable, const char *prefix)
{
    static const char PARTS[] =
        "^(?:bin|lib(?:32|64|exec)?|include|conf|ssl|sysroot|Cellar|\\w+-(?:\\w+-)?linux-(?:gnu|musl))$";
    g_auto(GStrv) names = folder_list(prefix);
    EACH_WORD (name, names)
        if (regex_matches(PARTS, name))
            command_add_printf(readable, "%s/%s", prefix, name);
    const GPtrArray *languages = languages_load(NULL);
    EACH_ITEM (const Language, language, languages)
        EACH_WORD (name, language->tool_files)
            if (g_strv_contains((const char *const *)names, name))
                command_add_printf(readable, "%s/%s", prefix, name);
}

static void allow_program(GStrvBuilder *readable, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_path_get_dirname(folder);
    if (g_str_equal(prefix, "/") || g_str_equal(prefix, "/usr"))
        return;
    g_strv_builder_add(readable, path);
    if (g_str_has_suffix(folder, "/bin"))
        allow_prefix(readable, prefix);
}

/* A shim reads its manager's settings and may write to them, so it cannot run contained. Asked uncontained,
 * it or its manager prints the real path, then any further prefixes that the tool needs. */
static char *pass_shim(const char *shim, const char *asked, char *const *locate, GStrvBuilder *readable,
                       GError **error)
{
    g_auto(GStrv) argv = command_join(COMMAND_WORDS(asked), locate);
    g_autofree char *here = g_get_current_dir();
    const Job job = {.argv = argv, .folder = here, .limits = DEFAULT_LIMITS};
    g_autoptr(Runner) runner = runner_new_uncontained(error);
    g_auto(Outcome) outcome = {0};
    if (!runner || !runner_run(runner, &job, &outcome, error))
        return NULL;
    GBytes *said = outcome_ok(&outcome) ? outcome.out : outcome.err;
    g_autofree char *text = g_strchomp(g_strdup(g_bytes_get_data(said, NULL)));
    if (!outcome_ok(&outcome) || !g_path_is_absolute(text)) {
        g_autofree char *ending = outcome_describe(&outcome, job.limits);
        return fault_judge(error, "%s does not work: %s\n%s", shim, ending, text);
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    EACH_WORD (prefix, lines + 1)
        allow_prefix(readable, prefix);
    return g_strdup(lines[0]);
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

/* `locate` is for the interpreter, by whatever name a script asks for it. */
static bool is_interpreter(const char *name, const Language *language)
{
    return g_strcmp0(name, language->compiler) != 0 &&
           (!g_strcmp0(name, language->interpreter) ||
            !g_strv_contains((const char *const *)language->tools, name));
}

static char *find_path(const char *name, const Language *language, GStrvBuilder *readable, GError **error)
{
    g_autofree char *found = g_find_program_in_path(name);
    if (!found && language && language->package)
        return fault_judge(error, "%s was not found, and %s needs it: install the Debian package %s", name,
                           language->name, language->package);
    if (!found)
        return fault_judge(error, "%s was not found: install it, or add its folder to PATH", name);
    g_autofree char *path = g_canonicalize_filename(found, NULL);
    if (language && language->locate && is_interpreter(name, language))
        return pass_shim(path, path, language->locate, readable, error);
    g_autofree char *manager = manager_of(path), *bare = g_path_get_basename(path);
    return manager ? pass_shim(path, manager, COMMAND_WORDS("which", bare), readable, error)
                   : g_steal_pointer(&path);
}

static Tool *new_tool(const char *name, const Language *language, GError **error)
{
    g_autoptr(GStrvBuilder) readable = g_strv_builder_new();
    g_autofree char *path = find_path(name, language, readable, error);
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    struct stat status;
    if (!real || stat(real, &status) != 0)
        return path ? fault_judge(error, "cannot use %s: %s", path, g_strerror(errno)) : NULL;
    allow_program(readable, path);
    allow_program(readable, real);
    Tool *tool = g_new(Tool, 1);
    tool->identity = g_strdup_printf("%s %s %jd %jd.%ld", path, real, (intmax_t)status.st_size,
                                     (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    tool->path = g_steal_pointer(&path);
    tool->readable = g_strv_builder_end(readable);
    return tool;
}

const Tool *tool_find(const char *name, const Language *language, GError **error)
{
    static GMutex lock;
    static GData *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!g_datalist_get_data(&known, name))
        g_datalist_set_data(&known, name, new_tool(name, language, error));
    return g_datalist_get_data(&known, name);
}

GStrv tools_readable(const Language *language, const char *prepared, const char *built, GError **error)
{
    g_autoptr(GStrvBuilder) readable = g_strv_builder_new();
    EACH_WORD (name, language ? language->tools : NULL) {
        const Tool *tool = tool_find(name, language, error);
        if (!tool)
            return NULL;
        command_add_all(readable, tool->readable);
    }
    command_add(readable, prepared);
    command_add(readable, built);
    return g_strv_builder_end(readable);
}

const char *tool_path(const char *name)
{
    return name ? tool_find(name, NULL, NULL)->path : NULL;
}
