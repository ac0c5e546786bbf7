/* A stress result: what was found, how far to trust it, and what to do next. */
#include "harness/base/verdict.h"
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/report/stress_found.h"
#include "harness/report/stress_input.h"

enum { FEW = 100 }; /* inputs: many a real mistake shows on fewer than one in a hundred */

enum { SWAMPED = 9 }; /* inputs passed over for each that was tried */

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
    bool few = tried < FEW;
    bool swamped = stress_count_passed_over(result) > SWAMPED * tried;
    bool several = field_count(result, KEY_solutions) > 1, unchecked = lacks_reference(result);
    const char *finding = !unchecked ? "nothing wrong" : several ? "no difference" : "no crash or time-out";
    stress_headline(page, result,
                    page_text(page, "%s %s: %s found on %s (%s)", few || swamped ? WARN "?" : GOOD "✓",
                              stress_everyone(page, result), finding, effort(page, result),
                              seed_of(page, result)));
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

static bool counterexample(Page *page, const json_t *result, GError **error)
{
    const json_t *found = field_get(result, KEY_counterexample), *slow = field_get(result, KEY_also_slow);
    g_autoptr(Input) board = drawable_input(result, field_text(found, KEY_input));
    if (!stress_found(page, result, board, error))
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

bool stress_page(Page *page, const json_t *result, GError **error)
{
    if (page->style->from_top) /* a terminal still shows the command */
        page->style->heading(
            page, page_text(page, "%s: the search for a failing input", field_text(result, KEY_problem)));
    if (field_set(result, KEY_counterexample))
        return counterexample(page, result, error);
    const json_t *unloaded = field_get(result, KEY_load_failure);
    if (json_is_object(unloaded)) {
        stress_headline(page, result,
                        failure_title(page, result, verdict_in_words(page, unloaded), WHILE_LOADING));
        list_excerpt(page, "why", field_text(unloaded, KEY_message));
        list_if_any(page, "printed", field_text(unloaded, KEY_printed));
    } else if (field_set(result, KEY_compile_error)) {
        const char *verdict = page_text(page, "%s (%s)", verdict_name(CE), verdict_meaning(CE));
        stress_headline(page, result, failure_title(page, result, verdict, ""));
        list_excerpt(page, "compiler", field_text(result, KEY_compile_error));
    } else {
        nothing_found(page, result);
    }
    return true;
}
