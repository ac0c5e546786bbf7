# The mistake: cells are marked as seen, by orientation, where poses should be. It is the mistake of
# distance_per_cell.cpp, but slides are tried before turns, so it shows on other boards.
from collections import deque


def solution(board):
    n = len(board)
    free = {(r, c) for r in range(n) for c in range(n) if not board[r][c]}
    seen = {((0, 0), True), ((0, 1), True)}
    queue = deque([((0, 0), (0, 1), 0)])
    while queue:
        a, b, moves = queue.popleft()
        if (n - 1, n - 1) in (a, b):
            return moves
        slides, turns = [], []
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            if next_a in free and next_b in free:
                slides.append((next_a, next_b))
                if next_a != b and next_b != a:
                    turns += [(a, next_a), (b, next_b)]
        for a, b in slides + turns:
            marks = {(a, a[0] == b[0]), (b, a[0] == b[0])}
            if not marks <= seen:
                seen |= marks
                queue.append((a, b, moves + 1))
    return 0
