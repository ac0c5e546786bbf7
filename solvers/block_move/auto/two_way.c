#include "solvers/block_move/auto/two_way.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/os.h"

/* A batch is the work between two looks at the other thread. Aiming at a frontier costs about as much as a
 * leap of it, and the last batch is wasted, so it is some leaps long. */
enum { LEAPS_PER_BATCH = 16, VISITS_PER_BATCH = 256 };

static SearchState run_batch(VectorBfs *bfs)
{
    return vector_bfs_advance(bfs, VISITS_PER_BATCH + LEAPS_PER_BATCH * bfs->frontier->count);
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
        vector_bfs_init(&back, search->board, FROM_GOAL, search->bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (state == SEARCHING && !search->dismissed && (state = run_batch(&back)) == SEARCHING)
        post(search, back.frontier);
    search->answer = back.answer;
    search->answered = state == ANSWERED;
    vector_bfs_clear(&back);
    return NULL;
}

void two_way_start_helper(TwoWay *search)
{
    if (search->started || !search->helped)
        return;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    os_avoid_this_core(&attributes);
    search->started = search->helped =
        pthread_create(&search->helper, &attributes, search_from_goal, search) == 0;
    pthread_attr_destroy(&attributes);
}

void two_way_cancel(TwoWay *search)
{
    search->dismissed = true;
    if (search->started)
        pthread_join(search->helper, NULL);
    free(search->posted);
}

SearchState two_way_run(TwoWay *search, int64_t *moves)
{
    two_way_start_helper(search);
    VectorBfs out;
    SearchState state =
        vector_bfs_init(&out, search->board, FROM_START, search->bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (state == SEARCHING && !search->answered && (state = run_batch(&out)) == SEARCHING) {
        Pieces *frontier = search->dismissed ? NULL : atomic_exchange(&search->posted, NULL);
        if (frontier && !vector_bfs_aim(&out, frontier))
            search->dismissed = true;
        free(frontier);
    }
    search->dismissed = true;
    *moves = out.answer;
    vector_bfs_clear(&out);
    two_way_cancel(search);
    if (search->answered)
        *moves = search->answer;
    return search->answered ? ANSWERED : state;
}
