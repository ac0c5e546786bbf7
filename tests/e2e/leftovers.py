"""Functions that return 1 if they find anything that an earlier call left, and else 0.

A name that starts with "loaded" is one that must not cost its file the quick way.
"""

from languages import judge_files, write_problem


def python(look, leave, top=""):
    return f"{top}\ndef solution(n):\n    seen = {look}\n    {leave}\n    return int(seen)\n"


def javascript(look, leave, top=""):
    return f"{top}\nfunction solution(n) {{ const seen = {look}; {leave}; return seen ? 1 : 0; }}\n"


def java(look, leave, members=""):
    return (
        f"import java.util.*;\nclass Solution {{ {members}\npublic int solution(int n) throws Exception {{\n"
        f"boolean seen = {look}; {leave}; return seen ? 1 : 0; }} }}\n"
    )


def csharp(look, leave, members=""):
    return (
        f"using System;\nclass Solution {{ {members}\n"
        f"public int solution(int n) {{ bool seen = {look}; {leave}; return seen ? 1 : 0; }} }}\n"
    )


def ruby(look, leave):
    return f"def solution(n)\n    seen = {look}\n    {leave}\n    seen ? 1 : 0\nend\n"


LEFTOVERS = {
    "py": {
        "loaded global": python("bool(calls)", "calls.append(n)", "calls = []"),
        "loaded cache": python(
            "f.cache_info().currsize", "f()", "import functools\nf = functools.lru_cache(int)"
        ),
        "loaded built-in": python("abs(-1) == 0", "builtins.abs = lambda n: 0", "import builtins"),
        "loaded module": python("hasattr(json, 'mark')", "json.mark = 1", "import json"),
        "loaded environment": python("'MARK' in os.environ", "os.environ['MARK'] = ''", "import os"),
        "loaded thread": python(
            "threading.active_count() > 1",
            "threading.Thread(target=time.sleep, args=[9], daemon=True).start()",
            "import threading, time",
        ),
        "file": python("os.path.exists('mark')", "open('mark', 'w')", "import os"),
    },
    "js": {
        "loaded global": javascript("calls", "calls++", "let calls = 0;"),
        "loaded undeclared": javascript("typeof mark != 'undefined'", "mark = 1"),
        "loaded built-in": javascript(
            "Math.abs(-1) == 0 || [].mark", "Math.abs = () => 0; Array.prototype.mark = 1"
        ),
        "loaded console": javascript("console.log.mark", "console.log(n); console.log.mark = 1"),
        "loaded last match": javascript("RegExp.$1 == 'mark'", "/(mark)/.test('mark')"),
        "module": javascript("require('os').mark", "require('os').mark = 1"),
        "environment": javascript("process.env.MARK", "process.env.MARK = 1"),
        "guarded": javascript(
            "look()", "0", "function look() { try { return Buffer.n = Buffer.n + 1 || 0 } catch {} }"
        ),
    },
    "java": {
        "loaded statics": java(
            "calls > 0 || cache.size() > 1",
            "calls++; cache.computeIfAbsent(n + 9, key -> key); System.out.println(n)",
            "static int calls; static final Map<Integer, Integer> cache = new HashMap<>(Map.of(1, 1));",
        ),
        "property": java('System.getProperty("mark") != null', 'System.setProperty("mark", "")'),
        "locale": java("Locale.getDefault() == Locale.KOREA", "Locale.setDefault(Locale.KOREA)"),
        "stream": java("System.in == null", "System.setIn(null)"),
        "thread": java("Thread.interrupted()", "Thread.currentThread().interrupt()"),
    },
    "kt": {
        "loaded statics": "val calls = mutableListOf(0)\nfun solution(n: Int) = calls.apply { add(n) }.size - 2"
    },
    "go": {"global": "var calls int\nfunc solution(n int) int { calls++; return calls - 1 }"},
    "cs": {
        "loaded statics": csharp(
            "calls[0] > 0", "calls[0]++; Console.WriteLine(n)", "static readonly int[] calls = {0};"
        ),
        "domain": csharp(
            'AppDomain.CurrentDomain.GetData("a") != null', 'AppDomain.CurrentDomain.SetData("a", 1)'
        ),
    },
    "rb": {
        "loaded global": ruby("$mark", "$mark = 1"),
        "loaded built-in": ruby("[].respond_to?(:mark)", "Array.define_method(:mark) {}"),
        "loaded thread": ruby("Thread.list.size > 1", "Thread.new { sleep }"),
    },
}


def check_leftovers(gridjudge, extension, files):
    """Half the cases want 1, so a leak would pass a case that a fresh process fails."""
    write_problem(gridjudge, "leaks", {"n": "int"}, "int", {str(n): (n, int(n > 5)) for n in range(8)})
    files = {f"{name}.{extension}": text for name, text in files.items()}
    for name, run in judge_files(gridjudge, "leaks", files, "--keep-going", "-j", 1, status=1).items():
        assert [case["verdict"] for case in run["cases"]] == ["AC"] * 6 + ["WA"] * 2, name
        loaded = [case.get("loaded", False) for case in run["cases"]]
        assert not any(loaded[6:]) and (any(loaded) or not name.startswith("loaded")), name
