/* Turns a chain such as 0 ≤ s ≤ e < len(a) into bounds. Of two subjects, one is drawn first and the other is
 * bounded by it, so each looks along the chain for the nearest term that it may follow. */
#include "harness/problem/limits/grammar.h"

bool order_measure(const Facts *facts, Subject *subject)
{
    Type type = subject_type(facts, *subject);
    if (subject->aspect != ITSELF)
        return true;
    /* "1 ≤ s ≤ 100" is how the site bounds a string's length; but a string in a row may be a numeral. */
    if (subject->level > type.depth || type.scalar == TYPE_BOOL ||
        (type.scalar == TYPE_STRING && subject->column != NO_COLUMN))
        return false;
    subject->level = type.depth;
    subject->aspect = type.scalar == TYPE_STRING ? LENGTH : ITSELF;
    return true;
}

/* Plain numbers come first, then lengths, then what lies inside arrays. */
static int inwardness(Subject subject)
{
    if (subject.column != NO_COLUMN && subject.level == 1)
        return 0;
    return 2 * subject.level + (subject.aspect == ITSELF && subject.level);
}

/* Whether `subject` takes its bound from `other`. */
static bool follows(const Facts *facts, Subject subject, Subject other, bool is_smaller, bool equal)
{
    if (subject.aspect == SUM || other.aspect == SUM)
        return other.aspect == SUM && !equal;
    /* A number below a grid's width is a place in it. */
    Subject small = is_smaller ? subject : other, large = is_smaller ? other : subject;
    if (!equal && !small.level && small.aspect == ITSELF && large.aspect == LENGTH && large.level == 1 &&
        subject_type(facts, large).depth == 2)
        return is_smaller;
    if (subject.value == other.value && subject.column != NO_COLUMN && other.column != NO_COLUMN)
        return subject.column > other.column;
    if (inwardness(subject) != inwardness(other))
        return inwardness(subject) > inwardness(other);
    if (equal)
        return subject.aspect != other.aspect ? subject.aspect == LENGTH : subject.value > other.value;
    return is_smaller;
}

/* Moves a bound by so many of the subject's least steps. */
static const char *shifted(const Facts *facts, Subject subject, const char *text, int by)
{
    Pool *pool = facts->pool;
    int64_t number;
    Groups sum;
    if (by && subject.aspect == ITSELF && subject_type(facts, subject).scalar == TYPE_DOUBLE)
        return pool_printf(pool, "%s %c 0.000001", text, by < 0 ? '-' : '+');
    if (text_is_number(text, &number) && !__builtin_add_overflow(number, by, &number))
        return pool_printf(pool, "%" G_GINT64_FORMAT, number);
    if (match_groups(pool, " ([-+]) (\\d{1,6})$", text, &sum)) {
        by += (*sum.at[1] == '-' ? -1 : 1) * atoi(sum.at[2]);
        text = sum.before;
    }
    return by ? pool_printf(pool, "%s %c %d", text, by < 0 ? '-' : '+', abs(by)) : text;
}

/* The page's bound may pass what the parameter's type holds, where that was taken from the examples. */
static void state_bound(Reader *reader, Subject subject, Kind kind, const char *text, bool doubtful)
{
    int64_t number;
    if (subject.aspect == ITSELF && subject_type(reader->facts, subject).scalar == TYPE_INT &&
        text_is_number(text, &number) && (number > INT32_MAX || number < INT32_MIN)) {
        text = number < 0 ? "-2147483648" : "2147483647";
        doubtful |= number != (int64_t)INT32_MAX + 1;
    }
    /* "road는 길이가 3인 배열입니다", when road's own length is known, is about its rows. */
    const Fact *known =
        facts_find(reader->facts, subject, facts_find(reader->facts, subject, EXACT) ? EXACT : HIGH);
    if (kind == EXACT && subject.aspect == LENGTH &&
        subject.level + 1 < subject_lengths(reader->facts, subject) && known && known->line &&
        known->line != reader->line && text_is_number(text, &number) &&
        number == subject_fixed_length(reader->facts, subject.value, subject.level + 1))
        subject.level++;
    reader_state(reader, (Fact){subject, kind, text, .doubtful = doubtful});
}

/* Bounds terms[from]'s `subject` by the nearest term in that direction that it may follow. */
static void look_along(Reader *reader, Subject subject, const Term *terms, const Sign *signs, int count,
                       int from, int way)
{
    int gap = 0;
    bool equal = true;
    for (int at = from + way; at >= 0 && at < count; at += way) {
        Sign sign = signs[way > 0 ? at - 1 : at];
        gap += sign == BELOW;
        equal &= sign == EQUAL;
        Kind kind = equal ? EXACT : way > 0 ? HIGH : LOW;
        const Term *term = &terms[at];
        bool found = !term->subjects.count;
        if (found && term->text)
            state_bound(reader, subject, kind, shifted(reader->facts, subject, term->text, -way * gap),
                        term->doubtful);
        reader->failed |= found && !term->text;
        for (int i = 0; i < term->subjects.count; i++) {
            Subject other = term->subjects.at[i];
            if (!order_measure(reader->facts, &other) ||
                !follows(reader->facts, subject, other, way > 0, equal))
                continue;
            const char *text = subject_text(reader->facts, other);
            if (text)
                state_bound(reader, subject, kind, shifted(reader->facts, subject, text, -way * gap), false);
            /* len(a[0]) stands for every row only if they are all as long. */
            if (other.aspect == LENGTH && other.level == 1)
                reader_state(reader, (Fact){whole(other.value), RECTANGULAR, .text = "true"});
            reader->failed |= !text;
            found |= text != NULL;
        }
        if (found)
            return;
    }
}

/* Between two amounts, or a sum and an amount, there is no subject to bound. */
static void state_condition(Reader *reader, Term left, Sign sign, Term right)
{
    static const char *const SIGNS[] = {[AT_MOST] = "<=", [BELOW] = "<", [EQUAL] = "=="};
    const char *texts[2];
    Term sides[] = {left, right};
    for (int i = 0; i < 2; i++) {
        bool equals_sum = sign == EQUAL && sides[!i].subjects.count && sides[!i].subjects.at[0].aspect == SUM;
        if (sides[i].subjects.count && sides[i].subjects.at[0].aspect != SUM && !equals_sum)
            return;
        texts[i] =
            sides[i].subjects.count ? subject_text(reader->facts, sides[i].subjects.at[0]) : sides[i].text;
    }
    int64_t number;
    if (!texts[0] || !texts[1] || (text_is_number(texts[0], &number) && text_is_number(texts[1], &number))) {
        reader->failed = true;
        return;
    }
    /* Few random pairs have b - a ≤ 100, so that becomes a bound on a. */
    if (left.sign == '-' && sign != EQUAL) {
        Subjects a = term_at(reader, left.operands[1]).subjects,
                 b = term_at(reader, left.operands[0]).subjects;
        if (a.count == 1 && b.count == 1 && !a.at[0].level && !b.at[0].level && a.at[0].aspect == ITSELF &&
            text_is_number(texts[1], &number) && number > 0) {
            const char *low = pool_printf(reader->pool, "%s - %" G_GINT64_FORMAT,
                                          subject_text(reader->facts, b.at[0]), number - (sign == BELOW));
            state_bound(reader, a.at[0], LOW, low, right.doubtful);
            return;
        }
    }
    reader_state(reader,
                 (Fact){whole(0), REQUIRE,
                        .text = pool_printf(reader->pool, "%s %s %s", texts[0], SIGNS[sign], texts[1])});
}

void order_state(Reader *reader, const Term *terms, const Sign *signs, int count)
{
    for (int at = 0; at < count; at++) {
        for (int i = 0; i < terms[at].subjects.count; i++) {
            Subject subject = terms[at].subjects.at[i];
            if (!order_measure(reader->facts, &subject)) {
                reader->failed = true;
            } else if (subject.aspect != SUM) {
                look_along(reader, subject, terms, signs, count, at, -1);
                look_along(reader, subject, terms, signs, count, at, 1);
            }
        }
        if (at + 1 < count)
            state_condition(reader, terms[at], signs[at], terms[at + 1]);
    }
}
