# The mistake: only the far edges are checked. Python reads board[-1] as the last row, so the robot can leave
# by the top or the left and walk on a copy of the board.
from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        try:
            return board[r][c] == 0
        except IndexError:
            return False

    start = ((0, 0), (0, 1))
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        (a, b), moves = queue.popleft()
        if b == (n - 1, n - 1):
            return moves
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            if not (free(*next_a) and free(*next_b)):
                continue
            poses = [(next_a, next_b)]
            if next_a != b and next_b != a:
                poses += [tuple(sorted((a, next_a))), tuple(sorted((b, next_b)))]
            for pose in poses:
                if pose not in seen:
                    seen.add(pose)
                    queue.append((pose, moves + 1))
    return 0
