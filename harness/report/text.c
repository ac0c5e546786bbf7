/* The report for a terminal. */
#include "harness/base/progress.h"
#include "harness/report/failure.h"
#include "harness/report/report.h"

enum {
    WIDTH = 100,
    TABLE_WIDTH = 120,
    NARROWEST = 40,
    GAP = 2,
    LABEL = TEXT_MARGIN - 2,
    NARROWEST_NAME = 18,
    WIDEST_NAME = 48
};

/* clang-format off */
#define ANSI(code) {.open = "\033[" code "m", .close = "\033[0m"}
/* clang-format on */

static const Palette COLOURS = {.tones = {
                                    [TONE_GOOD] = ANSI("32"),
                                    [TONE_BAD] = ANSI("1;31"),
                                    [TONE_WARN] = ANSI("33"),
                                    [TONE_FAINT] = ANSI("2"),
                                    [TONE_STRONG] = ANSI("1"),
                                    [TONE_BAR] = ANSI("36"),
                                    [TONE_DIFFERS] = ANSI("1;7"),
                                    [TONE_CARET] = ANSI("1"),
                                    [TONE_WANTED] = ANSI("1;4;32"),
                                }};

static void blank_line(Page *page)
{
    if (page->out->len)
        page_raw(page, "\n");
}

/* Paints lines that start at column `indent`, breaking a long one at a space where there is one. */
static void wrap(Page *page, const char *text, int indent)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) wrapped = g_string_new("");
    for (char **line = lines; *line; line++) {
        g_strdelimit(*line, "\t", ' ');
        const char *rest = *line;
        for (const char *end; *(end = columns_end(rest, (size_t)(WIDTH - indent)));) {
            const char *space = memrchr(rest, ' ', (size_t)(end - rest) + 1);
            bool at_space = space && space - rest > (end - rest) / 2;
            g_string_append_printf(wrapped, "%.*s\n%*s", (int)((at_space ? space : end) - rest), rest, indent,
                                   "");
            rest = at_space ? space + 1 : end;
        }
        g_string_append(wrapped, rest);
        if (line[1])
            g_string_append_printf(wrapped, "\n%*s", *line[1] ? indent : 0, "");
    }
    page_paint(page, "", wrapped->str, "\n");
}

static void paragraph(Page *page, const char *text)
{
    blank_line(page);
    wrap(page, text, 0);
}

static void heading(Page *page, const char *text)
{
    paragraph(page, page_text(page, STRONG "%s", text));
}

static void label(Page *page, const char *text)
{
    int padding = LABEL - (int)MIN(columns_of(text), LABEL - 1);
    page_paint(page, "  ", page_text(page, FAINT "%s" PLAIN "%*s", text, padding, ""), "");
}

static void listing(Page *page, const char *name, const char *lines)
{
    label(page, name);
    wrap(page, lines, TEXT_MARGIN);
}

/* Never broken, so that it can be copied. */
static void command(Page *page, const char *name, const char *line)
{
    label(page, name);
    page_paint(page, "", line, "\n");
}

/* A board in # and ., at two by two cells a character. */
static const char *in_quarters(Page *page, const Input *input)
{
    static const char *const QUARTERS[] = {"·", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                           "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    g_autoptr(GString) letters = g_string_new(""), out = g_string_new("");
    input_picture(input, PICTURE_LETTERS, letters, NULL);
    g_string_replace(letters, " ", "", 0);
    size_t rows = input->shape.rows, cols = input->shape.cols;
    for (size_t top = 0; top < rows; top += 2) {
        g_string_append(out, top ? "\n" : "");
        for (size_t left = 0; left < cols; left += 2) {
            unsigned marked = 0;
            for (unsigned i = 0; i < 4; i++) {
                size_t row = top + i / 2, col = left + i % 2;
                marked |= (unsigned)(row < rows && col < cols && letters->str[row * (cols + 1) + col] == '#')
                          << i;
            }
            g_string_append(out, QUARTERS[marked]);
        }
    }
    return page_text(page, "%s", out->str);
}

/* To fit, a board gives up the spaces between its cells, then its margin, and then a character a cell. */
static bool picture(Page *page, const Input *input)
{
    size_t width = terminal_columns(TABLE_WIDTH), cols = input->shape.cols, margin = TEXT_MARGIN;
    if (MAX(input->shape.rows, cols) > MAX(width, TABLE_WIDTH) || cols > 2 * width)
        return false;
    const char *size = page_text(page, "%zu x %zu", input->shape.rows, cols);
    g_autoptr(GString) rows = g_string_new(
        cols > width ? in_quarters(page, input) : input_letters(page, input, margin + 2 * cols - 1 <= width));
    if (margin + (cols > width ? (cols + 1) / 2 : cols) <= width)
        g_string_replace(rows, "\n", page_text(page, "\n%*s", (int)margin, ""), 0);
    else
        g_string_prepend_c(rows, '\n');
    command(page, size, rows->str);
    return true;
}

static void open_fold(Page *page, const char *summary, const json_t *subject G_GNUC_UNUSED,
                      bool unfolded G_GNUC_UNUSED)
{
    paragraph(page, summary);
}

static void close_fold(Page *page G_GNUC_UNUSED)
{
}

/* Tables */

/* Tables take the terminal's own width, since a row that it wraps cannot be read. */
static size_t table_width(void)
{
    size_t width = terminal_columns(TABLE_WIDTH);
    return width < NARROWEST ? TABLE_WIDTH : width;
}

/* Cuts a name in the middle, since either end may tell it from its neighbours. */
static const char *shorten(Page *page, const char *name, size_t width)
{
    size_t columns = columns_of(name), start = width / 2;
    if (columns <= width)
        return name;
    return page_text(page, "%.*s…%s", (int)(columns_end(name, start) - name), name,
                     columns_end(name, columns - (width - start - 2)));
}

/* Names are cut to make room for the columns up to the best break; those after it can go on below. The last
 * column may take what is left. */
static size_t *column_widths(const Table *table)
{
    size_t columns = table->aligns->len, *widths = g_new0(size_t, columns), others = 0, room = table_width();
    for (size_t column = 0; column < columns; column++) {
        widths[column] = table_column_width(table, column);
        size_t left = column + 1 == columns ? room - MIN(room, widths[0] + others + GAP) : 0;
        widths[column] = MIN(widths[column], MAX(WIDEST_NAME, left));
        others += column && (!table->best_break || column < table->best_break) ? GAP + widths[column] : 0;
    }
    if (widths[0] + others > room)
        widths[0] = MIN(widths[0], others + NARROWEST_NAME < room ? room - others : NARROWEST_NAME);
    return widths;
}

/* The first column, and those from `from` up to `to`. */
static void print_row(Page *page, const Table *table, const size_t *widths, size_t row, size_t from,
                      size_t to)
{
    g_autoptr(GString) line = g_string_new("");
    for (size_t column = 0; column < MIN(to, table_row_length(table, row));
         column = column ? column + 1 : from) {
        bool spans = table_spans(table, row, column);
        size_t width =
            spans ? MAX(table_width(), columns_of(line->str) + NARROWEST_NAME) - columns_of(line->str)
                  : widths[column];
        const char *cell = shorten(page, table_cell(table, row, column).text, width);
        int spare = (int)(width - MIN(width, columns_of(cell)));
        int before = !spans && table->aligns->str[column] == RIGHT ? spare : 0;
        g_string_append_printf(line, "%*s%s%s" PLAIN "%*s", before, "", row ? "" : FAINT, cell,
                               spare - before + GAP, "");
    }
    while (line->len && strchr(" " PLAIN, line->str[line->len - 1]))
        g_string_truncate(line, line->len - 1);
    page_paint(page, "", line->str, "\n");
}

/* Columns that do not fit go on in another table below, beside the same names. */
static void print_table(Page *page, const Table *table)
{
    g_autofree size_t *widths = column_widths(table);
    size_t to = 1;
    do {
        size_t from = to, used = widths[0];
        while (to < table->aligns->len && (to == from || used + GAP + widths[to] <= table_width()))
            used += GAP + widths[to++];
        if (from < table->best_break && table->best_break < to && to < table->aligns->len)
            to = table->best_break;
        blank_line(page);
        for (size_t row = 0; row < table->rows->len; row++) {
            if (row > 1 && table_spans(table, row, 0))
                blank_line(page);
            print_row(page, table, widths, row, from, to);
        }
    } while (to < table->aligns->len);
}

const Style TEXT_STYLE = {
    .heading = heading,
    .paragraph = paragraph,
    .table = print_table,
    .listing = listing,
    .command = command,
    .open_fold = open_fold,
    .close_fold = close_fold,
    .picture = picture,
};

bool report_text(const json_t *result, bool colour, GString *out, GError **error)
{
    if (!field_is(result, KEY_command, "verify"))
        return page_write(result, &TEXT_STYLE, colour ? &COLOURS : &NO_TONES, out, error);
    verify_text(result, out);
    return true;
}
