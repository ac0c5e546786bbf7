#include "harness/problem/import/page.h"

#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/problem/import/html.h"

void page_free(Page *page)
{
    if (!page)
        return;
    g_free(page->name);
    g_strfreev(page->lines);
    g_free(page->numbers);
    g_free(page);
}

/* A paste may show HTML in its statement or examples, but does not start like this, or end a line with a
 * cell. */
static bool is_html(const char *text)
{
    return regex_matches(
        regex_matches("^(?:\ufeff)?\\s*+[#<]", text) ? "</(?:p|pre|table)>" : "</t[dh]>\\r?\\n", text);
}

bool page_is_saved(const char *path)
{
    bool readme = g_str_has_suffix(path, "/" PAGE_FILE) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) file = readme ? file_read(path, PAGE_MOST_BYTES, NULL) : NULL;
    const char *text = file ? g_bytes_get_data(file, NULL) : "";
    return is_html(text) && regex_matches("문제 설명|입출력|예제|programmers\\.co\\.kr|acmicpc\\.net", text);
}

static char *plain_line(const char *line)
{
    GString *plain = g_string_new(NULL);
    gunichar last = 0;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar next = g_utf8_get_char(at), syllable;
        if (next == 0x200b || next == 0xfeff) /* these have no width */
            continue;
        if (g_unichar_get_script(next) == G_UNICODE_SCRIPT_HANGUL &&
            g_unichar_compose(last, next, &syllable)) {
            g_string_truncate(plain, plain->len - g_unichar_to_utf8(last, NULL));
            next = syllable;
        }
        last = g_unichar_type(next) == G_UNICODE_SPACE_SEPARATOR ? ' ' : next;
        g_string_append_unichar(plain, last);
    }
    return g_string_free(plain, false);
}

static void split_lines(Page *page, GString *text)
{
    GPtrArray *lines = g_ptr_array_new();
    for (char *at = text->str, *line; (line = strsep(&at, "\n"));)
        g_ptr_array_add(lines, g_strdup(line));
    page->numbers = g_new(size_t, lines->len);
    for (size_t i = 0; i < lines->len; i++)
        page->numbers[i] = i + 1;
    g_ptr_array_add(lines, NULL);
    page->lines = (GStrv)g_ptr_array_free(lines, false);
}

Page *page_parse(GBytes *text, const char *name, GError **error)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length), *end;
    if (length && !g_utf8_validate_len(bytes, length, &end))
        return fault_input(error, "%s: byte %td is not UTF-8 text; save the table as UTF-8", name,
                           end - bytes + 1);
    g_autoptr(GString) unix_text = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++)
        if (bytes[i] != '\n' || !i || bytes[i - 1] != '\r')
            g_string_append_c(unix_text, bytes[i] == '\r' ? '\n' : bytes[i]);

    g_autoptr(Page) page = g_new0(Page, 1);
    page->name = g_strdup(name);
    page->html = is_html(unix_text->str);
    if (!page->html)
        split_lines(page, unix_text);
    else if (!(page->lines = html_lines(unix_text->str, &page->numbers)))
        return fault_input(error,
                           "%s has over %d HTML tags, or too many left open; paste the page's text instead",
                           name, HTML_MOST_TAGS);
    for (char **line = page->lines; *line; line++) {
        g_autofree char *raw = *line;
        *line = plain_line(raw);
    }
    return g_steal_pointer(&page);
}

size_t lines_find(char *const *lines, size_t start, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    while (lines[start] && !g_regex_match(regex, lines[start], 0, NULL))
        start++;
    return start;
}
