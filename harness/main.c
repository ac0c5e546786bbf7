#include <signal.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/cli/cli.h"
#include "harness/run/warden.h"
#include "solvers/simd.h"

#define COMMAND(name) extern const Command name;
#include "harness/cli/commands.def"
#undef COMMAND

const Command *const commands[] = {
#define COMMAND(name) &(name),
#include "harness/cli/commands.def"
    NULL};

static void print_help(FILE *out)
{
    fputs("Usage: gridjudge COMMAND [OPTION...]\n\n", out);
    for (const Command *const *command = commands; *command; command++) {
        const char *summary = (*command)->summary;
        fprintf(out, "  %-12s%.*s\n", (*command)->name, (int)strcspn(summary, "\n"), summary);
    }
    fputs("\nExample:\n  gridjudge judge block-move solution.py\n\n"
          "'gridjudge COMMAND --help' gives a command's options.\n",
          out);
}

static Status dispatch(char **argv, GError **error)
{
    const char *name = argv[0], *simd = g_getenv("GRIDJUDGE_SIMD");
    if (!name) {
        print_help(stderr);
        return FAULT_INPUT;
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help")) {
        print_help(stdout);
        return STATUS_OK;
    }
    if (g_str_equal(name, "--version")) {
        puts("gridjudge " GRIDJUDGE_VERSION);
        return STATUS_OK;
    }
    if (simd && *simd && !simd_cap(simd)) {
        fault_input(error, "GRIDJUDGE_SIMD is '%s'; it takes scalar, avx2 or avx512", simd);
        return FAULT_INPUT;
    }

    g_autoptr(GString) known = g_string_new(NULL);
    for (const Command *const *command = commands; *command; command++) {
        if (g_str_equal(name, (*command)->name))
            return (*command)->run(*command, argv, error);
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*command)->name);
    }
    fault_input(error, "there is no command '%s'; the known ones are %s", name, known->str);
    return FAULT_INPUT;
}

/* GLib gives up, and would abort, when it cannot get memory or a thread. */
static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *unused)
{
    (void)domain, (void)level, (void)unused;
    fprintf(stderr, "gridjudge: out of memory or threads (%s)\n", message);
    temp_clean_up();
    _Exit(FAULT_JUDGE);
}

/* GLib would turn the help's characters into the locale's, which is never set. */
static void print_as_is(const char *text)
{
    fputs(text, stdout);
}

int main(int argc, char **argv)
{
    if (argc > 1 && g_str_equal(argv[1], WARDEN_FLAG))
        return warden_main(argv + 2);

    /* A closed pipe or a full quota becomes an error that is reported after cleaning up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    g_set_print_handler(print_as_is);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);

    g_autoptr(GError) error = NULL;
    Status status = dispatch(argv + 1, &error);
    temp_clean_up();
    return (int)(error || !output_flush(&error) ? fault_report(error) : status);
}
