/* What the commands share. A command reads its options, calls the harness and prints. */
#pragma once

#include "harness/input/input.h"

enum { DAY = 24 * 60 * 60 }; /* the most seconds that an option takes */

typedef struct Command {
    const char *name, *operands, *summary;
    const char *example; /* one or more lines for --help */
    int least, most;     /* operands; -1 for any number */
    bool finds_problem;  /* in a problem's folder, its PROBLEM may be left out */
    bool runs_solutions; /* so it takes --allow and --language */
    bool reports;        /* so it takes an option for each report format, and not only --json */
    bool pages;          /* so it takes those of them that are pages */
    /* Returns the exit status, which is ignored if `error` is set. */
    Status (*run)(const struct Command *command, char **words, GError **error);
} Command;

extern const Command *const commands[]; /* ended by NULL */

/* Values are put as typed in one of `text`, `list` and `flag`. Like operands, they are never freed. */
typedef struct {
    const char *name;
    const char *placeholder, *help; /* for --help */
    char **text;
    GStrv *list; /* every value of an option that may repeat */
    gboolean *flag;
    bool output; /* it names a file to write */
    char letter;
    /* Set by cli_parse: */
    GStrv given;
    char *last; /* the value that counts, unless it may repeat */
} Option;

/* Takes the options out of `words`, leaving the operands, and answers --help. `own` is NULL or ended by {0}.
 */
bool cli_parse(const Command *command, const Option *own, char **words, GError **error);
/* All of a command's options, as it would give them to cli_parse; ended by {0}. Free the result. */
Option *cli_options(const Command *command);

const char *cli_value(const char *name); /* of an option, or NULL if it was not given */
bool cli_wants_text(void);               /* no, if an option has taken standard output */

/* The problem that is named, or for NULL every built-in one. Free the result. */
GStrv cli_problems(const char *named);

/* Bad input if an output has no folder, is named twice, or is one of the command's inputs, a part of a
 * problem, or a program. Any other file may be replaced, since that is how a report is written again.
 * cli_parse calls it, before any work. */
bool outputs_check(const Option *options, char *const *operands, GError **error);

/* Prints text for people, if it is wanted. */
void cli_print(const char *text);

/* Both print the text, write the files asked for, and give the result's status. The first is for a command
 * that has `reports` or `pages`. */
Status cli_report(const json_t *result, GError **error);
Status cli_emit(const json_t *result, const char *text, GError **error);

/* An option's value. Each leaves the result alone when `text` is NULL, and names the option in its error. */
bool cli_count(const char *option, const char *text, gint64 most, gint64 *value, GError **error);
bool cli_number(const char *option, const char *text, double least, double most, double *value,
                GError **error);
bool cli_seed(const char *text, guint64 *seed, GError **error);
bool cli_size(const char *text, Shape *shape, GError **error);
bool cli_shard(const char *text, int *shard, int *shards, GError **error);

/* clang-format off */
#define OPTION(option, variable, what, about) {.name = (option), .text = (variable), .placeholder = (what), .help = (about)}
#define REPEATED(option, variable, what, about) {.name = (option), .list = (variable), .placeholder = (what), .help = (about)}
#define SWITCH(option, variable, about) {.name = (option), .flag = (variable), .help = (about)}
#define OUTPUT(option, variable, about) {.name = (option), .text = (variable), .placeholder = "FILE", .help = (about), .output = true}
#define JOBS_OPTION(variable) {.name = "jobs", .letter = 'j', .text = (variable), .placeholder = "N", .help = "Cases at a time (default: one a core)"}
#define CHECK_OPTIONS(check) \
    OPTION("checker", &(check)->testlib, "PROGRAM", "A testlib checker, in place of comparing"), \
    OPTION("compare", &(check)->compare, "words|lines", "Ignore case and spacing, or only the ends of lines"), \
    OPTION("tolerance", &(check)->tolerance, "X", "Let a number be off by this much, absolute or relative")
/* clang-format on */
