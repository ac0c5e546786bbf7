def solution(wallpaper)
  rows = wallpaper.each_index.select { |row| wallpaper[row].include?('#') }
  lines = wallpaper.values_at(*rows)
  left = lines.map { |line| line.index('#') }.min
  right = lines.map { |line| line.rindex('#') }.max
  [rows.first, left, rows.last + 1, right + 1]
end
