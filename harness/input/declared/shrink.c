#include "harness/input/declared/shrink.h"

#include "harness/input/declared/check.h"

enum { FIRST_PIECES = 4, MOST_IDLE = 50 * MILLION };

static uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

size_t declared_size(const Declared *declared, const Value *input)
{
    size_t size = 0;
    for (size_t i = 0; i < declared->count; i++) {
        const Value *value = &input->items[i];
        size += value->is_list ? value_size(value) - !value->count
                : is_whole_number(declared->rules[i].type)
                    ? MIN(magnitude(value->number), SIZE_MAX / 2 / MOST_NAMES)
                    : 1;
    }
    return size;
}

uint64_t leaf_weight(int64_t number, Scalar scalar)
{
    static const char PLAINEST[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    if (scalar == TYPE_STRING)
        return number < 128 && g_ascii_isalnum(number) ? (size_t)(strchr(PLAINEST, (int)number) - PLAINEST)
                                                       : sizeof PLAINEST + number;
    uint64_t weight = 2 * MIN(magnitude(number), INT64_MAX) + (number < 0);
    if (scalar != TYPE_DOUBLE)
        return weight;
    uint64_t decimals = 0;
    for (int64_t unit = MILLION; number % unit; unit /= 10)
        decimals++;
    return decimals << 60 | MIN(weight, (UINT64_C(1) << 60) - 1);
}

static long double weight(const Value *value, Scalar scalar)
{
    long double sum = value->is_list ? 0 : leaf_weight(value->number, scalar);
    EACH_VALUE (item, value)
        sum += weight(item, scalar);
    return sum;
}

/* Shorter lists come first, and then lighter numbers. */
static int compare_in_order(const Value *a, const Value *b, Scalar scalar)
{
    uint64_t left = a->is_list ? a->count : leaf_weight(a->number, scalar);
    uint64_t right = b->is_list ? b->count : leaf_weight(b->number, scalar);
    int order = (left > right) - (left < right);
    for (size_t i = 0; !order && i < a->count; i++)
        order = compare_in_order(&a->items[i], &b->items[i], scalar);
    return order;
}

int declared_compare(const Declared *declared, const Value *a, const Value *b)
{
    size_t left = declared_size(declared, a), right = declared_size(declared, b);
    if (left != right)
        return left < right ? -1 : 1;
    long double heavier = 0;
    int order = 0;
    for (size_t i = 0; i < declared->count; i++) {
        Scalar scalar = declared->rules[i].type.scalar;
        heavier += weight(&a->items[i], scalar) - weight(&b->items[i], scalar);
        order = order ? order : compare_in_order(&a->items[i], &b->items[i], scalar);
    }
    return heavier ? heavier < 0 ? -1 : 1 : order;
}

Tried shrinker_try(Shrinker *shrinker, Value edited)
{
    const Declared *declared = shrinker->declared;
    g_auto(Value) candidate = edited;
    /* Where hardly any edit is legal, the test is never asked, and so cannot say that time is up. */
    shrinker->idle += value_size(&shrinker->best);
    shrinker->stopped |= shrinker->idle > MOST_IDLE;
    if (shrinker->stopped)
        return PASSED;
    mend(declared, &shrinker->best, &candidate);
    if (declared_compare(declared, &candidate, &shrinker->best) >= 0 ||
        !check_input(declared, &candidate, NULL))
        return UNFIT;
    if (!hashes_add(shrinker->tried, value_hash(&candidate)))
        return PASSED;
    Retry retry = shrinker->test(&candidate, shrinker->data);
    shrinker->idle = 0;
    shrinker->stopped = retry == GIVE_UP;
    if (retry != STILL_FAILS)
        return PASSED;
    value_clear(&shrinker->best);
    shrinker->best = candidate;
    candidate = (Value){0};
    shrinker->steps++;
    shrinker->is_legal = true;
    return KEPT;
}

bool shrink_values(const Declared *declared, const Value *failing, bool thorough, ValuesTest *test,
                   void *data)
{
    g_autoptr(GHashTable) tried = hashes_new();
    Shrinker shrinker = {declared,       value_copy(failing), FIRST_PIECES,
                         .tried = tried, .test = test,        .data = data};
    bool minimal = false;
    shrinker.is_legal = check_input(declared, failing, NULL);
    while (!shrinker.stopped) {
        size_t steps = shrinker.steps;
        cut_lists(&shrinker);
        cut_labels(&shrinker);
        cut_inner_lists(&shrinker);
        lower_together(&shrinker);
        if (shrinker.pieces >= value_size(&shrinker.best) / 4 && shrinker.steps == steps) {
            lower_each(&shrinker);
            reorder(&shrinker);
        }
        if (shrinker.steps > steps)
            continue;
        if (shrinker.pieces < value_size(&shrinker.best)) {
            shrinker.pieces *= 4;
            continue;
        }
        minimal |= !shrinker.stopped;
        if (thorough)
            escape(&shrinker);
        if (shrinker.steps == steps)
            break;
    }
    value_clear(&shrinker.best);
    return minimal;
}
