#include "harness/puzzles/block_move/lattice.h"

Lattice lattice_draw(Board *board, size_t width)
{
    size_t pitch = width + 1;
    Lattice lattice = {board, width, MAX(1, (board->rows + 1) / pitch), MAX(1, (board->cols + 1) / pitch)};
    for (size_t col = 1; col < lattice.cols; col++)
        board_set(board, 0, col * pitch - 1, true);
    for (size_t row = 1; row < board->rows; row++)
        memcpy(board_row(board, row), board_row(board, 0), board->stride * sizeof *board->words);
    for (size_t row = 1; row < lattice.rows; row++)
        board_fill(board, row * pitch - 1, 0, 1, board->cols, true);
    return lattice;
}

void lattice_door(const Lattice *lattice, Room room, Heading side, size_t offset, size_t span)
{
    size_t top = room.row * (lattice->width + 1), left = room.col * (lattice->width + 1);
    if (side == RIGHT)
        board_fill(lattice->board, top + offset, left + lattice->width, span, 1, false);
    else
        board_fill(lattice->board, top + lattice->width, left + offset, 1, span, false);
}

void lattice_join(const Lattice *lattice, Room room, Heading heading)
{
    if (heading == LEFT || heading == UP) {
        room = room_beside(room, heading);
        heading = heading_turned(heading, 2);
    }
    bool last = heading == RIGHT ? room.row + 1 == lattice->rows : room.col + 1 == lattice->cols;
    lattice_door(lattice, room, heading, 0, last ? 2 * lattice->width : lattice->width);
}
