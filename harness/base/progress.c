#include "harness/base/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "harness/base/text.h"

enum { NARROWEST = 10 };

static GMutex lock;
static gint64 drawn_at; /* 0 while the line is empty */

void progress_show(const char *format, ...)
{
    if (!g_mutex_trylock(&lock))
        return;
    gint64 now = g_get_monotonic_time();
    struct winsize terminal;
    if (now - drawn_at > G_USEC_PER_SEC / 10 && ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) == 0) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *line = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        g_autofree char *visible = text_visible(g_strdelimit(line, "\n\t", ' '), -1);

        /* A line that wraps cannot be rewritten. */
        const char *end = visible;
        for (int room = terminal.ws_col ? terminal.ws_col : 80; *end && room > 2; end = g_utf8_next_char(end))
            room -= g_unichar_iswide(g_utf8_get_char(end)) ? 2 : 1;
        fprintf(stderr, "\r%.*s\033[K", (int)(end - visible), visible);
        drawn_at = now;
    }
    g_mutex_unlock(&lock);
}

void progress_clear(void)
{
    g_mutex_lock(&lock);
    if (drawn_at)
        fputs("\r\033[K", stderr);
    drawn_at = 0;
    g_mutex_unlock(&lock);
}

size_t terminal_columns(size_t otherwise)
{
    struct winsize window;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col >= NARROWEST;
    return known ? window.ws_col : otherwise;
}

bool colour_wanted(void)
{
    const char *refused = g_getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refused && *refused);
}
