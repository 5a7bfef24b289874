// Chooses the form of a word that goes with a number, by the cardinal rules of the Unicode CLDR.
#pragma once

#include "look/languages/language_code.h"

typedef enum {
    PLURAL_ZERO,
    PLURAL_ONE,
    PLURAL_TWO,
    PLURAL_FEW,
    PLURAL_MANY,
    PLURAL_OTHER,
    PLURAL_COUNT,
} PluralForm;

// The forms' names, such as "few".
extern const char *const plural_words[PLURAL_COUNT];

// A number as it is shown, without its sign. "1" and "1.0" take different forms in many languages.
typedef struct {
    int64_t whole;    // the digits before the point
    int64_t fraction; // the digits after it
    int32_t places;   // how many digits follow the point
} PluralNumber;

typedef PluralForm (*PluralRule)(PluralNumber number);

// Reads a text such as "21" or "-1.5". Returns false if the text is anything but a number.
bool plural_read_number(const char *text, PluralNumber *number);

// Returns a language's rule, or NULL if it is not known.
PluralRule plural_rule_of(const LanguageCode *code);

// The rule of English, in which the original texts are written.
PluralForm plural_english(PluralNumber number);

// Says what a rule uses a form for.
typedef struct {
    bool is_used;     // by any number, including fractions and millions
    int32_t count;    // how many everyday whole numbers take it, up to 2
    int32_t first[2]; // the lowest of those
} PluralUse;

// Fills in the use of each form.
void plural_find_uses(PluralRule rule, PluralUse uses[PLURAL_COUNT]);
