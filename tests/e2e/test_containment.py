"""Each guard, as root and as an ordinary user, on files and servers that the test makes itself."""

import os
import socket
import subprocess

import pytest
from processes import eventually, running

MARK = f"1000.{os.getpid()}"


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
    home.needs("landlock")
    statement = statement.format(home.folder)
    assert home.stops(statement)
    assert (home.folder / "private").read_text() == "secret"
    assert not home.stops(statement, "none")


def test_the_scratch_folder_is_the_solutions_own(home):
    assert not home.stops("os.mkdir('a', 0o300); open('a/b', 'w').write('x'); open('/dev/null', 'w')")


@pytest.mark.parametrize("layers", ["", "seccomp", "namespaces"])
def test_the_network_is_out_of_reach(home, layers):
    home.needs(*[layers] if layers else ["seccomp", "namespaces"])
    with socket.create_server(("127.0.0.1", 0)) as server:
        statement = f"socket.create_connection({server.getsockname()})"
        assert home.stops(statement, layers)
        assert not home.stops(statement, "none")


def test_a_change_of_permissions_has_no_effect(home):
    home.needs("seccomp")
    private = home.folder / "private"
    before = private.stat().st_mode
    assert not home.stops(f"os.chmod('{private}', 0o400)")
    assert private.stat().st_mode == before
    assert not home.stops(f"os.chmod('{private}', 0o400)", "none")
    assert private.stat().st_mode != before


def test_local_sockets_are_out_of_reach(home):
    home.needs("seccomp")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(home.folder / "socket"))
        server.listen()
        (home.folder / "socket").chmod(0o777)
        statement = f"socket.socket(socket.AF_UNIX).connect('{home.folder}/socket')"
        assert home.stops(statement)
        assert not home.stops(statement, "none")


@pytest.mark.parametrize("layers", ["", "seccomp", "namespaces"])
def test_the_judge_cannot_be_signalled(home, layers):
    home.needs(*[layers] if layers else ["seccomp", "namespaces"])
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
    home.needs("seccomp")
    home.judge("#!/bin/sh\n", "seccomp")
    assert home.said.count("without landlock") == 1 and "without seccomp" not in home.said
