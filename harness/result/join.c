#include <math.h>

#include "harness/result/changes.h"
#include "harness/result/grade.h"
#include "harness/result/growth.h"
#include "harness/result/result.h"
#include "harness/result/saved.h"
#include "harness/result/shards.h"

static void take_all(json_t *whole, const json_t *part, const char *key)
{
    json_array_extend(json_object_get(whole, key), json_object_get(part, key));
}

static int by_index(const void *a, const void *b)
{
    return field_compare(*(json_t *const *)a, *(json_t *const *)b, "index");
}

/* The sort is stable, so the results of one input keep their order. */
static void put_in_order(json_t *object, const char *key)
{
    g_autoptr(GPtrArray) items = result_list(object, key);
    g_ptr_array_sort(items, by_index);
    json_t *ordered = json_array();
    for (size_t i = 0; i < items->len; i++)
        json_array_append(ordered, items->pdata[i]);
    json_object_set_new(object, key, ordered);
}

static void add_judge_shard(json_t *whole, const json_t *shard)
{
    size_t at = 0;
    EACH (run, whole, "runs") {
        const json_t *part = json_array_get(json_object_get(shard, "runs"), at++);
        take_all(run, part, "cases");
        if (field_set(part, "note") && !field_set(run, "note"))
            json_object_set(run, "note", json_object_get(part, "note"));
        if (field_set(part, "compile_error") && !field_set(run, "compile_error"))
            json_object_set(run, "compile_error", json_object_get(part, "compile_error"));
    }
}

static bool finish_judge(json_t *whole, GError **error)
{
    double count = 0;
    bool in_sequence = true;
    EACH (run, whole, "runs") {
        put_in_order(run, "cases");
        EACH (test, run, "cases")
            in_sequence &= field_number(test, "index") == count++;
        grade_run(run, field_flag(whole, "keep_going"), NULL);
    }
    return (in_sequence && count == field_number(whole, "case_count")) ||
           fault_input(error,
                       "a shard is damaged: together they do not hold each of the run's %.0f cases once",
                       field_number(whole, "case_count"));
}

static char *fact_text(const json_t *fact)
{
    return json_is_string(fact) ? g_strdup(json_string_value(fact))
                                : g_strdup_printf("%.10g", json_number_value(fact));
}

/* Where machines differ, the fact lists each value. */
static void add_machine(json_t *machine, json_t *other)
{
    const char *key;
    json_t *fact;
    json_object_foreach (other, key, fact) {
        const json_t *known = json_object_get(machine, key);
        g_autofree char *before = fact_text(known), *added = fact_text(fact);
        g_auto(GStrv) values = g_strsplit(before, " | ", -1);
        if (!known)
            json_object_set(machine, key, fact);
        else if (!json_equal(known, fact) && !g_strv_contains((const char *const *)values, added))
            json_object_set_new(machine, key, json_sprintf("%s | %s", before, added));
    }
}

static void add_bench(json_t *whole, const json_t *part)
{
    add_machine(json_object_get(whole, "machine"), json_object_get(part, "machine"));
    take_all(whole, part, "results");
    take_all(whole, part, "comparisons");
}

static bool finish_bench(json_t *whole, GError **error)
{
    put_in_order(whole, "results");
    put_in_order(whole, "comparisons");
    json_object_set_new(whole, "growth", result_growth(whole));
    return result_status(whole) != FAULT_INPUT ||
           fault_input(error, "the gate compared nothing in any shard");
}

static void raise_by(json_t *object, const char *key, double amount)
{
    json_object_set_new(object, key,
                        json_integer((json_int_t)fmin(field_number(object, key) + amount, 1e15)));
}

/* Whole runs each number their cases, or their inputs, from 0. */
static void add_judge_run(json_t *whole, json_t *part)
{
    EACH (run, part, "runs")
        EACH (test, run, "cases")
            raise_by(test, "index", field_number(whole, "case_count"));
    raise_by(whole, "case_count", field_number(part, "case_count"));
    take_all(whole, part, "runs");
    if (field_set(part, "ungraded") && !field_set(whole, "ungraded"))
        json_object_set_new(whole, "ungraded", json_array());
    take_all(whole, part, "ungraded");
}

static void add_bench_run(json_t *whole, json_t *part)
{
    if (!field_set(whole, "changes"))
        json_object_set_new(whole, "changes", json_array());
    g_autoptr(json_t) changes = result_changes(whole, part);
    json_array_extend(field_get(whole, "changes"), changes);
    if (field_set(part, "max_slowdown")) { /* of an older and a newer gate, the newer is the one to tell of */
        json_object_set(whole, "max_slowdown", field_get(part, "max_slowdown"));
        json_object_set_new(whole, "unsure_fails", json_boolean(field_flag(part, "unsure_fails")));
    }
    double inputs = 0;
    EACH (timed, whole, "results")
        inputs = MAX(inputs, field_number(timed, "index") + 1);
    EACH (timed, part, "results")
        raise_by(timed, "index", inputs);
    EACH (comparison, part, "comparisons")
        raise_by(comparison, "index", inputs);
    add_bench(whole, part);
    json_object_set_new(whole, "growth", result_growth(whole));
}

static void add_whole(json_t *whole, json_t *part)
{
    g_autofree char *plans = g_strconcat(field_text(whole, "plan"), field_text(part, "plan"), NULL);
    g_autofree char *plan = g_compute_checksum_for_string(G_CHECKSUM_SHA256, plans, -1);
    json_object_set_new(whole, "plan", json_string(plan));
    (field_is(whole, "command", "judge") ? add_judge_run : add_bench_run)(whole, part);
}

static json_t *join_wholes(json_t *results)
{
    json_t *whole = json_array_get(results, 0);
    for (size_t i = 1; i < json_array_size(results); i++)
        add_whole(whole, json_array_get(results, i));
    return json_incref(whole);
}

/* In the shards' own order, so that the order of the files changes nothing. */
static json_t *join_shards(json_t *results, GError **error)
{
    size_t count = json_array_size(results);
    g_autofree json_t **shards = g_new0(json_t *, count);
    for (size_t i = 0; i < count; i++)
        shards[shard_number(json_array_get(results, i)) - 1] = json_array_get(results, i);
    json_t *whole = shards[0];
    bool judged = field_is(whole, "command", "judge");
    for (size_t i = 1; i < count; i++)
        (judged ? add_judge_shard : add_bench)(whole, shards[i]);
    json_object_set_new(whole, "shard", json_null());
    return (judged ? finish_judge : finish_bench)(whole, error) ? json_incref(whole) : NULL;
}

json_t *saved_join(json_t *results, char *const *names, GError **error)
{
    if (!shards_check(results, names, error))
        return NULL;
    return shard_count(json_array_get(results, 0)) ? join_shards(results, error) : join_wholes(results);
}
