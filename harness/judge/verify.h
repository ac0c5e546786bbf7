/* Checks a problem itself: its inputs, its answers and its submissions. */
#pragma once

#include "harness/judge/checker.h"

/* An array of checks, each {"kind", "subject", "status", "message"}. A fault of the problem is a check with
 * the status "failed"; NULL means that the checking itself could not be done. */
json_t *verify_problem(const Problem *problem, GError **error);

/* The rest is shared by its parts. */
typedef struct {
    const Problem *problem;
    Runner *runner;
    json_t *checks;
    const char *kind; /* of the checks being made: "input", "answer" or "submission" */
    size_t failures;  /* of that kind */
} Audit;

typedef enum { CHECK_OK, CHECK_FAILED, CHECK_SKIPPED } CheckStatus;

void audit_note(Audit *audit, CheckStatus status, const char *subject, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Turns bad input, if that is what `cause` holds, into a failed check, and passes any other fault on. */
bool audit_absorb(Audit *audit, const char *subject, GError *cause, GError **error);

bool verify_inputs(Audit *audit, GError **error);
bool verify_answers(Audit *audit, GError **error);
bool verify_submissions(Audit *audit, GError **error);
