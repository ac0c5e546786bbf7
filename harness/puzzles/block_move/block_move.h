/* What the files of this folder share. */
#pragma once

#include "harness/puzzles/board/boards.h"
#include "solvers/block_move/route.h"

enum { DOOR = 2 }; /* cells: wide enough to pass either way round */

extern const Family block_move_families[];
extern const Sampler block_move_samplers[];

/* families.c: frees a square in the start's corner and in the goal's. */
void clear_ends(Board *board, size_t side);

/* corridors.c */
void draw_rooms(Board *board, unsigned side, Rng *rng);
void draw_maze(Board *board, unsigned width, Rng *rng);
void draw_serpentine(Board *board, unsigned columns, Rng *rng);
void draw_spiral(Board *board, unsigned number, Rng *rng);

/* breed.c */
Board *draw_bred(Series *series);

/* svg.c */
void route_svg(const Solved *solved, Canvas *canvas);

/* animation.c: a <style> that moves the element #robot. Nothing for a route of very many turns. */
void route_animate(const Route *route, GString *out);
