/* Results, as docs/formats.md describes them, in each format of docs/reports.md. */
#pragma once

#include "harness/base/fault.h"

typedef struct {
    const char *option; /* "markdown" for --markdown FILE */
    const char *help;
    bool is_page; /* for people, so it has a form for every result */
    /* False for a result that the format has no form for. */
    bool (*render)(const json_t *result, GString *out);
} ReportFormat;

extern const ReportFormat *const report_formats[]; /* ended by NULL */
extern const ReportFormat format_json;             /* one of them */

/* Appends the text for people, the same for a live result as for a saved one. It fails only when there is no
 * memory to draw a counterexample. */
bool report_text(const json_t *result, bool colour, GString *out, GError **error);

/* The parts of that text for a verify result, so that the command can print each as soon as it is known. */
void verify_text_heading(const char *problem, GString *out);
void verify_text_check(const json_t *check, GString *out);
void verify_text_totals(const json_t *result, GString *out);
