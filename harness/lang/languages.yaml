# How each language is compiled and run. $XDG_CONFIG_HOME/gridjudge/languages.yaml overrides these key by
# key, and may add languages; docs/languages.md describes the keys and the {placeholders}.

c:
  extensions: [.c]
  package: gcc
  driver: c
  compiler: gcc
  # Newer compilers refuse what the site only warns about, and clang a variable named index.
  flags: >-
    -std=gnu17 -O2 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
    -Wno-error=incompatible-pointer-types -Wno-error=int-conversion -fno-builtin-index -fno-builtin-rindex
  # Recent kernels may load a position-independent program where older sanitizers keep their heap.
  sanitize: -O0 -g -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all
  compile: >-
    {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=. -idirafter source
    {driver} {sources} -o program -pthread -lm
  run: "{folder}/program"
  environment:
    - CCACHE_DISABLE=1
    - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0
    - UBSAN_OPTIONS=print_stacktrace=1
  out_of_memory: "AddressSanitizer: (allocation-size-too-big|out-of-memory|calloc-overflow)"
  for_functions:
    compiler: clang

c++:
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  package: g++
  kattis: cpp
  driver: c++
  compiler: g++
  # A function that lacks its return must stop there, not run on into whatever code comes next.
  flags: -std=gnu++17 -O2 -fsanitize=return -fsanitize-undefined-trap-on-error
  sanitize: >-
    -O0 -g -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-sanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS
  compile: >-
    {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=. -idirafter source
    -x c++ {driver} {sources} -o program -pthread
  run: "{folder}/program"
  environment:
    - CCACHE_DISABLE=1
    - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0
    - UBSAN_OPTIONS=print_stacktrace=1
  out_of_memory: "std::bad_alloc|AddressSanitizer: (allocation-size-too-big|out-of-memory|calloc-overflow)"
  for_functions:
    compiler: clang++
    flags: -std=c++17 -O2 -fsanitize=return -fsanitize-undefined-trap-on-error
  for_packages:
    flags: -std=gnu++2b -O2 -fsanitize=return -fsanitize-undefined-trap-on-error

java:
  extensions: [.java]
  package: default-jdk-headless
  driver: java
  compiler: javac
  interpreter: java
  jit: true
  # Joining strings through invokedynamic would add to the start of every case.
  flags: -XDstringConcat=inline
  prepare: >-
    {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
    -encoding UTF-8 -proc:none -nowarn -XDstringConcat=inline -d classes
    driver/Driver.java driver/Classes.java driver/Isolation.java driver/Json.java driver/Snapshot.java
    driver/Traces.java
  compile:
    driver: cp -R {prepared}/classes .
    source: >-
      {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
      -encoding UTF-8 -proc:none -nowarn {flags} -d classes {sources}
  # With reserved pages, a stack overflow walks every frame, in several times the stack's own memory.
  run: >-
    {interpreter} -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mib}m -Xmx{heap_mib}m
    -Xss{stack_kib}k -XX:StackReservedPages=0
    -cp {folder}/classes gridjudge.Driver {folder}/classes {main}
  # Classes and packages may have Korean names, which become file names.
  environment: [LC_ALL=C.UTF-8]

python:
  extensions: [.py, .py3]
  package: python3
  kattis: python3
  driver: python
  interpreter: python3
  locate: -I -c 'import sys; print(sys.executable); print(sys.base_prefix)'
  tool_files: [pyvenv.cfg, lib_pypy, lib-python]
  compile: "{interpreter} -I -S driver/check.py {main}"
  run: "{interpreter} -s -S -B {flags} {folder}/driver/run.py {main}"
  environment: [PYTHONHASHSEED=0, PYTHONUTF8=1]

javascript:
  extensions: [.js, .cjs]
  package: nodejs
  driver: javascript
  interpreter: node
  jit: true
  locate: -p process.execPath
  compile: "{interpreter} driver/check.cjs {main}"
  run: >-
    {interpreter} --stack-size={stack_kib} --max-old-space-size={heap_mib} {flags}
    {folder}/driver/run.cjs {main}
  out_of_memory: JavaScript heap out of memory|Fatal JavaScript invalid size|Fatal process out of memory
