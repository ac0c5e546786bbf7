/* A whole picture: the board, close-ups of a large one's corners, a caption and a key. Each part is an <svg>
 * of its own, so a file can place them and a page can let them flow. Lengths are in pixels. */
#include "harness/puzzles/board/canvas.h"

#define put g_string_append_printf

enum {
    EXACT_SIDE = 512,     /* cells; a larger board is scaled down */
    SCALED_SQUARES = 256, /* to at most this many */
    CLOSE_UP_FROM = 129,  /* cells */
    CLOSE_UP_CELLS = 18,
    CLOSE_UP_UNIT = 16,
    BOARD_PIXELS = 640,
    MARGIN = 16,
    LABELLED_MARGIN = 32, /* leaves room for the names of a route's ends */
    NARROWEST = 360,
    LINE = 24,
    SWATCH = 28,
    LETTER = 7, /* on average, in a wide font */
};

typedef struct {
    const Solved *solved;
    GString *out;
    Canvas *whole;
    size_t unit, margin, width, height; /* of the whole board's view */
    bool close_ups;
    char *caption;
} Figure;

static Figure figure_of(const Solved *solved, bool animated, GString *out)
{
    size_t side = MAX(solved->board->rows, solved->board->cols);
    Canvas *whole = canvas_new(solved, side <= EXACT_SIDE ? EXACT_SIDE : SCALED_SQUARES, out);
    size_t unit = CLAMP(BOARD_PIXELS / MAX(whole->rows, whole->cols), whole->scale > 1 ? 3U : 2U, 44);
    whole->pixel = 1 / (double)unit;
    whole->animated = animated;
    whole->key = g_ptr_array_new();
    whole->answer = "answer";
    size_t margin = svg_is_roomy(whole) ? MARGIN : LABELLED_MARGIN;
    g_autofree char *caption = solved_caption(solved);
    return (Figure){.solved = solved,
                    .out = out,
                    .whole = whole,
                    .unit = unit,
                    .margin = margin,
                    .width = whole->cols * unit + 2 * margin,
                    .height = whole->rows * unit + 2 * margin,
                    .close_ups = solved->drawing->corners[0] && side >= CLOSE_UP_FROM,
                    .caption = whole->scale > 1
                                   ? g_strdup_printf("%s, scaled down %zu times", caption, whole->scale)
                                   : g_steal_pointer(&caption)};
}

static void figure_clear(Figure *figure)
{
    g_ptr_array_unref(figure->whole->key);
    g_free(figure->whole);
    g_free(figure->caption);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)

static void view(const Solved *solved, Canvas *canvas, size_t unit, size_t margin, const char *name)
{
    size_t width = canvas->cols * unit + 2 * margin, height = canvas->rows * unit + 2 * margin;
    put(canvas->out,
        "<svg class='%s' role='img' aria-label='%s' width='%zu' height='%zu' viewBox='0 0 %zu %zu'>"
        "<g transform='translate(%zu %zu) scale(%zu)'>\n",
        canvas->key ? "board" : "close-up", name, width, height, width, height, margin, margin, unit);
    svg_board(canvas, solved->drawing);
    if (solved->drawing->svg)
        solved->drawing->svg(solved, canvas);
    put(canvas->out, "</g></svg>\n");
}

/* Returns its height. */
static size_t close_up(const Figure *figure, int corner)
{
    g_autofree Canvas *canvas = canvas_of_corner(figure->solved, CLOSE_UP_CELLS, corner, figure->out);
    canvas->pixel = 1.0 / CLOSE_UP_UNIT;
    view(figure->solved, canvas, CLOSE_UP_UNIT, 0, figure->solved->drawing->corners[corner]);
    return canvas->rows * CLOSE_UP_UNIT;
}

void solved_html(const Solved *solved, GString *out)
{
    g_auto(Figure) figure = figure_of(solved, false, out);
    put(out, "<figure class=picture>");
    view(solved, figure.whole, figure.unit, figure.margin, figure.caption);
    for (int corner = 0; figure.close_ups && corner < 2; corner++) {
        put(out, "<div>%s", solved->drawing->corners[corner]);
        close_up(&figure, corner);
        put(out, "</div>");
    }
    put(out, "<figcaption>%s. <b>The picture shows the right %s</b>, not the solution's.<ul class=key>",
        figure.caption, figure.whole->answer);
    const GPtrArray *key = figure.whole->key;
    for (size_t i = 0; i < key->len; i += 2)
        put(out, "<li><svg width=%d height=16 aria-hidden=true>%s</svg>%s</li>", SWATCH,
            (char *)key->pdata[i], (char *)key->pdata[i + 1]);
    put(out, "</ul></figcaption></figure>\n");
}

/* The parts of a file. Each starts at `y`, and returns where it ends. */

static size_t place_close_ups(const Figure *figure, size_t width, size_t y)
{
    size_t height = 0, side = MIN(figure->solved->board->cols, CLOSE_UP_CELLS) * CLOSE_UP_UNIT;
    for (int corner = 0; corner < 2; corner++) {
        size_t middle = width * (corner ? 3 : 1) / 4;
        put(figure->out, "<text x='%zu' y='%zu' text-anchor='middle'>%s</text>", middle, y + 16,
            figure->solved->drawing->corners[corner]);
        put(figure->out, "<g transform='translate(%zu %zu)'>", middle - side / 2, y + LINE);
        height = close_up(figure, corner);
        put(figure->out, "</g>\n");
    }
    return y + LINE + height + MARGIN;
}

static size_t place_key(const Figure *figure, size_t width, size_t y)
{
    const GPtrArray *key = figure->whole->key;
    for (size_t i = 0, x = MARGIN; i < key->len; i += 2) {
        size_t needed = SWATCH + 6 + LETTER * strlen(key->pdata[i + 1]);
        if (i && x + needed > width) {
            x = MARGIN;
            y += LINE;
        }
        put(figure->out, "<g transform='translate(%zu %zu)'>%s<text x='%d' y='13'>%s</text></g>\n", x, y,
            (char *)key->pdata[i], SWATCH + 6, (char *)key->pdata[i + 1]);
        x += needed + MARGIN;
    }
    return y + LINE;
}

void solved_svg(const Solved *solved, GString *out)
{
    size_t start = out->len;
    g_auto(Figure) figure = figure_of(solved, true, out);
    size_t width = MAX(figure.width, figure.close_ups || figure.whole->scale > 1 ? BOARD_PIXELS : NARROWEST);
    put(out, "<text x='50%%' y='26' text-anchor='middle' font-size='16' font-weight='600'>%s</text>\n",
        figure.caption);
    size_t top = LINE + figure.margin - MARGIN; /* a label in the margin must clear the caption */
    put(out, "<g transform='translate(%zu %zu)'>", (width - figure.width) / 2, top);
    view(solved, figure.whole, figure.unit, figure.margin, figure.caption);
    put(out, "</g>\n");
    size_t y = top + figure.height;
    size_t height = place_key(&figure, width, figure.close_ups ? place_close_ups(&figure, width, y) : y) + 8;
    put(out, "</svg>\n");
    g_autofree char *head = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%zu' height='%zu' viewBox='0 0 %zu %zu' "
        "style='max-width:100%%;height:auto' font-family='system-ui,sans-serif' font-size='13' "
        "fill='#334155'>\n"
        "<title>%s, %s</title>\n<rect width='100%%' height='100%%' rx='10' fill='#f1f5f9'/>\n",
        width, height, width, height, solved->puzzle->name, figure.caption);
    g_string_insert(out, (gssize)start, head);
}
