/* What a statement speaks of, and what it says of each. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"
#include "harness/problem/limits/match.h"

enum { NO_COLUMN = -1, MOST_COLUMNS = 12, MOST_SUBJECTS = 8 };

typedef enum { ITSELF, LENGTH, SUM } Aspect;

/* "The length of each element of `words`" is {words, 1, NO_COLUMN, LENGTH}. */
typedef struct {
    int value;  /* its place in the signature */
    int level;  /* how many times it is indexed. One more than an array's depth is a string's character */
    int column; /* the last index, where that is fixed */
    Aspect aspect;
} Subject;

typedef struct {
    Subject at[MOST_SUBJECTS];
    int count;
} Subjects;

/* Of two facts that say the same kind of thing about one subject, only the surer counts. */
typedef enum {
    BY_NAME, /* the limits name the subject */
    BY_NOUN, /* they describe it */
    IMPLIED, /* by a word such as 자연수, or by the story above the limits */
    GUESSED, /* from the examples */
} Source;

/* The first three make a range. The others are keys of inputs.yaml. */
typedef enum {
    LOW,
    HIGH,
    EXACT,
    STEP,
    ONE_OF,
    SUBSET_OF,
    ALPHABET,
    PATTERN,
    ONCE,
    DISTINCT,
    SORTED,
    PERMUTATION,
    RECTANGULAR,
    SYMMETRIC,
    DIAGONAL,
    GRAPH,
    REQUIRE,
} Kind;

typedef struct {
    char *text;
    bool unread;
    Subjects topic; /* what it last spoke of */
} Line;

typedef struct {
    Subject subject; /* for the kinds from ONCE on, a whole value */
    Kind kind;
    const char *text;     /* an expression or a pattern as it is; anything else as YAML */
    const char *fallback; /* to try if the examples refute `text`; or NULL */
    Source source;
    bool doubtful; /* it is listed as a guess, whatever its source */
    bool left_out;
    Line *line; /* which is unread if this is refuted; or NULL */
} Fact;

typedef struct {
    const char *gloss; /* the words that the page describes it with */
    const char *columns[MOST_COLUMNS], *column_glosses[MOST_COLUMNS];
} Described;

typedef struct {
    const Signature *signature;
    const json_t *examples;
    Pool *pool;
    Described *values;
    const char *text; /* the story and the limits, in plain spelling */
    GPtrArray *lines; /* of the limits, and those of the story that promise something */
    GArray *facts;
} Facts;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses */
#define EACH_FACT(fact, all)                                                                                 \
    for (Fact *fact = (Fact *)(void *)(all)->facts->data;                                                    \
         fact && fact < (Fact *)(void *)(all)->facts->data + (all)->facts->len; fact++)
/* NOLINTEND(bugprone-macro-parentheses) */

Facts facts_new(const Signature *signature, const json_t *examples);
void facts_clear(Facts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Facts, facts_clear)

void facts_add(Facts *facts, Fact fact);

/* The surest that is not left out, or NULL. It lasts until the next is added. */
const Fact *facts_find(const Facts *facts, Subject subject, Kind kind);

/* A column with no such fact of its own has those of all the array's items: gives which subject to ask. */
Subject facts_owner(const Facts *facts, Subject subject, Kind kind);

/* How many columns the value has, if a fact is about one of them; or 0. */
int facts_columns(const Facts *facts, int value);

/* Whether it has an upper bound, or a list of values. */
bool facts_bound(const Facts *facts, Subject subject);

/* The bound that the surest facts make together, such as "min(n, 1000)"; NULL if there are none. */
const char *facts_limit(const Facts *facts, Subject subject, Kind kind);

Subject whole(int value);
Subject length_of(int value, int level);
Subject items_of(const Facts *facts, int value); /* its numbers or strings, however deep they lie */
bool subject_equal(Subject a, Subject b);
void subjects_add(Subjects *subjects, Subject subject);

Type subject_type(const Facts *facts, Subject subject);
const char *subject_name(const Facts *facts, Subject subject);

/* How many levels of the value have a length. */
int subject_lengths(const Facts *facts, Subject subject);

/* As an expression: "len(words)", "board[0]". A column of a row is "edges[i][2]", which write.c turns into
 * the column's name. NULL for what is many numbers at once. */
const char *subject_text(const Facts *facts, Subject subject);

/* What the subject is in one example, or in all if that is -1: an array of values or of lengths. Free it. */
json_t *subject_samples(const Facts *facts, Subject subject, int example);

/* The length that it has throughout the examples, or -1. */
int64_t subject_fixed_length(const Facts *facts, int value, int level);

bool text_is_number(const char *text, int64_t *number);
