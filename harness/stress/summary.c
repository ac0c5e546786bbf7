/* A search's result for the terminal. */
#include "harness/base/verdict.h"
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/result/result.h"
#include "harness/show/show.h"
#include "harness/stress/stress.h"

/* Longer than this, an input would scroll the rest away. */
enum { LITERAL_BYTES = 2500 };

enum { FEW = 100 }; /* inputs: many a real mistake shows on fewer than one in a hundred */

static const Palette COLOURS = {{
    [TONE_GOOD] = {"\033[32m", "\033[0m"},
    [TONE_BAD] = {"\033[1;31m", "\033[0m"},
    [TONE_WARN] = {"\033[33m", "\033[0m"},
    [TONE_FAINT] = {"\033[2m", "\033[0m"},
    [TONE_STRONG] = {"\033[1m", "\033[0m"},
}};

static void headline(Page *page, const json_t *result, const char *mark, const char *what)
{
    TEXT_STYLE.paragraph(
        page, page_text(page, "%s " STRONG "%s" PLAIN ": %s", mark, field_text(result, "solution"), what));
    if (field_set(result, "note"))
        TEXT_STYLE.listing(page, "note", field_text(result, "note"));
}

static const char *effort(Page *page, const json_t *result)
{
    const char *noun = field_set(result, "puzzle") ? "board" : "input";
    return page_text(page, "%s in %.1f s", page_count(page, (size_t)field_number(result, "tried"), noun),
                     field_number(result, "seconds"));
}

static const char *seed_of(Page *page, const json_t *result)
{
    return page_text(page, "--seed %" JSON_INTEGER_FORMAT,
                     json_integer_value(json_object_get(result, "seed")));
}

static void nothing_found(Page *page, const json_t *result)
{
    bool few = field_number(result, "tried") < FEW;
    headline(page, result, few ? WARN "?" : GOOD "✓",
             page_text(page, "nothing wrong found on %s (%s)", effort(page, result), seed_of(page, result)));
    if (few)
        TEXT_STYLE.paragraph(page, WARN
                             "Warning:" PLAIN
                             " so few say little, since a mistake often shows on only one in a thousand.");
    if (field_set(result, "too_slow_from"))
        TEXT_STYLE.paragraph(
            page, page_text(page, "It is slow on large boards, so few with %.0f cells or more were tried.",
                            field_number(result, "too_slow_from")));
    TEXT_STYLE.paragraph(
        page, "That is no proof that it is right. Each run tries new inputs, and --seconds N tries more.");
}

static void outputs(Page *page, const json_t *found)
{
    bool wrong = field_is(found, "verdict", "WA");
    const char *answer = field_text(found, "answer"), *output = field_text(found, "output");
    /* Two short answers speak for themselves. */
    bool plain =
        wrong && strlen(answer) + strlen(output) < 40 && !strstr(field_text(found, "message"), "checker");
    if (!plain)
        TEXT_STYLE.listing(page, "why", excerpt(page, field_text(found, "message")));
    TEXT_STYLE.listing(page, "expected", excerpt(page, answer));
    if (wrong || *output)
        TEXT_STYLE.listing(page, "got", excerpt(page, output));
    if (*field_text(found, "printed"))
        TEXT_STYLE.listing(page, "printed", excerpt(page, field_text(found, "printed")));
}

/* Never wrapped or cut, so that it can be pasted. */
static void literals(Page *page, const char *input, bool is_board)
{
    if (strlen(input) > LITERAL_BYTES) {
        TEXT_STYLE.paragraph(
            page, page_text(page, "The input has %zu bytes; --save FILE writes it.", strlen(input)));
        return;
    }
    g_autofree char *literal = g_strchomp(g_strdup(input));
    TEXT_STYLE.paragraph(page, is_board ? "To paste into the site's test cases, Python or JavaScript:"
                                        : "The input:");
    page_paint(page, "", literal, "\n");
    if (!is_board)
        return;
    TEXT_STYLE.paragraph(page, "To paste into C, C++ or Java:");
    page_paint(page, "", g_strdelimit(g_strdelimit(literal, "[", '{'), "]", '}'), "\n");
}

static const char *how_small(const json_t *found, const Puzzle *puzzle)
{
    if (!puzzle)
        return "It is the shortest failing input seen.";
    if (field_flag(found, "minimal"))
        return puzzle == &block_move ? "No row and column can go, and no wall can be cleared."
                                     : "No row, column or file can go.";
    return field_is(found, "verdict", "TLE")
               ? "A smaller board may fail too; a lower --time-limit shrinks further."
               : "A smaller board may fail too; more --seconds may shrink it further.";
}

static bool counterexample(Page *page, const json_t *result, bool colour, GError **error)
{
    const json_t *found = json_object_get(result, "counterexample");
    const char *input = field_text(found, "input");
    const Puzzle *puzzle = puzzle_find(field_text(result, "puzzle"));
    ReadError unread;
    g_autoptr(Board) board = puzzle ? board_parse(input, strlen(input), &unread) : NULL;
    const char *where =
        board ? page_text(page, "this %zu x %zu board", board->rows, board->cols) : "the input below";
    headline(page, result, BAD "✗",
             page_text(page, BAD "%s" PLAIN " on %s", verdict_in_words(page, found), where));
    outputs(page, found);
    if (board) {
        page_raw(page, "\n");
        if (!show_text(puzzle, board, colour, page->out, error))
            return false;
    }
    literals(page, input, board);
    const json_t *slow = json_object_get(result, "also_slow");
    if (json_is_object(slow)) {
        TEXT_STYLE.paragraph(page, page_text(page, "It also gets " BAD "%s" PLAIN " on another input:",
                                             verdict_in_words(page, slow)));
        TEXT_STYLE.listing(page, "input", excerpt(page, field_text(slow, "input")));
    }
    TEXT_STYLE.paragraph(page,
                         page_text(page, "Confirmed in a fresh process. %s\nTried %s; %s repeats the search.",
                                   how_small(found, puzzle), effort(page, result), seed_of(page, result)));
    return true;
}

bool stress_text(const json_t *result, bool colour, GString *out, GError **error)
{
    g_autoptr(json_t) safe = result_safe(result);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    Page page = {&TEXT_STYLE, colour ? &COLOURS : &NO_TONES, out, texts};
    if (field_set(safe, "counterexample"))
        return counterexample(&page, safe, colour, error);
    const json_t *unloaded = json_object_get(safe, "load_failure");
    if (json_is_object(unloaded)) {
        headline(&page, safe, BAD "✗",
                 page_text(&page, BAD "%s" PLAIN " " WHILE_LOADING, verdict_in_words(&page, unloaded)));
        TEXT_STYLE.listing(&page, "why", excerpt(&page, field_text(unloaded, "message")));
        if (*field_text(unloaded, "printed"))
            TEXT_STYLE.listing(&page, "printed", excerpt(&page, field_text(unloaded, "printed")));
    } else if (field_set(safe, "compile_error")) {
        headline(&page, safe, BAD "✗",
                 page_text(&page, BAD "%s (%s)", verdict_name(CE), verdict_meaning(CE)));
        TEXT_STYLE.listing(&page, "compiler", excerpt(&page, field_text(safe, "compile_error")));
    } else {
        nothing_found(&page, safe);
    }
    return true;
}
