/* Builds the tree from libyaml's events, not from its document, so that a limit stops the reading at once. */
#include "harness/base/yaml.h"

#include <math.h>
#include <yaml.h>

#include "harness/base/files.h"

enum { MOST_DEPTH = 32, MOST_VALUES = 1000000 };

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *name;
    json_t *anchors; /* name to [value, how many values it holds] */
    json_int_t values;
    bool verbatim; /* inside a setting whose words reach a program */
    json_t *lines; /* NULL, or the map that gets the lines of what is being read */
    GError **error;
} Reader;

static json_t *read_value(Reader *reader, int depth);

static void *refuse(const Reader *reader, yaml_mark_t mark, const char *cause)
{
    return fault_input(reader->error, "%s:%zu:%zu: %s", reader->name, mark.line + 1, mark.column + 1, cause);
}

/* Text copied from a web page may be indented with no-break spaces, which YAML takes for part of a key. */
static bool has_no_break_space(const yaml_event_t *event)
{
    if (event->type != YAML_SCALAR_EVENT || !event->data.scalar.plain_implicit)
        return false;
    const char *text = (const char *)event->data.scalar.value;
    return g_str_has_prefix(text, "\u00a0") || strstr(text, ":\u00a0");
}

static bool advance(Reader *reader)
{
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event))
        return !has_no_break_space(&reader->event) ||
               refuse(reader, reader->event.start_mark, "a no-break space (U+00A0); type a plain one");
    if (parser->error == YAML_MEMORY_ERROR)
        return fault_judge(reader->error, "out of memory while reading %s", reader->name);
    if (parser->error == YAML_READER_ERROR)
        return fault_input(reader->error, "%s: %s at byte %zu; save the file as UTF-8 text", reader->name,
                           parser->problem, parser->problem_offset + 1);
    bool tab = parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '\t';
    return refuse(reader, parser->problem_mark,
                  tab ? "a tab; YAML is indented with spaces" : parser->problem);
}

/* The core schema of YAML 1.2, but that a leading zero keeps a word a string: folders are named "01". */
static json_t *plain_scalar(const char *text)
{
    if (!*text || g_str_equal(text, "~") || !g_ascii_strcasecmp(text, "null"))
        return json_null();
    if (!g_ascii_strcasecmp(text, "true") || !g_ascii_strcasecmp(text, "false"))
        return json_boolean(g_ascii_tolower(*text) == 't');
    if (text[strspn(text, "+-.0123456789eE")] || (text[0] == '0' && g_ascii_isdigit(text[1])))
        return json_string(text);
    gint64 integer;
    if (g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &integer, NULL))
        return json_integer(integer);
    char *end;
    double real = g_ascii_strtod(text, &end);
    return !*end && isfinite(real) && strpbrk(text, ".eE") ? json_real(real) : json_string(text);
}

static json_t *read_scalar(Reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const char *text = (const char *)event->data.scalar.value;
    json_t *value = event->data.scalar.plain_implicit ? plain_scalar(text) : json_string(text);
    if (reader->verbatim && value && !json_is_string(value) && !json_is_null(value)) {
        json_decref(value);
        value = json_string(text);
    }
    return value ? value : refuse(reader, event->start_mark, "this is not Unicode text");
}

static json_t *read_alias(Reader *reader)
{
    json_t *anchor = json_object_get(reader->anchors, (const char *)reader->event.data.alias.anchor);
    if (!anchor)
        return refuse(reader, reader->event.start_mark, "this alias has no anchor before it");
    reader->values += json_integer_value(json_array_get(anchor, 1));
    return json_incref(json_array_get(anchor, 0));
}

/* Reads the value of a key or an item, which starts at `mark`. */
static json_t *read_part(Reader *reader, const char *key, yaml_mark_t mark, int depth)
{
    json_t *outer = reader->lines;
    reader->lines = outer ? json_pack("{sI}", "", (json_int_t)mark.line + 1) : NULL;
    json_t *value = read_value(reader, depth + 1);
    json_object_set_new(outer, key, reader->lines);
    reader->lines = outer;
    return value;
}

static json_t *read_sequence(Reader *reader, int depth)
{
    g_autoptr(json_t) array = json_array();
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return g_steal_pointer(&array);
        char place[24];
        g_snprintf(place, sizeof place, "%zu", json_array_size(array));
        if (json_array_append_new(array, read_part(reader, place, reader->event.start_mark, depth)))
            break;
    }
    return NULL;
}

static bool read_pair(Reader *reader, json_t *object, int depth)
{
    yaml_mark_t mark = reader->event.start_mark;
    if (reader->event.type != YAML_SCALAR_EVENT)
        return refuse(reader, mark, "a key must be plain text");
    g_autofree char *key = g_strdup((const char *)reader->event.data.scalar.value);
    if (json_object_get(object, key))
        return refuse(reader, mark, "this key is given twice");
    bool outer = reader->verbatim;
    reader->verbatim |= g_str_equal(key, "args") || g_str_equal(key, "constants") ||
                        g_str_has_suffix(key, "_args") || g_str_has_suffix(key, "_flags");
    g_autoptr(json_t) value = advance(reader) ? read_part(reader, key, mark, depth) : NULL;
    reader->verbatim = outer;
    return value &&
           (!json_object_set(object, key, value) || refuse(reader, mark, "this is not Unicode text"));
}

static json_t *read_mapping(Reader *reader, int depth)
{
    g_autoptr(json_t) object = json_object();
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            json_object_update_missing(object, json_object_get(object, "<<"));
            json_object_del(object, "<<");
            return g_steal_pointer(&object);
        }
        if (!read_pair(reader, object, depth))
            break;
    }
    return NULL;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event)
{
    return event->type == YAML_SCALAR_EVENT           ? event->data.scalar.anchor
           : event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
           : event->type == YAML_MAPPING_START_EVENT  ? event->data.mapping_start.anchor
                                                      : NULL;
}

/* Starts on a value's first event and ends on its last. */
static json_t *read_value(Reader *reader, int depth)
{
    if (depth > MOST_DEPTH)
        return refuse(reader, reader->event.start_mark, "nested over 32 levels deep");
    if (reader->values > MOST_VALUES)
        return refuse(reader, reader->event.start_mark, "aliases expand to over a million values");
    json_int_t before = reader->values++;
    g_autofree char *anchor = g_strdup((const char *)anchor_of(&reader->event));
    yaml_event_type_t type = reader->event.type;
    json_t *value = type == YAML_SCALAR_EVENT           ? read_scalar(reader)
                    : type == YAML_ALIAS_EVENT          ? read_alias(reader)
                    : type == YAML_SEQUENCE_START_EVENT ? read_sequence(reader, depth)
                                                        : read_mapping(reader, depth);
    if (value && anchor)
        json_object_set_new(reader->anchors, anchor, json_pack("[OI]", value, reader->values - before));
    return value;
}

/* Adds the settings of the document that has just started. An empty one, as after a last "---", has none. */
static bool read_document(Reader *reader, json_t *settings)
{
    if (!advance(reader))
        return false;
    yaml_mark_t mark = reader->event.start_mark;
    g_autoptr(json_t) value = read_value(reader, 1);
    if (!value || json_is_null(value))
        return value != NULL;
    if (json_object_size(settings))
        return refuse(reader, mark, "a second document starts here; the file must hold one");
    return !json_object_update(settings, value) || refuse(reader, mark, "expected lines of \"key: value\"");
}

json_t *yaml_parse_located(GBytes *text, const char *name, json_t *lines, GError **error)
{
    g_autoptr(json_t) anchors = json_object();
    g_autoptr(json_t) settings = json_object();
    Reader reader = {.name = name, .anchors = anchors, .verbatim = lines, .lines = lines, .error = error};
    size_t length;
    const unsigned char *bytes = g_bytes_get_data(text, &length);
    if (!length)
        return g_steal_pointer(&settings);

    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, bytes, length);
    bool ok = true;
    while (ok && reader.event.type != YAML_STREAM_END_EVENT)
        ok = advance(&reader) &&
             (reader.event.type != YAML_DOCUMENT_START_EVENT || read_document(&reader, settings));
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return ok ? g_steal_pointer(&settings) : NULL;
}

json_t *yaml_parse(GBytes *text, const char *name, GError **error)
{
    return yaml_parse_located(text, name, NULL, error);
}

json_t *yaml_read(const char *path, GError **error)
{
    g_autoptr(GBytes) text = file_read(path, YAML_MOST_BYTES, error);
    return text ? yaml_parse(text, path, error) : NULL;
}

char *yaml_scalar_text(const json_t *value)
{
    if (json_is_string(value))
        return g_strdup(json_string_value(value));
    if (!json_is_number(value) && !json_is_boolean(value))
        return NULL;
    /* Fifteen digits give back any decimal that had no more; seventeen give back any double. */
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (!json_is_real(value) || g_ascii_strtod(text, NULL) == json_real_value(value))
        return text;
    g_free(text);
    return json_dumps(value, JSON_ENCODE_ANY);
}
