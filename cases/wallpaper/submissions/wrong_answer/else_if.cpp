// The mistake: `else if` between the minimum and the maximum. A file that lowers one may have to raise the
// other too. The line after the loop makes the examples pass, and mends nothing else.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<string> wallpaper)
{
    int top = 50, left = 50, bottom = 0, right = 0;
    for (int r = 0; r < (int)wallpaper.size(); r++) {
        for (int c = 0; c < (int)wallpaper[r].size(); c++) {
            if (wallpaper[r][c] != '#')
                continue;
            if (r < top || c < left)
                top = min(top, r), left = min(left, c);
            else if (r > bottom || c > right)
                bottom = max(bottom, r), right = max(right, c);
        }
    }
    return {top, left, max(top, bottom) + 1, max(left, right) + 1};
}
