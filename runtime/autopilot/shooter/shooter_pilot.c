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

typedef enum {
    STAGE_DONE,
    STAGE_PREDICTING, // the copy plays the steps that are decided
    STAGE_TRYING,     // the copy plays one route after another
} PlanStage;

// The routes are tried in this order. The previous route may be a way out that no simple route takes.
enum { TRY_DIRECT, TRY_FIRST_OF_MENU, TRY_PREVIOUS = TRY_FIRST_OF_MENU + ROUTE_MENU_SIZE, TRY_FIRST_RANDOM };

// A plan that is being made.
typedef struct {
    PlanStage stage;
    int32_t age;       // the steps that the copy has played of the prediction, or of the route `tried`
    Flag was_immortal; // the hero, before the prediction
    Journey journey;
    Route menu[ROUTE_MENU_SIZE];
    int32_t try_count;
    Route tried, safest;
    int32_t most_safe_steps;
} Plan;

typedef struct {
    Pilot base; // its snapshot is of the game as the pilot expects it to be when its next choice takes effect
    const Ability *ability;
    Aim aim;
    Route route;
    Keys decided[ROUTE_STEPS]; // for the coming steps, and too late to change
    int32_t decided_count;
    Plan plan;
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
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            bullets.x[i] += random_float(&pilot->base.random, -ability->blur, ability->blur);
            bullets.y[i] += random_float(&pilot->base.random, -ability->blur, ability->blur);
            float haste = 1 + random_float(&pilot->base.random, -ability->misjudgement, ability->misjudgement);
            bullets.vx[i] *= haste;
            bullets.vy[i] *= haste;
        }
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

static void decide(ShooterPilot *pilot, Route route)
{
    pilot->route = route;
    memcpy(pilot->decided + pilot->decided_count, route.keys, (size_t)pilot->ability->interval * sizeof(Keys));
    pilot->decided_count += pilot->ability->interval;
    pilot->plan.stage = STAGE_DONE;
}

// Sets `plan.tried` to the next route. Returns false if none is left.
static bool take_next_route(ShooterPilot *pilot)
{
    Plan *plan = &pilot->plan;
    if (plan->try_count == TRY_FIRST_OF_MENU) {
        pilot->base.dodging_steps += pilot->ability->interval;
        route_menu(&plan->journey, plan->menu);
    }
    while (plan->try_count > TRY_FIRST_OF_MENU && plan->try_count < TRY_PREVIOUS &&
           memcmp(plan->menu[plan->try_count - TRY_FIRST_OF_MENU].keys, plan->tried.keys, sizeof plan->tried.keys) ==
               0) {
        plan->try_count++;
    }
    int32_t index = plan->try_count++;
    if (index == TRY_DIRECT) {
        plan->tried = route_direct(&plan->journey);
    } else if (index < TRY_PREVIOUS) {
        plan->tried = plan->menu[index - TRY_FIRST_OF_MENU];
    } else if (index == TRY_PREVIOUS) {
        plan->tried = route_rest(&pilot->route, pilot->ability->interval);
    } else if (index < TRY_FIRST_RANDOM + pilot->ability->random_tries) {
        plan->tried = route_random(&plan->journey, &pilot->base.random);
    } else {
        return false;
    }
    return true;
}

// Begins to try the next route, or else decides on the safest.
static void begin_try(ShooterPilot *pilot)
{
    Plan *plan = &pilot->plan;
    if (plan->most_safe_steps < pilot->ability->horizon && take_next_route(pilot)) {
        snapshot_restore(&pilot->base.snapshot, pilot->base.copy->world);
        plan->age = 0;
    } else {
        decide(pilot, plan->safest);
    }
}

static void begin_tries(ShooterPilot *pilot)
{
    Plan *plan = &pilot->plan;
    plan->journey = goal_choose(&pilot->aim, pilot->base.copy->world, pilot->ability->interval, &pilot->base.random);
    plan->stage = STAGE_TRYING;
    plan->try_count = 0;
    plan->most_safe_steps = NONE;
    begin_try(pilot);
}

// Plays one step of a route. Returns for how many steps the route is safe, up to the horizon, or NONE if that is not
// known yet.
static int32_t play_try(ShooterPilot *pilot)
{
    Plan *plan = &pilot->plan;
    Game *copy = pilot->base.copy;
    if (game_is_over(copy)) {
        return pilot->ability->horizon;
    }
    InputState inputs[WORLD_MAX_PLAYERS] = {press(plan->tried.keys[plan->age])};
    game_step(copy, inputs);
    const Health *health = hero_health(copy->world);
    if (!health || health_is_dead(health) || health->hit_step == copy->world->state->step) {
        return plan->age;
    }
    return ++plan->age == pilot->ability->horizon ? plan->age : NONE;
}

// Plays one of the steps that are decided. After the last, the copy is where the game will be when the plan begins.
static void play_prediction(ShooterPilot *pilot)
{
    Plan *plan = &pilot->plan;
    World *world = pilot->base.copy->world;
    if (plan->age < pilot->decided_count) {
        InputState inputs[WORLD_MAX_PLAYERS] = {press(pilot->decided[plan->age++])};
        game_step(pilot->base.copy, inputs);
    } else if (hero_health(world)) {
        hero_health(world)->immortal = plan->was_immortal;
        snapshot_take(&pilot->base.snapshot, world);
        begin_tries(pilot);
    } else {
        decide(pilot, (Route){0});
    }
}

static bool think(Pilot *base)
{
    ShooterPilot *pilot = (ShooterPilot *)base;
    Plan *plan = &pilot->plan;
    if (plan->stage == STAGE_PREDICTING) {
        play_prediction(pilot);
    } else if (plan->stage == STAGE_TRYING) {
        int32_t safe_steps = play_try(pilot);
        if (safe_steps > plan->most_safe_steps) {
            plan->safest = plan->tried;
            plan->most_safe_steps = safe_steps;
        }
        if (safe_steps != NONE) {
            begin_try(pilot);
        }
    }
    return plan->stage == STAGE_DONE;
}

static void begin_plan(ShooterPilot *pilot, const Game *game)
{
    World *world = pilot->base.copy->world;
    snapshot_take(&pilot->base.snapshot, game->world);
    snapshot_restore(&pilot->base.snapshot, world);
    if (!hero_health(world)) {
        decide(pilot, (Route){0});
    } else if (pilot->ability->foresees) {
        begin_tries(pilot);
    } else {
        add_uncertainty(pilot, world, player_hero(world, 0));
        pilot->plan.stage = STAGE_PREDICTING;
        pilot->plan.age = 0;
        pilot->plan.was_immortal = hero_health(world)->immortal;
        hero_health(world)->immortal = true; // a hit in these steps can't be helped
    }
}

static void begin(Pilot *base, const Game *game)
{
    ShooterPilot *pilot = (ShooterPilot *)base;
    if (base->has_jumped) {
        pilot->ability = &abilities[base->skill];
        memset(pilot->decided, 0, sizeof pilot->decided);
        pilot->decided_count = pilot->ability->reaction;
    }
    if (pilot->decided_count == pilot->ability->reaction) {
        begin_plan(pilot, game);
    }
}

static InputState next_input(Pilot *base, const Game *game)
{
    (void)game;
    ShooterPilot *pilot = (ShooterPilot *)base;
    InputState input = press(pilot->decided[0]);
    memmove(pilot->decided, pilot->decided + 1, (size_t)--pilot->decided_count * sizeof(Keys));
    return input;
}

const PilotType shooter_pilot = {
    .size = sizeof(ShooterPilot), .stream = "autopilot", .input = next_input, .begin = begin, .think = think};
