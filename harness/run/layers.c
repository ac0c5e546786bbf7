#include "harness/run/layers.h"

#include <stdatomic.h>

static const struct {
    Layers layer;
    const char *name, *without;
} table[] = {
    {LAYER_LANDLOCK, "landlock", "a solution can read and write your files"},
    {LAYER_SECCOMP, "seccomp", "a solution can reach local sockets and change files' permissions"},
    {LAYER_NAMESPACES, "namespaces", "a solution can see your other processes"},
};

bool layers_wanted(Layers *layers, GError **error)
{
    const char *setting = g_getenv("GRIDJUDGE_CONTAINMENT");
    *layers = setting && *setting ? 0 : ALL_LAYERS;
    g_auto(GStrv) names = g_strsplit(setting && !g_str_equal(setting, "none") ? setting : "", ",", -1);
    for (char **name = names; *name; name++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(table) && !g_str_equal(*name, table[i].name))
            i++;
        if (i == G_N_ELEMENTS(table))
            return fault_input(error,
                               "GRIDJUDGE_CONTAINMENT has '%s'; it takes none, or some of "
                               "landlock,seccomp,namespaces",
                               *name);
        *layers |= table[i].layer;
    }
    return true;
}

void layers_say_missing(Layers missing)
{
    static atomic_flag said = ATOMIC_FLAG_INIT;
    if (!missing || atomic_flag_test_and_set(&said))
        return;
    g_autoptr(GString) text = g_string_new("containment is partial here");
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        if (missing & table[i].layer)
            g_string_append_printf(text, "; without %s, %s", table[i].name, table[i].without);
    say("%s", text->str);
}

json_t *layers_json(Layers active)
{
    json_t *json = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        json_object_set_new(json, table[i].name, json_boolean(active & table[i].layer));
    return json;
}
