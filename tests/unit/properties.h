/* Seeded properties of the solvers and the reader. They need no test library, so that they also run
 * cross-compiled. Each is checked at the current vector level, and prints the first board that breaks it. */
#pragma once

#include "tests/unit/puzzles.h"

bool block_move_solvers_match_oracle(void);
bool late_stages_match_oracle(void);
bool searches_meet_in_any_order(void);
bool strips_prove_only_what_is_true(void);
bool room_searches_answer_rightly_or_give_up(void);
bool wallpaper_solvers_match_oracle(void);
bool every_form_reads_back(void);
