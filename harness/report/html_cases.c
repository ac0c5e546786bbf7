/* A square for each case. Several solutions get a row each, and a case keeps its column. */
#include "harness/report/failure.h"
#include "harness/report/html.h"

/* `only` is the run's one failure, if one stands for all. */
static void square(Page *page, const json_t *run, const json_t *test, const json_t *only)
{
    bool unexpected = failed_unexpectedly(run, test), skipped = field_is(test, KEY_verdict, "SKIP");
    const char *name =
        page_text(page, "%s on %s: %s", field_text(run, KEY_solution), field_text(test, KEY_name),
                  skipped ? "not run"
                          : page_text(page, "%s, %s of CPU", verdict_in_words(page, test),
                                      page_time(page, field_number(test, KEY_cpu_ms))));
    if (unexpected) {
        page_raw(page, "<a class=bad href=#failure%u", html_anchor(page, only ? only : test));
        page_paint(page, " aria-label=\"", name, "\"");
    } else {
        page_raw(page, "<i role=img class=%s", skipped ? "faint" : has_failed(test) ? "warn" : "good");
    }
    page_paint(page, " title=\"", name, unexpected ? "\">×</a>" : has_failed(test) ? "\">×</i>" : "\"></i>");
}

/* A shard leaves gaps. `columns` has a list for each case of the group, which starts with some run's. */
static void squares(Page *page, const json_t *run, const GPtrArray *columns, GHashTable *own,
                    const json_t *only)
{
    page_raw(page, "<td><div>");
    EACH_ITEM (const GPtrArray, column, columns) {
        const json_t *test = g_hash_table_lookup(own, field_text(first_of(column), KEY_name));
        if (test)
            square(page, run, test, only);
        else
            page_raw(page, "<i></i>");
    }
    page_raw(page, "</div></td>");
}

/* One solution has room for a row a group. */
static void run_rows(Page *page, const json_t *run, const GPtrArray *groups, bool alone)
{
    g_autoptr(GHashTable) own = run_by_name(run, KEY_cases);
    g_autoptr(GPtrArray) failed = failures_of(run);
    for (size_t i = 0; i < groups->len; i++) {
        const GPtrArray *columns = groups->pdata[i];
        const char *group = field_text(first_of(columns->pdata[0]), KEY_group);
        if (alone || !i)
            page_paint(page, "\n<tr><th scope=row><div>", alone ? group : field_text(run, KEY_solution),
                       "</div></th>");
        squares(page, run, columns, own, failed->len == 1 ? first_of(failed) : NULL);
    }
}

void html_cases(Page *page, const GPtrArray *runs)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    EACH_ITEM (const json_t, run, runs)
        EACH (test, run, KEY_cases)
            g_ptr_array_add(all, test);
    g_autoptr(GPtrArray) by_group = result_group_by(all, KEY_group);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    EACH_ITEM (const GPtrArray, cases, by_group)
        g_ptr_array_add(groups, result_group_by(cases, KEY_name));

    page_raw(page,
             "<h2>Each case</h2>\n<ul class='key legend'><li><i class=good></i>passed"
             "<li><i class=bad>×</i>failed: it leads to the failure<li><i class=warn>×</i>failed as expected"
             "<li><i class=faint></i>not run</ul>\n<div class='card cases%s' tabindex=0><table>",
             runs->len == 1 ? " alone" : "");
    if (runs->len > 1) {
        page_raw(page, "<thead><tr><th scope=col>solution</th>");
        EACH_ITEM (const GPtrArray, cases, by_group)
            page_paint(page, "<th scope=col>", field_text(first_of(cases), KEY_group), "</th>");
        page_raw(page, "</thead>");
    }
    EACH_ITEM (const json_t, run, runs)
        run_rows(page, run, groups, runs->len == 1);
    page_raw(page, "</table></div>\n");
}
