#include "harness/judge/draw.h"

Input *draw_legal(const Context *context, const char *family, Shape shape, uint64_t seed, GError **error)
{
    return input_draw(context->problem->inputs, family, shape, seed, error);
}
