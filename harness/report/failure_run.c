/* The failures of one run: which are shown in full, and what to type next. */
#include "harness/base/text.h"
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"

enum { MOST_NAMED = 8 };

bool never_loads(const json_t *run)
{
    EACH (test, run, KEY_cases)
        if (!field_is(test, KEY_verdict, "SKIP") && !failed_loading(test))
            return false;
    return true;
}

GPtrArray *failures_of(const json_t *run)
{
    GPtrArray *failed = g_ptr_array_new();
    EACH (test, run, KEY_cases)
        if (failed_unexpectedly(run, test))
            g_ptr_array_add(failed, test);
    if (failed->len && never_loads(run))
        g_ptr_array_set_size(failed, 1);
    return failed;
}

static void show_rerun(Page *page, const json_t *run, const json_t *test)
{
    const char *rerun = field_text(run, KEY_rerun);
    /* What --input gave is no case of the problem, so --case cannot name it. */
    bool own_input = field_is(test, KEY_name, OWN_INPUT) && field_is(test, KEY_group, OWN_INPUT);
    g_autofree char *name = text_shell_word(field_text(test, KEY_name));
    if (*rerun)
        page->style->command(page, "rerun", own_input ? rerun : page_text(page, "%s --case %s", rerun, name));
}

static void explain_case(Page *page, const json_t *run, const json_t *test, bool unfolded)
{
    const char *when =
        failed_loading(test) ? WHILE_LOADING : page_text(page, " on %s", field_text(test, KEY_name));
    page->style->open_fold(page, failure_title(page, run, verdict_in_words(page, test), when), test,
                           unfolded);
    failure_details(page, run, test);
    if (!failed_loading(test))
        show_rerun(page, run, test);
    page->style->close_fold(page);
}

void failure_first(Page *page, const json_t *run, const GPtrArray *failed)
{
    if (failed->len) {
        explain_case(page, run, first_of(failed), true);
    } else if (field_flag(run, KEY_as_expected)) {
        return;
    } else if (field_set(run, KEY_compile_error)) {
        page->style->open_fold(page, failure_title(page, run, verdict_in_words(page, run), ""), run, true);
        list_excerpt(page, "compiler", field_text(run, KEY_compile_error));
        page->style->close_fold(page);
    } else {
        page_paragraph(page, BAD "✗ " STRONG "%s" PLAIN ": it was expected to get %s, but got %s.",
                       field_text(run, KEY_solution), field_text(run, KEY_expected),
                       field_text(run, KEY_verdict));
    }
}

/* A page has them all. Elsewhere the first of each kind is shown in full, and the rest are named. */
void failure_others(Page *page, const json_t *run, const GPtrArray *failed)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) others = g_string_new("");
    size_t left = 0;
    EACH_ITEM (const json_t, test, failed) {
        const char *verdict = field_text(test, KEY_verdict);
        bool new_kind = g_hash_table_add(kinds, (char *)verdict);
        if (test == first_of(failed))
            continue;
        if (new_kind || page->style->browsed)
            explain_case(page, run, test, false);
        else if (left++ < MOST_NAMED)
            g_string_append_printf(others, "%s%s (%s)", left > 1 ? ", " : "", field_text(test, KEY_name),
                                   verdict);
    }
    if (left > MOST_NAMED)
        g_string_append_printf(others, " and %zu more", left - MOST_NAMED);
    if (left)
        page_paragraph(page, "It also fails %s.", others->str);
}

static bool right_but_slow(const json_t *run, const GPtrArray *failed)
{
    EACH_ITEM (const json_t, test, failed) {
        const json_t *group = result_group_of(test);
        if (!field_is(test, KEY_verdict, "TLE") ||
            !(field_flag(group, KEY_efficiency) || field_flag(group, KEY_beyond)))
            return false;
    }
    EACH (test, run, KEY_cases)
        if (field_is(test, KEY_verdict, "AC"))
            return true;
    return false;
}

void failure_advice(Page *page, const json_t *run, const GPtrArray *failed)
{
    if (!failed->len || never_loads(run))
        return;
    if (right_but_slow(run, failed))
        page_paragraph(page, WARN "Right but slow:" PLAIN " every answer that it gave is right, and "
                                  "only the cases that test speed ran out of time.");
    const char *stress = field_text(run, KEY_stress);
    if (!*stress)
        return;
    bool unanswered = field_is(first_of(failed), KEY_verdict, "WA") && !field_set(run, KEY_puzzle) &&
                      !strstr(stress, " --reference ");
    page_paragraph(page, "To search for the smallest input that it fails:");
    page->style->command(page, "search",
                         page_text(page, "%s%s", stress, unanswered ? " --reference SOLUTION" : ""));
}
