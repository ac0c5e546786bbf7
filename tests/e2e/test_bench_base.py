"""A file against its own old self, by time and by instructions."""

import shutil

import pytest
from conftest import PROGRAM, SANITIZED
from repository import commit, git

QUICK = ["--size=5", "--seconds=0.01"]
COUNT = ["--size=5", "--measure=instructions", "--max-slowdown=1"]
FUNCTION = "name: solution\nparameters: [{name: n, type: int}]\nreturns: int\n"
LOOP = """#include "../steps.h"
int solution(int n) { for (volatile int i = 0; i < STEPS; i++); return n; }
"""


@pytest.fixture
def repo(gridjudge):
    """In a folder of its own, so that the test's cache is no part of it."""
    gridjudge.write("p/function.yaml", FUNCTION)
    gridjudge.write("p/inputs.yaml", "values:\n  n: {range: [1, 9]}\n")
    gridjudge.write("my repo/-풀이/a.c", LOOP)
    gridjudge.write("my repo/steps.h", "#define STEPS 20000\n")
    gridjudge.write("my repo/lib.py", "def same(n):\n    return n\n")
    gridjudge.write("my repo/b.py", "from lib import same\ndef solution(n):\n    return same(n)\n")
    gridjudge.write("my repo/cat", "#!/bin/sh\nexec cat\n", 0o755)
    gridjudge.write("my repo/.gitignore", "built\n")
    commit(gridjudge.folder / "my repo")
    return gridjudge


def verdicts(result):
    return {timed["solution"]: timed["verdict"] for timed in result["results"]}


def all_files(folder):
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("steps, gate", [(20000, "passed"), (20100, "passed"), (20600, "tripped")])
def test_three_percent_more_instructions_in_a_header_trip_the_gate(repo, steps, gate):
    repo.write("my repo/steps.h", f"#define STEPS {steps}\n")
    before, name = all_files(repo.folder / "my repo"), "my repo/-풀이/a.c"
    result = repo.json("bench", "p", name, "--base=HEAD", *COUNT, status=gate == "tripped")
    assert all_files(repo.folder / "my repo") == before
    _, call = result["comparisons"]
    assert (call["baseline"], call["measure"], call["gate"]) == (f"old:{name}", "solve_instructions", gate)
    assert call["ratio"] == pytest.approx(steps / 20000, abs=0.001)
    assert all(timed["instructions"] > timed["solve_instructions"] > 20000 for timed in result["results"])


def test_the_old_file_imports_the_old_module_and_a_changed_answer_fails(repo):
    repo.write("my repo/lib.py", "def same(n):\n    return -n\n")
    words = ["bench", "p", "my repo/b.py", "--allow=my repo/lib.py", "--base=HEAD", *QUICK]
    result = repo.json(*words, status=1)
    assert verdicts(result) == {"my repo/b.py": "WA", "old:my repo/b.py": "AC"}
    assert "differs from that of old:my repo/b.py" in result["results"][0]["message"]


def test_a_mended_fault_is_not_held_against_the_new_file(repo):
    repo.write("my repo/mine", "#!/bin/sh\necho 0\n", 0o755)
    commit(repo.folder / "my repo")
    repo.write("my repo/mine", "#!/bin/sh\ncat\n", 0o755)
    result = repo.json("bench", "p", "my repo/mine", "my repo/cat", "--base=HEAD", *QUICK)
    assert list(verdicts(result).values()) == ["AC", "WA", "AC", "AC"]
    words = ["bench", "p", "my repo/mine", "my repo/cat", "--base=HEAD", "--max-slowdown=900", *QUICK]
    text = repo(*words, "--unsure=fail", status=1).stdout
    assert "Not compared: mine, since" in text and "undecided" in text


def test_a_hooks_environment_and_a_moved_link_do_not_hide_the_old_self(repo):
    top = repo.folder / "my repo"
    repo.write("my repo/sub/zero", "#!/bin/sh\necho 0\n", 0o755)
    (top / "sub/link").symlink_to("../cat")
    commit(top)
    (top / "sub/link").unlink()
    (top / "sub/link").symlink_to("zero")
    hook = {"GIT_DIR": str(top / ".git"), "GIT_INDEX_FILE": ".git/index"}
    result = repo.json("bench", "p", "my repo/sub/link", "--base=HEAD", *QUICK, env=hook, status=1)
    assert list(verdicts(result).values()) == ["WA", "AC"]


def test_a_hang_on_a_further_input_fails_the_gate(repo):
    repo.write("my repo/cat", '#!/bin/sh\nread -r n; [ "$n" != 21 ] || sleep 60; echo "$n"\n', 0o755)
    repo.write("g", '#!/bin/sh\necho "$1$2"\n', 0o755)
    words = ["p", "my repo/cat", "--generator=./g", "--size=1", *QUICK, "--time-limit=0.2", "--base=HEAD"]
    timed = repo.json("bench", *words, "--max-slowdown=900", status=1)["results"][0]
    assert timed["verdict"] == "TLE" and timed["failed"] and "--seed 2" in timed["message"]


def test_shards_of_two_base_commits_do_not_join(repo):
    for shard in 1, 2:
        repo.write("my repo/notes", str(shard))
        commit(repo.folder / "my repo")
        repo("bench", "p", "my repo/cat", "--base=HEAD", *QUICK, f"--shard={shard}/2", f"--json={shard}.json")
    assert "not of the same run" in repo("report", "1.json", "2.json", status=2).stderr


def test_a_new_file_is_reported_and_not_failed(repo):
    shutil.copy(repo.folder / "my repo/cat", repo.folder / "my repo/new")
    text = repo(
        "bench", "p", "my repo/new", "--base=HEAD", "--max-slowdown=10", "--json=r.json", *QUICK
    ).stdout
    assert "New: my repo/new" in text and "passed" not in text
    assert repo("report", "r.json").stdout == text


def test_a_file_that_is_only_staged_stays_so(repo):
    repo.write("my repo/cat", "#!/bin/sh\ncat\n", 0o755)
    git(repo.folder / "my repo", "add", "cat")
    text = repo("bench", "p", "my repo/cat", "--base=HEAD", *QUICK).stdout
    assert "against the same files at HEAD" in text
    assert git(repo.folder / "my repo", "status", "--short") == "M  cat\n"


@pytest.mark.parametrize(
    "name, ref, cause",
    [
        ("my repo/cat", "HEAD~1", "no such commit"),
        ("my repo/cat", "--all", "no such commit"),
        ("my repo/built", "HEAD", "git ignores my repo/built"),
        ("./outside", "HEAD", "cannot find the repository of ./outside"),
    ],
)
def test_what_has_no_old_self_to_find(repo, name, ref, cause):
    for copy in "my repo/built", "outside":
        shutil.copy(repo.folder / "my repo/cat", repo.folder / copy)
    env = {"GIT_CEILING_DIRECTORIES": str(repo.folder.parent)}
    assert cause in repo("bench", "p", name, f"--base={ref}", *QUICK, env=env, status=2).stderr


def test_counts_do_not_rank(repo):
    words = ["bench", "p", "my repo/cat", "my repo/-풀이/a.c", *COUNT[:2], "--github-benchmark=g.json"]
    text = repo(*words).stdout
    assert "do not rank" in text and "★" not in text and "ratio" not in text
    assert (repo.folder / "g.json").read_text().count('"unit": "instructions"') == 3


def test_counts_that_do_not_repeat_are_refused(repo):
    repo.write("a.js", "function solution(n) { return n; }")
    assert "do not repeat" in repo("bench", "p", "a.js", *COUNT[:2], status=2).stderr
    repo.write(
        "fickle",
        f"#!/bin/sh\n[ -e {repo.folder}/ran ] && seq 99999 >/dev/null\ntouch {repo.folder}/ran\ncat\n",
        0o755,
    )
    assert "counts of ./fickle do not repeat" in repo("bench", "p", "./fickle", *COUNT[:2], status=2).stderr


def test_a_missing_valgrind_names_its_package(repo):
    done = repo("bench", "p", "my repo/cat", *COUNT[:2], env={"PATH": "/nowhere"}, status=3)
    assert "install valgrind" in done.stderr


@pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized program")
def test_a_solver_counts_the_same_as_its_copy(gridjudge):
    shutil.copy(PROGRAM, gridjudge.folder / "copy")
    words = ["block-move", "auto", "--against=copy", "--family=maze:2", *COUNT[1:], "--size=100"]
    comparisons = gridjudge.json("bench", *words)["comparisons"]
    assert [(each["gate"], each["verdict"]) for each in comparisons] == [("passed", "same")] * 2
