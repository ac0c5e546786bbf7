"""Breadth-first search over poses. A pose is the robot's two cells, in order."""

from collections import deque
from typing import List, Set, Tuple

Cell = Tuple[int, int]
Pose = Tuple[Cell, Cell]


def moves(pose: Pose, free: Set[Cell]) -> List[Pose]:
    a, b = pose
    reached = []
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
        if next_a in free and next_b in free:
            reached.append((next_a, next_b))
            # A slide sideways and both turns to that side need the same square.
            if next_a != b and next_b != a:
                reached.append((a, next_a) if a < next_a else (next_a, a))
                reached.append((b, next_b) if b < next_b else (next_b, b))
    return reached


def solution(board: List[List[int]]) -> int:
    free = {(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}
    goal = len(board) - 1, len(board[0]) - 1
    start = (0, 0), (0, 1)
    distance = {start: 0}
    queue = deque([start])
    while queue:
        pose = queue.popleft()
        if goal in pose:
            return distance[pose]
        for move in moves(pose, free):
            if move not in distance:
                distance[move] = distance[pose] + 1
                queue.append(move)
    return -1
