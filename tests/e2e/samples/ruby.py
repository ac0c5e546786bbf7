from languages import edit

EXTENSION = "rb"
SIGNATURE = "def solution(wallpaper)"
WALLS = """def solution(board)
    walls = board.flatten.sum
    return walls
end
"""
HABITS = {
    "example call and prints": edit(WALLS, "return", "p board; warn 9; return") + "puts solution([[1]])\n",
    "main guard": WALLS + "raise 'run as a program' if __FILE__ == $0\n",
    "globals": "$walls = 0\n@seen = []\n"
    + edit(WALLS, "return walls", "($walls += walls) * (@seen << 1).size"),
    "no parentheses": edit(WALLS, "(board)", " board, extra = 0"),
    "on self": edit(WALLS, "def ", "def self."),
    "names of the driver": "".join(
        f"def {name}(*) 0 end\n" for name in "report call fork load main encode".split()
    )
    + WALLS,
    "libraries and gems": "require 'set'\nrequire 'prime'\n"
    + edit(WALLS, "return walls", "Set[walls].first"),
    "deep recursion": "def depth(n) n == 0 ? 0 : [1].sum { depth(n - 1) + 1 } end\n"
    + edit(WALLS, "return walls", "walls + depth(100000) - 100000"),
    "interpreter line": "#!/usr/bin/env ruby\n" + WALLS + "__END__\nnotes",
}
TYPO = edit(WALLS, "return walls", "return walls)"), 3
DEEDS = """def endless(n) endless(n + 1) + 1 end
def solution(n)
    hoard = []
    (puts "looked at #{n}"; return 7) if n == 1
    puts 'before' if [2, 7].include?(n)
    hoard.clear while n == 2
    hoard << 'x' * (1 << 20) while n == 3
    print 'x' * 9999 while n == 4
    endless(0) if n == 5
    exit if n == 6
    hoard[n].size if n == 7
    1
end
"""
CRASH = 11, "NoMethodError"
STATEFUL = """class Count; @@calls = 0 unless defined?(@@calls); def self.next; @@calls += 1; end; end
def solution(w)
    $calls = ($calls || 0) + Count.next * (@seen = (@seen || 0) + 1)
    rows = w.each_index.select { |row| w[row].include?('#') }
    cols = (0...w[0].size).select { |col| w.any? { |line| line[col] == '#' } }
    [rows.first, cols.first, [rows.last + 1, 2].min, cols.last + $calls]
end
"""
PROGRAM = """def solution
    puts 6 / gets.to_i
end
solution if __FILE__ == $0
"""


def echoes(types):
    return "".join(f"def {name}(a, x, b)\n    x if a + 1 == b\nend\n" for name, _, _ in types)
