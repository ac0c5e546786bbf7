#include "solvers/block_move/race.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/ripple.h"

/* A lap is the work between two looks at the other thread. Aiming at a frontier costs about as much as a leap
 * of it, and the last lap is wasted, so it is some leaps long. */
enum { LEAPS_PER_LAP = 16, VISITS_PER_LAP = 256 };

typedef struct {
    const Board *board;
    int64_t detour_limit;
    _Atomic(Front *) posted;
    atomic_bool dismissed, answered;
    int64_t answer;
} Helper;

static Progress run_lap(Ripple *ripple)
{
    return ripple_advance(ripple, VISITS_PER_LAP + LEAPS_PER_LAP * ripple->front->count);
}

static void post(Helper *helper, const Front *front)
{
    size_t size = sizeof *front + front->count * sizeof(Piece);
    Front *copy = malloc(size);
    if (copy)
        free(atomic_exchange(&helper->posted, memcpy(copy, front, size)));
}

static void *help(void *data)
{
    Helper *helper = data;
    Ripple back;
    Progress progress =
        ripple_init(&back, helper->board, FROM_GOAL, helper->detour_limit) ? SEARCHING : OUT_OF_MEMORY;
    while (progress == SEARCHING && !helper->dismissed && (progress = run_lap(&back)) == SEARCHING)
        post(helper, back.front);
    helper->answer = back.answer;
    helper->answered = progress == ANSWERED;
    ripple_clear(&back);
    return NULL;
}

/* The kernel may leave a new thread on its maker's core for longer than the whole race takes. */
static bool start_elsewhere(pthread_t *thread, Helper *helper)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)sched_getcpu(), &cores);
        pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
    }
    bool started = pthread_create(thread, &attributes, help, helper) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

Progress race(const Board *board, bool helped, int64_t detour_limit, int64_t *moves)
{
    Helper helper = {board, detour_limit};
    pthread_t thread;
    helped = helped && start_elsewhere(&thread, &helper);
    Ripple out;
    Progress progress = ripple_init(&out, board, FROM_START, detour_limit) ? SEARCHING : OUT_OF_MEMORY;
    while (progress == SEARCHING && !helper.answered && (progress = run_lap(&out)) == SEARCHING) {
        Front *front = helper.dismissed ? NULL : atomic_exchange(&helper.posted, NULL);
        if (front && !ripple_aim(&out, front))
            helper.dismissed = true;
        free(front);
    }
    helper.dismissed = true;
    *moves = out.answer;
    ripple_clear(&out);
    if (helped)
        pthread_join(thread, NULL);
    free(helper.posted);
    if (helper.answered)
        *moves = helper.answer;
    return helper.answered ? ANSWERED : progress;
}
