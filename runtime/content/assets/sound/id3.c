// Walks the frames of an ID3 tag of version 2.2, 2.3 or 2.4.
#include "content/assets/sound/id3.h"

enum { VERSION = 3, FLAGS = 5, SIZE = 6, HEADER_SIZE = 10, TEXT_CAPACITY = 64 };
enum { TAG_IS_ESCAPED = 0x80, TAG_HAS_EXTENSION = 0x40, TAG_HAS_FOOTER = 0x10 };
enum { FRAME_IS_ESCAPED = 2, FRAME_HAS_LENGTH = 1 }; // only in version 2.4
enum { UTF16_WITH_MARK = 1, UTF16_BIG_ENDIAN = 2 };

// Such a number has seven bits in each of its four bytes.
static size_t seven_bit_number(ByteSpan span, size_t offset)
{
    size_t value = 0;
    for (size_t i = 0; i < 4; i++) {
        value = value << 7 | (span_byte(span, offset + i) & 0x7f);
    }
    return value;
}

size_t id3_size(ByteSpan span)
{
    uint32_t version = span_byte(span, VERSION);
    if (!span_has(span, 0, "ID3") || version < 2 || version > 4) {
        return 0;
    }
    bool has_footer = version == 4 && (span_byte(span, FLAGS) & TAG_HAS_FOOTER);
    return HEADER_SIZE + seven_bit_number(span, SIZE) + (has_footer ? HEADER_SIZE : 0);
}

// A writer may put a zero after each byte 255, so that nothing in the tag looks like the start of an MP3 frame.
static ByteSpan unescape(ByteSpan span, unsigned char *bytes)
{
    size_t size = 0;
    for (size_t i = 0; i < span.size; i++) {
        if (i == 0 || span.bytes[i] != 0 || span.bytes[i - 1] != 0xff) {
            bytes[size++] = span.bytes[i];
        }
    }
    return (ByteSpan){bytes, size};
}

// Reads a text up to its zero, and returns what follows.
static ByteSpan read_text(ByteSpan span, uint32_t encoding, char text[TEXT_CAPACITY])
{
    size_t width = encoding == UTF16_WITH_MARK || encoding == UTF16_BIG_ENDIAN ? 2 : 1;
    bool is_big = encoding == UTF16_BIG_ENDIAN || span_has(span, 0, "\xfe\xff");
    size_t length = 0;
    size_t at = 0;
    for (uint32_t code; (code = (is_big ? span_big : span_little)(span, at, width)) != 0; at += width) {
        if (code != 0xfeff && length < TEXT_CAPACITY - 1) {
            text[length++] = (char)(code < 0x80 ? code : '?');
        }
    }
    text[length] = '\0';
    return span_from(span, at + width);
}

static void visit_text(ByteSpan frame, uint32_t flags, Id3Visitor *visit, void *context)
{
    unsigned char unescaped[8 * TEXT_CAPACITY];
    frame = flags & FRAME_IS_ESCAPED ? unescape(span_part(frame, 0, sizeof unescaped), unescaped) : frame;
    frame = span_from(frame, flags & FRAME_HAS_LENGTH ? 4 : 0);
    char name[TEXT_CAPACITY];
    char value[TEXT_CAPACITY];
    uint32_t encoding = span_byte(frame, 0);
    read_text(read_text(span_from(frame, 1), encoding, name), encoding, value);
    visit(context, name, value);
}

void id3_visit_texts(ByteSpan tag, Id3Visitor *visit, void *context)
{
    Arena arena = {0};
    uint32_t version = span_byte(tag, VERSION);
    uint32_t flags = span_byte(tag, FLAGS);
    ByteSpan rest = span_from(span_part(tag, 0, id3_size(tag)), HEADER_SIZE);
    if ((flags & TAG_IS_ESCAPED) && version < 4) {
        rest = unescape(rest, arena_reserve(&arena, (int32_t)rest.size, 1));
    }
    if (flags & TAG_HAS_EXTENSION) {
        rest = version == 4 ? span_from(rest, seven_bit_number(rest, 0))
                            : span_from(span_from(rest, 4), span_big(rest, 0, 4));
    }
    while (span_byte(rest, 0) != 0) {
        size_t size = version == 2 ? span_big(rest, 3, 3) : span_big(rest, 4, 4);
        uint32_t frame_flags = 0;
        if (version == 4) {
            size = seven_bit_number(rest, 4);
            frame_flags = span_byte(rest, 9) | (flags & TAG_IS_ESCAPED ? FRAME_IS_ESCAPED : 0);
        }
        ByteSpan body = span_from(rest, version == 2 ? 6 : 10);
        if (span_has(rest, 0, version == 2 ? "TXX" : "TXXX")) {
            visit_text(span_part(body, 0, size), frame_flags, visit, context);
        }
        rest = span_from(body, size);
    }
    arena_free(&arena);
}
