// Decodes UTF-8, folds letter case, and suggests corrections by edit distance.
#include "base/text.h"

#include "base/edit_distance.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

uint32_t text_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    if (bytes[0] < 0x80) {
        *cursor += bytes[0] != 0;
        return bytes[0];
    }
    *cursor += 1;
    int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return TEXT_INVALID;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || code < smallest[extra] || code >= TEXT_INVALID || surrogate) {
        return TEXT_INVALID;
    }
    *cursor += extra;
    return code;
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

static uint32_t fold_beyond_ascii(uint32_t code)
{
    static const struct {
        uint32_t first, last, stride, first_small;
    } capitals[] = {
        {0xc0, 0xd6, 1, 0xe0},    {0xd8, 0xde, 1, 0xf8},       {0x100, 0x12e, 2, 0x101},    {0x132, 0x136, 2, 0x133},
        {0x139, 0x147, 2, 0x13a}, {0x14a, 0x176, 2, 0x14b},    {0x178, 0x178, 1, 0xff},     {0x179, 0x17d, 2, 0x17a},
        {0x1a0, 0x1a4, 2, 0x1a1}, {0x1af, 0x1af, 1, 0x1b0},    {0x1f8, 0x21e, 2, 0x1f9},    {0x386, 0x386, 1, 0x3ac},
        {0x388, 0x38a, 1, 0x3ad}, {0x38c, 0x38c, 1, 0x3cc},    {0x38e, 0x38f, 1, 0x3cd},    {0x391, 0x3ab, 1, 0x3b1},
        {0x3c2, 0x3c2, 1, 0x3c3}, {0x400, 0x40f, 1, 0x450},    {0x410, 0x42f, 1, 0x430},    {0x48a, 0x4be, 2, 0x48b},
        {0x4d0, 0x52e, 2, 0x4d1}, {0x1e00, 0x1e94, 2, 0x1e01}, {0x1ea0, 0x1efe, 2, 0x1ea1},
    };

    for (int32_t i = 0; i < COUNT_OF(capitals); i++) {
        if (code >= capitals[i].first && code <= capitals[i].last &&
            (code - capitals[i].first) % capitals[i].stride == 0) {
            return code - capitals[i].first + capitals[i].first_small;
        }
    }
    return code;
}

// Reads one code point as text_next does, and returns it in lower case. Loading spends much of its time here.
static inline uint32_t next_folded(const char **cursor)
{
    uint32_t byte = (unsigned char)**cursor;
    if (byte >= 0x80) {
        return fold_beyond_ascii(text_next(cursor));
    }
    *cursor += byte != 0;
    return byte >= 'A' && byte <= 'Z' ? byte + 32 : byte;
}

int text_compare_folded(const char *a, const char *b)
{
    // Sorted ids often share a long start, which needs no folding.
    while (*a == *b && *a != '\0' && (unsigned char)*a < 0x80) {
        a++;
        b++;
    }
    for (;;) {
        uint32_t left = next_folded(&a);
        uint32_t right = next_folded(&b);
        if (left != right || left == 0) {
            return (left > right) - (left < right);
        }
    }
}

uint64_t text_hash_folded(const char *text)
{
    uint64_t hash = 0;
    while (*text) {
        hash = hash * 131 + next_folded(&text);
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
    while (*prefix) {
        if (next_folded(&text) != next_folded(&prefix)) {
            return NULL;
        }
    }
    return text;
}

bool text_contains_folded(const char *text, const char *part)
{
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

// macOS may write "é" in a file's name as "e" and an accent, which looks the same.
static bool is_separate_accent(uint32_t code)
{
    return (code >= 0x300 && code <= 0x36f) || code == 0x3099 || code == 0x309a;
}

int32_t text_fold(const char *text, uint32_t *codes, int32_t capacity)
{
    int32_t count = 0;
    while (*text && count < capacity) {
        codes[count] = next_folded(&text);
        count += !is_separate_accent(codes[count]);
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

static bool has_separate_accent(const char *text)
{
    for (uint32_t code = text_next(&text); code != 0; code = text_next(&text)) {
        if (is_separate_accent(code)) {
            return true;
        }
    }
    return false;
}

const char *suggestion_phrase(const Suggestion *suggestion, Arena *arena)
{
    if (!suggestion->best) {
        return "";
    }
    bool accents_differ = has_separate_accent(suggestion->word) != has_separate_accent(suggestion->best);
    return arena_format(arena, "; did you mean \"%s\"?%s", suggestion->best,
                        accents_differ ? " One of the two has its accents as separate characters" : "");
}
