/* Fills a struct from a YAML mapping, by a table of its fields. It is for settings that are read once and
 * kept: strings point into the mapping, and nothing is ever freed. */
#pragma once

#include <stddef.h>

#include "harness/base/fault.h"

typedef bool ValueReader(json_t *value, void *field, GError **error);

typedef struct {
    const char *key;
    size_t offset;
    ValueReader *read;
} YamlField;

/* A field that is named as its key is. */
#define FIELD(Struct, name, reader)                                                                          \
    {                                                                                                        \
        .key = #name, .offset = offsetof(Struct, name), .read = (reader)                                     \
    }

ValueReader read_text, read_pattern; /* const char * */
ValueReader read_flag;               /* bool */
ValueReader read_words;              /* GStrv, or NULL for none. A string is split as a shell would. */

/* `fields` ends with {0}. Those of absent keys stay as they are. An error starts with the key. */
bool fields_read(const YamlField *fields, json_t *mapping, void *into, GError **error);

/* Makes the error bad input, with "PLACE: " before it. Returns false. */
bool fault_in(const char *place, GError **error);
