// Adds the sound effects that are playing to the music, and limits the sum.
//
// SDL_mixer's own channels can't do this job. On sdl2-compat they clip the sum before any limiter sees it.
#pragma once

#include "audio/limiter.h"
#include "base/types.h"

#include <SDL_mixer.h>

enum { VOICES = 24, VOICES_PER_SOUND = 3 };

typedef struct {
    const float *samples; // those that are still to be played
    size_t count;         // 0 if the voice is free
    float volume;
    int32_t sound;
    uint64_t order; // an older voice has a lower one
} Voice;

typedef struct {
    SDL_mutex *lock; // the mixer's thread reads and advances the voices
    Voice items[VOICES];
    uint64_t started;
    Limiter limiter;
} Voices;

// These attach the voices to the open mixer, and detach them. The other functions may be called only in between.
void voices_open(Voices *voices);
void voices_close(Voices *voices);

// Starts a chunk, which must not be freed before its `sound` is stopped.
void voices_play(Voices *voices, int32_t sound, const Mix_Chunk *chunk, float volume);

void voices_stop(Voices *voices, int32_t sound);

bool voices_are_playing(Voices *voices, int32_t sound);

int32_t voices_count_playing(Voices *voices);
