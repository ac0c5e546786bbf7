#include <limits.h>
#include <stdlib.h>

int* solution(const char* wallpaper[], size_t wallpaper_len) {
    int top = INT_MAX, left = INT_MAX, bottom = 0, right = 0;
    for (int row = 0; row < (int)wallpaper_len; row++) {
        for (int col = 0; wallpaper[row][col]; col++) {
            if (wallpaper[row][col] != '#')
                continue;
            if (row < top)
                top = row;
            if (col < left)
                left = col;
            if (col >= right)
                right = col + 1;
            bottom = row + 1;
        }
    }
    int* answer = malloc(4 * sizeof *answer);
    answer[0] = top;
    answer[1] = left;
    answer[2] = bottom;
    answer[3] = right;
    return answer;
}
