# The textbook solution. It is right, but `in` walks the whole list of seen poses, so n poses cost n * n steps.
# It passes every group but `speed`; with a set for `seen` it passes that too.
from collections import deque


def next_poses(pose, walls):
    (r1, c1), (r2, c2) = pose
    poses = []
    for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        if walls[r1 + down][c1 + right] == 0 and walls[r2 + down][c2 + right] == 0:
            poses.append({(r1 + down, c1 + right), (r2 + down, c2 + right)})
            if (r1 == r2) == (down != 0):
                poses.append({(r1, c1), (r1 + down, c1 + right)})
                poses.append({(r2, c2), (r2 + down, c2 + right)})
    return poses


def solution(board):
    n = len(board)
    walls = [[1] * (n + 2)] + [[1] + row + [1] for row in board] + [[1] * (n + 2)]
    start = {(1, 1), (1, 2)}
    seen = [start]
    queue = deque([(start, 0)])
    while queue:
        pose, moves = queue.popleft()
        if (n, n) in pose:
            return moves
        for following in next_poses(pose, walls):
            if following not in seen:
                seen.append(following)
                queue.append((following, moves + 1))
    return 0
