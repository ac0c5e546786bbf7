#include "solvers/block_move/auto/two_way.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/os.h"
#include "solvers/pages.h"

/* A batch is the work between two looks at the other thread. Aiming at a frontier costs about as much as a
 * leap of it, and the last batch is wasted, so it is some leaps long. */
enum { LEAPS_PER_BATCH = 16, PIECES_PER_BATCH = 1024 };

typedef struct {
    TileGrid grid; /* the helper's */
    Bounds bounds;
    _Atomic(Pieces *) posted;
    atomic_bool dismissed, answered;
    int64_t answer; /* the helper's, once it has `answered` */
} TwoWay;

static SearchState run_batch(VectorBfs *bfs)
{
    return vector_bfs_advance(bfs, PIECES_PER_BATCH + LEAPS_PER_BATCH * bfs->frontier->count);
}

static void post(TwoWay *search, const Pieces *frontier)
{
    size_t size = sizeof *frontier + frontier->count * sizeof(Piece);
    Pieces *copy = malloc(size);
    if (copy)
        free(atomic_exchange(&search->posted, memcpy(copy, frontier, size)));
}

static void *search_from_goal(void *data)
{
    TwoWay *search = data;
    VectorBfs back;
    SearchState state =
        vector_bfs_init(&back, search->grid, FROM_GOAL, search->bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (state == SEARCHING && !search->dismissed && (state = run_batch(&back)) == SEARCHING)
        post(search, back.frontier);
    search->answer = back.answer;
    search->answered = state == ANSWERED;
    vector_bfs_clear(&back);
    return NULL;
}

static bool start_helper(pthread_t *helper, TwoWay *search)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    os_avoid_this_core(&attributes);
    bool started = pthread_create(helper, &attributes, search_from_goal, search) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool search_two_ways(const Board *board, Bounds bounds, bool helped, int64_t *moves)
{
    /* In one block, the two grids get a huge page from a million cells up. */
    size_t grid_bytes = tile_grid_bytes(board), bytes = (helped ? 2 : 1) * grid_bytes;
    char *memory = pages_new(bytes);
    if (!memory)
        return false;
    TwoWay search = {.grid = tile_grid_in(memory + bytes - grid_bytes, board), .bounds = bounds};
    pthread_t helper;
    helped = helped && start_helper(&helper, &search);
    VectorBfs out;
    SearchState state =
        vector_bfs_init(&out, tile_grid_in(memory, board), FROM_START, bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (state == SEARCHING && !search.answered && (state = run_batch(&out)) == SEARCHING) {
        Pieces *frontier = search.dismissed ? NULL : atomic_exchange(&search.posted, NULL);
        if (frontier && !vector_bfs_aim(&out, frontier))
            search.dismissed = true;
        free(frontier);
    }
    search.dismissed = true;
    *moves = out.answer;
    vector_bfs_clear(&out);
    if (helped)
        pthread_join(helper, NULL);
    free(search.posted);
    pages_free(memory, bytes);
    if (search.answered)
        *moves = search.answer;
    return search.answered || state == ANSWERED;
}
