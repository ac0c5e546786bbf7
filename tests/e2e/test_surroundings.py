"""What containment hides, and what the user's shell or kernel lacks, is never told as the solution's fault."""

import json
import os
import resource
import shutil
import subprocess

import pytest
from languages import WALLS, edit, judge_files, write_walls


def plus(language, term):
    return edit(WALLS[language], "return walls", f"return walls + {term}")


READER = "import sys\nprint(sys.stdin.read().count('1'))\n"
# The solution comes first, and last the path that it needs.
NEIGHBOURS = {
    "module": {"mine/a.py": "from util import ZERO\n" + plus("py", "ZERO"), "mine/util.py": "ZERO = 0"},
    "required": {
        "mine/a.js": "const ZERO = require('./util');\n" + plus("js", "ZERO"),
        "mine/util.js": "module.exports = 0",
    },
    "class": {"mine/a.java": plus("java", "Util.ZERO"), "mine/Util.java": "class Util { static int ZERO; }"},
    "included": {"mine/a.c": '#include "util.c"\n' + plus("c", "ZERO"), "mine/util.c": "int ZERO;"},
    "data": {"mine/a.py": plus("py", "int(open('mine/zero.txt').read())"), "mine/zero.txt": "0"},
    "wrapped": {"mine/run": "#!/bin/sh\nexec python3 mine/real.py\n", "mine/real.py": READER},
}


@pytest.fixture
def contained(gridjudge):
    if not gridjudge.json("list")["containment"]["landlock"]:
        pytest.skip("this kernel lacks landlock")
    write_walls(gridjudge)
    return gridjudge


def check_allowed(gridjudge, solution, needed):
    (run,) = gridjudge.json("judge", "walls", solution, status=1)["runs"]
    assert run["note"].endswith(f"--allow {needed}"), run
    assert "--allow" in gridjudge("judge", "walls", solution, status=1).stdout
    for path in needed, os.path.dirname(needed):
        (run,) = gridjudge.json("judge", "walls", solution, "--allow", path)["runs"]
        assert f"--allow {path}" in run["rerun"]


@pytest.mark.parametrize("name", NEIGHBOURS)
def test_a_hidden_neighbour_is_named_and_can_be_allowed(contained, name):
    for path, text in NEIGHBOURS[name].items():
        contained.write(path, text, 0o755)
    check_allowed(contained, *NEIGHBOURS[name])


def test_a_library_of_ones_own_can_be_allowed(contained):
    contained.write("k.c", "int zero(void) { return 0; }")
    count = "int c, n = zero(); while ((c = getchar()) > 0) n += c == '1';"
    contained.write(
        "mine/a.c", f'#include <stdio.h>\nint zero(void);\nint main() {{ {count} printf("%d", n); }}'
    )
    build = "cc -shared -fPIC k.c -o mine/libk.so && cc mine/a.c -Lmine -lk -Wl,-rpath,'$ORIGIN' -o mine/a"
    subprocess.run(build, shell=True, check=True, cwd=contained.folder, env=dict(PATH="/usr/bin:/bin"))
    check_allowed(contained, "mine/a", "mine/libk.so")


def test_a_module_that_is_nowhere_is_the_solutions_fault(contained):
    run = judge_files(contained, "walls", {"a.py": "import absent\n" + WALLS["py"]}, status=1)["a.py"]
    assert run["note"] is None


def test_allowing_a_folder_shows_no_answer_and_lets_nothing_be_written(contained):
    files = {
        "reads.py": "def solution(board):\n    return int(open('walls/data/secret/1.ans').read())",
        "writes.py": "open('new', 'w')\n" + WALLS["py"],
    }
    for run in judge_files(contained, "walls", files, "--allow", ".", status=1).values():
        assert "PermissionError" in run["cases"][0]["failure"]["message"]
    assert "nowhere" in contained("judge", "walls", "reads.py", "--allow", "nowhere", status=2).stderr


def test_stress_and_bench_allow_paths_too(contained):
    right = contained.folder / "mine/search.py"
    contained.write(right, "def solution(wallpaper):\n    return [0, 0, 1, 1]\n")
    contained.write("mine/a.py", "from search import solution\n")
    found = contained.json("stress", "wallpaper", "mine/a.py", "--allow", "mine", "--seconds", 120, status=1)
    assert found["counterexample"]["verdict"] == "WA"
    words = ["mine/a.py", "--allow", "mine", "--family", "dense", "--size", 1, "--seconds", 0.01]
    assert contained.json("bench", "wallpaper", *words)["results"][0]["process_ms"]


def test_a_compiler_that_rustup_stands_in_for_is_found(contained):
    real = contained.write("home/.rustup/toolchains/stable/bin/rustc", '#!/bin/sh\ncp "$1" program\n', 0o755)
    settings = contained.write("home/.rustup/settings.toml", str(real))
    proxy = contained.write(
        "home/.cargo/bin/rustup", f'#!/bin/sh\n[ "$1" = which ] && cat "{settings}"\n', 0o755
    )
    proxy.with_name("rustc").symlink_to("rustup")
    language = "rust: {extensions: [.rs], compile: 'rustc {main}', run: 'sh {folder}/program'}"
    contained.write("config/gridjudge/languages.yaml", language)
    env = {"PATH": f"{proxy.parent}:{os.environ['PATH']}"}
    judge_files(contained, "walls", {"a.rs": "tr -cd 1 | wc -c"}, env=env)


def test_a_tool_reads_its_own_ssl_folder_and_sysroot(contained):
    names = "ssl/openssl.cnf", "x86_64-conda-linux-gnu/sysroot/usr/include/stdio.h"
    needs = "".join(f"cat {contained.write(f'conda/{name}', '')} || exit; " for name in names)
    compiler = contained.write(
        "conda/bin/cc", f'#!/bin/sh\n{needs}\nexec {shutil.which("gcc")} "$@"\n', 0o755
    )
    contained.write("config/gridjudge/languages.yaml", f"c: {{compiler: {compiler}}}")
    judge_files(contained, "walls", {"a.c": WALLS["c"]})


def test_another_toolchains_linker_in_the_path_does_no_harm(contained):
    linker = contained.write("conda/bin/ld", "#!/bin/sh\nexit 1\n", 0o755)
    contained.break_clang()
    judge_files(
        contained, "walls", {"a.c": WALLS["c"]}, env={"PATH": f"{linker.parent}:{contained.env['PATH']}"}
    )


def under_ulimit(home, kind, most, script):
    """Judges as a user whose shell has a hard limit. Root may be able to lift it."""
    (home.folder / "solution.c").write_text(script)
    lower = lambda: resource.setrlimit(kind, (most, most))
    judge = home.start("judge", "problem", "solution.c", "--json", "-", preexec_fn=lower)
    out, said = judge.communicate(timeout=100)
    return judge.returncode, said + (json.loads(out)["runs"][0]["note"] or "" if out else "") + out


def test_a_small_stack_limit_is_named(home):
    text = '#include <stdio.h>\nint main() { volatile char a[50 << 20]; a[0] = 0; puts("stopped" + a[0]); }'
    status, said = under_ulimit(home, resource.RLIMIT_STACK, 8 << 20, text)
    assert (status, home.user) == (0, 0) or "ulimit -s leaves it only 8192 KiB" in said


def test_a_small_limit_on_cpu_time_is_the_judges_error(home):
    text = '#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < 1.5e6); puts("stopped"); }'
    status, said = under_ulimit(home, resource.RLIMIT_CPU, 1, text)
    assert (status, home.user) == (0, 0) or (status == 3 and "ulimit -t" in said)


NO_CHILDREN = """#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <string.h>
int open64(const char* path, int flags, int mode) {
    int (*real)(const char*, int, int) = dlsym(RTLD_NEXT, "open64");
    return strstr(path, "/children") ? errno = ENOENT, -1 : real(path, flags, mode);
}
int open(const char* path, int flags, int mode) { return open64(path, flags, mode); }
"""


def test_memory_is_watched_on_a_kernel_that_lists_no_children(gridjudge):
    gridjudge.write("kernel.c", NO_CHILDREN)
    subprocess.run("cc -shared -fPIC kernel.c -o kernel.so".split(), check=True, cwd=gridjudge.folder)
    env = {"LD_PRELOAD": str(gridjudge.folder / "kernel.so")}
    assert subprocess.run(["cat", "/proc/thread-self/children"], env=env, capture_output=True).returncode
    write_walls(gridjudge)
    # Each stays under the limit, so only their sum can pass it.
    hog = "import os, time\nos.fork(); os.fork()\nkept = b'x' * (40 << 20)\ntime.sleep(100)\n"
    run = judge_files(gridjudge, "walls", {"a.py": hog}, "--memory-limit", 100, env=env, status=1)["a.py"]
    assert run["verdict"] == "MLE"
