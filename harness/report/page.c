#include "harness/report/page.h"

#include "harness/report/names.h"

const char *page_text(Page *page, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return g_string_chunk_insert(page->texts, text);
}

const char *page_figure(Page *page, double value)
{
    if (value > 0 && value < 0.1)
        return page_text(page, "%.2g", value);
    return page_text(page, "%.*f", value < 9.995 ? 2 : value < 99.95 ? 1 : 0, value);
}

const char *page_time(Page *page, double milliseconds)
{
    if (milliseconds >= 999.5)
        return page_text(page, "%s s", page_figure(page, milliseconds / 1000));
    if (milliseconds >= 0.1)
        return page_text(page, "%s ms", page_figure(page, milliseconds));
    return page_text(page, "%.1f µs", milliseconds * 1000);
}

const char *page_memory(Page *page, double kib)
{
    return page_text(page, "%.*f MiB", kib < 10 * 1024, kib / 1024);
}

const char *page_count(Page *page, size_t count, const char *noun)
{
    return page_text(page, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void page_paint(Page *page, const char *before, const char *text, const char *after)
{
    g_string_append(page->out, before);
    tone_paint(page->out, text, page->palette);
    g_string_append(page->out, after);
}

static void warn_of_shard(Page *page, const json_t *result)
{
    const json_t *shard = field_get(result, KEY_shard);
    if (json_is_array(shard))
        page_paragraph(page,
                       WARN "This is only shard %.0f of %.0f." PLAIN
                            " Save each with --json, and join them with gridjudge report.",
                       json_number_value(json_array_get(shard, 0)),
                       json_number_value(json_array_get(shard, 1)));
}

bool page_write(const json_t *result, const Style *style, const Palette *palette, GString *out,
                GError **error)
{
    g_autoptr(json_t) safe = result_safe(result);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    g_autoptr(GHashTable) anchors = g_hash_table_new(NULL, NULL);
    Page page = {.style = style, .palette = palette, .out = out, .texts = texts, .anchors = anchors};
    if (field_is(safe, KEY_command, "stress"))
        return stress_page(&page, safe, error);
    bool judged = field_is(safe, KEY_command, "judge"), timed = field_is(safe, KEY_command, "bench");
    /* A terminal has no place for the whole paths, so there a lone one stays as it was typed. */
    g_autofree char *paths = judged || timed ? names_shorten(safe, style->from_top) : g_strdup("");
    if (style->from_top)
        warn_of_shard(&page, safe);
    if (judged)
        judge_page(&page, safe);
    else if (timed)
        bench_page(&page, safe);
    else
        other_page(&page, safe);
    if (!style->from_top) {
        warn_of_shard(&page, safe);
    } else if (*paths) {
        style->open_fold(&page, "The whole paths", safe, false);
        style->listing(&page, "files", paths);
        style->close_fold(&page);
    }
    return true;
}
