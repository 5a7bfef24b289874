#include "combat/combat.h"

#include "combat/combat_words.h"
#include "combat/enemy_controller.h"
#include "combat/movement_engine.h"

void combat_declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &weapon_table, &mount_table, &hero_weapon_table, &enemy_weapon_table, &movement_table, &enemy_table,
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
    combat_words_declare(schema);
}

void combat_step(World *world)
{
    weapons_step(world);
    const Pool *targets = hurtboxes_gather(world, TARGETS_VULNERABLE);
    bullets_step(world, targets);
    beams_step(world, targets);
}

void combat_clear_shots(World *world)
{
    world_pool(world, &bullet_pool)->count = 0;
    world_pool(world, &beam_pool)->count = 0;
    world_pool(world, &pierce_pool)->count = 0;
    world_pool(world, &shot_pool)->count = 0;
}
