// Registers the tables, components and pools of combat, and runs its parts in order.
#include "combat/combat.h"

#include "combat/combat_audit.h"
#include "combat/combat_words.h"
#include "combat/enemy_controller.h"
#include "combat/firing.h"
#include "combat/movement_engine.h"
#include "combat/patterns/emitters.h"
#include "combat/patterns/pattern_def.h"
#include "combat/patterns/pattern_words.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/patterns/upkeep.h"
#include "combat/shots/bullet_loops.h"
#include "combat/shots/shot_hits.h"
#include "combat/shots/tails.h"
#include "combat/shots/victims.h"
#include "combat/shots/wall_map.h"
#include "content/translate.h"
#include "world/work.h"

#include <string.h>

void combat_declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &pattern_table,      &weapon_table,   &mount_table, &hero_weapon_table,
        &enemy_weapon_table, &movement_table, &enemy_table,
    };
    static const ComponentType *const components[] = {
        &movement_component, &weapons_component, &enemy_component,    &bounty_component,
        &entrance_component, &phases_component,  &ailments_component,
    };
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(components); i++) {
        component_register(schema, components[i]);
    }
    static const PoolType *const pools[] = {
        &bullet_pool,        &mark_pool,        &shot_pool,        &gun_pool,
        &spiral_pool,        &beam_pool,        &pierce_pool,      &serial_pool,
        &victim_index_pool,  &victim_link_pool, &victim_mark_pool, &crossing_pool,
        &wall_cache_pool,    &wall_cell_pool,   &tail_pool,        &scripted_bullet_pool,
        &barrage_pool,       &emitter_pool,     &helper_pool,      &pattern_thread_pool,
        &pattern_frame_pool,
    };
    for (int32_t i = 0; i < COUNT_OF(pools); i++) {
        pool_register(schema, pools[i]);
    }
    combat_words_declare(schema);
    pattern_words_declare(schema);
    auditor_register(schema, &combat_auditor);
}

void combat_step(World *world)
{
    spirals_sweep(world);
    weapons_step(world);
    WorkKind outer = work_begin(world, WORK_PATTERNS);
    emitters_step(world);
    scripted_bullets_run_scripts(world);
    work_end(world, outer);
    const Pool *targets = hurtboxes_gather(world, TARGETS_VULNERABLE);
    outer = work_begin(world, WORK_HITS);
    bullets_step(world, targets);
    beams_step(world, targets);
    tails_step(world, targets);
    victims_end_step(world);
    actors_end_step(world);
    patterns_sweep_looks(world);
    work_end(world, outer);
}

const PoolType *const shot_pools[] = {&shot_pool,   &bullet_pool,          &beam_pool,          &pierce_pool,
                                      &tail_pool,   &scripted_bullet_pool, &barrage_pool,       &emitter_pool,
                                      &helper_pool, &pattern_thread_pool,  &pattern_frame_pool, NULL};

void combat_clear_shots(World *world)
{
    for (const PoolType *const *type = shot_pools; *type; type++) {
        world_pool(world, *type)->count = 0;
    }
}

// The weapons and the movement that the content gives an object in its current phase.
typedef struct {
    const WeaponsDef *weapons;
    int32_t movement; // the movement that a phase has set, or NONE
} Loadout;

static Loadout loadout_of(const World *world, ObjectId id)
{
    static const WeaponsDef unarmed;
    const Blueprint *blueprint = blueprint_get(world->content, world->objects[id.index].blueprint);
    const WeaponsDef *first = blueprint_settings(blueprint, &weapons_component);
    Loadout loadout = {first ? first : &unarmed, NONE};
    for (int32_t i = 0; i < phases_begun(world, id); i++) {
        const PhaseDef *phase = &phases_of(world, id).items[i];
        loadout.weapons = phase->sets_weapons ? &phase->weapons : loadout.weapons;
        loadout.movement = phase->sets_movement ? phase->movement : loadout.movement;
    }
    return loadout;
}

// Compares only mounts and weapons, because a gun reads every other setting from its mount each time that it fires.
static bool has_same_guns(const Content *former, const WeaponsDef *was, const Content *content, const WeaponsDef *now)
{
    bool is_same = was->mounts.count == now->mounts.count && was->is_sync_weapon == now->is_sync_weapon;
    for (int32_t i = 0; i < now->mounts.count && is_same; i++) {
        is_same =
            translate_index(former, content, &mount_table, was->mounts.items[i].index) == now->mounts.items[i].index &&
            strcmp(was->mounts.items[i].weapon->id, now->mounts.items[i].weapon->id) == 0;
    }
    return is_same;
}

void combat_reload(World *world, const World *before)
{
    for (int32_t slot = 0; slot < before->object_pool->count; slot++) {
        ObjectId id = object_in_slot(before, slot);
        if (!object_exists(world, id) || world->objects[slot].blueprint == NONE) {
            continue;
        }
        Loadout was = loadout_of(before, id);
        Loadout now = loadout_of(world, id);
        if (!has_same_guns(before->content, was.weapons, world->content, now.weapons)) {
            weapons_set(world, id, now.weapons);
        }
        if (now.movement != translate_index(before->content, world->content, &movement_table, was.movement)) {
            movement_change(world, id, now.movement);
        }
    }
    weapons_trim_waits(world);
    patterns_follow_edits(world);
}
