#pragma once

#include <stddef.h>

typedef struct {
    double seconds;    /* of CPU time; asleep, a program gets one second more */
    size_t memory_mib; /* resident, over all its processes; 0 leaves memory and processes unwatched */
    size_t output_mib; /* on standard output and error together, and in each file */
} Limits;

static const Limits DEFAULT_LIMITS = {.seconds = 10, .memory_mib = 1024, .output_mib = 8};
