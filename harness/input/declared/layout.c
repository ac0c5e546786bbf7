#include "harness/input/declared/layout.h"

#include "harness/input/declared/drawing.h"

static Type element_type(Type type)
{
    return (Type){type.scalar, type.depth - 1};
}

/* Writing */

static void write_words(const Value *value, Type type, GString *out)
{
    if (!type.depth && type.scalar == TYPE_STRING)
        value_characters(value, out);
    else if (!type.depth)
        value_json(value, (Type){type.scalar == TYPE_BOOL ? TYPE_INT : type.scalar}, out);
    for (size_t i = 0; type.depth && i < value->count; i++)
        write_words(&value->items[i], element_type(type), i ? g_string_append_c(out, ' ') : out);
}

static void write_line(const GPtrArray *line, const Value *input, GString *out)
{
    const Rule *first = line->pdata[0];
    if (takes_many_lines(first, line)) {
        EACH_VALUE (row, &input->items[first->index]) {
            write_words(row, element_type(first->type), out);
            g_string_append_c(out, '\n');
        }
        return;
    }
    size_t start = out->len;
    EACH_ITEM (const Rule, rule, line) {
        const Value *value = &input->items[rule->index];
        bool apart = out->len > start && (value->count || !value->is_list);
        write_words(value, rule->type, apart ? g_string_append_c(out, ' ') : out);
    }
    g_string_append_c(out, '\n');
}

GBytes *layout_write(const Declared *declared, const Value *input)
{
    GString *out = g_string_new(NULL);
    EACH_ITEM (const GPtrArray, line, declared->lines)
        write_line(line, input, out);
    for (size_t i = 0; declared->by_function && i < declared->count; i++) {
        value_json(&input->items[i], declared->rules[i].type, out);
        g_string_append_c(out, '\n');
    }
    return g_string_free_to_bytes(out);
}

/* Reading */

Value layout_read_arguments(const Parameter *parameters, size_t count, GBytes *text)
{
    size_t length;
    const char *at = g_bytes_get_data(text, &length), *end = length ? at + length : at;
    Value input = value_list(count);
    for (size_t i = 0; i < count; i++) {
        const char *line_end = memchr(at, '\n', end - at);
        g_autoptr(json_t) json = json_loadb(at, line_end - at, JSON_DECODE_ANY, NULL);
        input.items[i] = value_of_json(json, parameters[i].type);
        at = line_end + 1;
    }
    return input;
}

typedef struct {
    const char *at, *line_end, *end; /* `end` is after the last word */
    int line;
    const Rule *rule;
    Value *input;
    Flaw *flaw;
} Reader;

static bool refuse(const Reader *reader, const char *cause)
{
    return flaw_set(reader->flaw, reader->rule->line, "%s: line %d of the input %s", reader->rule->name,
                    reader->line, cause);
}

static void start_line(Reader *reader)
{
    const char *found = memchr(reader->at, '\n', reader->end - reader->at);
    reader->line_end = found ? found : reader->end;
    reader->line++;
}

static bool has_word(Reader *reader)
{
    while (reader->at < reader->line_end && g_ascii_isspace(*reader->at))
        reader->at++;
    return reader->at < reader->line_end;
}

static bool end_line(Reader *reader)
{
    bool ended = !has_word(reader);
    reader->at = reader->line_end + (reader->line_end < reader->end);
    return ended || refuse(reader, "has more than is declared");
}

static bool read_element(Reader *reader, Value *value, bool rest_of_line)
{
    Type type = reader->rule->type;
    rest_of_line &= type.scalar == TYPE_STRING;
    if (!rest_of_line && !has_word(reader))
        return refuse(reader, "has less than is declared");
    const char *start = reader->at;
    while (reader->at < reader->line_end && (rest_of_line || !g_ascii_isspace(*reader->at)))
        reader->at++;
    if (type.scalar == TYPE_STRING) {
        *value = value_of_text(start, reader->at - start);
        return true;
    }
    g_autofree char *word = g_strndup(start, reader->at - start);
    char *end = NULL;
    if (type.scalar == TYPE_DOUBLE)
        value->number = number_held(strtold(word, &end), type);
    return (end ? !*end : g_ascii_string_to_signed(word, 10, INT64_MIN, INT64_MAX, &value->number, NULL)) ||
           refuse(reader, "has a word that is no such number");
}

/* The length that earlier values give the rule's array, or -1 if they leave it open. */
static int64_t settled_length(const Reader *reader)
{
    Span span =
        possible_lengths(reader->rule, 0, reader->rule->elements, &(Scope){.values = reader->input->items});
    return span.low == span.high ? span.low : -1;
}

static Value *append(Value *list)
{
    if (!(list->count & (list->count - 1)))
        list->items = g_renew(Value, list->items, MAX(2 * list->count, 1));
    list->is_list = true;
    list->items[list->count] = (Value){0};
    return &list->items[list->count++];
}

static bool read_words(Reader *reader, Value *list, int64_t count)
{
    list->is_list = true;
    while (list->count != count && has_word(reader))
        if (!read_element(reader, append(list), false))
            return false;
    return true;
}

/* Rows of an open number go on to the end, but for a line for each group after them. */
static bool read_rows(Reader *reader, Value *rows, int64_t lines_after)
{
    int64_t count = settled_length(reader), left = reader->at < reader->end;
    for (const char *at = reader->at; at < reader->end; at++)
        left += *at == '\n';
    count = count < 0 ? left - lines_after : MIN(count, left + 1);
    for (rows->is_list = true; rows->count < count;) {
        start_line(reader);
        Value *row = append(rows);
        if (!(reader->rule->type.depth == 2 ? read_words(reader, row, -1)
                                            : read_element(reader, row, true)) ||
            !end_line(reader))
            return false;
    }
    return true;
}

static bool read_line(Reader *reader, const GPtrArray *line)
{
    start_line(reader);
    for (guint i = 0; i < line->len; i++) {
        reader->rule = line->pdata[i];
        Value *value = &reader->input->items[reader->rule->index];
        if (!(reader->rule->type.depth
                  ? read_words(reader, value, i + 1 < line->len ? settled_length(reader) : -1)
                  : read_element(reader, value, line->len == 1)))
            return false;
    }
    return end_line(reader);
}

Value layout_read_lines(const Declared *declared, GBytes *text, Flaw *flaw)
{
    size_t length = g_bytes_get_size(text);
    const char *start = length ? g_bytes_get_data(text, NULL) : "";
    while (length && start[length - 1] == '\n')
        length--;
    Value input = value_list(declared->count);
    Reader reader = {
        .at = start, .end = start + length, .rule = declared->rules, .input = &input, .flaw = flaw};
    bool fits = true;
    for (guint i = 0; fits && i < declared->lines->len; i++) {
        const GPtrArray *line = declared->lines->pdata[i];
        reader.rule = line->pdata[0];
        fits = takes_many_lines(reader.rule, line)
                   ? read_rows(&reader, &input.items[reader.rule->index], declared->lines->len - i - 1)
                   : read_line(&reader, line);
    }
    while (fits && reader.at < reader.end) {
        start_line(&reader);
        fits = end_line(&reader);
    }
    if (!fits)
        value_clear(&input);
    return input;
}
