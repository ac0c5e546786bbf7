/* A result that has no page of its own: what it is, and an outline of its fields. */
#include "harness/report/excerpt.h"

enum { DEEPEST = 4 };

static const char *in_one_piece(Page *page, const json_t *value)
{
    if (json_is_string(value))
        return g_strchomp(g_string_chunk_insert(page->texts, json_string_value(value)));
    g_autofree char *json = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    return page_text(page, "%s", json);
}

static bool lists_objects(const json_t *value)
{
    return json_is_object(json_array_get(value, 0));
}

/* An object's plain fields share a line, and the objects inside it follow, indented. */
static void outline(Page *page, GString *out, json_t *value, int depth)
{
    const char *key, *gap = "";
    size_t index;
    json_t *item;
    g_string_append_printf(out, "%s%*s", out->len ? "\n" : "", 2 * depth, "");
    if (!json_is_object(value) || depth == DEEPEST) {
        g_string_append(out, in_one_piece(page, value));
        return;
    }
    json_object_foreach (value, key, item)
        if (!lists_objects(item)) {
            g_string_append_printf(out, "%s" FAINT "%s:" PLAIN " %s", gap, key, in_one_piece(page, item));
            gap = "  ";
        }
    json_t *list;
    json_object_foreach (value, key, list)
        if (lists_objects(list))
            json_array_foreach (list, index, item)
                outline(page, out, item, depth + 1);
}

void other_page(Page *page, json_t *result)
{
    const char *key,
        *title = page_text(page, "A saved result of gridjudge %s", field_text(result, KEY_command));
    json_t *value;
    page->style->open_fold(page, title, result, true);
    json_object_foreach (result, key, value) {
        if (g_str_equal(key, key_name(KEY_format)) || g_str_equal(key, key_name(KEY_command)))
            continue;
        g_autoptr(GString) lines = g_string_new("");
        if (lists_objects(value)) {
            for (size_t i = 0; i < json_array_size(value); i++)
                outline(page, lines, json_array_get(value, i), 0);
        } else {
            outline(page, lines, value, 0);
        }
        list_excerpt(page, key, lines->str);
    }
    page->style->close_fold(page);
}
