"""The site is the measure: what fails there fails here, and what was written for it runs here."""

import re
import shutil
import subprocess

import pytest
from conftest import WITHOUT_CLANG
from languages import LANGUAGES, WALLS, edit, explain, judge_files, needs, write_problem, write_walls

C, CPP, JAVA, PY, JS = (WALLS[language] for language in LANGUAGES)
needs_clang = pytest.mark.skipif(WITHOUT_CLANG or not shutil.which("clang++"), reason="needs clang")


def judge(gridjudge, problem, name, text, *options, **more):
    return judge_files(gridjudge, problem, {name: text}, *options, **more)[name]


def write_echo(gridjudge, folder="echo"):
    gridjudge.write(f"{folder}/1.in", "5000\n")
    gridjudge.write(f"{folder}/1.ans", "5000\n")


DEEP = "def solution(n):\n    return n and solution(n - 1) + 1\n"


def test_py_recursion_stops_where_the_site_stops_it(gridjudge):
    write_problem(gridjudge, "deep", {"n": "int"}, "int", {"1": (990, 990), "2": (5000, 5000)})
    within, past = judge(gridjudge, "deep", "a.py", DEEP, status=1)["cases"]
    assert (within["verdict"], past["verdict"]) == ("AC", "RE")
    assert "sys.setrecursionlimit" in past["failure"]["message"] and "a.py:2" in past["failure"]["message"]
    judge(gridjudge, "deep", "a.py", "import sys\nsys.setrecursionlimit(10**6)\n" + DEEP)


def test_py_recursion_is_raised_only_in_a_kattis_package(gridjudge):
    program = DEEP + "print(solution(int(input())))\n"
    write_echo(gridjudge)
    assert judge(gridjudge, "echo", "a.py", program, status=1)["verdict"] == "RE"
    write_echo(gridjudge, "package/data/secret")
    gridjudge.write("package/problem.yaml", "name: deep\n")
    judge(gridjudge, "package", "a.py", program)


def test_a_py_thread_that_dies_is_named_beside_the_wrong_answer(gridjudge):
    write_echo(gridjudge)
    program = (
        DEEP + "import threading\nthreading.Thread(target=lambda: print(solution(int(input())))).start()\n"
    )
    run = judge(gridjudge, "echo", "a.py", program, status=1)
    assert run["verdict"] == "WA" and "a.py:2" in run["note"] and "sys.setrecursionlimit" in run["note"]


def test_a_java_method_that_does_not_fit_is_a_helper_or_is_shown_beside_the_right_one(gridjudge):
    write_problem(gridjudge, "same", {"n": "int"}, "int", {"1": (3, 3)})
    main = "public static void main(String[] a) { solution(new java.util.Scanner(System.in).%s()); }"
    helper = "static %s { System.out.println(n); %s }"
    files = {
        "void.java": f"class Main {{ {main % 'nextInt'} {helper % ('void solution(int n)', '')} }}",
        "text.java": f"class Main {{ {main % 'next'} {helper % ('int solution(String n)', 'return 0;')} }}",
        "alone.java": "class Solution { int solution(String n) { return 3; } }",
    }
    runs = judge_files(gridjudge, "same", files, status=1)
    assert [run["verdict"] for run in runs.values()] == ["AC", "AC", "RE"]
    failure = runs["alone.java"]["cases"][0]["failure"]
    assert (
        failure["loading"] and "calls solution(int), but the file has solution(string)" in failure["message"]
    )


ONLY_GCC_TAKES = {
    "narrowing.cpp": edit(CPP, "int walls = 0;", "vector<int> v = {board.size(), 2}; int walls = 0;"),
    "sized.cpp": edit(CPP, "int walls = 0;", "int n = board.size(), seen[n][n] = {0}, walls = seen[0][0];"),
}
IN_ORDER = "int at;\nint next() { return at++; }\nint first(int a, int b) { return a; }\n" + edit(
    CPP, "return walls", "return walls + first(next(), next())"
)


@needs_clang
def test_a_cpp_function_is_built_as_the_site_builds_it(gridjudge):
    write_walls(gridjudge)
    runs = judge_files(gridjudge, "walls", {**ONLY_GCC_TAKES, "order.cpp": IN_ORDER, "a.c": C}, status=1)
    assert [run["verdict"] for run in runs.values()] == ["CE", "CE", "AC", "AC"]
    assert [run["compiler"] for run in runs.values()] == ["clang++"] * 3 + ["clang"]
    assert "built with clang++" in gridjudge("judge", "walls", "order.cpp").stdout


@pytest.mark.parametrize("settings", ["c++: {compiler: g++}", "c++: {for_functions: {compiler: g++}}", None])
def test_gcc_builds_a_cpp_function_on_request_or_for_want_of_clang(gridjudge, settings):
    write_walls(gridjudge)
    if settings:
        gridjudge.write("config/gridjudge/languages.yaml", settings)
    else:
        gridjudge.break_clang()
    assert judge(gridjudge, "walls", "a.cpp", ONLY_GCC_TAKES["narrowing.cpp"])["compiler"] == "g++"


def test_a_cpp_program_is_built_by_gcc_as_on_its_sites(gridjudge):
    write_echo(gridjudge)
    text = '#include <cstdio>\nint main() { int n; scanf("%d", &n); int seen[n] = {0}; printf("%d", n + seen[0]); }'
    assert judge(gridjudge, "echo", "a.cpp", text)["compiler"] == "g++"


@pytest.mark.parametrize(
    "parameter, returns, case, head",
    [
        ("int[]", "int", ([7], 7), "int solution(long long a[], size_t n)"),
        ("int[]", "int", ([7], 7), "int solution(char a[], size_t n)"),
        ("long[]", "int", ([7], 7), "int solution(int a[], size_t n)"),
        ("int[][]", "int", ([[7]], 7), "int solution(int a[][100], size_t rows, size_t cols)"),
        ("int[][]", "int", ([[7]], 7), "int solution(int* a, size_t rows, size_t cols)"),
        ("string[]", "int", (["a"], 7), "int solution(char* a, size_t n)"),
        ("int", "int", (3, 7), "double solution(int n)"),
        ("long", "int", (3, 7), "int solution(int n)"),
        ("int", "int[]", (3, [7]), "long long* solution(int n)"),
    ],
)
def test_a_c_function_of_other_types_is_shown_beside_the_right_one(gridjudge, parameter, returns, case, head):
    write_problem(gridjudge, "p", {"a": parameter}, returns, {"1": case})
    body = "static long long a[] = {7}; return a;" if "* solution" in head else "return 7.9;"
    run = judge(gridjudge, "p", "a.c", f"#include <stddef.h>\n{head} {{ {body} }}\n", status=1)
    assert run["verdict"] == "CE"
    theirs, _, right = run["compile_error"].partition("It should have this form")
    assert head in theirs and "solution(" in right and "gridjudge" not in theirs


def test_a_c_function_may_spell_a_long_in_any_way(gridjudge):
    write_problem(gridjudge, "p", {"a": "long[]"}, "long", {"1": ([1 << 40], 1 << 40)})
    text = "#include <stdint.h>\n#include <stddef.h>\nTYPE solution(TYPE a[], size_t n) { return a[0]; }"
    files = {f"{n}.c": edit(text, "TYPE", type) for n, type in enumerate(["long long", "long", "int64_t"])}
    judge_files(gridjudge, "p", files)


FROM_THE_DESK = """#include <stdio.h>
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n = 0;
    scanf("%d", &n);
    printf("%d", n);
}
"""
PROGRAMS = {
    "desk.c": FROM_THE_DESK,
    "desk.cpp": FROM_THE_DESK,
    "desk.java": "public class Main { public static void main(String[] a) throws Exception {\n"
    'if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new java.io.FileInputStream("input.txt"));\n'
    "System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
    "relative.js": "console.log(require('fs').readFileSync('./dev/stdin').toString());",
    "relative.py": "print(open('./dev/stdin').read())",
    "pool.py": "import multiprocessing\nif __name__ == '__main__':\n"
    "    with multiprocessing.Pool(2) as pool:\n        print(*pool.map(abs, [int(input())]))",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_runs_as_on_the_site_that_it_was_written_for(gridjudge, name):
    if name == "pool.py" and not gridjudge.json("list")["containment"]["namespaces"]:
        pytest.skip("this kernel lacks namespaces")
    write_echo(gridjudge)
    assert judge(gridjudge, "echo", name, PROGRAMS[name])["note"] is None


@pytest.mark.parametrize("head", ["void main()", "static void main()", "void main(String[] words)"])
def test_a_java_main_of_the_newer_kinds_is_started(gridjudge, head):
    write_echo(gridjudge)
    text = head + " { System.out.println(new java.util.Scanner(System.in).nextInt()); }"
    needs("java")
    version = subprocess.check_output(["javac", "-version"], text=True)
    needs_class = int(re.search(r"\d+", version)[0]) < 25
    judge(gridjudge, "echo", "a.java", f"class Main {{ {text} }}" if needs_class else text)


CRASHES_AS_IT_LOADS = {
    "a.py": (PY + "print(solution(None))\n", "a.py:"),
    "a.js": (JS + "console.log(solution(null));\n", "a.js:"),
    "a.java": (
        edit(JAVA, "class Solution {", "class Solution {\nstatic int[] seen = new int[-1];"),
        "a.java:2",
    ),
    "a.cpp": (CPP + "int first = vector<int>().at(0);\n", "out_of_range"),
}


@pytest.mark.parametrize("name", CRASHES_AS_IT_LOADS)
def test_a_crash_while_loading_is_blamed_on_no_input(gridjudge, name):
    text, place = CRASHES_AS_IT_LOADS[name]
    run = judge(gridjudge, "block-move", name, text, "--group", "sample", status=1)
    failure = run["cases"][0]["failure"]
    assert failure["loading"] and place in failure["message"] and not failure["input"], explain(run)
    assert "while loading" in gridjudge("judge", "block-move", name, "--group", "sample", status=1).stdout

    done = gridjudge("stress", "block-move", name, "--save", "found.in", status=1)
    assert "while loading" in done.stdout and place in done.stdout and "Confirmed" not in done.stdout
    assert not (gridjudge.folder / "found.in").exists()


@pytest.mark.parametrize(
    "words",
    [
        "judge pair right.py --input pair/data/secret/1.in --reference right.c",
        "bench pair right.c --board pair/data/secret/1.in",
        "stress pair right.py --reference right.c --generator one.py",
    ],
)
def test_a_c_function_that_returns_an_array_gives_nobody_the_answers(gridjudge, words):
    needs("c")
    write_problem(gridjudge, "pair", {"n": "int"}, "int[]", {"1": (1, [1, 1])})
    gridjudge.write("right.py", "def solution(n):\n    return [n, n]\n")
    gridjudge.write("right.c", "int* solution(int n) { static int a[2]; a[0] = a[1] = n; return a; }")
    gridjudge.write("one.py", "print(1)")
    assert "does not say how long its array is" in gridjudge(*words.split(), status=2).stderr
