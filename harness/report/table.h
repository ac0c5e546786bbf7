/* A table of texts, before any format lays it out. */
#pragma once

#include "harness/base/fault.h"

/* The first row is the header. The last cell of a shorter row spans the rest, so a row of one cell is a
 * subheading. The table borrows its texts. */
typedef struct {
    GPtrArray *rows;   /* of GPtrArray of char * */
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

/* Removes each column in which no row has anything. */
void table_prune(Table *table);

size_t table_row_length(const Table *table, size_t row);
const char *table_cell(const Table *table, size_t row, size_t column); /* "" past the row's end */
bool table_spans(const Table *table, size_t row, size_t column);
