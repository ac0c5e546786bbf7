/* The parts of a page: the story, then the limits, then the examples. */
#include "harness/problem/limits/grammar.h"

#define HEADING(words) "^[#\\[ ]*(?:" words ")[\\]: ]*$"
#define SENTENCE_END "(?<=[다요음함]\\.)(?![^(]{0,200}\\)) ?"

/* In the story, these mark a rule about the input. */
#define PROMISE "주어지지 않|경우만 (?:입력으로 )?주어|입력만 |보장[됩합되]|경우는 없|" ALWAYS
#define ALWAYS "(?:항상|반드시) .*(?:존재[합한]|주어[집진])"

enum { MOST_LINES = 300, LONGEST_LINE = 2000 /* characters */ };

typedef enum { STORY, LIMITS, OTHER } Part;

static const struct {
    const char *pattern;
    Part part;
} HEADINGS[] = {
    {HEADING("문제 ?설명"), STORY},
    {HEADING("정확성 테스트.{0,15}"), OTHER}, /* its limits are smaller than the problem's */
    {HEADING("효율성 테스트.{0,15}"), LIMITS},
    {HEADING("(?:[^.]{0,15} )?[제재][한약] ?(?:사항|조건)|제한"), LIMITS},
    {HEADING("입력(?: ?형식| 설명)?|매개 ?변수 설명"), LIMITS},
    {HEADING("출력(?: ?형식)?|예제|예시|힌트|테스트 케이스 구성.*|제한 ?시간 안내"), OTHER},
    {"^[#\\[ ]*(?:입출력 ?예|예제 ?입|입력 ?#|입력 예)", OTHER},
};

static bool is_heading(const char *line, Part *part)
{
    for (size_t i = 0; i < G_N_ELEMENTS(HEADINGS); i++) {
        if (matches(HEADINGS[i].pattern, line)) {
            *part = HEADINGS[i].part;
            return true;
        }
    }
    return false;
}

/* One that has no bounds, or has those of a subtask. */
static bool is_idle_row(const char *line)
{
    return matches("[\\p{L}\\d%]\\s*\\t\\s*\\S", line) &&
           (!matches("[≤<]|이하", line) || matches("^\\s*#?\\d+\\s*\\t|%", line));
}

/* As valid UTF-8. */
static const char *start_of(Pool *pool, const char *line)
{
    const char *valid = pool_take(pool, g_utf8_make_valid(line, -1));
    return g_utf8_strlen(valid, -1) > LONGEST_LINE ? pool_take(pool, g_utf8_substring(valid, 0, LONGEST_LINE))
                                                   : valid;
}

/* As the user is shown it. */
static Line *add_line(Reader *reader, const char *text)
{
    text = match_replace(reader->pool, "[\\p{Z}\\p{Cc}]+", text, " ");
    text = match_replace(reader->pool, "\\p{Cf}|^ ?(?:[-*•·◦▪○] )?| $", text, "");
    Line *line = g_new0(Line, 1);
    line->text = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    g_ptr_array_add(reader->facts->lines, line);
    return line;
}

static void read_story(Reader *reader, const GPtrArray *story)
{
    g_autoptr(GString) all = g_string_new("");
    reader->source = IMPLIED;
    EACH_ITEM (const char, text, story) {
        g_auto(GStrv) sentences = match_split(SENTENCE_END, text);
        EACH_WORD (sentence, sentences) {
            if (g_utf8_strlen(sentence, -1) > LONGEST_SENTENCE || all->len > 100 * LONGEST_SENTENCE)
                continue;
            g_string_append_printf(all, "%s\n", sentence);
            names_learn_story(reader, sentence);
            if (matches("^" SYMBOL "(?:의 [가-힣 ]+)?[은는] ", sentence))
                sentence_read(reader, sentence);
            if (matches(PROMISE, sentence))
                add_line(reader, sentence)->unread = true;
        }
    }
    reader->facts->text = pool_printf(reader->pool, "%s", all->str);
    for (int i = 0; i < (int)reader->facts->signature->count; i++) {
        reader->topic = (Subjects){{whole(i)}, 1};
        const char *gloss = reader->facts->values[i].gloss;
        Groups last;
        /* "0과 1로 이루어진 문자열 s" says what "s는 0과 1로 이루어진 문자열" would. */
        if (match_groups(reader->pool, "[^\\n]{1,150}$", gloss, &last))
            sentence_read(reader, pool_printf(reader->pool, "%s는 %s입니다",
                                              subject_name(reader->facts, whole(i)), last.at[0]));
    }
    reader->topic.count = 0;
}

/* Joins "다음 문자들로 이루어져 있습니다" with the choices listed under it. Gives how many lines they are. */
static guint join_choices(Reader *reader, char **texts, guint count, const char **text)
{
    Groups intro, item;
    if (!matches("문자|중 ", *text) ||
        !match_groups(
            reader->pool,
            "(?:다음|아래)(?:의|과 같은|와 같은)? ?(?:(?:\\d+|[두세네]|다섯|여섯) ?(?:개의|가지|종류의) ?)?",
            *text, &intro))
        return 0;
    const char *choices = "";
    guint taken = 0;
    for (; taken < count; taken++) {
        const char *next = spelling_plain(reader->pool, texts[taken]);
        if (match_groups(reader->pool, "^(?|\"([^\"]+)\"|'(.)'|([A-Za-z]+|[!-~])) ?(?::|- |[은는] )", next,
                         &item) &&
            !names_find(reader, item.at[1]))
            choices = pool_printf(reader->pool, "%s\"%s\", ", choices, item.at[1]);
        else if (matches("^(?:\"[^\"]+\",? ?)+$", next))
            choices = pool_printf(reader->pool, "%s%s, ", choices, next);
        else
            break;
    }
    if (taken)
        *text = pool_printf(reader->pool, "%s%.*s %s", intro.before, (int)strlen(choices) - 2, choices,
                            intro.after);
    return taken;
}

static void read_limits(Reader *reader, const GPtrArray *limits)
{
    g_autoptr(GString) all = g_string_new(reader->facts->text);
    reader->source = BY_NAME;
    for (guint i = 0; i < limits->len; i++) {
        char **texts = (char **)limits->pdata + i;
        reader->line = add_line(reader, texts[0]);
        reader->line->unread = g_utf8_strlen(texts[0], -1) == LONGEST_LINE;
        const char *text = spelling_plain(reader->pool, texts[0]);
        i += join_choices(reader, texts + 1, MIN(limits->len - i - 1, 30), &text);
        g_auto(GStrv) sentences = match_split(SENTENCE_END, text);
        EACH_WORD (sentence, sentences)
            sentence_read(reader, sentence);
        reader->line->topic = reader->topic;
        g_string_append_printf(all, "%s\n", text);
    }
    reader->facts->text = pool_printf(reader->pool, "%s", all->str);
}

void page_state(Facts *facts, char *const *page)
{
    g_autoptr(GArray) names = g_array_new(false, false, sizeof(Name));
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(Term));
    Reader reader = {.facts = facts, .pool = facts->pool, .names = names, .terms = terms, .flattened = true};
    for (int i = 0; i < (int)facts->signature->count; i++)
        names_add(&reader, subject_name(facts, whole(i)), (Subjects){{whole(i)}, 1});

    g_autoptr(GPtrArray) story = g_ptr_array_new();
    g_autoptr(GPtrArray) limits = g_ptr_array_new();
    Part part = STORY;
    EACH_WORD (line, page) {
        g_autoptr(GPtrArray) scratch = g_ptr_array_new_with_free_func(g_free);
        const char *text = start_of(scratch, line), *plain = spelling_plain(scratch, text);
        if (is_heading(plain, &part) || is_idle_row(text) || !matches("[\\p{L}\\d]", plain))
            continue;
        if (part == STORY && story->len < MOST_LINES)
            g_ptr_array_add(story, (void *)pool_printf(facts->pool, "%s", plain));
        if (part == LIMITS && limits->len == MOST_LINES) {
            add_line(&reader, pool_printf(scratch, "%s (and all the lines after it)", text))->unread = true;
            break;
        }
        if (part == LIMITS) {
            g_ptr_array_add(limits, (void *)pool_printf(facts->pool, "%s", text));
            reader.flattened &= !matches("\\d\\^", plain);
            reader.indented |= g_str_has_prefix(line, "  ");
        }
    }
    read_story(&reader, story);
    read_limits(&reader, limits);
}
