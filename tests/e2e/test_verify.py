"""`gridjudge verify`: each of its checks passes on a sound problem and fails on a spoiled one."""

import hashlib
import re
import subprocess

import pytest
from conftest import PROGRAM, ROOT
from test_problems import ECHO, NEW, SCORING, group, older, package, two_groups, validator

RIGHT = "#!/bin/sh\ncat\n"


def verify(gridjudge, status=0):
    result = gridjudge.json("verify", "p", status=status)
    assert result["ok"] == (status == 0)
    return {
        check["subject"]: f"{check['status']}: {check['message']}"
        for check in result["problems"][0]["checks"]
    }


def live_and_saved(gridjudge, status=0):
    """The text of a verification, which its saved result must print as well."""
    text = gridjudge("verify", "p", "--json", "r.json", status=status).stdout
    assert gridjudge("report", "r.json", "--markdown=r.md", "--html=r.html", status=status).stdout == text
    assert all("subject:" in (gridjudge.folder / page).read_text() for page in ("r.md", "r.html"))
    return text


def statuses(checks):
    return {subject: text.split(":")[0] for subject, text in checks.items()}


@pytest.fixture
def puzzle(gridjudge):
    board = gridjudge("gen", "open", "--size", 120, "--seed", 1, "--format", "json").stdout
    recipe = f"name: open, family: open, size: 120, seed: 1, sha256: '{hashlib.sha256(board.encode()).hexdigest()}'"
    files = {
        "function.yaml": (ROOT / "cases/block-move/function.yaml").read_text(),
        "gridjudge.yaml": "puzzle: block-move\ngroups:\n  large:\n    beyond: true\n    expect: {naive: TLE}\n"
        f"    cases: [{{{recipe}, answer: 237}}]\n",
        "data/sample/1.in": str([[0] * 5] * 5),
        "data/sample/1.ans": "7",
    }
    package(gridjudge, SCORING, {}, files)
    return files


@pytest.mark.parametrize(
    "path, old, new, subject, message",
    [
        (
            "data/sample/1.ans",
            "7",
            "8",
            "sample/1",
            "the solver naive disagrees: expected 8, got 7",
        ),
        ("data/sample/1.in", "[[0, 0, 0, 0, 0], ", "[", "sample/1", ""),
        ("gridjudge.yaml", "237", "236", "secret/large/open", "disagrees"),
        ("gridjudge.yaml", "size: 120", "size: 121", "secret/large/open", "not the pinned one"),
        ("gridjudge.yaml", "beyond: true", "beyond: false", "secret/large/open", "outside the site's limits"),
    ],
)
def test_a_spoiled_puzzle_fails(gridjudge, puzzle, path, old, new, subject, message):
    assert statuses(verify(gridjudge)) == {"inputs": "ok", "answers": "ok", "submissions": "skipped"}
    gridjudge.write(f"p/{path}", puzzle[path].replace(old, new))
    found = verify(gridjudge, status=1)[subject]
    assert found.startswith("failed") and message in found


def test_a_saved_pass_prints_as_the_live_one(gridjudge, puzzle):
    assert live_and_saved(gridjudge).endswith("skipped 1 check.\nNo check failed.\n")


def test_saved_warnings_and_failures_print_as_the_live_ones(gridjudge):
    files = {
        "submissions/accepted/한\t글\n\u3000\udcff": ECHO,
        "submissions/accepted/a.py": "def (",
        "data/secrets/1.in": "",
    }
    package(gridjudge, NEW, {"secret": "bad"}, files)
    assert re.search(r"warnings?, and 2 checks failed", live_and_saved(gridjudge, status=1))


def test_a_damaged_generated_case_is_drawn_again(gridjudge, puzzle):
    gridjudge("judge", "p", "array", "--all")
    [entry] = gridjudge.folder.glob("cache/**/cases/*.in")
    whole = entry.read_bytes()
    entry.write_bytes(whole.replace(b"0", b"1"))
    gridjudge("judge", "p", "array", "--all")
    assert entry.read_bytes() == whole


def test_input_validators_get_their_own_arguments(gridjudge):
    files = {
        "input_validators/most.py": "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 'too large')",
        "input_validators/bare/run": "#!/bin/sh\n[ $# = 0 ] && exit 42",
        "input_validators/grammar.ctd": "INT(0, 9) NEWLINE",
        **group(".", "input_validator_args: {most: [9]}"),
        **group("secret/small", "input_validator_args: {most: [3]}"),
        "data/invalid_input/ten.in": "10\n",
    }
    package(gridjudge, NEW, {"secret/any": "5", "secret/small": "3 5"}, files)
    checks = verify(gridjudge, status=1)
    assert checks["secret/small/2"] == "failed: most.py does not accept it (status 1, not 42): too large"
    assert statuses(checks) == {
        "input_validators/grammar.ctd": "skipped",
        "secret/small/2": "failed",
        "invalid_input/ten": "ok",
        "submissions": "skipped",
        "data": "warning",
    }


def test_a_validator_is_held_to_the_packages_own_tests_of_it(gridjudge):
    files = validator('[ "$word" = ok ] && exit 42; exit 43')
    files["data/invalid_input/legal.in"] = "ok"
    for name, output in {"valid_output/1": "ok", "invalid_output/1": "no", "invalid_output/2": "ok"}.items():
        files[f"data/{name}.out"] = output + "\n"
    package(
        gridjudge,
        NEW,
        {"sample": "ok no", "secret": "no", "valid_output": "x", "invalid_output": "x x"},
        files,
    )
    failed = [
        subject for subject, status in statuses(verify(gridjudge, status=1)).items() if status == "failed"
    ]
    assert failed == ["invalid_input/legal", "sample/2", "invalid_output/2"]


def test_each_submission_must_get_its_folders_verdict(gridjudge):
    mixed = '#!/bin/sh\nread word; [ "$word" = bad ] && exit 1; echo wrong\n'
    submissions = {
        "accepted/right": (RIGHT, "ok"),
        "accepted/wrong": (ECHO, "failed"),
        "accepted/broken.c": ("int main( {", "failed"),
        "accepted/other.hs": ("main = interact id", "skipped"),
        "accepted/old.py": ("#!/usr/bin/env python2\nprint raw_input()", "skipped"),
        "accepted/bare.py": ("print raw_input()", "skipped"),
        "accepted/calls.py": ("print(raw_input())", "skipped"),
        "accepted/slip.py": ("#!/usr/bin/env python3\nprint input()", "failed"),
        "accepted/both.py": ("try: input = raw_input\nexcept NameError: pass\nprint (input())", "ok"),
        "wrong_answer/wrong": (ECHO, "ok"),
        "wrong_answer/right": (RIGHT, "failed"),
        "wrong_answer/crashes_later": (mixed, "failed"),
        "run_time_error/crashes_later": (mixed, "ok"),
        "run_time_error/hog.py": ("memory = b'x' * (400 << 20)", "ok"),
        "slow_accepted/right": (RIGHT, "ok"),
        "drafts/right": (RIGHT, "skipped"),
    }
    files = {f"submissions/{name}": text for name, (text, _) in submissions.items()}
    package(gridjudge, "limits: {memory: 64, time_limit: 5}", {"secret": "ok bad"}, files)
    found = statuses(verify(gridjudge, status=1))
    assert found == {"inputs": "skipped", **{name: status for name, (_, status) in submissions.items()}}


def test_a_missing_time_limit_is_worked_out_from_the_accepted(gridjudge):
    files = {
        "submissions/accepted/right": RIGHT,
        "submissions/time_limit_exceeded/slow": "#!/bin/sh\nsleep 5; cat",
    }
    package(gridjudge, "", {"secret": "ok"}, files)
    checks = verify(gridjudge)
    assert "get 1 s" in checks["time limit"] and checks["time_limit_exceeded/slow"].startswith("ok: TLE")


def test_a_folder_submission_starts_from_its_entrypoint(gridjudge):
    files = {
        "submissions/submissions.yaml": "accepted/parts: {entrypoint: start.py}",
        "submissions/accepted/parts/start.py": "import reader\nprint(reader.word())",
        "submissions/accepted/parts/reader.py": "word = input",
    }
    package(gridjudge, NEW, {"secret": "ok"}, files)
    assert verify(gridjudge)["accepted/parts"] == "ok: AC, score 100"


def test_a_java_submission_starts_from_its_entrypoint(gridjudge):
    text = "class %s { public static void main(String[] a) { System.out.println(%s); } }"
    files = {
        "submissions/submissions.yaml": "accepted/parts: {entrypoint: Start}",
        "submissions/accepted/parts/Main.java": text % ("Main", 0),
        "submissions/accepted/parts/Start.java": text % ("Start", '"ok"'),
    }
    package(gridjudge, NEW, {"secret": "ok"}, files)
    assert verify(gridjudge)["accepted/parts"] == "ok: AC, score 100"


@pytest.mark.parametrize("start", ["", "#!/usr/bin/env python2\n"])
def test_a_python_2_validator_is_skipped_even_where_a_shim_has_its_name(gridjudge, start):
    text = start + "import sys\nprint 'checked'\nsys.exit(42)\n"
    files = {
        "input_validators/old.py": text,
        "output_validator/old.py": text,
        "submissions/accepted/right": RIGHT,
    }
    package(gridjudge, NEW, {"secret": "ok"}, files)
    shim = gridjudge.write("shims/python2", "#!/bin/sh\nexit 127\n", 0o755)
    gridjudge.env["PATH"] = f"{shim.parent}:{gridjudge.env['PATH']}"
    checks = verify(gridjudge)
    for subject in "input_validators/old.py", "output validator":
        assert checks[subject].startswith("skipped") and "Python 2" in checks[subject]
    assert "Checked 0 inputs, 0 answers and 0 submissions" in live_and_saved(gridjudge)


SOUND = {
    "input_validators/word/run": '#!/bin/sh\n[ "$(cat)" = ok ] && exit 42; exit 43\n',
    "submissions/accepted/right": RIGHT,
}
TIMED = "limits: {time_limit: 5}\n"


def test_a_sound_package_gets_no_warning_and_a_count(gridjudge):
    package(
        gridjudge,
        NEW + TIMED,
        {"sample": "ok", "secret": "ok ok"},
        {**SOUND, **validator('[ "$word" = ok ] && exit 42; exit 43')},
    )
    text = gridjudge("verify", "p", "-j1").stdout
    assert text.endswith("Checked 3 inputs, 1 answer and 1 submission; skipped 0 checks.\nNo check failed.\n")


@pytest.mark.parametrize(
    "metadata, folder, files, said",
    [
        ("limit: {memory: 5}", "secret", {}, 'no key "limit"'),
        ("limits: {time_limt: 5}", "secret", {}, 'no key "time_limt"'),
        (SCORING, "secret", group("secret", "max_scor: 5"), 'no key "max_scor"'),
        (NEW, "secret", {"data/secret/1.yaml": "arg: [1]"}, 'no key "arg"'),
        (NEW, "secret", {"submissions/submissions.yaml": "accepted: {permited: [AC]}"}, 'no key "permited"'),
        ("type: scoring", "secret", older("secret", "range: 0 10\naccept_score: 20"), "outside the range"),
        ("validator_flags: float_tolerance 1e6", "secret", {}, "as in 1e-6"),
        (NEW, "secret", {"input_validators/word/run": "#!/bin/sh\nexit 42"}, "they accept"),
        (NEW, "secret", validator("exit 42"), "it accepts"),
        (NEW, "secret", validator('[ "$word" = ok ] && exit 42; kill -SEGV $$'), "SIGSEGV"),
        ("grading: {objectiv: min}", "secret", {}, 'no key "objectiv"'),
        (SCORING, "secret", group("secret", "scoring: {scor: 5}"), 'no key "scor"'),
        (NEW, "secret", {"data/secret/testgroup.yaml": ""}, "no such file"),
        (NEW, "secret", {"data/secrets/1.in": ""}, "no such folder"),
        (
            NEW,
            "secret",
            {"submissions/submissions.yaml": "accepted/rihgt: {score: 1}"},
            "matches no submission",
        ),
        ("", "secret", {"output_validators/check.py": "exit(43)"}, "validation: custom"),
        ("", "sample", {}, "no secret cases"),
        ("", "secret", {"submissions/accepted/right": "main = interact id"}, "no submission was run"),
    ],
)
def test_what_is_probably_a_slip_gets_a_warning(gridjudge, metadata, folder, files, said):
    package(gridjudge, metadata, {folder: "ok"}, {**SOUND, **files})
    text = live_and_saved(gridjudge)
    assert any(line.split()[0] == "warning" and said in line for line in text.splitlines()), text
    assert "No check failed" not in text


def test_an_empty_file_is_no_junk_where_the_cases_are_empty(gridjudge):
    files = {
        "data/secret/1.in": "",
        "data/secret/1.ans": "",
        "input_validators/word/run": "#!/bin/sh\nread a || exit 42",
    }
    package(gridjudge, "", {}, {**SOUND, **files})
    assert "warning" not in statuses(verify(gridjudge)).values()


def test_a_line_is_printed_as_soon_as_its_check_is_done(gridjudge):
    package(
        gridjudge,
        "limits: {time_limit: 600}",
        {"secret": "ok"},
        {**SOUND, "submissions/accepted/stuck": "#!/bin/sh\nsleep 600\n"},
    )
    with subprocess.Popen(
        [PROGRAM, "verify", "p"], cwd=gridjudge.folder, env=gridjudge.env, stdout=subprocess.PIPE
    ) as running:
        assert any(b"accepted/right" in line for line in running.stdout) and running.poll() is None
        running.terminate()


@pytest.mark.parametrize(
    "name, rules, status",
    [
        ("partially_accepted/echo", "", 0),
        ("accepted/echo", "accepted: {permitted: [AC, WA]}", 0),
        ("accepted/echo", "accepted/*: {permitted: [AC, WA]}", 1),
        ("some/echo", "some/{echo,cat}: {score: 30, secret/a: {permitted: [AC], score: [20, 30]}}", 0),
        ("some/echo", "'some/{cat, echo }': {score: 31}", 1),
        ("some/echo", "some/e*: {score: [40, 100]}", 1),
        ("some/echo", "some: {secret/a: {score: 0}}", 1),
        ("some/echo", "some: {secret/b/2: {required: [AC]}}", 0),
        ("some/echo", "some: {secret/a: {required: [WA]}}", 1),
        ("some/echo", "some: {secret/typo: {permitted: [AC]}}", 1),
    ],
)
def test_submissions_yaml(gridjudge, name, rules, status):
    files = {
        **two_groups("max_score: 30", "max_score: 70"),
        f"submissions/{name}": ECHO,
        "submissions/submissions.yaml": rules,
    }
    package(gridjudge, SCORING, {"secret/a": "ok", "secret/b": "bad ok"}, files)
    assert statuses(verify(gridjudge, status))[name] == ["ok", "failed"][status]


def test_the_text_names_each_failure_and_keeps_names_text(gridjudge):
    package(gridjudge, "", {"secret": "bad"}, {"submissions/accepted/\x1b[31m": ECHO})
    text = live_and_saved(gridjudge, status=1)
    assert (
        "FAILED   accepted/\\x1b[31m" in text
        and "WA on secret/1" in text
        and text.endswith("1 check failed.\n")
    )
