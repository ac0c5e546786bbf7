/* Wrong solutions made by rule. Each is a right solution with one mistake in it, and the graded cases must
 * expose them all. */
#pragma once

#include "harness/puzzles/board/text.h"
#include "tests/unit/puzzles.h"

/* What a mutant answers where the program it stands for would crash, hang or give up. */
enum { BROKEN = -2 };

/* Which cell of a robot comes first in the pair that stands for it. */
typedef enum {
    SORTED,      /* the left or upper one: also an anchor with "flat" or "upright" */
    KEEPS_ENDS,  /* always the same end: also an anchor with four directions */
    PIVOT_FIRST, /* the one that it last turned about */
    PIVOT_LAST,
    SPELLINGS
} Spelling;

/* Directions go clockwise, and also name the edge of the board that lies that way. */
enum { RIGHT, DOWN, LEFT, UP, DIRECTIONS };

/* A move is facing * ACTIONS + action, where the robot faces from its first cell to its second. Actions 0 to
 * 3 slide in that direction; the others turn about cell `action % 2`. */
enum { ACTIONS = 8, MOVES = DIRECTIONS * ACTIONS };

static inline bool move_turns(int move)
{
    return move % ACTIONS >= DIRECTIONS;
}

/* Where it slides, or the side that it turns to. */
static inline int move_direction(int move)
{
    int facing = move / ACTIONS, action = move % ACTIONS;
    return move_turns(move) ? (facing + (action & 2) + 1) % DIRECTIONS : action;
}

typedef struct {
    const char *kind; /* the mistake, in words */
    int mistake;      /* a RobotMistake or a DesktopMistake */
    int which, number;
    /* The rest is for block-move alone. */
    int down, right;
    uint32_t moves; /* those that the mistake touches, one bit each */
    Spelling spelling;
    unsigned order; /* seeds the order in which moves are tried, and poses marked */
} Mutant;

static inline bool turns_first(unsigned order)
{
    return order % 2;
}

/* A pose counts as seen when it leaves the queue, not when it joins. */
static inline bool marks_late(unsigned order)
{
    return order % 3 == 2;
}

typedef enum {
    NO_MISTAKE,
    MOVE_LEFT_OUT,
    MOVE_ONLY_ELSE,      /* tried only if action `which` was blocked */
    MOVE_COSTS,          /* counts as `number` moves */
    MOVE_LANDS_OFF,      /* by (down, right); with `which`, across its right direction too */
    MOVE_ADDED,          /* a jump by (down, right); with `which`, turning on the way */
    CHECK_LEFT_OUT,      /* for the cells in the set `which` */
    CHECK_MISPLACED,     /* cell `which` is looked for (down, right) away */
    CHECK_ADDED,         /* the cell (down, right) from the first must be free too */
    EDGE_TOO_NEAR,       /* the line of cells along edge `which` is out of bounds */
    EDGE_OPEN,           /* the line of cells past edge `which` is free */
    EDGE_WRAPS,          /* negative indices count from the end, as in Python */
    EDGE_RUNS_ON,        /* a row runs on into the next, as in a flat array */
    START_UPRIGHT,       /* with `which`, as well as flat */
    GOAL_ONLY,           /* the goal counts only when facing one of the set `which` */
    GOAL_BY_MOVE,        /* the goal is looked for only after `moves` */
    GOAL_PREFERS,        /* the distance of the goal pose on axis `which`, if it has one */
    GOAL_FARTHER,        /* the distance of the goal pose that is found last */
    GOAL_NEARBY,         /* the cell (down, right) from the corner counts too */
    GOAL_WHOLE_EDGE,     /* any cell along edge `which` counts */
    KEY_ONE_CELL,        /* seen is keyed on cell `which`; with `number`, and the axis */
    KEY_JOINED,          /* on digits joined in layout `which`, counting from `number` */
    KEY_STRIDE,          /* on row * number + column, or the reverse with `which`; 0 is side - 1 */
    KEY_DECIMAL,         /* on the four coordinates as the digits of one number */
    KEY_MIRRORED,        /* on a hash that cannot tell rows from columns */
    SEEN_BOTH_CELLS,     /* seen is kept for cells; with `which`, by axis; with `number`, ties pass */
    SEEN_ENTERED_CELL,   /* the same, and only the newly covered cells are asked about */
    SEEN_ASKS_SLID,      /* a turn asks whether the slid pose was seen */
    SEEN_MARKS_SLID,     /* a turn marks the slid pose */
    SEEN_MARKS_TOO_SOON, /* a pose is marked before the way to it is checked */
    DEPTH_FIRST,
    ARRAY_SIDE,   /* arrays hold `number` cells a side */
    QUEUE_LENGTH, /* the queue holds `number` poses in all */
    QUEUE_RING,   /* the queue holds `number` poses at a time */
    COUNT_LIMIT,  /* distances go wrong from `number` on; 0 is the side times `which` */
} RobotMistake;

/* `which` is a set of the four bounds, unless it says otherwise. */
typedef enum {
    STARTS_AT,        /* the bounds start at `number` */
    STARTS_AT_OTHER,  /* a minimum starts at the length of the other side, less `number` */
    ZERO_MEANS_UNSET, /* a minimum of 0 is overwritten */
    FROM_FIRST_FILE,
    FROM_LAST_FILE,
    FROM_FIRST_ROW, /* of those with a file */
    FROM_LAST_ROW,
    FROM_ROWS_FIRST, /* only the first file of each row counts */
    FROM_ROWS_LAST,
    FROM_FIRST_RUN,  /* only each row's first run of files counts */
    ONLY_ELSE,       /* updated only if the bounds in the set `number` were not */
    ONLY_WITH,       /* updated only if one of the bounds in the set `number` is */
    COMPARES_TO_END, /* a maximum is stored with its + 1, and compared without */
    COMPARES_ACROSS, /* compared with the bound of the other axis */
    COMPARES_AS_TEXT,
    NEAREST_CORNER,  /* taken from the file with the least or greatest row + column */
    SKIPS_EDGE,      /* the line of cells along edge `which` is not read */
    STOPS_AT_GAP,    /* at the first empty row after a file, or column with `which` */
    COUNTS_LINES,    /* the far bound is the near one plus the number of lines with a file */
    FINDS_EQUAL_ROW, /* a row's number is that of the first row equal to it */
    ASSUMES_SQUARE,  /* reads as many columns as rows, or the reverse with `which` */
    READS_ONLY,      /* `number` rows, or columns with `which` */
    HOLDS_FILES,     /* has room for `number` files */
    CLAMPS_END,      /* a far bound is kept below the side's length */
    SWAPS_AXES,
} DesktopMistake;

/* Every mutant of a puzzle. A few of wallpaper's turn out to be right solutions. */
GArray *robot_mutants(void);
GArray *desktop_mutants(void);

Answer robot_answer(const Mutant *mutant, const Board *board);
Answer desktop_answer(const Mutant *mutant, const Board *board);

static inline GArray *mutants_of(const Puzzle *puzzle)
{
    return puzzle == &block_move ? robot_mutants() : desktop_mutants();
}

static inline bool mutant_fails(const Puzzle *puzzle, const Mutant *mutant, const Board *board, Answer right)
{
    Answer given = puzzle == &block_move ? robot_answer(mutant, board) : desktop_answer(mutant, board);
    return memcmp(&given, &right, sizeof right) != 0;
}
