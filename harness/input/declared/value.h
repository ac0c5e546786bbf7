/* One form for values of every type: a whole number, or a list. A string is a list of code points, a boolean
 * is 0 or 1, and a double counts millionths. So one drawer, one checker and one shrinker serve them all. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

enum { MILLION = 1000000 };

typedef struct Value {
    union {
        int64_t number;
        struct Value *items; /* owned */
    };
    uint32_t count; /* 0 for a number */
    bool is_list;
} Value;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses */
#define EACH_VALUE(item, list)                                                                               \
    for (Value *item = (list)->count ? (list)->items : NULL; item && item < (list)->items + (list)->count;   \
         item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* How deep the lists of that type go. */
static inline int type_levels(Type type)
{
    return type.depth + (type.scalar == TYPE_STRING);
}

/* What the number 1 is held as. */
static inline int64_t type_unit(Type type)
{
    return type.scalar == TYPE_DOUBLE ? MILLION : 1;
}

Value value_list(size_t count); /* of zeros */
Value value_of_text(const char *utf8, size_t bytes);
Value value_copy(const Value *value);
void value_clear(Value *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Value, value_clear)

/* Removes those of the items from `start` to `start + count` that the list has. */
void value_cut(Value *list, size_t start, size_t count);

/* Numbers by size, lists as in a dictionary. It suits qsort. */
int value_compare(const void *left, const void *right);
uint64_t value_hash(const Value *value);

/* Its numbers and characters. An empty list counts as one. */
size_t value_size(const Value *value);

/* What lies `level` lists deep in it, in order. Free the array, which points into the value. */
GPtrArray *value_parts(const Value *value, int level);

/* A set of hashes. Adding says whether the hash is new. */
#define hashes_new() g_hash_table_new(NULL, NULL)
#define hashes_add(set, hash) g_hash_table_add(set, GSIZE_TO_POINTER(hash))
#define hashes_have(set, hash) g_hash_table_contains(set, GSIZE_TO_POINTER(hash))

/* As compact JSON, and back from JSON that fits the type. */
void value_json(const Value *value, Type type, GString *out);
Value value_of_json(const json_t *json, Type type);

/* A string's characters, with no quotes. */
void value_characters(const Value *string, GString *out);

/* A number as it is held, or the nearest that can be. */
int64_t number_held(long double number, Type type);
