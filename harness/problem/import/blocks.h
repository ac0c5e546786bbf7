/* The examples of a standard-input problem: a block of text under 예제 입력 1 and one under 예제 출력 1, or
 * under 입력 #1 and 출력 #1. */
#pragma once

#include "harness/problem/import/page.h"

bool page_has_blocks(const Page *page);

/* An array of [input, output], as strings. A block with no partner is bad input. Free the result. */
json_t *example_blocks(const Page *page, GError **error);
