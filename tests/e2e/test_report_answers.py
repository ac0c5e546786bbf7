"""That a report answers its reader: why did mine fail, who did best, and which variant should I use?"""

import html
import json
import re

import pytest
from conftest import ROOT
from results import benched, case, compared, judged, run, study_group, timed, words, wrong


def flat(text):
    return " ".join(text.split())


def boxes(page):
    return [html.unescape(text) for text in re.findall(r"<textarea[^>]*>\n(.*?)</textarea>", page, re.S)]


# Why did mine fail?


def test_cases_that_were_not_run_are_not_taken_for_failures(report):
    cases = [case("g/0"), wrong("g/1"), *(case(f"g/{i}", "SKIP") for i in range(2, 29))]
    text = report(judged(run("a", *cases)), status=1)
    assert words(text)[2].startswith("group verdict score passed failed not run ")
    assert words(text)[3].startswith("g WA 0/50 1/29 1 27 ")
    assert "Of 29 cases, 1 passed, 1 failed and 27 were not run. A group stops" in flat(text)
    assert "not run" not in report(judged(run("a", *cases[:2])), status=1)


@pytest.mark.parametrize("form", [None, "markdown", "html"])
def test_each_failure_has_its_own_rerun_command(report, form):
    text = report(judged(run("a", wrong("g/1"), case("h/2", "RE", message="crash"))), form, 1)
    assert re.findall(r"(?: on|--case) (\w/\d)\b(?!:)", text) == ["g/1", "g/1", "h/2", "h/2"]


def test_a_command_in_a_markdown_failure_shares_its_block(report):
    text = report(judged(run("a", wrong("g/1", input_file="1.in"))), "markdown", 1)
    assert text[: text.index("</details>")].count("```") == 2


def test_the_largest_legal_board_is_drawn_and_can_be_copied(gridjudge):
    problem = ROOT / "cases/block-move"
    solution = problem / "submissions/run_time_error/queue_of_cells.cpp"
    page = gridjudge("judge", "block-move", solution, "--group=speed", "--html=-", status=1).stdout
    assert boxes(page) == [(problem / "data/secret/speed/all-open.in").read_text()]
    assert "aria-label='100 x 100: 197 moves'" in page and "shows the right route" in page


def test_a_long_input_is_kept_whole_while_all_that_may_fail_would_fit(gridjudge):
    text = "<&> 가\n" * 100_000
    for i in range(20):
        gridjudge.write(f"p/{i}.in", text if i == 0 else "")
        gridjudge.write(f"p/{i}.ans", "1")
    gridjudge.write("a", "#!/bin/sh\necho 2\n", 0o755)
    assert boxes(gridjudge("judge", "p", "./a", "--html=-", status=1).stdout) == [text]
    page = gridjudge("judge", "p", "./a", "./a", "--keep-going", "--html=-", status=1).stdout
    assert not boxes(page) and "0.in" in page and len(page) < 200_000
    assert "… many lines" in page and "too long to keep" in page


def test_a_file_that_never_loads_blames_no_case(gridjudge):
    gridjudge.write("a.py", "def solution(board): pass\nraise ValueError\n")
    done = gridjudge("judge", "block-move", "a.py", status=1)
    assert "a.py gets RE while loading: " in done.stderr and "--keep-going" not in done.stdout


def test_a_search_makes_a_page_of_where_two_solutions_differ(gridjudge):
    example = ROOT / "examples/resale"
    gridjudge("import", "resale", example / "page.txt")
    gridjudge.write("mine.py", (example / "mine.py").read_text())
    gridjudge.write("plain.py", "def solution(p): return max(b - a for i, a in enumerate(p) for b in p[i:])")
    search = "stress resale mine.py plain.py --seed=1 --html=a.html --markdown=-"
    markdown = gridjudge(*search.split(), status=1).stdout
    for page in markdown, (gridjudge.folder / "a.html").read_text():
        assert re.search(
            r"≠ mine.py and plain.py differ on this input input ?prices = \[2,3,1] answers ?mine.py 0 plain.py 1 .*by hand",
            flat(re.sub(r"<[^>]*>|```\w*", "", page)),
        )


def searched(text, parameters=None):
    result = json.loads((ROOT / "tests/fixtures/format-1/stress.json").read_text())
    found = {"verdict": "WA", "input": text, "answer": "1", "output": "2"}
    return {**result, "puzzle": None, "parameters": parameters, "counterexample": found}


def test_a_long_counterexample_keeps_its_names_and_can_be_copied(report):
    text = f"7\n{list(range(3000))}\n"
    page, markdown = (report(searched(text, ["n", "prices"]), form, 1) for form in ("html", "markdown"))
    assert boxes(page) == [text] and "<b>prices</b> = [0, 1" in page
    assert "n = 7" in markdown and "--save FILE" in markdown


def test_many_lines_of_input_do_not_bury_the_answers(report):
    text = "1 2\n" * 400
    page = report(searched(text), "html", 1)
    assert boxes(page) == [text] and page[: page.index("<span>expected")].count("1 2\n") < 30


def test_markdown_breaks_no_line_of_an_input(report):
    line = " ".join(["10000"] * 30)
    for result in searched(line), judged(run("a", wrong("g/1", input=line))):
        assert f"  input     {line}\n" in report(result, "markdown", 1)


def test_a_search_that_finds_nothing_is_not_called_passed(report):
    page = report({**searched(""), "counterexample": None, "ok": True}, "html")
    assert "<span class=warn>nothing found</span></h1>" in page


def dead_ends(page):
    return set(re.findall(r"href=#(\w+)", page)) - set(re.findall(r" id=(\w+)", page))


@pytest.mark.parametrize("loading", [False, True])
def test_every_red_square_leads_to_a_failure(report, loading):
    cases = [case(f"g/{i}", "RE", message="crash", loading=loading) for i in range(80)]
    page = report(judged(run("a", *cases), run("b", *cases)), "html", 1)
    assert len(re.findall(r'<a class=bad href=#\w+ aria-label="\w on g/\d+: RE', page)) == 160
    assert not dead_ends(page) and page.count("<details") == (2 if loading else 160)


# Who did best, and what tripped most of us?


def test_solutions_are_ranked_and_the_cases_that_most_failed_are_named(report):
    lines = words(report(study_group(), status=1))
    assert [line.split(" AC")[0].split(" WA")[0] for line in lines[3:8]] == [
        "1 ✓ yun ★ 100/100",
        "2 ✓ kim 100/100",
        "3 ✗ lee 50/100",
        "3 ✗ seo 50/100",
        "5 ✗ han 0/100",
    ]
    assert lines[lines.index("case failed by who fails it") + 1 :][:2] == ["speed/c 2 of 5 seo, han", ""]


def test_a_quick_wrong_answer_is_not_the_fastest(report):
    quick = run("quick", {**wrong("g/1"), "cpu_ms": 1})
    assert "★ slow is" in report(judged(quick, run("slow", case("g/1"))), status=1)
    assert "★" not in report(judged(quick, run("slow", wrong("g/1"))), status=1)


@pytest.mark.parametrize(
    "paths, names",
    [
        ("/s/kim/p/a.py /s/lee/p/a.py", "kim lee"),
        ("/s/kim/p/a.py /s/lee/p/a.c", "kim_(.py) lee_(.c)"),
        ("/s/kim/p/a.py /s/lee/p/b.py", "kim/…/a.py lee/…/b.py"),
        ("s/a.py s/a.c", "a.py a.c"),
        ("week/3/a.py week/3/b.py", "a.py b.py"),
        ("week/3/a.py auto", "a.py auto"),
        ("old/a.py a.py", "old/a.py a.py"),
        ("x/y/a.py y/x/a.py", "x/y/a.py y/x/a.py"),
        ("s/kim/ s/lee/", "kim lee"),
        ("s/a.py s/more/a.py", "a.py more"),
    ],
)
def test_paths_are_cut_to_what_tells_them_apart(report, paths, names):
    result = judged(*(run(path, case("g/1")) for path in paths.split()))
    assert [line.replace(" (", "_(").split()[2] for line in words(report(result))[3:5]] == names.split()
    assert all(path in report(result, "html") for path in paths.split())
    assert json.loads(report(result, "json")) == result


def test_paths_are_cut_for_each_problem_apart(report):
    runs = [
        run(f"{who}/{p}/{p}.py", case("g/1"), problem=p) for p in ("one", "two") for who in ("kim", "lee")
    ]
    assert re.findall(r"^1 ✓ (\S+)", report(judged(*runs)), re.M) == ["kim", "lee"] * 2


def test_the_examples_alone_make_nobody_the_fastest(report):
    runs = [run(name, {**case("g/1"), "cpu_ms": ms}, only_examples=True) for name, ms in (("a", 9), ("b", 1))]
    text = report(judged(*runs))
    assert "★" not in text and re.findall(r"^(\d) ✓ (\w)", text, re.M) == [("1", "a"), ("1", "b")]


def test_failures_that_nobody_shares_are_not_called_the_most_failed(report):
    text = report(judged(run("a", wrong("g/1"), case("h/1")), run("b", case("g/1"), wrong("h/1"))), status=1)
    assert "No case was failed by more than one" in text and "most failed" not in text


@pytest.mark.parametrize(
    "options, scored",
    [("", True), ("--shard=1/2", False), ("--case=a/1", False), ("--group=sample --group=a", False)],
)
def test_a_part_of_the_cases_gets_no_score(gridjudge, options, scored):
    for stem in "sample/1", "secret/a/1", "secret/a/2", "secret/b/1":
        gridjudge.write(f"p/data/{stem}.in", "")
        gridjudge.write(f"p/data/{stem}.ans", "1")
    gridjudge.write("right", "#!/bin/sh\necho 1\n", 0o755)
    assert ("/100" in gridjudge("judge", "p", "./right", *options.split()).stdout) == scored


def test_an_old_self_keeps_its_place_under_a_short_name(report):
    new, old = timed("src/deep/a.cpp", 1), timed("old:src/deep/a.cpp", 2)
    other = timed("src/deep/b.cpp", 1)
    text = report(benched([new, old, other], [compared(new, old["solution"], 0.5, "faster")]))
    assert words(text)[0] == "block-move against the old build" and "old:a.cpp" in text and "deep" not in text


# Which variant should I use?


def variants(**ratios):
    """Each solution's ratios to `array`, on as many inputs; None for a time-out."""
    results, comparisons = [], []
    for index, on_input in enumerate(zip(*ratios.values())):
        place = dict(family=f"f{index}", board=f"f{index} 100x100", index=index)
        results.append(timed("array", 1, **place))
        for name, ratio in zip(ratios, on_input):
            results.append(timed(name, ratio or 0, verdict="AC" if ratio else "TLE", **place))
            verdict = "unsure" if ratio == 1 else "faster" if (ratio or 1) < 1 else "slower"
            comparisons += [compared(results[-1], "array", ratio, verdict, "solve")] if ratio else []
    return benched(results, comparisons)


@pytest.mark.parametrize(
    "ratios, said",
    [
        (
            dict(a=[0.5, 0.5], b=[0.01, 4]),
            "★ b is the fastest for block-move: 5.00× faster than array by the geometric mean. "
            "It surely leads on 1 of 2 inputs; at worst it is 4.00× slower, on f1 100x100.",
        ),
        (dict(a=[2, 2], b=[3, 3]), "★ array is the fastest for block-move: 2.00× faster than a by"),
        (dict(a=[0.5, 0.5], b=[0.01, None]), "★ a is the fastest"),
        (dict(a=[0.1, 1]), "at worst it is about as fast, on f1"),
        (
            dict(a=[0.5, 0.5], b=[0.51, 0.51]),
            "No one solution is the fastest for block-move: a and b are level",
        ),
        (dict(a=[1, 1]), "array and a are level"),
        (dict(a=[0.2, 5], b=[1, 1]), "are level by the geometric mean. Go by the inputs"),
        (dict(a=[1, 1], b=[1, 1]), "array, a and b are level"),
    ],
)
def test_a_benchmark_says_which_to_use(report, ratios, said):
    assert said in flat(report(variants(**ratios)))


def test_only_a_sure_lead_gets_a_star(report):
    rows = words(report(variants(a=[0.5, 0.5], b=[0.51, 0.9]), "markdown"))
    assert [row.count("★") for row in rows if re.match(r"\| f\d", row)] == [0, 1]


def test_a_baseline_that_fails_is_named_and_leaves_no_mean_of_half_the_inputs(report):
    result = variants(a=[0.5, 0.5])
    result["results"][2].update(verdict="TLE", process_ms=[], solve_ms=[])
    del result["comparisons"][1]
    rows = words(report(result, "markdown"))
    assert any(row.startswith("The baseline array gets TLE on f1 100x100") for row in rows)
    assert "| f1 | 0.50 ms | TLE |" in rows and "| <b> geometric mean</b> | | |" in rows


def test_versions_of_different_files_are_not_ranked(report):
    rows = [timed(name, 1) for name in ("a", "old:a", "b", "old:b")]
    ratios = [compared(row, "old:" + row["solution"], 0.5, "faster", "solve") for row in rows[::2]]
    page = report(benched(rows, ratios), "html")
    assert "summary" in page and "is the fastest" not in page


def test_a_page_opens_with_a_heat_map_and_its_charts_speak_as_it_does(report):
    page = report(variants(slow=[3, 30], fast=[0.196, 0.001]), "html")
    first = page[page.index("<table") : page.index("</table>")]
    assert re.findall(r"scope=col[^>]*><div>(\w+)", first) == ["fast", "array", "slow"]
    shades = re.findall(r"class='number (\w+)' style='--heat:([\d.]+)'", first)[:4]
    assert shades == [("faster", "0.49"), ("slower", "0.40"), ("faster", "1.00"), ("slower", "0.70")]
    text = re.sub(r"<[^>]*>", "", page)
    assert "5.10× faster than array ±4%" in text and "logarithmic" in text and "95% confidence" in text
