#include "tests/unit/declared.h"

Test(declared, a_mistake_gets_its_line_and_cause)
{
    static const char *const rows[][3] = {
        {NULL, "", "f:1: values: expected each value's name"},
        {NULL, "value:\n  n: {}", "f:1: value: unknown key; the keys are values,"},
        {NULL, "values:\n  n: {range: [1, 5]}", "f:2: n: needs a type"},
        {NULL, "values:\n  n: {type: integer}", "f:2: n: type: unknown type \"integer\""},
        {NULL, "values:\n  a: {type: int[], length: 3}", "put quotes round what has a ["},
        {NULL, "values:\nn: {type: int, range: 1}", "f:2: n: indent it under"},
        {NULL, "values:\n  n: {type:int, range:[1,5]}", "a space must follow"},
        {"int[] a, int[] b", "values:\n  a: {length: 1, range: 1}\n  b: {length: 2, subset_of: a}",
         "fits within subset_of"},
        {NULL, "values:\n  n: {type: int}", "f:2: n: needs a range"},
        {NULL, "values:\n  n:\n    type: int\n    rang: [1, 5]",
         "f:4: n: rang: unknown key; the keys are type, range"},
        {NULL, "values:\n  n: {type: int, range: 1}\nlines: [n m]", "f:3: lines: no value is named m"},
        {NULL, "values:\n  n: {type: int, range: 1}\n  m: {type: int, range: 1}\nlines: [n]",
         "f:4: lines: m is on no line"},
        {"int n", "values:\n  m: {range: 1}", "f:2: m: the function has no parameter"},
        {"int n, int m", "values:\n  n: {range: 1}", "f:1: m: needs a range"},
        {"int n", "values:\n  n: {range: [1, 1,000]}", "f:2: n: range: expected one bound or two"},
        {"int n", "values:\n  n: {range: [1,000]}", "write a number with no commas"},
        {"int n", "values:\n  n: {range: [9, 1]}", "f:2: n: range: nothing is from 9 up to 1"},
        {"int n", "values:\n  n: {range: [1, m]}",
         "f:2: n: range: in \"m\": no value or earlier column is named m"},
        {"int n", "values:\n  n: {range: [1, n]}", "f:2: n: range: a value cannot bound itself"},
        {"int n", "values:\n  n: {range: [1, 10^10]}", "10^10 does not fit the type int; make it long"},
        {"int n", "values:\n  n: {range: [1, 2.5]}", "2.5 is no whole number"},
        {"int n", "values:\n  n: {range: 1~100}", "expected an operator"},
        {"int n", "values:\n  n: {range: 1-100}", "two bounds as [1, 100]"},
        {"int n", "values:\n  n: {range: 1, length: 2}", "f:2: n: length: the type int has no such key"},
        {"int n", "values:\n  n: [1, 5]", "f:2: n: expected keys"},
        {"int n", "values:\n  n: {range: 1}\nsize: m", "f:3: size: expected the name"},
        {"int n", "values:\n  n: {range: 1}\nlegal: no.py", "f:3: legal: there is no file"},
        {"int n", "values:\n  n: {range: [1, 9]}\nrequire:\n- n > 0\n- 1 < n < 5",
         "f:5: require: in \"1 < n < 5\": write a chain"},
        {"int a, int b", "values:\n  a: {range: [1, b]}\n  b: {range: [1, a]}", "bound each other"},
        {"int[] a, int k", "values:\n  a: {length: 1, range: 1}\n  k: {range: [1, a]}",
         "f:3: k: range: in \"a\": an array or string is no number"},
        {"int[] a", "values:\n  a: {length: 2, range: 1, sorted: up}", "f:2: a: sorted: expected one of"},
        {"int[] a", "values:\n  a: {length: i, range: 1}", "f:2: a: length: i is the place of a row"},
        {"int[] a", "values:\n  a: {length: 1, subset_of: [1]}", "f:2: a: subset_of: expected the name"},
        {"string s", "values:\n  s: {length: 2, alphabet: z-a}", "z-a is no run of characters"},
        {"string s", "values:\n  s: {pattern: '(a'}", "f:2: s: pattern: cannot draw from"},
        {"string s", "values:\n  s: {pattern: '[^a]'}", "f:2: s: pattern: cannot draw from"},
        {"string s", "values:\n  s: {pattern: 'a+'}", "f:2: s: needs a length"},
        /* Bounds that cannot be met */
        {"int[] a", "values:\n  a: {length: [5, 9], range: [1, 3], distinct: true}",
         "f:2: the bounds cannot be met: a: no length of [5, 9] suits the number of distinct"},
        {"int n, int k", "values:\n  n: {range: [1, 5]}\n  k: {range: [9, n]}",
         "f:3: the bounds cannot be met: k: there is nothing within [9, n]"},
        {"int n", "values:\n  n: {range: [1, 5]}\nrequire: [n > 5]",
         "f:3: the bounds cannot be met: require: n > 5 does not hold"},
        {"int[][] e", "values:\n  e: {length: 7, range: [1, 4], graph: simple}", "suits such a graph"},
        {"string s", "values:\n  s: {pattern: 'ab', length: 3}", "suits the pattern"},
        {"int[] a", "values:\n  a: {length: 1e9, range: 1}", "over 20000000 numbers and characters"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Declared) declared = declare(rows[i][0], rows[i][1], &error);
        cr_expect(!declared && error->code == FAULT_INPUT && strstr(error->message, rows[i][2]), "%s gave %s",
                  rows[i][1], error ? error->message : "no error");
    }
}

Test(declared, formulas_have_their_values)
{
    static const char *const rows[][2] = {
        {"1 + 2 * 3 - 4", "3"},
        {"(1 + 2) * -3", "-9"},
        {"2 * 10^5", "200000"},
        {"-2^2", "-4"},
        {"2^3^2", "512"},
        {"1e18 + 1", "1000000000000000001"},
        {"2^63 - 1", "9223372036854775807"},
        {"-7 / 2", "-4"},
        {"-7 % 3", "2"},
        {"len(a) + len(s)", "7"},
        {"sum(a)", "12"},
        {"max(a) - min(a)", "2"},
        {"min(a[0], a[-1])", "3"},
        {"abs(1 - a[1])", "3"},
        {"count(s, 'b')", "2"},
        {"count(a, 4)", "1"},
        {"contains(s, 'ba')", "1"},
        {"common(s, 'bc')", "2"},
        {"contains(s, 'aa') or s == 'abba' and 1 > 2", "0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *yaml = g_strdup_printf(
            "values: {a: {columns: {x: 3, y: 4, z: 5}}, s: {one_of: [abba]}, n: {range: \"%s\"}}",
            rows[i][0]);
        g_autoptr(Declared) declared = must_declare("int[] a, string s, long n", yaml);
        g_autoptr(Input) input = input_draw(declared_inputs(declared), "random", (Shape){0}, 1, NULL);
        g_autofree char *text = text_of(input);
        cr_expect_str_eq(strrchr(text, '|') + 1, rows[i][1], "%s gave %s", rows[i][0], text);
    }
}

/* For each key, a legal input, and inputs that only this key rules out. */
static const struct {
    const char *parameters, *values, *legal, *illegal[4], *other_keys;
} KEYS[] = {
    {"int n", "n: {range: [-5, 99], step: 2}", "-3", {"-7", "101", "4"}},
    {"long n", "n: {range: [-2^63, 2^63 - 1]}", "-9223372036854775808"},
    {"double x, bool b", "x: {range: [0.1, 9.5]}", "0.1|true", {"0.09|true"}},
    {"int n, int[] a",
     "n: {range: [2, 30]}, a: {length: [1, n], range: [1, n], distinct: true}",
     "3|[3,1]",
     {"3|[]", "3|[4]", "3|[1,1]"}},
    {"int[] a, int n",
     "n: {range: [1, 40]}, a: {length: 2 * n, range: [0, 9], sorted: descending}",
     "[2,2]|1",
     {"[1,2]|1", "[2]|1"}},
    {"int[][] t",
     "t: {length: [1, 40], width: i + 1, range: [0, 9]}",
     "[[1],[2,3]]",
     {"[[1],[2]]", "[[1,2]]"}},
    {"int[] up", "up: {length: [1, 40], range: [0, i]}", "[0,1,0]", {"[1]", "[0,2]"}},
    {"string[] all, string[] left",
     "all: {length: [1, 40], width: 1, alphabet: a-c}, left: {length: len(all) - 1, subset_of: all}",
     "['a','b','a']|['a','a']",
     {"['a','b','a']|['b','b']", "['a','b']|['c']"}},
    {"int[] a", "a: {length: [1, 50], permutation: true}", "[2,1]", {"[1,3]", "[1,1]"}},
    {"int n, int[] a",
     "n: {range: [1, 50]}, a: {range: [0, n - 1], permutation: true}",
     "2|[1,0]",
     {"2|[1]"}},
    {"string s", "s: {length: [0, 40], alphabet: \"a-c \\\"\\\\가-각-\"}", "'a 가-'", {"'d'"}},
    {"string s",
     "s: {length: [1, 99], alphabet: a-z, distinct: true, sorted: true}",
     "'ab'",
     {"'aa'", "'ba'"}},
    {"string[] t",
     "t: {length: [1, 40], pattern: '([01]\\d|2[0-3]):[0-5]\\d', distinct: true}",
     "['23:59']",
     {"['24:00']", "['00:00','00:00']"}},
    {"string s", "s: {length: [3, 60], pattern: '[a-z]+( [a-z]+)*'}", "'a b'", {"'ab '", "'a'"}},
    {"string[] w, int[][] q",
     "w: {length: [1, 30], width: [1, 5], alphabet: ab}, q: {length: [0, 9], columns: {s: [0, len(w) - 1], "
     "e: [s, len(w) - 1]}}",
     "['a','b']|[[0,1]]",
     {"['a','b']|[[1,0]]", "['a']|[[0]]", "['']|[]"}},
    {"string[] w, string[] p",
     "w: {length: [1, 30], width: [1, 3], alphabet: a-z}, p: {length: len(w) - 1, one_of: w}",
     "['a','b']|['b']",
     {"['a','b']|['c']"}},
    {"string[][] c",
     "c: {length: [1, 30], columns: {name: {length: [1, 9], alphabet: a-z}, kind: {one_of: [hat, top]}}, "
     "distinct: name}",
     "[['a','hat']]",
     {"[['a','cap']]", "[['a','hat'],['a','top']]"}},
    {"string[] m",
     "m: {length: [2, 20], width: [2, 20], rectangular: true, alphabet: OX, once: SE}",
     "['SO','XE']",
     {"['SO','XEO']", "['SS','XE']", "['SO','XO']"}},
    {"int[][] m",
     "m: {length: [1, 20], range: [0, 1], symmetric: true, diagonal: 7}",
     "[[7,0],[0,7]]",
     {"[[7,0],[1,7]]", "[[1]]", "[[7,0]]"}},
    {"int[][] m",
     "m: {length: [1, 9], width: len(m), range: [1, 81], distinct: all}",
     "[[1,2],[3,4]]",
     {"[[1,2],[3,1]]", "[[1,2]]"}},
    {"int[][] r",
     "r: {length: [1, 30], width: [1, 4], range: [1, 5], distinct: [true, inside], sorted: inside}",
     "[[1,2],[1]]",
     {"[[1,1]]", "[[1],[1]]", "[[2,1]]"}},
    {"int[][] r",
     "r: {length: [1, 30], columns: {a: [1, 9], b: [1, 9]}, sorted: b}",
     "[[5,1],[1,2]]",
     {"[[1,2],[5,1]]", "[[1,1]]"},
     "require: [a != b]"},
    {"int a, int b",
     "a: {range: [1, 99]}, b: {range: [1, 99]}",
     "2|1",
     {"2|2", "1|2"},
     "require: [a % 2 == 0, a != b]"},
    {"int n, int[][] e",
     "n: {range: [1, 60]}, e: {range: [1, n], graph: tree}",
     "3|[[1,2],[3,2]]",
     {"3|[[1,2]]", "4|[[1,2],[2,3],[3,1]]"}},
    {"int[][] e",
     "e: {length: [1, 60], range: [0, len(e)], graph: rooted}",
     "[[0,2],[2,1]]",
     {"[[0,2],[1,2]]", "[[1,0]]"}},
    {"int n, int[][] e",
     "n: {range: [2, 12]}, e: {length: [1, 99], columns: {u: [1, n], v: [u + 1, n], w: [1, 9]}, graph: "
     "connected}",
     "2|[[1,2,9]]",
     {"3|[[1,2,1]]", "2|[[1,2,1],[1,2,2]]"}},
    {"int[][] e",
     "e: {length: [0, 60], range: [1, 1e9], graph: simple}",
     "[[1,2]]",
     {"[[1,1]]", "[[1,2],[2,1]]"}},
    {"int[][] e", "e: {length: [0, 60], range: [1, 6], graph: directed}", "[[1,2],[2,1]]", {"[[1,2],[1,2]]"}},
    {"int[][] e",
     "e: {length: [0, 60], range: [1, 15], graph: acyclic}",
     "[[1,2],[3,2],[1,3]]",
     {"[[1,2],[2,3],[3,1]]"}},
    {NULL,
     "n: {type: int, range: [1, 40]}, m: {type: int, range: [0, 9]}, a: {type: 'long[]', length: n, range: "
     "[-9, 9]}, e: {type: 'int[][]', length: m, width: 2, range: [1, n]}, s: {type: string, length: [1, 9], "
     "alphabet: 'a '}",
     "2 1|-1 9|1 2|a a",
     {"2 1|1|1 2|a", "2|1|1 2|1 2|a", "1 0|x|a", "1 0|1|a|a"},
     "lines: [n m, a, e, s]"},
    {NULL,
     "g: {type: 'string[]', length: [1, 9], width: [1, 9], alphabet: '.#'}, k: {type: double, range: [0, 1]}",
     ".#|#|0.5",
     {".x|1"}},
};

static Declared *declare_key(size_t row)
{
    g_autofree char *yaml = g_strconcat("values: {", KEYS[row].values, "}\n", KEYS[row].other_keys, NULL);
    return must_declare(KEYS[row].parameters, yaml);
}

static char *flaw_of(Inputs inputs, GBytes *text)
{
    g_autoptr(Input) input = input_parse(inputs, text, "in", NULL);
    return g_strdup(input ? input_flaw(input) : "unreadable");
}

Test(declared, each_key_rules_out_what_it_says)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_autoptr(Declared) declared = declare_key(i);
        for (int j = -1; j < 4 && (j < 0 || KEYS[i].illegal[j]); j++) {
            const char *text = j < 0 ? KEYS[i].legal : KEYS[i].illegal[j];
            g_autoptr(GBytes) bytes = bytes_of(text);
            g_autofree char *flaw = flaw_of(declared_inputs(declared), bytes);
            cr_expect(j < 0 ? !flaw : flaw && !g_str_equal(flaw, "unreadable"), "%s: %s: %s", KEYS[i].values,
                      text, flaw);
        }
    }
}

static void expect_legal(const Input *input, const char *values)
{
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    g_autoptr(Input) again = input_parse(input->inputs, text, "in", NULL);
    g_autofree char *shown = text_of(input);
    if (!again || input_flaw(again) || again->size != input->size)
        cr_assert_fail("%s: %s: %s", values, shown, again ? input_flaw(again) : "unreadable");
}

Test(declared, what_is_drawn_is_legal_varied_and_repeatable)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_autoptr(Declared) declared = declare_key(i);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_auto(Series) series, same;
        series_init(&series, declared_inputs(declared), i);
        series_init(&same, declared_inputs(declared), i);
        for (int count = 0; count < 300; count++) {
            g_autoptr(Input) input = next_of(&series), twin = next_of(&same);
            expect_legal(input, KEYS[i].values);
            cr_assert(!input_smaller(input, twin) && !input_smaller(twin, input));
            g_hash_table_add(seen, text_of(input));
        }
        cr_expect_geq(g_hash_table_size(seen), 40, "%s: only %u", KEYS[i].values, g_hash_table_size(seen));
    }
}

Test(declared, every_family_reaches_the_largest_size)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_autoptr(Declared) declared = declare_key(i);
        Inputs inputs = declared_inputs(declared);
        g_auto(GStrv) families = inputs.type->families(inputs);
        EACH_WORD (family, families) {
            g_autoptr(GError) error = NULL;
            g_autoptr(Input) input = input_draw(inputs, family, inputs.largest, i, &error);
            cr_assert(input, "%s, %s: %s", KEYS[i].values, family, error ? error->message : "");
            expect_legal(input, KEYS[i].values);
            size_t ruled_out = KEYS[i].other_keys && strstr(KEYS[i].other_keys, "a % 2");
            cr_expect_eq(input->shape.rows, inputs.largest.rows - ruled_out, "%s, %s: %zu", KEYS[i].values,
                         family, input->shape.rows);
        }
    }
}

Test(declared, a_size_is_met_through_the_values_that_bound_it)
{
    g_autoptr(Declared) declared =
        must_declare("int[] a, int n", "values: {n: {range: [2, 500]}, a: {length: 2 * n - 1, range: 7}}");
    Inputs inputs = declared_inputs(declared);
    cr_expect_eq(inputs.largest.rows, 999);
    cr_expect_str_eq(inputs.size_name, "len(a)");
    g_autoptr(Input) input = input_draw(inputs, "random", (Shape){5}, 1, NULL);
    g_autofree char *text = text_of(input);
    cr_expect_str_eq(text, "[7,7,7,7,7]|3");
    static const size_t ILLEGAL[] = {1, 4, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(ILLEGAL); i++) {
        g_autoptr(GError) error = NULL;
        cr_expect(!input_draw(inputs, "random", (Shape){ILLEGAL[i]}, 1, &error) &&
                  strstr(error->message, "len(a)"));
    }
}

Test(declared, guesses_and_unread_lines_are_listed)
{
    g_autoptr(Declared) declared =
        must_declare("string[] w", "\ufeffvalues:\r\n  w: {length: 2, width: [1, 20], guessed: "
                                   "[width]}\r\nunread:\r\n  - 답이 있습니다.\r\n  - 예: 3\r\n");
    Inputs inputs = declared_inputs(declared);
    g_autofree char *guessed = g_strjoinv("|", inputs.guessed), *unread = g_strjoinv("|", inputs.unread);
    cr_expect_str_eq(guessed, "w: alphabet a-z|w: width [1, 20]");
    cr_expect_str_eq(unread, "답이 있습니다.|예: 3");
}

typedef struct {
    const char *values;
    GHashTable *seen;
    uint64_t salt;
} Whim;

static Retry fails_at_whim(Input *input, void *data)
{
    Whim *whim = data;
    char *text = text_of(input);
    expect_legal(input, whim->values);
    if (!g_hash_table_add(whim->seen, text))
        cr_assert_fail("%s was tried twice", text);
    return whim->salt && rng_below(&(Rng){whim->salt + g_str_hash(text)}, 3) ? PASSES : STILL_FAILS;
}

Test(declared, shrinking_tries_only_legal_inputs_and_none_twice)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_autoptr(Declared) declared = declare_key(i);
        Inputs inputs = declared_inputs(declared);
        g_autoptr(GBytes) example = bytes_of(KEYS[i].legal);
        g_autoptr(Input) small = input_parse(inputs, example, "in", NULL);
        for (uint64_t salt = 0; salt < 3; salt++) {
            g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
            g_autoptr(Input) large = input_draw(inputs, "random", inputs.largest, salt, NULL);
            bool minimal = false;
            g_autoptr(Input) shrunk = inputs.type->shrink(large, true, fails_at_whim,
                                                          &(Whim){KEYS[i].values, seen, salt}, &minimal);
            g_autofree char *text = text_of(shrunk);
            cr_expect(minimal && !input_smaller(large, shrunk));
            cr_expect(salt || !input_smaller(small, shrunk), "%s stops at %s", KEYS[i].values, text);
        }
    }
}
