"""Runs the built program as a user would, each test in a folder and with a cache of its own."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GRIDJUDGE", str(ROOT / "build/gridjudge"))
SANITIZED = bool(os.environ.get("GRIDJUDGE_SANITIZE"))


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of CI's second pass, under sanitizers")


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
        )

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
