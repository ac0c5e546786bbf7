"""`gridjudge import` of a whole page, and a folder that is a problem by its README.md alone."""

import html
import json
import random
import unicodedata

import pytest


def table(*rows):
    cells = ["".join(f"<td>{html.escape(cell)}</td>\n" for cell in row.split("\t")) for row in rows]
    return (
        '<table class="table">\n  <tbody>'
        + "".join(f"<tr>\n{row}</tr>\n" for row in cells)
        + "</tbody></table>\n"
    )


def readme(body):
    return f"# [level 1] 화분 - 1 \n\n### 성능 요약\n\n정확성: 100.0<br/>합계: 100.0\n\n### 문제 설명\n\n{body}\n> 출처: 연습"


def paste(body):
    return f"코딩테스트 연습\n화분\n도움말\n문제 설명\n{body}solution.py\n1\n2\n실행 결과\n질문하기 (3)\n코드 실행\n"


def both(*rows, limits="1 ≤ 물의 양 ≤ 9"):
    """The same page as BaekjoonHub saves it and as a browser copies it, with other tables round the examples."""
    prices, steps = ("화분\t값\tresult", "1\t20\t3"), ("날\t물", "1\t2")
    saved = (
        f"<p>물을 줍니다.</p>\n{table(*prices)}<h5>제한사항</h5>\n<ul>\n<li>{limits}</li>\n</ul>\n<hr>\n"
        f"<h5><strong>[입출력 예]</strong></h5>\n{table(*rows)}<h5>입출력 예 설명</h5>\n{table(*steps)}"
    )
    flat = limits.replace("<sup>", "").replace("</sup>", "")
    lines = ["물을 줍니다.", *prices, "제한사항", flat, "[입출력 예]", *rows, "입출력 예 설명", *steps, ""]
    return {"readme": readme(saved), "paste": paste("\n".join(lines))}


def imported(gridjudge, page, *options, folder="p"):
    result = gridjudge.json("import", folder, gridjudge.write("pages/page", page), *options)
    inputs = sorted((gridjudge.folder / folder).glob("data/sample/*.in"))
    texts = [(path.read_text(), path.with_suffix(".ans").read_text()) for path in inputs]
    if result["signature"] is None:
        return texts
    return result["signature"], [[json.loads(line) for line in (a + b).split("\n")[:-1]] for a, b in texts]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


POTS = both("pots\tdays\tresult", "[1, 2]\t3\t9", "[5]\t1\t5", limits="1 ≤ days ≤ 7")
POTS_READ = ("int solution(int[] pots, int days)", [[[1, 2], 3, 9], [[5], 1, 5]])
RIGHT = "def solution(pots, days):\n    return sum(pots) * days\n"
FORMS = pytest.mark.parametrize("form", POTS)

QUIRKS = {
    "thousands": (
        ["won\tresult", "150,000\t-1,200", "7\t8"],
        "int solution(int won)",
        [[150000, -1200], [7, 8]],
    ),
    "no quotes": (
        ["s\tnames\tresult", "ab c\t[kim, lee]\t1", "007\t[park]\t2", "12\t[]\t3"],
        "int solution(string s, string[] names)",
        [["ab c", ["kim", "lee"], 1], ["007", ["park"], 2], ["12", [], 3]],
    ),
    "extra columns": (
        ["no\tn\tanswer\t설명", "예1\t5\t6\t5 + 1", "예2\t7\t8\t7 + 1"],
        "int solution(int n)",
        [[5, 6], [7, 8]],
    ),
    "a parameter named no": (["no\tn\tresult", "4\t5\t6"], "int solution(int no, int n)", [[4, 5, 6]]),
    "Korean header": (["크기(size)\t개수\t걸린 시간", "1\t2\t3"], "int solution(int size, int arg2)", [[1, 2, 3]]),
    "turned": (
        ["매개변수\t값", "n\t5", "a\t[1]", '출력\t"x"', "매개변수\t값", "n\t6", "a\t[2]", '출력\t"y"'],
        "string solution(int n, int[] a)",
        [[5, [1], "x"], [6, [2], "y"]],
    ),
    "spaces": (
        ["s\tresult", '"a\u00a0 b  <p>"\t[1,\u00a02]'],
        "int[] solution(string s)",
        [["a  b  <p>", [1, 2]]],
    ),
}


@FORMS
@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_table_is_read_as_the_site_means_it(gridjudge, form, quirk):
    rows, signature, values = QUIRKS[quirk]
    assert imported(gridjudge, both(*rows)[form]) == (signature, values)


SAVED = {
    "windows": lambda page: "\ufeff" + page.replace("\n", "\r\n"),
    "decomposed": lambda page: unicodedata.normalize("NFD", page),
    "no-break spaces": lambda page: page.replace("입출력 ", "입출력\u00a0").replace(", ", ",\u00a0"),
    "tabs became spaces": lambda page: page.replace("\t", "    "),
    "a broken array": lambda page: page.replace("[1, 2]", "[1,<br>\n2]" if "<td>" in page else "[1,\n2]"),
}


@FORMS
@pytest.mark.parametrize("how", SAVED)
def test_how_a_page_was_saved_changes_nothing(gridjudge, form, how):
    assert imported(gridjudge, SAVED[how](POTS[form])) == POTS_READ


def test_a_pasted_table_ends_at_the_editor(gridjudge):
    assert imported(gridjudge, paste("입출력 예\npots\tdays\tresult\n[1, 2]\t3\t9\n[5]\t1\t5\n")) == POTS_READ


@FORMS
@pytest.mark.parametrize("above, below", [("예", "입출력 예 설명"), ("입출력 예 설명", "입출력 예")])
def test_a_table_is_found_under_the_wrong_heading(gridjudge, form, above, below):
    rows = ["pots\tdays\tresult", "[1, 2]\t3\t9", "[5]\t1\t5"]
    saved = f"내 메모\n<p>없으면 -1을 return</p><h5>{above}</h5>{table(*rows)}<h5>{below}</h5><p>3 곱하기 3</p>"
    pasted = paste("\n".join(["없으면 -1을 return", above, *rows, below, "3 곱하기 3\n"]))
    assert imported(gridjudge, saved if form == "readme" else pasted) == POTS_READ


def test_labelled_lines_stand_for_a_table(gridjudge):
    page = readme('<h3>입출력 예제</h3>\n<p>입력: ["b", "a"]<br>\n출력: 2</p>\n<p>입력: ["c"]<br>\n출력: 1</p>')
    assert imported(gridjudge, page) == ("int solution(string[] arg1)", [[["b", "a"], 2], [["c"], 1]])


@FORMS
@pytest.mark.parametrize(
    "limits, signature",
    [
        ("1 ≤ n ≤ 10<sup>12</sup>", "int solution(long n, int k)"),
        ("k는 8,000,000,000 이하인 자연수입니다.", "int solution(int n, long k)"),
        ("정답은 100억 이하입니다.", "long solution(int n, int k)"),
        ("-2,147,483,648 ≤ n < 2,147,483,648, 1 ≤ k ≤ 1,012", "int solution(int n, int k)"),
        ("문자열 n은 숫자로만 되어 있고, 문자열 k개를 만듭니다.", "int solution(string n, int k)"),
    ],
)
def test_the_statement_tells_what_the_examples_do_not(gridjudge, form, limits, signature):
    assert imported(gridjudge, both("n\tk\tresult", "12\t3\t4", limits=limits)[form])[0] == signature


def test_random_values_come_back_from_both_forms(gridjudge):
    rng = random.Random(1)
    words = lambda: [
        "".join(rng.choices('a 가"\\<&,[|', k=rng.randrange(1, 6))) for _ in range(rng.randint(1, 3))
    ]
    values = [[words(), rng.randint(-999, 999), words()] for _ in range(40)]
    rows = ["\t".join(json.dumps(value, ensure_ascii=False) for value in row) for row in values]
    for form, page in both("a\tb\tresult", *rows).items():
        assert imported(gridjudge, page, folder=form)[1] == values


SOLUTIONS = {
    "a.java": "class Solution {\n  // int solution(int a, int b) {\n  public long solution(int days, long pots[])\n {}}",
    "b.java": "class S { static Long solution(final int days, List<Long> pots) throws Exception { return solution(1); } }",
    "c.cpp": "long long solution(int, int);\nlong long solution(int days, const std::vector<long long> &pots) {}",
    "d.c": "long long solution(int days, long long pots[], size_t pots_len) {}",
    "e.py": "def solution(days: int, pots: list[int], memo={}):\n    pass\n",
    "f.js": "const solution = (days, pots) => 0;",
    "g.js": "function solution(Days, list) {}",
    "h.kt": "class Solution {\n    fun solution(days: Int, pots: LongArray): Long {\n}}",
    "i.go": "func solution(days int, pots []int64) int64 {\n}",
    "j.cs": "public class Solution {\n    public long solution(int days, long[] pots) {\n}}",
    "k.rb": "def solution(days, pots)\nend",
}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution_gives_the_order_and_its_types(gridjudge, name):
    source = gridjudge.write(name, "\ufeff" + SOLUTIONS[name].replace("\n", "\r\n"))
    signature, values = imported(gridjudge, POTS["paste"], "--signature", source)
    kind = "int" if name.endswith(("py", "js", "rb")) else "long"
    assert signature == f"{kind} solution(int days, {kind}[] {'list' if name == 'g.js' else 'pots'})"
    assert values == [[3, [1, 2], 9], [1, [5], 5]]


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.kt", "fun solution(a: Array<LongArray>, b: Array<String>): Array<DoubleArray> = TODO()"),
        ("a.go", "func solution(a [][]int64, b []string) [][]float64 {}"),
        ("a.cs", "class Solution { public double[,] solution(long[,] a, string[] b) {} }"),
    ],
)
def test_a_solution_gives_its_arrays_of_two_levels(gridjudge, name, text):
    page = 'a\tb\tresult\n[[1]]\t["x"]\t[[2]]\n'
    signature, _ = imported(gridjudge, page, "--signature", gridjudge.write(name, text))
    assert signature == "double[][] solution(long[][] a, string[] b)"


def test_a_declaration_is_matched_by_name_too(gridjudge):
    assert imported(gridjudge, "a\tb\tresult\n1\t2\t3\n", "--signature", "int f(int b, int a)")[1] == [
        [2, 1, 3]
    ]


def test_the_examples_win_over_a_type_that_cannot_hold_them(gridjudge):
    gridjudge.write("p/S.java", "class S { int solution(String digits, int big, int yes) {} }")
    assert imported(gridjudge, "digits\tbig\tyes\tresult\n12\t3000000000\ttrue\t[1]\n") == (
        "int[] solution(string digits, long big, bool yes)",
        [["12", 3000000000, True, [1]]],
    )


@pytest.mark.parametrize("place", ["p/a.java", "pages/a.java", "editor"])
def test_a_solution_is_found_without_being_named(gridjudge, place):
    gridjudge.write(place, SOLUTIONS["d.c" if place == "editor" else "a.java"])
    page = POTS["paste"] + SOLUTIONS["d.c"] if place == "editor" else POTS["readme"]
    assert imported(gridjudge, page)[0] == "long solution(int days, long[] pots)"


BLOCKS = [("2\n 1 2\n", "  *\n\n **\n"), ("0\n", "없음\n")]
BLOCK_PAGES = {
    "Baekjoon": "문제\n별을 찍는다.\n입력\n첫째 줄에 N이 있다.\n출력\n별을 출력한다.\n예제 입력 1  복사\n2\n 1 2\n"
    "예제 출력 1  복사\n  *\n\n **\n\n별이 세 개다.\n예제 입력 2 \n0\n예제 출력 2 \n없음\n출처\n문제를 만든 사람\n",
    "Programmers": paste("입출력 예\n입력 #1\n\n2\n 1 2\n출력 #1\n\n  *\n\n **\n입력 #2\n\n0\n출력 #2\n\n없음\n"),
    "readme": readme(
        "".join(
            f"<p>입력 #{i}</p>\n<div><pre><code>{given}</code></pre></div>\n<p>출력 #{i}</p><pre>{wanted}</pre>\n"
            for i, (given, wanted) in enumerate(BLOCKS, 1)
        )
    ),
}


@pytest.mark.parametrize("site", BLOCK_PAGES)
def test_blocks_make_a_problem_that_compares_by_lines(gridjudge, site):
    assert imported(gridjudge, BLOCK_PAGES[site]) == BLOCKS
    gridjudge.write("right.py", "print('  *\\n\\n ** ' if input() == '2' else '없음')\n")
    gridjudge.write("flat.py", "print('* **' if input() == '2' else '없음')\n")
    if site == "readme":
        gridjudge.write("saved/README.md", BLOCK_PAGES[site])
    result = gridjudge.json("judge", "saved" if site == "readme" else "p", "right.py", "flat.py", status=1)
    assert [run["verdict"] for run in result["runs"]] == ["AC", "WA"]


def test_a_program_may_read_nothing(gridjudge):
    assert imported(gridjudge, readme("<h4>출력 예시</h4><pre>3\n2\n</pre>")) == [("", "3\n2\n")]
    assert imported(gridjudge, "예제 입력 1\n예제 출력 1\nHi\n", folder="q") == [("", "Hi\n")]


@pytest.mark.parametrize(
    "page, signature, message",
    [
        (readme("<p>표가 없습니다.</p>" + table("날\t물", "1\t2")), None, "has no examples"),
        (paste("날\t물\n1\t2\n입출력 예\n2를 주면 3이 됩니다.\n"), None, "has no examples"),
        (
            readme("<h5>입출력 예</h5>\n" + table("n\tresult", "1\t2", "[1\t3")),
            None,
            "page:20: example 2, n is not",
        ),
        (both("매개변수\t값", "n\t5", "출력\t1", "k\t6", "출력\t2")["paste"], None, "should be that of n"),
        ("예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3\n", None, "page:1: this input has no output"),
        ("예제 입력 1\n1\n예제 출력 1\n2\n예제 출력 2\n3\n", None, "page:5: this output has no input"),
        (BLOCK_PAGES["Baekjoon"], "int f(int n)", "leave out --signature"),
        (POTS["paste"], "missing.py", "missing.py"),
        (POTS["paste"], "p/main.py", "defines no function named solution"),
        ("n\tresult\n1\t2\n", "p/mine.py", "examples of 1 parameter, but the function in p/mine.py has 2"),
        (readme("<p>" * 10001 + "</p>"), None, "over 10000 HTML tags"),
        (readme("<p " + " ".join(f"a{i}" for i in range(10001)) + ">x</p>"), None, "over 10000 HTML tags"),
        (
            readme("<p>" + "".join(f"<b id={i}>" for i in range(999)) + "<p>x" * 999 + "</p>"),
            None,
            "left open",
        ),
    ],
    ids=range(13),
)
def test_a_page_in_doubt_is_refused_and_the_folder_is_as_it_was(gridjudge, page, signature, message):
    gridjudge.write("p/mine.py", RIGHT)
    gridjudge.write("p/main.py", "print(1)\n")
    before = contents(gridjudge.folder / "p")
    options = ["--signature", signature] if signature else []
    assert message in gridjudge("import", "p", gridjudge.write("page", page), *options, status=2).stderr
    assert contents(gridjudge.folder / "p") == before


def test_it_adds_to_a_folder_and_replaces_nothing(gridjudge):
    mine = {
        "README.md": POTS["readme"],
        "mine.py": RIGHT,
        "inputs.yaml": "mine",
        "data/secret/1.in": "[1]\n1\n",
    }
    mine["data/secret/1.ans"] = "1\n"
    for name, text in mine.items():
        gridjudge.write(f"p/{name}", text)
    gridjudge.write("p/.gridjudge-import/unwritten/inputs.yaml", "")  # as a kill leaves it
    gridjudge.write("p/.gridjudge-import/data/sample/1.in", "")
    said = gridjudge("import", "p").stdout
    assert "gridjudge stress p p/mine.py" in said and "left as it is" in said
    assert {name: (gridjudge.folder / "p" / name).read_text() for name in mine} == mine
    assert len(gridjudge.json("judge", "p", "p/mine.py")["runs"][0]["cases"]) == 3
    assert "never overwrites" in gridjudge("import", "p", status=2).stderr


def test_it_does_not_hide_the_cases_of_a_plain_folder(gridjudge):
    gridjudge.write("p/1.in", "1\n")
    gridjudge.write("p/1.out", "1\n")
    assert "already has cases" in gridjudge("import", "p", stdin=POTS["paste"], status=2).stderr


@FORMS
def test_the_limits_are_written_and_reported(gridjudge, form):
    inputs = gridjudge.json("import", "p", stdin=POTS[form])["inputs"]
    assert inputs == {"guessed": ["pots"], "unread": []}
    assert gridjudge("gen", "p", "--size", 2).stdout.count("\n") == 2


def test_a_folder_with_the_page_is_a_problem_as_it_is(gridjudge):
    folder = gridjudge.write("1.\u2005화분/README.md", POTS["readme"]).parent
    mine = gridjudge.write(folder / "화분.py", "def solution(days, pots):\n    return sum(pots) * days\n")
    before = contents(folder)
    cases = gridjudge.json("judge", folder, mine)["runs"][0]["cases"]
    assert [case["name"] for case in cases] == ["sample/1", "sample/2"]
    assert gridjudge("gen", folder, "--size", "max").stdout.startswith("7\n")
    gridjudge("verify", folder)
    assert (
        "part of a problem"
        in gridjudge("judge", folder, mine, "--markdown", folder / "README.md", status=2).stderr
    )
    assert contents(folder) == before

    gridjudge.write(folder / "inputs.yaml", "values:\n  days: {range: 40}\n  pots: {length: 1, range: 2}\n")
    assert gridjudge("gen", folder).stdout == "40\n[2]\n"
    gridjudge.write(folder / "data/secret/big.in", "2\n[4]\n")
    gridjudge.write(folder / "data/secret/big.ans", "7\n")
    cases = gridjudge.json("judge", folder, mine, status=1)["runs"][0]["cases"]
    assert [case["verdict"] for case in cases] == ["AC", "AC", "WA"]


def test_a_readme_counts_only_where_it_is_the_page_and_there_are_no_other_examples(gridjudge):
    gridjudge.write("echo.py", "print(input())\n")
    gridjudge.write("p/README.md", "# Notes\n\n| n | result |\n|-|-|\n| 1 | 2 |\n")
    assert "has no cases" in gridjudge("judge", "p", "echo.py", status=2).stderr
    gridjudge.write("p/README.md", readme("<p>별을 찍는다.</p>\n\n### 입력 \n\n <p>N</p>\n\n### 출력 \n\n <p>별</p>"))
    assert "README.md has no examples" in gridjudge("judge", "p", "echo.py", status=2).stderr
    gridjudge.write("p/README.md", POTS["readme"])
    gridjudge.write("p/1.in", "a\n")
    gridjudge.write("p/1.ans", "a\n")
    assert len(gridjudge.json("judge", "p", "echo.py")["runs"][0]["cases"]) == 1
