// Mixes any number of channels down to stereo.
#include "audio/codecs/stream.h"

#include "base/geometry.h"

#include <assert.h>

#define HALF_POWER 0.7071F

// A file of floats may pass full scale, but a damaged one must not leave the limiter turned down for ever.
#define LOUDEST 16.0F

static float gain_of(int speaker, int32_t side)
{
    if (speaker == "LR"[side]) {
        return 1;
    }
    if (speaker == "lr"[side] || speaker == 'C') {
        return HALF_POWER;
    }
    return speaker == 'c' || speaker == 'E' ? 0.5F : 0;
}

// The gains of each side add up to 1, so the mix cannot clip.
void stream_set_speakers(Stream *stream, int32_t channels, const char *speakers)
{
    assert(channels >= 1 && channels <= SOUND_MOST_CHANNELS);
    int32_t named = (int32_t)strlen(speakers);
    stream->channels = channels;
    for (int32_t side = 0; side < 2; side++) {
        float sum = 0;
        for (int32_t i = 0; i < channels; i++) {
            stream->gains[i][side] = channels == 1 ? 1 : gain_of(i < named ? speakers[i] : "LR"[i % 2], side);
            sum += stream->gains[i][side];
        }
        for (int32_t i = 0; i < channels && sum > 1; i++) {
            stream->gains[i][side] /= sum;
        }
    }
}

const char *stream_usual_speakers(int32_t channels)
{
    static const char *const usual[] = {"", "C", "LR", "LRC", "LRlr", "LRClr", "LRCElr", "LRCEclr", "LRCElrlr"};
    return channels < COUNT_OF(usual) ? usual[channels] : "";
}

static float tamed(float sample)
{
    return isnan(sample) ? 0 : float_clamp(sample, -LOUDEST, LOUDEST);
}

void stream_put(Stream *stream, const float *frame)
{
    assert(stream->count < STREAM_BLOCK_FRAMES);
    float left = 0;
    float right = 0;
    for (int32_t i = 0; i < stream->channels; i++) {
        left += frame[i] * stream->gains[i][0];
        right += frame[i] * stream->gains[i][1];
    }
    float *pair = stream->block + 2 * (size_t)stream->count++;
    pair[0] = tamed(left);
    pair[1] = tamed(right);
}
