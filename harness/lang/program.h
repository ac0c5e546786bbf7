/* A solution, checker or generator made ready to run: a built-in solver, an executable, or source code. */
#pragma once

#include "harness/base/signature.h"
#include "harness/base/verdict.h"
#include "harness/run/dialogue.h"

typedef struct {
    const Signature *signature; /* the function to call if the source defines it; may be NULL */
    const char *entry;          /* the file or class that a folder starts from; may be NULL */
    bool package;               /* it is built and run as Kattis would, not as the practice sites do */
    bool sanitize;
} BuildOptions;

/* Read-only once built, so threads may share it. */
typedef struct Program {
    char *name;              /* as the user gave it */
    bool built_in;           /* it is a ready command of the harness's own, not a user's file */
    char *compile_error;     /* if set, the verdict is CE and the program must not be run */
    char *note;              /* something that the user should know, or NULL */
    const Signature *called; /* set if a driver calls its function; else it reads standard input */
    const char *compiler;    /* its name, or NULL */
    bool bare_arrays;        /* its function returns an array without its length */
    bool serves;             /* it can stay loaded, in a Session */
    bool isolates_calls;     /* it can be Loaded */
    json_t *spelling;      /* its language's words for those of a function's result, such as null; or NULL */
    bool jit;              /* its runtime compiles it as it runs, so no two runs do the same work */
    struct Launch *launch; /* private */
} Program;

/* Resolves a name, and compiles if the cache does not hold the result. A source that does not compile is
 * a Program too. An unknown name is bad input; a missing compiler is the judge's fault. */
Program *program_build(const char *name, const BuildOptions *options, Runner *runner, GError **error);

/* A built-in program, for a command that is ready to run. argv[0] is an absolute path, which it may read.
 * `env` is NAME=VALUE words, or NULL. All is copied. */
Program *program_of_command(const char *name, char *const *argv, char *const *env);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* Whether a program that the judge itself needs, such as a "reference", can be run. A compile error is the
 * judge's fault; NULL stands for a build that has already set `error`. */
bool program_usable(const Program *program, const char *role, GError **error);

typedef struct {
    GBytes *input; /* for a called program: one compact JSON value a line, of the right types */
    Limits limits;
    size_t result_length, result_width; /* of the expected array and its rows, for `bare_arrays` */
    char *const *arguments;             /* further words for the command; may be NULL */
    char *const *readable;              /* as in Job */
    const char *folder;
} Call;

/* What came of a call. AC means only that it ran to its end; the output is still to be checked. */
typedef struct {
    Verdict verdict; /* AC, TLE, MLE, OLE or RE; SKIP if it was cancelled */
    char *message;   /* what went wrong, in words; NULL for AC */
    GBytes *output;  /* the function's result as JSON, or standard output */
    GBytes *printed; /* all else that it printed, with the user's own file name in tracebacks */
    char *note;     /* what the verdict does not tell, such as that a failure may not be its fault; or NULL */
    char *exchange; /* what passed between it and a validator, in a problem of several steps; or NULL */
    bool loading;   /* it failed before its function was called, so the input had no part in that */
    guint crash;    /* for RE: equal for two of one exception, signal or exit status */
    int exit_status; /* -1 unless it exited by itself */
    double cpu_ms, wall_ms;
    double call_ms; /* negative where there is none */
    long memory_kib;
} Reply;

void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

/* A failure's message with its note, for where there is room for one text. Free the result. */
char *reply_explain(const Reply *reply);

/* What it printed, cut to size, after a colon and with its note; "" if that is nothing. Free the result. */
char *reply_remarks(const Reply *reply);

/* Runs one call in a fresh process. False only for a fault of the judge. */
bool program_run(const Program *program, Runner *runner, const Call *call, Reply *reply, GError **error);

/* One of the two programs of a dialogue. Its call has no input, and its reply no output. */
typedef struct {
    const Program *program;
    const Call *call;
    Reply *reply;
} Speaker;

/* The same for two at once, each reading what the other writes. */
bool programs_talk(Dialogue *dialogue, Runner *runner, Speaker solution, Speaker validator, GError **error);

/* The command and the extra environment for a timed run, in which a driver also reports the call's CPU time.
 * Free both. */
GStrv program_command(const Program *program, const Call *call, GStrv *env);
