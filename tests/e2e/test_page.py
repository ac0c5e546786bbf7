"""The HTML page, as a browser lays it out."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest
from results import growing_benchmark, hostile_results, mixed_judging

CHROMIUM = shutil.which("chromium")
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"

# The page runs no script, so it is measured from outside, in frames.
PROBE = """<script>
function measure(frame) {
    const page = frame.contentDocument, view = frame.contentWindow, all = query => [...page.querySelectorAll(query)];
    const middle = node => (box => [box.x + box.width / 2, box.y + box.height / 2])(node.getBoundingClientRect());
    return {
        overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
        brightness: +view.getComputedStyle(page.body).backgroundColor.match(/\\d+/)[0],
        foreign: all("script, img, link, iframe, [src], [onerror], [href]:not([href^='#'])").length,
        text: page.body.innerText,
        squares: all(".cases a").length,
        linked: all(".cases a[href]").map(a => page.querySelector(a.getAttribute("href")).parentNode.firstChild.textContent),
        boards: all("details[open] svg.board").map(board => board.getBoundingClientRect().width),
        marks: all("details[open] mark").map(mark => mark.textContent),
        sides: all(".plot").map(plot => Math.sign(middle(plot.lastChild)[0] - middle(plot.firstChild)[0])),
        lines: all(".growth g").map(line => [...line.querySelectorAll("circle")].map(middle)),
    };
}
onload = () => document.body.innerText = JSON.stringify([...document.querySelectorAll("iframe")].map(measure));
</script>"""


def browse(gridjudge, result, status):
    """The page's measurements, wide and light, then narrow and dark."""
    page = gridjudge("report", "-", "--html=-", stdin=json.dumps(result), status=status).stdout
    frames = [
        f'<iframe width={width} style="color-scheme: {scheme}" srcdoc="{html.escape(page)}"></iframe>'
        for width, scheme in ((1200, "light"), (340, "dark"))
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
    assert [view[key] for view in (wide, narrow) for key in ("overflow", "foreign")] == [0] * 4
    return wide, narrow


pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH")


def test_a_failing_case_is_open_with_its_board_and_difference(gridjudge):
    for view in browse(gridjudge, mixed_judging(), 1):
        assert view["squares"] == 6
        assert [summary.split()[-1] for summary in view["linked"]] == ["rules/1", "speed/open"]
        assert len(view["boards"]) == 1 and view["boards"][0] > 200
        assert view["marks"] == ["1", "2"]


def test_a_benchmark_has_its_charts(gridjudge):
    for view in browse(gridjudge, growing_benchmark(), 0):
        assert view["sides"] == [1, -1] * 6
        naive, array, _ = [(first[1] - last[1]) / (last[0] - first[0]) for first, _, last in view["lines"]]
        assert array > 0 and naive == pytest.approx(2 * array, rel=0.02)


def test_hostile_text_is_only_shown(gridjudge):
    for view in browse(gridjudge, hostile_results()[0], 1):
        assert "<script>alert(1)</script>" in view["text"]
