"""What each report says, and that users' text stays text in it."""

import html
import json
import os
import pty
import re
import subprocess
import termios
import unicodedata
import xml.etree.ElementTree as ET

import pytest
from conftest import PROGRAM, ROOT
from results import (
    HOSTILE,
    benched,
    case,
    compared,
    growing_benchmark,
    hostile_results,
    judged,
    mixed_judging,
    run,
    timed,
    words,
    wrong,
)


def width(line):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)


def test_a_table_of_solutions_lines_up_and_explains_only_what_was_not_expected(report):
    assert report(mixed_judging(), status=1) == (
        """\
block-move  limits 10 s, 1024 MiB

solution               score  rules  speed   slowest, CPU  in solution, wall   memory
1 ✓ auto ★           100/100  AC 50  AC 50        12.5 ms            0.25 ms  9.0 MiB
2 ✓ naive             50/100  AC 50  TLE* 0       12.5 ms            0.25 ms  9.0 MiB
3 ✗ 블록이동하기.py    0/100  WA 0   WA 0         12.5 ms            0.25 ms  9.0 MiB

★ auto is the fastest of those accepted: 12.5 ms on its slowest case. That is one run; bench tells
close ones apart.

* naive gets TLE (time limit exceeded) in speed, as expected.

1 of 3 solutions failed.

✗ 블록이동하기.py: WA (wrong answer) on rules/1
  why       wrong
  input     [[0,0,0,0,0],[0,1,0,0,0],[0,0,0,0,0],[0,0,1,0,1],[0,0,0,0,0]]
  5 x 5     . . . . .
            . # . . .
            . . . . .
            . . # . #
            . . . . .
  expected  11
  got       12
             ^
  printed   queue: 3
  rerun     gridjudge judge block-move 블록이동하기.py --case rules/1

It also fails speed/open (WA).

To search for the smallest input that it fails:
  search    gridjudge stress block-move 블록이동하기.py
"""
    )


@pytest.mark.parametrize("most, shown", [(100, " 12.5/100"), (None, " 12.5"), (0, "")])
def test_a_score_with_or_without_a_bound(report, most, shown):
    lines = words(report(judged(run("a", case("g/1"), score=12.5, max_score=most))))
    assert f"total AC{shown} 1/1 12.5 ms 0.25 ms 9.0 MiB" in lines


def test_an_input_of_the_users_own_is_rerun_without_a_case_name(report):
    own = run("a", {**wrong("input/input"), "name": "input"}, rerun="gridjudge judge block-move a --input b")
    assert "rerun gridjudge judge block-move a --input b" in words(report(judged(own), status=1))


@pytest.mark.parametrize("name", ["input", "secret/input/input"])
def test_a_case_is_not_taken_for_an_input_of_the_users_own(gridjudge, name):
    stem = f"p/data/{name}" if "/" in name else f"p/{name}"
    gridjudge.write(f"{stem}.in", "")
    gridjudge.write(f"{stem}.ans", "1")
    gridjudge.write("a --input b", "#!/bin/sh\necho 2\n", 0o755)
    assert f"b' --case {name}\n" in gridjudge("judge", "p", "./a --input b", status=1).stdout


def test_right_but_slow_is_said_only_of_a_solution_that_is(report):
    slow = case("speed/open", "TLE", message="slow")
    assert "Right but slow" in report(judged(run("a", case("rules/1"), slow)), status=1)
    for rules in (wrong("rules/1"), case("rules/1", "TLE", message="slow")):
        assert "Right but slow" not in report(judged(run("a", rules, slow)), status=1)


@pytest.mark.parametrize(
    "failed, status, said, element",
    [
        (run("a", case("speed/1"), expect={"speed": "TLE"}), 1, "expected to get TLE, but got AC", "failure"),
        (
            run("a", case("g/1", "SKIP"), verdict="CE", as_expected=False, compile_error="a.c:3"),
            1,
            "a.c:3",
            "failure",
        ),
        (run("a", case("g/1", "JE", message="the checker crashed")), 3, "the checker crashed", "error"),
    ],
)
def test_a_failure_that_is_no_wrong_case(report, failed, status, said, element):
    assert said in report(judged(failed), status=status)
    assert len(ET.fromstring(report(judged(failed), "junit", status)).findall(f".//{element}")) == 1


@pytest.mark.parametrize(
    "output, at, pointed",
    [
        ("1 2 \n", 3, "·"),
        ("1\t2\n", 1, "→2"),
        ("1 2\n", 3, "↵"),
        ("1 2", 3, "(end)"),
        ("1 2\n", 99, "(end)"),
        ("가나다\n", 7, "다"),
        ("1 " * 500 + "X" + " 1" * 500, 1000, "X 1"),
        ("가" * 301 + "X", 903, "X"),
        ("1\n" * 500 + "X\n" + "1\n" * 500, 1000, "X"),
    ],
    ids=lambda value: str(value)[:8],
)
def test_the_caret_points_at_the_first_difference(report, output, at, pointed):
    lines = report(judged(run("a", wrong("g/1", "0\n", output, at))), status=1).splitlines()
    caret = max(i for i, line in enumerate(lines) if line.strip() == "^")
    above, column = lines[caret - 1], lines[caret].index("^")
    assert any(width(above[:i]) == column and above[i:].startswith(pointed) for i in range(len(above)))
    assert len(lines) < 40 and max(map(width, lines)) <= 100


def test_many_groups_and_long_texts_fit_120_columns_and_lose_no_group(report):
    cases = [case(f"group{i}/1") for i in range(30)] + [
        wrong("last/1", printed="가" * 5000 + "\n" * 900 + "end")
    ]
    text = report(
        judged(*(run(name, *cases, rerun="", stress=None) for name in ("a/a.py", "폴더/" * 30 + "b.py"))),
        status=1,
    )
    assert max(map(width, text.splitlines())) <= 120 and len(text.splitlines()) < 150
    assert all(f"group{i}" in text.split() for i in range(30))
    assert re.search(r"✗ 폴더.*….*/b\.py +\d+/\d+ +AC", text)


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_colour_on_a_terminal(gridjudge, no_color, coloured):
    path = gridjudge.write("result.json", json.dumps(mixed_judging()))
    screen, terminal = pty.openpty()
    subprocess.run([PROGRAM, "report", path], stdout=terminal, env={**gridjudge.env, "NO_COLOR": no_color})
    assert (b"\x1b[32mAC\x1b[0m" in os.read(screen, 4096)) == coloured
    os.close(screen), os.close(terminal)


@pytest.mark.parametrize(
    "columns, headers",
    [
        (80, ["solution score rules speed", "solution slowest, CPU in solution, wall memory"]),
        (160, ["solution score rules speed slowest, CPU in solution, wall memory"]),
    ],
)
def test_a_table_fits_the_terminal_and_breaks_before_the_costs(gridjudge, columns, headers):
    cases = [case(f"{group:_<23}/1") for group in ("rules", "speed")]
    result = judged(run("a.py", *cases), run("b.py", *cases))
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, columns))
    path = gridjudge.write("result.json", json.dumps(result))
    subprocess.run([PROGRAM, "report", path], stdout=terminal, env={**gridjudge.env, "NO_COLOR": "1"})
    lines = words(os.read(screen, 4096).decode().replace("_", ""))
    assert [line for line in lines if line.startswith("solution")] == headers
    os.close(screen), os.close(terminal)


@pytest.mark.parametrize(
    "ratio, low, high, verdict, said",
    [
        (40, 12, 133, "slower", "40.0× slower 12…133×"),
        (0.025, 0.01, 0.2, "faster", "40.0× faster 5.0…100×"),
        (3, 0.5, 18, "unsure", "unsure 0.5…18×"),
        (0.98, 0.965, 0.999, "same", "same -4…+0%"),
    ],
)
def test_every_ratio_shows_its_interval(report, ratio, low, high, verdict, said):
    mine = timed("mine", ratio)
    comparison = {**compared(mine, "array", ratio, verdict), "low": low, "high": high}
    assert said in report(benched([mine, timed("array", 1)], [comparison]))


def test_only_the_slowest_unsure_comparisons_are_spelled_out(report):
    results = [timed(f"s{percent}", 1) for percent in (3, 9, 1, 7, 5)]
    unsure = [
        compared(each, "x", 1 + int(each["solution"][1]) / 100, "unsure", gate="unsure") for each in results
    ]
    text = report(benched(results, unsure, max_slowdown=10))
    assert re.findall(r"Unsure: (\w+ \w+)", text) == ["s9 takes", "s7 takes", "s5 takes", "2 more"]
    assert "undecided: 5 of 5 comparisons" in text and "passed" not in text


def test_a_gate_that_compared_nothing_does_not_pass(report):
    idle = benched([timed("auto", 1)], max_slowdown=10)
    assert "The gate compared nothing" in report(idle, status=2)


def test_a_benchmark_marks_the_winner_and_shows_growth(report):
    lines = words(report(growing_benchmark()))
    assert "naive ████████ 4.91 ms 3.91 ms 4.91 ms 2.0 MiB 3.12× slower ±4% † 3.12× slower ±4%" in lines
    assert "array ██████▍ 2.25 ms 1.25 ms 2.25 ms 2.0 MiB baseline" in lines
    assert "★ auto █ 1.02 ms 25.0 µs 1.02 ms 2.0 MiB 50.0× faster ±4% † 50.0× faster ±4%" in lines
    assert "naive 3.91 ms 62.5 ms 1.00 s cells^2.00 (2.00 to 2.00) quadratic" in lines
    assert "array 1.25 ms 5.00 ms 20.0 ms cells^1.00 (1.00 to 1.00) linear" in lines


@pytest.mark.parametrize(
    "ratio, verdict, gate, status, said",
    [
        (1.0, "same", "passed", 0, "The gate passed"),
        (1.02, "unsure", "unsure", 0, "unsure -2…+6%"),
        (1.25, "slower", "tripped", 1, "auto takes 1.25 times as long as old:auto (1.21 to 1.29)"),
    ],
)
def test_the_gate(report, ratio, verdict, gate, status, said):
    new = timed("auto", 10 * ratio)
    result = benched(
        [new, timed("old:auto", 10)], [compared(new, "old:auto", ratio, verdict, gate=gate)], max_slowdown=10
    )
    assert said in report(result, status=status) and said in report(result, "markdown", status)
    assert len(ET.fromstring(report(result, "junit", status)).findall(".//failure")) == status


@pytest.mark.parametrize(
    "baseline, against", [("old:auto", "the old build"), ("old:array", "old:array"), ("old", "old")]
)
def test_only_a_namesake_is_called_the_old_build(report, baseline, against):
    new = timed("auto", 10)
    result = benched([new, timed(baseline, 10)], [compared(new, baseline, 1, "same")])
    assert words(report(result))[0] == f"block-move against {against}"


def grown(*times):
    """A solution with those times on boards of four times the cells each; a list is of several inputs."""
    results = [
        timed("a", each[0], 10 << i, by_input={"solve": each})
        if isinstance(each, list)
        else timed("a", each, 10 << i)
        for i, each in enumerate(times)
    ]
    return benched(results)


@pytest.mark.parametrize(
    "times, said",
    [
        ((1, 4, 16), "cells^1.00 (1.00 to 1.00) linear"),
        ((1, 4.6, 21.16), "cells^1.10 (1.10 to 1.10) nearly linear"),
        ((1, 64, 4096), "cells^3.00 (3.00 to 3.00) cubic"),
        ((1, 8, 64), "cells^1.50 (1.50 to 1.50)"),
        ((1, 4), "cells^1.00 (from two inputs, so no interval)"),
        (([1, 1, 1], [4, 4, 4]), "cells^1.00 (1.00 to 1.00)"),
        (([1, 0.3, 0.6], [1.6, 4, 2], [4, 16, 9]), "cells^0.97 (0.58 to 1.36)"),
        (([21] * 3, [36] * 3, [276] * 3), "cells^0.93 (0.65 to 1.47)"),
    ],
    ids=[
        "n",
        "n log n",
        "n^3",
        "between",
        "two inputs",
        "two sizes",
        "mazes",
        "a quadratic after a slow start",
    ],
)
def test_growth_has_a_name_only_where_its_interval_supports_one(report, times, said):
    (line,) = [line for line in words(report(grown(*times))) if "cells^" in line]
    assert line[line.index("cells^") :] == said


def test_a_benchmark_ends_with_its_summary(report):
    results, comparisons = [], []
    for index, (family, ratio) in enumerate({"open": 0.01, "maze": 4}.items()):
        place = dict(family=family, board=f"{family} 100x100", index=index)
        smaller = dict(family=family, board=f"{family} 25x25", index=index + 2, instead_of=place["board"])
        fast, slow = timed("auto", ratio, **place), timed("set", 30, 25, **smaller)
        results += [timed("array", 1, **place), fast, slow, timed("array", 1, 25, **smaller)]
        results += [timed("a.py", 0, verdict="TLE", **place)]
        comparisons += [compared(fast, "array", ratio, "faster" if ratio < 1 else "slower", "solve")]
        comparisons += [compared(slow, "array", 30, "slower", "solve")]
    text = report(benched(results, comparisons))
    assert words(text)[-6:] == [
        "auto set a.py",
        "block-move 100x100 against array, solve alone",
        "open 100× faster *30.0× slower TLE",
        "maze 4.00× slower *30.0× slower TLE",
        "geometric mean 5.00× faster 30.0× slower",
        "worst case 4.00× slower *30.0× slower TLE",
    ]
    assert "set at 25x25." in " ".join(words(text)) and "Growth" not in text and "†" not in text


@pytest.mark.parametrize(
    "more, mark, why",
    [
        ({}, "†", "The medians give another ratio"),
        ({"rounds": 10, "busy_rounds": 9}, "CPU", "machine was busy"),
    ],
)
def test_a_ratio_that_its_medians_deny_is_explained(report, more, mark, why):
    mine = timed("mine", 3)
    text = report(
        benched([mine, timed("array", 1)], [{**compared(mine, "array", 2, "slower", "solve"), **more}])
    )
    assert f"2.00× slower ±4% {mark}" in text and why in text


@pytest.mark.parametrize("strict, element", [(False, "skipped"), (True, "failure")])
def test_an_undecided_gate_is_never_called_passed(report, strict, element):
    new = timed("auto", 17)
    unsure = {**compared(new, "old:auto", 1.72, "slower", gate="unsure"), "low": 1.4, "high": 2.12}
    result = benched([new, timed("old:auto", 10)], [unsure], max_slowdown=10, unsure_fails=strict)
    text = report(result, status=strict)
    assert "The gate is undecided" in text and "passed" not in text + report(result, "html", strict)
    assert len(ET.fromstring(report(result, "junit", strict)).findall(f".//{element}")) == 1


def test_two_benchmarks_show_how_each_ratio_moved(gridjudge):
    for name, ratio, gate in ("older", 0.5, None), ("newer", 0.25, 10):
        rows = [timed("auto", ratio), timed("set", 9), timed(name, 2), timed("array", 1)]
        ratios = [compared(row, "array", row["solve_ms"][-1], "slower", "solve") for row in rows[:3]]
        gridjudge.write(f"{name}.json", json.dumps(benched(rows, ratios, max_slowdown=gate)))
    lines = words(gridjudge("report", "older.json", "newer.json", "--json=both.json").stdout)
    assert "auto array solve alone 2.00× faster 4.00× faster 2.00× faster ±5%" in lines
    assert "set array solve alone 9.00× slower 9.00× slower same -5…+5%" in lines
    both = json.loads((gridjudge.folder / "both.json").read_text())
    assert [change["ratio"] for change in both["changes"]] == [0.5, 1] and len(both["results"]) == 8
    assert words(gridjudge("report", "both.json").stdout) == lines


def test_growth_is_headed_by_sizes(report):
    assert "solution 25x25 50x50 100x100 time grows as (95% interval)" in words(report(growing_benchmark()))


def test_a_solution_that_was_not_timed(report):
    slow = timed("naive", 0, verdict="TLE", message="over 2 s")
    assert "naive TLE over 2 s" in words(report(benched([slow, timed("auto", 1)])))
    bad = timed("a.py", 0, verdict="WA", message="gave 3", failed=True)
    assert "✗ a.py: WA on open 100x100" in report(benched([bad]), status=1)


def test_junit_counts_what_it_lists(report):
    result = mixed_judging()
    result["runs"].append(run("b", wrong("g/1"), case("g/2", "SKIP")))
    suites = ET.fromstring(report(result, "junit", 1))
    counts = [[int(suite.get(key)) for key in ("tests", "failures", "skipped")] for suite in suites]
    assert counts == [[2, 0, 0], [2, 0, 0], [2, 2, 0], [2, 1, 1]]
    assert counts == [
        [len(s.findall(f".//{tag}")) for tag in ("testcase", "failure", "skipped")] for s in suites
    ]
    assert "got       12" in suites.find(".//failure").text


def test_github_benchmark(gridjudge, report):
    entries = json.loads(
        report(benched([timed("auto", 10), timed("naive", 0, verdict="TLE")]), "github-benchmark")
    )
    assert [(e["name"], e["unit"], e["value"], e["range"]) for e in entries] == [
        ("block-move / open 100x100 / auto / process", "ms", 11, "± 11.9"),
        ("block-move / open 100x100 / auto / solve", "ms", 10, "± 11.9"),
    ]
    report(mixed_judging(), "github-benchmark", status=2)


# Hostile text


def check_is_text(text):
    assert not [letter for letter in text if unicodedata.category(letter)[0] == "C" and letter not in "\n\t"]


@pytest.mark.parametrize("result", hostile_results(), ids=lambda result: result["command"])
def test_hostile_text_stays_text(report, result):
    status = int(result["command"] != "solve")
    text, markdown, page = (report(result, form, status) for form in (None, "markdown", "html"))
    for rendered in (text, markdown, page):
        check_is_text(rendered)
        assert "\\x1b[2J\\x00" in html.unescape(rendered)
    assert "<img" not in page and "<script" not in page
    assert json.loads(report(result, "json", status)) == result

    prose = re.sub(r"^(`{3,})text\n.*?\n {0,3}\1`* *$", "", markdown, flags=re.S | re.M)
    assert set(re.findall(r"<(?:/|)(\w*)", prose)) <= {"b", "details", "summary"}
    assert not re.search(r"[`*\[\]\\@]|://", prose)
    for table in re.findall(r"(?:^\|.*\n)+", prose, flags=re.M):
        assert len({row.count("|") for row in table.splitlines()}) == 1

    if result["command"] in ("judge", "bench"):
        junit = report(result, "junit", status)
        check_is_text(junit)
        tags = {node.tag for node in ET.fromstring(junit).iter()}
        assert tags <= {"testsuites", "testsuite", "testcase", "failure", "skipped"}


def test_bytes_from_a_real_solution_stay_text(gridjudge):
    name = os.fsdecode(b"<img>\x1b[2J\xff\n|.sh")
    gridjudge.write(name, "#!/bin/sh\nprintf '<img>\\033[2J\\0\\377'\nprintf '\\033]0;\\376\\a' >&2\n", 0o755)
    files = {form: gridjudge.folder / f"report.{form}" for form in ("json", "markdown", "junit", "html")}
    options = [f"--{form}={path}" for form, path in files.items()]
    text = gridjudge("judge", "block-move", f"./{name}", "--group=sample", *options, status=1).stdout
    for rendered in (text, *(path.read_text("utf-8") for path in files.values())):
        check_is_text(rendered)
        assert "<img>\\x1b[2J\\x00\\xff" in html.unescape(rendered).replace("\\\\", "\\").replace(
            "<mark>", ""
        )
    assert gridjudge("report", files["json"], status=1).stdout == text


# The names of fields


def test_no_report_goes_round_the_checked_keys():
    """report/read.h makes a misspelt field a compile error, but only for the functions that it knows of."""
    sources = {path.name: path.read_text() for path in (ROOT / "harness/report").glob("*.[ch]")}
    checked = set(re.findall(r"#define (\w+)", sources.pop("read.h")))
    assert "field_text" in checked
    headers = "".join((ROOT / "harness/result" / name).read_text() for name in ("fields.h", "result.h"))
    unchecked = set(re.findall(r"(\w+)\([^()]*const char \*key", headers)) - checked
    for name, source in sources.items():
        assert not re.search(r"json_object_(get|iter_at)|json_v?unpack|harness/result/", source), name
        assert not unchecked & set(re.findall(r"\w+", source)), name


def test_every_key_is_documented_and_written():
    keys = re.findall(r"\bX\((\w+)\)", (ROOT / "harness/result/keys.h").read_text().split("KEYS(X)")[1])
    documented = (ROOT / "docs/formats.md").read_text().split("## Results as JSON")[1]
    sources = [*ROOT.glob("harness/**/*.c"), *ROOT.glob("bench/**/*.c")]
    writers = "".join(
        path.read_text() for path in sources if path.parent.name != "report" and path.name != "saved.c"
    )
    assert "verdict" in keys
    assert [key for key in keys if not re.search(f'[`"]{key}[`"]', documented)] == []
    assert [key for key in keys if not re.search(rf'"{key}"|KEY_{key}\b', writers)] == []


# Saved results


SAVED = {
    "judge": (1, "WA (wrong answer)"),
    "bench": (0, "★"),
    "solve": (0, "answer 7"),
    "show": (0, "route [[0, 0, 0, 1]"),
    "gen": (0, "family open"),
    "stress": (1, "distance_per_cell.cpp: WA (wrong answer) on this 6 x 6 board why line 1"),
    "verify": (0, "ok wrong_answer/wraps.py WA, score 60 Skipped 0 checks. No check failed."),
}


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/fixtures/format-1").iterdir()), ids=lambda path: path.stem
)
def test_a_result_saved_in_format_1_opens(gridjudge, path):
    status, said = SAVED.get(path.stem, (0, f"gridjudge {path.stem}"))
    text = gridjudge(
        "report", path, "--json=again.json", "--markdown=a.md", "--html=a.html", status=status
    ).stdout
    assert said in " ".join(text.split())
    assert json.loads((gridjudge.folder / "again.json").read_text()) == json.loads(path.read_text())


def saved(command):
    return json.loads((ROOT / f"tests/fixtures/format-1/{command}.json").read_text())


def test_an_early_stress_result_prints_whole(report):
    text, found = report(saved("stress"), status=1), saved("stress")["counterexample"]
    assert "expected  11\n  got       12\n" in text and "6 x 6: 11 moves" in text and found["input"] in text
    assert text.endswith("Tried 9158 boards in 6.3 s; --seed 1 repeats the search.\n")


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_page_outlines_a_verify_result(report, form):
    page = report(saved("verify"), form)
    assert "gridjudge verify" in page and "wraps.py" in page


@pytest.mark.parametrize(
    "form, picture", [("markdown", "  6 x 6     . . "), ("html", "shows the right route")]
)
def test_an_early_stress_result_makes_a_page(report, form, picture):
    page = report(saved("stress"), form, 1)
    assert "block-move: the search" in page and "on this 6 x 6 board</summary>" in page and picture in page
    assert saved("stress")["counterexample"]["input"].strip() in page and "--seed 1 repeats" in page


@pytest.mark.parametrize(
    "command, old, new, said",
    [
        ("stress", '"tried": 9158', '"tried": -1', "tried must be a whole number"),
        ("stress", '"verdict": "WA"', '"verdict": 1', "counterexample.verdict must be a verdict"),
        ("stress", '"note": null', '"also_slow": []', "also_slow must be an object"),
        ("stress", '"note": null', '"shard": [1, 2]', "shard must be null"),
        ("verify", '"checks"', '"cheques"', "problems[0].checks is missing"),
        ("verify", '"status": "ok"', '"status": 0', "problems[0].checks[0].status must be a string"),
        (
            "verify",
            '"checks"',
            '"checked": {"inputs": 1e300}, "checks"',
            "problems[0].checked.inputs must be",
        ),
    ],
)
def test_a_damaged_stress_or_verify_result_is_refused_by_name(gridjudge, command, old, new, said):
    assert (
        said in gridjudge("report", "-", stdin=json.dumps(saved(command)).replace(old, new), status=2).stderr
    )


@pytest.mark.parametrize("puzzle", ["block-move", "wallpaper", "unknown", None])
@pytest.mark.parametrize(
    "board", ["", "[[0]]", "[[1,1],[1,1]]", '["..", ".."]', "[[0,0],[0]]", HOSTILE], ids=range(6)
)
def test_a_counterexample_that_cannot_be_drawn_still_prints(report, puzzle, board):
    found = {"verdict": "WA", "input": board, "message": HOSTILE, "printed": HOSTILE}
    result = {
        **saved("stress"),
        "puzzle": puzzle,
        "note": HOSTILE,
        "counterexample": found,
        "also_slow": found,
    }
    text = report(result, status=1)
    check_is_text(text)
    assert "--seed 1 repeats" in text


def test_hostile_text_in_a_verify_result_stays_text(report):
    hostile = HOSTILE.replace("\0", "")
    check = dict.fromkeys(("subject", "status", "message"), hostile)
    check_is_text(report({**saved("verify"), "problems": [{"problem": hostile, "checks": [check]}]}))


def test_every_command_has_a_saved_result(gridjudge):
    commands = re.findall(r"^  (\w+)  ", gridjudge("--help").stdout, re.M)
    stored = {path.stem for path in (ROOT / "tests/fixtures/format-1").iterdir()}
    assert set(commands) - stored == {"report"}


def test_whole_numbers_may_have_a_point(report):
    for result, status in (
        (mixed_judging(), 1),
        ({**growing_benchmark(), "shard": [1, 1]}, 0),
        (saved("stress"), 1),
    ):
        pointed = json.loads(json.dumps(result), parse_int=float)
        assert report(pointed, status=status) == report(result, status=status)


def test_a_result_as_windows_saves_it(gridjudge, report):
    text = json.dumps(mixed_judging(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert gridjudge("report", "-", stdin=f"\ufeff\r\n{text}\r\n", status=1).stdout == report(
        mixed_judging(), status=1
    )
    assert "UTF-16" in gridjudge("report", gridjudge.write("a.json", text.encode("utf-16")), status=2).stderr


@pytest.mark.parametrize(
    "old, new, said",
    [
        ('"format": 1', '"format": 2', "a later gridjudge"),
        ('"format": 1', '"form": 1', "not a result"),
        ('"runs": [', '"runs": [[', "a.json:1:"),
        ('"runs": [', '"runs": ' + "[" * 5000, "depth"),
        ('"runs"', '"walks"', "runs is missing"),
        ('"shard": null', '"shard": [3, 2]', "shard must be [I, N]"),
        ('"cpu_ms": 12.5', '"cpu_ms": -1', "runs[0].cases[0].cpu_ms must be a number"),
        ('"verdict": "WA"', '"verdict": "OK"', "runs[2].verdict must be a verdict"),
        ('"answer": 1,', '"answer": "1",', "runs[2].cases[0].failure.difference.answer must be"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_result_is_refused_by_name_and_replaces_nothing(gridjudge, old, new, said):
    gridjudge.write("a.json", json.dumps(mixed_judging()).replace(old, new))
    earlier = gridjudge.write("a.html", "earlier")
    assert said in gridjudge("report", "a.json", "--html", earlier, status=2).stderr
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize(
    "path, said", [("/dev/zero", "128 MiB"), ("/dev/null", "not a result"), (".", "cannot read")]
)
def test_what_is_no_file_of_json(gridjudge, path, said):
    assert said in gridjudge("report", path, status=2).stderr


def test_a_full_disk_is_the_judges_fault(gridjudge):
    path = gridjudge.write("a.json", json.dumps(mixed_judging()))
    assert "No space" in gridjudge("report", path, "--junit=/dev/full", "--markdown=a.md", status=3).stderr
    assert "naive" in (gridjudge.folder / "a.md").read_text()


def test_a_file_of_little_but_brackets_is_refused_before_it_is_read(gridjudge):
    gridjudge.write("r.json", '{"format": 1, "command": "judge", "runs": [' + "{}," * 1700000 + "{}]}")
    assert "little but brackets" in gridjudge("report", "r.json", status=2).stderr
