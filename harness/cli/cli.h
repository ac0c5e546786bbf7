/* What the commands share. A command reads its options, calls the harness and prints. */
#pragma once

#include "harness/base/fault.h"

typedef struct Command {
    const char *name, *operands, *summary;
    const char *example; /* one or more lines for --help */
    int least, most;     /* operands; -1 for any number */
    bool runs_solutions; /* so it takes --allow */
    /* Returns the exit status, which is ignored if `error` is set. */
    Status (*run)(const struct Command *command, GStrv *words, GError **error);
} Command;

/* Values are kept as typed, in one of `text`, `list` and `flag`. */
typedef struct {
    const char *name;
    const char *value, *help; /* for --help */
    char **text;
    GStrv *list; /* every value of an option that may repeat */
    gboolean *flag;
    bool output; /* it names a file to write */
    char letter;
} Option;

/* Takes the options out of `words`, leaving the operands, and answers --help. `options` is ended by {0}.
 * An output that would replace something of the user's is refused here, before any work. */
bool cli_parse(const Command *command, const Option *options, GStrv *words, GError **error);

/* The same, with an option for every report format. */
bool cli_parse_with_reports(const Command *command, const Option *options, GStrv *words, GError **error);

/* Writes the reports asked for, prints the text unless one went to standard output, and gives the status. */
Status cli_report(const json_t *result, GError **error);

/* For the other commands: writes `result` if `json_path` is set, and prints `text` unless that is "-". */
bool cli_emit(const char *json_path, const json_t *result, const char *text, GError **error);

/* An option's value. Each leaves the result alone when `text` is NULL, and names the option in its error. */
bool cli_integer(const char *option, const char *text, gint64 least, gint64 most, gint64 *value,
                 GError **error);
bool cli_number(const char *option, const char *text, double least, double most, double *value,
                GError **error);
bool cli_seed(const char *text, guint64 *seed, GError **error);
bool cli_size(const char *text, size_t *rows, size_t *cols, GError **error);
bool cli_shard(const char *text, int *shard, int *shards, GError **error);

/* clang-format off */
#define OPTION(option, variable, what, about) {.name = (option), .text = (variable), .value = (what), .help = (about)}
#define REPEATED(option, variable, what, about) {.name = (option), .list = (variable), .value = (what), .help = (about)}
#define SWITCH(option, variable, about) {.name = (option), .flag = (variable), .help = (about)}
#define OUTPUT(option, variable, about) {.name = (option), .text = (variable), .value = "FILE", .help = (about), .output = true}
#define JSON_OPTION(variable) OUTPUT("json", variable, "Write the result as JSON (- for standard output)")
#define JOBS_OPTION(variable) {.name = "jobs", .letter = 'j', .text = (variable), .value = "N", .help = "Cases at a time (default: one a core)"}
#define CHECK_OPTIONS(check) \
    OPTION("checker", &(check)->testlib, "PROGRAM", "A testlib checker, in place of comparing"), \
    OPTION("compare", &(check)->compare, "words|lines", "Ignore case and spacing, or only the ends of lines"), \
    OPTION("tolerance", &(check)->tolerance, "X", "Let a number be off by this much, absolute or relative")
/* clang-format on */
