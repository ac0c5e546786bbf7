#include "harness/input/declared/formula.h"

enum { MOST_BYTES = 1000, COMPARISON = 3, SIGN = 6 };

/* A longer sign stands before its own start. */
static const struct {
    const char *sign;
    Operator kind;
    int strength;
} INFIXES[] = {
    {"or", OR, 1},
    {"and", AND, 2},
    {"==", EQUAL, COMPARISON},
    {"!=", UNEQUAL, COMPARISON},
    {"<=", AT_MOST, COMPARISON},
    {">=", AT_LEAST, COMPARISON},
    {"<", BELOW, COMPARISON},
    {">", ABOVE, COMPARISON},
    {"+", PLUS, 4},
    {"-", MINUS, 4},
    {"**", POWER, 7},
    {"^", POWER, 7},
    {"*", TIMES, 5},
    {"×", TIMES, 5},
    {"//", OVER, 5},
    {"/", OVER, 5},
    {"%", MODULO, 5},
};

static const struct {
    const char *name;
    Operator kind;
    bool of_list, of_two;
} FUNCTIONS[] = {
    {"len", LEN, true},
    {"sum", SUM, true},
    {"min", LEAST, true},
    {"max", MOST, true},
    {"min", LESSER, false, true},
    {"max", GREATER, false, true},
    {"abs", ABS, false},
    {"count", COUNT, true, true},
    {"contains", CONTAINS, true, true},
    {"common", COMMON, true, true},
};

typedef struct {
    const char *at;
    const Names *names;
    GError **error;
} Parser;

static Formula *parse(Parser *parser, int least_strength);

static bool take(Parser *parser, const char *sign)
{
    parser->at += strspn(parser->at, " \t\n");
    bool found = g_str_has_prefix(parser->at, sign);
    parser->at += found ? strlen(sign) : 0;
    return found;
}

static void *expected(const Parser *parser, const char *what)
{
    return *parser->at ? fault_input(parser->error, "expected %s before \"%s\"", what, parser->at)
                       : fault_input(parser->error, "expected %s at the end", what);
}

static Formula *made(Formula formula)
{
    for (int side = 0; side < 2; side++) {
        const Formula *part = side ? formula.right : formula.left;
        if (!part)
            continue;
        formula.uses |= part->uses;
        formula.reads |= formula.kind == LEN && part->kind == NAME ? 0 : part->reads;
        formula.by_row |= part->by_row;
    }
    formula.unit = MAX(formula.unit, 1);
    return g_memdup2(&formula, sizeof formula);
}

static Formula *joined(Operator kind, Formula **left, Formula **right)
{
    return made((Formula){kind, g_steal_pointer(left), g_steal_pointer(right)});
}

static bool is_number(const Parser *parser, const Formula *formula)
{
    return formula && (!formula->levels ||
                       fault_input(parser->error, "an array or string is no number; its length is len(...)"));
}

static Formula *parse_call(Parser *parser, const char *name)
{
    g_autoptr(Formula) first = parse(parser, 1);
    bool two = first && take(parser, ",");
    g_autoptr(Formula) second = two ? parse(parser, 1) : NULL;
    if (!first || (two && !second))
        return NULL;
    if (!take(parser, ")"))
        return expected(parser, "\")\"");
    for (size_t i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++)
        if (g_str_equal(name, FUNCTIONS[i].name) && FUNCTIONS[i].of_list == (first->levels > 0) &&
            FUNCTIONS[i].of_two == two &&
            (!two || second->levels <= first->levels - (FUNCTIONS[i].kind == COUNT)) &&
            (!two || FUNCTIONS[i].kind != COMMON || second->levels == first->levels))
            return joined(FUNCTIONS[i].kind, &first, &second);
    return fault_input(parser->error,
                       "%s(...) is none of len(a), sum(a), min(a), max(a), count(a, x), contains(a, x), "
                       "common(a, b), min(x, y), max(x, y) and abs(x), where a is an array or string",
                       name);
}

static Formula *named(Operator kind, const Parameter *list, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t mask = kind == NAME ? UINT64_C(1) << i : 0;
        if (g_str_equal(list[i].name, name))
            return made((Formula){kind, .index = i, .levels = type_levels(list[i].type),
                                  .unit = type_unit(list[i].type), .uses = mask, .reads = mask,
                                  .by_row = !mask});
    }
    return NULL;
}

static Formula *parse_word(Parser *parser)
{
    const char *start = parser->at;
    while (g_ascii_isalnum(*parser->at) || *parser->at == '_' || (guchar)*parser->at >= 0xe3)
        parser->at = g_utf8_next_char(parser->at);
    g_autofree char *word = g_strndup(start, parser->at - start);
    if (!*word)
        return expected(parser, "a number or a name");
    if (take(parser, "("))
        return parse_call(parser, word);
    if (g_str_equal(word, "true") || g_str_equal(word, "false"))
        return made((Formula){LITERAL, .number = *word == 't'});
    const Names *names = parser->names;
    Formula *found = named(COLUMN, names->columns, names->column_count, word);
    found = found ? found : named(NAME, names->values, names->value_count, word);
    if (!found && names->place && g_str_equal(word, "i"))
        return made((Formula){PLACE, .by_row = true});
    return found ? found : fault_input(parser->error, "no value or earlier column is named %s", word);
}

/* One character in quotes is its code point. */
static Formula *parse_quoted(Parser *parser)
{
    const char *start = parser->at, *end = strchr(start, start[-1]);
    if (!end)
        return fault_input(parser->error, "a quote is not closed");
    parser->at = end + 1;
    if (g_utf8_next_char(start) == end)
        return made((Formula){LITERAL, .number = g_utf8_get_char(start)});
    return made((Formula){LITERAL, .string = value_of_text(start, end - start), .levels = 1});
}

static Formula *parse_atom(Parser *parser)
{
    if (take(parser, "-")) {
        g_autoptr(Formula) zero = made((Formula){LITERAL}), operand = parse(parser, SIGN);
        return is_number(parser, operand) ? joined(MINUS, &zero, &operand) : NULL;
    }
    if (take(parser, "(")) {
        g_autoptr(Formula) inner = parse(parser, 1);
        return !inner || take(parser, ")") ? g_steal_pointer(&inner) : expected(parser, "\")\"");
    }
    if (take(parser, "'") || take(parser, "\""))
        return parse_quoted(parser);
    if (!g_ascii_isdigit(*parser->at))
        return parse_word(parser);
    return made((Formula){LITERAL, .number = strtold(parser->at, (char **)&parser->at)});
}

static Formula *parse_operand(Parser *parser)
{
    g_autoptr(Formula) list = parse_atom(parser);
    while (list && take(parser, "[")) {
        if (!list->levels)
            return fault_input(parser->error, "a number has no elements");
        g_autoptr(Formula) place = parse(parser, 1);
        if (!is_number(parser, place))
            return NULL;
        if (!take(parser, "]"))
            return expected(parser, "\"]\"");
        list = made(
            (Formula){INDEX, list, g_steal_pointer(&place), .levels = list->levels - 1, .unit = list->unit});
    }
    return g_steal_pointer(&list);
}

static Formula *parse(Parser *parser, int least_strength)
{
    g_autoptr(Formula) left = parse_operand(parser);
    bool compared = false;
    while (left) {
        const char *before = parser->at;
        size_t i = 0;
        while (i < G_N_ELEMENTS(INFIXES) && !take(parser, INFIXES[i].sign))
            i++;
        if (i == G_N_ELEMENTS(INFIXES) || INFIXES[i].strength < least_strength) {
            parser->at = before;
            break;
        }
        bool compares = INFIXES[i].strength == COMPARISON;
        if (compares && compared)
            return fault_input(parser->error, "write a chain as two comparisons: a < b and b < c");
        compared = compares;
        g_autoptr(Formula) right = parse(parser, INFIXES[i].strength + (INFIXES[i].kind != POWER));
        bool alike = right && compares && left->levels == right->levels;
        if (!alike && (!is_number(parser, right) || !is_number(parser, left)))
            return NULL;
        left = joined(INFIXES[i].kind, &left, &right);
    }
    return g_steal_pointer(&left);
}

Formula *formula_parse(const char *text, const Names *names, GError **error)
{
    if (strlen(text) > MOST_BYTES)
        return fault_input(error, "a bound or condition may have at most %d bytes", MOST_BYTES);
    Parser parser = {.at = text, .names = names, .error = error};
    g_autoptr(Formula) formula = parse(&parser, 1);
    if (is_number(&parser, formula)) {
        bool comma = take(&parser, ",");
        if (!comma && !*parser.at) {
            formula->text = g_strdup(text);
            return g_steal_pointer(&formula);
        }
        if (comma)
            fault_input(error, "write a number with no commas, and two bounds as [1, 100]");
        else
            expected(&parser, "an operator such as + or *");
    }
    g_prefix_error(error, "in \"%s\": ", text);
    return NULL;
}
