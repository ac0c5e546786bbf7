/* GitHub's Markdown, for a pull request or a job summary. */
#include "harness/base/regex.h"
#include "harness/report/page.h"
#include "harness/report/report.h"

/* Whether the byte at `at` could start markup or a link. */
static bool is_active(const char *text, size_t at)
{
    const char *rest = text + at;
    if (*rest == '_')
        return !at || !g_ascii_isalnum(rest[-1]) || !g_ascii_isalnum(rest[1]);
    if (*rest == '.')
        return at >= 3 && g_ascii_strncasecmp(rest - 3, "www", 3) == 0;
    return strchr("\\`*[]<>&#|~$@\n", *rest) || g_str_has_prefix(rest, "://");
}

/* With entities, which unlike backslashes also work inside HTML such as <summary>. */
static void escape(GString *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++)
        if (is_active(text, at))
            g_string_append_printf(out, "&#%d;", text[at]);
        else
            g_string_append_c(out, text[at]);
}

static const Palette PALETTE = {.tones[TONE_BAD] = {.open = "<b>", .close = "</b>"},
                                .tones[TONE_STRONG] = {.open = "<b>", .close = "</b>"},
                                .escape = escape};

static void heading(Page *page, const char *text)
{
    page_paint(page, "### ", text, "\n\n");
}

static void paragraph(Page *page, const char *text)
{
    page_paint(page, "", text, "\n\n");
}

static void print_table(Page *page, const Table *table)
{
    for (size_t row = 0; row < table->rows->len; row++) {
        for (size_t column = 0; column < table->aligns->len; column++)
            page_paint(page, "| ", table_cell(table, row, column).text, " ");
        page_raw(page, "|\n");
        for (const char *align = table->aligns->str; row == 0 && *align; align++)
            page_raw(page, "|%s%s", *align == RIGHT ? "--:" : ":--", align[1] ? "" : "|\n");
    }
    page_raw(page, "\n");
}

/* Makes a code block of all that was written from `start` on, with a fence that nothing in it can close. */
static void fence(Page *page, size_t start)
{
    size_t longest = 2;
    for (const char *at = page->out->str + start; (at = strchr(at, '`')); at += strspn(at, "`"))
        longest = MAX(longest, strspn(at, "`"));
    g_autofree char *ticks = g_strnfill(longest + 1, '`');
    g_string_insert(page->out, (gssize)start, page_text(page, "%stext\n", ticks));
    page_raw(page, "%s\n\n", ticks);
}

static void command(Page *page, const char *label, const char *line)
{
    Page terminal = page_as_terminal(page, page->out);
    if (page->fold_start) {
        TEXT_STYLE.command(&terminal, label, line);
        return;
    }
    size_t start = page->out->len;
    page_raw(page, "%s\n", line);
    fence(page, start);
}

/* Set as in a terminal, with no escapes, so always in a code block. Those of a fold share one. A block
 * scrolls, so no line is broken: that would make it another input. */
static void listing(Page *page, const char *label, const char *lines)
{
    Page terminal = page_as_terminal(page, page->out);
    size_t start = page->out->len;
    g_autofree char *indented = regex_replace("\\n(?=.)", lines, page_text(page, "\n%*s", TEXT_MARGIN, ""));
    TEXT_STYLE.command(&terminal, label, indented);
    if (!page->fold_start)
        fence(page, start);
}

static void open_fold(Page *page, const char *summary, const json_t *subject G_GNUC_UNUSED, bool unfolded)
{
    page_paint(page, unfolded ? "<details open><summary>" : "<details><summary>", summary, "</summary>\n\n");
    page->fold_start = page->out->len;
}

static void close_fold(Page *page)
{
    fence(page, page->fold_start);
    page->fold_start = 0;
    page_raw(page, "</details>\n\n");
}

static bool render(const json_t *result, GString *out)
{
    static const Style STYLE = {.from_top = true,
                                .heading = heading,
                                .paragraph = paragraph,
                                .table = print_table,
                                .listing = listing,
                                .command = command,
                                .open_fold = open_fold,
                                .close_fold = close_fold};
    page_write(result, &STYLE, &PALETTE, out, NULL);
    return true;
}

const ReportFormat format_markdown = {
    .option = "markdown", .help = "Write Markdown, for a job summary", .is_page = true, .render = render};
