/* An XML file as a tree. An element is a JSON object in which each attribute is a string under its name. */
#pragma once

#include "harness/base/fault.h"

enum { XML_MOST_BYTES = 4 << 20 };

/* The document, whose child is the root element. Bad input names file and line. */
json_t *xml_parse(GBytes *text, const char *name, GError **error);

/* The array of the elements at a path such as "assets/solutions/solution", going through the first of each
 * name on the way. NULL if there are none, as for an `element` that is NULL. */
const json_t *xml_all(const json_t *element, const char *path);

/* The first of those, or NULL. */
const json_t *xml_first(const json_t *element, const char *path);

/* The text of that one, without the blanks round it; empty if there is none. */
const char *xml_text(const json_t *element, const char *path);

/* Loops over xml_all, declaring `item`. */
#define EACH_ELEMENT(item, element, path)                                                                    \
    for (const json_t *item##_all = xml_all(element, path); item##_all; item##_all = NULL)                   \
        for (size_t item##_at = 0; item##_at < json_array_size(item##_all); item##_at++)                     \
            for (const json_t *(item) = json_array_get(item##_all, item##_at); (item); (item) = NULL)
