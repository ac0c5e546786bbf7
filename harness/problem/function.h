/* Signatures as people write them, and the values that fit them. Every result is the caller's to free. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

/* From function.yaml, and back. */
Signature *signature_read(const char *path, GError **error);
char *signature_yaml(const Signature *signature);

/* From a declaration as the site shows it in Java or C++: "int solution(int[][] board)". */
Signature *signature_parse(const char *text, GError **error);
char *signature_text(const Signature *signature);

/* With `count` parameters still to be filled in. */
Signature *signature_new(const char *name, size_t count);
void signature_free(Signature *signature);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Signature, signature_free)

/* Refuses names that are no identifiers, or that stand twice. `place` is for messages. */
bool signature_check(const Signature *signature, const char *place, GError **error);

/* The value as that type holds it: 7.0 as an int is 7, and 7 as a double is 7.0. If it does not fit, that is
 * bad input, and the message says which element of `name` is at fault. */
json_t *value_as(Type type, json_t *value, const char *name, GError **error);
