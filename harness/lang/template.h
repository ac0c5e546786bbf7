/* Source code written from a function's signature. docs/languages.md describes the notation. */
#pragma once

#include "harness/base/signature.h"
#include "harness/lang/driver.h"

bool template_exists(const Driver *driver, const char *name);

/* The text of the driver's template; empty if it has none of that name. `signature`, and `source` for
 * {source}, may be NULL. A faulty template is bad input. Free the result. */
char *template_fill(const Driver *driver, const char *name, const Signature *signature, const char *source,
                    GError **error);
