// Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
class Solution {
    data class Pose(val row: Int, val col: Int, val upright: Int)

    fun solution(board: Array<IntArray>): Int {
        fun isFree(row: Int, col: Int) = row in board.indices && col in board[0].indices && board[row][col] == 0
        fun fits(pose: Pose) = with(pose) { isFree(row, col) && isFree(row + upright, col + 1 - upright) }

        val seen = hashSetOf(Pose(0, 0, 0))
        var frontier = seen.toList()
        var moves = 0
        while (frontier.isNotEmpty()) {
            val next = mutableListOf<Pose>()
            for ((row, col, upright) in frontier) {
                val flat = 1 - upright
                if (row + upright == board.lastIndex && col + flat == board[0].lastIndex) return moves
                for (step in intArrayOf(-1, 1)) {
                    next += Pose(row + step, col, upright)
                    next += Pose(row, col + step, upright)
                    // Both turns to one side sweep the square that a slide to that side does.
                    val side = Pose(row + step * flat, col + step * upright, upright)
                    if (!fits(side)) continue
                    val top = minOf(row, side.row)
                    val left = minOf(col, side.col)
                    next += Pose(top, left, flat)
                    next += Pose(top + upright, left + flat, flat)
                }
            }
            frontier = next.filter { fits(it) && seen.add(it) }
            moves++
        }
        return -1
    }
}
