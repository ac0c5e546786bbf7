#include "harness/lang/program.h"

#include "harness/base/boards.h"
#include "harness/base/paths.h"
#include "harness/lang/compile.h"
#include "harness/lang/executable.h"
#include "harness/lang/launch.h"
#include "harness/lang/tool.h"
#include "harness/lang/words.h"

static void launch_solver(Program *program, const Puzzle *puzzle)
{
    Launch *launch = program->launch;
    const char *argv[] = {path_self(), "solve", puzzle->name, "-", "--solver", program->solver->name, NULL};
    launch->argv = g_strdupv((GStrv)argv);
    words_add(&launch->readable, path_self());
    if (g_getenv("GRIDJUDGE_SIMD"))
        words_add_printf(&launch->env, "GRIDJUDGE_SIMD=%s", g_getenv("GRIDJUDGE_SIMD"));
}

static bool launch_run_script(Program *program, GError **error)
{
    Launch *launch = program->launch;
    g_autofree char *script = g_build_filename(launch->entry, "source", "run", NULL);
    if (g_file_test(script, G_FILE_TEST_IS_REGULAR))
        return executable_command(script, &launch->argv, &launch->readable, error);
    program->compile_error = g_strdup("its build script made no file named run");
    return true;
}

static bool launch_in_language(Launch *launch, const Language *language, GError **error)
{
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

static char *note_on(const Source *source, const Signature *signature)
{
    if (source_is_garbled(source))
        return g_strdup("a string or a name in it is not UTF-8, and cannot be read: save the file as UTF-8");
    if (signature && !source->called && !source_reads_input(source))
        return g_strdup_printf(
            "it defines no function %s that takes the problem's parameters, so it was taken "
            "for a program that reads standard input",
            signature->name);
    return NULL;
}

static bool launch_source(Program *program, const Language *language, const BuildOptions *options,
                          Runner *runner, GError **error)
{
    Launch *launch = program->launch;
    const Source *source = launch->source = source_read(program->name, language, options->signature, error);
    if (!source ||
        !compile_source(source, options->sanitize, runner, &launch->entry, &program->compile_error, error))
        return false;
    program->called = source->called;
    program->note = note_on(source, options->signature);
    if (program->compile_error)
        return true;
    words_add(&launch->readable, launch->entry);
    return language ? launch_in_language(launch, language, error) : launch_run_script(program, error);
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

static void refuse_name(const char *name, const Puzzle *puzzle, GError **error)
{
    if (puzzle && !strpbrk(name, "./")) {
        solver_named(puzzle, name, error);
        g_prefix_error(error, "no such file, and ");
    } else {
        fault_input(error, "cannot read %s: no such file", name);
    }
}

Program *program_build(const char *name, const BuildOptions *options, Runner *runner, GError **error)
{
    g_autoptr(Program) program = g_new0(Program, 1);
    program->name = g_strdup(name);
    program->launch = g_new0(Launch, 1);
    program->solver = options->puzzle ? solver_find(options->puzzle, name) : NULL;
    if (program->solver) {
        launch_solver(program, options->puzzle);
    } else if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        refuse_name(name, options->puzzle, error);
        return NULL;
    } else if (!launch_file(program, options, runner, error)) {
        return NULL;
    }
    return g_steal_pointer(&program);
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

char *program_unsupported(const char *path)
{
    g_autoptr(GError) error = NULL;
    const Language *language;
    /* A faulty languages.yaml is for program_build to report. */
    if (!languages_load(NULL))
        return NULL;
    if (!source_language(path, &language, &error))
        return g_strdup(error->message);
    g_auto(GStrv) interpreter = language ? NULL : executable_interpreter(path);
    g_autofree char *found = interpreter ? g_find_program_in_path(interpreter[0]) : NULL;
    return interpreter && !found
               ? g_strdup_printf("its #! line asks for %s, which is not installed", interpreter[0])
               : NULL;
}
