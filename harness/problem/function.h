/* Signatures as people write them. Every result is the caller's to free. */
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
