#include "harness/report/stress_found.h"

#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/report/stress_input.h"

/* Longer than this, an input would scroll the rest away. */
enum { LITERAL_BYTES = 2500 };

static void list_note(Page *page, const json_t *result)
{
    if (field_set(result, KEY_note))
        page->style->listing(page, "note", field_text(result, KEY_note));
}

void stress_headline(Page *page, const json_t *result, const char *title)
{
    page->style->paragraph(page, title);
    list_note(page, result);
}

const char *stress_everyone(Page *page, const json_t *result)
{
    size_t left = field_count(result, KEY_solutions);
    g_autoptr(GString) names = g_string_new(left ? "" : field_text(result, KEY_solution));
    EACH (name, result, KEY_solutions) {
        left--;
        g_string_append(names, json_string_value(name));
        g_string_append(names, left > 1 ? PLAIN ", " STRONG : left ? PLAIN " and " STRONG : "");
    }
    return page_text(page, STRONG "%s" PLAIN, names->str);
}

/* With no reference, nothing says which answer is wrong. */
static bool only_differ(const json_t *found)
{
    return field_is(found, KEY_verdict, "WA") && json_is_null(field_get(found, KEY_answer));
}

static const char *title_of(Page *page, const json_t *result, const json_t *found, const Input *board)
{
    const char *where = " on this input";
    if (board)
        where = page_text(page, " on this %zu x %zu board", board->shape.rows, board->shape.cols);
    else if (field_set(found, KEY_example))
        where = page_text(page, " on the example %s", field_text(found, KEY_example));
    else if (field_set(found, KEY_size) && strlen(field_text(found, KEY_input)) > LITERAL_BYTES)
        where = page_text(page, "%s, with %s = %.0f", where,
                          field_text(field_get(result, KEY_inputs), KEY_size_name),
                          field_number(found, KEY_size));
    if (only_differ(found))
        return page_text(page, BAD "≠ " PLAIN "%s " BAD "differ" PLAIN "%s", stress_everyone(page, result),
                         where);
    return failure_title(page, result, verdict_in_words(page, found), where);
}

/* Of several solutions with no reference, none is singled out. */
static bool has_outputs(const json_t *found)
{
    return field_set(found, KEY_answer) || !field_set(found, KEY_answers);
}

static void list_outputs(Page *page, const json_t *result, const json_t *found)
{
    bool wrong = field_is(found, KEY_verdict, "WA");
    bool compared = json_is_false(field_get(result, KEY_by_checker));
    const char *answer = spelt_text(page, found, field_text(found, KEY_answer), NULL);
    const char *output = spelt_text(page, found, field_text(found, KEY_output), NULL);
    /* Two short answers speak for themselves, unless it took a checker to tell them apart. */
    bool obvious = wrong && compared && strlen(answer) + strlen(output) < 40;
    if (!obvious)
        list_excerpt(page, "why", field_text(found, KEY_message));
    if (field_set(found, KEY_answer))
        list_excerpt(page, "expected", answer);
    if (wrong || *output)
        list_excerpt(page, "got", output);
    list_if_any(page, "printed", field_text(found, KEY_printed));
}

/* Each solution's answer beside its name, which may be too long for a listing's label. */
static const char *answer_lines(Page *page, const json_t *found, int margin)
{
    size_t width = 0;
    EACH (each, found, KEY_answers)
        width = MAX(width, columns_of(field_text(each, KEY_solution)));
    g_autoptr(GString) all = g_string_new("");
    EACH (each, found, KEY_answers) {
        const char *name = field_text(each, KEY_solution),
                   *said = excerpt(page, spelt_text(page, each, field_text(each, KEY_output), NULL));
        bool failed = field_set(each, KEY_verdict) && has_failed(each),
             wrong = field_is(each, KEY_verdict, "WA");
        if (failed && !wrong)
            said = page_text(page, BAD "%s" PLAIN ": %s", verdict_in_words(page, each),
                             excerpt(page, field_text(each, KEY_message)));
        g_autoptr(GString) lines = g_string_new(said);
        g_string_replace(lines, "\n", page_text(page, "\n%*s", margin + (int)width + 2, ""), 0);
        const char *remark = wrong                         ? "   " BAD "← WA" PLAIN
                             : field_flag(each, KEY_alone) ? "   " WARN "← stands alone" PLAIN
                                                           : "";
        g_string_append_printf(all, "%s%*s" FAINT "%s" PLAIN "%*s%s%s" PLAIN, all->len ? "\n" : "", margin,
                               "", name, (int)(width + 2 - columns_of(name)), "", lines->str, remark);
    }
    return page_text(page, "%s", all->str);
}

/* In a terminal */

static void print_answers(Page *page, const json_t *found)
{
    if (field_set(found, KEY_answers))
        page_paint(page, "\n", answer_lines(page, found, 2), "\n");
}

/* Never wrapped or cut, so that it can be pasted. */
static void print_literals(Page *page, const json_t *found)
{
    const char *input = field_text(found, KEY_input);
    if (strlen(input) > LITERAL_BYTES) {
        stress_whole_input(page, found);
        return;
    }
    g_autofree char *literal = g_strchomp(g_strdup(input));
    page_paragraph(page, "To paste into the site's test cases, Python or JavaScript:");
    page_paint(page, "", literal, "\n");
    page_paragraph(page, "To paste into C, C++ or Java:");
    page_paint(page, "", g_strdelimit(g_strdelimit(literal, "[", '{'), "]", '}'), "\n");
}

static bool print_board(Page *page, const json_t *result, const Input *board, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample);
    stress_headline(page, result, title_of(page, result, found, board));
    list_outputs(page, result, found);
    print_answers(page, found);
    page_raw(page, "\n");
    if (!input_picture(board, page->palette == &NO_TONES ? PICTURE_TEXT : PICTURE_COLOURED_TEXT, page->out,
                       error))
        return false;
    print_literals(page, found);
    return true;
}

static void print_values(Page *page, const json_t *result, const json_t *found)
{
    stress_headline(page, result, title_of(page, result, found, NULL));
    const char *shown = stress_input(page, result, found, 2);
    page_paint(page, "\n", shown, "\n");
    if (strstr(shown, FAINT))
        stress_whole_input(page, found);
    if (has_outputs(found)) {
        page_raw(page, "\n");
        list_outputs(page, result, found);
    }
    print_answers(page, found);
}

/* On a page, where it looks like a failed case */

static void offer_whole(Page *page, const json_t *result, const json_t *found)
{
    if (!page->style->whole_input) {
        stress_whole_input(page, found);
        return;
    }
    page->style->open_fold(page, "The whole input, to copy", result, false);
    failure_input(page, result, found);
    page->style->close_fold(page);
}

static void fold(Page *page, const json_t *result, const json_t *found, const Input *board)
{
    page->style->open_fold(page, title_of(page, result, found, board), found, true);
    list_note(page, result);
    const char *shown = board ? "" : excerpt(page, stress_input(page, result, found, 0));
    if (board)
        failure_input(page, result, found);
    else
        page->style->listing(page, "input", shown);
    if (has_outputs(found))
        list_outputs(page, result, found);
    if (field_set(found, KEY_answers))
        page->style->listing(page, "answers", answer_lines(page, found, 0));
    page->style->close_fold(page);
    if (*field_text(found, KEY_input) && strstr(shown, FAINT))
        offer_whole(page, result, found);
}

bool stress_found(Page *page, const json_t *result, const Input *board, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample);
    if (page->style->from_top)
        fold(page, result, found, board);
    else if (!board)
        print_values(page, result, found);
    else if (!print_board(page, result, board, error))
        return false;
    if (only_differ(found))
        page_paragraph(page, "Work this one out by hand: comparing cannot tell which answer to trust.");
    return true;
}
