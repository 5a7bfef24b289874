// Reads the chunks of a WAV file.
#include "content/assets/sound/sound_formats.h"

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, EXTENSIBLE = 0xfffe };

// A program that writes into a pipe cannot go back to fill in a size. It leaves a zero, or a number from here upward.
#define UNWRITTEN_SIZE 0x7f000000U

typedef struct {
    ByteSpan format, fact, long_sizes;
    bool has_data;
} Chunks;

static bool has_chunk_name(ByteSpan rest)
{
    for (size_t i = 0; i < 4; i++) {
        if (span_byte(rest, i) < ' ' || span_byte(rest, i) > '~') {
            return false;
        }
    }
    return true;
}

static bool starts_with_chunk(ByteSpan rest)
{
    return rest.size >= CHUNK_HEADER_SIZE && has_chunk_name(rest) &&
           span_little(rest, 4, 4) <= rest.size - CHUNK_HEADER_SIZE;
}

// A chunk of an odd size should be followed by a zero. Some programs leave that byte out, and some write any value.
static bool starts_with_padding(ByteSpan rest)
{
    static const char *const names[] = {"fmt ", "data", "fact", "smpl", "LIST", "id3 ", "ID3 "};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (span_has(rest, 0, names[i]) || span_has(rest, 1, names[i])) {
            return span_has(rest, 1, names[i]);
        }
    }
    // A byte of padding and three letters may pass for a name, but then no chunk would follow.
    size_t size = span_little(rest, 4, 4);
    ByteSpan next = span_from(span_from(rest, CHUNK_HEADER_SIZE), size);
    return !starts_with_chunk(rest) ||
           !(next.size <= 1 || has_chunk_name(next) || has_chunk_name(span_from(next, size % 2)));
}

static size_t size_of_data(uint32_t written, ByteSpan rest, const Chunks *chunks)
{
    uint32_t long_size = span_little(chunks->long_sizes, 8, 4); // RF64 has the size here.
    written = written == UINT32_MAX && long_size > 0 ? long_size : written;
    return written >= UNWRITTEN_SIZE || (written == 0 && !starts_with_chunk(rest)) ? rest.size : written;
}

static Chunks read_chunks(ByteSpan file, SoundInfo *info)
{
    Chunks chunks = {0};
    // If the file is as long as it says, then a chunk that seems to go past the end only has a wrong size.
    bool is_whole = span_little(file, 4, 4) == file.size - CHUNK_HEADER_SIZE;
    bool says_more = span_little(file, 4, 4) > file.size - CHUNK_HEADER_SIZE;
    ByteSpan rest = span_from(file, RIFF_HEADER_SIZE);
    while (rest.size >= CHUNK_HEADER_SIZE) {
        ByteSpan after = span_from(rest, CHUNK_HEADER_SIZE);
        bool is_data = span_has(rest, 0, "data") && !chunks.has_data;
        size_t size = is_data ? size_of_data(span_little(rest, 4, 4), after, &chunks) : span_little(rest, 4, 4);
        ByteSpan body = span_part(after, 0, size);
        if (body.size < size && (is_data ? !is_whole : says_more && has_chunk_name(rest))) {
            info->damage = SOUND_CUT_SHORT;
        }
        if (is_data) {
            info->audio = body;
            chunks.has_data = true;
        } else if (span_has(rest, 0, "fmt ") && !chunks.format.bytes) {
            chunks.format = body;
        } else if (span_has(rest, 0, "fact")) {
            chunks.fact = body;
        } else if (span_has(rest, 0, "ds64")) {
            chunks.long_sizes = body;
        } else if (span_has(rest, 0, "smpl")) {
            info->wav.sampler = body;
        } else if (span_has(rest, 0, "id3 ") || span_has(rest, 0, "ID3 ")) {
            info->id3 = body;
        }
        rest = span_from(after, size);
        rest = span_from(rest, size % 2 == 1 && starts_with_padding(rest));
    }
    if (!chunks.has_data && says_more) {
        info->damage = SOUND_CUT_SHORT;
    }
    return chunks;
}

// Returns how many frames the first `size` bytes of a block hold. An ADPCM block starts with whole samples, and goes on
// with four bits for each.
static int32_t frames_in_block(const SoundInfo *info, int32_t size)
{
    int32_t channels = info->channels;
    switch (info->wav.encoding) {
    case WAV_MS_ADPCM:
        return size < 7 * channels ? 0 : 2 + (size - 7 * channels) * 2 / channels;
    case WAV_IMA_ADPCM:
        return size < 4 * channels ? 0 : 1 + (size / (4 * channels) - 1) * 8;
    default:
        return size == info->wav.block_size;
    }
}

// Returns false if the game cannot decode this encoding with this number of bits.
static bool measure_blocks(SoundInfo *info, int32_t bits)
{
    WavInfo *wav = &info->wav;
    if (wav->encoding == WAV_MS_ADPCM || wav->encoding == WAV_IMA_ADPCM) {
        int32_t room = frames_in_block(info, wav->block_size);
        int32_t stated = (int32_t)span_little(wav->settings, 0, 2);
        wav->block_frames = stated > 0 && stated < room ? stated : room;
        return bits == 4 && room > 0;
    }
    // The stated size of a block is often wrong. It matters only where 24 bits lie in four bytes.
    int32_t width = bits == 24 && wav->block_size == 4 * info->channels ? 4 : (bits + 7) / 8;
    wav->block_size = width * info->channels;
    wav->block_frames = 1;
    switch (wav->encoding) {
    case WAV_PCM:
        return width >= 1 && width <= 4;
    case WAV_FLOAT:
        return bits == 32 || bits == 64;
    default:
        return (wav->encoding == WAV_A_LAW || wav->encoding == WAV_MU_LAW) && bits == 8;
    }
}

static bool read_format(ByteSpan format, SoundInfo *info)
{
    WavInfo *wav = &info->wav;
    bool is_extensible = span_little(format, 0, 2) == EXTENSIBLE;
    uint32_t rate = span_little(format, 4, 4);
    info->channels = (int32_t)span_little(format, 2, 2);
    info->rate = rate > INT32_MAX ? INT32_MAX : (int32_t)rate;
    wav->block_size = (int32_t)span_little(format, 12, 2);
    wav->encoding = (int32_t)span_little(format, is_extensible ? 24 : 0, 2);
    wav->speakers = is_extensible ? span_little(format, 20, 4) : 0;
    wav->settings = span_from(format, is_extensible ? 40 : 18);
    return info->channels == 0 || measure_blocks(info, (int32_t)span_little(format, 14, 2));
}

// An encoder fills up the last block of ADPCM, and gives the true length in the `fact` chunk.
static int64_t count_frames(const SoundInfo *info, ByteSpan fact)
{
    const WavInfo *wav = &info->wav;
    int32_t last = frames_in_block(info, (int32_t)(info->audio.size % (size_t)wav->block_size));
    int64_t frames = (int64_t)(info->audio.size / (size_t)wav->block_size) * wav->block_frames +
                     (last < wav->block_frames ? last : wav->block_frames);
    int64_t stated = span_little(fact, 0, 4);
    return stated > 0 && stated < frames && stated > frames - wav->block_frames ? stated : frames;
}

void wav_read_info(ByteSpan file, SoundInfo *info)
{
    Chunks chunks = read_chunks(file, info);
    if (!chunks.has_data || chunks.format.size < 16) {
        info->refusal = info->damage == SOUND_CUT_SHORT
                            ? SOUND_REFUSAL_CUT_SHORT
                            : "this WAV file lacks its \"fmt \" or \"data\" chunk; export it again";
    } else if (!read_format(chunks.format, info)) {
        info->refusal = "the encoding of this WAV file is not PCM, float, A-law, mu-law, or 4-bit MS or IMA ADPCM";
        info->is_convertible = true;
    } else if (info->channels > 0 && info->rate > 0) {
        info->frames = count_frames(info, chunks.fact);
        info->seconds = (double)info->frames / info->rate;
        info->samples = (double)info->frames * info->channels;
    }
}
