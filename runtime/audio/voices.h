// A voice plays one sound effect. The game starts and stops the voices, and the device's thread mixes them.
#pragma once

#include "audio/samples.h"

#include <SDL.h>

enum { VOICES = 24, VOICES_PER_SOUND = 3 };

typedef struct {
    const float *samples; // those that are still to be played
    size_t count;         // 0 if the voice is free
    float volume;
    int32_t sound;
    uint64_t order; // an older voice has a lower one
} Voice;

typedef struct {
    SDL_mutex *lock; // the device's thread reads and advances the voices
    Voice items[VOICES];
    uint64_t started;
} Voices;

// These create the voices, and destroy them. The other functions may be called only in between.
void voices_open(Voices *voices);
void voices_close(Voices *voices);

// Adds the next `room` samples of each voice to `sums`.
void voices_mix(Voices *voices, float *sums, size_t room);

// Starts to play samples, which must not be freed before their `sound` is stopped.
void voices_play(Voices *voices, int32_t sound, Samples samples, float volume);

// Stops every voice that plays this sound.
void voices_stop(Voices *voices, int32_t sound);

// Returns whether any voice plays this sound.
bool voices_are_playing(Voices *voices, int32_t sound);

// Returns how many voices are in use.
int32_t voices_count_playing(Voices *voices);
