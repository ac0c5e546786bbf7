"""Runs the built program as a user would, each test in a folder and with a cache of its own."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GRIDJUDGE", str(ROOT / "build/gridjudge"))
PREPARED = Path(PROGRAM).with_name("prepared")
SANITIZED = bool(os.environ.get("GRIDJUDGE_SANITIZE"))
NOBODY = 65534
# Functions are built by clang where it works. With this set, the tests meet gcc even on such a machine.
WITHOUT_CLANG = bool(os.environ.get("GRIDJUDGE_WITHOUT_CLANG"))


class Gridjudge:
    def __init__(self, folder):
        self.folder = folder
        self.temp = folder / "temp"
        self.temp.mkdir()
        self.env = dict(
            os.environ,
            TMPDIR=str(self.temp),
            XDG_CACHE_HOME=str(folder / "cache"),
            XDG_CONFIG_HOME=str(folder / "config"),
            # A sanitizer's report must not pass for a failed solution.
            ASAN_OPTIONS="exitcode=99",
            UBSAN_OPTIONS="exitcode=99",
            TSAN_OPTIONS="exitcode=99",
            G_SLICE="always-malloc",  # so that they see GLib's small blocks come and go
        )
        # Drivers are built once for all tests.
        PREPARED.mkdir(exist_ok=True)
        self.prepared = folder / "cache/gridjudge/prepared"
        self.prepared.parent.mkdir(parents=True)
        self.prepared.symlink_to(PREPARED)
        if WITHOUT_CLANG:
            self.break_clang()

    def break_clang(self):
        for name in "clang", "clang++":
            self.write(f"broken/{name}", "#!/bin/sh\nexit 1\n", 0o755)
        self.env["PATH"] = f"{self.folder}/broken:{self.env['PATH']}"

    def write(self, name, content, mode=0o644):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.chmod(mode)
        return path

    def __call__(self, *args, status=0, stdin="", env=None, **options):
        """Runs one command, and checks its exit status and that it left no temporary file."""
        done = subprocess.run(
            [PROGRAM, *map(str, args)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env={**self.env, **(env or {})},
            timeout=300,
            **options,
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert not list(self.temp.iterdir())
        return done

    def json(self, *args, **options):
        return json.loads(self(*args, "--json", "-", **options).stdout)


@pytest.fixture
def gridjudge(tmp_path):
    return Gridjudge(tmp_path)


@pytest.fixture
def report(gridjudge):
    def render(result, form=None, status=0):
        path = gridjudge.write("result.json", json.dumps(result))
        return gridjudge("report", path, *([f"--{form}=-"] if form else []), status=status).stdout

    return render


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

    def needs(self, *layers):
        """Skips the test unless one of the layers is there."""
        if not any(self.layers[layer] for layer in layers):
            pytest.skip(f"this kernel lacks {' and '.join(layers)}")

    def start(self, *args, layers="", **options):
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
            **options,
        )

    def submit(self, script, layers=""):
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
