// The `strings` table holds the words of the menus. The `languages` table translates those and any other text.
#pragma once

#include "content/content.h"
#include "look/languages/plurals.h"

// A text, or its translation.
typedef struct {
    Text id;
    // A text that does not depend on a number has only PLURAL_OTHER. A form is "" if it is not given, if a translation
    // leaves it blank, or if it would not work.
    Text forms[PLURAL_COUNT];
    Text count;          // the name of the placeholder whose number chooses the form, or ""
    LIST(Text) counters; // with several forms: the first of these placeholders that holds a number chooses
} StringDef;

typedef struct __attribute__((packed, aligned(4))) {
    Text id, title;
    Text plurals_like;
    Flag right_to_left;
    LIST(StringDef) strings;
    const Names *index; // of the strings' ids
    PluralRule rule;    // NULL if the language is not known
    int32_t base;       // the language that supplies the texts that this one lacks, or NONE
} LanguageDef;

extern const TableType string_table, language_table;

// Returns the language that best suits a player who asks for a code such as "pt_PT.UTF-8", or NONE if none does.
int32_t language_match(const Content *content, const char *code);

// Returns the entry of a language. For NONE it returns that of English, or NULL if a mod has removed English.
const LanguageDef *language_get(const Content *content, int32_t language);

// Returns whether a text has any form but `other`.
bool string_has_forms(const StringDef *string);

// Returns a text in a language, which may be NONE. `key` is an id of `strings`, or a text that is written in the
// content, such as a wave's title. Returns `key` itself if neither the language nor `strings` has it.
const char *strings_translate(const Content *content, int32_t language, const char *key);

// Works like strings_translate, but returns the form that goes with a number, which is given as it is shown.
const char *strings_translate_count(const Content *content, int32_t language, const char *key, const char *number);

// Supplies what a text's placeholders stand for.
typedef struct {
    const char *(*find)(const void *context, const char *name); // returns NULL for an unknown name
    const void *context;
} Placeholders;

// Works like strings_translate_count, but takes the number from one of the text's own placeholders. It does not fill
// them in.
const char *strings_translate_with(const Content *content, int32_t language, const char *key,
                                   Placeholders placeholders);

// Returns whether the text that strings_translate finds has several forms.
bool strings_has_forms(const Content *content, int32_t language, const char *key);
