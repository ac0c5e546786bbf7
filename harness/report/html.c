/* One page that needs nothing else: no script, and a policy that forbids scripts and requests. */
#include "harness/base/paths.h"
#include "harness/report/failure.h"
#include "harness/report/report.h"
#include "harness/report/timing.h"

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

static void print_cell(Page *page, const Table *table, size_t row, size_t column)
{
    const char *tag = row ? "td" : "th";
    if (table_spans(table, row, column))
        page_raw(page, "<%s colspan=%zu>", tag, table->aligns->len - column);
    else
        page_raw(page, "<%s%s>", tag, table->aligns->str[column] == RIGHT ? " class=number" : "");
    page_paint(page, "", table_cell(table, row, column), page_text(page, "</%s>", tag));
}

static void print_table(Page *page, const Table *table)
{
    page_raw(page, "<div class=card><table>\n");
    for (size_t row = 0; row < table->rows->len; row++) {
        page_raw(page, "<tr>");
        for (size_t column = 0; column < table_row_length(table, row); column++)
            print_cell(page, table, row, column);
        page_raw(page, "</tr>\n");
    }
    page_raw(page, "</table></div>\n");
}

static void listing(Page *page, const char *label, const char *lines)
{
    page_paint(page, "<div class=listing><span>", label, "</span>");
    page_paint(page, "<pre>\n", lines, "</pre></div>\n");
}

static bool picture(Page *page, const Input *input)
{
    enum { MOST_SIDE = 100 };
    if (MAX(input->shape.rows, input->shape.cols) > MOST_SIDE)
        return false;
    page_raw(page, "<div class=listing><span>board</span>");
    input_picture(input, PICTURE_SVG, page->out, NULL);
    page_raw(page, "</div>\n");
    return true;
}

/* Failures are numbered as they are first mentioned. */
static guint anchor(Page *page, const json_t *subject)
{
    if (!g_hash_table_contains(page->anchors, subject))
        g_hash_table_insert(page->anchors, (json_t *)subject,
                            GUINT_TO_POINTER(g_hash_table_size(page->anchors)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(page->anchors, subject));
}

/* The anchor is inside, since a browser unfolds the details that hide a link's target. */
static void open_failure(Page *page, const char *summary, const json_t *subject, bool unfolded)
{
    page_paint(page, unfolded ? "<details class=card open><summary>" : "<details class=card><summary>",
               summary, "</summary>");
    page_raw(page, "<div id=failure%u>\n", anchor(page, subject));
}

static void close_failure(Page *page)
{
    page_raw(page, "</div></details>\n");
}

static void case_square(Page *page, const json_t *run, const json_t *test, size_t *failures)
{
    bool unexpected = failed_unexpectedly(run, test);
    const char *look = unexpected                          ? "bad"
                       : has_failed(test)                  ? "warn"
                       : field_is(test, KEY_verdict, "AC") ? "good"
                                                           : "faint";
    page_raw(page, "<a class=%s", look);
    if (unexpected && (*failures)++ < MOST_DETAILED)
        page_raw(page, " href=#failure%u", anchor(page, test));
    const char *title = page_text(page, "%s: %s", field_text(test, KEY_name), field_text(test, KEY_verdict));
    if (!field_is(test, KEY_verdict, "SKIP"))
        title = page_text(page, "%s, %s of CPU, %s", title, page_time(page, field_number(test, KEY_cpu_ms)),
                          page_memory(page, field_number(test, KEY_memory_kib)));
    page_paint(page, " title=\"", title, has_failed(test) ? "\">×</a>" : "\"></a>");
}

static void case_squares(Page *page, const GPtrArray *runs)
{
    page_raw(page, "<figure class=cases><figcaption class=faint>A square for each case. Point at one for its "
                   "name, or follow a red one to its failure.</figcaption>\n");
    EACH_ITEM (const json_t, run, runs) {
        const json_t *last = NULL;
        size_t failures = 0;
        page_paint(page, "<span>", field_text(run, KEY_solution), "</span><div><span>");
        EACH (test, run, KEY_cases) {
            if (last && !field_same(test, last, KEY_group))
                page_raw(page, "</span><span>");
            case_square(page, run, last = test, &failures);
        }
        page_raw(page, "</span></div>\n");
    }
    page_raw(page, "</figure>\n");
}

static void add_style_sheet(GString *out)
{
    g_autofree char *path = path_data("harness/report/page.css"), *sheet = NULL;
    if (g_file_get_contents(path, &sheet, NULL, NULL))
        g_string_append_printf(out, "<style>\n%s</style>\n", sheet);
    else
        say("cannot read %s, so the page has no style; install gridjudge again", path);
}

static bool render(const json_t *result, GString *out)
{
    static const Style STYLE = {.heading = heading,
                                .paragraph = paragraph,
                                .table = print_table,
                                .listing = listing,
                                .command = listing,
                                .open_failure = open_failure,
                                .close_failure = close_failure,
                                .cases = case_squares,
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
    bool passed = result_status(result) == STATUS_OK, undecided = passed && result_gate_undecided(result);
    g_string_append_printf(out, "<main>\n<h1>gridjudge %s <span class=%s>%s</span></h1>\n", title,
                           undecided ? "warn"
                           : passed  ? "good"
                                     : "bad",
                           undecided ? "undecided"
                           : passed  ? "passed"
                                     : "failed");
    page_write(result, &STYLE, &PALETTE, out);
    g_string_append(out, "</main>\n</html>\n");
    return true;
}

const ReportFormat format_html = {
    .option = "html", .help = "Write one self-contained page", .render = render};
