/* Judge and bench results, as docs/formats.md describes them, in each format. */
#pragma once

#include "harness/base/fault.h"

typedef struct {
    const char *option; /* "markdown" for --markdown FILE */
    const char *help;
    /* False for a result that the format has no form for. */
    bool (*render)(const json_t *result, GString *out);
} ReportFormat;

extern const ReportFormat *const report_formats[]; /* ended by NULL; "json" is one of them */

/* The text for people. */
void report_text(const json_t *result, bool colour, GString *out);
