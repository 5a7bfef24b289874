// Builds sound files byte by byte, and decodes them. Each holds a rising tone, in which no two places sound alike.
#pragma once

#include "audio/samples.h"
#include "support/testing.h"

// Returns the sample of a channel at a time in seconds.
double sweep_at(int32_t channel, double seconds);

// Everything that these functions return lasts until the test program ends.

// Returns the bytes of a string literal, which may have zeros in it.
#define BYTES(literal) ((ByteSpan){(const unsigned char *)(literal), sizeof(literal) - 1})

#define JOINED(...) joined((ByteSpan[]){__VA_ARGS__}, COUNT_OF(((ByteSpan[]){__VA_ARGS__})))
// Returns the parts one after another.
ByteSpan joined(const ByteSpan *parts, int32_t count);

// Returns a little-endian number of `size` bytes.
ByteSpan little(uint64_t number, size_t size);

// Returns `size` zeros.
ByteSpan zeros(size_t size);

// Returns a copy in which `patch` replaces the bytes at `offset`.
ByteSpan patched(ByteSpan span, size_t offset, ByteSpan patch);

// Returns a file from tests/audio/files/.
ByteSpan encoded(const char *name);

typedef struct {
    int32_t encoding, bits, channels, rate;
    uint32_t speakers; // if this is not 0, the format is written in its extensible form
} WavFormat;

// Returns a chunk of a WAV file, without padding.
ByteSpan wav_chunk(const char *name, ByteSpan body);

// These return the `fmt ` chunk, and a `data` chunk with the sweep as PCM or floats.
ByteSpan wav_format(WavFormat format);
ByteSpan wav_data(WavFormat format, int32_t frames);

// Returns a WAV file with these chunks.
ByteSpan wav_file(ByteSpan chunks);

// Writes the bytes to a file whose ending says nothing about them.
const PackFile *as_file(ByteSpan bytes);

// These decode a file as an effect, and for `frames` as music. The test fails if there is any problem.
Samples as_effect(ByteSpan bytes);
Samples as_music(ByteSpan bytes, int32_t frames);

// Returns what the validator prints about the file as music.
const char *problems_of(ByteSpan bytes);
