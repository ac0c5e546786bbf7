import hashlib
import json

import pytest
from conftest import ROOT

# Cases and saved benchmarks name their boards by family and seed, so these must never change.
PINNED = {
    "open": "2b5f24697849594a",
    "random:20": "f3f2d2d5430de57a",
    "rooms:16": "a7a6bf6be53938f3",
    "maze:2": "6906bb53976bab7a",
    "serpentine:rows": "8495d3b279cd8d93",
    "serpentine:columns": "98aa0075493b322e",
    "spiral": "c4f8e11a90e059c0",
    "gate:10": "bf8a7f6d77f8a87a",
    "sealed:20": "4c0f70e0776949a9",
    "bricks:86": "12593645901831fe",
    "caves:46": "c7db58f5f8223d24",
    "sparse": "58b1ce26f20c97a2",
    "dense": "4177a47f06693311",
    "single": "b53313bb03b946c4",
}


@pytest.mark.parametrize("family", PINNED)
def test_a_seed_gives_the_same_board_everywhere(gridjudge, family):
    board = gridjudge("gen", family, "--size", "70x131", "--seed", 5).stdout
    assert hashlib.sha256(board.encode()).hexdigest()[:16] == PINNED[family]


def test_another_seed_gives_another_board(gridjudge):
    assert gridjudge("gen", "maze", "--seed", 1).stdout != gridjudge("gen", "maze", "--seed", 2).stdout


def test_every_format_holds_the_same_board(gridjudge):
    words = ["gen", "random:30", "--size", "7x9"]
    rows = ["".join(map(str, row)) for row in json.loads(gridjudge(*words).stdout)]
    assert [len(row) for row in rows] == [9] * 7
    assert gridjudge(*words, "--format", "grid").stdout.split() == gridjudge.json(*words)["board"] == rows


@pytest.mark.parametrize(
    "words, cause",
    [
        ("forest", "maze:2"),
        ("random:101", "0 to 100"),
        ("open --size 0", "--size"),
        ("open --size 32769", "32768"),
        ("open --format xml", "json or grid"),
    ],
)
def test_bad_usage(gridjudge, words, cause):
    assert cause in gridjudge("gen", *words.split(), status=2).stderr


TALKS = """values:
  n: {type: int, range: [2, 500]}
  talks: {type: "int[][]", length: n, columns: {s: [0, 99], e: [s, 99]}}
"""


@pytest.fixture
def talks(gridjudge):
    gridjudge.write("talks/inputs.yaml", TALKS)
    return lambda *words, **options: gridjudge("gen", "talks", *words, **options)


@pytest.mark.parametrize("size, count", [("2", 2), ("37", 37), ("max", 500)])
def test_an_input_of_a_folder_is_legal_and_of_its_size(talks, size, count):
    n, *rows = [list(map(int, line.split())) for line in talks("--size", size).stdout.splitlines()]
    assert n == [count] == [len(rows)] and all(0 <= start <= end <= 99 for start, end in rows)


def test_seed_and_family_choose_the_input(gridjudge, talks):
    assert talks().stdout == talks("--seed=1", "--family=random").stdout != talks("--seed=2").stdout
    assert talks("--family=highest", "--size=2").stdout == "2\n99 99\n99 99\n"
    result = gridjudge.json("gen", "talks", "--family=lowest", "--size=2")
    assert (result["family"], result["size"], result["input"]) == ("lowest", 2, "2\n0 0\n0 0\n")


@pytest.mark.parametrize(
    "option, cause",
    [
        ("--size=1", "n cannot be 1"),
        ("--size=501", "500"),
        ("--size=3x4", "--size sets n"),
        ("--family=maze", "the known ones are random, "),
        ("--format=grid", "for boards"),
    ],
)
def test_bad_usage_with_a_folder(talks, option, cause):
    assert cause in talks(option, status=2).stderr


def test_a_folder_must_say_what_is_legal(gridjudge):
    assert "no inputs.yaml" in gridjudge("gen", ROOT / "tests/fixtures/problem-format-1", status=2).stderr


def test_a_family_wins_over_a_folder_and_a_puzzle_has_its_families(gridjudge):
    gridjudge.write("maze/inputs.yaml", TALKS)
    board = gridjudge("gen", "block-move", "--family=maze", "--size=max").stdout
    assert board == gridjudge("gen", "maze").stdout != gridjudge("gen", "./maze").stdout
