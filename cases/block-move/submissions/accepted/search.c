// Breadth-first search over poses. A pose is the robot's top left cell, and whether it stands upright.
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int row, col, upright, moves;
} Pose;

static int **walls, rows, cols, queued;
static bool *seen;
static Pose *queue;

static bool is_free(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && !walls[row][col];
}

static bool fits(int row, int col, int upright) {
    return is_free(row, col) && is_free(row + upright, col + !upright);
}

static void reach(int row, int col, int upright, int moves) {
    int index = (row * cols + col) * 2 + upright;
    if (fits(row, col, upright) && !seen[index]) {
        seen[index] = true;
        queue[queued++] = (Pose){row, col, upright, moves};
    }
}

static void expand(Pose pose) {
    int row = pose.row, col = pose.col, upright = pose.upright, moves = pose.moves + 1;
    for (int step = -1; step <= 1; step += 2) {
        reach(row + step, col, upright, moves);
        reach(row, col + step, upright, moves);
        // Both turns to one side sweep the square that a slide to that side does.
        if (!fits(row + step * !upright, col + step * upright, upright))
            continue;
        int top = row - (step < 0 && !upright), left = col - (step < 0 && upright);
        reach(top, left, !upright, moves);
        reach(top + upright, left + !upright, !upright, moves);
    }
}

int solution(int** board, size_t board_rows, size_t board_cols) {
    walls = board;
    rows = board_rows;
    cols = board_cols;
    seen = calloc(2 * rows * cols, sizeof *seen);
    queue = malloc(2 * rows * cols * sizeof *queue);
    queued = 0;
    int answer = -1;
    reach(0, 0, false, 0);
    for (int next = 0; next < queued && answer < 0; next++) {
        Pose pose = queue[next];
        if (pose.row + pose.upright == rows - 1 && pose.col + !pose.upright == cols - 1)
            answer = pose.moves;
        expand(pose);
    }
    free(seen);
    free(queue);
    return answer;
}
