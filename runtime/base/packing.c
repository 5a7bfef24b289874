// Implements gzip with zlib, and base64 by hand.
#include "base/packing.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

// Adding 16 to the window's size asks zlib for gzip's header and trailer.
enum { GZIP_WINDOW = MAX_WBITS + 16, USUAL_MEMORY_LEVEL = 8 };

static const char base64_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

Bytes gzip_compress(Arena *arena, Bytes plain)
{
    z_stream stream = {.next_in = plain.data, .avail_in = (uInt)plain.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        return (Bytes){0};
    }
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    unsigned char *packed = arena_array(arena, 1, (size_t)stream.avail_out + 1);
    stream.next_out = packed;
    bool finished = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return finished ? (Bytes){packed, stream.total_out} : (Bytes){0};
}

Bytes gzip_expand(Arena *arena, Bytes packed, size_t limit)
{
    // The last four bytes of a gzip file hold its expanded size, with the lowest byte first.
    size_t size = 0;
    for (size_t i = 1; i <= 4 && i <= packed.size; i++) {
        size = size << 8 | packed.data[packed.size - i];
    }
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size, .avail_out = (uInt)size};
    if (!packed.data || size > limit || inflateInit2(&stream, GZIP_WINDOW) != Z_OK) {
        return (Bytes){0};
    }
    unsigned char *plain = arena_array(arena, 1, size + 1);
    stream.next_out = plain;
    bool finished = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return finished ? (Bytes){plain, stream.total_out} : (Bytes){0};
}

const char *base64_encode(Arena *arena, Bytes bytes)
{
    char *text = arena_array(arena, 1, (bytes.size + 2) / 3 * 4 + 1);
    char *end = text;
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t left = bytes.size - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (i < left ? bytes.data[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            *end++ = (char)(i <= left ? base64_digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    return text;
}

Bytes base64_decode(Arena *arena, const char *text)
{
    unsigned char values[256] = {0};
    for (size_t i = 0; base64_digits[i]; i++) {
        values[(unsigned char)base64_digits[i]] = (unsigned char)i;
    }
    size_t length = strspn(text, base64_digits);
    if (text[length + strspn(text + length, "=")]) {
        return (Bytes){0};
    }
    unsigned char *data = arena_array(arena, 1, length + 1);
    size_t size = 0;
    uint32_t pending = 0;
    uint32_t pending_bits = 0;
    for (size_t i = 0; i < length; i++) {
        pending = pending << 6 | values[(unsigned char)text[i]];
        pending_bits += 6;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            data[size++] = (unsigned char)(pending >> pending_bits);
        }
    }
    return (Bytes){data, size};
}
