import hashlib
import json

import pytest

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
