#include "game/game.h"

#include "combat/combat.h"
#include "modes/shooter/shooter.h"
#include "world/snapshot.h"
#include "world/tags.h"

static const PoolType *const pools[] = {&shooter_pool, COMBAT_POOLS};

Schema game_schema(void)
{
    Schema schema = {0};
    world_declare(&schema);
    combat_declare(&schema);
    shooter_declare(&schema);
    return schema;
}

bool game_is_playable(const Content *content)
{
    return content_count(content, &wave_table) > 0;
}

Game *game_create_empty(const Content *content)
{
    Arena arena = {0};
    Game *game = ARENA_NEW(&arena, Game, 1);
    game->arena = arena;
    game->world = world_create(&game->arena, content, pools, COUNT_OF(pools));
    shooter_prepare(game->world);
    return game;
}

Game *game_create(const Content *content, GameOptions options)
{
    Game *game = game_create_empty(content);
    World *world = game->world;
    int32_t first_wave = wave_at_place(content, 0);
    int32_t wave = options.wave != NONE ? options.wave : first_wave;
    world->state->combat = random_stream(options.seed, "combat");
    world->state->difficulty = options.difficulty != NONE ? options.difficulty : world->game->difficulty;
    shooter_start(world, wave, options.life);
    shooter_state(world)->practice = wave != first_wave || options.life > 0;
    if (options.invulnerable) {
        game_make_invulnerable(game);
    }
    world_end_step(world);
    return game;
}

Game *game_retry(const Game *game)
{
    Game *again = game_create_empty(game->world->content);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, game->world);
    snapshot_restore(&snapshot, again->world);
    snapshot_free(&snapshot);
    shooter_retry(again->world);
    world_end_step(again->world);
    return again;
}

void game_mark_practice(Game *game)
{
    shooter_state(game->world)->practice = true;
}

void game_make_invulnerable(Game *game)
{
    Health *health = component_get(game->world, world_hero(game->world), &health_component);
    if (health) {
        health->immortal = true;
        game_mark_practice(game);
    }
}

void game_step(Game *game, const InputState *input)
{
    World *world = game->world;
    if (game_is_over(game) || world->state->step == WORLD_LAST_STEP) {
        world->event_count = 0;
        return;
    }
    world_begin_step(world, input);
    shooter_begin_step(world);
    components_run(world, PHASE_INPUT);
    components_run(world, PHASE_BEHAVIOUR);
    components_run(world, PHASE_PHYSICS);
    combat_step(world);
    components_run(world, PHASE_ANIMATION);
    components_run(world, PHASE_RENDER);
    world_end_step(world);
    shooter_end_step(world);
}

void game_destroy(Game *game)
{
    if (game) {
        Arena arena = game->arena;
        arena_free(&arena);
    }
}
