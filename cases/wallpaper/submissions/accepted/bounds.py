from typing import List


def solution(wallpaper: List[str]) -> List[int]:
    files = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    rows, cols = zip(*files)
    return [min(rows), min(cols), max(rows) + 1, max(cols) + 1]
