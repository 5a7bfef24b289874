// Reads a decoder, or samples in memory, through a resampler.
#include "audio/samples.h"

#include "audio/resampler.h"

#include <math.h>

static Samples resample(Arena *arena, FrameSource *source, void *context, double seconds)
{
    Arena scratch = {0};
    int32_t most = (int32_t)ceil(seconds * SOUND_MIX_RATE) + 1;
    float *frames = arena_reserve(arena, most, 2 * sizeof(float));
    Samples samples = {frames, resampler_read(resampler_create(&scratch, source, context), frames, most)};
    arena_free(&scratch);
    return samples;
}

static int32_t read_decoder(void *decoder, float *frames, int32_t most, int32_t *rate)
{
    return decoder_read(decoder, frames, most, rate);
}

// The loader has checked the length, but the file may have changed since then.
Samples samples_decode(Arena *arena, const PackFile *file, SoundReport report)
{
    Decoder *decoder = decoder_open(file, report);
    Samples samples = {0};
    if (decoder && decoder_info(decoder)->seconds > SOUND_LONGEST_EFFECT_SECONDS) {
        const char *message = arena_format(arena, "a sound effect may last at most %d seconds; shorten this one",
                                           SOUND_LONGEST_EFFECT_SECONDS);
        sound_check_report(report, "bad-sound", file->shown, message);
    } else if (decoder) {
        samples = resample(arena, read_decoder, decoder, decoder_info(decoder)->seconds);
        decoder_report_damage(decoder, report);
    }
    decoder_close(decoder);
    return samples;
}

typedef struct {
    Samples rest;
    int32_t rate;
} Playback;

static int32_t read_playback(void *context, float *frames, int32_t most, int32_t *rate)
{
    Playback *playback = context;
    int32_t count = playback->rest.count < most ? playback->rest.count : most;
    memcpy(frames, playback->rest.frames, 2 * (size_t)count * sizeof(float));
    playback->rest = (Samples){playback->rest.frames + 2 * (size_t)count, playback->rest.count - count};
    *rate = playback->rate;
    return count;
}

Samples samples_at_speed(Arena *arena, Samples samples, float speed)
{
    Playback playback = {samples, (int32_t)(SOUND_MIX_RATE * speed)};
    return resample(arena, read_playback, &playback, (double)samples.count / playback.rate);
}
