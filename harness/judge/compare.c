/* Both comparisons walk the two texts a token at a time, in step. That is enough for JSON too: an output with
 * the tokens of a JSON value is that value, so no tree is built, and the place of a difference is known. */
#include "harness/judge/compare.h"

#include <math.h>

#include "harness/base/text.h"

enum { SHOWN_BYTES = 40, MOST_DEPTH = 2 };

/* A text and its current token, which is empty at the end. */
typedef struct {
    const char *start, *end;
    const char *token;
    size_t length;
    bool json;
} Cursor;

static Cursor cursor_on(GBytes *text, bool json)
{
    size_t length = g_bytes_get_size(text);
    const char *start = length ? g_bytes_get_data(text, NULL) : "";
    return (Cursor){.start = start, .end = start + length, .token = start, .json = json};
}

static bool is_space(char byte)
{
    return g_ascii_isspace(byte) || byte == '\v';
}

static bool is_punctuation(char byte)
{
    return byte == '[' || byte == ']' || byte == ',';
}

/* Steps past the current token. Spaces are passed over, or else each is a token. Returns whether that
 * settled the new token. */
static bool start_token(Cursor *cursor, bool spaces_count)
{
    cursor->token += cursor->length;
    while (!spaces_count && cursor->token < cursor->end && is_space(*cursor->token))
        cursor->token++;
    cursor->length = cursor->token < cursor->end;
    return !cursor->length || is_space(*cursor->token);
}

static void next_word(Cursor *cursor, bool spaces_count)
{
    if (start_token(cursor, spaces_count))
        return;
    while (cursor->token + cursor->length < cursor->end && !is_space(cursor->token[cursor->length]))
        cursor->length++;
}

/* As next_word where spaces count, but a run of spaces is one token, and none if only line ends follow it. */
static void next_in_line(Cursor *cursor, const char *last)
{
    next_word(cursor, true);
    if (cursor->token >= last) {
        cursor->token = cursor->end;
        cursor->length = 0;
    } else if (is_space(*cursor->token) && *cursor->token != '\n') {
        while (is_space(cursor->token[cursor->length]) && cursor->token[cursor->length] != '\n')
            cursor->length++;
        if (cursor->token[cursor->length] == '\n')
            next_word(cursor, true);
    }
}

/* Just past the last character that is no space. */
static const char *end_of_text(const Cursor *cursor)
{
    const char *last = cursor->end;
    while (last > cursor->start && is_space(last[-1]))
        last--;
    return last;
}

static void next_json_token(Cursor *cursor)
{
    if (start_token(cursor, false) || is_punctuation(*cursor->token))
        return;
    size_t left = cursor->end - cursor->token, length = 1;
    if (*cursor->token == '"') {
        while (length < left && cursor->token[length] != '"')
            length += cursor->token[length] == '\\' ? 2 : 1;
        length = MIN(length + 1, left);
    } else {
        while (length < left && !is_space(cursor->token[length]) && !is_punctuation(cursor->token[length]))
            length++;
    }
    cursor->length = length;
}

static bool is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* How many bytes the two tokens share at their start, in whole characters. */
static size_t shared_start(const Cursor *answer, const Cursor *output, bool exact_case)
{
    size_t shared = 0, most = MIN(answer->length, output->length);
    while (shared < most &&
           (exact_case ? answer->token[shared] == output->token[shared]
                       : g_ascii_tolower(answer->token[shared]) == g_ascii_tolower(output->token[shared])))
        shared++;
    while (shared && shared < most && is_continuation(answer->token[shared]))
        shared--;
    return shared;
}

static bool same_text(const Cursor *answer, const Cursor *output, bool exact_case)
{
    return answer->length == output->length && shared_start(answer, output, exact_case) == answer->length;
}

/* The token in words, cut round byte `at`. */
static char *describe(const Cursor *cursor, size_t at)
{
    const char *token = cursor->token;
    if (!cursor->length)
        return g_strdup("the end of the output");
    if (*token == ' ' && cursor->length > 1 && cursor->length == strspn(token, " "))
        return g_strdup_printf("%zu spaces", cursor->length);
    if (*token == ' ' || *token == '\n' || *token == '\t')
        return g_strdup(*token == ' ' ? "a space" : *token == '\n' ? "a line break" : "a tab");
    if (cursor->json && is_punctuation(*token))
        return g_strdup(*token == '['   ? "an array"
                        : *token == ',' ? "another element"
                                        : "the end of the array");
    size_t from = cursor->length > SHOWN_BYTES && at > SHOWN_BYTES / 2 ? at - SHOWN_BYTES / 2 : 0;
    size_t to = MIN(cursor->length, from + SHOWN_BYTES);
    for (int i = 0; i < 3; i++) {
        from -= from && is_continuation(token[from]);
        to += to < cursor->length && is_continuation(token[to]);
    }
    g_autofree char *shown = text_visible(token + from, (gssize)(to - from));
    const char *quote = cursor->json || *token == '"' ? "" : "\"";
    return g_strconcat(quote, from ? "..." : "", shown, to < cursor->length ? "..." : "", quote, NULL);
}

/* Rejects the output at the cursors, `inside` bytes into their tokens. */
static void reject(const Cursor *answer, const Cursor *output, size_t inside, const char *place,
                   const char *remark, Ruling *ruling)
{
    g_autofree char *expected = describe(answer, inside), *got = describe(output, inside);
    *ruling = (Ruling){
        .message = g_strdup_printf("%sexpected %s, got %s%s", place, expected, got, remark),
        .located = true,
        .answer_offset = answer->token - answer->start + inside,
        .output_offset = output->token - output->start + inside,
    };
}

static void reject_word(const Cursor *answer, const Cursor *output, size_t inside, const char *remark,
                        Ruling *ruling)
{
    size_t line = 1, column = 1;
    for (const char *byte = output->start; byte < output->token + inside; byte++) {
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + !is_continuation(*byte);
    }
    g_autofree char *place = g_strdup_printf("line %zu, column %zu: ", line, column);
    reject(answer, output, inside, place, remark, ruling);
}

bool decimal_parse(const char *text, size_t length, double *value)
{
    g_autofree char *copy = g_strndup(text, length);
    char *end;
    *value = g_ascii_strtod(copy, &end);
    return length && strspn(copy, "+-.0123456789eE") == length && !*end && isfinite(*value);
}

static bool within(double answer, double output, double absolute, double relative)
{
    double off = fabs(answer - output);
    return off <= absolute || (relative >= 0 && off <= relative * fabs(answer));
}

static bool read_tolerance(char *const *flag, bool absolute, bool relative, TokenRules *rules, GError **error)
{
    double tolerance;
    if (!flag[1] || !decimal_parse(flag[1], strlen(flag[1]), &tolerance) || tolerance < 0)
        return fault_input(error, "the validator flag %s needs a number after it, such as 1e-6", *flag);
    rules->absolute = absolute ? tolerance : rules->absolute;
    rules->relative = relative ? tolerance : rules->relative;
    return true;
}

bool token_rules_parse(char *const *flags, TokenRules *rules, GError **error)
{
    *rules = (TokenRules){.absolute = -1, .relative = -1};
    for (char *const *flag = flags; flag && *flag; flag++) {
        bool both = g_str_equal(*flag, "float_tolerance");
        bool absolute = both || g_str_equal(*flag, "float_absolute_tolerance");
        bool relative = both || g_str_equal(*flag, "float_relative_tolerance");
        if (g_str_equal(*flag, "case_sensitive"))
            rules->case_sensitive = true;
        else if (g_str_equal(*flag, "space_change_sensitive"))
            rules->space_sensitive = true;
        else if (!absolute && !relative)
            return fault_input(
                error,
                "unknown validator flag \"%s\"; the flags are case_sensitive, space_change_sensitive, "
                "float_tolerance, float_absolute_tolerance and float_relative_tolerance",
                *flag);
        else if (!read_tolerance(flag++, absolute, relative, rules, error))
            return false;
    }
    return true;
}

void compare_tokens(const TokenRules *rules, GBytes *answer_text, GBytes *output_text, Ruling *ruling)
{
    Cursor answer = cursor_on(answer_text, false), output = cursor_on(output_text, false);
    bool tolerant = rules->absolute >= 0 || rules->relative >= 0;
    const char *answer_last = end_of_text(&answer), *output_last = end_of_text(&output);
    do {
        if (rules->by_lines) {
            next_in_line(&answer, answer_last);
            next_in_line(&output, output_last);
        } else {
            next_word(&answer, rules->space_sensitive);
            next_word(&output, rules->space_sensitive);
        }
        if (same_text(&answer, &output, rules->case_sensitive))
            continue;
        double expected, got;
        if (!tolerant || !decimal_parse(answer.token, answer.length, &expected) ||
            !decimal_parse(output.token, output.length, &got)) {
            reject_word(&answer, &output, shared_start(&answer, &output, rules->case_sensitive), "", ruling);
            return;
        }
        if (!within(expected, got, rules->absolute, rules->relative)) {
            reject_word(&answer, &output, shared_start(&answer, &output, true),
                        ", which is outside the tolerance", ruling);
            return;
        }
    } while (answer.length);
    *ruling = (Ruling){.accepted = true};
}

static json_t *token_value(const Cursor *cursor)
{
    return json_loadb(cursor->token, cursor->length,
                      JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
}

/* A long double holds every long, which a double does not. */
static long double exact_number(const Cursor *cursor)
{
    g_autofree char *copy = g_strndup(cursor->token, cursor->length);
    return strtold(copy, NULL);
}

static bool same_scalar(Scalar scalar, double tolerance, const Cursor *answer, const Cursor *output)
{
    g_autoptr(json_t) expected = token_value(answer);
    g_autoptr(json_t) got = token_value(output);
    if (!json_is_number(expected) || !json_is_number(got))
        return json_equal(expected, got);
    if (scalar == TYPE_DOUBLE)
        return within(json_number_value(expected), json_number_value(got), tolerance, tolerance);
    return exact_number(answer) == exact_number(output);
}

static bool starts_with(const Cursor *cursor, char byte)
{
    return cursor->length && *cursor->token == byte;
}

static const char *json_remark(const Cursor *answer, const Cursor *output)
{
    if (!answer->length || !output->length || is_punctuation(*answer->token) ||
        is_punctuation(*output->token) || starts_with(answer, '"') == starts_with(output, '"'))
        return "";
    return starts_with(answer, '"') ? ", which is not a JSON string" : ", which is a string";
}

/* "at [2][0]: " for the element at the cursors, or for its array if one of the two ends there. */
static char *json_place(const Cursor *answer, const Cursor *output)
{
    size_t indices[MOST_DEPTH + 1] = {0}, depth = 0;
    Cursor walk = {.start = answer->start, .end = answer->token, .token = answer->start};
    for (next_json_token(&walk); walk.length; next_json_token(&walk)) {
        if (*walk.token == '[' && ++depth <= MOST_DEPTH)
            indices[depth] = 0;
        else if (*walk.token == ',' && depth <= MOST_DEPTH)
            indices[depth]++;
        depth -= depth && *walk.token == ']';
    }
    depth -= depth && (starts_with(answer, ']') || starts_with(output, ']'));
    GString *place = g_string_new(depth ? "at " : "");
    for (size_t level = 1; level <= MIN(depth, MOST_DEPTH); level++)
        g_string_append_printf(place, "[%zu]", indices[level]);
    return g_string_free(g_string_append(place, depth ? ": " : ""), false);
}

void compare_json(Scalar scalar, double tolerance, GBytes *answer_text, GBytes *output_text, Ruling *ruling)
{
    Cursor answer = cursor_on(answer_text, true), output = cursor_on(output_text, true);
    do {
        next_json_token(&answer);
        next_json_token(&output);
        if (!same_text(&answer, &output, true) && !same_scalar(scalar, tolerance, &answer, &output)) {
            size_t inside = starts_with(&answer, '"') ? shared_start(&answer, &output, true) : 0;
            g_autofree char *place = json_place(&answer, &output);
            reject(&answer, &output, inside, place, json_remark(&answer, &output), ruling);
            return;
        }
    } while (answer.length);
    *ruling = (Ruling){.accepted = true};
}
