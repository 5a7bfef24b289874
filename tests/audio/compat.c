// Replaces two of SDL's functions, for the game and for SDL_mixer, with ones that behave as sdl2-compat's do.
#include "base/geometry.h"

#include <SDL.h>

// SDL 2 lets a sum of floats pass full scale. SDL 3, which is under sdl2-compat, clips it.
void SDL_MixAudioFormat(Uint8 *dst, const Uint8 *src, SDL_AudioFormat format, Uint32 len, int volume)
{
    SDL_assert_release(format == AUDIO_F32SYS);
    float *sums = (float *)(void *)dst;
    const float *samples = (const float *)(const void *)src;
    for (size_t i = 0; i < len / sizeof(float); i++) {
        sums[i] = float_clamp(sums[i] + samples[i] * (float)volume / SDL_MIX_MAXVOLUME, -1, 1);
    }
}

// The streams of sdl2-compat are wrappers, whose `hidden.mem` does not point to the caller's bytes. This stream
// imitates that by reading a copy.
SDL_RWops *SDL_RWFromConstMem(const void *mem, int size)
{
    FILE *copy = tmpfile();
    SDL_assert_release(copy && fwrite(mem, 1, (size_t)size, copy) == (size_t)size && fseek(copy, 0, SEEK_SET) == 0);
    return SDL_RWFromFP(copy, SDL_TRUE);
}
