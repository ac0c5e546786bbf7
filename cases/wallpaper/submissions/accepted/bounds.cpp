#include <algorithm>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<string> wallpaper) {
    int rows = wallpaper.size(), cols = wallpaper[0].size();
    int top = rows, left = cols, bottom = 0, right = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (wallpaper[row][col] == '#') {
                top = min(top, row);
                left = min(left, col);
                bottom = max(bottom, row + 1);
                right = max(right, col + 1);
            }
        }
    }
    return {top, left, bottom, right};
}
