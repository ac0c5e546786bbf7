/* What the readers of a problem's YAML files share. */
#pragma once

#include "harness/problem/problem.h"

/* The kinds of value that a key may have. */
enum {
    IS_MAP = 1 << JSON_OBJECT,
    IS_LIST = 1 << JSON_ARRAY,
    IS_TEXT = 1 << JSON_STRING,
    IS_WHOLE = 1 << JSON_INTEGER,
    IS_NUMBER = IS_WHOLE | 1 << JSON_REAL,
    IS_SWITCH = 1 << JSON_TRUE | 1 << JSON_FALSE,
};

typedef struct {
    const char *name;
    size_t kinds;
    const char *wanted; /* completes "must be ..." */
    bool required;
} Setting;

/* Checks a map against `keys`, which end with {0}, and drops the keys that were left blank. The second also
 * refuses any other key; it is for our own files, since Kattis's differ from version to version. */
bool settings_check(json_t *settings, const Setting *keys, const char *path, GError **error);
bool settings_check_all(json_t *settings, const Setting *keys, const char *path, GError **error);

/* A file's settings, with {{constants}} filled in if `constants` is given; none if there is no such file. */
json_t *settings_read(const char *path, const json_t *constants, GError **error);

const char *setting_text(const json_t *settings, const char *key, const char *otherwise);
double setting_number(const json_t *settings, const char *key, double otherwise);

/* A list's items, or a string's words. Never NULL; free the result. */
GStrv setting_words(const json_t *settings, const char *key);
bool setting_has_word(const json_t *settings, const char *key, const char *word);

/* The text with every {{name}} of `constants` replaced by its value. */
GBytes *constants_fill(GBytes *text, const json_t *constants);

/* Whether the path under a folder passes the test. */
bool folder_has(const char *folder, const char *relative, GFileTest test);

/* The paths of what a folder holds, in name order, without hidden files. Free the result. */
GStrv package_entries(const char *folder, const char *relative);
