#include "harness/problem/limits/guess.h"

#include <math.h>

#include "harness/base/regex.h"

#define GRID_WORDS                                                                                                          \
    "격자|사각|행렬|[×*]|지도|보드|미로|게임 ?판|2차원|이차원|가로|세로|[ (]열(?:\\(.*\\))?의? " \
    "(?:길이|개수|크기)"

enum { LEAST_GUESS = 10, WIDEST_ROW = 6 };

typedef struct {
    int64_t least, most;
    size_t count;
} Seen;

static int64_t whole_number(const json_t *number, double (*rounding)(double))
{
    return json_is_real(number) ? (int64_t)CLAMP(rounding(json_real_value(number)), -9e12, 9e12)
                                : json_integer_value(number);
}

static Seen seen_in(const Facts *facts, Subject subject, int example)
{
    g_autoptr(json_t) samples = subject_samples(facts, subject, example);
    Seen seen = {INT64_MAX, INT64_MIN, json_array_size(samples)};
    for (size_t i = 0; i < seen.count; i++) {
        seen.least = MIN(seen.least, whole_number(json_array_get(samples, i), floor));
        seen.most = MAX(seen.most, whole_number(json_array_get(samples, i), ceil));
    }
    return seen;
}

void guess(Facts *facts, Subject subject, Kind kind, const char *text)
{
    if (text)
        facts_add(facts, (Fact){subject, kind, text, .source = GUESSED});
}

static void guess_number(Facts *facts, Subject subject, Kind kind, int64_t number)
{
    guess(facts, subject, kind, pool_printf(facts->pool, "%" G_GINT64_FORMAT, number));
}

static bool has(const Facts *facts, Subject subject, Kind kind)
{
    return facts_find(facts, facts_owner(facts, subject, kind), kind);
}

static bool has_high(const Facts *facts, Subject subject)
{
    return has(facts, subject, HIGH) || has(facts, subject, EXACT) || has(facts, subject, ONE_OF);
}

static void fill_length(Facts *facts, Subject length)
{
    Seen seen = seen_in(facts, length, -1);
    bool bounded = has_high(facts, length);
    if (has(facts, length, EXACT))
        return;
    if (!bounded && !has(facts, length, LOW) && seen.least == seen.most &&
        seen.count >= (seen.most <= 3 ? 2 : 3)) {
        guess_number(facts, length, EXACT, seen.most);
        return;
    }
    /* Below a stated length, 1 is always legal. */
    if (!has(facts, length, LOW))
        facts_add(facts, (Fact){length, LOW,
                                !seen.least                  ? "0"
                                : bounded || seen.least == 1 ? "1"
                                                             : "2",
                                .source = bounded ? IMPLIED : GUESSED});
    if (!bounded)
        guess_number(facts, length, HIGH, MAX(seen.most, length.column == NO_COLUMN ? LEAST_GUESS : 1));
}

static void fill_items(Facts *facts, Subject items)
{
    Scalar scalar = subject_type(facts, items).scalar;
    if (scalar == TYPE_BOOL || has(facts, items, ONE_OF) || has(facts, items, EXACT))
        return;
    if (scalar == TYPE_STRING) {
        const Fact *pattern = facts_find(facts, facts_owner(facts, items, PATTERN), PATTERN);
        g_autoptr(json_t) strings = subject_samples(facts, items, -1);
        if (!pattern && !has(facts, items, ALPHABET))
            guess(facts, items, ALPHABET, format_alphabet(facts->pool, strings));
        items.aspect = LENGTH;
        if (!pattern || has_high(facts, items) || matches("[*+](?!\\])", pattern->text))
            fill_length(facts, items);
        return;
    }
    Seen seen = seen_in(facts, items, -1);
    /* Many numbers that stay small, such as the cells of a map, are codes. */
    bool codes = seen.count >= 8 && seen.most < LEAST_GUESS;
    if (!has(facts, items, LOW))
        guess_number(facts, items, LOW, MIN(seen.least, 1));
    if (!has(facts, items, HIGH))
        guess_number(facts, items, HIGH, codes ? seen.most : MAX(seen.most, LEAST_GUESS));
}

/* How many columns its rows seem to have, where the page gives it none. */
static int likely_columns(const Facts *facts, int value)
{
    Type type = subject_type(facts, whole(value));
    int64_t width = type.depth == 2 && type.scalar != TYPE_BOOL ? subject_fixed_length(facts, value, 1) : -1;
    const Fact *exact = facts_find(facts, length_of(value, 1), EXACT);
    bool fixed = exact ? text_is_number(exact->text, NULL)
                       : !has_high(facts, length_of(value, 1)) && !has(facts, whole(value), RECTANGULAR);
    bool square = !exact && width >= 3 && subject_fixed_length(facts, value, 0) == width &&
                  matches(GRID_WORDS, facts->values[value].gloss);
    return fixed && !square && width >= 2 && width <= WIDEST_ROW ? (int)width : 0;
}

void guess_gaps(Facts *facts)
{
    for (int value = 0; value < (int)facts->signature->count; value++) {
        Subject items = items_of(facts, value);
        int columns = facts_columns(facts, value);
        if (!columns && !has_high(facts, items) && !has(facts, items, ALPHABET))
            columns = likely_columns(facts, value);
        for (int level = 0; level < items.level - (columns > 0); level++)
            fill_length(facts, length_of(value, level));
        if (!columns)
            fill_items(facts, items);
        for (items.column = 0; items.column < columns; items.column++)
            fill_items(facts, items);
    }
}

/* The least by which `other` exceeds the subject in any example, and the most. */
static Seen margin(const Facts *facts, Subject subject, Subject other)
{
    Seen margins = {INT64_MAX, INT64_MIN, 0};
    for (int example = 0; example < (int)json_array_size(facts->examples); example++) {
        Seen a = seen_in(facts, subject, example), b = seen_in(facts, other, example);
        int64_t least, most;
        if (!a.count)
            continue;
        if (!b.count || __builtin_sub_overflow(b.least, a.most, &least) ||
            __builtin_sub_overflow(b.most, a.least, &most))
            return (Seen){INT64_MIN, INT64_MAX, 0};
        margins = (Seen){MIN(margins.least, least), MAX(margins.most, most), margins.count + 1};
    }
    return margins;
}

/* Whether the page has the value's name where the pattern has {name}. */
static bool page_says(const Facts *facts, const char *pattern, int value)
{
    g_autofree char *found = regex_find_name(pattern, subject_name(facts, whole(value)), facts->text);
    return found;
}

/* A value's size: the number itself, or its length. False for what has none. */
static bool size_of(const Facts *facts, int value, Subject *size)
{
    *size = subject_lengths(facts, whole(value)) ? length_of(value, 0) : whole(value);
    return size->aspect == LENGTH || subject_type(facts, *size).scalar <= TYPE_LONG;
}

static void guess_equal_length(Facts *facts, Subject length)
{
    for (int i = 0; i < 2 * (int)facts->signature->count && !has(facts, length, EXACT); i++) {
        Subject other;
        int value = i % (int)facts->signature->count;
        if (!size_of(facts, value, &other))
            continue;
        other.level = i >= (int)facts->signature->count;
        if (subject_equal(other, length) || (other.aspect == LENGTH && value > length.value) ||
            (other.level && (value == length.value || !has(facts, whole(value), RECTANGULAR))))
            continue;
        Seen gap = margin(facts, length, other);
        const char *own = facts_limit(facts, length, HIGH), *others = facts_limit(facts, other, HIGH);
        bool alike = own && others && g_str_equal(own, others) && other.aspect == LENGTH;
        bool told =
            other.aspect == ITSELF
                ? page_says(facts, "(?i)\\b{name}(개|명| ×)|× {name}\\b|(길이가|길이|크기가) {name}\\b",
                            value) &&
                      !own && !likely_columns(facts, length.value)
            : value == length.value
                ? matches("정사각|한 ?변의", facts->text) && !likely_columns(facts, value)
                : alike && matches("(?:길이|크기)가 (?:같|동일)|같은 (?:길이|크기)", facts->text);
        bool varies = subject_fixed_length(facts, length.value, length.level) < 0;
        if (!gap.count || gap.least != gap.most ||
            (own && !told &&
             !(alike && varies &&
               (subject_type(facts, length).scalar != TYPE_STRING ||
                facts_find(facts, length, HIGH)->source == BY_NOUN))) ||
            (!own && length.level && !varies && likely_columns(facts, length.value)))
            continue;
        if (gap.least == 0)
            facts_add(facts,
                      (Fact){length, EXACT, subject_text(facts, other), .source = told ? IMPLIED : GUESSED});
        else if (gap.least == 1 && varies && !own)
            guess(facts, length, EXACT, pool_printf(facts->pool, "%s - 1", subject_text(facts, other)));
    }
}

/* Numbers that reach another value's size and never pass it are likely to be places in it. */
static void guess_index(Facts *facts, Subject items)
{
    Seen seen = seen_in(facts, items, -1);
    if (has_high(facts, items) || seen.least < 0 ||
        (seen.most <= 1 && seen.count >= 4 && items.column == NO_COLUMN))
        return;
    Subjects fitting = {0};
    for (int value = 0; value < (int)facts->signature->count; value++) {
        Subject other;
        if (value == items.value || !size_of(facts, value, &other) ||
            (!items.level && other.aspect != LENGTH))
            continue;
        Seen gap = margin(facts, items, other);
        if (gap.count && gap.least >= 0 &&
            (gap.least <= 1 || seen_in(facts, other, -1).most <= 3 * LEAST_GUESS))
            subjects_add(&fitting, other);
    }
    if (!fitting.count)
        return;
    /* The second of a pair of coordinates goes with the second side. */
    Subject other = fitting.at[items.column == 1 && fitting.count > 1 && fitting.at[1].aspect == ITSELF &&
                               matches(GRID_WORDS, facts->text)];
    bool from_zero = margin(facts, items, other).least > 0 &&
                     (!items.level || !seen_in(facts, items_of(facts, items.value), -1).least);
    /* The page may say how its nodes are numbered, and leave it at that. */
    bool told = items.level == 2 && items.column <= 1 && other.aspect == ITSELF &&
                page_says(facts,
                          from_zero ? "(?i)0(번)? ?(부터|~|에서) ?\\(?{name} ?- ?1"
                                    : "(?i)1(번)? ?(부터|~|에서) ?{name}( ?번|까지)",
                          other.value);
    const char *high = pool_printf(facts->pool, from_zero ? "%s - 1" : "%s", subject_text(facts, other));
    facts_add(facts, (Fact){items, HIGH, high, .source = told ? IMPLIED : GUESSED});
    if (!has(facts, items, LOW))
        facts_add(facts, (Fact){items, LOW, from_zero || !seen.least ? "0" : "1",
                                .source = told ? IMPLIED : GUESSED});
}

static bool is_among(const Facts *facts, Subject items, Subject others)
{
    for (int example = 0; example < (int)json_array_size(facts->examples); example++) {
        g_autoptr(json_t) some = subject_samples(facts, items, example),
                          all = subject_samples(facts, others, example);
        g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t i = 0; i < json_array_size(all); i++)
            g_hash_table_add(known, (void *)json_string_value(json_array_get(all, i)));
        for (size_t i = 0; i < json_array_size(some); i++)
            if (!g_hash_table_contains(known, json_string_value(json_array_get(some, i))))
                return false;
    }
    return true;
}

static void guess_format(Facts *facts, Subject items)
{
    g_autoptr(json_t) strings = subject_samples(facts, items, -1);
    Subject length = items;
    length.aspect = LENGTH;
    if (has(facts, items, ONE_OF) || has(facts, items, PATTERN))
        return;
    const Fact *count = facts_find(facts, length_of(items.value, 0), EXACT);
    for (int value = 0; value < items.value && json_array_size(strings) >= 4; value++) {
        Type type = subject_type(facts, whole(value));
        const char *name = subject_name(facts, whole(value));
        /* So many fewer than all of them are what is left of them. */
        bool rest = count && g_str_has_prefix(count->text, pool_printf(facts->pool, "len(%s) -", name));
        if (type.scalar == TYPE_STRING && type.depth == 1 && (rest || !has_high(facts, length)) &&
            is_among(facts, items, items_of(facts, value))) {
            guess(facts, items, rest ? SUBSET_OF : ONE_OF, name);
            return;
        }
    }
    /* Where a rule about spaces is unread, the examples keep it better than the alphabet does. */
    bool spaced = false;
    EACH_ITEM (const Line, line, facts->lines)
        spaced |= line->unread && matches("공백.*(?:구분|없|않|아닙|존재)", line->text);
    const char *alphabet = format_alphabet(facts->pool, strings);
    spaced &= strchr(alphabet, ' ') != NULL;
    if (g_str_equal(alphabet, "0-9") &&
        matches("전화번호|(?:숫자|정수|자연수)(?:입니다|\\n|$)", facts->values[items.value].gloss))
        facts_add(facts, (Fact){items, ALPHABET, alphabet, .source = IMPLIED});
    if (has(facts, items, ALPHABET) && !spaced)
        return;
    const char *pattern = spaced && !items.level ? NULL : format_pattern(facts->pool, strings);
    guess(facts, items, PATTERN, pattern || !spaced ? pattern : format_sentence(facts->pool, strings));
    if (!pattern && !spaced && !has_high(facts, length))
        guess(facts, items, ONE_OF, format_words(facts->pool, strings, items.level == 1));
}

static void guess_items(Facts *facts, Subject items)
{
    Scalar scalar = subject_type(facts, items).scalar;
    if (scalar == TYPE_STRING)
        guess_format(facts, items);
    else if (scalar <= TYPE_LONG)
        guess_index(facts, items);
}

static void guess_grid(Facts *facts, int value)
{
    Seen widths = {0};
    for (int example = 0; example < (int)json_array_size(facts->examples); example++) {
        Seen seen = seen_in(facts, length_of(value, 1), example);
        if (seen.count && seen.least != seen.most)
            return;
        widths.count += seen.count ? seen.count - 1 : 0;
    }
    const Fact *alphabet = facts_find(facts, items_of(facts, value), ALPHABET);
    bool strings = subject_type(facts, whole(value)).depth == 1,
         words = strings && alphabet && matches("a-z|A-Z", alphabet->text);
    bool told = matches(GRID_WORDS, words ? facts->values[value].gloss : facts->text);
    if (!has(facts, whole(value), RECTANGULAR) && widths.count >= (strings && !told ? 5 : 1) &&
        !likely_columns(facts, value))
        facts_add(facts, (Fact){whole(value), RECTANGULAR, "true", .source = told ? IMPLIED : GUESSED});
    if (!strings && has(facts, whole(value), DIAGONAL))
        guess(facts, whole(value), SYMMETRIC, "true");
}

/* Rows that start with two nodes, or with the two ends of an interval. */
static void guess_pairs(Facts *facts, int value)
{
    Subject first = {value, 2, 0, ITSELF}, second = {value, 2, 1, ITSELF};
    const Fact *length = facts_find(facts, length_of(value, 0), EXACT);
    const Fact *low = facts_find(facts, second, LOW);
    bool named = low && low->source == BY_NAME;
    const Fact *graph = facts_find(facts, whole(value), GRAPH);
    if (length && g_str_has_suffix(length->text, " - 1") && matches("트리|간선|연결", facts->text))
        facts_add(facts, (Fact){whole(value), GRAPH, "tree",
                                .source = matches("트리", facts->text) ? IMPLIED : GUESSED});
    else if (graph)
        return;
    else if (!named && matches("간선|그래프", facts->text))
        facts_add(facts, (Fact){whole(value), GRAPH, "simple", "directed", GUESSED});
    else if (!named && seen_in(facts, first, -1).count >= 3 &&
             matches("시작|진입|구간|번째.*부터", facts->text) &&
             !matches("좌표|위치", facts->values[value].gloss)) {
        guess(facts, second, LOW, subject_text(facts, first));
        /* A third number that is a place too is one within the interval. */
        const Fact *high = facts_find(facts, (Subject){value, 2, 2, ITSELF}, HIGH);
        if (high && high->source == GUESSED && !text_is_number(high->text, NULL))
            guess(facts, high->subject, HIGH,
                  pool_printf(facts->pool, "%s - %s + 1", subject_text(facts, second),
                              subject_text(facts, first)));
    }
}

/* Whether it is 1, 2, 3 and so on in every example: a triangle's widths, say. */
static bool counts_up(const Facts *facts, Subject subject)
{
    for (int example = 0; example < (int)json_array_size(facts->examples); example++) {
        g_autoptr(json_t) samples = subject_samples(facts, subject, example);
        for (size_t i = 0; i < json_array_size(samples); i++)
            if (json_integer_value(json_array_get(samples, i)) != (json_int_t)i + 1)
                return false;
    }
    return seen_in(facts, subject, -1).most >= (subject.aspect == LENGTH ? 3 : 5);
}

void guess_relations(Facts *facts)
{
    for (int value = 0; value < (int)facts->signature->count; value++) {
        Subject items = items_of(facts, value), each = items.level == 2 ? length_of(value, 1) : items;
        if (items.level && !has_high(facts, each) && counts_up(facts, each))
            guess(facts, each, EXACT, "i + 1");
        if (subject_type(facts, items).scalar == TYPE_STRING && items.level < 2)
            guess_format(facts, items);
        bool formed = items.level < 2 && (has(facts, items, PATTERN) || has(facts, items, ONE_OF));
        int lengths = formed ? items.level : subject_lengths(facts, items);
        for (int level = 0; level < MIN(lengths, 2); level++)
            guess_equal_length(facts, length_of(value, level));
        if (lengths >= 2)
            guess_grid(facts, value);
        int columns = MAX(facts_columns(facts, value), likely_columns(facts, value));
        if (!columns)
            guess_items(facts, items);
        for (items.column = 0; items.column < columns; items.column++)
            guess_items(facts, items);
        if (columns >= 2 && items.level == 2 && subject_type(facts, items).scalar <= TYPE_LONG)
            guess_pairs(facts, value);
        else if (columns == 2 && has(facts, (Subject){value, 2, 0}, PATTERN) &&
                 has(facts, (Subject){value, 2, 1}, PATTERN))
            guess(facts, whole(value), SORTED, "inside"); /* two times of day */
    }
}
