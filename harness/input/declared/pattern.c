#include "harness/input/declared/pattern.h"

#include "harness/base/regex.h"

enum { MOST_BYTES = 4096, MOST_SHORTEST = 1 << 20, ENDLESS = INT32_MAX };

typedef enum { CHARACTER, SEQUENCE, CHOICE, REPEAT } Kind;

struct Pattern {
    Kind kind;
    Alphabet *alphabet; /* of a CHARACTER */
    GPtrArray *parts;   /* of the others */
    Span times;         /* of a REPEAT */
    Span lengths;
    GRegex *regex; /* of the whole */
};

void pattern_free(Pattern *pattern)
{
    if (!pattern)
        return;
    g_clear_pointer(&pattern->alphabet, g_array_unref);
    g_clear_pointer(&pattern->regex, g_regex_unref);
    g_ptr_array_unref(pattern->parts);
    g_free(pattern);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pattern, pattern_free)

/* Reading. GRegex has accepted the text before, so brackets are balanced. */

static Pattern *part_new(Kind kind, Span lengths)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)pattern_free);
    return g_memdup2(&(Pattern){.kind = kind, .parts = parts, .lengths = lengths}, sizeof(Pattern));
}

/* Adds a character, or the class that an escape names. */
static bool read_character(const char **at, Alphabet *alphabet)
{
    static const Span WORD[] = {{'0', '9'}, {'a', 'z'}, {'A', 'Z'}, {'_', '_'}};
    bool escaped = **at == '\\';
    gunichar character = g_utf8_get_char(*at += escaped);
    if (!character)
        return false;
    *at = g_utf8_next_char(*at);
    if (escaped && (character == 'd' || character == 'w'))
        return g_array_append_vals(alphabet, WORD, character == 'd' ? 1 : G_N_ELEMENTS(WORD));
    character = escaped && character == 's' ? ' ' : character;
    g_array_append_vals(alphabet, &(Span){character, character}, 1);
    return !escaped || !g_unichar_isalnum(character);
}

static bool read_class(const char **at, Alphabet *alphabet)
{
    if (**at == '^')
        return false;
    do {
        if (g_str_has_prefix(*at, "[:") || !read_character(at, alphabet))
            return false;
        if (**at != '-' || (*at)[1] == ']')
            continue;
        guint first = alphabet->len - 1;
        ++*at;
        if (!read_character(at, alphabet))
            return false;
        Span *run = &g_array_index(alphabet, Span, first);
        run->high = run[1].high;
        if (run->low > run->high || (run->low < 0xd800 && run->high > 0xdfff))
            return false;
        g_array_set_size(alphabet, first + 1);
    } while (**at != ']');
    ++*at;
    return true;
}

static Pattern *read_choice(const char **at);

static Pattern *read_atom(const char **at)
{
    if (**at == '(') {
        *at += g_str_has_prefix(*at, "(?:") ? 3 : 1;
        g_autoptr(Pattern) inner = read_choice(at);
        return inner && *(*at)++ == ')' ? g_steal_pointer(&inner) : NULL;
    }
    g_autoptr(Pattern) one = part_new(CHARACTER, (Span){1, 1});
    one->alphabet = g_array_new(false, false, sizeof(Span));
    if (strchr("?*+^$", **at))
        return NULL;
    if (**at != '[' && **at != '.')
        return read_character(at, one->alphabet) ? g_steal_pointer(&one) : NULL;
    const char *any = "a-zA-Z0-9]";
    return read_class(*(*at)++ == '.' ? &any : at, one->alphabet) ? g_steal_pointer(&one) : NULL;
}

static bool read_times(const char **at, Span *times)
{
    g_autofree char *sign = regex_find("^(?:[?*+]|\\{\\d+,?\\d*\\})", *at);
    if (!sign)
        return false;
    *at += strlen(sign);
    *times = (Span){*sign == '+', *sign == '?' ? 1 : ENDLESS};
    if (*sign == '{') {
        char *end;
        times->low = g_ascii_strtoll(sign + 1, &end, 10);
        times->high = *end == '}' ? times->low : end[1] == '}' ? ENDLESS : g_ascii_strtoll(end + 1, NULL, 10);
    }
    return true;
}

static Pattern *read_sequence(const char **at)
{
    g_autoptr(Pattern) sequence = part_new(SEQUENCE, (Span){0, 0});
    while (**at && **at != '|' && **at != ')') {
        Pattern *part = read_atom(at);
        if (!part)
            return NULL;
        Span times, once = part->lengths;
        if (read_times(at, &times)) {
            Pattern *repeat = part_new(
                REPEAT, (Span){MIN(once.low * times.low, ENDLESS), MIN(once.high * times.high, ENDLESS)});
            repeat->times = times;
            g_ptr_array_add(repeat->parts, part);
            part = repeat;
        }
        g_ptr_array_add(sequence->parts, part);
        sequence->lengths = (Span){MIN(sequence->lengths.low + part->lengths.low, ENDLESS),
                                   MIN(sequence->lengths.high + part->lengths.high, ENDLESS)};
    }
    return g_steal_pointer(&sequence);
}

static Pattern *read_choice(const char **at)
{
    g_autoptr(Pattern) choice = part_new(CHOICE, (Span){ENDLESS, 0});
    for (;; ++*at) {
        Pattern *part = read_sequence(at);
        if (!part || part->lengths.low > MOST_SHORTEST)
            return pattern_free(part), NULL;
        g_ptr_array_add(choice->parts, part);
        choice->lengths = (Span){MIN(choice->lengths.low, part->lengths.low),
                                 MAX(choice->lengths.high, part->lengths.high)};
        if (**at != '|')
            return g_steal_pointer(&choice);
    }
}

Pattern *pattern_parse(const char *text, GError **error)
{
    if (strlen(text) > MOST_BYTES)
        return fault_input(error, "a pattern may have at most %d bytes", MOST_BYTES);
    g_autofree char *bare = regex_replace("^\\^|(?<!\\\\)\\$$", text, "");
    g_autofree char *whole = g_strdup_printf("^(?:%s)\\z", bare);
    g_autoptr(GRegex) regex = g_regex_new(whole, 0, 0, NULL);
    const char *at = bare;
    g_autoptr(Pattern) pattern = regex ? read_choice(&at) : NULL;
    if (!pattern || *at)
        return fault_input(error,
                           "cannot draw from \"%s\"; a pattern has characters, [a-z], \\d, \\w, ( | ), ?, *, "
                           "+, {3} and {1,5}, and \\ before one of those signs itself",
                           text);
    pattern->regex = g_steal_pointer(&regex);
    return g_steal_pointer(&pattern);
}

Span pattern_lengths(const Pattern *pattern)
{
    return pattern->lengths;
}

bool pattern_accepts(const Pattern *pattern, const Value *string)
{
    g_autoptr(GString) text = g_string_new(NULL);
    value_characters(string, text);
    return g_regex_match_full(pattern->regex, text->str, (gssize)text->len, 0, 0, NULL, NULL);
}

/* Drawing */

static int64_t any_of(Span span, Dice *dice)
{
    return span.low + (int64_t)dice_uniform(dice, MAX(span.high - span.low, 0));
}

/* How much of `length` a part takes, if those after it can take `rest`. */
static int64_t share(const Pattern *part, Span rest, int64_t length, Dice *dice)
{
    Span own = part->lengths;
    int64_t wanted = any_of((Span){MAX(own.low, length - rest.high), MIN(own.high, length - rest.low)}, dice);
    return MIN(wanted, own.high);
}

static void draw(const Pattern *pattern, int64_t length, Dice *dice, GArray *out);

static void draw_repeat(const Pattern *repeat, int64_t length, Dice *dice, GArray *out)
{
    const Pattern *part = repeat->parts->pdata[0];
    Span one = part->lengths;
    if (!one.high)
        return;
    int64_t times = any_of((Span){(length + one.high - 1) / one.high, length / MAX(one.low, 1)}, dice);
    int64_t end = out->len + length;
    for (times = CLAMP(times, repeat->times.low, repeat->times.high);
         times-- > 0 && (one.low || out->len < end);)
        draw(part, share(part, (Span){one.low * times, one.high * times}, end - out->len, dice), dice, out);
}

static const Pattern *choose(const Pattern *choice, int64_t length, Dice *dice)
{
    guint count = choice->parts->len, first = count > 1 ? dice_pick(dice, count - 1, 0) : 0;
    for (guint i = 0; i < count; i++) {
        const Pattern *part = choice->parts->pdata[(first + i) % count];
        if (part->lengths.low <= length && length <= part->lengths.high)
            return part;
    }
    return choice->parts->pdata[first];
}

static void draw(const Pattern *pattern, int64_t length, Dice *dice, GArray *out)
{
    if (pattern->kind == CHARACTER) {
        g_array_append_vals(out, &(Value){.number = alphabet_pick(pattern->alphabet, dice)}, 1);
    } else if (pattern->kind == REPEAT) {
        draw_repeat(pattern, length, dice, out);
    } else if (pattern->kind == CHOICE) {
        draw(choose(pattern, length, dice), length, dice, out);
    } else {
        Span rest = {0, 0};
        int64_t end = out->len + length;
        EACH_ITEM (const Pattern, part, pattern->parts)
            rest = (Span){rest.low + part->lengths.low, rest.high + part->lengths.high};
        EACH_ITEM (const Pattern, part, pattern->parts) {
            rest = (Span){rest.low - part->lengths.low, rest.high - part->lengths.high};
            draw(part, share(part, rest, end - out->len, dice), dice, out);
        }
    }
}

Value pattern_draw(const Pattern *pattern, int64_t length, Dice *dice)
{
    GArray *characters = g_array_new(false, false, sizeof(Value));
    draw(pattern, length, dice, characters);
    uint32_t count = characters->len;
    return (Value){.items = (Value *)g_array_free(characters, false), .count = count, .is_list = true};
}
