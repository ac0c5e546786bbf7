/* A table in the HTML page. Its header and its first column stay in view. */
#include <math.h>

#include "harness/report/html.h"

/* In pixels, on the generous side. */
enum { LETTER = 9, PADDING = 23, WIDE_PAGE = 1150 };

/* Such a table needs no frame of its own to scroll in, so its header can stay at the top of the window. */
static bool fits_a_wide_page(const Table *table)
{
    size_t width = 0;
    for (size_t column = 0; column < table->aligns->len; column++)
        width += PADDING + LETTER * table_column_width(table, column);
    return width <= WIDE_PAGE;
}

static void print_cell(Page *page, const Table *table, size_t row, size_t column)
{
    TableCell cell = table_cell(table, row, column);
    bool spans = table_spans(table, row, column), names = (!row || !column) && *cell.text;
    page_raw(page, "<%s", !names ? "td" : row ? "th scope=row" : "th scope=col");
    if (spans)
        page_raw(page, " colspan=%zu", table->aligns->len - column);
    else if (cell.heat)
        page_raw(page, " class='number %s' style='--heat:%.2f'", cell.heat < 0 ? "faster" : "slower",
                 fabs(cell.heat));
    else if (table->aligns->str[column] == RIGHT)
        page_raw(page, " class=number");
    if (cell.failure)
        page_paint(page, page_text(page, "><div><a href=#failure%u>", html_anchor(page, cell.failure)),
                   cell.text, "</a></div>");
    else
        page_paint(page, names ? "><div>" : ">", cell.text, names ? "</div>" : "");
    page_raw(page, "</%s>", names ? "th" : "td");
}

void html_table(Page *page, const Table *table)
{
    page_raw(page, "<div class='card%s' tabindex=0><table><thead>\n", fits_a_wide_page(table) ? " fits" : "");
    for (size_t row = 0; row < table->rows->len; row++) {
        page_raw(page, "<tr>");
        for (size_t column = 0; column < table_row_length(table, row); column++)
            print_cell(page, table, row, column);
        page_raw(page, "</tr>%s\n", row ? "" : "</thead><tbody>");
    }
    page_raw(page, "</tbody></table></div>\n");
}
