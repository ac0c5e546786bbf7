# Rust, for programs that read standard input.

programs_only: true

comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
string: >-
  (?x) \br(?<mark>\#*+)" (?s:.*?) (?:"\k<mark>|\z) | "(?:[^"\\]++|\\(?s:.))*+"? | '\\?"'
reads_input: \b(?:stdin|from_raw_fd)\b

templates:
  empty_program: |
    use std::io::Read;

    fn main() {
        let mut input = String::new();
        std::io::stdin().read_to_string(&mut input).unwrap();
    }
