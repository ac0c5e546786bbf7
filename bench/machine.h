#pragma once

#include <jansson.h>

/* What a reader needs to know of this machine and this build to weigh its timings. */
json_t *machine_json(void);

size_t machine_memory_mib(void);
