#include "harness/problem/import/columns.h"

#include "harness/base/regex.h"

static GStrv cells_of(const GPtrArray *rows, guint row)
{
    return ((ExampleRow *)rows->pdata[row])->cells;
}

char *column_name(const char *title)
{
    return g_str_is_ascii(title) ? g_strdup(title) : regex_find("\\b[A-Za-z_][A-Za-z0-9_]*+", title);
}

/* Each run of rows that ends with the result's gives an example for each of its columns. */
static bool transpose(GPtrArray *rows, const Page *page, GError **error)
{
    g_autoptr(GPtrArray) old = example_rows_new();
    g_ptr_array_extend(old, rows, NULL, NULL);
    g_free(g_ptr_array_steal(rows, NULL));
    guint height = 1, width = g_strv_length(cells_of(old, 0));
    while (!names_the_result(cells_of(old, height)[0]))
        height++;
    for (guint row = 1; row < old->len; row++)
        if (!g_str_equal(cells_of(old, row)[0], cells_of(old, 1 + (row - 1) % height)[0]))
            return fault_input(error, "%s:%zu: this row should be that of %s, as in the first example",
                               page->name, ((ExampleRow *)old->pdata[row])->line,
                               cells_of(old, 1 + (row - 1) % height)[0]);
    for (guint top = 1; top < old->len; top += height)
        for (guint column = top == 1 ? 0 : 1; column < width; column++) {
            GStrv cells = g_new0(char *, height + 1);
            for (guint i = 0; i < height; i++)
                cells[i] = g_strdup(cells_of(old, top + i)[column]);
            example_rows_add(rows, ((ExampleRow *)old->pdata[top])->line, cells);
        }
    return true;
}

static void drop_column(GPtrArray *rows, guint column)
{
    EACH_ITEM (ExampleRow, row, rows) {
        char **cell = row->cells + column;
        g_free(*cell);
        for (; (cell[0] = cell[1]); cell++)
            continue;
    }
}

/* A parameter may have such a name too, so the cells must count from 1. */
static bool numbers_the_rows(const GPtrArray *rows)
{
    bool counts = regex_matches("(?i)^(?:no\\.?|#|번호|예제|예시|예)(?: ?번호)?$", cells_of(rows, 0)[0]);
    for (guint row = 1; counts && row < rows->len; row++) {
        const char *cell = cells_of(rows, row)[0];
        counts = g_ascii_strtoull(cell + strcspn(cell, "0123456789"), NULL, 10) == row;
    }
    return counts;
}

bool columns_tidy(GPtrArray *rows, const Page *page, GError **error)
{
    guint width = g_strv_length(cells_of(rows, 0));
    if (rows->len > 2 && names_the_result(cells_of(rows, rows->len - 1)[0]) &&
        !names_the_result(cells_of(rows, 0)[width - 1]))
        return transpose(rows, page, error);
    if (width > 2 && regex_matches("(?i)설명$|^(?:비고|explanation)$", cells_of(rows, 0)[width - 1]))
        drop_column(rows, --width);
    if (width > 2 && numbers_the_rows(rows))
        drop_column(rows, 0);
    return true;
}

void columns_match(GPtrArray *rows, const Signature *signature)
{
    size_t count = signature->count;
    g_autofree size_t *columns = g_new0(size_t, count); /* of each parameter, from 1 */
    g_autofree bool *taken = g_new0(bool, count);
    enum { SAME_NAME, OTHER_CASE, ANY };
    for (int pass = SAME_NAME; pass <= ANY; pass++)
        for (size_t column = 0; column < count; column++) {
            g_autofree char *title = column_name(cells_of(rows, 0)[column]);
            for (size_t i = 0; i < count && !taken[column]; i++) {
                const char *name = signature->parameters[i].name;
                taken[column] =
                    !columns[i] &&
                    (pass == ANY ||
                     (title && !(pass == SAME_NAME ? strcmp(title, name) : g_ascii_strcasecmp(title, name))));
                columns[i] = taken[column] ? column + 1 : columns[i];
            }
        }
    EACH_ITEM (ExampleRow, row, rows) {
        g_autofree char **cells = g_memdup2(row->cells, count * sizeof(char *));
        for (size_t i = 0; i < count; i++)
            row->cells[i] = cells[columns[i] - 1];
    }
}
