#include "harness/puzzles/board/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static Board *checked(const Puzzle *puzzle, Board *board, const ReadError *cause, const char *name,
                      GError **error)
{
    const char *flaw = !board ? cause->cause : puzzle->unanswerable ? puzzle->unanswerable(board) : NULL;
    if (!flaw)
        return board;
    board_free(board);
    if (cause->line)
        return fault_input(error, "%s:%zu:%zu: %s", name, cause->line, cause->column, flaw);
    return fault_set(error, cause->out_of_memory ? FAULT_JUDGE : FAULT_INPUT, "%s: %s", name, flaw);
}

Board *board_load(const Puzzle *puzzle, const char *path, GError **error)
{
    bool piped = g_str_equal(path, "-");
    int fd = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fault_input(error, "cannot read %s: %s", path, g_strerror(errno));
    ReadError cause;
    Board *board = board_read(fd, &cause);
    if (!piped)
        close(fd);
    return checked(puzzle, board, &cause, piped ? "standard input" : path, error);
}

Board *board_from_bytes(const Puzzle *puzzle, GBytes *text, const char *name, GError **error)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    ReadError cause;
    return checked(puzzle, board_parse(length ? bytes : "", length, &cause), &cause, name, error);
}

/* One row, with all that stands between it and the next. */
static void append_row(GString *out, const Puzzle *puzzle, const Board *board, BoardFormat format, size_t row)
{
    bool json = format == BOARD_JSON, listed = json && !puzzle->rows_are_strings;
    const char *alphabet = puzzle->rows_are_strings ? ".#" : "01";
    if (json) {
        g_string_append_c(out, row ? ',' : '[');
        g_string_append_c(out, listed ? '[' : '"');
    }
    size_t start = out->len, step = listed ? 2 : 1, cols = board->cols;
    g_string_set_size(out, start + cols * step - (step - 1));
    char *cells = memset(out->str + start, ',', out->len - start);
    const uint64_t *words = board_row(board, row);
    for (size_t col = 0; col < cols; col++)
        cells[col * step] = alphabet[words[col / 64] >> col % 64 & 1];
    g_string_append_c(out, listed ? ']' : json ? '"' : '\n');
    if (json && row + 1 == board->rows)
        g_string_append(out, "]\n");
}

GBytes *board_text(const Puzzle *puzzle, const Board *board, BoardFormat format)
{
    GString *out = g_string_new(NULL);
    for (size_t row = 0; row < board->rows; row++)
        append_row(out, puzzle, board, format, row);
    return g_string_free_to_bytes(out);
}

bool board_print(const Puzzle *puzzle, const Board *board, BoardFormat format, FILE *out)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (size_t row = 0; row < board->rows; row++) {
        append_row(g_string_truncate(line, 0), puzzle, board, format, row);
        if (fwrite(line->str, 1, line->len, out) != line->len)
            return false;
    }
    return true;
}

void board_letters(const Board *board, GString *out)
{
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++) {
            if (row || col)
                g_string_append_c(out, col ? ' ' : '\n');
            g_string_append_c(out, board_marked(board, row, col) ? '#' : '.');
        }
}

json_t *answer_json(const Puzzle *puzzle, Answer answer)
{
    if (puzzle->answer_length == 1)
        return json_integer(answer.values[0]);
    json_t *values = json_array();
    for (size_t i = 0; i < puzzle->answer_length; i++)
        json_array_append_new(values, json_integer(answer.values[i]));
    return values;
}

GBytes *answer_text(const Puzzle *puzzle, Answer answer)
{
    g_autoptr(json_t) json = answer_json(puzzle, answer);
    g_autofree char *dump = json_dumps(json, JSON_ENCODE_ANY);
    return g_string_free_to_bytes(g_string_append_c(g_string_new(dump), '\n'));
}
