// Holds the runtime's own font and the fonts of some content, and says in which order a text tries their faces.
#pragma once

#include "content/loader.h"
#include "typeset/face.h"

// This is half the height of Play's capitals, in ems.
#define BUILT_IN_MIDDLE 0.33F

// This stands for an entry of the `fonts` table that no content can spoil. The built-in font comes first, and the
// content's fonts supply only the letters that it lacks, at any size.
enum { FONT_PLAIN = NONE - 1 };

typedef struct FontSet FontSet;

// The faces that a text takes its letters from, best first. There is at least one.
typedef struct {
    const Face *const *faces;
    int32_t count;
    const char *language; // a code such as "pt-BR", or ""
    bool is_rtl;          // the language is written from right to left
    bool bold;
    float middle; // how far the middle of a capital lies above the baseline, in ems
} FontChain;

// Reads regular.ttf and bold.ttf from a folder. On failure it returns NULL and sets `problem` to a message in `arena`.
FontSet *font_set_open(const char *folder, Arena *arena, const char **problem);

// Frees the set, which may be NULL.
void font_set_close(FontSet *set);

// Replaces the content's fonts with those of the loader's content, which need not outlive this call. A file that cannot
// be used is reported with the loader's `missing_asset` and left out.
void font_set_load(FontSet *set, Loader *loader);

// Returns the number of entries that the content had in its `fonts` table.
int32_t font_set_count(const FontSet *set);

// Sets the language of the texts, by its code. Returns whether that is a change.
bool font_set_use_language(FontSet *set, const char *code);

// Returns the chain for a text whose `font` is this entry of the `fonts` table, or NONE, or FONT_PLAIN. The chain lasts
// until the content or the language changes.
const FontChain *font_set_chain(FontSet *set, int32_t font, bool bold);
