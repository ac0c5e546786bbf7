#include "harness/problem/import/rows.h"

#include "harness/base/text.h"
#include "harness/input/values.h"
#include "harness/problem/import/blocks.h"
#include "harness/problem/import/cells.h"
#include "harness/problem/import/columns.h"
#include "harness/problem/import/examples.h"

#define ABOVE_A_TABLE "[\\h|*](?:result|return|answer)[\\h|*]*+$|" EXAMPLES_HEADING

static void row_free(PastedRow *row)
{
    g_free(row->place);
    g_bytes_unref(row->input);
    g_bytes_unref(row->answer);
    g_free(row);
}

static void add_row(GPtrArray *rows, PastedRow row)
{
    g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
}

/* In any form that import takes. */
static bool add_examples(GPtrArray *rows, const Page *page, const Signature *signature, GError **error)
{
    g_auto(Examples) examples = {0};
    if (!examples_read(page, (Clues){.declared = signature}, &examples, error))
        return false;
    if (examples.remark)
        say("line %zu is no row of the table, so the rows end there", examples.remark);
    for (size_t i = 0; i < json_array_size(examples.rows); i++)
        add_row(rows, (PastedRow){.place = g_strdup_printf("example %zu of %s", i + 1, page->name),
                                  .input = example_input(&examples, i),
                                  .answer = example_answer(&examples, i)});
    return true;
}

/* The cells of some columns, as a case's file holds them. */
static GBytes *read_cells(GStrv cells, const Parameter *columns, size_t count, const char *place,
                          GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(json_t) value = cell_value(cells[i], &columns[i].type, error);
        g_autoptr(json_t) typed = value ? value_as(columns[i].type, value, "", error) : NULL;
        if (!typed) {
            g_prefix_error(error, "%s: %s", place, columns[i].name);
            return NULL;
        }
        value_append_line(text, typed, 0);
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static bool names_the_parameters(GStrv cells, const Signature *signature)
{
    for (size_t i = 0; i < signature->count; i++) {
        int column = word_index((const char *const *)cells, signature->parameters[i].name);
        if (column < 0 || (size_t)column >= signature->count)
            return false;
    }
    return true;
}

/* With no header to tell rows from remarks, every line must be a row. */
static bool add_lines(GPtrArray *rows, const Page *page, const Signature *signature, GError **error)
{
    g_autoptr(GPtrArray) lines = lines_as_rows(page, error);
    if (!lines)
        return false;
    size_t count = signature->count;
    EACH_ITEM (const ExampleRow, line, lines) {
        guint width = g_strv_length(line->cells);
        g_autofree char *function = signature_text(signature);
        if (width != count && width != count + 1)
            return fault_input(error, "%s:%zu: this row has %u cell%s, but %s takes %zu and then its result",
                               page->name, line->line, width, width == 1 ? "" : "s", function, count);
    }
    if (lines->len && names_the_parameters(((ExampleRow *)lines->pdata[0])->cells, signature)) {
        columns_match(lines, signature);
        g_ptr_array_remove_index(lines, 0);
    }
    Parameter result = {.name = "the result", .type = signature->returns};
    EACH_ITEM (const ExampleRow, line, lines) {
        add_row(rows, (PastedRow){.place = g_strdup_printf("%s:%zu", page->name, line->line)});
        PastedRow *row = rows->pdata[rows->len - 1];
        if (!(row->input = read_cells(line->cells, signature->parameters, count, row->place, error)) ||
            (line->cells[count] &&
             !(row->answer = read_cells(line->cells + count, &result, 1, row->place, error))))
            return false;
    }
    return rows->len || fault_input(error, "%s has no rows", page->name);
}

GPtrArray *rows_read(GBytes *text, const char *name, const Signature *signature, GError **error)
{
    g_autoptr(Page) page = page_parse(text, name, error);
    if (!page)
        return NULL;
    if (!signature && !page_has_blocks(page))
        return fault_input(error,
                           "this problem reads standard input, so %s must have blocks under 예제 입력 1 and "
                           "예제 출력 1. For a bare input, give --input FILE --reference SOLUTION",
                           name);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)row_free);
    bool headed = !signature || page->html || page->lines[lines_find(page->lines, 0, ABOVE_A_TABLE)];
    return (headed ? add_examples : add_lines)(rows, page, signature, error) ? g_steal_pointer(&rows) : NULL;
}
