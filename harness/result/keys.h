/* The name of each field that a report reads from a result. docs/formats.md gives the meanings. */
#pragma once

/* clang-format off */
#define KEYS(X) \
    /* any result */ \
    X(format) X(command) X(ok) X(shard) X(plan) X(problem) X(puzzle) X(solution) X(verdict) X(message) \
    X(note) \
    /* judge */ \
    X(keep_going) X(case_count) X(runs) X(ungraded) X(judge_error) X(expected) X(as_expected) X(score) \
    X(max_score) X(limits) X(seconds) X(memory_mib) X(derived) X(compiler) X(compile_error) X(rerun) \
    X(stress) X(groups) X(cases) X(name) X(scoring) X(efficiency) X(beyond) X(group) X(index) X(cpu_ms) \
    X(wall_ms) X(memory_kib) X(call_ms) X(failure) X(input) X(answer) X(output) X(printed) X(loading) \
    X(difference) X(only_examples) X(input_file) X(spelling) X(exchange) \
    /* bench */ \
    X(machine) X(max_slowdown) X(results) X(board) X(family) X(cells) X(failed) X(process_ms) \
    X(solve_ms) X(comparisons) X(baseline) X(measure) X(ratio) X(low) X(high) X(gate) X(base) \
    X(unsure_fails) X(instead_of) X(is_new) X(instructions) X(solve_instructions) X(by_input) X(rounds) \
    X(busy_rounds) X(changes) X(before) X(after) \
    /* stress */ \
    X(seed) X(tried) X(too_slow_from) X(by_checker) X(counterexample) X(also_slow) X(load_failure) \
    X(minimal) X(solutions) X(reference) X(parameters) X(guessed) X(unread) X(size_name) X(largest) \
    X(largest_tried) X(passed_over) X(reason) X(count) X(shrunk) X(example) X(size) X(alone) X(growth) \
    X(exponent) X(doubles_every) X(passes) X(timings) X(keep) X(file) \
    /* verify */ \
    X(problems) X(checked) X(inputs) X(answers) X(submissions) X(checks) X(subject) X(status)

#define KEY_CONSTANT(name) KEY_##name,
#define KEY_STRING(name) #name,
/* clang-format on */

typedef enum { NO_KEY, KEYS(KEY_CONSTANT) } Key;

static inline const char *key_name(Key key)
{
    static const char *const NAMES[] = {"", KEYS(KEY_STRING)};
    return NAMES[key];
}
