/* Turns the quotes, names, numbers and formulas of a sentence into terms. */
#include "harness/problem/limits/grammar.h"

enum { FIRST_SUBJECT = 0xE000, FIRST_AMOUNT = 0xE800, FIRST_QUOTED = 0xF000, MOST_TERMS = 0x800 };

static const char *mark(Reader *reader, gunichar first, Term term)
{
    if (reader->terms->len == MOST_TERMS)
        return "?";
    gunichar character = first + reader->terms->len;
    term.unit = term.unit ? term.unit : "";
    g_array_append_val(reader->terms, term);
    return pool_take(reader->pool, g_ucs4_to_utf8(&character, 1, NULL, NULL, NULL));
}

const char *term_new(Reader *reader, Term term)
{
    return mark(reader, term.subjects.count ? FIRST_SUBJECT : FIRST_AMOUNT, term);
}

Term term_at(const Reader *reader, const char *text)
{
    return g_array_index(reader->terms, Term, g_utf8_get_char(text) % MOST_TERMS);
}

static const char *mark_quoted(const Groups *groups, void *data)
{
    Reader *reader = data;
    const char *text = groups->at[1];
    bool a_term = matches("^\\w+ × \\w+$", text) ||
                  (names_find(reader, text) &&
                   (matches("[가-힣]", text) || (!*groups->before && matches("^[은는의] ", groups->after))));
    return a_term ? text : mark(reader, FIRST_QUOTED, (Term){.text = text});
}

/* The longest name that starts the text. A slip such as `computer` for `computers` is forgiven. */
static const Name *name_starting(const Reader *reader, const char *text, size_t *length)
{
    size_t symbol = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    const Name *best = NULL, *near = NULL;
    for (guint i = 0; i < reader->names->len; i++) {
        const Name *name = &g_array_index(reader->names, Name, i);
        size_t size = strlen(name->text);
        if (size >= symbol && g_str_has_prefix(text, name->text) && (!best || size > strlen(best->text)) &&
            (size == symbol || matches("^" WORD_END, text + size)))
            best = name;
        if (i < reader->facts->signature->count && MIN(size, symbol) >= (size == symbol ? 1 : 3) &&
            MAX(size, symbol) - MIN(size, symbol) <= 2 &&
            g_ascii_strncasecmp(text, name->text, MIN(size, symbol)) == 0)
            near = name;
    }
    *length = best ? strlen(best->text) : symbol;
    return best ? best : near;
}

/* Reads "a, b의 길이" from the start of the text, and gives what follows; NULL if it starts with no name. */
static const char *read_subjects(Reader *reader, const char *text, Subjects *subjects)
{
    size_t length;
    const Name *name = name_starting(reader, text, &length);
    if (!name)
        return NULL;
    for (int i = 0; i < name->subjects.count; i++)
        subjects_add(subjects, name->subjects.at[i]);
    Groups joint;
    const char *rest = NULL;
    if (match_groups(reader->pool, "^" AND, text + length, &joint))
        rest = read_subjects(reader, joint.after, subjects);
    return rest ? rest : subjects_follow(reader, subjects, text + length);
}

static const char *mark_subjects(Reader *reader, const char *text)
{
    g_autoptr(GString) out = g_string_new("");
    Groups word;
    while (*text) {
        Subjects subjects = {0};
        const char *rest = read_subjects(reader, text, &subjects);
        if (rest) {
            g_string_append(out, term_new(reader, (Term){.subjects = subjects}));
            text = rest;
        } else if (match_groups(reader->pool, "^(?:[A-Za-z_][A-Za-z0-9_]*|[가-힣]+|.)", text, &word)) {
            g_string_append(out, word.at[0]);
            text = word.after;
        } else {
            break;
        }
    }
    return pool_printf(reader->pool, "%s", out->str);
}

static const char *join_subjects(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term first = term_at(reader, groups->at[1]), second = term_at(reader, groups->at[2]);
    for (int i = 0; i < second.subjects.count; i++)
        subjects_add(&first.subjects, second.subjects.at[i]);
    return term_new(reader, first);
}

static const char *mark_count(const Groups *groups, void *data)
{
    Subjects size = subjects_counted(data, groups->at[0]);
    return size.count ? term_new(data, (Term){.subjects = size}) : NULL;
}

/* In a paste, n2 is n^2 unless something has that name. */
static const char *raise_name(const Groups *groups, void *data)
{
    Reader *reader = data;
    bool power = names_find(reader, groups->at[1]) && !names_find(reader, groups->at[0]);
    return power ? pool_printf(reader->pool, "%s^%s", groups->at[1], groups->at[2]) : NULL;
}

/* A paste turns 10^9 into 109. No limit is really 109, but one might be 104 or 230. */
static const char *mark_number(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term term = {.text = match_replace(reader->pool, "^0+(?=\\d)", groups->at[1], ""), .unit = groups->at[2]};
    Groups power;
    bool less_one = matches("^ ?- ?1(?!\\d)", groups->after),
         lone = !*term.unit || g_str_equal(term.unit, "개");
    if (reader->flattened && lone &&
        match_groups(reader->pool, "^(?|(10)([3-9]|1[0-8])|(2)(3[12]|6[23]))$", term.text, &power)) {
        term.doubtful = reader->indented || !(less_one || matches("^10(?:[5-9]|1[258])$", term.text));
        int exponent = atoi(power.at[2]);
        term.text = g_str_equal(power.at[1], "10")
                        ? pool_printf(reader->pool, "1%0*d", exponent, 0)
                        : pool_printf(reader->pool, "%" G_GUINT64_FORMAT, (guint64)1 << exponent);
    }
    return term_new(reader, term);
}

const char *term_formula(const Reader *reader, Term term, int precedence)
{
    const char *text = term.text;
    if (term.subjects.count == 1 && order_measure(reader->facts, &term.subjects.at[0]))
        text = subject_text(reader->facts, term.subjects.at[0]);
    return text && term.precedence > precedence ? pool_printf(reader->pool, "(%s)", text) : text;
}

static bool compute(int64_t a, char sign, int64_t b, int64_t *result)
{
    if (sign == '^') {
        *result = 1;
        for (int64_t i = 0; i < b; i++)
            if (i > 63 || __builtin_mul_overflow(*result, a, result))
                return false;
        return b >= 0;
    }
    return sign == '+'   ? !__builtin_add_overflow(a, b, result)
           : sign == '-' ? !__builtin_sub_overflow(a, b, result)
                         : sign == '*' && !__builtin_mul_overflow(a, b, result);
}

static const char *mark_operation(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term a = term_at(reader, groups->at[1]), b = term_at(reader, groups->at[3]);
    char sign = matches("[-+/^]", groups->at[2]) ? groups->at[2][0] : '*';
    bool ambiguous = !*groups->at[2] && reader->flattened; /* 2n may have been 2^n */
    int precedence = sign == '+' || sign == '-' ? 2 : sign != '^';
    Term term = {.precedence = precedence, .unit = b.unit, .doubtful = a.doubtful || b.doubtful || ambiguous};
    const char *left = term_formula(reader, a, precedence),
               *right = term_formula(reader, b, MAX(precedence - 1, 0));
    int64_t x, y, result = 0;
    if (text_is_number(left, &x) && text_is_number(right, &y) && compute(x, sign, y, &result)) {
        term.text = pool_printf(reader->pool, "%" G_GINT64_FORMAT, result);
        term.precedence = 0;
    } else if (left && right) {
        term.text = pool_printf(reader->pool, sign == '^' ? "%s%c%s" : "%s %c %s", left, sign, right);
    }
    if (sign == '-' || sign == '*') {
        term.sign = sign;
        term.operands[0] = groups->at[1];
        term.operands[1] = groups->at[3];
    }
    return term_new(reader, term);
}

static const char *mark_negative(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term term = term_at(reader, groups->at[1]);
    const char *text = term_formula(reader, term, 1);
    return term_new(reader, (Term){.text = text ? pool_printf(reader->pool, "-%s", text) : NULL,
                                   .unit = term.unit,
                                   .doubtful = term.doubtful});
}

static const char *mark_call(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term a = term_at(reader, groups->at[2]), b = term_at(reader, groups->at[3]);
    const char *left = term_formula(reader, a, 2), *right = term_formula(reader, b, 2);
    const char *text =
        left && right ? pool_printf(reader->pool, "%s(%s, %s)", groups->at[1], left, right) : NULL;
    return term_new(reader, (Term){.text = text, .doubtful = a.doubtful || b.doubtful});
}

static const char *mark_inner(const Groups *groups, G_GNUC_UNUSED void *data)
{
    return groups->at[1];
}

/* The tightest first. */
static const struct {
    const char *pattern;
    Rewriter *rewriter;
} FORMULAS[] = {
    {"(min|max)\\( ?(" TERM "), ?(" TERM ") ?\\)", mark_call},
    {"(?<![가-힣A-Za-z\\x{E000}-\\x{F7FF}])\\( ?(" TERM ") ?\\)", mark_inner},
    {"(" TERM ") ?(\\^) ?(" TERM ")", mark_operation},
    {"(?<![\\x{E000}-\\x{EFFF})A-Za-z])(?<![\\x{E000}-\\x{EFFF})A-Za-z] )-(" TERM ")", mark_negative},
    {"(" TERM ") ?([*×/]|(?<= )x(?= )) ?(" TERM ")", mark_operation},
    {"(" AMOUNT ")()(" SUBJECT ")", mark_operation},
    {"(" TERM ") ?([-+]) ?(" TERM ")", mark_operation},
};

const char *terms_mark(Reader *reader, const char *text)
{
    Pool *pool = reader->pool;
    g_array_set_size(reader->terms, 0);
    text = match_rewrite(pool, "(?|\"([^\"]*)\"|'([^']*)')", text, mark_quoted, reader);
    if (reader->flattened)
        text = match_rewrite(pool, "(?<=[≤<] )([A-Za-z]+)([23])$", text, raise_name, reader);
    text = mark_subjects(reader, text);
    text = match_rewrite(pool, "(?<=이상 |이상, |이상 \\()[가-힣 ]+(?:개| )수(?= ?(?:이하|미만|[-+] ))", text,
                         mark_count, reader);
    text = match_rewrite(pool,
                         "(?<![A-Za-z_\\d:.])(\\d+(?:\\.\\d+)?)(?![\\d:]|차원|번|진[수법]|행|열)"
                         "(?: "
                         "?(개|명|편|대|장|곡|권|마리|가지|종류|문제|자리|글자|자|칸|회|kg|cm|m|g|원|초|분|"
                         "시간|일|점|층|%)" WORD_END "(?![A-Za-z]))?",
                         text, mark_number, reader);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMULAS);) {
        const char *before = text;
        text = match_rewrite(pool, FORMULAS[i].pattern, text, FORMULAS[i].rewriter, reader);
        i = g_str_equal(text, before) ? i + 1 : 0;
    }
    for (const char *before = ""; !g_str_equal(text, before);) {
        before = text;
        text = match_rewrite(pool, "(" SUBJECT ")" AND "(" SUBJECT ")", text, join_subjects, reader);
    }
    return text;
}
