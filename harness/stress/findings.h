/* What a search has to report. */
#pragma once

#include "harness/stress/growth.h"

/* The inputs that were passed over for one reason. */
typedef struct {
    Excuse excuse;
    const Program *excused;
    uint64_t count;
} PassedOver;

typedef struct {
    Attempt *counterexample; /* proven; NULL if there is none */
    Attempt *also_slow;      /* a proven time-out besides, or NULL */
    Growth *growth;          /* behind either time-out, or NULL */
    uint64_t tried;
    GArray *passed_over; /* of PassedOver */
    size_t largest;      /* the most rows of any input that was tried */
    size_t too_slow;     /* boards of this size and more were passed over; 0 if none were */
    double seconds;
} Findings;

Findings findings_new(void);
void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)

/* Counts an attempt as tried. */
void findings_count(Findings *findings, const Attempt *attempt);

/* Counts one input, and returns how many there now are for that reason. */
uint64_t findings_pass_over(Findings *findings, Excuse excuse, const Program *excused);
