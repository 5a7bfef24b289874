// Opens SDL's audio device with one fixed sample format, and fills its buffers.
#include "audio/mixer.h"

enum { STEREO = 2, FADE_FRAMES = SOUND_MIX_RATE * 2 / 5 };

// A buffer of this size lasts 12 ms, so a shot is heard within a frame of being seen. A platform that mixes between
// frames needs a larger buffer.
#ifndef STARCRYPT_AUDIO_FRAMES
#define STARCRYPT_AUDIO_FRAMES 512
#endif

static void write_music(Mixer *mixer, float *frames, int32_t count)
{
    track_read(mixer->track, frames, count);
    for (int32_t i = 0; i < count; i++) {
        mixer->faded += mixer->faded < FADE_FRAMES;
        float gain = mixer->music_volume * (float)mixer->faded / FADE_FRAMES;
        *frames++ *= gain;
        *frames++ *= gain;
    }
}

static void mix(void *context, Uint8 *buffer, int size)
{
    Mixer *mixer = context;
    float *sums = (float *)(void *)buffer;
    size_t count = (size_t)size / sizeof(float);
    if (mixer->track && !mixer->is_paused) {
        write_music(mixer, sums, (int32_t)(count / STEREO));
    } else {
        memset(buffer, 0, (size_t)size);
    }
    voices_mix(&mixer->voices, sums, count);
    limiter_apply(&mixer->limiter, sums, count);
}

// No changes to the format are allowed, so SDL converts for the device. Floats can add up past full scale without
// clipping, which leaves the limiter something to work on.
bool mixer_open(Mixer *mixer)
{
    SDL_AudioSpec format = {.freq = SOUND_MIX_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = STEREO,
                            .samples = STARCRYPT_AUDIO_FRAMES,
                            .callback = mix,
                            .userdata = mixer};
    SDL_AudioSpec obtained;
    *mixer = (Mixer){0};
    mixer->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &format, &obtained, 0);
    if (mixer->device) {
        voices_open(&mixer->voices);
        SDL_PauseAudioDevice(mixer->device, SDL_FALSE);
    }
    return mixer->device != 0;
}

void mixer_close(Mixer *mixer)
{
    SDL_CloseAudioDevice(mixer->device);
    voices_close(&mixer->voices);
    track_close(mixer->track);
    *mixer = (Mixer){0};
}

void mixer_play_track(Mixer *mixer, Track *track, float volume)
{
    Track *former = mixer->track;
    SDL_LockAudioDevice(mixer->device);
    mixer->track = track;
    mixer->music_volume = volume;
    mixer->is_paused = false;
    mixer->faded = 0;
    SDL_UnlockAudioDevice(mixer->device);
    track_close(former);
}

void mixer_set_music_volume(Mixer *mixer, float volume)
{
    SDL_LockAudioDevice(mixer->device);
    mixer->music_volume = volume;
    SDL_UnlockAudioDevice(mixer->device);
}

// The game calls this in every frame, and should not wait for the decoder each time.
void mixer_pause_music(Mixer *mixer, bool paused)
{
    if (mixer->is_paused != paused) {
        SDL_LockAudioDevice(mixer->device);
        mixer->is_paused = paused;
        SDL_UnlockAudioDevice(mixer->device);
    }
}
