using System;

public class Solution {
    public int[] solution(string[] wallpaper) {
        int top = int.MaxValue, left = int.MaxValue, bottom = 0, right = 0;
        for (int row = 0; row < wallpaper.Length; row++) {
            int first = wallpaper[row].IndexOf('#');
            if (first < 0)
                continue;
            top = Math.Min(top, row);
            left = Math.Min(left, first);
            bottom = row + 1;
            right = Math.Max(right, wallpaper[row].LastIndexOf('#') + 1);
        }
        return new[] {top, left, bottom, right};
    }
}
