"""The completions, as real shells run them."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import PROGRAM
from terminal import Terminal

SHELLS = {
    "bash": (["bash", "--norc"], ""),
    "zsh": (["zsh", "-f"], "autoload compinit; compinit -u -D; "),
}
LINES = {
    "jud": "judge",
    "judge blo": "judge block-move",
    "judge block-move bid": "judge block-move bidir",
    "judge block-move my": "judge block-move my file.py",
    "judge my": "judge my file.py",
    "judge my\\ f": "judge my file.py",
    "judge 'my f": "judge my file.py",
    "judge --wat": "judge --watch",
    "judge --compare w": "judge --compare words",
    "judge --language=pyp": "judge --language=pypy",
    "stress wallpaper --reference my": "stress wallpaper --reference my file.py",
    "bench --family serpentine:r": "bench --family serpentine:rows",
    "solve --solver bid": "solve --solver bidir",
    "completion z": "completion zsh",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_a_tab_completes_commands_options_names_and_files(gridjudge, shell):
    if not shutil.which(shell):
        (pytest.fail if os.environ.get("GRIDJUDGE_NO_SKIPS") else pytest.skip)(f"{shell} is not installed")
    command, start = SHELLS[shell]
    gridjudge.write("script", gridjudge("completion", shell).stdout)
    for name in "my file.py", "far":
        gridjudge.write(name, "")
    gridjudge.env["HISTFILE"] = os.devnull
    with Terminal(gridjudge, *command) as terminal:
        terminal.type(start + 'gridjudge() { echo "<$((1 + 1))$*>"; }; . ./script; gridjudge\n')
        terminal.until("<2>")
        for typed, completed in LINES.items():
            terminal.type(f"gridjudge {typed}\t\n")
            assert terminal.until("<2.*>").endswith(f"<2{completed}>")


def test_every_option_of_every_command_is_offered(gridjudge):
    bash, zsh = (gridjudge("completion", shell).stdout for shell in SHELLS)
    for command in re.findall(r"(?m)^  ([a-z]+) +[A-Z]", gridjudge("--help").stdout):
        listed = subprocess.check_output([PROGRAM, command, "--help"], text=True)
        for script in bash, zsh:
            part = re.search(rf"(?ms)^    {command}\)$.*?^        ;;$", script)[0]
            assert set(re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", listed)) <= set(
                re.findall(r"--[\w-]+", part)
            )


def test_another_shell_is_refused(gridjudge):
    assert "bash and zsh" in gridjudge("completion", "fish", status=2).stderr
