# The mistake: a flat robot is never slid left, as if the goal could only be neared.
from collections import deque


def solution(board):
    n = len(board)

    def free(*cells):
        return all(0 <= r < n and 0 <= c < n and not board[r][c] for r, c in cells)

    def moves(r, c, flat):
        if flat:
            if free((r, c + 2)):
                yield r, c + 1, True
            for side, top in ((r - 1, r - 1), (r + 1, r)):
                if free((side, c), (side, c + 1)):
                    yield from ((side, c, True), (top, c, False), (top, c + 1, False))
        else:
            for ahead, top in ((r - 1, r - 1), (r + 2, r + 1)):
                if free((ahead, c)):
                    yield top, c, False
            for side, left in ((c - 1, c - 1), (c + 1, c)):
                if free((r, side), (r + 1, side)):
                    yield from ((r, side, False), (r, left, True), (r + 1, left, True))

    distance = {(0, 0, True): 0}
    queue = deque(distance)
    while queue:
        pose = queue.popleft()
        if pose in ((n - 1, n - 2, True), (n - 2, n - 1, False)):
            return distance[pose]
        for following in moves(*pose):
            if following not in distance:
                distance[following] = distance[pose] + 1
                queue.append(following)
    return 0
