"""judge keeps a function loaded for small cases, and that changes no verdict."""

import pytest
from conftest import ROOT
from languages import judge_files, needs, write_problem
from leftovers import LEFTOVERS, check_leftovers


@pytest.mark.parametrize("extension", ["py", "js", "java"])
def test_a_call_sees_nothing_of_another(gridjudge, extension):
    needs(extension)
    check_leftovers(gridjudge, extension, LEFTOVERS[extension])


# Each is right but for the last case, where it returns the right value and yet must fail.
LATE = {
    "flood.py": ("def solution(n):\n    print('x' * n * n * 200000)\n    return 1", "OLE"),
    "flood.js": ("const solution = n => console.error('x'.repeat(n * n * 200000)) ?? 1", "OLE"),
    "hog.py": ("def solution(n):\n    return len(b'x' * (n // 7 * 200 << 20)) * 0 + 1", "MLE"),
    "hog.js": ("const solution = n => new Uint8Array(n == 7 ? 200 << 20 : 1).fill(1)[0]", "MLE"),
    "patched.js": (
        "function solution(n) { if (n == 7) Array.prototype.push = 0; console.log([[n]]); return 1; }",
        "RE",
    ),
    "thread.py": (
        "import threading, time\ndef solution(n):\n"
        "    threading.Thread(target=time.sleep, args=[n // 7 * 99]).start()\n    return 1",
        "TLE",
    ),
    "exit.py": (
        "import atexit, os\ndef solution(n):\n    n == 7 and atexit.register(os._exit, 3)\n    return 1",
        "RE",
    ),
}


def test_a_right_result_does_not_hide_a_broken_limit(gridjudge):
    write_problem(gridjudge, "ones", {"n": "int"}, "int", {str(n): (n, 1) for n in range(8)})
    files = {name: text for name, (text, _) in LATE.items()}
    options = "--memory-limit", 150, "--time-limit", 2
    for name, run in judge_files(gridjudge, "ones", files, *options, status=1).items():
        assert [case["verdict"] for case in run["cases"]] == ["AC"] * 7 + [LATE[name][1]], name


def test_a_runtime_that_does_not_fit_the_limit_fails_every_case(gridjudge):
    write_problem(gridjudge, "ones", {"n": "int"}, "int", {str(n): (n, 1) for n in range(8)})
    files = {"a.js": "const solution = n => 1"}
    run = judge_files(gridjudge, "ones", files, "--memory-limit", 16, "--keep-going", status=1)["a.js"]
    assert {case["verdict"] for case in run["cases"]} == {"MLE"}


def test_examples_and_cases_of_speed_get_their_own_process(gridjudge):
    file = ROOT / "cases/block-move/submissions/accepted/search.py"
    groups = "--group", "sample", "--group", "edges", "--group", "speed"
    [run] = gridjudge.json("judge", "block-move", file, *groups)["runs"]
    assert {case["group"] for case in run["cases"] if case.get("loaded")} == {"edges"}
    assert all(case["memory_kib"] and case["wall_ms"] > case["call_ms"] for case in run["cases"])
    [run] = gridjudge.json("judge", "block-move", file, "--group", "edges", "--fresh")["runs"]
    assert not any(case.get("loaded") for case in run["cases"])


def test_a_large_input_gets_its_own_process(gridjudge):
    write_problem(
        gridjudge, "sizes", {"a": "int[]"}, "int", {str(n): ([0] * 5**n, 5**n) for n in range(8)}
    )
    run = judge_files(gridjudge, "sizes", {"a.py": "solution = lambda a: len(a)"})["a.py"]
    assert run["cases"][0].get("loaded") and not run["cases"][-1].get("loaded")
