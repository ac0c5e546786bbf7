# C. The call is appended to the user's file, so the compiler checks it against their definition. It brings no
# header with it and names only what starts with gridjudge_, so their own names stay free.

# The sites for whole programs define that name, and files test it to tell them from the desk.
program_words: -DONLINE_JUDGE driver/crash.c
# With --wrap, the process starts in the driver even where the file has a main of its own.
function_words: >-
  -include driver/call.h driver/crash.c driver/call.c driver/snapshot.c driver/values.c
  -Wl,--wrap=main -Wl,-z,now
check_words: -fsyntax-only
bare_arrays: true
spelling: {"null": "NULL"}

# A comment or string that is left open matches too, or each later opening would be followed to the end again.
comment: //[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z)
# A raw string comes first. A digit before a quote is a number such as 1'000, not the start of a character.
string: >-
  (?x) R"(?<mark>[^\s()\\]{0,16})\( (?s:.*?) (?:\)\k<mark>"|\z) | \b\d\w*+(?:'\w++)++
  | "(?:[^"\\\r\n]++|\\(?s:.))*+"? | '(?:[^'\\\r\n]++|\\(?s:.))*+'?
reads_input: \b(?:cin|stdin|scanf|getchar(?:_unlocked)?|gets|STDIN_FILENO)\b|\bread\s*\(\s*0
include: (?m)^\h*+#\h*+include\h*+["<]([^">\r\n]++)[">]
header: \.(?:h|hh|hpp|hxx|inc|inl|tpp)$
function_head: (?m)(?:^|[;}])\h*+(\w[^;{}()=\r\n]{0,200}?\b{name}\s*+\([^;{}]{0,1000}\))\s*+\{
# Only an error under both spellings of a long counts. Errors elsewhere follow from the check itself.
type_error: >-
  (?mx) ^driver/types:[\d:]+\ (?:fatal\ )?(error:\ .*)
  (?s:.*) ^driver/other-types:[\d:]+\ (?:fatal\ )?error:

templates:
  type:
    int: int
    long: long long
    double: double
    bool: bool
    string: char*
    any[]: "{item:type}*"
  const: {string: "const ", "any[]": "{item:const}", any: ""}
  parameter:
    any: "{const}{type} {name}"
    any[]: "{const}{item:type} {name}[], size_t {name}_len"
    any[][]: "{const}{type} {name}, size_t {name}_rows, size_t {name}_cols"
  zero: {bool: "false", string: "NULL", "any[]": "NULL", any: "0"}
  advice:
    string: &malloc "// Return memory from malloc.\n"
    any[]: *malloc
    any: ""
  empty_function: |
    #include <stdbool.h>
    #include <stdio.h>
    #include <stdlib.h>

    {advice}{type} {name}({commas:parameter}) {
        {type} answer = {zero};
        return answer;
    }
  empty_program: |
    #include <stdio.h>

    int main(void) {
        return 0;
    }

  # The member of an argument that holds a value of this type, and the function that takes such a result.
  form: {double: real, string: pointer, "any[]": pointer, any: integer}
  read: gridjudge_argument gridjudge_in_{name} = gridjudge_read(gridjudge_{scalar}, {depth});
  sizes:
    any: ""
    any[]: ", gridjudge_in_{name}.gridjudge_sizes[0]"
    any[][]: "{item:sizes}, gridjudge_in_{name}.gridjudge_sizes[1]"
  argument: gridjudge_in_{name}.gridjudge_{form}{sizes}
  # The empty line ends a last line that a backslash continues.
  call: |
    {source}

    #line 1 "driver/call"
    #pragma GCC diagnostic error "-Wint-conversion"
    void gridjudge_call(void)
    {
    {lines:read}
    gridjudge_start(gridjudge_{scalar}, {depth});
    gridjudge_return_{form}({name}({commas:argument}));
    }

  exact_type: {any: "gridjudge_{scalar}_t", "any[]": "{item:exact_type}*"}
  # A value that fits every type wide enough, and draws a warning from a narrower one.
  sample:
    int: "1"
    long: 1LL << 40
    double: "0.5"
    bool: "1"
    string: (char *)1
    any[]: ({exact_type})1, 1
    any[][]: ({exact_type})1, 1, 1
  whole_number:
    double: ""
    string: ""
    any[]: ""
    any: >-
      _Static_assert(__builtin_classify_type(gridjudge_got) != __builtin_classify_type(0.5),
      "the result must be a whole number");
  typed_call: |-
    typedef int gridjudge_int_t;
    typedef double gridjudge_double_t;
    typedef _Bool gridjudge_bool_t;
    typedef char *gridjudge_string_t;
    __auto_type gridjudge_got = {name}({commas:sample});
    {exact_type} gridjudge_result = gridjudge_got;
    {whole_number}
  # The real call passes `void *`, since a file may add `const` wherever it likes. So the types are checked
  # apart, with that word gone, and with either spelling of a 64-bit integer.
  type_check: |
    #define const
    #line 1
    {source}

    #pragma GCC diagnostic error "-Wincompatible-pointer-types"
    #pragma GCC diagnostic error "-Wint-conversion"
    #ifdef __clang__
    #pragma GCC diagnostic error "-Wconstant-conversion"
    #pragma GCC diagnostic error "-Wliteral-conversion"
    #else
    #pragma GCC diagnostic error "-Woverflow"
    #pragma GCC diagnostic error "-Wfloat-conversion"
    #endif
    void gridjudge_check(void)
    {
    #line 1 "driver/types"
    {
    typedef long long gridjudge_long_t;
    {typed_call}
    }
    #line 1 "driver/other-types"
    {
    typedef long gridjudge_long_t;
    {typed_call}
    }
    }
