"""scripts/check-includes, on small trees that keep or break each of its rules."""

import subprocess

import pytest
from conftest import ROOT

ORDER = "solvers < base < run < puzzles < judge < bench < report < cli"
SOUND = {
    "docs/architecture.md": f"Folders, where a < b:\n\n```\n{ORDER}\n```\n",
    ".gitignore": "/build\n",
    "build/probe.c": "",
    "cases/sum/submissions/a.c": '#include "a.h"\n',
    "solvers/board.h": "#include <stdio.h>\n",
    "solvers/maze/naive.c": '#include "../board.h"\n',
    "harness/base/text.h": "",
    "harness/run/run.h": '#include "harness/base/text.h"\n',
    "harness/run/run.c": '#include "run.h"\n#include "linux/contain.h"\n',
    "harness/run/linux/contain.h": '#include "harness/run/run.h"\n',
    "harness/lang/drivers/call.c": '#include "harness/cli/cli.h"\n',
    "harness/puzzles/puzzles.h": "",
    "harness/puzzles/board/text.h": '#include "solvers/board.h"\n',
    "harness/puzzles/maze/maze.h": '#include "harness/puzzles/board/text.h"\n',
    "harness/judge/judge.h": '#include "harness/puzzles/puzzles.h"\n',
    "bench/bench.h": '#include "harness/judge/judge.h"\n',
    "harness/cli/cli.h": '#include "bench/bench.h"\n',
    "harness/main.c": '#include "harness/cli/cli.h"\n',
    "tests/unit/all.h": '#include "solvers/board.h"\n#include "harness/cli/cli.h"\n',
}


@pytest.fixture
def check(tmp_path):
    """Gives the complaints about the sound tree with some files added or replaced."""

    def complaints(changes):
        for name, text in {**SOUND, **changes}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
        done = subprocess.run(ROOT / "scripts/check-includes", cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == (1 if done.stderr else 0)
        return done.stderr.splitlines()

    return complaints


def test_a_sound_tree_passes(check):
    assert check({}) == []


@pytest.mark.parametrize(
    "line",
    [
        '#include "harness/run/run.h"',
        "#include <harness/run/run.h>",
        '#include "../run/run.h"',
        '#include "harness/base/../run/run.h"',
        '  #  include"./../../harness/run/run.h" /* why not */',
    ],
)
@pytest.mark.parametrize("name", ["text.c", "list.def"])
def test_an_include_of_a_later_folder(check, name, line):
    assert check({f"harness/base/{name}": f"\n{line}\n"}) == [
        f"harness/base/{name}:2: includes harness/run/run.h, "
        "but harness/run is later in the order than harness/base"
    ]


@pytest.mark.parametrize(
    "source, used",
    [
        ("solvers/a.c", "harness/base/text.h"),
        ("harness/judge/a.c", "bench/bench.h"),
        ("bench/a.c", "harness/cli/cli.h"),
        ("harness/cli/a.c", "harness/main.c"),
    ],
)
def test_the_order_holds_outside_the_folders_of_the_harness(check, source, used):
    [complaint] = check({source: f'#include "{used}"\n'})
    assert complaint.startswith(f"{source}:1: includes {used}") and "later in the order" in complaint


def test_the_order_is_the_one_on_the_page(check):
    [complaint] = check({"docs/architecture.md": ORDER.replace("base < run", "run < base")})
    assert complaint.startswith("harness/run/run.h:1: includes harness/base/text.h")


@pytest.mark.parametrize("page", ["No order.\n", f"{ORDER}\n{ORDER}\n"])
def test_a_page_without_one_order(check, page):
    [complaint] = check({"docs/architecture.md": page})
    assert complaint.startswith("docs/architecture.md: expected one line")


@pytest.mark.parametrize("source", ["harness/show/a.c", "harness/a.h", "harness/bench/a.c", "base/a.c"])
def test_a_folder_that_the_order_does_not_name(check, source):
    assert check({source: ""}) == [f"{source}:1: the order in docs/architecture.md does not name its folder"]


@pytest.mark.parametrize("used", ["tests/unit/all.h", "harness/lang/drivers/call.c"])
def test_an_include_of_what_is_outside_the_order(check, used):
    [complaint] = check({"harness/cli/a.c": f'#include "{used}"\n'})
    assert complaint.startswith(f"harness/cli/a.c:1: includes {used}, which is no source in a folder")


def test_a_circle_of_headers(check):
    steps = {"a": "b", "b": "c", "c": "a"}
    [complaint] = check({f"harness/base/{a}.h": f'\n#include "{b}.h"\n' for a, b in steps.items()})
    assert "a circle of headers" in complaint
    for a, b in steps.items():
        assert f"harness/base/{a}.h -> harness/base/{b}.h" in complaint
        assert f"harness/base/{a}.h:2" in complaint


@pytest.mark.parametrize("folder", ["harness/puzzles/board", "solvers/maze"])
def test_a_circle_of_subfolders(check, folder):
    [complaint] = check(
        {
            f"{folder}/x/x.h": "",
            f"{folder}/y/y.h": "",
            f"{folder}/x/x.c": '#include "../y/y.h"\n',
            f"{folder}/y/deep/y.c": f'#include "{folder}/x/x.h"\n',
        }
    )
    assert "a circle of folders" in complaint
    assert f"{folder}/x/x.c:1" in complaint and f"{folder}/y/deep/y.c:1" in complaint


@pytest.mark.parametrize("source", ["harness/judge/a.c", "bench/a.c", "harness/report/a.c"])
@pytest.mark.parametrize("used", ["solvers/board.h", "harness/puzzles/board/text.h"])
def test_solvers_and_puzzles_are_behind_one_header(check, source, used):
    upwards = "../" * source.count("/")
    assert check({source: f'#include "{upwards}{used}"\n'}) == [
        f"{source}:1: includes {used}, but solvers and puzzles are reached only through puzzles.h"
    ]


@pytest.mark.parametrize("source", ["harness/cli/a.c", "harness/main.c"])
@pytest.mark.parametrize("used", ["solvers/board.h", "harness/puzzles/board/text.h"])
def test_commands_may_know_boards(check, source, used):
    assert check({source: f'#include "{used}"\n'}) == []


def test_that_header_shows_nothing_behind_it(check):
    [complaint] = check({"harness/puzzles/puzzles.h": '#include "solvers/board.h"\n'})
    assert complaint.endswith("shows it to every folder")


@pytest.mark.parametrize("used", ["solvers/maze/pose.h", "harness/puzzles/maze/maze.h"])
@pytest.mark.parametrize(
    "source", ["harness/puzzles/board/a.c", "harness/puzzles/desk/a.c", "harness/cli/a.c"]
)
def test_a_puzzles_headers_are_its_own(check, source, used):
    line = f'#include "{used}"\n'
    [complaint] = check({"solvers/maze/pose.h": "", "harness/puzzles/maze/a.c": line, source: line})
    assert complaint == f"{source}:1: includes {used}, which only the folders of maze may"
