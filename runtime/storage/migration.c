// Migrates stored state from version 1, which had no version, no mode and no players, to version 2.
#include "storage/migration.h"

#include "storage/mode_storage.h"
#include "world/state.h"

void migration_move(json_t *from, const char *key, json_t *to, const char *new_key)
{
    if (json_object_get(from, key)) {
        json_object_set(to, new_key, json_object_get(from, key));
        json_object_del(from, key);
    }
}

json_t *migration_component(const json_t *state, const char *pool, const json_t *owner)
{
    const json_t *items = json_object_get(state, pool);
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (json_equal(json_object_get(json_array_get(items, i), "owner"), owner)) {
            return json_array_get(items, i);
        }
    }
    return NULL;
}

// {"enemy": "queen", "begun": 1} becomes the state machine {"from": "enemies.queen", "current": "phase2"}.
static void migrate_phases(json_t *state)
{
    const json_t *all = json_object_get(state, "phases components");
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *phases = json_array_get(all, i);
        const char *enemy = json_string_value(json_object_get(phases, "enemy"));
        json_object_set_new(phases, "from", json_sprintf("enemies.%s", enemy ? enemy : ""));
        json_object_set_new(phases, "current",
                            json_sprintf("phase%.0f", json_number_value(json_object_get(phases, "begun")) + 1));
        json_object_del(phases, "enemy");
        json_object_del(phases, "begun");
        if (migration_component(state, "entrance components", json_object_get(phases, "owner"))) {
            json_object_set_new(phases, "enabled", json_false());
        }
    }
}

static void migrate_version_1(json_t *state, const Content *content)
{
    // This id says that the player has had a hero. If the first object is not that hero, the tag finds the right one.
    json_t *player = json_pack("{s{si} s{}}", "hero", "generation", 1, "tally");
    json_object_set_new(state, "players", json_pack("[o]", player));
    if (!json_object_get(state, "world")) {
        json_object_set_new(state, "world", json_object());
    }
    json_t *world = json_object_get(state, "world");
    migration_move(world, "score", player, "score");
    migration_move(json_object_get(state, "input"), "held", player, "held");
    json_object_del(state, "input");
    const json_t *weapons = json_object_get(state, "weapons components");
    for (size_t i = 0; i < json_array_size(weapons); i++) {
        json_object_del(json_array_get(weapons, i), "trigger");
    }
    migrate_phases(state);
    // Each mode had a pool of its own name, and only the mode that was being played named a place there.
    for (int32_t i = 0; i < mode_count(content); i++) {
        const Mode *mode = mode_get(content, i);
        const ModeStorage *storage = mode_storage(content, mode);
        if (json_object_get(json_object_get(state, mode->name), mode->place_key) && storage->migrate_version_1) {
            json_object_set_new(world, "mode", json_string(mode->name));
            storage->migrate_version_1(state, player, content);
            json_t *tally = json_object_get(json_object_get(state, mode->name), "tally");
            migration_move(tally, "kills", json_object_get(player, "tally"), "kills");
            migration_move(tally, "hitsTaken", json_object_get(player, "tally"), "hitsTaken");
        } else if (storage->migrate_version_1) {
            json_object_del(state, mode->name);
        }
    }
}

bool migration_is_needed(const json_t *state)
{
    return json_is_object(state) && !json_object_get(state, "version");
}

json_t *migration_apply(const json_t *state, const Content *content)
{
    if (!migration_is_needed(state)) {
        return json_incref((json_t *)state);
    }
    json_t *migrated = json_deep_copy(state);
    migrate_version_1(migrated, content);
    json_object_set_new(migrated, "version", json_integer(STATE_VERSION));
    return migrated;
}
