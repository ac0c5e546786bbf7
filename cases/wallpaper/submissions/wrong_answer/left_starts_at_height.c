/* The mistake: both minima start at the number of rows. On a wide desktop every file may lie right of that.
 */
#include <stdlib.h>

int *solution(const char *wallpaper[], size_t wallpaper_len)
{
    int height = (int)wallpaper_len, *box = calloc(4, sizeof *box);
    box[0] = box[1] = height;
    for (int r = 0; r < height; r++) {
        for (int c = 0; wallpaper[r][c]; c++) {
            if (wallpaper[r][c] == '#') {
                box[0] = r < box[0] ? r : box[0];
                box[1] = c < box[1] ? c : box[1];
                box[2] = r + 1;
                box[3] = c >= box[3] ? c + 1 : box[3];
            }
        }
    }
    return box;
}
