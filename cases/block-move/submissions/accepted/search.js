// Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
function solution(board) {
    const rows = board.length, cols = board[0].length;
    const isFree = (row, col) => row >= 0 && row < rows && col >= 0 && col < cols && board[row][col] === 0;
    const fits = (row, col, upright) => isFree(row, col) && isFree(row + upright, col + 1 - upright);
    const seen = new Uint8Array(2 * rows * cols);
    const poses = [];
    const reach = (row, col, upright, moves) => {
        const index = (row * cols + col) * 2 + upright;
        if (fits(row, col, upright) && !seen[index]) {
            seen[index] = 1;
            poses.push({row, col, upright, moves});
        }
    };

    reach(0, 0, 0, 0);
    for (const {row, col, upright, moves} of poses) {
        const flat = 1 - upright;
        if (row + upright === rows - 1 && col + flat === cols - 1)
            return moves;
        for (let step = -1; step <= 1; step += 2) {
            reach(row + step, col, upright, moves + 1);
            reach(row, col + step, upright, moves + 1);
            // Both turns to one side sweep the square that a slide to that side does.
            if (!fits(row + step * flat, col + step * upright, upright))
                continue;
            const top = Math.min(row, row + step * flat), left = Math.min(col, col + step * upright);
            reach(top, left, flat, moves + 1);
            reach(top + upright, left + flat, flat, moves + 1);
        }
    }
    return -1;
}
