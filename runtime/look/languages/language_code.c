// Splits language codes as BCP 47 and POSIX write them, and compares them part by part.
#include "look/languages/language_code.h"

#include <stdio.h>
#include <string.h>

static const char letters[] = "abcdefghijklmnopqrstuvwxyz";

static char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static char upper_case(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static bool is_same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool language_code_is_listed(const char *word, const char *list)
{
    size_t length = strlen(word);
    for (const char *at = list; *at; at += strspn(at, " ")) {
        size_t listed = strcspn(at, " ");
        if (listed == length && strncmp(at, word, length) == 0) {
            return true;
        }
        at += listed;
    }
    return false;
}

// Stores a part that comes after the language.
static void take_part(LanguageCode *code, const char *part)
{
    size_t length = strlen(part);
    bool is_letters = strspn(part, letters) == length;
    bool may_be_region = !code->region[0] && !code->variant[0];
    if (may_be_region && !code->script[0] && length == 4 && is_letters) {
        memcpy(code->script, part, length);
    } else if (may_be_region && ((length == 2 && is_letters) || (length == 3 && strspn(part, "0123456789") == 3))) {
        memcpy(code->region, part, length);
    } else {
        size_t used = strlen(code->variant);
        if (used + 1 + length < sizeof code->variant) {
            code->variant[used] = '-';
            memcpy(code->variant + used + 1, part, length + 1);
        }
    }
}

LanguageCode language_code_read(const char *text)
{
    static const char *const synonyms[][2] = {{"iw", "he"}, {"in", "id"}, {"ji", "yi"}, {"no", "nb"}, {"tl", "fil"}};
    LanguageCode code = {0};
    for (bool is_first = true; is_first || *text == '-' || *text == '_'; is_first = false) {
        text += !is_first;
        size_t length = strcspn(text, "-_.@");
        char part[sizeof code.language] = "";
        for (size_t i = 0; i < length && i < sizeof part - 1; i++) {
            part[i] = lower_case(text[i]);
        }
        if (is_first) {
            memcpy(code.language, part, sizeof part);
        } else {
            take_part(&code, part);
        }
        text += length;
    }
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        if (is_same(code.language, synonyms[i][0])) {
            snprintf(code.language, sizeof code.language, "%s", synonyms[i][1]);
        }
    }
    return code;
}

const char *language_code_spell(Arena *arena, const char *text)
{
    size_t first = strcspn(text, "-_");
    if (first != 2 && first != 3) {
        return text; // a name such as "Pirate", and not a code
    }
    char *spelled = arena_text(arena, text, strlen(text));
    for (char *part = spelled; *part;) {
        size_t length = strcspn(part, "-_");
        for (size_t i = 0; i < length; i++) {
            bool is_capital = part != spelled && (length == 2 || (length == 4 && i == 0));
            part[i] = (is_capital ? upper_case : lower_case)(part[i]);
        }
        part += length;
        if (*part) {
            *part++ = '-';
        }
    }
    return spelled;
}

// Returns the script that the code gives or that its region implies, or else "".
static const char *script_of(const LanguageCode *code)
{
    if (!code->script[0] && code->region[0] && is_same(code->language, "zh")) {
        return language_code_is_listed(code->region, "tw hk mo") ? "hant" : "hans";
    }
    return code->script;
}

// As script_of, but a code that says nothing gets the script that is usual for its language.
static const char *likely_script(const LanguageCode *code)
{
    const char *script = script_of(code);
    if (script[0]) {
        return script;
    }
    if (is_same(code->language, "zh")) {
        return "hans";
    }
    return is_same(code->language, "sr") ? "cyrl" : "";
}

// Returns whether `wide` is the Spanish of Latin America, and `code` that of one of its countries.
static bool has_wider_region(const LanguageCode *wide, const LanguageCode *code)
{
    return is_same(wide->region, "419") && code->region[0] && !language_code_is_listed(code->region, "419 es gq");
}

static int32_t region_fit(const LanguageCode *wanted, const LanguageCode *offered)
{
    if (is_same(wanted->region, offered->region)) {
        return 4;
    }
    if (has_wider_region(offered, wanted)) {
        return 3;
    }
    if (!offered->region[0]) {
        return 2;
    }
    return is_same(offered->region, offered->language); // the home of the language, as in "fr-FR"
}

int32_t language_code_fit(const LanguageCode *wanted, const LanguageCode *offered)
{
    const char *wanted_script = script_of(wanted);
    const char *offered_script = script_of(offered);
    if (!is_same(wanted->language, offered->language) ||
        (wanted_script[0] && offered_script[0] && !is_same(wanted_script, offered_script))) {
        return 0;
    }
    // Each term outweighs all those after it.
    return 40 * is_same(wanted->variant, offered->variant) +
           20 * is_same(likely_script(wanted), likely_script(offered)) + 2 * region_fit(wanted, offered) +
           is_same(wanted_script, offered->script) + 1;
}

bool language_code_is_base(const LanguageCode *base, const LanguageCode *code)
{
    if (!is_same(base->language, code->language) || base->variant[0] ||
        (base->script[0] && !is_same(base->script, script_of(code)))) {
        return false;
    }
    if (is_same(base->region, code->region)) {
        return code->variant[0] || (code->script[0] && !base->script[0] && !base->region[0]);
    }
    return !base->region[0] || has_wider_region(base, code);
}

bool language_code_is_right_to_left(const LanguageCode *code)
{
    if (code->script[0]) {
        return language_code_is_listed(code->script, "adlm arab aran hebr mand nkoo rohg syrc thaa");
    }
    return language_code_is_listed(code->language, "ar arc ars ary arz azb bal ckb dv fa glk he ks lrc mzn nqo pnb prs "
                                                   "ps sd sdh syr ug ur yi");
}
