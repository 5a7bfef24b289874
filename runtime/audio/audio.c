// Manages the audio device, decodes sounds when they are first played, and starts the music.
#include "audio/audio.h"

#include "audio/mixer.h"
#include "content/translate.h"
#include "look/effects.h"
#include "look/sounds.h"

#include <string.h>

enum {
    PITCHES = 5,     // a sound whose pitch varies is resampled to this many
    MOST_LOSSES = 3, // a device that fails each time that it is opened is then left alone
};

#define MUSIC_VOLUME 0.6F

typedef struct {
    Samples pitches[PITCHES]; // the middle one is the file's own; the others are made when first played
    Arena arena;              // holds the samples
    bool undecodable;
    bool was_music; // so the problems of its file have been reported
    uint32_t last_batch;
} Sound;

struct Audio {
    Arena arena, sound_arena;
    const Content *content; // or NULL
    Diagnostics *diagnostics;
    Sound *sounds;
    int32_t sound_count;
    int64_t decoded_bytes, budget; // of all the sounds' samples
    uint32_t batch;
    Random random;
    int32_t music_sound;
    float music_volume, sound_volume;
    Mixer mixer;
    bool has_subsystem; // SDL reports new devices only while this is held
    int32_t losses;     // how often the device has been lost since one was last plugged in
};

static void start_music(Audio *audio, int32_t sound);

// Opens the system's default device, and starts the music that should be playing.
static void connect_device(Audio *audio)
{
    audio->has_subsystem = audio->has_subsystem || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (audio->has_subsystem && mixer_open(&audio->mixer)) {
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
    audio->sound_count = content_count(content, &sound_table);
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, audio->sound_count);
    audio->random = random_stream(0, "pitch");
    connect_device(audio);
    if (!audio->mixer.device) {
        warn_of_silence(audio, SDL_GetError());
    }
    return audio;
}

static int64_t bytes_of(Samples samples)
{
    return (int64_t)samples.count * SOUND_BYTES_IN_A_SECOND / SOUND_MIX_RATE;
}

static void forget_samples(Audio *audio, int32_t index)
{
    Sound *sound = &audio->sounds[index];
    if (audio->mixer.device) {
        voices_stop(&audio->mixer.voices, index);
    }
    for (int32_t pitch = 0; pitch < PITCHES; pitch++) {
        audio->decoded_bytes -= bytes_of(sound->pitches[pitch]);
        sound->pitches[pitch] = (Samples){0};
    }
    arena_free(&sound->arena);
}

// Frees every decoded sound, and makes room for the sounds of `content`.
static void reset_sounds(Audio *audio, const Content *content)
{
    for (int32_t i = 0; i < audio->sound_count; i++) {
        forget_samples(audio, i);
    }
    arena_free(&audio->sound_arena);
    audio->content = content;
    audio->sound_count = content ? content_count(content, &sound_table) : 0;
    audio->sounds = ARENA_NEW(&audio->sound_arena, Sound, audio->sound_count);
}

static void disconnect_device(Audio *audio)
{
    if (audio->mixer.device) {
        reset_sounds(audio, audio->content);
        mixer_close(&audio->mixer);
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
    if (audio && !audio->mixer.device) {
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
    if (!audio->mixer.device) {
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
    } else if (audio->mixer.device && event->adevice.which != 0) { // 0 stands for a device that is not in use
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

// If the samples are past the budget, this frees every sound but `spared` and those that are playing.
static void make_room(Audio *audio, const Sound *spared)
{
    bool is_full = audio->decoded_bytes > audio->budget;
    for (int32_t i = 0; is_full && i < audio->sound_count; i++) {
        const Sound *sound = &audio->sounds[i];
        if (sound != spared && sound->pitches[PITCHES / 2].frames && !voices_are_playing(&audio->mixer.voices, i)) {
            forget_samples(audio, i);
        }
    }
}

static void keep_samples(Audio *audio, Sound *sound, int32_t pitch, Samples samples)
{
    sound->pitches[pitch] = samples;
    audio->decoded_bytes += bytes_of(samples);
    make_room(audio, sound);
}

// A sound so long that its other pitches would take much of the budget always plays at its own pitch.
static Samples pick_samples(Audio *audio, Sound *sound, const PackFile *file, float variation)
{
    const int32_t middle = PITCHES / 2;
    const Samples *own = &sound->pitches[middle];
    if (!own->frames) {
        SoundReport report = {audio->diagnostics, SEVERITY_WARNING};
        keep_samples(audio, sound, middle, samples_decode(&sound->arena, file, report));
        sound->undecodable = !own->frames;
    }
    bool varies = variation > 0 && own->frames && bytes_of(*own) <= audio->budget / PITCHES / 2;
    int32_t pitch = varies ? random_int(&audio->random, 0, PITCHES - 1) : middle;
    if (!sound->pitches[pitch].frames && pitch != middle) {
        float speed = 1 + variation * (float)(pitch - middle) / (float)middle;
        keep_samples(audio, sound, pitch, samples_at_speed(&sound->arena, *own, speed));
    }
    return sound->pitches[pitch];
}

static void play_in_batch(Audio *audio, int32_t index)
{
    const PackFile *file = file_of(audio, index);
    if (!file || !audio->mixer.device || audio->sounds[index].last_batch == audio->batch) {
        return;
    }
    const SoundDef *def = content_entry(audio->content, &sound_table, index);
    audio->sounds[index].last_batch = audio->batch;
    Samples samples = pick_samples(audio, &audio->sounds[index], file, def->variation);
    if (samples.count > 0) {
        voices_play(&audio->mixer.voices, index, samples, def->volume * audio->sound_volume);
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
    return audio && audio->mixer.device ? voices_count_playing(&audio->mixer.voices) : 0;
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

static float volume_of_music(const Audio *audio)
{
    const SoundDef *def = content_entry(audio->content, &sound_table, audio->music_sound);
    return def->volume * MUSIC_VOLUME * audio->music_volume;
}

// Loudness goes roughly with the square root of amplitude, so the squares make even steps.
void audio_set_volumes(Audio *audio, float music, float sounds)
{
    if (audio) {
        audio->music_volume = music * music;
        audio->sound_volume = sounds * sounds;
    }
    if (audio && audio->mixer.track) {
        mixer_set_music_volume(&audio->mixer, volume_of_music(audio));
    }
}

// Music starts many times in a game, but its problems are reported only once.
static Track *open_track(Audio *audio, Sound *sound, const PackFile *file)
{
    Diagnostics repeated = {0};
    Track *track = track_open(file, (SoundReport){sound->was_music ? &repeated : audio->diagnostics, SEVERITY_WARNING});
    sound->was_music = true;
    diagnostics_free(&repeated);
    return track;
}

static void start_music(Audio *audio, int32_t sound)
{
    audio->music_sound = sound;
    if (!audio->mixer.device) {
        return;
    }
    const PackFile *file = file_of(audio, sound);
    Track *track = file ? open_track(audio, &audio->sounds[sound], file) : NULL;
    if (file && !track) {
        audio->sounds[sound].undecodable = true;
    }
    mixer_play_track(&audio->mixer, track, track ? volume_of_music(audio) : 0);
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
    int32_t music =
        audio->content && content ? translate_index(audio->content, content, &sound_table, audio->music_sound) : NONE;
    reset_sounds(audio, content);
    const PackFile *now = file_of(audio, music);
    if (audio->mixer.track && was && now && now->stamp == was->stamp) {
        audio->music_sound = music;
        mixer_set_music_volume(&audio->mixer, volume_of_music(audio));
    } else {
        start_music(audio, music);
    }
}

void audio_note_arrival(Audio *audio, const char *path)
{
    for (int32_t i = 0; audio && i < audio->sound_count; i++) {
        const PackFile *file = file_of(audio, i);
        if (file && strcmp(file->path, path) == 0) {
            forget_samples(audio, i);
            audio->sounds[i].was_music = false;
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
    if (audio && audio->mixer.device) {
        mixer_pause_music(&audio->mixer, paused);
    }
}

AudioStatus audio_status(const Audio *audio)
{
    if (!audio || !audio->mixer.device) {
        return AUDIO_NO_DEVICE;
    }
    if (!audio->mixer.track) {
        return AUDIO_NO_MUSIC;
    }
    return audio->mixer.is_paused ? AUDIO_MUSIC_PAUSED : AUDIO_MUSIC_PLAYING;
}
