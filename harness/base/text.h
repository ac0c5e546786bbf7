/* Keeping users' bytes text. Every result is the caller's to free. */
#pragma once

#include "harness/base/fault.h"

/* Valid UTF-8 that a terminal only displays: control characters other than LF and tab, invisible ones and
 * bytes that are not UTF-8 become escapes such as \x1b and \u200b. `length` is -1 for a C string. */
char *text_visible(const char *bytes, gssize length);

/* The same for a name or a command, which may be copied: spaces of other widths stay as they are. */
char *text_name(const char *bytes, gssize length);

/* As text_visible, cut in the middle to about `most` bytes of the original, with a note of how many are left
 * out. */
char *text_cut(GBytes *bytes, size_t most);
bool text_was_cut(const char *text);

/* As text_cut, but keeping the part round `*offset`, which is updated to point into the result. */
char *text_around(GBytes *bytes, size_t most, size_t *offset);

/* Puts each word outside a JSON string as `spelling` has it, such as None for null; that may be NULL. So may
 * `offset`, which is moved along. */
char *text_respell(const char *text, const json_t *spelling, size_t *offset);

/* Where a word stands in a list that ends with NULL, or -1. */
int word_index(const char *const *words, const char *word);

/* A JSON string of any C string, such as a file name; null for NULL. */
json_t *text_json(const char *bytes);

/* A word as it must be typed in a shell: quoted only if it needs to be, and with nothing that text_name would
 * escape. The second is for an operand, which must not look like an option. */
char *text_shell_word(const char *word);
char *text_shell_path(const char *path);
