/* What the four parts of verify share. */
#pragma once

#include "harness/judge/legal.h"
#include "harness/judge/verify.h"

typedef struct {
    Problem *problem;
    const VerifyOptions *options;
    Context *context; /* prepared once the answers are checked */
    Legal *legal;     /* while the inputs are checked */
    json_t *checks;
    const char *kind; /* of the checks being made: "setting", "input", "answer" or "submission" */
    size_t failures;  /* of that kind */
    size_t doubts;    /* inputs that break only a guess */
    size_t checked;   /* how many of that kind were really put to a test */
} Verifier;

typedef enum { CHECK_OK, CHECK_FAILED, CHECK_SKIPPED, CHECK_WARNING } CheckStatus;

void verifier_note(Verifier *verifier, CheckStatus status, const char *subject, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Turns bad input, if that is what `cause` holds, into a failed check, and passes any other fault on. */
bool verifier_absorb(Verifier *verifier, const char *subject, GError *cause, GError **error);

/* Texts that no sound validator accepts for every case, ended by {0}. */
typedef struct {
    const char *name, *text;
} Junk;
extern const Junk JUNK[];

bool verify_settings(Verifier *verifier, GError **error);
bool verify_inputs(Verifier *verifier, GError **error);
bool verify_answers(Verifier *verifier, GError **error);
bool verify_submissions(Verifier *verifier, GError **error);
