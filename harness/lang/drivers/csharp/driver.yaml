# C#. The driver finds the method by reflection, in whichever class and namespace it is.

isolates_calls: true

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) @\$?"(?:[^"]++|"")*+"? | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \bMain\s*\(
declares_class: \b(?:class|interface|enum|struct)\s+{name}\b

hints:
  'CS1547|CS0131|CS1525: Unexpected symbol .\(|CS0246: .*PriorityQueue': >-
    if the file is right, it is newer than mcs, which lacks local functions, top-level statements, a swap of
    elements by tuples and PriorityQueue
code_hints:
  '[;{})]\s*+\([\w.\s]++,[\w.\s]++\)\s*+=\s*+\(': >-
    mcs compiles (a, b) = (b, a) wrongly where a and b are fields: swap those through a variable

templates:
  type: {any: "{scalar}", "any[]": "{scalar}[]", "any[][]": "{scalar}[,]"}
  parameter: "{type} {name}"
  zero: {bool: "false", string: '""', "any[]": "new {type} {}", any: "0"}
  empty_function: |
    using System;

    public class Solution {
        public {type} {name}({commas:parameter}) {
            {type} answer = {zero};
            return answer;
        }
    }
  empty_program: |
    using System;

    class Program {
        static void Main() {
            string text = Console.In.ReadToEnd();
        }
    }
