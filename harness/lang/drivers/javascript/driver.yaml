# JavaScript. The file becomes the body of a function, which hands back the one that it defines or exports.

serves_programs: true
isolates_calls: true

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) `(?:[^`\\]++|\\(?s:.))*+`?
  | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \b(?:stdin|readFileSync|readSync|createInterface)\b

templates:
  zero: {bool: "false", string: '""', "any[]": "[]", any: "0"}
  empty_function: |
    function {name}({commas:name}) {
        let answer = {zero};
        return answer;
    }
  empty_program: |
    const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
