from languages import edit

EXTENSION = "go"
SIGNATURE = "func solution(wallpaper []string) []int"
WALLS = """func solution(board [][]int) int {
	walls := 0
	for _, row := range board {
		for _, cell := range row {
			walls += cell
		}
	}
	return walls
}
"""
HABITS = {
    "imports and prints": 'import "fmt"\n'
    + edit(WALLS, "return", 'fmt.Print("result 1 9"); println(9); return'),
    "any package": "//go:build ignore\n\n// Package robot.\npackage robot\n" + WALLS,
    "main": 'package main\nimport ("fmt"; "os")\nfunc main() { fmt.Fscan(os.Stdin); solution(nil) }\n'
    + WALLS,
    "globals": "var walls int\nvar far [50000000]int\nvar _, more = 1, map[int]int{}\nvar (a, b []int)\n"
    + edit(WALLS, "walls := 0", "far[9]++; more[1]++", "return walls", "return walls * far[9] * more[1]"),
    "init": "var one int\nfunc init() { one = 1 }\n" + edit(WALLS, "return walls", "return walls * one"),
    "names of the library": "var json, os, time, judge, len, new int\nfunc min(a, b int) int { return a }\n"
    + WALLS,
    "other widths": edit(WALLS, "[][]int) int", "[][]int64) int64", ":= 0", ":= int64(0)"),
    "deep recursion": "func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }\n"
    + edit(WALLS, "return walls", "return walls + depth(100000) - 100000"),
}
TYPO = edit(WALLS, "return walls", "return wals"), 8
DEEDS = """import ("fmt"; "os"; "strings")
var hoard []string
func endless(n int) int { return endless(n+1) + 1 }
func solution(n int) int {
	if n == 1 { fmt.Println("looked at", n); return 7 }
	if n == 2 { fmt.Println("before"); for {} }
	for n == 3 { hoard = append(hoard, strings.Repeat("x", 1<<20)) }
	for n == 4 { fmt.Print(strings.Repeat("x", 9999)) }
	if n == 5 { return endless(0) }
	if n == 6 { os.Exit(0) }
	if n == 7 { fmt.Println("before"); return len(hoard[n]) }
	return 1
}
"""
CRASH = 11, "index out of range"
STATEFUL = """var box = []int{99, 99, 0, 0}
var calls [2]int
func solution(w []string) []int {
	for row := range w { for col := range w[row] { if w[row][col] == '#' {
		if row < box[0] { box[0] = row }
		if col < box[1] { box[1] = col }
		if box[2] = row + 1 + calls[1]; row > 1 { box[2] = 2 }
		if col >= box[3] { box[3] = col + 1 }
	} } }
	calls[1]++
	return box
}
"""
PROGRAM = """package main; import "fmt"; var n int
func solution() { fmt.Println(6 / n) }
func main() { fmt.Scan(&n); solution() }
"""


def echoes(types):
    def function(name, scalar, depth):
        type = "[]" * depth + {"long": "int64", "double": "float64"}.get(scalar, scalar)
        return f"func {name}(a int, x {type}, b int) {type} {{ if a+1 != b {{ panic(0) }}; return x }}\n"

    return "".join(function(*type) for type in types)
