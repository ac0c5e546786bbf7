#include "harness/input/declared/alphabet.h"

enum { MOST_BYTES = 4096, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff };

#define RUN(alphabet, i) g_array_index(alphabet, Span, i)

/* Adds what the runs from the `first` on do not hold yet. */
static void add_run(Alphabet *alphabet, guint first, Span run)
{
    if (run.low > run.high)
        return;
    for (guint i = first; i < alphabet->len; i++) {
        Span old = RUN(alphabet, i);
        if (run.low <= old.high && old.low <= run.high) {
            add_run(alphabet, i + 1, (Span){run.low, old.low - 1});
            add_run(alphabet, i + 1, (Span){old.high + 1, run.high});
            return;
        }
    }
    g_array_append_val(alphabet, run);
}

Alphabet *alphabet_parse(const char *text, GError **error)
{
    if (!*text || strlen(text) > MOST_BYTES)
        return fault_input(error, "expected from 1 to %d bytes of characters, such as a-z", MOST_BYTES);
    g_autoptr(GArray) alphabet = g_array_new(false, false, sizeof(Span));
    for (const char *at = text; *at;) {
        const char *start = at;
        Span run = {g_utf8_get_char(at), g_utf8_get_char(at)};
        at = g_utf8_next_char(at);
        if (*at == '-' && at[1]) {
            run.high = g_utf8_get_char(at + 1);
            at = g_utf8_next_char(at + 1);
        }
        if (run.low > run.high || (run.low < FIRST_SURROGATE && run.high > LAST_SURROGATE))
            return fault_input(error, "%.*s is no run of characters; put a - itself first or last",
                               (int)(at - start), start);
        add_run(alphabet, 0, run);
    }
    return g_steal_pointer(&alphabet);
}

bool alphabet_has(const Alphabet *alphabet, int64_t character)
{
    for (guint i = 0; i < alphabet->len; i++)
        if (RUN(alphabet, i).low <= character && character <= RUN(alphabet, i).high)
            return true;
    return false;
}

uint64_t alphabet_size(const Alphabet *alphabet)
{
    uint64_t size = 0;
    for (guint i = 0; i < alphabet->len; i++)
        size += RUN(alphabet, i).high - RUN(alphabet, i).low + 1;
    return size;
}

int64_t alphabet_at(const Alphabet *alphabet, uint64_t place)
{
    const Span *run = &RUN(alphabet, 0);
    for (; place > (uint64_t)(run->high - run->low); run++)
        place -= run->high - run->low + 1;
    return run->low + (int64_t)place;
}

int64_t alphabet_pick(const Alphabet *alphabet, Dice *dice)
{
    /* Picking the run first makes the space of "a-z " as common as all the letters. */
    if (dice->habit < PLAIN || dice->habit == FEW || dice->habit == SKEWED || dice->favourites % 4 == 0)
        return alphabet_at(alphabet, dice_pick(dice, alphabet_size(alphabet) - 1, 0));
    Span run = RUN(alphabet, dice_uniform(dice, alphabet->len - 1));
    return run.low + (int64_t)dice_pick(dice, run.high - run.low, 0);
}
