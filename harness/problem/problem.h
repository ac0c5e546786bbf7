/* A problem folder: ours, a Kattis or Polygon package, plain pairs of files, or a saved page. Read-only once
 * loaded. */
#pragma once

#include "harness/base/signature.h"
#include "harness/base/verdict.h"
#include "harness/input/declared.h"
#include "harness/problem/import/page.h"
#include "harness/problem/scoring.h"
#include "harness/puzzles/puzzles.h"

/* Whether an output validator sets the points of a case. */
typedef enum {
    POINTS_FIXED,    /* it cannot */
    POINTS_BOUNDED,  /* it may, up to the case's own */
    POINTS_FREE,     /* it may, to any number */
    POINTS_REQUIRED, /* it must */
} Points;

typedef struct {
    char *name;           /* "sample", "secret", or the path under secret, such as "rules" */
    Scoring scoring;      /* all zero for a group that scores nothing */
    bool beyond;          /* past the site's limits: judged only on request */
    bool efficiency;      /* a time-out here alone means "right but slow" */
    double seconds;       /* its own time limit, or 0 */
    GHashTable *expected; /* a built-in solver's name to the Verdict that it must get, if not AC */
    Points points;
    int case_count;
} Group;

/* How a generated case is drawn. What it points to is the problem's. */
typedef struct {
    const char *family, *sha256;
    size_t size;
    uint64_t seed;
    const json_t *answer;
} Recipe;

typedef struct {
    char *name; /* "sample/1", "secret/rules/slide-left" */
    const Group *group;
    char *input_path, *answer_path; /* NULL for a case that has one of the next two instead */
    GBytes *input, *answer;         /* of an example in the README */
    Recipe *recipe;                 /* of a generated case */
    GStrv arguments;                /* for the solution's command line; may be NULL */
    GStrv validator_arguments;      /* for the output validator; may be NULL */
    double points;                  /* that it earns, where the cases of a group differ in that; else 0 */
    json_t *settings;               /* its own and its folders', for case_input_arguments */
} Case;

typedef struct {
    char *name;
    char *folder; /* absolute */
    Limits limits, validator_limits;
    const Puzzle *puzzle; /* the built-in problem whose inputs and solvers apply, or NULL */
    Inputs inputs;
    Declared *declared;   /* NULL unless problem_read_inputs found limits */
    Signature *signature; /* NULL for a standard-input problem */
    Page *page;           /* the README, if the signature and examples come from it; or NULL */
    json_t *examples;     /* that page's, as limits_read takes them */
    GPtrArray *groups; /* of Group, in name order (or Polygon's), but samples first and those `beyond` last */
    GPtrArray *cases;  /* of Case, by group, then in that order */
    json_t *metadata, *extras; /* problem.yaml and gridjudge.yaml as they were read, for loading and verify */
    const json_t *constants;   /* to fill in for {{name}}, or NULL */
    const char *version;       /* of the Kattis format */
    bool legacy;               /* that is the older one */
    bool scored;               /* it gives points, not only a verdict */
    bool validator_scores;     /* in the older format, its output validator gives them */
    bool plain;                /* it has no data/, only pairs of files */
    bool package;              /* its solutions are written for Kattis, not for a practice site */
    bool by_lines;             /* printed text is compared by lines, unless the user says otherwise */
    bool timed;                /* it states its time limit */
    double time_factor, time_step; /* if not: the multiple of the slowest accepted time, and its rounding */
    char *time_origin;             /* how the time limit was worked out, once it has been; or NULL */
    GStrv validators;              /* paths of its own output validators; NULL for the default one */
    char *interactor;              /* path of the program that solutions talk to, or NULL */
    int passes;                    /* the most that a multi-pass problem has; 0 for any other */
    char *grader;                  /* path of the program that scores some of its groups, or NULL */
    json_t *polygon;               /* problem.xml, if it is Polygon's; or NULL */
    bool points_in_percent;        /* its checker's are, of each case's */
} Problem;

/* `name` is a built-in problem's name or number, or a folder. */
Problem *problem_load(const char *name, GError **error);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

/* Where a solution's file stands in place of a problem's name: the working folder, if that is a problem, or
 * else the nearest one that the file lies in. NULL for any other word, or if there is none. Free the result.
 */
char *problem_folder_for(const char *word);

/* "an interactive" or "a multi-pass" where one run with one output is not all there is to a case; or NULL. */
const char *problem_steps(const Problem *problem);

/* For a command that cannot work with those. `why` completes "... is an interactive problem, and ". */
bool problem_has_one_step(const Problem *problem, const char *why, GError **error);

/* A folder loads without any. For a command that needs them, that is bad input. */
bool problem_has_cases(const Problem *problem, GError **error);

/* Nor need it say anything else, if a generator gives the inputs. But a command that would write for a folder
 * with no case, function or inputs.yaml has most likely been given the wrong one. */
bool problem_is_described(const Problem *problem, GError **error);

/* Makes the problem's inputs those of its inputs.yaml, or else of its page. Only commands that draw or check
 * inputs call this, so a mistake in that file does not keep anyone from judging. */
bool problem_read_inputs(Problem *problem, GError **error);

/* Whether it says which inputs are legal. That is known before problem_read_inputs. */
bool problem_states_inputs(const Problem *problem);

/* The same, for a command that must draw some: if it does not, that is bad input. */
bool problem_can_draw(const Problem *problem, GError **error);

/* What `.in` and `.ans` hold. A generated case is made on first use and cached. Safe from any thread. */
GBytes *case_input(const Problem *problem, const Case *test, GError **error);
GBytes *case_answer(const Problem *problem, const Case *test, GError **error);

/* Whether it is one of the statement's: in data/sample, or named sample-1 as online-judge-tools names those.
 */
bool case_is_example(const Case *test);

/* The words that the case gives the input validator of that name. Free the result. */
GStrv case_input_arguments(const Case *test, const char *validator);

/* An input in any form that the problem reads, as drivers take it. `name` is for messages. */
GBytes *problem_arguments(const Problem *problem, GBytes *text, const char *name, GError **error);
