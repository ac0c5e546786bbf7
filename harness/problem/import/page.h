/* A problem's page as lines of plain text, whether it was pasted from a browser or saved as HTML. */
#pragma once

#include "harness/base/fault.h"

enum { PAGE_MOST_BYTES = 4 << 20 };

/* Where the BaekjoonHub extension saves a page, beside the solution. */
#define PAGE_FILE "README.md"

typedef struct {
    char *name; /* for messages */
    GStrv lines;
    size_t *numbers; /* of each line in the file, from 1 */
    bool html;
} Page;

/* Spaces of every width become plain ones, and Hangul is composed. Free the result. */
Page *page_parse(GBytes *text, const char *name, GError **error);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

/* Whether the file is a README that BaekjoonHub saved, and not one of any other kind. */
bool page_is_saved(const char *path);

/* The index of the first line from `start` on that matches, or of the NULL that ends them. Case is ignored.
 */
size_t lines_find(char *const *lines, size_t start, const char *pattern);

/* A pattern for a line that has only these words, and perhaps Markdown's or the author's marks round them. */
#define HEADING(words) "^[#*\\[<\\h]*+(?:" words ")[*\\]>:\\h]*+$"

#define EXAMPLES_HEADING HEADING("입출력\\h*+예[제시]?|예[제시]\\h*+입출력")
#define EXPLANATION_HEADING                                                                                                    \
    HEADING("입출력\\h*+예?(?:제|시)?(?:에 대한)?\\h*+(?:설명|#\\d+)|(?:예제|예시)?(?:에 대한)?\\h*+설명|" \
            "(?:examples?\\h++)?explanations?")
