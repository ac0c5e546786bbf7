#pragma once

#include <stdbool.h>

typedef enum { AC, WA, TLE, MLE, RE, OLE, CE, SKIP, JE, VERDICTS } Verdict;

static inline bool is_failure(Verdict verdict)
{
    return verdict != AC && verdict != SKIP;
}

/* "AC", and "accepted". */
const char *verdict_name(Verdict verdict);
const char *verdict_meaning(Verdict verdict);

/* False for an unknown name or NULL. */
bool verdict_parse(const char *name, Verdict *verdict);
