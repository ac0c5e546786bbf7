#include "harness/report/stress_input.h"

#include <math.h>

#include "harness/base/text.h"
#include "harness/report/excerpt.h"

enum {
    LINE_BYTES = 96,    /* past which a table of numbers gets a line for each row */
    TABLE_BYTES = 1500, /* past which that would only add to what is cut */
    WHOLE_BYTES = 2500, /* of standard input that is never cut, so that it can be pasted */
};

static const char *argument(Page *page, const char *name, const char *value, int margin)
{
    size_t length = strlen(value);
    if (length <= LINE_BYTES || length > TABLE_BYTES || !g_str_has_prefix(value, "[[") || strchr(value, '"'))
        return excerpt(page, page_text(page, STRONG "%s" PLAIN " = %s", name, value));
    g_autoptr(GString) rows = g_string_new(value);
    g_string_replace(rows, "],[", page_text(page, "],\n%*s[", margin + (int)strlen(name) + 4, ""), 0);
    return page_text(page, STRONG "%s" PLAIN " = %s", name, rows->str);
}

void stress_whole_input(Page *page, const json_t *found)
{
    g_autofree char *file = text_shell_path(field_text(found, KEY_input_file));
    bool kept = field_set(found, KEY_input_file);
    page_paragraph(page, "The input has %zu bytes; --save FILE writes it%s",
                   strlen(field_text(found, KEY_input)), kept ? ", and it is here too:" : ".");
    if (kept)
        page->style->command(page, "file", file);
}

const char *stress_input(Page *page, const json_t *result, const json_t *found, int margin)
{
    const char *text = g_strchomp((char *)page_text(page, "%s", field_text(found, KEY_input)));
    size_t count = field_count(result, KEY_parameters);
    g_auto(GStrv) values = g_strsplit(text, "\n", (int)count + 1);
    if (!count || count != g_strv_length(values))
        return strlen(text) > WHOLE_BYTES ? excerpt(page, text) : text;
    g_autoptr(GString) shown = g_string_new("");
    char **value = values;
    EACH (name, result, KEY_parameters)
        g_string_append_printf(shown, "%s%*s%s", shown->len ? "\n" : "", margin, "",
                               argument(page, json_string_value(name), *value++, margin));
    return page_text(page, "%s", shown->str);
}

void stress_doubts(Page *page, const json_t *result, const char *why)
{
    const json_t *inputs = field_get(result, KEY_inputs);
    if (!field_count(inputs, KEY_unread) && !field_count(inputs, KEY_guessed))
        return;
    page->style->open_fold(page, why, inputs, true);
    EACH (line, inputs, KEY_unread)
        page->style->listing(page, "unread", json_string_value(line));
    EACH (bound, inputs, KEY_guessed)
        page->style->listing(page, "guessed", json_string_value(bound));
    page->style->listing(page, "to mend",
                         field_set(inputs, KEY_file)
                             ? page_text(page, "edit %s", field_text(inputs, KEY_file))
                             : "run gridjudge import on the folder, and edit the inputs.yaml that it writes");
    page->style->close_fold(page);
}

double stress_count_passed_over(const json_t *result)
{
    double count = 0;
    EACH (reason, result, KEY_passed_over)
        count += field_number(reason, KEY_count);
    return count;
}

static const char *why_passed_over(Page *page, const json_t *result, const json_t *reason)
{
    if (field_is(reason, KEY_reason, "illegal"))
        return "that the legal program refused";
    bool slow = field_is(reason, KEY_reason, "slow"), known = field_set(reason, KEY_solution);
    const char *who = known ? field_text(reason, KEY_solution) : "every solution";
    bool reference = known && field_is(result, KEY_reference, who);
    return page_text(page, "on which %s%s %s", reference ? "the reference " : "", who,
                     slow ? "was too slow to wait for" : "crashed or gave no answer");
}

void stress_passed_over(Page *page, const json_t *result)
{
    g_autoptr(GString) text = g_string_new("");
    const char *unblamed = NULL;
    EACH (reason, result, KEY_passed_over) {
        g_string_append_printf(text, "%s%s %s", text->len ? "; " : "",
                               page_count(page, (size_t)field_number(reason, KEY_count), "input"),
                               why_passed_over(page, result, reason));
        if (!unblamed && field_set(reason, KEY_solution) && !field_set(result, KEY_reference))
            unblamed = field_text(reason, KEY_solution);
    }
    if (text->len)
        page_paragraph(page, "Passed over %s.%s", text->str,
                       unblamed && field_count(result, KEY_solutions) > 1
                           ? page_text(page, " Run stress on %s alone to look into that.", unblamed)
                           : "");
}

/* An estimate has no more than two digits to give. */
static double roughly(double size)
{
    double unit = pow(10, MAX(floor(log10(MAX(size, 1))) - 1, 0));
    return floor(size / unit) * unit;
}

void stress_growth(Page *page, const json_t *result)
{
    const json_t *growth = field_get(result, KEY_growth), *inputs = field_get(result, KEY_inputs);
    if (!json_is_object(growth))
        return;
    const char *size = field_text(inputs, KEY_size_name);
    const char *law =
        field_set(growth, KEY_exponent)
            ? page_text(page, "grows about as %s^%.1f", size, field_number(growth, KEY_exponent))
            : page_text(page, "grows exponentially, doubling with each %.1f added to %s",
                        field_number(growth, KEY_doubles_every), size);
    const char *title =
        page_text(page,
                  "Its time " STRONG "%s" PLAIN ". It should still pass in %g s up to about " STRONG
                  "%s = %.0f" PLAIN ", where the limits allow %.0f.",
                  law, field_number(growth, KEY_seconds), size, roughly(field_number(growth, KEY_passes)),
                  field_number(inputs, KEY_largest));
    page->style->open_fold(page, title, growth, true);
    EACH (timing, growth, KEY_timings)
        page->style->listing(page, page_time(page, field_number(timing, KEY_cpu_ms)),
                             page_text(page, "with %s = %.0f", size, field_number(timing, KEY_size)));
    page->style->close_fold(page);
}
