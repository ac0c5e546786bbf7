#include "solvers/block_move/race.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* A lap is the work between two looks at the other thread. Aiming at a frontier costs about as much as a leap
 * of it, and the last lap is wasted, so it is some leaps long. */
enum { LEAPS_PER_LAP = 16, VISITS_PER_LAP = 256 };

static Progress run_lap(Ripple *ripple)
{
    return ripple_advance(ripple, VISITS_PER_LAP + LEAPS_PER_LAP * ripple->front->count);
}

static void post(Race *race, const Front *front)
{
    size_t size = sizeof *front + front->count * sizeof(Piece);
    Front *copy = malloc(size);
    if (copy)
        free(atomic_exchange(&race->posted, memcpy(copy, front, size)));
}

static void *help(void *data)
{
    Race *race = data;
    Ripple back;
    Progress progress = ripple_init(&back, race->board, FROM_GOAL, race->bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (progress == SEARCHING && !race->dismissed && (progress = run_lap(&back)) == SEARCHING)
        post(race, back.front);
    race->answer = back.answer;
    race->answered = progress == ANSWERED;
    ripple_clear(&back);
    return NULL;
}

/* The kernel may leave a new thread on its maker's core for longer than the whole race takes. */
void race_start_helper(Race *race)
{
    if (race->started || !race->helped)
        return;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)sched_getcpu(), &cores);
        pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
    }
    race->started = race->helped = pthread_create(&race->helper, &attributes, help, race) == 0;
    pthread_attr_destroy(&attributes);
}

void race_call_off(Race *race)
{
    race->dismissed = true;
    if (race->started)
        pthread_join(race->helper, NULL);
    free(race->posted);
}

Progress race_run(Race *race, int64_t *moves)
{
    race_start_helper(race);
    Ripple out;
    Progress progress = ripple_init(&out, race->board, FROM_START, race->bounds) ? SEARCHING : OUT_OF_MEMORY;
    while (progress == SEARCHING && !race->answered && (progress = run_lap(&out)) == SEARCHING) {
        Front *front = race->dismissed ? NULL : atomic_exchange(&race->posted, NULL);
        if (front && !ripple_aim(&out, front))
            race->dismissed = true;
        free(front);
    }
    race->dismissed = true;
    *moves = out.answer;
    ripple_clear(&out);
    race_call_off(race);
    if (race->answered)
        *moves = race->answer;
    return race->answered ? ANSWERED : progress;
}
