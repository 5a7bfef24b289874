#include "modes/shooter/shooter.h"

#include "combat/combat.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/game_area.h"
#include "modes/shooter/hero.h"
#include "world/tags.h"

const EventType wave_event = {.name = "wave", .detail_key = "id"};

static const Field state_fields[] = {
    FIELD_NAME(ShooterState, wave, "wave", .table = &wave_table, .required = true, .help = "The wave being played."),
    FIELD_INT(ShooterState, delay, "delay", .max = SLOT_MAX_STEPS, .help = "Steps until its ships appear."),
    FIELD_FLAG(ShooterState, practice, "practice", .cosmetic = true, .help = "Whether practice has helped the score."),
};

static const Shape state_shape = {SHAPE(ShooterState, state_fields)};

static const char *verify_state(const World *world, const void *item)
{
    (void)world;
    return ((const ShooterState *)item)->wave == NONE ? "the save names no wave" : NULL;
}

const PoolType shooter_pool = {.name = "shooter", .shape = &state_shape, .single = true, .verify = verify_state};

void shooter_declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &game_area_table,  &hero_table,  &ladder_table, &upgrade_table,
        &bonus_ship_table, &level_table, &wave_table,   &wave_order_table,
    };
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    component_register(schema, &hero_component);
    component_register(schema, &upgrade_component);
}

void shooter_prepare(World *world)
{
    for (Area area = AREA_FIELD; area < AREA_COUNT; area++) {
        world->areas[area] = game_area_get(world->content, area);
    }
}

static void spawn_all(World *world, PlacementList placements)
{
    for (int32_t i = 0; i < placements.count; i++) {
        enemies_spawn(world, placements.items[i].foe, placements.items[i].position);
    }
}

static void spawn_wave(World *world)
{
    spawn_all(world, shooter_wave(world)->enemies);
    spawn_all(world, shooter_wave(world)->bonuses);
}

static void begin_wave(World *world, int32_t index)
{
    enemies_clear(world);
    upgrades_clear(world);
    world_end_step(world);
    combat_clear_shots(world);

    const WaveDef *wave = wave_get(world->content, index);
    ShooterState *state = shooter_state(world);
    state->wave = index;
    state->delay = wave->delay;
    world_emit(world, (Event){.type = &wave_event,
                              .detail = wave->id,
                              .position = rect_centre(world->areas[AREA_FIELD]),
                              .effect = CUE(wave->effect)});
    if (state->delay == 0) {
        spawn_wave(world);
    }
}

void shooter_start(World *world, int32_t wave, float life)
{
    hero_spawn(world, life);
    begin_wave(world, wave);
}

void shooter_skip_delay(World *world)
{
    if (shooter_state(world)->delay > 0) {
        shooter_state(world)->delay = 0;
        spawn_wave(world);
    }
}

void shooter_begin_step(World *world)
{
    const InputState *input = &world->input;
    int32_t jump =
        input_pressed(input, ACTION_NEXT_WAVE) - input_pressed(input, ACTION_PREVIOUS_WAVE) +
        (input_pressed(input, ACTION_FORWARD_WAVES) - input_pressed(input, ACTION_BACK_WAVES)) * SHOOTER_WAVE_JUMP;
    if (jump != 0) {
        int32_t last = content_count(world->content, &wave_table) - 1;
        int32_t place = shooter_wave(world)->place + jump;
        begin_wave(world, wave_at_place(world->content, place < 0 ? 0 : place > last ? last : place));
        shooter_state(world)->practice = true;
    }
    if (input_pressed(input, ACTION_EXTRA_LIFE)) {
        hero_reward(world, 1);
        shooter_state(world)->practice = true;
    }
}

static void advance(World *world)
{
    ShooterState *state = shooter_state(world);
    if (state->delay > 0) {
        if (--state->delay == 0) {
            spawn_wave(world);
        }
    } else if (enemies_count(world) + upgrades_count(world) == 0) {
        int32_t next = shooter_wave(world)->place + 1;
        if (next < content_count(world->content, &wave_table)) {
            begin_wave(world, wave_at_place(world->content, next));
        } else {
            combat_clear_shots(world);
            world_finish(world, STATUS_WON);
        }
    }
}

void shooter_end_step(World *world)
{
    hero_climb_ladder(world);
    ObjectId hero = world_hero(world);
    const Health *health = component_get(world, hero, &health_component);
    if (health && !health_is_dead(health)) {
        advance(world);
    } else {
        if (health) {
            object_traits(world, hero)->visible = false;
        }
        world_finish(world, STATUS_LOST);
    }
    world_end_step(world);
}
