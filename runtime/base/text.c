// Compares texts with the help of utf8proc, and suggests corrections by edit distance.
#include "base/text.h"

#include "base/edit_distance.h"
#include "base/hash.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

uint32_t text_next(const char **cursor)
{
    int32_t code = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*cursor, -1, &code);
    *cursor += size < 0 ? 1 : size * (code != 0);
    return size < 0 ? TEXT_INVALID : (uint32_t)code;
}

char *text_printable(Arena *arena, const char *text)
{
    char *copy = arena_text(arena, text, strlen(text));
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        uint32_t code = text_next(&cursor);
        if ((code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0) || code == TEXT_INVALID) {
            memset(copy + (start - text), '?', (size_t)(cursor - start));
        }
    }
    return copy;
}

// A cluster is a letter with the accents that follow it. One code point decomposes into at most four.
enum { LONGEST_CLUSTER = 8, MOST_PARTS = 4 * LONGEST_CLUSTER };

// Reads a text in Unicode's composed form, NFC. macOS may write "é" in a file's name as "e" and an accent, and a Reader
// gives the same code point for both.
typedef struct {
    const char *text; // what has not been read
    bool keeps_case;
    int32_t count, next; // of the cluster's codes
    int32_t codes[MOST_PARTS];
} Reader;

// An initialiser would also clear the codes, which takes longer than comparing two short names.
static inline void reader_start(Reader *reader, const char *text, bool keeps_case)
{
    reader->text = text;
    reader->keeps_case = keeps_case;
    reader->count = 0;
    reader->next = 0;
}

// Returns whether a code point can be composed with the one before it.
static bool continues_cluster(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    bool is_hangul_vowel_or_final = code >= 0x1160 && code <= 0x11ff;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || is_hangul_vowel_or_final;
}

// A letter never folds to several, so the German words "Maße" and "Masse" stay two names.
static int32_t fold_case(int32_t code)
{
    int32_t folded = 0;
    bool is_one = utf8proc_decompose_char(code, &folded, 1, UTF8PROC_CASEFOLD, NULL) == 1;
    return is_one ? folded : utf8proc_tolower(code);
}

static void read_cluster(Reader *reader)
{
    const char *start = reader->text;
    reader->next = 0;
    if (text_next(&reader->text) == TEXT_INVALID) {
        reader->codes[0] = TEXT_INVALID;
        reader->count = 1;
        return;
    }
    const char *ahead = reader->text;
    for (int32_t length = 1; length < LONGEST_CLUSTER && continues_cluster(text_next(&ahead)); length++) {
        reader->text = ahead;
    }
    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)start, reader->text - start, reader->codes, MOST_PARTS, UTF8PROC_DECOMPOSE);
    assert(count > 0 && count <= MOST_PARTS);
    for (int32_t i = 0; i < count && !reader->keeps_case; i++) {
        reader->codes[i] = fold_case(reader->codes[i]);
    }
    reader->count = (int32_t)utf8proc_normalize_utf32(reader->codes, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

// Returns whether a text starts with an ASCII letter that no accent follows, or is empty.
static inline bool starts_plainly(const char *text)
{
    return text[0] == '\0' || ((unsigned char)text[0] | (unsigned char)text[1]) < 0x80;
}

// Returns the next code point, or 0 at the end. Loading spends much of its time here.
static inline uint32_t reader_next(Reader *reader)
{
    if (reader->next == reader->count) {
        if (starts_plainly(reader->text)) {
            uint32_t byte = (unsigned char)*reader->text;
            reader->text += byte != 0;
            return byte >= 'A' && byte <= 'Z' && !reader->keeps_case ? byte + 32 : byte;
        }
        read_cluster(reader);
    }
    return (uint32_t)reader->codes[reader->next++];
}

static inline int compare(const char *a, const char *b, bool keeps_case)
{
    // Sorted ids often share a long start, which needs no folding.
    while (*a == *b && *a != '\0' && starts_plainly(a) && starts_plainly(b)) {
        a++;
        b++;
    }
    Reader first;
    Reader second;
    reader_start(&first, a, keeps_case);
    reader_start(&second, b, keeps_case);
    for (;;) {
        uint32_t left = reader_next(&first);
        uint32_t right = reader_next(&second);
        if (left != right || left == 0) {
            return (left > right) - (left < right);
        }
    }
}

bool text_is_same(const char *a, const char *b)
{
    return strcmp(a, b) == 0 || compare(a, b, true) == 0;
}

int text_compare_folded(const char *a, const char *b)
{
    return compare(a, b, false);
}

uint64_t text_hash_folded(const char *text)
{
    Reader reader;
    reader_start(&reader, text, false);
    uint64_t hash = 0;
    for (uint32_t code = reader_next(&reader); code != 0; code = reader_next(&reader)) {
        hash = hash * 131 + code;
    }
    return hash_scramble(hash);
}

bool text_ends_with_folded(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_compare_folded(text + length - suffix_length, suffix) == 0;
}

const char *text_after_folded(const char *text, const char *prefix)
{
    Reader whole;
    Reader start;
    reader_start(&whole, text, false);
    reader_start(&start, prefix, false);
    for (uint32_t code = reader_next(&start); code != 0; code = reader_next(&start)) {
        if (reader_next(&whole) != code) {
            return NULL;
        }
    }
    return whole.next == whole.count ? whole.text : NULL;
}

bool text_contains_folded(const char *text, const char *part)
{
    assert(text);
    while (!text_after_folded(text, part)) {
        if (text_next(&text) == 0) {
            return false;
        }
    }
    return true;
}

bool text_to_number(const char *text, int32_t *number)
{
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 9 || text[digits] != '\0') {
        return false;
    }
    *number = (int32_t)strtol(text, NULL, 10);
    return true;
}

int32_t text_fold(const char *text, uint32_t *codes, int32_t capacity)
{
    Reader reader;
    reader_start(&reader, text, false);
    int32_t count = 0;
    for (uint32_t code = reader_next(&reader); code != 0 && count < capacity; code = reader_next(&reader)) {
        codes[count++] = code;
    }
    return count;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    EditTable table;
    edit_table_begin(&table, text_fold(suggestion->word, table.word, EDIT_LONGEST_WORD));
    int32_t count = text_fold(candidate, table.candidate, EDIT_LONGEST_WORD);
    for (int32_t i = 1; i <= count; i++) {
        edit_table_fill_row(&table, i);
    }
    int32_t distance = edit_table_distance(&table, count);
    if (distance != NONE && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_phrase(const Suggestion *suggestion, Arena *arena)
{
    return suggestion->best ? arena_format(arena, "; did you mean \"%s\"?", suggestion->best) : "";
}
