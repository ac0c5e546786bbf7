# C#. The driver finds the method by reflection, in whichever class and namespace it is.

isolates_calls: true

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) @\$?"(?:[^"]++|"")*+"? | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \bMain\s*\(
declares_class: \b(?:class|interface|enum|struct)\s+{name}\b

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
