/* The wallpaper mutants: one pass over the files in reading order, with one mistake in it. */
#include "tests/unit/mutants/mutant.h"

/* The bounds, in the answer's order. An even one is a row, and the first two are minima. */
enum { TOP, LEFTMOST, BOTTOM, RIGHTMOST, BOUNDS, MINIMA = 3, MAXIMA = 12, ALL_BOUNDS = 15 };

typedef struct {
    int at[2]; /* row and column */
} File;

static bool empty_line(const Board *board, int axis, int line)
{
    for (size_t i = 0; i < (axis ? board->rows : board->cols); i++)
        if (axis ? board_marked(board, i, (size_t)line) : board_marked(board, (size_t)line, i))
            return false;
    return true;
}

static bool past_gap(const Board *board, int axis, int line)
{
    while (line >= 0 && !empty_line(board, axis, line))
        line--;
    while (line >= 0 && empty_line(board, axis, line))
        line--;
    return line >= 0;
}

static bool is_read(const Mutant *mutant, const Board *board, File file)
{
    int sides[] = {(int)board->rows, (int)board->cols}, which = mutant->which;
    switch (mutant->mistake) {
    case SKIPS_EDGE:
        return file.at[1 - which % 2] != (which == LEFT || which == UP ? 0 : sides[1 - which % 2] - 1);
    case STOPS_AT_GAP:
        return !past_gap(board, which, file.at[which]);
    case ASSUMES_SQUARE:
        return file.at[!which] < sides[which];
    case READS_ONLY:
        return file.at[which] < mutant->number;
    default:
        return true;
    }
}

static GArray *files_read(const Mutant *mutant, const Board *board)
{
    GArray *files = g_array_new(false, false, sizeof(File));
    for (size_t row = 0; row < board->rows; row++) {
        size_t named = mutant->mistake == FINDS_EQUAL_ROW ? 0 : row;
        while (*board_row(board, named) != *board_row(board, row))
            named++;
        for (size_t col = 0; col < board->cols; col++) {
            File file = {{(int)named, (int)col}};
            if (board_marked(board, row, col) && is_read(mutant, board, file))
                g_array_append_val(files, file);
        }
    }
    return files;
}

static bool in_first_run(const File *files, guint i)
{
    for (; i && files[i - 1].at[0] == files[i].at[0]; i--)
        if (files[i - 1].at[1] + 1 != files[i].at[1])
            return false;
    return true;
}

/* Whether file `i` has a say in the bounds that the mistake touches. */
static bool counts(const Mutant *mutant, const File *files, guint count, guint i)
{
    int row = files[i].at[0];
    switch (mutant->mistake) {
    case FROM_FIRST_FILE:
        return i == 0;
    case FROM_LAST_FILE:
        return i == count - 1;
    case FROM_FIRST_ROW:
        return row == files[0].at[0];
    case FROM_LAST_ROW:
        return row == files[count - 1].at[0];
    case FROM_ROWS_FIRST:
        return i == 0 || files[i - 1].at[0] != row;
    case FROM_ROWS_LAST:
        return i == count - 1 || files[i + 1].at[0] != row;
    case FROM_FIRST_RUN:
        return in_first_run(files, i);
    default:
        return true;
    }
}

static int text_order(int a, int b)
{
    char first[12], second[12];
    snprintf(first, sizeof first, "%d", a);
    snprintf(second, sizeof second, "%d", b);
    return strcmp(first, second);
}

/* `holders` are the files that have set each bound so far. */
static bool improves(const Mutant *mutant, int bound, File file, const File holders[BOUNDS])
{
    int axis = bound % 2, held = holders[bound].at[axis], order = file.at[axis] - held;
    switch (mutant->which >> bound & 1 ? mutant->mistake : -1) {
    case ZERO_MEANS_UNSET:
        order = held == 0 ? -1 : order;
        break;
    case COMPARES_TO_END:
        order -= held >= 0;
        break;
    case COMPARES_ACROSS:
        order = file.at[axis] - holders[bound ^ 1].at[!axis];
        break;
    case COMPARES_AS_TEXT:
        order = text_order(file.at[axis] + (bound >= BOTTOM ? mutant->number : 0),
                           held + (bound >= BOTTOM ? mutant->number : 0));
        break;
    case NEAREST_CORNER:
        order += file.at[!axis] - holders[bound].at[!axis];
        break;
    default:
        break;
    }
    return bound < BOTTOM ? order < 0 : order > 0;
}

static File first_holder(const Mutant *mutant, const Board *board, int bound)
{
    int start = bound < BOTTOM ? 999 : -1;
    if (mutant->mistake == STARTS_AT && mutant->which >> bound & 1)
        start = mutant->number;
    if (mutant->mistake == STARTS_AT_OTHER && mutant->which >> bound & 1)
        start = (int)(bound % 2 ? board->rows : board->cols) - mutant->number;
    if (mutant->mistake == ONLY_ELSE && bound >= BOTTOM)
        start = 0; /* which is what lets the mistake pass simple examples */
    return (File){{start, start}};
}

static void take_file(const Mutant *mutant, const GArray *files, guint i, File holders[BOUNDS])
{
    File file = g_array_index(files, File, i);
    int improved = 0;
    for (int bound = 0; bound < BOUNDS; bound++)
        improved |= improves(mutant, bound, file, holders) << bound;
    if (!counts(mutant, (const File *)files->data, files->len, i) ||
        (mutant->mistake == ONLY_ELSE && improved & mutant->number) ||
        (mutant->mistake == ONLY_WITH && !(improved & mutant->number)))
        improved &= ~mutant->which;
    for (int bound = 0; bound < BOUNDS; bound++)
        if (improved >> bound & 1)
            holders[bound] = file;
}

static int64_t far_bound(const Mutant *mutant, const Board *board, int axis, const File holders[BOUNDS])
{
    int side = (int)(axis ? board->cols : board->rows), end = holders[BOTTOM + axis].at[axis] + 1;
    if (!(mutant->which >> (BOTTOM + axis) & 1))
        return end;
    if (mutant->mistake == COUNTS_LINES) {
        end = holders[axis].at[axis];
        for (int line = 0; line < side; line++)
            end += !empty_line(board, axis, line);
    }
    return mutant->mistake == CLAMPS_END ? MIN(end, side - 1) : end;
}

Answer desktop_answer(const Mutant *mutant, const Board *board)
{
    g_autoptr(GArray) files = files_read(mutant, board);
    if (mutant->mistake == HOLDS_FILES && (int)files->len > mutant->number)
        return (Answer){{BROKEN}};
    File holders[BOUNDS];
    for (int bound = 0; bound < BOUNDS; bound++)
        holders[bound] = first_holder(mutant, board, bound);
    for (guint i = 0; i < files->len; i++)
        take_file(mutant, files, i, holders);
    int swap = mutant->mistake == SWAPS_AXES;
    Answer answer;
    for (int axis = 0; axis < 2; axis++) {
        answer.values[axis ^ swap] = holders[axis].at[axis];
        answer.values[BOTTOM + (axis ^ swap)] = far_bound(mutant, board, axis, holders);
    }
    return answer;
}

#define ADD(name, ...) g_array_append_vals(list, &(Mutant){#name, name, __VA_ARGS__}, 1)

static void add_bound_mistakes(GArray *list, int bounds)
{
    static const int starts[] = {0, 1, 9, 10, 20, 32, 48, 49, 50};
    ADD(FROM_FIRST_FILE, bounds);
    ADD(FROM_LAST_FILE, bounds);
    ADD(FROM_FIRST_ROW, bounds);
    ADD(FROM_LAST_ROW, bounds);
    ADD(FROM_ROWS_FIRST, bounds);
    ADD(FROM_ROWS_LAST, bounds);
    ADD(FROM_FIRST_RUN, bounds);
    ADD(COMPARES_ACROSS, bounds);
    ADD(NEAREST_CORNER, bounds);
    for (int number = 0; number < 2; number++)
        ADD(COMPARES_AS_TEXT, bounds, number);
    for (int others = 1; others < ALL_BOUNDS; others++) {
        if (!(others & bounds)) {
            ADD(ONLY_ELSE, bounds, others);
            ADD(ONLY_WITH, bounds, others);
        }
    }
    if (!(bounds & MAXIMA)) {
        for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
            ADD(STARTS_AT, bounds, starts[i]);
        for (int number = 0; number < 2; number++)
            ADD(STARTS_AT_OTHER, bounds, number);
        ADD(ZERO_MEANS_UNSET, bounds);
    } else if (!(bounds & MINIMA)) {
        ADD(STARTS_AT, bounds, 1);
        ADD(COMPARES_TO_END, bounds);
        ADD(COUNTS_LINES, bounds);
        ADD(CLAMPS_END, bounds);
    }
}

GArray *desktop_mutants(void)
{
    static const int lines[] = {10, 16, 31, 32, 48, 49}, rooms[] = {50, 100, 255, 1000, 2048, 2450};
    GArray *list = g_array_new(false, false, sizeof(Mutant));
    for (int bounds = 1; bounds <= ALL_BOUNDS; bounds++)
        add_bound_mistakes(list, bounds);
    for (int edge = 0; edge < DIRECTIONS; edge++)
        ADD(SKIPS_EDGE, edge);
    for (int axis = 0; axis < 2; axis++) {
        ADD(STOPS_AT_GAP, axis);
        ADD(ASSUMES_SQUARE, axis);
        for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
            ADD(READS_ONLY, axis, lines[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++)
        ADD(HOLDS_FILES, 0, rooms[i]);
    ADD(FINDS_EQUAL_ROW);
    ADD(SWAPS_AXES);
    return list;
}
