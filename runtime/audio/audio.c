// Manages the audio device, decodes sounds when they are first played, and starts the music.
#include "audio/audio.h"

#include "audio/decoder.h"
#include "audio/voices.h"
#include "content/translate.h"
#include "look/effects.h"
#include "look/sounds.h"

#include <string.h>

enum {
    PITCHES = 5, // the mixer can't change pitch, so a sound that varies is resampled to this many
    MUSIC_FADE_MS = 400,
    MOST_LOSSES = 3, // a device that fails each time that it is opened is then left alone
};

#define MUSIC_VOLUME 0.6F

typedef struct {
    Mix_Chunk *pitches[PITCHES]; // the middle one is the file's own; the others are made when first played
    Arena resampled;             // holds the samples of the other pitches
    bool undecodable;
    uint32_t last_batch;
} Sound;

struct Audio {
    Arena arena, sound_arena;
    const Content *content;
    Diagnostics *diagnostics;
    Sound *sounds;
    int64_t decoded_bytes, budget; // of all the sounds' chunks
    uint32_t batch;
    Random random;
    int32_t music_sound;
    Track track;
    float music_volume, sound_volume;
    Voices voices;
    bool has_subsystem; // SDL reports new devices only while this is held
    bool has_device;
    int32_t losses; // how often the device has been lost since one was last plugged in
};

static void start_music(Audio *audio, int32_t sound);

// Opens the system's default device, and starts the music that should be playing.
static void connect_device(Audio *audio)
{
    audio->has_subsystem = audio->has_subsystem || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->has_device = audio->has_subsystem && decoder_open(true);
    if (audio->has_device) {
        voices_open(&audio->voices);
        start_music(audio, audio->music_sound);
    }
}

static void warn_of_silence(Audio *audio, const char *cause)
{
    const char *message =
        arena_format(&audio->diagnostics->arena, "there is no sound until an audio device can be opened: %s", cause);
    diagnostics_add(
        audio->diagnostics,
        (Diagnostic){.severity = SEVERITY_WARNING, .code = "no-audio", .file = "sounds", .message = message});
}

Audio *audio_open(const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    *audio = (Audio){.arena = arena,
                     .content = content,
                     .diagnostics = diagnostics,
                     .budget = (int64_t)AUDIO_BUDGET_MIB << 20,
                     .music_sound = NONE,
                     .music_volume = 1,
                     .sound_volume = 1};
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, content_count(content, &sound_table));
    audio->random = random_stream(0, "pitch");
    connect_device(audio);
    if (!audio->has_device) {
        warn_of_silence(audio, SDL_GetError());
    }
    return audio;
}

static void forget_chunks(Audio *audio, int32_t index)
{
    Sound *sound = &audio->sounds[index];
    if (audio->has_device) {
        voices_stop(&audio->voices, index);
    }
    for (int32_t pitch = 0; pitch < PITCHES; pitch++) {
        audio->decoded_bytes -= sound->pitches[pitch] ? sound->pitches[pitch]->alen : 0;
        Mix_FreeChunk(sound->pitches[pitch]);
        sound->pitches[pitch] = NULL;
    }
    arena_free(&sound->resampled);
}

// Frees every decoded sound, and makes room for the sounds of `content`.
static void reset_sounds(Audio *audio, const Content *content)
{
    for (int32_t i = 0; i < content_count(audio->content, &sound_table); i++) {
        forget_chunks(audio, i);
    }
    arena_free(&audio->sound_arena);
    audio->content = content;
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, content_count(content, &sound_table));
}

static void disconnect_device(Audio *audio)
{
    if (audio->has_device) {
        decoder_free_track(&audio->track);
        reset_sounds(audio, audio->content);
        voices_close(&audio->voices);
        decoder_close();
        audio->has_device = false;
    }
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    disconnect_device(audio);
    if (audio->has_subsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    arena_free(&audio->sound_arena);
    Arena arena = audio->arena;
    arena_free(&arena);
}

void audio_retry(Audio *audio)
{
    if (audio && !audio->has_device) {
        audio->losses = 0;
        connect_device(audio);
    }
}

// SDL never revives a device that it has lost, so the mixer is opened again on whatever is now the default.
static void replace_lost_device(Audio *audio)
{
    disconnect_device(audio);
    if (++audio->losses < MOST_LOSSES) {
        connect_device(audio);
    }
    if (!audio->has_device) {
        warn_of_silence(audio, "the one in use has stopped working");
    }
}

void audio_handle_event(Audio *audio, const SDL_Event *event)
{
    bool is_added = event->type == SDL_AUDIODEVICEADDED;
    if (!audio || (!is_added && event->type != SDL_AUDIODEVICEREMOVED) || event->adevice.iscapture) {
        return;
    }
    if (is_added) {
        // The sound may have fallen back to the speakers, and this may be the headset coming back.
        if (audio->losses > 0) {
            disconnect_device(audio);
        }
        audio_retry(audio);
    } else if (audio->has_device && event->adevice.which != 0) { // 0 stands for a device that is not in use
        replace_lost_device(audio);
    }
}

// Returns a sound's file, or NULL if there is nothing to play. The cause has been reported already.
static const PackFile *file_of(const Audio *audio, int32_t sound)
{
    const SoundDef *def = sound == NONE ? NULL : content_entry(audio->content, &sound_table, sound);
    if (!def || def->asset == NONE || audio->sounds[sound].undecodable) {
        return NULL;
    }
    const PackFile *file = &audio->content->assets->sounds[def->asset];
    return file->path ? file : NULL;
}

static Mix_Chunk *resample(Arena *arena, const Mix_Chunk *chunk, float speed)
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
        result = Mix_QuickLoad_RAW(arena_copy(arena, job.buf, (size_t)job.len_cvt), (Uint32)job.len_cvt);
    }
    arena_free(&scratch);
    return result;
}

// If the chunks are past the budget, this frees every sound but `spared` and those that are playing.
static void make_room(Audio *audio, const Sound *spared)
{
    bool is_full = audio->decoded_bytes > audio->budget;
    for (int32_t i = 0; is_full && i < content_count(audio->content, &sound_table); i++) {
        const Sound *sound = &audio->sounds[i];
        if (sound != spared && sound->pitches[PITCHES / 2] && !voices_are_playing(&audio->voices, i)) {
            forget_chunks(audio, i);
        }
    }
}

static void keep_chunk(Audio *audio, Sound *sound, int32_t pitch, Mix_Chunk *chunk)
{
    sound->pitches[pitch] = chunk;
    audio->decoded_bytes += chunk ? chunk->alen : 0;
    make_room(audio, sound);
}

// A sound so long that its other pitches would take much of the budget always plays at its own pitch.
static Mix_Chunk *pick_chunk(Audio *audio, Sound *sound, const PackFile *file, float variation)
{
    const int32_t middle = PITCHES / 2;
    if (!sound->pitches[middle]) {
        keep_chunk(audio, sound, middle, decoder_load_whole(file, audio->diagnostics, SEVERITY_WARNING));
        sound->undecodable = !sound->pitches[middle];
    }
    bool varies = variation > 0 && !sound->undecodable && sound->pitches[middle]->alen <= audio->budget / (2 * PITCHES);
    int32_t pitch = varies ? random_int(&audio->random, 0, PITCHES - 1) : middle;
    if (!sound->pitches[pitch] && pitch != middle) {
        keep_chunk(audio, sound, pitch,
                   resample(&sound->resampled, sound->pitches[middle],
                            1 + variation * (float)(pitch - middle) / (float)middle));
    }
    return sound->pitches[pitch];
}

static void play_in_batch(Audio *audio, int32_t index)
{
    const PackFile *file = file_of(audio, index);
    if (!file || !audio->has_device || audio->sounds[index].last_batch == audio->batch) {
        return;
    }
    const SoundDef *def = content_entry(audio->content, &sound_table, index);
    audio->sounds[index].last_batch = audio->batch;
    Mix_Chunk *chunk = pick_chunk(audio, &audio->sounds[index], file, def->variation);
    if (chunk) {
        voices_play(&audio->voices, index, chunk, def->volume * audio->sound_volume);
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

int32_t audio_count_voices(Audio *audio)
{
    return audio && audio->has_device ? voices_count_playing(&audio->voices) : 0;
}

void audio_set_budget(Audio *audio, int64_t bytes)
{
    if (audio) {
        audio->budget = bytes;
    }
}

int64_t audio_decoded_bytes(const Audio *audio)
{
    return audio ? audio->decoded_bytes : 0;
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
    if (audio && audio->track.music) {
        apply_music_volume(audio);
    }
}

// The old track is cut rather than faded, because the mixer blocks when a track starts during a fade-out.
static void start_music(Audio *audio, int32_t sound)
{
    decoder_free_track(&audio->track);
    const PackFile *file = audio->has_device ? file_of(audio, sound) : NULL;
    audio->music_sound = sound;
    audio->track = file ? decoder_load_track(file, audio->diagnostics, SEVERITY_WARNING) : (Track){0};
    if (audio->track.music) {
        apply_music_volume(audio);
        Mix_FadeInMusic(audio->track.music, -1, MUSIC_FADE_MS);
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
    reset_sounds(audio, content);
    const PackFile *now = file_of(audio, music);
    if (audio->track.music && now && now->stamp == was->stamp) {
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
            forget_chunks(audio, i);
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
    if (audio && audio->has_device) {
        (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
    }
}
