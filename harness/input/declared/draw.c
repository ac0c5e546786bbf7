#include "harness/input/declared/check.h"
#include "harness/input/declared/drawing.h"

enum { FAITHFUL_ATTEMPTS = 8, MOST_DOUBLINGS = 12, SMALL_WASTE = MILLION / 2, LARGE_WASTE = 16 * MILLION };

static void start_attempt(Drawing *drawing)
{
    static const int64_t REACHES[] = {1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11, 14, 19, 29};
    Dice *dice = &drawing->dice;
    dice->favourites = rng_next(&dice->rng);
    dice_change(dice);
    /* The bounds may hold only of longer inputs. */
    int doublings = (int)dice_uniform(dice, MIN(drawing->failures / 16, MOST_DOUBLINGS));
    for (int i = 0; i < 2; i++)
        drawing->reach[i] = REACHES[dice_uniform(dice, G_N_ELEMENTS(REACHES) - 1)]
                            << (i ? doublings / 3 : doublings);
    bool by_family = drawing->plan->family && !drawing->failures;
    drawing->echo_one_in =
        by_family || dice_chance(dice, 2) ? 0 : 1 + 2 * dice_uniform(dice, 2) + (drawing->failures % 2 == 0);
    drawing->echo_count[0] = drawing->echo_count[1] = drawing->size = 0;
    drawing->size_span = (Span){1, 0};
    drawing->too_large = false;
}

static void start_value(Drawing *drawing, const Rule *rule, const Value *input)
{
    const ValueFamily *family = drawing->failures < FAITHFUL_ATTEMPTS ? drawing->plan->family : NULL;
    Dice *dice = &drawing->dice;
    drawing->rule = rule;
    drawing->scope = (Scope){.values = input->items};
    drawing->lengths[0] = drawing->lengths[1] = drawing->lengths[2] = -1;
    if (family) {
        dice->habit = family->habit;
        dice->width = family->width;
    } else if (dice_chance(dice, 3)) {
        dice_change(dice);
    }
    dice->misses = family ? drawing->failures / 2 : 0;
    drawing->arrangement = family                 ? family->arrangement
                           : dice_chance(dice, 4) ? RISING + dice_uniform(dice, 2)
                                                  : AS_DRAWN;
}

static bool has_its_size(Drawing *drawing, const Value *value)
{
    const Declared *declared = drawing->declared;
    size_t size = drawing->plan->size;
    return drawing->rule != declared->size || !size ||
           (value->is_list ? value->count : (size_t)value->number) == size ||
           flaw_set(&drawing->flaw, drawing->rule->line, "%s cannot be %zu", declared->size_name, size);
}

/* Draws the values in the mask, and returns those that it has got. */
static uint64_t attempt(Drawing *drawing, Value *input, uint64_t wanted)
{
    const Declared *declared = drawing->declared;
    uint64_t known = 0;
    *input = value_list(declared->count);
    start_attempt(drawing);
    for (size_t i = 0; i < declared->count; i++) {
        const Rule *rule = declared->order[i];
        Value *value = &input->items[rule->index];
        if (!(wanted & rule_mask(rule)))
            continue;
        start_value(drawing, rule, input);
        if (!draw_value(drawing, value) || !has_its_size(drawing, value) ||
            !check_value(declared, rule, input, known, &drawing->flaw))
            break;
        known |= rule_mask(rule);
    }
    return known;
}

/* Where other values bound the size, as n does in "length: 2 * n", halves the `feeds` that may allow it. */
static bool steer_feed(Drawing *drawing, Span *feeds)
{
    int64_t size = (int64_t)drawing->plan->size;
    Span span = drawing->size_span;
    if (!size || !drawing->declared->size->uses || span.low > span.high || span_has(span, size) ||
        feeds->low >= feeds->high)
        return false;
    *feeds =
        span.high < size ? (Span){drawing->feed + 1, feeds->high} : (Span){feeds->low, drawing->feed - 1};
    drawing->feed = feeds->low + MIN((feeds->high - feeds->low) / 2, feeds->low);
    return true;
}

static Value draw_some(Drawing *drawing, uint64_t wanted, Flaw *flaw)
{
    Span feeds = {0, INT64_MAX / 2};
    int furthest = -1;
    drawing->feed = (int64_t)MIN(drawing->plan->size, INT64_MAX / 2);
    drawing->most_waste = drawing->plan->share ? MIN(8 * drawing->plan->most, LARGE_WASTE) : SMALL_WASTE;
    while (drawing->failures < drawing->plan->attempts && drawing->waste < drawing->most_waste) {
        Value input;
        uint64_t known = attempt(drawing, &input, wanted);
        if (known == wanted) {
            flaw_clear(&drawing->flaw);
            return input;
        }
        drawing->waste += MIN(value_size(&input), drawing->most_waste / 4);
        value_clear(&input);
        if (flaw && __builtin_popcountll(known) > furthest) {
            furthest = __builtin_popcountll(known);
            flaw_set(flaw, drawing->flaw.line, "%s", drawing->flaw.text);
        }
        drawing->failures += !steer_feed(drawing, &feeds);
    }
    flaw_clear(&drawing->flaw);
    return (Value){0};
}

Value draw_input(const Declared *declared, const Plan *plan, uint64_t seed, Flaw *flaw)
{
    Drawing drawing = {.declared = declared, .plan = plan, .dice.rng = {rng_next(&(Rng){seed})}};
    return draw_some(&drawing, declared->count ? UINT64_MAX >> (MOST_NAMES - declared->count) : 0, flaw);
}

size_t draw_largest_size(const Declared *declared)
{
    const Rule *rule = declared->size;
    int64_t largest = 0;
    /* It grows with the values that bound it, or else it falls with them. */
    for (int falls = 0; falls < 2; falls++) {
        const ValueFamily extreme = {.habit = falls ? LOWEST : HIGHEST};
        Plan plan = plan_small(&extreme);
        plan.share = !falls;
        plan.longest = MOST_DRAWN;
        Drawing drawing = {.declared = declared, .plan = &plan};
        g_auto(Value) input = draw_some(&drawing, rule->uses, NULL);
        if (!input.is_list)
            continue;
        Scope scope = {.values = input.items};
        Span span = type_levels(rule->type) ? possible_lengths(rule, 0, rule->elements, &scope)
                                            : number_span(rule, rule->elements, &scope);
        largest = MAX(largest, span.low <= span.high ? span.high : 0);
    }
    return largest;
}
