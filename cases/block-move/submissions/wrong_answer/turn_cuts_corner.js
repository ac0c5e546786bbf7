// The mistake: a turn checks the cell where the robot lands, but not the corner that it sweeps on the way.
function solution(board) {
    const n = board.length;
    const free = ([r, c]) => board[r]?.[c] === 0;
    const queue = [[[0, 0], [0, 1], 0]];
    const seen = new Set();
    for (const [a, b, moves] of queue) {
        if (a[0] + a[1] === 2 * n - 2 || b[0] + b[1] === 2 * n - 2)
            return moves;
        for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
            const moved = ([r, c]) => [r + down, c + right];
            const poses = [[moved(a), moved(b)]];
            if ((a[0] === b[0]) === (down !== 0))
                poses.push([a, moved(a)], [b, moved(b)]);
            for (const pose of poses) {
                const key = pose.map(String).sort().join(" ");
                if (pose.every(free) && !seen.has(key)) {
                    seen.add(key);
                    queue.push([...pose, moves + 1]);
                }
            }
        }
    }
    return 0;
}
