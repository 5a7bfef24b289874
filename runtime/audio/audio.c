#include "audio/audio.h"

#include "audio/decoder.h"
#include "audio/limiter.h"
#include "content/translate.h"
#include "look/effects.h"
#include "look/sounds.h"

#include <string.h>

enum {
    VOICES = 24,
    VOICES_PER_SOUND = 3,
    PITCHES = 5, // the mixer can't change pitch, so a sound that varies is resampled to this many
    MUSIC_FADE_MS = 400,
};

#define MUSIC_VOLUME 0.6F

typedef struct {
    Mix_Chunk *pitches[PITCHES]; // the middle one is the file's own; the others are made when first played
    bool undecodable;
    uint32_t last_batch;
} Sound;

struct Audio {
    Arena arena, sound_arena;
    const Content *content;
    Diagnostics *diagnostics;
    Sound *sounds;
    uint32_t batch;
    Random random;
    int32_t music_sound;
    Mix_Music *music;
    float music_volume, sound_volume;
    Limiter limiter; // only the mixer's thread touches it
};

static void limit(void *limiter, Uint8 *stream, int size)
{
    limiter_apply(limiter, (float *)(void *)stream, (size_t)size / sizeof(float));
}

Audio *audio_open(const Content *content, Diagnostics *diagnostics)
{
    if (!decoder_open(true)) {
        return NULL;
    }
    Mix_AllocateChannels(VOICES);
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    *audio = (Audio){.arena = arena,
                     .content = content,
                     .diagnostics = diagnostics,
                     .music_sound = NONE,
                     .music_volume = 1,
                     .sound_volume = 1};
    Mix_SetPostMix(limit, &audio->limiter);
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, content_count(content, &sound_table));
    audio->random = random_stream(0, "pitch");
    return audio;
}

static void forget_chunks(Sound *sound)
{
    for (int32_t pitch = 0; pitch < PITCHES; pitch++) {
        Mix_FreeChunk(sound->pitches[pitch]);
        sound->pitches[pitch] = NULL;
    }
}

static void free_sounds(Audio *audio)
{
    for (int32_t i = 0; i < content_count(audio->content, &sound_table); i++) {
        forget_chunks(&audio->sounds[i]);
    }
    arena_free(&audio->sound_arena);
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    audio_set_music(audio, NONE);
    Mix_SetPostMix(NULL, NULL);
    free_sounds(audio);
    decoder_close();
    Arena arena = audio->arena;
    arena_free(&arena);
}

// NULL if there is nothing to play, which has been reported.
static const PackFile *file_of(const Audio *audio, int32_t sound)
{
    const SoundDef *def = sound == NONE ? NULL : content_entry(audio->content, &sound_table, sound);
    if (!def || def->asset == NONE || audio->sounds[sound].undecodable) {
        return NULL;
    }
    const PackFile *file = &audio->content->assets->sounds[def->asset];
    return file->path ? file : NULL;
}

static Mix_Chunk *resample(Audio *audio, const Mix_Chunk *chunk, float speed)
{
    int rate = 0;
    int channels = 0;
    Uint16 format = 0;
    Mix_QuerySpec(&rate, &format, &channels);
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, format, (Uint8)channels, (int)((float)rate * speed), format, (Uint8)channels, rate) <
        0) {
        return NULL;
    }
    Arena scratch = {0};
    job.len = (int)chunk->alen;
    job.buf = memcpy(arena_array(&scratch, job.len_mult, chunk->alen), chunk->abuf, chunk->alen);
    Mix_Chunk *result = NULL;
    if (SDL_ConvertAudio(&job) == 0) {
        result = Mix_QuickLoad_RAW(arena_copy(&audio->sound_arena, job.buf, (size_t)job.len_cvt), (Uint32)job.len_cvt);
    }
    arena_free(&scratch);
    return result;
}

static Mix_Chunk *pick_chunk(Audio *audio, Sound *sound, const PackFile *file, float variation)
{
    const int32_t middle = PITCHES / 2;
    if (!sound->pitches[middle]) {
        sound->pitches[middle] = decoder_load_whole(file, audio->diagnostics, SEVERITY_WARNING);
        sound->undecodable = !sound->pitches[middle];
    }
    int32_t pitch = variation > 0 && !sound->undecodable ? random_int(&audio->random, 0, PITCHES - 1) : middle;
    if (!sound->pitches[pitch] && pitch != middle) {
        sound->pitches[pitch] =
            resample(audio, sound->pitches[middle], 1 + variation * (float)(pitch - middle) / (float)middle);
    }
    return sound->pitches[pitch];
}

// A voice's group is the sound that it last played. A sound that has its share of voices restarts its oldest, so rapid
// fire can't crowd out the rest.
static int pick_voice(int32_t sound)
{
    for (int voice = 0; voice < VOICES; voice++) {
        if (!Mix_Playing(voice)) {
            Mix_GroupChannel(voice, -1);
        }
    }
    int voice = Mix_GroupCount(sound) >= VOICES_PER_SOUND ? Mix_GroupOldest(sound) : Mix_GroupAvailable(-1);
    return voice >= 0 ? voice : Mix_GroupOldest(-1);
}

static void play_in_batch(Audio *audio, int32_t index)
{
    const PackFile *file = file_of(audio, index);
    if (!file || audio->sounds[index].last_batch == audio->batch) {
        return;
    }
    const SoundDef *def = content_entry(audio->content, &sound_table, index);
    audio->sounds[index].last_batch = audio->batch;
    Mix_Chunk *chunk = pick_chunk(audio, &audio->sounds[index], file, def->variation);
    int voice = chunk ? pick_voice(index) : -1;
    if (voice >= 0) {
        Mix_Volume(voice, (int)ceilf(def->volume * audio->sound_volume * MIX_MAX_VOLUME));
        Mix_GroupChannel(voice, index);
        Mix_PlayChannel(voice, chunk, 0);
    }
}

void audio_play(Audio *audio, int32_t sound)
{
    if (audio) {
        audio->batch++;
        play_in_batch(audio, sound);
    }
}

void audio_play_events(Audio *audio, const World *world)
{
    if (!audio) {
        return;
    }
    audio->batch++;
    for (int32_t i = 0; i < world->event_count; i++) {
        int32_t effect = cue_index(world->events[i].effect);
        play_in_batch(audio, cue_index(world->events[i].sound));
        if (effect != NONE) {
            play_in_batch(audio, effect_get(audio->content, effect)->sound);
        }
    }
}

static void apply_music_volume(const Audio *audio)
{
    const SoundDef *def = content_entry(audio->content, &sound_table, audio->music_sound);
    Mix_VolumeMusic((int)ceilf(def->volume * MUSIC_VOLUME * audio->music_volume * MIX_MAX_VOLUME));
}

// Loudness goes roughly with the square root of amplitude, so the squares make even steps.
void audio_set_volumes(Audio *audio, float music, float sounds)
{
    if (audio) {
        audio->music_volume = music * music;
        audio->sound_volume = sounds * sounds;
    }
    if (audio && audio->music) {
        apply_music_volume(audio);
    }
}

// The old track is cut rather than faded, because the mixer blocks when a track starts during a fade-out.
static void start_music(Audio *audio, int32_t sound)
{
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    const PackFile *file = file_of(audio, sound);
    audio->music_sound = sound;
    audio->music = file ? decoder_load_stream(file, audio->diagnostics, SEVERITY_WARNING) : NULL;
    if (audio->music) {
        apply_music_volume(audio);
        Mix_FadeInMusic(audio->music, -1, MUSIC_FADE_MS);
    } else if (file) {
        audio->sounds[sound].undecodable = true;
    }
}

void audio_set_music(Audio *audio, int32_t sound)
{
    if (audio && sound != audio->music_sound) {
        start_music(audio, sound);
    }
}

void audio_switch_content(Audio *audio, const Content *content)
{
    if (!audio) {
        return;
    }
    const PackFile *was = file_of(audio, audio->music_sound);
    int32_t music = translate_index(audio->content, content, &sound_table, audio->music_sound);
    free_sounds(audio);
    audio->content = content;
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, content_count(content, &sound_table));
    const PackFile *now = file_of(audio, music);
    if (audio->music && now && now->stamp == was->stamp) {
        audio->music_sound = music;
        apply_music_volume(audio);
    } else {
        start_music(audio, music);
    }
}

void audio_note_arrival(Audio *audio, const char *path)
{
    for (int32_t i = 0; audio && i < content_count(audio->content, &sound_table); i++) {
        const PackFile *file = file_of(audio, i);
        if (file && strcmp(file->path, path) == 0) {
            forget_chunks(&audio->sounds[i]);
            if (i == audio->music_sound) {
                start_music(audio, i);
            }
        }
    }
}

const char *audio_music_path(const Audio *audio)
{
    const PackFile *file = audio ? file_of(audio, audio->music_sound) : NULL;
    return file ? file->path : NULL;
}

void audio_pause_music(Audio *audio, bool paused)
{
    if (audio && paused) {
        Mix_PauseMusic();
    } else if (audio) {
        Mix_ResumeMusic();
    }
}
