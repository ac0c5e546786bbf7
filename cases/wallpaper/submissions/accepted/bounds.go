import "strings"

func solution(wallpaper []string) []int {
	top, left, bottom, right := -1, len(wallpaper[0]), 0, 0
	for row, line := range wallpaper {
		first, last := strings.Index(line, "#"), strings.LastIndex(line, "#")
		if first < 0 {
			continue
		}
		if top < 0 {
			top = row
		}
		if first < left {
			left = first
		}
		if last >= right {
			right = last + 1
		}
		bottom = row + 1
	}
	return []int{top, left, bottom, right}
}
