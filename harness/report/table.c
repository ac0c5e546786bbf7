#include "harness/report/table.h"

#include "harness/report/tone.h"

static void start_row(Table *table)
{
    g_ptr_array_add(table->rows, g_array_new(false, false, sizeof(TableCell)));
}

Table *table_new(void)
{
    Table *table = g_new0(Table, 1);
    table->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    table->aligns = g_string_new("");
    start_row(table);
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->rows);
    g_string_free(table->aligns, true);
    g_free(table);
}

void table_column(Table *table, const char *title, char align)
{
    table_add(table, title);
    g_string_append_c(table->aligns, align);
}

void table_prefer_break(Table *table)
{
    table->best_break = table->aligns->len;
}

void table_row(Table *table, const char *text)
{
    table_row_cell(table, (TableCell){.text = text});
}

void table_row_cell(Table *table, TableCell cell)
{
    start_row(table);
    table_add_cell(table, cell);
}

void table_add(Table *table, const char *text)
{
    table_add_cell(table, (TableCell){.text = text});
}

void table_add_cell(Table *table, TableCell cell)
{
    g_array_append_val(table->rows->pdata[table->rows->len - 1], cell);
}

size_t table_row_length(const Table *table, size_t row)
{
    return ((GArray *)table->rows->pdata[row])->len;
}

TableCell table_cell(const Table *table, size_t row, size_t column)
{
    const GArray *cells = table->rows->pdata[row];
    return column < cells->len ? g_array_index(cells, TableCell, column) : (TableCell){.text = ""};
}

bool table_spans(const Table *table, size_t row, size_t column)
{
    return column + 1 == table_row_length(table, row) && column + 1 < table->aligns->len;
}

size_t table_column_width(const Table *table, size_t column)
{
    size_t width = 0;
    for (size_t row = 0; row < table->rows->len; row++)
        if (!table_spans(table, row, column))
            width = MAX(width, columns_of(table_cell(table, row, column).text));
    return width;
}

static bool column_is_empty(const Table *table, size_t column)
{
    for (size_t row = 1; row < table->rows->len; row++)
        if (*table_cell(table, row, column).text)
            return false;
    return true;
}

void table_prune(Table *table)
{
    for (size_t column = table->aligns->len; column-- > 1;) {
        if (!column_is_empty(table, column))
            continue;
        for (size_t row = 0; row < table->rows->len; row++)
            if (column < table_row_length(table, row))
                g_array_remove_index(table->rows->pdata[row], (guint)column);
        g_string_erase(table->aligns, (gssize)column, 1);
        table->best_break -= column < table->best_break;
    }
}
