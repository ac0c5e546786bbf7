/* A stress result for the terminal. */
#include "harness/base/verdict.h"
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/report/stress_input.h"

/* Longer than this, an input would scroll the rest away. */
enum { LITERAL_BYTES = 2500 };

enum { FEW = 100 }; /* inputs: many a real mistake shows on fewer than one in a hundred */

enum { SWAMPED = 9 }; /* inputs passed over for each that was tried */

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

/* "a.py, b.py and c.py". */
static const char *everyone(Page *page, const json_t *result)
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

static bool lacks_reference(const json_t *result)
{
    return json_is_null(field_get(result, KEY_reference));
}

static void how_far(Page *page, const json_t *result)
{
    const json_t *inputs = field_get(result, KEY_inputs);
    double reached = field_number(inputs, KEY_largest_tried), largest = field_number(inputs, KEY_largest);
    if (field_set(result, KEY_too_slow_from))
        page_paragraph(page, "It is slow on large boards, so few with %.0f cells or more were tried.",
                       field_number(result, KEY_too_slow_from));
    if (reached)
        page_paragraph(page, "They went up to %s = %.0f, %s.", field_text(inputs, KEY_size_name), reached,
                       reached < largest ? page_text(page, "where the limits allow %.0f", largest)
                                         : "the most that the limits allow");
}

static void nothing_found(Page *page, const json_t *result)
{
    double tried = field_number(result, KEY_tried);
    bool few = tried<FEW, swamped = stress_count_passed_over(result)> SWAMPED * tried;
    bool several = field_count(result, KEY_solutions) > 1, unchecked = lacks_reference(result);
    const char *finding = !unchecked ? "nothing wrong" : several ? "no difference" : "no crash or time-out";
    headline(page, result,
             page_text(page, "%s %s: %s found on %s (%s)", few || swamped ? WARN "?" : GOOD "✓",
                       everyone(page, result), finding, effort(page, result), seed_of(page, result)));
    how_far(page, result);
    stress_passed_over(page, result);
    if (swamped)
        page_paragraph(page,
                       WARN "Warning:" PLAIN " nearly all inputs were passed over, so this says little. "
                            "The limits may allow inputs that the problem does not.");
    else if (few)
        page_paragraph(page,
                       WARN "Warning:" PLAIN
                            " so few say little, since a mistake often shows on only one in a thousand.");
    if (swamped || field_count(field_get(result, KEY_inputs), KEY_guessed))
        stress_doubts(page, result, "The limits that the inputs followed are not sure of these:");
    if (unchecked && !several)
        page_paragraph(page, "That is no proof that it is right: nothing checked its answers. For that, name "
                             "a second solution, or give --reference SOLUTION.");
    else
        page_paragraph(
            page, "That is no proof that %s right. Each run tries new inputs, and --seconds N tries more.",
            several ? "they are" : "it is");
}

static void outputs(Page *page, const json_t *found, bool compared)
{
    bool wrong = field_is(found, KEY_verdict, "WA");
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

/* A name may be too long for a label, so these lines have a margin of their own. */
static void answers(Page *page, const json_t *found)
{
    size_t width = 0;
    EACH (each, found, KEY_answers)
        width = MAX(width, columns_of(field_text(each, KEY_solution)));
    page_raw(page, "\n");
    EACH (each, found, KEY_answers) {
        const char *name = field_text(each, KEY_solution),
                   *said = excerpt(page, spelt_text(page, each, field_text(each, KEY_output), NULL));
        bool failed = field_set(each, KEY_verdict) && has_failed(each),
             wrong = field_is(each, KEY_verdict, "WA");
        if (failed && !wrong)
            said = page_text(page, BAD "%s" PLAIN ": %s", verdict_in_words(page, each),
                             excerpt(page, field_text(each, KEY_message)));
        g_autoptr(GString) lines = g_string_new(said);
        g_string_replace(lines, "\n", page_text(page, "\n%*s", (int)width + 4, ""), 0);
        const char *remark = wrong                         ? "   " BAD "← WA" PLAIN
                             : field_flag(each, KEY_alone) ? "   " WARN "← stands alone" PLAIN
                                                           : "";
        page_paint(page, "  ",
                   page_text(page, FAINT "%s" PLAIN "%*s%s%s", name, (int)(width + 2 - columns_of(name)), "",
                             lines->str, remark),
                   "\n");
    }
}

/* Never wrapped or cut, so that it can be pasted. */
static void literals(Page *page, const json_t *found)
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

static bool is_compared(const json_t *result)
{
    return json_is_false(field_get(result, KEY_by_checker));
}

static bool on_board(Page *page, const json_t *result, const Input *board, bool colour, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample);
    const char *where = page_text(page, " on this %zu x %zu board", board->shape.rows, board->shape.cols);
    headline(page, result, failure_title(page, result, verdict_in_words(page, found), where));
    outputs(page, found, is_compared(result));
    if (field_set(found, KEY_answers))
        answers(page, found);
    page_raw(page, "\n");
    if (!input_picture(board, colour ? PICTURE_COLOURED_TEXT : PICTURE_TEXT, page->out, error))
        return false;
    literals(page, found);
    return true;
}

static void on_values(Page *page, const json_t *result)
{
    const json_t *found = field_get(result, KEY_counterexample);
    bool differ = field_is(found, KEY_verdict, "WA") && json_is_null(field_get(found, KEY_answer));
    const char *where = " on this input";
    if (field_set(found, KEY_example))
        where = page_text(page, " on the example %s", field_text(found, KEY_example));
    else if (field_set(found, KEY_size) && strlen(field_text(found, KEY_input)) > LITERAL_BYTES)
        where = page_text(page, "%s, with %s = %.0f", where,
                          field_text(field_get(result, KEY_inputs), KEY_size_name),
                          field_number(found, KEY_size));
    headline(
        page, result,
        differ ? page_text(page, BAD "≠ " PLAIN "%s " BAD "differ" PLAIN "%s", everyone(page, result), where)
               : failure_title(page, result, verdict_in_words(page, found), where));
    stress_input(page, result, found);
    if (field_set(found, KEY_answer) || !field_set(found, KEY_answers)) {
        page_raw(page, "\n");
        outputs(page, found, is_compared(result));
    }
    if (field_set(found, KEY_answers))
        answers(page, found);
    if (differ)
        page_paragraph(page, "Work this one out by hand: comparing cannot tell which answer to trust.");
}

static const char *how_small(const json_t *result, const Input *board)
{
    const json_t *found = field_get(result, KEY_counterexample);
    bool slow = field_is(found, KEY_verdict, "TLE");
    if (field_flag(found, KEY_minimal))
        return board ? board->inputs.minimal : field_text(found, KEY_shrunk);
    if (board)
        return slow ? "A smaller board may fail too; a lower --time-limit shrinks further."
                    : "A smaller board may fail too; more --seconds may shrink it further.";
    if (field_set(found, KEY_example) || (slow && field_set(result, KEY_growth)))
        return "";
    if (!field_set(result, KEY_inputs) && !field_set(result, KEY_parameters))
        return "It is the shortest failing input seen.";
    if (slow && field_set(field_get(result, KEY_inputs), KEY_size_name))
        return "Its time did not follow the size. If it follows another value, name that as size in "
               "inputs.yaml.";
    return slow ? "A smaller input may fail too; a lower --time-limit shrinks further."
                : "A smaller input may fail too; more --seconds may shrink it further.";
}

static void how_to_keep(Page *page, const json_t *result)
{
    const char *command = field_text(result, KEY_keep);
    page_paragraph(page, "To keep it as a case%s%s:",
                   lacks_reference(result) ? ", with the answer of a SOLUTION that you trust" : "",
                   strstr(command, " --input FILE ") ? ", repeat the search with --save FILE, and then" : "");
    page->style->command(page, "keep", command);
}

static bool counterexample(Page *page, const json_t *result, bool colour, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample), *slow = field_get(result, KEY_also_slow);
    g_autoptr(Input) board = drawable_input(result, field_text(found, KEY_input));
    if (!board)
        on_values(page, result);
    else if (!on_board(page, result, board, colour, error))
        return false;
    if (json_is_object(slow)) {
        page_paragraph(page, "%s also gets " BAD "%s" PLAIN " on another input:",
                       field_set(slow, KEY_answers) ? "One of them" : "It", verdict_in_words(page, slow));
        list_excerpt(page, "input", field_text(slow, KEY_input));
        if (field_set(slow, KEY_input_file))
            stress_whole_input(page, slow);
    }
    stress_growth(page, result);
    if (!field_set(found, KEY_example))
        stress_doubts(page, result,
                      WARN "Check that the input is legal." PLAIN
                           " The limits that it follows are not sure of these:");
    stress_passed_over(page, result);
    const char *small = how_small(result, board);
    page_paragraph(page, "Confirmed in a fresh process.%s%s\nTried %s; %s repeats the search.",
                   *small ? " " : "", small, effort(page, result), seed_of(page, result));
    if (field_set(result, KEY_keep))
        how_to_keep(page, result);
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
