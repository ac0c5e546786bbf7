"""Joining results: shards give the whole run's result, and anything else is named."""

import json
import subprocess

import pytest
from conftest import PROGRAM
from results import benched, case, compared, growing_benchmark, judged, run, timed

MEASURED = {"cpu_ms", "wall_ms", "memory_kib", "call_ms", "process_ms", "solve_ms", "ratio", "low", "high"}
MEASURED |= {"by_input", "rounds", "busy_rounds"}


def unmeasured(value):
    if isinstance(value, dict):
        return {key: unmeasured(item) for key, item in value.items() if key not in MEASURED}
    return [unmeasured(item) for item in value] if isinstance(value, list) else value


def in_parallel(gridjudge, count, *args):
    numbers = [str(number) for number in range(1, count + 1)]
    command = [
        "parallel",
        "--will-cite",
        "--quote",
        PROGRAM,
        *args,
        f"--shard={{}}/{count}",
        "--json=shard{}.json",
    ]
    subprocess.run(
        [*command, ":::", *numbers], cwd=gridjudge.folder, env=gridjudge.env, capture_output=True, timeout=300
    )
    return [f"shard{number}.json" for number in reversed(numbers)]


@pytest.mark.parametrize("count, options", [(3, []), (2, ["--keep-going"]), (13, [])])
def test_judge_shards_join_to_the_whole_run(gridjudge, count, options):
    for number in range(1, 6):
        for group in ("sample", "secret"):
            gridjudge.write(f"echo/data/{group}/{number}.in", f"{number}\n")
            gridjudge.write(f"echo/data/{group}/{number}.ans", f"{number}\n")
    gridjudge.write("echo/problem.yaml", "name: Echo\n")
    gridjudge.write("right", "#!/bin/sh\ncat\n", 0o755)
    gridjudge.write("wrong", "#!/bin/sh\ntr 24 00\n", 0o755)
    gridjudge.write("broken.c", "int main(")
    args = ["judge", "./echo", "./right", "./wrong", "broken.c", *options]
    whole = gridjudge.json(*args, status=1)
    assert [run["verdict"] for run in whole["runs"]] == ["AC", "WA", "CE"]
    joined = gridjudge.json("report", *in_parallel(gridjudge, count, *args), status=1)
    assert unmeasured(joined) == unmeasured(whole)


def test_an_expected_failure_in_one_shard_is_expected_of_the_whole(gridjudge):
    args = ["judge", "block-move", "naive", "--all", "--group=large", "--time-limit=0.1"]
    (joined,) = gridjudge.json("report", *in_parallel(gridjudge, 2, *args))["runs"]
    assert [test["verdict"] for test in joined["cases"]].count("TLE") == 1 and joined["as_expected"]


def test_bench_shards_join_to_the_whole_run(gridjudge):
    args = "bench block-move array set --baseline=array --family=open --size=8 --size=9 --size=10 --seconds=0.5".split()
    whole, joined = gridjudge.json(*args), gridjudge.json("report", *in_parallel(gridjudge, 2, *args))
    for result in (whole, joined):
        assert all(comparison.pop("verdict") for comparison in result["comparisons"])
        result["growth"] = [(fit["solution"], fit["measure"]) for fit in result["growth"]]
    assert len(whole["results"]) == 6 and len(whole["growth"]) == 4
    assert unmeasured(joined) == unmeasured(whole)


def test_shards_of_different_runs_do_not_join(gridjudge):
    for number, limit in ((1, 5), (2, 6)):
        gridjudge(
            "judge",
            "wallpaper",
            "scan",
            f"--time-limit={limit}",
            f"--shard={number}/2",
            f"--json={number}.json",
        )
    assert (
        "2.json (shard 2/2) is not of the same run"
        in gridjudge("report", "1.json", "2.json", status=2).stderr
    )


def shard(number, count, index=None, **more):
    part = run("a", case(f"g/{number}"))
    part["cases"][0]["index"] = number - 1 if index is None else index
    return {**judged(part), "shard": [number, count], "case_count": count, **more}


def join(gridjudge, results, status=0):
    paths = [
        gridjudge.write(f"{name}.json", json.dumps(result)).name for name, result in zip("abcd", results)
    ]
    return gridjudge("report", *paths, "--json=-", status=status)


@pytest.mark.parametrize(
    "results, said",
    [
        ([shard(1, 3), shard(3, 3)], "shard 2/3 is missing"),
        ([shard(2, 3)], "shards 1/3, 3/3 are missing"),
        ([shard(1, 2), shard(2, 2), shard(1, 2)], "shard 1/2 is given twice, as a.json and as c.json"),
        ([shard(1, 2), shard(2, 3)], "b.json is shard 2/3, but a.json is shard 1/2"),
        ([shard(1, 2), shard(2, 2, plan="other")], "b.json (shard 2/2) is not of the same run as a.json"),
        ([shard(1, 2), shard(2, 2, runs=[])], "b.json (shard 2/2) is not of the same run as a.json"),
        ([shard(1, 2), shard(2, 2, index=0)], "a shard is damaged"),
        ([shard(1, 2), shard(2, 2, runs=[run("a")])], "a shard is damaged"),
        ([judged(), shard(1, 2)], "b.json is a shard, but a.json is a whole run"),
        ([judged(), judged()], "given twice, as a.json and as b.json"),
        ([judged(), benched([])], "b.json is a result of bench, but a.json is one of judge"),
        ([benched([]), benched([], max_slowdown=5)], "different --max-slowdown"),
        ([benched([]), benched([], machine={"valgrind": "3"})], "one of instructions"),
        ([benched([], max_slowdown=5, shard=[1, 1])], "the gate compared nothing"),
        ([{"format": 1, "command": "solve"}] * 2, "results of solve cannot be joined"),
    ],
)
def test_what_does_not_belong_together_is_named(gridjudge, results, said):
    done = join(gridjudge, results, status=2)
    assert said in done.stderr and not done.stdout


def test_whole_results_join_too(gridjudge):
    joined = json.loads(join(gridjudge, [judged(run(name, case("g/1"))) for name in "xy"]).stdout)
    assert [run["solution"] for run in joined["runs"]] == ["x", "y"]

    other = timed("set", 5, 25)
    elsewhere = benched(
        [other], [compared(other, "array", 2, "slower")], machine={"cpu": "Other", "cores": 2}
    )
    joined = json.loads(join(gridjudge, [growing_benchmark(), elsewhere]).stdout)
    assert joined["machine"] == {"cpu": "Test | Other", "cores": 2}
    assert joined["results"][-1]["index"] == joined["comparisons"][-1]["index"] > 100
