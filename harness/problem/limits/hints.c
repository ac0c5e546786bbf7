/* A line that was not read still tells by its words what kind of rule it states, and the examples tell where
 * such a rule fits. What comes of that is a guess, and the line stays unread. */
#include "harness/problem/limits/grammar.h"
#include "harness/problem/limits/guess.h"

/* `words` are the groups of the hint's pattern, and `value` is the array or string that the line is about. */
typedef void Guesser(Facts *facts, int value, const Groups *words, const char *text);

static void require(Facts *facts, int value, const char *condition)
{
    guess(facts, whole(value), REQUIRE, condition);
}

static const json_t *argument(const Facts *facts, size_t example, int value)
{
    return json_array_get(json_array_get(facts->examples, example), value);
}

static bool differ_in_examples(const Facts *facts, Subject items)
{
    for (int example = 0; example < (int)json_array_size(facts->examples); example++) {
        g_autoptr(json_t) all = subject_samples(facts, items, example);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (size_t i = 0; i < json_array_size(all); i++)
            if (!g_hash_table_add(seen, json_dumps(json_array_get(all, i), JSON_ENCODE_ANY)))
                return false;
    }
    return true;
}

/* Of rows, the first column that can be a key and is not one yet. */
static void hint_distinct(Facts *facts, int value, G_GNUC_UNUSED const Groups *words, const char *text)
{
    /* One record cannot be what has the same name twice; the list of them can. */
    while (items_of(facts, value).level == 1 && facts_columns(facts, value) &&
           value + 1 < (int)facts->signature->count)
        value++;
    Subject items = items_of(facts, value);
    if (items.level == 1 && !facts_find(facts, whole(value), DISTINCT))
        guess(facts, whole(value), DISTINCT, text);
    if (items.level < 2 || facts_find(facts, whole(value), GRAPH))
        return;
    int64_t width = MIN(subject_fixed_length(facts, value, 1), MOST_COLUMNS);
    if (facts_find(facts, length_of(value, 1), HIGH))
        return;
    for (items.column = 0; items.column < width; items.column++) {
        const char *column = subject_text(facts, items);
        bool known = false;
        EACH_FACT (fact, facts)
            known |= fact->kind == DISTINCT && g_str_equal(fact->text, column);
        if (!known && differ_in_examples(facts, items)) {
            guess(facts, whole(value), DISTINCT, column);
            return;
        }
    }
}

/* Where no two neighbours in a row may be equal, it will do if none are. */
static void hint_neighbours(Facts *facts, int value, G_GNUC_UNUSED const Groups *words, const char *text)
{
    if (items_of(facts, value).level == 2 && subject_type(facts, whole(value)).scalar <= TYPE_LONG)
        guess(facts, whole(value), DISTINCT, text);
}

/* Something must be there: a word among the spaces, or else each of two kinds of cell. */
static void hint_some(Facts *facts, int value, G_GNUC_UNUSED const Groups *words,
                      G_GNUC_UNUSED const char *text)
{
    const char *name = subject_name(facts, whole(value));
    const Fact *fact = facts_find(facts, items_of(facts, value), ALPHABET);
    const char *alphabet = fact ? fact->text : "";
    if (strchr(alphabet, ' '))
        require(facts, value, pool_printf(facts->pool, "count(%s, ' ') < len(%s)", name, name));
    else if (subject_type(facts, whole(value)).scalar == TYPE_BOOL)
        for (int on = 0; on < 2; on++)
            require(facts, value,
                    pool_printf(facts->pool, "count(%s, %s) >= 1", name, on ? "true" : "false"));
    else if (matches("^[!-&(-~]{2}$", alphabet))
        for (int i = 0; i < 2; i++)
            require(facts, value, pool_printf(facts->pool, "count(%s, '%c') >= 1", name, alphabet[i]));
}

static void hint_sorted(Facts *facts, int value, G_GNUC_UNUSED const Groups *words, const char *text)
{
    guess(facts, whole(value), SORTED, items_of(facts, value).level == 2 ? "inside" : text);
}

static void hint_graph(Facts *facts, G_GNUC_UNUSED int value, G_GNUC_UNUSED const Groups *words,
                       const char *text)
{
    int edges = graphs_edge_list(facts, -1);
    if (edges >= 0)
        guess(facts, whole(edges), GRAPH, text);
}

/* The start and the goal of a map are open. */
static void hint_corners(Facts *facts, int value, G_GNUC_UNUSED const Groups *words,
                         G_GNUC_UNUSED const char *text)
{
    const json_t *start = json_array_get(json_array_get(argument(facts, 0, value), 0), 0);
    const char *name = subject_name(facts, whole(value));
    bool square = facts_find(facts, length_of(value, 1), EXACT) && !facts_columns(facts, value);
    if (!json_is_integer(start) || !(square || facts_find(facts, whole(value), RECTANGULAR)))
        return;
    json_int_t open = json_integer_value(start);
    require(facts, value, pool_printf(facts->pool, "%s[0][0] == %" JSON_INTEGER_FORMAT, name, open));
    require(facts, value, pool_printf(facts->pool, "%s[-1][-1] == %" JSON_INTEGER_FORMAT, name, open));
}

/* The codes of a map that stand once in every example. */
static void hint_once(Facts *facts, int value, G_GNUC_UNUSED const Groups *words,
                      G_GNUC_UNUSED const char *text)
{
    Subject items = items_of(facts, value);
    const char *codes = "";
    for (int code = 0; code <= 9 && items.level == 2 && subject_type(facts, items).scalar == TYPE_INT;
         code++) {
        size_t once = 0;
        for (size_t example = 0; example < json_array_size(facts->examples); example++) {
            g_autoptr(json_t) cells = subject_samples(facts, items, (int)example);
            size_t times = 0;
            for (size_t i = 0; i < json_array_size(cells); i++)
                times += json_integer_value(json_array_get(cells, i)) == code;
            once += times == 1;
        }
        if (once == json_array_size(facts->examples))
            codes = pool_printf(facts->pool, "%s, %d", codes, code);
    }
    if (*codes)
        guess(facts, whole(value), ONCE, pool_printf(facts->pool, "[%s]", codes + 2));
}

/* Times of one format keep the order that they have in every example; the others are refuted. */
static void hint_earlier(Facts *facts, G_GNUC_UNUSED int value, G_GNUC_UNUSED const Groups *words,
                         G_GNUC_UNUSED const char *text)
{
    int count = MIN((int)facts->signature->count, MOST_SUBJECTS);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            const Fact *first = facts_find(facts, whole(a), PATTERN),
                       *second = facts_find(facts, whole(b), PATTERN);
            if (a != b && first && second && g_str_equal(first->text, second->text))
                require(facts, a,
                        pool_printf(facts->pool, "%s <= %s", subject_name(facts, whole(a)),
                                    subject_name(facts, whole(b))));
        }
}

static void hint_above_all(Facts *facts, int value, G_GNUC_UNUSED const Groups *words,
                           G_GNUC_UNUSED const char *text)
{
    for (int other = 0; other < (int)facts->signature->count; other++)
        if (!subject_lengths(facts, whole(other)))
            guess(facts, items_of(facts, value), HIGH, subject_name(facts, whole(other)));
}

static void hint_disjoint(Facts *facts, G_GNUC_UNUSED int value, G_GNUC_UNUSED const Groups *words,
                          G_GNUC_UNUSED const char *text)
{
    for (int b = 1; b < (int)facts->signature->count; b++)
        require(facts, b,
                pool_printf(facts->pool, "common(%s, %s) == 0", subject_name(facts, whole(b - 1)),
                            subject_name(facts, whole(b))));
}

/* `text` is a condition with \1 for the first group, and so on, and @ for the value. */
static void hint_condition(Facts *facts, int value, const Groups *words, const char *text)
{
    GString *condition = g_string_new(text);
    g_string_replace(condition, "@", subject_name(facts, whole(value)), 0);
    for (int group = 1; group <= 4; group++)
        g_string_replace(condition, (char[]){'\\', (char)('0' + group), 0}, words->at[group], 0);
    require(facts, value, pool_take(facts->pool, g_string_free(condition, false)));
}

static void hint_format(Facts *facts, int value, G_GNUC_UNUSED const Groups *words,
                        G_GNUC_UNUSED const char *text)
{
    Subject items = items_of(facts, value);
    if (subject_type(facts, items).scalar != TYPE_STRING || items.level > 1 ||
        facts_find(facts, items, PATTERN) || facts_find(facts, items, ONE_OF))
        return;
    g_autoptr(json_t) strings = subject_samples(facts, items, -1);
    guess(facts, items, PATTERN, format_like(facts->pool, strings));
}

#define NEVER ".*(?:않|없)"
#define WORD "(-?[A-Za-z0-9_]+)"

static const struct {
    const char *pattern;
    Guesser *guesser;
    const char *text;
} HINTS[] = {
    {"(?:같은 [가-힣]+[을를] 가진|[이가] 같은 (?!이름)[가-힣]+[은는] (?:입력으로 )?(?:주어지지|존재하지|없))"
     "|같을 수 없|달라서|모두 서로 다릅|중복되지 않",
     hint_distinct, "true"},
    {"같은 .*연속" NEVER, hint_neighbours, "inside"},
    {"적어도 (?:하나|한)|(?:하나|한 개) 이상", hint_some},
    {"오름차순(?:으로)? ?정렬되어 (?:있[습다]|주어)", hint_sorted, "true"},
    {"\\[(\\w), (\\w)[^\\]]*\\]가 있다면 \\[\\2, \\1" NEVER, hint_graph, "simple"},
    {"경로가 존재", hint_graph, "connected"},
    {"모순이 없", hint_graph, "acyclic"},
    {"루트", hint_graph, "rooted"},
    {"출발점과 도착점|처음에.*(?:좌측 상단|\\(1, 1\\))", hint_corners},
    {"(?:1개|한 개|하나)씩", hint_once},
    {"시[각간].*보다 (?:전|이전|빠[르릅]|짧)", hint_earlier},
    {"최댓값보다 크", hint_above_all},
    {"에 포함되는.*에 포함되지 않|이면서 동시에" NEVER, hint_disjoint},
    {"'([^'\\\\@])' ?[와과] '([^'\\\\@])' ?의 개수[는가] (?:항상 )?같", hint_condition,
     "count(@, '\\1') == count(@, '\\2')"},
    {WORD "[은는] " WORD "의? 길이의 약수", hint_condition, "len(\\2) % \\1 == 0"},
    {"\\( ?" WORD ", " WORD " ?\\) = \\( ?" WORD ", " WORD " ?\\)인" NEVER, hint_condition,
     "\\1 != \\3 or \\2 != \\4"},
    {WORD " = " WORD "이면서 " WORD " = " WORD "인" NEVER, hint_condition, "\\1 != \\2 or \\3 != \\4"},
    {"올바[르른]|잘못된|형식|형태(?:의 문자열| 중)|조합되어|로 구분된|번갈아|로 시작하며|세트|"
     "[안내]의 (?:자연수|정수|숫자)",
     hint_format},
};

/* The line's topic if that has elements, or else the first that has; or else any. */
static int value_meant(const Facts *facts, const Line *line)
{
    if (line->topic.count && subject_lengths(facts, line->topic.at[0]))
        return line->topic.at[0].value;
    for (int value = 0; value < (int)facts->signature->count; value++)
        if (subject_lengths(facts, whole(value)))
            return value;
    return 0;
}

void guess_from_hints(Facts *facts)
{
    for (size_t i = 0; facts->signature->count && i < G_N_ELEMENTS(HINTS); i++) {
        EACH_ITEM (const Line, line, facts->lines) {
            Groups words;
            if (line->unread &&
                match_groups(facts->pool, HINTS[i].pattern, spelling_plain(facts->pool, line->text), &words))
                HINTS[i].guesser(facts, value_meant(facts, line), &words, HINTS[i].text);
        }
    }
}
