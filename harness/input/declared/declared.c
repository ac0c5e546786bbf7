#include "harness/input/declared.h"

Declared *declared_parse(G_GNUC_UNUSED GBytes *yaml, const char *path,
                         G_GNUC_UNUSED const Signature *signature, GError **error)
{
    return fault_input(error, "%s: not read yet", path);
}

Declared *declared_learn(G_GNUC_UNUSED const Signature *signature, G_GNUC_UNUSED const GPtrArray *samples)
{
    return NULL;
}

void declared_free(G_GNUC_UNUSED Declared *declared)
{
}

Inputs declared_inputs(const Declared *declared)
{
    return (Inputs){.data = declared};
}
