"""Each verdict in each language, and what the user is told of it."""

import re

import pytest
from conftest import Gridjudge
from languages import LANGUAGES, WALLS, edit, explain, judge_files, needs, write_problem, write_walls

# One program a language does all of these, as its argument says. It is right when it returns 1.
NATIVE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
char* volatile kept;
int endless(int n) { volatile char frame[512] = {1}; return endless(n + 1) + frame[0]; }
int solution(int n) {
    if (n == 1) { printf("looked at %d\\n", n); return 7; }
    if (n == 2) { puts("before"); while (n) kept = 0; }
    if (n == 3) sleep(1000);
    if (n == 4) for (;;) kept = (char*)memset(malloc(1 << 20), n, 1 << 20);
    if (n == 5) { kept = (char*)malloc(1ULL << 60); *kept = 1; }
    if (n == 6) for (;;) printf("%9999d", n);
    if (n == 7) { puts("before"); *kept = 1; }
    if (n == 8) return endless(0);
    if (n == 9) exit(0);
    if (n == 10) for (int i = 0; i < 500; i++) free(kept = (char*)memset(malloc(1 << 20), n, 1 << 20));
    if (n == 11) usleep(150000);
    return 1;
}
"""
PROGRAMS = {
    "c": NATIVE,
    "cpp": edit(NATIVE, "(char*)malloc(1ULL << 60)", "new char[1ULL << 60]"),
    "java": """class Solution {
    static java.util.List<byte[]> hoard = new java.util.ArrayList<>();
    static volatile byte[] kept;
    int endless(int n) { return endless(n + 1) + 1; }
    public int solution(int n) throws Exception {
        if (n == 1) { System.out.println("looked at " + n); return 7; }
        if (n == 2) { System.out.println("before"); while (n > 0) kept = null; }
        if (n == 3) Thread.sleep(1000000);
        if (n == 4) for (;;) hoard.add(new byte[1 << 20]);
        if (n == 5) return new long[2000000000].length;
        if (n == 6) for (;;) System.out.print("x".repeat(9999));
        if (n == 8) return endless(0);
        if (n == 9) System.exit(0);
        if (n == 7) { System.out.println("before"); hoard.get(n); }
        if (n == 10) for (int i = 0; i < 500; i++) kept = new byte[1 << 20];
        if (n == 11) Thread.sleep(150);
        return 1;
    }
}
""",
    "py": """import time
hoard = []
def endless(n): return endless(n + 1) + 1
def solution(n):
    if n == 1: print("looked at", n); return 7
    if n in (2, 7): print("before")
    while n == 2: pass
    if n == 3: time.sleep(1000)
    while n == 4: hoard.append(b"x" * (1 << 20))
    if n == 5: return len([0] * 10**17)
    while n == 6: print("x" * 9999)
    if n == 8: return endless(0)
    if n == 9: exit()
    if n == 7: hoard[n]
    if n == 10: sum(len(b"x" * (1 << 20 | i)) for i in range(500))
    if n == 11: time.sleep(0.15)
    return 1
""",
    "js": """const hoard = [];
const sleep = ms => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const endless = n => endless(n + 1) + 1;
function solution(n) {
    if (n == 1) { console.log('looked at', n); return 7; }
    if (n == 2) { console.log('before'); for (;;); }
    if (n == 3) sleep(1000000);
    while (n == 4) hoard.push(new Array(100000).fill(0.5));
    if (n == 5) return 'x'.repeat(2 ** 40).length;
    while (n == 6) console.log('x'.repeat(9999));
    if (n == 8) return endless(0);
    if (n == 9) process.exit(0);
    if (n == 10) for (let i = 0; i < 5000; i++) hoard[0] = new Array(12500).fill(0.5);
    if (n == 7) { console.log('before'); hoard[n].length; }
    if (n == 11) sleep(150);
    return 1;
}
""",
}
DEEDS = "right wrong spin sleep hog refused flood crash endless exit garbage pause".split()


@pytest.fixture(scope="module")
def case_of(tmp_path_factory):
    gridjudge = Gridjudge(tmp_path_factory.mktemp("verdicts"))
    write_problem(gridjudge, "timed", {"n": "int"}, "int", {"spin": (2, 1), "sleep": (3, 1)})
    untimed = {deed: (n, 1) for n, deed in enumerate(DEEDS) if deed not in ("spin", "sleep")}
    write_problem(gridjudge, "untimed", {"n": "int"}, "int", untimed)
    files = {f"풀이/내 답.{language}": text for language, text in PROGRAMS.items()}
    options = ["--keep-going", "--memory-limit", 256]
    runs = [
        *judge_files(gridjudge, "untimed", files, *options, status=1).values(),
        *judge_files(gridjudge, "timed", files, *options, "--time-limit", 0.5, "-j", 10, status=1).values(),
    ]
    cases = {(run["solution"], case["name"]): case for run in runs for case in run["cases"]}
    return lambda language, deed: needs(language) or cases[f"풀이/내 답.{language}", f"secret/{deed}"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "deed, verdict, words",
    [
        ("wrong", "WA", "7"),
        ("spin", "TLE", "CPU time"),
        ("sleep", "TLE", "sleeping"),
        ("hog", "MLE", "memory"),
        ("refused", "MLE", "asked for more memory"),
        ("flood", "OLE", "8 MiB"),
        ("endless", "RE", "stack overflow"),
        ("exit", "RE", "exited before solution returned"),
    ],
)
def test_a_failure_gets_its_verdict_and_is_named_in_words(case_of, language, deed, verdict, words):
    case = case_of(language, deed)
    assert case["verdict"] == verdict and words in case["failure"]["message"], case["failure"]["message"]
    assert len(case["failure"]["printed"] or "") < 10000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deed", ["right", "garbage"])
def test_a_small_program_is_never_short_of_memory(case_of, language, deed):
    assert case_of(language, deed)["verdict"] == "AC"


@pytest.mark.parametrize("language", LANGUAGES)
def test_prints_are_shown_with_a_failure_and_apart_from_the_result(case_of, language):
    failure = case_of(language, "wrong")["failure"]
    assert (failure["output"].strip(), failure["printed"].strip()) == ("7", "looked at 1")
    for deed in "spin", "crash":
        assert case_of(language, deed)["failure"]["printed"].startswith("before\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_time_inside_the_function_is_measured(case_of, language):
    case = case_of(language, "pause")
    assert 149 < case["call_ms"] < case["wall_ms"]


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_a_bad_access_is_named(case_of, language):
    case = case_of(language, "crash")
    assert case["verdict"] == "RE" and "bad memory access" in case["failure"]["message"]
    assert "--sanitize gives the line" in case["failure"]["message"]


def test_a_function_that_lacks_its_return_is_named(gridjudge):
    write_walls(gridjudge)
    run = judge_files(gridjudge, "walls", {"a.cpp": edit(WALLS["cpp"], "return walls;", "")}, status=1)[
        "a.cpp"
    ]
    assert "ends without returning" in run["cases"][0]["failure"]["message"]


@pytest.mark.parametrize(
    "language, exception", [("java", "IndexOutOfBoundsException"), ("py", "IndexError"), ("js", "TypeError")]
)
def test_a_traceback_has_the_users_file_and_line_and_nothing_of_the_driver(case_of, language, exception):
    case = case_of(language, "crash")
    message, printed = case["failure"]["message"], case["failure"]["printed"]
    assert case["verdict"] == "RE" and exception in message
    assert message.endswith(f" at 풀이/내 답.{language}:14")
    assert re.search(f'풀이/내 답.{language}(:|", line )14', printed)
    assert not re.search("gridjudge|driver|reflect|node:", printed, re.IGNORECASE)


C, CPP, JAVA, PY, JS = (WALLS[language] for language in LANGUAGES)
MISTAKES = {
    "오타 1.c": (edit(C, "return walls", "return wals"), "오타 1.c:9:"),
    "오타 1.cpp": (edit(CPP, "return walls", "return wals"), "오타 1.cpp:10:"),
    "오타 1.java": (edit(JAVA, "return walls", "return wals"), "오타 1.java:7:"),
    "오타 1.py": (edit(PY, "return walls", "return walls +"), '"오타 1.py", line 3'),
    "오타 1.js": (edit(JS, "return walls", "return walls)"), "오타 1.js:3"),
    "unclosed.c": (C.rstrip("}\n"), "unclosed.c:9:"),
    "unclosed.cpp": (CPP.rstrip("}\n"), "unclosed.cpp:10:"),
    "unlinked.c": ("int missing(void);\n" + edit(C, "return walls", "return missing()"), "missing"),
    "signature.c": ("int solution(int** board) { return 3; }", "int solution(int** board, size_t board_rows"),
    "signature.cpp": ("int solution(int board) { return 3; }", "int solution(vector<vector<int>> board)"),
    "void.cpp": (edit(CPP, "int solution", "void solution", "return walls;", ""), "It should have this form"),
}


@pytest.fixture(scope="module")
def mistakes(tmp_path_factory):
    gridjudge = Gridjudge(tmp_path_factory.mktemp("mistakes"))
    write_walls(gridjudge)
    return judge_files(gridjudge, "walls", {name: text for name, (text, _) in MISTAKES.items()}, status=1)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_compile_error_is_about_the_users_own_text(mistakes, name):
    run = mistakes[name]
    assert (run["verdict"], run["score"]) == ("CE", 0)
    assert MISTAKES[name][1] in run["compile_error"]
    assert not re.search("gridjudge|driver/|source/", run["compile_error"])


CRASHES = {
    "past-the-end.c": (
        edit(C, "c < board_cols", "c <= board_cols"),
        "heap-buffer-overflow at past-the-end.c:8",
    ),
    "overflow.c": (edit(C, "walls = 0", "walls = 2147483647"), "signed integer overflow.* at overflow.c:8"),
    "index.cpp": (edit(CPP, "return walls", "return board[2][0]"), "Assertion .* at index.cpp:10"),
    "throw.cpp": (edit(CPP, "return walls", "return board.at(2)[0]"), "std::out_of_range.* at throw.cpp:10"),
}


@pytest.fixture(scope="module")
def sanitized(tmp_path_factory):
    gridjudge = Gridjudge(tmp_path_factory.mktemp("sanitized"))
    write_walls(gridjudge)
    files = {"right.c": C, "right.cpp": CPP} | {name: text for name, (text, _) in CRASHES.items()}
    return judge_files(gridjudge, "walls", files, "--sanitize", status=1)


@pytest.mark.parametrize("name", CRASHES)
def test_sanitize_gives_the_line_of_a_crash(sanitized, name):
    failure = sanitized[name]["cases"][0]["failure"]
    assert sanitized[name]["verdict"] == "RE" and re.search(CRASHES[name][1], failure["message"])
    assert not re.search("gridjudge_|driver/|--sanitize", failure["printed"] + failure["message"])


@pytest.mark.parametrize("name", ["right.c", "right.cpp"])
def test_sanitize_finds_nothing_in_a_right_file_or_in_the_driver(sanitized, name):
    assert sanitized[name]["verdict"] == "AC", explain(sanitized[name])


# Each has a helper named like the function, and crashes on the input 0.
WHOLE_PROGRAMS = {
    "a.c": '#include <stdio.h>\nint n;\nvoid solution(void) { printf("%d", 6 / n); }\n'
    'int main() { scanf("%d", &n); if (!n) return 3; solution(); }',
    "a.cpp": "#include <iostream>\nint n;\nvoid solution() { std::cout << 6 / n; }\n"
    "int main() { std::cin >> n; if (!n) throw 0; solution(); }",
    "a.java": "package boj; public class Main { static void solution() {\n"
    "System.out.println(6 / new java.util.Scanner(System.in).nextInt()); }\n"
    "public static void main(String[] a) { solution(); } }",
    "a.py": "def solution():\n    print(6 // int(input()))\nif __name__ == '__main__':\n    solution()\n    exit()",
    "device.js": "function solution() { console.log(String(6n / BigInt(require('fs').readFileSync('/dev/stdin', 'utf8')))); }\n"
    "solution();",
    "lines.js": "require('readline').createInterface({input: process.stdin})\n"
    ".on('line', line => console.log(String(6n / BigInt(line))));",
}


def test_any_other_program_reads_standard_input(gridjudge):
    write_problem(gridjudge, "divide", {"n": "int"}, "int", {"1": (2, 3), "2": (3, 0), "3": (0, 0)})
    for run in judge_files(gridjudge, "divide", WHOLE_PROGRAMS, "--keep-going", status=1).values():
        assert [case["verdict"] for case in run["cases"]] == ["AC", "WA", "RE"], explain(run)
        assert (run["cases"][0]["call_ms"], run["note"]) == (None, None)


def test_a_misspelt_function_is_pointed_out(gridjudge):
    write_walls(gridjudge)
    files = {f"a.{language}": edit(WALLS[language], "solution", "solve") for language in LANGUAGES}
    for run in judge_files(gridjudge, "walls", files, status=1).values():
        assert "defines no function solution" in run["note"]
