/* The solvers' property tests without Criterion, which cross-compilers lack and ThreadSanitizer upsets.
 * With --threaded, only those that start threads. */
#include <stdio.h>
#include <string.h>

#include "tests/unit/properties.h"

static const struct {
    bool (*holds)(void);
    bool threaded;
} PROPERTIES[] = {
    {.holds = block_move_solvers_match_oracle},
    {.holds = late_stages_match_oracle, .threaded = true},
    {.holds = searches_meet_in_any_order, .threaded = true},
    {.holds = strips_prove_only_what_is_true},
    {.holds = room_searches_answer_rightly_or_give_up},
    {.holds = wallpaper_solvers_match_oracle},
    {.holds = every_form_reads_back},
};

int main(int argc, char **argv)
{
    bool only_threaded = argc > 1 && strcmp(argv[1], "--threaded") == 0;
    int passed = 0, failed = 0;
    for (size_t i = 0; i < sizeof PROPERTIES / sizeof *PROPERTIES; i++)
        if (!only_threaded || PROPERTIES[i].threaded) {
            bool held = PROPERTIES[i].holds();
            passed += held;
            failed += !held;
        }
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
