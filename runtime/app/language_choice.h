// Decides which language the player sees: the one of --language, or else the stored option, or else the system's.
#pragma once

#include "cli/app_options.h"
#include "content/content.h"

// Returns the language that --language names, or else the first of the system's preferred languages that the content
// has. Returns NONE if there is none.
int32_t language_choice_default(const AppOptions *options, const Content *content);

// Replaces the language in the stored options, which may be NULL, by the content's best match for it. Removes it if
// nothing matches.
void language_choice_match_stored(const Content *content, json_t *stored);

// Returns false after telling the user if --language names a language that the content lacks.
bool language_choice_check(const AppOptions *options, const Content *content);
