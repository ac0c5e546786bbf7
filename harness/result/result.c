#include "harness/result/result.h"

#include "harness/base/text.h"

bool result_gate_idle(const json_t *result)
{
    bool only_new_files = field_set(result, "base");
    EACH (timed, result, "results")
        only_new_files &= !g_str_has_prefix(field_text(timed, "solution"), OLD_PREFIX);
    return field_set(result, "max_slowdown") && !field_set(result, "shard") &&
           !field_count(result, "comparisons") && !only_new_files;
}

bool timed_leaves_ungated(const json_t *timed)
{
    return g_str_has_prefix(field_text(timed, "solution"), OLD_PREFIX) && !field_is(timed, "verdict", "AC") &&
           !field_is(timed, "verdict", "TLE") && !field_is(timed, "verdict", "MLE");
}

bool result_gate_undecided(const json_t *result)
{
    bool undecided = false;
    EACH (timed, result, "results")
        undecided |= timed_leaves_ungated(timed);
    EACH (comparison, result, "comparisons")
        undecided |= field_is(comparison, "gate", "unsure");
    return undecided && field_set(result, "max_slowdown");
}

Status result_status(const json_t *result)
{
    bool failed = field_set(result, "counterexample") || json_is_false(json_object_get(result, "ok"));
    EACH (run, result, "runs") {
        EACH (test, run, "cases")
            if (field_is(test, "verdict", "JE"))
                return FAULT_JUDGE;
        failed |= !field_flag(run, "as_expected");
    }
    EACH (left, result, "ungraded")
        if (field_flag(left, "judge_error"))
            return FAULT_JUDGE;
    if (field_count(result, "ungraded"))
        return FAULT_INPUT;
    EACH (timed, result, "results")
        failed |= field_flag(timed, "failed");
    EACH (comparison, result, "comparisons")
        failed |= field_is(comparison, "gate", "tripped");
    failed |= field_flag(result, "unsure_fails") && result_gate_undecided(result);
    return failed ? STATUS_FAILED : result_gate_idle(result) ? FAULT_INPUT : STATUS_OK;
}

static char *safe_text(const char *text, size_t length, const char *key)
{
    static const char *const MANY_LINES[] = {"message",       "input", "answer",   "output", "printed",
                                             "compile_error", "note",  "exchange", NULL};
    bool exact =
        g_strv_contains(MANY_LINES, key) && strcmp(key, "note") != 0; /* a note may hold a path to type */
    g_autofree char *visible = (exact ? text_visible : text_name)(text, (gssize)length);
    GString *safe = g_string_new(visible);
    if (!g_strv_contains(MANY_LINES, key)) {
        g_string_replace(safe, "\n", "\\n", 0);
        g_string_replace(safe, "\t", "\\t", 0);
    }
    return g_string_free(safe, false);
}

static json_t *safe_value(json_t *value, const char *key)
{
    const char *name;
    size_t index;
    json_t *item, *copy;
    switch (json_typeof(value)) {
    case JSON_STRING: {
        g_autofree char *text = safe_text(json_string_value(value), json_string_length(value), key);
        return strcmp(text, json_string_value(value)) ? json_string(text) : json_incref(value);
    }
    case JSON_ARRAY:
        copy = json_array();
        json_array_foreach (value, index, item)
            json_array_append_new(copy, safe_value(item, key));
        if (json_is_object(json_array_get(value, 0)) || !json_equal(copy, value))
            return copy;
        json_decref(copy); /* a route's or a timing's numbers are most of a large result */
        return json_incref(value);
    case JSON_OBJECT:
        copy = json_object();
        json_object_foreach (value, name, item) {
            g_autofree char *safe_name = safe_text(name, strlen(name), "");
            json_object_set_new(copy, safe_name, safe_value(item, name));
        }
        return copy;
    default:
        return json_incref(value);
    }
}

static void link_cases_to_groups(json_t *run)
{
    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (group, run, "groups")
        g_hash_table_insert(groups, (char *)field_text(group, "name"), group);
    EACH (test, run, "cases") {
        json_t *group = g_hash_table_lookup(groups, field_text(test, "group"));
        json_object_set(test, "its_group", group ? group : json_null());
    }
}

json_t *result_safe(const json_t *result)
{
    json_t *safe = safe_value((json_t *)result, "");
    if (field_is(safe, "command", "judge"))
        EACH (run, safe, "runs")
            link_cases_to_groups(run);
    return safe;
}

void result_raise_note(json_t *run)
{
    const json_t *noted = NULL;
    EACH (test, run, "cases")
        if (field_set(test, "note") &&
            (!noted || (field_set(test, "failure") && !field_set(noted, "failure"))))
            noted = test;
    if (noted && !field_set(run, "note"))
        json_object_set_new(run, "note",
                            field_set(noted, "failure") ? json_incref(json_object_get(noted, "note"))
                                                        : json_sprintf("on %s, %s", field_text(noted, "name"),
                                                                       field_text(noted, "note")));
}

GPtrArray *result_list(const json_t *object, const char *key)
{
    GPtrArray *items = g_ptr_array_new();
    EACH (item, object, key)
        g_ptr_array_add(items, item);
    return items;
}

GPtrArray *result_group_by(const GPtrArray *objects, const char *key)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_value = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    for (size_t i = 0; i < objects->len; i++) {
        const json_t *value = json_object_get(objects->pdata[i], key);
        char *spelling = json_dumps(value ? value : json_null(), JSON_ENCODE_ANY);
        GPtrArray *list = g_hash_table_lookup(by_value, spelling);
        if (!list)
            g_ptr_array_add(lists, list = g_ptr_array_new());
        g_hash_table_replace(by_value, spelling, list);
        g_ptr_array_add(list, objects->pdata[i]);
    }
    return lists;
}
