"""No option that names an output replaces the user's work."""

import os

import pytest

BOARD = "[[0,0],[0,0]]\n"
FILES = {
    "mine.py": "def solution(wallpaper):\n    return [0, 0, 1, 1]\n",
    "Mine.KT": "class Solution\n",
    "util.h": "#pragma once\n",
    "fit.R": "x <- 1\n",
    "parts/main.py": "print(1)\n",
    "parts/data.txt": "1\n",
    "own.odd": "a language of the user's own\n",
    "config/gridjudge/languages.yaml": "odd: {extensions: [.odd], run: 'cat {main}'}\n",
    "script": "#!/bin/sh\ncat\n",
    "binary": "\x7fELF",
    "b.txt": BOARD,
    "table.txt": "n\tresult\n3\t7\n",
    "saved.json": '{"format": 1, "command": "solve"}',
    "plain/1.in": "1\n",
    "plain/1.out": "1\n",
    "p/problem.yaml": "name: p\n",
    "p/data/secret/1.in": "1\n",
    "p/data/secret/1.ans": "1\n",
    "p/statement/problem.en.md": "Copy the input.\n",
}


@pytest.fixture(autouse=True)
def files(gridjudge):
    for name, text in FILES.items():
        gridjudge.write(name, text)
    (gridjudge.folder / "link").symlink_to("mine.py")
    os.link(gridjudge.folder / "b.txt", gridjudge.folder / "twin.txt")


@pytest.mark.parametrize(
    "words, kind",
    [
        *[
            (f"judge wallpaper --{option} mine.py", "a source file")
            for option in ("json", "html", "markdown", "junit", "github-benchmark")
        ],
        *[
            (f"{command} --json mine.py", "a source file")
            for command in ("bench", "verify", "list", "gen open", "solve block-move b.txt", "import new")
        ],
        *[
            (f"list --json {name}", "a source file")
            for name in ("Mine.KT", "util.h", "fit.R", "own.odd", "script", "link")
        ],
        ("judge plain parts --json parts/data.txt", "part of a solution"),
        ("report --html saved.json other.json", "a saved result"),
        ("import parts table.txt --json parts/function.yaml", "part of a problem"),
        ("list --json binary", "a program"),
        ("stress wallpaper --save mine.py", "a source file"),
        ("stress wallpaper mine.py --save ./mine.py", "an input"),
        ("show block-move b.txt --svg b.txt", "an input"),
        ("show block-move b.txt --json twin.txt", "an input"),
        ("judge block-move auto --input b.txt --html p/../b.txt", "an input"),
        ("bench block-move --board b.txt --json b.txt", "an input"),
        ("import new table.txt --json table.txt", "an input"),
        ("report saved.json --markdown saved.json", "an input"),
        ("new wallpaper new.py --json new.py", "an input"),
        ("judge plain script --json plain/1.out", "a case"),
        ("stress wallpaper auto --save p/data/secret/1.in", "a case"),
        ("judge p script --json p/problem.yaml", "part of a problem"),
        ("judge p script --markdown p/statement/problem.en.md", "part of a problem"),
    ],
)
def test_it_is_refused_before_any_work(gridjudge, words, kind):
    before = sorted(gridjudge.folder.rglob("*"))
    done = gridjudge(*words.split(), status=2)
    assert f"which is {kind}" in done.stderr and not done.stdout
    assert {name: (gridjudge.folder / name).read_text() for name in FILES} == FILES
    assert sorted(gridjudge.folder.rglob("*")) == before


def test_redirected_standard_input_is_an_input(gridjudge):
    def redirect():
        os.dup2(os.open(gridjudge.folder / "b.txt", os.O_RDONLY), 0)

    gridjudge("show", "block-move", "-", "--svg", "b.txt", status=2, preexec_fn=redirect)
    assert (gridjudge.folder / "b.txt").read_text() == BOARD


def test_two_outputs_cannot_share_a_file_under_two_names(gridjudge):
    done = gridjudge("show", "block-move", "b.txt", "--svg", "out", "--json", "./out", status=2)
    assert "both write" in done.stderr


@pytest.mark.parametrize(
    "name", ["out.json", "out.txt", "out.yaml", "plain/result", "p/result.json", "secret"]
)
def test_a_report_can_be_written_again(gridjudge, name):
    for _ in range(2):
        gridjudge("judge", "plain", "script", "--json", name)
    assert '"verdict": "AC"' in (gridjudge.folder / name).read_text()


def test_a_value_that_another_overrides_is_named(gridjudge):
    done = gridjudge("gen", "open", "--size", 3, "--size", 2)
    assert done.stdout == BOARD and "--size takes one value" in done.stderr
