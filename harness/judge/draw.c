#include "harness/judge/draw.h"

/* It gives up after whichever comes first, so a few draws at the largest size cost as much as many small. */
enum { MOST_DRAWS = 1000, MOST_BYTES = 32 << 20 };

Input *draw_legal(Legal *legal, Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error)
{
    if (!inputs.legal)
        return input_draw(inputs, family, shape, seed, error);
    Rng rng = {.state = seed};
    g_autoptr(GBytes) last = NULL;
    size_t draws = 0;
    for (size_t bytes = 0; draws < MOST_DRAWS && bytes < MOST_BYTES; draws++, seed = rng_next(&rng)) {
        g_autoptr(Input) input = input_draw(inputs, family, shape, seed, error);
        g_autoptr(GBytes) text = input ? input_text(input, FORM_CASE) : NULL;
        bool accepted = false;
        if (!text || (!(last && g_bytes_equal(text, last)) && !legal_ask(legal, text, &accepted, error)))
            return NULL;
        if (accepted)
            return g_steal_pointer(&input);
        bytes += g_bytes_get_size(text);
        g_bytes_unref(last);
        last = g_steal_pointer(&text);
    }
    return fault_input(
        error, "%s refused all %zu inputs of the family %s that were drawn; try another family or size",
        inputs.legal, draws, family);
}

bool find_flaw(Legal *legal, const Input *input, const char **flaw, GError **error)
{
    *flaw = input_flaw(input);
    if (*flaw || !input->inputs.legal)
        return true;
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    bool accepted;
    if (!legal_ask(legal, text, &accepted, error))
        return false;
    *flaw = accepted ? NULL : "the legal program refuses it";
    return true;
}

bool flaw_may_be_guess(Inputs inputs, const char *flaw)
{
    size_t name = strcspn(flaw, " :[");
    EACH_WORD (guess, inputs.guessed)
        if (!strncmp(guess, flaw, name) && guess[name] == ':')
            return true;
    return false;
}
