// Plays the sounds that events ask for, and the music. Every function takes NULL, which is silence.
#pragma once

#include "world/world.h"

#include <SDL.h>

typedef struct Audio Audio;

// A warning is added to `diagnostics` if there is no audio device, and for each sound that turns out to be undecodable.
// Without a device everything goes on in silence, until one is plugged in.
Audio *audio_open(const Content *content, Diagnostics *diagnostics);
void audio_close(Audio *audio);

// Follows the output when SDL reports that a device has been plugged in or pulled out. Other events are ignored.
void audio_handle_event(Audio *audio, const SDL_Event *event);

// Looks for a device again if there is none. Some of SDL's drivers never report a new one.
void audio_retry(Audio *audio);

// Goes on with edited content, while the old is still there. The music plays on if its file is the same.
void audio_switch_content(Audio *audio, const Content *content);

// The file at `path` has been replaced with the sound that it stood in for. As the music, that starts now.
void audio_note_arrival(Audio *audio, const char *path);

// `sound` is an index into sound_table, or NONE.
void audio_play(Audio *audio, int32_t sound);

// Plays the last step's events, each sound at most once: copies that start together only add up to a clipped one.
void audio_play_events(Audio *audio, const World *world);

// How many sound effects are playing.
int32_t audio_count_voices(Audio *audio);

// Loops this sound as the music, unless it already does. NONE stops the music.
void audio_set_music(Audio *audio, int32_t sound);

// The file of the music, or NULL.
const char *audio_music_path(const Audio *audio);

void audio_pause_music(Audio *audio, bool paused);

// The player's settings, from 0 to 1.
void audio_set_volumes(Audio *audio, float music, float sounds);
