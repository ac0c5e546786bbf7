#include "harness/report/excerpt.h"

#include "harness/base/text.h"

enum {
    END_LINES = 12,    /* kept at each end of a long text */
    END_COLUMNS = 120, /* kept at each end of a long line */
    CONTEXT_LINES = 3, /* on each side of a difference */
    WINDOW = 84,       /* columns round a difference: what a terminal has left beside the label */
    LEAD_IN = 50,      /* the most of them that come before it */
};

/* A last line end does not start another line. */
static GStrv lines_of(const char *text)
{
    g_autofree char *whole = g_strndup(text, strlen(text) - g_str_has_suffix(text, "\n"));
    return g_strsplit(whole, "\n", -1);
}

static void note_lines(Page *page, GString *out, size_t count)
{
    if (count)
        g_string_append_printf(out, FAINT "… %s" PLAIN "\n", page_count(page, count, "line"));
}

static const char *finish(Page *page, GString *out)
{
    return out->len ? page_text(page, "%.*s", (int)out->len - 1, out->str) : FAINT "(nothing)";
}

const char *excerpt(Page *page, const char *text)
{
    g_auto(GStrv) lines = lines_of(text);
    g_autoptr(GString) out = g_string_new("");
    size_t count = g_strv_length(lines);
    for (size_t i = 0; i < count; i++) {
        if (i == END_LINES && count > 2 * END_LINES + 1) {
            if (text_was_cut(text))
                g_string_append(out, FAINT "… many lines" PLAIN "\n");
            else
                note_lines(page, out, count - 2 * (size_t)END_LINES);
            i = count - END_LINES;
        }
        const char *line = lines[i];
        size_t columns = columns_of(line);
        if (columns > 2 * END_COLUMNS + 10) {
            g_string_append_len(out, line, columns_end(line, END_COLUMNS) - line);
            g_string_append(out, FAINT " … " PLAIN);
            line = columns_end(line, columns - END_COLUMNS);
        }
        g_string_append_printf(out, "%s\n", line);
    }
    return finish(page, out);
}

void list_excerpt(Page *page, const char *label, const char *text)
{
    page->style->listing(page, label, excerpt(page, text));
}

void list_if_any(Page *page, const char *label, const char *text)
{
    if (*text)
        list_excerpt(page, label, text);
}

/* The line with its blanks made visible, and the word that starts at `mark`, if any, in `tone`. */
static GString *reveal(const char *line, const char *mark, const char *tone)
{
    GString *shown = g_string_new("");
    const char *trailing = line + strlen(line);
    while (trailing > line && strchr(" \t", trailing[-1]))
        trailing--;
    const char *mark_end = mark ? mark + MAX(strcspn(mark, " \t,]"), 1) : NULL;
    for (const char *at = line; *at; at++) {
        if (at == mark || at == mark_end)
            g_string_append(shown, at == mark ? tone : PLAIN);
        if (*at == '\t' || (*at == ' ' && (at >= trailing || at == mark)))
            g_string_append(shown, *at == ' ' ? "·" : "→");
        else
            g_string_append_c(shown, *at);
    }
    return shown;
}

static size_t columns_before_mark(const GString *line)
{
    return columns_of(line->str) - columns_of(strpbrk(line->str, DIFFERS WANTED));
}

/* Cuts the line down to the window that starts `skipped` columns in. */
static void crop(GString *line, size_t skipped)
{
    if (skipped && line->len) {
        g_string_erase(line, 0, columns_end(line->str, skipped + 1) - line->str);
        g_string_prepend(line, "…");
    }
    if (columns_of(line->str) > WINDOW) {
        g_string_truncate(line, (size_t)(columns_end(line->str, WINDOW - 1) - line->str));
        g_string_append(line, "…");
    }
}

static void add_context(GString *out, char *const *lines, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GString) line = reveal(lines[i], NULL, PLAIN);
        crop(line, 0);
        g_string_append_printf(out, "%s\n", line->str);
    }
}

static void add_marked(GString *out, const char *text, size_t offset, const char *past_end, const char *tone,
                       bool caret)
{
    g_autoptr(GString) line = reveal(text, text + offset, tone);
    if (!text[offset])
        g_string_append_printf(line, "%s%s", tone, past_end);
    size_t before = columns_before_mark(line);
    crop(line, before > LEAD_IN && columns_of(line->str) > WINDOW ? before - LEAD_IN : 0);
    g_string_append_printf(out, "%s" PLAIN, line->str);
    if (caret)
        g_string_append_printf(out, CARET "\n%*s^" PLAIN, (int)columns_before_mark(line), "");
    g_string_append_c(out, '\n');
}

const char *excerpt_at(Page *page, const char *text, double offset, const char *tone, bool caret)
{
    if (!*text)
        return excerpt(page, text);
    const char *mark = text + (size_t)CLAMP(offset, 0, (double)strlen(text)), *start = text;
    while ((*mark & 0xc0) == 0x80)
        mark--; /* a saved offset may point into a letter */
    size_t marked = 0;
    for (const char *at = text; at < mark; at++)
        if (*at == '\n') {
            marked++;
            start = at + 1;
        }

    g_auto(GStrv) lines = lines_of(text);
    g_autofree char *line = g_strndup(start, strcspn(start, "\n"));
    g_autoptr(GString) out = g_string_new("");
    size_t count = g_strv_length(lines), first = marked - MIN(marked, CONTEXT_LINES);
    note_lines(page, out, first);
    add_context(out, lines + first, MIN(marked, count) - first);
    add_marked(out, line, (size_t)(mark - start), *mark ? "↵" : "(end)", tone, caret);
    if (marked + 1 < count) {
        size_t after = count - marked - 1;
        add_context(out, lines + marked + 1, MIN(after, CONTEXT_LINES));
        note_lines(page, out, after - MIN(after, CONTEXT_LINES));
    }
    return finish(page, out);
}
