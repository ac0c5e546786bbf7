# The mistake: each round of the search is one more call, and Python stops at a depth of 1,000. A route can be
# several times as long.
def solution(board):
    n = len(board)
    free = {(r, c) for r in range(n) for c in range(n) if not board[r][c]}

    def next_poses(a, b):
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            if next_a in free and next_b in free:
                yield frozenset((next_a, next_b))
                if next_a != b and next_b != a:
                    yield frozenset((a, next_a))
                    yield frozenset((b, next_b))

    def search(frontier, seen):
        if any((n - 1, n - 1) in pose for pose in frontier):
            return 0
        seen |= frontier
        return 1 + search({following for pose in frontier for following in next_poses(*pose)} - seen, seen)

    return search({frozenset(((0, 0), (0, 1)))}, set())
