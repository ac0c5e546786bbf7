"""The search for a failing input, as a user runs it. A search that must find something has all the time it needs."""

import json
import os
import re
import shlex
import shutil

import pytest
from conftest import ROOT

BLOCK_MOVE = ROOT / "cases/block-move/submissions"
AMPLE = ["--seconds", 120, "--seed", 1]
BRIEF = ["--tries", 100, "--seed", 1]

# A right answer to wallpaper, after a line that may spoil it.
BOUNDS = """import os, sys, time
def solution(wallpaper):
    files = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    rows, cols = zip(*files)
    {}
    return [min(rows), min(cols), max(rows) + 1, max(cols) + 1]
"""
THREE_FILES = BOUNDS.format("if len(files) > 2: return [0, 0, 0, 0]")


def find(gridjudge, *words):
    result = gridjudge.json("stress", *words, *AMPLE, status=1)
    assert result["format"] == 1 and result["tried"] > 0
    return result["counterexample"]


def live_and_saved(gridjudge, *words, status=1):
    """The text of a search, which its result in r.json must print as well."""
    text = gridjudge("stress", *words, "--json", "r.json", status=status).stdout
    assert gridjudge("report", "r.json", "--markdown=r.md", "--html=r.html", status=status).stdout == text
    solution = json.loads((gridjudge.folder / "r.json").read_text())["solution"]
    assert all(solution[-10:] in (gridjudge.folder / page).read_text() for page in ("r.md", "r.html"))
    return text


def find_with(gridjudge, line, *words):
    return find(gridjudge, "wallpaper", gridjudge.write("a.py", BOUNDS.format(line)), *words)


@pytest.mark.parametrize(
    "name, side",
    [
        ("flat_never_slides_left.py", 5),
        ("distance_per_cell.cpp", 9),
        ("turn_asks_about_slide.cpp", 9),
        pytest.param(
            "JoinedKey.java", 13, marks=pytest.mark.skipif(not shutil.which("javac"), reason="needs Java")
        ),
    ],
)
def test_a_real_mistake_is_found_on_a_small_board_that_judge_fails_too(gridjudge, name, side):
    solution = BLOCK_MOVE / "wrong_answer" / name
    found = find(gridjudge, "block-move", solution, "--save", "found.in")
    board = json.loads(found["input"])
    assert found["verdict"] == "WA" and 5 <= len(board) == len(board[0]) <= side
    assert (gridjudge.folder / "found.in").read_text() == found["input"]
    assert gridjudge("solve", "block-move", "found.in").stdout == found["answer"] != found["output"]
    gridjudge("judge", "block-move", solution, "--input", "found.in", status=1)


def test_the_text_has_both_answers_the_route_and_literals(gridjudge):
    words = ["block-move", BLOCK_MOVE / "wrong_answer/flat_never_slides_left.py", *AMPLE]
    text = live_and_saved(gridjudge, *words)
    found = json.loads((gridjudge.folder / "r.json").read_text())["counterexample"]
    assert f"expected  {found['answer']}  got       {found['output']}" in text
    assert "slide left" in text and "█" in text and "--seed 1 repeats" in text and "\033" not in text
    assert f"\n{found['input']}" in text and found["input"].replace("[", "{").replace("]", "}") in text
    assert gridjudge("stress", *words, "--save", "-", status=1).stdout == found["input"]
    assert " board</summary>" in (gridjudge.folder / "r.md").read_text()


def test_a_seed_repeats_the_search_on_any_number_of_cores(gridjudge):
    gridjudge.write("a.py", BOUNDS.format("if len(files) > 3 and hash(tuple(files)) % 20 == 0: return []"))
    one_core = lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    words = ["stress", "wallpaper", "a.py", "--seconds", 120, "--save", "-", "--seed"]
    assert gridjudge(*words, 5, status=1).stdout == gridjudge(*words, 5, status=1, preexec_fn=one_core).stdout


@pytest.mark.parametrize(
    "problem, solution", [("wallpaper", "auto"), ("60063", BLOCK_MOVE / "accepted/search.py")]
)
def test_nothing_found_is_no_proof(gridjudge, problem, solution):
    earlier = gridjudge.write("found.in", "earlier")
    text = live_and_saved(gridjudge, problem, solution, *BRIEF, "--save", earlier, status=0)
    assert re.search(r"nothing\s+wrong\s+found\s+on\s+100\s+board", text) and "no proof" in text
    assert "✓" in text and "Warning" not in text
    assert earlier.read_text() == "earlier"


def test_a_few_inputs_get_a_warning_and_no_tick(gridjudge):
    text = live_and_saved(gridjudge, "wallpaper", "auto", "--tries", 5, "--seed", 2**63 - 1, status=0)
    assert "5 boards" in text and "so few say little" in text and "✓" not in text
    assert str(2**63 - 1) in text


def test_a_crash_is_shrunk_without_turning_into_another(gridjudge):
    found = find_with(
        gridjudge, "print('\\033[2Jfiles'); 1 // (len(wallpaper) < 30); wallpaper[len(rows) > 999]"
    )
    assert found["verdict"] == "RE" and "ZeroDivisionError" in found["message"]
    assert len(json.loads(found["input"])) == 30 and found["input"].count("#") == 1
    assert "\\x1b[2Jfiles" in found["printed"]


def test_a_crash_in_c_is_found(gridjudge):
    source = "#include <stdlib.h>\nint solution(int **board, size_t rows, size_t cols) { abort(); }"
    found = find(gridjudge, "block-move", gridjudge.write("a.c", source))
    assert found["verdict"] == "RE" and json.loads(found["input"]) == [[0] * 5] * 5


def test_an_endless_loop_is_found_and_shrunk(gridjudge):
    found = find_with(gridjudge, "while len(files) > 1: pass", "--time-limit", 0.2, "--tries", 10)
    assert found["verdict"] == "TLE" and found["input"].count("#") == 2


def test_a_time_out_does_not_hide_a_wrong_answer(gridjudge):
    line = "while len(files) == 1: pass\n    if len(files) > 30: return [0, 0, 0, 0]"
    words = [
        "wallpaper",
        gridjudge.write("a.py", BOUNDS.format(line)),
        "--time-limit",
        0.2,
        "--tries",
        200,
        "--seed",
        1,
    ]
    text = live_and_saved(gridjudge, *words)
    result = json.loads((gridjudge.folder / "r.json").read_text())
    assert (result["counterexample"]["verdict"], result["also_slow"]["verdict"]) == ("WA", "TLE")
    assert "It also gets TLE" in text


def test_a_time_out_on_large_boards_alone_is_found(gridjudge):
    gridjudge.write("a.py", BOUNDS.format("while len(files) == 2500: pass"))
    words = ["stress", "wallpaper", "a.py", "--tries", 150, "--time-limit", 0.2, "--seed", 1]
    found = gridjudge.json(*words, status=1)["counterexample"]
    assert found["verdict"] == "TLE" and found["input"].count("#") == 2500


def test_a_memory_limit_can_be_set(gridjudge):
    found = find_with(gridjudge, "hog = b'x' * (300 << 20); time.sleep(0.3)", "--memory-limit", 64)
    assert found["verdict"] == "MLE"


@pytest.mark.parametrize(
    "line, tries",
    [
        ("time.sleep(0.5 * (len(files) == 2500))", 150),
        ("time.sleep(0.5 * hasattr(sys, 'called')); sys.called = True", 8),
        ("rows = [9] if hasattr(sys, 'called') else rows; sys.called = True", 20),
    ],
    ids=["slow on a large board", "slow only while it stays loaded", "wrong only while it stays loaded"],
)
def test_a_right_solution_is_never_blamed(gridjudge, line, tries):
    result = gridjudge.json(
        "stress", "wallpaper", gridjudge.write("a.py", BOUNDS.format(line)), "--tries", tries, "--seed", 1
    )
    assert result["counterexample"] is None and result["tried"] > 0


def test_an_executable_that_reads_standard_input(gridjudge):
    found = find(gridjudge, "wallpaper", gridjudge.write("a b", "#!/bin/sh\necho '[0, 0, 1, 1]'\n", 0o755))
    assert found["output"] == "[0, 0, 1, 1]\n" and len("".join(json.loads(found["input"]))) == 2


def test_a_compile_error_is_shown(gridjudge):
    gridjudge.write("a.c", "int solution(")
    text = live_and_saved(gridjudge, "block-move", "a.c")
    assert "CE (" in text and "a.c:1" in text


@pytest.mark.parametrize(
    "source, said",
    [
        (BOUNDS.format("print('\\033[2J'); 1 // 0"), "RE (run-time error) on this 1 x 1 board"),
        (BOUNDS.format("while True: pass"), "TLE (time limit exceeded) on this"),
        ("print('early'); 1 // 0\n" + THREE_FILES, "while loading"),
    ],
    ids=["a crash", "too slow", "a failure while loading"],
)
def test_a_saved_ending_prints_as_the_live_one(gridjudge, source, said):
    gridjudge.write("a.py", source)
    assert said in live_and_saved(
        gridjudge, "wallpaper", "a.py", "--time-limit", 0.2, "--tries", 2, "--seed", 1
    )


def test_the_command_that_judge_suggests_works(gridjudge):
    gridjudge.write("바탕 화면's.py", THREE_FILES)
    text = gridjudge("judge", "wallpaper", "바탕 화면's.py", "--group", "sample", status=1).stdout
    label, _, *words = shlex.split(text.splitlines()[-1])
    assert label == "search" and "WA" in gridjudge(*words, status=1).stdout


@pytest.mark.parametrize(
    "words, said",
    [
        (["wallpaper", "none.py"], "no such file"),
        (["wallpaper", "auto", "--seconds", "soon"], "--seconds takes"),
        (["wallpaper", "auto", "--tries", "0"], "--tries takes"),
        (["wallpaper", "auto", "--seed", "-1"], "--seed takes"),
        (["wallpaper", "auto", "--save", "-", "--json", "-"], "only one"),
    ],
)
def test_bad_usage(gridjudge, words, said):
    assert said in gridjudge("stress", *words, status=2).stderr


# Other problems

OWN = ["--generator", "generate", "--reference", "right"]


@pytest.fixture
def sums(gridjudge):
    """A problem folder of plain files: add the numbers on a line."""
    gridjudge.write("sums/data/sample/1.in", "1 2\n")
    gridjudge.write("sums/data/sample/1.ans", "3\n")
    gridjudge.write("generate", '#!/bin/sh\nseq -s " " $((9 - $1 % 9))\n', 0o755)
    gridjudge.write("right", '#!/bin/sh\necho $(($(tr " " +)))\n', 0o755)
    gridjudge.write("wrong", '#!/bin/sh\necho $(($(cut -d " " -f 1-3 | tr " " +)))\n', 0o755)
    return gridjudge


def test_a_generator_and_a_reference_give_the_shortest_failing_input(sums):
    words = ["sums", "./wrong", *OWN, "--tries", 20, "--seed", 1]
    text = live_and_saved(sums, *words)
    found = json.loads((sums.folder / "r.json").read_text())["counterexample"]
    assert (found["input"], found["answer"], found["output"]) == ("1 2 3 4\n", "10\n", "6\n")
    assert "\n1 2 3 4\n" in text and "shortest failing input" in text
    sums("stress", "sums", "./right", *OWN, *BRIEF)


def test_outputs_are_compared_as_the_user_asks(sums):
    sums.write("padded", '#!/bin/sh\necho " $(($(tr " " +)))"\n', 0o755)
    words = ["stress", "sums", "./padded", *OWN, "--tries", 2]
    sums(*words)
    sums(*words, "--compare", "lines", status=1)


def test_short_answers_get_a_reason_only_from_a_checker(sums):
    sums.write("says", "#!/bin/sh\necho checker\n", 0o755)
    sums.write("fair", '#!/bin/sh\ncmp -s "$2" "$3" || { echo too odd >&2; exit 1; }\n', 0o755)
    words = ["sums", "./says", *OWN, "--tries", 1]
    assert "why" not in live_and_saved(sums, *words)
    assert "too odd" in live_and_saved(sums, *words, "--checker", "fair")


def test_another_problem_needs_both(sums):
    assert "--reference" in sums("stress", "sums", "./wrong", *OWN[:2], status=2).stderr


@pytest.mark.parametrize(
    "name, body, said",
    [
        (
            "generate",
            "echo why >&2; exit 4",
            "the generator generate gave no input for the seed 1: .*status 4: why",
        ),
        ("generate", "true", "it printed nothing"),
        ("right", "kill -SEGV $$", "the reference right gave no answer: .*\nThe input was:\n1 2"),
    ],
)
def test_a_broken_generator_or_reference_is_the_judges_error(sums, name, body, said):
    sums.write(name, f"#!/bin/sh\n{body}\n", 0o755)
    done = sums("stress", "sums", "./wrong", *OWN, *AMPLE, status=3)
    assert re.search(said, done.stderr) and not done.stdout


def test_a_built_in_problem_takes_a_generator_and_shrinks_its_boards(gridjudge):
    gridjudge.write("generate.py", "print('####\\n####')")
    gridjudge.write("a.py", THREE_FILES)
    words = ["stress", "wallpaper", "a.py", "--generator", "generate.py", "--tries", 1]
    assert gridjudge.json(*words, status=1)["counterexample"]["input"].count("#") == 3
    gridjudge.write("generate.py", "print('#' * 51)")
    assert "illegal input" in gridjudge(*words, status=3).stderr


@pytest.mark.parametrize("seed", [1, 810063487], ids=["a board to shrink", "the least board"])
def test_a_reference_whose_output_is_no_answer_blames_nobody(gridjudge, seed):
    gridjudge.write("chatty", "#!/bin/sh\necho hello\n", 0o755)
    assert (
        "reference chatty"
        in gridjudge("stress", "wallpaper", "auto", "--reference", "chatty", "--seed", seed, status=3).stderr
    )


def test_shrinking_keeps_to_one_exception_of_cpp(gridjudge):
    source = """#include <stdexcept>
#include <vector>
int solution(std::vector<std::vector<int>> board) {
    if (board.size() > 5) throw std::out_of_range("large");
    throw std::invalid_argument("small");
}
"""
    gridjudge.write("six", "#!/bin/sh\nfor row in 1 2 3 4 5 6; do echo 000000; done\n", 0o755)
    found = find(gridjudge, "block-move", gridjudge.write("a.cpp", source), "--generator", "./six")
    assert "out_of_range" in found["message"] and len(json.loads(found["input"])) == 6
