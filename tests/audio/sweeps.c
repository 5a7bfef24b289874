// Writes WAV files from their parts, and runs files through the game's decoder.
#include "audio/sweeps.h"

#include "audio/track.h"
#include "base/file.h"

#include <math.h>

double sweep_at(int32_t channel, double seconds)
{
    return 0.4 * sin(2 * M_PI * ((200 + 100 * (channel % 2)) * seconds + 100 * seconds * seconds));
}

static unsigned char *new_bytes(size_t size)
{
    return arena_array(testing_arena(), (int32_t)size, 1);
}

ByteSpan joined(const ByteSpan *parts, int32_t count)
{
    size_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        size += parts[i].size;
    }
    unsigned char *bytes = new_bytes(size);
    size_t at = 0;
    for (int32_t i = 0; i < count; at += parts[i++].size) {
        memcpy(bytes + at, parts[i].bytes, parts[i].size);
    }
    return (ByteSpan){bytes, size};
}

static void put_little(unsigned char *bytes, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (unsigned char)(number >> 8 * i);
    }
}

ByteSpan little(uint64_t number, size_t size)
{
    unsigned char *bytes = new_bytes(size);
    put_little(bytes, number, size);
    return (ByteSpan){bytes, size};
}

ByteSpan zeros(size_t size)
{
    return (ByteSpan){new_bytes(size), size};
}

ByteSpan patched(ByteSpan span, size_t offset, ByteSpan patch)
{
    return JOINED(span_part(span, 0, offset), patch, span_from(span, offset + patch.size));
}

ByteSpan encoded(const char *name)
{
    size_t size = 0;
    const char *bytes = file_read(testing_arena(), formatted(TEST_HOME "/tests/audio/files/%s", name), 1 << 20, &size);
    assert_non_null(bytes);
    return (ByteSpan){(const unsigned char *)bytes, size};
}

ByteSpan wav_chunk(const char *name, ByteSpan body)
{
    return JOINED({(const unsigned char *)name, 4}, little(body.size, 4), body);
}

ByteSpan wav_format(WavFormat format)
{
    uint64_t block = (uint64_t)(format.channels * format.bits / 8);
    ByteSpan encoding = little((uint64_t)format.encoding, 2);
    ByteSpan bits = little((uint64_t)format.bits, 2);
    ByteSpan sizes = JOINED(little((uint64_t)format.channels, 2), little((uint64_t)format.rate, 4),
                            little(block * (uint64_t)format.rate, 4), little(block, 2), bits);
    if (!format.speakers) {
        return wav_chunk("fmt ", JOINED(encoding, sizes));
    }
    return wav_chunk("fmt ", JOINED(little(0xfffe, 2), sizes, little(22, 2), bits, little(format.speakers, 4), encoding,
                                    BYTES("\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71")));
}

ByteSpan wav_data(WavFormat format, int32_t frames)
{
    size_t width = (size_t)format.bits / 8;
    int32_t count = frames * format.channels;
    unsigned char *bytes = new_bytes((size_t)count * width);
    for (int32_t i = 0; i < count; i++) {
        int32_t frame = i / format.channels;
        double wide = sweep_at(i % format.channels, (double)frame / format.rate);
        float narrow = (float)wide;
        if (format.encoding == WAV_FLOAT) {
            memcpy(bytes + (size_t)i * width, width == sizeof wide ? (void *)&wide : (void *)&narrow, width);
        } else {
            int64_t number = llround(ldexp(wide, format.bits - 1)) + (width == 1 ? 128 : 0);
            put_little(bytes + (size_t)i * width, (uint64_t)number, width);
        }
    }
    return wav_chunk("data", (ByteSpan){bytes, (size_t)count * width});
}

ByteSpan wav_file(ByteSpan chunks)
{
    return wav_chunk("RIFF", JOINED(BYTES("WAVE"), chunks));
}

const PackFile *as_file(ByteSpan bytes)
{
    static const char *folder;
    folder = folder ? folder : scratch_folder();
    PackFile file = {
        .path = write_bytes(folder, "sound", bytes.bytes, bytes.size), .shown = "a.wav", .size = (int64_t)bytes.size};
    return arena_copy(testing_arena(), &file, sizeof file);
}

// This frees the diagnostics.
static const char *printed(Diagnostics *diagnostics)
{
    const char *text = "";
    for (const Diagnostic *item = diagnostics->items; item && item < diagnostics->items + diagnostics->count; item++) {
        text = formatted("%s%s: %s [%s]\n", text, item->severity == SEVERITY_ERROR ? "error" : "warning", item->message,
                         item->code);
    }
    diagnostics_free(diagnostics);
    return text;
}

Samples as_effect(ByteSpan bytes)
{
    Diagnostics diagnostics = {0};
    Samples samples = samples_decode(testing_arena(), as_file(bytes), (SoundReport){&diagnostics, SEVERITY_ERROR});
    assert_string_equal(printed(&diagnostics), "");
    return samples;
}

// The pieces have an odd size, so that their ends fall anywhere in the file's blocks.
Samples as_music(ByteSpan bytes, int32_t frames)
{
    enum { PIECE = 509 };
    Diagnostics diagnostics = {0};
    Track *track = track_open(as_file(bytes), (SoundReport){&diagnostics, SEVERITY_ERROR});
    assert_string_equal(printed(&diagnostics), "");
    float *samples = ARENA_NEW(testing_arena(), float, 2 * (frames + PIECE));
    for (int32_t at = 0; at < frames; at += PIECE) {
        track_read(track, samples + 2 * (size_t)at, PIECE);
    }
    track_close(track);
    return (Samples){samples, frames};
}

const char *problems_of(ByteSpan bytes)
{
    Diagnostics diagnostics = {0};
    decoder_check(as_file(bytes), true, (SoundReport){&diagnostics, SEVERITY_ERROR});
    return printed(&diagnostics);
}
