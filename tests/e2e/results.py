"""Results written by hand, for reports of what is hard to bring about on demand."""

SQUARE = "[[0,0,0,0,0],[0,1,0,0,0],[0,0,0,0,0],[0,0,1,0,1],[0,0,0,0,0]]\n"


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def case(name, verdict="AC", **failure):
    ran = verdict != "SKIP"
    return {
        "name": name,
        "group": name.split("/")[-2],
        "verdict": verdict,
        "cpu_ms": 12.5 * ran,
        "wall_ms": 14 * ran,
        "memory_kib": 9216 * ran,
        "call_ms": 0.25 if ran else None,
        "failure": failure or None,
    }


def wrong(name, answer="11\n", output="12\n", at=1, **more):
    failure = {"message": "wrong", "input": SQUARE, "printed": "", "difference": {"answer": at, "output": at}}
    return case(name, "WA", answer=answer, output=output, **{**failure, **more})


def first_failure(verdicts):
    return next((verdict for verdict in verdicts if verdict not in ("AC", "SKIP")), "AC")


def run(solution, *cases, expect=None, **more):
    groups = []
    for name in dict.fromkeys(test["group"] for test in cases):
        verdict = first_failure(test["verdict"] for test in cases if test["group"] == name)
        expected = (expect or {}).get(name, "AC")
        points = {"score": 50 * (verdict == "AC"), "max_score": 50}
        groups.append(
            {"name": name, "verdict": verdict, "expected": expected, "efficiency": name == "speed", **points}
        )
    return {
        "problem": "block-move",
        "puzzle": "block-move",
        "solution": solution,
        "verdict": first_failure(group["verdict"] for group in groups),
        "expected": first_failure(group["expected"] for group in groups),
        "as_expected": all(group["verdict"] == group["expected"] for group in groups),
        "score": sum(group["score"] for group in groups),
        "max_score": 50 * len(groups),
        "limits": {"seconds": 10, "memory_mib": 1024},
        "rerun": f"gridjudge judge block-move {solution}",
        "stress": f"gridjudge stress block-move {solution}",
        "groups": groups,
        "cases": [{**test, "index": index} for index, test in enumerate(cases)],
        **more,
    }


def judged(*runs):
    return {
        "format": 1,
        "command": "judge",
        "shard": None,
        "plan": "p",
        "keep_going": False,
        "case_count": sum(len(run["cases"]) for run in runs),
        "runs": list(runs),
    }


def timed(solution, ms, side=100, **more):
    samples = [ms * 0.875, ms * 3, ms] if ms else []
    return {
        **{
            "problem": "block-move",
            "board": f"open {side}x{side}",
            "family": "open",
            "cells": side**2,
            "index": side,
        },
        **{"solution": solution, "verdict": "AC", "cpu_ms": ms + 1, "memory_kib": 2048},
        **{"process_ms": [sample + 1 for sample in samples], "solve_ms": samples, **more},
    }


def compared(result, baseline, ratio, verdict, measure="process", gate=None):
    return {
        **{key: result[key] for key in ("problem", "board", "index", "solution")},
        **{"baseline": baseline, "measure": measure, "verdict": verdict, "gate": gate},
        **{"ratio": ratio, "low": round(ratio / 1.035, 6), "high": round(ratio * 1.035, 6)},
    }


def benched(results, comparisons=(), **more):
    head = {
        "format": 1,
        "command": "bench",
        "shard": None,
        "plan": "p",
        "machine": {"cpu": "Test", "cores": 2},
    }
    return {**head, "max_slowdown": None, "results": results, "comparisons": list(comparisons), **more}


def mixed_judging():
    return judged(
        run("naive", case("rules/1"), case("speed/open", "TLE", message="slow"), expect={"speed": "TLE"}),
        run("auto", case("rules/1"), case("speed/open")),
        run("블록이동하기.py", wrong("rules/1", printed="queue: 3\n"), wrong("speed/open")),
    )


def study_group():
    """Five members' files, given in an order that is not their rank."""
    a, b, c = "rules/a", "rules/b", "speed/c"
    members = {
        "han": [wrong(a), case(b, "SKIP"), wrong(c)],
        "kim": [case(a), case(b), {**case(c), "cpu_ms": 90}],
        "lee": [case(a), wrong(b), case(c)],
        "seo": [case(a), case(b), wrong(c)],
        "yun": [case(a), case(b), {**case(c), "cpu_ms": 40}],
    }
    return judged(
        *(run(f"/home/study/{name}/프로그래머스/60063/main.py", *cases) for name, cases in members.items())
    )


def growing_benchmark(sides=(25, 50, 100)):
    results, comparisons = [], []
    for side in sides:
        results += [timed("naive", side**4 / 1e5, side), timed("array", side**2 / 500, side)]
        results += [timed("auto", side**2 / 25000, side)]
        for measure in ("process", "solve"):
            comparisons.append(compared(results[-3], "array", side**2 / 200, "slower", measure))
            comparisons.append(compared(results[-1], "array", 0.02, "faster", measure))
    return benched(results, comparisons)


HOSTILE = (
    "\x1b[2J\0\x01\x08\x0b\x9b\u202e\uffff\r\n\t'\"></pre></title><img src=x onerror=alert(1)><script>alert(1)</script>"
    "]]>&amp;|\\|**[a](https://example.com)@all %s%n\n```\n````\n# "
)


def hostile_results():
    """Results with HOSTILE in every text that a report shows."""
    h = HOSTILE
    test = {**wrong("g/1", h, h, message=h, input=h, printed=h), "name": h, "group": h}
    named = {"problem": h, "rerun": h, "stress": h, "note": h}
    broken = run(h, case("g/1", "SKIP"), verdict="CE", as_expected=False, compile_error=h, expected=h)
    times = [timed(h, 1, side, problem=h, board=h, family=h, message=h, failed=True) for side in (5, 9)]
    times += [{**times[0], "index": 1, "instead_of": h, "is_new": True}]
    ratios = [compared(times[0], h, 2, h, h, "tripped")]
    moved = {**ratios[0], "before": ratios[0], "after": ratios[0]}
    answers = [{"solution": h, "output": h}, {"solution": h + "2", "verdict": "RE", "message": h}]
    found = {
        **dict.fromkeys(("input", "answer", "output", "message", "printed", "input_file"), h),
        "verdict": "WA",
    }
    searched = {
        **dict(format=1, command="stress", problem=h, solution=h, solutions=[h, h], note=h, keep=h),
        **dict(ok=False, seed=1, seconds=1, tried=1),
        "inputs": {"file": h, "unread": [h], "guessed": [h], "size_name": h, "largest_tried": 1},
    }
    return [
        judged(run(h, test, **named), run(h + "2", test, **named), broken),
        judged(
            run(
                h,
                {**case("g/1"), "output": h, "printed": h},
                {**case("g/2"), "output": h, "exchange": h},
                test,
            )
        ),
        benched(times, ratios, machine={h.replace("\0", ""): h}, max_slowdown=10),
        {"format": 1, "command": "solve", "answer": h, "solver": [h], "```": " "},
        benched(times, [compared(times[2], "old:" + h, 2, h, "solve")], base=h),
        benched(times, ratios, changes=[moved]),
        searched,
        {**searched, "compile_error": h},
        {**searched, "load_failure": {"verdict": "RE", "message": h, "printed": h}},
        {**searched, "counterexample": {**found, "answers": answers}, "also_slow": found},
        {
            **searched,
            "counterexample": {**found, "input": "[1]", "shrunk": h, "minimal": True},
            "parameters": [h],
        },
    ]
