// Registers everything in the kit, and runs the parts of a step that belong to no single component.
#include "kit/kit.h"

#include "kit/animator.h"
#include "kit/audit/needs.h"
#include "kit/blueprint_check.h"
#include "kit/drift.h"
#include "kit/expressions/conditions.h"
#include "kit/expressions/object_properties.h"
#include "kit/expressions/text_expressions.h"
#include "kit/lifetime.h"
#include "kit/physics/path.h"
#include "kit/respawn.h"
#include "kit/rules/drops.h"
#include "kit/rules/motion_words.h"
#include "kit/rules/object_conditions.h"
#include "kit/rules/object_words.h"
#include "kit/rules/targets.h"
#include "kit/scripts/flow_words.h"
#include "kit/scripts/rule_scripts.h"
#include "kit/state_machine.h"
#include "world/limits/expansion.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/tiles.h"
#include "world/work.h"

// Within a phase, components run in the order in which they are registered here.
void kit_declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &prefab_table,       &tileset_table,       &script_table,   &prefab_check_table, &rules_table,
        &heard_signal_table, &state_machine_table, &animator_table, &path_table,         &state_table,
        &clip_table,         &who_table,           &routine_table,  &point_table,        &text_expression_table,
        &audit_table};
    static const PoolType *const pools[] = {
        &target_pool,     &target_box_pool, &target_grid_pool, &signal_pool,      &body_grid_pool,  &body_pool,
        &body_index_pool, &pile_pool,       &moved_pool,       &overlap_pool,     &strike_pool,     &strike_index_pool,
        &touch_pool,      &variable_pool,   &stats_pool,       &rule_thread_pool, &rule_frame_pool, &stand_in_pool};
    schema_add_table(schema, &expansion_check_table);
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(pools); i++) {
        pool_register(schema, pools[i]);
    }
    targets_declare(schema);
    properties_declare(schema, object_properties);
    flow_words_declare(schema, &action_family);
    condition_words_declare(schema);
    dialogue_declare(schema);
    drops_declare(schema);
    object_words_declare(schema);
    object_conditions_declare(schema);
    variables_declare(schema);
    health_declare(schema);
    component_register(schema, &hurtbox_component);
    component_register(schema, &motion_component);
    motion_words_declare(schema);
    component_register(schema, &solid_component);
    component_register(schema, &dynamics_component);
    controls_declare(schema);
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
    auditor_register(schema, &kit_auditor);
}

void kit_prepare(World *world)
{
    work_renew(world);
    solids_gather(world);
}

void kit_touch(World *world)
{
    WorkKind outer = work_begin(world, WORK_AREAS);
    hitboxes_step(world);
    zones_step(world);
    work_end(world, outer);
}

void kit_end_step(World *world)
{
    variables_sweep(world);
    players_note_input(world);
}

void kit_begin_place(World *world)
{
    world->state->music = NONE;
    variables_note_opening(world);
    for (int32_t player = 0; player < player_count(world); player++) {
        player_get(world, player)->opening_score = player_get(world, player)->score;
    }
}

void kit_retry_place(World *world)
{
    world->state->status = STATUS_PLAYING;
    rule_scripts_end_outlivers(world);
    variables_restore_opening(world);
    for (int32_t player = 0; player < player_count(world); player++) {
        player_get(world, player)->score = player_get(world, player)->opening_score;
    }
}
