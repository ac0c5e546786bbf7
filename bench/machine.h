#pragma once

#include <jansson.h>
#include <stdbool.h>

enum {
    BUSIEST = 20
}; /* how many times slower a machine may turn, and not be taken for a program that hangs */

/* What a reader needs to know of this machine and this build to weigh its timings. */
json_t *machine_json(void);

size_t machine_memory_mib(void);

/* Whether a program that wants a core has to wait for one just now. Finding out takes up to 20 ms. */
bool machine_is_busy(void);
