/* What a value is made of: an alphabet, a list of values, or another array's elements. */
#include "harness/problem/limits/grammar.h"
#include "harness/problem/limits/write.h"

/* Group 1 lists the choices. */
static const char *const LISTS[] = {
    "^(.+?) ?(?:이외|외)(?:에|의) .*(?:주어지지 않|없)[가-힣]*",
    "^(.+?)만?(?:으로|로)만? ?(?:이루어|이뤄|구성|되어|표기|표현된)[가-힣]*",
    "^(.+?) ?중(?:에서?)? ?(?:하나|한 가지|한 개)(?:으?로 이루어[가-힣]*|만)?",
    "^(.+?)(?:만[을이]?|[이가](?= 사용)) (?:포함|사용|존재|주어|들어|담|있|가[집지]|등장)[가-힣]*",
    "^(.+(?:또는|혹은|이거나) ?(?:[\\x{E800}-\\x{F7FF}]|[A-Za-z]+)) ?(?:입니|이[다며고]|의 값|으?로 주어|$)",
    "^((?:영어 |영문 |알파벳 )*[대소]+문자)(?: 문자열|입니다)",
};

/* The longest first. */
static const char *const CLASSES[][2] = {
    {"대소문자|대/소문자|대, ?소문자|대·소문자", "a-zA-Z"},
    {"영?소문자", "a-z"},
    {"영?대문자", "A-Z"},
    {"(?:알파벳|영문자?|영어)(?! ?(?:알파벳|[\\x{F000}-\\x{F7FF}]|\\x01))", "a-zA-Z"},
    {"숫자|(?:한 ?자리 )?(?:자연수|정수)", "0-9"},
    {"공백(?: ?문자)?|스페이스|띄어쓰기", " "},
};

#define FILLER                                                                                                                              \
    "알파벳|영문자?|영어|특수 ?(?:문자|기호)(?= "                                                                             \
    "?[\\x{E800}-\\x{F7FF}])|문자열?|기호|글자|또는|혹은|이거나|그리고|및|오직|모두|전부|항상|각각|[두세네]" \
    " ?(?:개|가지|종류)|들|[와과의나]|[ ,.\\x01\\x02]"

typedef struct {
    Reader *reader;
    GPtrArray *listed;
    GString *classes;
    const char *class;
} Choices;

static const char *text_of(Choices *choices, const char *item)
{
    return matches("[\\x{E000}-\\x{F7FF}]", item) ? term_at(choices->reader, item).text : item;
}

static const char *take_run(const Groups *groups, void *data)
{
    Choices *choices = data;
    const char *first = text_of(choices, groups->at[1]), *last = text_of(choices, groups->at[2]);
    if (!first || !last || strlen(first) != 1 || strlen(last) != 1 || *first >= *last)
        return NULL;
    g_string_append_printf(choices->classes, "%s-%s", first, last);
    return "\x01";
}

static const char *take_listed(const Groups *groups, void *data)
{
    Choices *choices = data;
    const char *text = text_of(choices, groups->at[0]);
    if (text)
        g_ptr_array_add(choices->listed, (void *)text);
    return text ? "" : NULL;
}

/* The 3 of "대문자 3글자" is no choice. */
static const char *take_count(const Groups *groups, void *data)
{
    const Choices *choices = data;
    return matches("^(?:글자|자리?)$", term_at(choices->reader, groups->at[0]).unit) ? "" : NULL;
}

static const char *take_class(G_GNUC_UNUSED const Groups *groups, void *data)
{
    Choices *choices = data;
    if (!strstr(choices->classes->str, choices->class))
        g_string_append(choices->classes, choices->class);
    return "\x01";
}

/* Gives what it does not know. A class that has been taken leaves \x01. */
static const char *gather(Choices *choices, const char *text)
{
    Pool *pool = choices->reader->pool;
    text = match_rewrite(pool, AMOUNT, text, take_count, choices);
#define ONE "([\\x{E800}-\\x{F7FF}]|[A-Za-z])"
#define CLASS "(?:숫자|정수|자연수|알파벳|[대소]문자)"
    text = match_rewrite(pool,
                         "(?:" CLASS " ?)*" ONE " ?(?:~|-|부터|에서|[과와](?= . 사이)) ?" ONE
                         "(?:까지|사이| 사이|중)?의?(?: ?" CLASS ")*",
                         text, take_run, choices);
    /* In "숫자 0, 2, 5" and "소문자 'w', 'a'" the class only says what the list is. */
    text = match_replace(pool, CLASS " (?=[\\x{E800}-\\x{F7FF}])", text, "");
    text = match_replace(pool, "(?<=[대소]문자) (?:알파벳|영어|영문자?)", text, "");
    for (size_t i = 0; i < G_N_ELEMENTS(CLASSES); i++) {
        choices->class = CLASSES[i][1];
        text = match_rewrite(pool, CLASSES[i][0], text, take_class, choices);
    }
    text = match_rewrite(pool, "[\\x{E800}-\\x{F7FF}]|[A-Za-z]+|[-+*/#_!?()]", text, take_listed, choices);
    return match_replace(pool, FILLER, text, "");
}

static bool state_numbers(Choices *choices, Subject subject)
{
    Reader *reader = choices->reader;
    g_autoptr(GString) list = g_string_new("");
    int64_t number, low = INT64_MAX, high = INT64_MIN;
    EACH_ITEM (const char, text, choices->listed) {
        if (!text_is_number(text, &number))
            return false;
        low = MIN(low, number);
        high = MAX(high, number);
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", text);
    }
    if (choices->listed->len < 2)
        return false;
    if ((uint64_t)high - (uint64_t)low + 1 == choices->listed->len) {
        reader_state(reader,
                     (Fact){subject, LOW, .text = pool_printf(reader->pool, "%" G_GINT64_FORMAT, low)});
        reader_state(reader,
                     (Fact){subject, HIGH, .text = pool_printf(reader->pool, "%" G_GINT64_FORMAT, high)});
    } else if (subject.aspect != ITSELF) {
        return false;
    } else {
        reader_state(reader, (Fact){subject, ONE_OF, .text = pool_printf(reader->pool, "[%s]", list->str)});
    }
    return true;
}

static bool state_strings(Choices *choices, Subject subject)
{
    Reader *reader = choices->reader;
    bool words = (subject.level || matches("중 ?하나", reader->clause)) &&
                 subject_fixed_length(reader->facts, subject.value, subject.level) == 1,
         dash = false;
    g_autoptr(GString) alphabet = g_string_new(choices->classes->str);
    EACH_ITEM (const char, text, choices->listed) {
        words |= g_utf8_strlen(text, -1) != 1;
        if (g_str_equal(text, "-"))
            dash = true;
        else if (!strstr(alphabet->str, text))
            g_string_append(alphabet, text);
    }
    if (words && !choices->classes->len && choices->listed->len > 1)
        reader_state(reader, (Fact){subject, ONE_OF, .text = write_list(reader->pool, choices->listed)});
    else if (alphabet->len && (choices->classes->len || choices->listed->len > 1))
        reader_state(reader,
                     (Fact){subject, ALPHABET,
                            .text = pool_printf(reader->pool, "%s%s", alphabet->str, dash ? "-" : "")});
    else
        return false;
    return true;
}

/* "callings는 players의 원소들로만 이루어져 있습니다" */
static const char *read_subset(const Groups *groups, void *data)
{
    Reader *reader = data;
    Subjects from = term_at(reader, groups->at[1]).subjects;
    if (from.count != 1 || !reader->topic.count || from.at[0].column != NO_COLUMN ||
        !subject_type(reader->facts, from.at[0]).depth)
        return NULL;
    for (int i = 0; i < reader->topic.count; i++) {
        Subject items = items_of(reader->facts, reader->topic.at[i].value);
        items.column = reader->topic.at[i].column;
        reader_state(reader, (Fact){items, ONE_OF, .text = subject_name(reader->facts, from.at[0])});
    }
    return TAKEN;
}

const char *choices_read(Reader *reader, const char *clause)
{
    clause = match_rewrite(reader->pool,
                           "(?:항상 |반드시 )?(" SUBJECT
                           ")(?:들?로만? 이루어| 중 하나|에 (?:있는|존재하는|포함된|등장하는|들어 ?있는) "
                           "[가-힣]+(?:만 주어|입니|로만 이루어))[가-힣]*",
                           clause, read_subset, reader);
    Groups list, tail;
    size_t i = 0;
    while (i < G_N_ELEMENTS(LISTS) && !match_groups(reader->pool, LISTS[i], clause, &list))
        i++;
    if (i == G_N_ELEMENTS(LISTS) || !reader->topic.count || (i > 0 && matches("않|없", list.after)))
        return clause;
    /* The bounds in "길이 1 이상 9 이하인 소문자로 이루어진" are for another rule. */
    const char *bounds = "", *text = list.at[1];
    if (match_groups(reader->pool,
                     "^.*(?:이[상하내]|미만|길이가? " TERM
                     "|등이 없는|제외한|나타내는|의미하는|담은|담긴)(?:의|인|이고)? ",
                     text, &tail)) {
        bounds = match_replace(reader->pool, "없는|제외한", tail.at[0], "");
        text = tail.after;
    }
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    g_autoptr(GString) classes = g_string_new("");
    Choices choices = {reader, listed, classes, NULL};
    const char *unknown = gather(&choices, text);
    if (strchr(unknown, '~'))
        return clause;
    bool stated = false;
    for (int k = 0; k < reader->topic.count; k++) {
        Subject items = items_of(reader->facts, reader->topic.at[k].value);
        items.column = reader->topic.at[k].column;
        Scalar scalar = subject_type(reader->facts, items).scalar;
        if (scalar == TYPE_STRING)
            stated |= state_strings(&choices, items);
        else
            stated |=
                scalar == TYPE_BOOL ||
                state_numbers(&choices, reader->topic.at[k].aspect == LENGTH ? reader->topic.at[k] : items) ||
                (!listed->len && g_str_equal(classes->str, "0-9"));
    }
    if (!stated && !matches("^ ?(?:문자열들?|.*" TAKEN ".*)$", text))
        return clause;
    reader->failed |=
        stated && *unknown && subject_type(reader->facts, reader->topic.at[0]).scalar == TYPE_STRING;
    return pool_printf(reader->pool, "%s" TAKEN "%s", bounds, list.after);
}
