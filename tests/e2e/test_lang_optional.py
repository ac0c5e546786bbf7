"""The languages that `make test` does not install. CMake runs this once for each, by its mark."""

import importlib
import re

import pytest
from conftest import ROOT, Gridjudge
from languages import TYPES, edit, explain, judge_files, needs_installed, write_problem, write_walls
from leftovers import LEFTOVERS, check_leftovers

NAMES = {"csharp": "c#"}
DEEDS = "right wrong spin hog flood endless exit crash".split()


def each(*names):
    return [pytest.param(name, marks=getattr(pytest.mark, name)) for name in names]


@pytest.fixture(scope="module", params=each("kotlin", "go", "csharp", "ruby"))
def desk(request, tmp_path_factory):
    """One folder for all tests of a language, so that no file is compiled twice."""
    desk = Gridjudge(tmp_path_factory.mktemp(request.param))
    needs_installed(desk, NAMES.get(request.param, request.param))
    desk.sample = importlib.import_module(f"samples.{request.param}")
    desk.file = f"풀이/내 답.{desk.sample.EXTENSION}"
    write_walls(desk)
    return desk


def judge(desk, problem, text, *options, **more):
    return judge_files(desk, problem, {desk.file: text}, *options, **more)[desk.file]


@pytest.mark.parametrize("type", TYPES)
def test_a_value_comes_back_as_it_went(desk, type):
    name, values = TYPES[type]
    values = values + [2**63 - 1, -(2**63)] * (type == "long")
    cases = {str(i): (1, value, 2, value) for i, value in enumerate(values)}
    write_problem(desk, name, {"a": "int", "x": type, "b": "int"}, type, cases, name)
    echoes = desk.sample.echoes([(name, name[:-1], int(name[-1])) for name, _ in TYPES.values()])
    assert [case["verdict"] for case in judge(desk, name, echoes)["cases"]] == ["AC"] * len(values)


def test_no_habit_changes_a_verdict(desk):
    sample = desk.sample
    files = {f"{habit}.{sample.EXTENSION}": text for habit, text in sample.HABITS.items()}
    text = ("#" if sample.EXTENSION == "rb" else "//") + " 똠방각하\n" + sample.WALLS
    files[f"[3] 블록\u2005이동하기 $(a).{sample.EXTENSION}"] = text.replace("\n", "\r\n").encode("cp949")
    if sample.EXTENSION != "kt":
        files[f"cr.{sample.EXTENSION}"] = text.replace("\n", "\r").encode("utf-8-sig")
    for name, run in judge_files(desk, "walls", files).items():
        assert run["note"] is None and run["cases"][0]["call_ms"] is not None, name


def test_each_failure_gets_its_verdict_in_the_users_own_lines(desk):
    cases = {deed: (n, 1) for n, deed in enumerate(DEEDS)}
    write_problem(desk, "timed", {"n": "int"}, "int", {"spin": cases.pop("spin")})
    write_problem(desk, "untimed", {"n": "int"}, "int", cases)
    runs = [
        judge(desk, "untimed", desk.sample.DEEDS, "--keep-going", "--memory-limit", 256, status=1),
        judge(desk, "timed", desk.sample.DEEDS, "--time-limit", 1, status=1),
    ]
    cases = {case["name"].removeprefix("secret/"): case for run in runs for case in run["cases"]}
    assert [cases[deed]["verdict"] for deed in DEEDS] == "AC WA TLE MLE OLE RE RE RE".split()
    wrong, spin, _, _, endless, exit, crash = (cases[deed]["failure"] for deed in DEEDS[1:])
    assert (wrong["output"], wrong["printed"], spin["printed"]) == ("7\n", "looked at 1\n", "before\n")
    assert "stack overflow" in endless["message"] and exit["message"] == "exited before solution returned"
    assert not re.search(r"driver|runtime\.", endless["printed"])
    line, words = desk.sample.CRASH
    assert words in crash["message"] and crash["message"].endswith(f" at {desk.file}:{line}")
    assert crash["printed"].startswith("before\n") and f"{desk.file}:{line}" in crash["printed"]
    assert not re.search("gridjudge|driver|reflect|source/", crash["printed"], re.IGNORECASE)


def test_a_compile_error_is_about_the_users_own_text(desk):
    text, line = desk.sample.TYPO
    said = judge(desk, "walls", text, status=1)["compile_error"]
    assert re.search(rf"{desk.file}[:(]{line}\b", said) and not re.search(
        "gridjudge|driver|source/", said
    ), said


def test_a_whole_program_reads_standard_input(desk):
    write_problem(desk, "divide", {"n": "int"}, "int", {"1": (2, 3), "2": (3, 0), "3": (0, 0)})
    run = judge(desk, "divide", desk.sample.PROGRAM, "--keep-going", status=1)
    assert [case["verdict"] for case in run["cases"]] == ["AC", "WA", "RE"], explain(run)
    assert run["cases"][0]["call_ms"] is None
    assert run["cases"][2]["failure"]["message"].endswith(f" at {desk.file}:2")


def test_new_writes_what_compiles_and_is_called(desk):
    parameters = {name: type for type, (name, _) in TYPES.items()}
    arguments = [values[0] for _, values in TYPES.values()]
    write_problem(desk, "all", parameters, "string[][]", {"1": [*arguments, [["a"]]]})
    desk.write("plain/1.in", "1\n")
    desk.write("plain/1.ans", "1\n")
    for problem in "all", "plain", "wallpaper":
        desk("new", problem, f"{problem}.{desk.sample.EXTENSION}")
    assert desk.sample.SIGNATURE in (desk.folder / f"wallpaper.{desk.sample.EXTENSION}").read_text()
    for problem in "all", "plain":
        [run] = desk.json("judge", problem, f"{problem}.{desk.sample.EXTENSION}", status=1)["runs"]
        assert run["verdict"] == "WA" and (run["cases"][0]["call_ms"] is None) == (problem == "plain")


def test_stress_sees_fresh_state_and_finds_the_least_board(desk):
    desk.write(desk.file, desk.sample.STATEFUL)
    found = desk.json("stress", "wallpaper", desk.file, "--seed", 1, "--seconds", 60, status=1)
    assert found["counterexample"]["input"] == '[".",".","#"]\n'


def test_a_loaded_call_sees_nothing_of_another(desk):
    check_leftovers(desk, desk.sample.EXTENSION, LEFTOVERS[desk.sample.EXTENSION])


def test_the_shipped_solutions_are_accepted(desk):
    for problem in "block-move", "wallpaper":
        [file] = ROOT.glob(f"cases/{problem}/submissions/accepted/*.{desk.sample.EXTENSION}")
        assert desk.json("judge", problem, file)["runs"][0]["score"] == 100


@pytest.mark.go
def test_a_go_function_that_does_not_fit_is_shown_its_form(gridjudge):
    needs_installed(gridjudge, "go")
    write_problem(gridjudge, "none", {"n": "int"}, "int[]", {"1": (1, [])})
    files = {
        "a.go": "func solution(n string) []int { return nil }",
        "b.go": "func solution(n int) []int { return nil }",
    }
    wrong, empty = judge_files(gridjudge, "none", files, status=1).values()
    assert "It should have this form:\n\nfunc solution(n int) []int {" in wrong["compile_error"]
    assert empty["verdict"] == "AC"


@pytest.mark.csharp
def test_what_mcs_lacks_is_named_and_an_async_main_is_awaited(gridjudge):
    needs_installed(gridjudge, "c#")
    write_problem(gridjudge, "one", {"n": "int"}, "int", {"1": (1, 1)})
    files = {
        "swap.cs": "class S { int a, b; int solution(int n) { a = n; (a, b) = (b, a); return a + b; } }",
        "local.cs": "class S { int solution(int n) { int F(int x) { return x; } return F(n); } }",
        "async.cs": "using System.Threading.Tasks; class P { static async Task Main() {"
        " await Task.Delay(50); System.Console.Write(1); } }",
    }
    swap, local, awaited = judge_files(gridjudge, "one", files, status=1).values()
    assert "through a variable" in swap["note"] and "local functions" in local["note"]
    assert awaited["verdict"] == "AC"


@pytest.mark.ruby
def test_a_ruby_program_has_its_data_and_any_exception_is_named(gridjudge):
    needs_installed(gridjudge, "ruby")
    write_problem(gridjudge, "one", {"n": "int"}, "int", {"1": (1, 1)})
    files = {"data.rb": "gets # 한글\nputs DATA.read\n__END__\n1\n", "raise.rb": "gets\nraise Exception, 'x'"}
    data, raised = judge_files(gridjudge, "one", files, status=1).values()
    assert (
        data["verdict"] == "AC" and raised["cases"][0]["failure"]["message"] == "Exception: x at raise.rb:2"
    )


@pytest.mark.ruby
def test_ruby_says_nil_and_serves_a_whole_program(gridjudge):
    needs_installed(gridjudge, "ruby")
    gridjudge.write("nothing.rb", "def solution(board) end")
    assert "expected 7, got nil" in gridjudge("judge", "block-move", "nothing.rb", status=1).stdout
    gridjudge.write("twice/inputs.yaml", "values: {n: {type: int, range: [1, 1000]}}")
    gridjudge.write("a.rb", "$sum = ($sum || 0) + gets.to_i\nputs $sum * 2\nexit")
    gridjudge.write("b.rb", "n = STDIN.read.to_i\nputs n < 500 ? n + n : 0")
    found = gridjudge.json("stress", "twice", "b.rb", "--reference", "a.rb", "--seed", 1, status=1)
    assert found["counterexample"]["input"] == "500\n"


RUST = """fn endless(n: u64) -> u64 { if n == 9 { 0 } else { endless(n + 2) ^ endless(n + 4) } }
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    if n == 2 { println!("{}", endless(n as u64)); }
    if n == 3 { println!("{:p}", vec![1u8; n << 58].as_ptr()); }
    println!("{}", 6 / n);
}
"""


@pytest.mark.rust
def test_rust_runs_whole_programs_and_names_their_crashes(gridjudge):
    needs_installed(gridjudge, "rust")
    write_problem(gridjudge, "divide", {"n": "int"}, "int", {str(n): (n, 6) for n in range(5)})
    gridjudge("new", "divide", "new.rs")
    files = {"내 답.rs": RUST, "typo.rs": edit(RUST, "6 / n", "6 / m"), "function.rs": "fn solution(n: i32) {}"}
    run, typo, function = judge_files(gridjudge, "divide", files, "--keep-going", status=1).values()
    assert [case["verdict"] for case in run["cases"]] == ["RE", "AC", "RE", "MLE", "WA"]
    assert run["cases"][0]["failure"]["message"] == "attempt to divide by zero at 내 답.rs:8"
    assert "stack overflow" in run["cases"][2]["failure"]["message"]
    assert "typo.rs:8" in typo["compile_error"] and "reads standard input" in function["note"]
    assert gridjudge.json("judge", "divide", "new.rs", status=1)["runs"][0]["verdict"] == "WA"


@pytest.mark.pypy
def test_pypy_is_chosen_by_an_option_a_first_line_or_an_extension(gridjudge):
    needs_installed(gridjudge, "pypy")
    gridjudge.write("which/1.in", "1\n")
    gridjudge.write("which/1.ans", "pypy\n")
    text = "import sys\nprint(sys.implementation.name * int(input()))\n"
    files = {"a.pypy": text, "b.py": "#!/usr/bin/env pypy3\n" + text, "c.py": text + "1 // 0"}
    runs = judge_files(gridjudge, "which", files, "--language", "pypy", status=1)
    assert (
        runs["c.py"]["cases"][0]["failure"]["output"] == "pypy\n"
        and "--language pypy" in runs["c.py"]["rerun"]
    )
    assert runs["c.py"]["cases"][0]["failure"]["message"].endswith(" at c.py:3")
    judge_files(gridjudge, "which", {name: files[name] for name in ["a.pypy", "b.py"]})
    assert "known ones are c, c++" in gridjudge("judge", "which", "c.py", "--language", "x", status=2).stderr
