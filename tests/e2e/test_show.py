"""`show`: routes against the rules of the statement, and what the drawings say."""

import json
import math
import random
import re
import resource
import xml.etree.ElementTree as ET

import pytest
from conftest import ROOT, SANITIZED

EXAMPLE = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]"
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def random_boards(count):
    rng = random.Random(5)
    for _ in range(count):
        rows, cols = rng.randint(1, 9), rng.randint(1, 9)
        yield [[int(rng.random() < 0.14) for _ in range(cols)] for _ in range(rows)]


def cells(step):
    return {tuple(step[:2]), tuple(step[2:])}


def is_legal(board, before, after):
    """A slide by one cell, or a turn whose whole square is free."""
    swept = before | after
    if not any({(r + dr, c + dc) for r, c in before} == after for dr, dc in STEPS.values()):
        swept = {(r, c) for r, _ in swept for _, c in swept}
        if len(before & after) != 1 or len(swept) != 4:
            return False
    return all(0 <= r < len(board) and 0 <= c < len(board[0]) and not board[r][c] for r, c in swept)


def test_a_route_is_legal_and_as_short_as_the_solvers_say(gridjudge):
    answers = set()
    for board in random_boards(60):
        text = json.dumps(board)
        shown = gridjudge.json("show", "block-move", "-", stdin=text)
        assert shown["answer"] == int(
            gridjudge("solve", "block-move", "-", "--solver=array", stdin=text).stdout
        )
        route = [cells(step) for step in shown["route"]]
        assert len(route) == shown["answer"] + 1
        if route:
            assert route[0] == {(0, 0), (0, 1)}
            assert (len(board) - 1, len(board[0]) - 1) in route[-1]
            assert all(is_legal(board, *pair) for pair in zip(route, route[1:]))
        answers.add(shown["answer"])
    assert -1 in answers and len(answers) > 10


def poses_told(text):
    """Follows the moves in words, and gives the pose after each line."""
    pose = {(0, 0), (0, 1)}
    for way, times, turn, row, col in re.findall(
        r"slide (\w+)(?: (\d+) times)?|turn (\w+) about \((\d+),(\d+)\)", text
    ):
        if way:
            dr, dc = (d * int(times or 1) for d in STEPS[way])
            pose = {(r + dr, c + dc) for r, c in pose}
        else:
            pr, pc, sign = int(row), int(col), 1 if turn == "clockwise" else -1
            assert (pr, pc) in pose
            pose = {(pr + sign * (c - pc), pc - sign * (r - pr)) for r, c in pose}
        yield pose


def keyframes(svg):
    """For each, the point that the robot turns about and its two cells."""
    for frame in re.findall(r"translate\((\d+)px,(\d+)px\) rotate\((-?\d+)deg\) translate\((-?\d)px", svg):
        x, y, degrees, shift = map(int, frame)
        dx, dy = round(math.cos(math.radians(degrees))), round(math.sin(math.radians(degrees)))
        yield (y, x), degrees, {(y + dy * (end + shift), x + dx * (end + shift)) for end in (0, 1)}


@pytest.mark.parametrize("family", ["spiral", "maze:2", "gate:10", "rooms:4"])
def test_the_words_and_the_animation_follow_the_route(gridjudge, family):
    board = gridjudge("gen", family, "--size=14", "--seed=3").stdout
    text = gridjudge("show", "block-move", "-", "--svg=a.svg", "--json=a.json", stdin=board).stdout
    route = [cells(step) for step in json.loads((gridjudge.folder / "a.json").read_text())["route"]]
    told = list(poses_told(text))
    assert told == [route[int(move)] for move in re.findall(r"(\d+)  (?:slide|turn)", text)]
    assert told[-1] == route[-1]

    svg = (gridjudge.folder / "a.svg").read_text()
    ET.fromstring(svg)
    frames = list(keyframes(svg))[1:-1]
    assert [pose for _, _, pose in frames[1::2]] == told
    assert [pose for _, _, pose in frames[::2]] == [route[0], *told[:-1]]
    for (pivot, degrees, before), (same_pivot, turned, after) in zip(frames[::2], frames[1::2]):
        if degrees != turned:
            assert abs(degrees - turned) == 90 and {pivot} == {same_pivot} == before & after


def test_the_example_is_drawn_with_numbered_cells(gridjudge):
    assert gridjudge("show", "block-move", "-", stdin=EXAMPLE).stdout.splitlines()[:8] == [
        "5 x 5: 7 moves",
        "┌───────────────┐",
        "│ S  S  1 ██████│",
        "│ ·  ·  2 ███ · │",
        "│ · ███ 3 ██████│",
        "│██████ 4  · ███│",
        "│ ·  ·  5  6  7 │",
        "└───────────────┘",
    ]


@pytest.mark.parametrize(
    "board, caption", [("001\n111\n000", "no route"), ("01\n00", "no room to start"), ("[[0,0]]", "0 moves")]
)
def test_a_board_without_moves_says_why(gridjudge, board, caption):
    assert caption in gridjudge("show", "block-move", "-", stdin=board).stdout
    svg = gridjudge("show", "block-move", "-", "--svg=-", stdin=board).stdout
    assert caption in "".join(ET.fromstring(svg).itertext()) and "@keyframes" not in svg


def test_wallpaper_gets_its_rectangle(gridjudge):
    board = '[".....", "..#..", "...#."]'
    assert [
        line.rstrip() for line in gridjudge("show", "wallpaper", "-", stdin=board).stdout.splitlines()[:6]
    ] == [
        "3 x 5: [1, 2, 3, 4]",
        "· ·  · ·  ·",
        "    ┌────┐",
        "· · │██· │·",
        "· · │· ██│·",
        "    └────┘",
    ]
    assert gridjudge.json("show", "wallpaper", "-", stdin=board)["answer"] == [1, 2, 3, 4]
    assert "M2 1H4V3H2z" in gridjudge("show", "wallpaper", "-", "--svg=-", stdin=board).stdout


@pytest.mark.parametrize(
    "problem, family, size",
    [
        ("block-move", "serpentine:rows", "700"),
        ("block-move", "open", "2x32768"),
        ("wallpaper", "sparse", "900x70"),
    ],
)
def test_a_large_board_is_scaled_down(gridjudge, problem, family, size):
    board = gridjudge("gen", family, "--size", size).stdout
    text = gridjudge("show", problem, "-", "--svg=a.svg", stdin=board).stdout
    assert "scaled down" in text
    assert len(text.splitlines()) < 100 and max(map(len, text.splitlines())) <= 100
    assert "scaled down" in "".join(ET.parse(gridjudge.folder / "a.svg").getroot().itertext())
    assert (gridjudge.folder / "a.svg").stat().st_size < 1 << 20


def strokes(view, kind):
    """Each square that a view fills with one class of paint, and that paint."""
    for path in view.iterfind(f".//{{*}}path[@class='{kind}'][@shape-rendering]"):
        col = row = 0
        for how, x, y, length in re.findall(r"([Mm])(\d+) ([\d.]+)h(\d+)", path.get("d")):
            col, row = (int(x), int(float(y))) if how == "M" else (col + int(x), row)
            yield from (((row, at), path.get("stroke")) for at in range(col, col + int(length)))
            col += int(length)


@pytest.mark.parametrize(
    "family, rows, cols",
    [("maze:2", 100, 100), ("serpentine:rows", 500, 500), ("rooms:5", 700, 530), ("open", 3, 900)],
)
def test_a_large_picture_shows_where_the_route_starts_goes_and_ends(gridjudge, family, rows, cols):
    board = gridjudge("gen", family, f"--size={rows}x{cols}", "--format=grid").stdout
    shown = gridjudge.json("show", "block-move", "-", "--svg=a.svg", stdin=board)
    route = {cell for step in shown["route"] for cell in cells(step)}
    grid = board.split()[-rows:]
    walls = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "1"}
    picture = ET.parse(gridjudge.folder / "a.svg").getroot()
    whole, *close_ups = picture.iterfind(".//{*}svg")
    assert {"start", "goal"} <= set(whole.itertext()) and "from first move to last" in "".join(
        picture.itertext()
    )
    assert whole.find(".//*[@id='robot']//{*}circle") is not None

    scale = 1 if max(rows, cols) <= 512 else math.ceil(max(rows, cols) / 256)
    painted = dict(strokes(whole, "progress"))
    assert set(painted) == {(r // scale, c // scale) for r, c in route} and len(set(painted.values())) == 16
    assert set(dict(strokes(whole, "pale"))) == {(r // scale, c // scale) for r, c in walls}

    assert len(close_ups) == 2 * (max(rows, cols) > 128)
    for view, (top, left) in zip(close_ups, [(0, 0), (max(rows - 18, 0), cols - 18)]):
        for kind, marked in ("pale", walls), ("track", route):
            near = {(r - top, c - left) for r, c in marked if 0 <= r - top < 18 and 0 <= c - left < 18}
            assert set(dict(strokes(view, kind))) == near


def test_a_scaled_route_in_a_terminal_has_its_ends_and_its_direction(gridjudge):
    board = gridjudge("gen", "serpentine:rows", "--size=500").stdout
    rows = re.findall("│(.*)│", gridjudge("show", "block-move", "-", stdin=board).stdout)
    assert rows[0].startswith("S 00") and rows[-1].endswith("99 G")
    assert list(dict.fromkeys(row[40] for row in rows)) == list("0123456789")


@pytest.mark.skipif(SANITIZED, reason="a sanitizer needs more address space")
def test_the_longest_route_takes_under_two_bytes_a_cell(gridjudge):
    board = gridjudge.write(
        "board", gridjudge("gen", "serpentine:rows", "--size=3000", "--format=grid").stdout
    )
    room = 2 * 3000**2
    cap = lambda: resource.setrlimit(resource.RLIMIT_DATA, (room + (8 << 20),) * 2)
    moves = gridjudge("solve", "block-move", board).stdout.strip()
    assert f": {moves} moves" in gridjudge("show", "block-move", board, preexec_fn=cap).stdout


def test_the_picture_in_the_docs_is_todays(gridjudge):
    board = gridjudge("gen", "random:28", "--size=9x18", "--seed=7").stdout
    assert (
        gridjudge("show", "block-move", "-", "--svg=-", stdin=board).stdout
        == (ROOT / "docs/route.svg").read_text()
    )


def test_bad_usage(gridjudge):
    assert "only one" in gridjudge("show", "block-move", "-", "--svg=-", "--json=-", status=2).stderr
    assert "no file" in gridjudge("show", "wallpaper", "-", stdin="..", status=2).stderr
    assert "folder" in gridjudge("show", "block-move", "-", "--svg=no/a.svg", stdin=EXAMPLE, status=2).stderr
