/* What the files of this folder share. */
#pragma once

#include "harness/puzzles/board/boards.h"

extern const Family wallpaper_families[];
extern const Sampler wallpaper_samplers[];
