/* One page that needs nothing else: no script, and a policy that forbids scripts and requests. */
#include "harness/report/html.h"

#include "harness/base/paths.h"
#include "harness/report/excerpt.h"
#include "harness/report/report.h"

/* clang-format off */
#define SPAN(name) {.open = "<span class=" name ">", .close = "</span>"}

static const Palette PALETTE = {
    .tones = {
        [TONE_GOOD] = SPAN("good"),
        [TONE_BAD] = SPAN("bad"),
        [TONE_WARN] = SPAN("warn"),
        [TONE_FAINT] = SPAN("faint"),
        [TONE_STRONG] = {.open = "<b>", .close = "</b>"},
        [TONE_BAR] = SPAN("bar"),
        [TONE_DIFFERS] = {.open = "<mark>", .close = "</mark>"},
        [TONE_WANTED] = {.open = "<mark class=wanted>", .close = "</mark>"},
        [TONE_CARET] = {.open = "<span hidden>", .close = "</span>"},
    },
    .escape = escape_markup,
};
/* clang-format on */

static void heading(Page *page, const char *text)
{
    page_paint(page, "<h2>", text, "</h2>\n");
}

static void paragraph(Page *page, const char *text)
{
    page_paint(page, "<p>", text, "</p>\n");
}

static void open_listing(Page *page, const char *label)
{
    page_paint(page, "<div class=listing><span>", label, "</span>");
}

static void listing(Page *page, const char *label, const char *lines)
{
    open_listing(page, label);
    page_paint(page, "<pre>\n", lines, "</pre></div>\n");
}

/* One click selects it all. */
static void command(Page *page, const char *label, const char *line)
{
    open_listing(page, label);
    page_paint(page, "<pre class=command>\n", line, "</pre></div>\n");
}

/* With no script, only a field lets a keyboard or a phone select all of a text and nothing else. A browser
 * takes seconds to lay out a very long one, so that waits until it is asked for. */
static void whole_input(Page *page, const char *text)
{
    enum { UNFOLDED_BYTES = 32 << 10 };
    size_t bytes = strlen(text);
    open_listing(page, "input");
    page_raw(page, "<div>");
    if (bytes > UNFOLDED_BYTES)
        page_paint(page, "<pre>\n", excerpt(page, text),
                   "</pre><details class=more><summary>The whole input</summary>");
    page_paint(page, "<textarea readonly rows=4 aria-label='The whole input'>\n", text, "</textarea>");
    page_raw(page,
             "<small class=faint>All %zu bytes. To copy them, click in the box and select "
             "all.</small>%s</div></div>\n",
             bytes, bytes > UNFOLDED_BYTES ? "</details>" : "");
}

static bool picture(Page *page, const Input *input)
{
    return input_picture(input, PICTURE_HTML, page->out, NULL);
}

guint html_anchor(Page *page, const json_t *subject)
{
    if (!g_hash_table_contains(page->anchors, subject))
        g_hash_table_insert(page->anchors, (json_t *)subject,
                            GUINT_TO_POINTER(g_hash_table_size(page->anchors)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(page->anchors, subject));
}

/* The anchor is inside, since a browser unfolds the details that hide a link's target. */
static void open_fold(Page *page, const char *summary, const json_t *subject, bool unfolded)
{
    page_paint(page, unfolded ? "<details class=card open><summary>" : "<details class=card><summary>",
               summary, "</summary>");
    page_raw(page, "<div id=failure%u>\n", html_anchor(page, subject));
}

static void close_fold(Page *page)
{
    page_raw(page, "</div></details>\n");
}

static void add_style_sheet(GString *out)
{
    g_autofree char *path = path_data("harness/report/page.css"), *sheet = NULL;
    if (g_file_get_contents(path, &sheet, NULL, NULL))
        g_string_append_printf(out, "<style>\n%s</style>\n", sheet);
    else
        say("cannot read %s, so the page has no style; install gridjudge again", path);
}

static const char *badge(const json_t *result)
{
    if (result_status(result) != STATUS_OK)
        return "<span class=bad>failed</span>";
    if (field_is(result, KEY_command, "stress")) /* which is no proof */
        return "<span class=warn>nothing found</span>";
    return result_gate_undecided(result) ? "<span class=warn>undecided</span>"
                                         : "<span class=good>passed</span>";
}

static bool render(const json_t *result, GString *out)
{
    static const Style STYLE = {.from_top = true,
                                .browsed = true,
                                .heading = heading,
                                .paragraph = paragraph,
                                .table = html_table,
                                .listing = listing,
                                .command = command,
                                .open_fold = open_fold,
                                .close_fold = close_fold,
                                .cases = html_cases,
                                .whole_input = whole_input,
                                .picture = picture,
                                .ratios = chart_ratios,
                                .growth = chart_growth};
    const char *title = field_is(result, KEY_command, "bench") ? "benchmark" : "report";
    g_string_append_printf(
        out,
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
        "'unsafe-inline'\">\n"
        "<meta name=viewport content='width=device-width, initial-scale=1'>\n<title>gridjudge %s</title>\n",
        title);
    add_style_sheet(out);
    g_string_append_printf(out, "<main>\n<h1>gridjudge %s %s</h1>\n", title, badge(result));
    page_write(result, &STYLE, &PALETTE, out, NULL);
    g_string_append(out, "</main>\n</html>\n");
    return true;
}

const ReportFormat format_html = {
    .option = "html", .help = "Write one self-contained page", .is_page = true, .render = render};
