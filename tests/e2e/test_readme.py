"""The READMEs' worked example prints what they say it does."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT


def transcript(name):
    """Each command of the console blocks, with the lines that are shown for it."""
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", (ROOT / name).read_text(), re.M | re.S))
    return [step.splitlines() for step in re.split(r"^\$ ", blocks, flags=re.M)[1:]]


def steady(line):
    """Without what differs from run to run: times, memory, and the padding that they cause."""
    return " ".join(re.sub(r"[\d.]+ (?:[µm]?s|MiB)\b", "#", line).split())


def test_the_example_prints_what_is_shown(gridjudge):
    (gridjudge.folder / "examples").symlink_to(ROOT / "examples")
    env = {**gridjudge.env, "PATH": f"{Path(PROGRAM).parent}:{gridjudge.env['PATH']}"}
    statuses = []
    for command, *shown in transcript("README.md"):
        done = subprocess.run(
            command, shell=True, cwd=gridjudge.folder, env=env, capture_output=True, text=True, timeout=300
        )
        statuses.append(done.returncode)
        assert not done.stderr
        pattern = "".join("(?:.*\n)*" if line == "..." else re.escape(steady(line)) + "\n" for line in shown)
        printed = "".join(steady(line) + "\n" for line in done.stdout.splitlines())
        assert re.fullmatch(pattern, printed), f"$ {command}\n{done.stdout}"
    assert statuses == [0, 0, 0, 1, 0, 1]


def test_both_languages_show_the_same():
    assert transcript("README.ko.md") == transcript("README.md")


@pytest.mark.parametrize("name", ["README.md", "README.ko.md"])
def test_the_solution_that_is_shown_is_the_one_that_is_run(name):
    assert (ROOT / "examples/resale/mine.py").read_text() in (ROOT / name).read_text()
