// Computes the edit distance between two words, one row of its table at a time. An edit is an insertion, a deletion, a
// replacement, or a swap of two neighbouring letters.
#pragma once

#include "base/types.h"

// Only this many letters of a word are compared.
enum { EDIT_LONGEST_WORD = 64 };

// Compares a candidate with a word. The candidate can grow and shrink at its end, and the earlier rows stay valid.
typedef struct {
    uint32_t word[EDIT_LONGEST_WORD], candidate[EDIT_LONGEST_WORD];
    int32_t word_count;
    // rows[i][j] is the distance between the first i letters of the candidate and the first j letters of the word.
    uint8_t rows[EDIT_LONGEST_WORD + 1][EDIT_LONGEST_WORD + 1];
} EditTable;

// Call this once the `word_count` letters of the word are in the table.
static inline void edit_table_begin(EditTable *table, int32_t word_count)
{
    table->word_count = word_count;
    for (int32_t j = 0; j <= table->word_count; j++) {
        table->rows[0][j] = (uint8_t)j;
    }
}

static inline int32_t fewer_edits(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

// Fills in the row for the candidate's first `count` letters. Returns the smallest distance in that row. No candidate
// that starts with those letters is nearer to the word.
static inline int32_t edit_table_fill_row(EditTable *table, int32_t count)
{
    const uint32_t *word = table->word;
    uint32_t letter = table->candidate[count - 1];
    const uint8_t *above = table->rows[count - 1];
    uint8_t *row = table->rows[count];
    int32_t smallest = count;
    row[0] = (uint8_t)count;
    for (int32_t j = 1; j <= table->word_count; j++) {
        int32_t edits = fewer_edits(fewer_edits(above[j], row[j - 1]) + 1, above[j - 1] + (letter != word[j - 1]));
        if (count > 1 && j > 1 && letter == word[j - 2] && table->candidate[count - 2] == word[j - 1]) {
            edits = fewer_edits(edits, table->rows[count - 2][j - 2] + 1);
        }
        row[j] = (uint8_t)edits;
        smallest = fewer_edits(smallest, edits);
    }
    return smallest;
}

// Returns the distance from the candidate's first `count` letters to the word. Returns NONE if more than half of the
// letters differ, because the word is then unlikely to be a mistyped candidate.
static inline int32_t edit_table_distance(const EditTable *table, int32_t count)
{
    int32_t distance = table->rows[count][table->word_count];
    return distance * 2 <= (table->word_count > count ? table->word_count : count) ? distance : NONE;
}
