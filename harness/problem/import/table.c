#include "harness/problem/import/table.h"

#include "harness/base/regex.h"

/* The header of a table in any form. */
#define ANY_HEADER "^[^\"\\[]*[\\h|*](?:result|return|answer)[\\h|*]*+$"

static void row_free(ExampleRow *row)
{
    g_strfreev(row->cells);
    g_free(row);
}

GPtrArray *example_rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)row_free);
}

void example_rows_add(GPtrArray *rows, size_t line, GStrv cells)
{
    g_ptr_array_add(rows, g_memdup2(&(ExampleRow){line, cells}, sizeof(ExampleRow)));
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
           !g_ascii_strcasecmp(title, "answer") || g_str_equal(title, "출력") || g_str_equal(title, "결과");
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

/* The lines in which to look for the table. */
typedef struct {
    const Page *page;
    GStrv lines;      /* the page's, stripped, and blank outside the part that has the examples */
    bool among_prose; /* a whole page was given, so anything may follow the table */
    bool headed;      /* that part has a heading */
    size_t end;       /* the number of the line that starts the explanations, or 0 */
} Section;

static void keep_only(GStrv lines, size_t start, size_t end)
{
    for (size_t i = 0; lines[i]; i++)
        if (i < start || i >= end)
            *lines[i] = '\0';
}

static size_t count_filled(GStrv lines, size_t end)
{
    size_t count = 0;
    for (size_t i = 0; i < end; i++)
        count += *lines[i] != '\0';
    return count;
}

/* The line at or near which the table starts. */
static size_t find_top(GStrv lines, size_t start, bool headed)
{
    size_t top = lines_find(lines, start, TABBED_HEADER), tabbed = lines_find(lines, start, "\t");
    top = lines[top] ? top : lines_find(lines, start, ANY_HEADER);
    return headed && tabbed < top ? tabbed : lines[top] ? top : lines_find(lines, start, "[ \t|]");
}

/* The statement above the examples and the explanations below them have numbers and tables of their own. */
static Section find_section(const Page *page)
{
    GStrv lines = g_strdupv(page->lines);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    size_t heading = lines_find(lines, 0, EXAMPLES_HEADING), header = lines_find(lines, 0, TABBED_HEADER);
    /* Authors mix up the two headings: this may stand below the table, and the explanations' above it. */
    bool headed = lines[heading] && (heading < header || lines[lines_find(lines, heading, "\t")]);
    size_t start = headed ? heading + 1 : lines[header] ? header : 0, top = find_top(lines, start, headed);
    size_t end = lines[top] ? lines_find(lines, top + 1, EXPLANATION_HEADING) : top;
    Section section = {.page = page,
                       .lines = lines,
                       .among_prose = page->html || count_filled(lines, start) > 2 ||
                                      lines[lines_find(lines, 0, HEADING("문제 ?설명|제한 ?(?:사항|조건)"))],
                       .headed = headed,
                       .end = lines[end] ? page->numbers[end] : 0};
    keep_only(lines, start, end);
    return section;
}

/* A long array may be broken over lines. Moves the rest of each onto its first line. */
static void join_arrays(GStrv lines)
{
    for (size_t i = 0, next; lines[i]; i = next) {
        g_autoptr(GString) joined = g_string_new(lines[i]);
        for (next = i + 1; lines[next] && joined->len && strchr("[,]\"", joined->str[joined->len - 1]);
             next++) {
            bool open = strchr("[,", joined->str[joined->len - 1]);
            if (open ? !starts_like_value(lines[next]) : *lines[next] != ']')
                break;
            g_string_append(joined, lines[next]);
            *lines[next] = '\0';
        }
        g_free(lines[i]);
        lines[i] = g_strdup(joined->str);
    }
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

/* On a whole page the table ends with the first line that is not shaped like its rows. */
static bool ends_table(GStrv cells, GStrv above, bool after_gap, char separator)
{
    bool fits = g_strv_length(cells) == g_strv_length(above);
    return !cells[1] || (!fits && (after_gap || separator == ' ')) ||
           classify(cells, above, separator) == REMARK || (after_gap && separator == ' ');
}

static bool add_rows(GPtrArray *rows, const Section *section, size_t header, char separator, size_t *remark,
                     GError **error)
{
    GStrv lines = section->lines;
    const char *name = section->page->name;
    const size_t *numbers = section->page->numbers;
    for (size_t i = header; lines[i]; i++) {
        g_auto(GStrv) cells = split_line(lines[i], separator);
        guint count = g_strv_length(cells);
        if (!count || is_rule(lines[i]) || (i > header && g_str_equal(lines[i], lines[header])))
            continue;
        GStrv above = rows->len ? ((ExampleRow *)rows->pdata[rows->len - 1])->cells : cells;
        guint width = g_strv_length(above);
        if (section->among_prose && rows->len > 1 && ends_table(cells, above, !*lines[i - 1], separator)) {
            *remark = starts_like_value(cells[0]) && !section->page->html ? numbers[i] : 0;
            break;
        }
        Line line = rows->len > 1 ? classify(cells, above, separator) : ROW;
        if (line == REMARK || (*remark && (count != width || line == IN_DOUBT))) {
            *remark = *remark ? *remark : numbers[i];
            continue;
        }
        if (*remark)
            return fault_input(error,
                               "%s:%zu: this looks like an example, but follows the remark on line %zu; "
                               "remove one of the two",
                               name, numbers[i], *remark);
        if (line == IN_DOUBT)
            return fault_input(error,
                               "%s:%zu: if this is an example, put its strings in quotes; if not, remove it",
                               name, numbers[i]);
        if (count != width)
            return fault_input(error, "%s:%zu: this row has %u cell%s, but the header on line %zu has %u",
                               name, numbers[i], count, count == 1 ? "" : "s", numbers[header], width);
        if (rows->len > EXAMPLES_MOST_ROWS)
            return fault_input(error, "%s has over %d rows", name, EXAMPLES_MOST_ROWS);
        example_rows_add(rows, numbers[i], g_steal_pointer(&cells));
    }
    return rows->len > 1 ||
           fault_input(error, "%s:%zu: no example follows this header", name, numbers[header]);
}

/* A few old pages have no table, but a line "입력: ..." and a line "출력: ..." for each example. */
static bool add_labelled_rows(GPtrArray *rows, const Section *section)
{
    static const char INPUT[] = "입력:", OUTPUT[] = "출력:";
    GStrv lines = section->lines;
    const char *input = NULL;
    for (size_t i = 0; lines[i] && rows->len <= EXAMPLES_MOST_ROWS; i++) {
        if (g_str_has_prefix(lines[i], INPUT))
            input = g_strchug(lines[i] + strlen(INPUT));
        if (!input || !g_str_has_prefix(lines[i], OUTPUT))
            continue;
        if (!rows->len)
            example_rows_add(rows, section->page->numbers[i], g_strsplit("입력 출력", " ", -1));
        const char *cells[] = {g_steal_pointer(&input), g_strchug(lines[i] + strlen(OUTPUT)), NULL};
        example_rows_add(rows, section->page->numbers[i], g_strdupv((GStrv)cells));
    }
    return rows->len;
}

GPtrArray *example_rows(const Page *page, size_t *remark, GError **error)
{
    Section section = find_section(page);
    g_auto(GStrv) lines = section.lines;
    g_autoptr(GPtrArray) rows = example_rows_new();
    if (section.among_prose)
        join_arrays(lines);
    char separator = find_separator(lines);
    if (separator == ' ' && add_labelled_rows(rows, &section))
        return g_steal_pointer(&rows);
    size_t header = find_header(lines, separator);
    /* Any table on a page would do for one of examples, and between spaces, any sentence for a header. */
    bool credible = header != G_MAXSIZE &&
                    ((section.headed && separator != ' ') || regex_matches("(?i)" ANY_HEADER, lines[header]));
    if (section.among_prose && !credible)
        return fault_input(
            error,
            "%s has no examples: no table under 입출력 예, and no 예제 입력 and 예제 출력. If the site "
            "shows some, copy them from there and give them to gridjudge import",
            page->name);
    if (header == G_MAXSIZE)
        return fault_input(
            error,
            "%s has no header: the table must start with the parameters' names and then the result's, "
            "split by tabs",
            page->name);
    if (!add_rows(rows, &section, header, separator, remark, error))
        return NULL;
    *remark = *remark || section.among_prose ? *remark : section.end;
    return g_steal_pointer(&rows);
}

GPtrArray *lines_as_rows(const Page *page, GError **error)
{
    g_autoptr(GPtrArray) rows = example_rows_new();
    bool markdown = find_separator(page->lines) == '|';
    for (size_t i = 0; page->lines[i]; i++) {
        /* Typed rows may stand among pasted ones. */
        g_autofree char *line = g_strstrip(g_strdup(page->lines[i]));
        if (is_rule(line) || g_str_has_prefix(line, "```"))
            continue;
        g_auto(GStrv) cells = split_line(line, markdown ? '|' : find_separator((char *[]){line, NULL}));
        if (*cells)
            example_rows_add(rows, page->numbers[i], g_steal_pointer(&cells));
        if (rows->len > EXAMPLES_MOST_ROWS)
            return fault_input(error, "%s has over %d rows", page->name, EXAMPLES_MOST_ROWS);
    }
    return g_steal_pointer(&rows);
}
