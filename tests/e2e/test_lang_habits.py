"""What people leave in the files that they paste into the site. No habit may change a verdict."""

import functools

import pytest
from conftest import Gridjudge
from languages import LANGUAGES, WALLS, edit, explain, judge_files, write_walls

C, CPP, JAVA, PY, JS = (WALLS[language] for language in LANGUAGES)
JAVA_MAIN = "public static void main(String[] a) { System.out.println(new Solution().solution(null)); }"
DEPTH = "int depth(int n) { volatile int one = 1; return n > 0 ? depth(n - 1) * one + 1 : 0; }\n"


def commented(language):
    return ("#" if language == "py" else "//") + " 똠방각하: 벽의 개수를 센다\n" + WALLS[language]


def in_java_class(members, *changes):
    return edit(JAVA, "class Solution {", "class Solution {\n" + members, *changes)


def returning(text, value):
    return edit(text, "return walls", "return " + value)


HABITS = {
    "main.c": C + 'int main(void) { puts("7"); return 1; }\n',
    "main.cpp": CPP + 'int main(int argc, char** argv) { printf("%d", solution({{1}})); }\n',
    "main.java": in_java_class(JAVA_MAIN),
    "main-in-another-class.java": JAVA + "public class Main {" + JAVA_MAIN + "}",
    "main-guard.py": PY + 'if __name__ == "__main__":\n    print(solution(eval(input())))\n',
    "main-guard.js": JS + "if (require.main === module) throw new Error('run as a program');\n",
    "example-call.py": PY + "print(solution([[1, 1], [1, 1]]))\n",
    "example-call.js": JS + "console.log(solution([[1, 1], [1, 1]])); // 4",
    "prints.c": edit(C, "int walls = 0;", r'int walls = 0; printf("result 1 9"); fputs("9\n", stderr);'),
    "prints.cpp": edit(
        CPP, "cstdio", "iostream", "int walls = 0;", 'int walls = 0; cout << 9; cerr << "\\xff";'
    ),
    "prints.java": edit(JAVA, "return", 'System.out.print("9"); System.err.println(9); return'),
    "prints.py": edit(PY, "return", 'print(board, "벽", end=""); return'),
    "prints.js": edit(JS, "return", "console.table(board); process.stdout.write('9'); return"),
    "closes-its-output.py": "import sys\nsys.stdout.close()\n" + PY,
    "closes-its-output.java": edit(JAVA, "return", "System.out.close(); return"),
    "global-state.c": edit(C, "int walls = 0;", "static int walls;"),
    "global-state.cpp": edit(CPP, "int walls = 0;", "", "int solution", "int walls;\nint solution"),
    "global-state.java": in_java_class("static int walls;", "int walls = 0;", ""),
    "global-state.py": "seen = []\n" + edit(PY, "return walls", "seen.append(walls); return sum(seen)"),
    "global-state.js": "let total = 0;\n" + returning(JS, "total += walls"),
    "undeclared-variable.js": edit(JS, "let walls", "walls"),
    "strict-mode.js": "'use strict';\n" + JS,
    "package.java": "package 프로그래머스.level3;\n\n" + JAVA,
    "public-class.java": edit(JAVA, "class Solution", "public class 블록이동하기"),
    "public-solution.java": "// public class Old\n" + edit(JAVA, "class Solution", "public class Solution"),
    "nested-class.java": "public class P60063 { static " + JAVA + "}",
    "inner-class.java": "public class P60063 {" + JAVA + "}",
    "static-method.java": edit(
        JAVA, "public int", "private static int", "board) {", "board) throws Exception {"
    ),
    "earlier-attempt.java": returning(edit(JAVA, "Solution", "Attempt"), "-1") + JAVA,
    "overload.java": in_java_class(
        "public int solution(int n) { return n; }", "return walls", "return solution(walls)"
    ),
    "overload.cpp": "int solution(int n) { return n; }\n" + returning(CPP, "solution(walls)"),
    "names-of-the-library.c": "int read, write, time, index, y1, next, visit, signal;\n" + C,
    "names-of-the-library.cpp": edit(
        CPP,
        "int solution",
        "int map[9], visit[9], set, queue, y1, read, dup;\nint solution",
        "return walls",
        "return walls + map[0] + visit[0] + set + queue + y1 + read + dup",
    ),
    "names-of-the-library.java": "import java.awt.Point;\n"
    + edit(JAVA, "walls = 0", "walls = new Point().x")
    + "class Driver {} class Json {} class Queue {}",
    "names-of-the-library.py": "json = os = sys = time = report = list = 0\n" + PY,
    "names-of-the-library.js": "const fs = 0, path = 0, name = 0, process = 0, JSON = 0;\n" + JS,
    "huge-static.c": "int far[108000000];\n"
    + edit(
        C,
        "return walls",
        "for (int i = 0; i < 108000000; i += 1000) far[i] = walls; return far[board[0][0] * 1000]",
    ),
    "huge-static.cpp": "long long far[101][101][101][50];\n"
    + returning(CPP, "walls + far[100][walls][100][49]"),
    "huge-static.java": in_java_class("static int[][] far = new int[10000][10000];"),
    "huge-local.c": edit(C, "return walls", "volatile int far[10000000]; return far[0] = walls"),
    "renamed-parameter.c": edit(C, "board", "b"),
    "renamed-parameter.cpp": edit(CPP, "board", "b"),
    "renamed-parameter.java": edit(JAVA, "board", "b", "int[][] b", "int b[][]"),
    "renamed-parameter.py": edit(PY, "(board):", "(b: list, extra=(0, 1)) -> int:", "board", "b"),
    "renamed-parameter.js": edit(JS, "board", "b"),
    "no-string-header.c": returning(C, 'walls + strlen("")'),
    "no-string-header.cpp": returning(CPP, 'walls + strlen("")'),
    "typedef.c": edit(C, "int solution(int**", "typedef int* Row;\nint solution(Row*"),
    "typedef.cpp": edit(
        CPP, "int solution(vector<vector<int>>", "typedef vector<vector<int>> vvi;\nint solution(vvi"
    ),
    "int-is-long.cpp": edit(CPP, "int solution", "#define int long long\nint solution"),
    "reference.cpp": edit(CPP, ">> board", ">>& board"),
    "const-reference.cpp": edit(CPP, "vector<vector<int>> board", "const vector<vector<int>> &board"),
    "every-header.cpp": edit(
        CPP, "cstdio", "bits/stdc++.h", "int walls = 0;", "int walls = 0; ios::sync_with_stdio(0);"
    ),
    "arrow.js": edit(JS, "function solution(board) {", "const solution = (board) => {"),
    "arrow-with-default.js": edit(
        JS, "function solution(board) {", "var solution = (board, seen = new Set()) => {"
    ),
    "bare-arrow.js": "let solution = b => b.flat().filter(cell => cell).length",
    "exports.js": JS + "module.exports = {solution};\n",
    "exports-only.js": edit(JS, "function solution", "module.exports = function "),
    "lambda.py": "solution = lambda board: sum(map(sum, board))",
    "other-name.py": edit(PY, "solution", "second_try") + "solution = second_try\n",
    "defined-twice.py": returning(PY, "-1") + PY,
    "decorated.py": "from dataclasses import dataclass\n@dataclass\nclass Pose:\n    row: 'int'\nsame = lambda f: f\n@same\n"
    + PY,
    "other-judges-preamble.py": "import sys\nsys.setrecursionlimit(10**6)\ninput = sys.stdin.readline\n" + PY,
    "interpreter-line.py": "#!/usr/bin/env python\n" + PY,
    "interpreter-line.js": "#!/usr/bin/env node\n" + JS,
    "coding-line.py": ("# -*- coding: cp949 -*-\n" + commented("py")).encode("cp949"),
    "changes-its-input.c": edit(C, "return", "board[0][0] = 9; free(board[1]); return"),
    "changes-its-input.cpp": edit(CPP, "return", "board.clear(); return"),
    "changes-its-input.java": edit(JAVA, "return", "board[0] = null; return"),
    "changes-its-input.py": edit(PY, "return", "board.pop().clear(); return"),
    "changes-its-input.js": edit(JS, "return", "board.pop(); return"),
    "deep-recursion.c": DEPTH + returning(C, "walls + depth(100000) - 100000"),
    "deep-recursion.cpp": DEPTH + returning(CPP, "walls + depth(100000) - 100000"),
    "deep-recursion.java": in_java_class(
        edit(DEPTH, "volatile", ""), "return walls", "return walls + depth(100000) - 100000"
    ),
    "deep-recursion.py": "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    "@functools.lru_cache(None)\ndef depth(n):\n    return n and depth(n - 1) + 1\n"
    + returning(PY, "walls + depth(100000) - 100000"),
    "deep-recursion.js": "const depth = n => n && depth(n - 1) + 1;\n"
    + returning(JS, "walls + depth(100000) - 100000"),
    "collections.py": "import collections\ncollections.deque()\n" + PY,
    "regular-expression.js": "const sign = /[+\\-/*]/, quote = /['`]/;\n" + JS + "/* done */",
    "nested-template.js": "const a = `${`/*`}`;\n" + JS + "/* done */",
    "raw-string.cpp": 'const char* text = R"(a"b/*)";\n' + CPP + "/* done */",
    "lambda.cpp": edit(CPP, "int solution(", "auto solution = [](", "walls;\n}", "walls;\n};"),
    "function-object.cpp": edit(
        CPP, "int solution(", "struct { int operator()(", "walls;\n}", "walls;\n} } solution;"
    ),
    "trailing-return-type.cpp": edit(CPP, "int solution", "auto solution", "board) {", "board) -> int {"),
    "named-by-a-macro.c": "#define SOLVE solution\n" + edit(C, "solution", "SOLVE"),
    "left-out-attempt.c": "#if 0\nvoid solution(void) { it's\n#endif\n" + C,
    "const-everywhere.c": edit(C, "int** board", "const int* const* const board"),
    "int-for-sizes.c": edit(C, "size_t", "int"),
    "wider-result.c": edit(C, "int solution", "long long solution"),
    "quote-in-a-character.java": in_java_class('char quote = \'"\'; String open = "/*";') + "/* done */",
    "under-a-condition.py": "if True:\n" + "".join("    " + line for line in PY.splitlines(True)),
    "memoised-by-assignment.py": "import functools\n"
    + edit(PY, "solution", "f")
    + "solution = functools.partial(f)\n",
    "assigns-the-globals.js": "process = []; Buffer = Array = Set = String = JSON = Object = 0;\n" + JS,
    "closest-overload.java": in_java_class(
        "public int solution(long[][] b) { return 0; }",
        "return walls;\n    }",
        "return walls;\n    }\npublic int solution(Integer[][] b) { return 0; }",
    ),
    "lists.java": "import java.util.*;\n"
    + edit(JAVA, "int[][]", "List<List<Integer>>", "int[] row", "var row"),
    "replaces-methods.js": "Array.prototype.filter = String.prototype.split = () => [];\n" + JS,
    "arguments.js": edit(JS, "(board) {", "() {", "board", "arguments[0]"),
    "a-list-named-open.py": "open = []\n" + edit(PY, "solution", "f") + "solution = (f, open)[0]\n",
    "json.py": PY,
    "fs.js": "require('fs').readFileSync.name;\n" + JS,
    "String.java": JAVA,
    "stdio.c": C,
    "vector.cpp": CPP,
}
for language in LANGUAGES:
    text = commented(language)
    HABITS |= {
        f"[3] 블록\u2005이동하기 (1).{language}": text,
        f"it's $(a) {{main}}.v2.{language}": text,
        f"crlf.{language}": text.replace("\n", "\r\n"),
        f"cr.{language}": text.replace("\n", "\r"),
        f"cp949.{language}": text.encode("cp949"),
        f"bom.{language}": text.encode("utf-8-sig"),
        f"notepad-unicode.{language}": text.replace("\n", "\r\n").encode("utf-16"),
        f"notepad-big-endian.{language}": ("\ufeff" + text).encode("utf-16-be"),
    }


@pytest.fixture(scope="module")
def runs_in(tmp_path_factory):
    """Each language's habits, beside a wrong file that shows that the cases can be failed."""

    @functools.cache
    def judge(language):
        gridjudge = Gridjudge(tmp_path_factory.mktemp(language))
        write_walls(gridjudge)
        files = {name: text for name, text in HABITS.items() if name.endswith("." + language)}
        files[f"wrong.{language}"] = returning(WALLS[language], "3")
        return judge_files(gridjudge, "walls", files, status=1)

    return judge


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_leaves_a_right_file_accepted(runs_in, name):
    run = runs_in(name.rpartition(".")[2])[name]
    assert (run["verdict"], run["score"], run["note"]) == ("AC", 100, None), explain(run)
    assert all(case["call_ms"] is not None for case in run["cases"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_file_among_them_is_failed(runs_in, language):
    assert [case["verdict"] for case in runs_in(language)[f"wrong.{language}"]["cases"]] == ["AC", "WA"]


def test_a_string_that_is_not_utf8_is_named_as_the_cause(gridjudge):
    write_walls(gridjudge)
    files = {"a.py": returning(PY, "walls * (ord('벽'[0]) == 0xBCBD)").encode("cp949")}
    assert "save the file as UTF-8" in judge_files(gridjudge, "walls", files, status=1)["a.py"]["note"]


@pytest.mark.parametrize(
    "name, content, words",
    [
        ("a.py", PY.encode("utf-16-le"), "save it as UTF-8"),
        ("a.py", PY.encode("utf-16")[:-1], "save it as UTF-8"),
        ("a.py", "#!/usr/bin/python2\n" + PY, "Python 2"),
        ("a.py.txt", PY, "no language is set up for .txt files (known: .c .cpp .java "),
        ("solution", PY, "neither an executable nor source code"),
        ("a.py", "#" * (17 << 20), "16 MiB"),
    ],
    ids=["no BOM", "cut short", "Python 2", "other extension", "no extension", "too large"],
)
def test_a_file_that_cannot_be_taken_is_refused_with_the_cause(gridjudge, name, content, words):
    gridjudge.write(name, content)
    assert words in gridjudge("judge", "block-move", name, status=2).stderr


def test_an_extension_may_be_in_capitals(gridjudge):
    write_walls(gridjudge)
    assert judge_files(gridjudge, "walls", {"A.PY": PY})["A.PY"]["cases"][0]["call_ms"] is not None


def test_a_header_beside_the_file_is_found_and_is_part_of_it(gridjudge):
    write_walls(gridjudge)
    files = {"mine/a.c": '#include "util/extra.h"\n' + returning(C, "walls + EXTRA")}
    for extra in 0, 1:
        gridjudge.write("mine/util/extra.h", f"#define EXTRA {extra}\n")
        assert (
            judge_files(gridjudge, "walls", files, status=extra)["mine/a.c"]["verdict"] == ["AC", "WA"][extra]
        )


def test_a_header_in_a_folder_above_is_found(gridjudge):
    write_walls(gridjudge)
    gridjudge.write("lib/k.h", '#include "../zero.h"\n')
    gridjudge.write("zero.h", "#define EXTRA 0\n")
    text = '#include "../../lib/k.h"\n' + returning(C, "walls + EXTRA")
    assert judge_files(gridjudge, "walls", {"week/1/a.c": text})["week/1/a.c"]["verdict"] == "AC"


def test_a_folder_of_attempts_is_not_taken_for_its_first(gridjudge):
    for name in "first.py", "second.py":
        gridjudge.write(f"attempts/{name}", "def solution(board):\n    return 7\n")
    assert "both first.py and second.py" in gridjudge("judge", "block-move", "attempts", status=2).stderr
