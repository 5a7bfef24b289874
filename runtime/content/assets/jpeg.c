// Walks a JPEG file's segments for what stb_image does not tell: the orientation, and why a file cannot be decoded.
#include "content/assets/jpeg.h"

#include <string.h>

enum {
    MARKER_BASELINE = 0xc0,
    MARKER_PROGRESSIVE = 0xc2,
    MARKER_HUFFMAN_TABLES = 0xc4,
    MARKER_LAST_FRAME_TYPE = 0xcf,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
    MARKER_PREFIX = 0xff,
};

enum { TAG_ORIENTATION = 0x112, TAG_BYTES = 12 };

typedef struct {
    const unsigned char *bytes;
    size_t size;
    bool is_little_endian;
} Block;

// Returns 0 for a number that lies outside the block.
static uint32_t number_at(Block block, uint64_t at, uint32_t length)
{
    uint32_t number = 0;
    for (uint32_t i = 0; i < length && at + length <= block.size; i++) {
        number = number << 8 | block.bytes[at + (block.is_little_endian ? length - 1 - i : i)];
    }
    return number;
}

// Returns the orientation in an EXIF segment, or 0 if it has none.
static uint32_t read_orientation(Block segment)
{
    static const char header[] = "Exif\0";
    if (segment.size <= sizeof header || memcmp(segment.bytes, header, sizeof header) != 0) {
        return 0;
    }
    Block tiff = {segment.bytes + sizeof header, segment.size - sizeof header, segment.bytes[sizeof header] == 'I'};
    uint64_t directory = number_at(tiff, 4, 4);
    uint64_t at = directory + 2;
    for (uint32_t left = number_at(tiff, directory, 2); left > 0 && at < tiff.size; left--, at += TAG_BYTES) {
        if (number_at(tiff, at, 2) == TAG_ORIENTATION) {
            return number_at(tiff, at + 8, 2);
        }
    }
    return 0;
}

static void read_frame_header(JpegFacts *facts, unsigned char marker, Block segment)
{
    facts->height = (int32_t)number_at(segment, 1, 2);
    facts->width = (int32_t)number_at(segment, 3, 2);
    if (marker > MARKER_PROGRESSIVE || number_at(segment, 0, 1) != 8) {
        facts->fault = "it is an arithmetic, lossless or 12-bit JPEG; save it as an ordinary JPEG, or as a PNG";
    } else if (facts->width == 0 || facts->height == 0) {
        facts->fault = "the JPEG is damaged (it has no size)";
    }
}

static void orient(JpegFacts *facts, uint32_t orientation)
{
    facts->mirrors_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    facts->mirrors_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    facts->transposes = orientation >= 5 && orientation <= 8;
    if (facts->transposes) {
        int32_t stored_width = facts->width;
        facts->width = facts->height;
        facts->height = stored_width;
    }
}

bool jpeg_has_signature(const unsigned char *bytes, size_t size)
{
    return size >= 3 && bytes[0] == MARKER_PREFIX && bytes[1] == MARKER_START && bytes[2] == MARKER_PREFIX;
}

// Within a scan, the prefix is followed by a zero or by a restart marker. Neither starts a segment.
static bool starts_segment(const unsigned char *bytes)
{
    return bytes[0] == MARKER_PREFIX && bytes[1] != 0 && bytes[1] != MARKER_PREFIX &&
           (bytes[1] < MARKER_FIRST_RESTART || bytes[1] > MARKER_START);
}

JpegFacts jpeg_examine(const unsigned char *bytes, size_t size)
{
    JpegFacts facts = {0};
    uint32_t orientation = 0;
    int32_t scans = 0;
    for (size_t at = 2; at + 1 < size && !facts.fault;) {
        if (!starts_segment(bytes + at)) {
            at++;
            continue;
        }
        unsigned char marker = bytes[at + 1];
        if (marker == MARKER_END) {
            facts.fault = facts.width > 0 && scans > 0 ? NULL : "the JPEG is damaged (it has no pixels)";
            orient(&facts, orientation);
            return facts;
        }
        size_t length = number_at((Block){bytes, size, false}, at + 2, 2);
        if (length < 2 || length > size - at - 2) {
            break;
        }
        Block segment = {bytes + at + 4, length - 2, false};
        if (marker == MARKER_EXIF && orientation == 0) {
            orientation = read_orientation(segment);
        } else if (marker == MARKER_SCAN && ++scans > JPEG_MOST_SCANS) {
            facts.fault = "the JPEG has more than the limit of 100 scans; save it again, or as a PNG";
        } else if (marker >= MARKER_BASELINE && marker <= MARKER_LAST_FRAME_TYPE && marker != MARKER_HUFFMAN_TABLES &&
                   facts.width == 0) {
            read_frame_header(&facts, marker, segment);
        }
        at += 2 + length;
    }
    facts.fault = facts.fault ? facts.fault : "the JPEG is damaged (cut short)";
    return facts;
}
