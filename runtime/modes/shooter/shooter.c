// Runs the shoot-'em-up: begins each wave, spawns its ships on time, and ends the wave or the game.
#include "modes/shooter/shooter.h"

#include "combat/combat.h"
#include "content/translate.h"
#include "kit/heroes.h"
#include "kit/kit.h"
#include "modes/duel.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/game_area.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter_audit.h"
#include "world/player.h"
#include "world/transfer.h"

const EventType wave_event = {.name = "wave", .detail_key = "id"};

static const Field tally_fields[] = {
    FIELD_INT(ShooterTally, upgrades, "upgrades", .max = FIELD_LIMIT,
              .help = "The number of upgrades that have been caught."),
    FIELD_INT(ShooterTally, retries, "retries", .max = FIELD_LIMIT,
              .help = "The number of times that a wave was retried."),
    FIELD_INT(ShooterTally, clean_waves, "cleanWaves", .max = FIELD_LIMIT,
              .help = "The number of waves that were cleared without taking a hit."),
    FIELD_INT(ShooterTally, earlier_hits, "earlierHits", .max = FIELD_LIMIT,
              .help = "The number of hits that were taken before this wave."),
    FIELD_FLOAT(ShooterTally, best_life, "bestLife", .max = HEALTH_MAX_LIFE,
                .help = "The most life that the hero has had."),
};

static const Shape tally_shape = {SHAPE(ShooterTally, tally_fields)};

static const Field state_fields[] = {
    FIELD_NAME(ShooterState, wave, "wave", .table = &wave_table, .help = "The wave that is being played."),
    FIELD_INT(ShooterState, delay, "delay", .max = SLOT_MAX_STEPS,
              .help = "The number of steps until the wave's first ships appear."),
    FIELD_INT(ShooterState, clock, "clock", .max = SLOT_MAX_STEPS,
              .help = "The number of steps since the wave's first ships appeared."),
    FIELD_FLOAT(ShooterState, opening_life, "openingLife", .max = HEALTH_MAX_LIFE, .cosmetic = true,
                .help = "The hero's life when the wave began. A retry restores it."),
    FIELD_STRUCT(ShooterState, tally, "tally", .shape = &tally_shape, .cosmetic = true,
                 .help = "The statistics of this run."),
};

static const Shape state_shape = {SHAPE(ShooterState, state_fields)};

const PoolType shooter_pool = {.name = "shooter", .shape = &state_shape, .single = true};

static void declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &game_area_table,  &hero_table,  &ladder_table, &upgrade_table,
        &bonus_ship_table, &level_table, &wave_table,   &wave_order_table,
    };
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    pool_register(schema, &shooter_pool);
    component_register(schema, &hero_component);
    component_register(schema, &upgrade_component);
    drop_kind_register(schema, &upgrade_drop_kind);
    auditor_register(schema, &shooter_auditor);
}

static void prepare(World *world)
{
    for (Area area = AREA_FIELD; area < AREA_COUNT; area++) {
        world->areas[area] = game_area_get(world->content, area);
    }
}

// Spawns the ships that are due by the wave's clock.
static void spawn_wave(World *world)
{
    const WaveDef *wave = shooter_wave(world);
    if (duel_is_on(world)) {
        const WaveSpawn *usual = wave_find_enemy(wave, duel_of(world)->enemy);
        duel_spawn(world,
                   usual && usual->formation.count == 1 ? usual->position : rect_centre(world->areas[AREA_ENEMIES]));
        return;
    }
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        const WaveSpawn *spawn = wave_spawn_at(wave, i);
        if (spawn->delay == shooter_state(world)->clock) {
            enemies_spawn(world, spawn->hostile, spawn->position, spawn->movement, spawn->entrance);
        }
    }
}

// Advances the wave's clock and spawns the ships that are due. If the field is empty, the clock jumps to the next
// ships, so that the player does not have to wait.
static void reinforce(World *world, bool is_field_empty)
{
    const WaveDef *wave = shooter_wave(world);
    ShooterState *state = shooter_state(world);
    int32_t next = is_field_empty ? wave->last_delay : state->clock + 1;
    for (int32_t i = 0; is_field_empty && wave_spawn_at(wave, i); i++) {
        int32_t delay = wave_spawn_at(wave, i)->delay;
        next = delay > state->clock && delay < next ? delay : next;
    }
    state->clock = next;
    spawn_wave(world);
}

static float most_life(const World *world)
{
    float most = 0;
    for (int32_t player = 0; player < player_count(world); player++) {
        const Health *health = hero_health(world, player);
        most = health ? float_max(most, health->now.life) : most;
    }
    return most;
}

static void begin_wave(World *world, int32_t index)
{
    component_destroy_owners(world, &enemy_component);
    component_destroy_owners(world, &upgrade_component);
    world_end_step(world);
    combat_clear_shots(world);

    const WaveDef *wave = wave_get(world->content, index);
    ShooterState *state = shooter_state(world);
    state->wave = index;
    state->delay = duel_is_on(world) ? 0 : wave->delay;
    state->clock = 0;
    state->opening_life = most_life(world);
    state->tally.earlier_hits = players_tally(world).hits_taken;
    kit_begin_place(world);
    world_emit(world, (Event){.type = &wave_event,
                              .detail = wave->id,
                              .position = rect_centre(world->areas[AREA_FIELD]),
                              .effect = CUE(wave->effect)});
    if (state->delay == 0) {
        spawn_wave(world);
    }
}

float shooter_fair_life(const Content *content, int32_t wave, int32_t difficulty)
{
    const HealthDef *health = blueprint_settings(&hero_def(content)->ship.blueprint, &health_component);
    float life = float_max(health->life, wave_get(content, wave)->fair_life);
    return float_min(life + (float)difficulty_get(content, difficulty)->extra_life, HEALTH_MAX_LIFE);
}

static void launch(World *world, int32_t wave, float life)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        hero_spawn(world, life > 0 ? life : shooter_fair_life(world->content, wave, world->state->difficulty));
    }
    begin_wave(world, wave);
}

static int32_t first_place(const Content *content)
{
    return content_count(content, &wave_table) > 0 ? wave_at_rank(content, 0) : NONE;
}

static void start(World *world, const GameOptions *options)
{
    prepare(world);
    launch(world, options->place, options->life);
    world->state->practice = options->place != first_place(world->content) || options->life > 0;
}

static void retry(World *world)
{
    ShooterState *state = shooter_state(world);
    float fair_life = shooter_fair_life(world->content, state->wave, world->state->difficulty);
    for (int32_t player = 0; player < player_count(world); player++) {
        object_destroy(world, player_get(world, player)->hero);
    }
    world_end_step(world);
    kit_retry_place(world);
    tally_count(&state->tally.retries);
    launch(world, state->wave, float_max(state->opening_life, fair_life));
}

void shooter_show_whole_wave(World *world)
{
    const WaveDef *wave = shooter_wave(world);
    component_destroy_owners(world, &enemy_component);
    world_end_step(world);
    shooter_state(world)->delay = 0;
    shooter_state(world)->clock = wave->last_delay;
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        const WaveSpawn *spawn = wave_spawn_at(wave, i);
        enemies_spawn(world, spawn->hostile, spawn->position, spawn->movement, (EntranceDef){0});
    }
}

static bool has_arrived(const World *world, const WaveSpawn *spawn)
{
    return shooter_state(world)->delay == 0 && spawn->delay <= shooter_state(world)->clock && !duel_is_on(world);
}

// Returns whether a spawn has happened in `world`, while no equal spawn has happened in `other`.
static bool is_only_in(const World *world, const WaveSpawn *spawn, const World *other)
{
    int32_t blueprint =
        translate_index(world->content, other->content, &blueprint_table, spawn->hostile->ship.blueprint.index);
    int32_t movement = translate_index(world->content, other->content, &movement_table, spawn->movement);
    bool has_twin = false;
    for (int32_t i = 0; wave_spawn_at(shooter_wave(other), i) && !has_twin; i++) {
        const WaveSpawn *twin = wave_spawn_at(shooter_wave(other), i);
        has_twin = twin->hostile->ship.blueprint.index == blueprint && twin->movement == movement &&
                   vec_is_zero(vec_subtract(twin->position, spawn->position)) && has_arrived(other, twin);
    }
    return has_arrived(world, spawn) && !has_twin;
}

// A ship does not remember its spawn, so when an edit removes a spawn, the nearest ship of that kind is removed.
static void reload(World *world, const World *before)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        hero_reload(world, player_hero(world, player), before);
    }
    for (int32_t i = 0; wave_spawn_at(shooter_wave(before), i); i++) {
        const WaveSpawn *was = wave_spawn_at(shooter_wave(before), i);
        if (is_only_in(before, was, world)) {
            transfer_remove_nearest(
                world,
                translate_index(before->content, world->content, &blueprint_table, was->hostile->ship.blueprint.index),
                was->position, INFINITY);
        }
    }
    for (int32_t i = 0; wave_spawn_at(shooter_wave(world), i); i++) {
        const WaveSpawn *now = wave_spawn_at(shooter_wave(world), i);
        if (is_only_in(world, now, before)) {
            enemies_spawn(world, now->hostile, now->position, now->movement, (EntranceDef){0});
        }
    }
}

// Obeys the practice controls, which belong to the first player.
static void begin_step(World *world)
{
    const InputState *input = player_input(world, 0);
    int32_t jump =
        input_pressed(input, ACTION_NEXT_WAVE) - input_pressed(input, ACTION_PREVIOUS_WAVE) +
        (input_pressed(input, ACTION_FORWARD_WAVES) - input_pressed(input, ACTION_BACK_WAVES)) * SHOOTER_WAVE_JUMP;
    if (jump != 0) {
        int32_t last = content_count(world->content, &wave_table) - 1;
        int32_t rank = shooter_wave(world)->rank + jump;
        rank = rank > last ? last : rank;
        begin_wave(world, wave_at_rank(world->content, rank < 0 ? 0 : rank));
        world->state->practice = true;
    }
    if (input_pressed(input, ACTION_EXTRA_LIFE)) {
        hero_reward(world, player_hero(world, 0), 1);
        world->state->practice = true;
    }
}

static void advance(World *world)
{
    ShooterState *state = shooter_state(world);
    if (state->delay > 0) {
        if (--state->delay == 0) {
            spawn_wave(world);
        }
    } else if (state->clock < shooter_wave(world)->last_delay && !duel_is_on(world)) {
        reinforce(world, enemies_count(world) == 0);
    } else if (enemies_count(world) + component_count(world, &upgrade_component) == 0) {
        int32_t next = shooter_wave(world)->rank + 1;
        if (players_tally(world).hits_taken == state->tally.earlier_hits) {
            tally_count(&state->tally.clean_waves);
        }
        if (next < content_count(world->content, &wave_table) && !duel_is_on(world)) {
            begin_wave(world, wave_at_rank(world->content, next));
        } else {
            combat_clear_shots(world);
            world_finish(world, STATUS_WON);
        }
    }
}

// Moves the heroes on the ladder, and ends the wave or the game. A ship that is out has exploded, so it is hidden.
static void end_step(World *world)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        ObjectId hero = player_hero(world, player);
        hero_climb_ladder(world, hero);
        if (object_exists(world, hero) && player_is_out(world, player)) {
            object_traits(world, hero)->visible = false;
        }
    }
    ShooterTally *tally = &shooter_state(world)->tally;
    tally->best_life = float_max(tally->best_life, most_life(world));
    if (players_are_out(world)) {
        world_finish(world, STATUS_LOST);
    } else if (!dialogue_awaits_answer(world)) {
        advance(world);
    }
}

static int32_t place(const World *world)
{
    return shooter_state(world)->wave;
}

static int32_t music(const World *world)
{
    return shooter_wave(world)->sound_track;
}

static const char *const readouts[] = {
    [READOUT_WAVE] = "wave",
    [READOUT_WAVE_NUMBER] = "waveNumber",
    [READOUT_WAVES] = "waves",
    [READOUT_WAVE_TITLE] = "waveTitle",
    [READOUT_LEVEL] = "level",
    [READOUT_LEVEL_TITLE] = "levelTitle",
    NULL,
};

static Rect usual_field(const Content *content)
{
    return game_area_get(content, AREA_FIELD);
}

const Mode shooter_mode = {
    .name = "shooter",
    .order = 1,
    .place_key = "wave",
    .places = &wave_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .reload = reload,
    .begin_step = begin_step,
    .end_step = end_step,
    .settings = {.hero_forward = {0, -1}, .enemy_forward = {0, 1}, .homes_on_static_bodies = true},
    .music = music,
    .readouts = readouts,
    .place_event = &wave_event,
    .place_order = &wave_order_table,
    .usual_field = usual_field,
};
