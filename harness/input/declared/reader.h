/* Reads the settings of an inputs.yaml into a Declared: read.c the file, read_rule.c a value, and
 * read_element.c the limits of its numbers or strings. */
#pragma once

#include "harness/input/declared/rules.h"

/* A part of the settings, with its lines as yaml_parse_located gives them. */
typedef struct {
    json_t *value; /* NULL if it is absent or blank */
    const json_t *lines;
    const char *key;
    int line;
} Node;

typedef struct {
    Declared *declared;
    Rule *rule;     /* that is being read, or NULL */
    size_t columns; /* of it that a bound may name */
    GStrvBuilder *guessed;
    GError **error;
} SettingsReader;

/* As declared_parse, but that it does not try to draw. */
Declared *declared_read(json_t *settings, const json_t *lines, const char *path, const Signature *signature,
                        GError **error);

Node node_at(Node map, const char *key);

/* Anything but a list counts as a list of itself alone, and what is absent as an empty one. */
size_t node_count(Node list);
Node node_item(Node list, size_t place);

/* The rest return false or NULL with the error set, which says "PATH:LINE: VALUE: KEY: CAUSE". */
void *node_refuse(const SettingsReader *reader, Node node, const char *format, ...) G_GNUC_PRINTF(3, 4);
void *node_blame(const SettingsReader *reader, Node node); /* for the error that is set already */
const char *node_text(const SettingsReader *reader, Node node);
bool node_has_only(const SettingsReader *reader, Node map, const char *const *keys);

/* The texts of a list, with "min(a" and "b)" joined again where YAML took the comma for its own. */
GPtrArray *node_formulas(const SettingsReader *reader, Node list);
const Formula *read_formula(SettingsReader *reader, Node node, const char *text);
bool read_bounds(SettingsReader *reader, Node node, Bounds *bounds);

/* `own` has the keys of a column, if it is one; those of the `value` hold where it is silent. */
bool read_element(SettingsReader *reader, Node value, Node own, Element *element);
bool read_literal(SettingsReader *reader, Node node, Value *literal);
bool read_rule(SettingsReader *reader, Node value);

Rule *rule_named(Declared *declared, const char *name);

/* The key for the length of lists that are `level` deep. */
static const char *const LENGTH_KEYS[] = {"length", "width", "chars", NULL};
