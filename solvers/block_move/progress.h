/* How far a search that can be paused, or given up, has come. */
#pragma once

typedef enum { SEARCHING, ANSWERED, OUT_OF_MEMORY } Progress;
