// Reads language codes such as "pt-BR", "zh_Hant" or "de_AT.UTF-8", and says how well one language suits another's
// reader.
#pragma once

#include "content/content.h"

// Each part is in lower case, and is empty if the code does not give it.
typedef struct {
    char language[32]; // such as "zh"; an old code such as "iw" is replaced by today's
    char script[5];    // such as "hant"
    char region[4];    // such as "tw" or "419"
    char variant[32];  // all further parts
} LanguageCode;

// Splits a code into its parts. It ignores an encoding or a modifier, as in "de_DE.UTF-8@euro".
LanguageCode language_code_read(const char *text);

// Returns a code in its usual spelling: "pt_br" becomes "pt-BR".
const char *language_code_spell(Arena *arena, const char *text);

// Returns how well a translation into `offered` suits a player who asks for `wanted`. More is better, and 0 means that
// it does not suit at all.
int32_t language_code_fit(const LanguageCode *wanted, const LanguageCode *offered);

// Returns whether `base` is a more general form of `code`, as "pt" is of "pt-BR" and "zh-Hant" is of "zh-TW".
bool language_code_is_base(const LanguageCode *base, const LanguageCode *code);

// Returns whether the language is written from right to left.
bool language_code_is_right_to_left(const LanguageCode *code);

// Returns whether `word` is one of the words in `list`, which has a space between each two.
bool language_code_is_listed(const char *word, const char *list);
