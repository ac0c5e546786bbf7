# Go. adapt/ makes a program of the file, and judge/ calls its function.

call_file: driver/call.txt
program_words: program
function_words: function
check_words: check
spelling: {"null": nil}

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) `[^`]*+`? | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \bStdin\b|\bScan(?:f|ln)?\s*\(
function_head: (?m)^(func\h++{name}\h*+\([^{}]{0,1000}?)\h*+\{

hints:
  'undefined: (?:min|max|clear)\b|package (?:slices|maps|cmp) is not|cannot range over .*\bint\b': >-
    this go may be older than the file: min, max and slices came with Go 1.21, and range over a number with
    1.22. The site's may lack them too

templates:
  type:
    int: int
    long: int64
    double: float64
    bool: bool
    string: string
    any[]: "[]{item:type}"
  parameter: "{name} {type}"
  zero: {bool: "false", string: '""', "any[]": "{type}{}", any: "0"}
  empty_function: |
    func {name}({commas:parameter}) {type} {
    	return {zero}
    }
  empty_program: |
    package main

    import (
    	"bufio"
    	"fmt"
    	"os"
    )

    func main() {
    	var n int
    	fmt.Fscan(bufio.NewReader(os.Stdin), &n)
    }

  # The compiler checks the number and kinds of the parameters. The driver fits the values to any width.
  sample: {double: "0.5", bool: "false", string: '""', "any[]": nil, any: "0"}
  call: |
    func main() {
    	gridjudge_judge.Run({name}, gridjudge_reset)
    }

    func _() {
    	_ = {name}({commas:sample})
    }
