class Solution {
    public int[] solution(String[] wallpaper) {
        int top = Integer.MAX_VALUE, left = Integer.MAX_VALUE, bottom = 0, right = 0;
        for (int row = 0; row < wallpaper.length; row++) {
            int first = wallpaper[row].indexOf('#');
            if (first < 0)
                continue;
            top = Math.min(top, row);
            left = Math.min(left, first);
            bottom = row + 1;
            right = Math.max(right, wallpaper[row].lastIndexOf('#') + 1);
        }
        return new int[] {top, left, bottom, right};
    }
}
