// Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
type pose struct{ row, col, upright int }

func solution(board [][]int) int {
	rows, cols := len(board), len(board[0])
	isFree := func(row, col int) bool {
		return row >= 0 && row < rows && col >= 0 && col < cols && board[row][col] == 0
	}
	fits := func(p pose) bool { return isFree(p.row, p.col) && isFree(p.row+p.upright, p.col+1-p.upright) }

	moves := map[pose]int{{}: 0}
	for queue := []pose{{}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		row, col, upright, flat := from.row, from.col, from.upright, 1-from.upright
		if row+upright == rows-1 && col+flat == cols-1 {
			return moves[from]
		}
		reach := func(to pose) {
			if _, seen := moves[to]; !seen && fits(to) {
				moves[to] = moves[from] + 1
				queue = append(queue, to)
			}
		}
		for step := -1; step <= 1; step += 2 {
			reach(pose{row + step, col, upright})
			reach(pose{row, col + step, upright})
			// Both turns to one side sweep the square that a slide to that side does.
			if fits(pose{row + step*flat, col + step*upright, upright}) {
				back := (step - 1) / 2
				top, left := row+back*flat, col+back*upright
				reach(pose{top, left, flat})
				reach(pose{top + upright, left + flat, flat})
			}
		}
	}
	return -1
}
