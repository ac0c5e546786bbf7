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
  as_shipped:
    prepare: >-
      {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=.
      -w -c driver/crash.c driver/call.c driver/snapshot.c driver/values.c
    compile: >-
      {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=. -idirafter source
      {driver} {sources} -o program -pthread -lm
    program_words: -DONLINE_JUDGE {prepared}/crash.o
    function_words: >-
      -include driver/call.h {prepared}/crash.o {prepared}/call.o {prepared}/snapshot.o {prepared}/values.o
      -Wl,--wrap=main -Wl,-z,now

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
  as_shipped:
    prepare: >-
      {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=.
      -x c++ -w -c driver/crash.c driver/call.c driver/snapshot.c driver/values.c
    compile: >-
      {compiler} {flags} -fstack-clash-protection -fdebug-prefix-map={folder}=. -idirafter source
      {driver} -x c++ {sources} -o program -pthread
    program_words: -DONLINE_JUDGE {prepared}/crash.o
    function_words: >-
      -include driver/call.hpp {prepared}/crash.o {prepared}/call.o {prepared}/snapshot.o {prepared}/values.o
      -Wl,--wrap=main -Wl,-z,now

java:
  extensions: [.java]
  package: default-jdk-headless
  driver: java
  compiler: javac
  interpreter: java
  jit: true
  # Joining strings through invokedynamic would add to the start of every case.
  flags: -XDstringConcat=inline
  compile: >-
    {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
    -encoding UTF-8 -proc:none -nowarn {flags} -d classes {sources} {driver}
  # With reserved pages, a stack overflow walks every frame, in several times the stack's own memory.
  run: >-
    {interpreter} -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mib}m -Xmx{heap_mib}m
    -Xss{stack_kib}k -XX:StackReservedPages=0
    -cp {folder}/classes gridjudge.Driver {folder}/classes {main}
  # Classes and packages may have Korean names, which become file names.
  environment: [LC_ALL=C.UTF-8]
  as_shipped:
    prepare:
      driver: >-
        {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
        -encoding UTF-8 -proc:none -nowarn {flags} -d classes driver/Driver.java driver/Classes.java
        driver/Isolation.java driver/Json.java driver/Snapshot.java driver/Traces.java
      # An archive of javac's own classes takes a third off each compile. Not every JDK can make one.
      archive: >-
        sh -c '"$@" || true' sh {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
        -J-Xmx1g -J-XX:ArchiveClassesAtExit=.javac.jsa -encoding UTF-8 -proc:none -nowarn {flags} -d .unused
        -cp classes driver/Snapshot.java
    compile:
      driver: cp -R {prepared}/classes .
      source: >-
        {compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
        -J-XX:SharedArchiveFile={prepared}/.javac.jsa -J-XX:+VerifySharedSpaces -J-Xlog:disable
        -encoding UTF-8 -proc:none -nowarn {flags} -d classes {sources}

# Before python, which so keeps .py unless --language or a #! line asks for this.
pypy:
  optional: true
  extensions: [.pypy, .py]
  package: pypy3
  kattis: python3
  driver: python
  interpreter: pypy3
  jit: true
  locate: -I -S -c 'import sys; print(sys.executable); print(sys.base_prefix)'
  compile: "{interpreter} -I -S driver/check.py {main}"
  run: "{interpreter} -s -S -B {flags} {folder}/driver/run.py {main}"
  # Its nursery is half the processor's last cache, which on a server is more than many a memory limit.
  environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, PYPY_GC_NURSERY=4M]

python:
  extensions: [.py, .py3]
  package: python3
  kattis: python3
  driver: python
  interpreter: python3
  locate: -I -S -c 'import sys; print(sys.executable); print(sys.base_prefix)'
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

kotlin:
  optional: true
  extensions: [.kt]
  package: kotlin
  driver: kotlin
  compiler: kotlinc
  interpreter: java
  jit: true
  flags: -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:-PrintWarnings -J-Xmx1g -nowarn
  prepare:
    driver: >-
      javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -proc:none -nowarn
      -XDstringConcat=inline -d classes driver/Driver.java driver/Classes.java driver/Isolation.java
      driver/Json.java driver/Snapshot.java driver/Traces.java
    # Only the compiler knows where its library is.
    library: "{compiler} {flags} -include-runtime -no-reflect -d library.jar driver/Empty.kt"
  compile: "{compiler} {flags} -jvm-target 1.8 -d classes {sources}"
  compile_seconds: 120
  # On the boot path, the library's huge classes are not verified at each start.
  run: >-
    {interpreter} -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mib}m -Xmx{heap_mib}m
    -Xss{stack_kib}k -XX:StackReservedPages=0
    -Xbootclasspath/a:{prepared}/library.jar -cp {prepared}/classes gridjudge.Driver {folder}/classes {main}
  # conda-forge's kotlinc finds itself only by CONDA_PREFIX.
  environment: [LC_ALL=C.UTF-8, "JAVACMD={interpreter}", "CONDA_PREFIX={prefix}"]

go:
  optional: true
  extensions: [.go]
  package: golang-go
  driver: go
  compiler: go
  tool_files: [go, go.env, pkg, src, VERSION]
  # From Go 1.20 the standard library comes as source, and a first build of it is slow.
  prepare:
    library: >-
      {compiler} build bufio bytes container/heap container/list encoding/json fmt math/big math/rand regexp
      runtime/debug sort strings
    adapt: "{compiler} build -o adapt driver/adapt/adapt.go"
  # Go ignores a go.mod that lies in TMPDIR.
  compile:
    adapt: "{prepared}/adapt {driver} {sources}"
    build: >-
      env TMPDIR={cache} PWD={folder} {compiler} build -gcflags=-trimpath={folder} -ldflags=-w {flags}
      -o program ./source
  compile_seconds: 120
  run: "{folder}/program"
  environment:
    - GOCACHE={cache}
    - GOFLAGS=-buildvcs=false
    - GOPROXY=off
    - GOTOOLCHAIN=local
    - CGO_ENABLED=0
    - GRIDJUDGE_STACK_KIB={stack_kib}
  out_of_memory: "runtime: (?:out of memory|cannot allocate memory)"
  stack_overflow: goroutine stack exceeds
  crash: "(?m)^(?:panic|fatal error): .*"

c#:
  optional: true
  extensions: [.cs]
  package: mono-mcs
  kattis: csharp
  driver: csharp
  compiler: mcs
  interpreter: mono
  jit: true
  tool_files: [etc]
  flags: -optimize+ -langversion:latest -unsafe -warn:0 -r:System.Numerics -define:ONLINE_JUDGE
  prepare: "{compiler} -optimize+ -out:driver.exe driver/Driver.cs driver/Methods.cs driver/Json.cs"
  compile: "{compiler} {flags} -codepage:utf8 -debug -target:library -out:program.dll {sources}"
  # Inlining would take lines out of a trace.
  run: "{interpreter} --debug -O=-inline {prepared}/driver.exe {folder}/program.dll {stack_kib}"
  environment: [MONO_DEBUG=no-gdb-backtrace, MONO_CRASH_NOFILE=1, MONO_DISABLE_SHARED_AREA=1]
  stack_overflow: Stack overflow|StackOverflowException

ruby:
  optional: true
  extensions: [.rb]
  package: ruby
  driver: ruby
  interpreter: ruby
  locate: --disable-gems -rrbconfig -e 'puts RbConfig.ruby'
  compile: "{interpreter} --disable-gems -W0 -c {main}"
  run: "{interpreter} --disable-gems {flags} {folder}/driver/run.rb {main}"
  environment: ["RUBY_THREAD_VM_STACK_SIZE={stack_kib}000"]

rust:
  optional: true
  extensions: [.rs]
  package: rustc
  driver: rust
  compiler: rustc
  flags: --edition 2021 -O
  sanitize: -C overflow-checks=on
  compile: "{compiler} {flags} -A warnings -C strip=symbols --crate-name program -o program {main}"
  compile_seconds: 60
  run: "{folder}/program"
  out_of_memory: memory allocation of \d+ bytes failed
  stack_overflow: has overflowed its stack
  crash: panicked at (?|'(.*)', \S+:\d+|\S+:\n(.*))
