#include "harness/report/failure.h"

#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/base/verdict.h"
#include "harness/puzzles/puzzles.h"
#include "harness/report/excerpt.h"

enum {
    LETTERS_SIDE = 100, /* the largest board for a style that cannot draw */
    LISTED_BYTES = 250, /* of a board that is listed as well as drawn */
};

bool has_failed(const json_t *judged)
{
    return !field_is(judged, KEY_verdict, "AC") && !field_is(judged, KEY_verdict, "SKIP");
}

bool failed_unexpectedly(const json_t *run, const json_t *test)
{
    if (field_is(test, KEY_verdict, "JE"))
        return true;
    return has_failed(test) && !field_flag(run, KEY_as_expected) &&
           !field_is(result_group_of(test), KEY_expected, field_text(test, KEY_verdict));
}

const char *why_excused(const json_t *run)
{
    return field_is(run, KEY_verdict, "AC") ? "which the grader lets pass" : "as expected";
}

const char *verdict_in_words(Page *page, const json_t *judged)
{
    Verdict verdict = JE;
    verdict_parse(field_text(judged, KEY_verdict), &verdict);
    return page_text(page, "%s (%s)", verdict_name(verdict), verdict_meaning(verdict));
}

GHashTable *run_by_name(const json_t *run, Key list)
{
    GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (item, run, list)
        g_hash_table_insert(by_name, (char *)field_text(item, KEY_name), item);
    return by_name;
}

Input *drawable_input(const json_t *run, const char *text)
{
    const Puzzle *puzzle = puzzle_find(field_text(run, KEY_puzzle), NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return puzzle ? input_parse(puzzle_inputs(puzzle), bytes, "", NULL) : NULL;
}

const char *input_letters(Page *page, const Input *input, bool spaced)
{
    g_autoptr(GString) out = g_string_new("");
    input_picture(input, PICTURE_LETTERS, out, NULL);
    if (!spaced)
        g_string_replace(out, " ", "", 0);
    g_autofree char *walls = regex_replace("#(?: ?#)*", out->str, STRONG "\\0" PLAIN);
    g_autofree char *both = regex_replace("\\.(?: ?\\.)*", walls, FAINT "\\0" PLAIN);
    return page_text(page, "%s", both);
}

static bool draw(Page *page, const Input *input)
{
    size_t side = MAX(input->shape.rows, input->shape.cols);
    if (page->style->picture)
        return page->style->picture(page, input);
    if (side <= LETTERS_SIDE)
        page->style->listing(page, page_text(page, "%zu x %zu", input->shape.rows, input->shape.cols),
                             input_letters(page, input, 2 * side <= LETTERS_SIDE));
    return side <= LETTERS_SIDE;
}

static void list_whole(Page *page, const char *label, const char *text)
{
    if (*text)
        page->style->listing(page, label, g_strchomp((char *)page_text(page, "%s", text)));
}

/* A page offers all that the result has of it. */
static void list_input(Page *page, const char *text, bool is_short)
{
    if (!page->style->whole_input)
        list_excerpt(page, "input", text);
    else if (text_was_cut(text))
        list_whole(
            page, "input",
            page_text(page, "%s\n" FAINT "(cut, since it is too long to keep here)", excerpt(page, text)));
    else if (is_short)
        list_whole(page, "input", text);
    else
        page->style->whole_input(page, text);
}

/* Beside its picture, a board that would be cut adds nothing. */
void failure_input(Page *page, const json_t *run, const json_t *failure)
{
    const char *text = field_text(failure, KEY_input);
    g_autoptr(Input) input = drawable_input(run, text);
    bool is_short = strlen(text) <= LISTED_BYTES, listed = !input || is_short || page->style->whole_input;
    if (listed)
        list_input(page, text, is_short);
    if (input && !draw(page, input) && !listed)
        list_excerpt(page, "input", text);
    g_autofree char *file = text_shell_path(field_text(failure, KEY_input_file));
    if (field_set(failure, KEY_input_file))
        page->style->command(page, "file", file);
}

const char *spelt_text(Page *page, const json_t *speller, const char *text, size_t *offset)
{
    g_autofree char *spelt = text_respell(text, field_get(speller, KEY_spelling), offset);
    return page_text(page, "%s", spelt);
}

static const char *marked_excerpt(Page *page, const json_t *run, const json_t *failure, Key which, bool caret)
{
    const json_t *difference = field_get(failure, KEY_difference);
    size_t offset = (size_t)field_number(difference, which);
    const char *text = spelt_text(page, run, field_text(failure, which), &offset);
    return field_set(difference, which)
               ? excerpt_at(page, text, (double)offset, which == KEY_answer ? WANTED : DIFFERS, caret)
               : excerpt(page, text);
}

static void list_exchange(Page *page, const json_t *test)
{
    const char *lines = field_text(test, KEY_exchange);
    g_autofree char *toned = regex_replace("(?m)^(?:<|---$|\\[\\.\\.\\. ).*", lines, FAINT "\\0" PLAIN);
    if (*lines)
        list_whole(page, "exchange", page_text(page, FAINT "(it read <, and wrote >)" PLAIN "\n%s", toned));
    else if (field_set(test, KEY_exchange))
        list_whole(page, "exchange", FAINT "(neither side wrote anything)");
}

static void list_difference(Page *page, const json_t *run, const json_t *test)
{
    const json_t *failure = field_get(test, KEY_failure);
    const char *answer = field_text(failure, KEY_answer), *output = field_text(failure, KEY_output);
    if (*answer || field_is(test, KEY_verdict, "WA")) {
        /* Between two short lines, one caret points at both. */
        bool own_caret = !*output || strcspn(answer, "\n") + 1 < strlen(answer);
        page->style->listing(page, "expected", marked_excerpt(page, run, failure, KEY_answer, own_caret));
    }
    if (*output || field_is(test, KEY_verdict, "WA"))
        page->style->listing(page, "got", marked_excerpt(page, run, failure, KEY_output, true));
}

void failure_details(Page *page, const json_t *run, const json_t *test)
{
    const json_t *failure = field_get(test, KEY_failure);
    list_if_any(page, "why", field_text(failure, KEY_message));
    if (*field_text(failure, KEY_input))
        failure_input(page, run, failure);
    if (field_get(test, KEY_exchange))
        list_exchange(page, test);
    else
        list_difference(page, run, test);
    if (field_set(test, KEY_printed))
        list_whole(page, "printed", field_text(test, KEY_printed));
    else
        list_if_any(page, "printed", field_text(failure, KEY_printed));
}

void passes_show(Page *page, const json_t *run)
{
    EACH (test, run, KEY_cases) {
        if (!field_is(test, KEY_verdict, "AC") || !field_set(test, KEY_output))
            continue;
        const char *title = page_text(page, GOOD "✓ " STRONG "%s" PLAIN " on %s",
                                      field_text(run, KEY_solution), field_text(test, KEY_name));
        page->style->open_fold(page, title, test, true);
        if (field_get(test, KEY_exchange))
            list_exchange(page, test);
        else
            list_whole(page, "got", spelt_text(page, run, field_text(test, KEY_output), NULL));
        list_whole(page, "printed", field_text(test, KEY_printed));
        page->style->close_fold(page);
    }
}

const char *failure_title(Page *page, const json_t *run, const char *verdict, const char *when)
{
    return page_text(page, BAD "✗ " STRONG "%s" PLAIN ": " BAD "%s" PLAIN "%s", field_text(run, KEY_solution),
                     verdict, when);
}

bool failed_loading(const json_t *test)
{
    return field_flag(field_get(test, KEY_failure), KEY_loading);
}

bool fails_as_expected(const json_t *run, const json_t *judged)
{
    return has_failed(judged) && (field_flag(run, KEY_as_expected) ||
                                  field_is(judged, KEY_expected, field_text(judged, KEY_verdict)));
}
