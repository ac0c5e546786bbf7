#include "harness/lang/build.h"

#include <sys/stat.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/base/temp.h"
#include "harness/lang/cache.h"
#include "harness/lang/executable.h"
#include "harness/lang/placeholder.h"
#include "harness/lang/template.h"
#include "harness/lang/tool.h"

enum { SCRIPT_SECONDS = 60, MEMORY_MIB = 2048, OUTPUT_MIB = 8, FILE_MIB = 1024 };

void build_clear(Build *build)
{
    g_free(build->folder);
    outcome_clear(&build->outcome);
}

static bool add_driver(FileSet *files, const Driver *driver, GError **error)
{
    return (!driver->extended || add_driver(files, driver->extended, error)) &&
           (!driver->folder || fileset_add_folder(files, "driver", driver->folder, error));
}

static bool gather_files(const Build *build, FileSet *files, GError **error)
{
    const Source *source = build->request.source;
    if (!add_driver(files, source->driver, error))
        return false;
    if (build->mode == PREPARE) {
        fileset_put_text(files, TOOL_CACHE "/.keep", g_strdup(""));
        return true;
    }
    FILESET_EACH (node, source->files)
        g_tree_insert(files, g_build_filename("source", g_tree_node_key(node), NULL),
                      g_bytes_ref(g_tree_node_value(node)));
    if (build->mode != AS_FUNCTION && build->mode != CHECK_TYPES)
        return true;
    g_autofree char *main = g_build_filename("source", source->main, NULL);
    char *call = template_fill(source->driver, build->mode == AS_FUNCTION ? "call" : "type_check",
                               build->request.signature, fileset_text(files, main), error);
    if (call)
        fileset_put_text(files, source->driver->call_file ? source->driver->call_file : main, call);
    return call;
}

static const GPtrArray *steps_of(const Build *build)
{
    const Language *language = build->request.source->language;
    return build->mode == PREPARE ? language->prepare : language->compile;
}

static GStrv driver_words(const Build *build)
{
    const Language *language = build->request.source->language;
    const Driver *driver = build->request.source->driver;
    if (build->mode == AS_PROGRAM)
        return language->program_words ? language->program_words : driver->program_words;
    if (build->mode == AS_FUNCTION)
        return language->function_words ? language->function_words : driver->function_words;
    return driver->check_words;
}

/* Only once the language's tools have been found. Free the result. */
static GStrv fill(const Build *build, const char *folder, char *const *words)
{
    const Source *source = build->request.source;
    const Language *language = source->language;
    g_auto(GStrv) flags = command_join(language->flags, build->request.sanitize ? language->sanitize : NULL);
    g_autoptr(GStrvBuilder) source_list = g_strv_builder_new();
    EACH_WORD (unit, source->units)
        command_add_printf(source_list, "source/%s", unit);
    g_auto(GStrv) sources = g_strv_builder_end(source_list);
    g_autofree char *main = g_build_filename("source", source->main, NULL);
    g_autofree char *cache = g_build_filename(folder, TOOL_CACHE, NULL);
    g_autofree char *bin = language->compiler ? g_path_get_dirname(tool_path(language->compiler)) : NULL;
    g_autofree char *prefix = bin ? g_path_get_dirname(bin) : NULL;
    g_autoptr(GStrvBuilder) driver_list = g_strv_builder_new();
    placeholders_fill(driver_list, driver_words(build),
                      (Placeholder[]){{.name = "prepared", .text = build->prepared}, {0}});
    g_auto(GStrv) driver = g_strv_builder_end(driver_list);
    const Placeholder placeholders[] = {
        {.name = "prefix", .text = prefix},
        {.name = "compiler", .text = tool_path(language->compiler)},
        {.name = "interpreter", .text = tool_path(language->interpreter)},
        {.name = "folder", .text = folder},
        {.name = "cache", .text = language->prepare ? cache : NULL},
        {.name = "main", .text = build->mode == PREPARE ? NULL : main},
        {.name = "prepared", .text = build->prepared},
        {.name = "flags", .words = flags},
        {.name = "sources", .words = sources},
        {.name = "driver", .words = driver},
        {0},
    };
    g_autoptr(GStrvBuilder) filled = g_strv_builder_new();
    placeholders_fill(filled, words, placeholders);
    return g_strv_builder_end(filled);
}

static void sum_words(GChecksum *sum, char *const *words)
{
    for (; *words; words++)
        g_checksum_update(sum, (const guchar *)*words, strlen(*words) + 1);
    g_checksum_update(sum, (const guchar *)"\n", 1);
}

/* Named by all that goes into it: the commands, the tools and the files. */
static char *cached_folder(const Build *build, FileSet *files, const char *cache)
{
    const Language *language = build->request.source->language;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; language && i < steps_of(build)->len; i++) {
        g_auto(GStrv) argv = fill(build, ".", steps_of(build)->pdata[i]);
        g_auto(GStrv) env = fill(build, ".", language->environment);
        sum_words(sum, argv);
        sum_words(sum, env);
    }
    EACH_WORD (name, language ? language->tools : NULL)
        sum_words(sum, COMMAND_WORDS(tool_find(name, NULL, NULL)->identity));
    FILESET_EACH (node, files) {
        g_autofree char *content = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, g_tree_node_value(node));
        sum_words(sum, COMMAND_WORDS(g_tree_node_key(node), content));
    }
    return g_strdup_printf("%s/%.32s", cache, g_checksum_get_string(sum));
}

static bool run_step(Build *build, Job job, double seconds, GError **error)
{
    g_auto(GStrv) env = g_environ_setenv(g_strdupv((GStrv)job.env), "TMPDIR", job.folder, true);
    build->limits = (Limits){.seconds = seconds, .memory_mib = MEMORY_MIB, .output_mib = OUTPUT_MIB};
    job.env = env;
    job.limits = build->limits;
    job.file_mib = FILE_MIB;
    outcome_clear(&build->outcome);
    if (!runner_run(build->request.runner, &job, &build->outcome, error))
        return false;
    /* A contained linker cannot make its own output executable. */
    g_auto(GStrv) files = folder_files(build->folder, false, NULL);
    EACH_WORD (file, files) {
        g_autofree char *path = g_build_filename(build->folder, file, NULL);
        chmod(path, 0700);
    }
    return true;
}

static bool run_script(Build *build, GError **error)
{
    g_autofree char *folder = g_build_filename(build->folder, "source", NULL);
    g_autofree char *script = g_build_filename(folder, "build", NULL);
    g_auto(GStrv) argv = NULL, readable = NULL;
    build->tool = "its build script";
    return !g_file_test(script, G_FILE_TEST_IS_REGULAR) ||
           (executable_command(script, NULL, &argv, &readable, error) &&
            run_step(build, (Job){.argv = argv, .readable = readable, .folder = folder}, SCRIPT_SECONDS,
                     error));
}

static bool run_steps(Build *build, GStrv readable, GError **error)
{
    const Language *language = build->request.source->language;
    g_auto(GStrv) env = fill(build, build->folder, language->environment);
    if (language->compiler) {
        /* It finds its linker in PATH, where another toolchain's, which it may not read, can come first. */
        g_autofree char *own = g_path_get_dirname(tool_path(language->compiler));
        g_autofree char *path = g_strconcat(own, ":/usr/local/bin:/usr/bin:/bin", NULL);
        env = g_environ_setenv(env, "PATH", path, false);
    }
    double seconds = build->mode == PREPARE ? language->prepare_seconds : language->compile_seconds;
    for (guint i = 0; i < steps_of(build)->len && outcome_ok(&build->outcome); i++) {
        GStrv step = steps_of(build)->pdata[i];
        g_auto(GStrv) argv = fill(build, build->folder, step);
        build->tool = g_str_equal(step[0], "{compiler}")      ? language->compiler
                      : g_str_equal(step[0], "{interpreter}") ? language->interpreter
                                                              : step[0];
        if (step[0][0] != '{') {
            g_free(argv[0]);
            argv[0] = g_strdup(tool_path(step[0]));
        }
        const Job job = {.argv = argv, .env = env, .readable = readable, .folder = build->folder};
        if (argv[0] && !run_step(build, job, seconds, error))
            return false;
    }
    g_autofree char *cache = g_build_filename(build->folder, TOOL_CACHE, NULL);
    if (build->prepared)
        folder_remove(cache);
    return true;
}

bool build_run(Build *build, GError **error)
{
    const Language *language = build->request.source->language;
    g_autoptr(FileSet) files = fileset_new();
    g_autofree char *cache = gather_files(build, files, error)
                                 ? path_cache(build->mode == PREPARE ? "prepared" : "programs", error)
                                 : NULL;
    g_auto(GStrv) readable = cache ? tools_readable(language, build->prepared, NULL, error) : NULL;
    if (!readable)
        return false;
    g_autofree char *cached = cached_folder(build, files, cache);
    if (!cache_holds(cached)) {
        if (!(build->folder = temp_folder(cache, error)))
            return false;
        bool ran = fileset_write(files, build->folder, error) &&
                   (language ? run_steps(build, readable, error) : run_script(build, error)) &&
                   (!outcome_ok(&build->outcome) || cache_put(build->folder, cached, error));
        folder_remove(build->folder);
        if (!ran || !outcome_ok(&build->outcome))
            return ran;
    }
    g_free(build->folder);
    build->folder = g_steal_pointer(&cached);
    return true;
}
