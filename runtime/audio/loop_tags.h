// Turns a file's loop tags into the part of the music that repeats.
#pragma once

#include "content/assets/sound/sound_info.h"

typedef enum { LOOP_START, LOOP_LENGTH, LOOP_END, LOOP_TAG_COUNT } LoopTagKind;

typedef struct {
    char name[16]; // as the file spells it; empty if the file has no such tag
    char value[32];
} LoopTag;

// The tags of one file. A zeroed LoopTags has none.
typedef struct {
    LoopTag items[LOOP_TAG_COUNT];
    ByteSpan sampler; // a WAV file's `smpl` chunk, which counts only if there are no tags
} LoopTags;

// Notes a tag if it is one of the loop's. A later tag replaces an earlier one of its kind.
void loop_tags_add(LoopTags *tags, const char *name, const char *value);

// Does the same for a Vorbis comment, such as "LOOPSTART=44100".
void loop_tags_add_comment(LoopTags *tags, ByteSpan comment);

typedef struct {
    int64_t start, end;  // in the file's frames; the frame at `end` is not played
    const char *problem; // says what is wrong with the tags and what is played instead, or is NULL
} Loop;

// Returns the loop of a sound with this many frames. Without usable tags, it is the whole sound.
Loop loop_tags_resolve(Arena *arena, const LoopTags *tags, int64_t frames, int32_t rate);
