/* The state of a search that can be paused, or given up. */
#pragma once

typedef enum { SEARCHING, ANSWERED, OUT_OF_MEMORY } SearchState;
