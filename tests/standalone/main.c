/* The solvers' property tests without Criterion, which cross-compilers lack and ThreadSanitizer upsets. */
#include <stdio.h>

#include "tests/unit/properties.h"

int main(void)
{
    int passed = block_move_solvers_match_oracle() + searches_meet_in_any_order() +
                 dives_prove_only_what_is_true() + tours_answer_rightly_or_give_up() +
                 wallpaper_solvers_match_oracle() + every_form_reads_back();
    printf("%d passed, %d failed\n", passed, 6 - passed);
    return passed != 6;
}
