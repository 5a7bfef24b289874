// What the headers of a sound's file say about it. A frame is one sample for each channel.
#pragma once

#include "content/assets/sound/foreign_sounds.h"

#include <string.h>

// The game mixes this many pairs of floats for each second. A sound effect is decoded whole into that form. Music is
// decoded as it plays.
enum { SOUND_MIX_RATE = 44100, SOUND_BYTES_IN_A_SECOND = SOUND_MIX_RATE * 2 * 4, SOUND_LONGEST_EFFECT_SECONDS = 600 };

// These bound the work of decoding. The samples of all channels count together, so stereo at 44.1 kHz may last 6 hours.
enum { SOUND_HIGHEST_RATE = 768000, SOUND_MOST_CHANNELS = 255, SOUND_MOST_SAMPLES = 2000000000 };

typedef enum { SOUND_UNKNOWN, SOUND_WAV, SOUND_VORBIS, SOUND_MP3, SOUND_FLAC } SoundFormat;

// A part of a file.
typedef struct {
    const unsigned char *bytes;
    size_t size;
} ByteSpan;

// These are the numbers by which a WAV file names its encoding.
enum { WAV_PCM = 1, WAV_MS_ADPCM = 2, WAV_FLOAT = 3, WAV_A_LAW = 6, WAV_MU_LAW = 7, WAV_IMA_ADPCM = 17 };

typedef struct {
    int32_t encoding;
    int32_t block_size, block_frames; // a block is one frame, except in ADPCM
    uint32_t speakers;                // a bit for each channel's speaker, or 0
    ByteSpan settings;                // what ADPCM adds to the `fmt ` chunk
    ByteSpan sampler;                 // the `smpl` chunk, which has the loops
} WavInfo;

typedef enum {
    SOUND_INTACT,
    SOUND_UNFINISHED, // nothing is known to be missing, but the mark for the end is
    SOUND_HAS_JUNK,   // there are bytes between the parts of the sound that do not belong there
    SOUND_CUT_SHORT,
} SoundDamage;

#define SOUND_REFUSAL_CUT_SHORT "the file is cut short before its sound begins; copy or export it again"

typedef struct {
    SoundFormat format;
    const char *refusal;         // why it cannot be played at all, or NULL
    const ForeignSound *foreign; // the format, if that is the reason
    bool is_convertible;         // another program could convert the file that is refused
    SoundDamage damage;          // what there is of a damaged file can be played

    int32_t rate, channels; // at the start; Ogg and MP3 may change them later
    int64_t frames;         // no more than these are ever decoded
    double seconds;
    double samples; // of all channels

    ByteSpan audio; // what the decoder reads
    ByteSpan id3;   // an ID3v2 tag, if there is one
    WavInfo wav;
} SoundInfo;

// Returns the part that starts at `offset` and has `size` bytes, as far as the span has them.
static inline ByteSpan span_part(ByteSpan span, size_t offset, size_t size)
{
    offset = offset < span.size ? offset : span.size;
    return (ByteSpan){offset ? span.bytes + offset : span.bytes, size < span.size - offset ? size : span.size - offset};
}

// Returns the part from `offset` to the end.
static inline ByteSpan span_from(ByteSpan span, size_t offset)
{
    return span_part(span, offset, SIZE_MAX);
}

// Returns whether `text` lies at `offset`.
static inline bool span_has(ByteSpan span, size_t offset, const char *text)
{
    ByteSpan part = span_part(span, offset, strlen(text));
    return part.size > 0 && part.size == strlen(text) && memcmp(part.bytes, text, part.size) == 0;
}

// Returns the byte at `offset`, or 0 past the end.
static inline uint32_t span_byte(ByteSpan span, size_t offset)
{
    return offset < span.size ? span.bytes[offset] : 0;
}

// Returns the little-endian number of up to four bytes at `offset`. Bytes past the end count as 0.
static inline uint32_t span_little(ByteSpan span, size_t offset, size_t count)
{
    uint32_t value = 0;
    while (count > 0) {
        value = value << 8 | span_byte(span, offset + --count);
    }
    return value;
}

// Works like span_little, for a big-endian number.
static inline uint32_t span_big(ByteSpan span, size_t offset, size_t count)
{
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << 8 | span_byte(span, offset + i);
    }
    return value;
}
