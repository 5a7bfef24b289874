// Lets a saved wave follow an update of the hero's speeds, and migrates its stored state.
#include "content/encode.h"
#include "kit/controls.h"
#include "kit/motion.h"
#include "modes/shooter/hero.h"
#include "storage/migration.h"
#include "storage/mode_storage.h"
#include "world/player.h"

static const void *hero_settings(const Content *content, const ComponentType *type)
{
    return blueprint_settings(&hero_def(content)->ship.blueprint, type);
}

static void repair(World *world, bool has_lost_enemy)
{
    (void)has_lost_enemy;
    for (int32_t player = 0; player < player_count(world); player++) {
        ObjectId hero = player_hero(world, player);
        Motion *motion = component_get(world, hero, &motion_component);
        ControlsComponent *controls = component_get(world, hero, &controls_component);
        if (motion && controls && component_get(world, hero, &hero_component)) {
            motion->now.speed = ((const MotionDef *)hero_settings(world->content, &motion_component))->speed;
            controls->now = *(const ControlsDef *)hero_settings(world->content, &controls_component);
        }
    }
}

// In version 1 the hero had no `controls`. The `hero` component set the velocity of its motion in each step.
static void give_controls(json_t *state, json_t *owner, const Content *content)
{
    json_t *motion = migration_component(state, "motion components", owner);
    json_object_del(motion, "velocity");
    json_object_set_new(motion, "speed",
                        encode_float(((const MotionDef *)hero_settings(content, &motion_component))->speed));
    if (!json_object_get(state, "controls components")) {
        json_object_set_new(state, "controls components", json_array());
    }
    if (!migration_component(state, "controls components", owner)) {
        json_array_append_new(json_object_get(state, "controls components"), json_pack("{sO}", "owner", owner));
    }
    json_t *settings =
        encode_struct(content, controls_component.part.settings, hero_settings(content, &controls_component));
    json_object_update(migration_component(state, "controls components", owner), settings);
    json_decref(settings);
}

// In version 1 the hero's `maxLife` was a million, so that upgrades could raise its life.
static void limit_life(json_t *health, const Content *content)
{
    if (json_number_value(json_object_get(health, "maxLife")) == (double)HEALTH_MAX_LIFE) {
        json_object_set_new(health, "maxLife",
                            encode_float(((const HealthDef *)hero_settings(content, &health_component))->life));
        json_object_set_new(health, "overheals", json_true());
    }
}

static void migrate_version_1(json_t *state, json_t *player, const Content *content)
{
    json_t *shooter = json_object_get(state, "shooter");
    migration_move(json_object_get(shooter, "opening"), "life", shooter, "openingLife");
    migration_move(json_object_get(shooter, "opening"), "score", player, "openingScore");
    json_object_del(shooter, "opening");

    json_t *tally = json_object_get(shooter, "tally");
    json_int_t hits = json_integer_value(json_object_get(tally, "hitsTaken"));
    json_object_set_new(tally, "earlierHits",
                        json_integer(hits - (hits > 0 && json_is_true(json_object_get(tally, "wasHit")))));
    json_object_del(tally, "wasHit");

    // Version 1 did not store the variables' values at the start of the wave, so a retry leaves them as they were
    // saved.
    const json_t *variables = json_object_get(state, "variables");
    for (size_t i = 0; i < json_array_size(variables); i++) {
        json_t *variable = json_array_get(variables, i);
        json_object_del(variable, "opening");
        json_object_set(variable, "opening", json_object_get(variable, "value"));
    }

    json_t *owner = json_object_get(json_array_get(json_object_get(state, "hero components"), 0), "owner");
    if (owner) {
        give_controls(state, owner, content);
        limit_life(migration_component(state, "health components", owner), content);
    }
}

const ModeStorage shooter_storage = {.repair = repair, .migrate_version_1 = migrate_version_1};
