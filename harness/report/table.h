/* A table of texts, before any format lays it out. */
#pragma once

#include "harness/base/fault.h"

/* All but the text is for a style that can show it. */
typedef struct {
    const char *text;
    double heat;           /* from -1, for the best, through 0 to 1 */
    const json_t *failure; /* that it leads to, or NULL */
} TableCell;

/* The first row is the header. The last cell of a shorter row spans the rest, so a row of one cell is a
 * subheading. The table borrows its texts. */
typedef struct {
    GPtrArray *rows;   /* of GArray of TableCell */
    GString *aligns;   /* for each column, LEFT or RIGHT */
    size_t best_break; /* the column before which it is best broken, if it must be; 0 for any */
} Table;

enum { LEFT = 'l', RIGHT = 'r' };

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Add all columns first, then a row's first cell with table_row and its others with table_add. */
void table_column(Table *table, const char *title, char align);
void table_prefer_break(Table *table); /* between two columns */
void table_row(Table *table, const char *text);
void table_add(Table *table, const char *text);
void table_row_cell(Table *table, TableCell cell);
void table_add_cell(Table *table, TableCell cell);

/* Removes each column in which no row has anything. */
void table_prune(Table *table);

size_t table_column_width(const Table *table, size_t column); /* of its widest cell that spans no others */
size_t table_row_length(const Table *table, size_t row);
TableCell table_cell(const Table *table, size_t row, size_t column); /* empty past the row's end */
bool table_spans(const Table *table, size_t row, size_t column);
