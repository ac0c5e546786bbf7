/* The two built-in ways to compare an output with the answer. Both stop at the first difference. */
#pragma once

#include "harness/base/signature.h"
#include "harness/judge/ruling.h"

/* The flags of Kattis's default validator. */
typedef struct {
    bool case_sensitive, space_sensitive;
    double absolute, relative; /* tolerances; negative where there is none */
    bool by_lines;             /* spaces count, but for those that end a line or the text */
} TokenRules;

static const double DOUBLE_TOLERANCE = 1e-6; /* of a function's result, unless the user gives one */

/* `flags` may be NULL. An unknown one is bad input. */
bool token_rules_parse(char *const *flags, TokenRules *rules, GError **error);

void compare_tokens(const TokenRules *rules, GBytes *answer, GBytes *output, Ruling *ruling);

/* As JSON values, of which `answer` must be one. Only doubles have the tolerance. */
void compare_json(Scalar scalar, double tolerance, GBytes *answer, GBytes *output, Ruling *ruling);

/* The value of a decimal number such as "-1.5e3". False for anything else, infinities and hexadecimal
 * included. */
bool decimal_parse(const char *text, size_t length, double *value);
