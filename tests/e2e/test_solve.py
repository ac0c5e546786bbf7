"""solve and list, and what every command has in common."""

import resource
import subprocess

import pytest
from conftest import PROGRAM, SANITIZED

EXAMPLE = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]"
COMMANDS = "judge solve gen bench stress show verify new import report list".split()


def capped(mib):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mib << 20, mib << 20))


def test_answers_the_official_examples(gridjudge):
    assert gridjudge("solve", "60063", "-", stdin=EXAMPLE).stdout == "7\n"
    board = gridjudge.write("board.txt", "\ufeff3 5\r\n.#...\r\n\r\n..#..\r\n...#.")
    assert gridjudge("solve", "wallpaper", board).stdout == "[0, 1, 3, 4]\n"


def test_json_has_the_answer_and_both_times(gridjudge):
    result = gridjudge.json("solve", "block-move", "-", "--solver", "bidir", stdin=EXAMPLE)
    assert (result["format"], result["answer"], result["solver"]) == (1, 7, "bidir")
    assert result["read_ms"] > 0 and result["solve_ms"] > 0


@pytest.mark.parametrize("form", ["json", "grid"])
@pytest.mark.parametrize("level", ["scalar", "avx2", "avx512"])
def test_a_board_larger_than_the_window_reads_the_same_from_a_pipe(gridjudge, form, level):
    text = gridjudge("gen", "serpentine:rows", "--size", "700x901", "--format", form).stdout
    expected = gridjudge("solve", "block-move", gridjudge.write("board", text), "--solver", "set").stdout
    assert int(expected) > 100000
    assert gridjudge("solve", "block-move", "-", stdin=text, env={"GRIDJUDGE_SIMD": level}).stdout == expected


@pytest.mark.parametrize(
    "problem, text, message",
    [
        ("block-move", "000\n020\n", "bad.txt:2:2: expected a cell, 0 or 1, but found '2'"),
        ("wallpaper", "...\n...\n", "bad.txt: the board has no file"),
        ("block-move", "0" * 32769, "bad.txt:1:32769: a board has at most 32768 columns"),
    ],
    ids=["cell", "no file", "too wide"],
)
def test_bad_input_names_file_line_column_and_cause(gridjudge, problem, text, message):
    gridjudge.write("bad.txt", text)
    assert message in gridjudge("solve", problem, "bad.txt", status=2).stderr


@pytest.mark.parametrize("line, cause", [("00", "at most 32768 rows"), ("", "blank space")])
def test_an_endless_pipe_is_refused(line, cause):
    with subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as endless:
        done = subprocess.run(
            [PROGRAM, "solve", "block-move", "-"],
            stdin=endless.stdout,
            capture_output=True,
            text=True,
            preexec_fn=None if SANITIZED else capped(64),
        )
        endless.kill()
    assert done.returncode == 2 and cause in done.stderr


@pytest.mark.skipif(SANITIZED, reason="sanitizers cannot start under a cap on address space")
@pytest.mark.parametrize("solver", ["set", "array", "bidir", "bitset", "auto"])
def test_running_out_of_memory_is_a_message(gridjudge, solver):
    maze = gridjudge("gen", "maze:8", "--size", 8192, "--format", "grid").stdout
    board = gridjudge.write("board", maze)
    done = gridjudge("solve", "block-move", board, "--solver", solver, status=3, preexec_fn=capped(40))
    board.unlink()
    assert "out of memory" in done.stderr


@pytest.mark.parametrize(
    "words, known",
    [
        (["slove"], "solve"),
        (["solve", "blocks", "-"], "wallpaper (161990)"),
        (["solve", "wallpaper", "-", "--solver", "set"], "collect, scan, bitset, auto"),
        (["judge", "block-move", "--group", "nope"], "sample"),
        (["judge", "block-move", "--case", "nope"], "sample/1"),
        (["judge", "block-move", "bitsett"], "bidir"),
    ],
)
def test_an_unknown_name_lists_the_known_ones(gridjudge, words, known):
    assert known in gridjudge(*words, status=2).stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(gridjudge, command):
    assert f"gridjudge {command}" in gridjudge(command, "--help").stdout.split("Example:")[1]
    assert command in gridjudge("--help").stdout
    assert "--nope" in gridjudge(command, "--nope", status=2).stderr


def test_list_shows_what_there_is(gridjudge):
    listed = gridjudge.json("list", env={"GRIDJUDGE_SIMD": "scalar", "GRIDJUDGE_CONTAINMENT": "none"})
    assert {"collect", "scan", "bitset", "auto"} <= {
        solver["name"] for solver in listed["problems"][1]["solvers"]
    }
    assert listed["simd"] == "scalar"
    assert listed["containment"] == {"landlock": False, "seccomp": False, "namespaces": False}
    text = gridjudge("list").stdout
    assert all(word in text for word in ["naive", "serpentine:rows", ".java", "landlock", "vector level"])


def test_no_two_solvers_of_a_problem_share_a_name(gridjudge):
    for problem in gridjudge.json("list")["problems"]:
        names = [solver["name"] for solver in problem["solvers"]]
        assert len(set(names)) == len(names) > 1
