"""`gridjudge import`: a pasted table of examples becomes a problem folder."""

import json
import shutil

import pytest

TABLE = 'names\tk\tresult\n["a b", "c|d"]\t2\t[[1], []]\n[]\t-3\t[[2, 3]]\n'
SIGNATURE = "int[][] solution(string[] names, int k)"
VALUES = [[["a b", "c|d"], 2, [[1], []]], [[], -3, [[2, 3]]]]


def imported(gridjudge, table, *options):
    result = gridjudge.json("import", "p", gridjudge.write("table", table), *options)
    texts = [
        path.read_text() + path.with_suffix(".ans").read_text()
        for path in sorted(gridjudge.folder.glob("p/data/sample/*.in"))
    ]
    assert result["cases"] == len(texts)
    return result["signature"], [list(map(json.loads, text.splitlines())) for text in texts]


FORMS = {
    "clean": TABLE,
    "windows": "\ufeff" + TABLE.replace("\n", "\r\n\r\n").strip(),
    "title and remarks": "입출력 예\n" + TABLE + "입출력 예 설명\n입출력 예 #1\n2번 이름은 c|d입니다.\n",
    "tabs became spaces": "Example input\n" + TABLE.replace("\t", "    ") + "That is all\n",
    "numbers under the explanation": TABLE.replace("\t", " ") + "입출력 예 설명\n[] 5 [[6]]\n1\t2\n|-|-|\n",
    "a table under the explanation": TABLE + "##### 입출력 예 설명\n[]\t5\t[[6]]\n",
    "explained one by one": TABLE + "\n**입출력 예 #1**\n[]\t5\t[[6]]\n",
    "another table above": "x\t1\t2\ny\t3\t4\n설명\n" + TABLE,
    "typeset minus": TABLE.replace("-3", "−3").replace("\t", " "),
    "margins": "".join(f"\t{line}\t\t\n" for line in TABLE.splitlines()),
    "curled quotes": TABLE.replace('"a b", "c|d"', "“a b”,\u00a0“c|d”"),
    "single quotes": TABLE.replace('"', "'"),
    "spreadsheet": TABLE.replace('["a b", "c|d"]', '"[""a b"", ""c|d""]"'),
    "markdown": "##### 입출력 예\n\n| **names** | k | return |\n|:--|---|--:|\n"
    '| `["a b", "c\\|d"]` | 2 | \\[\\[1\\], \\[\\]\\] |\n| [] | -3 | [[2, 3]] |\n',
    "markdown without a border": 'names | k | result\n--- | --- | ---\n["a b", "c|d"] | 2 | [[1], []]\n'
    "[] | -3 | [[2, 3]]\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_table_gives_the_same_problem(gridjudge, form):
    assert imported(gridjudge, FORMS[form]) == (SIGNATURE, VALUES)


def test_a_column_takes_the_widest_type_among_its_values(gridjudge):
    table = 'a\tb\tc\td\tanswer\n1\t[1]\t[]\t""\tTRUE\n3000000000\t[0.1]\t[["x"]]\t"12"\tfalse\n'
    assert imported(gridjudge, table) == (
        "bool solution(long a, double[] b, string[][] c, string d)",
        [[1, [1.0], [], "", True], [3000000000, [0.1], [["x"]], "12", False]],
    )


@pytest.mark.parametrize(
    "declaration",
    [
        "long solution(string[] names, string code)",
        "public long solution(String names[], String code) {",
        "long long solution(const std::vector<std::string>& names, string code);",
    ],
)
def test_a_signature_settles_types_and_lets_strings_go_unquoted(gridjudge, declaration):
    table = "names\tcode\tresult\n[leo, ki ki]\t007\t1\n"
    assert imported(gridjudge, table, "--signature", declaration) == (
        "long solution(string[] names, string code)",
        [[["leo", "ki ki"], "007", 1]],
    )


@pytest.mark.parametrize(
    "table, declaration, message",
    [
        ("", None, "has no header"),
        ("1\t2\n3\t4\n", None, "has no header"),
        ("a\tresult\n", None, "table:1: no example follows"),
        ("a\tresult\n1\t2\n3\n", None, "table:3: this row has 1 cell, but the header on line 1 has 2"),
        ("a\tb\tresult\n1\t\t2\n", None, "table:2: example 1, b is empty"),
        ("a\tresult\n[]\t1\n[]\t2\n", None, "example 1, a is an empty array, as in every row"),
        (
            'a\tresult\n1\t1\n"x"\t2\n',
            None,
            "table:3: example 2, a has string where the values before it have int",
        ),
        ("a\tresult\n[1]\t1\n[[1]]\t2\n", None, "example 2, a has a deeper array"),
        ("a\tresult\n[[[1]]]\t1\n", None, "a nests arrays over two levels deep"),
        ("a\tresult\n1\tnull\n", None, "result holds null"),
        ("a\ta\tresult\n1\t2\t3\n", None, 'two parameters are named "a"'),
        ("result\ta\n1\t2\n", None, "the last column, a, must be the result"),
        ("a();\tresult\n1\t2\n", None, "cannot be a name in code"),
        ("a\tresult\n1\t2\n".encode("utf-16"), None, "save the table as UTF-8"),
        (
            "a\tresult\n[1, 2.5]\t1\n",
            "int f(int[] a)",
            "example 1, a[1] is 2.5, which does not fit the type int",
        ),
        ("a\tresult\n1\t3000000000\n", "int f(int a)", "result is 3000000000, which does not fit"),
        (
            "a\tresult\n1\t2\n",
            "int f(int a, int b)",
            "1 parameter before the result, but the signature has 2",
        ),
        ("a\tresult\n1\t2\n", "int f(char a)", 'unknown type "char"'),
        ("a\tresult\n1\t2\n", "def solution", "--signature must look like"),
    ],
)
def test_a_table_in_doubt_is_refused_and_nothing_is_written(gridjudge, table, declaration, message):
    gridjudge.write("table", table)
    options = ["--signature", declaration] if declaration else []
    assert message in gridjudge("import", "p", "table", *options, status=2).stderr
    assert not (gridjudge.folder / "p").exists()


@pytest.mark.parametrize(
    "start, kept", [("word", "word"), ("‘x’", "x"), ("−1", "−1"), ("+1", "+1"), (".5", ".5")]
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_row_between_spaces_is_kept_however_it_starts(gridjudge, start, kept, place):
    rows, values = ['"a" 1'], [["a", 1]]
    rows.insert(place, f"{start} 2")
    values.insert(place, [kept, 2])
    table = "\n".join(["s result", *rows])
    assert imported(gridjudge, table, "--signature", "int f(string s)")[1] == values


def test_rows_of_bare_words_are_kept(gridjudge):
    _, values = imported(gridjudge, "s result\nab ba\ncd dc\n", "--signature", "string f(string s)")
    assert values == [["ab", "ba"], ["cd", "dc"]]


@pytest.mark.parametrize(
    "rows, line",
    [
        ("1 2\nword 3", 3),
        ("1 2\n+1 3", 3),
        ("1 2\n.5 3", 3),
        ('"a" 2\ntwo words 3', 3),
        ('"a" "b"\nbare words', 3),
        ("1 2\nSee the picture below\n3 4", 4),
    ],
)
def test_a_row_that_cannot_be_kept_is_refused_with_its_line(gridjudge, rows, line):
    assert f"input:{line}: " in gridjudge("import", "p", stdin=f"n result\n{rows}\n", status=2).stderr


def test_a_remark_that_ends_the_table_is_named(gridjudge):
    assert "line 4 is no row" in gridjudge("import", "p", stdin=TABLE + "That is all\n").stderr


@pytest.mark.parametrize(
    "left",
    [
        [".gridjudge-import/problem.yaml"],
        ["problem.yaml", *(f".gridjudge-import/{name}" for name in ("function.yaml", "data/sample/9.in"))],
        ["problem.yaml", "function.yaml", "statement/problem.en.md", ".gridjudge-import/data/sample/9.in"],
        ["gridjudge-Ab12Cd/problem.yaml"],
    ],
    ids=["while writing", "while moving", "before the last move", "a temporary folder"],
)
def test_what_a_killed_import_left_does_not_block_the_next(gridjudge, left):
    for name in left:
        gridjudge.write(f"p/{name}", "half")
    assert imported(gridjudge, TABLE) == (SIGNATURE, VALUES)
    assert not (gridjudge.folder / "p/.gridjudge-import").exists()


def test_a_file_added_after_a_killed_import_is_not_taken_for_its_own(gridjudge):
    gridjudge.write("p/.gridjudge-import/function.yaml", "half")
    mine = gridjudge.write("p/problem.yaml", "mine")
    gridjudge("import", "p", stdin=TABLE, status=2)
    assert mine.read_text() == "mine"


def test_an_endless_table_is_refused(gridjudge):
    assert "4 MiB" in gridjudge("import", "p", "/dev/zero", status=2).stderr


def test_it_never_overwrites(gridjudge):
    mine = gridjudge.write("p/problem.yaml", "mine")
    for folder in ["p", "p/problem.yaml"]:
        assert "never overwrites" in gridjudge("import", folder, stdin=TABLE, status=2).stderr
    assert list(mine.parent.iterdir()) == [mine] and mine.read_text() == "mine"
    mine.unlink()
    assert SIGNATURE in gridjudge("import", "p", stdin=TABLE).stdout


DOUBLE = "numbers\tresult\n[1, 2]\t[2, 4]\n"
RIGHT = "def solution(numbers):\n    return [2 * n for n in numbers]\n"


def test_the_folder_is_judged_and_takes_cases_dropped_in(gridjudge):
    gridjudge("import", "두 배", stdin=DOUBLE)
    gridjudge("new", "두 배", "empty.py")
    gridjudge("judge", "두 배", "empty.py", status=1)
    gridjudge.write("right.py", RIGHT)
    gridjudge.write("two.py", "def solution(numbers):\n    return [2, 4]\n")
    gridjudge.write("두 배/data/secret/mine.in", "\ufeff[\r\n 5.0\r\n]\r\n\r\n")
    gridjudge.write("두 배/data/secret/mine.out", "\ufeff[10]\r\n")
    runs = gridjudge.json("judge", "두 배", "right.py", "two.py", status=1)["runs"]
    assert [(run["score"], run["max_score"]) for run in runs] == [(100, 100), (0, 100)]
    assert [case["verdict"] for case in runs[1]["cases"]] == ["AC", "WA"]
    gridjudge("verify", "두 배")


@pytest.mark.skipif(not shutil.which("hyperfine"), reason="needs hyperfine")
def test_the_folder_works_with_bench_and_stress(gridjudge):
    gridjudge("import", "p", stdin=DOUBLE)
    gridjudge.write("right.py", RIGHT)
    gridjudge.write("abs.py", RIGHT.replace("2 * n", "2 * abs(n)"))
    gridjudge.write("generate.py", "import sys\nprint([1 - int(sys.argv[1]) % 3])\n")
    timed = gridjudge.json("bench", "p", "right.py", "--seconds", 1)["results"]
    assert timed and all(result["process_ms"] for result in timed)
    options = ["--generator", "generate.py", "--reference", "right.py", "--seconds", 3]
    found = gridjudge.json("stress", "p", "abs.py", *options, status=1)["counterexample"]
    assert json.loads(found["input"]) == [-1]


@pytest.mark.parametrize("heading", ["입출력 예 설명", "입출력 예 #2"])
def test_the_line_at_which_the_examples_end_is_named(gridjudge, heading):
    done = gridjudge("import", "p", stdin=f"n\tresult\n3\t7\n{heading}\n4\t8\n")
    assert "1 example " in done.stdout and "line 3 " in done.stderr
