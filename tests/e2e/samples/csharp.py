from languages import edit

EXTENSION = "cs"
SIGNATURE = "public int[] solution(string[] wallpaper)"
WALLS = """using System;
public class Solution {
    public int solution(int[,] board) {
        int walls = 0;
        foreach (int cell in board)
            walls += cell;
        return walls;
    }
}
"""


def with_members(members, *changes):
    return edit(WALLS, "class Solution {", "class Solution {\n" + members, *changes)


HABITS = {
    "namespace": edit(WALLS, "public class Solution", "namespace 프로그래머스.Level3 { class 블록") + "}",
    "static method": edit(WALLS, "public int", "static int"),
    "main and prints": with_members(
        "static void Main() { Console.ReadLine(); }", "return", "Console.Write(9); return"
    ),
    "static state": with_members("static int walls;", "int walls = 0;", ""),
    "jagged with Linq": "using System.Linq;\n"
    + edit(WALLS, "int[,]", "long[][]", "in board", "in board.SelectMany(row => row)"),
    "lists": "using System.Collections.Generic;\n"
    + edit(
        WALLS,
        "int[,]",
        "List<List<int>>",
        "(int cell in board)",
        "(var row in board) foreach (int cell in row)",
    ),
    "overload": with_members("public int solution(int n) => n;", "return walls", "return solution(walls)"),
    "names of the library": WALLS + "class Driver {} class Json {} class Queue {}",
    "big integers and tuples": edit(
        WALLS, "walls = 0", "walls = (int)(new System.Numerics.BigInteger(0), 1).Item1"
    ),
    "deep recursion": with_members(
        "int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;",
        "return walls",
        "return walls + Depth(100000) - 100000",
    ),
}
TYPO = edit(WALLS, "return walls", "return wals"), 7
DEEDS = """using System;
public class Solution {
    static System.Collections.Generic.List<string> hoard = new System.Collections.Generic.List<string>();
    int Endless(int n) => Endless(n + 1) + 1;
    public int solution(int n) {
        if (n == 1) { Console.WriteLine("looked at " + n); return 7; }
        if (n == 2) { Console.WriteLine("before"); while (n > 0) hoard.Clear(); }
        while (n == 3) hoard.Add(new string('x', 1 << 20));
        while (n == 4) Console.Write(new string('x', 9999));
        if (n == 5) return Endless(0);
        if (n == 6) Environment.Exit(0);
        if (n == 7) { Console.WriteLine("before"); return hoard[n].Length; }
        return 1;
    }
}
"""
CRASH = 12, "ArgumentOutOfRangeException"
STATEFUL = """using System;
public class Solution {
    static readonly int[] box = {99, 99, 0, 0};
    static int calls;
    public int[] solution(string[] w) {
        for (int row = 0; row < w.Length; row++)
            if (w[row].IndexOf('#') >= 0) {
                box[0] = Math.Min(box[0], row);
                box[1] = Math.Min(box[1], w[row].IndexOf('#'));
                box[2] = Math.Min(row + 1, 2) + calls;
                box[3] = Math.Max(box[3], w[row].LastIndexOf('#') + 1);
            }
        calls++;
        return box;
    }
}
"""
PROGRAM = """using System; class Program { static void solution(int n) {
    Console.WriteLine(6 / n); }
    static void Main(string[] words) { solution(int.Parse(Console.ReadLine())); } }
"""


def echoes(types):
    def function(name, scalar, depth):
        type = scalar + ["", "[]", "[,]"][depth]
        return f"public {type} {name}(int a, {type} x, int b) => a + 1 == b ? x : default({type});\n"

    return "public class Solution {\n" + "".join(function(*type) for type in types) + "}\n"
