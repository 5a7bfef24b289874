// Flies the hero through waves, in eight directions at one speed.
//
// Every few steps the pilot picks a goal, and then tries routes to it on a copy of the game until it finds one on which
// nothing hits the hero.
#include "autopilot/autopilot.h"
#include "autopilot/shooter/goal.h"
#include "combat/shots/bullets_controller.h"
#include "world/player.h"
#include "world/tags.h"

#include <string.h>

typedef struct {
    int32_t reaction;     // steps from seeing something to the first key that answers it
    int32_t interval;     // steps between plans
    int32_t horizon;      // steps that the pilot looks ahead
    int32_t random_tries; // random routes to try when no simple route is safe
    bool foresees;
    float blur;         // the largest error in a bullet's position, in pixels
    float misjudgement; // the largest error in a bullet's speed, as a share
    float margin;       // the space that the pilot tries to leave around the hero's hit box
} Ability;

static const Ability abilities[] = {
    [SKILL_BEST] = {.interval = 4, .horizon = 48, .random_tries = 160, .foresees = true},
    [SKILL_HUMAN] = {.reaction = 15, .interval = 8, .horizon = 26, .blur = 6, .misjudgement = 0.2F, .margin = 3},
};

typedef struct {
    Pilot base; // its snapshot is of the game as the pilot expects it to be when its next choice takes effect
    const Ability *ability;
    Aim aim;
    Route route;
    Keys decided[ROUTE_STEPS]; // for the coming steps, and too late to change
    int32_t decided_count;
} ShooterPilot;

static InputState press(Keys keys)
{
    return (InputState){
        .move_x = keys.x * INPUT_AXIS_FULL, .move_y = keys.y * INPUT_AXIS_FULL, .held = action_bit(ACTION_FIRE)};
}

// Hides from the copy what a person could not know, and adds the safety margin that a person would keep.
static void add_uncertainty(ShooterPilot *pilot, World *world, ObjectId hero)
{
    const Ability *ability = pilot->ability;
    world->state->combat = random_stream(random_bits(&pilot->base.random), "guess");
    Bullets bullets = bullets_of(world);
    for (int32_t i = 0; i < bullets.count; i++) {
        bullets.x[i] += random_float(&pilot->base.random, -ability->blur, ability->blur);
        bullets.y[i] += random_float(&pilot->base.random, -ability->blur, ability->blur);
        float haste = 1 + random_float(&pilot->base.random, -ability->misjudgement, ability->misjudgement);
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
    return component_get(world, player_hero(world, 0), &health_component);
}

// Puts the copy where the game will be after the steps that are decided. Returns false if there is nothing left to
// plan.
static bool predict(ShooterPilot *pilot, const Game *game)
{
    World *world = pilot->base.copy->world;
    snapshot_take(&pilot->base.snapshot, game->world);
    snapshot_restore(&pilot->base.snapshot, world);
    if (!hero_health(world) || pilot->ability->foresees) {
        return hero_health(world) != NULL;
    }
    add_uncertainty(pilot, world, player_hero(world, 0));
    Flag immortal = hero_health(world)->immortal;
    hero_health(world)->immortal = true; // a hit in these steps can't be helped
    for (int32_t i = 0; i < pilot->decided_count; i++) {
        InputState inputs[WORLD_MAX_PLAYERS] = {press(pilot->decided[i])};
        game_step(pilot->base.copy, inputs);
    }
    if (!hero_health(world)) {
        return false;
    }
    hero_health(world)->immortal = immortal;
    snapshot_take(&pilot->base.snapshot, world);
    return true;
}

// Returns for how many steps a route is safe, up to the horizon.
static int32_t try_route(ShooterPilot *pilot, const Route *route)
{
    Game *copy = pilot->base.copy;
    snapshot_restore(&pilot->base.snapshot, copy->world);
    for (int32_t step = 0; step < pilot->ability->horizon && !game_is_over(copy); step++) {
        InputState inputs[WORLD_MAX_PLAYERS] = {press(route->keys[step])};
        game_step(copy, inputs);
        const Health *health = hero_health(copy->world);
        if (!health || health_is_dead(health) || health->hit_step == copy->world->state->step) {
            return step;
        }
    }
    return pilot->ability->horizon;
}

typedef struct {
    Route route;
    int32_t safe_steps;
} RouteChoice;

// Keeps the safest route so far, and returns whether that route is safe all the way.
static bool consider(ShooterPilot *pilot, RouteChoice *choice, const Route *route)
{
    int32_t safe_steps = try_route(pilot, route);
    if (safe_steps > choice->safe_steps) {
        *choice = (RouteChoice){*route, safe_steps};
    }
    return choice->safe_steps == pilot->ability->horizon;
}

static Route choose_route(ShooterPilot *pilot, const Journey *journey)
{
    const Ability *ability = pilot->ability;
    RouteChoice choice = {.safe_steps = NONE};
    Route route = route_direct(journey);
    if (consider(pilot, &choice, &route)) {
        return route;
    }
    pilot->base.dodging_steps += ability->interval;

    Route menu[ROUTE_MENU_SIZE];
    route_menu(journey, menu);
    bool is_safe = false;
    for (int32_t i = 0; i < ROUTE_MENU_SIZE && !is_safe; i++) {
        bool is_repeat = i > 0 && memcmp(menu[i].keys, menu[i - 1].keys, sizeof menu[i].keys) == 0;
        is_safe = !is_repeat && consider(pilot, &choice, &menu[i]);
    }
    // The previous route may be a way out that no simple route takes.
    route = route_rest(&pilot->route, ability->interval);
    is_safe = is_safe || consider(pilot, &choice, &route);
    for (int32_t i = 0; i < ability->random_tries && !is_safe; i++) {
        route = route_random(journey, &pilot->base.random);
        is_safe = consider(pilot, &choice, &route);
    }
    return choice.route;
}

static void plan(ShooterPilot *pilot, const Game *game)
{
    int32_t interval = pilot->ability->interval;
    if (predict(pilot, game)) {
        Journey journey = goal_choose(&pilot->aim, pilot->base.copy->world, interval, &pilot->base.random);
        pilot->route = choose_route(pilot, &journey);
    } else {
        pilot->route = (Route){0};
    }
    memcpy(pilot->decided + pilot->decided_count, pilot->route.keys, (size_t)interval * sizeof(Keys));
    pilot->decided_count += interval;
}

static InputState next_input(Pilot *base, const Game *game)
{
    ShooterPilot *pilot = (ShooterPilot *)base;
    if (base->has_jumped) {
        pilot->ability = &abilities[base->skill];
        memset(pilot->decided, 0, sizeof pilot->decided);
        pilot->decided_count = pilot->ability->reaction;
    }
    if (pilot->decided_count == pilot->ability->reaction) {
        plan(pilot, game);
    }
    InputState input = press(pilot->decided[0]);
    memmove(pilot->decided, pilot->decided + 1, (size_t)--pilot->decided_count * sizeof(Keys));
    return input;
}

const PilotType shooter_pilot = {.size = sizeof(ShooterPilot), .stream = "autopilot", .input = next_input};
