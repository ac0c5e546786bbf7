/* Bounds, in signs (1 ≤ n ≤ 100) and in words (1 이상 100 이하). */
#include "harness/problem/limits/grammar.h"

#define SIGN "[≤<=≥>]"
#define COUNTING "^(?:개|명|편|대|장|곡|권|마리|가지|종류|문제|자리|글자|자|칸)$"

enum { LONGEST_CHAIN = 10 };

/* "n = len(a)" and "len(a) = n" give a letter its meaning. */
static const char *name_letter(const Groups *groups, void *data)
{
    Reader *reader = data;
    const char *subject = *groups->at[1] ? groups->at[1] : groups->at[4];
    Subjects subjects = term_at(reader, subject).subjects;
    names_add(reader, *groups->at[2] ? groups->at[2] : groups->at[3], subjects);
    return subject;
}

static const char *mark_noun(const Groups *groups, void *data)
{
    Reader *reader = data;
    if (matches("^ ?" TERM " ?$", groups->at[0]) || !subjects_choose(reader, groups->at[0], false))
        return NULL;
    return term_new(reader, (Term){.subjects = reader->topic});
}

static const char *read_chain(const Groups *groups, void *data)
{
    Reader *reader = data;
    Term terms[LONGEST_CHAIN];
    Sign signs[LONGEST_CHAIN];
    int count = 0;
    bool falling = matches("[≥>]", groups->at[0]);
    if (falling && matches("[≤<]", groups->at[0]))
        return NULL;
    const char *text =
        falling ? pool_take(reader->pool, g_utf8_strreverse(groups->at[0], -1)) : groups->at[0];
    Groups link = {.after = text};
    for (; match_groups(reader->pool, "(" TERM ") ?(" SIGN "?)", link.after, &link); count++) {
        terms[count] = term_at(reader, link.at[1]);
        signs[count] = *link.at[2] == '=' ? EQUAL : matches("[<>]", link.at[2]) ? BELOW : AT_MOST;
        if (terms[count].subjects.count)
            reader->topic = terms[count].subjects;
    }
    order_state(reader, terms, signs, count);
    return TAKEN;
}

const char *bounds_read_chains(Reader *reader, const char *clause)
{
    Pool *pool = reader->pool;
    if (!matches(SIGN, clause))
        return clause;
    /* In "1 ≤ len(a) = 도시의 수 ≤ 100" the words only explain. */
    clause = match_replace(pool, "(" SUBJECT ") ?= ?[^≤<=≥>\\x{E000}-\\x{F7FF}]*[가-힣] ?(?=" SIGN ")",
                           clause, "\\1");
    clause = match_rewrite(pool,
                           "(" SUBJECT ") ?= ?([A-Za-z])(?= ?(?:" SIGN
                           "|$))|(?<![A-Za-z0-9_])([A-Za-z]) ?= ?(" SUBJECT ")",
                           clause, name_letter, reader);
    Subjects earlier = reader->topic;
    reader->topic_source = BY_NAME;
    reader->topic_doubtful = false;
    clause = match_rewrite(pool, "(?<=" SIGN ")[^≤<=≥>]+(?=" SIGN ")", clause, mark_noun, reader);
    reader->topic = reader->topic.count ? reader->topic : earlier;
    return match_rewrite(
        pool, TERM "(?: ?" SIGN " ?" TERM "){1,9}+(?! ?[-+*×/^|!]|[의인일] )(?:[을를] 만족[가-힣]*)?", clause,
        read_chain, reader);
}

typedef struct {
    Reader *reader;
    Kind kind;
    Sign sign;
} Phrase;

static void bound_topic(Reader *reader, Subjects topic, Kind kind, Sign sign, Term bound)
{
    Term subject = {.subjects = topic};
    if (!topic.count)
        reader->failed = true;
    else
        order_state(reader, kind == LOW ? (Term[]){bound, subject} : (Term[]){subject, bound}, &sign, 2);
}

/* The topic, or its length where the bound counts things. */
static Subjects measured(const Reader *reader, bool of_length)
{
    Subjects topic = reader->topic;
    for (Subject *subject = topic.at; subject < topic.at + topic.count; subject++)
        if (of_length && subject->aspect == ITSELF &&
            subject->level < subject_lengths(reader->facts, *subject))
            subject->aspect = LENGTH;
    return topic;
}

/* "3 × 4" bounds the rows and the columns of a grid. */
static bool bound_grid(Reader *reader, Kind kind, Sign sign, Term bound)
{
    if (bound.sign != '*' || reader->topic.count != 1 || reader->topic.at[0].level ||
        subject_lengths(reader->facts, reader->topic.at[0]) < 2)
        return false;
    int value = reader->topic.at[0].value;
    for (int level = 0; level < 2; level++) {
        Term side = term_at(reader, bound.operands[level]);
        if (!side.subjects.count || !subject_equal(side.subjects.at[0], length_of(value, level)))
            bound_topic(reader, (Subjects){{length_of(value, level)}, 1}, kind, sign, side);
    }
    facts_add(reader->facts, (Fact){whole(value), RECTANGULAR, "true", .source = IMPLIED});
    return true;
}

/* Moves a length to the level that the words round the bound point to. False if they count something else. */
static bool aim(Reader *reader, Subject *subject, Term bound, const Groups *groups)
{
    Type type = subject_type(reader->facts, *subject);
    if (subject->aspect != LENGTH)
        return true;
    const char *noun =
        match_replace(reader->pool, "^,? ?(?:길이 )?(?:" TERM " ?|" TAKEN ")?(?:이하|미만)?(?:인|의)? ?",
                      groups->after, "");
    bool counted = matches("^(?:개|명|가지|종류)$", bound.unit),
         of_letters = matches("^(?:영[어문] ?|알파벳 ?)*(?:[대소]*문자|알파벳|숫자|글자)|^" TAKEN, noun);
    if (type.scalar == TYPE_STRING && subject->level == type.depth)
        return !counted || of_letters || reader->topic.at[0].aspect == LENGTH;
    if (type.scalar == TYPE_STRING && !counted && reader->topic.at[0].aspect == ITSELF &&
        matches("^문자열(?! ?배열|형)", noun))
        subject->level = type.depth;
    return true;
}

static const char *read_phrase(const Groups *groups, void *data)
{
    Phrase *phrase = data;
    Reader *reader = phrase->reader;
    Term bound = term_at(reader, groups->at[2]);
    if (bound_grid(reader, phrase->kind, phrase->sign, bound))
        return TAKEN;
    /* "1 이상 9 이하의 자연수가 담긴 길이 5 이하인 배열" has bounds of both kinds. */
    bool of_length = *groups->at[1] || matches(COUNTING, bound.unit) ||
                     matches("^ ?(?:개|명|글자|자리)", groups->at[3]) ||
                     matches("(?:길이|크기)[가는]? ?(?:" TERM " ?이상,? ?)?$", groups->before);
    Subjects topic = measured(reader, of_length);
    for (Subject *subject = topic.at; subject < topic.at + topic.count; subject++)
        if (!aim(reader, subject, bound, groups))
            return NULL;
    /* Beside a length, "a보다 크다" means a's length. */
    for (int i = 0; i < bound.subjects.count && topic.count && topic.at[0].aspect == LENGTH; i++)
        if (bound.subjects.at[i].aspect == ITSELF &&
            bound.subjects.at[i].level < subject_lengths(reader->facts, bound.subjects.at[i]))
            bound.subjects.at[i].aspect = LENGTH;
    bound_topic(reader, topic, phrase->kind, phrase->sign, bound);
    return TAKEN;
}

static const char *read_span(const Groups *groups, void *data)
{
    Reader *reader = ((Phrase *)data)->reader;
    Term low = term_at(reader, groups->at[2]), high = term_at(reader, groups->at[3]);
    /* "각 컴퓨터는 0부터 n-1까지의 번호로 표현합니다" says how things are numbered, not what an array holds.
     */
    if (reader->defining && reader->topic_source == BY_NOUN)
        return NULL;
    Subjects topic = measured(reader, *groups->at[1] || matches(COUNTING, high.unit));
    bound_topic(reader, topic, LOW, AT_MOST, low);
    bound_topic(reader, topic, HIGH, AT_MOST, high);
    return TAKEN;
}

/* "b의 길이는 a의 길이보다 1 작습니다" */
static const char *read_offset(const Groups *groups, void *data)
{
    Reader *reader = ((Phrase *)data)->reader;
    Term other = term_at(reader, groups->at[1]), by = term_at(reader, groups->at[2]);
    const char *text = order_measure(reader->facts, other.subjects.at)
                           ? subject_text(reader->facts, other.subjects.at[0])
                           : NULL;
    if (!text || !by.text)
        return NULL;
    Term bound = {.text = pool_printf(reader->pool, "%s %c %s", text, *groups->at[3] ? '-' : '+', by.text)};
    bound_topic(reader, reader->topic, EXACT, EQUAL, bound);
    return TAKEN;
}

#define LENGTH_IS "((?:길이|크기)[가는]? ?)?"
#define BOUND LENGTH_IS "(" TERM ")( ?(?:개|명|글자|자리))? ?"
#define LESS "(?:작|적|짧|낮)"
#define MORE "(?:크|큽|큰|클|많|길|깁|긴|높)"
#define REST "[가-힣]*"

/* Upper bounds come first, while the "길이 1 이상" before them is still there. */
static const struct {
    const char *pattern;
    Rewriter *rewriter;
    Kind kind;
    Sign sign;
} PHRASES[] = {
    {"(" SUBJECT ")보다 (" AMOUNT ")(?:만큼)? (?:더 )?(?:(" LESS ")|" MORE ")" REST, read_offset, EXACT,
     EQUAL},
    {LENGTH_IS "(" TERM ") ?(?:~|부터|에서) ?(" TERM ")(?:까지| 사이)?", read_span, EXACT, EQUAL},
    {BOUND "(?:이하|이내|[을를] (?:넘지|초과하지) 않" REST ")", read_phrase, HIGH, AT_MOST},
    {BOUND "(?:보다|[와과]) (?:" LESS "거나 같|같거나,? " LESS "|크지 않)" REST, read_phrase, HIGH, AT_MOST},
    {BOUND "(?:미만|보다 (?:항상 )?" LESS REST ")", read_phrase, HIGH, BELOW},
    {LENGTH_IS "최대 (" TERM ")(?:까지)?", read_phrase, HIGH, AT_MOST},
    {BOUND "(?:이상|(?:보다|[와과]) (?:" MORE "거나 같|같거나,? " MORE "|작지 않)" REST ")", read_phrase, LOW,
     AT_MOST},
    {BOUND "(?:초과|보다 (?:항상 )?" MORE REST ")", read_phrase, LOW, BELOW},
    {LENGTH_IS "최소 (" TERM ")", read_phrase, LOW, AT_MOST},
    {BOUND "[와과] (?:항상 )?(?:같|동일|일치)(?!지|은|하지)" REST, read_phrase, EXACT, EQUAL},
    {"((?:길이|크기)[가는]? ?)(" TERM ") ?(?:인|의|이|입|으?로|짜리|$)(?: 고정)?", read_phrase, EXACT, EQUAL},
    {"^() ?(?:항상 |모두 )?(" TERM ")( ?개)? ?(?:입니다|이[다며고]|으?로 (?:고정|일정|동일|같)" REST "|$)",
     read_phrase, EXACT, EQUAL},
    {"()(" SUBJECT ")( ?개)의 (?=배열|원소|문자열|정수|자연수|숫자|행)", read_phrase, EXACT, EQUAL},
    {"()(" TERM ") 크기(?:의|인|입|이)", read_phrase, EXACT, EQUAL},
};

const char *bounds_read_phrases(Reader *reader, const char *clause)
{
    /* "2개 이상 담겨 있지 않습니다" is no bound. */
    if (matches("(?<!넘지 |초과하지 |크지 |작지 )않|없[습다으고]", clause))
        return clause;
    for (size_t i = 0; i < G_N_ELEMENTS(PHRASES); i++) {
        Phrase phrase = {reader, .kind = PHRASES[i].kind, .sign = PHRASES[i].sign};
        clause = match_rewrite(reader->pool, PHRASES[i].pattern, clause, PHRASES[i].rewriter, &phrase);
    }
    return clause;
}
