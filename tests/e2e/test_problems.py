"""Judging Kattis packages, plain folders and cases made by hand."""

import pytest
from conftest import ROOT

# Every case here asks for its input back. This solution gets the word "bad" wrong.
ECHO = "#!/bin/sh\nsed s/bad/wrong/\n"
NEW = "problem_format_version: 2025-09\n"
SCORING = NEW + "type: scoring\n"
OLD_SCORING = "type: scoring\n"


def package(gridjudge, metadata, cases, files=None):
    """`cases` maps a folder under data/ to its inputs, a word each; `files` maps any other path to its text."""
    gridjudge.write("p/problem.yaml", metadata)
    for folder, words in cases.items():
        for number, word in enumerate(words.split(), 1):
            for extension in ("in", "ans"):
                gridjudge.write(f"p/data/{folder}/{number}.{extension}", word + "\n")
    for path, text in (files or {}).items():
        gridjudge.write(f"p/{path}", text, 0o755 if text.startswith("#!") else 0o644)
    gridjudge.write("echo", ECHO, 0o755)


def judge(gridjudge, *options, solution="./echo", status=0):
    return gridjudge.json("judge", "p", solution, *options, status=status)["runs"][0]


def refusal(gridjudge, status=2):
    done = gridjudge("judge", "p", "./echo", status=status)
    return done.stderr + done.stdout


def verdicts(run):
    return {case["name"]: case["verdict"] for case in run["cases"]}


def points(run):
    return run["score"], run["max_score"]


def group(folder, text):
    return {f"data/{folder}/test_group.yaml": text}


def older(folder, text):
    return {f"data/{folder}/testdata.yaml": text}


def test_the_first_format_of_a_problem_folder_still_opens(gridjudge):
    folder = ROOT / "tests/fixtures/problem-format-1"
    run = gridjudge.json("judge", folder, folder / "submissions/wrong_answer/wraps.py", status=1)["runs"][0]
    assert points(run) == (60, 100)
    assert run["limits"] == {"seconds": 3, "memory_mib": 512}
    assert [(g["name"], g["efficiency"]) for g in run["groups"]] == [
        ("sample", False),
        ("small", False),
        ("wide", True),
    ]
    gridjudge("verify", folder)


def test_an_unknown_problem_lists_the_known_ones(gridjudge):
    said = gridjudge("judge", "blockmove", status=2).stderr
    assert "block-move (60063)" in said and "wallpaper (161990)" in said


@pytest.mark.parametrize("folder", ["p", "p/test"])
def test_a_plain_folder_as_windows_saves_it(gridjudge, folder):
    gridjudge.write("count", "#!/bin/sh\nwc -c\n", 0o755)
    files = {"a.in": "\ufeffab\r\n", "a.out": "\ufeff3\r\n", "a-1.in": "", "a-1.ans": "0", "._a.in": "junk"}
    for name, text in files.items():
        gridjudge.write(f"{folder}/{name}", text)
    run = judge(gridjudge, solution="./count")
    assert list(verdicts(run)) == ["a", "a-1"] and points(run) == (100, 100)
    assert run["limits"] == {"seconds": 10, "memory_mib": 1024}


def test_a_long_output_is_cut_round_its_first_difference(gridjudge):
    lines = "".join(f"line {n}\n" for n in range(1, 20001))
    gridjudge.write("p/1.in", lines.replace("line 12345", "line 123\u200b45"))
    gridjudge.write("p/1.out", lines)
    failure = judge(gridjudge, solution="/bin/cat", status=1)["cases"][0]["failure"]
    assert 'line 12345, column 9: expected "12345", got "123\\u200b45"' in failure["message"]
    assert "line 123\\u200b45" in failure["output"] and len(failure["output"]) < 10000


FUNCTION = {"function.yaml": "name: solution\nparameters: [{name: n, type: int}]\nreturns: int\n"}


@pytest.mark.parametrize(
    "metadata, files, message",
    [
        (
            "validation: custom interactive",
            {},
            "an interactive problem needs one program in output_validators/",
        ),
        (
            NEW + "type: [scoring, multi-pass]",
            {},
            "a multi-pass problem needs one program in output_validator/",
        ),
        (NEW + "type: submit-answer", {}, "submit-answer problems are not supported"),
        (NEW, {"static_validator/check.py": ""}, "static validators are not supported"),
        (OLD_SCORING, older("secret", "grading: custom"), "graders/ must hold one program"),
        (NEW, {"output_validator/check.hs": ""}, "cannot check outputs here"),
        ("problem_format_version: 2031-01", {}, "2031-01 is not supported"),
        ("validation: custom", {}, "holds no program"),
        ("limits: {time_limit: 2s}", {}, '"time_limit" must be a bare number'),
        ("limits: [", {}, "problem.yaml:2:1"),
        ("validator_flags: ignore_case", {}, 'unknown validator flag "ignore_case"'),
        (SCORING, group("secret", "score_aggregation: avg"), "must be pass-fail, sum or min"),
        (SCORING, group("secret", "require_pass: secret/later"), "no earlier group"),
        ("", {"data/secret/2.in": ""}, "2.in has no answer: add 2.ans"),
        ("", {"data/secret/2.ans": ""}, "2.ans has no input: add 2.in"),
        ("", {"data/secret/2.in.txt": ""}, "take the .txt off"),
        ("", {"data/2.in": "", "data/2.ans": ""}, "belongs in data/sample or data/secret"),
        ("", {"gridjudge.yaml": "group: {}"}, 'unknown key "group"'),
        ("", {"function.yaml": "name: f\nparameters: []\nreturns: int[][][]"}, "unknown type"),
        ("", {**FUNCTION, "data/secret/1.ans": "seven"}, "1.ans:1:5: the answer is not JSON"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(gridjudge, metadata, files, message):
    package(gridjudge, metadata, {"secret": "7"}, files)
    assert message in refusal(gridjudge)


@pytest.mark.parametrize(
    "text, message",
    [
        (b"", "the value of n is missing"),
        (b"1\n2\n", "1.in:2: more follows"),
        (b"\n1.5", "1.in:2: n is 1.5, which does not fit the type int"),
        ("1\r\n".encode("utf-16"), "saved as UTF-16"),
    ],
)
def test_an_input_that_does_not_fit_the_function_is_no_verdict(gridjudge, text, message):
    package(gridjudge, "", {"secret": "7"}, FUNCTION)
    gridjudge.write("p/data/secret/1.in", text)
    gridjudge.write("same.py", "def solution(n):\n    return n\n")
    assert message in gridjudge("judge", "p", "same.py", status=2).stderr


def test_links_are_followed_but_not_in_circles(gridjudge):
    package(gridjudge, "", {"secret/a": "ok"})
    secret = gridjudge.folder / "p/data/secret"
    (secret / "b").symlink_to("a")
    assert list(verdicts(judge(gridjudge))) == ["secret/a/1", "secret/b/1"]
    (secret / "lost.in").symlink_to("nowhere")
    assert "lost.in is a link to a file that does not exist" in refusal(gridjudge)
    (secret / "lost.in").unlink()
    (secret / "a/up").symlink_to("..")
    assert "does a link lead back up?" in refusal(gridjudge)


def test_limits_come_from_either_format(gridjudge):
    package(
        gridjudge, "limits: {memory: 300, time_multiplier: 2}", {"secret": "ok"}, {".timelimit": "1.5\r\n"}
    )
    assert judge(gridjudge)["limits"] == {"seconds": 1.5, "memory_mib": 300}


@pytest.mark.parametrize("text", ["timelimit='2.5'\n", "\ufeffname = A\r\nTimeLimit = 2.5\r\ncolor=#f00\r\n"])
def test_domjudges_file_gives_the_time_limit(gridjudge, text):
    package(gridjudge, "", {"secret": "ok"}, {"domjudge-problem.ini": text})
    assert judge(gridjudge)["limits"]["seconds"] == 2.5
    gridjudge.write("p/domjudge-problem.ini", "timelimit = soon")
    assert "domjudge-problem.ini" in refusal(gridjudge)


def test_an_unstated_time_limit_is_worked_out_once_and_shown(gridjudge):
    package(gridjudge, "", {"secret": "ok"}, {"submissions/accepted/right": "#!/bin/sh\ncat\n"})
    gridjudge.write("slow", "#!/bin/sh\nsleep 5; cat\n", 0o755)
    run = judge(gridjudge, solution="./slow", status=1)
    assert (run["verdict"], run["limits"]["seconds"]) == ("TLE", 1) and "5 times" in run["limits"]["derived"]
    (kept,) = gridjudge.folder.glob("cache/gridjudge/times/*")
    kept.write_text('{"slowest": 0.5}')
    text = gridjudge("judge", "p", "./echo").stdout
    assert "limits 3 s" in text and "states no time limit" in text
    gridjudge.write("p/submissions/accepted/another", "#!/bin/sh\ncat\n", 0o755)
    assert judge(gridjudge)["limits"]["seconds"] == 1
    assert judge(gridjudge, "--time-limit", 7)["limits"] == {"seconds": 7, "memory_mib": 1024}


def test_no_time_limit_is_worked_out_from_a_submission_that_fails(gridjudge):
    package(gridjudge, "", {"secret": "ok"}, {"submissions/accepted/broken": "#!/bin/sh\nexit 1\n"})
    for _ in "measured", "kept":
        done = gridjudge("judge", "p", "./echo")
        assert "limits 10 s" in done.stdout and "no accepted submission" in done.stderr


def test_the_output_limit_is_on_both_streams_together(gridjudge):
    package(gridjudge, "limits: {output: 1}", {"secret": "ok"})
    gridjudge.write("one", "#!/bin/sh\ncat; printf %800000s\n", 0o755)
    gridjudge.write("both", "#!/bin/sh\ncat; printf %800000s; printf %800000s >&2\n", 0o755)
    judge(gridjudge, solution="./one")
    assert judge(gridjudge, solution="./both", status=1)["verdict"] == "OLE"


def test_arguments_reach_a_program_as_they_were_typed(gridjudge):
    words = "1.50 010 1e3 true 0x1F"
    files = {"data/secret/1.yaml": f"args: [{words.replace(' ', ', ')}]", "data/secret/1.ans": words}
    package(gridjudge, NEW, {"secret": "x"}, files)
    judge(gridjudge, solution="/bin/echo")


def test_one_stray_file_keeps_nobody_from_a_grade(gridjudge):
    package(gridjudge, "", {"secret": "ok"})
    gridjudge.write("essay.pdf", b"%PDF-1.7\n\xff\x00")
    done = gridjudge("judge", "p", "essay.pdf", "./echo", "--json", "r.json", status=2)
    assert "essay.pdf" in done.stderr and "1 file could not be graded" in done.stdout
    result = gridjudge.json("report", "r.json", status=2)
    assert [run["verdict"] for run in result["runs"]] == ["AC"]
    assert [left["solution"] for left in result["ungraded"]] == ["essay.pdf"]


def test_groups_and_cases_can_be_named_more_than_once(gridjudge):
    package(gridjudge, "", {"secret/a": "ok", "secret/b": "bad", "secret/c": "ok ok"})
    assert list(verdicts(judge(gridjudge, "--group=a", "--group=c", "-j1"))) == [
        "secret/a/1",
        "secret/c/1",
        "secret/c/2",
    ]
    assert list(verdicts(judge(gridjudge, "--case=a/1", "--case=c/2"))) == ["secret/a/1", "secret/c/2"]
    assert "no group 'd'" in gridjudge("judge", "p", "./echo", "--group=a", "--group=d", status=2).stderr


def test_validator_flags_are_inherited_and_overridden(gridjudge):
    files = {
        **older(".", "output_validator_flags: float_tolerance 0.5"),
        **older("secret/loose", "input_validator_flags: any"),
        **group("secret/tight", "output_validator_args: [float_absolute_tolerance, 1e-3]"),
        "data/secret/tight/2.yaml": "output_validator_args: [float_tolerance, 1]",
        **{f"data/secret/{name}.ans": "1.25" for name in ["loose/1", "tight/1", "tight/2"]},
        "data/secret/loose/2.ans": "YES",
    }
    package(
        gridjudge, "validator_flags: case_sensitive", {"secret/loose": "1 yes", "secret/tight": "1 1"}, files
    )
    assert list(verdicts(judge(gridjudge, "--keep-going", status=1)).values()) == ["AC", "WA", "WA", "AC"]


def two_groups(first, second, secret=""):
    return {**group("secret", secret), **group("secret/a", first), **group("secret/b", second)}


SUBTASKS = {
    **older(".", "on_reject: continue\ngrader_flags: ignore_sample"),
    **older("secret", "range: 0 100\ngrader_flags: first_error accept_if_any_accepted"),
    **older("secret/a", "on_reject: break\naccept_score: 30\ngrader_flags: min"),
    **older("secret/b", "on_reject: break\naccept_score: '70'\ngrader_flags: min"),
}
DRAFT = "problem_format_version: 2023-07-draft\ntype: scoring\n"
SUM = "score_aggregation: sum\n"
GO_ON = "on_reject: continue\naccept_score: 12\n"

# The sample passes unless `cases` says otherwise; group a fails its first case of three, and b passes both.
SCORES = {
    "pass-fail": ("", {}, {}, (0, 100)),
    "pass-fail counts samples": (NEW, {"sample": "bad", "secret/a": "ok"}, {}, (0, 100)),
    "all or nothing": (SCORING, {"sample": "bad"}, two_groups("max_score: 30", "max_score: 70"), (70, 100)),
    "sum": (SCORING, {}, two_groups(SUM + "max_score: 30", "max_score: 70"), (90, 100)),
    "min of groups": (
        SCORING,
        {},
        two_groups(SUM + "max_score: 30", "max_score: 30", "score_aggregation: min"),
        (20, 30),
    ),
    "require_pass": (
        SCORING,
        {},
        two_groups("max_score: 30", "max_score: 70\nrequire_pass: [secret/a]"),
        (0, 100),
    ),
    "secret requires sample": (SCORING, {"sample": "bad"}, group("secret", "require_pass: sample"), (0, 100)),
    "unstated points are shared": (SCORING, {}, two_groups("", ""), (50, 100)),
    "folders without settings are no groups": (SCORING, {}, {}, (80, 100)),
    "older no_errors": (OLD_SCORING, {}, older("secret", GO_ON + "grader_flags: no_errors"), (49, 61)),
    "folders in a group": (
        SCORING,
        {"secret/a/more": "ok"},
        two_groups(SUM + "max_score: 40", "max_score: 60"),
        (90, 100),
    ),
    "draft keys": (DRAFT, {}, older("secret/b", "scoring: {score: 70, aggregation: min}"), (70, 100)),
    "older subtasks": (OLD_SCORING, {"sample": "bad"}, SUBTASKS, (70, 100)),
    "older keys in a draft": (DRAFT, {}, SUBTASKS, (70, 100)),
    "a draft never counts samples": (DRAFT, {"sample": "bad"}, older("secret", GO_ON), (48, 60)),
    "older default stops": (OLD_SCORING, {}, {}, (1, 6)),
    "older sum": (OLD_SCORING, {}, older("secret", GO_ON + "reject_score: -1"), (48, 61)),
    "older avg": (OLD_SCORING, {}, older("secret", GO_ON + "grader_flags: avg"), (11, 13)),
    "older max": (OLD_SCORING, {}, older("secret", GO_ON + "grader_flags: min max"), (13, 13)),
    "older always_accept": (OLD_SCORING, {}, older("secret/a", "grader_flags: always_accept"), (3, 6)),
}


@pytest.mark.parametrize("name", SCORES)
def test_scores(gridjudge, name):
    metadata, cases, files, expected = SCORES[name]
    package(
        gridjudge,
        metadata,
        {
            "sample": "ok",
            "secret/a": "bad ok ok" if "secret/a" not in cases else "",
            "secret/b": "ok ok",
            **cases,
        },
        files,
    )
    assert points(judge(gridjudge, status=1)) == expected


def test_joined_shards_score_as_the_whole_run_does(gridjudge):
    files = two_groups(SUM + "max_score: 30", "max_score: 70")
    package(gridjudge, SCORING, {"secret/a": "bad bad ok", "secret/b": "ok ok"}, files)
    for shard in (1, 2):
        gridjudge("judge", "p", "./echo", "--shard", f"{shard}/2", "--json", f"{shard}.json", status=1)
    assert points(gridjudge.json("report", "1.json", "2.json", status=1)["runs"][0]) == (80, 100)


def validator(body):
    return {"output_validator/run": f"#!/bin/sh\nread word\n{body}\n"}


def test_a_package_validator_gets_files_and_flags_and_gives_feedback(gridjudge):
    body = '[ "$word" = ok ] && exit 42\necho "$(cat "$1" "$2") $4 $word" > "$3"judgemessage.txt\nexit 43'
    package(
        gridjudge,
        NEW,
        {"secret": "ok bad"},
        {**validator(body), **group("secret", "output_validator_args: [flag]")},
    )
    run = judge(gridjudge, status=1)
    assert list(verdicts(run).values()) == ["AC", "WA"]
    assert run["cases"][1]["failure"]["message"].endswith("bad\nbad flag wrong")


@pytest.mark.parametrize(
    "files",
    [
        {
            "check/main.c": '#include "code.h"\nint main(void) { return CODE; }',
            "check/code.h": "#define CODE 42",
        },
        {"check/build": "#!/bin/sh\nprintf '#!/bin/sh\\nexit 42' > run; chmod +x run"},
        {"check.py": "raise SystemExit(42)"},
        {
            "check/__init__.py": "",
            "check/code.py": "CODE = 42",
            "check/__main__.py": "from .code import CODE\nexit(CODE)",
        },
        {
            "check.cpp": "#include <bit>\nint main(int count, char**) { return 41 + std::has_single_bit(count + 0u); }"
        },
    ],
)
def test_an_older_package_uses_its_validator_only_on_request(gridjudge, files):
    package(
        gridjudge,
        "validation: custom",
        {"secret": "bad"},
        {f"output_validators/{k}": v for k, v in files.items()},
    )
    judge(gridjudge)
    gridjudge.write("p/problem.yaml", "")
    judge(gridjudge, status=1)


@pytest.mark.parametrize(
    "metadata, secret, file, expected",
    [
        (SCORING, "", "score.txt", (0.75, 100)),
        (SCORING, "", "score_multiplier.txt", (37.5, 100)),
        (SCORING, "score_aggregation: min", "score_multiplier.txt", (25, 100)),
        (SCORING, "max_score: unbounded", "score.txt", (0.75, None)),
        (OLD_SCORING + "validation: custom score", "range: 0 2", "score.txt", (0.75, 2)),
    ],
)
def test_a_validator_gives_points(gridjudge, metadata, secret, file, expected):
    files = {**validator(f'echo $word > "$3"{file}; exit 42'), **group("secret", secret)}
    package(gridjudge, metadata, {"secret": "0.5 0.25"}, files)
    assert points(judge(gridjudge)) == expected


@pytest.mark.parametrize(
    "body, secret, message",
    [
        ("exit 0", "", "exited with status 0"),
        ("kill -SEGV $$", "", "SIGSEGV"),
        ("sleep 60", "", "the checker output_validator failed"),
        ("exit 42", "max_score: unbounded", "wrote no score.txt"),
        ('echo 101 > "$3"score.txt; exit 42', "", "no possible score"),
        ('echo nan > "$3"score_multiplier.txt; exit 42', "", "no possible score"),
    ],
)
def test_a_broken_validator_is_the_judges_fault(gridjudge, body, secret, message):
    package(
        gridjudge,
        SCORING + "limits: {validation_time: 1}",
        {"secret": "ok"},
        {**validator(body), **group("secret", secret)},
    )
    case = judge(gridjudge, status=3)["cases"][0]
    assert case["verdict"] == "JE" and message in case["failure"]["message"]


def test_a_checker_that_is_missing_or_does_not_compile_is_the_judges_fault(gridjudge):
    package(gridjudge, NEW, {"secret": "ok"}, {"output_validator/check.c": "int main( {"})
    assert "does not compile" in refusal(gridjudge, status=3)
    assert "lost.cpp" in gridjudge("judge", "p", "./echo", "--checker", "lost.cpp", status=3).stderr


@pytest.mark.parametrize("code, verdict, status", [(0, "AC", 0), (1, "WA", 1), (2, "WA", 1), (3, "JE", 3)])
def test_a_testlib_checker(gridjudge, code, verdict, status):
    package(gridjudge, "", {"secret": "bad"}, {"data/secret/1.ans": "right\n"})
    gridjudge.write("check", f'#!/bin/sh\necho $(cat "$1" "$2" "$3") >&2\nexit {code}\n', 0o755)
    case = judge(gridjudge, "--checker", "./check", status=status)["cases"][0]
    assert case["verdict"] == verdict
    assert not code or "bad wrong right" in case["failure"]["message"]


def test_included_files_constants_arguments_and_case_files(gridjudge):
    files = {
        "include/python3/helper.py": "BASE = {{base}}\n",
        "include/python3/table.txt": "20",
        "data/secret/1.yaml": "args: [300]",
        "data/secret/1.files/extra.txt": "4000",
        "submissions/accepted/sum.py": "import sys, helper\n"
        "files = int(open('table.txt').read()) + int(open('extra.txt').read())\n"
        "print(helper.BASE + files + int(sys.argv[1]) + {{base}})\n",
        **validator('[ "$word" = 432{{twice}} ] && exit 42; exit 43'),
    }
    package(gridjudge, NEW + "constants: {base: 1, twice: {value: 2}}", {"secret": "x"}, files)
    run = judge(gridjudge, solution="p/submissions/accepted/sum.py")
    assert run["solution"].endswith("sum.py")


@pytest.mark.parametrize("name", ["mine.py", "mine.py3"])
def test_included_files_are_those_of_the_languages_kattis_name(gridjudge, name):
    package(gridjudge, NEW, {"secret": "ok"}, {"include/python3/helper.py": "word = input"})
    gridjudge.write(name, "import helper\nprint(helper.word())")
    judge(gridjudge, solution=name)
