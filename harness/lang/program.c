#include "harness/lang/program.h"

#include "harness/lang/compile.h"
#include "harness/lang/executable.h"
#include "harness/lang/function.h"
#include "harness/lang/hidden.h"
#include "harness/lang/tool.h"
#include "harness/lang/words.h"
#include "harness/run/allow.h"

enum { PACKAGE_RECURSION = 250000 };

static bool launch_run_script(Program *program, GError **error)
{
    Launch *launch = program->launch;
    g_autofree char *script = g_build_filename(launch->entry, "source", "run", NULL);
    if (g_file_test(script, G_FILE_TEST_IS_REGULAR))
        return executable_command(script, &launch->argv, &launch->readable, error);
    program->compile_error = g_strdup("its build script made no file named run");
    return true;
}

static bool launch_in_language(Launch *launch, const BuildOptions *options, GError **error)
{
    const Source *source = launch->source;
    const Language *language = source->language;
    if (options->package)
        words_add_printf(&launch->env, "GRIDJUDGE_RECURSION=%d", PACKAGE_RECURSION);
    if (options->entry)
        words_add_printf(&launch->env, "GRIDJUDGE_ENTRY=%s", options->entry);
    if (allowed_paths() && !source->folder) {
        g_autofree char *origin = g_canonicalize_filename(source->shown_main, NULL);
        words_add_printf(&launch->env, "GRIDJUDGE_ORIGIN=%s", origin);
    }
    words_add_all(&launch->env, language->environment);
    /* A compiler that is installed under the home folder brings its own run-time libraries. */
    const char *names[] = {language->compiler, language->interpreter};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const Tool *tool = names[i] ? tool_find(names[i], language, error) : NULL;
        if (names[i] && !tool)
            return false;
        words_add_all(&launch->readable, tool ? tool->readable : NULL);
        launch->interpreter = tool ? tool->path : NULL;
    }
    return true;
}

static char *note_on(const Program *program, const Signature *signature)
{
    const Source *source = program->launch->source;
    if (source_is_garbled(source))
        return g_strdup("a string or a name in it is not UTF-8, and cannot be read: save the file as UTF-8");
    char *hidden = program->compile_error ? hidden_note(program, program->compile_error) : NULL;
    const Driver *driver = source->language ? source->language->driver : NULL;
    bool unasked = program->compile_error && driver && !driver->append_call;
    if (hidden || !signature || program->called || unasked || source_reads_input(source))
        return hidden;
    return g_strdup_printf("it defines no function %s that takes the problem's parameters, so it was taken "
                           "for a program that reads standard input",
                           signature->name);
}

static bool compile_whole(Program *program, bool sanitize, Runner *runner, GError **error)
{
    g_auto(Built) built = {0};
    if (!compile_source(&(Recipe){.source = program->launch->source, .sanitize = sanitize, .runner = runner},
                        &built, error))
        return false;
    program->launch->entry = g_steal_pointer(&built.entry);
    program->compile_error = g_steal_pointer(&built.errors);
    return true;
}

static bool launch_source(Program *program, const Language *language, const BuildOptions *options,
                          Runner *runner, GError **error)
{
    Launch *launch = program->launch;
    const Driver *driver = language && options->signature ? language->driver : NULL;
    bool compiler_decides = driver && driver->append_call;
    Purpose purpose = options->package              ? FOR_PACKAGES
                      : driver && !compiler_decides ? FOR_FUNCTIONS
                                                    : FOR_PROGRAMS;
    launch->source =
        source_read(program->name, language ? language->variants[purpose] : NULL, options->entry, error);
    if (!launch->source || !(compiler_decides ? function_compile(program, language, options, runner, error)
                                              : compile_whole(program, options->sanitize, runner, error)))
        return false;
    if (launch->entry) {
        words_add(&launch->readable, launch->entry);
        if (!(language ? launch_in_language(launch, options, error) : launch_run_script(program, error)) ||
            (driver && !compiler_decides && !function_find(program, options->signature, runner, error)))
            return false;
    }
    program->compiler = language ? launch->source->language->compiler : NULL;
    program->bare_arrays = driver && driver->bare_arrays && program->called && program->called->returns.depth;
    if (!program->note)
        program->note = note_on(program, options->signature);
    return true;
}

static bool launch_file(Program *program, const BuildOptions *options, Runner *runner, GError **error)
{
    const char *path = program->name;
    const Language *language;
    if (!languages_load(error))
        return false;
    if (!source_language(path, &language, error)) {
        g_prefix_error(error, "cannot run %s: ", path);
        return false;
    }
    if (language || g_file_test(path, G_FILE_TEST_IS_DIR))
        return launch_source(program, language, options, runner, error);
    return executable_command(path, &program->launch->argv, &program->launch->readable, error);
}

static Program *program_new(const char *name)
{
    Program *program = g_new0(Program, 1);
    program->name = g_strdup(name);
    program->launch = g_new0(Launch, 1);
    return program;
}

Program *program_of_command(const char *name, char *const *argv, char *const *env)
{
    Program *program = program_new(name);
    program->built_in = true;
    program->launch->argv = g_strdupv((GStrv)argv);
    program->launch->env = g_strdupv((GStrv)env);
    words_add(&program->launch->readable, argv[0]);
    return program;
}

Program *program_build(const char *name, const BuildOptions *options, Runner *runner, GError **error)
{
    if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        fault_input(error, "cannot read %s: no such file", name);
        return NULL;
    }
    g_autoptr(Program) program = program_new(name);
    return launch_file(program, options, runner, error) ? g_steal_pointer(&program) : NULL;
}

void program_free(Program *program)
{
    if (!program)
        return;
    Launch *launch = program->launch;
    g_strfreev(launch->argv);
    g_strfreev(launch->env);
    g_strfreev(launch->readable);
    g_clear_pointer(&launch->source, source_free);
    g_free(launch->entry);
    g_free(launch);
    g_free(program->name);
    g_free(program->compile_error);
    g_free(program->note);
    g_free(program);
}

bool program_fault(const Program *program, const char *role, GError **error)
{
    return fault_judge(error, "the %s %s does not compile:\n%s%s%s", role, program->name,
                       program->compile_error, program->note ? "\n" : "", program->note ? program->note : "");
}
