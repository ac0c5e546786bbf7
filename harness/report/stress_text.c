/* A stress result for the terminal. */
#include "harness/base/verdict.h"
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"

/* Longer than this, an input would scroll the rest away. */
enum { LITERAL_BYTES = 2500 };

enum { FEW = 100 }; /* inputs: many a real mistake shows on fewer than one in a hundred */

static void headline(Page *page, const json_t *result, const char *title)
{
    page->style->paragraph(page, title);
    if (field_set(result, KEY_note))
        page->style->listing(page, "note", field_text(result, KEY_note));
}

static const char *effort(Page *page, const json_t *result)
{
    const char *noun = field_set(result, KEY_puzzle) ? "board" : "input";
    return page_text(page, "%s in %.1f s", page_count(page, (size_t)field_number(result, KEY_tried), noun),
                     field_number(result, KEY_seconds));
}

static const char *seed_of(Page *page, const json_t *result)
{
    /* A double would round a large seed. */
    const json_t *seed = field_get(result, KEY_seed);
    return json_is_integer(seed) ? page_text(page, "--seed %" JSON_INTEGER_FORMAT, json_integer_value(seed))
                                 : page_text(page, "--seed %.0f", json_number_value(seed));
}

static void nothing_found(Page *page, const json_t *result)
{
    bool few = field_number(result, KEY_tried) < FEW;
    headline(page, result,
             page_text(page, "%s " STRONG "%s" PLAIN ": nothing wrong found on %s (%s)",
                       few ? WARN "?" : GOOD "✓", field_text(result, KEY_solution), effort(page, result),
                       seed_of(page, result)));
    if (few)
        page_paragraph(page,
                       WARN "Warning:" PLAIN
                            " so few say little, since a mistake often shows on only one in a thousand.");
    if (field_set(result, KEY_too_slow_from))
        page_paragraph(page, "It is slow on large boards, so few with %.0f cells or more were tried.",
                       field_number(result, KEY_too_slow_from));
    page_paragraph(
        page, "That is no proof that it is right. Each run tries new inputs, and --seconds N tries more.");
}

static void outputs(Page *page, const json_t *found, bool compared)
{
    bool wrong = field_is(found, KEY_verdict, "WA");
    const char *answer = field_text(found, KEY_answer), *output = field_text(found, KEY_output);
    /* Two short answers speak for themselves, unless it took a checker to tell them apart. */
    bool obvious = wrong && compared && strlen(answer) + strlen(output) < 40;
    if (!obvious)
        list_excerpt(page, "why", field_text(found, KEY_message));
    list_excerpt(page, "expected", answer);
    if (wrong || *output)
        list_excerpt(page, "got", output);
    list_if_any(page, "printed", field_text(found, KEY_printed));
}

/* Never wrapped or cut, so that it can be pasted. */
static void literals(Page *page, const char *input, bool is_board)
{
    if (strlen(input) > LITERAL_BYTES) {
        page_paragraph(page, "The input has %zu bytes; --save FILE writes it.", strlen(input));
        return;
    }
    g_autofree char *literal = g_strchomp(g_strdup(input));
    page_paragraph(page,
                   is_board ? "To paste into the site's test cases, Python or JavaScript:" : "The input:");
    page_paint(page, "", literal, "\n");
    if (!is_board)
        return;
    page_paragraph(page, "To paste into C, C++ or Java:");
    page_paint(page, "", g_strdelimit(g_strdelimit(literal, "[", '{'), "]", '}'), "\n");
}

static const char *how_small(const json_t *found, const Input *drawable)
{
    if (!drawable)
        return "It is the shortest failing input seen.";
    if (field_flag(found, KEY_minimal))
        return drawable->inputs.minimal;
    return field_is(found, KEY_verdict, "TLE")
               ? "A smaller board may fail too; a lower --time-limit shrinks further."
               : "A smaller board may fail too; more --seconds may shrink it further.";
}

static bool counterexample(Page *page, const json_t *result, bool colour, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample);
    const char *input = field_text(found, KEY_input);
    g_autoptr(Input) board = drawable_input(result, input);
    const char *where =
        board ? page_text(page, " on this %zu x %zu board", board->shape.rows, board->shape.cols)
              : " on the input below";
    headline(page, result, failure_title(page, result, verdict_in_words(page, found), where));
    outputs(page, found, json_is_false(field_get(result, KEY_by_checker)));
    if (board) {
        page_raw(page, "\n");
        if (!input_picture(board, colour ? PICTURE_COLOURED_TEXT : PICTURE_TEXT, page->out, error))
            return false;
    }
    literals(page, input, board);
    const json_t *slow = field_get(result, KEY_also_slow);
    if (json_is_object(slow)) {
        page_paragraph(page,
                       "It also gets " BAD "%s" PLAIN " on another input:", verdict_in_words(page, slow));
        list_excerpt(page, "input", field_text(slow, KEY_input));
    }
    page_paragraph(page, "Confirmed in a fresh process. %s\nTried %s; %s repeats the search.",
                   how_small(found, board), effort(page, result), seed_of(page, result));
    return true;
}

bool stress_text(Page *page, const json_t *result, bool colour, GError **error)
{
    if (field_set(result, KEY_counterexample))
        return counterexample(page, result, colour, error);
    const json_t *unloaded = field_get(result, KEY_load_failure);
    if (json_is_object(unloaded)) {
        headline(page, result, failure_title(page, result, verdict_in_words(page, unloaded), WHILE_LOADING));
        list_excerpt(page, "why", field_text(unloaded, KEY_message));
        list_if_any(page, "printed", field_text(unloaded, KEY_printed));
    } else if (field_set(result, KEY_compile_error)) {
        const char *verdict = page_text(page, "%s (%s)", verdict_name(CE), verdict_meaning(CE));
        headline(page, result, failure_title(page, result, verdict, ""));
        list_excerpt(page, "compiler", field_text(result, KEY_compile_error));
    } else {
        nothing_found(page, result);
    }
    return true;
}
