#include "solvers/block_move/corridor.h"

#include <stdlib.h>
#include <string.h>

struct Front {
    int64_t moves;
    size_t flats, count;
    uint32_t cells[]; /* of the flat poses, then of the upright ones */
};

static bool begin(CorridorSearch *search)
{
    Flags *flags = &search->flags;
    Wave far = {0};
    bool ready =
        flags_init(flags, search->board) &&
        wave_from_start(search->backward ? &far : &search->wave, flags, search->backward ? SECOND_WAVE : 0) &&
        wave_from_goal(search->backward ? &search->wave : &far, flags, search->backward ? 0 : SECOND_WAVE);
    wave_free(far);
    return ready;
}

static Progress advance(Search *base, size_t budget)
{
    CorridorSearch *search = (CorridorSearch *)base;
    if (!search->flags.cells && !begin(search))
        return OUT_OF_MEMORY;
    Wave wave = search->wave;
    Flags flags = search->flags;
    bool fits = true;
    for (size_t poses = 0; fits && !wave.arrived && wave_size(&wave) && poses < 4 * budget;
         poses += wave_size(&wave))
        fits = wave_advance(&wave, &flags, 0);
    search->wave = wave;
    base->answer = wave.arrived ? wave.moves + search->beyond : -1;
    return !fits ? OUT_OF_MEMORY : wave.arrived || !wave_size(&wave) ? ANSWERED : SEARCHING;
}

static Front *post(Search *base)
{
    const Wave *wave = &((CorridorSearch *)base)->wave;
    Front *front = malloc(sizeof *front + wave_size(wave) * sizeof *front->cells);
    if (front) {
        *front = (Front){wave->moves, wave->flat.count, wave_size(wave)};
        memcpy(front->cells, wave->flat.cells, wave->flat.count * sizeof *front->cells);
        memcpy(front->cells + front->flats, wave->upright.cells, wave->upright.count * sizeof *front->cells);
    }
    return front;
}

/* The target is marked as if a second wave had been there. Earlier targets lie behind it, and can stay. */
static bool aim(Search *base, Front *front)
{
    CorridorSearch *search = (CorridorSearch *)base;
    uint8_t *flags = search->flags.cells;
    bool ahead = true;
    for (size_t i = 0; i < front->count; i++)
        ahead &= (flags[front->cells[i]] & (i < front->flats ? FLAT : UPRIGHT)) != 0;
    for (size_t i = 0; ahead && i < front->count; i++)
        flags[front->cells[i]] &= (uint8_t) ~((i < front->flats ? FLAT : UPRIGHT) << SECOND_WAVE);
    if (ahead)
        search->beyond = front->moves;
    free(front);
    return ahead;
}

CorridorSearch corridor_search(const Board *board, bool backward)
{
    return (CorridorSearch){.search = {advance, post, aim}, .board = board, .backward = backward};
}

void corridor_clear(CorridorSearch *search)
{
    wave_free(search->wave);
    flags_clear(&search->flags);
}
