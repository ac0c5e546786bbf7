#include "harness/lang/program.h"

#include "harness/base/command.h"
#include "harness/lang/executable.h"
#include "harness/lang/function.h"
#include "harness/lang/template.h"
#include "harness/lang/tool.h"
#include "harness/lang/unreadable.h"
#include "harness/run/allow.h"

enum { PACKAGE_RECURSION = 250000 };

static bool launch_run_script(Program *program, GError **error)
{
    Launch *launch = program->launch;
    g_autofree char *script = g_build_filename(launch->compiled.folder, "source", "run", NULL);
    if (g_file_test(script, G_FILE_TEST_IS_REGULAR))
        return executable_command(script, launch->compiled.folder, &launch->argv, &launch->readable, error);
    program->compile_error = g_strdup("its build script made no file named run");
    return true;
}

static bool launch_in_language(Launch *launch, const BuildOptions *options, GError **error)
{
    const Source *source = launch->source;
    g_autoptr(GStrvBuilder) env = g_strv_builder_new();
    if (options->package)
        command_add_printf(env, "GRIDJUDGE_RECURSION=%d", PACKAGE_RECURSION);
    if (options->entry)
        command_add_printf(env, "GRIDJUDGE_ENTRY=%s", options->entry);
    if (allowed_paths() && !source->is_folder) {
        g_autofree char *origin = g_canonicalize_filename(source->shown_main, NULL);
        command_add_printf(env, "GRIDJUDGE_ORIGIN=%s", origin);
    }
    launch->env = g_strv_builder_end(env);
    /* The compiler's files too: one that is installed under the home folder brings its own run-time
     * libraries. */
    launch->readable =
        tools_readable(source->language, launch->compiled.prepared, launch->compiled.folder, error);
    return launch->readable;
}

static char *note_on(const Program *program, const Signature *signature)
{
    const Source *source = program->launch->source;
    if (source_is_garbled(source))
        return g_strdup("a string or a name in it is not UTF-8, and cannot be read: save the file as UTF-8");
    const char *hint =
        driver_hint(source->driver, fileset_text(source->files, source->main), program->compile_error);
    if (hint)
        return g_strdup(hint);
    char *unreadable = program->compile_error ? unreadable_note(program, program->compile_error) : NULL;
    if (!unreadable && signature && source->driver->programs_only && !source_reads_input(source))
        return g_strdup_printf("no function is called in %s: it must be a program that reads standard input",
                               source->language->name);
    bool unasked =
        program->compile_error && source->driver->folder && !template_exists(source->driver, "call");
    if (unreadable || !signature || program->called || unasked || source_reads_input(source))
        return unreadable;
    return g_strdup_printf("it defines no function %s that takes the problem's parameters, so it was taken "
                           "for a program that reads standard input",
                           signature->name);
}

static bool launch_source(Program *program, const Language *language, const BuildOptions *options,
                          Runner *runner, GError **error)
{
    Launch *launch = program->launch;
    const Driver *driver = driver_load(language && options->signature ? language->driver : NULL, error);
    if (!driver)
        return false;
    bool compiler_decides = template_exists(driver, "call");
    bool driver_decides = driver->folder && !compiler_decides && !driver->programs_only;
    Variant variant = options->package ? FOR_PACKAGES : driver_decides ? FOR_FUNCTIONS : FOR_PROGRAMS;
    launch->source =
        source_read(program->name, language ? language->variants[variant] : NULL, options->entry, error);
    const BuildRequest request = {.source = launch->source,
                                  .signature = options->signature,
                                  .sanitize = options->sanitize,
                                  .runner = runner};
    if (!launch->source ||
        !(compiler_decides ? function_compile(program, language, &request, error)
                           : compile_source(&request, AS_PROGRAM, &launch->compiled, error)))
        return false;
    program->compile_error = g_steal_pointer(&launch->compiled.errors);
    if (launch->compiled.folder) {
        if (!(language ? launch_in_language(launch, options, error) : launch_run_script(program, error)) ||
            (driver_decides && !function_find(program, options->signature, runner, error)))
            return false;
    }
    program->compiler = language ? launch->source->language->compiler : NULL;
    program->jit = language && launch->source->language->jit;
    program->bare_arrays = driver->bare_arrays && program->called && program->called->returns.depth;
    program->serves = program->called || launch->source->driver->serves_programs;
    program->isolates_calls = program->called && driver->isolates_calls;
    program->spelling = program->called ? driver->spelling : NULL;
    if (!program->note)
        program->note = note_on(program, options->signature);
    return true;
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
    program->launch->readable = command_line(argv[0]);
    return program;
}

Program *program_build(const char *name, const BuildOptions *options, Runner *runner, GError **error)
{
    const Language *language;
    g_autoptr(GError) cause = NULL;
    if (!g_file_test(name, G_FILE_TEST_EXISTS))
        return fault_input(error, "cannot read %s: no such file", name);
    if (!languages_load(error))
        return NULL;
    if (!source_language(name, &language, &cause)) {
        bool unknown = g_file_test(name, G_FILE_TEST_IS_REGULAR) && !language_of(languages_load(NULL), name);
        g_autofree char *advice = language_advice(unknown ? name : "");
        return fault_input(error, "cannot run %s: %s%s", name, cause->message, advice);
    }
    g_autoptr(Program) program = program_new(name);
    bool ready =
        language || g_file_test(name, G_FILE_TEST_IS_DIR)
            ? launch_source(program, language, options, runner, error)
            : executable_command(name, NULL, &program->launch->argv, &program->launch->readable, error);
    return ready ? g_steal_pointer(&program) : NULL;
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
    compiled_clear(&launch->compiled);
    g_free(launch);
    g_free(program->name);
    g_free(program->compile_error);
    g_free(program->note);
    g_free(program);
}

bool program_usable(const Program *program, const char *role, GError **error)
{
    if (!program || !program->compile_error)
        return program;
    return fault_judge(error, "the %s %s does not compile:\n%s%s%s", role, program->name,
                       program->compile_error, program->note ? "\n" : "", program->note ? program->note : "");
}
