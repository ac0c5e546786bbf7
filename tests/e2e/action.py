"""Runs the steps of action.yml as a runner would, with a folder in place of its cache service."""

import re
import shutil
import subprocess

import yaml
from conftest import ROOT


class Runner:
    def __init__(self, gridjudge, action=ROOT):
        self.action, self.home = action, gridjudge.folder / "runner"
        self.temp, self.summary = self.home / "temp", self.home / "summary"
        self.temp.mkdir(parents=True)
        self.env = {
            **gridjudge.env,
            "GITHUB_ACTION_PATH": str(action),
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_OUTPUT": str(self.home / "output"),
            "GITHUB_PATH": str(self.home / "path"),
            "GITHUB_STEP_SUMMARY": str(self.summary),
        }
        self.cache = {}
        self.ran, self.printed = [], ""

    def fill(self, text):
        """An expression is a name, or several with || between."""

        def value(match):
            return next(filter(None, (self.names.get(name.strip()) for name in match[1].split("||"))), "")

        return re.sub(r"\$\{\{(.*?)\}\}", value, str(text))

    def use_cache(self, step):
        path, key = (self.fill(step["with"][name]) for name in ("path", "key"))
        if step["uses"].startswith("actions/cache/save@"):
            self.cache[key] = shutil.copytree(path, self.home / key)
            return 0, {}
        assert step["uses"].startswith("actions/cache/restore@")
        if key in self.cache:
            shutil.copytree(self.cache[key], path)
        return 0, {"cache-hit": "true"} if key in self.cache else {}

    def run_script(self, step, workspace):
        (self.home / "output").write_text("")
        done = subprocess.run(
            [step["shell"], "-e", "-o", "pipefail", "-c", self.fill(step["run"])],
            cwd=workspace / self.fill(step.get("working-directory", ".")),
            env={**self.env, **{name: self.fill(text) for name, text in step.get("env", {}).items()}},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=900,
        )
        self.printed += done.stdout
        return done.returncode, dict(
            line.split("=", 1) for line in (self.home / "output").read_text().splitlines()
        )

    def run(self, workspace, inputs, event=None):
        """One job on a fresh machine. Gives the exit status of the step that failed, or 0."""
        shutil.rmtree(self.temp)
        self.temp.mkdir()
        self.summary.write_text("")
        action, self.names, self.ran = (
            yaml.safe_load((self.action / "action.yml").read_text()),
            dict(event or {}),
            [],
        )
        assert set(inputs) <= set(action["inputs"])
        for name, about in action["inputs"].items():
            self.names[f"inputs.{name}"] = inputs[name] if name in inputs else self.fill(about["default"])
        for step in action["runs"]["steps"]:
            name, unless = step.get("if", "always != 'x'").split(" != ")
            if self.names.get(name) == unless.strip("'"):
                continue
            self.ran.append(step.get("name"))
            status, outputs = self.use_cache(step) if "uses" in step else self.run_script(step, workspace)
            self.names.update(
                {f"steps.{step.get('id')}.outputs.{key}": text for key, text in outputs.items()}
            )
            if status:
                return status
        return 0
