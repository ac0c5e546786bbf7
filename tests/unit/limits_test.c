#include <criterion/criterion.h>

#include "harness/input/declared.h"
#include "harness/problem/function.h"
#include "harness/problem/limits/limits.h"

typedef struct {
    const char *parameters;
    const char *examples; /* JSON with ' for " */
    const char *page;     /* the limits; or a story, "제한사항" and the limits */
    const char *yaml;     /* after "values:" */
} Row;

/* Also checks what is promised of any page: the file loads, and every example is legal. */
static Reading read_page(const char *parameters, const char *examples_text, const char *page)
{
    g_autofree char *declaration = g_strdup_printf("int solution(%s)", parameters);
    g_autoptr(Signature) signature = signature_parse(declaration, NULL);
    g_autofree char *json = g_strdelimit(g_strdup(examples_text), "'", '"');
    g_autoptr(json_t) examples = json_loads(json, 0, NULL);
    cr_assert(signature && examples, "%s", parameters);
    g_autofree char *text = g_strconcat(strstr(page, "제한사항") ? "" : "제한사항\n", page, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Reading reading = limits_read(lines, signature, examples);

    g_autoptr(GBytes) yaml = g_bytes_new(reading.yaml, strlen(reading.yaml));
    g_autoptr(GError) error = NULL;
    g_autoptr(Declared) declared = declared_parse(yaml, INPUTS_FILE, signature, &error);
    cr_assert(declared, "%s\n%s%s", page, reading.yaml, error ? error->message : "");
    for (size_t i = 0; i < json_array_size(examples); i++) {
        GString *arguments = g_string_new("");
        for (size_t k = 0; k < signature->count; k++) {
            g_autofree char *value =
                json_dumps(json_array_get(json_array_get(examples, i), k), JSON_ENCODE_ANY);
            g_string_append_printf(arguments, "%s\n", value);
        }
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(arguments);
        g_autoptr(Input) input = input_parse(declared_inputs(declared), bytes, "example", NULL);
        cr_assert(input && !input_flaw(input), "%s\n%s", page, reading.yaml);
    }
    return reading;
}

static void expect_rows(const Row *rows, size_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        g_auto(Reading) reading = read_page(row->parameters, row->examples, row->page);
        g_autofree char *expected = g_strconcat("values:\n  ", row->yaml, "\n", NULL);
        cr_expect_str_eq(reading.yaml, expected, "%s\ngave\n%snot\n%s", row->page, reading.yaml, expected);
    }
}

static const Row BOUNDS[] = {
    {"int n", "[[5]]", "0 < n ≤ 1,000", "n: {range: [1, 1000]}"},
    {"int n", "[[5]]", "50 >= n > -3", "n: {range: [-2, 50]}"},
    {"int n", "[[5]]", "n은 2 이상 30만 미만인 정수입니다.", "n: {range: [2, 299999]}"},
    {"int n", "[[5]]", "구슬의 수 n : 2억 이하의 자연수", "n: {range: [1, 200000000]}"},
    {"int n", "[[5]]", "n은 0보다 크거나 같고 7보다 작습니다.", "n: {range: [0, 6]}"},
    {"int a, int b", "[[3, 4]]", "a와 b는 1부터 9까지의 정수이며, 서로 다릅니다.",
     "a: {range: [1, 9]}\n  b: {range: [1, 9]}\nrequire: [\"a != b\"]"},
    {"int[] pins, int from, int to", "[[[4, 5, 6], 0, 2]]",
     "2 ≤ pins의 길이 ≤ 80\n  -9 ≤ pins[i] ≤ 9\n0 ≤ from < to < pins의 길이",
     "pins: {length: [2, 80], range: [-9, 9]}\n  from: {range: [0, to - 1]}\n  to: {range: [1, len(pins) - "
     "1]}"},
    {"long a, long b", "[[3, 4]]", "1 ≤ a ≤ b ≤ 10^12\nb - a ≤ 300",
     "a: {range: [\"max(1, b - 300)\", b]}\n  b: {range: [1, 10^12]}\nsize: b"},
    {"int[] a, int[] b", "[[[1], [2]]]",
     "1 ≤ a의 길이 = b의 길이 = n ≤ 40\na, b의 원소는 n + 1 이하의 자연수입니다.",
     "a: {length: [1, 40], range: [1, len(a) + 1]}\n  b: {length: len(a), range: [1, len(b) + 1]}"},
    {"int[] jars", "[[[2, 4]]]",
     "jars는 병의 무게를 담은 배열입니다.\n길이는 60 이하이며, 항상 짝수입니다.\n각 원소는 2 이상 8 "
     "이하입니다.",
     "jars: {length: [1, 60], range: [2, 8]}\nrequire: [\"len(jars) % 2 == 0\"]"},
    {"int[] loads, int limit", "[[[30, 40], 90]]",
     "각 상자의 무게를 담은 배열 loads와 수레의 용량 limit가 주어집니다.\n제한사항\n상자는 2개 이상 700개 "
     "이하입니다.\n"
     "각 상자의 무게는 5kg 이상 60kg 이하입니다.\n수레의 용량은 60 이상 500 이하입니다.",
     "loads: {length: [2, 700], range: [5, 60]}\n  limit: {range: [60, 500]}"},
    {"int n", "[[5]]",
     "제한사항\n정확성 테스트 제한 사항\n1 ≤ n ≤ 10\n효율성 테스트 제한 사항\n1 ≤ n ≤ 900\n입출력 예 "
     "설명\nn은 5입니다.",
     "n: {range: [1, 900]}"},
};

static const Row STRINGS[] = {
    {"String s", "[['a b']]",
     "s는 길이 1 이상, 9 이하인 문자열입니다.\ns는 영어 소문자, 숫자와 공백으로만 이루어져 있습니다.",
     "s: {length: [1, 9], alphabet: \"a-z0-9 \"}"},
    {"String s", "[['NE']]", "1 ≤ s ≤ 9\ns는 대문자 ‘N’, ‘E’, ‘-’로 구성됩니다.",
     "s: {length: [1, 9], alphabet: \"NE-\"}"},
    {"String[] moves", "[[['hop']]]", "1 ≤ moves의 길이 ≤ 9\nmoves의 원소는 \"hop\" 또는 \"skip\"입니다.",
     "moves: {length: [1, 9], one_of: [\"hop\", \"skip\"]}"},
    {"String s", "[['10']]", "1 ≤ s의 길이 ≤ 9\ns는 0과 1로만 이루어져 있으며, 0으로 시작하지 않습니다.",
     "s: {length: [1, 9], pattern: \"1[01]*\"}"},
    {"String s", "[['AB']]", "\"s\"는 길이가 2이고 알파벳 대문자 2글자로 이루어져 있습니다.",
     "s: {length: 2, alphabet: A-Z}"},
    {"String sign", "[['<']]", "sign은 \"<\"와 \">\" 중 하나입니다.", "sign: {one_of: [\"<\", \">\"]}"},
    {"String at", "[['07:30']]", "at은 \"HH:MM\" 형식입니다.",
     "at: {pattern: \"([01][0-9]|2[0-3]):[0-5][0-9]\"}"},
    {"String[] team, String[] calls", "[[['ab', 'c'], ['c']]]",
     "1 ≤ team, calls의 길이 ≤ 9\nteam의 원소는 길이가 4 이하이고 알파벳 소문자로 이루어져 있습니다.\n"
     "team에는 중복된 이름이 없습니다.\ncalls는 team의 원소로만 이루어져 있습니다.",
     "team: {length: [1, 9], width: [1, 4], alphabet: a-z, distinct: true}\n  calls: {length: [1, 9], "
     "one_of: team}"},
    {"String[] cave", "[[['S..', '.#.', '#.E']]]",
     "2 ≤ cave의 길이, cave[i]의 길이 ≤ 9\ncave는 직사각형 모양입니다.\ncave[i]는 다음 문자들로 이루어져 "
     "있습니다.\n"
     "S : 입구\nE : 출구\n. : 길\n# : 바위\n입구와 출구는 하나씩만 존재합니다.",
     "cave: {length: [2, 9], width: [2, 9], alphabet: \".#\", once: \"ES\", rectangular: true}"},
};

static const Row SHAPES[] = {
    {"int[] a", "[[[1, 5]]]",
     "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 20\na의 원소는 모두 다르며, 오름차순으로 정렬되어 있습니다.",
     "a: {length: [1, 9], range: [1, 20], distinct: true, sorted: true}"},
    {"int[] a", "[[[2, 1]]]", "1 ≤ a의 길이 ≤ 9\na에는 1부터 a의 길이까지의 모든 수가 한 번씩 등장합니다.",
     "a: {length: [1, 9], range: [1, len(a)], permutation: true}"},
    {"int[][] field", "[[[[0, 5], [5, 0]]]]",
     "field는 N x N 크기의 배열입니다.\n2 ≤ N ≤ 30\nfield[i][j]는 0, 5, 7 중 하나입니다.",
     "field: {length: [2, 30], width: len(field), one_of: [0, 5, 7]}"},
    {"int n, int[][] pipes", "[[3, [[1, 2, 8], [3, 2, 1]]]]",
     "2 ≤ n ≤ 50\npipes의 길이 = n - 1\npipes의 원소는 [a, b, cost] 형태입니다.\n1 ≤ a, b ≤ n, 1 ≤ cost ≤ 9\n"
     "파이프는 항상 트리 형태로 주어집니다.",
     "n: {range: [2, 50]}\n  pipes: {length: n - 1, columns: {a: [1, n], b: [1, n], cost: [1, 9]}, graph: "
     "tree}"},
    {"int[][] shifts", "[[[[1, 4], [2, 2]]]]",
     "1 ≤ shifts의 길이 ≤ 9\nshifts[i]는 [출근 시각, 퇴근 시각] 형태입니다.\n0 ≤ 출근 시각 ≤ 퇴근 시각 < 24\n"
     "출근 시각은 모두 다릅니다.",
     "shifts: {length: [1, 9], columns: {a: [0, 23], b: [a, 23]}, distinct: a}"},
    {"int[][] bets", "[[[[1, 4, 2]]]]",
     "1 ≤ bets의 길이 ≤ 9\nbets의 각 행은 [x, y, z]입니다.\n1 ≤ x, y, z ≤ 5, y ≠ z",
     "bets: {length: [1, 9], columns: {x: [1, 5], y: [1, 5], z: [1, 5]}}\nrequire: [\"y != z\"]"},
};

static const Row DOUBTS[] = {
    /* A paste flattens powers. */
    {"int n", "[[5]]", "1 ≤ n ≤ 109", "n: {range: [1, 10^9]}"},
    {"int n", "[[5]]", "1 ≤ n ≤ 231 - 1", "n: {range: [1, 2147483647]}"},
    {"int n", "[[5]]", "1 ≤ n ≤ 103", "n: {range: [1, 1000], guessed: [range]}"},
    {"int n, int k", "[[5, 5]]", "1 ≤ n ≤ 10^5\n1 ≤ k ≤ 109",
     "n: {range: [1, 100000]}\n  k: {range: [1, 109]}"},
    {"int h, int w, int[][] tiles", "[[3, 2, [[0, 1], [1, 1], [2, 0]]]]",
     "tiles는 h × w 크기의 2차원 배열입니다.\n1 ≤ h, w ≤ 9\n0 ≤ tiles[i][j] ≤ 5",
     "h: {range: [1, 9]}\n  w: {range: [1, 9]}\n  tiles: {length: h, width: w, range: [0, 5]}"},
    /* What an example refutes is dropped. */
    {"int n", "[[40]]", "n은 3 이상 9 이하입니다.",
     "n: {range: [3, 40], guessed: [range]}\nunread:\n  - n은 3 이상 9 이하입니다."},
    /* A rule in prose is unread, and a remark is not. */
    {"int n", "[[5]]",
     "1 ≤ n ≤ 9\nn은 계단의 수를 의미합니다.\n0은 바닥입니다.\n오를 수 없으면 -1을 return 합니다.\n항상 오를 "
     "수 있는 경우만 주어집니다.",
     "n: {range: [1, 9]}\nunread:\n  - 항상 오를 수 있는 경우만 주어집니다."},
    {"int n", "[[5]]",
     "1 ≤ n ≤ 9\n끝낼 수 있는 경우만 입력으로 주어집니다.\n돌아올 수 있음이 보장됩니다.\n쉴 수 있습니다.",
     "n: {range: [1, 9]}\nunread:\n  - 끝낼 수 있는 경우만 입력으로 주어집니다.\n  - 돌아올 수 있음이 "
     "보장됩니다."},
    {"int n", "[[5]]", "n은 1 이상 9 이하인 소수입니다.",
     "n: {range: [1, 9]}\nunread:\n  - n은 1 이상 9 이하인 소수입니다."},
    {"int n", "[[5]]", "1 ≤ n ≤ 9\nn: \"#\"이 없습니다\x1b",
     "n: {range: [1, 9]}\nunread:\n  - \"n: \\\"#\\\"이 없습니다\""},
    /* With nothing said, the examples show the format. */
    {"int[][] heap", "[[[[4], [0, 2], [7, 7, 1]]]]", "1 ≤ heap의 길이 ≤ 9\n0 ≤ heap[i][j] ≤ 9",
     "heap: {length: [1, 9], width: i + 1, range: [0, 9], guessed: [width]}"},
    {"String[] all, String[] left", "[[['a', 'b', 'c', 'a', 'd'], ['d', 'a', 'a', 'c']]]",
     "1 ≤ all의 길이 ≤ 9\nall의 원소는 길이가 1이고 소문자로 이루어져 있습니다.\nleft의 길이는 all의 "
     "길이보다 1 "
     "작습니다.",
     "all: {length: [1, 9], width: 1, alphabet: a-z}\n  left: {length: len(all) - 1, subset_of: all, "
     "guessed: [subset_of]}"},
    {"String[] log", "[[['09:10 IN', '10:00 OUT', '11:30 IN', '12:00 OUT']]]", "1 ≤ log의 길이 ≤ 9",
     "log: {length: [1, 9], pattern: \"([01][0-9]|2[0-3]):[0-5][0-9] (IN|OUT)\", guessed: [pattern]}"},
    {"int[] a, boolean[] on, int at", "[[[7, 20], [true, true], 1], [[30, 8, 9], [true, false, true], 0]]",
     "",
     "a: {length: [2, 10], range: [1, 30], guessed: [length, range]}\n  on: {length: len(a), guessed: "
     "[length]}\n"
     "  at: {range: [0, len(a) - 1], guessed: [range]}"},
};

Test(limits, bounds)
{
    expect_rows(BOUNDS, G_N_ELEMENTS(BOUNDS));
}

Test(limits, strings)
{
    expect_rows(STRINGS, G_N_ELEMENTS(STRINGS));
}

Test(limits, shapes)
{
    expect_rows(SHAPES, G_N_ELEMENTS(SHAPES));
}

Test(limits, guesses_and_unread_lines)
{
    expect_rows(DOUBTS, G_N_ELEMENTS(DOUBTS));
}

/* The parameters, examples and limits; then a part of the file. */
Test(limits, an_unread_line_hints_at_a_guess)
{
#define GRID "g는 N x N 크기의 격자입니다.\n2 ≤ N ≤ 9\n0 ≤ g[i][j] ≤ 3\n"
#define TWO "1 ≤ a, b의 길이 ≤ 9\n1 ≤ a, b의 원소 ≤ 9\n"
#define EDGES "2 ≤ n ≤ 9\n1 ≤ e의 길이 ≤ 9\ne의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ n\n"
    static const Row rows[] = {
        {"String[][] pets", "[[[['ab', 'c'], ['d', 'c']]]]", "같은 이름을 가진 동물은 없습니다.",
         "distinct: a"},
        {"int[][] g", "[[[[0, 1], [1, 0]]]]", GRID "출발점과 도착점은 항상 빈칸입니다.",
         "require: [\"g[0][0] == 0\", \"g[-1][-1] == 0\"]"},
        {"int[][] g", "[[[[0, 2], [3, 0]]]]", GRID "열쇠와 문은 1개씩 존재합니다.", "once: [2, 3]"},
        {"int[] a, int[] b", "[[[1], [2]]]", TWO "우물이면서 동시에 창고인 곳은 없습니다.",
         "common(a, b) == 0"},
        {"int n, int[][] e", "[[3, [[1, 2], [2, 3]]]]", EDGES "기록에는 모순이 없습니다.", "graph: acyclic"},
        {"int n, int[][] e", "[[3, [[1, 2]]]]", EDGES "a = 3이면서 b = 1인 경우는 없습니다.",
         "a != 3 or b != 1"},
        {"String from, String to", "[['07:30', '09:00']]",
         "from, to는 \"HH:MM\" 형식입니다.\n여는 시각은 항상 닫는 시각보다 빠릅니다.",
         "require: [\"from <= to\"]"},
        {"int[] a, int cap", "[[[3], 5]]",
         "1 ≤ a의 원소, cap ≤ 9\n용량은 항상 짐 중 최댓값보다 크므로 못 싣는 경우는 없습니다.",
         "range: [1, \"min(9, cap)\"]"},
        {"int[][] g", "[[[[0, 1], [1, 0]]]]", GRID "같은 수가 연속으로 나오는 경우는 없습니다.",
         "distinct: inside"},
        {"String s", "[['a b']]",
         "s는 소문자와 공백으로 이루어져 있습니다.\ns에는 낱말이 하나 이상 존재합니다.",
         "count(s, ' ') < len(s)"},
        {"String s", "[['<>']]", "1 ≤ s의 길이 ≤ 9\ns에 있는 '<'와 '>'의 개수는 항상 같습니다.",
         "count(s, '<') == count(s, '>')"},
        {"String s", "[['12+x'], ['y*3']]", "1 ≤ s의 길이 ≤ 9\ns는 항상 올바른 식입니다.",
         "pattern: \"[1-9][0-9]{0,1}\\\\+x|y\\\\*[1-9]\""},
        {"String s", "[['a7']]", "1 ≤ s의 길이 ≤ 9\n1 ≤ s 안의 자연수 ≤ 50", "pattern: \"a[1-9]\""},
    };
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        g_auto(Reading) reading = read_page(row->parameters, row->examples, row->page);
        cr_expect(strstr(reading.yaml, row->yaml) && *reading.unread && strstr(reading.summary, "Guessed"),
                  "%s\ngave\n%s", row->page, reading.yaml);
    }
}

Test(limits, summary)
{
    g_auto(Reading) reading = read_page("String s", "[['abcde']]", "1 ≤ s의 길이 ≤ 9\ns는 회문이 아닙니다.");
    cr_expect_str_eq(reading.summary,
                     "Read from the page:\n  s  length: [1, 9]\n"
                     "Guessed, so check these in inputs.yaml:\n  s  alphabet: a-z\n"
                     "Not read, so a drawn input may break these:\n  s는 회문이 아닙니다.\n");
    cr_expect(g_strv_equal((const char *const *)reading.guessed, (const char *[]){"s", NULL}));
    cr_expect(
        g_strv_equal((const char *const *)reading.unread, (const char *[]){"s는 회문이 아닙니다.", NULL}));
}

Test(limits, spelling_changes_nothing)
{
    for (const Row *row = SHAPES; row < SHAPES + G_N_ELEMENTS(SHAPES); row++) {
        g_autofree char *decomposed = g_utf8_normalize(row->page, -1, G_NORMALIZE_NFD);
        g_autoptr(GString) page = g_string_new(decomposed);
        g_string_replace(page, " ", "\u00a0", 0);
        g_string_replace(page, "\n", "\r\n    • ", 0);
        g_string_replace(page, "≤", "<=", 0);
        expect_rows(&(Row){row->parameters, row->examples, page->str, row->yaml}, 1);
    }
}

/* One row's words, shuffled among another's, against a third's examples. */
Test(limits, any_page_gives_a_file_that_accepts_the_examples)
{
    static const Row *const TABLES[] = {BOUNDS, STRINGS, SHAPES, DOUBTS};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        const Row *row = &TABLES[round % 4][g_rand_int_range(random, 0, G_N_ELEMENTS(SHAPES))];
        const Row *other =
            &TABLES[g_rand_int_range(random, 0, 4)][g_rand_int_range(random, 0, G_N_ELEMENTS(SHAPES))];
        g_auto(GStrv) words = g_strsplit(row->page, " ", -1), others = g_strsplit(other->page, " ", -1);
        g_autoptr(GString) page = g_string_new("");
        EACH_WORD (word, words) {
            const char *stray = others[g_rand_int_range(random, 0, g_strv_length(others))];
            g_string_append_printf(page, "%s ", g_rand_int_range(random, 0, 6) ? word : stray);
        }
        G_GNUC_UNUSED g_auto(Reading) reading = read_page(row->parameters, row->examples, page->str);
    }
}
