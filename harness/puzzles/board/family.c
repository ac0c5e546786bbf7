#include "harness/base/command.h"
#include "harness/puzzles/board/boards.h"

/* A spec, once it is read. */
typedef struct {
    const Puzzle *puzzle;
    const Family *family; /* NULL for a bad spec */
    unsigned number;
} Choice;

static void add_specs(GStrvBuilder *specs, const Family *family)
{
    if (family->most)
        command_add_printf(specs, "%s:%u", family->name, family->usual);
    else if (!family->words[0])
        command_add(specs, family->name);
    EACH_WORD (word, family->words)
        command_add_printf(specs, "%s:%s", family->name, word);
}

GStrv family_specs(const Puzzle *puzzle)
{
    g_autoptr(GStrvBuilder) specs = g_strv_builder_new();
    for (const Puzzle *const *each = puzzles; *each; each++)
        for (const Family *family = boards_of(*each)->families; family->name; family++)
            if (!puzzle || *each == puzzle)
                add_specs(specs, family);
    return g_strv_builder_end(specs);
}

static bool parse_number(const Family *family, const char *text, unsigned *number, GError **error)
{
    guint64 value;
    if (!g_ascii_string_to_unsigned(text, 10, family->least, family->most, &value, NULL))
        return fault_input(error, "the family %s takes a whole number from %u to %u, as in %s:%u, not '%s'",
                           family->name, family->least, family->most, family->name, family->usual, text);
    *number = (unsigned)value;
    return true;
}

static bool parse_word(const Family *family, const char *text, unsigned *number, GError **error)
{
    if (!family->words[0])
        return fault_input(error, "the family %s takes nothing after its name", family->name);
    for (*number = 0; family->words[*number]; ++*number)
        if (g_str_equal(text, family->words[*number]))
            return true;
    g_autofree char *known = g_strjoinv(" or ", (GStrv)family->words);
    return fault_input(error, "the family %s takes %s, not '%s'", family->name, known, text);
}

static Choice parse_spec(const char *spec, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(spec, ":", 2);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const Family *family = boards_of(*puzzle)->families; family->name; family++) {
            if (g_strcmp0(parts[0], family->name) != 0)
                continue;
            Choice choice = {.puzzle = *puzzle, .family = family, .number = family->usual};
            bool parsed = !parts[1] ||
                          (family->most ? parse_number : parse_word)(family, parts[1], &choice.number, error);
            return parsed ? choice : (Choice){0};
        }
    g_auto(GStrv) specs = family_specs(NULL);
    g_autofree char *known = g_strjoinv(", ", specs);
    fault_input(error, "unknown family '%s'; the families are %s", spec, known);
    return (Choice){0};
}

const Family *family_named(const char *spec, GError **error)
{
    return parse_spec(spec, error).family;
}

const Puzzle *puzzle_of_family(const char *family, GError **error)
{
    return parse_spec(family, error).puzzle;
}

/* Past some density no board has a route, so the search for one gives up after about a second's work. */
static size_t most_draws(size_t cells)
{
    return CLAMP(((size_t)1 << 28) / cells, 4, 256);
}

Board *family_board(const char *spec, size_t rows, size_t cols, uint64_t seed, GError **error)
{
    Choice choice = parse_spec(spec, error);
    const Family *family = choice.family;
    if (!family)
        return NULL;
    if (!rows || !cols || MAX(rows, cols) > BOARD_MAX_SIDE)
        return fault_input(error, "a board has 1 to %d cells a side, not %zux%zu", BOARD_MAX_SIDE, rows,
                           cols);
    Rng rng = {.state = seed};
    for (size_t draws = 1;; draws++) {
        g_autoptr(Board) board = board_new(rows, cols);
        if (!board)
            break;
        family->draw(board, choice.number, &rng);
        Answer answer = {0};
        bool may_redraw = family->redraw && draws < most_draws(rows * cols);
        if (may_redraw && !solver_find(choice.puzzle, "auto")->solve(board, 1, &answer))
            break;
        if (answer.values[0] >= 0)
            return g_steal_pointer(&board);
    }
    return fault_judge(error, "out of memory for a board of %zux%zu", rows, cols);
}
