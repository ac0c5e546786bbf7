"""The READMEs and the manual, followed as a reader would: each command is typed, and each link is clicked.

A `sh` block has commands, and a `console` block has what they print too. A block whose first line is a comment
with a file's name is saved as that file.
"""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, SANITIZED
from repository import commit
from terminal import Terminal

PAGES = [ROOT / "README.md", ROOT / "README.ko.md", *sorted(ROOT.glob("docs/*.md"))]


def steady(line):
    """Without what differs from run to run: times, memory, and the padding that they cause."""
    return " ".join(re.sub(r"[\d.]+ (?:[µm]?s|MiB)\b", "#", line).split())


def matches(shown, printed):
    """`...` stands for any lines, or for the rest of one."""
    pattern = "".join(
        "(?:.*\n)*" if line == "..." else re.sub(r"(\\\.){3}$", ".*", re.escape(steady(line))) + "\n"
        for line in shown
    )
    return re.fullmatch(pattern, "".join(steady(line) + "\n" for line in printed.splitlines()))


class Reader:
    def __init__(self, gridjudge):
        self.gridjudge, self.folder = gridjudge, gridjudge.folder
        gridjudge.env["PATH"] = f"{Path(PROGRAM).parent}:{gridjudge.env['PATH']}"
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        commit(self.folder / "examples")
        shutil.copytree(ROOT / "cases/block-move/submissions", self.folder / "cases/block-move/submissions")

    def save(self, name, text):
        self.gridjudge.write(self.folder / name, text)

    def type(self, command, shown=None):
        words = command.partition(" #")[0].split()
        if words[0] == "cd":
            self.folder /= words[1]
        elif words[0] == "make":  # these tests run under one target, and test_install.py runs the others
            subprocess.run(["make", "--dry-run", words[1]], cwd=ROOT, check=True, capture_output=True)
        elif "--watch" in words:
            with Terminal(self.gridjudge, *words) as terminal:
                terminal.until("45/100")
        else:
            self.run(command, shown)

    def run(self, command, shown):
        done = subprocess.run(
            f"exec 2>&1; {command}",
            shell=True,
            cwd=self.folder,
            env=self.gridjudge.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            timeout=300,
        )
        refused = shown and shown[0].startswith("gridjudge:")
        assert done.returncode == (2 if refused else bool(re.search("[✗≠]", done.stdout))), done.stdout
        assert shown is None or matches(shown, done.stdout), f"$ {command}\n{done.stdout}"


def has_commands(page):
    return re.search("^```(sh|console)$", page.read_text(), re.M)


@pytest.mark.parametrize("page", filter(has_commands, PAGES), ids=lambda page: page.name)
def test_the_commands_do_what_is_shown(gridjudge, page):
    reader = Reader(gridjudge)
    for kind, text in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.M | re.S):
        if named := re.match(r"# (\S+\.\w+)\n", text):
            reader.save(named[1], text[named.end() :])
        elif kind == "sh":
            for command in text.splitlines():
                reader.type(command)
        elif kind == "console":
            for command, *shown in map(str.splitlines, re.split(r"^\$ ", text, flags=re.M)[1:]):
                reader.type(command, shown)


@pytest.mark.skipif(SANITIZED, reason="the slowest solver would run out of time")
def test_the_first_screen_shows_what_make_judge_prints(gridjudge):
    def rows(text):
        return sorted(steady(row).replace("★ ", "") for row in re.findall(r"^\d (✓ .*)", text, re.M))

    first_screen = "\n".join((ROOT / "README.md").read_text().splitlines()[:30])
    assert "make judge" in first_screen and "make test" in first_screen
    assert rows(first_screen) == rows(gridjudge("judge", "block-move", "--all").stdout)


@pytest.mark.parametrize("name", ["README.md", "README.ko.md", "docs/walkthrough.md"])
def test_the_solution_that_is_shown_is_the_example(name):
    assert (ROOT / "examples/resale/mine.py").read_text() in (ROOT / name).read_text()


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page_and_names_this_version(gridjudge):
    readme = (ROOT / "README.md").read_text()
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []
    assert f"version {gridjudge('--version').stdout.split()[1]}." in readme
