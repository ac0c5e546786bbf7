class Solution {
    fun solution(wallpaper: Array<String>): IntArray {
        val rows = wallpaper.indices.filter { '#' in wallpaper[it] }
        val cols = wallpaper[0].indices.filter { col -> wallpaper.any { it[col] == '#' } }
        return intArrayOf(rows.first(), cols.first(), rows.last() + 1, cols.last() + 1)
    }
}
