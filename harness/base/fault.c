#include "harness/base/fault.h"

#include "harness/base/progress.h"
#include "harness/base/text.h"

void *fault_set(GError **error, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (error)
        g_propagate_error(error, g_error_new_valist(FAULT, (int)status, format, arguments));
    va_end(arguments);
    return NULL;
}

Status fault_report(const GError *error)
{
    say("%s", error->message);
    return error->domain == FAULT ? (Status)error->code : FAULT_JUDGE;
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *visible = text_name(message, -1);
    progress_clear();
    fprintf(stderr, "gridjudge: %s\n", visible);
}
