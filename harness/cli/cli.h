/* What the commands share. A command reads its options, calls the harness and prints. */
#pragma once

#include "harness/base/fault.h"

typedef struct Command {
    const char *name, *operands, *summary;
    const char *example; /* one or more lines for --help */
    int least, most;     /* operands; -1 for any number */
    /* Returns the exit status, which is ignored if `error` is set. */
    Status (*run)(const struct Command *command, GStrv *words, GError **error);
} Command;

/* Takes the options out of `words`, leaving the operands, and answers --help. `entries` is ended by {0}.
 * Paths and names should be G_OPTION_ARG_FILENAME, which passes any bytes in any locale. */
bool cli_parse(const Command *command, const GOptionEntry *entries, GStrv *words, GError **error);

/* The same, with an option for every report format. */
bool cli_parse_with_reports(const Command *command, const GOptionEntry *entries, GStrv *words,
                            GError **error);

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

/* An entry whose value is kept as typed, in a `char *`. */
#define OPTION(name, variable, value, help)                                                                  \
    {                                                                                                        \
        name, 0, 0, G_OPTION_ARG_FILENAME, variable, help, value                                             \
    }
#define SWITCH(name, variable, help)                                                                         \
    {                                                                                                        \
        name, 0, 0, G_OPTION_ARG_NONE, variable, help, NULL                                                  \
    }
#define JSON_OPTION(variable)                                                                                \
    OPTION("json", variable, "FILE", "Write the result as JSON (- for standard output)")
