/* How a report reads a result: by Key alone, as in field_text(run, KEY_solution), so that a misspelt field
 * does not compile. These are the functions of result/ with a Key in place of the string. */
#pragma once

#include "harness/result/growth.h"
#include "harness/result/keys.h"
#include "harness/result/result.h"

#define field_get(object, key) field_get(object, key_name(key))
#define field_text(object, key) field_text(object, key_name(key))
#define field_number(object, key) field_number(object, key_name(key))
#define field_flag(object, key) field_flag(object, key_name(key))
#define field_count(object, key) field_count(object, key_name(key))
#define field_set(object, key) field_set(object, key_name(key))
#define field_is(object, key, text) field_is(object, key_name(key), text)
#define field_same(a, b, key) field_same(a, b, key_name(key))
#define field_compare(a, b, key) field_compare(a, b, key_name(key))
#define result_list(object, key) result_list(object, key_name(key))
#define result_group_by(objects, key) result_group_by(objects, key_name(key))

/* A string does not pass for a Key, even in a variable or a table, and there is no way round. */
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC poison json_object_get json_unpack
