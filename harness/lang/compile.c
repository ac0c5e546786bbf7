#include "harness/lang/compile.h"

#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/lang/cache.h"
#include "harness/lang/executable.h"
#include "harness/lang/tool.h"
#include "harness/lang/tree.h"
#include "harness/lang/words.h"

enum { SCRIPT_SECONDS = 60, MEMORY_MIB = 2048, OUTPUT_MIB = 8, FILE_MIB = 1024, MESSAGE_BYTES = 6000 };

void built_clear(Built *built)
{
    g_clear_pointer(&built->entry, g_free);
    g_clear_pointer(&built->errors, g_free);
}

/* One run of the compiler, in a folder that goes with it. */
typedef struct {
    char *folder;
    Limits limits;
    Outcome outcome;
    char *said;
} Draft;

static void draft_clear(Draft *draft)
{
    if (draft->folder)
        folder_remove(draft->folder);
    g_free(draft->folder);
    g_free(draft->said);
    outcome_clear(&draft->outcome);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static const Driver *driver_of(const Source *source)
{
    return source->language ? source->language->driver : NULL;
}

static GTree *gather_files(const Recipe *recipe, GError **error)
{
    const Source *source = recipe->source;
    const Driver *driver = driver_of(source);
    g_autoptr(GTree) files = tree_new();
    if (driver) {
        g_autofree char *drivers = path_data("harness/lang/drivers");
        g_autofree char *folder = g_build_filename(drivers, driver->folder, NULL);
        if (!tree_add_folder(files, "driver", folder, NULL) || g_tree_nnodes(files) == 0) {
            fault_judge(error, "cannot read the driver in %s: install gridjudge again", folder);
            return NULL;
        }
    }
    tree_add_tree(files, "source", source->files);
    if (driver && (recipe->goal == AS_FUNCTION || recipe->goal == CHECK_TYPES)) {
        g_autofree char *name = g_build_filename("source", source->main, NULL);
        GString *text = g_string_new(tree_text(files, name));
        (recipe->goal == AS_FUNCTION ? driver->append_call : driver->add_type_check)(text, recipe->signature);
        tree_put_text(files, name, g_string_free(text, false));
    }
    return g_steal_pointer(&files);
}

static char *const *driver_words(const Recipe *recipe)
{
    const Driver *driver = driver_of(recipe->source);
    if (!driver)
        return NULL;
    if (recipe->goal == CHECK_TEXT || recipe->goal == CHECK_TYPES)
        return driver->check_words;
    return recipe->goal == AS_FUNCTION ? driver->function_words : driver->program_words;
}

/* The command line, and what it reads and depends on besides the files. It is empty with nothing to compile.
 */
typedef struct {
    GStrv argv, env, readable, identities;
} Compiler;

static void compiler_clear(Compiler *compiler)
{
    g_strfreev(compiler->argv);
    g_strfreev(compiler->env);
    g_strfreev(compiler->readable);
    g_strfreev(compiler->identities);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compiler, compiler_clear)

static bool use_tool(Compiler *compiler, const char *name, const Language *language, const char **path,
                     GError **error)
{
    const Tool *tool = name ? tool_find(name, language, error) : NULL;
    if (tool) {
        *path = tool->path;
        words_add_all(&compiler->readable, tool->readable);
        words_add(&compiler->identities, tool->identity);
    }
    return tool || !name;
}

static bool language_compiler(const Recipe *recipe, const char *folder, Compiler *compiler, GError **error)
{
    const Language *language = recipe->source->language;
    const char *compiler_path = NULL, *interpreter_path = NULL;
    if (!use_tool(compiler, language->compiler, language, &compiler_path, error) ||
        !use_tool(compiler, language->interpreter, language, &interpreter_path, error))
        return false;
    g_auto(GStrv) flags = g_strdupv(language->flags);
    words_add_all(&flags, recipe->sanitize ? language->sanitize : NULL);
    g_auto(GStrv) sources = NULL;
    for (GStrv unit = recipe->source->units; *unit; unit++)
        words_add_printf(&sources, "source/%s", *unit);
    g_autofree char *main = g_build_filename("source", recipe->source->main, NULL);
    const Blank blanks[] = {{"compiler", compiler_path},
                            {"interpreter", interpreter_path},
                            {"folder", folder},
                            {"main", main},
                            {"flags", .words = flags},
                            {"sources", .words = sources},
                            {"driver", .words = driver_words(recipe)},
                            {0}};
    compiler->argv = words_fill(language->compile, blanks);
    /* A compiler finds its linker in PATH, where another toolchain's, which it may not read, can come first.
     */
    g_autofree char *own = compiler_path ? g_path_get_dirname(compiler_path) : NULL;
    if (own)
        words_add_printf(&compiler->env, "PATH=%s:/usr/local/bin:/usr/bin:/bin", own);
    words_add_all(&compiler->env, language->environment);
    return true;
}

static bool script_compiler(const char *folder, Compiler *compiler, GError **error)
{
    g_autofree char *script = g_build_filename(folder, "source", "build", NULL);
    return !g_file_test(script, G_FILE_TEST_IS_REGULAR) ||
           executable_command(script, &compiler->argv, &compiler->readable, error);
}

static void sum_words(GChecksum *sum, char *const *words)
{
    for (; words && *words; words++)
        g_checksum_update(sum, (const guchar *)*words, strlen(*words) + 1);
}

/* Named by all that goes into it: the files, the command and the tools. */
static char *entry_path(const Recipe *recipe, GTree *files, const char *cache, GError **error)
{
    g_auto(Compiler) compiler = {0};
    if (recipe->source->language && !language_compiler(recipe, ".", &compiler, error))
        return NULL;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    sum_words(sum, compiler.argv);
    sum_words(sum, compiler.env);
    sum_words(sum, compiler.identities);
    TREE_EACH (node, files) {
        g_autofree char *content = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, g_tree_node_value(node));
        sum_words(sum, (char *[]){g_tree_node_key(node), content, NULL});
    }
    return g_strdup_printf("%s/%.32s", cache, g_checksum_get_string(sum));
}

static char *compiler_words(const Source *source, const Draft *draft)
{
    g_autoptr(GString) both = g_string_new(NULL);
    GBytes *streams[] = {draft->outcome.err, draft->outcome.out};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        g_string_append_len(both, g_bytes_get_data(streams[i], NULL), g_bytes_get_size(streams[i]));
    /* The linker names a temporary file, and the driver's function if the user's was inlined there. */
    g_autoptr(GRegex) object = g_regex_new("^\\S{0,300}ld: .{0,300}\\.o: in function .*\\n",
                                           G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(object, both->str, -1, 0, "", 0, NULL);
    if (text)
        g_string_assign(both, text);
    g_autoptr(GBytes) said =
        g_string_free_to_bytes(source_restore_names(source, draft->folder, both->str, both->len));
    return g_strchomp(text_cut(said, MESSAGE_BYTES));
}

static bool make_draft(const Recipe *recipe, GTree *files, const char *cache, Draft *draft, GError **error)
{
    const Language *language = recipe->source->language;
    g_auto(Compiler) compiler = {0};
    if (!(draft->folder = temp_folder(cache, error)) || !tree_write(files, draft->folder, error) ||
        !(language ? language_compiler(recipe, draft->folder, &compiler, error)
                   : script_compiler(draft->folder, &compiler, error)))
        return false;
    if (!compiler.argv || !compiler.argv[0])
        return true;
    g_autofree char *folder = g_build_filename(draft->folder, language ? NULL : "source", NULL);
    words_add_printf(&compiler.env, "TMPDIR=%s", folder);
    draft->limits = (Limits){language ? language->compile_seconds : SCRIPT_SECONDS, MEMORY_MIB, OUTPUT_MIB};
    const Job job = {.argv = compiler.argv,
                     .env = compiler.env,
                     .readable = compiler.readable,
                     .folder = folder,
                     .limits = draft->limits,
                     .file_mib = FILE_MIB};
    if (!runner_run(recipe->runner, &job, &draft->outcome, error))
        return false;
    draft->said = compiler_words(recipe->source, draft);
    return true;
}

/* Sets `*entry`, or leaves the failed run in the draft. */
static bool build_entry(const Recipe *recipe, Draft *draft, char **entry, GError **error)
{
    g_autofree char *cache = path_cache("programs", error);
    g_autoptr(GTree) files = cache ? gather_files(recipe, error) : NULL;
    g_autofree char *path = files ? entry_path(recipe, files, cache, error) : NULL;
    if (!path)
        return false;
    if (!cache_holds(path)) {
        if (!make_draft(recipe, files, cache, draft, error))
            return false;
        if (!outcome_ok(&draft->outcome))
            return true;
        if (!cache_put(draft->folder, path, error))
            return false;
    }
    *entry = g_steal_pointer(&path);
    return true;
}

static bool blame_compiler(const Source *source, const Draft *draft, GError **error)
{
    const Language *language = source->language;
    const char *name = !language            ? "its build script"
                       : language->compiler ? language->compiler
                                            : language->interpreter;
    g_autofree char *ending = outcome_describe(&draft->outcome, draft->limits);
    return fault_judge(error, "cannot compile %s, because %s failed: %s%s%s", source->shown_main, name,
                       ending, *draft->said ? "\n" : "", draft->said);
}

static bool compiler_broke(const Draft *draft)
{
    Ending ending = draft->outcome.ending;
    return ending == END_SIGNALLED || ending == END_WALL_TIME || ending == END_CANCELLED ||
           g_regex_match_simple(
               "No space left on device|Disk quota exceeded|internal compiler error|"
               "signal terminated program|unable to execute command|virtual memory exhausted",
               draft->said, 0, 0);
}

/* A failure is the source's only if the compiler can compile at all. */
static bool confirm_source_fault(const Recipe *recipe, const Draft *draft, GError **error)
{
    const Source *source = recipe->source;
    if (compiler_broke(draft))
        return blame_compiler(source, draft, error);
    if (!driver_of(source))
        return draft->outcome.ending == END_EXITED || blame_compiler(source, draft, error);
    g_autoptr(Source) empty = source_empty(source->language);
    g_auto(Draft) control = {0};
    g_autofree char *entry = NULL;
    return build_entry(&(Recipe){.source = empty, .sanitize = recipe->sanitize, .runner = recipe->runner},
                       &control, &entry, error) &&
           (entry || blame_compiler(source, &control, error));
}

bool compile_source(const Recipe *recipe, Built *built, GError **error)
{
    g_auto(Draft) draft = {0};
    built_clear(built);
    if (!build_entry(recipe, &draft, &built->entry, error))
        return false;
    if (built->entry)
        return true;
    if (!confirm_source_fault(recipe, &draft, error))
        return false;
    g_autofree char *ending = outcome_describe(&draft.outcome, draft.limits);
    built->errors = draft.outcome.ending == END_EXITED && *draft.said
                        ? g_steal_pointer(&draft.said)
                        : g_strchomp(g_strdup_printf("the compiler gave up: %s\n%s", ending, draft.said));
    return true;
}
