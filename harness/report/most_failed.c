/* The cases that trip the most solutions of one problem. */
#include "harness/report/failure.h"
#include "harness/report/standing.h"

enum { MOST_CASES = 5, MOST_NAMES = 2 };

typedef struct {
    const json_t *first; /* of its failures that are shown */
    size_t failed, skipped;
    const char *names;
} Tripping;

static int most_first(const void *first, const void *second)
{
    const Tripping *a = *(Tripping *const *)first, *b = *(Tripping *const *)second;
    return compare_numbers((double)b->failed, (double)a->failed);
}

static Tripping *find_case(GHashTable *by_name, GPtrArray *cases, const json_t *test)
{
    Tripping *found = g_hash_table_lookup(by_name, field_text(test, KEY_name));
    if (!found) {
        g_ptr_array_add(cases, found = g_new0(Tripping, 1));
        g_hash_table_insert(by_name, (char *)field_text(test, KEY_name), found);
    }
    return found;
}

/* Whether it failed any. A file that does not compile or load says nothing of a case. */
static bool count_run(Page *page, GHashTable *by_name, GPtrArray *cases, const json_t *run)
{
    bool any = false;
    const char *name = field_text(run, KEY_solution);
    EACH (test, run, KEY_cases) {
        Tripping *tripping = find_case(by_name, cases, test);
        tripping->skipped += field_is(test, KEY_verdict, "SKIP");
        if (!failed_unexpectedly(run, test) || failed_loading(test) || field_is(test, KEY_verdict, "JE"))
            continue;
        any = true;
        tripping->first = tripping->failed ? tripping->first : test;
        if (tripping->failed++ < MOST_NAMES)
            tripping->names = tripping->names ? page_text(page, "%s, %s", tripping->names, name) : name;
    }
    return any;
}

static void case_row(Page *page, Table *table, const Tripping *tripping, size_t solutions)
{
    table_row_cell(table,
                   (TableCell){.text = field_text(tripping->first, KEY_name), .failure = tripping->first});
    table_add(table, page_text(page, BAD "%zu" PLAIN " of %zu", tripping->failed, solutions));
    table_add(table, tripping->skipped ? page_text(page, "%zu", tripping->skipped) : "");
    table_add(table, tripping->failed > MOST_NAMES
                         ? page_text(page, "%s and %zu more", tripping->names, tripping->failed - MOST_NAMES)
                         : tripping->names);
}

void most_failed(Page *page, const GPtrArray *runs)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) cases = g_ptr_array_new_with_free_func(g_free);
    size_t failing = 0;
    EACH_ITEM (const json_t, run, runs)
        failing += count_run(page, by_name, cases, run);
    if (failing < 2)
        return;
    g_ptr_array_sort(cases, most_first);
    if (((const Tripping *)cases->pdata[0])->failed < 2) {
        page_paragraph(page, "No case was failed by more than one solution.");
        return;
    }

    g_autoptr(Table) table = table_new();
    table_column(table, "case", LEFT);
    table_column(table, "failed by", RIGHT);
    table_column(table, "not run for", RIGHT);
    table_column(table, "who fails it", LEFT);
    EACH_ITEM (const Tripping, tripping, cases)
        if (tripping->failed > 1 && table->rows->len <= MOST_CASES)
            case_row(page, table, tripping, runs->len);
    table_prune(table);
    page->style->heading(page, "The cases that most failed");
    page->style->table(page, table);
}
