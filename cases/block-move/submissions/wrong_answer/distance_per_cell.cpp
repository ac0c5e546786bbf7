// The mistake: a distance is kept for each cell and orientation, not for each pose. A pose looks old when its
// two cells were covered before, though by two other poses. A file like this scores 100 on the site.
#include <queue>
#include <vector>
using namespace std;

struct Robot {
    int r1, c1, r2, c2, moves;
};

int solution(vector<vector<int>> board)
{
    const int n = board.size(), dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    vector<vector<int>> distance[2];
    distance[0] = distance[1] = vector<vector<int>>(n, vector<int>(n, -1));
    queue<Robot> waiting;

    auto is_free = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && !board[r][c]; };
    auto fits = [&](Robot at, int d) {
        return is_free(at.r1 + dr[d], at.c1 + dc[d]) && is_free(at.r2 + dr[d], at.c2 + dc[d]);
    };
    auto visit = [&](Robot to) {
        int &first = distance[to.c1 == to.c2][to.r1][to.c1], &second = distance[to.c1 == to.c2][to.r2][to.c2];
        if (first >= 0 && second >= 0)
            return;
        first = first < 0 ? to.moves : first;
        second = second < 0 ? to.moves : second;
        waiting.push(to);
    };

    for (visit({0, 0, 0, 1, 0}); !waiting.empty(); waiting.pop()) {
        Robot at = waiting.front();
        if (at.r1 + at.c1 == 2 * n - 2 || at.r2 + at.c2 == 2 * n - 2)
            return at.moves;
        for (int d = at.r1 == at.r2; d < 4; d += 2) {
            if (fits(at, d)) {
                visit({at.r1, at.c1, at.r1 + dr[d], at.c1 + dc[d], at.moves + 1});
                visit({at.r2, at.c2, at.r2 + dr[d], at.c2 + dc[d], at.moves + 1});
            }
        }
        for (int d = 0; d < 4; d++)
            if (fits(at, d))
                visit({at.r1 + dr[d], at.c1 + dc[d], at.r2 + dr[d], at.c2 + dc[d], at.moves + 1});
    }
    return 0;
}
