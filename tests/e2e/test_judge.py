"""Verdicts, scheduling and what judge prints."""

import os
import pty
import shlex
import subprocess

import pytest
from conftest import PROGRAM


@pytest.fixture
def echo(gridjudge):
    """A problem whose answer is its input."""
    for name in "12345":
        gridjudge.write(f"echo/{name}.in", f"{name}\n")
        gridjudge.write(f"echo/{name}.ans", f"{name}\n")

    def judge(script, *options, **more):
        gridjudge.write("solution", f"#!/bin/sh\n{script}\n", 0o755)
        return gridjudge.json("judge", "echo", "./solution", *options, **more)["runs"][0]

    return judge


def verdicts(run):
    return [case["verdict"] for case in run["cases"]]


@pytest.mark.parametrize(
    "script, verdict, words",
    [
        ("echo 0", "WA", ""),
        ("while :; do :; done", "TLE", "CPU time"),
        ("(while :; do :; done) & wait", "TLE", "CPU time"),
        ("sleep 1000", "TLE", "sleeping"),
        ("exec tail /dev/zero", "MLE", "32 MiB"),
        ("cat; exit 4", "RE", "status 4"),
        ("kill -SEGV $$", "RE", "bad memory access"),
        ("exec yes", "OLE", "8 MiB"),
        ("trap '' XFSZ; yes >&2; sleep 1000", "OLE", "8 MiB"),
    ],
)
def test_each_verdict_is_really_produced(echo, script, verdict, words):
    seconds = 0.3 if verdict == "TLE" else 10
    run = echo(script, "--time-limit", seconds, "--memory-limit", 32, "--case", "1", status=1)
    assert (run["verdict"], run["score"]) == (verdict, 0)
    assert words in run["cases"][0]["failure"]["message"]


def test_a_right_executable_gets_every_point_and_its_own_memory_figure(echo):
    run = echo("cat /dev/stdin")
    assert (run["verdict"], run["score"], run["max_score"]) == ("AC", 100, 100)
    assert all(case["failure"] is None and case["memory_kib"] > 0 for case in run["cases"])


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_a_group_stops_at_its_first_failure_in_name_order(echo, jobs):
    # Case 2 fails last in time, and case 5 would hold the run up if it were not cancelled.
    script = "read n; case $n in 1) echo 1;; 2) sleep 0.2;; 3) exit 1;; 4) echo 4;; 5) sleep 1000;; esac"
    assert verdicts(echo(script, "-j", jobs, "--time-limit", 900, status=1)) == [
        "AC",
        "WA",
        "SKIP",
        "SKIP",
        "SKIP",
    ]


def test_keep_going_runs_every_case(echo):
    assert verdicts(echo("echo 3", "--keep-going", status=1)) == ["WA", "WA", "AC", "WA", "WA"]


def test_every_built_in_solver_is_judged_by_default(gridjudge):
    runs = gridjudge.json("judge", "--group", "sample")["runs"]
    listed = [
        solver["name"] for problem in gridjudge.json("list")["problems"] for solver in problem["solvers"]
    ]
    assert [run["solution"] for run in runs] == listed and len(listed) >= 10
    assert {run["verdict"] for run in runs} == {"AC"}


def test_an_expected_time_out_is_no_failure_but_an_unexpected_one_is(gridjudge):
    options = ["--group", "large", "--time-limit", 0.05]
    run = gridjudge.json("judge", "block-move", "naive", *options)["runs"][0]
    assert (run["verdict"], run["expected"]) == ("TLE", "TLE")
    gridjudge.write("naive.sh", "#!/bin/sh\nwhile :; do :; done\n", 0o755)
    run = gridjudge.json("judge", "block-move", "./naive.sh", *options, status=1)["runs"][0]
    assert (run["verdict"], run["expected"]) == ("TLE", "AC")


def test_an_input_of_ones_own_is_answered_by_auto_or_by_the_reference(gridjudge):
    gridjudge.write("board.txt", "000\r\n000\r\n000\r\n")
    gridjudge.write("seven", "#!/bin/sh\necho 7\n", 0o755)
    command = ["judge", "block-move", "./seven", "--input", "board.txt"]
    failure = gridjudge.json(*command, status=1)["runs"][0]["cases"][0]["failure"]
    assert [failure[key].strip() for key in ("input", "answer", "output")] == [
        "[[0,0,0],[0,0,0],[0,0,0]]",
        "3",
        "7",
    ]
    assert gridjudge.json(*command, "--reference", "./seven")["runs"][0]["verdict"] == "AC"


def test_long_output_is_cut_round_the_first_difference(gridjudge):
    gridjudge.write("count/1.in", "")
    gridjudge.write("count/1.ans", "".join(f"{n}\n" for n in range(1, 100001)))
    gridjudge.write("solution", "#!/bin/sh\nseq 100000 | sed 's/^54321$/54321\\x01/'\n", 0o755)
    failure = gridjudge.json("judge", "count", "./solution", status=1)["runs"][0]["cases"][0]["failure"]
    assert "line 54321" in failure["message"]
    assert "54320\n54321\\x01\n54322" in failure["output"] and len(failure["output"]) < 2000


@pytest.mark.parametrize("env, coloured", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_progress_and_colour(gridjudge, env, coloured):
    assert "\x1b" not in "".join(
        vars(gridjudge("judge", "wallpaper", "--group", "sample"))[s] for s in ("stdout", "stderr")
    )
    ours, theirs = pty.openpty()
    environment = {key: value for key, value in gridjudge.env.items() if key != "NO_COLOR"}
    command = [PROGRAM, "judge", "wallpaper", "auto", "--group", "sample"]
    subprocess.run(command, stdout=theirs, stderr=theirs, env={**environment, **env}, check=True)
    os.write(theirs, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(ours, 4096)
    assert b"\x1b[K" in shown
    assert (b"\x1b" in shown.replace(b"\x1b[K", b"")) == coloured


def test_the_suggested_commands_keep_the_limits(gridjudge):
    gridjudge.write("my sleeper", "#!/bin/sh\nexec sleep 100\n", 0o755)
    limits = ["--time-limit", "0.1", "--memory-limit", "200"]
    run = gridjudge.json("judge", "wallpaper", "./my sleeper", "--group", "sample", *limits, status=1)[
        "runs"
    ][0]
    assert shlex.split(run["stress"]) == [PROGRAM, "stress", "wallpaper", "./my sleeper", *limits]
    assert shlex.split(run["rerun"]) == [PROGRAM, "judge", "wallpaper", "./my sleeper", *limits]


@pytest.mark.parametrize("name", ["1000.\u2005A＋B/a", "-a", "it's $HOME", "a\u200b\tb", "a\nb"])
def test_the_printed_rerun_line_runs_whatever_the_path(gridjudge, name):
    gridjudge.write("-p\u2005q/1\u2005a.in", "1\n")
    gridjudge.write("-p\u2005q/1\u2005a.ans", "1\n")
    gridjudge.write(name, "#!/bin/sh\necho 2\n", 0o755)
    text = gridjudge("judge", "--", "-p\u2005q", name, status=1).stdout
    (line,) = [line.removeprefix("  rerun") for line in text.split("\n") if line.startswith("  rerun")]
    again = subprocess.run(["bash", "-c", line], cwd=gridjudge.folder, env=gridjudge.env, capture_output=True)
    assert again.returncode == 1 and b"WA" in again.stdout, again.stderr


def test_only_the_last_short_lines_of_standard_error_are_searched_for_a_cause(echo):
    # A search of the whole would take the square of a line's length.
    long_line = "yes ': Assertion ' | head -30000 | tr -d '\\n' >&2; echo ' failed' >&2; exit 1"
    assert "status 1" in echo(long_line, "--case", "1", status=1)["cases"][0]["failure"]["message"]
    short_line = "echo 'a.c:1: Assertion n failed' >&2; exit 1"
    assert echo(short_line, "--case", "1", status=1)["cases"][0]["failure"]["message"] == "Assertion n failed"
