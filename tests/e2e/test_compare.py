"""How a printed answer is compared: by words unless the user asks for lines, and never loosely in silence."""

import pytest
from languages import judge_files, write_problem

STARS = "  *\n **\n***\n"


def judge(gridjudge, answer, output, *options, status=0):
    gridjudge.write("p/1.in", output)
    gridjudge.write("p/1.out", answer)
    return gridjudge.json("judge", "p", "/bin/cat", *options, status=status)["runs"][0]


@pytest.mark.parametrize(
    "answer, output",
    [
        ("YES\n", "yes\n"),
        (STARS, "*\n**\n***\n"),
        ("1 2\n", "1\n2\n"),
        ("1 2\n", "1  2\n"),
        ("1\n2\n", "1\n\n2\n"),
    ],
)
def test_other_case_or_spacing_passes_with_a_note_and_fails_by_lines(gridjudge, answer, output):
    assert "--compare lines" in judge(gridjudge, answer, output)["note"]
    assert "--compare lines" in gridjudge("judge", "p", "/bin/cat").stdout
    assert judge(gridjudge, answer, output, "--compare", "words")["note"] is None
    run = judge(gridjudge, answer, output, "--compare", "lines", status=1)
    assert run["verdict"] == "WA" and "--compare lines" in run["rerun"]


@pytest.mark.parametrize("output", [STARS, STARS.rstrip(), STARS + "\n \n", STARS.replace("\n", " \t\r\n")])
def test_the_ends_of_lines_and_of_the_file_never_count(gridjudge, output):
    assert judge(gridjudge, STARS, output)["note"] is None
    judge(gridjudge, STARS, output, "--compare", "lines")
    judge(gridjudge, output, STARS, "--compare", "lines")


@pytest.mark.parametrize("way", ["words", "lines"])
def test_a_tolerance_is_absolute_or_relative(gridjudge, way):
    words = ["--compare", way, "--tolerance", "1e-3"]
    judge(gridjudge, "0.5 1000\n", "0.5009 1000.9\n", *words)
    judge(gridjudge, "0.5 1000\n", "0.502 1000\n", *words, status=1)


def test_a_tolerance_holds_for_a_functions_result(gridjudge):
    write_problem(gridjudge, "half", {"n": "int"}, "double", {"1": (1, 0.5)})
    files = {"a.py": "def solution(n):\n    return 0.501"}
    judge_files(gridjudge, "half", files, status=1)
    judge_files(gridjudge, "half", files, "--tolerance", 0.01)


@pytest.mark.parametrize(
    "words, said",
    [
        ("p --compare exact", "words or lines"),
        ("p --tolerance -1", "from 0 up"),
        ("p --tolerance 1e-6x", "from 0 up"),
        ("p --compare lines --checker /bin/true", "a checker decides"),
        ("wallpaper --compare lines", "a function's values"),
    ],
)
def test_bad_usage(gridjudge, words, said):
    judge(gridjudge, "1", "1")
    assert said in gridjudge("judge", *words.split(), "/bin/cat", status=2).stderr
