/* The first byte chooses the rules, and the first 0xff parts the answer from the output. */
#include <stdint.h>

#include "harness/judge/compare.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool accepts(uint8_t choice, GBytes *answer, GBytes *output)
{
    g_auto(Ruling) ruling = {0};
    TokenRules rules = {choice & 1, choice & 2, choice & 4 ? 0.5 : -1, choice & 8 ? 0.5 : -1, choice & 32};
    if (choice & 16)
        compare_json(choice & 1 ? TYPE_DOUBLE : TYPE_LONG, DOUBLE_TOLERANCE, answer, output, &ruling);
    else
        compare_tokens(&rules, answer, output, &ruling);
    g_assert(ruling.accepted || g_utf8_validate(ruling.message, -1, NULL));
    g_assert(ruling.answer_offset <= g_bytes_get_size(answer) &&
             ruling.output_offset <= g_bytes_get_size(output));
    return ruling.accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *split = size ? memchr(data + 1, 0xff, size - 1) : NULL;
    if (!split)
        return 0;
    g_autoptr(GBytes) answer = g_bytes_new(data + 1, split - data - 1);
    g_autoptr(GBytes) output = g_bytes_new(split + 1, data + size - split - 1);
    accepts(*data, answer, output);
    if (!accepts(*data, output, output))
        abort();
    return 0;
}
