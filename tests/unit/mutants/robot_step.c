/* The block-move mutant's mistakes about single moves. */
#include "tests/unit/mutants/robot.h"

static Spot shifted(Spot spot, int down, int right)
{
    return (Spot){spot.row + down, spot.col + right};
}

static Robot robot_shifted(Robot robot, int down, int right)
{
    return (Robot){{shifted(robot.ends[0], down, right), shifted(robot.ends[1], down, right)}};
}

/* Mirrored in the diagonal through its first cell. */
static Robot crosswise(Robot robot)
{
    Spot first = robot.ends[0], second = robot.ends[1];
    return (Robot){{first, shifted(first, second.col - first.col, second.row - first.row)}};
}

/* How far inside an edge a spot is: 0 along it, and negative past it. */
static int depth(const Board *board, Spot spot, int edge)
{
    int along = edge == RIGHT || edge == LEFT ? spot.col : spot.row;
    return edge == LEFT || edge == UP ? along : (int)board->rows - 1 - along;
}

static bool inside(const Board *board, Spot spot)
{
    return (size_t)spot.row < board->rows && (size_t)spot.col < board->cols;
}

static bool is_free(const Board *board, Spot spot)
{
    return inside(board, spot) && !board_marked(board, (size_t)spot.row, (size_t)spot.col);
}

/* Whether cell `check` of the two that a move needs looks free. */
static bool passes(const Mutant *mutant, int move, const Board *board, Spot spot, int check)
{
    int side = (int)board->rows, edge = mutant->which;
    switch (mistake_in(mutant, move)) {
    case CHECK_LEFT_OUT:
        return mutant->which >> check & 1 ? inside(board, spot) : is_free(board, spot);
    case CHECK_MISPLACED:
        return inside(board, spot) &&
               is_free(board, check == mutant->which ? shifted(spot, mutant->down, mutant->right) : spot);
    case EDGE_TOO_NEAR:
        return depth(board, spot, edge) > 0 && is_free(board, spot);
    case EDGE_OPEN:
        if (depth(board, spot, edge) != -1)
            return is_free(board, spot);
        return depth(board, spot, (edge + 1) % DIRECTIONS) >= 0 &&
               depth(board, spot, (edge + 3) % DIRECTIONS) >= 0;
    case EDGE_WRAPS:
        return is_free(board, shifted(spot, spot.row < 0 ? side : 0, spot.col < 0 ? side : 0));
    case EDGE_RUNS_ON:
        if (spot.col < 0 || spot.col >= side)
            spot = spot.col < 0 ? shifted(spot, -1, side) : shifted(spot, 1, -side);
        return is_free(board, spot);
    default:
        return is_free(board, spot);
    }
}

static Robot turned(Spelling spelling, Robot robot, Robot slid, int pivot)
{
    Spot stays = robot.ends[pivot], lands = slid.ends[pivot];
    bool stays_first = spelling == SORTED       ? stays.row + stays.col < lands.row + lands.col
                       : spelling == KEEPS_ENDS ? pivot == 0
                                                : spelling == PIVOT_FIRST;
    return stays_first ? (Robot){{stays, lands}} : (Robot){{lands, stays}};
}

static Robot displaced(const Mutant *mutant, Robot robot)
{
    return robot_shifted(mutant->which ? crosswise(robot) : robot, mutant->down, mutant->right);
}

static Step added_step(const Mutant *mutant, const Board *board, Robot robot)
{
    Step step = {.move = robot_facing(robot) * ACTIONS, .to = displaced(mutant, robot)};
    step.allowed = mistake_in(mutant, step.move) == MOVE_ADDED && is_free(board, step.to.ends[0]) &&
                   is_free(board, step.to.ends[1]);
    return step;
}

Step robot_step(const Mutant *mutant, const Board *board, Robot robot, int action)
{
    static const Spot ways[] = {[RIGHT] = {0, 1}, [DOWN] = {1, 0}, [LEFT] = {0, -1}, [UP] = {-1, 0}};
    if (action == ACTIONS)
        return added_step(mutant, board, robot);

    /* A turn needs the same two cells as the slide toward that side. */
    Step step = {.move = robot_facing(robot) * ACTIONS + action};
    Spot way = ways[move_direction(step.move)];
    step.slid = robot_shifted(robot, way.row, way.col);
    step.to = move_turns(step.move) ? turned(mutant->spelling, robot, step.slid, action % 2) : step.slid;
    step.on_board = inside(board, step.to.ends[0]) && inside(board, step.to.ends[1]);
    step.allowed = passes(mutant, step.move, board, step.slid.ends[0], 0) &&
                   passes(mutant, step.move, board, step.slid.ends[1], 1);

    switch (mistake_in(mutant, step.move)) {
    case MOVE_LEFT_OUT:
        step.allowed = false;
        break;
    case MOVE_ONLY_ELSE:
        step.allowed &= !robot_step(&(Mutant){0}, board, robot, mutant->which).allowed;
        break;
    case MOVE_LANDS_OFF:
        step.to = displaced(mutant, step.to);
        step.allowed &= inside(board, step.to.ends[0]) && inside(board, step.to.ends[1]);
        break;
    case CHECK_ADDED: {
        Spot extra = shifted(robot.ends[0], mutant->down, mutant->right);
        step.allowed &= !inside(board, extra) || is_free(board, extra);
        break;
    }
    default:
        break;
    }
    return step;
}
