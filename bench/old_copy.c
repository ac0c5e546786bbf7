#include "bench/old_copy.h"

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/lang/source.h"
#include "harness/run/allow.h"
#include "harness/run/run.h"

#define SYMLINK_MODE "120000"

enum { GIT_SECONDS = 300, GIT_OUTPUT_MIB = 1024 };

typedef struct {
    Runner *runner;
    const char *program;
    const char *folder; /* to work in */
    const char *index;  /* the setting that gives it an index of our own, or NULL */
} Git;

/* What it printed; or NULL, and its complaint. */
static GBytes *git_run(const Git *git, char *const *words, GBytes *input, GError **error)
{
    g_auto(GStrv) argv = command_join(COMMAND_WORDS(git->program, "-C", git->folder), words);
    Job job = {.argv = argv,
               .env = COMMAND_WORDS(git->index),
               .input = input,
               .limits = {.seconds = GIT_SECONDS, .output_mib = GIT_OUTPUT_MIB}};
    g_auto(Outcome) outcome = {0};
    if (!runner_run(git->runner, &job, &outcome, error))
        return NULL;
    g_autofree char *said = text_cut(outcome.err, 1000);
    return outcome_ok(&outcome) ? g_bytes_ref(outcome.out) : fault_input(error, "git: %s", g_strchomp(said));
}

/* The one line that it prints. Free the result. */
static char *git_line(const Git *git, char *const *words, GError **error)
{
    g_autoptr(GBytes) printed = git_run(git, words, NULL, error);
    return printed ? g_strndup(g_bytes_get_data(printed, NULL), MAX(g_bytes_get_size(printed), 1) - 1) : NULL;
}

static const char *header_pattern(const char *solution)
{
    const Language *language;
    bool known = source_language(solution, &language, NULL) && language;
    const Driver *driver = known ? driver_load(language->driver, NULL) : NULL;
    return driver ? driver->header : NULL;
}

/* Their names, each ended by a NUL. Any link is among them, since it may lead to one of the others. */
static GBytes *choose_files(GBytes *listing, const char *root, const char *solution)
{
    g_auto(GStrv) wanted = command_join(COMMAND_WORDS(solution), allowed_paths());
    const char *header = header_pattern(solution), *entries = g_bytes_get_data(listing, NULL);
    GString *names = g_string_new(NULL);
    for (const char *entry = entries; entry < entries + g_bytes_get_size(listing);
         entry += strlen(entry) + 1) {
        const char *name = strchr(entry, '\t') + 1;
        g_autofree char *path = g_build_filename(root, name, NULL);
        bool chosen = g_str_has_prefix(entry, SYMLINK_MODE) || regex_matches(header, name);
        EACH_WORD (place, wanted)
            chosen |= !place[1] || starts_with_folder(path, place);
        if (chosen)
            g_string_append_len(names, name, (gssize)strlen(name) + 1);
    }
    return g_string_free_to_bytes(names);
}

/* Into a new folder. Free the result. */
static char *check_out(Git git, const char *commit, const char *solution, GError **error)
{
    g_autofree char *temp = temp_folder(NULL, error);
    if (!temp)
        return NULL;
    g_autofree char *index = g_strdup_printf("GIT_INDEX_FILE=%s/index", temp);
    g_autofree char *prefix = g_strdup_printf("--prefix=%s/tree/", temp);
    git.index = index;
    g_autoptr(GBytes) read =
        git_run(&git, COMMAND_WORDS("-c", "core.splitIndex=false", "read-tree", commit), NULL, error);
    g_autoptr(GBytes) listing =
        read ? git_run(&git, COMMAND_WORDS("ls-files", "--stage", "-z"), NULL, error) : NULL;
    g_autoptr(GBytes) names = listing ? choose_files(listing, git.folder, solution) : NULL;
    g_autoptr(GBytes) written =
        names ? git_run(&git, COMMAND_WORDS("checkout-index", prefix, "-z", "--stdin"), names, error) : NULL;
    return written ? g_build_filename(temp, "tree", NULL) : NULL;
}

/* An old file's modules and classes are the old ones. */
static void allow_old_paths(const char *root, const char *tree)
{
    g_auto(GStrv) allowed = g_strdupv((GStrv)allowed_paths());
    EACH_WORD (path, allowed) {
        bool inside = starts_with_folder(path, root);
        g_autofree char *old = g_build_filename(tree, inside ? path + strlen(root) : "", NULL);
        g_autofree char *real = realpath(old, NULL);
        if (real && (inside || !path[1] || starts_with_folder(root, path)))
            allow_also(real);
    }
}

static char *find_commit(const Git *git, const char *ref, GError **error)
{
    g_autofree char *name = g_strconcat(ref, "^{commit}", NULL);
    char *commit = git_line(git, COMMAND_WORDS("rev-parse", "--verify", "--end-of-options", name), NULL);
    return commit ? commit
                  : fault_input(error,
                                "--base %s: the repository %s has no such commit. A shallow clone, as in CI, "
                                "must fetch it first",
                                ref, git->folder);
}

/* Where the solution is in the old tree, or NULL. A link may have led elsewhere then, so the path as it was
 * typed comes first. Free the result. */
static char *find_in_tree(const char *tree, const char *root, const char *typed, const char *real)
{
    EACH_WORD (path, COMMAND_WORDS(typed, real)) {
        g_autofree char *old =
            starts_with_folder(path, root) ? g_build_filename(tree, path + strlen(root), NULL) : NULL;
        if (old && path_is_under(old, COMMAND_WORDS(tree)))
            return realpath(old, NULL);
    }
    return NULL;
}

static bool copy_from(const Git *git, const char *solution, const char *real, OldCopy *copy, GError **error)
{
    const char *root = git->folder;
    g_autofree char *here = realpath(".", NULL), *typed = g_canonicalize_filename(solution, here);
    bool linked = !g_str_equal(typed, real);
    g_autofree char *tree = check_out(*git, copy->commit, linked ? root : real, error);
    if (!tree)
        return false;
    copy->path = find_in_tree(tree, root, typed, real);
    if (copy->path) {
        allow_old_paths(root, tree);
        return true;
    }
    /* Such a file would be new in every run, so its gate could never trip. */
    g_autofree char *ignored = git_line(git, COMMAND_WORDS("check-ignore", real), NULL);
    return !ignored ||
           fault_input(error,
                       "--base: git ignores %s, so no commit has it. Name its source, or build the "
                       "old one too and give that as --baseline",
                       solution);
}

bool old_copy(const char *solution, const char *ref, OldCopy *copy, GError **error)
{
    g_autofree char *program = g_find_program_in_path("git"), *real = realpath(solution, NULL);
    if (!program)
        return fault_judge(error, "--base needs git; install it with: sudo apt-get install git");
    if (!real)
        return fault_input(error, "cannot read %s: no such file", solution);
    /* In a hook these are set, and would make git take any folder for the top of the working tree. */
    EACH_WORD (name, COMMAND_WORDS("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"))
        g_unsetenv(name);
    g_autofree char *folder =
        g_file_test(real, G_FILE_TEST_IS_DIR) ? g_strdup(real) : g_path_get_dirname(real);
    g_autoptr(Runner) runner = runner_new_uncontained(error);
    Git git = {.runner = runner, .program = program, .folder = folder};
    g_autofree char *root =
        runner ? git_line(&git, COMMAND_WORDS("rev-parse", "--show-toplevel"), error) : NULL;
    if (!root) {
        g_prefix_error(error, "--base cannot find the repository of %s: ", solution);
        return false;
    }
    git.folder = root;
    copy->commit = find_commit(&git, ref, error);
    return copy->commit && copy_from(&git, solution, real, copy, error);
}

void old_copy_clear(OldCopy *copy)
{
    g_free(copy->commit);
    g_free(copy->path);
}
