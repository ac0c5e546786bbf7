#include "harness/input/declared/check.h"
#include "harness/input/declared/drawing.h"
#include "harness/input/declared/graph.h"
#include "harness/input/declared/sort.h"

/* Elements. Many faults need a value that stands elsewhere in the input too, or one beside it: an echo. */

static void remember(Drawing *drawing, const Value *value)
{
    if (!drawing->echo_one_in)
        return;
    Echo *echo = &drawing->echoes[value->is_list][drawing->echo_count[value->is_list]++ % ECHOES];
    echo->count = value->is_list ? MIN(value->count, ECHO_LENGTH) : 1;
    for (size_t i = 0; i < echo->count; i++)
        echo->numbers[i] = value->is_list ? value->items[i].number : value->number;
}

static const Echo *recall(Drawing *drawing, bool string)
{
    size_t count = MIN(drawing->echo_count[string], ECHOES);
    if (!count || !dice_chance(&drawing->dice, drawing->echo_one_in))
        return NULL;
    return &drawing->echoes[string][dice_uniform(&drawing->dice, count - 1)];
}

static Value pick(Drawing *drawing, const Choices *choices)
{
    Dice *dice = &drawing->dice;
    if (choices->alphabet)
        return (Value){.number = alphabet_pick(choices->alphabet, dice)};
    const Echo *echo = choices->list ? NULL : recall(drawing, false);
    uint64_t place = echo ? ((uint64_t)echo->numbers[0] - choices->low) / choices->step : 0;
    place += echo && dice_chance(dice, 2) ? dice_uniform(dice, 2) - 1 : 0;
    if (echo && place <= choices->last)
        return choices_at(choices, place);
    bool whole = drawing->rule->type.scalar == TYPE_DOUBLE && !choices->list && choices->step == 1 &&
                 choices->last >= 4 * MILLION && dice->habit >= PLAIN && dice->favourites % 4;
    uint64_t grain = whole ? MILLION / 2 : 1; /* halves make ties, and are easy to read */
    return choices_at(choices, dice_pick(dice, choices->last / grain, choices->plainest / grain) * grain);
}

static Value pick_other_than_once(Drawing *drawing, const Choices *choices)
{
    int misses = drawing->dice.misses;
    Value value = pick(drawing, choices);
    while (rule_has_once(drawing->rule, &value) && drawing->dice.misses++ < misses + 64)
        value = pick(drawing, choices);
    drawing->dice.misses = misses;
    return value;
}

/* Distinct things by any habit: picks among fewer places, sorted, and each moved up by its rank. */
static void spread(Drawing *drawing, const Element *element, Value *list, int level)
{
    g_autoptr(GPtrArray) places = value_parts(list, level);
    Choices choices = element_choices(drawing->rule, element, &drawing->scope);
    if (choices.none || !places->len || places->len - 1 > choices.last)
        return;
    uint64_t last = choices.last - (places->len - 1);
    g_auto(Value) picks = value_list(places->len);
    EACH_VALUE (one, &picks)
        one->number = (int64_t)(dice_pick(&drawing->dice, last, MIN(choices.plainest, last)) + INT64_MIN);
    sort_rising(&picks);
    dice_shuffle(&drawing->dice, places->pdata, places->len, sizeof(void *));
    for (size_t i = 0; i < picks.count; i++) {
        value_clear(places->pdata[i]);
        *(Value *)places->pdata[i] = choices_at(&choices, (uint64_t)picks.items[i].number - INT64_MIN + i);
    }
}

/* At once, since rows that must differ must do so when sorted. */
static void sort_inside(const Rule *rule, Value *list, int level)
{
    if (rule->order == INSIDE && level == 1)
        sort_rising(list);
}

/* Makes the string a part of the echo, or the echo a part of it. */
static void blend(Drawing *drawing, Value *string, const Echo *echo, const Alphabet *alphabet)
{
    size_t common = MIN(string->count, echo->count), slack = MAX(string->count, echo->count) - common;
    size_t shift = dice_chance(&drawing->dice, 2) ? dice_uniform(&drawing->dice, slack)
                                                  : slack * dice_chance(&drawing->dice, 3);
    for (size_t i = 0; i < common; i++) {
        int64_t character = echo->numbers[i + (common < echo->count ? shift : 0)];
        if (alphabet_has(alphabet, character))
            string->items[i + (common < string->count ? shift : 0)].number = character;
    }
}

static bool draw_string(Drawing *drawing, Value *string, const Element *element)
{
    const Rule *rule = drawing->rule;
    int level = rule->type.depth;
    int64_t length = draw_length(drawing, level, element);
    if (length < 0)
        return false;
    bool distinct = level ? level == 1 && rule->distinct_inside : rule->distinct;
    const Echo *echo = distinct || rule->once.count ? NULL : recall(drawing, true);
    if (echo && level && !rule->rectangular && !dice_chance(&drawing->dice, 3) &&
        span_has(length_span(rule, level, element, &drawing->scope), (int64_t)echo->count))
        length = (int64_t)echo->count;
    if (element->pattern) {
        *string = pattern_draw(element->pattern, length, &drawing->dice);
        return true;
    }
    Choices choices = element_choices(rule, element, &drawing->scope);
    *string = value_list(length);
    EACH_VALUE (character, string)
        *character = pick_other_than_once(drawing, &choices);
    if (echo)
        blend(drawing, string, echo, element->alphabet);
    if (distinct)
        spread(drawing, element, string, 1);
    sort_inside(rule, string, level);
    return true;
}

static bool draw_element(Drawing *drawing, Value *value, const Element *element)
{
    const Rule *rule = drawing->rule;
    Choices choices = element_choices(rule, element, &drawing->scope);
    if (rule->type.scalar == TYPE_STRING && !choices.list) {
        if (!draw_string(drawing, value, element))
            return false;
    } else if (choices.none) {
        g_autofree char *range = choices.list ? g_strdup("one_of") : bounds_text(&element->range);
        return flaw_set(&drawing->flaw, rule->line, "%s: there is nothing within %s", rule->name, range);
    } else if (is_drawn_as_length(drawing)) {
        value->number = draw_as_length(drawing, number_span(rule, element, &drawing->scope));
    } else {
        *value = pick_other_than_once(drawing, &choices);
    }
    remember(drawing, value);
    return true;
}

/* Arrays */

/* Whether spread() sees to it that the elements differ. */
static bool can_spread(const Rule *rule, const Scope *scope)
{
    return !rule->column_count && !rule->graph &&
           (rule->type.scalar != TYPE_STRING || allowed_values(rule->elements, scope));
}

/* Counts a pick that was no use, and says whether to try another. The last of n choices takes about n tries.
 */
static bool try_again(Drawing *drawing, Value *useless, size_t *tries, size_t count)
{
    drawing->waste += 2 + value_size(useless);
    value_clear(useless);
    drawing->dice.misses = MIN(drawing->dice.misses + 1, 64);
    return ++*tries < 100 + 10 * count && !drawing->too_large && drawing->waste < drawing->most_waste;
}

/* The innermost array, whose first two cells may be given. */
static bool draw_row(Drawing *drawing, Value *row, int level, const int64_t *ends)
{
    const Rule *rule = drawing->rule;
    int64_t length = draw_length(drawing, level, rule->elements);
    if (length < 0)
        return false;
    *row = value_list(length);
    drawing->scope.row = row;
    bool distinct = level ? rule->distinct_inside || rule->distinct_all : rule->distinct;
    bool spreads = distinct && can_spread(rule, &drawing->scope);
    g_autoptr(GHashTable) seen = distinct && !spreads ? hashes_new() : NULL;
    for (size_t i = 0, tries = 0; i < row->count;) {
        Value *cell = &row->items[i];
        drawing->scope.place = level ? drawing->scope.place : i;
        size_t size = drawing->size;
        if (ends && i < 2)
            cell->number = ends[i];
        else if (!draw_element(drawing, cell, rule_element(rule, i)))
            return false;
        if (!seen || hashes_add(seen, value_hash(cell))) {
            drawing->dice.misses -= seen && drawing->dice.misses && dice_chance(&drawing->dice, 4);
            i++, tries = 0;
            continue;
        }
        drawing->size = size;
        if (!try_again(drawing, cell, &tries, i))
            value_cut(row, i, SIZE_MAX);
    }
    if (spreads)
        spread(drawing, rule->elements, row, 1);
    sort_inside(rule, row, level);
    return true;
}

static Edge *draw_edges(Drawing *drawing, size_t count, Span nodes)
{
    const Rule *rule = drawing->rule;
    if (!span_has(graph_edge_counts(rule->graph, span_count(nodes)), (int64_t)count))
        return NULL;
    const Bounds *second = &rule_element(rule, 1)->range;
    bool downward = second->high && second->high->by_row, upward = second->low && second->low->by_row;
    Edge *edges = graph_draw(rule->graph, span_count(nodes), count, upward || downward, &drawing->dice);
    for (size_t i = 0; downward && i < count; i++)
        edges[i] = (Edge){edges[i].to, edges[i].from};
    return edges;
}

/* Stops short if no more rows can be found; whether that leaves enough is for the check to say. */
static bool draw_rows(Drawing *drawing, Value *rows)
{
    const Rule *rule = drawing->rule;
    int64_t length = draw_length(drawing, 0, rule->elements);
    if (length < 0)
        return false;
    *rows = value_list(length);
    Span nodes = rule->graph ? graph_nodes(rule, &drawing->scope) : (Span){0};
    g_autofree Edge *edges = rule->graph ? draw_edges(drawing, length, nodes) : NULL;
    bool spreads = rule->distinct_all && can_spread(rule, &drawing->scope);
    g_autoptr(GHashTable) seen = rule_wants_distinct(rule) && !spreads ? hashes_new() : NULL;
    for (size_t i = 0, tries = 0; i < rows->count;) {
        Value *row = &rows->items[i];
        drawing->scope.place = i;
        size_t size = drawing->size;
        int64_t ends[] = {edges ? (int64_t)(nodes.low + edges[i].from) : 0,
                          edges ? (int64_t)(nodes.low + edges[i].to) : 0};
        bool drawn = draw_row(drawing, row, 1, edges ? ends : NULL);
        const Formula *broken = drawn ? rule_broken_condition(rule, &drawing->scope) : NULL;
        if (drawn && !broken && (!seen || rule_admits(rule, row, seen))) {
            drawing->dice.misses -= drawing->dice.misses && dice_chance(&drawing->dice, 4);
            i++, tries = 0;
            continue;
        }
        drawing->size = size;
        if (try_again(drawing, row, &tries, drawn ? i : 0))
            continue;
        if (!drawn || (broken && !i))
            return drawn &&
                   flaw_set(&drawing->flaw, rule->line, "%s: no row meets %s", rule->name, broken->text);
        value_cut(rows, i, SIZE_MAX);
    }
    if (spreads)
        spread(drawing, rule->elements, rows, 2);
    return true;
}

/* The whole value */

static void arrange(Drawing *drawing, Value *list)
{
    const Rule *rule = drawing->rule;
    bool places_matter = rule->type.depth
                             ? rule->type.depth == 1 && rule->column_count
                             : rule->elements->pattern || allowed_values(rule->elements, &drawing->scope);
    const Formula *each = rule->type.depth == 2 ? rule->lengths[1].high : rule->elements->range.high;
    bool by_place = each && each->by_row;
    if (!drawing->arrangement || !list->count || places_matter || rule->order || rule->symmetric || by_place)
        return;
    if (drawing->arrangement != IN_RUNS) {
        (drawing->arrangement == RISING ? sort_rising : sort_falling)(list);
        return;
    }
    for (size_t i = 1; i < list->count && !rule_wants_distinct(rule) && !rule->graph; i++) {
        if (dice_chance(&drawing->dice, 2))
            continue;
        value_clear(&list->items[i]);
        list->items[i] = value_copy(&list->items[i - 1]);
    }
}

static void place_once(Drawing *drawing, Value *value)
{
    const Value *once = &drawing->rule->once;
    g_autoptr(GPtrArray) leaves = value_parts(value, type_levels(drawing->rule->type));
    EACH_VALUE (single, once)
        if (leaves->len)
            *(Value *)g_ptr_array_steal_index_fast(leaves, dice_uniform(&drawing->dice, leaves->len - 1)) =
                *single;
}

bool draw_value(Drawing *drawing, Value *value)
{
    const Rule *rule = drawing->rule;
    bool drawn = rule->type.depth == 2   ? draw_rows(drawing, value)
                 : rule->type.depth == 1 ? draw_row(drawing, value, 0, NULL)
                                         : draw_element(drawing, value, rule->elements);
    if (!drawn)
        return false;
    arrange(drawing, value);
    if (rule->once.count)
        place_once(drawing, value);
    rule_arrange(rule, value, &drawing->scope);
    return true;
}
