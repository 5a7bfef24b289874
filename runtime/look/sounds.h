// The `sounds` table holds each sound's file and volume. Content names a sound by its id here, or by its file.
#pragma once

#include "content/assets/assets.h"

typedef struct {
    Text id;
    Text file;
    float volume, variation;
    int32_t asset; // an index into the assets' sounds, or NONE for silence
} SoundDef;

extern const TableType sound_table;

// Returns for each of the assets' sounds whether content plays it as music anywhere.
const bool *sounds_find_music(Arena *arena, const Content *content);
