"""Interactive and multi-pass problems. Most programs here are shell scripts, which start fast."""

import pytest
from conftest import ROOT
from test_problems import NEW

# The input is the number to guess, from 1 to 100.
GUESSING = """
read secret <"$1"
for turn in 1 2 3 4 5 6 7; do
    read guess || { echo "it gave up" >"$3/judgemessage.txt"; exit 43; }
    [ "$guess" -ge 1 ] || { echo "$guess is no guess" >"$3/judgemessage.txt"; exit 43; }
    [ "$guess" = "$secret" ] && { echo yes; exit 42; }
    [ "$guess" -lt "$secret" ] && echo more || echo less
done
echo "too many guesses" >"$3/judgemessage.txt"; exit 43
"""
HALVING = """
low=1 high=100
while guess=$(((low + high) / 2)); echo $guess; read reply; [ $reply != yes ]; do
    [ $reply = more ] && low=$((guess + 1)) || high=$((guess - 1))
done
"""
# It counts to the input, and each number must come back.
COUNTING = """
read last <"$1"; n=0
while [ $((n += 1)) -le $last ]; do echo $n; read back; [ "$back" = $n ] || exit 43; done
exit 42
"""
# The first output, which must not be the word itself, is the second input. The second must be the word.
TWO_PASSES = """
read word <"$2"; read said
if [ -e "$3/seen" ]; then [ "$said" = "$word" ] && exit 42; echo "not $word" >"$3/judgemessage.txt"; exit 43; fi
[ "$said" != "$word" ] || exit 43
: >"$3/seen"; echo "$said" >"$3/nextpass.in"; exit 42
"""
SPEAKS_FIRST = 'cat "$1"\n'
ROT13 = 'read word; echo "$word" | tr a-z n-za-m'


def package(gridjudge, validator, text="37", kind="interactive", limits="", files=None):
    gridjudge.write("p/problem.yaml", f"{NEW}type: {kind}\nlimits: {{time_limit: 0.5, {limits}}}\n")
    gridjudge.write("p/output_validator/run", "#!/bin/sh\n" + validator, 0o755)
    for path, content in {"data/secret/1.in": text, "data/secret/1.ans": text, **(files or {})}.items():
        gridjudge.write(f"p/{path}", content + "\n", 0o755 if content.startswith("#!") else 0o644)


def judge(gridjudge, script, verdict, *options):
    gridjudge.write("solution", script if script.startswith("#!") else "#!/bin/sh\n" + script, 0o755)
    status = {"AC": 0, "JE": 3}.get(verdict, 1)
    result = gridjudge.json("judge", "p", "./solution", *options, status=status)
    case = result["runs"][0]["cases"][0]
    assert case["verdict"] == verdict, case
    return case


def why(case):
    return case["failure"]["message"]


def test_a_right_solution_passes_and_shows_its_exchange_on_request(gridjudge):
    package(gridjudge, GUESSING)
    assert "exchange" not in judge(gridjudge, HALVING, "AC")
    shown = judge(gridjudge, HALVING, "AC", "--case", "1")["exchange"]
    assert shown == "> 50\n< less\n> 25\n< more\n> 37\n< yes\n"
    gridjudge.write("mine.in", "50\n")
    assert judge(gridjudge, HALVING, "AC", "--input", "mine.in")["exchange"] == "> 50\n< yes\n"


def test_the_older_format_with_a_score_and_no_answer_files(gridjudge):
    gridjudge.write("p/problem.yaml", "type: scoring\nvalidation: custom interactive score\n")
    gridjudge.write("p/output_validators/v/run", '#!/bin/sh\nread n; echo $n >"$3/score.txt"; exit 42', 0o755)
    gridjudge.write("p/data/secret/1.in", "")
    gridjudge.write("p/data/sample/1.interaction", ">7\n")
    assert judge(gridjudge, "echo 7.5", "AC")["score"] == 7.5


@pytest.mark.parametrize(
    "script, verdict, message",
    [
        ("exit 1", "RE", "exited with status 1"),
        ("exit 0", "WA", "it gave up"),
        # The interactor would reject these on seeing the end of its input.
        ("exec >&-; sleep 0.3; exit 1", "RE", "exited with status 1"),
        ("exec >&-; sleep 99", "TLE", "still sleeping"),
        # And these fail only because the interactor has gone.
        ("echo 0; read reply || exit 1", "WA", "0 is no guess"),
        ("echo 0; while :; do :; done", "WA", "0 is no guess"),
        ("echo 0; sleep 99", "WA", "0 is no guess"),
        (HALVING + "exit 3", "RE", "exited with status 3"),
        (HALVING + "while :; do :; done", "TLE", "of CPU time"),
        (HALVING + "sleep 99", "TLE", "still sleeping"),
        (HALVING + "yes", "OLE", "wrote more than 8 MiB"),
        ("read nothing", "TLE", "Flush the output"),
    ],
)
def test_whoever_ends_first_decides(gridjudge, script, verdict, message):
    package(gridjudge, GUESSING)
    assert message in why(judge(gridjudge, script, verdict))


@pytest.mark.parametrize(
    "then, verdict",
    [("n=0; while [ $((n += 1)) -lt 2000 ]; do :; done", "WA"), ("sleep 0.5", "RE"), ("read more", "RE")],
)
def test_a_crash_on_being_told_of_a_rejection_does_not_come_first(gridjudge, then, verdict):
    package(gridjudge, f"read guess; echo -1; {then}; exit 43")
    judge(gridjudge, "echo 0; read reply; exit 1", verdict)


def test_a_program_that_never_flushes_is_told_so(gridjudge):
    package(gridjudge, GUESSING)
    gridjudge.write("a.c", '#include <stdio.h>\nint main(void) { puts("50"); return getchar(); }')
    shown = " ".join(gridjudge("judge", "p", "a.c", status=1).stdout.split())
    assert "TLE" in shown and "fflush(stdout)" in shown and "neither side wrote anything" in shown
    assert "stress" not in shown


@pytest.mark.parametrize("validator", ["cat; exit 42", "while read question; do sleep 0.1; echo reply; done"])
def test_a_solution_that_never_reads_is_told_so(gridjudge, validator):
    package(gridjudge, validator, limits="validation_time: 1")
    assert "does not read the replies" in why(judge(gridjudge, "yes", "TLE"))


@pytest.mark.parametrize(
    "source",
    [
        "import sys, select\nwhile True: select.select([sys.stdin], [], [], 0.5)",
        "require('readline').createInterface(process.stdin)",
    ],
)
def test_an_interactor_may_wait_in_other_ways_than_by_reading(gridjudge, source):
    package(gridjudge, "")
    (gridjudge.folder / "p/output_validator/run").unlink()
    gridjudge.write("p/output_validator/v." + ("js" if "require" in source else "py"), source)
    assert "Flush the output" in why(judge(gridjudge, "read nothing", "TLE"))


@pytest.mark.parametrize("delay", ["sleep 2", "timeout 2 sh -c 'while :; do :; done'"])
def test_time_spent_waiting_for_the_interactor_is_not_the_solutions(gridjudge, delay):
    package(gridjudge, f"read question; {delay}; echo reply; exit 42")
    case = judge(gridjudge, "echo question; read reply", "AC")
    assert case["cpu_ms"] < 500 and case["wall_ms"] > 1500


def test_nor_is_time_spent_waiting_for_the_solution_the_interactors(gridjudge):
    package(gridjudge, "read answer; exit 42", limits="validation_time: 1")
    judge(gridjudge, "sleep 2.5; echo answer", "AC", "--time-limit", "5")


@pytest.mark.parametrize(
    "validator, script, verdict",
    [
        ("read a; sleep 0.2; head -c 5000000 /dev/zero && exit 42", "echo a", "AC"),
        ("sleep 0.2; head -c 5000000 /dev/zero && echo && exit 42", "exec <&-; sleep 0.4", "AC"),
        ("exit 42", "sleep 0.2; head -c 5000000 /dev/zero", "AC"),
        ("exec <&-; sleep 0.2; exit 43", "sleep 0.1; echo late", "WA"),
        ("read a || exit 1", "exit 2", "RE"),
    ],
)
def test_a_closed_pipe_harms_neither_side(gridjudge, validator, script, verdict):
    package(gridjudge, validator)
    judge(gridjudge, script, verdict)


@pytest.mark.parametrize("first", ["", COUNTING.replace("exit 42", "")])
def test_an_interactor_may_mark_the_end_of_the_input_by_closing_it(gridjudge, first):
    package(gridjudge, first + 'echo end; exec >&-; read seen; [ "$seen" = all ] && exit 42', text="300")
    judge(gridjudge, "while read n; do [ $n = end ] || echo $n; done; echo all", "AC")


@pytest.mark.parametrize(
    "validator, message",
    [
        ("exit 0", "the interactor output_validator exited with status 0"),
        ("kill -SEGV $$", "bad memory access"),
        ("sleep 99", "still sleeping"),
        ("while :; do :; done", "of CPU time"),
    ],
)
def test_a_broken_interactor_is_the_judges_fault(gridjudge, validator, message):
    package(gridjudge, validator, limits="validation_time: 1")
    assert message in why(judge(gridjudge, "read reply || exit 1", "JE"))


def test_both_sides_are_contained(home):
    home.needs("landlock")
    private = home.folder / "private"
    (home.folder / "problem/problem.yaml").write_text(NEW + "type: interactive\n")
    (home.folder / "problem/output_validator").mkdir()
    (home.folder / "problem/output_validator/run").write_text(
        f'#!/bin/sh\ncat {private} && exit 1\necho "$2"; read said; [ "$said" = stopped ] && exit 42; exit 43\n'
    )
    assert home.judge('#!/bin/sh\nread answer; cat "$answer" || echo stopped\n')["verdict"] == "AC"


@pytest.mark.parametrize("last", [100, 1000])
def test_a_failure_shows_both_ends_of_the_exchange(gridjudge, last):
    package(gridjudge, COUNTING, text=str(last))
    judge(gridjudge, "cat", "AC", "--time-limit", "20")
    script = f"while read n; do [ $n = {last} ] && printf '\\033[2J%0999d\\n' 0 || echo $n; done"
    case = judge(gridjudge, script, "WA", "--time-limit", "20")
    lines = case["exchange"].splitlines()
    assert lines[:2] == ["< 1", "> 1"] and lines[-2] == f"< {last}" and "note" not in case
    assert f"[... {2 * last - 24} lines left out ...]" in lines and len(lines) == 25
    assert lines[-1].startswith("> \\x1b[2J000") and lines[-1].endswith("bytes left out ...]")
    reports = ["--json", "r.json", "--html", "r.html", "--markdown", "r.md", "--junit", "r.xml"]
    shown = gridjudge("judge", "p", "./solution", "--time-limit", "20", *reports, status=1).stdout
    assert f"< {last}" in shown and "expected" not in shown and "\033" not in shown
    assert gridjudge("report", "r.json", status=1).stdout == shown
    for name in "r.html", "r.xml":
        assert f"&lt; {last}" in (gridjudge.folder / name).read_text()


def test_in_a_long_exchange_too_whoever_ends_first_decides(gridjudge):
    package(gridjudge, COUNTING, text="300")
    loop = "while read n; do [ $n = 300 ] && { %s; } || echo $n; done; exit 1"
    judge(gridjudge, loop % "echo 0", "WA", "--time-limit", "20")
    judge(gridjudge, loop % "exec >&-; sleep 0.3; exit 1", "RE", "--time-limit", "20")
    assert "Flush the output" in why(judge(gridjudge, loop % ":", "TLE"))


def test_a_failure_stops_the_cases_that_run_beside_it(gridjudge):
    files = {"data/secret/2.in": "sleep", "data/secret/2.ans": ""}
    package(
        gridjudge,
        'grep -q sleep "$1" && sleep 999; sleep 0.2; exit 43',
        limits="validation_time: 999",
        files=files,
    )
    judge(gridjudge, "read reply", "WA", "-j", "2")


BOTH_KINDS = pytest.mark.parametrize(
    "kind, first", [("multi-pass", ""), ("[interactive, multi-pass]", SPEAKS_FIRST)]
)


@BOTH_KINDS
def test_each_pass_gets_what_the_validator_made_of_the_last(gridjudge, kind, first):
    package(gridjudge, first + TWO_PASSES, text="word", kind=kind)
    assert judge(gridjudge, ROT13, "AC", "--case", "1")["exchange"] == "< word\n> jbeq\n---\n< jbeq\n> word\n"
    assert why(judge(gridjudge, "read word; echo $word", "WA")).startswith("in pass 1, ")
    assert why(judge(gridjudge, "echo same", "WA")).endswith("rejects it: not word")
    crash = "read word; [ $word = word ] && echo next"
    assert why(judge(gridjudge, crash, "RE")) == "in pass 2, exited with status 1"


@BOTH_KINDS
def test_the_time_limit_holds_for_each_pass_alone(gridjudge, kind, first):
    package(gridjudge, first + TWO_PASSES, text="word", kind=kind)
    assert 900 <= judge(gridjudge, "sleep 0.9; " + ROT13, "AC")["wall_ms"]


@BOTH_KINDS
@pytest.mark.parametrize("files", [{}, {"data/secret/1.files/given": ""}])
def test_a_solution_can_leave_itself_nothing(gridjudge, kind, first, files):
    if not gridjudge.json("list")["containment"]["landlock"]:
        pytest.skip("this kernel lacks landlock")
    package(gridjudge, first + TWO_PASSES, text="word", kind=kind, files=files)
    places = f"note given $HOME/note $TMPDIR/../note /dev/shm/gridjudge-note {gridjudge.folder}/note"
    script = f"""read word; cat {places} 2>/dev/null | grep -m1 . && exit
        for place in {places}; do (echo $word >$place) 2>/dev/null; done; echo nothing"""
    assert why(judge(gridjudge, script, "WA")).endswith("not word")


@BOTH_KINDS
def test_the_number_of_passes_is_limited(gridjudge, kind, first):
    thrice = (
        'read n <"$1"; [ $n = 3 ] && echo 30 >"$3/score.txt" || echo $((n + 1)) >"$3/nextpass.in"; exit 42'
    )
    package(gridjudge, first + thrice, text="1", kind=kind)
    assert "validation_passes" in why(judge(gridjudge, "", "JE"))
    scoring = kind.replace("multi-pass", "multi-pass, scoring").strip("[]")
    package(gridjudge, first + thrice, text="1", kind=f"[{scoring}]", limits="validation_passes: 3")
    assert judge(gridjudge, "", "AC")["score"] == 30
    package(gridjudge, 'echo >"$3/nextpass.in"; exit 43', kind=kind)
    assert "wrote nextpass.in, and then rejected" in why(judge(gridjudge, "", "JE"))


def test_only_a_multi_pass_problem_is_held_to_its_number_of_passes(gridjudge):
    package(gridjudge, "exit 42", kind="interactive", limits="validation_passes: 0")
    assert judge(gridjudge, "", "AC")["verdict"] == "AC"
    package(gridjudge, "exit 42", kind="multi-pass", limits="validation_passes: 0")
    assert "validation_passes" in gridjudge("verify", "p", status=2).stderr


def test_verify_holds_each_submission_to_its_folder(gridjudge):
    scripts = {
        "accepted/a": HALVING,
        "wrong_answer/a": "echo 0",
        "run_time_error/a": "exit 1",
        "accepted/b": "echo 0",
    }
    package(
        gridjudge, GUESSING, files={f"submissions/{name}": "#!/bin/sh\n" + s for name, s in scripts.items()}
    )
    checks = gridjudge.json("verify", "p", status=1)["problems"][0]["checks"]
    assert [c["subject"] for c in checks if c["status"] in ("failed", "warning")] == ["accepted/b"]
    assert sum(c["status"] == "ok" for c in checks if c["kind"] == "submission") == 3


@pytest.mark.parametrize("kind, named", [("interactive", "an interactive"), ("multi-pass", "a multi-pass")])
def test_what_cannot_work_with_them_says_so(gridjudge, kind, named):
    package(gridjudge, GUESSING, kind=kind)
    for words, message in [
        (["stress", "p", "/bin/cat", "/bin/tac"], "stress cannot search it"),
        (["bench", "p", "/bin/cat"], "bench cannot time it"),
        (["add", "p", "--input", "/dev/null", "--reference", "/bin/cat"], "add cannot check"),
        (["judge", "p", "/bin/cat", "--checker", "/bin/true"], "--checker cannot stand in"),
        (
            ["judge", "p", "/bin/cat", "--input", "/dev/null", "--reference", "/bin/cat"],
            "leave out --reference",
        ),
    ]:
        said = gridjudge(*words, status=2).stderr
        assert message in said and f"{named} problem" in said


def test_the_example_is_a_sound_package(gridjudge):
    example = ROOT / "examples/guess"
    assert gridjudge.json("verify", example)["problems"][0]["checked"]["submissions"] == 2


def test_both_sides_share_a_core(gridjudge):
    cores = "grep Cpus_allowed_list /proc/self/status"
    package(gridjudge, f'read line; [ "$line" = "$({cores})" ] && [ "$(nproc)" = 1 ] && exit 42; exit 43')
    judge(gridjudge, cores, "AC")
