/* Decides whether an output is right: as JSON values, as tokens, or by a checker program. */
#pragma once

#include "harness/lang/program.h"
#include "harness/problem/problem.h"

typedef struct {
    bool accepted;
    char *message; /* why not, with the place of the first difference; NULL if accepted */
    bool located;  /* whether the two offsets say where answer and output first differ */
    size_t answer_offset, output_offset;
    char *note;  /* how an accepted output differs, where a stricter site would mind; or NULL */
    bool scored; /* whether a validator gave the points in `score` */
    double score;
} Ruling;

static inline void ruling_clear(Ruling *ruling)
{
    g_free(ruling->message);
    g_free(ruling->note);
    *ruling = (Ruling){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ruling, ruling_clear)

typedef struct Checker Checker;

/* What the user puts in place of the problem's own way. Each is as it was typed, or NULL. */
typedef struct {
    char *testlib;   /* a checker program */
    char *compare;   /* "words" or "lines" */
    char *tolerance; /* of numbers, both absolute and relative */
} CheckOptions;

/* Why the problem's own validators cannot run here, or NULL. Free the result. */
char *checker_unsupported(const Problem *problem);

Checker *checker_new(const Problem *problem, const CheckOptions *options, Runner *runner, GError **error);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* Safe from any thread. `test` is NULL for an input that is no case. False if the checker itself failed. */
bool checker_rule(const Checker *checker, Runner *runner, const Case *test, GBytes *input, GBytes *answer,
                  GBytes *output, Ruling *ruling, GError **error);
