/* The grammar of a statement's limits.
 *
 * A sentence is read by rewriting it. First each phrase that stands for something, such as "arr의 길이 - 1",
 * becomes one private-use character, which is the index of a Term. The rules are then regular expressions
 * over Korean and those characters, and each takes out the words that it turns into facts. If what is left
 * still restricts the input, the line is unread. */
#pragma once

#include "harness/problem/limits/facts.h"

/* A term in a pattern. */
#define SUBJECT "[\\x{E000}-\\x{E7FF}]" /* one or more parts of the input */
#define AMOUNT "[\\x{E800}-\\x{EFFF}]"  /* a number, or a formula */
#define QUOTED "[\\x{F000}-\\x{F7FF}]"  /* text in quotes */
#define TERM "[\\x{E000}-\\x{EFFF}]"    /* a subject or an amount */
#define SYMBOL "(?<![A-Za-z0-9_])[A-Za-z_][A-Za-z0-9_]*"
#define AND "(?: ?, ?(?:그리고 )?| ?[와과] | 및 | 그리고 )"

/* What a rule leaves in place of the words that it has read. */
#define TAKEN "\x02"

/* After a noun: only particles are left of the word. */
#define WORD_END "(?=들?(?:[은는이가을를의와과도만인입중]|에|으?로|보다|까지|부터|마다|[^가-힣]|$))"

enum { LONGEST_SENTENCE = 400 }; /* in characters. It keeps the terms within their ranges */

typedef struct {
    Subjects subjects; /* none for an amount or quoted text */
    const char *text;  /* a formula, or what is in the quotes; NULL if there is no way to write it */
    const char *unit;  /* the counting word after a number, or "" */
    int precedence;    /* of a formula: 0 if it is one piece, 1 for a product, 2 for a sum */
    bool doubtful;     /* it has a number that may be a flattened power */
    char sign;         /* of a difference or product, with the marks of its terms; or 0 */
    const char *operands[2];
} Term;

typedef struct {
    const char *text;
    Subjects subjects;
} Name;

typedef struct {
    Facts *facts;
    Pool *pool;
    GArray *names;            /* the parameters, their columns, and letters such as N */
    bool flattened, indented; /* the page has no "^"; it has nested lists, so it may not be a paste */

    /* Of the sentence that is being read. */
    Line *line;
    Source source;
    GArray *terms;
    bool diagonal; /* it speaks of a[i][i] */
    bool defining; /* it ends by saying what something means */
    const char *clause;
    Subjects topic; /* what was last spoken of */
    Source topic_source;
    bool topic_doubtful;
    bool failed; /* a rule matched and could not be expressed */
} Reader;

/* page.c: finds the limits among a page's lines, and reads them into the facts. */
void page_state(Facts *facts, char *const *page);

/* spelling.c: one way to write each space, quote, sign and number. */
const char *spelling_plain(Pool *pool, const char *text);

/* names.c */
void names_add(Reader *reader, const char *text, Subjects subjects);
const Name *names_find(const Reader *reader, const char *text);
const char *names_learn_row(Reader *reader, const char *sentence); /* takes out "[a, b, cost]" */
void names_learn_sides(Reader *reader, const char *sentence);      /* from "N × M" */
void names_learn_story(Reader *reader, const char *sentence);

/* terms.c */
const char *terms_mark(Reader *reader, const char *text);
const char *term_new(Reader *reader, Term term);
Term term_at(const Reader *reader, const char *text); /* which starts with its mark */

/* In parentheses if it binds less tightly than `precedence`. NULL if there is no way to write it. */
const char *term_formula(const Reader *reader, Term term, int precedence);

/* subjects.c: follows words such as "의 각 원소의 길이" from the subjects, and gives the text after them. */
const char *subjects_follow(Reader *reader, Subjects *subjects, const char *text);

/* Makes what a phrase speaks of the topic. False, with no topic, if that is not known. `counted` says that
 * its bounds count things. */
bool subjects_choose(Reader *reader, const char *phrase, bool counted);

/* The size that a phrase such as "바위의 개수" stands for; none if that is not clear. */
Subjects subjects_counted(Reader *reader, const char *phrase);

/* sentence.c */
void sentence_read(Reader *reader, const char *sentence);
void reader_state(Reader *reader, Fact fact); /* adds it, as said by this line of this topic */

/* The rules. Each gives what is left of the clause. */
const char *bounds_read_chains(Reader *reader, const char *clause);
const char *bounds_read_phrases(Reader *reader, const char *clause);
const char *choices_read(Reader *reader, const char *clause);
const char *graphs_read(Reader *reader, const char *clause);
const char *traits_read(Reader *reader, const char *clause);

/* The first value with rows of two to four numbers, unless `preferred` has them too; or -1. */
int graphs_edge_list(const Facts *facts, int preferred);

/* order.c: states that terms[i] stands to terms[i + 1] as signs[i] says. */
typedef enum { AT_MOST, BELOW, EQUAL } Sign;
void order_state(Reader *reader, const Term *terms, const Sign *signs, int count);

/* The number or length that a bound on this subject is about. False if there is none. */
bool order_measure(const Facts *facts, Subject *subject);
