/* How ratios moved from one benchmark to a later one. Ratios carry over between machines, as times do not. */
#pragma once

#include "harness/result/fields.h"

/* An entry of `changes`, as docs/formats.md describes it, for each comparison that both made. */
json_t *result_changes(const json_t *older, const json_t *newer);
