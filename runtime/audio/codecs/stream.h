// What the decoders of the four formats share. Each turns its file into blocks of stereo floats, at the file's own
// rate.
#pragma once

#include "audio/loop_tags.h"

// The most frames in one block. The largest block of ADPCM has a few less.
enum { STREAM_BLOCK_FRAMES = 1 << 17 };

typedef struct {
    Arena arena;
    SoundInfo info;
    void *state; // the codec's own
    LoopTags tags;
    bool is_damaged; // some of the sound could not be decoded

    float *block; // left and right for each frame
    int32_t count, rate;

    int32_t channels;
    float gains[SOUND_MOST_CHANNELS][2]; // how much of each channel goes to the left and to the right
} Stream;

typedef struct {
    // Sets `state` and adds the loop tags, and may lower `info.frames`. Returns why that failed, or NULL.
    const char *(*open)(Stream *stream);
    // Puts the next frames into the empty block. Returns false at the end.
    bool (*decode)(Stream *stream);
    // Makes decoding go on from exactly this frame. It may put the first frames into the empty block.
    bool (*seek)(Stream *stream, int64_t frame);
    // Frees what `open` has allocated outside the arena, whether or not it failed.
    void (*close)(Stream *stream);
} Codec;

extern const Codec wav_codec, vorbis_codec, mp3_codec, flac_codec;

// Says which speaker each channel is for, with one letter for each: L, R and C in front, l, r and c at the sides or
// behind, and E for the bass. Channels past the end of `speakers` go left and right in turn.
void stream_set_speakers(Stream *stream, int32_t channels, const char *speakers);

// Returns the speakers that WAV and FLAC assume for a number of channels.
const char *stream_usual_speakers(int32_t channels);

// Adds a frame with one sample for each channel to the block, which must have room.
void stream_put(Stream *stream, const float *frame);
