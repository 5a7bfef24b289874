#include "autopilot/autopilot.h"

#include "autopilot/dungeon/dungeon_pilot.h"
#include "autopilot/scene/scene_pilot.h"
#include "autopilot/shooter/goal.h"
#include "combat/bullets_controller.h"
#include "world/snapshot.h"
#include "world/tags.h"

#include <string.h>

const char *const skill_words[] = {"best", "human", NULL};

typedef struct {
    int32_t reaction;     // steps from seeing something to the first key that answers it
    int32_t interval;     // steps between plans
    int32_t horizon;      // steps that it looks ahead
    int32_t random_tries; // routes that it makes up when no simple one is safe
    bool foresees;
    float blur;         // how far off its idea of a bullet's place may be, in pixels
    float misjudgement; // and its idea of a bullet's speed, as a share
    float margin;       // the room that it tries to leave around its hit box
} Ability;

static const Ability abilities[] = {
    [SKILL_BEST] = {.interval = 4, .horizon = 48, .random_tries = 160, .foresees = true},
    [SKILL_HUMAN] = {.reaction = 15, .interval = 8, .horizon = 26, .blur = 6, .misjudgement = 0.2F, .margin = 3},
};

struct Autopilot {
    Arena arena;
    const Ability *ability;
    Random random;
    Game *copy;
    Snapshot picture; // of the game as it expects it to be when its next choice takes effect
    Aim aim;
    Route route;
    Keys decided[ROUTE_STEPS]; // for the coming steps, and too late to change
    int32_t decided_count;
    int32_t next_step;
    int32_t dodging_steps;
    ScenePilot guide;    // for scenes
    DungeonPilot delver; // for dungeons
};

Autopilot *autopilot_create(const Content *content, Skill skill, uint64_t seed)
{
    Arena arena = {0};
    Autopilot *autopilot = ARENA_NEW(&arena, Autopilot, 1);
    *autopilot = (Autopilot){.arena = arena,
                             .ability = &abilities[skill],
                             .random = random_stream(seed, "autopilot"),
                             .copy = game_create_empty(content),
                             .next_step = NONE,
                             .guide = {.random = random_stream(seed, "explorer")}};
    autopilot->delver = (DungeonPilot){
        .copy = autopilot->copy, .is_human = skill == SKILL_HUMAN, .errands.random = random_stream(seed, "delver")};
    return autopilot;
}

void autopilot_destroy(Autopilot *autopilot)
{
    if (autopilot) {
        game_destroy(autopilot->copy);
        snapshot_free(&autopilot->picture);
        snapshot_free(&autopilot->delver.picture);
        scene_pilot_free(&autopilot->guide);
        Arena arena = autopilot->arena;
        arena_free(&arena);
    }
}

bool autopilot_is_stuck(const Autopilot *autopilot)
{
    return scene_pilot_is_stuck(&autopilot->guide) || dungeon_pilot_is_stuck(&autopilot->delver);
}

int32_t autopilot_dodging_steps(const Autopilot *autopilot)
{
    return autopilot->dodging_steps;
}

static InputState press(Keys keys)
{
    return (InputState){
        .move_x = keys.x * INPUT_AXIS_FULL, .move_y = keys.y * INPUT_AXIS_FULL, .held = action_bit(ACTION_FIRE)};
}

// Takes from the copy what a person couldn't know, and adds the care that a person would take.
static void cloud(Autopilot *autopilot, World *world, ObjectId hero)
{
    const Ability *ability = autopilot->ability;
    world->state->combat = random_stream(random_bits(&autopilot->random), "guess");
    Bullets bullets = bullets_of(world);
    for (int32_t i = 0; i < bullets.count; i++) {
        bullets.x[i] += random_float(&autopilot->random, -ability->blur, ability->blur);
        bullets.y[i] += random_float(&autopilot->random, -ability->blur, ability->blur);
        float haste = 1 + random_float(&autopilot->random, -ability->misjudgement, ability->misjudgement);
        bullets.vx[i] *= haste;
        bullets.vy[i] *= haste;
    }
    Hurtbox *hurtbox = component_get(world, hero, &hurtbox_component);
    if (hurtbox) {
        HitArea *area = &hurtbox->now.area;
        const Body *body = &object_traits(world, hero)->body;
        area->width = (area->width > 0 ? area->width : body->width) + 2 * ability->margin;
        area->height = (area->height > 0 ? area->height : body->height) + 2 * ability->margin;
    }
}

static Health *hero_health(const World *world)
{
    return component_get(world, world_hero(world), &health_component);
}

// Puts the copy where the game will be after the steps that are decided. Gives false if there is nothing left to plan.
static bool picture_the_future(Autopilot *autopilot, const Game *game)
{
    World *world = autopilot->copy->world;
    snapshot_take(&autopilot->picture, game->world);
    snapshot_restore(&autopilot->picture, world);
    if (!hero_health(world) || autopilot->ability->foresees) {
        return hero_health(world) != NULL;
    }
    cloud(autopilot, world, world_hero(world));
    Flag immortal = hero_health(world)->immortal;
    hero_health(world)->immortal = true; // a hit in these steps can't be helped
    for (int32_t i = 0; i < autopilot->decided_count; i++) {
        InputState input = press(autopilot->decided[i]);
        game_step(autopilot->copy, &input);
    }
    if (!hero_health(world)) {
        return false;
    }
    hero_health(world)->immortal = immortal;
    snapshot_take(&autopilot->picture, world);
    return true;
}

// For how many steps a route is safe, up to the horizon.
static int32_t try_route(Autopilot *autopilot, const Route *route)
{
    Game *copy = autopilot->copy;
    snapshot_restore(&autopilot->picture, copy->world);
    for (int32_t step = 0; step < autopilot->ability->horizon && !game_is_over(copy); step++) {
        InputState input = press(route->keys[step]);
        game_step(copy, &input);
        const Health *health = hero_health(copy->world);
        if (!health || health_is_dead(health) || health->hit_step == copy->world->state->step) {
            return step;
        }
    }
    return autopilot->ability->horizon;
}

typedef struct {
    Route route;
    int32_t safe_steps;
} Prospect;

// Keeps the safest route so far, and gives whether that is safe all the way.
static bool consider(Autopilot *autopilot, Prospect *choice, const Route *route)
{
    int32_t safe_steps = try_route(autopilot, route);
    if (safe_steps > choice->safe_steps) {
        *choice = (Prospect){*route, safe_steps};
    }
    return choice->safe_steps == autopilot->ability->horizon;
}

static Route choose_route(Autopilot *autopilot, const Journey *journey)
{
    const Ability *ability = autopilot->ability;
    Prospect choice = {.safe_steps = NONE};
    Route route = route_direct(journey);
    if (consider(autopilot, &choice, &route)) {
        return route;
    }
    autopilot->dodging_steps += ability->interval;

    Route menu[ROUTE_MENU_SIZE];
    route_menu(journey, menu);
    bool is_safe = false;
    for (int32_t i = 0; i < ROUTE_MENU_SIZE && !is_safe; i++) {
        bool is_repeat = i > 0 && memcmp(menu[i].keys, menu[i - 1].keys, sizeof menu[i].keys) == 0;
        is_safe = !is_repeat && consider(autopilot, &choice, &menu[i]);
    }
    // The way out that it found last time may be one that no simple route takes.
    route = route_rest(&autopilot->route, ability->interval);
    is_safe = is_safe || consider(autopilot, &choice, &route);
    for (int32_t i = 0; i < ability->random_tries && !is_safe; i++) {
        route = route_random(journey, &autopilot->random);
        is_safe = consider(autopilot, &choice, &route);
    }
    return choice.route;
}

static void plan(Autopilot *autopilot, const Game *game)
{
    int32_t interval = autopilot->ability->interval;
    if (picture_the_future(autopilot, game)) {
        Journey journey = goal_choose(&autopilot->aim, autopilot->copy->world, interval, &autopilot->random);
        autopilot->route = choose_route(autopilot, &journey);
    } else {
        autopilot->route = (Route){0};
    }
    memcpy(autopilot->decided + autopilot->decided_count, autopilot->route.keys, (size_t)interval * sizeof(Keys));
    autopilot->decided_count += interval;
}

InputState autopilot_input(Autopilot *autopilot, const Game *game)
{
    if (game_is_over(game)) {
        return (InputState){0};
    }
    if (game_mode(game->world)->kind == MODE_SCENE) {
        return scene_pilot_input(&autopilot->guide, game);
    }
    if (game_mode(game->world)->kind == MODE_DUNGEON) {
        return dungeon_pilot_input(&autopilot->delver, game);
    }
    if (game->world->state->step != autopilot->next_step) {
        memset(autopilot->decided, 0, sizeof autopilot->decided);
        autopilot->decided_count = autopilot->ability->reaction;
    }
    if (autopilot->decided_count == autopilot->ability->reaction) {
        plan(autopilot, game);
    }
    InputState input = press(autopilot->decided[0]);
    memmove(autopilot->decided, autopilot->decided + 1, (size_t)--autopilot->decided_count * sizeof(Keys));
    autopilot->next_step = game->world->state->step + 1;
    return input;
}
