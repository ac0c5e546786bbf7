/* A set of drawn cases. Four groups take turns until there are enough, or none has anything new to give. */
#include "harness/base/progress.h"
#include "harness/judge/add.h"
#include "harness/judge/draw.h"
#include "harness/judge/reference.h"

enum {
    BOUNDS_ROUNDS = 3,
    MOST_MISSES = 40,       /* in a row, after which a group is taken to have nothing new */
    RANDOM_BYTES = 64 << 10 /* so that only the few largest cases weigh on a shared folder */
};

typedef struct {
    Adder *adder;
    Inputs inputs;
    GStrv families;
    Rng rng;
    size_t least_size, small_size; /* of those that the seed alone picks */
    size_t ceiling;                /* on a random case's size */
} Generation;

typedef struct {
    const char *family; /* NULL if the group is complete */
    size_t size;
} Order;

typedef struct {
    const char *name;
    Order (*order)(Generation *generation, size_t number);
    size_t orders, misses;
    size_t unanswered;
    char *first_failure; /* why the reference gave no answer */
} Turn;

static Order order_bounds(Generation *generation, size_t number)
{
    static const char *const FAMILIES[] = {"lowest", "highest", "alternating"};
    size_t round = number / G_N_ELEMENTS(FAMILIES);
    return (Order){.family = round < BOUNDS_ROUNDS ? FAMILIES[number % G_N_ELEMENTS(FAMILIES)] : NULL,
                   .size = round ? 0 : generation->least_size};
}

/* Every other one is of the first family, which is plain chance. */
static const char *mixed_family(Generation *generation, size_t number)
{
    return generation
        ->families[number % 2 ? rng_below(&generation->rng, g_strv_length(generation->families)) : 0];
}

static Order order_small(Generation *generation, size_t number)
{
    return (Order){.family = mixed_family(generation, number)};
}

/* Each order of magnitude is as likely. A size that is not legal counts as a miss. */
static Order order_random(Generation *generation, size_t number)
{
    size_t least = MAX(generation->small_size, 1), most = generation->ceiling;
    if (most <= least)
        return (Order){.family = generation->families[0]};
    size_t doublings = rng_between(&generation->rng, 0, g_bit_storage(most / least) - 1);
    size_t from = least << doublings, span = MIN(from, most - from) + 1;
    return (Order){.family = mixed_family(generation, number),
                   .size = from + rng_next(&generation->rng) % span};
}

static Order order_largest(Generation *generation, size_t number)
{
    return (Order){.family = generation->families[number], .size = generation->inputs.largest.rows};
}

static bool survey_sizes(Generation *generation, GError **error)
{
    generation->least_size = G_MAXSIZE;
    for (uint64_t seed = 0; seed < MOST_MISSES; seed++) {
        g_autoptr(Input) input =
            input_draw(generation->inputs, generation->families[0], (Shape){0}, seed, error);
        if (!input)
            return false;
        generation->least_size = MIN(generation->least_size, input->shape.rows);
        generation->small_size = MAX(generation->small_size, input->shape.rows);
    }
    return true;
}

/* Leaves `*answer` alone if the reference fails on the input. After a time-out, only smaller ones follow. */
static bool answer_drawn(Generation *generation, Turn *turn, Order order, GBytes *input, GBytes **answer,
                         GError **error)
{
    const Context *context = generation->adder->context;
    Trial trial = reference_trial(context, input);
    g_auto(Reply) reply = {0};
    if (!trial_run(&trial, context->runner, &reply, NULL, error))
        return false;
    if (reply.verdict == AC)
        return reference_check(&trial, context->runner, reply.output, error) &&
               (*answer = addition_answer(context->problem, reply.output, context->reference->name, error));
    if (!turn->unanswered++)
        turn->first_failure = reply_explain(&reply);
    if (reply.verdict == TLE && turn->order == order_random && order.size)
        generation->ceiling = order.size / 4;
    else if (reply.verdict == TLE || reply.loading)
        turn->misses = MOST_MISSES;
    return true;
}

static bool try_order(Generation *generation, Turn *turn, Order order, bool *added, GError **error)
{
    Adder *adder = generation->adder;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Input) drawn = draw_legal(adder->legal, generation->inputs, order.family,
                                        (Shape){.rows = order.size}, rng_next(&generation->rng), &cause);
    g_autoptr(GBytes) text = drawn ? input_text(drawn, FORM_CASE) : NULL;
    g_autoptr(GBytes) input =
        text ? addition_input(adder->context->problem, text, "the input", &cause) : NULL;
    if (cause && !g_error_matches(cause, FAULT, FAULT_INPUT))
        return fault_judge(error, "%s", cause->message);
    if (cause && turn->order == order_largest && turn->orders == 1)
        adder_warn(adder, "the largest input could not be drawn: %s", cause->message);
    if (!input || additions_find(&adder->additions, input))
        return true;
    if (turn->order == order_random && order.size && g_bytes_get_size(input) > RANDOM_BYTES) {
        generation->ceiling = order.size / 2;
        return true;
    }
    g_autoptr(GBytes) answer = NULL;
    if (!answer_drawn(generation, turn, order, input, &answer, error))
        return false;
    *added = answer && additions_add(&adder->additions, turn->name, input, answer);
    return true;
}

/* Adds one case, unless the group has no more. */
static bool take_turn(Generation *generation, Turn *turn, bool *added, GError **error)
{
    while (!*added && turn->misses++ < MOST_MISSES) {
        Order order = turn->order(generation, turn->orders++);
        if (!order.family)
            turn->misses = MOST_MISSES;
        else if (!try_order(generation, turn, order, added, error))
            return false;
    }
    turn->misses = *added ? 0 : turn->misses;
    return true;
}

bool adder_generate(Adder *adder, size_t count, uint64_t seed, GError **error)
{
    const Problem *problem = adder->context->problem;
    g_auto(GStrv) families = problem->inputs.type->families(problem->inputs);
    /* With the count of cases in the seed, a second run does not begin by drawing the first one's again. */
    Generation generation = {.adder = adder,
                             .inputs = problem->inputs,
                             .families = families,
                             .rng.state = rng_next(&(Rng){.state = seed}) + problem->cases->len,
                             .ceiling = problem->inputs.largest.rows};
    Turn turns[] = {{.name = "bounds", .order = order_bounds},
                    {.name = "small", .order = order_small},
                    {.name = "random", .order = order_random},
                    {.name = "largest", .order = order_largest}};
    bool ok = survey_sizes(&generation, error);
    size_t done = 0;
    for (size_t i = 0, idle = 0; ok && done < count && idle < G_N_ELEMENTS(turns); i++) {
        progress_show("case %zu of %zu", done + 1, count);
        bool added = false;
        ok = take_turn(&generation, &turns[i % G_N_ELEMENTS(turns)], &added, error);
        done += added;
        idle = added ? 0 : idle + 1;
    }
    for (Turn *turn = turns; turn < turns + G_N_ELEMENTS(turns); turn++) {
        if (turn->unanswered)
            adder_warn(adder, "%s: passed over %zu input%s that %s failed on: %s", turn->name,
                       turn->unanswered, turn->unanswered == 1 ? "" : "s", adder->context->reference->name,
                       turn->first_failure);
        g_free(turn->first_failure);
    }
    EACH_WORD (guess, problem->inputs.guessed)
        adder_warn(adder, "the cases were drawn within a guessed bound: %s", guess);
    EACH_WORD (line, problem->inputs.unread)
        adder_warn(adder, "the cases may break a line that was not read: %s", line);
    if (done < count)
        adder_warn(adder, "only %zu of the %zu cases could be made; no more new inputs were found", done,
                   count);
    return ok;
}
