// Gathers the runtime's schema, creates games, and runs the parts of a step in order.
#include "game/game.h"

#include "combat/combat.h"
#include "content/loader.h"
#include "kit/heroes.h"
#include "kit/kit.h"
#include "kit/rules/variables.h"
#include "look/screens.h"
#include "modes/duel.h"
#include "world/snapshot.h"

#include <stdlib.h>

// The build lists a mode here for each folder of modes/.
extern const ModePart built_in_modes[];

// Screens are loaded before the input actions that their buttons may name, so those names are checked afterwards.
static void check_button_inputs(Loader *loader)
{
    const Table *screens = content_table(loader->content, &screen_table);
    for (int32_t i = 0; i < screens->ids.count; i++) {
        const Node *buttons = node_get(screens->entries[i].node, "buttons");
        for (int32_t b = 0; buttons && b < buttons->count; b++) {
            const Node *input = node_get(&buttons->children[b], "input");
            if (input && input->kind == NODE_TEXT) {
                action_resolve(loader, input, game_def(loader->content));
            }
        }
    }
}

static const TableType button_input_table = {
    .name = "buttonInputs", .noun = "button", .derived = true, .finish = check_button_inputs};

static int compare_orders(const void *left, const void *right)
{
    return ((const ModePart *)left)->mode->order - ((const ModePart *)right)->mode->order;
}

static void register_built_in_modes(Schema *schema)
{
    ModePart modes[SCHEMA_CAPACITY];
    int32_t count = 0;
    for (; built_in_modes[count].mode; count++) {
        modes[count] = built_in_modes[count];
    }
    qsort(modes, (size_t)count, sizeof *modes, compare_orders);
    for (int32_t i = 0; i < count; i++) {
        mode_register(schema, modes[i].mode);
    }
}

Schema game_schema(void)
{
    Schema schema = {0};
    world_declare(&schema);
    kit_declare(&schema);
    combat_declare(&schema);
    pool_register(&schema, &duel_pool);
    register_built_in_modes(&schema);
    schema_add_table(&schema, &button_input_table);
    return schema;
}

const Mode *game_first_mode(const Content *content)
{
    for (int32_t i = 0; i < mode_count(content); i++) {
        if (mode_get(content, i)->first_place(content) != NONE) {
            return mode_get(content, i);
        }
    }
    return NULL;
}

const Mode *game_options_mode(const Content *content, GameOptions options)
{
    return options.mode != NONE ? mode_get(content, options.mode) : game_first_mode(content);
}

const Mode *game_mode(const World *world)
{
    return world->state->mode == NONE ? NULL : mode_get(world->content, world->state->mode);
}

bool game_is_toy(const World *world)
{
    assert(game_mode(world));
    return game_mode(world)->is_toy && game_mode(world)->is_toy(world);
}

bool game_is_milestone(const World *world, const Event *event)
{
    const Mode *mode = game_mode(world);
    assert(mode);
    return mode->is_milestone ? mode->is_milestone(event) : event->type == mode->place_event;
}

int32_t game_music(const World *world)
{
    assert(game_mode(world));
    if (world->state->music != NONE) {
        return world->state->music;
    }
    return game_mode(world)->music ? game_mode(world)->music(world) : NONE;
}

const char *game_key_of(const char *mode, const char *starting_place, Arena *arena)
{
    return arena_format(arena, "%s%s%s", mode, starting_place[0] ? "-" : "", starting_place);
}

const char *game_key(const World *world, Arena *arena)
{
    const Mode *mode = game_mode(world);
    assert(mode);
    return game_key_of(mode->name, mode->starting_place ? mode->starting_place(world) : "", arena);
}

static const char *derive(World *world)
{
    const Mode *mode = game_mode(world);
    if (!mode || mode->place(world) == NONE) {
        return "the save does not say what is being played";
    }
    world->terrain = NULL;
    world->settings = mode->settings;
    world_pool(world, &signal_pool)->count = 0;
    mode->prepare(world);
    kit_prepare(world);
    return NULL;
}

Game *game_create_empty(const Content *content)
{
    Arena arena = {0};
    Game *game = ARENA_NEW(&arena, Game, 1);
    game->arena = arena;
    game->world = world_create(&game->arena, content);
    game->world->derive = derive;
    kit_prepare(game->world);
    return game;
}

void game_settle(Game *game)
{
    signals_deliver(game->world);
    world_end_step(game->world);
    players_note_heroes(game->world);
    kit_prepare(game->world);
}

static void add_extra_rank(World *world)
{
    float extra = difficulty_get(world->content, world->state->difficulty)->extra_rank;
    int32_t rank = content_find(world->content, &variable_table, "rank");
    if (extra != 0 && rank != NONE) {
        variable_set(world, rank, NO_OBJECT, variable_get(world, rank, NO_OBJECT) + extra);
    }
}

Game *game_create(const Content *content, GameOptions options)
{
    Game *game = game_create_empty(content);
    World *world = game->world;
    const Mode *mode = game_options_mode(content, options);
    assert(mode && "the content has nothing to play: see game_first_mode");
    world->state->combat = random_stream(options.seed, "combat");
    world->state->difficulty = options.difficulty != NONE ? options.difficulty : world->game->difficulty;
    add_extra_rank(world);
    if (options.duel.phase > 0) {
        *duel_of(world) = options.duel;
    }
    world->state->mode = mode_index(content, mode);
    world->settings = mode->settings;
    options.place = options.place != NONE ? options.place : mode->first_place(content);
    mode->start(world, &options);
    world->state->practice |= duel_is_on(world);
    if (options.invulnerable) {
        game_make_invulnerable(game);
    }
    game_settle(game);
    return game;
}

Game *game_retry(const Game *game)
{
    assert(game_mode(game->world));
    Game *again = game_create_empty(game->world->content);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, game->world);
    snapshot_restore(&snapshot, again->world);
    snapshot_free(&snapshot);
    game_mode(again->world)->retry(again->world);
    game_settle(again);
    return again;
}

void game_mark_practice(Game *game)
{
    game->world->state->practice = true;
}

void game_make_invulnerable(Game *game)
{
    for (int32_t player = 0; player < player_count(game->world); player++) {
        Health *health = hero_health(game->world, player);
        if (health) {
            health->immortal = true;
            game_mark_practice(game);
        }
    }
}

static void run_phase(World *world, UpdatePhase phase)
{
    components_run(world, phase);
    signals_deliver(world);
}

bool game_can_step(const Game *game)
{
    return !game_is_over(game) && game->world->state->step < WORLD_LAST_STEP;
}

void game_step_part(Game *game, const InputState *inputs, StepPart part)
{
    World *world = game->world;
    assert(game_mode(world));
    assert(part < STEP_PART_COUNT);
    switch (part) {
    case STEP_INPUT:
        world_begin_step(world, inputs);
        if (game_mode(world)->begin_step) {
            game_mode(world)->begin_step(world);
        }
        kit_prepare(world);
        dialogue_take_input(world);
        run_phase(world, PHASE_INPUT);
        break;
    case STEP_BEHAVIOUR:
        rule_scripts_step(world);
        run_phase(world, PHASE_BEHAVIOUR);
        break;
    case STEP_PHYSICS:
        physics_step(world);
        signals_deliver(world);
        run_phase(world, PHASE_PHYSICS);
        break;
    case STEP_BULLETS:
        combat_step(world);
        break;
    case STEP_HITS:
        kit_touch(world);
        signals_deliver(world);
        break;
    case STEP_ANIMATION:
        run_phase(world, PHASE_ANIMATION);
        run_phase(world, PHASE_RENDER);
        break;
    default:
        rule_scripts_end_step(world);
        world_end_step(world);
        kit_end_step(world);
        game_mode(world)->end_step(world);
        world_end_step(world);
        players_note_heroes(world);
    }
}

void game_step(Game *game, const InputState *inputs)
{
    if (!game_can_step(game)) {
        game->world->event_count = 0;
        return;
    }
    for (StepPart part = 0; part < STEP_PART_COUNT; part++) {
        game_step_part(game, inputs, part);
    }
}

void game_destroy(Game *game)
{
    if (game) {
        Arena arena = game->arena;
        arena_free(&arena);
    }
}
