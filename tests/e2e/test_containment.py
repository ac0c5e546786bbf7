"""Each guard, as root and as an ordinary user, on files and servers that the test makes itself."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT
from processes import eventually, running

NOBODY = 65534
MARK = f"1000.{os.getpid()}"


class Home:
    """An installed copy of the program and a one-case problem, which any user can reach."""

    def __init__(self, folder, user):
        self.folder, self.user = folder, user
        shutil.copytree(ROOT / "harness/lang", folder / "share/gridjudge/harness/lang")
        (folder / "bin").mkdir()
        shutil.copy(PROGRAM, folder / "bin")
        (folder / "problem").mkdir()
        (folder / "temp").mkdir()
        for name, text in {"problem/1.in": "", "problem/1.ans": "stopped\n", "private": "secret"}.items():
            (folder / name).write_text(text)
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, user, -1)
        self.layers = json.loads(self.start("list", "--json", "-").communicate()[0])["containment"]

    def start(self, *args, layers=""):
        env = dict(
            PATH="/usr/bin:/bin", HOME=self.folder, TMPDIR=self.folder / "temp", GRIDJUDGE_CONTAINMENT=layers
        )
        return subprocess.Popen(
            [self.folder / "bin/gridjudge", *args],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=self.folder,
            env=env,
            user=self.user,
        )

    def submit(self, script, layers=""):
        for layer in layers.split(",") if layers else self.layers:
            if not self.layers.get(layer, True):
                pytest.skip(f"this kernel lacks {layer}")
        (self.folder / "solution").write_text(script)
        (self.folder / "solution").chmod(0o755)
        return self.start("judge", "problem", "./solution", "--json", "-", layers=layers)

    def judge(self, script, layers=""):
        out, self.said = self.submit(script, layers).communicate(timeout=100)
        assert not list((self.folder / "temp").iterdir())
        return json.loads(out)["runs"][0]["cases"][0]

    def stops(self, statement, layers=""):
        """Whether a line of Python fails with an error of the operating system."""
        attempt = f"try:\n {statement}\n print('done')\nexcept OSError:\n print('stopped')\n"
        case = self.judge(f"#!/usr/bin/python3\nimport os, socket\n{attempt}", layers)
        assert case["verdict"] in ("AC", "WA"), case
        return case["verdict"] == "AC"


@pytest.fixture(params=["root", "ordinary user"])
def home(request):
    if request.param == "root" and os.geteuid() != 0:
        pytest.skip("the tests are not run as root")
    with tempfile.TemporaryDirectory() as folder:
        yield Home(Path(folder), 0 if request.param == "root" else os.geteuid() or NOBODY)


@pytest.mark.parametrize(
    "statement",
    [
        "open('{}/private').read()",
        "open('{}/problem/1.ans').read()",
        "os.listdir('{}')",
        "open('{}/new', 'w')",
        "open('{}/private', 'a')",
        "os.truncate('{}/private', 0)",
        "os.remove('{}/private')",
    ],
)
def test_the_users_files_are_out_of_reach(home, statement):
    statement = statement.format(home.folder)
    assert home.stops(statement)
    assert (home.folder / "private").read_text() == "secret"
    assert not home.stops(statement, "none")


def test_the_scratch_folder_is_the_solutions_own(home):
    assert not home.stops("os.mkdir('a', 0o300); open('a/b', 'w').write('x'); open('/dev/null', 'w')")


@pytest.mark.parametrize("layers", ["", "seccomp", "namespaces"])
def test_the_network_is_out_of_reach(home, layers):
    with socket.create_server(("127.0.0.1", 0)) as server:
        statement = f"socket.create_connection({server.getsockname()})"
        assert home.stops(statement, layers)
        assert not home.stops(statement, "none")


def test_a_change_of_permissions_has_no_effect(home):
    private = home.folder / "private"
    before = private.stat().st_mode
    assert not home.stops(f"os.chmod('{private}', 0o400)")
    assert private.stat().st_mode == before
    assert not home.stops(f"os.chmod('{private}', 0o400)", "none")
    assert private.stat().st_mode != before


def test_local_sockets_are_out_of_reach(home):
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(home.folder / "socket"))
        server.listen()
        (home.folder / "socket").chmod(0o777)
        statement = f"socket.socket(socket.AF_UNIX).connect('{home.folder}/socket')"
        assert home.stops(statement)
        assert not home.stops(statement, "none")


@pytest.mark.parametrize("layers", ["", "seccomp", "namespaces"])
def test_the_judge_cannot_be_signalled(home, layers):
    script = "#!/bin/sh\nread judge; kill -KILL $PPID; kill -0 $judge && echo done || echo stopped\n"
    home.submit(script, layers).communicate()
    # The shell that becomes the judge first writes its own id into the case's input.
    command = "echo $$ >problem/1.in; exec bin/gridjudge judge problem ./solution"
    env = dict(PATH="/usr/bin:/bin", HOME=home.folder, GRIDJUDGE_CONTAINMENT=layers)
    assert subprocess.run(["sh", "-c", command], cwd=home.folder, env=env, user=home.user).returncode == 0


DAEMON = f"#!/bin/sh\n(setsid sh -c 'sleep {MARK} &' &)\n"


@pytest.mark.parametrize("layers", ["", "none"])
def test_a_daemon_does_not_outlive_its_case(home, layers):
    assert home.judge(DAEMON + "sleep 0.1; echo stopped\n", layers)["verdict"] == "AC"
    assert not running(MARK)


@pytest.mark.parametrize("layers", ["", "none"])
def test_nothing_outlives_a_killed_judge(home, layers):
    with home.submit(DAEMON + f"sleep {MARK}\n", layers) as judge:
        eventually(lambda: len(running(MARK)) >= 2)
        judge.kill()
    eventually(lambda: not running(MARK) and not list((home.folder / "temp").iterdir()))


@pytest.mark.parametrize("layers", ["", "none"])
def test_a_runaway_number_of_processes_is_stopped(home, layers):
    case = home.judge(f"#!/bin/sh\nfor i in $(seq 600); do sleep {MARK} & done; wait\n", layers)
    assert case["verdict"] == "RE" and "processes" in case["failure"]["message"]
    assert not running(MARK)


def test_a_missing_layer_is_said_once(home):
    home.judge("#!/bin/sh\n", "seccomp")
    assert home.said.count("without landlock") == 1 and "without seccomp" not in home.said
