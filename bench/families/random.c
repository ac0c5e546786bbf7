/* Walls by chance. Detours grow with the density, until at about 30% a large board has no route at all. */
#include "bench/families/scatter.h"

const Family family_random = {
    .name = "random",
    .about = "walls by chance; the number is their percentage",
    .puzzle = &block_move,
    .usual = 20,
    .most = 100,
    .redraw = true,
    .draw = scatter_walls,
};
