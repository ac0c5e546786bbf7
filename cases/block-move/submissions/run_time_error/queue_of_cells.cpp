// The mistake: the queue has room for one pose a cell of the largest board. An open board has nearly two.
#include <algorithm>
#include <array>
#include <vector>
using namespace std;

struct Robot {
    int r, c, upright, moves; // (r, c) is its left or upper cell
};

array<Robot, 100 * 100> waiting;
bool seen[100][100][2];

int solution(vector<vector<int>> board)
{
    const int n = board.size(), dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int head = 0, tail = 0;

    auto is_free = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && !board[r][c]; };
    auto visit = [&](Robot to) {
        if (!seen[to.r][to.c][to.upright])
            waiting.at(tail++) = to;
        seen[to.r][to.c][to.upright] = true;
    };

    for (visit({0, 0, 0, 0}); head < tail; head++) {
        Robot at = waiting[head];
        if (at.r + at.c == 2 * n - 3)
            return at.moves;
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d];
            if (!is_free(r, c) || !is_free(r + at.upright, c + !at.upright))
                continue;
            visit({r, c, at.upright, at.moves + 1});
            if (d % 2 != at.upright) {
                int top = min(r, at.r), left = min(c, at.c);
                visit({top, left, !at.upright, at.moves + 1});
                visit({top + at.upright, left + !at.upright, !at.upright, at.moves + 1});
            }
        }
    }
    return 0;
}
