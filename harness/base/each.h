/* Loops that declare their own variables. The body must not add to what it loops over. */
#pragma once

/* NOLINTBEGIN(bugprone-macro-parentheses): a type or a declared name cannot stand in parentheses */

/* EACH_ITEM (const Case, test, cases), over a GPtrArray. */
#define EACH_ITEM(Type, item, array)                                                                         \
    for (Type **item##_at = (Type **)(array)->pdata, *item;                                                  \
         item##_at && item##_at < (Type **)(array)->pdata + (array)->len && (item = *item##_at);             \
         item##_at++)

/* Over a list of strings that ends with NULL. No list at all counts as an empty one. */
#define EACH_WORD(word, words)                                                                               \
    for (const char *const *word##_at = (const char *const *)(words), *word;                                 \
         word##_at && (word = *word##_at); word##_at++)

/* NOLINTEND(bugprone-macro-parentheses) */
