#include "harness/problem/import/blocks.h"

#include "harness/problem/import/html.h"
#include "harness/problem/import/table.h"

/* 복사 is the text of Baekjoon's copy button. */
#define LABEL(word)                                                                                          \
    HEADING("(?:(?:예[제시] *+" word "|" word " *+예[제시]) *+#?\\d*+|" word " *+#?\\d++) *+(?:복사)?")
#define ANY_LABEL(word) LABEL(word) "|" HEADING(word)

/* What the sites show below the examples. */
#define FOOTER                                                                                                                     \
    EXPLANATION_HEADING                                                                                                            \
    "|" HEADING("힌트|노트|출처|링크|메모|알고리즘 분류|비슷한 문제|시간 제한|메모리 제한|채점.*|" \
                "실행 결과|(?:solution|main)\\.\\w+") "|^> 출처"

typedef struct {
    GRegex *input, *output, *footer, *hangul;
} Patterns;

static bool matches(const GRegex *regex, const char *line)
{
    return g_regex_match(regex, line, 0, NULL);
}

/* Baekjoon describes the format under a bare 입력 and 출력, so those count only below a heading of examples.
 */
static size_t find_first_label(const Page *page)
{
    size_t numbered = lines_find(page->lines, 0, LABEL("입력"));
    size_t heading = lines_find(page->lines, 0, EXAMPLES_HEADING "|" HEADING("예[제시]"));
    size_t first = MIN(numbered, lines_find(page->lines, heading, HEADING("입력")));
    return page->lines[first] ? first : lines_find(page->lines, 0, LABEL("출력"));
}

bool page_has_blocks(const Page *page)
{
    size_t first = find_first_label(page);
    return page->lines[first] && first < lines_find(page->lines, 0, TABBED_HEADER);
}

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t")];
}

/* A paste does not show where a block ends. In an output with no Hangul so far, a Korean sentence is a
 * remark. */
static size_t find_end(char *const *lines, size_t start, bool output, const Patterns *patterns)
{
    bool korean = false;
    size_t end = start;
    for (; lines[end] && !matches(patterns->input, lines[end]) && !matches(patterns->output, lines[end]);
         end++) {
        bool remark = !korean && (strstr(lines[end], "다.") || strstr(lines[end], "요."));
        if (output && end > start && (remark || matches(patterns->footer, lines[end])))
            break;
        korean |= matches(patterns->hangul, lines[end]);
    }
    while (end > start && is_blank(lines[end - 1]))
        end--;
    return end;
}

/* The text under the label at `*at`, which moves past it. */
static json_t *read_block(char *const *lines, size_t *at, bool output, const Patterns *patterns)
{
    size_t start = *at + 1;
    while (lines[start] && is_blank(lines[start]))
        start++;
    bool fenced = lines[start] && g_str_has_prefix(lines[start], FENCE);
    start += fenced;
    *at = fenced ? lines_find(lines, start, "^" FENCE) : find_end(lines, start, output, patterns);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = start; i < *at; i++)
        g_string_append_c(g_string_append(text, lines[i]), '\n');
    return json_string(text->str);
}

json_t *example_blocks(const Page *page, GError **error)
{
    g_autoptr(GRegex) input = g_regex_new(ANY_LABEL("입력"), 0, 0, NULL);
    g_autoptr(GRegex) output = g_regex_new(ANY_LABEL("출력"), 0, 0, NULL);
    g_autoptr(GRegex) footer = g_regex_new(FOOTER, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GRegex) hangul = g_regex_new("[가-힣]", 0, 0, NULL);
    Patterns patterns = {input, output, footer, hangul};
    g_autoptr(json_t) pairs = json_array();
    g_autoptr(json_t) pair = json_array();
    size_t label = 0;
    for (size_t at = find_first_label(page); page->lines[at];) {
        bool is_output = matches(output, page->lines[at]);
        if (!is_output && !matches(input, page->lines[at])) {
            if (!json_array_size(pair) && matches(footer, page->lines[at]))
                break;
            at++;
            continue;
        }
        if (is_output && !label) /* a program that reads nothing */
            json_array_append_new(pair, json_string(""));
        if (is_output && !json_array_size(pair))
            return fault_input(error, "%s:%zu: this output has no input above it", page->name,
                               page->numbers[at]);
        if (!is_output && json_array_size(pair))
            break;
        if (json_array_size(pairs) == EXAMPLES_MOST_ROWS)
            return fault_input(error, "%s has over %d examples", page->name, EXAMPLES_MOST_ROWS);
        label = page->numbers[at];
        json_array_append_new(pair, read_block(page->lines, &at, is_output, &patterns));
        if (is_output) {
            json_array_append_new(pairs, json_copy(pair));
            json_array_clear(pair);
        }
    }
    return json_array_size(pair)
               ? fault_input(error, "%s:%zu: this input has no output below it", page->name, label)
               : g_steal_pointer(&pairs);
}
