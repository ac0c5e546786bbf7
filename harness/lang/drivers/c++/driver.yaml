# C++. As in C, the call is appended to the user's file, and the same code answers the judge.
extends: c

function_words: >-
  -include driver/call.hpp driver/crash.c driver/call.c driver/snapshot.c driver/values.c
  -Wl,--wrap=main -Wl,-z,now
check_words: -include driver/call.hpp -fsyntax-only
bare_arrays: false

templates:
  type:
    int: int
    long: long long
    double: double
    bool: bool
    string: string
    any[]: vector<{item:type}>
  parameter: "{type} {name}"
  empty_function: |
    #include <string>
    #include <vector>

    using namespace std;

    {type} {name}({commas:parameter}) {
        {type} answer{};
        return answer;
    }
  empty_program: |
    #include <iostream>

    using namespace std;

    int main() {
        return 0;
    }

  full_type:
    string: std::string
    any[]: std::vector<{item:full_type}>
    any: "{type}"
  argument: gridjudge_in_{name}
  # Variables of the site's types bind to values and references alike, and choose among overloads.
  read: |-
    {full_type} {argument};
    gridjudge_fill({argument});
  # The empty line ends a last line that a backslash continues.
  call: |
    {source}

    #line 1 "driver/call"
    void gridjudge_call()
    {
    {lines:read}
    gridjudge_start(gridjudge_{scalar}, {depth});
    gridjudge_return({name}({commas:argument}));
    }
