#include "harness/base/verdict.h"

#include <glib.h>

static const struct {
    const char *name, *meaning;
} verdicts[VERDICTS] = {
    [AC] = {"AC", "accepted"},
    [WA] = {"WA", "wrong answer"},
    [TLE] = {"TLE", "time limit exceeded"},
    [MLE] = {"MLE", "memory limit exceeded"},
    [RE] = {"RE", "run-time error"},
    [OLE] = {"OLE", "output limit exceeded"},
    [CE] = {"CE", "compile error"},
    [SKIP] = {"SKIP", "not run"},
    [JE] = {"JE", "judge error"},
};

const char *verdict_name(Verdict verdict)
{
    return verdicts[verdict].name;
}

const char *verdict_meaning(Verdict verdict)
{
    return verdicts[verdict].meaning;
}

bool verdict_parse(const char *name, Verdict *verdict)
{
    for (Verdict each = AC; each < VERDICTS; each++) {
        if (g_strcmp0(name, verdicts[each].name) == 0) {
            *verdict = each;
            return true;
        }
    }
    return false;
}
