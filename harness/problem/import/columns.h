/* What the columns of a table of examples mean. */
#pragma once

#include "harness/base/signature.h"
#include "harness/problem/import/table.h"

/* Gives each example a row, if it had a column, and drops the columns that only number or explain them. */
bool columns_tidy(GPtrArray *rows, const Page *page, GError **error);

/* Puts the columns in the order of the parameters, which are as many: by name, and the rest by position. */
void columns_match(GPtrArray *rows, const Signature *signature);

/* The name in a title such as 캐시크기(cacheSize); NULL if it is all Korean. Free the result. */
char *column_name(const char *title);
