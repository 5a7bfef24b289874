// Asks the command line, the stored options and the system for language codes, and matches each with language_match.
#include "app/language_choice.h"

#include "base/text.h"
#include "look/string_table.h"

#include <SDL.h>
#include <string.h>

// `list` has a colon between each two codes, and may be NULL.
static int32_t match_list(const Content *content, const char *list)
{
    int32_t language = NONE;
    for (const char *at = list; at && *at && language == NONE; at += strspn(at, ":")) {
        char code[64];
        size_t length = strcspn(at, ":");
        snprintf(code, sizeof code, "%.*s", (int)length, at);
        language = language_match(content, code);
        at += length;
    }
    return language;
}

static int32_t match_system(const Content *content)
{
    // Other programs put these before LANG. SDL ignores the last two, and lists LANGUAGE only after LANG.
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES"};
    int32_t language = NONE;
    for (int32_t i = 0; i < COUNT_OF(variables) && language == NONE; i++) {
        language = match_list(content, SDL_getenv(variables[i]));
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language && language == NONE; locale++) {
        char code[64];
        snprintf(code, sizeof code, "%s%s%s", locale->language, locale->country ? "-" : "",
                 locale->country ? locale->country : "");
        language = language_match(content, code);
    }
    SDL_free(locales);
    return language;
}

int32_t language_choice_default(const AppOptions *options, const Content *content)
{
    return options->language ? language_match(content, options->language) : match_system(content);
}

void language_choice_match_stored(const Content *content, json_t *stored)
{
    const char *code = json_string_value(json_object_get(stored, "language"));
    int32_t language = code ? language_match(content, code) : NONE;
    if (language != NONE) {
        json_object_set_new(stored, "language", json_string(content_id(content, &language_table, language)));
    } else if (code) {
        json_object_del(stored, "language");
    }
}

bool language_choice_check(const AppOptions *options, const Content *content)
{
    if (!options->language || language_match(content, options->language) != NONE) {
        return true;
    }
    Arena arena = {0};
    const char *known = "";
    const char *hint = "";
    for (int32_t i = 0; i < content_count(content, &language_table); i++) {
        const LanguageDef *language = language_get(content, i);
        const char *title = language->title == language->id ? "" : arena_format(&arena, " (%s)", language->title);
        known = arena_format(&arena, "%s%s%s%s", known, i > 0 ? ", " : "", language->id, title);
        if (text_compare_folded(language->title, options->language) == 0) {
            hint = arena_format(&arena, "; did you mean \"%s\"?", language->id);
        }
    }
    options_misuse(options->start.program, "no language is named \"%s\"%s", options->language,
                   hint[0] ? hint
                           : arena_format(&arena, "; the pack has %s. A mod can add another, with --mod",
                                          known[0] ? text_printable(&arena, known) : "none"));
    arena_free(&arena);
    return false;
}
