#include "harness/base/xml.h"

enum { MOST_DEPTH = 32 };

/* No attribute can have a name like these. */
#define CHILDREN "<"
#define TEXT ">"

static json_t *innermost(const GPtrArray *open)
{
    return open->pdata[open->len - 1];
}

static json_t *member(json_t *object, const char *key, json_t *(*make)(void))
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, make());
    return json_object_get(object, key);
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                          const char **attributes, const char **values, void *data, GError **error)
{
    GPtrArray *open = data;
    if (open->len > MOST_DEPTH) {
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "elements are nested over %d deep",
                    MOST_DEPTH);
        return;
    }
    json_t *element = json_object();
    for (size_t i = 0; attributes[i]; i++)
        json_object_set_new(element, attributes[i], json_string(values[i]));
    json_array_append_new(member(member(innermost(open), CHILDREN, json_object), name, json_array), element);
    g_ptr_array_add(open, element);
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                        void *data, G_GNUC_UNUSED GError **error)
{
    GPtrArray *open = data;
    g_ptr_array_remove_index(open, open->len - 1);
}

static void take_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length, void *data,
                      G_GNUC_UNUSED GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strndup(text, length));
    if (*trimmed)
        json_object_set_new(innermost(data), TEXT, json_string(trimmed));
}

json_t *xml_parse(GBytes *text, const char *name, GError **error)
{
    static const GMarkupParser PARSER = {
        .start_element = start_element, .end_element = end_element, .text = take_text};
    g_autoptr(json_t) document = json_object();
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_ptr_array_add(open, document);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(
        &PARSER, G_MARKUP_TREAT_CDATA_AS_TEXT | G_MARKUP_PREFIX_ERROR_POSITION, open, NULL);
    g_autoptr(GError) cause = NULL;
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    if (length && !g_utf8_validate(bytes, (gssize)length, NULL))
        return fault_input(error, "%s is not UTF-8; save it as that", name);
    if (!g_markup_parse_context_parse(context, length ? bytes : "", (gssize)length, &cause) ||
        !g_markup_parse_context_end_parse(context, &cause))
        return fault_input(error, "%s: %s", name, cause->message);
    return g_steal_pointer(&document);
}

const json_t *xml_all(const json_t *element, const char *path)
{
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    const json_t *found = NULL;
    EACH_WORD (name, names) {
        found = json_object_get(json_object_get(element, CHILDREN), name);
        element = json_array_get(found, 0);
    }
    return found;
}

const json_t *xml_first(const json_t *element, const char *path)
{
    return json_array_get(xml_all(element, path), 0);
}

const char *xml_text(const json_t *element, const char *path)
{
    const char *text = json_string_value(json_object_get(xml_first(element, path), TEXT));
    return text ? text : "";
}
