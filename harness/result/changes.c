#include "harness/result/changes.h"

#include <math.h>

#include "harness/base/stats.h"

static json_t *fields_of(const json_t *comparison, const char *const *keys)
{
    json_t *fields = json_object();
    EACH_WORD (key, keys)
        json_object_set(fields, key, field_get(comparison, key));
    return fields;
}

/* What was compared. */
static json_t *subject_of(const json_t *comparison)
{
    return fields_of(comparison,
                     (const char *[]){"problem", "board", "solution", "baseline", "measure", NULL});
}

static char *spelling_of(const json_t *comparison)
{
    g_autoptr(json_t) subject = subject_of(comparison);
    return json_dumps(subject, 0);
}

static Estimate estimate_in(const json_t *comparison)
{
    return (Estimate){.ratio = field_number(comparison, "ratio"),
                      .low = field_number(comparison, "low"),
                      .high = field_number(comparison, "high")};
}

static void add_change(json_t *changes, const json_t *before, const json_t *after)
{
    static const char *const KEPT[] = {"ratio", "low", "high", "verdict", NULL};
    Estimate moved = estimate_quotient(estimate_in(after), estimate_in(before));
    if (!(moved.low > 0 && isfinite(moved.high)))
        return;
    bool counted = g_str_has_suffix(field_text(after, "measure"), "instructions");
    json_t *change = subject_of(after);
    json_object_update_new(change, json_pack("{so so sf sf sf ss}", "before", fields_of(before, KEPT),
                                             "after", fields_of(after, KEPT), "ratio", moved.ratio, "low",
                                             moved.low, "high", moved.high, "verdict",
                                             estimate_verdict(moved, counted ? COUNTED : TIMED)));
    json_array_append_new(changes, change);
}

json_t *result_changes(const json_t *older, const json_t *newer)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    EACH (comparison, older, "comparisons")
        g_hash_table_replace(earlier, spelling_of(comparison), comparison);
    json_t *changes = json_array();
    EACH (comparison, newer, "comparisons") {
        g_autofree char *spelling = spelling_of(comparison);
        const json_t *before = g_hash_table_lookup(earlier, spelling);
        if (before)
            add_change(changes, before, comparison);
    }
    return changes;
}
