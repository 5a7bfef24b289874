// Opens SDL_mixer with one fixed sample format, and loads sounds through it.
#include "audio/decoder.h"

#include "content/assets/sound_length.h"

#include <SDL.h>

enum { SAMPLE_RATE = 44100, STEREO = 2 };

_Static_assert(SOUND_BYTES_IN_A_SECOND == SAMPLE_RATE * STEREO * sizeof(float), "the loader counts with this format");

// A buffer of this size lasts 12 ms, so a shot is heard within a frame of being seen. A platform that mixes between
// frames needs a larger buffer.
#ifndef STARCRYPT_AUDIO_FRAMES
#define STARCRYPT_AUDIO_FRAMES 512
#endif

bool decoder_open(bool with_device)
{
    if (!with_device) {
        // SDL 2.0.20 reads only the environment variable. Later versions have a hint, which can override the user's.
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    // No changes are allowed: SDL converts for the device, so samples in memory always have this one format.
    // Floats can add up past full scale without clipping, which leaves the limiter something to work on.
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, STEREO, STARCRYPT_AUDIO_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

void decoder_close(void)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void *check(void *sound, const PackFile *file, Diagnostics *diagnostics, Severity severity)
{
    if (!sound) {
        const char *message = arena_format(&diagnostics->arena, "cannot decode this sound: %s", Mix_GetError());
        diagnostics_add(
            diagnostics,
            (Diagnostic){.severity = severity, .code = "bad-sound", .file = file->shown, .message = message});
    }
    return sound;
}

bool decoder_can_load_whole(const PackFile *file)
{
    return sound_length(file->path) <= SOUND_LONGEST_EFFECT_SECONDS;
}

Mix_Chunk *decoder_load_whole(const PackFile *file, Diagnostics *diagnostics, Severity severity)
{
    assert(file->path);
    if (!decoder_can_load_whole(file)) {
        Mix_SetError("a sound effect may last at most %d seconds", SOUND_LONGEST_EFFECT_SECONDS);
        return check(NULL, file, diagnostics, severity);
    }
    return check(Mix_LoadWAV(file->path), file, diagnostics, severity);
}

// Music plays from memory, because on Windows a modder could not overwrite a file that SDL has open. Also, the mixer
// would choose a format by the path's ending, while the loader goes by the file's contents.
Track decoder_load_track(const PackFile *file, Diagnostics *diagnostics, Severity severity)
{
    assert(file->path);
    size_t size = 0;
    Track track = {.bytes = SDL_LoadFile(file->path, &size)};
    SDL_RWops *stream = track.bytes ? SDL_RWFromConstMem(track.bytes, (int)SDL_min(size, INT32_MAX)) : NULL;
    track.music = check(stream ? Mix_LoadMUS_RW(stream, SDL_TRUE) : NULL, file, diagnostics, severity);
    if (!track.music) {
        decoder_free_track(&track);
    }
    return track;
}

void decoder_free_track(Track *track)
{
    Mix_FreeMusic(track->music);
    SDL_free(track->bytes);
    *track = (Track){0};
}
