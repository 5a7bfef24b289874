// Plays dungeons. The pilot pursues its objective, unless a try on a copy of the game shows that this would hurt.
//
// It presses the pack's actions "roll" and "swap", if the pack has them.
#include "autopilot/autopilot.h"
#include "autopilot/dungeon/objectives.h"
#include "base/trig.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "world/tags.h"

// The human skill plans less often, looks less far ahead, and cannot foresee random draws.
enum { HORIZON = 30, INTERVAL = 8, HUMAN_HORIZON = 21, HUMAN_INTERVAL = 16, SIDESTEP = 12 };

// The pilot is stuck if it has entered no new room and cleared no room for five minutes.
enum { STUCK_STEPS = 5 * 60 * STEPS_PER_SECOND };

// A step aside, in place of heading for the objective.
typedef struct {
    Vec2 way;
    int32_t steps; // 0 for no dodge
    bool rolls;
} Dodge;

typedef struct {
    Pilot base;
    Objectives objectives;
    Objective objective;
    Dodge dodge;
    int32_t planned;              // the step in which the pilot last chose its objective and its dodge
    int32_t progress, progressed; // a count of what the pilot has done, and the step in which that count last changed

    // The pilot tries one dodge after another on its copy, and keeps the safest in `dodge`.
    bool is_trying;
    Vec2 preferred; // the direction that the pilot would take if there were no danger
    Dodge tried;
    int32_t try_count, age; // the dodges that have been begun, and the steps for which the last has been safe
    int32_t most_safe_steps;
} DungeonPilot;

static uint32_t bit_of(const World *world, const char *name)
{
    int32_t action = action_find(world->game, name);
    return action == NONE ? 0 : action_bit(action);
}

// A roll goes the way that the hero faces, so the pilot turns for one step first.
static InputState steer(const Objective *objective, Dodge dodge, const World *world, int32_t age)
{
    Vec2 move = age < dodge.steps ? dodge.way : (Vec2){0, 0};
    move = dodge.steps > 0 ? move : objective_heading(objective, world);
    Vec2 aim = objective_aim(objective, world);
    return (InputState){.move_x = input_axis(move.x),
                        .move_y = input_axis(move.y),
                        .aim_x = input_axis(aim.x),
                        .aim_y = input_axis(aim.y),
                        .pressed = (dodge.rolls && age == 1 ? bit_of(world, "roll") : 0) |
                                   (objective->swaps && age == 0 ? bit_of(world, "swap") : 0)};
}

static const float turns[] = {45, -45, 90, -90, 0, 135, -135, 180};

// The first try has no dodge. Long runs come next, then short runs, then rolls. Within each kind, the directions
// nearest to the preferred one come first.
static void begin_try(DungeonPilot *pilot)
{
    World *world = pilot->base.copy->world;
    snapshot_restore(&pilot->base.snapshot, world);
    if (pilot->base.skill == SKILL_HUMAN) {
        world->state->combat = random_stream((uint64_t)world->state->step, "guess");
    }
    int32_t index = pilot->try_count++ - 1;
    int32_t kind = index / COUNT_OF(turns);
    pilot->tried = index < 0 ? (Dodge){0}
                             : (Dodge){vec_rotate(pilot->preferred, trig_direction(turns[index % COUNT_OF(turns)])),
                                       kind == 1 ? SIDESTEP : HORIZON, kind == 2};
    pilot->age = 0;
}

// Plays one step of a try. Returns for how many steps the dodge is safe, or NONE if that is not known yet. A dodge in
// which the pilot sees no harm is safe for HORIZON steps.
static int32_t play_try(DungeonPilot *pilot)
{
    World *world = pilot->base.copy->world;
    int32_t hits = players_tally(world).hits_taken;
    InputState inputs[WORLD_MAX_PLAYERS] = {steer(&pilot->objective, pilot->tried, world, pilot->age)};
    game_step(pilot->base.copy, inputs);
    if (players_tally(world).hits_taken > hits || game_is_over(pilot->base.copy) || !equipment_of(world, 0)) {
        return pilot->age;
    }
    int32_t horizon = pilot->base.skill == SKILL_HUMAN ? HUMAN_HORIZON : HORIZON;
    return ++pilot->age == horizon || dungeon_here(world)->is_cleared ? HORIZON : NONE;
}

static bool think(Pilot *base)
{
    DungeonPilot *pilot = (DungeonPilot *)base;
    int32_t safe_steps = pilot->is_trying ? play_try(pilot) : NONE;
    if (safe_steps == NONE) {
        return !pilot->is_trying;
    }
    if (safe_steps > pilot->most_safe_steps) {
        pilot->dodge = pilot->tried;
        pilot->most_safe_steps = safe_steps;
    }
    pilot->is_trying = safe_steps < HORIZON && pilot->try_count <= 3 * COUNT_OF(turns);
    if (pilot->is_trying) {
        begin_try(pilot);
    }
    return !pilot->is_trying;
}

static void begin_tries(DungeonPilot *pilot, const World *world)
{
    snapshot_take(&pilot->base.snapshot, world);
    pilot->preferred = vec_unit(objective_heading(&pilot->objective, world));
    if (vec_is_zero(pilot->preferred)) {
        pilot->preferred = trig_direction(random_float(&pilot->base.random, 0, 360));
    }
    pilot->is_trying = true;
    pilot->try_count = 0;
    pilot->most_safe_steps = NONE;
    begin_try(pilot);
}

static void begin(Pilot *base, const Game *game)
{
    DungeonPilot *pilot = (DungeonPilot *)base;
    const World *world = game->world;
    int32_t step = world->state->step;
    pilot->is_trying = false;
    if (!equipment_of(world, 0)) {
        return;
    }
    int32_t progress = 2 * dungeon_state(world)->tally.rooms - (monsters_count(world) > 0);
    if (progress != pilot->progress || base->has_jumped) {
        pilot->progress = progress;
        pilot->progressed = step;
    }
    if (base->has_jumped || dungeon_state(world)->entered == step ||
        step - pilot->planned >= (base->skill == SKILL_HUMAN ? HUMAN_INTERVAL : INTERVAL)) {
        pilot->objective = objectives_choose(&pilot->objectives, world, &base->random);
        pilot->dodge = (Dodge){0};
        pilot->planned = step;
        if (!dungeon_here(world)->is_cleared) {
            begin_tries(pilot, world);
        }
    }
}

static InputState next_input(Pilot *base, const Game *game)
{
    DungeonPilot *pilot = (DungeonPilot *)base;
    const World *world = game->world;
    if (!equipment_of(world, 0)) {
        return (InputState){0};
    }
    base->is_stuck = base->has_given_up = world->state->step - pilot->progressed >= STUCK_STEPS;
    return steer(&pilot->objective, pilot->dodge, world, world->state->step - pilot->planned);
}

const PilotType dungeon_pilot = {
    .size = sizeof(DungeonPilot), .stream = "delver", .input = next_input, .begin = begin, .think = think};
