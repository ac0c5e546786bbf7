from languages import edit

EXTENSION = "kt"
SIGNATURE = "fun solution(wallpaper: Array<String>): IntArray"
FUNCTION = "fun solution(board: Array<IntArray>): Int = board.map { it.sum() }.sum()\n"
WALLS = "class Solution {\n" + FUNCTION + "}\n"
# Each compile takes seconds, so a file has several.
HABITS = {
    "package line, backticks and main": "package 프로그래머스.level3\n"
    + edit(WALLS, "Solution", "`블록 이동하기`")
    + "fun main() { println(`블록 이동하기`().solution(arrayOf())) }\n",
    "top level, lists and deep recursion": "fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1\n"
    + edit(FUNCTION, "Array<IntArray>", "List<List<Int>>", "= board", "= depth(100000) - 100000 + board"),
    "object with state and prints": "object Solution {\nvar walls = 0\n"
    "fun solution(b: Array<Array<Int>>): Int { println(9); walls += b.map { it.sum() }.sum(); return walls } }\n",
}
TYPO = edit(WALLS, "board.map", "bord.map"), 2
DEEDS = """val hoard = mutableListOf<ByteArray>()
fun endless(n: Int): Int = endless(n + 1) + 1
fun solution(n: Int): Int {
    if (n == 1) { println("looked at $n"); return 7 }
    if (n == 2) { println("before"); while (n > 0) hoard.clear() }
    while (n == 3) hoard.add(ByteArray(1 shl 20))
    while (n == 4) print("x".repeat(9999))
    if (n == 5) return endless(0)
    if (n == 6) System.exit(0)
    if (n == 7) { println("before"); listOf(1).first { it > n } }
    return 1
}
"""
CRASH = 10, "NoSuchElementException"
STATEFUL = """val seen = mutableListOf<Int>()
var calls = 0
fun solution(w: Array<String>): IntArray {
    seen.add(calls++)
    val rows = w.indices.filter { '#' in w[it] }
    val cols = w[0].indices.filter { col -> w.any { it[col] == '#' } }
    return intArrayOf(rows.first() + seen.sum(), cols.first(), minOf(rows.last() + 1, 2), cols.last() + calls)
}
"""
PROGRAM = """fun solution(n: String) {
    println(6 / n.trim().toInt()) }
fun main() = solution(readLine()!!)
"""


def echoes(types):
    def function(name, scalar, depth):
        item = {"bool": "Boolean"}.get(scalar, scalar.title())
        row = "Array<String>" if scalar == "string" else item + "Array"
        type = [item, row, f"Array<{row}>"][depth]
        return f'fun {name}(a: Int, x: {type}, b: Int): {type} = if (a + 1 == b) x else error("")\n'

    return "class Solution {\n" + "".join(function(*type) for type in types) + "}\n"
