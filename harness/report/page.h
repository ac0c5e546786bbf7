/* A report for people. What it says is written once, in the files named *_page.c, as headings,
 * paragraphs, tables and listings; a Style sets those as terminal text, Markdown or HTML. */
#pragma once

#include "harness/input/input.h"
#include "harness/report/read.h"
#include "harness/report/table.h"
#include "harness/report/tone.h"

typedef struct Page Page;
struct ProblemTimings;

/* Every text may carry tones. */
typedef struct {
    /* It is read from the top, so the answer comes first, and there is room for more at the end. A terminal's
     * answer comes last. */
    bool from_top;
    bool browsed; /* it can colour a cell and hide a fold, so it is given every failure */

    void (*heading)(Page *page, const char *text);
    void (*paragraph)(Page *page, const char *text);
    void (*table)(Page *page, const Table *table);
    void (*listing)(Page *page, const char *label, const char *lines);
    void (*command)(Page *page, const char *label, const char *line);
    /* Round listings that belong together, such as those of one failure. `subject` is its case or run. */
    void (*open_fold)(Page *page, const char *summary, const json_t *subject, bool unfolded);
    void (*close_fold)(Page *page);

    /* The rest are for a style that can draw, and may be NULL. */
    void (*cases)(Page *page, const GPtrArray *runs);
    void (*whole_input)(Page *page, const char *text); /* one that is too long to list, to be copied */
    bool (*picture)(Page *page, const Input *input);   /* false if it is too large */
    void (*ratios)(Page *page, const struct ProblemTimings *problem);
    void (*growth)(Page *page, const GPtrArray *solutions, const char *measure); /* arrays of results */
} Style;

struct Page {
    const Style *style;
    const Palette *palette;
    GString *out;
    GStringChunk *texts;
    GHashTable *anchors; /* for a style that links to failures */
    size_t fold_start;   /* of the open one in `out`, or 0; for a style that goes back to it */
};

extern const Style TEXT_STYLE;
enum { TEXT_MARGIN = 12 }; /* the columns before a listing's text in that style */

/* For a part of another format that is set as plain text, into `out`. */
static inline Page page_as_terminal(const Page *page, GString *out)
{
    return (Page){.style = &TEXT_STYLE, .palette = &NO_TONES, .out = out, .texts = page->texts};
}

/* Appends the whole report of any result. Only a terminal's can fail; see report_text. */
bool page_write(const json_t *result, const Style *style, const Palette *palette, GString *out,
                GError **error);

/* Its parts, which take what result_safe returns. */
void judge_page(Page *page, const json_t *result);
void bench_page(Page *page, const json_t *result);
bool stress_page(Page *page, const json_t *result, GError **error);
void other_page(Page *page, json_t *result);

/* In a terminal, this result has a text of its own. It takes the result as it is. */
void verify_text(const json_t *result, GString *out);

#define page_paragraph(page, ...) (page)->style->paragraph(page, page_text(page, __VA_ARGS__))

/* These texts last as long as the page. */
const char *page_text(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *page_figure(Page *page, double value); /* to three digits */
const char *page_time(Page *page, double milliseconds);
const char *page_memory(Page *page, double kib);
const char *page_count(Page *page, size_t count, const char *noun);

/* Append to the output: the format's own marks as they are, and text with its tones and escapes. */
#define page_raw(page, ...) g_string_append_printf((page)->out, __VA_ARGS__)
void page_paint(Page *page, const char *before, const char *text, const char *after);
