// Gathers the texts that a game has, so that the keys of a translation can be compared with them.
#pragma once

#include "content/loader.h"
#include "look/string_table.h"

typedef struct {
    Names words;           // every text and every key in the content
    Names shown;           // the texts that players see, and the ids of `strings`
    Names filled;          // the texts in which readouts are filled in
    Names menu_texts;      // the English texts of the menus
    const char **menu_ids; // the id of each of those
    int32_t searches;      // how many unknown keys have been compared with these texts
} GameTexts;

// Returns whether players see the texts that are written under a key, which may be NULL.
bool game_texts_is_shown_key(const char *key);

// Returns the texts of the content that is loading. They last until the loader's run ends.
GameTexts *game_texts_gather(Loader *loader);

// Warns if a translation's key is no text of the game, but is close to one that the language has not translated. A key
// that is close to nothing may be meant for another pack or mod, so it gets no warning.
void game_texts_check_key(Loader *loader, GameTexts *texts, const LanguageDef *language, const Node *translation);
