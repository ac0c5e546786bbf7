"""The small things of daily use: a short command, prints, a language's words, and the failing input."""

import json
import re
import shlex
from pathlib import Path

import pytest
from conftest import PROGRAM
from languages import WALLS, edit, write_problem, write_walls
from terminal import Terminal

NOTHING = "def solution(board): pass"


def test_in_a_problems_folder_the_file_is_enough(gridjudge):
    write_problem(gridjudge, ".", {"n": "int"}, "int", {"1": (1, 1)})
    gridjudge.write("inputs.yaml", "values: {n: {range: [1, 9]}}")
    gridjudge("new", "a.py")
    gridjudge.write("b.py", "def solution(n): return n")
    rerun = gridjudge.json("judge", "a.py", "b.py", status=1)["runs"][0]["rerun"]
    gridjudge(*shlex.split(rerun)[1:], status=1)
    assert "differ" in gridjudge("stress", "a.py", "b.py", status=1).stdout
    assert "cannot read c.py" in gridjudge("judge", "c.py", status=2).stderr
    assert (
        gridjudge.json("judge", "wallpaper", "auto", "--group", "sample")["runs"][0]["problem"] == "wallpaper"
    )


def test_elsewhere_the_problem_is_the_one_that_the_file_lies_in(gridjudge):
    write_walls(gridjudge)
    gridjudge.write("plain/1.in", "")
    gridjudge.write("plain/1.out", "1")
    for name, text in ("walls/old/a.py", WALLS["py"]), ("plain/a.py", "print(1)"):
        gridjudge.write(name, text)
        assert gridjudge.json("judge", name)["runs"][0]["problem"] == name.split("/")[0]
    gridjudge.write("a.py", "")
    assert "in a problem's folder is the file enough" in gridjudge("judge", "a.py", status=2).stderr


@pytest.mark.parametrize("choice", [["--case", "2"], ["--input", "mine", "--reference", "a.py"]])
@pytest.mark.parametrize("extra", [0, 1], ids=["pass", "failure"])
def test_one_case_shows_all_that_the_file_prints(gridjudge, choice, extra):
    write_walls(gridjudge)
    gridjudge.write("mine", "[[1]]")
    gridjudge.write("a.py", WALLS["py"])
    prints = "[print('step', i, '\\x1b') for i in range(500)]"
    gridjudge.write("b.py", edit(WALLS["py"], "return walls", f"{prints}; return walls + {extra}"))
    shown = gridjudge("judge", "walls", "b.py", *choice, "--json", "r.json", status=extra).stdout
    assert re.findall(r"step (\d+) \\x1b", shown) == [str(i) for i in range(500)]
    assert gridjudge("report", "r.json", status=extra).stdout == shown
    assert extra or "step" not in gridjudge("judge", "walls", "b.py").stdout


@pytest.mark.parametrize(
    "name, text, why, got",
    [
        ("a.py", "def solution(n): pass", "got None", "None"),
        ("a.py", "solution = lambda n: [True, float('-inf')]", "expected False, got -inf", "[True, -inf]"),
        ("a.py", "solution = lambda n: [True, 'null']", 'got "null"', '[True, "null"]'),
        ("a.js", "function solution(n) {}", "got undefined", "undefined"),
        ("a.c", "_Bool* solution(int n) { return 0; }", "got NULL", "NULL"),
        ("a.py", "input(); print('null')", "got null", "null"),
    ],
)
def test_a_result_is_named_in_the_languages_own_words(gridjudge, name, text, why, got):
    write_problem(gridjudge, "flags", {"n": "int"}, "bool[]", {"1": (1, [True, False])})
    gridjudge.write(name, text)
    shown = gridjudge("judge", "flags", name, status=1).stdout
    assert why in shown and f"  got       {got}\n" in shown


def test_scripts_still_get_json_and_stress_speaks_python_too(gridjudge):
    gridjudge.write("a.py", NOTHING)
    shown = gridjudge("stress", "block-move", "a.py", "--json", "r.json", status=1).stdout
    assert "got       None" in shown and "null" not in shown
    assert json.loads((gridjudge.folder / "r.json").read_text())["counterexample"]["output"] == "null\n"


def printed_file(shown):
    return Path(shlex.split(re.search(r"(?m)^  file +(.*)", shown)[1])[0]).read_text()


def test_a_stored_or_generated_input_is_had_whole_by_its_path(gridjudge):
    gridjudge.write("a.py", NOTHING)
    for case, side in ("staircase-100", 100), ("large/gate", 1000):
        shown = gridjudge("judge", "block-move", "a.py", "--case", case, status=1).stdout
        assert len(json.loads(printed_file(shown))) == side


def test_an_input_that_stress_or_bench_drew_is_had_whole_by_its_path(gridjudge):
    write_problem(gridjudge, "long", {"a": "int[]"}, "int", {})
    gridjudge.write("long/inputs.yaml", "values: {a: {length: 2000, range: [1, 1]}}")
    gridjudge.write("a.py", "def solution(a): return 1 // 0")
    shown = gridjudge("stress", "long", "a.py", status=1).stdout
    assert json.loads(printed_file(shown)) == [1] * 2000 and "--input FILE" not in shown
    [result] = gridjudge.json("bench", "long", "a.py", "--size", 2000, "--family", "random", status=1)[
        "results"
    ]
    assert json.loads(Path(result["message"].partition("the input is in ")[2]).read_text()) == [1] * 2000


@pytest.mark.parametrize(
    "side, columns, row",
    [
        (33, 80, " " * 12 + ". " * 32 + "."),
        (33, 35, "." * 33),
        (60, 80, " " * 12 + "." * 60),
        (100, 100, "." * 100),
    ],
)
def test_a_board_is_drawn_wherever_it_fits(gridjudge, side, columns, row):
    gridjudge.write("a.py", NOTHING)
    gridjudge.write("board", ("0" * side + "\n") * side)
    words = "judge", "block-move", "a.py", "--input", "board"
    with Terminal(gridjudge, PROGRAM, *words, columns=columns) as terminal:
        shown = terminal.until("expected  ")
    assert shown.splitlines().count(row) >= side - 1 and "0,0" not in shown
    with Terminal(gridjudge, PROGRAM, "show", "block-move", "board", columns=2 * side + 2) as terminal:
        assert "scaled" not in terminal.until("slide")


def test_a_board_that_is_wider_than_the_terminal_gets_four_cells_a_character(gridjudge):
    gridjudge.write("a.py", NOTHING)
    rows = ["0" * 99] * 99
    rows[2:4] = "00" + "10" + "01" + "11" + "0" * 91, "00" + "00" + "10" + "11" + "0" * 90 + "1"
    gridjudge.write("board", "\n".join(rows))
    with Terminal(
        gridjudge, PROGRAM, "judge", "block-move", "a.py", "--input", "board", columns=80
    ) as terminal:
        shown = [line[12:] for line in terminal.until("expected  ").splitlines() if "··" in line]
    assert shown == ["·" * 50, "·▘▞█" + "·" * 45 + "▖"] + ["·" * 50] * 48


def test_a_board_that_is_too_large_for_a_terminal_is_listed(gridjudge):
    gridjudge.write("a.py", NOTHING)
    gridjudge.write("board", ("0" * 130 + "\n") * 130)
    assert "  input     [[0,0," in gridjudge("judge", "block-move", "a.py", "--input=board", status=1).stdout
