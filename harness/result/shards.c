#include "harness/result/shards.h"

#include "harness/result/changes.h"

int shard_number(const json_t *result)
{
    return (int)json_number_value(json_array_get(json_object_get(result, "shard"), 0));
}

int shard_count(const json_t *result)
{
    return (int)json_number_value(json_array_get(json_object_get(result, "shard"), 1));
}

static bool same_runs(const json_t *a, const json_t *b)
{
    const json_t *others = json_object_get(b, "runs");
    size_t at = 0;
    EACH (run, a, "runs") {
        const json_t *other = json_array_get(others, at++);
        if (!field_same(run, other, "problem") || !field_same(run, other, "solution") ||
            !(field_same(run, other, "limits") || field_set(json_object_get(run, "limits"), "derived")))
            return false;
    }
    return at == json_array_size(others);
}

static bool check_pair(const json_t *first, const char *first_name, const json_t *other, const char *name,
                       GError **error)
{
    const char *command = field_text(first, "command");
    if (!field_same(first, other, "command"))
        return fault_input(error, "%s is a result of %s, but %s is one of %s; report them separately", name,
                           field_text(other, "command"), first_name, command);
    if (strcmp(command, "judge") != 0 && strcmp(command, "bench") != 0)
        return fault_input(error, "results of %s cannot be joined; report %s and %s separately", command,
                           first_name, name);
    if (!shard_count(first) != !shard_count(other))
        return fault_input(error, "mismatched shards: %s is a shard, but %s is a whole run",
                           shard_count(first) ? first_name : name, shard_count(first) ? name : first_name);
    if (shard_count(first) != shard_count(other))
        return fault_input(error, "mismatched shards: %s is shard %d/%d, but %s is shard %d/%d", name,
                           shard_number(other), shard_count(other), first_name, shard_number(first),
                           shard_count(first));
    if (shard_count(first) && !(field_same(first, other, "plan") && field_same(first, other, "keep_going") &&
                                same_runs(first, other)))
        return fault_input(
            error,
            "mismatched shards: %s (shard %d/%d) is not of the same run as %s; all need the same "
            "problems, solutions and options",
            name, shard_number(other), shard_count(other), first_name);
    if (field_set(field_get(first, "machine"), "valgrind") !=
        field_set(field_get(other, "machine"), "valgrind"))
        return fault_input(error,
                           "of %s and %s, one is of time and one of instructions; report them separately",
                           first_name, name);
    bool same_gate = field_same(first, other, "max_slowdown") &&
                     field_flag(first, "unsure_fails") == field_flag(other, "unsure_fails");
    g_autoptr(json_t) changes = same_gate ? NULL : result_changes(first, other);
    return same_gate || json_array_size(changes) ||
           fault_input(error,
                       "%s and %s were gated by different --max-slowdown or --unsure; report them separately",
                       first_name, name);
}

static bool check_each_shard_once(const json_t *results, char *const *names, GError **error)
{
    enum { MOST_NAMED = 10 };
    int count = shard_count(json_array_get(results, 0)), missing = 0;
    g_autofree const char **holder = g_new0(const char *, (size_t)count + 1);
    for (size_t i = 0; i < json_array_size(results); i++) {
        int number = shard_number(json_array_get(results, i));
        if (holder[number])
            return fault_input(error, "shard %d/%d is given twice, as %s and as %s", number, count,
                               holder[number], names[i]);
        holder[number] = names[i];
    }
    g_autoptr(GString) list = g_string_new("");
    for (int number = 1; number <= count; number++)
        if (!holder[number] && missing++ < MOST_NAMED)
            g_string_append_printf(list, "%s%d/%d", list->len ? ", " : "", number, count);
    if (missing > MOST_NAMED)
        g_string_append_printf(list, " and %d more", missing - MOST_NAMED);
    return !missing ||
           fault_input(error, missing > 1 ? "shards %s are missing" : "shard %s is missing", list->str);
}

static bool check_each_whole_once(const json_t *results, char *const *names, GError **error)
{
    for (size_t i = 1; i < json_array_size(results); i++)
        for (size_t j = 0; j < i; j++)
            if (json_equal(json_array_get(results, i), json_array_get(results, j)))
                return fault_input(error, "the same result is given twice, as %s and as %s", names[j],
                                   names[i]);
    return true;
}

bool shards_check(const json_t *results, char *const *names, GError **error)
{
    const json_t *first = json_array_get(results, 0);
    for (size_t i = 1; i < json_array_size(results); i++)
        if (!check_pair(first, names[0], json_array_get(results, i), names[i], error))
            return false;
    return (shard_count(first) ? check_each_shard_once : check_each_whole_once)(results, names, error);
}
