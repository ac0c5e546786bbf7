"""Where a test turns on a close timing, a stand-in for hyperfine reports it."""

import json
import os
import shutil
import signal
import subprocess
import time

import pytest
from conftest import PROGRAM

BOARD = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]"
QUICK = ["--seconds", "0.01"]
SMALL = ["--family", "open", "--size", "20", *QUICK]
GATE = ["--max-slowdown", "10"]


def script(gridjudge, name, body):
    gridjudge.write(name, f"#!/bin/sh\n{body}\n", 0o755)
    return f"./{name}"


def on_board(gridjudge, *words, **options):
    gridjudge.write("board", BOARD)
    return gridjudge.json("bench", "block-move", *words, "--board", "board", *QUICK, **options)


def by_solution(result):
    return {timed["solution"]: timed for timed in result["results"]}


def fake_hyperfine(gridjudge, body, version="1.15.0"):
    script(gridjudge, "bin/hyperfine", f'[ "$1" != --version ] || exec echo hyperfine {version}\n{body}')
    return {"PATH": f"{gridjudge.folder}/bin:{os.environ['PATH']}"}


def with_times(gridjudge, *milliseconds, cpu=(0, 0)):
    """A hyperfine that runs nothing, and gives each solution in turn the time that is listed for it."""
    program = f"""import json, sys
subjects = [int(word.split()[1].split(".")[0]) for word in sys.argv if word.endswith(".invocation")]
runs = [{{"mean": {milliseconds}[i] / 1000, "user": {cpu}[i] / 1000, "exit_codes": [0]}} for i in subjects]
json.dump({{"results": runs}}, open("times.json", "w"))
"""
    return fake_hyperfine(gridjudge, f'exec python3 -S {gridjudge.write("times.py", program)} "$@"')


def test_by_default_every_solver_meets_its_baseline_on_every_family(gridjudge):
    result = gridjudge.json("bench", "--size", "12", *QUICK)
    boards = sum(len(problem["families"]) for problem in gridjudge.json("list")["problems"])
    assert len({timed["board"] for timed in result["results"]}) == boards >= 12
    for timed in result["results"]:
        assert len(timed["process_ms"]) == len(timed["solve_ms"]) >= 2
        assert all(solve < process for solve, process in zip(timed["solve_ms"], timed["process_ms"]))
        assert timed["memory_kib"] > 0 and timed["cpu_ms"] > 0 and timed["cells"] == 144
    comparisons = result["comparisons"]
    assert len(comparisons) == 2 * (len(result["results"]) - boards)
    assert {each["baseline"] for each in comparisons} == {"array", "scan"}
    assert all(each["low"] <= each["ratio"] <= each["high"] and not each["gate"] for each in comparisons)
    assert result["machine"]["cores"] >= 1 and result["machine"]["hyperfine"][0].isdigit()


def test_runs_are_interleaved_and_get_the_board(gridjudge):
    # The checking run is contained, so only the timed ones reach the log.
    log = gridjudge.folder / "log"
    names = [script(gridjudge, n, f'read -r in; echo "{n} $in" >> {log}; echo 7') for n in "AB"]
    result = on_board(gridjudge, *names)
    timed = log.read_text().splitlines()[-2 * len(result["results"][0]["process_ms"]) :]
    assert timed[:4] == [f"{name} {BOARD}" for name in "ABBA"]


@pytest.mark.parametrize("second, rounds", [(50, 4), (500, 2)])
def test_two_rounds_are_enough_only_for_a_clear_case(gridjudge, second, rounds):
    twins = [script(gridjudge, name, "sleep 0.06; echo 7") for name in "AB"]
    result = on_board(gridjudge, *twins, env=with_times(gridjudge, 50, second))
    assert [len(timed["process_ms"]) for timed in result["results"]] == [rounds, rounds]


def test_a_source_file_gets_the_sites_boards(gridjudge):
    name = "#1 it's 풀이.c"
    gridjudge.write(
        name, "#include <stddef.h>\nint solution(int** b, size_t r, size_t c) { return r + c - 3; }"
    )
    result = gridjudge.json("bench", "block-move", name, "array", *QUICK, status=1)
    mine = {timed["family"]: timed for timed in result["results"] if timed["solution"] == name}
    assert mine["open"]["process_ms"] and mine["open"]["solve_ms"] and mine["open"]["cells"] == 100 * 100
    assert (mine["gate:10"]["verdict"], mine["gate:10"]["process_ms"]) == ("WA", [])
    assert "sealed:20" not in mine
    assert {each["measure"] for each in result["comparisons"]} == {"process", "solve"}


def test_a_plain_folder_is_timed_on_its_largest_cases(gridjudge):
    for length in range(1, 6):
        gridjudge.write(f"echo/{length}.in", "x" * length + "\n")
        gridjudge.write(f"echo/{length}.out", "x" * length + "\n")
    cat, other = script(gridjudge, "cat", "exec cat"), script(gridjudge, "other", "echo no")
    result = gridjudge.json("bench", "echo", cat, *QUICK)
    assert [timed["board"][-1] for timed in result["results"] if timed["process_ms"]] == ["5", "4", "3"]

    result = gridjudge.json(
        "bench", "echo", other, "--baseline", cat, "--board", "-", *QUICK, stdin="hi", status=1
    )
    assert [timed["verdict"] for timed in result["results"]] == ["WA", "AC"]


def test_an_input_of_the_users_own_is_fed_byte_for_byte(gridjudge):
    gridjudge.write("count/1.in", "")
    gridjudge.write("count/1.out", "0")
    count, six = script(gridjudge, "bytes", "exec wc -c"), script(gridjudge, "six", "echo 6")
    result = gridjudge.json("bench", "count", count, six, "--board", "-", *QUICK, stdin="\ufeffa\r\n")
    assert [timed["verdict"] for timed in result["results"]] == ["AC", "AC"]


def test_a_compile_error_fails_the_run(gridjudge):
    gridjudge.write("bad.c", "int solution(int** b, unsigned long r, unsigned long c) { return oops; }")
    timed = by_solution(on_board(gridjudge, "bad.c", "array", status=1))
    assert timed["bad.c"]["verdict"] == "CE" and "oops" in timed["bad.c"]["message"]
    assert timed["array"]["process_ms"]


def test_a_time_out_is_shown_and_fails_only_a_gate(gridjudge):
    words = ["array", script(gridjudge, "asleep", "exec sleep 60"), "--time-limit", "0.5"]
    assert by_solution(on_board(gridjudge, *words))["./asleep"]["verdict"] == "TLE"
    gated = on_board(gridjudge, *words, "--baseline", "array", *GATE, status=1)
    assert by_solution(gated)["./asleep"]["failed"]


@pytest.mark.parametrize("trouble, verdict, status", [("exit 4", "RE", 1), ("exec sleep 60", "TLE", 0)])
def test_trouble_in_a_timed_run_is_the_solutions(gridjudge, trouble, verdict, status):
    fickle = script(
        gridjudge, "fickle", f'[ -z "$HYPERFINE_RANDOMIZED_ENVIRONMENT_OFFSET" ] || {trouble}; echo 7'
    )
    timed = by_solution(on_board(gridjudge, "array", fickle, "--time-limit", "0.5", status=status))
    assert timed[fickle]["verdict"] == verdict and "timed run" in timed[fickle]["message"]
    assert not timed[fickle]["process_ms"] and len(timed["array"]["process_ms"]) >= 2


def test_a_time_out_is_sat_out_only_once(gridjudge):
    gridjudge.write("p/problem.yaml", "problem_format_version: 2025-09\nname: p\nlimits: {time_limit: 1}\n")
    gridjudge.write("p/gridjudge.yaml", "puzzle: block-move\n")
    gridjudge.write("p/data/sample/1.in", BOARD)
    gridjudge.write("p/data/sample/1.ans", "7")
    result = gridjudge.json(
        "bench", "p", "naive", "--family=open", "--size=2000", "--size=2001", "--size=9", *QUICK
    )
    seen = [(timed["verdict"], "earlier board" in (timed["message"] or "")) for timed in result["results"]]
    assert seen == [("TLE", False), ("TLE", True), ("AC", False)]


def test_a_slow_solver_is_timed_beside_the_baseline_on_a_board_that_it_can_finish(gridjudge):
    words = ["block-move", "naive", "array", "--family=open", "--json=result.json", *QUICK]
    text = gridjudge("bench", *words).stdout
    result = json.loads((gridjudge.folder / "result.json").read_text())
    assert {timed["verdict"] for timed in result["results"]} == {"AC"} and not result["growth"]
    naive = by_solution(result)["naive"]
    assert naive["instead_of"] == "open 2048x2048" and naive["cells"] < 200**2
    beside = [timed["solution"] for timed in result["results"] if timed["index"] == naive["index"]]
    assert beside == ["naive", "array"]
    assert {each["board"] for each in result["comparisons"]} == {naive["board"]}
    assert f"naive at {naive['board'].split()[1]}" in text


def test_a_slowdown_is_not_hidden_by_a_smaller_board(gridjudge):
    """The new one is quick on every board but the usual one."""
    hangs = script(gridjudge, "hangs", "[ $(wc -c) -lt 9999 ] || exec sleep 60; echo 47")
    words = ["block-move", hangs, "--baseline=array", "--family=open", "--time-limit=0.2", *QUICK]
    gated = gridjudge.json("bench", *words, *GATE, status=1)
    assert [(timed["verdict"], timed["cells"]) for timed in gated["results"]] == [
        ("TLE", 10000),
        ("AC", 10000),
    ]
    assert [each["board"] for each in gridjudge.json("bench", *words)["comparisons"]] == ["open 25x25"]


@pytest.mark.parametrize(
    "ms, gate, verdict", [(60, "tripped", "slower"), (54, "passed", "slower"), (5, "passed", "faster")]
)
def test_the_gate_trips_one_way_only(gridjudge, ms, gate, verdict):
    new, old = (script(gridjudge, name, "echo 7") for name in ("new", "old"))
    options = dict(env=with_times(gridjudge, ms, 50), status=gate == "tripped")
    (compared,) = on_board(gridjudge, new, "--baseline", old, *GATE, **options)["comparisons"]
    assert (compared["gate"], compared["verdict"], compared["ratio"]) == (
        gate,
        verdict,
        pytest.approx(ms / 50),
    )


def on_a_crowded_core(gridjudge, *words, **options):
    """With a rival for its one core, so that the machine is busy whatever else it does."""
    core = {min(os.sched_getaffinity(0))}
    with subprocess.Popen(["sh", "-c", "while :; do :; done"]) as rival:
        try:
            os.sched_setaffinity(rival.pid, core)
            return on_board(gridjudge, *words, preexec_fn=lambda: os.sched_setaffinity(0, core), **options)
        finally:
            rival.kill()


@pytest.mark.parametrize(
    "wall, cpu, gate, ratio",
    [(50, 13.5, "tripped", 1.35), (58, 10, "passed", 1), (100, 10, "tripped", 2), (25, 13.5, "unsure", 1.35)],
    ids=["more work", "more waiting", "asleep", "more threads"],
)
def test_a_busy_machine_goes_by_cpu_time(gridjudge, wall, cpu, gate, ratio):
    new, old = (script(gridjudge, name, "echo 7") for name in ("new", "old"))
    strict = ["--unsure", "fail"]
    options = dict(env=with_times(gridjudge, wall, 50, cpu=(cpu, 10)), status=gate != "passed")
    (compared,) = on_a_crowded_core(gridjudge, new, "--baseline", old, *GATE, *strict, **options)[
        "comparisons"
    ]
    assert (compared["gate"], compared["ratio"]) == (gate, pytest.approx(ratio))
    assert bool(compared["busy_rounds"]) == (ratio != 2)


def test_a_gate_whose_baseline_never_finished_is_an_error(gridjudge):
    asleep = script(gridjudge, "asleep", "exec sleep 60")
    done = gridjudge(
        "bench", "block-move", "array", "--baseline", asleep, *GATE, *SMALL, "--time-limit=0.5", status=2
    )
    assert "compared nothing" in done.stderr and "passed" not in done.stdout


def old_build(gridjudge, solve):
    """One that has `array` alone, and hands the tiny board on standard input to the real program."""
    return script(
        gridjudge, "old", f'[ $5 = array ] || exit 2\n[ $3 != - ] || exec "{PROGRAM}" "$@"\n{solve}'
    )


def test_against_a_copy(gridjudge):
    shutil.copy(PROGRAM, gridjudge.folder / "copy")
    result = gridjudge.json(
        "bench", "wallpaper", "--against", "copy", "--family=dense", "--threads=1", "--size=9", *QUICK
    )
    assert len(result["comparisons"]) == len(result["results"]) >= 8
    assert list(by_solution(result))[:3] == ["collect", "old:collect", "scan"]
    assert all(each["baseline"] == "old:" + each["solution"] for each in result["comparisons"])


def test_the_solve_alone_trips_the_gate_and_a_new_solver_does_not(gridjudge):
    instant = """sleep 0.05; case "$*" in *--json*) echo '{"solve_ms": 0.001}';; *) echo 597;; esac"""
    words = ["array", "bidir", "--against", old_build(gridjudge, instant), "--family=open", "--size=300"]
    result = gridjudge.json("bench", "block-move", *words, *GATE, *QUICK, status=1)
    assert "solve" in [each["measure"] for each in result["comparisons"] if each["gate"] == "tripped"]
    new = by_solution(result)["bidir"]
    assert new["message"] == "new in this build" and new["process_ms"] and not new["failed"]


def test_the_old_builds_wrong_answer_is_not_held_against_the_new(gridjudge):
    result = on_board(gridjudge, "array", "--against", old_build(gridjudge, "echo 8"))
    assert by_solution(result)["old:array"]["verdict"] == "WA"


@pytest.mark.parametrize(
    "words, cause",
    [
        ("block-move --family dense", "family of wallpaper"),
        ("--family forest", "unknown family"),
        ("--size 40000", "--size"),
        ("--board x", "needs its problem"),
        ("block-move --board missing", "missing"),
        ("block-move quick", "quick"),
        ("block-move --max-slowdown 10", "--baseline or --against"),
        ("block-move --unsure maybe", "pass or fail"),
        ("block-move --measure cycles", "time or instructions"),
        ("block-move --size 0", "--size"),
        ("block-move --size 1e5", "--size"),
        ("block-move --base HEAD", "make bench BASE="),
        ("block-move --generator g --family open", "one of them"),
        ("block-move array --baseline array --max-slowdown 10", "nothing to compare"),
        ("block-move --against missing", "--against"),
        ("block-move --against /bin/true", "--against"),
        ("block-move /bin/true --against missing", "--against missing"),
    ],
)
def test_bad_usage(gridjudge, words, cause):
    assert cause in gridjudge("bench", *words.split(), status=2).stderr


def test_a_missing_hyperfine_names_its_package(gridjudge):
    assert "install hyperfine" in gridjudge("bench", *SMALL, env={"PATH": "/nowhere"}, status=3).stderr


def test_an_old_hyperfine_names_the_version_needed(gridjudge):
    env = fake_hyperfine(gridjudge, "exit 2", version="1.9.0")
    assert "hyperfine 1.13 or later" in gridjudge("bench", *SMALL, env=env, status=3).stderr


@pytest.mark.parametrize("body", ["kill -SEGV $$", "exit 0", "echo '{' > times.json", "exec sleep 600"])
def test_a_broken_hyperfine_is_the_judges_fault(gridjudge, body):
    earlier = gridjudge.write("result.json", "earlier")
    words = ["block-move", "array", *SMALL, "--time-limit", "0.5", "--json", earlier]
    assert "hyperfine" in gridjudge("bench", *words, env=fake_hyperfine(gridjudge, body), status=3).stderr
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing(gridjudge, interrupt):
    earlier, pid = gridjudge.write("result.json", "earlier"), gridjudge.write("pid", "")
    env = {**gridjudge.env, **fake_hyperfine(gridjudge, f"echo $$ > {pid}; exec sleep 600")}
    with subprocess.Popen(
        [PROGRAM, "bench", "block-move", "array", *SMALL, "--json", earlier], env=env
    ) as bench:
        while not pid.read_text() and bench.poll() is None:
            time.sleep(0.01)
        bench.send_signal(interrupt)
    assert bench.returncode == -interrupt
    assert earlier.read_text() == "earlier" and not list(gridjudge.temp.iterdir())
    assert not os.path.exists(f"/proc/{int(pid.read_text())}")
