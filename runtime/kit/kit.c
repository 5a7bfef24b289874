#include "kit/kit.h"

#include "kit/animator.h"
#include "kit/drift.h"
#include "kit/lifetime.h"
#include "kit/path.h"
#include "kit/respawn.h"
#include "kit/rules/motion_words.h"
#include "kit/rules/object_words.h"
#include "kit/state_machine.h"
#include "kit/zones.h"

// Within a phase, components run in this order.
void kit_declare(Schema *schema)
{
    language_declare(schema);
    object_words_declare(schema);
    variables_declare(schema);
    health_declare(schema);
    component_register(schema, &hurtbox_component);
    component_register(schema, &motion_component);
    motion_words_declare(schema);
    component_register(schema, &solid_component);
    component_register(schema, &dynamics_component);
    player_declare(schema);
    hitbox_declare(schema);
    component_register(schema, &rules_component);
    state_machine_declare(schema);
    component_register(schema, &path_component);
    animator_declare(schema);
    component_register(schema, &kill_zone_component);
    component_register(schema, &checkpoint_component);
    component_register(schema, &pickup_component);
    component_register(schema, &sensor_component);
    respawn_declare(schema);
    component_register(schema, &lifetime_component);
    component_register(schema, &drift_component);
    component_register(schema, &bob_component);
}

void kit_declare_last(Schema *schema)
{
    static const TableType *const tables[] = {&rules_table, &state_machine_table, &animator_table, &path_table,
                                              &state_table, &clip_table,          &who_table};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
}

void kit_prepare(World *world)
{
    language_begin_step(world);
    solids_gather(world);
}

void kit_touch(World *world)
{
    hitboxes_step(world);
    zones_step(world);
}

void kit_end_step(World *world)
{
    variables_sweep(world);
    player_remember(world);
}
