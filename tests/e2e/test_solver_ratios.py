"""scripts/solver-ratios, with baselines that claim a time, so that no test depends on the clock."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

# The start and the goal are in trees, and the free cell beside the start is a region of its own.
MAP = "type octile\nheight 3\nwidth 5\nmap\nT.T@@\n@@..@\n@@..T\n"
BOARD = ["00011", "11001", "11000"]


def ratios(*words):
    command = [ROOT / "scripts/solver-ratios", "--build", Path(PROGRAM).parent, "--runs", "1", *words]
    return subprocess.run(command, capture_output=True, text=True)


def baseline(gridjudge, answer):
    script = f'#!/bin/sh\ncp "$1" "$0.board"\necho \'{{"answer": {answer}, "solve_ms": 1e9}}\'\n'
    return gridjudge.write("baseline", script, 0o755)


@pytest.mark.parametrize("text", [MAP, "\ufeff" + MAP.replace("\n", " \r\n") + "\r\n"])
def test_a_map_is_scaled_and_joined_to_the_corners(gridjudge, text):
    done = ratios(gridjudge.write("park.map", text), "--baseline", baseline(gridjudge, 29))
    assert re.search(r"worst +\d{5,}\.\d\n.*geometric mean.*park\.map", done.stdout, re.DOTALL), done.stderr
    scaled = ["".join(4 * cell for cell in row) for row in BOARD for _ in range(4)]
    assert (gridjudge.folder / "baseline.board").read_text().split() == scaled


def test_a_wrong_answer_ends_the_run(gridjudge):
    done = ratios(gridjudge.write("park.map", MAP), "--baseline", baseline(gridjudge, 28))
    assert done.returncode == 1 and "answers 29 and not 28" in done.stderr


@pytest.mark.parametrize("text", ["", MAP[:-6], MAP[:-2], MAP.replace(".", "@")])
def test_what_is_no_map_is_refused(gridjudge, text):
    done = ratios(gridjudge.write("park.map", text))
    assert done.returncode == 1 and "park.map is not a Moving AI map" in done.stderr


def test_a_generated_board_is_listed_with_the_words_that_draw_it():
    done = ratios("--seed", "31", "--boards", "1")
    assert re.search(r"caves.*\(wide-board 31 1034\d{3}\)", done.stdout), done.stderr
