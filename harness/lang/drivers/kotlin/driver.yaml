# Kotlin. Its classes are Java's, so that driver finds and calls the function.

extends: java

string: >-
  (?x) "{3}(?s:.*?)(?:"{3,}|\z) | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'? | `[^`\r\n]*+`
file_stem: (?!)
declares_class: \b(?:class|interface|object|fun)\s+{name}\b

hints:
  'unresolved reference: (?:ArrayDeque|readln\w*|(?:sum|max|min)Of\w*|(?:max|min)\w*OrNull|remove(?:First|Last)\w*|(?:low|upp)ercase\w*|code|digitToInt|build(?:List|Map|Set))\b': >-
    this kotlinc may be older than the file: Debian's is Kotlin 1.3. Put a newer one first in PATH, such as
    conda-forge's kotlin

templates:
  type:
    int: Int
    long: Long
    double: Double
    bool: Boolean
    string: String
    any[]: "{item:type}Array"
    string[]: Array<String>
    any[][]: Array<{item:type}>
  parameter: "{name}: {type}"
  zero:
    int: "0"
    long: "0"
    double: "0.0"
    bool: "false"
    string: '""'
    any[]: "{type}(0)"
    string[]: arrayOf()
    any[][]: arrayOf()
  empty_function: |
    class Solution {
        fun {name}({commas:parameter}): {type} {
            var answer: {type} = {zero}
            return answer
        }
    }
  empty_program: |
    fun main() {
        val text = System.`in`.bufferedReader().readText()
    }
