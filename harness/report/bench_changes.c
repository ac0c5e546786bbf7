/* The table that ends a report on an older and a newer benchmark. */
#include "harness/report/timing.h"

static void change_row(Page *page, Table *table, const json_t *change)
{
    const char *measure = field_text(change, KEY_measure);
    table_row(table, page_text(page, "  %s", field_text(change, KEY_solution)));
    table_add(table, field_text(change, KEY_baseline));
    table_add(table, measure_in_words(measure));
    table_add(table, timing_factor(page, field_number(field_get(change, KEY_before), KEY_ratio), measure));
    table_add(table, timing_factor(page, field_number(field_get(change, KEY_after), KEY_ratio), measure));
    table_add(table, timing_ratio(page, change));
}

void bench_changes(Page *page, const json_t *result)
{
    g_autoptr(Table) table = table_new();
    table_column(table, "  solution", LEFT);
    table_column(table, "against", LEFT);
    table_column(table, "by", LEFT);
    table_column(table, "before", RIGHT);
    table_column(table, "after", RIGHT);
    table_column(table, "moved", LEFT);
    const json_t *last = NULL;
    EACH (change, result, KEY_changes) {
        if (!last || !field_same(change, last, KEY_problem) || !field_same(change, last, KEY_board))
            table_row(table, page_text(page, STRONG "%s, %s", field_text(change, KEY_problem),
                                       field_text(change, KEY_board)));
        change_row(page, table, last = change);
    }
    page->style->heading(page, "How each ratio moved" FAINT "  from the earlier file named to the later");
    page->style->table(page, table);
}
