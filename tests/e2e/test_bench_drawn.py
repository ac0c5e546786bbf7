"""bench on a problem of the user's own, with inputs from inputs.yaml or a generator."""

import pytest

QUICK = ["--seconds", "0.01"]
FUNCTION = 'name: solution\nparameters: [{name: numbers, type: "int[]"}]\nreturns: "int[]"\n'
NUMBERS = "values:\n  numbers: {length: [1, 1000000], range: [0, 999]}\n"
SORTS = {
    "a.py": "def solution(numbers):\n    return sorted(numbers)\n",
    "b.js": "function solution(numbers) { return numbers.sort((a, b) => a - b); }\n",
    "c.c": """#include <stdlib.h>
static int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int *solution(int numbers[], size_t n) { qsort(numbers, n, sizeof(int), order); return numbers; }
""",
    "wrong.js": "function solution(numbers) { return numbers.sort(); }\n",
}


@pytest.fixture
def sort(gridjudge):
    for name, text in {"sort/function.yaml": FUNCTION, "sort/inputs.yaml": NUMBERS, **SORTS}.items():
        gridjudge.write(name, text)
    return gridjudge


def script(gridjudge, name, body):
    gridjudge.write(name, f"#!/bin/sh\n{body}\n", 0o755)
    return f"./{name}"


def counted(gridjudge, limits="{type: int, range: [1, 500]}"):
    gridjudge.write("p/inputs.yaml", f"values:\n  n: {limits}\n")
    return script(gridjudge, "cat", "exec cat")


def test_functions_are_timed_at_each_size_with_no_case(sort):
    result = sort.json("bench", "sort", "c.c", "a.py", "b.js", "--size=10", "--size=50000", *QUICK)
    assert [(timed["board"], timed["size"], timed["cells"]) for timed in result["results"][::3]] == [
        ("random 10", 10, None),
        ("random 50000", 50000, None),
    ]
    for timed in result["results"]:
        assert len(timed["solve_ms"]) == len(timed["process_ms"]) >= 2
        assert all(0 < call < process for call, process in zip(timed["solve_ms"], timed["process_ms"]))
        assert [len(inputs) for inputs in timed["by_input"].values()] == [3, 3]
    assert [each["measure"] for each in result["comparisons"]] == ["process", "solve"] * 4
    assert [(fit["solution"], fit["measure"]) for fit in result["growth"]] == [
        (name, measure) for name in ("c.c", "a.py", "b.js") for measure in ("process", "solve")
    ]
    assert all(fit["low"] <= fit["exponent"] <= fit["high"] for fit in result["growth"])


def test_solutions_are_held_to_each_other_and_no_board_is_spoken_of(sort):
    text = sort("bench", "sort", "a.py", "wrong.js", "--size=200", "--size=300", *QUICK, status=1).stdout
    assert text.count("✗ wrong.js: WA") == 1 and "its answer differs from that of a.py" in text
    assert "size^" in text and "board" not in text and "cells" not in text


def test_a_reference_answers_and_is_not_timed(sort):
    assert "--reference" in sort("bench", "sort", "c.c", "--size=9", status=2).stderr
    result = sort.json("bench", "sort", "wrong.js", "c.c", "--reference=a.py", "--size=200", *QUICK, status=1)
    assert [timed["verdict"] for timed in result["results"]] == ["WA", "AC"]


def test_the_largest_size_is_the_default_and_cases_come_first(gridjudge):
    cat = counted(gridjudge)

    def inputs(*words):
        return [timed["board"] for timed in gridjudge.json("bench", "p", cat, *words, *QUICK)["results"]]

    assert inputs() == ["random 500"]
    assert len(inputs("--family=all")) == 8
    gridjudge.write("p/1.in", "1\n")
    gridjudge.write("p/1.ans", "1\n")
    assert inputs() != inputs("--size=max") == ["random 500"]
    assert inputs("--input=p/1.in", "--family=lowest", "--size=7") == ["p/1.in", "lowest 7"]


@pytest.mark.parametrize(
    "words, cause",
    [
        ("--size=5 --size=501", "n is at most 500"),
        ("--size=5x5", "one number"),
        ("--family=maze", "the known ones are random"),
    ],
)
def test_what_the_limits_rule_out_is_refused(gridjudge, words, cause):
    assert cause in gridjudge("bench", "p", counted(gridjudge), *words.split(), status=2).stderr


def test_a_generator_gets_a_seed_and_a_size(gridjudge):
    (gridjudge.folder / "p").mkdir()
    log = gridjudge.folder / "log"  # only timed runs reach it
    solution, generator = script(gridjudge, "s", f"cat >> {log}; echo"), script(gridjudge, "g", 'echo "$@"')
    words = ["bench", "p", solution, "--generator", generator]
    assert "needs --size" in gridjudge(*words, status=2).stderr
    assert "--generator PROGRAM" in gridjudge(*words[:3], status=2).stderr
    result = gridjudge.json(*words, "--seed=5", "--size=40000", "--size=3", *QUICK)
    assert set(log.read_text().splitlines()) == {
        f"{seed} {size}" for seed in (5, 6, 7) for size in (3, 40000)
    }
    assert [(fit["family"], fit["measure"]) for fit in result["growth"]] == [("./g", "process")]


@pytest.mark.parametrize("body, cause", [("exit 4", "gave no input"), ("echo '[1.5]'", "illegal input")])
def test_a_broken_generator_is_no_verdict(sort, body, cause):
    said = sort("bench", "sort", "a.py", "--generator", script(sort, "g", body), "--size=7", status=3).stderr
    assert cause in said and "the size 7" in said


def test_a_wrong_answer_on_a_further_input_names_its_seed(gridjudge):
    cat, ones = counted(gridjudge), script(gridjudge, "ones", "echo 1")
    words = ["p", cat, ones, "--generator", script(gridjudge, "g", "echo $1"), "--size=1", "--size=2"]
    timed = gridjudge.json("bench", *words, *QUICK, status=1)["results"][1]
    assert timed["verdict"] == "WA" and timed["message"].startswith("with --seed 2")


def test_an_answer_may_be_as_long_as_a_large_input(gridjudge):
    generator = script(gridjudge, "g", "yes 123456789 | head -c $2")
    result = gridjudge.json(
        "bench", "p", counted(gridjudge), "--generator", generator, "--size=9000000", *QUICK
    )
    assert result["results"][0]["verdict"] == "AC"
