#include "harness/problem/limits/facts.h"

static void line_free(void *data)
{
    Line *line = data;
    g_free(line->text);
    g_free(line);
}

Facts facts_new(const Signature *signature, const json_t *examples)
{
    Facts facts = {
        .signature = signature,
        .examples = examples,
        .pool = g_ptr_array_new_with_free_func(g_free),
        .values = g_new0(Described, signature->count),
        .text = "",
        .lines = g_ptr_array_new_with_free_func(line_free),
        .facts = g_array_new(false, false, sizeof(Fact)),
    };
    for (size_t i = 0; i < signature->count; i++)
        facts.values[i].gloss = "";
    return facts;
}

void facts_clear(Facts *facts)
{
    g_ptr_array_unref(facts->pool);
    g_free(facts->values);
    g_ptr_array_unref(facts->lines);
    g_array_unref(facts->facts);
}

void facts_add(Facts *facts, Fact fact)
{
    g_array_append_val(facts->facts, fact);
}

const Fact *facts_find(const Facts *facts, Subject subject, Kind kind)
{
    const Fact *surest = NULL;
    EACH_FACT (fact, facts)
        if (!fact->left_out && fact->kind == kind && subject_equal(fact->subject, subject) &&
            (!surest || fact->source < surest->source))
            surest = fact;
    return surest;
}

Subject facts_owner(const Facts *facts, Subject subject, Kind kind)
{
    const Fact *own = facts_find(facts, subject, kind);
    Subject all = subject;
    all.column = NO_COLUMN;
    const Fact *shared = facts_find(facts, all, kind);
    return !own || (shared && own->source == IMPLIED && shared->source < IMPLIED) ? all : subject;
}

int facts_columns(const Facts *facts, int value)
{
    EACH_FACT (fact, facts) {
        bool of_column =
            fact->subject.column != NO_COLUMN || (fact->kind >= DISTINCT && strstr(fact->text, "[i]"));
        if (!fact->left_out && fact->subject.value == value && of_column) {
            int64_t count = subject_fixed_length(facts, value, items_of(facts, value).level - 1);
            return count > 0 && count <= MOST_COLUMNS ? (int)count : 0;
        }
    }
    return 0;
}

bool facts_bound(const Facts *facts, Subject subject)
{
    return facts_find(facts, subject, HIGH) || facts_find(facts, subject, EXACT) ||
           facts_find(facts, subject, ONE_OF);
}

bool text_is_number(const char *text, int64_t *number)
{
    return text && g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, number, NULL);
}

const char *facts_limit(const Facts *facts, Subject subject, Kind kind)
{
    const Fact *surest = facts_find(facts, subject, kind);
    if (!surest)
        return NULL;
    const char *function = kind == LOW ? "max" : "min", *formula = NULL, *constant = NULL;
    int64_t tightest = 0, number;
    EACH_FACT (fact, facts) {
        if (fact->left_out || fact->kind != kind || !subject_equal(fact->subject, subject))
            continue;
        if (!text_is_number(fact->text, &number)) {
            if (!formula || !strstr(formula, fact->text))
                formula = formula ? pool_printf(facts->pool, "%s(%s, %s)", function, formula, fact->text)
                                  : fact->text;
        } else if (fact->source == surest->source &&
                   (!constant || (fact->source == BY_NAME && (kind == LOW) == (number > tightest)))) {
            constant = fact->text;
            tightest = number;
        }
    }
    if (formula && constant)
        return pool_printf(facts->pool, "%s(%s, %s)", function, constant, formula);
    return formula ? formula : constant;
}

Subject whole(int value)
{
    return (Subject){value, 0, NO_COLUMN, ITSELF};
}

Subject length_of(int value, int level)
{
    return (Subject){value, level, NO_COLUMN, LENGTH};
}

Subject items_of(const Facts *facts, int value)
{
    return (Subject){value, subject_type(facts, whole(value)).depth, NO_COLUMN, ITSELF};
}

bool subject_equal(Subject a, Subject b)
{
    return a.value == b.value && a.level == b.level && a.column == b.column && a.aspect == b.aspect;
}

void subjects_add(Subjects *subjects, Subject subject)
{
    for (int i = 0; i < subjects->count; i++)
        if (subject_equal(subjects->at[i], subject))
            return;
    if (subjects->count < MOST_SUBJECTS)
        subjects->at[subjects->count++] = subject;
}

Type subject_type(const Facts *facts, Subject subject)
{
    return facts->signature->parameters[subject.value].type;
}

const char *subject_name(const Facts *facts, Subject subject)
{
    return facts->signature->parameters[subject.value].name;
}

int subject_lengths(const Facts *facts, Subject subject)
{
    Type type = subject_type(facts, subject);
    return type.depth + (type.scalar == TYPE_STRING);
}

const char *subject_text(const Facts *facts, Subject subject)
{
    const char *name = subject_name(facts, subject);
    if (subject.aspect == SUM)
        return pool_printf(facts->pool, "sum(%s)", name);
    if (subject.aspect == LENGTH)
        return subject.level > 1 ? NULL
                                 : pool_printf(facts->pool, "len(%s%s)", name, subject.level ? "[0]" : "");
    if (subject.column != NO_COLUMN)
        return pool_printf(facts->pool, "%s%s[%d]", name, subject.level > 1 ? "[i]" : "", subject.column);
    return subject.level ? NULL : name;
}

static void collect(json_t *samples, json_t *node, Subject subject)
{
    if (subject.level == 0 && subject.aspect == LENGTH) {
        const char *text = json_string_value(node);
        json_array_append_new(samples,
                              json_integer(text ? g_utf8_strlen(text, -1) : (long)json_array_size(node)));
    } else if (subject.level == 0) {
        json_array_append(samples, node);
    } else {
        subject.level--;
        for (size_t i = 0; i < json_array_size(node); i++)
            if (subject.level > 0 || subject.column == NO_COLUMN || subject.column == (int)i)
                collect(samples, json_array_get(node, i), subject);
    }
}

json_t *subject_samples(const Facts *facts, Subject subject, int example)
{
    json_t *samples = json_array();
    for (size_t i = 0; i < json_array_size(facts->examples); i++)
        if (example < 0 || example == (int)i)
            collect(samples, json_array_get(json_array_get(facts->examples, i), subject.value), subject);
    return samples;
}

int64_t subject_fixed_length(const Facts *facts, int value, int level)
{
    g_autoptr(json_t) lengths = subject_samples(facts, length_of(value, level), -1);
    for (size_t i = 1; i < json_array_size(lengths); i++)
        if (!json_equal(json_array_get(lengths, i), json_array_get(lengths, 0)))
            return -1;
    return json_array_size(lengths) ? json_integer_value(json_array_get(lengths, 0)) : -1;
}
