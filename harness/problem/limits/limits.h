/* Reads a statement's limits, in the site's Korean, into an inputs.yaml. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

typedef struct {
    char *yaml;    /* the file's text. Every example is legal by it */
    GStrv guessed; /* the names of the values with a bound that was taken from the examples */
    GStrv unread;  /* the statement's lines that it does not express */
    char *summary; /* for the terminal: what was understood, what was guessed, and what was not read */
} Reading;

/* `lines` are the whole page as text; those from HTML have "^" for a superscript, and two spaces for each
 * level of a list. Each of `examples` is an array of the arguments and then the result. Where the page says
 * nothing, all is guessed. */
Reading limits_read(char *const *lines, const Signature *signature, const json_t *examples);

void reading_clear(Reading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)
