// The `strings` table holds the words of the menus. The `languages` table translates those and any other text.
#pragma once

#include "content/content.h"

typedef struct {
    Text id, text;
} StringDef;

typedef struct {
    Text id, title;
    LIST(StringDef) strings;
    const Names *ALIGNED_TO_4 index; // of the strings' ids
} LanguageDef;

extern const TableType string_table, language_table;

// Returns the text for an id of `strings`, or the id itself if a mod has removed the entry. `language` may be NONE.
const char *strings_get(const Content *content, int32_t language, const char *key);

// Translates a text that is written in the content, such as a wave's title. Returns `text` if there is no translation.
const char *strings_translate(const Content *content, int32_t language, const char *text);
