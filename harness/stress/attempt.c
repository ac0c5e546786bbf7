#include "harness/stress/attempt.h"

Attempt *attempt_new(Input *input, size_t solutions)
{
    Attempt attempt = {.input = input_ref(input),
                       .text = input_text(input, FORM_CASE),
                       .count = solutions,
                       .replies = g_new0(Reply, solutions),
                       .camps = g_new0(size_t, solutions)};
    return g_memdup2(&attempt, sizeof attempt);
}

void attempt_free(Attempt *attempt)
{
    if (!attempt)
        return;
    input_unref(attempt->input);
    g_bytes_unref(attempt->text);
    g_bytes_unref(attempt->answer);
    for (size_t i = 0; i < attempt->count; i++)
        reply_clear(&attempt->replies[i]);
    g_free(attempt->replies);
    g_free(attempt->camps);
    g_free(attempt);
}

bool attempts_alike(const Attempt *a, const Attempt *b)
{
    return a->verdict == b->verdict && a->who == b->who &&
           (a->verdict != RE || attempt_reply(a)->crash == attempt_reply(b)->crash);
}

static bool agree(const Attempt *attempt, size_t a, size_t b)
{
    return attempt->replies[a].verdict == AC && attempt->replies[b].verdict == AC &&
           attempt->camps[a] == attempt->camps[b];
}

bool attempt_stands_alone(const Attempt *attempt, size_t who)
{
    size_t other = !who;
    for (size_t i = 0; i < attempt->count; i++)
        if (agree(attempt, i, other) == (i == who))
            return false;
    return attempt->count > 2;
}
