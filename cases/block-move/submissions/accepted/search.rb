# Breadth-first search over poses. A pose is the robot's top left cell, and 1 if it stands upright, else 0.
def free?(board, row, col)
  row >= 0 && col >= 0 && row < board.size && board[row][col] == 0
end

def fits?(board, row, col, upright)
  free?(board, row, col) && free?(board, row + upright, col + 1 - upright)
end

def each_move(board, row, col, upright)
  flat = 1 - upright
  [-1, 1].each do |step|
    yield row + step, col, upright
    yield row, col + step, upright
    # Both turns to one side sweep the square that a slide to that side does.
    next unless fits?(board, row + step * flat, col + step * upright, upright)

    top = [row, row + step * flat].min
    left = [col, col + step * upright].min
    yield top, left, flat
    yield top + upright, left + flat, flat
  end
end

def solution(board)
  rows, cols = board.size, board[0].size
  seen = [true]
  queue = [[0, 0, 0, 0]]
  queue.each do |row, col, upright, moves|
    return moves if row + upright == rows - 1 && col + 1 - upright == cols - 1

    each_move(board, row, col, upright) do |to_row, to_col, to_upright|
      index = (to_row * cols + to_col) * 2 + to_upright
      next if !fits?(board, to_row, to_col, to_upright) || seen[index]

      seen[index] = true
      queue << [to_row, to_col, to_upright, moves + 1]
    end
  end
  -1
end
