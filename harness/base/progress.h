/* One line on standard error that is rewritten in place. Nothing is printed unless that is a terminal. */
#pragma once

#include "harness/base/fault.h"

/* Safe from any thread, and cheap: it redraws at most ten times a second. */
void progress_show(const char *format, ...) G_GNUC_PRINTF(1, 2);
void progress_clear(void);

/* The width of the terminal on standard output; `otherwise` if there is none, or it is too narrow to use. */
size_t terminal_columns(size_t otherwise);

/* Whether standard output is a terminal and NO_COLOR is unset or empty. */
bool colour_wanted(void);
