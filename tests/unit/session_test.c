/* Many calls of one loaded program: each sees fresh state, and a failed one does not spoil the next. */
#include "harness/lang/session.h"

#include <criterion/criterion.h>
#include <signal.h>

#include "harness/base/temp.h"

/* Every program here returns its argument if nothing is left of earlier calls, but for these. */
enum { CRASH = -1, SPIN = -2, EXIT = -3 };

static void expect(Session *session, int argument, Verdict verdict)
{
    g_autofree char *line = g_strdup_printf("%d\n", argument);
    /* Longer than a pipe holds, at times. */
    g_autofree char *padding = g_strnfill(argument % 10 == 9 ? 100000 : 0, 'x');
    g_autoptr(GString) text = g_string_new(line);
    g_string_append_printf(text, "\"%s\"\n", padding);
    g_autoptr(GBytes) input = g_bytes_new(text->str, text->len);
    Call call = {.input = input, .limits = DEFAULT_LIMITS};
    if (argument == SPIN)
        call.limits.seconds = 0.1;
    g_auto(Reply) reply = {0};
    g_autoptr(GError) error = NULL;
    cr_assert(session_call(session, &call, &reply, &error), "%s", error->message);
    cr_assert_eq(reply.verdict, verdict, "call %d: %s", argument, reply.message);
    g_autoptr(GBytes) answer = g_bytes_new(line, strlen(line));
    cr_assert(verdict != AC || g_bytes_equal(reply.output, answer), "call %d saw old state", argument);
}

static void check_session(const char *name, const char *source)
{
    signal(SIGPIPE, SIG_IGN);
    g_autofree char *folder = temp_folder(NULL, NULL), *path = g_build_filename(folder, name, NULL);
    g_setenv("XDG_CACHE_HOME", folder, true);
    g_setenv("XDG_CONFIG_HOME", folder, true);
    cr_assert(g_file_set_contents(path, source, -1, NULL));

    Parameter parameters[] = {{.name = "n", .type.scalar = TYPE_INT},
                              {.name = "padding", .type.scalar = TYPE_STRING}};
    const Signature signature = {
        .name = "solution", .parameters = parameters, .count = 2, .returns.scalar = TYPE_INT};
    g_autoptr(GError) error = NULL;
    g_autoptr(Runner) runner = runner_new(NULL, &error);
    cr_assert(runner, "%s", error->message);
    g_autoptr(Program) program =
        program_build(path, &(BuildOptions){.signature = &signature}, runner, &error);
    cr_assert(program, "%s", error->message);
    cr_assert(program->called && !program->compile_error, "%s", program->compile_error);

    g_autoptr(Session) session = session_new(program, g_steal_pointer(&runner));
    for (int failure = CRASH; failure >= EXIT; failure--) {
        for (int n = 1; n <= 20; n++)
            expect(session, n, AC);
        expect(session, failure, failure == SPIN ? TLE : RE);
    }
    expect(session, 1, AC);
}

TestSuite(session, .fini = temp_clean_up, .timeout = 120);

#define C_PROGRAM(size)                                                                                      \
    "#include <stdio.h>\n#include <stdlib.h>\n"                                                              \
    "volatile int seen[" size "];\n"                                                                         \
    "int solution(int n, const char *padding) {\n"                                                           \
    "    if (n == -1) abort(); while (n == -2) seen[0] = 0; if (n == -3) exit(0);\n"                         \
    "    volatile int stack[100000], *volatile unset = stack, *volatile heap = malloc(1 << 24);\n"           \
    "    puts(padding);\n"                                                                                   \
    "    return n + seen[7]++ + unset[7]++ + heap[1 << 20]++ + (rand() != 1804289383);\n"                    \
    "}\n"

Test(session, c_with_little_memory_is_restored)
{
    check_session("a.c", C_PROGRAM("1000"));
}

Test(session, c_with_much_memory_is_forked)
{
    check_session("a.c", C_PROGRAM("100000000"));
}

Test(session, cpp_objects_are_as_their_constructors_left_them)
{
    check_session("a.cpp", "#include <string>\n#include <vector>\n"
                           "std::vector<int> kept{0};\n"
                           "int solution(volatile int n, std::string padding) {\n"
                           "    if (n == -1) throw 0; while (n == -2) {} if (n == -3) exit(0);\n"
                           "    static std::string first = std::to_string(n);\n"
                           "    kept.resize(kept.size() + 100000);\n"
                           "    return std::stoi(first) + kept[0]++ + kept.size() - 100001;\n"
                           "}\n");
}

#define JAVA_PROGRAM(items)                                                                                  \
    "import java.util.*;\n"                                                                                  \
    "class Solution {\n"                                                                                     \
    "    static final List<Integer> list = new ArrayList<>(List.of(" items "));\n"                           \
    "    static final int size = list.size(), grid[][] = new int[2][2];\n"                                   \
    "    static int calls; int own;\n"                                                                       \
    "    public int solution(int n, String padding) {\n"                                                     \
    "        if (n == -1) throw new Error(); while (n == -2) {} if (n == -3) System.exit(0);\n"              \
    "        list.add(n);\n"                                                                                 \
    "        return list.get(size) + calls++ + own++ + grid[1][1]++;\n"                                      \
    "    }\n"                                                                                                \
    "}\n"

Test(session, java_with_plain_fields_is_restored)
{
    check_session("a.java", JAVA_PROGRAM(""));
}

Test(session, java_with_closed_objects_is_loaded_again)
{
    check_session("a.java", JAVA_PROGRAM("1, 2"));
}

Test(session, python_runs_its_module_again)
{
    check_session("a.py", "seen = []\n"
                          "def solution(n, padding, memo={}):\n"
                          "    assert n != -1\n"
                          "    while n == -2: pass\n"
                          "    if n == -3: exit()\n"
                          "    print(padding)\n"
                          "    seen.append(n)\n"
                          "    return memo.setdefault(0, sum(seen))\n");
}

Test(session, javascript_forgets_even_undeclared_variables)
{
    check_session("a.js", "let calls = 0;\n"
                          "function solution(n, padding) {\n"
                          "    if (n == -1) throw 0; while (n == -2); if (n == -3) process.exit(0);\n"
                          "    console.log(padding);\n"
                          "    if (typeof first == 'undefined') first = n;\n"
                          "    return first + calls++;\n"
                          "}\n");
}
