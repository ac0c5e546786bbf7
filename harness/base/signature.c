#include "harness/base/signature.h"

#include "harness/base/fault.h"
#include "harness/base/regex.h"

static const char *const OTHER_NAMES[] = {
    [TYPE_LONG] = "longlong", [TYPE_DOUBLE] = "float", [TYPE_BOOL] = "boolean", [TYPE_STRING] = "String"};

static bool find_scalar(const char *name, Scalar *scalar)
{
    for (*scalar = 0; *scalar < G_N_ELEMENTS(SCALAR_NAMES); ++*scalar)
        if (g_str_equal(name, SCALAR_NAMES[*scalar]) || !g_strcmp0(name, OTHER_NAMES[*scalar]))
            return true;
    return false;
}

bool type_parse(const char *text, Type *type, const char *place, GError **error)
{
    g_autofree char *squeezed = regex_replace("\\b(?:public|static|final|const)\\b|std::|[&\\s]", text, "");
    g_autoptr(GString) bare = g_string_new(squeezed);
    guint vectors = g_string_replace(bare, "vector<", "", 0), closed = g_string_replace(bare, ">", "", 0);
    type->depth = (int)(vectors + g_string_replace(bare, "[]", "", 0));
    if (vectors == closed && type->depth <= 2 && find_scalar(bare->str, &type->scalar))
        return true;
    return fault_input(
        error,
        "%s: unknown type \"%s\"; the types are int, long, double, bool and string, and arrays "
        "of them to two levels, such as int[][]",
        place, text);
}
