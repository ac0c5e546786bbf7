# Python. The file is run as a module that is not __main__, then its function is called.

serves_programs: true
isolates_calls: true
spelling: {"null": None, "true": "True", "false": "False", NaN: nan, Infinity: inf}

comment: '#[^\r\n]*+'
string: >-
  (?x) "{3}(?:[^\\"]++|\\(?s:.)|"(?!"{2}))*+(?:"{3})? | '{3}(?:[^\\']++|\\(?s:.)|'(?!'{2}))*+(?:'{3})?
  | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \b(?:input|stdin|fileinput)\b|\b(?:open|read)\s*\(

unsupported: Python 2
unsupported_tool: python2
# A print statement, an old except clause, or a call that only Python 2 has in a file that does not provide for
# both.
unsupported_code: >-
  (?mx) (?:^|:)\h*+print(?:\h++(?:[\w\[>-]|%\h*+[\w(])|\h\h++$) | ^\h*+except\h++\w++,
  | \A (?=(?s:.*?)\b(?:raw_input|xrange)\()
  (?!(?s:.*?)(?:NameError|version_info|(?:def|import|as)\h++(?:raw_input|xrange)|(?:raw_input|xrange)\h*+[=,]))
# With a sign of Python 3, it is a mistake.
unsupported_unless: \A#!.*python3|[\s(=,]f["']

templates:
  zero: {bool: "False", string: '""', "any[]": "[]", any: "0"}
  empty_function: |
    def {name}({commas:name}):
        answer = {zero}
        return answer
  empty_program: |
    import sys

    words = sys.stdin.read().split()
