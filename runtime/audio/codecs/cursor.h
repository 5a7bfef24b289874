// Lets a library read bytes in memory as if they were a file.
#pragma once

#include "content/assets/sound/sound_info.h"

#include <stdio.h>

typedef struct {
    ByteSpan span;
    size_t at;
} Cursor;

// Copies up to `size` bytes, and returns their number.
static inline size_t cursor_read(Cursor *cursor, void *bytes, size_t size)
{
    ByteSpan part = span_part(cursor->span, cursor->at, size);
    memcpy(bytes, part.bytes, part.size);
    cursor->at += part.size;
    return part.size;
}

// Moves as fseek does. Returns false if the place is outside the bytes.
static inline bool cursor_seek(Cursor *cursor, int64_t offset, int origin)
{
    int64_t size = (int64_t)cursor->span.size;
    int64_t base = origin == SEEK_END ? size : 0;
    base = origin == SEEK_CUR ? (int64_t)cursor->at : base;
    bool is_inside = offset >= -base && offset <= size - base;
    cursor->at = is_inside ? (size_t)(base + offset) : cursor->at;
    return is_inside;
}
