"""Every type of function.yaml, into and out of every language, and the files that `new` writes."""

import functools

import pytest
from conftest import Gridjudge
from languages import CHOSEN, LANGUAGES, TYPES, explain, judge_files, write_problem


def echo(language, type):
    """A function that takes a value of this type between two others, and returns it."""
    name, scalar, depth = TYPES[type][0], type.rstrip("[]"), type.count("[")
    if language == "c":
        item = {"long": "long long", "string": "const char*"}.get(scalar, scalar) + "*" * depth
        sizes = "".join(f"size_t size{level}, " for level in range(depth))
        return f"{item} {name}(int a, {item} x, {sizes}int b) {{ return a + 1 == b ? x : 0; }}\n"
    if language == "cpp":
        item = "vector<" * depth + {"long": "long long"}.get(scalar, scalar) + ">" * depth
        return f"{item} {name}(int a, {item} x, int b) {{ return a + 1 == b ? x : throw 0; }}\n"
    if language == "java":
        item = {"bool": "boolean", "string": "String"}.get(scalar, scalar) + "[]" * depth
        return f"public {item} {name}(int a, {item} x, int b) {{ return a + 1 == b ? x : null; }}\n"
    if language == "py":
        return f"def {name}(a, x, b):\n    return x if a + 1 == b else None\n"
    return f"function {name}(a, x, b) {{ return a + 1 === b ? x : null; }}\n"


def echoes(language):
    """One file for all types, which is compiled once where the call is not compiled with it."""
    frame = {
        "c": "#include <stdbool.h>\n#include <stddef.h>\n%s",
        "cpp": "#include <string>\n#include <vector>\nusing namespace std;\n%s",
        "java": "class Solution {\n%s}",
    }
    return frame.get(language, "%s") % "".join(echo(language, type) for type in TYPES)


@pytest.fixture(scope="module")
def echo_runs(tmp_path_factory):
    gridjudge = Gridjudge(tmp_path_factory.mktemp("types"))
    # What is tested is the call, and optimising 15 functions for each would only take time.
    gridjudge.write("config/gridjudge/languages.yaml", "c: {flags: -O0}\nc++: {flags: -O0}\n")

    @functools.cache
    def judge(type):
        name, values = TYPES[type]
        cases = {str(i): (1, value, 2, value) for i, value in enumerate(values)}
        write_problem(gridjudge, name, {"a": "int", "x": type, "b": "int"}, type, cases, name)
        return judge_files(gridjudge, name, {f"echo.{language}": echoes(language) for language in LANGUAGES})

    return judge


@pytest.mark.parametrize("type", TYPES)
def test_a_value_comes_back_as_it_went_in_every_language(echo_runs, type):
    verdicts = [[case["verdict"] for case in run["cases"]] for run in echo_runs(type).values()]
    assert verdicts == [["AC"] * 3] * len(CHOSEN)


def test_a_long_keeps_all_64_bits_where_the_language_can(gridjudge):
    cases = {"most": (1, 2**63 - 1, 2, 2**63 - 1), "least": (1, -(2**63), 2, -(2**63))}
    write_problem(gridjudge, "long", {"a": "int", "x": "long", "b": "int"}, "long", cases, "long0")
    runs = judge_files(gridjudge, "long", {f"a.{language}": echoes(language) for language in LANGUAGES[:4]})
    assert [run["verdict"] for run in runs.values()] == ["AC"] * len(set(CHOSEN) - {"js"})


def java(returns, value):
    return f"import java.util.*;\nclass Solution {{ public {returns} solution(int n) {{ return {value}; }} }}"


RESULTS = {
    "list.java": (java("List<List<Integer>>", "List.of(List.of(1, n), new LinkedList<>())"), "AC"),
    "boxed.java": (
        java("ArrayList<Long[]>", "new ArrayList<>(Arrays.asList(new Long[][] {{1L, 2L}, {}}))"),
        "AC",
    ),
    "null.java": (java("int[][]", "null"), "WA"),
    "tuple.py": ("def solution(n): return (1, n), ()", "AC"),
    "float.py": ("def solution(n): return [[n / 2, 2.0], []]", "AC"),
    "text.py": ("def solution(n): return '[[1, 2], []]'", "WA"),
    "bool.py": ("def solution(n): return [[True, 2], []]", "WA"),
    "infinity.py": ("def solution(n): return [[1, float('inf')], []]", "WA"),
    "none.py": ("def solution(n): print([[1, 2], []])", "WA"),
    "set.py": ("def solution(n): return [{1, 2}, []]", "RE"),
    "typed.js": ("const solution = n => [Int32Array.of(1, n), []];", "AC"),
    "bigint.js": ("const solution = n => [[1n, BigInt(n)], []];", "AC"),
    "patched.js": (
        "Array.prototype.join = Array.from = Array.isArray = 0; solution = n => [[1, n], []]",
        "AC",
    ),
    "undefined.js": ("function solution(n) {}", "WA"),
    "text.js": ("const solution = n => [['1', '2'], []];", "WA"),
    "wider.cpp": (
        "#include <vector>\nstd::vector<std::vector<long>> solution(long n) { return {{1, n}, {}}; }",
        "AC",
    ),
    "null.c": ("int** solution(int n) { return 0; }", "WA"),
}


@pytest.fixture(scope="module")
def result_runs(tmp_path_factory):
    gridjudge = Gridjudge(tmp_path_factory.mktemp("results"))
    write_problem(gridjudge, "rows", {"n": "int"}, "int[][]", {"1": (2, [[1, 2], []])})
    return judge_files(gridjudge, "rows", {name: text for name, (text, _) in RESULTS.items()}, status=1)


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_of_another_type_is_taken_only_if_it_holds_the_same_value(result_runs, name):
    assert result_runs[name]["verdict"] == RESULTS[name][1], explain(result_runs[name])


def judge_new_files(gridjudge, problem):
    names = [f"새 파일.{language}" for language in CHOSEN]
    for name in names:
        assert f"gridjudge judge {problem} '{name}'" in gridjudge("new", problem, name).stdout
    return gridjudge.json("judge", problem, *names, status=1)["runs"]


@pytest.mark.parametrize("returns, answer", [("bool", True), ("string[][]", [["a"]])])
def test_new_writes_a_function_that_compiles_and_is_called(gridjudge, returns, answer):
    parameters = {name: type for type, (name, _) in TYPES.items()}
    write_problem(
        gridjudge, "all", parameters, returns, {"1": [values[0] for _, values in TYPES.values()] + [answer]}
    )
    for run in judge_new_files(gridjudge, "all"):
        assert run["verdict"] == "WA" and run["cases"][0]["call_ms"] is not None, explain(run)


def test_new_writes_a_whole_program_where_there_is_no_function(gridjudge):
    gridjudge.write("plain/1.in", "1\n")
    gridjudge.write("plain/1.ans", "1\n")
    assert [run["verdict"] for run in judge_new_files(gridjudge, "plain")] == ["WA"] * len(CHOSEN)


@pytest.mark.parametrize(
    "problem, language, signature",
    [
        ("block-move", "c", "int solution(int** board, size_t board_rows, size_t board_cols)"),
        ("block-move", "cpp", "int solution(vector<vector<int>> board)"),
        ("block-move", "java", "public int solution(int[][] board)"),
        ("block-move", "py", "def solution(board):"),
        ("wallpaper", "c", "int* solution(const char* wallpaper[], size_t wallpaper_len)"),
        ("wallpaper", "cpp", "vector<int> solution(vector<string> wallpaper)"),
        ("wallpaper", "java", "public int[] solution(String[] wallpaper)"),
        ("wallpaper", "js", "function solution(wallpaper)"),
    ],
)
def test_new_writes_the_sites_signature(gridjudge, problem, language, signature):
    gridjudge("new", problem, f"a.{language}")
    assert signature in (gridjudge.folder / f"a.{language}").read_text()


def test_new_never_overwrites_a_file_or_writes_through_a_link(gridjudge):
    mine = gridjudge.write("a.py", "mine")
    (gridjudge.folder / "link.py").symlink_to("target.py")
    for name in "a.py", "link.py":
        assert "exists already" in gridjudge("new", "wallpaper", name, status=2).stderr
    assert mine.read_text() == "mine" and not (gridjudge.folder / "target.py").exists()


@pytest.mark.parametrize(
    "name, words", [("a.swift", ".py .js .kt .go .cs .rb .rs"), ("no/a.c", "cannot create")]
)
def test_new_refuses_a_name_that_it_cannot_use(gridjudge, name, words):
    assert words in gridjudge("new", "wallpaper", name, status=2).stderr
    assert not (gridjudge.folder / name).exists()
