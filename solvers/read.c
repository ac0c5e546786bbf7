#include "solvers/read.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "solvers/pack.h"
#include "solvers/scanner.h"

enum {
    MAX_GAP = 1 << 20, /* bytes between two cells; it stops an endless pipe of blanks */
    MAX_PADDING = 64,  /* bytes for each cell, on average, beyond MAX_GAP */
};

typedef struct {
    Scanner text;
    size_t text_size; /* 0 when unknown */
    size_t last_cell; /* its offset */
    Spelling spelling;
    Board *board; /* NULL until the first row gives the width */
    size_t declared_rows, declared_cols;
    size_t cells; /* in the row being read */
    uint64_t row[BOARD_MAX_SIDE / 64 + 1];
} Reader;

/* Rows and cells, whatever the form */

static bool is_one_of(int byte, const char *set)
{
    return byte > 0 && strchr(set, byte);
}

static bool at_cell(Reader *reader)
{
    int byte = scanner_peek(&reader->text);
    if (!reader->spelling.clear && is_one_of(byte, "01.#"))
        reader->spelling = isdigit(byte) ? (Spelling){.clear = '0', .marked = '1', .separator = 0}
                                         : (Spelling){.clear = '.', .marked = '#', .separator = 0};
    return byte > 0 && (byte == reader->spelling.clear || byte == reader->spelling.marked);
}

static bool expected_cell(Reader *reader)
{
    const char *what = reader->spelling.clear == '0'   ? "a cell, 0 or 1"
                       : reader->spelling.clear == '.' ? "a cell, . or #"
                                                       : "a cell: 0 or 1, or . or #";
    return scanner_expected(&reader->text, what);
}

static size_t row_limit(const Reader *reader)
{
    return reader->board ? reader->board->cols : BOARD_MAX_SIDE;
}

static bool take_cell(Reader *reader)
{
    if (!at_cell(reader))
        return expected_cell(reader);
    if (reader->cells == row_limit(reader))
        return reader->board
                   ? scanner_fail(&reader->text, "this row is longer than the first, which has %zu cells",
                                  reader->cells)
                   : scanner_fail(&reader->text, "a board has at most %d columns", BOARD_MAX_SIDE);
    uint64_t *word = &reader->row[reader->cells / 64];
    uint64_t marked = *reader->text.at++ == reader->spelling.marked;
    *word = reader->cells % 64 ? *word | marked << reader->cells % 64 : marked;
    reader->cells++;
    reader->last_cell = scanner_offset(&reader->text);
    return true;
}

/* The fast path: takes whatever run of cells, each followed by `separator` if that is not 0, the vector
 * code can see from here. take_cell picks up the rest and finds the errors. */
static void take_run(Reader *reader, char separator)
{
    if (reader->cells % 64 || !at_cell(reader))
        return;
    size_t step = separator ? 2 : 1, room = row_limit(reader) - reader->cells;
    size_t length = scanner_fill(&reader->text, 64 * step), most = (room + 63) / 64 * 64 * step;
    reader->spelling.separator = separator;
    size_t cells = pack_cells(reader->text.at, length < most ? length : most, reader->spelling,
                              reader->row + reader->cells / 64);
    cells = cells < room ? cells : room;
    reader->cells += cells;
    reader->text.at += cells * step;
    reader->last_cell = scanner_offset(&reader->text);
}

static bool take_touching_cells(Reader *reader)
{
    for (take_run(reader, 0); at_cell(reader); take_run(reader, 0))
        if (!take_cell(reader))
            return false;
    return true;
}

static bool reserve_row(Reader *reader)
{
    if (!reader->board)
        reader->board = board_new(0, reader->cells);
    Board *board = reader->board;
    if (board && board->rows < board->capacity)
        return true;
    size_t likely = reader->text_size / scanner_offset(&reader->text) + 2;
    size_t rows = !board ? 0 : board->rows ? board->rows * 2 : likely + likely / 16;
    if (board && board_reserve(board, rows < BOARD_MAX_SIDE ? rows : BOARD_MAX_SIDE))
        return true;
    *reader->text.error = (ReadError){.out_of_memory = true, .cause = "out of memory"};
    return false;
}

static bool end_row(Reader *reader)
{
    Scanner *text = &reader->text;
    size_t rows = reader->board ? reader->board->rows : 0;
    if (reader->cells == 0)
        return expected_cell(reader);
    if (reader->declared_cols && reader->cells != reader->declared_cols)
        return scanner_fail(text, "this row has %zu cells, but the size line says %zu", reader->cells,
                            reader->declared_cols);
    if (rows && reader->cells != reader->board->cols)
        return scanner_fail(text, "this row has %zu cells, but the first has %zu", reader->cells,
                            reader->board->cols);
    if (rows && rows == reader->declared_rows)
        return scanner_fail(text, "this is row %zu, but the size line says %zu rows", rows + 1, rows);
    if (rows == BOARD_MAX_SIDE)
        return scanner_fail(text, "a board has at most %d rows", BOARD_MAX_SIDE);
    if (!reserve_row(reader))
        return false;
    memcpy(board_row(reader->board, rows), reader->row, reader->board->stride * sizeof *reader->row);
    reader->board->rows++;
    reader->cells = 0;
    return true;
}

/* Steps over the bytes in `blanks`, counting lines if it holds '\n'. Returns the next byte. */
static int skip(Reader *reader, const char *blanks)
{
    Scanner *text = &reader->text;
    size_t cells = reader->cells + (reader->board ? reader->board->rows * reader->board->cols : 0);
    for (;;) {
        int byte = scanner_peek(text);
        if (!is_one_of(byte, blanks))
            return byte;
        size_t offset = scanner_offset(text);
        if (offset > reader->last_cell + MAX_GAP || offset > MAX_GAP + cells * MAX_PADDING) {
            scanner_fail(text, "too much blank space: over 1 MiB in one place, or %d bytes a cell",
                         MAX_PADDING);
            return END_OF_TEXT;
        }
        if (!scanner_take_line_end(text))
            text->at++;
    }
}

/* As source code writes it: [[0,1],[0,0]], {{0,1},{0,0}} or [".#", '..'] */

static const char SPACE[] = " \t\r\n";

static bool read_quoted(Reader *reader, bool (*read_inside)(Reader *))
{
    int quote = (unsigned char)*reader->text.at++;
    if (!read_inside(reader))
        return false;
    if (scanner_peek(&reader->text) != quote)
        return scanner_expected(&reader->text, "a cell like the others, or the closing quote");
    reader->text.at++;
    return true;
}

static bool read_list(Reader *reader, bool (*read_item)(Reader *))
{
    int close = *reader->text.at++ == '[' ? ']' : '}';
    while (skip(reader, SPACE) != close) {
        if (!read_item(reader))
            return false;
        int next = skip(reader, SPACE);
        if (next == ',')
            reader->text.at++;
        else if (next != close)
            return scanner_expected(&reader->text, close == ']' ? "',' or ']'" : "',' or '}'");
    }
    reader->text.at++;
    return true;
}

static bool read_listed_cell(Reader *reader)
{
    size_t before = reader->cells;
    take_run(reader, ',');
    if (reader->cells > before) {
        reader->text.at--; /* the last comma is the list's to read */
        return true;
    }
    int byte = scanner_peek(&reader->text);
    return byte == '"' || byte == '\'' ? read_quoted(reader, take_cell) : take_cell(reader);
}

static bool read_listed_row(Reader *reader)
{
    int byte = scanner_peek(&reader->text);
    if (is_one_of(byte, "[{"))
        return read_list(reader, read_listed_cell) && end_row(reader);
    if (is_one_of(byte, "\"'"))
        return read_quoted(reader, take_touching_cells) && end_row(reader);
    return scanner_expected(&reader->text, "a row, in brackets or quotes");
}

/* As a plain grid. Spreadsheets add quotes round cells, and separators after a short line. */

static const char SEPARATORS[] = " \t,;\"", EMPTY_LINES[] = " \t,;\"\r\n";

static bool ends_line(int byte)
{
    return byte == END_OF_TEXT || byte == '\n' || byte == '\r';
}

static bool read_separated_cells(Reader *reader)
{
    Scanner *text = &reader->text;
    for (;;) {
        if (at_cell(reader))
            return scanner_fail(text, "two cells touch, but others in this row are separated");
        if (is_one_of(skip(reader, " \""), ",;\t"))
            text->at++;
        if (is_one_of(skip(reader, " \""), ",;\t"))
            return ends_line(skip(reader, SEPARATORS)) ||
                   scanner_fail(text, "the cell before this one is empty");
        if (ends_line(scanner_peek(text)))
            return true;
        size_t before = reader->cells;
        if (scanner_fill(text, 2) >= 2 && is_one_of(text->at[1], " \t,;"))
            take_run(reader, text->at[1]);
        if (reader->cells > before)
            text->at--;
        else if (!take_cell(reader))
            return false;
    }
}

static bool read_grid_row(Reader *reader)
{
    if (!take_touching_cells(reader))
        return false;
    if (reader->cells == 1 && !read_separated_cells(reader))
        return false;
    if (!ends_line(skip(reader, SEPARATORS)))
        return at_cell(reader)
                   ? scanner_fail(&reader->text, "this cell is separated, but others in its row touch")
                   : expected_cell(reader);
    return end_row(reader);
}

static size_t span(const char *at, const char *end, const char *set)
{
    size_t length = 0;
    while (at + length < end && is_one_of(at[length], set))
        length++;
    return length;
}

/* Takes the first line as the size if it is one or two numbers that cannot be a row. "10" and "1 1" can,
 * so they are the size only where the next line is of another width or alphabet, and fits that size. */
static bool read_size_line(Reader *reader)
{
    Scanner *text = &reader->text;
    size_t available = scanner_fill(text, SCANNER_BUFFER), sizes[2] = {0}, numbers = 0, digits = 0;
    const char *at = text->at, *end = at + available;
    bool binary = true;
    for (size_t length; (length = span(at, end, "0123456789")); at += span(at, end, SEPARATORS)) {
        if (numbers == 2 || length > 18 || *at == '0')
            return true;
        binary &= span(at, end, "01") == length;
        for (digits += length; length--; at++)
            sizes[numbers] = sizes[numbers] * 10 + (size_t)(*at - '0');
        numbers++;
    }
    if (numbers == 0 || (at < end && !ends_line(*at)))
        return true;

    size_t rows = sizes[0], cols = sizes[numbers - 1];
    if (binary && (numbers == 1 || digits == 2)) {
        const char *next = at + span(at, end, EMPTY_LINES);
        size_t width = 0;
        for (const char *cell = next; cell < end && !ends_line(*cell); cell++)
            width += is_one_of(*cell, "01.#");
        if (next == end || (isdigit((unsigned char)*next) && (width == digits || width != cols)))
            return true;
    }
    if (rows > BOARD_MAX_SIDE || cols > BOARD_MAX_SIDE)
        return scanner_fail(text,
                            "read as a size, this line is past the limit of %d a side; as a row, it has a "
                            "cell other than 0 and 1",
                            BOARD_MAX_SIDE);
    reader->declared_rows = rows;
    reader->declared_cols = cols;
    text->at = at;
    return true;
}

static bool read_grid(Reader *reader)
{
    skip(reader, EMPTY_LINES);
    if (!read_size_line(reader))
        return false;
    while (skip(reader, EMPTY_LINES) != END_OF_TEXT)
        if (!read_grid_row(reader))
            return false;
    size_t rows = reader->board ? reader->board->rows : 0;
    return rows >= reader->declared_rows ||
           scanner_fail(&reader->text, "the board ends after %zu rows, but the size line says %zu", rows,
                        reader->declared_rows);
}

static Board *read_board(Reader *reader)
{
    Scanner *text = &reader->text;
    *text->error = (ReadError){0};
    text->line = 1;
    if (scanner_fill(text, 3) >= 3 && memcmp(text->at, "\xEF\xBB\xBF", 3) == 0) {
        text->at += 3;
        text->line_offset = 3;
    }
    if (!is_one_of(skip(reader, SPACE), "[{"))
        read_grid(reader);
    else if (read_list(reader, read_listed_row) && skip(reader, SPACE) != END_OF_TEXT)
        scanner_expected(text, "nothing after the board");
    if (!reader->board)
        scanner_fail(text, "the board is empty");
    if (!*text->error->cause)
        return reader->board;
    board_free(reader->board);
    return NULL;
}

Board *board_parse(const char *text, size_t length, ReadError *error)
{
    Reader reader = {
        .text = {.at = text, .end = text + length, .fd = -1, .end_offset = length, .error = error},
        .text_size = length};
    return read_board(&reader);
}

Board *board_read(int fd, ReadError *error)
{
    _Alignas(64) char buffer[SCANNER_BUFFER];
    struct stat file;
    Reader reader = {.text = {.at = buffer, .end = buffer, .fd = fd, .buffer = buffer, .error = error},
                     .text_size = fstat(fd, &file) == 0 ? (size_t)file.st_size : 0};
    return read_board(&reader);
}
