"""Compilers and interpreters: the user's own, broken ones, and the cache of what they built."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from languages import LANGUAGES, WALLS, edit, judge_files, write_walls

# A language that compiles at once, and differently each time, so that a test can tell how often it did.
STAMPED = """stamped:
  extensions: [.stamp]
  compiler: %s
  compile: "{compiler} {flags} {main}"
  run: sh {folder}/program
"""
STAMP = """#!/bin/sh
for source; do :; done
(echo "echo $(date +%N) >&2"; cat "$source") > program
"""


@pytest.fixture(autouse=True)
def walls(gridjudge):
    write_walls(gridjudge)


def configure(gridjudge, text):
    gridjudge.write("config/gridjudge/languages.yaml", text)


def judge(gridjudge, name, text, **more):
    return judge_files(gridjudge, "walls", {name: text}, **more)[name]


def test_flags_can_be_changed(gridjudge):
    text = edit(WALLS["c"], "return walls", "return walls + EXTRA")
    configure(gridjudge, "\ufeffc:\r\n  flags: -DEXTRA=0\r\n")
    assert judge(gridjudge, "a.c", text)["verdict"] == "AC"
    configure(gridjudge, "c: {flags: [-D, EXTRA=(0 + 1)]}")
    assert judge(gridjudge, "a.c", text, status=1)["verdict"] == "WA"


def test_a_compiler_can_be_changed(gridjudge):
    compiler = gridjudge.write("my tools/bin/cc", '#!/bin/sh\nexec gcc -Dbroken=walls "$@"\n', 0o755)
    configure(gridjudge, f"c: {{compiler: {compiler}}}")
    assert judge(gridjudge, "a.c", edit(WALLS["c"], "return walls", "return broken"))["verdict"] == "AC"


def test_a_language_can_be_added(gridjudge):
    configure(gridjudge, "awk:\n  extensions: [.awk]\n  run: awk -f {main}\n")
    assert judge(gridjudge, "벽.awk", '{ print gsub(/1/, "") }')["verdict"] == "AC"
    assert "awk" in gridjudge("list").stdout


@pytest.mark.parametrize(
    "text, words",
    [
        ("c: {flag: -O3}", "c: flag: unknown key"),
        ("c: {flags: '\"-O3'}", "c: flags: "),
        ("c: -O3", "c: expected keys"),
        ("- c", "expected"),
        ("lua: {run: lua}", "needs the keys extensions and run"),
        ("lua: {extensions: [lua], run: lua}", "write .lua"),
        ("lua: {extensions: [.lua], run: lua, driver: lua}", "no driver named lua"),
        ("lua: {extensions: [.lua], run: '{interpreter} {main}'}", "{interpreter}"),
        ("lua: {extensions: [.lua], run: 'lua {file}'}", "{file}"),
        ("c:\n  run: {folder}", "put quotes"),
    ],
)
def test_a_faulty_description_is_refused_with_its_file_and_cause(gridjudge, text, words):
    configure(gridjudge, text)
    gridjudge.write("a.py", WALLS["py"])
    said = gridjudge("judge", "walls", "a.py", status=2).stderr
    assert "config/gridjudge/languages.yaml" in said and words in said


def install_shim(gridjudge, name, real):
    """Like a version manager's, it reads and writes in the home folder, which no solution may."""
    version = gridjudge.write("home/.manager/version", str(real))
    script = f'#!/bin/sh\ntouch "{version}" && exec "$(cat "{version}")" "$@"\n'
    shims = gridjudge.write(f"home/.manager/shims/{name}", script, 0o755).parent
    return {"HOME": str(gridjudge.folder / "home"), "PATH": f"{shims}:{os.environ['PATH']}"}


def test_python_behind_a_shim_finds_its_packages(gridjudge):
    prefix = gridjudge.folder / "home/.manager/versions/3"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
    (next(prefix.glob("lib/*/site-packages")) / "installed.py").write_text("ZERO = 0")
    env = install_shim(gridjudge, "python3", prefix / "bin/python3")
    text = "from installed import ZERO\n" + edit(WALLS["py"], "return walls", "return walls + ZERO")
    assert judge(gridjudge, "a.py", text, env=env)["verdict"] == "AC"
    run = judge(gridjudge, "b.py", "import absent\n" + text, env=env, status=1)
    assert "No module named 'absent'" in run["cases"][0]["failure"]["message"]


def test_node_under_the_home_folder_works_behind_a_shim(gridjudge):
    real = subprocess.check_output(["node", "-p", "process.execPath"], text=True).strip()
    own = gridjudge.write("home/.nvm/v20/bin/node", "", 0o755)
    shutil.copy(real, own)
    text = edit(WALLS["js"], "return walls", "return process.execPath.includes('.nvm') && walls")
    assert judge(gridjudge, "a.js", text, env=install_shim(gridjudge, "node", own))["verdict"] == "AC"
    own.unlink()


def test_a_jdk_under_the_home_folder_works_through_links(gridjudge):
    jdk = gridjudge.folder / "home/.sdkman/java/17"
    for name in "java", "javac":
        gridjudge.write(f"{jdk}/lib/{name}", f'#!/bin/sh\nexec {shutil.which(name)} "$@"\n', 0o755)
        gridjudge.write(f"{jdk}/bin/{name}", f'#!/bin/sh\nexec {jdk}/lib/{name} "$@"\n', 0o755)
    jdk.with_name("current").symlink_to("17")
    env = {"PATH": f"{jdk.parent}/current/bin:{os.environ['PATH']}"}
    assert judge(gridjudge, "a.java", WALLS["java"], env=env)["verdict"] == "AC"


@pytest.mark.parametrize(
    "language, package", zip(LANGUAGES, ["gcc", "g++", "default-jdk-headless", "python3", "nodejs"])
)
def test_a_missing_language_is_a_judge_error_that_names_the_package(gridjudge, language, package):
    gridjudge.write(f"a.{language}", WALLS[language])
    done = gridjudge("judge", "walls", f"a.{language}", env={"PATH": "/nowhere"}, status=3)
    assert f"install the Debian package {package}\n" in done.stderr


@pytest.mark.parametrize(
    "script, words",
    [
        ("kill -SEGV $$", "bad memory access"),
        ("echo cc1: not found >&2; exit 1", "cc1: not found"),
        ("echo source/solution.c:1: internal compiler error >&2; exit 1", "internal compiler error"),
        ("sleep 1000", "sleeping"),
        ("while :; do :; done", "CPU time"),
        ("exit 0", "program"),
    ],
)
def test_a_broken_compiler_is_never_a_verdict(gridjudge, script, words):
    compiler = gridjudge.write("tools/cc", f"#!/bin/sh\n{script}\n", 0o755)
    configure(gridjudge, f"c: {{compiler: {compiler}, compile_seconds: 0.2}}")
    gridjudge.write("a.c", WALLS["c"])
    assert words in gridjudge("judge", "walls", "a.c", status=3).stderr


def test_a_broken_shim_is_never_a_verdict(gridjudge):
    gridjudge.write("a.py", WALLS["py"])
    env = install_shim(gridjudge, "python3", "/nowhere/python3")
    assert "python3 does not work" in gridjudge("judge", "walls", "a.py", env=env, status=3).stderr


def test_a_compiler_is_contained_too(gridjudge):
    answer = gridjudge.folder / "walls/data/secret/1.ans"
    text = edit(WALLS["c"], "return walls", f'return\n#include "{answer}"\n')
    assert "Permission denied" in judge(gridjudge, "a.c", text, status=1)["compile_error"]


@pytest.fixture
def stamp(gridjudge):
    """Judges a file, and gives the stamp of the build that ran."""
    configure(gridjudge, STAMPED % gridjudge.write("tools/stamp", STAMP, 0o755))

    def built(name="a.stamp", text="echo 0", **more):
        if text:
            gridjudge.write(name, text)
        run = gridjudge.json("judge", "walls", name, status=1, **more)["runs"][0]
        assert run["verdict"] == "WA"
        return int(run["cases"][0]["failure"]["printed"])

    return built


def entries(gridjudge):
    return list((gridjudge.folder / "cache/gridjudge/programs").iterdir())


def test_the_same_content_is_compiled_once_whatever_its_name(gridjudge, stamp):
    assert stamp() == stamp() == stamp("other.stamp") != stamp(text="echo 1")
    assert len(entries(gridjudge)) == 2


def test_another_compiler_or_other_flags_compile_anew(gridjudge, stamp):
    first = stamp()
    compiler = gridjudge.write("tools/stamp", STAMP + "# version 2\n", 0o755)
    second = stamp()
    configure(gridjudge, STAMPED % compiler + "  flags: -O3\n")
    assert len({first, second, stamp()}) == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / "program").write_text("exit 1"),
        lambda entry: (entry / "program").unlink(),
        lambda entry: (entry / "program").chmod(0o600),
        lambda entry: (entry / ".checksum").write_bytes(b""),
        lambda entry: (shutil.rmtree(entry), entry.write_text("a file")),
    ],
    ids=["changed", "removed", "not executable", "no checksum", "not a folder"],
)
def test_a_damaged_entry_is_built_again_and_kept(gridjudge, stamp, damage):
    first = stamp()
    damage(*entries(gridjudge))
    assert first != stamp() == stamp()
    assert len(entries(gridjudge)) == 1


def test_a_cache_that_cannot_be_written_costs_only_time(gridjudge, stamp):
    # Permissions do not stop root, but nobody can make a folder under a file.
    shutil.rmtree(gridjudge.folder / "cache")
    gridjudge.write("cache", "")
    assert stamp() != stamp()
    assert "set XDG_CACHE_HOME" in gridjudge("judge", "walls", "a.stamp", status=1).stderr


def test_runs_that_share_a_cache_all_use_one_build(gridjudge, stamp):
    gridjudge.write("a.stamp", "echo 0")
    with ThreadPoolExecutor() as pool:
        stamps = set(pool.map(lambda _: stamp(text=None, env={"TMPDIR": str(gridjudge.folder)}), range(6)))
    assert len(stamps) == len(entries(gridjudge)) == 1
