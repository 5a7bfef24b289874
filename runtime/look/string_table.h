// The `strings` table, which holds the words of the menus, and the `languages` that translate those and any other text.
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

// The text for an id of `strings`, or the id itself if a mod has removed it. `language` may be NONE.
const char *strings_get(const Content *content, int32_t language, const char *key);

// A text that stands in the content itself, such as a wave's title, as a language has it.
const char *strings_translate(const Content *content, int32_t language, const char *text);
