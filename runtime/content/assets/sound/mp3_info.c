// Counts the frames of an MP3 file. In this file, "frame" has its meaning in MPEG: a header with up to 1,152 samples.
#include "content/assets/sound/id3.h"
#include "content/assets/sound/sound_formats.h"

enum { HEADER_SIZE = 4, ID3V1_SIZE = 128 };

typedef struct {
    size_t size; // 0 if there is no header
    int32_t rate, channels, samples;
    size_t info_offset; // where an encoder puts its facts about the file, if this is the first frame
} MpegFrame;

// Layer 2 is read too, because files with that layer are sometimes named .mp3.
static MpegFrame read_frame(ByteSpan rest)
{
    enum { MPEG_2_5, RESERVED, MPEG_2, MPEG_1, LAYER_3 = 1, LAYER_2 = 2, MONO = 3 };
    static const int16_t kilobits[][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        [LAYER_3] = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        [LAYER_2] = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}};
    static const int32_t rates[][4] = {
        [MPEG_2_5] = {11025, 12000, 8000}, [MPEG_2] = {22050, 24000, 16000}, [MPEG_1] = {44100, 48000, 32000}};
    uint32_t header = span_big(rest, 0, HEADER_SIZE);
    uint32_t version = header >> 19 & 3;
    uint32_t layer = header >> 17 & 3;
    int32_t rate = rates[version][header >> 10 & 3];
    if (header >> 21 != 0x7ff || (layer != LAYER_3 && layer != LAYER_2) || rate == 0) {
        return (MpegFrame){0};
    }
    int32_t bytes_in_a_second = kilobits[version == MPEG_1 ? layer : 0][header >> 12 & 15] * 1000 / 8;
    MpegFrame frame = {.rate = rate,
                       .channels = (header >> 6 & 3) == MONO ? 1 : 2,
                       .samples = version == MPEG_1 || layer == LAYER_2 ? 1152 : 576};
    frame.size = bytes_in_a_second ? (size_t)(frame.samples * bytes_in_a_second / rate) + (header >> 9 & 1) : 0;
    static const size_t side_sizes[2][2] = {{9, 17}, {17, 32}};
    frame.info_offset = HEADER_SIZE + side_sizes[version == MPEG_1][frame.channels - 1];
    return frame;
}

// Any bytes may look like one header by chance, but hardly like three that follow each other.
static bool starts_with_frames(ByteSpan rest, bool may_be_fewer)
{
    int32_t rate = read_frame(rest).rate;
    for (int32_t i = 0; i < 3; i++) {
        MpegFrame frame = read_frame(rest);
        if (frame.size == 0 || frame.rate != rate) {
            return i > 0 && may_be_fewer && (rest.size < HEADER_SIZE || span_has(rest, 0, "TAG"));
        }
        rest = span_from(rest, frame.size);
    }
    return true;
}

size_t mp3_find_frames(ByteSpan span)
{
    size_t at = 0;
    while (at < span.size && (span.bytes[at] != 0xff || !starts_with_frames(span_from(span, at), at == 0))) {
        at++;
    }
    return at;
}

// What LAME and other encoders write into a first frame that has no sound.
typedef struct {
    bool is_present;
    int64_t frame_count; // 0 if it is not given
    int64_t added;       // the samples of silence that the encoder had to put before and after the sound
} XingHeader;

static XingHeader read_xing_header(ByteSpan rest)
{
    enum { HAS_FRAMES = 1, HAS_BYTES = 2, HAS_INDEX = 4, HAS_QUALITY = 8, GAPS = 21 };
    MpegFrame frame = read_frame(rest);
    ByteSpan xing = span_from(span_part(rest, 0, frame.size), frame.info_offset);
    if (!span_has(xing, 0, "Xing") && !span_has(xing, 0, "Info")) {
        return (XingHeader){0};
    }
    uint32_t flags = span_big(xing, 4, 4);
    ByteSpan lame = span_from(xing, 8U + (flags & HAS_FRAMES ? 4U : 0U) + (flags & HAS_BYTES ? 4U : 0U) +
                                        (flags & HAS_INDEX ? 100U : 0U) + (flags & HAS_QUALITY ? 4U : 0U));
    uint32_t gaps = span_byte(lame, 0) ? span_big(lame, GAPS, 3) : 0;
    return (XingHeader){true, flags & HAS_FRAMES ? span_big(xing, 8, 4) : 0, (gaps >> 12) + (gaps & 0xfff)};
}

static void add_samples(SoundInfo *info, MpegFrame frame, int64_t samples)
{
    info->frames += samples;
    info->seconds += (double)samples / frame.rate;
    info->samples += (double)(samples * frame.channels);
}

// Returns how far it is to the next frame. Files that were joined end to end have tags between their frames.
static size_t skip_to_frame(ByteSpan rest, SoundInfo *info)
{
    size_t tag = span_has(rest, 0, "TAG") ? ID3V1_SIZE : id3_size(rest);
    size_t junk = tag > 0 ? 0 : mp3_find_frames(rest);
    if (junk > 0 && junk < rest.size) {
        info->damage = SOUND_HAS_JUNK;
    } else if (rest.size < HEADER_SIZE && rest.bytes[0] == 0xff) {
        info->damage = SOUND_CUT_SHORT;
    }
    return tag + junk;
}

void mp3_read_info(ByteSpan file, SoundInfo *info)
{
    file = span_from(file, mp3_find_frames(file));
    MpegFrame first = read_frame(file);
    XingHeader xing = read_xing_header(file);
    info->rate = first.rate;
    info->channels = first.channels;
    int64_t count = 0;
    for (size_t at = xing.is_present ? first.size : 0; at < file.size;) {
        MpegFrame frame = read_frame(span_from(file, at));
        if (frame.size == 0) {
            at += skip_to_frame(span_from(file, at), info);
        } else if ((at += frame.size) > file.size) {
            info->damage = SOUND_CUT_SHORT;
        } else {
            add_samples(info, frame, frame.samples);
            info->audio = span_part(file, 0, at);
            count++;
        }
    }
    if (count == 0) {
        info->refusal = SOUND_REFUSAL_CUT_SHORT;
    } else if (count == xing.frame_count && xing.added <= info->frames) {
        add_samples(info, first, -xing.added);
    } else if (count + 1 < xing.frame_count) { // Some encoders count the first frame too.
        info->damage = SOUND_CUT_SHORT;
    }
}
