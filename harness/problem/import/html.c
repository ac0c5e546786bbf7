#include "harness/problem/import/html.h"

#include <gumbo.h>
#include <setjmp.h>
#include <stdbool.h>
#include <string.h>

enum { USUAL_ATTRIBUTES = 100, MOST_DEPTH = 200, MOST_TREE_BYTES = 64 << 20 };

typedef struct {
    GPtrArray *lines;
    GArray *numbers;
    GString *line;        /* the one being written */
    size_t first, number; /* in the file, of that line's start and of the last text */
} Writer;

/* What the elements round a node make of its text. */
typedef struct {
    int depth, list_level;
    bool verbatim, in_cell;
} Style;

static void break_line(Writer *writer)
{
    g_ptr_array_add(writer->lines, g_strdup(writer->line->str));
    g_array_append_val(writer->numbers, writer->first);
    g_string_truncate(writer->line, 0);
}

static void end_line(Writer *writer)
{
    g_string_truncate(writer->line, strlen(g_strchomp(writer->line->str)));
    if (writer->line->len)
        break_line(writer);
}

/* Spaces in a cell are all kept, since they may be those of an example's string. */
static void write_text(Writer *writer, const char *text, Style style)
{
    GString *line = writer->line;
    for (const char *at = text; *at; at++) {
        bool space = g_ascii_isspace(*at) && !style.verbatim;
        writer->first = line->len ? writer->first : writer->number;
        if (*at == '\n' && style.verbatim)
            break_line(writer);
        else if (!space && !line->len && !style.verbatim)
            g_string_append_printf(line, "%*s%c", 2 * style.list_level, "", *at);
        else if (!space || (line->len && (style.in_cell || line->str[line->len - 1] != ' ')))
            g_string_append_c(line, space ? ' ' : *at);
        writer->number += *at == '\n';
    }
}

static void write_node(Writer *writer, const GumboNode *node, Style style);

static void write_children(Writer *writer, const GumboElement *element, Style style)
{
    for (unsigned i = 0; i < element->children.length; i++) {
        const GumboNode *child = element->children.data[i];
        Style own = style;
        own.verbatim |= element->tag == GUMBO_TAG_BODY && child->type == GUMBO_NODE_TEXT; /* Markdown */
        write_node(writer, child, own);
    }
}

static void write_verbatim(Writer *writer, const GumboElement *element, Style style)
{
    style.verbatim = true;
    end_line(writer);
    write_text(writer, FENCE "\n", style);
    write_children(writer, element, style);
    write_text(writer, writer->line->len ? "\n" FENCE "\n" : FENCE "\n", style);
}

static void write_superscript(Writer *writer, const GumboElement *element, Style style)
{
    const GumboNode *first = element->children.length ? element->children.data[0] : NULL;
    if (!first || (first->type == GUMBO_NODE_ELEMENT && first->v.element.tag == GUMBO_TAG_A))
        return; /* a footnote's mark */
    bool sum = first->type == GUMBO_NODE_TEXT && strpbrk(first->v.text.text + 1, "+-");
    write_text(writer, sum ? "^(" : "^", style);
    write_children(writer, element, style);
    write_text(writer, sum ? ")" : "", style);
}

static bool is_block(GumboTag tag)
{
    static const GumboTag blocks[] = {
        GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_BR,    GUMBO_TAG_HR,      GUMBO_TAG_H1,        GUMBO_TAG_H2,
        GUMBO_TAG_H3, GUMBO_TAG_H4,  GUMBO_TAG_H5,    GUMBO_TAG_H6,      GUMBO_TAG_UL,        GUMBO_TAG_OL,
        GUMBO_TAG_LI, GUMBO_TAG_TR,  GUMBO_TAG_TABLE, GUMBO_TAG_SECTION, GUMBO_TAG_BLOCKQUOTE};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (tag == blocks[i])
            return true;
    return false;
}

static void write_element(Writer *writer, const GumboElement *element, Style style)
{
    GumboTag tag = element->tag;
    bool cell = tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH, block = is_block(tag) && !style.in_cell;
    style.list_level += tag == GUMBO_TAG_UL || tag == GUMBO_TAG_OL;
    style.in_cell |= cell;
    if (block)
        end_line(writer);
    else if (is_block(tag))
        write_text(writer, " ", style);

    if (tag == GUMBO_TAG_SUP)
        write_superscript(writer, element, style);
    else if (tag == GUMBO_TAG_PRE && !style.in_cell)
        write_verbatim(writer, element, style);
    else if (tag != GUMBO_TAG_SCRIPT && tag != GUMBO_TAG_STYLE)
        write_children(writer, element, style);

    if (cell)
        g_string_append_c(writer->line, '\t');
    if (block)
        end_line(writer);
    if (block && tag == GUMBO_TAG_TABLE)
        break_line(writer);
}

static void write_node(Writer *writer, const GumboNode *node, Style style)
{
    if (node->type == GUMBO_NODE_ELEMENT && ++style.depth <= MOST_DEPTH)
        write_element(writer, &node->v.element, style);
    /* The lines between a row's cells are no part of them. */
    if (node->type == GUMBO_NODE_TEXT ||
        (node->type == GUMBO_NODE_WHITESPACE && node->parent->v.element.tag != GUMBO_TAG_TR)) {
        writer->number = node->v.text.start_pos.line;
        write_text(writer, node->v.text.text, style);
    }
}

/* The parser compares each attribute with all before it, so a tag of very many counts as that many tags. */
static size_t count_tags(const char *html)
{
    size_t count = 0;
    for (const char *at = html; (at = strchr(at, '<')); count++) {
        size_t words = 0;
        for (bool tag = g_ascii_isalpha(*++at); tag && *at && !strchr("<>", *at); at++)
            words += g_ascii_isspace(*at) && !g_ascii_isspace(at[1]);
        count += words > USUAL_ATTRIBUTES ? words : 0;
    }
    return count;
}

/* HTML's rules copy each open tag into every later paragraph, so a small file can ask for gigabytes. The
 * parser cannot be told that memory has run out, only be left. */
typedef struct {
    GPtrArray *blocks;
    size_t bytes;
    jmp_buf full;
} Arena;

static void *arena_allocate(void *data, size_t size)
{
    Arena *arena = data;
    if ((arena->bytes += size) > MOST_TREE_BYTES)
        longjmp(arena->full, 1);
    g_ptr_array_add(arena->blocks, g_malloc(MAX(size, 1)));
    return arena->blocks->pdata[arena->blocks->len - 1];
}

static void arena_keep(G_GNUC_UNUSED void *data, G_GNUC_UNUSED void *block)
{
}

static const GumboOutput *parse(const char *html, Arena *arena)
{
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = arena_allocate;
    options.deallocator = arena_keep;
    options.userdata = arena;
    options.max_errors = 0;
    if (setjmp(arena->full))
        return NULL;
    return gumbo_parse_with_options(&options, html, strlen(html));
}

GStrv html_lines(const char *html, size_t **numbers)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    const GumboOutput *output =
        count_tags(html) <= HTML_MOST_TAGS ? parse(html, &(Arena){.blocks = blocks}) : NULL;
    if (!output)
        return NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    Writer writer = {
        .lines = g_ptr_array_new(), .numbers = g_array_new(false, false, sizeof(size_t)), .line = line};
    write_node(&writer, output->root, (Style){0});
    break_line(&writer);
    *numbers = (size_t *)g_array_free(writer.numbers, false);
    g_ptr_array_add(writer.lines, NULL);
    return (GStrv)g_ptr_array_free(writer.lines, false);
}
