"""Interrupts, full disks and closed pipes end a command cleanly, and never as a verdict."""

import os
import resource
import signal
import subprocess

import pytest
from conftest import PROGRAM
from processes import eventually, running

MARK = f"1000.{os.getpid()}"
QUICK = ["judge", "wallpaper", "auto", "--group", "sample"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command", ["judge", "bench", "stress"])
def test_an_interrupt_leaves_nothing_behind(gridjudge, command, number):
    gridjudge.write("sleeper", f"#!/bin/sh\nsleep {MARK}\n", 0o755)
    earlier = gridjudge.write("result.json", "earlier")
    with subprocess.Popen(
        [PROGRAM, command, "wallpaper", "./sleeper", "--json", earlier],
        cwd=gridjudge.folder,
        env=gridjudge.env,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        eventually(lambda: running(MARK))
        process.send_signal(number)
        assert process.stdout.read() == b""
    assert process.returncode == -number
    assert not running(MARK) and not list(gridjudge.temp.iterdir())
    assert earlier.read_text() == "earlier"


def test_a_full_disk_keeps_the_earlier_result(gridjudge):
    earlier = gridjudge.write("out/result.json", "earlier")
    done = gridjudge(
        *QUICK,
        "--json",
        earlier,
        status=3,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, -1)),
    )
    assert "cannot write" in done.stderr
    assert earlier.read_text() == "earlier" and list(earlier.parent.iterdir()) == [earlier]
    assert "No space left" in gridjudge(*QUICK, "--json", "/dev/full", status=3).stderr


@pytest.mark.parametrize("words", [QUICK, ["gen", "open", "--size", "2000"], ["list"]])
def test_a_closed_pipe_is_the_judges_fault(gridjudge, words):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [PROGRAM, *words], stdout=writing, stderr=subprocess.PIPE, text=True, env=gridjudge.env
    )
    os.close(writing)
    assert done.returncode == 3 and "Broken pipe" in done.stderr
    assert not list(gridjudge.temp.iterdir())


def test_no_place_for_temporary_files_is_the_judges_fault(gridjudge):
    assert (
        "temporary folder"
        in gridjudge(*QUICK, status=3, env={"TMPDIR": str(gridjudge.folder / "gone")}).stderr
    )


def test_a_report_with_nowhere_to_go_is_refused_before_judging(gridjudge):
    done = gridjudge(*QUICK, "--junit", "gone/result.xml", status=2)
    assert done.stdout == "" and "gone/result.xml" in done.stderr


def test_descriptors_do_not_pile_up(gridjudge):
    for name in range(300):
        gridjudge.write(f"echo/{name}.in", f"{name}\n")
        gridjudge.write(f"echo/{name}.ans", f"{name}\n")
    few = lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))
    assert gridjudge.json("judge", "echo", "/bin/cat", "-j", 2, preexec_fn=few)["runs"][0]["verdict"] == "AC"
