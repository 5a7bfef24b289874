// Adds up the sizes of each Vorbis stream's codebooks, which are the tables that the decoder builds.
#include "audio/codecs/vorbis_check.h"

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
    ogg_stream_state stream;
    bool awaits_setup;
    int32_t streams;
} Headers;

static const char *check_page(Headers *headers, ogg_page *page)
{
    if (ogg_page_bos(page) && span_has((ByteSpan){page->body, (size_t)page->body_len}, 0, "\1vorbis")) {
        if (++headers->streams > MOST_STREAMS) {
            return "it is a chain of more than the limit of 100 streams";
        }
        if (headers->awaits_setup) {
            return "it has several Vorbis streams side by side";
        }
        ogg_stream_reset_serialno(&headers->stream, ogg_page_serialno(page));
        headers->awaits_setup = true;
    }
    if (!headers->awaits_setup || ogg_stream_pagein(&headers->stream, page) != 0) {
        return NULL;
    }
    ogg_packet packet;
    for (int result; headers->awaits_setup && (result = ogg_stream_packetout(&headers->stream, &packet)) != 0;) {
        if (result > 0 && span_has((ByteSpan){packet.packet, (size_t)packet.bytes}, 0, "\5vorbis")) {
            headers->awaits_setup = false;
            return has_small_codebooks(&packet) ? NULL : "its codebooks are far larger than any encoder makes them";
        }
    }
    return NULL;
}

const char *vorbis_check(ByteSpan file, bool *is_damaged)
{
    enum { PIECE_SIZE = 1 << 16 };
    ogg_sync_state sync;
    Headers headers = {0};
    ogg_sync_init(&sync);
    ogg_stream_init(&headers.stream, 0);
    const char *refusal = NULL;
    for (size_t at = 0; at < file.size && !refusal; at += PIECE_SIZE) {
        ByteSpan piece = span_part(file, at, PIECE_SIZE);
        memcpy(ogg_sync_buffer(&sync, (long)piece.size), piece.bytes, piece.size);
        ogg_sync_wrote(&sync, (long)piece.size);
        ogg_page page;
        for (int result; !refusal && (result = ogg_sync_pageout(&sync, &page)) != 0;) {
            *is_damaged |= result < 0;
            refusal = result > 0 ? check_page(&headers, &page) : NULL;
        }
    }
    ogg_stream_clear(&headers.stream);
    ogg_sync_clear(&sync);
    return refusal;
}
