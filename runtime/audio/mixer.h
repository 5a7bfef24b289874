// Owns the audio device. On the device's thread it decodes the music, adds the voices, and limits the sum.
#pragma once

#include "audio/limiter.h"
#include "audio/track.h"
#include "audio/voices.h"

// A zeroed Mixer is closed. An open one must stay at its address.
typedef struct {
    SDL_AudioDeviceID device; // 0 while it is closed
    Voices voices;
    Limiter limiter;

    // These change only while the device is locked.
    Track *track; // or NULL
    float music_volume;
    bool is_paused; // the music waits, and the voices go on
    int32_t faded;  // how many frames of the track's fade-in have been played
} Mixer;

// Opens the default device. SDL's audio subsystem must be running. On failure, SDL_GetError has the cause.
bool mixer_open(Mixer *mixer);

// Closes an open mixer, and its track.
void mixer_close(Mixer *mixer);

// Closes the track that is playing, and fades in this one at a volume from 0 to 1. The mixer then owns the track, which
// may be NULL.
void mixer_play_track(Mixer *mixer, Track *track, float volume);

// Changes the volume of the track that is playing.
void mixer_set_music_volume(Mixer *mixer, float volume);

// Holds the music where it is, or lets it go on.
void mixer_pause_music(Mixer *mixer, bool paused);
