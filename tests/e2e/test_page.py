"""The HTML page, as a browser lays it out."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest
from results import growing_benchmark, hostile_results, mixed_judging, study_group

CHROMIUM = shutil.which("chromium")
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"

# The page runs no script, so it is measured from outside, in frames.
PROBE = """<script>
function collide(nodes) {
    const boxes = nodes.map(node => node.getBoundingClientRect());
    return boxes.some((a, i) => boxes.slice(0, i).some(
        b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
}
// Whether the last cell's two headers can be seen while it is.
function headsStay(table, page) {
    const row = [...table.rows].at(-1), cell = [...row.cells].at(-1);
    cell.scrollIntoView({block: "end", inline: "end"});
    return [row.cells[0], table.tHead?.rows[0].cells[cell.cellIndex]].filter(Boolean).every(head => {
        const box = head.getBoundingClientRect();
        return head.contains(page.elementFromPoint(box.right - 4, box.y + box.height / 2));
    });
}
function measure(frame) {
    const page = frame.contentDocument, view = frame.contentWindow, all = query => [...page.querySelectorAll(query)];
    const middle = node => (box => [box.x + box.width / 2, box.y + box.height / 2])(node.getBoundingClientRect());
    return {
        overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
        brightness: +view.getComputedStyle(page.body).backgroundColor.match(/\\d+/)[0],
        foreign: all("script, img, link, iframe, [src], [onerror], [href]:not([href^='#'])").length,
        text: page.body.innerText,
        columns: all(".cases tbody tr").map(row => [...row.querySelectorAll("a, i")].map(square => middle(square)[0])),
        groups: all(".cases th[scope=col]").map(head => [head.textContent, head.getBoundingClientRect().x]),
        linked: all(".cases a[href]").map(a => page.querySelector(a.getAttribute("href")).parentNode.firstChild.textContent),
        boards: all("details[open] svg.board").map(board => board.getBoundingClientRect().width),
        marks: all("details[open] mark").map(mark => [mark.textContent, view.getComputedStyle(mark).backgroundColor]),
        sides: all(".plot").map(plot => Math.sign(middle(plot.lastChild)[0] - middle(plot)[0])),
        labels: all(".growth .size").map(label => label.textContent),
        collisions: all(".growth svg, .ticks").filter(axis => collide([...axis.querySelectorAll("text, i")])).length,
        scoreEnds: all("table")[0]?.rows[1].cells[1]?.getBoundingClientRect().right / view.innerWidth,
        lines: all(".growth g").map(line => [...line.querySelectorAll("circle")].map(middle)),
        hiddenHeads: all("table").filter(table => !headsStay(table, page)).length,
    };
}
onload = () => document.body.innerText = JSON.stringify([...document.querySelectorAll("iframe")].map(measure));
</script>"""


def browse(gridjudge, result, status):
    """The page's measurements, wide and light, then narrow and dark."""
    page = gridjudge("report", "-", "--html=-", stdin=json.dumps(result), status=status).stdout
    frames = [
        f'<iframe width={width} height=400 style="color-scheme: {scheme}" srcdoc="{html.escape(page)}"></iframe>'
        for width, scheme in ((1280, "light"), (340, "dark"))
    ]
    outer = gridjudge.write("outer.html", "<meta charset=utf-8>" + "".join(frames) + PROBE)
    flags = (
        QUIET.split()
        + ["--no-sandbox"] * (os.geteuid() == 0)
        + [f"--user-data-dir={gridjudge.folder}/browser"]
    )
    done = subprocess.run(
        [CHROMIUM, *flags, "--dump-dom", outer.as_uri()], capture_output=True, text=True, timeout=120
    )
    wide, narrow = json.loads(html.unescape(re.search(r"<body>(.*)</body>", done.stdout, re.S)[1]))
    assert wide["brightness"] > 200 and narrow["brightness"] < 50
    assert [view[key] for view in (wide, narrow) for key in ("overflow", "foreign", "collisions")] == [0] * 6
    return wide, narrow


pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH")


def test_a_failing_case_is_open_with_its_board_and_difference(gridjudge):
    for view in browse(gridjudge, mixed_judging(), 1):
        assert sum(map(len, view["columns"])) == 6
        assert [summary.split()[-1] for summary in view["linked"]] == ["rules/1", "speed/open"]
        assert len(view["boards"]) == 1 and view["boards"][0] > 200
        (expected, calm), (got, alarming) = view["marks"]
        assert (expected, got) == ("1", "2") and not is_red(calm) and is_red(alarming)


def is_red(colour):
    red, green, _ = map(int, re.findall(r"\d+", colour))
    return red > green


def test_a_groups_scores_are_in_view_and_its_cases_in_columns(gridjudge):
    for view in browse(gridjudge, study_group(), 1):
        assert view["scoreEnds"] < 1 and not view["hiddenHeads"]
        (a, b, c), *others = view["columns"]
        _, (first, rules), (second, speed) = view["groups"]
        assert others == [[a, b, c]] * 4 and (first, second) == ("rules", "speed")
        assert rules < a < b < speed < c


def test_a_benchmark_has_its_charts(gridjudge):
    for view in browse(gridjudge, growing_benchmark(), 0):
        assert view["sides"] == [-1, 1] * 6
        naive, array, _ = [(first[1] - last[1]) / (last[0] - first[0]) for first, _, last in view["lines"]]
        assert array > 0 and naive == pytest.approx(2 * array, rel=0.02)


@pytest.mark.parametrize(
    "sides, labelled",
    [
        ((64, 128, 256, 512, 1024, 2048, 4096), 7),
        ((64, 96, 128, 256, 384, 512, 1024), 7),
        ((100, 1000, 1010, 1020, 1030, 1040, 1050), 4),
    ],
)
def test_seven_sizes_keep_their_labels_apart_and_their_headers_in_view(gridjudge, sides, labelled):
    for view in browse(gridjudge, growing_benchmark(sides), 0):
        assert len(view["labels"]) == labelled and view["labels"][-1] == f"{sides[-1]}x{sides[-1]}"
        assert not view["hiddenHeads"]


def test_hostile_text_is_only_shown(gridjudge):
    for view in browse(gridjudge, hostile_results()[0], 1):
        assert "<script>alert(1)</script>" in view["text"]
