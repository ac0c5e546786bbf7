#include "solvers/block_move/race.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    Search *search;
    size_t budget;
    _Atomic(Front *) posted;
    atomic_bool answered, dismissed;
} Helper;

static void *help(void *data)
{
    Helper *helper = data;
    Progress progress = SEARCHING;
    while (!helper->dismissed &&
           (progress = helper->search->advance(helper->search, helper->budget)) == SEARCHING) {
        Front *front = helper->search->post(helper->search);
        if (front)
            free(atomic_exchange(&helper->posted, front));
    }
    helper->answered = progress == ANSWERED;
    return NULL;
}

Progress race(Search *out, Search *back, size_t budget, bool (*give_up)(const Search *out))
{
    Helper helper = {back, budget};
    pthread_t thread;
    bool helped = back && pthread_create(&thread, NULL, help, &helper) == 0;
    Progress progress;
    while ((progress = out->advance(out, budget)) == SEARCHING && !helper.answered &&
           !(give_up && give_up(out))) {
        Front *front = helper.dismissed ? NULL : atomic_exchange(&helper.posted, NULL);
        if (front && !out->aim(out, front))
            helper.dismissed = true;
    }
    helper.dismissed = true;
    if (!helped)
        return progress;
    pthread_join(thread, NULL);
    free(helper.posted);
    if (!helper.answered)
        return progress;
    out->answer = back->answer;
    return ANSWERED;
}
