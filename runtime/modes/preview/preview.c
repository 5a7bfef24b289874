// Sets up the emitter and the target, fires the pattern once, and ends the game when nothing is left of it.
#include "modes/preview/preview.h"

#include "combat/combat.h"
#include "combat/patterns/emitters.h"
#include "combat/patterns/pattern_def.h"
#include "combat/shots/tails.h"
#include "content/loader.h"
#include "kit/hurtbox.h"
#include "kit/rules/variables.h"
#include "world/player.h"
#include "world/transform.h"

// Bullets that never leave are shown for this many steps after their emitter has ended.
enum { MOST_IDLE_STEPS = 1800 };

// These are shares of the field's height, from its top.
#define EMITTER_DEPTH 0.25F
#define TARGET_DEPTH 0.85F

static const Field state_fields[] = {
    FIELD_NAME(PreviewState, pattern, "pattern", .table = &pattern_table, .help = "The pattern that is being shown."),
    FIELD_OBJECT(PreviewState, emitter, "emitter", .help = "The object that fires the pattern."),
    FIELD_FLAG(PreviewState, has_fired, "hasFired", .help = "Whether the pattern has been started."),
    FIELD_INT(PreviewState, idle_steps, "idleSteps", .max = MOST_IDLE_STEPS,
              .help = "The number of steps since the pattern's emitter ended."),
};

static const Shape state_shape = {SHAPE(PreviewState, state_fields)};

static const PoolType state_pool = {.name = "patternPreview", .shape = &state_shape, .single = true};

PreviewState *preview_state(const World *world)
{
    return world_pool(world, &state_pool)->items;
}

static void choose_weapons(Loader *loader);

// Its one entry is an array with a weapon for each pattern.
static const TableType weapon_choice_table = {
    .name = "patternWeapons", .noun = "weapon", .derived = true, .finish = choose_weapons};

static void choose_weapons(Loader *loader)
{
    const Content *content = loader->content;
    const WeaponDef **chosen = ARENA_NEW(loader->arena, const WeaponDef *, content_count(content, &pattern_table));
    const TableType *const tables[] = {&enemy_weapon_table, &hero_weapon_table};
    for (int32_t t = 0; t < COUNT_OF(tables); t++) {
        for (int32_t i = 0; i < content_count(content, tables[t]); i++) {
            const WeaponDef *weapon = content_entry(content, tables[t], i);
            if (weapon->pattern != NONE && !chosen[weapon->pattern]) {
                chosen[weapon->pattern] = weapon;
            }
        }
    }
    for (int32_t pattern = 0; pattern < content_count(content, &pattern_table); pattern++) {
        if (!chosen[pattern]) {
            const char *id = arena_format(loader->arena, "patterns.%s", content_id(content, &pattern_table, pattern));
            chosen[pattern] = weapon_add_plain(loader, id, pattern);
        }
    }
    loader_add(loader, &weapon_choice_table, "all", (void *)chosen);
}

const WeaponDef *preview_weapon(const Content *content, int32_t pattern)
{
    return ((const WeaponDef *const *)content_entry(content, &weapon_choice_table, 0))[pattern];
}

int32_t preview_rank_variable(const Content *content)
{
    return content_find(content, &variable_table, "rank");
}

static void declare(Schema *schema)
{
    schema_add_table(schema, &weapon_choice_table);
    schema_add_name(schema, &name_table, "hero");
    schema_add_name(schema, &name_table, "emitter");
    pool_register(schema, &state_pool);
}

static int32_t first_place(const Content *content)
{
    (void)content;
    return NONE;
}

static int32_t place(const World *world)
{
    return preview_state(world)->pattern;
}

static void prepare(World *world)
{
    Rect field = {0, 0, (float)world->game->width, (float)world->game->height};
    for (int32_t i = mode_count(world->content) - 1; i >= 0; i--) {
        const Mode *mode = mode_get(world->content, i);
        field = mode->usual_field ? mode->usual_field(world->content) : field;
    }
    world->areas[AREA_FIELD] = world->areas[AREA_ENEMIES] = world->areas[AREA_HERO] = field;
}

static ObjectId add_object(World *world, const char *name, float depth, bool is_hero)
{
    Rect field = world->areas[AREA_FIELD];
    Traits traits;
    shape_defaults(&traits_shape, &traits);
    traits.position = (Vec2){rect_centre(field).x, float_mix(field.top, field.bottom, depth)};
    traits.name = content_find(world->content, &name_table, name);
    name_set_put(&traits.tags, world->hero_tag, is_hero);
    return object_create(world, &traits, NO_OBJECT);
}

// Homing bullets seek only what has a hurtbox.
static void add_target(World *world)
{
    ObjectId target = add_object(world, "hero", TARGET_DEPTH, true);
    Health *health = component_add(world, target, &health_component, NULL);
    if (health) {
        health->now.team = TEAM_HERO;
        health->now.look.life_bar = LIFE_BAR_NONE;
        component_add(world, target, &hurtbox_component, NULL);
    }
}

static void begin_pattern(World *world, int32_t pattern)
{
    prepare(world);
    add_target(world);
    *preview_state(world) = (PreviewState){pattern, .emitter = add_object(world, "emitter", EMITTER_DEPTH, false)};
}

static void start(World *world, const GameOptions *options)
{
    begin_pattern(world, options->place);
    int32_t rank = preview_rank_variable(world->content);
    variable_set(world, rank, preview_state(world)->emitter,
                 options->has_rank ? options->rank : variable_def(world->content, rank)->initial);
}

static void retry(World *world)
{
    world->state->status = STATUS_PLAYING;
    combat_clear_shots(world);
    object_destroy_all(world);
    begin_pattern(world, place(world));
}

Vec2 preview_target(const World *world)
{
    ObjectId target = player_hero(world, 0);
    return object_exists(world, target) ? transform_world(world, target)->position
                                        : rect_centre(world->areas[AREA_FIELD]);
}

void preview_put_target(World *world, Vec2 point)
{
    if (object_exists(world, player_hero(world, 0))) {
        transform_set_world_position(world, player_hero(world, 0),
                                     rect_confine(world->areas[AREA_FIELD], point, (Vec2){0, 0}));
    }
}

// The pattern starts in the first step, and not with the game, so that the rank can still be set.
static void begin_step(World *world)
{
    PreviewState *state = preview_state(world);
    const InputState *input = player_input(world, 0);
    preview_put_target(world, input->pointing
                                  ? input_pointer(input)
                                  : vec_add(preview_target(world), vec_scale(input_move(input), PREVIEW_TARGET_SPEED)));
    if (!state->has_fired && object_exists(world, state->emitter)) {
        Emitter emitter = emitter_on(world, state->emitter, (Vec2){0, 0}, (Vec2){0, 1});
        weapon_fire(world, preview_weapon(world->content, state->pattern), &emitter);
    }
    state->has_fired = true;
}

// It sets the status itself, because world_finish would play the fanfare of a victory.
static void end_step(World *world)
{
    PreviewState *state = preview_state(world);
    bool is_firing = world_pool(world, &emitter_pool)->count + world_pool(world, &helper_pool)->count > 0;
    int32_t shots = bullets_count(world) + world_pool(world, &beam_pool)->count + world_pool(world, &tail_pool)->count;
    state->idle_steps = is_firing ? 0 : state->idle_steps + 1;
    if (!is_firing && (shots == 0 || state->idle_steps >= MOST_IDLE_STEPS)) {
        world->state->status = STATUS_WON;
    }
}

static bool is_toy(const World *world)
{
    (void)world;
    return true;
}

const Mode preview_mode = {
    .name = "preview",
    .order = 100,
    .place_key = "pattern",
    .places = &pattern_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .begin_step = begin_step,
    .end_step = end_step,
    .settings = {.hero_forward = {0, -1}, .enemy_forward = {0, 1}, .has_harmless_shots = true},
    .is_toy = is_toy,
    .is_tool = true,
};
