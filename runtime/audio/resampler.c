// Keeps a window of the source's frames, and weighs those around each point in time.
#include "audio/resampler.h"

#include "content/assets/sound/sound_info.h"

#include <math.h>

enum {
    LOBES = 12,          // of the filter, on each side
    STEPS_IN_LOBE = 128, // of its table
    MOST_REACH = 256,    // in frames, on each side
    WINDOW_FRAMES = 4096,
};

_Static_assert(MOST_REACH > (LOBES + 1) * (SOUND_HIGHEST_RATE / SOUND_MIX_RATE + 1), "the filter must fit");

struct Resampler {
    FrameSource *source;
    void *context;
    int32_t rate;
    bool has_ended;

    // The next frame lies at `at + phase / SOUND_MIX_RATE`. The MOST_REACH frames before `at` are always there, and so
    // are that many frames of silence after the end.
    float window[WINDOW_FRAMES + MOST_REACH][2];
    int32_t at, phase, count;

    float filter[(LOBES + 2) * STEPS_IN_LOBE]; // filled when first used
};

Resampler *resampler_create(Arena *arena, FrameSource *source, void *context)
{
    Resampler *resampler = ARENA_NEW(arena, Resampler, 1);
    resampler->source = source;
    resampler->context = context;
    resampler->rate = SOUND_MIX_RATE;
    resampler->at = resampler->count = MOST_REACH;
    return resampler;
}

// The filter is a sinc function under a Blackman window.
static void fill_filter(float *filter)
{
    const double pi = acos(-1);
    filter[0] = 1;
    for (int32_t i = 1; i < LOBES * STEPS_IN_LOBE; i++) {
        double x = pi * i / STEPS_IN_LOBE;
        filter[i] = (float)(sin(x) / x * (0.42 + 0.5 * cos(x / LOBES) + 0.08 * cos(2 * x / LOBES)));
    }
}

// Returns how many frames on each side count. A higher rate needs a wider filter, to remove what the mix cannot hold.
static int32_t reach_of(int32_t rate)
{
    if (rate == SOUND_MIX_RATE) {
        return 0;
    }
    return rate < SOUND_MIX_RATE ? LOBES : (LOBES * rate + SOUND_MIX_RATE - 1) / SOUND_MIX_RATE;
}

static void take_frames(Resampler *resampler)
{
    if (resampler->count > WINDOW_FRAMES / 2) {
        int32_t dropped = resampler->at - MOST_REACH;
        resampler->at -= dropped;
        resampler->count -= dropped;
        memmove(resampler->window, resampler->window + dropped, (size_t)resampler->count * sizeof *resampler->window);
    }
    float *end = (float *)resampler->window + 2 * (size_t)resampler->count;
    int32_t rate = 0;
    int32_t count = resampler->source(resampler->context, end, WINDOW_FRAMES - resampler->count, &rate);
    resampler->count += count;
    resampler->rate = count > 0 ? rate : resampler->rate;
    resampler->has_ended = count == 0;
    if (resampler->has_ended) {
        memset(end, 0, MOST_REACH * sizeof *resampler->window);
    }
}

static void filter_frame(Resampler *resampler, float *frame)
{
    if (resampler->filter[0] == 0) {
        fill_filter(resampler->filter);
    }
    int32_t reach = reach_of(resampler->rate);
    float scale = resampler->rate < SOUND_MIX_RATE ? 1 : SOUND_MIX_RATE / (float)resampler->rate;
    float offset = (float)resampler->phase / SOUND_MIX_RATE;
    float left = 0;
    float right = 0;
    for (int32_t i = 1 - reach; i <= reach; i++) {
        float place = fabsf((float)i - offset) * scale * STEPS_IN_LOBE;
        const float *step = &resampler->filter[(int32_t)place];
        float weight = step[0] + (step[1] - step[0]) * (place - (float)(int32_t)place);
        left += resampler->window[resampler->at + i][0] * weight;
        right += resampler->window[resampler->at + i][1] * weight;
    }
    frame[0] = left * scale;
    frame[1] = right * scale;
}

int32_t resampler_read(Resampler *resampler, float *frames, int32_t count)
{
    for (int32_t done = 0; done < count; done++, frames += 2) {
        while (resampler->at + reach_of(resampler->rate) >= resampler->count && !resampler->has_ended) {
            take_frames(resampler);
        }
        if (resampler->at >= resampler->count) {
            return done;
        }
        if (resampler->rate == SOUND_MIX_RATE) {
            memcpy(frames, resampler->window[resampler->at], sizeof *resampler->window);
        } else {
            filter_frame(resampler, frames);
        }
        resampler->phase += resampler->rate;
        resampler->at += resampler->phase / SOUND_MIX_RATE;
        resampler->phase %= SOUND_MIX_RATE;
    }
    return count;
}
