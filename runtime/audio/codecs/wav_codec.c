// Decodes WAV. SDL expands ADPCM, A-law and mu-law, but only for whole files, so it is given one small file at a time.
#include "audio/codecs/stream.h"

#include <SDL.h>
#include <math.h>

enum { PIECE_FRAMES = 2048, FORMAT_SIZE = 18 };

typedef struct {
    int64_t position; // the next frame to decode
    size_t piece_blocks;
    unsigned char *piece; // a file for SDL, or NULL if the samples are not compressed
    size_t header_size;
} Wav;

static unsigned char *put_text(unsigned char *to, const char *text)
{
    while (*text) {
        *to++ = (unsigned char)*text++;
    }
    return to;
}

static unsigned char *put_number(unsigned char *to, size_t number, int32_t size)
{
    for (int32_t i = 0; i < size; i++) {
        *to++ = (unsigned char)(number >> 8 * i);
    }
    return to;
}

// The settings of ADPCM start with the number of frames in a block. The rest is the table of MS ADPCM.
static void begin_pieces(Stream *stream, Wav *wav)
{
    enum { OTHER_HEADERS = 64, LARGEST_TABLE = 2 + 256 * 4 };
    const WavInfo *info = &stream->info.wav;
    ByteSpan table = span_part(info->settings, 2, LARGEST_TABLE);
    size_t table_size = info->encoding == WAV_MS_ADPCM ? table.size & ~(size_t)1 : 0;
    size_t data_size = wav->piece_blocks * (size_t)info->block_size;
    wav->piece = arena_array(&stream->arena, (int32_t)(OTHER_HEADERS + table_size + data_size), 1);
    unsigned char *to = put_text(put_number(put_text(wav->piece, "RIFF"), 0, 4), "WAVEfmt ");
    to = put_number(to, FORMAT_SIZE + 2 + table_size, 4);
    to = put_number(to, (size_t)info->encoding, 2);
    to = put_number(to, (size_t)stream->info.channels, 2);
    to = put_number(to, SOUND_MIX_RATE, 4); // The rate plays no part in expanding,
    to = put_number(to, 0, 4);              // and nor do the bytes in a second.
    to = put_number(to, (size_t)info->block_size, 2);
    to = put_number(to, info->encoding == WAV_A_LAW || info->encoding == WAV_MU_LAW ? 8 : 4, 2);
    to = put_number(to, 2 + table_size, 2);
    to = put_number(to, info->block_frames > UINT16_MAX ? 0 : (size_t)info->block_frames, 2);
    memcpy(to, table.bytes, table_size);
    to = put_number(put_text(to + table_size, "data"), 0, 4);
    wav->header_size = (size_t)(to - wav->piece);
}

// Returns samples of 16 bits for SDL_FreeWAV, or NULL. A last block that is incomplete is filled up with zeros.
static Uint8 *expand(const Stream *stream, ByteSpan blocks, Uint32 *size)
{
    const Wav *wav = stream->state;
    size_t block_size = (size_t)stream->info.wav.block_size;
    size_t data_size = (blocks.size + block_size - 1) / block_size * block_size;
    unsigned char *data = wav->piece + wav->header_size;
    memset(data, 0, data_size);
    memcpy(data, blocks.bytes, blocks.size);
    put_number(data - 4, data_size, 4);
    put_number(wav->piece + 4, wav->header_size + data_size - 8, 4);
    SDL_AudioSpec format;
    Uint8 *samples = NULL;
    SDL_RWops *file = SDL_RWFromConstMem(wav->piece, (int)(wav->header_size + data_size));
    return SDL_LoadWAV_RW(file, SDL_TRUE, &format, &samples, size) ? samples : NULL;
}

// Samples of one byte have no sign.
static float read_sample(const unsigned char *bytes, size_t width, bool is_float)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < width; i++) {
        bits = bits >> 8 | (uint64_t)bytes[i] << 56;
    }
    if (!is_float) {
        return (float)(int32_t)((uint32_t)(bits >> 32) ^ (width == 1 ? 0x80000000U : 0)) * 0x1p-31F;
    }
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)(bits >> 32)};
    return width == sizeof(float) ? narrow.value : (float)(fabs(wide.value) < 1e9 ? wide.value : 0);
}

static void put_frames(Stream *stream, ByteSpan samples, size_t width, bool is_float)
{
    size_t frame_size = width * (size_t)stream->channels;
    float frame[SOUND_MOST_CHANNELS];
    for (size_t at = 0; at + frame_size <= samples.size; at += frame_size) {
        for (int32_t i = 0; i < stream->channels; i++) {
            frame[i] = read_sample(samples.bytes + at + (size_t)i * width, width, is_float);
        }
        stream_put(stream, frame);
    }
}

static bool wav_decode(Stream *stream)
{
    Wav *wav = stream->state;
    const WavInfo *info = &stream->info.wav;
    size_t block_size = (size_t)info->block_size;
    size_t first = (size_t)(wav->position / info->block_frames);
    ByteSpan blocks = span_part(stream->info.audio, first * block_size, wav->piece_blocks * block_size);
    if (!wav->piece) {
        put_frames(stream, blocks, block_size / (size_t)stream->channels, info->encoding == WAV_FLOAT);
    } else if (blocks.size > 0) {
        Uint32 size = 0;
        Uint8 *samples = expand(stream, blocks, &size);
        size_t skipped = (size_t)(wav->position % info->block_frames * stream->channels) * sizeof(Sint16);
        if (samples) {
            put_frames(stream, span_from((ByteSpan){samples, size}, skipped), sizeof(Sint16), false);
        }
        stream->is_damaged |= !samples;
        SDL_FreeWAV(samples);
    }
    wav->position += stream->count;
    return stream->count > 0;
}

static bool wav_seek(Stream *stream, int64_t frame)
{
    ((Wav *)stream->state)->position = frame;
    return true;
}

static void set_speakers(Stream *stream)
{
    static const char speaker_of_bit[] = "LRCElrLRclrclclclr"; // The last seven are overhead.
    char speakers[sizeof speaker_of_bit] = {0};
    int32_t count = 0;
    for (int32_t bit = 0; speaker_of_bit[bit]; bit++) {
        if (stream->info.wav.speakers >> bit & 1) {
            speakers[count++] = speaker_of_bit[bit];
        }
    }
    int32_t channels = stream->info.channels;
    stream_set_speakers(stream, channels, count > 0 && channels > 2 ? speakers : stream_usual_speakers(channels));
}

static const char *wav_open(Stream *stream)
{
    const WavInfo *info = &stream->info.wav;
    Wav *wav = stream->state = ARENA_NEW(&stream->arena, Wav, 1);
    wav->piece_blocks = (size_t)SDL_max(1, PIECE_FRAMES / info->block_frames);
    stream->tags.sampler = info->sampler;
    set_speakers(stream);
    if (info->encoding == WAV_PCM || info->encoding == WAV_FLOAT) {
        return NULL;
    }
    begin_pieces(stream, wav);
    wav_decode(stream);
    return stream->is_damaged ? SDL_GetError() : NULL;
}

const Codec wav_codec = {.open = wav_open, .decode = wav_decode, .seek = wav_seek};
