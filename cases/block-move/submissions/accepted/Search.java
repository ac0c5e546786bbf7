// Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private final Queue<int[]> poses = new ArrayDeque<>();
    private int[][] board;
    private boolean[][][] seen;

    public int solution(int[][] board) {
        this.board = board;
        seen = new boolean[2][board.length][board[0].length];
        reach(0, 0, 0, 0);
        while (!poses.isEmpty()) {
            int[] pose = poses.remove();
            int row = pose[0], col = pose[1], upright = pose[2], flat = 1 - upright, moves = pose[3];
            if (row + upright == board.length - 1 && col + flat == board[0].length - 1)
                return moves;
            for (int step = -1; step <= 1; step += 2) {
                reach(row + step, col, upright, moves + 1);
                reach(row, col + step, upright, moves + 1);
                // Both turns to one side sweep the square that a slide to that side does.
                if (!fits(row + step * flat, col + step * upright, upright))
                    continue;
                int top = Math.min(row, row + step * flat), left = Math.min(col, col + step * upright);
                reach(top, left, flat, moves + 1);
                reach(top + upright, left + flat, flat, moves + 1);
            }
        }
        return -1;
    }

    private boolean isFree(int row, int col) {
        return row >= 0 && row < board.length && col >= 0 && col < board[0].length && board[row][col] == 0;
    }

    private boolean fits(int row, int col, int upright) {
        return isFree(row, col) && isFree(row + upright, col + 1 - upright);
    }

    private void reach(int row, int col, int upright, int moves) {
        if (fits(row, col, upright) && !seen[upright][row][col]) {
            seen[upright][row][col] = true;
            poses.add(new int[] {row, col, upright, moves});
        }
    }
}
