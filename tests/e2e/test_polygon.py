"""Polygon's packages. Scripts stand in for testlib's programs, with the same arguments and exit statuses."""

import pytest
from test_problems import ECHO, judge, points, refusal, verdicts

CHECKER = '#!/bin/sh\ncmp -s "$2" "$3" || { echo "wrong answer not $(cat "$3")" >&2; exit 1; }\n'
XML = """<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="3" short-name="echo">
    <names><name language="english" value="Say &quot;it&quot; again"/></names>
    <judging input-file="" output-file="" {judging}>
        <testset name="pretests"><test-count>0</test-count></testset>
        <testset name="tests">
            <time-limit>1500</time-limit>
            <memory-limit>268435456</memory-limit>
            <test-count>{count}</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern>
            <answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests>{tests}</tests>
            <groups>{groups}</groups>
        </testset>
    </judging>
    <assets>
        <checker type="testlib"><source path="files/check"/></checker>
        {assets}
    </assets>
</problem>
"""


def package(gridjudge, tests, files=None, **parts):
    """`tests` has each test's word, and then its attributes."""
    elements = ""
    for number, test in enumerate(tests, 1):
        word, _, attributes = test.partition(" ")
        elements += f'<test method="manual" {attributes}/>'
        for ending in "", ".a":
            gridjudge.write(f"p/tests/{number:02}{ending}", word + "\n")
    parts = {"judging": "", "groups": "", "assets": "", **parts}
    gridjudge.write("p/problem.xml", XML.format(count=len(tests), tests=elements, **parts))
    for path, text in {"files/check": CHECKER, **(files or {})}.items():
        gridjudge.write(f"p/{path}", text)  # an archive keeps no modes
    gridjudge.write("echo", ECHO, 0o755)


def rewrite(gridjudge, old, new):
    path = gridjudge.folder / "p/problem.xml"
    path.write_text(path.read_text().replace(old, new))


def test_tests_limits_and_checker(gridjudge):
    package(gridjudge, ['a sample="true"', *"b" * 99, "bad"])
    run = judge(gridjudge, status=1)
    assert run["limits"] == {"seconds": 1.5, "memory_mib": 256} and points(run) == (0, 100)
    assert list(verdicts(run)) == ["sample/01", *(f"secret/{n:02}" for n in range(2, 102))]
    assert run["cases"][-1]["failure"]["message"] == "the checker rejects it: wrong answer not bad"
    assert points(judge(gridjudge, solution="/bin/cat")) == (100, 100)
    assert verdicts(judge(gridjudge, "--case", "07")) == {"secret/07": "AC"}


def test_a_package_for_windows_is_the_same(gridjudge):
    validator = '<validators><validator><source path="files/v"/></validator></validators>'
    package(gridjudge, ["a"], {"files/v": "#!/bin/sh\ngrep -qx a"}, assets=validator)
    for name in "problem.xml", "tests/01", "tests/01.a":
        path = gridjudge.folder / "p" / name
        path.write_bytes(
            b"\xef\xbb\xbf" * (name == "problem.xml") + path.read_bytes().replace(b"\n", b"\r\n")
        )
    judge(gridjudge)
    assert gridjudge.json("verify", "p")["problems"][0]["checked"]["inputs"] == 1


GROUPS = """<group name="2" points="20" points-policy="complete-group"/>
<group name="10" points-policy="each-test"/>
<group name="1" points-policy="complete-group"><dependencies><dependency group="2"/></dependencies></group>"""


@pytest.mark.parametrize(
    "words, score", [("a a a a a", 100), ("a bad a a a", 30), ("a a bad a a", 90), ("a a a a bad", 50)]
)
def test_groups_points_and_dependencies(gridjudge, words, score):
    attributes = [
        'group="2" sample="true"',
        'group="2"',
        'group="10" points="10"',
        'group="10" points="20.0"',
        'group="1" points="50"',
    ]
    package(gridjudge, [f"{w} {a}" for w, a in zip(words.split(), attributes)], groups=GROUPS)
    run = judge(gridjudge, status=int(score < 100))
    assert points(run) == (score, 100) and [g["name"] for g in run["groups"]] == ["2", "10", "1"]
    for shard in 1, 2:
        gridjudge.write(f"{shard}.json", "")
        mine = "bad" in words.split()[shard - 1 :: 2]
        gridjudge(
            "judge", "p", "./echo", "--shard", f"{shard}/2", "--json", f"{shard}.json", status=int(mine)
        )
    assert points(gridjudge.json("report", "1.json", "2.json", status=int(score < 100))["runs"][0]) == (
        score,
        100,
    )


@pytest.mark.parametrize("judging, score", [("", 15), ('treat-points-from-checker-as-percent="true"', 3)])
def test_a_checker_may_give_points(gridjudge, judging, score):
    checker = {"files/check": '#!/bin/sh\necho "points $(cat "$2") so far" >&2; exit 7'}
    tests = ['100 sample="true"', '5.0 points="40"', '0 points="50"', '10 group="g"', '10 group="g"']
    whole = '<group name="g" points="10" points-policy="complete-group"/>'
    package(gridjudge, tests, checker, judging=judging, groups=whole)
    run = judge(gridjudge, status=1)
    assert points(run) == (score, 100) and list(verdicts(run).values()) == ["AC", "AC", "WA", "AC", "AC"]
    judge(gridjudge, "--input", "p/tests/02", "--reference", "/bin/cat")
    package(gridjudge, ["5"], checker, judging=judging)
    assert "to give points" in " ".join(refusal(gridjudge, status=3).split())


def test_the_checker_rules_on_what_the_interactor_wrote(gridjudge):
    interactor = '#!/bin/sh\ncat "$1"; read said || exit 2; [ "$said" = fail ] && exit 3; echo "$said" >"$2"'
    assets = '<interactor><source path="files/talk"/></interactor>'
    package(gridjudge, ["a", "b"], {"files/talk": interactor}, assets=assets)
    for script, status, message in [
        ("head -1", 0, None),
        ("read word; echo other", 1, "the checker rejects it: wrong answer not a"),
        ("read word", 1, "the interactor rejects it"),
        ("echo fail", 3, "the interactor talk exited with status 3, which neither accepts nor rejects"),
    ]:
        gridjudge.write("echo", "#!/bin/sh\n" + script, 0o755)
        case = judge(gridjudge, status=status)["cases"][0]
        assert (case["failure"] or {}).get("message") == message
        assert not message or "< a\n" in case["exchange"]


def test_verify_goes_by_the_tags_and_the_validator(gridjudge):
    slow = "#!/bin/sh\nwhile :; do :; done"
    solutions = {
        "main": ("main", "#!/bin/sh\ncat", "ok"),
        "wa": ("wrong-answer", ECHO, "ok"),
        "slow": ("time-limit-exceeded-or-memory-limit-exceeded", slow, "ok"),
        "quick": ("time-limit-exceeded-or-accepted", "#!/bin/sh\ncat", "ok"),
        "crash": ("rejected", "#!/bin/sh\nexit 1", "ok"),
        "not-right": ("accepted", ECHO, "failed"),
        "not-large": ("memory-limit-exceeded", "#!/bin/sh\nexit 1", "failed"),
        "not-slow": ("time-limit-exceeded", "#!/bin/sh\ncat", "failed"),
        "idle": ("do-not-run", slow, "skipped"),
    }
    listed = "".join(
        f'<solution tag="{s[0]}"><source path="solutions/{n}"/></solution>' for n, s in solutions.items()
    )
    assets = f'<validators><validator><source path="files/v"/></validator></validators><solutions>{listed}</solutions>'
    files = {f"solutions/{name}": solution[1] for name, solution in solutions.items()}
    files["files/v"] = '#!/bin/sh\n[ "$*" = "--testset tests --group g" ] && grep -qx "[a-z]*" || exit 3'
    package(gridjudge, ['bad group="g"', '7 group="g"'], files, assets=assets)
    rewrite(gridjudge, "1500", "300")
    checks = gridjudge.json("verify", "p", status=1)["problems"][0]["checks"]
    found = {c["subject"]: c["status"] for c in checks if c["kind"] == "submission"}
    assert found == {f"solutions/{name}": solution[2] for name, solution in solutions.items()}
    assert [c["subject"] for c in checks if (c["kind"], c["status"]) == ("input", "failed")] == [
        "secret/g/02"
    ]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('input-file=""', 'input-file="input.txt"', "read or write a named file"),
        ("<judging ", '<judging run-count="2" ', "run-twice problems (run-count) are not supported"),
        ("<assets>", "<assets><scorer/>", "scorers are not supported"),
        (
            "<assets>",
            '<files><resources><file><assets><asset name="solution"/></assets></file></resources></files><assets>',
            "built into solutions",
        ),
        ("files/check", "files/gone.cpp", "files/gone.cpp, which does not exist"),
        ("%02d.a", "%02d.out", "tests/01.out is missing. Polygon's standard package"),
        ("%02d<", "%s%n<", "<input-path-pattern> must be a path with one number"),
        ("1500", "1.5 s", "<time-limit> must be a whole number"),
        ("count>1<", "count>2<", "<test-count> must be the number of tests"),
        ("method=", 'points="many" method=', 'points="many" must be a number'),
        ("</judging>", "", "line 20"),
        ("judging", "other", "is not Polygon's"),
        ("<names>", "<a>" * 40, "nested over 32 deep"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(gridjudge, old, new, message):
    package(gridjudge, ["a"])
    rewrite(gridjudge, old, new)
    assert message in refusal(gridjudge)


def test_other_commands(gridjudge):
    package(gridjudge, ["a"], {"solutions/a": ECHO})
    gridjudge("judge", "p/solutions/a")
    assert (
        "Polygon package"
        in gridjudge("add", "p", "--input", "echo", "--reference", "./echo", status=2).stderr
    )
    for part in "p/problem.xml", "p/tests/01.a":
        assert "part of a problem" in gridjudge("judge", "p", "./echo", "--json", part, status=2).stderr
    gridjudge.write("draw", "#!/bin/sh\necho bad", 0o755)
    found = gridjudge.json(
        "stress",
        "p",
        "./echo",
        "--generator",
        "./draw",
        "--reference",
        "/bin/cat",
        "--seconds",
        "1",
        status=1,
    )
    assert "wrong answer not bad" in found["counterexample"]["message"]


def test_a_converted_package_is_not_taken_for_polygons(gridjudge):
    package(gridjudge, ["bad"], {"1.in": "a\n", "1.ans": "a\n"})
    assert verdicts(judge(gridjudge)) == {"1": "AC"}
