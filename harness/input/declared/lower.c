/* Edits that make numbers and characters plainer, and leave the lengths alone. */
#include "harness/input/declared/shrink.h"
#include "harness/input/declared/sort.h"

enum { NEARBY = 8, FEW_LEAVES = 24, ESCAPES = 400 };

/* A number or character of an input. The edits name it by its place among all of them. */
typedef struct {
    int64_t *number;
    const Rule *rule;
    const Element *element;
    const Value *list; /* that holds it */
} Leaf;

#define LEAF(leaves, place) (&g_array_index(leaves, Leaf, place))

static void gather(Leaf leaf, Value *value, int level, GArray *leaves)
{
    leaf.number = &value->number;
    if (!value->is_list)
        g_array_append_val(leaves, leaf);
    leaf.list = value;
    for (size_t i = 0; i < value->count; i++) {
        leaf.element = level == leaf.rule->type.depth - 1 ? rule_element(leaf.rule, i) : leaf.element;
        gather(leaf, &value->items[i], level + 1, leaves);
    }
}

static GArray *leaves_of(const Declared *declared, const Value *input)
{
    GArray *leaves = g_array_new(false, false, sizeof(Leaf));
    for (const Rule *rule = declared->rules; rule < declared->rules + declared->count; rule++)
        gather((Leaf){.rule = rule, .element = rule->elements}, &input->items[rule->index], 0, leaves);
    return leaves;
}

static bool is_character(const Leaf *leaf)
{
    return leaf->rule->type.scalar == TYPE_STRING;
}

/* Where a leaf is headed. Mending moves a number from there into its range. */
static int64_t plainest(const Leaf *leaf)
{
    if (!is_character(leaf))
        return 0;
    int64_t character = *leaf->number;
    const Alphabet *alphabet = leaf->element->alphabet;
    int64_t best = character > 127              ? character
                   : g_ascii_isdigit(character) ? '0'
                   : g_ascii_isupper(character) ? 'A'
                   : g_ascii_islower(character) ? 'a'
                                                : character;
    best = alphabet && !leaf->element->pattern ? character : best;
    for (guint i = 0; alphabet && !leaf->element->pattern && i < alphabet->len; i++) {
        int64_t first = g_array_index(alphabet, Span, i).low;
        if (leaf_weight(first, TYPE_STRING) < leaf_weight(best, TYPE_STRING) &&
            !rule_has_once(leaf->rule, &(Value){.number = first}))
            best = first;
    }
    return best;
}

/* An edit: which leaves go with the one at `place`, and what becomes of them. */
typedef enum { ALONE, EQUALS, ITS_LIST, ITS_VALUE, ALL_ABOVE, WITH_OTHER, AGAINST_OTHER } Company;

typedef struct {
    size_t place, other;
    Company company;
} Move;

static bool goes_along(Move move, size_t place, const Leaf *leaf, const Leaf *lead, int64_t number)
{
    bool alike = is_character(leaf) == is_character(lead) &&
                 type_unit(leaf->rule->type) == type_unit(lead->rule->type) &&
                 !(leaf->rule->forces_length && !leaf->list);
    switch (move.company) {
    case EQUALS:
        return alike && *leaf->number == number;
    case ITS_LIST:
        return leaf->list == lead->list;
    case ITS_VALUE:
        return leaf->rule == lead->rule;
    case ALL_ABOVE:
        return alike && (number < 0 ? *leaf->number <= number : *leaf->number >= number);
    default:
        return move.company != ALONE && place == move.other && alike;
    }
}

/* Sets the leading leaf, and moves its company as far. */
static Tried try_move(Shrinker *shrinker, Move move, int64_t target)
{
    if (shrinker->stopped)
        return PASSED;
    Value edited = value_copy(&shrinker->best);
    g_autoptr(GArray) leaves = leaves_of(shrinker->declared, &edited);
    const Leaf *lead = move.place < leaves->len ? LEAF(leaves, move.place) : NULL;
    int64_t old = lead ? *lead->number : 0;
    uint64_t distance = (uint64_t)target - old;
    for (size_t i = 0; lead && i < leaves->len; i++) {
        const Leaf *leaf = LEAF(leaves, i);
        if (leaf == lead || goes_along(move, i, leaf, lead, old))
            *leaf->number = (int64_t)(*leaf->number +
                                      (leaf != lead && move.company == AGAINST_OTHER ? -distance : distance));
    }
    return shrinker_try(shrinker, edited);
}

/* The leaf as it now stands in the best input; its number is NULL if there is none. */
static Leaf leaf_now(const Shrinker *shrinker, size_t place)
{
    g_autoptr(GArray) leaves = leaves_of(shrinker->declared, &shrinker->best);
    return place < leaves->len ? *LEAF(leaves, place) : (Leaf){0};
}

static void lower_character(Shrinker *shrinker, Move move, const Leaf *leaf)
{
    int64_t character = *leaf->number, goal = plainest(leaf);
    int64_t own_kind = g_ascii_isdigit(character) ? '0' : g_ascii_isupper(character) ? 'A' : 'a';
    for (int i = 0; i < 2 * NEARBY; i++) {
        int64_t target = (i < NEARBY ? goal : own_kind) + i % NEARBY;
        if (g_unichar_validate(target) &&
            leaf_weight(target, TYPE_STRING) < leaf_weight(character, TYPE_STRING) &&
            try_move(shrinker, move, target) == KEPT)
            return;
    }
    if (character > own_kind + NEARBY && character < 128)
        try_move(shrinker, move, character - 1);
}

/* The plainest numbers first, then halving, then the steps that halving misses, as for multiples of 3. */
static void lower_number(Shrinker *shrinker, Move move, int64_t number, int64_t unit)
{
    int64_t sign = number < 0 ? -1 : 1;
    for (int64_t grain = unit; grain > 1; grain /= 10)
        if (number % grain && try_move(shrinker, move, number - number % grain) == KEPT)
            return;
    for (int64_t small = 0; small < (move.company == ALONE ? 2 * NEARBY : 3) && small * unit < number / sign;
         small++)
        if (try_move(shrinker, move, sign * small * unit) == KEPT)
            return;
    if (number < 0 && try_move(shrinker, move, -number) == KEPT)
        return;
    while (number % unit)
        unit /= 10;
    number /= unit;
    int64_t passes = 0, fails = number;
    /* If one less passes, halving would most likely find nothing. */
    bool gives = try_move(shrinker, move, number / 2 * unit) == KEPT ? (fails = number / 2)
                 : try_move(shrinker, move, (number - sign) * unit) == KEPT
                     ? (passes = number / 2, fails = number - sign)
                     : false;
    while (gives && (fails - passes) / 2 && !shrinker->stopped) {
        int64_t middle = passes + (fails - passes) / 2;
        *(try_move(shrinker, move, middle * unit) == KEPT ? &fails : &passes) = middle;
    }
    for (int64_t less = 10; fails == number && move.company <= EQUALS && number / less; less *= 10) {
        if (try_move(shrinker, move, number / less * unit) == KEPT ||
            try_move(shrinker, move, number % less * unit) == KEPT ||
            try_move(shrinker, move, (number - sign * less) * unit) == KEPT || less > INT64_MAX / 10)
            return;
    }
    for (int64_t less = 2;
         fails == number && move.company == ALONE && less <= NEARBY + 2 && less < number / sign; less++)
        if (try_move(shrinker, move, (number - sign * less) * unit) == KEPT ||
            try_move(shrinker, move, number / less * unit) == KEPT)
            return;
}

static void lower(Shrinker *shrinker, Move move)
{
    Leaf leaf = leaf_now(shrinker, move.place);
    if (!leaf.number)
        return;
    if (!is_character(&leaf) && *leaf.number)
        lower_number(shrinker, move, MAX(*leaf.number, -INT64_MAX), type_unit(leaf.rule->type));
    else if (is_character(&leaf) && move.company <= EQUALS)
        lower_character(shrinker, move, &leaf);
}

/* Many at once */

static size_t leaf_count(const Shrinker *shrinker, G_GNUC_UNUSED const void *what)
{
    g_autoptr(GArray) leaves = leaves_of(shrinker->declared, &shrinker->best);
    return leaves->len;
}

static bool flatten(Shrinker *shrinker, G_GNUC_UNUSED const void *what, size_t start, size_t count)
{
    Value edited = value_copy(&shrinker->best);
    g_autoptr(GArray) leaves = leaves_of(shrinker->declared, &edited);
    for (size_t i = start; i < start + count; i++) {
        const Leaf *leaf = LEAF(leaves, i);
        if (leaf->list && !rule_has_once(leaf->rule, &(Value){.number = *leaf->number}))
            *leaf->number = plainest(leaf);
    }
    return shrinker_try(shrinker, edited) == KEPT;
}

static int by_number(const void *left, const void *right)
{
    int64_t a = *((const Leaf *)left)->number, b = *((const Leaf *)right)->number;
    return (a > b) - (a < b);
}

/* Keeps the order and the signs of the numbers, and closes the gaps between them. `only` may be NULL for all.
 */
static void rank(Shrinker *shrinker, const Rule *only)
{
    Value edited = value_copy(&shrinker->best);
    g_autoptr(GArray) leaves = leaves_of(shrinker->declared, &edited);
    g_autoptr(GArray) ranked = g_array_new(false, false, sizeof(Leaf));
    for (guint i = 0; i < leaves->len; i++) {
        const Leaf *leaf = LEAF(leaves, i);
        if (only ? leaf->rule == only
                 : is_whole_number((Type){leaf->rule->type.scalar}) &&
                       (leaf->list || !leaf->rule->bounds_length))
            g_array_append_val(ranked, *leaf);
    }
    g_array_sort(ranked, by_number);
    int64_t next = 0, last = 0;
    for (guint i = 0; i < ranked->len && *LEAF(ranked, i)->number < 0; i++)
        next -= !i || by_number(LEAF(ranked, i - 1), LEAF(ranked, i));
    for (guint i = 0; i < ranked->len; i++) {
        int64_t *number = LEAF(ranked, i)->number;
        next += i && *number != last;
        next += !next && *number;
        last = *number;
        *number = next * type_unit(LEAF(ranked, i)->rule->type);
    }
    shrinker_try(shrinker, edited);
}

void lower_together(Shrinker *shrinker)
{
    const Declared *declared = shrinker->declared;
    flatten(shrinker, NULL, 0, leaf_count(shrinker, NULL));
    rank(shrinker, NULL);
    size_t place = 0;
    for (const Rule *rule = declared->rules; rule < declared->rules + declared->count; rule++) {
        if (rule->type.depth && rule->type.scalar != TYPE_STRING)
            rank(shrinker, rule);
        if (!type_levels(rule->type))
            lower(shrinker, (Move){place});
        g_autoptr(GPtrArray) own = value_parts(&shrinker->best.items[rule->index], type_levels(rule->type));
        place += own->len;
    }
    cut_in_pieces(shrinker, &(Cutter){leaf_count, flatten}, NULL);
}

void lower_each(Shrinker *shrinker)
{
    size_t steps = shrinker->steps, count = leaf_count(shrinker, NULL);
    /* Those that are tied move together first; each alone would creep down by turns. */
    static const Company COMPANIES[] = {ALL_ABOVE, EQUALS, ALONE, ITS_LIST, ITS_VALUE};
    for (size_t i = 0; i < G_N_ELEMENTS(COMPANIES); i++)
        for (size_t place = 0;
             place < count && (count <= 4 * FEW_LEAVES || COMPANIES[i] == ALONE) && !shrinker->stopped;
             place++)
            lower(shrinker, (Move){place, .company = COMPANIES[i]});
    for (size_t place = 0; place < count && count <= FEW_LEAVES && shrinker->steps == steps; place++) {
        for (size_t other = place + 1; other < count; other++) {
            lower(shrinker, (Move){place, other, WITH_OTHER});
            lower(shrinker, (Move){place, other, AGAINST_OTHER});
        }
    }
}

void reorder(Shrinker *shrinker)
{
    for (size_t i = 0; i < shrinker->declared->count; i++) {
        for (size_t second = 0; second < MIN(shrinker->best.items[i].count, FEW_LEAVES); second++) {
            Value edited = value_copy(&shrinker->best), *items = edited.items[i].items, item = items[second];
            if (second) {
                items[second] = items[second - 1];
                items[second - 1] = item;
            } else {
                sort_rising(&edited.items[i]);
            }
            shrinker_try(shrinker, edited);
        }
    }
}

/* A shorter input may need other numbers: two that add up to what three did. */
void escape(Shrinker *shrinker)
{
    const Declared *declared = shrinker->declared;
    Rng rng = {value_hash(&shrinker->best)};
    for (int left = ESCAPES; left-- && declared->count && value_size(&shrinker->best) <= 4 * FEW_LEAVES;) {
        Value edited = value_copy(&shrinker->best), *list = &edited.items[rng_below(&rng, declared->count)];
        g_autoptr(GArray) before = leaves_of(declared, &shrinker->best);
        if (list->count && rng_below(&rng, 4))
            value_cut(list, rng_below(&rng, list->count), 1);
        g_autoptr(GArray) leaves = leaves_of(declared, &edited);
        for (size_t changes = rng_between(&rng, 1, 3); leaves->len && changes--;) {
            const Leaf *leaf = LEAF(leaves, rng_below(&rng, leaves->len)),
                       *model = LEAF(before, rng_below(&rng, before->len));
            uint64_t own = *leaf->number, other = *model->number;
            uint64_t options[] = {other, own + other, own + 1, own - 1, own * 2, rng_below(&rng, NEARBY)};
            if (is_character(leaf) == is_character(model))
                *leaf->number =
                    (int64_t)options[rng_below(&rng, is_character(leaf) ? 1 : G_N_ELEMENTS(options))];
        }
        if (shrinker_try(shrinker, edited) == KEPT)
            return;
    }
}
