// Reads the pages of an Ogg file.
//
// A file is a chain of one or more links. Each link may have other streams beside its Vorbis, such as a picture.
#include "content/assets/sound/sound_formats.h"

#include <math.h>

enum { FLAGS = 5, POSITION = 6, SERIAL = 14, SEGMENT_COUNT = 26, HEADER_SIZE = 27, FULL_SEGMENT = 255 };
enum { BEGINS_STREAM = 2, ENDS_STREAM = 4 };

typedef struct {
    size_t size; // 0 if there is no whole page
    uint32_t flags, serial;
    int32_t packets; // that end on this page
    double position; // the number of frames up to here, or less than 0 if no packet ends
    ByteSpan body;
} Page;

static Page read_page(ByteSpan rest)
{
    size_t segments = span_byte(rest, SEGMENT_COUNT);
    if (!span_has(rest, 0, "OggS")) {
        return (Page){0};
    }
    Page page = {.flags = span_byte(rest, FLAGS),
                 .serial = span_little(rest, SERIAL, 4),
                 .position = ldexp((int32_t)span_little(rest, POSITION + 4, 4), 32) + span_little(rest, POSITION, 4)};
    size_t size = 0;
    for (size_t i = 0; i < segments; i++) {
        size += span_byte(rest, HEADER_SIZE + i);
        page.packets += span_byte(rest, HEADER_SIZE + i) < FULL_SEGMENT;
    }
    page.body = span_part(rest, HEADER_SIZE + segments, size);
    page.size = HEADER_SIZE + segments + size <= rest.size ? HEADER_SIZE + segments + size : 0;
    return page;
}

// Returns the first page of the link's Vorbis stream, or an empty page.
static Page find_vorbis(ByteSpan link, const ForeignSound **foreign)
{
    for (Page page; (page = read_page(link)).size > 0 && (page.flags & BEGINS_STREAM);) {
        if (span_has(page.body, 0, "\1vorbis")) {
            *foreign = NULL;
            return page;
        }
        *foreign = *foreign ? *foreign : foreign_sound_by_content(page.body.bytes, page.body.size);
        link = span_from(link, page.size);
    }
    return (Page){0};
}

bool ogg_begins_with_vorbis(ByteSpan file, const ForeignSound **foreign)
{
    return find_vorbis(file, foreign).size > 0;
}

typedef struct {
    uint32_t serial;
    double rate, channels;
    double shortest_packet, longest_packet; // in frames
    double packets;
    double start, end; // a part that was cut from a longer stream counts from the start of that stream
    bool has_ended;
} Link;

static Link begin_link(Page first)
{
    uint32_t sizes = span_byte(first.body, 28);
    return (Link){.serial = first.serial,
                  .channels = span_byte(first.body, 11),
                  .rate = span_little(first.body, 12, 4),
                  .shortest_packet = (1 << (sizes & 15)) / 2.0,
                  .longest_packet = (1 << (sizes >> 4)) / 2.0};
}

static void add_page(Link *link, Page page)
{
    link->packets += page.packets;
    if (link->end == 0) {
        link->start = fmax(0, page.position - link->packets * link->longest_packet);
    }
    link->end = fmax(link->end, page.position);
    link->has_ended = page.flags & ENDS_STREAM;
}

// The packets limit what the pages say, because a damaged file may claim any number of frames.
static void end_link(const Link *link, SoundInfo *info)
{
    enum { PACKETS_WITHOUT_FRAMES = 5 };
    double least = (link->packets - PACKETS_WITHOUT_FRAMES) * link->shortest_packet;
    double frames = fmin(fmax(link->end - link->start, least), link->packets * link->longest_packet);
    if (info->rate == 0) {
        info->rate = (int32_t)fmin(link->rate, INT32_MAX);
        info->channels = (int32_t)link->channels;
    }
    info->frames += (int64_t)frames;
    info->seconds += link->rate > 0 ? frames / link->rate : 0;
    info->samples += frames * link->channels;
}

static size_t find_next_page(ByteSpan rest)
{
    size_t at = 1;
    while (at < rest.size && (rest.bytes[at] != 'O' || read_page(span_from(rest, at)).size == 0)) {
        at++;
    }
    return at;
}

void ogg_read_info(ByteSpan file, SoundInfo *info)
{
    Link link = {0};
    bool is_among_first_pages = false;
    size_t end = 0;
    for (size_t at = 0; at < file.size;) {
        ByteSpan rest = span_from(file, at);
        Page page = read_page(rest);
        if (page.size == 0) {
            at += find_next_page(rest);
            continue;
        }
        if ((page.flags & BEGINS_STREAM) && !is_among_first_pages) {
            Page first = find_vorbis(rest, &info->foreign);
            if (first.size == 0) {
                info->refusal = "a later part of this Ogg file is not Vorbis; export it again as one piece";
                return;
            }
            end_link(&link, info);
            link = begin_link(first);
        }
        if (page.serial == link.serial) {
            add_page(&link, page);
        }
        is_among_first_pages = page.flags & BEGINS_STREAM;
        at += page.size;
        end = at;
    }
    end_link(&link, info);
    info->audio = span_part(file, 0, end);
    // Anything may follow the end of the last stream, such as a tag, unless it is the start of another page.
    bool has_part_of_page = end < file.size && (!link.has_ended || span_has(file, end, "OggS"));
    if (has_part_of_page || !link.has_ended) {
        info->damage = has_part_of_page ? SOUND_CUT_SHORT : SOUND_UNFINISHED;
        info->refusal = info->frames == 0 ? SOUND_REFUSAL_CUT_SHORT : NULL;
    }
}
