/* What a statement's words tell of a type, where its examples leave that open. `name` is a parameter's, or
 * NULL for the result. */
#pragma once

#include "harness/base/signature.h"
#include "harness/problem/import/page.h"

/* Whether it is called a string, as in "문자열 s". */
bool page_says_string(const Page *page, const char *name);

/* Whether its limits go past 32 bits. `signature` has the types found so far. */
bool page_says_long(const Page *page, const char *name, const Signature *signature);

/* Whether the name stands on some line other than the table's header. */
bool page_mentions(const Page *page, const char *name);
