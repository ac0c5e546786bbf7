#include "harness/problem/import/examples.h"

#include "harness/input/values.h"
#include "harness/problem/import/blocks.h"
#include "harness/problem/import/cells.h"
#include "harness/problem/import/columns.h"
#include "harness/problem/import/heads.h"
#include "harness/problem/import/hints.h"

typedef struct {
    const Page *page;
    GPtrArray *rows; /* of ExampleRow, the header first */
    size_t count;    /* of the columns before the result's */
    char *place;     /* of the header, for messages */
} Table;

void examples_clear(Examples *examples)
{
    signature_free(examples->signature);
    json_decref(examples->rows);
}

static const char *cell_at(const Table *table, guint row, size_t column)
{
    return ((const ExampleRow *)table->rows->pdata[row])->cells[column];
}

static bool blame(const Table *table, guint row, size_t column, GError **error)
{
    g_prefix_error(error, "%s:%zu: example %u, %s", table->page->name,
                   ((const ExampleRow *)table->rows->pdata[row])->line, row, cell_at(table, 0, column));
    return false;
}

static Type *column_type(Signature *signature, size_t column)
{
    return column < signature->count ? &signature->parameters[column].type : &signature->returns;
}

/* A few words among numbers are more likely slips than strings, and so is a word among quoted strings. */
static bool has_bare_strings(const Table *table, size_t column)
{
    guint bare = 0;
    for (guint row = 1; row < table->rows->len; row++) {
        const char *cell = cell_at(table, row, column);
        g_autoptr(json_t) value = cell_value(cell, NULL, NULL);
        bool words = *cell != '[' || strspn(cell, "[]-0123456789., ") + 1 < strlen(cell);
        bare += !value && *cell && words && !strpbrk(cell, "\"'") && !strstr(cell, "...");
    }
    return 2 * bare > table->rows->len - 1;
}

static bool infer_column(const Table *table, size_t column, Type *type, GError **error)
{
    Guess guess = {0};
    bool bare = has_bare_strings(table, column);
    for (guint row = 1; row < table->rows->len; row++) {
        const char *cell = cell_at(table, row, column);
        Type strings = {.scalar = TYPE_STRING, .depth = *cell == '['};
        g_autoptr(json_t) value = cell_value(cell, bare ? &strings : NULL, error);
        if (!value || !guess_widen(&guess, value, error))
            return blame(table, row, column, error);
    }
    *type = guess.type;
    return guess.known ||
           fault_input(error,
                       " is an empty array, as in every row, so its type is unknown; " GIVE_SIGNATURE) ||
           blame(table, 1, column, error);
}

/* The examples decide what they can. A solution's `hint`, or else the statement, tells whether their numbers
 * are wider than they look, or are strings of digits. */
static bool find_type(const Table *table, size_t column, Type hint, Examples *examples, GError **error)
{
    Type *type = column_type(examples->signature, column);
    if (!infer_column(table, column, type, type_is_known(hint) ? NULL : error)) {
        *type = hint;
        return type_is_known(hint);
    }
    if (!is_numeric(type->scalar))
        return true;
    const char *name = column < table->count ? examples->signature->parameters[column].name : NULL;
    bool hinted = hint.depth == type->depth && hint.scalar != TYPE_BOOL;
    if (hinted)
        type->scalar = MAX(type->scalar, hint.scalar);
    else if (!type->depth && page_says_string(table->page, name))
        type->scalar = TYPE_STRING;
    else if (type->scalar == TYPE_INT && page_says_long(table->page, name, examples->signature))
        type->scalar = TYPE_LONG;
    examples->inferred |= !hinted;
    return true;
}

/* The limits are read by name, so the statement's name wins over one that a solution gave. */
static char *choose_name(const Table *table, size_t column, const Signature *model)
{
    g_autofree char *title = column_name(cell_at(table, 0, column));
    const char *own = model ? model->parameters[column].name : "";
    if (title &&
        (!*own || (g_ascii_isalpha(*title) && !strchr(title, ' ') && page_mentions(table->page, title))))
        return g_steal_pointer(&title);
    return *own ? g_strdup(own) : g_strdup_printf("arg%zu", column + 1);
}

static bool check_columns(const Table *table, const Signature *declared, GError **error)
{
    size_t count = table->count;
    if (declared && count != declared->count)
        return fault_input(error,
                           "%s: the table has %zu parameter%s before the result, but the signature has %zu",
                           table->place, count, count == 1 ? "" : "s", declared->count);
    for (size_t i = 0; !declared && i < count; i++)
        if (names_the_result(cell_at(table, 0, i)) && !names_the_result(cell_at(table, 0, count)))
            return fault_input(error,
                               "%s: the last column, %s, must be the result, but column %zu is named %s",
                               table->place, cell_at(table, 0, count), i + 1, cell_at(table, 0, i));
    return true;
}

/* The site's editor is often copied with the page, and shows the function. */
static const Signature *find_model(const Table *table, Clues clues, GPtrArray *shown)
{
    const Head *head = clues.heads ? heads_choose(clues.heads, table->count) : NULL;
    if (clues.declared || head)
        return clues.declared ? clues.declared : head->signature;
    g_autofree char *text = g_strjoinv("\n", table->page->lines);
    heads_add(shown, text, NULL);
    head = heads_choose(shown, table->count);
    return head ? head->signature : NULL;
}

static bool find_signature(const Table *table, Clues clues, Examples *examples, GError **error)
{
    g_autoptr(GPtrArray) shown = heads_new();
    const Signature *model = find_model(table, clues, shown);
    if (model)
        columns_match(table->rows, model);
    Signature *signature = examples->signature =
        signature_new(model ? model->name : "solution", table->count);
    for (size_t i = 0; i < table->count; i++)
        signature->parameters[i].name = choose_name(table, i, model);
    if (!signature_check(signature, table->place, error))
        return false;
    for (size_t i = 0; i <= table->count; i++) {
        Type type = !model ? UNKNOWN_TYPE : i < table->count ? model->parameters[i].type : model->returns;
        *column_type(signature, i) = type;
        if (!clues.declared && !find_type(table, i, type, examples, error))
            return false;
    }
    return true;
}

static bool read_values(const Table *table, Examples *examples, GError **error)
{
    examples->rows = json_array();
    for (guint row = 1; row < table->rows->len; row++) {
        json_t *values = json_array();
        json_array_append_new(examples->rows, values);
        for (size_t column = 0; column <= table->count; column++) {
            const Type *type = column_type(examples->signature, column);
            g_autoptr(json_t) value = cell_value(cell_at(table, row, column), type, error);
            if (!value || json_array_append_new(values, value_as(*type, value, "", error)))
                return blame(table, row, column, error);
        }
    }
    return true;
}

bool examples_read(const Page *page, Clues clues, Examples *examples, GError **error)
{
    if (page_has_blocks(page))
        return (examples->rows = example_blocks(page, error));
    g_autoptr(GPtrArray) rows = example_rows(page, &examples->remark, error);
    if (!rows || !columns_tidy(rows, page, error))
        return false;
    const ExampleRow *header = rows->pdata[0];
    g_autofree char *place = g_strdup_printf("%s:%zu", page->name, header->line);
    Table table = {.page = page, .rows = rows, .count = g_strv_length(header->cells) - 1, .place = place};
    return check_columns(&table, clues.declared, error) && find_signature(&table, clues, examples, error) &&
           read_values(&table, examples, error);
}

static GBytes *example_text(const Examples *examples, size_t row, bool answer)
{
    const json_t *values = json_array_get(examples->rows, row);
    size_t last = json_array_size(values) - 1;
    GString *text = g_string_new(NULL);
    for (size_t i = answer ? last : 0; i < last + answer; i++)
        if (examples->signature)
            value_append_line(text, json_array_get(values, i), 0);
        else
            g_string_append(text, json_string_value(json_array_get(values, i)));
    return g_string_free_to_bytes(text);
}

GBytes *example_input(const Examples *examples, size_t row)
{
    return example_text(examples, row, false);
}

GBytes *example_answer(const Examples *examples, size_t row)
{
    return example_text(examples, row, true);
}

char *example_name(const Examples *examples, size_t row)
{
    int digits = snprintf(NULL, 0, "%zu", json_array_size(examples->rows));
    return g_strdup_printf("sample/%0*zu", digits, row + 1);
}
