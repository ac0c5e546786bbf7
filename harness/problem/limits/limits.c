/* The grammar proposes facts, and the examples dispose: a fact stays only if the file still loads with it and
 * every example is legal. Guesses then fill the gaps, under the same test. */
#include "harness/problem/limits/limits.h"

#include "harness/input/declared.h"
#include "harness/problem/limits/grammar.h"
#include "harness/problem/limits/guess.h"
#include "harness/problem/limits/write.h"

enum { MOST_FACTS = 400 };

static Reading completed(Facts *facts)
{
    guint count = facts->facts->len;
    g_autoptr(GPtrArray) scratch = g_ptr_array_new_with_free_func(g_free);
    Facts filled = *facts;
    filled.pool = scratch;
    guess_gaps(&filled);
    Reading reading = write_reading(&filled);
    g_array_set_size(facts->facts, count);
    return reading;
}

static bool is_legal(Inputs inputs, const json_t *example, size_t count)
{
    GString *text = g_string_new("");
    for (size_t i = 0; i < count; i++) {
        g_autofree char *value = json_dumps(json_array_get(example, i), JSON_COMPACT | JSON_ENCODE_ANY);
        g_string_append_printf(text, "%s\n", value);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(Input) input = input_parse(inputs, bytes, "example", NULL);
    return input && !input_flaw(input);
}

static bool holds(Facts *facts)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    Facts bare = *facts;
    bare.lines = none;
    g_auto(Reading) reading = completed(&bare);
    g_autoptr(GBytes) yaml = g_bytes_new_static(reading.yaml, strlen(reading.yaml));
    g_autoptr(Declared) declared = declared_parse(yaml, INPUTS_FILE, facts->signature, NULL);
    for (size_t i = 0; declared && i < json_array_size(facts->examples); i++)
        if (!is_legal(declared_inputs(declared), json_array_get(facts->examples, i), facts->signature->count))
            return false;
    return declared;
}

#define FACT(all, i) (&g_array_index((all)->facts, Fact, i))

static bool admit(Facts *facts, guint i)
{
    FACT(facts, i)->left_out = false;
    if (holds(facts))
        return true;
    const char *text = FACT(facts, i)->text, *fallback = FACT(facts, i)->fallback;
    FACT(facts, i)->text = fallback ? fallback : text;
    if (fallback && holds(facts))
        return true;
    FACT(facts, i)->text = text;
    FACT(facts, i)->left_out = true;
    return false;
}

/* Leaves out those of the facts from `first` on that do not hold. One may need another, as a permutation
 * needs its range, so each has a second chance. */
static void sift(Facts *facts, guint first)
{
    for (guint i = MOST_FACTS; i < facts->facts->len; i++)
        FACT(facts, i)->left_out = true;
    if (first == facts->facts->len || holds(facts))
        return;
    for (guint i = first; i < facts->facts->len; i++)
        FACT(facts, i)->left_out = true;
    for (int round = 0; round < 2; round++)
        for (guint i = first; i < MIN(facts->facts->len, MOST_FACTS); i++)
            if (FACT(facts, i)->left_out)
                admit(facts, i);
}

/* Where len(b) is len(a), what the page says of b's length is drawn as a's. */
static void share_bounds(Facts *facts)
{
    EACH_FACT (fact, facts) {
        const Fact *exact =
            fact->kind == LOW || fact->kind == HIGH ? facts_find(facts, fact->subject, EXACT) : NULL;
        for (int value = 0; exact && value < (int)facts->signature->count; value++) {
            Subject other = subject_lengths(facts, whole(value)) ? length_of(value, 0) : whole(value);
            if (g_str_equal(exact->text, subject_text(facts, other)) && !facts_find(facts, other, fact->kind))
                fact->subject = other;
        }
    }
}

/* And other bounds speak of a's, so that a may use it too. */
static void rename_lengths(Facts *facts)
{
    for (int value = (int)facts->signature->count; value-- > 0;) {
        const Fact *exact = facts_find(facts, length_of(value, 0), EXACT);
        if (!exact || !matches("^len\\(\\w+\\)$", exact->text))
            continue;
        EACH_FACT (fact, facts) {
            GString *text = g_string_new(fact->text);
            if (fact->subject.value != value && fact->kind <= HIGH)
                g_string_replace(text, subject_text(facts, exact->subject), exact->text, 0);
            fact->text = pool_take(facts->pool, g_string_free(text, false));
        }
    }
}

/* "a[0] is 1" makes no columns of an array whose length varies. */
static void drop_places(Facts *facts)
{
    for (guint i = facts->facts->len; i-- > 0;) {
        Fact *fact = FACT(facts, i);
        bool of_row = fact->kind == EXACT && fact->source == IMPLIED && text_is_number(fact->text, NULL);
        Subject length = of_row ? fact->subject : length_of(fact->subject.value, fact->subject.level - 1);
        if ((!of_row && fact->subject.column == NO_COLUMN) || !facts_find(facts, length, HIGH))
            continue;
        if (!of_row && fact->kind == EXACT && fact->subject.level == 1) {
            fact->text = pool_printf(facts->pool, "%s == %s", subject_text(facts, fact->subject), fact->text);
            fact->subject = whole(0);
            fact->kind = REQUIRE;
            continue;
        }
        if (fact->line)
            fact->line->unread = true;
        g_array_remove_index(facts->facts, i);
    }
}

/* Whether the file says what the fact does. */
static bool is_expressed(const Facts *facts, const Fact *fact)
{
    if (fact->left_out)
        return false;
    if (fact->subject.column != NO_COLUMN && !facts_columns(facts, fact->subject.value))
        return false;
    const Fact *surest = facts_find(facts, fact->subject, fact->kind);
    bool adds_up = fact->kind == DISTINCT || fact->kind == GRAPH || fact->kind == REQUIRE ||
                   (fact->kind <= EXACT && (fact->source == BY_NAME || !text_is_number(fact->text, NULL)));
    return adds_up || g_str_equal(fact->text, surest->text);
}

Reading limits_read(char *const *lines, const Signature *signature, const json_t *examples)
{
    g_auto(Facts) facts = facts_new(signature, examples);
    page_state(&facts, lines);
    drop_places(&facts);
    share_bounds(&facts);
    rename_lengths(&facts);
    sift(&facts, 0);
    guint stated = facts.facts->len;
    guess_relations(&facts);
    sift(&facts, stated);
    /* A fact that could not be drawn with the gaps filled blindly may hold beside a better guess. */
    for (guint i = 0; i < MIN(stated, MOST_FACTS) && stated < facts.facts->len; i++)
        if (FACT(&facts, i)->left_out)
            admit(&facts, i);
    EACH_FACT (fact, &facts)
        if (fact->line && !is_expressed(&facts, fact))
            fact->line->unread = true;
    guint known = facts.facts->len;
    guess_from_hints(&facts);
    sift(&facts, known);
    return completed(&facts);
}

void reading_clear(Reading *reading)
{
    g_free(reading->yaml);
    g_strfreev(reading->guessed);
    g_strfreev(reading->unread);
    g_free(reading->summary);
}
