"""scripts/setup, on a machine made of stand-ins: nothing else is on its PATH, so it can install nothing."""

import os
import pty
import shutil
import subprocess

import pytest
from conftest import ROOT


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.log.touch()
        for name in "env", "true", "grep":
            (folder / name).symlink_to(shutil.which(name))
        self.tool("id", "echo 0")
        self.tool("apt-get", f'echo "apt-get $*" >> {self.log}')
        self.tool("sudo", f'echo sudo >> {self.log}; [ "$1" != -n ] || shift; "$@"')
        self.lacks()

    def tool(self, name, body):
        (self.folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.folder / name).chmod(0o755)

    def lacks(self, *packages):
        self.tool("dpkg-query", f'case " {" ".join(packages)} " in *" $4 "*) exit 1;; esac; echo installed')

    def setup(self, job, typed=None):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, (typed or "").encode())
        done = subprocess.run(
            [ROOT / "scripts/setup", job],
            env={"PATH": str(self.folder)},
            stdin=terminal if typed else subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
        )
        os.close(keyboard)
        os.close(terminal)
        return done

    def installed(self):
        lines = [line for line in self.log.read_text().splitlines() if line.startswith("apt-get install")]
        return [word for line in lines for word in line.split()[2:] if not word.startswith("-")]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_ready_machine_is_left_alone(machine):
    done = machine.setup("ci")
    assert (done.returncode, done.stderr, machine.log.read_text()) == (0, "", "")


@pytest.mark.parametrize(
    "job, expected",
    [
        ("build", ["cmake"]),
        ("bench", ["cmake", "hyperfine"]),
        ("test", ["cmake", "hyperfine", "libcriterion-dev", "nodejs"]),
    ],
)
def test_installs_only_what_the_job_lacks(machine, job, expected):
    machine.lacks(
        "cmake", "hyperfine", "libcriterion-dev", "nodejs", "clang-tidy", "kotlin", "golang-go", "zsh"
    )
    done = machine.setup(job)
    assert done.returncode == 0 and " ".join(expected) in done.stderr
    assert machine.installed() == expected
    assert "sudo" not in machine.log.read_text()


def test_only_ci_installs_every_language(machine):
    machine.lacks("kotlin", "golang-go", "mono-mcs", "ruby", "rustc", "pypy3")
    assert machine.setup("test").returncode == 0 and not machine.installed()
    assert machine.setup("ci").returncode == 0 and len(machine.installed()) == 6


def test_a_tool_from_elsewhere_counts(machine):
    machine.lacks("nodejs")
    machine.tool("node", "")
    assert machine.setup("test").returncode == 0 and not machine.installed()


@pytest.mark.parametrize("typed, installs", [("y\n", True), ("\n", True), ("n\n", False)])
def test_asks_before_sudo(machine, typed, installs):
    machine.lacks("cmake")
    machine.tool("id", "echo 1000")
    done = machine.setup("build", typed)
    assert "[Y/n]" in done.stderr and (done.returncode == 0) == installs
    assert ("sudo" in machine.log.read_text()) == installs == bool(machine.installed())


def test_never_waits_for_a_password_without_a_terminal(machine):
    machine.lacks("cmake")
    machine.tool("id", "echo 1000")
    machine.tool("sudo", '[ "$1" != -n ]')
    done = machine.setup("build")
    assert done.returncode == 1 and "apt-get install cmake" in done.stderr


def test_another_system_is_told_what_to_install(machine):
    machine.lacks("libyaml-dev")
    (machine.folder / "apt-get").unlink()
    done = machine.setup("build")
    assert done.returncode == 1 and "libyaml-dev" in done.stderr and "SETUP=no" in done.stderr


def test_a_failed_install_stops_the_build(machine):
    machine.lacks("cmake")
    machine.tool("apt-get", "exit 100")
    assert machine.setup("build").returncode == 1


@pytest.mark.parametrize("switch, checks", [("SETUP=yes", True), ("SETUP=no", False)])
def test_one_switch_turns_it_off(switch, checks):
    plan = subprocess.check_output(["make", "--dry-run", "-C", ROOT, "judge", "test", switch], text=True)
    assert ("scripts/setup" in plan) == checks
