#include "harness/run/dialogue.h"

#include <errno.h>

#include "harness/run/link.h"
#include "harness/run/linux/pin.h"

enum {
    TICK_MS = 20,
    /* The two are not looked at in the same instant, so both may seem to wait while they talk. */
    STALLED_TICKS = 5,
    MOST_LEAVING_MS = 500,
};

typedef struct {
    Runner *runner;
    Job job;
    Outcome *outcome;
    Link *in, *out;
    bool running;
    double asleep_ms;
    Ending broke; /* the limit that it broke here, or END_EXITED */
} Side;

typedef struct {
    Dialogue *dialogue;
    Side solution, validator;
    int core;
    const Link *last_used;
    size_t turns;
    int stalled_ticks;
    gint64 started, sampled_at;
    bool leaving; /* the solution has crashed, but the validator may have been on its way out before that */
    GError *error;
} Talk;

static void stop(Side *side, Ending ending)
{
    side->broke = side->broke == END_EXITED ? ending : side->broke;
    if (side->running)
        runner_cancel(side->runner);
}

static void start(Talk *talk, Side *side)
{
    Streams streams = {
        .in = side->in->reader, .out = side->out->writer, .err = IN_MEMORY, .channel = IN_MEMORY};
    side->job.may_wait = true;
    side->job.core = talk->core;
    side->running = !talk->error && runner_start(side->runner, &side->job, streams, &talk->error);
}

/* Asking faster than the validator can answer, and reading no answer, is the solution's fault, though it is
 * the validator's time that runs out. */
static bool is_swamped(const Talk *talk)
{
    const Side *validator = &talk->validator;
    return (validator->broke == END_WALL_TIME || validator->outcome->ending == END_CPU_TIME) &&
           talk->solution.running && link_is_unread(validator->in) && link_is_unread(validator->out);
}

/* Some validators say -1 as they reject, and a solution may crash on that faster than they exit. */
static bool crashed_on_reply(const Talk *talk)
{
    const Side *solution = &talk->solution;
    Ending ending = solution->outcome->ending;
    return (ending == END_EXITED || ending == END_SIGNALLED) &&
           (!talk->dialogue->transcript || talk->last_used == solution->in) && !link_is_unread(solution->out);
}

static void collect(Talk *talk, Side *side, Side *other, int good_status)
{
    const Outcome *outcome = side->outcome;
    bool ran = runner_wait(side->runner, side->outcome, talk->error ? NULL : &talk->error);
    side->running = false;
    if (is_swamped(talk)) {
        talk->dialogue->stall = STALLED_WRITING;
        stop(other, END_WALL_TIME);
    }
    side->in->dropping = true;
    if (ran && outcome->ending == END_EXITED && outcome->code == good_status)
        link_allow_end(side->out);
    else if (ran && side == &talk->solution && crashed_on_reply(talk))
        talk->leaving = true;
    else if (other->running)
        runner_cancel(other->runner);
}

static bool carry(Talk *talk, Link *link)
{
    if (!link_carry(link))
        return false;
    Dialogue *dialogue = talk->dialogue;
    Side *solution = &talk->solution;
    talk->stalled_ticks = 0;
    talk->turns += link != talk->last_used;
    talk->last_used = link;
    if (!dialogue->most_turns || solution->broke != END_EXITED)
        return true;
    dialogue->too_long = talk->turns > dialogue->most_turns && solution->running && talk->validator.running;
    if (dialogue->too_long)
        stop(solution, END_CANCELLED);
    else if (solution->out->carried > solution->job.limits.output_mib << 20)
        stop(solution, END_OUTPUT);
    return true;
}

/* True if that ends it. */
static bool charge(Side *side, double ms)
{
    side->asleep_ms += ms;
    if (side->asleep_ms > allowed_ms(side->job.limits))
        stop(side, END_WALL_TIME);
    return side->broke == END_WALL_TIME;
}

/* Finds out whose time it is, if neither is working. Where each waits for the other, it is the solution's. */
static void sample(Talk *talk, gint64 now)
{
    Side *solution = &talk->solution, *validator = &talk->validator;
    double ms = (double)(now - talk->sampled_at) / 1e3;
    talk->sampled_at = now;
    if ((double)(now - talk->started) / 1e3 >
        (allowed_ms(solution->job.limits) + allowed_ms(validator->job.limits)) * STARVATION_FACTOR)
        stop(solution->running ? solution : validator, END_WALL_TIME);

    Activity of_solution = solution->running ? runner_activity(solution->runner) : SLEEPING;
    Activity of_validator =
        validator->running && of_solution != BUSY ? runner_activity(validator->runner) : WAITING;
    bool both_wait = of_solution == WAITING && of_validator == WAITING && validator->running;
    talk->stalled_ticks = both_wait ? talk->stalled_ticks + 1 : 0;
    if (talk->leaving && (of_validator != BUSY ||
                          now - solution->outcome->ended_at > MOST_LEAVING_MS * G_TIME_SPAN_MILLISECOND))
        runner_cancel(validator->runner);
    if (of_solution == BUSY || of_validator == BUSY)
        return;
    if (!solution->running || of_validator == SLEEPING) {
        charge(validator, ms);
    } else if (!both_wait) {
        charge(solution, ms);
    } else if (talk->stalled_ticks >= STALLED_TICKS) {
        if (link_may_be_closed(validator->out)) /* some validators mark the end of the input that way */
            link_allow_end(validator->out);
        if (charge(solution, ms))
            talk->dialogue->stall = link_is_unread(solution->in) ? STALLED_WRITING : STALLED_READING;
    }
}

static struct pollfd end_event(const Side *side)
{
    return (struct pollfd){.fd = side->running ? runner_end_signal(side->runner) : -1, .events = POLLIN};
}

static void follow(Talk *talk)
{
    Side *solution = &talk->solution, *validator = &talk->validator;
    talk->started = talk->sampled_at = g_get_monotonic_time();
    while (solution->running || validator->running) {
        struct pollfd events[] = {link_event(validator->out), link_event(solution->out), end_event(validator),
                                  end_event(solution)};
        poll(events, G_N_ELEMENTS(events), TICK_MS);
        if (events[0].revents)
            carry(talk, validator->out);
        if (events[1].revents)
            carry(talk, solution->out);
        if (events[2].revents)
            collect(talk, validator, solution, talk->dialogue->accepting_status);
        if (events[3].revents)
            collect(talk, solution, validator, 0);
        gint64 now = g_get_monotonic_time();
        if (now - talk->sampled_at >= TICK_MS * G_TIME_SPAN_MILLISECOND)
            sample(talk, now);
    }
    /* Their last words. */
    while (talk->dialogue->transcript && (carry(talk, validator->out) || carry(talk, solution->out)))
        continue;
}

bool dialogue_run(Dialogue *dialogue, Runner *runner, const Job *solution, const Job *validator,
                  Outcome *of_solution, Outcome *of_validator, GError **error)
{
    Runner *partner = runner_partner(runner, error);
    if (!partner)
        return false;
    Link down = {.direction = TO_SOLUTION, .transcript = dialogue->transcript};
    Link up = {.direction = FROM_SOLUTION, .transcript = dialogue->transcript};
    Talk talk = {
        .dialogue = dialogue,
        .solution = {.runner = runner, .job = *solution, .outcome = of_solution, .in = &down, .out = &up},
        .validator = {
            .runner = partner, .job = *validator, .outcome = of_validator, .in = &up, .out = &down}};
    bool opened = link_open(&down);
    if (!link_open(&up) || !opened)
        fault_judge(&talk.error, "cannot make a pipe: %s", g_strerror(errno));
    g_auto(Pin) pin = pin_take();
    talk.core = pin.core;
    start(&talk, &talk.validator);
    start(&talk, &talk.solution);
    link_started(&down);
    link_started(&up);
    if (talk.error)
        stop(&talk.validator, END_CANCELLED);
    follow(&talk);
    link_close(&down);
    link_close(&up);

    if (talk.solution.broke != END_EXITED)
        of_solution->ending = talk.solution.broke;
    if (talk.validator.broke != END_EXITED)
        of_validator->ending = talk.validator.broke;
    dialogue->validator_first = talk.leaving
                                    ? of_validator->ending != END_CANCELLED
                                    : !dialogue->stall && of_validator->ended_at < of_solution->ended_at;
    if (talk.error)
        g_propagate_error(error, talk.error);
    return !talk.error;
}
