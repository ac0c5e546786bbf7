/* Faults whose smallest input is known, each shrunk from several large inputs. */
#include "tests/unit/declared.h"

#include "harness/base/regex.h"

typedef bool Fault(const json_t *first, const json_t *second);

static json_int_t at(const json_t *list, size_t place)
{
    return json_integer_value(json_array_get(list, place));
}

static json_int_t cell(const json_t *rows, size_t row, size_t column)
{
    return at(json_array_get(rows, row), column);
}

static bool sum_overflows(const json_t *a, G_GNUC_UNUSED const json_t *none)
{
    json_int_t sum = 0;
    for (size_t i = 0; i < json_array_size(a); i++)
        sum += at(a, i);
    return sum > INT32_MAX;
}

static bool has_a_peak(G_GNUC_UNUSED const json_t *n, const json_t *a)
{
    for (size_t i = 2; i < json_array_size(a); i++)
        if (at(a, i - 2) < at(a, i) && at(a, i) < at(a, i - 1))
            return true;
    return false;
}

static bool has_twins(const json_t *a, G_GNUC_UNUSED const json_t *none)
{
    for (size_t i = 0; i < json_array_size(a); i++)
        for (size_t j = 0; j < i; j++)
            if (json_equal(json_array_get(a, i), json_array_get(a, j)))
                return true;
    return false;
}

static bool pair_differs_by_3(const json_t *a, const json_t *b)
{
    for (size_t i = 0; i < json_array_size(a); i++)
        if (at(a, i) == at(b, i) + 3)
            return true;
    return false;
}

static bool rows_touch(G_GNUC_UNUSED const json_t *n, const json_t *rows)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (size_t j = 0; j < json_array_size(rows); j++)
            if (cell(rows, i, 1) == cell(rows, j, 0) && i != j)
                return true;
    return false;
}

static bool has_a_fork(const json_t *n, const json_t *edges)
{
    g_autofree int *degrees = g_new0(int, json_integer_value(n) + 1);
    for (size_t i = 0; i < 2 * json_array_size(edges); i++)
        if (++degrees[cell(edges, i / 2, i % 2)] == 3)
            return true;
    return false;
}

static bool asks_about_a_seven(const json_t *a, const json_t *queries)
{
    for (size_t i = 0; i < json_array_size(queries); i++)
        if (at(a, cell(queries, i, 1)) % 10 == 7 && cell(queries, i, 0) < cell(queries, i, 1))
            return true;
    return false;
}

static bool has_a_diagonal_pair(const json_t *rows, G_GNUC_UNUSED const json_t *none)
{
    for (size_t row = 1; row < json_array_size(rows); row++)
        for (size_t column = 1; column < json_array_size(json_array_get(rows, row)); column++)
            if (cell(rows, row, column) && cell(rows, row - 1, column - 1))
                return true;
    return false;
}

static bool has_a_digit_after_spaces(const json_t *text, G_GNUC_UNUSED const json_t *none)
{
    return regex_matches("  \\d", json_string_value(text));
}

static bool is_over_a_thousand(const json_t *n, G_GNUC_UNUSED const json_t *none)
{
    return json_integer_value(n) > 1000;
}

static const struct {
    const char *parameters, *values;
    Fault *fault;
    const char *smallest; /* a pattern */
} FAULTS[] = {
    {"int[] a", "a: {length: [1, 5000], range: [1, 1e9]}", sum_overflows,
     "^\\[147483648,1000000000,1000000000]$"},
    {"int n, int[] a", "n: {range: [1, 5000]}, a: {length: n, range: [1, 1e9]}", has_a_peak,
     "^3\\|\\[1,3,2]$"},
    {"int n, int[] a", "n: {range: [1, 500]}, a: {range: [1, n], permutation: true}", has_a_peak,
     "^3\\|\\[1,3,2]$"},
    {"string[] w", "w: {length: [1, 900], width: [2, 3], alphabet: a-z}", has_twins, "^\\['aa','aa']$"},
    {"string[] w, string[] v",
     "w: {length: [1, 900], width: [2, 3], alphabet: a-z}, v: {length: len(w) - 1, subset_of: w}", has_twins,
     "^\\['aa','aa']\\|\\['aa']$"},
    {"int[] a, int[] b", "a: {length: [1, 900], range: [-50, 50]}, b: {length: len(a), range: [1, 50]}",
     pair_differs_by_3, "^\\[4]\\|\\[1]$"},
    {"int n, int[][] r", "n: {range: [1, 900]}, r: {length: n, columns: {s: [0, 9999], e: [s + 1, 9999]}}",
     rows_touch, "^2\\|\\[\\[0,1],\\[1,2]]$"},
    {"int n, int[][] e", "n: {range: [2, 900]}, e: {range: [1, n], graph: tree}", has_a_fork,
     "^4\\|\\[\\[1,2],\\[1,3],\\[1,4]]$"},
    {"int[] a, int[][] q",
     "a: {length: [1, 900], range: [0, 1e6]}, q: {length: [1, 300], columns: {s: [0, len(a) - 1], e: [s, "
     "len(a) - 1]}}",
     asks_about_a_seven, "^\\[0,7]\\|\\[\\[0,1]]$"},
    {"int[][] m", "m: {length: [1, 40], width: len(m), range: [0, 1]}", has_a_diagonal_pair,
     "^\\[\\[1,0],\\[0,1]]$"},
    {"string s", "s: {length: [1, 9000], alphabet: '0-3 ab'}", has_a_digit_after_spaces, "^'  0'$"},
    {"long n", "n: {range: [1, 1e18]}", is_over_a_thousand, "^1001$"},
};

typedef struct {
    Fault *fault;
    size_t tests;
} Counted;

static Retry fails(Input *input, void *data)
{
    Counted *counted = data;
    g_autoptr(json_t) arguments = arguments_of(input);
    counted->tests++;
    return counted->fault(json_array_get(arguments, 0), json_array_get(arguments, 1)) ? STILL_FAILS : PASSES;
}

static void expect_smallest(Input *large, size_t row)
{
    Counted counted = {FAULTS[row].fault};
    bool minimal = false;
    cr_assert_eq(fails(large, &counted), STILL_FAILS, "%s", FAULTS[row].values);
    g_autoptr(Input) small = large->inputs.type->shrink(large, true, fails, &counted, &minimal);
    g_autofree char *text = text_of(small);
    cr_expect(minimal && regex_matches(FAULTS[row].smallest, text) && counted.tests < 2500,
              "%s: %.200s after %zu tests", FAULTS[row].values, text, counted.tests);
}

static Declared *declare_fault(size_t row)
{
    g_autofree char *yaml = g_strdup_printf("values: {%s}", FAULTS[row].values);
    return must_declare(FAULTS[row].parameters, yaml);
}

Test(shrink, declared_values_end_at_the_smallest)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_autoptr(Declared) declared = declare_fault(i);
        Inputs inputs = declared_inputs(declared);
        for (uint64_t seed = 0; seed < 3; seed++) {
            g_autoptr(Input) large = input_draw(inputs, "random", inputs.largest, seed, NULL);
            expect_smallest(large, i);
        }
    }
}

static Declared *learn(const char *parameters, const GPtrArray *samples)
{
    g_autofree char *text = g_strdup_printf("int f(%s)", parameters);
    g_autoptr(Signature) signature = signature_parse(text, NULL);
    return declared_learn(signature, samples);
}

Test(shrink, limits_that_are_learnt_from_samples_keep_the_ties)
{
    static const size_t ROWS[] = {1, 2, 6, 7, 8, 9};
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(Declared) stated = declare_fault(ROWS[i]);
        Inputs inputs = declared_inputs(stated);
        g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
        for (uint64_t seed = 0; seed < 8; seed++) {
            g_autoptr(Input) input =
                input_draw(inputs, seed % 4 == 3 ? "lowest" : "random",
                           (Shape){MIN(inputs.largest.rows, 400 - 30 * seed) - seed}, seed, NULL);
            g_ptr_array_add(samples, input_text(input, FORM_CASE));
        }
        g_autoptr(Declared) learnt = learn(FAULTS[ROWS[i]].parameters, samples);
        cr_assert(learnt && !declared_inputs(learnt).type->draw);
        g_autoptr(Input) large = input_parse(declared_inputs(learnt), samples->pdata[0], "in", NULL);
        expect_smallest(large, ROWS[i]);
    }
}

static Retry gives_up(G_GNUC_UNUSED Input *input, G_GNUC_UNUSED void *data)
{
    return GIVE_UP;
}

Test(shrink, giving_up_keeps_the_input_and_claims_no_minimum)
{
    g_autoptr(Declared) declared = declare_fault(0);
    g_autoptr(Input) large = input_draw(declared_inputs(declared), "random", (Shape){9}, 1, NULL);
    bool minimal = true;
    g_autoptr(Input) same = large->inputs.type->shrink(large, true, gives_up, NULL, &minimal);
    cr_expect(same == large && !minimal);
}
