/* What is said of a value besides its bounds and choices: distinct, sorted, a grid, a tree, even. */
#include "harness/problem/limits/grammar.h"
#include "harness/problem/limits/write.h"

typedef struct Trait Trait;

/* States the trait of one subject of the topic. False if it does not apply to it. */
typedef bool Stater(Reader *reader, Subject subject, const Trait *trait, const Groups *groups);

struct Trait {
    const char *pattern;
    Stater *stater;
    Kind kind;
    const char *text;
};

static bool require(Reader *reader, const char *condition)
{
    reader_state(reader, (Fact){whole(0), REQUIRE, .text = condition});
    return true;
}

static const char *column_text(Reader *reader, Subject subject)
{
    return subject.column != NO_COLUMN && subject.level == 2 ? subject_text(reader->facts, subject) : NULL;
}

static bool state_distinct(Reader *reader, Subject subject, const Trait *trait, const Groups *groups)
{
    int lengths = subject_lengths(reader->facts, subject);
    const char *text = column_text(reader, subject);
    if (!lengths || (subject.aspect == LENGTH && matches("^(?:모두 |서로 )+다", groups->at[0])))
        return false;
    bool of_cells = subject.level >= 2 || matches("알파벳|문자(?!열)|글자", groups->at[0]);
    bool of_each_string = subject_type(reader->facts, subject).depth == 1 && subject.level == 1 &&
                          subject.aspect == ITSELF && reader->topic_source == BY_NAME &&
                          matches("[가-힣](?<![들값소어])[이가] 중복",
                                  pool_printf(reader->pool, "%s%s", groups->before, groups->at[0]));
    if (!text && lengths >= 2 && (of_cells || of_each_string))
        text = "inside";
    reader_state(reader, (Fact){whole(subject.value), trait->kind, .text = text ? text : "true"});
    return true;
}

static bool state_sorted(Reader *reader, Subject subject, const Trait *trait, const Groups *groups)
{
    const char *text = column_text(reader, subject);
    if (*groups->at[1])
        text = matches(SUBJECT, groups->at[1])
                   ? column_text(reader, term_at(reader, groups->at[1]).subjects.at[0])
                   : NULL;
    if (!subject_lengths(reader->facts, subject) || (*groups->at[1] && !text) ||
        (text && !g_str_equal(trait->text, "true")))
        return false;
    reader_state(reader, (Fact){whole(subject.value), SORTED,
                                .text = text                 ? text
                                        : subject.level >= 2 ? "inside"
                                                             : trait->text});
    return true;
}

static bool state_of_array(Reader *reader, Subject subject, const Trait *trait,
                           G_GNUC_UNUSED const Groups *groups)
{
    Type type = subject_type(reader->facts, subject);
    if (type.depth != 1 || type.scalar == TYPE_STRING)
        return false;
    reader_state(reader, (Fact){whole(subject.value), trait->kind, .text = trait->text});
    return true;
}

static bool state_grid(Reader *reader, Subject subject, const Trait *trait,
                       G_GNUC_UNUSED const Groups *groups)
{
    if (subject_lengths(reader->facts, subject) < 2)
        return false;
    if (trait->kind == EXACT)
        reader_state(reader, (Fact){length_of(subject.value, 1), EXACT,
                                    .text = subject_text(reader->facts, length_of(subject.value, 0))});
    else
        reader_state(reader, (Fact){whole(subject.value), trait->kind, .text = "true"});
    return true;
}

/* "a와 b의 길이는 같습니다", "각 행의 길이는 모두 같습니다" */
static bool state_alike(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                        const Groups *groups)
{
    Subject first = reader->topic.at[0];
    if (matches("길이|크기", groups->at[0]))
        first.aspect = subject.aspect = LENGTH;
    if (subject.aspect != LENGTH || subject.level > 1 ||
        subject.level >= subject_lengths(reader->facts, subject))
        return false;
    if (subject.level == 1)
        reader_state(reader, (Fact){whole(subject.value), RECTANGULAR, .text = "true"});
    if (!subject_equal(subject, first))
        order_state(reader, (Term[]){{.subjects = {{first}, 1}}, {.subjects = {{subject}, 1}}},
                    (Sign[]){EQUAL}, 2);
    return subject.level == 1 || reader->topic.count > 1;
}

static bool state_diagonal(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                           const Groups *groups)
{
    const char *text = term_at(reader, groups->at[1]).text;
    if (!reader->diagonal || !text)
        return false;
    reader_state(reader, (Fact){whole(subject.value), DIAGONAL, .text = text});
    return true;
}

static bool state_natural(Reader *reader, Subject subject, const Trait *trait,
                          G_GNUC_UNUSED const Groups *groups)
{
    if (subject_type(reader->facts, subject).scalar != TYPE_STRING &&
        order_measure(reader->facts, &subject) && subject.aspect == ITSELF)
        reader_state(reader, (Fact){subject, LOW, trait->text, .source = IMPLIED});
    return false;
}

static bool state_int(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                      G_GNUC_UNUSED const Groups *groups)
{
    if (!order_measure(reader->facts, &subject) || subject.aspect != ITSELF)
        return false;
    reader_state(reader, (Fact){subject, LOW, "-2147483648", .source = IMPLIED});
    reader_state(reader, (Fact){subject, HIGH, .text = "2147483647"});
    return true;
}

/* `trait->text` is the remainder. */
static bool state_multiple(Reader *reader, Subject subject, const Trait *trait, const Groups *groups)
{
    const char *divisor = *groups->at[1] ? term_formula(reader, term_at(reader, groups->at[1]), 0) : "2";
    if (!divisor || !order_measure(reader->facts, &subject))
        return false;
    int64_t number;
    if (subject.aspect == ITSELF && subject.level && text_is_number(divisor, &number)) {
        reader_state(reader, (Fact){subject, STEP, .text = divisor});
        return true;
    }
    const char *text = subject_text(reader->facts, subject);
    return text && require(reader, pool_printf(reader->pool, "%s %% %s == %s", text, divisor, trait->text));
}

static bool state_power(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                        const Groups *groups)
{
    const char *text = order_measure(reader->facts, &subject) ? subject_text(reader->facts, subject) : NULL;
    return text && !g_strcmp0(term_at(reader, groups->at[1]).text, "2") &&
           require(reader, pool_printf(reader->pool, "2^30 %% %s == 0", text));
}

static bool state_not(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait, const Groups *groups)
{
    const char *name = subject_name(reader->facts, subject), *other = term_at(reader, groups->at[1]).text;
    Type type = subject_type(reader->facts, subject);
    if (!other || type.scalar == TYPE_STRING || subject.aspect != ITSELF || subject.column != NO_COLUMN)
        return false;
    return require(reader,
                   pool_printf(reader->pool, type.depth ? "count(%s, %s) == 0" : "%s != %s", name, other));
}

/* "m과 n이 모두 1인 경우는 주어지지 않습니다" */
static bool state_not_all(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                          const Groups *groups)
{
    Subjects all = term_at(reader, groups->at[1]).subjects;
    const char *number = term_at(reader, groups->at[2]).text, *condition = "";
    for (int i = 0; i < all.count; i++) {
        const char *text = subject_text(reader->facts, all.at[i]);
        if (!text || !number)
            return false;
        condition = pool_printf(reader->pool, "%s%s%s != %s", condition, i ? " or " : "", text, number);
    }
    return !subject_equal(subject, reader->topic.at[0]) || require(reader, condition);
}

static bool state_has(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait, const Groups *groups)
{
    const char *item = matches("^[a-z]", groups->at[1]) ? groups->at[1] : term_at(reader, groups->at[1]).text;
    bool text = subject_type(reader->facts, subject).scalar == TYPE_STRING;
    if (!item || subject.level || !subject_lengths(reader->facts, subject) ||
        (text && !matches("^[^'\\\\]$", item)))
        return false;
    return require(reader, pool_printf(reader->pool, text ? "count(%s, '%s') >= 1" : "count(%s, %s) >= 1",
                                       subject_name(reader->facts, subject), item));
}

static bool state_part(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                       const Groups *groups)
{
    Subject text = term_at(reader, groups->at[1]).subjects.at[0];
    return require(reader, pool_printf(reader->pool, "contains(%s, %s)", subject_name(reader->facts, text),
                                       subject_name(reader->facts, subject)));
}

static bool state_pattern(Reader *reader, Subject subject, const Trait *trait, const Groups *groups)
{
    static const char *const FORMATS[][2] = {
        {"(?i)^HH:MM$", "([01][0-9]|2[0-3]):[0-5][0-9]"},
        {"^mm:ss$", "[0-5][0-9]:[0-5][0-9]"},
        {"(?i)^HH:MM:SS$", "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"},
    };
    Subject items = items_of(reader->facts, subject.value);
    items.column = subject.column;
    const char *pattern = trait->text;
    const char *format = matches(QUOTED, groups->at[1]) ? term_at(reader, groups->at[1]).text : groups->at[1];
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (matches(FORMATS[i][0], format))
            pattern = FORMATS[i][1];
    if (!pattern || subject_type(reader->facts, subject).scalar != TYPE_STRING)
        return false;
    /* A pattern takes the place of the alphabet, so that of a number must keep to it. */
    const Fact *alphabet = trait->text ? facts_find(reader->facts, items, ALPHABET) : NULL;
    if (alphabet && g_str_equal(alphabet->text, "01"))
        pattern = match_replace(reader->pool, "\\[1-9\\]\\[0-9\\]", pattern, "1[01]");
    else if (alphabet && !g_str_equal(alphabet->text, "0-9"))
        return false;
    reader_state(reader, (Fact){items, PATTERN, .text = pattern});
    return true;
}

/* The page says that something stands once, in words; the examples show which characters those are. */
static bool state_once(Reader *reader, Subject subject, G_GNUC_UNUSED const Trait *trait,
                       G_GNUC_UNUSED const Groups *groups)
{
    Type type = subject_type(reader->facts, subject);
    if (type.scalar != TYPE_STRING || type.depth != 1)
        return false;
    g_autoptr(GString) once = g_string_new("");
    for (int c = 'A'; c <= 'Z'; c++) {
        bool always = json_array_size(reader->facts->examples) > 0;
        for (int example = 0; always && example < (int)json_array_size(reader->facts->examples); example++) {
            g_autoptr(json_t) rows =
                subject_samples(reader->facts, items_of(reader->facts, subject.value), example);
            g_autofree char *text = json_dumps(rows, JSON_COMPACT);
            always = strchr(text, c) && strchr(text, c) == strrchr(text, c);
        }
        if (always)
            g_string_append_c(once, (char)c);
    }
    if (once->len)
        reader_state(reader,
                     (Fact){whole(subject.value), ONCE, .text = pool_printf(reader->pool, "%s", once->str)});
    return once->len;
}

#define REST "[가-힣]*"
#define NEVER ".*?(?:않|없)" REST
#define GIVEN "(?:(?:의 )? ?(?:형태|모양|구조)" REST ")?(?: (?:주어|이루어)" REST ")?"
#define EMPHASIS "(?:항상 |반드시 )?"

static const Trait TRAITS[] = {
    {"(" SUBJECT ")[이가] 모두 (" AMOUNT ")인 경우는" NEVER, state_not_all, REQUIRE, NULL},
    {"^ ?" EMPHASIS "(" AMOUNT ") ?(?:입니|이[다며고]|으?로 )" REST, state_diagonal, DIAGONAL, NULL},
    {"(?:모든 (?:정수|자연수|수|숫자)[가이] )?(?:각각 |정확히 )?(?:한 ?번|하나)씩만? "
     "(?:등장|나타|들어|존재|포함|나[옵오])" REST "|순열",
     state_of_array, PERMUTATION, "true"},
    {"^.*(?:한 ?개|하나|한 ?번|" AMOUNT ")(?:씩만?|만) (?:존재|주어|등장|있|나타)" REST, state_once, ONCE,
     NULL},
    {"^(?!.*(?:제외|연속))(?:.*?(?:같은|동일한) .*?(?:중복|번 이상|여러 번|두 번|" AMOUNT
     " 이상)|.*?(?:같은|동일한) "
     "(?:값|원소|숫자|수|문자열|단어|좌표|위치|이름|번호)[은는이가]|.*?중복|.*?같은 "
     "(?:좌표|위치)에|.*?겹치는 경우)" NEVER,
     state_distinct, DISTINCT, NULL},
    {"^ ?(?:모두 |전부 )?(?:서로 |모두 )다[릅르]" REST "|^ ?(?:모두 )?(?:유일|고유)[합하]" REST
     "|^ ?(?:서로 )?겹치지 않" REST "|(?:^ ?|이하[의인] )서로 다른 (?=[가-힣]+ ?(?:입|이|들|으?로|만|[을를] "
     "담|[이가] 담))(?!두|세|[가-힣]+의)",
     state_distinct, DISTINCT, NULL},
    {"(?:(" SUBJECT "|[가-힣]+)[을를]? 기준으로 )?(?:오름차순|비내림차순|증가하는 순서?)(?:으?로)? "
     "?(?:정렬|주어|담|들어)(?!.*않)" REST,
     state_sorted, SORTED, "true"},
    {"()(?:내림차순|비오름차순)(?:으로)? ?(?:정렬|주어|담|들어)(?!.*않)" REST, state_sorted, SORTED,
     "descending"},
    {"정사각형?" GIVEN, state_grid, EXACT, NULL},
    {"직사각형?" GIVEN, state_grid, RECTANGULAR, NULL},
    {"대칭" REST, state_grid, SYMMETRIC, NULL},
    {"^ ?(?:(?:길이|크기)가 )?(?:모두 |서로 |항상 )*(?:같[습으고다]|동일[합하]|일정[합하])" REST
     "|(?:길이|크기)가 같은(?= .*배열)",
     state_alike, EXACT, NULL},
    {"자연수|양의 정수|양수(?:입|이[며고])", state_natural, LOW, "1"},
    {"음이 아닌 정수", state_natural, LOW, "0"},
    {"(?:int|32비트 정수형?) 범위", state_int, HIGH, NULL},
    {EMPHASIS "()짝수(?:입|이[다며고]|로 주어|개)" REST, state_multiple, STEP, "0"},
    {EMPHASIS "()홀수(?:입|이[다며고]|로 주어|개)" REST, state_multiple, STEP, "1"},
    {EMPHASIS "(" TERM ")(?:의 배수|으?로 나누어 ?떨어[집지])(?!.*(?:않|아[닙닌]))" REST, state_multiple,
     STEP, "0"},
    {"(" AMOUNT ")의 (?:정수 )?(?:거듭 ?제곱|지수 ?승|제곱수)" REST GIVEN, state_power, REQUIRE, NULL},
    {"^ ?(" AMOUNT ")[이가] 아[닙니]" REST, state_not, REQUIRE, NULL},
    {"([\\x{E800}-\\x{F7FF}]|true|false)[이가] (?:적어도 |최소 )?(?:하나|한 개)(?: 이상)? "
     "(?:존재|포함|있|들어)" REST,
     state_has, REQUIRE, NULL},
    {EMPHASIS "(" SUBJECT ")의 부분 ?문자열" REST GIVEN, state_part, REQUIRE, NULL},
    {"(" QUOTED "|[HMShms:]{5,8})(?:의)? ?(?:형식|형태)" REST, state_pattern, PATTERN, NULL},
    {"^ ?()(?:(?:정수 )?[\\x{E800}-\\x{F7FF}](?:이 아니라면|을 제외하고는?) )(?:숫자 "
     ")?[\\x{E800}-\\x{F7FF}]으로 시작하지 않" REST,
     state_pattern, PATTERN, "0|[1-9][0-9]*"},
    {"^ ?()[\\x{E800}-\\x{F7FF}]으로 시작하지 않" REST, state_pattern, PATTERN, "[1-9][0-9]*"},
};

typedef struct {
    Reader *reader;
    const Trait *trait;
} Attempt;

static const char *read_trait(const Groups *groups, void *data)
{
    const Attempt *attempt = data;
    Subjects topic = attempt->reader->topic;
    /* With no topic, "중복된 원소는 없습니다" can only be about the one array. */
    if (!topic.count && attempt->trait->kind == DISTINCT && attempt->reader->facts->signature->count == 1)
        subjects_add(&topic, whole(0));
    bool stated = topic.count;
    for (int i = 0; i < topic.count; i++)
        stated &= attempt->trait->stater(attempt->reader, topic.at[i], attempt->trait, groups);
    return stated ? TAKEN : NULL;
}

const char *traits_read(Reader *reader, const char *clause)
{
    clause = graphs_read(reader, clause);
    for (size_t i = 0; i < G_N_ELEMENTS(TRAITS); i++)
        clause = match_rewrite(reader->pool, TRAITS[i].pattern, clause, read_trait,
                               &(Attempt){reader, &TRAITS[i]});
    return clause;
}
