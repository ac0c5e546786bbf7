#include "harness/stress/findings.h"

Findings findings_new(void)
{
    return (Findings){.passed_over = g_array_new(false, false, sizeof(PassedOver))};
}

void findings_clear(Findings *findings)
{
    attempt_free(findings->counterexample);
    attempt_free(findings->also_slow);
    g_clear_pointer(&findings->growth, growth_free);
    g_array_unref(findings->passed_over);
}

void findings_count(Findings *findings, const Attempt *attempt)
{
    findings->tried++;
    findings->largest = MAX(findings->largest, attempt->input->shape.rows);
}

uint64_t findings_pass_over(Findings *findings, Excuse excuse, const Program *excused)
{
    for (guint i = 0; i < findings->passed_over->len; i++) {
        PassedOver *known = &g_array_index(findings->passed_over, PassedOver, i);
        if (known->excuse == excuse && known->excused == excused)
            return ++known->count;
    }
    PassedOver first = {.excuse = excuse, .excused = excused, .count = 1};
    g_array_append_val(findings->passed_over, first);
    return 1;
}
