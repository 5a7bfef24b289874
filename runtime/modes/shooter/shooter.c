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
    FIELD_INT(ShooterState, clock, "clock", .max = SLOT_MAX_STEPS, .help = "Steps since they did."),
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

// Spawns the ships that are due by the wave's clock.
static void spawn_wave(World *world)
{
    const WaveDef *wave = shooter_wave(world);
    for (int32_t i = 0; wave_placement(wave, i); i++) {
        const PlacementDef *placement = wave_placement(wave, i);
        if (placement->delay == shooter_state(world)->clock) {
            enemies_spawn(world, placement->foe, placement->position, placement->movement, placement->entrance);
        }
    }
}

// Nobody is kept waiting in an empty field: the clock then jumps to the next ships.
static void reinforce(World *world, bool is_field_empty)
{
    const WaveDef *wave = shooter_wave(world);
    ShooterState *state = shooter_state(world);
    int32_t next = is_field_empty ? wave->last_delay : state->clock + 1;
    for (int32_t i = 0; is_field_empty && wave_placement(wave, i); i++) {
        int32_t delay = wave_placement(wave, i)->delay;
        next = delay > state->clock && delay < next ? delay : next;
    }
    state->clock = next;
    spawn_wave(world);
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
    state->clock = 0;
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

void shooter_show_whole_wave(World *world)
{
    const WaveDef *wave = shooter_wave(world);
    enemies_clear(world);
    world_end_step(world);
    shooter_state(world)->delay = 0;
    shooter_state(world)->clock = wave->last_delay;
    for (int32_t i = 0; wave_placement(wave, i); i++) {
        const PlacementDef *placement = wave_placement(wave, i);
        enemies_spawn(world, placement->foe, placement->position, placement->movement, (EntranceDef){0});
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
    } else if (state->clock < shooter_wave(world)->last_delay) {
        reinforce(world, enemies_count(world) == 0);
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
