// Compresses bytes with gzip, and turns bytes into base64 text and back.
#pragma once

#include "base/arena.h"

// In a result, the bytes are followed by a zero, and `data` is NULL on failure.
typedef struct {
    const unsigned char *data;
    size_t size;
} Bytes;

Bytes gzip_compress(Arena *arena, Bytes plain);

// Fails if the bytes are damaged, or would expand to more than `limit`.
Bytes gzip_expand(Arena *arena, Bytes packed, size_t limit);

const char *base64_encode(Arena *arena, Bytes bytes);
Bytes base64_decode(Arena *arena, const char *text);
