// Migrates stored state from each earlier version to the next.
#include "game/migration.h"

#include "modes/mode.h"

// Version 1 did not store the mode. Only the pool of the mode that was being played named a place.
static void find_mode(json_t *state, const Content *content)
{
    for (int32_t i = 0; i < mode_count(content); i++) {
        const Mode *mode = mode_get(content, i);
        if (json_object_get(json_object_get(state, mode->name), mode->place_key)) {
            json_object_set_new(json_object_get(state, "world"), "mode", json_string(mode->name));
            return;
        }
    }
}

json_t *migration_apply(const json_t *state, const Content *content)
{
    json_t *migrated = json_deep_copy(state);
    find_mode(migrated, content);
    return migrated;
}
