#include "solvers/block_move/detour.h"

#include "solvers/block_move/agenda.h"
#include "solvers/block_move/glide.h"
#include "solvers/pages.h"
#include "solvers/simd.h"

typedef struct {
    Masks open;    /* the places where the robot fits, and that the search has not settled */
    Masks waiting; /* those that this level has reached from other words */
} Word;

/* Places that a level settled in one word, and from which a step with a detour may lead somewhere new. */
typedef struct {
    Masks places;
    size_t word;
} Seed;

typedef struct {
    Seed *seeds;
    size_t count, capacity;
} Level;

typedef struct {
    Strip strip;
    Word *words; /* row by row, inside a border that is all wall */
    size_t stride;
    size_t derived;  /* rows */
    size_t furthest; /* the last word, in reading order, that has been visited */
    Agenda agenda;   /* the words with places waiting */
    Level levels[2]; /* this one and the last */
    Effort effort;
} Search;

enum { SEEDS_PER_GROUP = 64 };

static size_t first_word(const Search *search, size_t row)
{
    return (row - search->strip.top + 1) * search->stride;
}

/* Works out where the robot fits, down to the row below a word. */
ALWAYS_INLINE void derive_past(Search *search, size_t word)
{
    const Board board = *search->strip.board;
    for (; search->derived * search->stride <= word; search->derived++) {
        size_t row = search->strip.top + search->derived;
        if (row > search->strip.bottom)
            return;
        Word *words = &search->words[first_word(search, row)];
        for (size_t i = 0; i < board.stride; i++)
            words[i].open = masks_at(&board, row, i);
    }
}

static bool make_room(Level *level)
{
    if (level->count + SEEDS_PER_GROUP < level->capacity)
        return true;
    size_t capacity = 4 * (level->capacity + SEEDS_PER_GROUP);
    Seed *seeds = pages_grown(level->seeds, level->capacity * sizeof *seeds, capacity * sizeof *seeds);
    if (seeds)
        *level = (Level){seeds, level->count, capacity};
    return seeds;
}

/* Says whether any of the places was open. */
ALWAYS_INLINE uint64_t offer(Word *word, Masks places)
{
    places = masks_common(places, word->open);
    word->waiting = masks_joined(word->waiting, places);
    return masks_any(places);
}

ALWAYS_INLINE bool leads_on(const Word *word, size_t stride, Masks places)
{
    Retreat one = retreat(places, 1), two = retreat(places, 2);
    Masks here = masks_common(masks_joined(one.here, two.here), word->open);
    Masks left = masks_common(masks_joined(one.left, two.left), word[-1].open);
    Masks above = masks_common(masks_joined(one.above, two.above), (word - stride)->open);
    return masks_any(masks_joined(here, masks_joined(left, above)));
}

/* Settles all that this level reaches in a group of 64 words. Gliding only leads on in reading order, so
 * each word needs one visit. */
ALWAYS_INLINE void settle(Search *search, size_t group, uint64_t due)
{
    Word *words = search->words;
    size_t stride = search->stride;
    Level *level = &search->levels[0];
    Seed *end = level->seeds + level->count;
    uint64_t right = 0, down = 0, near = stride < 64 ? UINT64_MAX : 0;
    for (; due; due &= due - 1) {
        size_t bit = (size_t)__builtin_ctzll(due), word = group * 64 + bit;
        Masks settled = glide(words[word].waiting, words[word].open);
        words[word] = (Word){masks_without(words[word].open, settled)};
        right |= offer(&words[word + 1], glide_right(settled)) << bit;
        down |= offer(&words[word + stride], glide_down(settled)) << bit;
        due |= (right << 1 | (down << stride % 64 & near)) & UINT64_MAX << bit;
        /* Whether it leads on is a coin toss, so the seed is always written, and kept by arithmetic. */
        *end = (Seed){settled, word};
        end += leads_on(&words[word], stride, settled);
        search->effort.visits++;
        search->furthest = word > search->furthest ? word : search->furthest;
    }
    agenda_add(search->agenda, group + 1, right >> 63);
    agenda_add(search->agenda, group + stride / 64, down << stride % 64 & ~near);
    agenda_add(search->agenda, group + stride / 64 + 1, down >> 1 >> (63 - stride % 64));
    level->count = (size_t)(end - level->seeds);
}

ALWAYS_INLINE void start_from(Search *search, size_t word, Masks places)
{
    agenda_add(search->agenda, word / 64, offer(&search->words[word], places) << word % 64);
}

ALWAYS_INLINE void sow(Search *search, Level level, int detour)
{
    for (size_t i = 0; i < level.count; i++) {
        const Seed *seed = &level.seeds[i];
        Retreat steps = retreat(seed->places, detour);
        start_from(search, seed->word, steps.here);
        start_from(search, seed->word - 1, steps.left);
        start_from(search, seed->word - search->stride, steps.above);
    }
}

ALWAYS_INLINE void open_next_level(Search *search)
{
    Level done = search->levels[0], last = search->levels[1];
    sow(search, done, 1);
    sow(search, last, 2);
    search->levels[0] = (Level){last.seeds, 0, last.capacity};
    search->levels[1] = done;
    search->effort.detour++;
    search->effort.depth = search->furthest / search->stride;
}

/* The places that fit and are no longer open. */
static Masks reached(const Search *search, size_t row, size_t word)
{
    if (row - search->strip.top >= search->derived)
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

ALWAYS_INLINE Progress run(Search *search, GiveUp *give_up, void *data)
{
    do {
        size_t group;
        for (uint64_t due; (due = agenda_take(search->agenda, &group));) {
            if (!make_room(&search->levels[0]))
                return OUT_OF_MEMORY;
            derive_past(search, group * 64 + 63);
            settle(search, group, due);
        }
        if (has_crossed(search) || search->levels[0].count + search->levels[1].count == 0)
            return ANSWERED;
        open_next_level(search);
    } while (!give_up || !give_up(search->strip, search->effort, data));
    return SEARCHING;
}

TARGET_AVX2 static Progress run_avx2(Search *search, GiveUp *give_up, void *data)
{
    return run(search, give_up, data);
}

Progress least_detour(Strip strip, Masks *places, GiveUp *give_up, void *data, Effort *effort)
{
    size_t words = strip.board->stride, count = (strip.bottom - strip.top + 3) * (words + 1);
    Search search = {strip, pages_new(count * sizeof(Word)), words + 1, .agenda = agenda_new(count)};
    Progress progress = OUT_OF_MEMORY;
    if (search.words && search.agenda.bits) {
        derive_past(&search, 0);
        for (size_t i = 0; i < words; i++)
            start_from(&search, first_word(&search, strip.top) + i, places[i]);
        progress = simd_level() >= SIMD_AVX2 ? run_avx2(&search, give_up, data) : run(&search, give_up, data);
        if (progress == ANSWERED && !has_crossed(&search))
            search.effort.detour = -1;
        for (size_t i = 0; i < words; i++)
            places[i] = reached(&search, strip.bottom, i);
    }
    *effort = search.effort;
    pages_free(search.words, count * sizeof(Word));
    free(search.agenda.bits);
    for (int i = 0; i < 2; i++)
        pages_free(search.levels[i].seeds, search.levels[i].capacity * sizeof(Seed));
    return progress;
}

Progress search_by_detour(const Board *board, GiveUp *give_up, void *data, Effort *effort)
{
    Masks start[BOARD_MAX_SIDE / 64] = {{.flat = 1}};
    return least_detour((Strip){board, 0, board->rows - 1}, start, give_up, data, effort);
}
