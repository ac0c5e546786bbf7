"""judge --watch, in a terminal."""

import re
import signal
import subprocess

import pytest
from conftest import PROGRAM
from languages import WALLS, edit, write_problem, write_walls
from terminal import Terminal

CLEAR = "\033[H\033[2J"
RIGHT = "def solution(n): return n\n"


@pytest.fixture
def desk(gridjudge):
    write_problem(gridjudge, "same", {"n": "int"}, "int", {f"{n // 3}/{n}": (n, n) for n in range(6)})
    for group in "01":
        gridjudge.write(f"same/data/secret/{group}/test_group.yaml", "max_score: 50\n")
    gridjudge.write("same/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nname: same\n")
    gridjudge.write("same/data/sample/1.in", "9\n")
    gridjudge.write("same/data/sample/1.ans", "9\n")
    gridjudge.write("a.py", RIGHT)
    return gridjudge


def watch(desk, *words):
    return Terminal(desk, PROGRAM, "judge", *words, "--watch")


def next_screen(terminal):
    return terminal.until("Ctrl-C stops").rpartition(CLEAR)[2]


def save_in_place(desk, text):
    desk.write("a.py", text)


def save_by_renaming(desk, text):
    desk.write("a.py.new", text).rename(desk.folder / "a.py")


def save_after_a_backup(desk, text):
    (desk.folder / "a.py").rename(desk.folder / "a.py~")
    desk.write("a.py", text)


@pytest.mark.parametrize("save", [save_in_place, save_by_renaming, save_after_a_backup])
def test_each_save_is_judged_on_a_clean_screen(desk, save):
    with watch(desk, "same", "a.py") as terminal:
        assert "✓ Accepted" in next_screen(terminal)
        save(desk, edit(RIGHT, "return n", "return 7"))
        shown = next_screen(terminal)
        assert "expected 9, got 7" in shown and "Accepted" not in shown
        assert re.match(r"✗ Failed at [\d:]+ with WA on sample/1: expected 9, got 7", shown.splitlines()[-1])
        save(desk, RIGHT)
        assert "✓ Accepted" in next_screen(terminal)
        terminal.type("\x03")
        assert terminal.process.wait(timeout=60) == -signal.SIGINT
    assert not list(desk.temp.iterdir())


def test_the_last_failing_case_goes_first_and_a_stale_run_is_cancelled(desk):
    save_in_place(desk, edit(RIGHT, "return n", "return n * (n != 5)"))
    with watch(desk, "same", "a.py", "-j", 1, "--time-limit", 1000) as terminal:
        assert "on secret/1/5" in next_screen(terminal)
        save_in_place(desk, "def solution(n:")
        assert "CE" in next_screen(terminal)
        save_in_place(desk, "import time\ndef solution(n): return n if n == 5 else time.sleep(999)")
        terminal.until("a.py now passes secret/1/5")
        save_in_place(desk, RIGHT)
        assert "✓ Accepted" in next_screen(terminal)
    assert not list(desk.temp.iterdir())


def test_a_failed_example_is_told_while_the_rest_still_runs(desk):
    save_in_place(desk, "import time\ndef solution(n): return None if n == 9 else time.sleep(999)")
    with Terminal(desk, PROGRAM, "judge", "same", "a.py", "--time-limit", 1000) as terminal:
        terminal.until("a.py gets WA on sample/1: expected 9, got None")


def test_a_header_and_a_file_that_comes_back_are_watched(desk):
    write_walls(desk)
    desk.write("extra.h", "#define EXTRA 1\n")
    source = desk.write(
        "a.c", '#include "extra.h"\n' + edit(WALLS["c"], "return walls", "return walls + EXTRA")
    )
    with watch(desk, "walls", "a.c") as terminal:
        assert "✗ Failed" in next_screen(terminal)
        desk.write("extra.h", "#define EXTRA 0\n")
        assert "✓ Passed" in next_screen(terminal)
        source.rename(desk.folder / "away")
        assert "no such file" in next_screen(terminal)
        (desk.folder / "away").rename(source)
        assert "✓ Passed" in next_screen(terminal)


def test_a_pipe_gets_no_escapes_and_its_closing_ends_the_watch(desk):
    command = [PROGRAM, "judge", "same", "a.py", "--watch"]
    with subprocess.Popen(
        command, cwd=desk.folder, env=desk.env, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout.readline().startswith("same: a.py")
        process.stdout.close()
        assert process.wait(timeout=60) == 3


@pytest.mark.parametrize(
    "words, said",
    [
        (["block-move", "auto"], "needs a solution's file"),
        (["nothing", "a.py"], "unknown problem"),
        (["same", "a.py", "--input", "-", "--reference", "a.py"], "can be read again"),
    ],
)
def test_what_cannot_be_watched_is_refused(desk, words, said):
    assert said in desk("judge", *words, "--watch", status=2).stderr
