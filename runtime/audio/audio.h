// Plays the music, and the sounds that events ask for. Every function accepts a NULL Audio, and then does nothing.
#pragma once

#include "world/world.h"

#include <SDL.h>

// Sound effects are decoded when they are first played, and are then kept. Past this budget, those that are not playing
// are freed.
enum { AUDIO_BUDGET_MIB = 256 };

typedef struct Audio Audio;

// Opens the default audio device. Adds a warning to `diagnostics` if there is no device, and later for each sound that
// cannot be decoded. Without a device the game runs in silence until one is plugged in.
Audio *audio_open(const Content *content, Diagnostics *diagnostics);

// Closes the device, and frees every sound.
void audio_close(Audio *audio);

// Switches devices when SDL reports that one has been plugged in or pulled out. Other events are ignored.
void audio_handle_event(Audio *audio, const SDL_Event *event);

// Looks for a device again if there is none. Some of SDL's drivers never report a new one.
void audio_retry(Audio *audio);

// Switches to edited content. The old content must not be freed before this call. The music plays on if its file is the
// same. With NULL for `content`, the device stays open and silent.
void audio_switch_content(Audio *audio, const Content *content);

// Notes that the real sound has replaced the placeholder at `path`. If that sound is the music, it starts now.
void audio_note_arrival(Audio *audio, const char *path);

// Plays a sound once. `sound` is an index into sound_table, or NONE.
void audio_play(Audio *audio, int32_t sound);

// Plays the sounds of the last step's events. Each plays at most once, because copies that start together would only
// clip.
void audio_play_events(Audio *audio, const World *world);

// Returns how many sound effects are playing.
int32_t audio_count_voices(Audio *audio);

// Replaces the budget for decoded sound effects.
void audio_set_budget(Audio *audio, int64_t bytes);

// Returns the memory that the decoded sound effects take.
int64_t audio_decoded_bytes(const Audio *audio);

// Loops this sound as the music, unless it is the music already. NONE stops the music.
void audio_set_music(Audio *audio, int32_t sound);

// Returns the path of the music's file, or NULL.
const char *audio_music_path(const Audio *audio);

// Holds the music where it is, or lets it go on.
void audio_pause_music(Audio *audio, bool paused);

typedef enum { AUDIO_NO_DEVICE, AUDIO_NO_MUSIC, AUDIO_MUSIC_PAUSED, AUDIO_MUSIC_PLAYING } AudioStatus;

// Returns whether there is a device, and what its music is doing.
AudioStatus audio_status(const Audio *audio);

// Applies the player's volume settings, each from 0 to 1.
void audio_set_volumes(Audio *audio, float music, float sounds);
