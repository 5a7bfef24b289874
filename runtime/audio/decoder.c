#include "audio/decoder.h"

#include <SDL.h>

enum { SAMPLE_RATE = 44100, STEREO = 2 };

// This lasts 12 ms, so a shot is heard within a frame of being seen. A platform that mixes between frames needs more.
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

Mix_Chunk *decoder_load_whole(const PackFile *file, Diagnostics *diagnostics, Severity severity)
{
    return check(Mix_LoadWAV(file->path), file, diagnostics, severity);
}

static int close_copy(SDL_RWops *stream)
{
    SDL_free(stream->hidden.mem.base);
    SDL_FreeRW(stream);
    return 0;
}

// Music plays from memory, as on Windows a modder could not write over a file that SDL has open.
static SDL_RWops *open_copy(const char *path)
{
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    SDL_RWops *stream = bytes ? SDL_RWFromConstMem(bytes, (int)SDL_min(size, INT32_MAX)) : NULL;
    if (stream) {
        stream->close = close_copy;
    } else {
        SDL_free(bytes);
    }
    return stream;
}

Mix_Music *decoder_load_stream(const PackFile *file, Diagnostics *diagnostics, Severity severity)
{
    // Given the path, the mixer would go by its ending, where the loader goes by what the file holds.
    return check(Mix_LoadMUS_RW(open_copy(file->path), SDL_TRUE), file, diagnostics, severity);
}
