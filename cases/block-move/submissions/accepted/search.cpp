// Breadth-first search over poses. A pose is the robot's top left cell, and whether it stands upright.
#include <queue>
#include <vector>

using namespace std;

struct Pose {
    int row, col, upright, moves;
};

int solution(vector<vector<int>> board) {
    int rows = board.size(), cols = board[0].size();
    auto fits = [&](int row, int col, int upright) {
        int bottom = row + upright, right = col + !upright;
        return row >= 0 && col >= 0 && bottom < rows && right < cols && !board[row][col] && !board[bottom][right];
    };
    vector<bool> seen(2 * rows * cols);
    queue<Pose> poses;
    auto reach = [&](int row, int col, int upright, int moves) {
        int index = (row * cols + col) * 2 + upright;
        if (fits(row, col, upright) && !seen[index]) {
            seen[index] = true;
            poses.push({row, col, upright, moves});
        }
    };

    for (reach(0, 0, false, 0); !poses.empty(); poses.pop()) {
        auto [row, col, upright, moves] = poses.front();
        if (row + upright == rows - 1 && col + !upright == cols - 1)
            return moves;
        for (int step : {-1, 1}) {
            reach(row + step, col, upright, moves + 1);
            reach(row, col + step, upright, moves + 1);
            // Both turns to one side sweep the square that a slide to that side does.
            if (!fits(row + step * !upright, col + step * upright, upright))
                continue;
            int top = row - (step < 0 && !upright), left = col - (step < 0 && upright);
            reach(top, left, !upright, moves + 1);
            reach(top + upright, left + !upright, !upright, moves + 1);
        }
    }
    return -1;
}
