// Finds readouts in texts, and checks their names while content loads.
#include "look/readout_names.h"

#include "look/variable_table.h"

#include <string.h>

static const char *const names[READOUT_COUNT] = {
    "life",  "maxLife",      "score",  "time",       "bullets",    "frameTime",    "wave",      "waveNumber",
    "waves", "waveTitle",    "level",  "levelTitle", "sceneTitle", "sceneCaption", "floor",     "floorTitle",
    "room",  "monstersLeft", "weapon", "seed",       "moveKeys",   "rewindKeys",   "pauseKeys",
};

int32_t readout_named(const char *name)
{
    for (int32_t i = 0; i < READOUT_COUNT; i++) {
        if (text_compare_folded(name, names[i]) == 0) {
            return i;
        }
    }
    return NONE;
}

const char *readout_name_at(Arena *arena, const char *text)
{
    size_t length = text[0] == '{' ? strcspn(text + 1, "{}") : 0;
    return length > 0 && text[1 + length] == '}' ? arena_text(arena, text + 1, length) : NULL;
}

static void warn_if_mistyped(Loader *loader, const Node *node, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int32_t i = 0; i < READOUT_COUNT + content_count(loader->content, &variable_table); i++) {
        suggestion_offer(&suggestion, i < READOUT_COUNT
                                          ? names[i]
                                          : content_id(loader->content, &variable_table, i - READOUT_COUNT));
    }
    if (suggestion.best) {
        loader_warn(loader, node, "unknown-readout", "\"{%s}\" is shown as it is written; did you mean \"{%s}\"?", name,
                    suggestion.best);
    }
}

void readouts_check(Loader *loader, const Node *node, const char *text)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *name = readout_name_at(&loader->scratch, open);
        int32_t variable = name ? content_find(loader->content, &variable_table, name) : NONE;
        if (variable != NONE) {
            loader_table(loader, &variable_table)->entries[variable].used = true;
        } else if (name && readout_named(name) == NONE && !text_ends_with_folded(name, "Keys")) {
            warn_if_mistyped(loader, node, name);
        }
    }
}
