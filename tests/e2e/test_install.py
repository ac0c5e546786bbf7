"""An installed gridjudge works by itself, wherever it is moved."""

import html
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from action import Runner
from conftest import PROGRAM, ROOT, SANITIZED
from repository import commit

pytestmark = pytest.mark.skipif(SANITIZED, reason="a sanitized build is not one to install")

SOLUTION = """
def solution(wallpaper):
    rows, cols = zip(*[(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"])
    return [min(rows), min(cols), max(rows) + 1, max(cols) + 1]
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def parts(tree):
    patterns = "harness/lang/drivers/*", "harness/lang/drivers/*/*.*", "cases/*/data/secret/*"
    return {path.relative_to(tree) for pattern in patterns for path in tree.glob(pattern)}


def check_installed(gridjudge, prefix):
    prefix = prefix.rename(gridjudge.folder / "moved 폴더")
    gridjudge.write("mine.py", SOLUTION)

    def installed(*words):
        return run(prefix / "bin/gridjudge", *words, cwd=gridjudge.folder, env=gridjudge.env)

    # A case that only this tree has shows that it uses its own problems, and not a checkout's.
    samples = prefix / "share/gridjudge/cases/wallpaper/data/sample"
    for ending in "in", "ans":
        shutil.copy(samples / f"1.{ending}", samples / f"installed.{ending}")
    judged = installed("judge", "wallpaper", "mine.py", "--group=sample", "--json=-", "--html=page.html")
    verdicts = {case["name"]: case["verdict"] for case in json.loads(judged)["runs"][0]["cases"]}
    assert verdicts["sample/installed"] == "AC"
    # C++'s driver extends another, which must be found in the moved tree too.
    installed("new", "wallpaper", "empty.cpp")
    assert "vector<int> solution(vector<string> wallpaper)" in (gridjudge.folder / "empty.cpp").read_text()

    timed = installed("bench", "wallpaper", "mine.py", "--family=dense", "--seconds=0.01", "--json=-")
    assert json.loads(timed)["results"][0]["process_ms"]
    assert (prefix / "share/man/man1/gridjudge.1").is_file()
    for shell, path in ("bash", "bash-completion/completions/gridjudge"), (
        "zsh",
        "zsh/site-functions/_gridjudge",
    ):
        assert (prefix / "share" / path).read_text() == installed("completion", shell)
    assert parts(prefix / "share/gridjudge") == parts(ROOT) != set()


def test_from_the_package(gridjudge, tmp_path):
    run("cpack", "--config", Path(PROGRAM).parent / "CPackConfig.cmake", "-B", tmp_path / "out")
    (package,) = (tmp_path / "out").glob("gridjudge_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert all(library in depends for library in ("libglib2.0", "libjansson", "libyaml", "libseccomp"))
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    check_installed(gridjudge, tmp_path / "root/usr")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="these sources are not a git checkout")
def test_the_action_builds_a_clone_once_and_gates_the_example(gridjudge, tmp_path):
    """It builds with `make install`, so this is the test of that too."""
    clone, upstream, workspace = tmp_path / "clone", tmp_path / "upstream", tmp_path / "workspace"
    run("git", "clone", "--quiet", ROOT.as_uri(), clone)
    runner = Runner(gridjudge, clone)
    runner.env["CMAKE_FLAGS"] = "-DCMAKE_BUILD_TYPE=None"  # which builds in a third of the time
    shutil.copytree(ROOT / "examples/sorting", upstream)
    workflow = (upstream / ".github/workflows/compare.yml").read_text()
    assert workflow in (ROOT / "docs/ci.md").read_text()
    inputs = yaml.safe_load(workflow)["jobs"]["compare"]["steps"][-1]["with"]
    inputs["bench-options"] += " --seconds 0.01 --unsure fail"
    inputs["solutions"] += "\n"

    first = commit(upstream)
    assert runner.run(upstream, inputs, {"github.event.before": "0" * 40}) == 0, runner.printed
    assert "Build gridjudge" in runner.ran
    assert all(
        part in runner.summary.read_text() for part in ("examples pass", "nothing is gated", "Growth on")
    )

    radix = upstream / "radix.cpp"
    radix.write_text(radix.read_text().replace("shift += 8", "shift += 4"))
    shutil.copy(radix, upstream / "new $(one).cpp")
    commit(upstream)
    run("git", "clone", "--quiet", "--depth=1", upstream.as_uri(), workspace)
    inputs = {
        **inputs,
        "solutions": "r*.cpp\nnew $(one).cpp\n",
        "bench-options": "--size 999 --measure instructions",
    }
    assert runner.run(workspace, inputs, {"github.event.pull_request.base.sha": first}) == 1, runner.printed
    assert "Build gridjudge" not in runner.ran
    summary = html.unescape(runner.summary.read_text())
    assert "The gate tripped" in summary and "New: new $(one).cpp" in summary

    shutil.rmtree(upstream / "sort/data")
    assert runner.run(upstream, {**inputs, "base": "origin/gone"}) == 2
    assert all(part in runner.summary.read_text() for part in ("no cases to judge", "could not be fetched"))

    shutil.rmtree(clone)
    check_installed(gridjudge, runner.temp / "gridjudge")


def test_the_manual_page_has_every_command_and_option(gridjudge):
    def options(text):
        return set(re.findall(r"--[a-z-]+", text))

    manual = (ROOT / "docs/gridjudge.1").read_text().replace("\\-", "-")
    sections = {part.split()[0]: part for part in re.split(r"^\.S[HS] ", manual, flags=re.M)}
    commands = re.findall(r"^  (\w+)  ", gridjudge("--help").stdout, re.M)
    assert "judge" in commands
    for command in commands:
        offered = options(gridjudge(command, "--help").stdout.partition("Example")[0])
        assert offered - options(sections["REPORTS"]) - {"--help"} <= options(sections[command]), command
