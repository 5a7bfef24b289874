// Reads the first block of a FLAC file's metadata, and the header of its last block of sound.
#include "content/assets/sound/sound_formats.h"

enum { SIGNATURE_SIZE = 4, METADATA_HEADER_SIZE = 4, IS_LAST_METADATA = 0x80, STREAM_INFO_SIZE = 34 };

static uint32_t crc8(ByteSpan span)
{
    uint32_t crc = 0;
    for (size_t i = 0; i < span.size; i++) {
        crc ^= span.bytes[i];
        for (int32_t bit = 0; bit < 8; bit++) {
            crc = crc & 0x80 ? (crc << 1 ^ 7) & 0xff : crc << 1;
        }
    }
    return crc;
}

// Reads a number that is written as UTF-8 writes a letter, and moves past it.
static int64_t read_number(ByteSpan header, size_t *at)
{
    uint32_t first = span_byte(header, (*at)++);
    int32_t ones = 0;
    while (ones < 7 && (first << ones & 0x80)) {
        ones++;
    }
    int64_t number = first & (0x7fU >> ones);
    for (int32_t i = 1; i < ones; i++) {
        number = number << 6 | (span_byte(header, (*at)++) & 0x3f);
    }
    return number;
}

typedef struct {
    int64_t number; // of the block, or of its first frame if the blocks vary in size
    int64_t frames; // 0 if this is no header of a block
    bool size_varies;
} Block;

// Every block agrees with the `first` on the rate and the number of bits.
static Block read_block(ByteSpan header, ByteSpan first)
{
    enum { SYNC = 0xfff8, SIZE_IN_A_BYTE = 6, SIZE_IN_TWO_BYTES = 7 };
    const uint32_t same_in_all = 0xffff0f0f;
    static const int32_t sizes[16] = {0,   192, 576,  1152, 2304, 4608, 0,     0,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    static const size_t rate_bytes[16] = {[12] = 1, 2, 2};
    uint32_t start = span_big(header, 0, 4);
    if ((start >> 16 & ~1U) != SYNC || ((start ^ span_big(first, 0, 4)) & same_in_all)) {
        return (Block){0};
    }
    size_t at = 4;
    uint32_t size_code = start >> 12 & 15;
    Block block = {.number = read_number(header, &at), .frames = sizes[size_code], .size_varies = start >> 16 & 1};
    if (size_code == SIZE_IN_A_BYTE || size_code == SIZE_IN_TWO_BYTES) {
        size_t count = size_code == SIZE_IN_A_BYTE ? 1 : 2;
        block.frames = span_big(header, at, count) + 1;
        at += count;
    }
    at += rate_bytes[start >> 8 & 15];
    return at < header.size && crc8(span_part(header, 0, at)) == header.bytes[at] ? block : (Block){0};
}

// Returns the number of frames up to the end of the last block, which is at most `most`.
static int64_t count_frames(ByteSpan blocks, int64_t most)
{
    Block first = read_block(blocks, blocks);
    for (size_t at = blocks.size; first.frames > 0 && at-- > 0;) {
        Block last = blocks.bytes[at] == 0xff ? read_block(span_from(blocks, at), blocks) : (Block){0};
        int64_t frames = (last.number - first.number) * (last.size_varies ? 1 : first.frames) + last.frames;
        if (last.frames > 0 && last.number >= first.number && frames <= most) {
            return frames;
        }
    }
    return 0;
}

void flac_read_info(ByteSpan file, SoundInfo *info)
{
    size_t at = SIGNATURE_SIZE;
    for (bool is_last = false; !is_last && at <= file.size;) {
        is_last = span_byte(file, at) & IS_LAST_METADATA;
        at += METADATA_HEADER_SIZE + span_big(file, at + 1, 3);
    }
    ByteSpan stream = span_part(file, SIGNATURE_SIZE + METADATA_HEADER_SIZE, STREAM_INFO_SIZE);
    info->rate = (int32_t)(span_big(stream, 10, 3) >> 4);
    info->channels = (int32_t)(span_byte(stream, 12) >> 1 & 7) + 1;
    info->audio = file;
    // An encoder that writes into a pipe leaves this number at 0.
    int64_t stated = (int64_t)(span_byte(stream, 13) & 15) << 32 | span_big(stream, 14, 4);
    int64_t found = count_frames(span_from(file, at), stated > 0 ? stated : INT64_MAX);
    bool has_blocks = span_from(file, at).size > 0;
    info->frames = found > 0 || !has_blocks ? found : stated;
    info->seconds = info->rate > 0 ? (double)info->frames / info->rate : 0;
    info->samples = (double)info->frames * info->channels;
    if (at > file.size || (info->frames == 0 && (stated > 0 || has_blocks))) {
        info->refusal = SOUND_REFUSAL_CUT_SHORT;
    } else if (info->frames < stated) {
        info->damage = SOUND_CUT_SHORT;
    }
}
