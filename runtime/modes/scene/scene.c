// Runs the scene mode: fills a scene with its objects, changes scenes, and ends the game.
#include "modes/scene/scene.h"

#include "combat/combat.h"
#include "combat/enemy_controller.h"
#include "kit/heroes.h"
#include "kit/kit.h"
#include "kit/rules/language.h"
#include "kit/rules/variables.h"
#include "kit/scripts/rule_scripts.h"
#include "kit/touches.h"
#include "kit/zones.h"
#include "modes/duel.h"
#include "modes/scene/scene_audit.h"
#include "modes/scene/scene_reload.h"
#include "world/player.h"
#include "world/transform.h"

enum { LONGEST_WAIT = 1000000 };

// Shots fly this many pixels beyond everything that the scene starts with.
#define FIELD_MARGIN 2000.0F

const EventType scene_event = {.name = "scene", .detail_key = "id"};

static const Field state_fields[] = {
    FIELD_NAME(SceneState, scene, "scene", .table = &scene_table, .help = "The scene that is being played."),
    FIELD_NAME(SceneState, first, "first", .table = &scene_table, .cosmetic = true,
               .help = "The scene in which the game began."),
    FIELD_INT(SceneState, began, "began", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step in which the current scene began."),
    FIELD_NAME(SceneState, next, "next", .table = &scene_table,
               .help = "The scene to which a rule has asked to change."),
    FIELD_INT(SceneState, wait, "wait", .max = LONGEST_WAIT,
              .help = "The number of steps until the next scene begins."),
    FIELD_FLOAT(SceneState, life, "life", .max = HEALTH_MAX_LIFE,
                .help = "The life with which the hero starts each scene, or 0 for the life that the content gives."),
    FIELD_FLOAT(SceneState, extra_life, "extraLife", .max = HEALTH_MAX_LIFE,
                .help = "The life that the difficulty adds to the hero in each scene."),
};

static const Shape state_shape = {SHAPE(SceneState, state_fields)};

const PoolType scene_pool = {.name = "scene", .shape = &state_shape, .single = true};

static void prepare(World *world)
{
    const SceneDef *scene = scene_now(world);
    world->terrain = &scene->terrain;
    for (Area area = AREA_FIELD; area < AREA_COUNT; area++) {
        world->areas[area] = rect_grow(scene->extent, FIELD_MARGIN);
    }
}

static void populate(World *world, const SceneDef *scene)
{
    for (int32_t i = 0; i < scene->objects.count; i++) {
        blueprint_spawn(world, &scene->objects.items[i], NO_OBJECT, scene->objects.items[i].traits.position);
    }
    for (int32_t i = 0; i < scene->terrain.maps.count; i++) {
        tile_map_spawn(world, &scene->terrain.maps.items[i]);
    }
}

// The enemy of a duel stands this many pixels to the hero's right.
#define DUEL_DISTANCE 160.0F

static void begin_duel(World *world)
{
    const Health *hero = hero_health(world, 0);
    const Pool *healths = component_pool(world, &health_component)->pool;
    for (const Health *health = healths->items, *end = health + healths->count; health < end; health++) {
        if (health->now.team != (hero ? hero->now.team : TEAM_HERO)) {
            object_destroy(world, health->base.owner);
        }
    }
    duel_spawn(world, hero ? vec_add(transform_world(world, hero->base.owner)->position, (Vec2){DUEL_DISTANCE, 0})
                           : rect_centre(scene_now(world)->extent));
}

static void begin_scene(World *world, int32_t index)
{
    SceneState *state = scene_state(world);
    bool is_immortal = hero_health(world, 0) && hero_health(world, 0)->immortal;
    object_destroy_all(world);
    rule_scripts_carry_on(world, CARRY_IF_GAME_VARIABLE);
    world_end_step(world);
    combat_clear_shots(world);
    world_pool(world, &touch_pool)->count = 0;
    variables_forget_local(world);
    kit_begin_place(world);

    *state = (SceneState){index, state->first,        world->state->step,
                          NONE,  .life = state->life, .extra_life = state->extra_life};
    prepare(world);
    populate(world, scene_now(world));
    if (duel_is_on(world)) {
        begin_duel(world);
    }
    for (int32_t player = 0; player < player_count(world); player++) {
        player_get(world, player)->hero = NO_OBJECT; // A scene need not have a hero.
        Health *health = hero_health(world, player);
        if (!health) {
            continue;
        }
        health->immortal = is_immortal;
        health->now.life = state->life > 0 ? state->life : health->now.life;
        health->now.max_life = float_max(health->now.max_life, health->now.life);
        health_add_starting_life(health, state->extra_life);
    }

    world_emit(world, (Event){.type = &scene_event, .detail = scene_now(world)->id});
}

static void start(World *world, const GameOptions *options)
{
    int32_t scene = options->place;
    float life = options->life;
    float extra_life = life > 0 ? 0 : (float)difficulty_get(world->content, world->state->difficulty)->extra_life;
    *scene_state(world) = (SceneState){
        .first = scene, .life = float_min(life, HEALTH_MAX_LIFE), .extra_life = float_min(extra_life, HEALTH_MAX_LIFE)};
    world->state->practice =
        life > 0 || content_find(world->content, &offered_scene_table, scene_get(world->content, scene)->id) == NONE;
    begin_scene(world, scene);
}

static void retry(World *world)
{
    kit_retry_place(world);
    begin_scene(world, scene_state(world)->scene);
}

static void end_step(World *world)
{
    SceneState *state = scene_state(world);
    if (world->state->status != STATUS_PLAYING) {
        return;
    }
    if (state->next != NONE && state->wait == 0) {
        begin_scene(world, state->next);
    } else if (state->next != NONE) {
        state->wait--;
    } else if (players_are_out(world)) {
        world_finish(world, STATUS_LOST);
    } else if (duel_is_on(world) && enemies_count(world) == 0) {
        world_finish(world, STATUS_WON);
    }
}

typedef struct {
    int32_t who;
    int32_t scene, wait;
} Change;

// Only the first of several requests counts.
static void change(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)target;
    const Change *asked = settings;
    SceneState *state = scene_state(context->world);
    if (state->scene != NONE && state->next == NONE) {
        state->next = asked->scene != NONE ? asked->scene : state->scene;
        state->wait = asked->wait;
    }
}

static const Need needs_scene = {
    .mode = "scene",
    .reason =
        "this action works only in a scene, and no scene has this object; to end the game, use \"win\" or \"lose\""};

static const ActionType actions[] = {
    ACTION_WITH(
        &needs_scene, Change, change,
        FIELD_NAME(Change, scene, "changeScene", .table = &scene_table,
                   .help = "Changes to this scene at the end of the step. By default the current scene starts again.",
                   .example = "This exit leads to another scene after half a second. "
                              "{'scenes': {'cave': {'title': 'The cave'}}} "
                              "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': "
                              "{'tag': 'hero'}, 'rules': {'entered': [{'changeScene': 'cave', 'after': 30}]}}}"),
        FIELD_INT(Change, wait, "after", .max = LONGEST_WAIT,
                  .help =
                      "How long the game goes on before the scene changes, in steps. The view fades out in that time."),
        FIELD_NOBODY(Change)),
};

static void declare(Schema *schema)
{
    schema_add_table(schema, &scene_table);
    schema_add_table(schema, &offered_scene_table);
    pool_register(schema, &scene_pool);
    auditor_register(schema, &scene_auditor);
    actions_declare(schema, actions, COUNT_OF(actions));
}

static int32_t first_place(const Content *content)
{
    if (content_count(content, &offered_scene_table) > 0) {
        return content_find(content, &scene_table, content_id(content, &offered_scene_table, 0));
    }
    return content_count(content, &scene_table) > 0 ? 0 : NONE;
}

static int32_t place(const World *world)
{
    return scene_state(world)->scene;
}

static const char *starting_place(const World *world)
{
    const SceneState *state = scene_state(world);
    return content_id(world->content, &scene_table, state->first != NONE ? state->first : state->scene);
}

static int32_t music(const World *world)
{
    return scene_now(world)->music;
}

static bool is_milestone(const Event *event)
{
    return event->type == &scene_event || event->type == &reached_event;
}

static bool is_toy(const World *world)
{
    return scene_now(world)->is_toy;
}

static const char *const readouts[] = {
    [READOUT_SCENE_TITLE] = "sceneTitle",
    [READOUT_SCENE_CAPTION] = "sceneCaption",
    NULL,
};

const Mode scene_mode = {
    .name = "scene",
    .order = 2,
    .place_key = "scene",
    .places = &scene_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .reload = scene_reload,
    .end_step = end_step,
    .starting_place = starting_place,
    .music = music,
    .readouts = readouts,
    .place_event = &scene_event,
    .is_milestone = is_milestone,
    .is_toy = is_toy,
};
