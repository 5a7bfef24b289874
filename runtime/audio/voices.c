// Chooses a voice for each new sound, and mixes the voices.
#include "audio/voices.h"

void voices_mix(Voices *voices, float *sums, size_t room)
{
    SDL_LockMutex(voices->lock);
    for (Voice *voice = voices->items; voice < voices->items + VOICES; voice++) {
        size_t count = SDL_min(voice->count, room);
        for (size_t i = 0; i < count; i++) {
            sums[i] += *voice->samples++ * voice->volume;
        }
        voice->count -= count;
    }
    SDL_UnlockMutex(voices->lock);
}

void voices_open(Voices *voices)
{
    *voices = (Voices){.lock = SDL_CreateMutex()};
}

void voices_close(Voices *voices)
{
    SDL_DestroyMutex(voices->lock);
    *voices = (Voices){0};
}

// A sound that has its share of voices restarts its oldest, so rapid fire can't crowd out the rest. Any other sound
// takes a free voice, or else the oldest of all.
static Voice *pick_voice(Voices *voices, int32_t sound)
{
    Voice *spare = voices->items;
    Voice *own = NULL;
    int32_t own_count = 0;
    for (Voice *voice = voices->items; voice < voices->items + VOICES; voice++) {
        if (voice->count == 0 || (spare->count > 0 && voice->order < spare->order)) {
            spare = voice;
        }
        if (voice->count > 0 && voice->sound == sound) {
            own = own && own->order < voice->order ? own : voice;
            own_count++;
        }
    }
    return own_count >= VOICES_PER_SOUND ? own : spare;
}

void voices_play(Voices *voices, int32_t sound, Samples samples, float volume)
{
    SDL_LockMutex(voices->lock);
    *pick_voice(voices, sound) = (Voice){.samples = samples.frames,
                                         .count = 2 * (size_t)samples.count,
                                         .volume = volume,
                                         .sound = sound,
                                         .order = voices->started++};
    SDL_UnlockMutex(voices->lock);
}

void voices_stop(Voices *voices, int32_t sound)
{
    SDL_LockMutex(voices->lock);
    for (Voice *voice = voices->items; voice < voices->items + VOICES; voice++) {
        voice->count = voice->sound == sound ? 0 : voice->count;
    }
    SDL_UnlockMutex(voices->lock);
}

bool voices_are_playing(Voices *voices, int32_t sound)
{
    bool is_playing = false;
    SDL_LockMutex(voices->lock);
    for (const Voice *voice = voices->items; voice < voices->items + VOICES; voice++) {
        is_playing |= voice->count > 0 && voice->sound == sound;
    }
    SDL_UnlockMutex(voices->lock);
    return is_playing;
}

int32_t voices_count_playing(Voices *voices)
{
    int32_t count = 0;
    SDL_LockMutex(voices->lock);
    for (const Voice *voice = voices->items; voice < voices->items + VOICES; voice++) {
        count += voice->count > 0;
    }
    SDL_UnlockMutex(voices->lock);
    return count;
}
