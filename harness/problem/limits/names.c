/* The names that a page gives to parts of the input: columns, as in [a, b, cost], and sizes, as in N × M. */
#include "harness/base/text.h"
#include "harness/problem/limits/grammar.h"

enum { MOST_NAMES = 200, LONGEST_GLOSS = 2000 };

const Name *names_find(const Reader *reader, const char *text)
{
    for (guint i = 0; i < reader->names->len; i++)
        if (g_str_equal(g_array_index(reader->names, Name, i).text, text))
            return &g_array_index(reader->names, Name, i);
    return NULL;
}

void names_add(Reader *reader, const char *text, Subjects subjects)
{
    Name *known = (Name *)names_find(reader, text);
    /* Rows whose length has a letter are all as long. */
    if (!known && subjects.count && subjects.at[0].aspect == LENGTH && subjects.at[0].level == 1)
        facts_add(reader->facts, (Fact){whole(subjects.at[0].value), RECTANGULAR, "true", .source = IMPLIED});
    /* Two arrays may both have rows of [a, b]: the name then means the latest. */
    if (known && known->subjects.at[0].column != NO_COLUMN)
        known->subjects = subjects;
    else if (!known && subjects.count && reader->names->len < MOST_NAMES)
        g_array_append_val(reader->names, ((Name){text, subjects}));
}

static int parameter_named(const Reader *reader, const char *text)
{
    const Name *name = names_find(reader, text);
    ptrdiff_t place = name ? name - (const Name *)(void *)reader->names->data : -1;
    return place < (ptrdiff_t)reader->facts->signature->count ? (int)place : -1;
}

static bool has_rows_of(const Facts *facts, int value, int count)
{
    int depth = subject_type(facts, whole(value)).depth;
    return depth && subject_fixed_length(facts, value, depth - 1) == count;
}

/* The arrays that a row of so many places belongs to: those named before it, or else after it, or else the
 * topic, or else the only one that fits. */
static Subjects owners_of_row(Reader *reader, const Groups *row, int count)
{
    Subjects owners = {0}, fitting = {0};
    const char *sides[] = {row->before, row->after};
    for (int side = 0; side < 2 && !owners.count; side++) {
        Groups word = {.after = sides[side]};
        while (match_groups(reader->pool, SYMBOL, word.after, &word)) {
            int value = parameter_named(reader, word.at[0]);
            if (value >= 0 && has_rows_of(reader->facts, value, count) && !(side && owners.count))
                subjects_add(&owners, whole(value));
        }
    }
    if (owners.count)
        return owners;
    for (int value = 0; value < (int)reader->facts->signature->count; value++) {
        if (!has_rows_of(reader->facts, value, count))
            continue;
        for (int i = 0; i < reader->topic.count; i++)
            if (reader->topic.at[i].value == value)
                subjects_add(&owners, whole(value));
        subjects_add(&fitting, whole(value));
    }
    return owners.count || fitting.count > 1 ? owners : fitting;
}

/* `label` is such as cost, "최소 피로도" or 제조일(date). */
static void name_column(Reader *reader, Subjects owners, int column, const char *label)
{
    Groups parts;
    if (!match_groups(reader->pool, "^\"?([^(\"]*[^(\" ])\"? ?(?:\\((.+)\\))?", label, &parts))
        return;
    const char *symbol =
        *parts.at[2] ? parts.at[2] : match_replace(reader->pool, "^([A-Za-z])축? ?좌표$", parts.at[1], "\\1");
    bool usable = matches("^[A-Za-z][A-Za-z0-9_]*$", symbol) && parameter_named(reader, symbol) < 0;
    for (int i = 0; i < owners.count; i++) {
        Described *described = &reader->facts->values[owners.at[i].value];
        if (usable && !described->columns[column])
            described->columns[column] = symbol;
        described->column_glosses[column] = parts.at[1];
        owners.at[i] = items_of(reader->facts, owners.at[i].value);
        owners.at[i].column = column;
    }
    names_add(reader, parts.at[1], owners);
    if (usable)
        names_add(reader, symbol, owners);
}

static const char *learn_row(const Groups *row, void *data)
{
    Reader *reader = data;
    g_auto(GStrv) labels = match_split(",", row->at[1]);
    int count = (int)g_strv_length(labels);
    for (int i = 0; i < count; i++)
        if (!matches("^(?:[A-Za-z]|\"?\\d*[가-힣])[^≤<=….]*$", labels[i]) ||
            parameter_named(reader, labels[i]) >= 0 ||
            word_index((const char *const *)labels, labels[i]) != i)
            return NULL;
    Subjects owners = count <= MOST_COLUMNS ? owners_of_row(reader, row, count) : (Subjects){0};
    for (int column = 0; column < count; column++)
        name_column(reader, owners, column, labels[column]);
    for (int i = 0; i < owners.count; i++) {
        Subject width = length_of(owners.at[i].value, subject_type(reader->facts, owners.at[i]).depth - 1);
        facts_add(reader->facts,
                  (Fact){width, EXACT, pool_printf(reader->pool, "%d", count), .source = IMPLIED});
    }
    return owners.count ? TAKEN : NULL;
}

const char *names_learn_row(Reader *reader, const char *sentence)
{
    if (matches("예를 ?들|예시", sentence))
        return sentence;
#define LETTERS "(" SYMBOL "(?:, ?" SYMBOL ")+)"
    return match_rewrite(
        reader->pool,
        "(?|(?<![A-Za-z0-9_\\]])\\[([^\\[\\]]+,[^\\[\\]]+)\\]|(?<=순서대로 |원소는 |행은 )\\(" LETTERS "\\)|"
        "(?:차례|순서)대로 " LETTERS ")"
        "(?: ?(?:의|와 같은|과 같은)? ?(?:형태|형식|구조|꼴|순서|순|쌍)(?:으?로|의)?(?: "
        "(?:이루어|구성되어|주어)[가-힣]*)?)?",
        sentence, learn_row, reader);
}

/* The grid that the sentence names, or else the only one; or -1. */
static int grid_meant(Reader *reader, const char *sentence)
{
    Groups word = {.after = sentence};
    while (match_groups(reader->pool, SYMBOL, word.after, &word)) {
        int value = parameter_named(reader, word.at[0]);
        if (value >= 0 && subject_lengths(reader->facts, whole(value)) >= 2)
            return value;
    }
    Subjects grids = {0};
    for (int value = 0; value < (int)reader->facts->signature->count; value++)
        if (subject_lengths(reader->facts, whole(value)) >= 2)
            subjects_add(&grids, whole(value));
    /* A second array whose rows are all alike is more likely a list of queries. */
    bool clear = grids.count == 1 ||
                 (grids.count == 2 && subject_fixed_length(reader->facts, grids.at[1].value, 1) !=
                                          subject_fixed_length(reader->facts, grids.at[0].value, 1));
    return clear ? grids.at[0].value : -1;
}

/* "N × M 크기의 지도": letters that are no parameter's name stand for the sizes of a grid. */
void names_learn_sides(Reader *reader, const char *sentence)
{
    Groups sides;
    if (!match_groups(reader->pool, "(" SYMBOL ") ?[×*] ?(" SYMBOL ")", sentence, &sides) ||
        !matches("크기|격자|행렬|배열|모양|사각|보드|지도|미로", sentence))
        return;
    int value = grid_meant(reader, sentence);
    if (value < 0)
        return;
    if (parameter_named(reader, sides.at[1]) >= 0) {
        /* In "m × n 크기의 배열 picture" the sides are given. Without the array, they may be of a map on
         * which its rows are places. */
        if (!matches("^ ?(?:크기의 )?(?:2차원 )?배열", sides.after))
            return;
        for (int level = 0; level < 2; level++)
            if (parameter_named(reader, sides.at[1 + level]) >= 0)
                facts_add(reader->facts,
                          (Fact){length_of(value, level), EXACT, sides.at[1 + level], .source = IMPLIED});
        return;
    }
    names_add(reader, sides.at[1], (Subjects){{length_of(value, 0)}, 1});
    names_add(reader, sides.at[2], (Subjects){{length_of(value, 1)}, 1});
    if (g_str_equal(sides.at[1], sides.at[2]))
        facts_add(reader->facts, (Fact){length_of(value, 1), EXACT,
                                        subject_text(reader->facts, length_of(value, 0)), .source = IMPLIED});
}

void names_learn_story(Reader *reader, const char *sentence)
{
    if (!matches("return|리턴|반환", sentence) || matches("원소는", sentence))
        names_learn_row(reader, sentence);
    names_learn_sides(reader, sentence);

    /* A parameter's gloss is the words between it and the one before. */
    const char *gloss = "";
    Subjects named = {0};
    Groups word = {.after = sentence};
    while (match_groups(reader->pool, SYMBOL, word.after, &word)) {
        int value = parameter_named(reader, word.at[0]);
        gloss = pool_printf(reader->pool, "%s%s%s", gloss, word.before, value < 0 ? word.at[0] : "");
        if (value < 0)
            continue;
        subjects_add(&named, whole(value));
        reader->topic = named;
        Described *described = &reader->facts->values[value];
        gloss = match_replace(reader->pool,
                              "^[와과이가]?[, ]+(?:그리고 )?|^.*(?:때,?|주어지고,?|[고며],) | $", gloss, "");
        if (matches("[가-힣]{2}", gloss) && strlen(described->gloss) < LONGEST_GLOSS) {
            /* The sentence that hands the parameters over describes them best, and so goes last. */
            bool best = matches("주어", word.after) || !*described->gloss;
            described->gloss = pool_printf(reader->pool, "%s\n%s", best ? described->gloss : gloss,
                                           best ? gloss : described->gloss);
        }
        gloss = "";
    }
}
