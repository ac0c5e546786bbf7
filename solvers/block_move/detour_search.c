#include "solvers/block_move/detour_search.h"

#include "solvers/block_move/index_queue.h"
#include "solvers/block_move/steps.h"
#include "solvers/pages.h"
#include "solvers/simd.h"

typedef struct {
    Masks open;    /* the places where the robot fits, and that the search has not settled */
    Masks waiting; /* those that this level has reached from other words */
} Word;

/* Places that a level settled in one word, and from which a step back may lead somewhere new. */
typedef struct {
    Masks places;
    size_t word;
} Origin;

typedef struct {
    Origin *origins;
    size_t count, capacity;
} Level;

typedef struct {
    Strip strip;
    Word *words; /* row by row, inside a border that is all wall */
    size_t stride;
    size_t prepared;  /* rows */
    size_t furthest;  /* the last word, in reading order, that has been visited */
    IndexQueue queue; /* the words with places waiting */
    Level levels[2];  /* this one and the last */
    Effort effort;
} Search;

enum { WORDS_PER_GROUP = 64 };

static size_t first_word(const Search *search, size_t row)
{
    return (row - search->strip.top + 1) * search->stride;
}

/* Works out where the robot fits, down to the row below a word. */
ALWAYS_INLINE void prepare_rows_past(Search *search, size_t word)
{
    const Board board = *search->strip.board;
    for (; search->prepared * search->stride <= word; search->prepared++) {
        size_t row = search->strip.top + search->prepared;
        if (row > search->strip.bottom)
            return;
        Word *words = &search->words[first_word(search, row)];
        for (size_t i = 0; i < board.stride; i++)
            words[i].open = masks_at(&board, row, i);
    }
}

static bool reserve_origins(Level *level)
{
    if (level->count + WORDS_PER_GROUP < level->capacity)
        return true;
    size_t capacity = 4 * (level->capacity + WORDS_PER_GROUP);
    Origin *origins =
        pages_grown(level->origins, level->capacity * sizeof *origins, capacity * sizeof *origins);
    if (origins)
        *level = (Level){.origins = origins, .count = level->count, .capacity = capacity};
    return origins;
}

/* Says whether any of the places was open. */
ALWAYS_INLINE uint64_t add_waiting(Word *word, Masks places)
{
    places = masks_common(places, word->open);
    word->waiting = masks_joined(word->waiting, places);
    return masks_any(places);
}

ALWAYS_INLINE bool can_step_back(const Word *word, size_t stride, Masks places)
{
    BackSteps one = back_steps(places, 1), two = back_steps(places, 2);
    Masks here = masks_common(masks_joined(one.here, two.here), word->open);
    Masks left = masks_common(masks_joined(one.left, two.left), word[-1].open);
    Masks above = masks_common(masks_joined(one.above, two.above), (word - stride)->open);
    return masks_any(masks_joined(here, masks_joined(left, above)));
}

/* Settles all that this level reaches in a group of 64 words. Steps forward keep to reading order, so
 * each word needs one visit. The masks have a bit for each word; with a stride of 3:
 *
 *   right     1.......   word 0 has reached the next word
 *   down      1.......   and the one below
 *   now due   .1.1....   right << 1 | down << stride; what is shifted out goes to the queue
 */
ALWAYS_INLINE void settle(Search *search, size_t group, uint64_t due)
{
    Word *words = search->words;
    size_t stride = search->stride;
    Level *level = &search->levels[0];
    Origin *end = level->origins + level->count;
    uint64_t right = 0, down = 0, same_group = stride < 64 ? UINT64_MAX : 0;
    for (; due; due &= due - 1) {
        size_t bit = (size_t)__builtin_ctzll(due), word = group * 64 + bit;
        Masks settled = forward_in_word(words[word].waiting, words[word].open);
        words[word] = (Word){.open = masks_without(words[word].open, settled)};
        right |= add_waiting(&words[word + 1], forward_right(settled)) << bit;
        down |= add_waiting(&words[word + stride], forward_down(settled)) << bit;
        due |= (right << 1 | (down << stride % 64 & same_group)) & UINT64_MAX << bit;
        /* Whether it can step back is a coin toss, so it is always written, and kept by arithmetic. */
        *end = (Origin){.places = settled, .word = word};
        end += can_step_back(&words[word], stride, settled);
        search->effort.visits++;
        search->furthest = word > search->furthest ? word : search->furthest;
    }
    index_queue_add(search->queue, group + 1, right >> 63);
    index_queue_add(search->queue, group + stride / 64, down << stride % 64 & ~same_group);
    index_queue_add(search->queue, group + stride / 64 + 1, down >> 1 >> (63 - stride % 64));
    level->count = (size_t)(end - level->origins);
}

ALWAYS_INLINE void start_from(Search *search, size_t word, Masks places)
{
    index_queue_add(search->queue, word / 64, add_waiting(&search->words[word], places) << word % 64);
}

ALWAYS_INLINE void step_back_from(Search *search, Level level, int detour)
{
    for (size_t i = 0; i < level.count; i++) {
        const Origin *origin = &level.origins[i];
        BackSteps steps = back_steps(origin->places, detour);
        start_from(search, origin->word, steps.here);
        start_from(search, origin->word - 1, steps.left);
        start_from(search, origin->word - search->stride, steps.above);
    }
}

ALWAYS_INLINE void open_next_level(Search *search)
{
    Level done = search->levels[0], last = search->levels[1];
    step_back_from(search, done, 1);
    step_back_from(search, last, 2);
    search->levels[0] = (Level){.origins = last.origins, .count = 0, .capacity = last.capacity};
    search->levels[1] = done;
    search->effort.detour++;
}

/* The places that fit and are no longer open. */
static Masks reached(const Search *search, size_t row, size_t word)
{
    if (row - search->strip.top >= search->prepared)
        return (Masks){0};
    return masks_without(masks_at(search->strip.board, row, word),
                         search->words[first_word(search, row) + word].open);
}

static bool has_crossed(const Search *search)
{
    size_t bottom = search->strip.bottom, last = search->strip.board->cols - 1;
    if (!is_last(search->strip))
        return search->furthest >= first_word(search, bottom);
    return (last && reached(search, bottom, (last - 1) / 64).flat >> (last - 1) % 64 & 1) ||
           reached(search, bottom - 1, last / 64).upright >> last % 64 & 1;
}

ALWAYS_INLINE SearchState run(Search *search, size_t most_visits)
{
    do {
        size_t group;
        for (uint64_t due; (due = index_queue_take(search->queue, &group));) {
            if (!reserve_origins(&search->levels[0]))
                return OUT_OF_MEMORY;
            prepare_rows_past(search, group * 64 + 63);
            settle(search, group, due);
        }
        if (has_crossed(search) || search->levels[0].count + search->levels[1].count == 0)
            return ANSWERED;
        open_next_level(search);
    } while (search->effort.visits <= most_visits);
    return SEARCHING;
}

TARGET_AVX2 static SearchState run_avx2(Search *search, size_t most_visits)
{
    return run(search, most_visits);
}

SearchState least_detour(Strip strip, Masks *places, size_t most_visits, Effort *effort)
{
    size_t words = strip.board->stride, count = (strip.bottom - strip.top + 3) * (words + 1);
    Search search = {.strip = strip,
                     .words = pages_new(count * sizeof(Word)),
                     .stride = words + 1,
                     .queue = index_queue_new(count)};
    SearchState state = OUT_OF_MEMORY;
    if (search.words && search.queue.bits) {
        prepare_rows_past(&search, 0);
        for (size_t i = 0; i < words; i++)
            start_from(&search, first_word(&search, strip.top) + i, places[i]);
        state = simd_level() >= SIMD_AVX2 ? run_avx2(&search, most_visits) : run(&search, most_visits);
        if (state == ANSWERED && !has_crossed(&search))
            search.effort.detour = -1;
        for (size_t i = 0; i < words; i++)
            places[i] = reached(&search, strip.bottom, i);
    }
    *effort = search.effort;
    pages_free(search.words, count * sizeof(Word));
    free(search.queue.bits);
    for (int i = 0; i < 2; i++)
        pages_free(search.levels[i].origins, search.levels[i].capacity * sizeof(Origin));
    return state;
}
