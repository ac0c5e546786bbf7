/* The block-move mutant's mistakes about which poses are the same. */
#include "tests/unit/mutants/robot.h"

struct Seen {
    const Mutant *mutant;
    int side;
    GHashTable *distances; /* from a key to 1 + the distance at which it was first marked */
};

Seen *seen_new(const Mutant *mutant, int side)
{
    return g_memdup2(&(Seen){mutant, side, g_hash_table_new(NULL, NULL)}, sizeof(Seen));
}

void seen_free(Seen *seen)
{
    g_hash_table_unref(seen->distances);
    g_free(seen);
}

static size_t spot_key(Spot spot)
{
    return (size_t)(spot.row + 256) * 521 + (size_t)(spot.col + 256);
}

/* The leading 1 keeps leading zeros apart, as a string would. */
static size_t joined_key(const Mutant *mutant, Robot robot)
{
    Spot a = robot.ends[0], b = robot.ends[1];
    int facing = robot_facing(robot);
    const int layouts[][4] = {{a.row, a.col, b.row, b.col},
                              {a.col, a.row, b.col, b.row},
                              {a.row, b.row, a.col, b.col},
                              {a.row, a.col, facing, 0},
                              {a.col, a.row, facing, 0}};
    size_t key = 1;
    for (int i = 0; i < 4; i++) {
        int number = layouts[mutant->which][i] + mutant->number;
        key = key * (number < 10 ? 10 : number < 100 ? 100 : 1000) + (size_t)number;
    }
    return key;
}

static size_t pose_key(const Seen *seen, Robot robot)
{
    const Mutant *mutant = seen->mutant;
    Spot a = robot.ends[0], b = robot.ends[1];
    int facing = robot_facing(robot), stride = mutant->number ? mutant->number : seen->side - 1;
    switch (mutant->mistake) {
    case KEY_ONE_CELL:
        return spot_key(robot.ends[mutant->which]) * 2 + (mutant->number && robot_upright(robot));
    case KEY_JOINED:
        return joined_key(mutant, robot);
    case KEY_STRIDE:
        return (size_t)(mutant->which ? a.col * stride + a.row : a.row * stride + a.col) * DIRECTIONS +
               (size_t)facing;
    case KEY_DECIMAL:
        return (size_t)(a.row * 100 + a.col * 10 + b.row) * 10 + (size_t)b.col;
    case KEY_MIRRORED:
        return spot_key((Spot){MIN(a.row, a.col), MAX(a.row, a.col)}) * DIRECTIONS + (size_t)facing;
    default:
        return spot_key(a) * DIRECTIONS + (size_t)facing;
    }
}

static bool kept_by_cell(const Seen *seen)
{
    return seen->mutant->mistake == SEEN_BOTH_CELLS || seen->mutant->mistake == SEEN_ENTERED_CELL;
}

static size_t cell_key(const Seen *seen, Robot robot, int end)
{
    return spot_key(robot.ends[end]) * 2 + (seen->mutant->which && robot_upright(robot));
}

static int marked_at(const Seen *seen, size_t key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(seen->distances, GSIZE_TO_POINTER(key))) - 1;
}

static void mark(Seen *seen, size_t key, int distance)
{
    if (marked_at(seen, key) < 0)
        g_hash_table_insert(seen->distances, GSIZE_TO_POINTER(key), GINT_TO_POINTER(distance + 1));
}

bool seen_has(Seen *seen, Robot from, Robot robot, int distance)
{
    if (marked_at(seen, pose_key(seen, robot)) >= 0)
        return true;
    if (!kept_by_cell(seen))
        return false;
    for (int end = 0; end < 2; end++) {
        if (seen->mutant->mistake == SEEN_ENTERED_CELL && robot_covers(from, robot.ends[end]))
            continue;
        int before = marked_at(seen, ~cell_key(seen, robot, end));
        if (before < 0 || (seen->mutant->number && before == distance))
            return false;
    }
    return true;
}

/* Cells' keys are inverted, which keeps them apart from poses' in the one table. */
void seen_add(Seen *seen, Robot robot, int distance)
{
    mark(seen, pose_key(seen, robot), distance);
    for (int end = 0; end < 2 && kept_by_cell(seen); end++)
        mark(seen, ~cell_key(seen, robot, end), distance);
}
