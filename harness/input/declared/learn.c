/* Limits from samples, by trial: start with what any sample meets, and keep each tighter rule that all of
 * them do. */
#include "harness/base/regex.h"
#include "harness/input/declared/check.h"
#include "harness/input/declared/layout.h"
#include "harness/input/declared/reader.h"
#include "harness/input/values.h"

enum { FIXED_WIDTH = 4, FORMAT_LENGTH = 24, FEW_WORDS = 8, EVIDENCE = 16 };

typedef struct {
    const Signature *signature;
    json_t *settings;
    Value samples;
} Learner;

static bool holds(const Learner *learner)
{
    g_autoptr(Declared) declared = declared_read(learner->settings, NULL, "", learner->signature, NULL);
    EACH_VALUE (sample, &learner->samples)
        if (!declared || !check_input(declared, sample, NULL))
            return false;
    return true;
}

/* Sets the key, which takes over the value, unless a sample then breaks the rules. */
static bool suppose(const Learner *learner, json_t *keys, const char *key, json_t *value)
{
    g_autoptr(json_t) old = json_incref(json_object_get(keys, key));
    json_object_set_new(keys, key, value);
    if (holds(learner))
        return true;
    if (old)
        json_object_set(keys, key, old);
    else
        json_object_del(keys, key);
    return false;
}

/* What lies `level` deep in that value of all the samples. */
static GPtrArray *parts_of(const Learner *learner, size_t index, int level)
{
    GPtrArray *parts = g_ptr_array_new();
    EACH_VALUE (sample, &learner->samples)
        g_ptr_array_extend_and_steal(parts, value_parts(&sample->items[index], level));
    return parts;
}

static Span span_of(const GPtrArray *parts, size_t first, size_t stride)
{
    Span span = {INT64_MAX, INT64_MIN};
    for (size_t i = first; i < parts->len; i += stride) {
        const Value *part = parts->pdata[i];
        int64_t number = part->is_list ? part->count : part->number;
        span = (Span){MIN(span.low, number), MAX(span.high, number)};
    }
    return span.low > span.high ? (Span){0, 0} : span;
}

/* A generator seldom prints its least, so anything from 1 is taken to be allowed. */
static json_t *loose_bounds(Span seen, Type type)
{
    g_autoptr(GString) low = g_string_new(NULL), high = g_string_new(NULL);
    value_json(&(Value){.number = MIN(seen.low, type_unit(type))}, type, low);
    value_json(&(Value){.number = seen.high}, type, high);
    return json_pack("[ss]", low->str, high->str);
}

static json_t *seen_characters(const GPtrArray *characters)
{
    g_autoptr(GHashTable) seen = hashes_new();
    json_t *list = json_array();
    EACH_ITEM (const Value, character, characters) {
        char utf8[8];
        if (hashes_add(seen, character->number))
            json_array_append_new(list, json_stringn(utf8, g_unichar_to_utf8(character->number, utf8)));
    }
    if (!characters->len)
        json_array_append_new(list, json_string("a"));
    return list;
}

static json_t *loose_keys(const Learner *learner, size_t index)
{
    Type type = learner->signature->parameters[index].type;
    json_t *keys = json_object();
    for (int level = 0; level < type_levels(type); level++) {
        g_autoptr(GPtrArray) lists = parts_of(learner, index, level);
        Span seen = span_of(lists, 0, 1);
        bool fixed = seen.low == seen.high && seen.high <= FIXED_WIDTH && (level || lists->len >= EVIDENCE);
        json_object_set_new(keys, LENGTH_KEYS[level],
                            fixed ? json_sprintf("%" G_GINT64_FORMAT, seen.low)
                                  : loose_bounds(seen, (Type){TYPE_LONG}));
    }
    g_autoptr(GPtrArray) leaves = parts_of(learner, index, type_levels(type));
    if (type.scalar == TYPE_STRING)
        json_object_set_new(keys, "alphabet", seen_characters(leaves));
    else if (type.scalar != TYPE_BOOL)
        json_object_set_new(keys, "range", loose_bounds(span_of(leaves, 0, 1), (Type){type.scalar}));
    return keys;
}

/* The things that may bound a length or a number: each other whole number, length and width. */
static GPtrArray *measures(const Learner *learner, size_t index)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < learner->signature->count; i++) {
        const Parameter *other = &learner->signature->parameters[i];
        if (is_whole_number(other->type) && i != index)
            g_ptr_array_add(texts, g_strdup(other->name));
        if (type_levels(other->type))
            g_ptr_array_add(texts, g_strdup_printf("len(%s)", other->name));
        if (type_levels(other->type) > 1 && i != index)
            g_ptr_array_add(texts, g_strdup_printf("len(%s[0])", other->name));
    }
    return texts;
}

static void tie_length(const Learner *learner, json_t *keys, const char *key, const GPtrArray *texts)
{
    EACH_ITEM (const char, text, texts)
        if (!json_is_string(json_object_get(keys, key)) && !suppose(learner, keys, key, json_string(text)))
            suppose(learner, keys, key, json_sprintf("%s - 1", text));
}

/* A bound that the numbers do not come near says nothing about them. */
static void tie_range(const Learner *learner, json_t *keys, const char *key, const GPtrArray *texts)
{
    g_autoptr(json_t) loose = json_incref(json_object_get(keys, key));
    json_t *low = json_array_get(loose, 0);
    EACH_ITEM (const char, text, texts) {
        bool far = suppose(learner, keys, key, json_pack("[Oo]", low, json_sprintf("%s / 2", text)));
        json_object_set(keys, key, loose);
        if (!far && (suppose(learner, keys, key, json_pack("[Oo]", low, json_sprintf("%s - 1", text))) ||
                     suppose(learner, keys, key, json_pack("[Os]", low, text))))
            return;
    }
}

static void learn_columns(const Learner *learner, json_t *keys, size_t index, const GPtrArray *texts)
{
    Type type = {learner->signature->parameters[index].type.scalar};
    size_t width = strtoul(json_string_value(json_object_get(keys, "width")), NULL, 10);
    g_autoptr(GPtrArray) cells = parts_of(learner, index, 2);
    g_autoptr(json_t) columns = json_object();
    char name[] = "column_0", before[sizeof name];
    for (size_t i = 0; i < width; i++, name[sizeof name - 2]++)
        json_object_set_new(columns, name, loose_bounds(span_of(cells, i, width), type));
    if (!width || !suppose(learner, keys, "columns", json_incref(columns)))
        return;
    for (size_t i = 0; i < width; i++) {
        g_snprintf(name, sizeof name, "column_%c", (char)('0' + i));
        tie_range(learner, columns, name, texts);
        g_autoptr(json_t) high = json_incref(json_array_get(json_object_get(columns, name), 1));
        if (i && !suppose(learner, columns, name, json_pack("[oO]", json_sprintf("%s + 1", before), high)))
            suppose(learner, columns, name, json_pack("[sO]", before, high));
        strcpy(before, name);
    }
    EACH_WORD (kind, ((const char *const[]){"tree", "connected", "simple", NULL}))
        if (width > 1 && cells->len >= EVIDENCE && !json_is_string(json_object_get(keys, "graph")))
            suppose(learner, keys, "graph", json_string(kind));
}

/* Strings are a few words, or have a format such as HH:MM, or neither. */
static void learn_strings(const Learner *learner, json_t *keys, size_t index)
{
    g_autoptr(GPtrArray) strings = parts_of(learner, index, learner->signature->parameters[index].type.depth);
    g_autoptr(GHashTable) seen = hashes_new();
    g_autoptr(json_t) words = json_array();
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_ITEM (const Value, string, strings) {
        if (json_array_size(words) <= FEW_WORDS && hashes_add(seen, value_hash(string))) {
            value_characters(string, g_string_truncate(text, 0));
            json_array_append_new(words, json_string(text->str));
        }
    }
    if (strings->len >= 4 * FEW_WORDS && json_array_size(words) <= FEW_WORDS &&
        suppose(learner, keys, "one_of", json_incref(words)))
        return;
    const Value *model = strings->len >= EVIDENCE ? strings->pdata[0] : &(Value){0};
    value_characters(model, g_string_truncate(text, 0));
    if (model->count > FORMAT_LENGTH || !regex_matches("\\w[^\\w\\x80-\\xff]+\\w", text->str))
        return;
    g_autofree char *escaped = g_regex_escape_string(text->str, -1),
                    *worded = regex_replace("[A-Za-z]+", escaped, "[A-Za-z]+");
    g_autofree char *fixed = regex_replace("\\d", worded, "\\\\d"),
                    *free = regex_replace("\\d+", worded, "\\\\d+");
    if (!suppose(learner, keys, "pattern", json_string(fixed)))
        suppose(learner, keys, "pattern", json_string(free));
}

static void learn_value(const Learner *learner, json_t *keys, size_t index)
{
    Type type = learner->signature->parameters[index].type;
    g_autoptr(GPtrArray) texts = measures(learner, index), items = parts_of(learner, index, 1);
    if (type_levels(type) > 1 && items->len > learner->samples.count)
        suppose(learner, keys, "rectangular", json_string("true"));
    if (type.scalar == TYPE_STRING)
        learn_strings(learner, keys, index);
    else if (type.depth == 2 && type.scalar != TYPE_BOOL && json_is_string(json_object_get(keys, "width")))
        learn_columns(learner, keys, index, texts);
    if (is_whole_number((Type){type.scalar}) && !json_is_object(json_object_get(keys, "columns")))
        tie_range(learner, keys, "range", texts);
    if (items->len < learner->samples.count + 2)
        return;
    if (!suppose(learner, keys, "permutation", json_string("true")))
        suppose(learner, keys, "distinct", json_string("true"));
    if (!suppose(learner, keys, "sorted", json_string("true")))
        suppose(learner, keys, "sorted", json_string("descending"));
    suppose(learner, keys, "symmetric", json_string("true"));
}

/* A number or name that is always among another value's elements must stay so. */
static void learn_source(const Learner *learner, json_t *keys, size_t index)
{
    for (size_t i = 0; i < learner->signature->count && learner->samples.count >= EVIDENCE; i++) {
        const char *name = learner->signature->parameters[i].name;
        if (i != index &&
            (json_object_get(keys, "one_of") || suppose(learner, keys, "subset_of", json_string(name)) ||
             suppose(learner, keys, "one_of", json_string(name))))
            return;
    }
}

Declared *declared_learn(const Signature *signature, const GPtrArray *samples)
{
    g_autoptr(json_t) values = json_object(), settings = json_pack("{sO}", "values", values);
    g_auto(Value) inputs = value_list(samples->len);
    for (guint i = 0; i < samples->len; i++) {
        g_autoptr(GBytes) text =
            values_read(signature->parameters, signature->count, samples->pdata[i], "", NULL);
        if (!text)
            return NULL;
        inputs.items[i] = layout_read_arguments(signature->parameters, signature->count, text);
    }
    Learner learner = {signature, settings, inputs};
    for (size_t i = 0; i < signature->count; i++)
        json_object_set_new(values, signature->parameters[i].name, loose_keys(&learner, i));
    /* Lengths first, and the later value by the earlier, since two values cannot bound each other. */
    for (size_t i = signature->count; i-- > 0;) {
        g_autoptr(GPtrArray) texts = measures(&learner, i);
        for (int level = 0; level < type_levels(signature->parameters[i].type); level++)
            tie_length(&learner, json_object_get(values, signature->parameters[i].name), LENGTH_KEYS[level],
                       texts);
    }
    for (size_t i = signature->count; i-- > 0;)
        learn_value(&learner, json_object_get(values, signature->parameters[i].name), i);
    for (size_t i = signature->count; i-- > 0;)
        learn_source(&learner, json_object_get(values, signature->parameters[i].name), i);
    return declared_read(settings, NULL, "", signature, NULL);
}
