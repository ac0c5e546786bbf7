#include "tests/unit/properties.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/auto/room_search.h"
#include "solvers/block_move/auto/strip_proof.h"
#include "solvers/block_move/auto/two_way.h"
#include "solvers/read.h"

/* Both sides of each tile, word and vector edge. */
static const size_t SIDES[] = {1,  2,  3,  4,  5,  7,   8,   9,   16,  17, 31,
                               32, 33, 63, 64, 65, 127, 128, 129, 191, 257};
enum { SIDE_COUNT = sizeof SIDES / sizeof *SIDES, KINDS = 8, NAIVE_CELLS = 600 };

static size_t below(uint64_t *seed, size_t bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(*seed >> 33) % bound;
}

static void scatter(Board *board, size_t per_mille, uint64_t *seed)
{
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++)
            if (below(seed, 1000) < per_mille)
                board_set(board, row, col, true);
}

/* Parallel walls, each with a gap at alternate ends, or now and then with none. */
static void add_winding_walls(Board *board, bool along_rows, uint64_t *seed)
{
    size_t pitch = 3 + below(seed, 2), length = along_rows ? board->cols : board->rows;
    for (size_t at = pitch - 1, turn = 0; at + 2 < (along_rows ? board->rows : board->cols);
         at += pitch, turn++) {
        size_t from = turn % 2 * 2, span = length < 2 || below(seed, 100) == 0 ? length : length - 2;
        if (along_rows)
            board_fill(board, at, from, 1, span, true);
        else
            board_fill(board, from, at, span, 1, true);
    }
}

/* Thick walls across the board, each with a passage that leads back before it leads on. */
static void add_barriers(Board *board, uint64_t *seed)
{
    for (size_t row = below(seed, 16); row + 7 < board->rows; row += 10 + below(seed, 60)) {
        board_fill(board, row, 0, 6, board->cols, true);
        for (size_t passages = 1 + below(seed, 2); passages--;) {
            size_t col = below(seed, board->cols), back = below(seed, 5);
            board_fill(board, row, col + back, 4, 2, false);
            board_fill(board, row + 2, col, 2, back + 2, false);
            board_fill(board, row + 2, col, 4, 2, false);
        }
    }
}

static Board *draw(size_t rows, size_t cols, size_t kind, uint64_t *seed)
{
    static const size_t walls[KINDS] = {0, 100, 200, 250, 290, 5, 0, 150};
    Board *board = board_new(rows, cols);
    scatter(board, walls[kind], seed);
    if (kind == 5 || kind == 6)
        add_winding_walls(board, below(seed, 2), seed);
    if (kind == 7) {
        board_fill(board, rows / 2, 0, 1, cols, true);
        board_fill(board, rows / 2, below(seed, cols), 1, below(seed, 4), false);
    }
    if (below(seed, 8)) {
        board_fill(board, 0, 0, 2, 3, false);
        board_fill(board, rows - 1 - (rows > 1), cols - 1 - (cols > 1), 2, 2, false);
    }
    return board;
}

static bool broken(const Board *board, const char *what)
{
    fprintf(stderr, "%s is wrong on this board:\n", what);
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t col = 0; col < board->cols; col++)
            fputc('0' + board_marked(board, row, col), stderr);
        fputc('\n', stderr);
    }
    return false;
}

/* The oracles follow the statements word by word, and share nothing with the solvers. */

static bool is_free(const Board *board, long row, long col)
{
    return row >= 0 && col >= 0 && row < (long)board->rows && col < (long)board->cols &&
           !board_marked(board, (size_t)row, (size_t)col);
}

/* A robot is one of its cells and the direction of the other, so each pose has two names. */
static const long DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

typedef struct {
    long row, col, facing, moves;
} Robot;

static void offer(const Board *board, Robot robot, bool *seen, Robot **end)
{
    if (!is_free(board, robot.row, robot.col) ||
        !is_free(board, robot.row + DOWN[robot.facing], robot.col + RIGHT[robot.facing]))
        return;
    bool *flag = &seen[(robot.row * (long)board->cols + robot.col) * 4 + robot.facing];
    if (!*flag)
        *(*end)++ = robot;
    *flag = true;
}

static int64_t fewest_moves(const Board *board)
{
    size_t names = board->rows * board->cols * 4;
    bool *seen = calloc(names, sizeof *seen);
    Robot *queue = calloc(names, sizeof *queue), *end = queue;
    int64_t fewest = -1;
    offer(board, (Robot){0}, seen, &end);
    for (const Robot *at = queue; at < end && fewest < 0; at++) {
        Robot ends[] = {*at,
                        {.row = at->row + DOWN[at->facing],
                         .col = at->col + RIGHT[at->facing],
                         .facing = at->facing ^ 2}};
        for (const Robot *pivot = ends; pivot < ends + 2; pivot++) {
            long row = pivot->row, col = pivot->col, facing = pivot->facing, moves = at->moves + 1;
            if (row + 1 == (long)board->rows && col + 1 == (long)board->cols)
                fewest = at->moves;
            for (long way = 0; way < 4; way++) {
                Robot slid = {
                    .row = row + DOWN[way], .col = col + RIGHT[way], .facing = facing, .moves = moves};
                Robot turned = {.row = row, .col = col, .facing = way, .moves = moves};
                offer(board, slid, seen, &end);
                if (way % 2 != facing % 2 &&
                    is_free(board, row + DOWN[facing] + DOWN[way], col + RIGHT[facing] + RIGHT[way]))
                    offer(board, turned, seen, &end);
            }
        }
    }
    free(seen);
    free(queue);
    return fewest;
}

static bool has_file(const Board *board, size_t top, size_t left, size_t bottom, size_t right)
{
    for (size_t row = top; row < bottom; row++)
        for (size_t col = left; col < right; col++)
            if (board_marked(board, row, col))
                return true;
    return false;
}

static Answer smallest_rectangle(const Board *board)
{
    size_t top = 0, left = 0, bottom = board->rows, right = board->cols;
    while (!has_file(board, top, left, top + 1, right))
        top++;
    while (!has_file(board, bottom - 1, left, bottom, right))
        bottom--;
    while (!has_file(board, top, left, bottom, left + 1))
        left++;
    while (!has_file(board, top, right - 1, bottom, right))
        right--;
    return (Answer){.values = {(int64_t)top, (int64_t)left, (int64_t)bottom, (int64_t)right}};
}

static bool answers(const Puzzle *puzzle, const Solver *solver, const Board *board, Answer right)
{
    for (int threads = 1; threads <= (strcmp(solver->name, "auto") == 0 ? 2 : 1); threads++) {
        Answer answer = {.values = {-2}};
        if (!solver->solve(board, threads, &answer) ||
            memcmp(&answer, &right, puzzle->answer_length * sizeof *right.values) != 0)
            return broken(board, solver->name);
    }
    return true;
}

static bool all_answer(const Puzzle *puzzle, const Board *board, Answer right)
{
    for (const Solver *const *solver = puzzle->solvers; *solver; solver++) {
        bool too_slow = strcmp((*solver)->name, "naive") == 0 && board->rows * board->cols > NAIVE_CELLS;
        if (!too_slow && !answers(puzzle, *solver, board, right))
            return false;
    }
    return true;
}

/* Checks `count` boards, going round every pair of sides and then round small shapes alone. */
static bool for_boards(size_t count, bool (*holds)(Board *board, uint64_t *seed))
{
    uint64_t seed = 1;
    bool held = true;
    for (size_t i = 0; held && i < count; i++) {
        bool edges = i < (size_t)SIDE_COUNT * SIDE_COUNT;
        size_t rows = edges ? SIDES[i / SIDE_COUNT] : 1 + below(&seed, 24);
        size_t cols = edges ? SIDES[i % SIDE_COUNT] : 1 + below(&seed, 24);
        Board *board = draw(rows, cols, i % KINDS, &seed);
        held = holds(board, &seed);
        board_free(board);
    }
    return held;
}

static bool solvers_agree(Board *board, uint64_t *seed)
{
    (void)seed;
    return all_answer(&block_move, board, (Answer){.values = {fewest_moves(board)}});
}

bool block_move_solvers_match_oracle(void)
{
    return for_boards(2000, solvers_agree);
}

/* Tall, near the density at which routes give out, and now and then with a late obstacle: what takes `auto`
 * to its later stages. */
static bool solvers_agree_on_hard_boards(void)
{
    uint64_t seed = 1;
    bool held = true;
    for (size_t i = 0; held && i < 24; i++) {
        Board *board = board_new(400 + below(&seed, 100), 200 + below(&seed, 200));
        scatter(board, 220 + below(&seed, 50), &seed);
        if (i % 3 == 0)
            board_fill(board, board->rows - 20, board->cols / 2, 1, board->cols, true);
        board_fill(board, 0, 0, 8, 8, false);
        board_fill(board, board->rows - 8, board->cols - 8, 8, 8, false);
        held = solvers_agree(board, &seed);
        board_free(board);
    }
    return held;
}

static bool solvers_agree_on_large_boards(void)
{
    uint64_t seed = 1;
    bool held = true;
    for (size_t walls = 235; held && walls <= 255; walls += 10) {
        Board *board = board_new(1500, 1400);
        scatter(board, walls, &seed);
        board_fill(board, 0, 0, 16, 16, false);
        board_fill(board, board->rows - 16, board->cols - 16, 16, 16, false);
        held = solvers_agree(board, &seed);
        board_free(board);
    }
    return held;
}

/* Large enough for `auto` to search the band. */
static bool auto_agrees_after_a_band(void)
{
    uint64_t seed = 1;
    Board *board = board_new(2100, 2048);
    scatter(board, 255, &seed);
    board_fill(board, 0, 0, 16, 16, false);
    board_fill(board, board->rows - 16, board->cols - 16, 16, 16, false);
    Answer right;
    bool held = solver_find(&block_move, "array")->solve(board, 1, &right) && right.values[0] > 0 &&
                answers(&block_move, solver_find(&block_move, "auto"), board, right);
    board_free(board);
    return held;
}

bool late_stages_match_oracle(void)
{
    return solvers_agree_on_hard_boards() && solvers_agree_on_large_boards() && auto_agrees_after_a_band();
}

/* A two-way search on one thread, in which chance decides who runs and for how long. */
static int64_t take_turns(VectorBfs *out, VectorBfs *back, uint64_t *seed)
{
    size_t most = 1 + below(seed, 20);
    for (bool helped = true;;) {
        if (vector_bfs_advance(out, below(seed, most)) == ANSWERED)
            return out->answer;
        if (helped && vector_bfs_advance(back, 1 + below(seed, most)) == ANSWERED)
            return back->answer;
        helped = helped && vector_bfs_aim(out, back->frontier);
        if (!helped)
            most = SIZE_MAX;
    }
}

/* On two threads and on one, it must answer from `least` to `most`. No route counts as the most moves. */
static bool two_ways_answer(const Board *board, Bounds bounds, uint64_t least, uint64_t most, uint64_t *seed)
{
    int64_t moves[2];
    VectorBfs out = {0}, back = {0};
    void *memory[] = {calloc(tile_grid_bytes(board), 1), calloc(tile_grid_bytes(board), 1)};
    bool ran = vector_bfs_init(&out, tile_grid_in(memory[0], board), FROM_START, bounds) &&
               vector_bfs_init(&back, tile_grid_in(memory[1], board), FROM_GOAL, bounds) &&
               search_two_ways(board, bounds, true, &moves[0]);
    moves[1] = ran ? take_turns(&out, &back, seed) : 0;
    vector_bfs_clear(&out);
    vector_bfs_clear(&back);
    free(memory[0]);
    free(memory[1]);
    for (int i = 0; i < 2; i++)
        if (!ran || (uint64_t)moves[i] < least || (uint64_t)moves[i] > most)
            return broken(board, "a search from both ends");
    return true;
}

/* The tightest bound on detour still gives the answer, and no bounds give a lower one. */
static bool searches_meet(Board *board, uint64_t *seed)
{
    int64_t right = fewest_moves(board);
    Bounds enough = UNBOUNDED, any = {.detour = (int64_t)below(seed, 64)};
    any.band = (int64_t)below(seed, 8);
    if (right >= 0)
        enough.detour = right - (int64_t)(board->rows + board->cols - 3);
    return two_ways_answer(board, enough, (uint64_t)right, (uint64_t)right, seed) &&
           two_ways_answer(board, any, (uint64_t)right, UINT64_MAX, seed);
}

bool searches_meet_in_any_order(void)
{
    return for_boards(4000, searches_meet);
}

static size_t proven_detours, proofs_cut_short;

/* Whatever its budget, it answers rightly or not at all. */
static bool strip_proof_is_right(Board *board, uint64_t *seed)
{
    if (below(seed, 2))
        add_barriers(board, seed);
    int64_t right = fewest_moves(board), moves = -2, on_a_budget = -2;
    bool proven = prove_by_strips(board, SIZE_MAX, &moves);
    bool in_budget = prove_by_strips(board, below(seed, 200), &on_a_budget);
    proven_detours += proven && moves > (int64_t)(board->rows + board->cols) - 3 && board->rows > 16;
    proofs_cut_short += proven && !in_budget;
    return (moves == (proven ? right : -2) && on_a_budget == (in_budget ? right : -2)) ||
           broken(board, "the proof by strips");
}

bool strips_prove_only_what_is_true(void)
{
    proven_detours = proofs_cut_short = 0;
    return for_boards(4000, strip_proof_is_right) && proven_detours > 100 && proofs_cut_short > 50;
}

static size_t rooms_searched, rooms_refused;

/* With any number of corners allowed it nearly always answers, and it never answers wrongly. */
static bool room_search_is_right(Board *board, uint64_t *seed)
{
    for (size_t blocks = below(seed, 2) * (board->rows + board->cols); blocks--;)
        board_fill(board, 1 + below(seed, board->rows), below(seed, board->cols), 1 + below(seed, 6),
                   1 + below(seed, 6), below(seed, 3) == 0);
    int64_t right = fewest_moves(board), moves = -2, with_few = -2;
    bool answered = search_rooms(board, 0, &moves), few = search_rooms(board, below(seed, 20), &with_few);
    rooms_searched += answered;
    rooms_refused += !few;
    return (moves == (answered ? right : -2) && with_few == (few ? right : -2)) ||
           broken(board, "the search of rooms");
}

bool room_searches_answer_rightly_or_give_up(void)
{
    rooms_searched = rooms_refused = 0;
    return for_boards(3000, room_search_is_right) && rooms_searched > 2990 && rooms_refused > 100;
}

static bool rectangles_agree(Board *board, uint64_t *seed)
{
    if (below(seed, 4))
        board_fill(board, 0, 0, board->rows, board->cols, false);
    for (size_t files = 1 + below(seed, 5); files--;)
        board_set(board, below(seed, board->rows), below(seed, board->cols), true);
    return all_answer(&wallpaper, board, smallest_rectangle(board));
}

bool wallpaper_solvers_match_oracle(void)
{
    return for_boards(1000, rectangles_agree);
}

typedef struct {
    char open[8], row_open[8], between_cells[8], row_close[8], between_rows[8], close[8], alphabet[8];
} Form;

static const Form FORMS[] = {
    {.between_rows = "\n", .close = "\n", .alphabet = "01"},
    {.open = "\xEF\xBB\xBF", .between_rows = "\r\n", .alphabet = ".#"},
    {.open = "\n",
     .between_cells = " ",
     .row_close = " ",
     .between_rows = "\n\n",
     .close = "\n\n",
     .alphabet = "01"},
    {.between_cells = ",", .between_rows = "\r\n", .close = "\r\n,,,\r\n", .alphabet = "01"},
    {.between_cells = ";", .row_close = ";", .between_rows = "\n", .alphabet = ".#"},
    {.between_cells = "\t", .between_rows = "\r", .close = "\r", .alphabet = "01"},
    {.row_open = "\"",
     .between_cells = "\",\"",
     .row_close = "\"",
     .between_rows = "\n",
     .close = "\n",
     .alphabet = "01"},
    {.open = "[",
     .row_open = "[",
     .between_cells = ",",
     .row_close = "]",
     .between_rows = ",",
     .close = "]",
     .alphabet = "01"},
    {.open = "[\n",
     .row_open = "  [",
     .between_cells = ", ",
     .row_close = ",]",
     .between_rows = ",\n",
     .close = ",\n]\n",
     .alphabet = "01"},
    {.open = "{",
     .row_open = "{",
     .between_cells = ",",
     .row_close = ",}",
     .between_rows = ",\r\n",
     .close = "}",
     .alphabet = "01"},
    {.open = "[",
     .row_open = "\"",
     .row_close = "\"",
     .between_rows = ", ",
     .close = "]\n",
     .alphabet = ".#"},
    {.open = "[", .row_open = "'", .row_close = "'", .between_rows = ",", .close = ",]", .alphabet = ".#"},
    {.open = "[",
     .row_open = "['",
     .between_cells = "', '",
     .row_close = "']",
     .between_rows = ",",
     .close = "]",
     .alphabet = ".#"},
};

static bool reads_back(Board *board, uint64_t *seed)
{
    const Form *form = &FORMS[below(seed, sizeof FORMS / sizeof *FORMS)];
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fputs(form->open, out);
    if (!strpbrk(form->open, "[{") && board->rows > 1 && below(seed, 2))
        fprintf(out, "%zu %zu\n", board->rows, board->cols);
    for (size_t row = 0; row < board->rows; row++) {
        fprintf(out, "%s%s", row ? form->between_rows : "", form->row_open);
        for (size_t col = 0; col < board->cols; col++)
            fprintf(out, "%s%c", col ? form->between_cells : "",
                    form->alphabet[board_marked(board, row, col)]);
        fputs(form->row_close, out);
    }
    fputs(form->close, out);
    fclose(out);

    ReadError error;
    Board *read = board_parse(text, length, &error);
    bool same = read && read->rows == board->rows && read->cols == board->cols &&
                memcmp(read->words, board->words, board->rows * board->stride * sizeof *board->words) == 0;
    if (!same)
        fprintf(stderr, "%s\n%s\n", text, error.cause);
    board_free(read);
    free(text);
    return same || broken(board, "the reader");
}

bool every_form_reads_back(void)
{
    return for_boards(2000, reads_back);
}
