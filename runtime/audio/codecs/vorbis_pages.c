// Picks out the pages of Vorbis, and adds up the sizes of their codebooks, which are the tables that the decoder
// builds.
#include "audio/codecs/vorbis_pages.h"

#include <math.h>
#include <ogg/ogg.h>

// The encoders' codebooks have at most about 200,000 values together.
enum { MOST_VALUES = 2000000, MOST_STREAMS = 100 };

// Returns how many bits it takes to write a number.
static int bits_of(long number)
{
    int bits = 0;
    for (; number > 0; number >>= 1) {
        bits++;
    }
    return bits;
}

// Past the end of the packet, every read gives -1.
static void skip_lengths(oggpack_buffer *bits, long entries)
{
    bool is_ordered = oggpack_read(bits, 1) == 1;
    bool is_sparse = !is_ordered && oggpack_read(bits, 1) == 1;
    if (is_ordered) {
        oggpack_adv(bits, 5);
    }
    for (long done = 0, read = 0; done < entries && read >= 0; done += is_ordered ? read : 1) {
        if (is_ordered) {
            read = oggpack_read(bits, bits_of(entries - done));
        } else {
            read = is_sparse && oggpack_read(bits, 1) == 0 ? 0 : oggpack_read(bits, 5);
        }
    }
}

// Returns the largest number whose power of `dimensions` is at most `entries`.
static long root_of(long entries, long dimensions)
{
    return (long)pow((double)entries + 0.5, 1.0 / (double)dimensions);
}

// Follows section 3.2.1 of the Vorbis I specification. A packet that is cut short is left for the library to refuse.
static bool has_small_codebooks(const ogg_packet *setup)
{
    enum { NO_TABLE, LATTICE };
    oggpack_buffer bits;
    oggpack_readinit(&bits, setup->packet, (int)setup->bytes);
    oggpack_adv(&bits, 7 * 8);
    int64_t values = 0;
    for (long books = oggpack_read(&bits, 8) + 1; books > 0; books--) {
        oggpack_adv(&bits, 24);
        long dimensions = oggpack_read(&bits, 16);
        long entries = oggpack_read(&bits, 24);
        dimensions = dimensions > 0 ? dimensions : 1;
        values += entries > 0 ? (int64_t)entries * dimensions : 0;
        if (entries < 0 || values > MOST_VALUES) {
            break;
        }
        skip_lengths(&bits, entries);
        long table = oggpack_read(&bits, 4);
        if (table > NO_TABLE) {
            oggpack_adv(&bits, 2 * 32);
            long width = oggpack_read(&bits, 4) + 1;
            long count = table == LATTICE ? root_of(entries, dimensions) : entries * dimensions;
            oggpack_adv(&bits, (int)(1 + count * width));
        }
    }
    return values <= MOST_VALUES;
}

typedef struct {
    unsigned char *bytes;
    size_t size;
    int32_t links;
    int first_serial;
    ogg_stream_state stream; // of the latest link; it has the serial number from the file
    bool awaits_setup;
} Copy;

static const char *check_headers(Copy *copy, ogg_page *page)
{
    ogg_packet packet;
    ogg_stream_pagein(&copy->stream, page);
    for (int result; (result = ogg_stream_packetout(&copy->stream, &packet)) != 0;) {
        if (result > 0 && span_has((ByteSpan){packet.packet, (size_t)packet.bytes}, 0, "\5vorbis")) {
            copy->awaits_setup = false;
            return has_small_codebooks(&packet) ? NULL : "its codebooks are far larger than any encoder makes them";
        }
    }
    return NULL;
}

static void append_page(Copy *copy, const ogg_page *page)
{
    enum { SERIAL = 14 };
    ogg_page own = *page;
    own.header = memcpy(copy->bytes + copy->size, page->header, (size_t)page->header_len);
    own.body = memcpy(own.header + own.header_len, page->body, (size_t)page->body_len);
    copy->size += (size_t)(own.header_len + own.body_len);
    if (copy->links > 1) {
        uint32_t serial = (uint32_t)copy->first_serial + (uint32_t)copy->links - 1;
        for (int32_t i = 0; i < 4; i++) {
            own.header[SERIAL + i] = (unsigned char)(serial >> 8 * i);
        }
        ogg_page_checksum_set(&own);
    }
}

// Of several Vorbis streams side by side, only the first is played.
static const char *take_page(Copy *copy, ogg_page *page)
{
    bool begins_vorbis = ogg_page_bos(page) && span_has((ByteSpan){page->body, (size_t)page->body_len}, 0, "\1vorbis");
    if (begins_vorbis && !copy->awaits_setup) {
        if (++copy->links > MOST_STREAMS) {
            return "it is a chain of more than the limit of 100 streams";
        }
        ogg_stream_reset_serialno(&copy->stream, ogg_page_serialno(page));
        copy->first_serial = copy->links == 1 ? ogg_page_serialno(page) : copy->first_serial;
        copy->awaits_setup = true;
    }
    if (copy->links == 0 || ogg_page_serialno(page) != copy->stream.serialno) {
        return NULL;
    }
    append_page(copy, page);
    return copy->awaits_setup ? check_headers(copy, page) : NULL;
}

VorbisPages vorbis_pages_extract(Arena *arena, ByteSpan file)
{
    enum { PIECE_SIZE = 1 << 16 };
    VorbisPages result = {0};
    Copy copy = {.bytes = arena_reserve(arena, (int32_t)file.size, 1)};
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    ogg_stream_init(&copy.stream, 0);
    for (size_t at = 0; at < file.size && !result.refusal; at += PIECE_SIZE) {
        ByteSpan piece = span_part(file, at, PIECE_SIZE);
        memcpy(ogg_sync_buffer(&sync, (long)piece.size), piece.bytes, piece.size);
        ogg_sync_wrote(&sync, (long)piece.size);
        ogg_page page;
        for (int found; !result.refusal && (found = ogg_sync_pageout(&sync, &page)) != 0;) {
            result.is_damaged |= found < 0;
            result.refusal = found > 0 ? take_page(&copy, &page) : NULL;
        }
    }
    ogg_stream_clear(&copy.stream);
    ogg_sync_clear(&sync);
    result.pages = (ByteSpan){copy.bytes, copy.size};
    return result;
}
