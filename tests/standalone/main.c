/* The solvers' property tests without Criterion, which cross-compilers lack and ThreadSanitizer upsets.
 * With --threaded, only those that start threads. */
#include <stdio.h>
#include <string.h>

#include "tests/unit/properties.h"

static const struct {
    bool (*holds)(void);
    bool threaded;
} PROPERTIES[] = {
    {block_move_solvers_match_oracle}, {late_stages_match_oracle, true},  {searches_meet_in_any_order, true},
    {dives_prove_only_what_is_true},   {tours_answer_rightly_or_give_up}, {wallpaper_solvers_match_oracle},
    {every_form_reads_back},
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
