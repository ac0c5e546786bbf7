/* One case put to checker programs: the files that they get, and what their endings and feedback mean. */
#pragma once

#include "harness/judge/ruling.h"
#include "harness/judge/validator.h"

/* It lasts through all the passes of a case. The files are copies, since a contained program cannot read the
 * problem's folder. */
typedef struct {
    const Problem *problem;
    const Case *test;   /* NULL for an input that is no case */
    char *const *flags; /* for a Kattis validator; may be NULL */
    int passes_left;    /* this one included; 0 where the problem has no passes */
    char *folder, *input, *answer, *output, *feedback;
    GBytes *next_input; /* after an accepted pass that is not the last; else NULL */
} Validation;

/* Lays the files out in a new folder in `parent`. */
bool validation_open(Validation *validation, const char *parent, GBytes *input, GBytes *answer,
                     GError **error);
void validation_clear(Validation *validation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Validation, validation_clear)

/* The words for the validator's command. Free the result. */
GStrv validation_arguments(const Validation *validation, const Validator *validator);

/* Reads how the validator ended. False, as the judge's fault, unless it accepted or rejected. */
bool validation_rule(Validation *validation, const Validator *validator, const Reply *reply, Ruling *ruling,
                     GError **error);

/* Runs it on an output, and rules. NULL stands for the file that a testlib interactor has written. */
bool validation_ask(Validation *validation, const Validator *validator, Runner *runner, GBytes *output,
                    Ruling *ruling, GError **error);
