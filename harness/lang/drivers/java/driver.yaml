# Java. The driver finds the method by reflection, in whichever class and package it is.

serves_programs: true
isolates_calls: true

program_words: &sources >-
  driver/Driver.java driver/Classes.java driver/Isolation.java driver/Json.java driver/Snapshot.java
  driver/Traces.java
function_words: *sources

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) "{3}(?:[^\\"]++|\\(?s:.)|"(?!"{2}))*+(?:"{3})?
  | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \bmain\s*\(
# javac insists that a file is named after its public class. Nested ones do not count, so the first line skips
# whatever is in braces. A name may be in any script.
file_stem: >-
  (?x) (\{(?:[^{}]++|(?1))*+\}?) (*SKIP)(*FAIL)
  | \bpublic\s+(?:[\w-]+\s+){0,4}?(?:class|interface|enum|record)\s+((?:[\xc0-\xff][\x80-\xbf]++|[\w$]){1,80})
declares_class: \b(?:class|interface|enum|record)\s+{name}\b

templates:
  type:
    int: int
    long: long
    double: double
    bool: boolean
    string: String
    any[]: "{item:type}[]"
  parameter: "{type} {name}"
  zero: {bool: "false", string: '""', "any[]": "{}", any: "0"}
  empty_function: |
    class Solution {
        public {type} {name}({commas:parameter}) {
            {type} answer = {zero};
            return answer;
        }
    }
  empty_program: |
    class Main {
        public static void main(String[] args) {
        }
    }
