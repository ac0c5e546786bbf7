using System;
using System.Collections.Generic;

// Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
public class Solution {
    int[,] board;
    bool[,,] seen;
    readonly Queue<int[]> queue = new Queue<int[]>();

    bool IsFree(int row, int col) {
        return row >= 0 && row < board.GetLength(0) && col >= 0 && col < board.GetLength(1) && board[row, col] == 0;
    }

    bool Fits(int row, int col, int upright) {
        return IsFree(row, col) && IsFree(row + upright, col + 1 - upright);
    }

    void Reach(int row, int col, int upright, int moves) {
        if (Fits(row, col, upright) && !seen[row, col, upright]) {
            seen[row, col, upright] = true;
            queue.Enqueue(new[] {row, col, upright, moves});
        }
    }

    public int solution(int[,] board) {
        this.board = board;
        int rows = board.GetLength(0), cols = board.GetLength(1);
        seen = new bool[rows, cols, 2];
        Reach(0, 0, 0, 0);
        while (queue.Count > 0) {
            int[] pose = queue.Dequeue();
            int row = pose[0], col = pose[1], upright = pose[2], moves = pose[3], flat = 1 - upright;
            if (row + upright == rows - 1 && col + flat == cols - 1)
                return moves;
            for (int step = -1; step <= 1; step += 2) {
                Reach(row + step, col, upright, moves + 1);
                Reach(row, col + step, upright, moves + 1);
                // Both turns to one side sweep the square that a slide to that side does.
                if (!Fits(row + step * flat, col + step * upright, upright))
                    continue;
                int top = Math.Min(row, row + step * flat), left = Math.Min(col, col + step * upright);
                Reach(top, left, flat, moves + 1);
                Reach(top + upright, left + flat, flat, moves + 1);
            }
        }
        return -1;
    }
}
