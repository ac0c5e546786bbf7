"""A package's own grader. The solution passes every case but those of the word "bad"."""

import pytest
from test_problems import NEW, OLD_SCORING, judge, older, package, points, refusal

# It drops the lowest score, and accepts from the number that its flag gives.
LENIENT = """import sys
scores = sorted(float(line.split()[1]) for line in sys.stdin)[1:]
print("AC" if sum(scores) >= float(sys.argv[1]) else "WA", sum(scores))
"""


def graded(gridjudge, words, least=0, grader=LENIENT, on_reject="continue"):
    settings = (
        f"grading: custom\ngrader_flags: {least}\non_reject: {on_reject}\naccept_score: 10\nrange: 0 30"
    )
    files = {
        **older("secret", settings),
        "graders/grade" + ("" if grader.startswith("#!") else ".py"): grader,
    }
    package(gridjudge, OLD_SCORING, {"secret": words}, {**files, **older(".", "range: 0 30")})


@pytest.mark.parametrize(
    "words, least, verdict, score",
    [
        ("a b c d", 0, "AC", 30),
        ("a bad c d", 0, "AC", 30),  # forgiven
        ("a bad bad d", 0, "WA", 20),  # accepted, but the user must see what lost the rest
        ("a bad bad d", 25, "WA", 0),
        ("a b", 25, "WA", 0),
    ],
)
def test_the_grader_gives_the_score_and_the_verdict(gridjudge, words, least, verdict, score):
    graded(gridjudge, words, least)
    run = judge(gridjudge, status=int(verdict != "AC"))
    assert (run["verdict"], run["groups"][0]["verdict"], points(run)) == (verdict, verdict, (score, 30))
    assert ("grader rejects" in (run["note"] or "")) == (words == "a b")
    assert ("though it fails secret/2" in (run["note"] or "")) == (words == "a bad c d")
    shown = gridjudge("judge", "p", "./echo", "--json", "saved.json", status=int(verdict != "AC")).stdout
    assert gridjudge("report", "saved.json", status=int(verdict != "AC")).stdout == shown


@pytest.mark.parametrize("on_reject, lines", [("break", "AC 10,WA 0,"), ("continue", "AC 10,WA 0,AC 10,")])
@pytest.mark.parametrize("options", [[], ["--keep-going"]])
def test_it_gets_the_cases_up_to_the_break(gridjudge, on_reject, lines, options):
    graded(
        gridjudge,
        "a bad c",
        on_reject=on_reject,
        grader=f'#!/bin/sh\n[ "$(tr "\\n" ,)" = "{lines}" ] && echo AC 7',
    )
    assert judge(gridjudge, *options, status=1)["score"] == 7


def test_over_groups_it_gets_what_the_default_grader_made_of_each(gridjudge):
    wanted = "AC 0,RTE 5,"  # of WA and RE, the worse
    files = {
        **older(".", "grading: custom\ngrader_flags: ignore_sample\non_reject: continue\nrange: 0 100"),
        **older("sample", "grading: default\ngrader_flags: sum\naccept_score: 0"),
        **older("secret", "grading: default\ngrader_flags: sum\naccept_score: 5"),
        "graders/g/run": f'#!/bin/sh\n[ "$1 $(tr "\\n" ,)" = "ignore_sample {wanted}" ] && echo AC 42',
    }
    package(gridjudge, OLD_SCORING, {"sample": "a", "secret/x": "a bad", "secret/y": "crash"}, files)
    gridjudge.write("echo", "#!/bin/sh\nsed -e /crash/q1 -e s/bad/wrong/\n", 0o755)
    assert points(judge(gridjudge, status=1)) == (42, 100)
    assert points(judge(gridjudge, "--group", "sample")) == (0, 0)  # it is not asked about a part


@pytest.mark.parametrize(
    "script, message",
    [
        ("exit 1", "failed: exited with status 1"),
        ("echo fine", 'printed "fine"'),
        ("echo AC nan", "not a verdict"),
    ],
)
def test_a_broken_grader_is_the_judges_fault(gridjudge, script, message):
    graded(gridjudge, "a", grader="#!/bin/sh\n" + script)
    assert message in refusal(gridjudge, status=3)


def test_verify_goes_by_the_graders_verdict(gridjudge):
    graded(gridjudge, "a bad c d", least=15)
    for name, change in {
        "accepted/one": "bad",
        "partially_accepted/two": "[bc]",
        "accepted/all": ".",
    }.items():
        gridjudge.write(f"p/submissions/{name}", f"#!/bin/sh\nsed 's/{change}/x/'\n", 0o755)
    checks = gridjudge.json("verify", "p", status=1)["problems"][0]["checks"]
    assert [c["subject"] for c in checks if c["status"] == "failed"] == ["accepted/all"]


def test_what_a_grader_cannot_do_is_refused_by_name(gridjudge):
    graded(gridjudge, "a b")
    assert "--shard is not supported" in gridjudge("judge", "p", "./echo", "--shard", "1/2", status=2).stderr
    package(gridjudge, OLD_SCORING, {"secret/inner": "a"})
    assert "a custom grader over both cases and groups" in refusal(gridjudge)
    package(gridjudge, NEW, {})
    assert "only for a scoring problem" in refusal(gridjudge)
