/* Cuts a sentence into clauses, finds what each is about, and judges what the rules leave of it. */
#include "harness/problem/limits/grammar.h"

#define ANSWER "return|리턴|반환|(?<!의 )정답|출력|결[과괏] ?값"
#define PROMISE "(?:만|도록|게) .*주어|주어지지|보장|(?:정답|값|답)[은는이].*(?:이하|이내|넘지|범위|존재)"

#define ONLY_GIVEN "주어지지|(?:만|도록) (?:입력|주어)"

/* Words that restrict the input: even in a definition; outside one; and where no rule has read anything. */
#define STRICT                                                                                                   \
    "항상|반드시|보장|이상|이하|미만|초과|이내|[≤<≥>≠]|형태|형식|" ONLY_GIVEN "|적어도|유일|중복|서로 " \
    "다|정렬|[짝홀]수(?:입|이|로)|배수"
#define KINDS "[^가-힣](?:소수(?!점)|제곱수|약수|서로소|회문|팰린드롬|순열)"
#define LOOSE                                                                                                \
    "않|없[습다으고음이]|아닙|만 |뿐|같[습고다으]|동일|다[릅르]|보다|순으로|존재|최[소대] " AMOUNT           \
    "|씩|구분|또는|올바|실제|[으수]로 시작"
#define VAGUE                                                                                                                                  \
    "이루어[져진]|구성[되된]|포함[되돼]|하나|가정|사용[되된됩]|부터|범위|순서대로 (?:담|주어|올)|가능한 " \
    "[가-힣]+로 주어"

#define DEFINITION                                                                                           \
    "(?:의미|뜻|나타[냅내낸]|표현|표시|표기|간주|취급|정의|가리[킵키])[가-힣]*(?: 있[가-힣]*)?[.,]? ?$"
#define LIBERTY                                                                                                                        \
    "수도? (?:있|도)|예를 ?들어|예시|^예[):]|^ex|정해져 ?있지 않|않아도|않으셔도|상관 ?없|관계 "          \
    "?없|구[분별](?:합|한|하지)|무시|(?:다음|아래)[과와] 같[습다]|추가 제한 ?사항|빈 문자열.*없|특수 " \
    "?문자.*포함하지 않|^입력으로.*(?:들어[온옵]|받)|입력 ?받|(?:경우(?:에는)?|면),? "                         \
    "(?!.*(?:않|없|주어|존재|입니다|[≤<]))|주세요|주십시오|하면 (?:됩|된)|해야"
#define CONDITION "경우|[다라이으하되]면[, ]|때[, 는]|제외|인 입력"

/* Words that end as a topic does, and are verbs. */
#define NOT_A_TOPIC "(?<![있없하되내또않같작많담높낮받남적드치루오시쓰넘]|어지|들어가|걸리|기다리)"

void reader_state(Reader *reader, Fact fact)
{
    fact.source = MAX(MAX(fact.source, reader->source), reader->topic_source);
    fact.doubtful |= reader->topic_doubtful;
    fact.line = fact.source == IMPLIED ? NULL : reader->line;
    facts_add(reader->facts, fact);
}

static bool counts_things(Reader *reader, const char *text)
{
    Groups amount = {.after = text};
    while (match_groups(reader->pool, AMOUNT, amount.after, &amount))
        if (matches("^(?:개|명|편|대|장|곡|권|마리|가지|종류|문제)$", term_at(reader, amount.at[0]).unit))
            return true;
    return false;
}

/* Splits a clause after its topic: the words that end in 은 or 는, or else a subject with another particle.
 */
static bool find_topic(Pool *pool, const char *clause, Groups *parts)
{
    return match_groups(pool,
                        "^([^\\x{E000}-\\x{F7FF}]+)[은는] (?=(?:각각 |모두 |항상 |총 |최[대소] )?" TERM ")",
                        clause, parts) ||
           match_groups(pool, "^(.+?)들?(?:" NOT_A_TOPIC "(?:에서는|에는|[은는]) | ?: )", clause, parts) ||
           match_groups(pool, "^([^\\x{E800}-\\x{F7FF}]*?" SUBJECT ") ?(?:에서|에|이|가) ", clause, parts);
}

/* Sets the topic, and gives what the clause says of it. Words that may restrict the input are kept. */
static const char *take_topic(Reader *reader, const char *clause)
{
    Groups parts, named;
    bool found = find_topic(reader->pool, clause, &parts);
    const char *words = found ? parts.at[1] : clause;
    if (matches("중복|같은|동일|겹치", words) ||
        (found && matches("이외|(?:경우|입력|" QUOTED ") ?$", words))) {
        /* "중복된 원소는 없습니다" is about the array. */
        if (match_groups(reader->pool, SUBJECT, words, &named))
            subjects_choose(reader, named.at[0], false);
        else if (reader->topic.count && reader->topic.at[0].level == 2 &&
                 subject_type(reader->facts, reader->topic.at[0]).scalar != TYPE_STRING)
            reader->topic = (Subjects){{whole(reader->topic.at[0].value)}, 1};
    } else if (!found) {
        if (counts_things(reader, clause) &&
            match_groups(reader->pool, "이하의 ([가-힣 ]+)[이가] (?:있|주어)", clause, &named) &&
            reader->topic_source != BY_NAME)
            subjects_choose(reader, named.at[1], true);
    } else if (matches(AMOUNT " ?$", words) && !matches(SUBJECT, words)) {
        reader->topic.count = 0; /* "0은 벽입니다" */
    } else {
        subjects_choose(reader, words, counts_things(reader, parts.after));
        return parts.after;
    }
    return clause;
}

static bool says_nothing(Reader *reader, const char *rest)
{
    bool understood = strstr(rest, TAKEN);
    rest = match_replace(reader->pool, "(?:항상|반드시) ?" TAKEN, rest, "");
    if (matches(LIBERTY, rest) && !matches(ONLY_GIVEN "|항상|반드시|보장", rest))
        return true;
    if (matches(STRICT, rest) || (understood && matches(KINDS, rest)))
        return false;
    if (reader->defining || matches(DEFINITION, rest))
        return true;
    if (matches(LOOSE, rest) || understood)
        return !matches(LOOSE, rest);
    return !matches(VAGUE, rest) &&
           (!matches("[\\x{E000}-\\x{F7FF}].*(?:다|며|고)[.,]? ?$", reader->clause) ||
            matches("(?:입니다|이[다며고]|주어[집지진][가-힣]*|(?:들어|담겨|담고|적혀) ?있[가-힣]*)[.,]? ?$",
                    rest));
}

/* "d는 부서별로 신청한 금액입니다" lets a later line say "신청 금액" for d. */
static void extend_gloss(Reader *reader, const char *words)
{
    if (reader->topic.count != 1 || reader->topic_source != BY_NAME || reader->source != BY_NAME)
        return;
    Subject subject = reader->topic.at[0];
    Described *described = &reader->facts->values[subject.value];
    const char **gloss =
        subject.column == NO_COLUMN ? &described->gloss : &described->column_glosses[subject.column];
    if (!*gloss || strlen(*gloss) < 10 * LONGEST_SENTENCE)
        *gloss = pool_printf(reader->pool, "%s\n%s", *gloss ? *gloss : "", words);
}

static void read_clause(Reader *reader, const char *clause)
{
    guint known = reader->facts->facts->len;
    reader->failed = false;
    reader->clause = clause;
    bool conditional = matches(CONDITION, clause) && !matches("할 때", clause);
    const char *rest = conditional ? clause : bounds_read_chains(reader, clause);
    if (reader->facts->facts->len == known)
        rest = take_topic(reader, rest);
    if (!matches("수도? (?:있|도)|예를 ?들어", rest) || matches(TERM " ?이[상하]", rest) ||
        matches("연결|경로|이동", rest)) {
        rest = traits_read(reader, rest);
        if (!conditional)
            rest = bounds_read_phrases(reader, choices_read(reader, rest));
    }
    if (reader->line && (reader->failed || !says_nothing(reader, rest)))
        reader->line->unread = true;
    extend_gloss(reader, rest);
}

typedef struct {
    Reader *reader;
    GPtrArray *clauses;
} Asides;

/* "길이(N)" names a subject, "길이(도로의 수)" explains it, and "(단, a ≠ b)" is a clause of its own. */
static const char *take_aside(const Groups *groups, void *data)
{
    Asides *asides = data;
    Reader *reader = asides->reader;
    Groups letter, subject;
    if (match_groups(reader->pool, "^ ?=? ?([A-Za-z]) ?$", groups->at[1], &letter) &&
        match_groups(reader->pool, SUBJECT "$", groups->before, &subject))
        names_add(reader, letter.at[1], term_at(reader, subject.at[0]).subjects);
    else if (matches("[≤<≥>≠]|다\\.?$|이[상하]|^단", groups->at[1]))
        g_ptr_array_add(asides->clauses, (void *)groups->at[1]);
    else if ((matches("^" SUBJECT "$", groups->at[1]) && !matches(SUBJECT "$", groups->before)) ||
             (matches("^" QUOTED "$", groups->at[1]) &&
              !matches("(?:공백|" QUOTED ")(?: ?문자)?$", groups->before)))
        return pool_printf(reader->pool, " %s", groups->at[1]);
    else if (matches("[-+] ?" AMOUNT, groups->at[1]))
        return NULL;
    return "";
}

static const char *const REWORDINGS[][2] = {
    /* An explanation would cut a subject in two, as in "photo[i]의 원소(문자열)의 길이". */
    {"(?<=[가-힣])\\([가-힣 ,]*[^다하]\\)", ""},
    {"최([대소]) ((?:[가-힣]+ )?(?:수|개수|길이|크기))[은는] (?=\\d)", "\\2는 최\\1 "},
    {"의 최댓값은 (?=\\d)", "는 최대 "},
    {"의 최솟값은 (?=\\d)", "는 최소 "},
    {"각기 (?=서로)", ""},
    {"최소 길이 (\\d+)이고 최대 길이 (\\d+)", "길이 \\1 이상 \\2 이하"},
    /* In "1 ≤ a, b ≤ n, a ≠ b" only the second comma ends a clause. */
    {"([≤<][^≤<]+[≤<][^≤<,()]+|≠[^≤<,()]+),(?=[^≤<]*[≤<≠은는])", "\\1;"},
};

void sentence_read(Reader *reader, const char *sentence)
{
    Groups first;
    if (match_groups(reader->pool, "^(" SYMBOL "[^,]*이하[^,]*(?:며|고)),? (.*(?:" ANSWER ").*)", sentence,
                     &first)) {
        sentence_read(reader, first.at[1]);
        sentence = first.at[2];
    }
    bool too_long = g_utf8_strlen(sentence, -1) > LONGEST_SENTENCE;
    if (too_long || (matches(ANSWER, sentence) && !matches("^[^가-힣]*[≤<]", sentence))) {
        if (reader->line && (too_long || matches(PROMISE, sentence)))
            reader->line->unread = true;
        return;
    }
    reader->diagonal = matches("\\[([a-z])\\]\\[\\1\\]", sentence);
    names_learn_sides(reader, sentence);
    sentence = names_learn_row(reader, sentence);
    for (size_t i = 0; i < G_N_ELEMENTS(REWORDINGS); i++)
        sentence = match_replace(reader->pool, REWORDINGS[i][0], sentence, REWORDINGS[i][1]);
    sentence = terms_mark(reader, sentence);
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    sentence =
        match_rewrite(reader->pool, " ?\\(([^()]*)\\)", sentence, take_aside, &(Asides){reader, clauses});
    sentence = match_replace(reader->pool, "(" TERM ") (?=(?:[은는이가와과의을를]|에는|에서|보다) )",
                             sentence, "\\1");
    g_ptr_array_insert(clauses, 0, (void *)sentence);
    reader->defining = matches(DEFINITION, sentence);
    Reader earlier = *reader;
    guint known = reader->facts->facts->len;
    EACH_ITEM (const char, text, clauses) {
        g_auto(GStrv) parts =
            match_split(";|(?<=며|이고|나고|하고|있고|않고|없고|지만|므로|배열로|열로,|수로,|하로|태로)(?<!"
                        "제외하고),? (?!있|이루|구성|주어)|, (?=" SUBJECT "(?:[은는]|에는) )",
                        text);
        EACH_WORD (clause, parts)
            if (*clause)
                read_clause(reader, pool_printf(reader->pool, "%s", clause));
    }
    /* A remark about some noun does not change what the next sentence may leave unsaid. */
    if (!reader->topic.count || (reader->facts->facts->len == known && reader->topic_source != BY_NAME)) {
        reader->topic = earlier.topic;
        reader->topic_source = earlier.topic_source;
        reader->topic_doubtful = earlier.topic_doubtful;
    }
}
