#include "harness/base/verdict.h"

#include <glib.h>

static const struct {
    const char *name, *meaning;
} verdicts[VERDICTS] = {
    [AC] = {.name = "AC", .meaning = "accepted"},
    [WA] = {.name = "WA", .meaning = "wrong answer"},
    [TLE] = {.name = "TLE", .meaning = "time limit exceeded"},
    [MLE] = {.name = "MLE", .meaning = "memory limit exceeded"},
    [RE] = {.name = "RE", .meaning = "run-time error"},
    [OLE] = {.name = "OLE", .meaning = "output limit exceeded"},
    [CE] = {.name = "CE", .meaning = "compile error"},
    [SKIP] = {.name = "SKIP", .meaning = "not run"},
    [JE] = {.name = "JE", .meaning = "judge error"},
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
