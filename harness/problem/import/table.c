#include "harness/problem/import/table.h"

static void row_free(ExampleRow *row)
{
    g_strfreev(row->cells);
    g_free(row);
}

/* The |---|---| under a Markdown table's header. */
static bool is_rule(const char *line)
{
    return strchr(line, '|') && strchr(line, '-') && !line[strspn(line, "|-: \t")];
}

static bool is_quoted(const char *cell)
{
    return g_utf8_strchr("\"'“”‘’", -1, g_utf8_get_char(cell)) && *cell;
}

static bool starts_like_value(const char *cell)
{
    size_t word = strcspn(cell, " ");
    return is_quoted(cell) || (*cell && g_utf8_strchr("[{-−–+.0123456789", -1, g_utf8_get_char(cell))) ||
           (word == 4 && !g_ascii_strncasecmp(cell, "true", word)) ||
           (word == 5 && !g_ascii_strncasecmp(cell, "false", word));
}

static bool has_value(GStrv cells)
{
    for (; *cells; cells++)
        if (starts_like_value(*cells))
            return true;
    return false;
}

static const char *last_cell(GStrv cells)
{
    return cells[g_strv_length(cells) - 1];
}

bool names_the_result(const char *title)
{
    return !g_ascii_strcasecmp(title, "result") || !g_ascii_strcasecmp(title, "return") ||
           !g_ascii_strcasecmp(title, "answer");
}

/* Tabs, as the site has them; bars, in Markdown; or spaces, where an editor or terminal replaced the tabs. */
static char find_separator(GStrv lines)
{
    bool tabs = false, bars = false;
    for (char **line = lines; *line; line++) {
        if (is_rule(*line))
            return '|';
        tabs |= strchr(*line, '\t') != NULL;
        bars |= **line == '|';
    }
    return tabs ? '\t' : bars ? '|' : ' ';
}

/* A bar or space inside quotes is part of the value, and so is a space inside brackets. */
static size_t cell_length(const char *cell, char separator)
{
    if (separator == '\t')
        return strcspn(cell, "\t");
    bool quoted = false;
    int depth = 0;
    const char *at = cell;
    for (; *at && (*at != separator || quoted || (depth > 0 && separator == ' ')); at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*at == '[') - (*at == ']');
    }
    return at - cell;
}

static void unwrap(GString *cell, const char *mark)
{
    size_t length = strlen(mark);
    if (cell->len >= 2 * length && g_str_has_prefix(cell->str, mark) && g_str_has_suffix(cell->str, mark))
        g_string_erase(g_string_truncate(cell, cell->len - length), 0, (gssize)length);
}

/* Drops each `escape` that stands before one of `escaped`. */
static void unescape(GString *cell, char escape, const char *escaped)
{
    char *to = cell->str;
    for (const char *from = cell->str; *from; from++) {
        if (*from == escape && from[1] && strchr(escaped, from[1]))
            from++;
        else if (*from == escape && from[1] == escape)
            *to++ = *from++;
        *to++ = *from;
    }
    g_string_truncate(cell, to - cell->str);
}

/* A spreadsheet puts quotes round a cell that has some, and doubles those. No JSON string looks like that. */
static bool is_quoted_by_spreadsheet(const GString *cell)
{
    if (cell->len < 4 || cell->str[0] != '"' || cell->str[cell->len - 1] != '"')
        return false;
    const char *second = cell->str + 1 + strcspn(cell->str + 1, "\"\\");
    return g_str_has_prefix(second, "\"\"");
}

static char *clean_cell(const char *start, size_t length, char separator)
{
    g_autofree char *text = g_strndup(start, length);
    GString *cell = g_string_new(g_strstrip(text));
    if (separator == '|') {
        unwrap(cell, "**");
        unwrap(cell, "`");
        unescape(cell, '\\', "|[]_*#");
    } else if (is_quoted_by_spreadsheet(cell)) {
        unwrap(cell, "\"");
        unescape(cell, '"', "\"");
    }
    return g_string_free(cell, false);
}

/* Empty cells at either end are dropped: they come from a table's border, or a spreadsheet's margin. */
static GStrv split_line(const char *line, char separator)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    guint filled = 0;
    for (const char *at = line; *at; at += *at != '\0') {
        size_t length = cell_length(at, separator);
        g_autofree char *cell = clean_cell(at, length, separator);
        at += length;
        filled = *cell ? cells->len + 1 : filled;
        if (*cell || (cells->len && separator != ' '))
            g_ptr_array_add(cells, g_steal_pointer(&cell));
    }
    g_ptr_array_set_size(cells, (int)filled);
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, false);
}

static GStrv read_lines(GBytes *text, const char *name, GError **error)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length), *end;
    if (length && !g_utf8_validate_len(bytes, length, &end))
        return fault_input(error, "%s: byte %td is not UTF-8 text; save the table as UTF-8", name,
                           end - bytes + 1);
    g_autofree char *copy = g_strndup(length ? bytes : "", length);
    GStrv lines =
        g_regex_split_simple("\r\n?|\n", g_str_has_prefix(copy, "\ufeff") ? copy + 3 : copy, G_REGEX_RAW, 0);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return lines;
}

/* The site's explanations follow the table, are often copied with it, and have numbers and tables of their
 * own. Gives the number of their first line, or 0. */
static size_t drop_explanations(GStrv lines)
{
    g_autoptr(GRegex) heading = g_regex_new(
        "^[#*\\[<\\h]*+(?:입출력\\h*+예?(?:제|시|에 대한)?\\h*+(?:설명|#\\d+)|(?:예제|예시)?\\h*+설명|"
        "(?:examples?\\h++)?explanations?)[*\\]>:\\h]*+$",
        G_REGEX_CASELESS, 0, NULL);
    /* Such a heading may also stand above the table, whose header is known by its last word. */
    g_autoptr(GRegex) header =
        g_regex_new("[\\h|*](?:result|return|answer)[\\h|*]*+$", G_REGEX_CASELESS, 0, NULL);
    size_t start = 0, end = 0;
    while (lines[start] && !g_regex_match(header, lines[start], 0, NULL))
        start++;
    bool table = false;
    for (size_t i = lines[start] ? start : 0; lines[i]; i++) {
        if (!end && table && g_regex_match(heading, lines[i], 0, NULL))
            end = i + 1;
        table = table || (i > 0 && strpbrk(lines[i], " \t|"));
        if (end)
            *lines[i] = '\0';
    }
    return end;
}

/* The header is the last line of words before the values start, since titles stand above it. But one that
 * names the result is the header, and words below it are strings that lost their quotes. */
static size_t find_header(GStrv lines, char separator)
{
    size_t header = G_MAXSIZE;
    bool sure = false;
    for (size_t i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = split_line(lines[i], separator);
        if (g_strv_length(cells) < 2)
            continue;
        bool values = is_rule(lines[i]) || has_value(cells);
        if (values && header != G_MAXSIZE)
            break;
        if (!values && !sure) {
            header = i;
            sure = separator == '\t' || names_the_result(last_cell(cells));
        }
    }
    return header;
}

typedef enum { ROW, REMARK, IN_DOUBT } Line;

/* Only what cannot be a row is a remark. Between spaces, that is told by the result of the row `above`. */
static Line classify(GStrv cells, GStrv above, char separator)
{
    bool fits = g_strv_length(cells) == g_strv_length(above);
    if (starts_like_value(cells[0]) || (separator != ' ' && cells[1]))
        return ROW;
    if (separator != ' ')
        return REMARK;
    if (starts_like_value(last_cell(cells)) || !starts_like_value(last_cell(above)) ||
        (fits && has_value(cells)))
        return ROW;
    return fits && is_quoted(last_cell(above)) ? IN_DOUBT : REMARK;
}

static bool add_rows(GPtrArray *rows, GStrv lines, size_t header, char separator, const char *name,
                     size_t *remark, GError **error)
{
    for (size_t i = header; lines[i]; i++) {
        g_auto(GStrv) cells = split_line(lines[i], separator);
        guint count = g_strv_length(cells);
        if (!count || is_rule(lines[i]))
            continue;
        GStrv above = rows->len ? ((ExampleRow *)rows->pdata[rows->len - 1])->cells : cells;
        guint width = g_strv_length(above);
        Line line = rows->len > 1 ? classify(cells, above, separator) : ROW;
        if (line == REMARK || (*remark && (count != width || line == IN_DOUBT))) {
            *remark = *remark ? *remark : i + 1;
            continue;
        }
        if (*remark)
            return fault_input(error,
                               "%s:%zu: this looks like an example, but follows the remark on line %zu; "
                               "remove one of the two",
                               name, i + 1, *remark);
        if (line == IN_DOUBT)
            return fault_input(error,
                               "%s:%zu: if this is an example, put its strings in quotes; if not, remove it",
                               name, i + 1);
        if (count != width)
            return fault_input(error, "%s:%zu: this row has %u cell%s, but the header on line %zu has %u",
                               name, i + 1, count, count == 1 ? "" : "s", header + 1, width);
        if (rows->len > EXAMPLES_MOST_ROWS)
            return fault_input(error, "%s has over %d rows", name, EXAMPLES_MOST_ROWS);
        ExampleRow row = {.line = i + 1, .cells = g_steal_pointer(&cells)};
        g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
    }
    return rows->len > 1 || fault_input(error, "%s:%zu: no example follows this header", name, header + 1);
}

GPtrArray *example_rows(GBytes *text, const char *name, size_t *remark, GError **error)
{
    g_auto(GStrv) lines = read_lines(text, name, error);
    if (!lines)
        return NULL;
    size_t explanations = drop_explanations(lines);
    char separator = find_separator(lines);
    size_t header = find_header(lines, separator);
    if (header == G_MAXSIZE)
        return fault_input(
            error,
            "%s has no header: the table must start with the parameters' names and then the result's, "
            "split by tabs",
            name);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)row_free);
    if (!add_rows(rows, lines, header, separator, name, remark, error))
        return NULL;
    *remark = *remark ? *remark : explanations;
    return g_steal_pointer(&rows);
}
