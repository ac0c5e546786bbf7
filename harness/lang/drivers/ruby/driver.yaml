# Ruby. The file is run, but not as $0, and then its top-level method is called.

serves_programs: true
isolates_calls: true
spelling: {"null": nil}

comment: '#[^\r\n]*+|(?ms:^=begin\b.*?(?:^=end|\z))'
string: >-
  (?x) "(?:[^"\\]++|\\(?s:.))*+"? | '(?:[^'\\]++|\\(?s:.))*+'?
reads_input: \b(?:gets|readlines?|STDIN|stdin|ARGF)\b|\$<

templates:
  zero: {bool: "false", string: "''", "any[]": "[]", any: "0"}
  empty_function: |
    def {name}({commas:name})
        answer = {zero}
        return answer
    end
  empty_program: |
    words = STDIN.read.split
