#include "harness/run/linux/contain.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "harness/run/linux/layers.h"

static const struct {
    Layers layer;
    const char *name, *without;
} table[] = {
    {.layer = LAYER_LANDLOCK, .name = "landlock", .without = "read and write your files"},
    {.layer = LAYER_SECCOMP,
     .name = "seccomp",
     .without = "reach local sockets and change files' permissions"},
    {.layer = LAYER_NAMESPACES, .name = "namespaces", .without = "see your other processes"},
};

bool layers_wanted(Layers *layers, GError **error)
{
    const char *setting = g_getenv("GRIDJUDGE_CONTAINMENT");
    *layers = setting && *setting ? 0 : ALL_LAYERS;
    g_auto(GStrv) names = g_strsplit(setting && !g_str_equal(setting, "none") ? setting : "", ",", -1);
    EACH_WORD (name, names) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(table) && !g_str_equal(name, table[i].name))
            i++;
        if (i == G_N_ELEMENTS(table))
            return fault_input(error,
                               "GRIDJUDGE_CONTAINMENT has '%s'; it takes none, or some of "
                               "landlock,seccomp,namespaces",
                               name);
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
            g_string_append_printf(text, "; without %s, a solution can %s", table[i].name, table[i].without);
    say("%s", text->str);
}

json_t *layers_json(Layers active)
{
    json_t *json = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        json_object_set_new(json, table[i].name, json_boolean(active & table[i].layer));
    return json;
}

Containment contain_warden(Layers wanted)
{
    pid_t judge = getppid();
    const pid_t outside[] = {-1, judge, -getpgid(judge), getpid(), -getpid(), 0}, nobody[] = {0};
    Layers active = wanted & LAYER_NAMESPACES && namespaces_enter() ? LAYER_NAMESPACES : 0;
    const char *shared_memory = active & LAYER_NAMESPACES ? namespaces_own_shared_memory() : NULL;
    if (wanted & LAYER_LANDLOCK && landlock_available())
        active |= LAYER_LANDLOCK;
    if (wanted & LAYER_SECCOMP && syscalls_restrict(active & LAYER_NAMESPACES ? nobody : outside))
        active |= LAYER_SECCOMP;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    return (Containment){.wanted = wanted, .active = active, .shared_memory = shared_memory, .rules = -1};
}

bool contain_files(Containment *containment, char *const *readable, char *const *hidden, const char *folder)
{
    if (!(containment->active & LAYER_LANDLOCK))
        return true;
    close(containment->rules);
    containment->rules =
        landlock_rules(readable, hidden, (const char *[]){folder, containment->shared_memory, NULL});
    return containment->rules >= 0;
}

bool contain_job(const Containment *containment)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (!containment->wanted)
        return true;
    /* Crashes then repeat, and older sanitizers find their addresses free, which recent kernels may not
     * leave. */
    personality(ADDR_NO_RANDOMIZE);
    return privileges_drop() &&
           (!(containment->active & LAYER_LANDLOCK) || landlock_enforce(containment->rules));
}
