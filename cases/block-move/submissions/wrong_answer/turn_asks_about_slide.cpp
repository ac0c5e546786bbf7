// The mistake: a turn needs the same two cells as a slide to that side, and shares the slide's whole test. So
// it asks whether the slid pose was seen, not the turned one.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

struct Robot {
    int r, c, upright, moves; // (r, c) is its left or upper cell
};

bool seen[100][100][2];

int solution(vector<vector<int>> board)
{
    const int n = board.size(), dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<Robot> waiting;

    auto is_free = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && !board[r][c]; };
    auto can_slide = [&](Robot at, int d) {
        int r = at.r + dr[d], c = at.c + dc[d];
        return is_free(r, c) && is_free(r + at.upright, c + !at.upright) && !seen[r][c][at.upright];
    };
    auto visit = [&](Robot to) {
        seen[to.r][to.c][to.upright] = true;
        waiting.push(to);
    };

    for (visit({0, 0, 0, 0}); !waiting.empty(); waiting.pop()) {
        Robot at = waiting.front();
        if (at.r + at.c == 2 * n - 3)
            return at.moves;
        for (int d = !at.upright; d < 4; d += 2) {
            if (can_slide(at, d)) {
                int r = at.r + min(dr[d], 0), c = at.c + min(dc[d], 0);
                visit({r, c, !at.upright, at.moves + 1});
                visit({r + at.upright, c + !at.upright, !at.upright, at.moves + 1});
            }
        }
        for (int d = 0; d < 4; d++)
            if (can_slide(at, d))
                visit({at.r + dr[d], at.c + dc[d], at.upright, at.moves + 1});
    }
    return 0;
}
