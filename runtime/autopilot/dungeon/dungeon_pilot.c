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

// Returns for how many steps a dodge is safe, or HORIZON if the pilot sees no harm.
static int32_t try_dodge(DungeonPilot *pilot, Dodge dodge)
{
    World *world = pilot->base.copy->world;
    snapshot_restore(&pilot->base.snapshot, world);
    if (pilot->base.skill == SKILL_HUMAN) {
        world->state->combat = random_stream((uint64_t)world->state->step, "guess");
    }
    int32_t hits = players_tally(world).hits_taken;
    int32_t horizon = pilot->base.skill == SKILL_HUMAN ? HUMAN_HORIZON : HORIZON;
    for (int32_t age = 0; age < horizon && !dungeon_here(world)->is_cleared; age++) {
        InputState inputs[WORLD_MAX_PLAYERS] = {steer(&pilot->objective, dodge, world, age)};
        game_step(pilot->base.copy, inputs);
        if (players_tally(world).hits_taken > hits || game_is_over(pilot->base.copy) || !equipment_of(world, 0)) {
            return age;
        }
    }
    return HORIZON;
}

// Tries long runs, then short runs, then rolls. The directions nearest to the preferred one come first.
static Dodge choose_dodge(DungeonPilot *pilot, const World *world)
{
    static const float turns[] = {45, -45, 90, -90, 0, 135, -135, 180};
    snapshot_take(&pilot->base.snapshot, world);
    Dodge best = {0};
    int32_t most = try_dodge(pilot, best);
    Vec2 preferred = vec_unit(objective_heading(&pilot->objective, world));
    preferred = vec_is_zero(preferred) ? trig_direction(random_float(&pilot->base.random, 0, 360)) : preferred;
    for (int32_t i = 0; i < 3 * COUNT_OF(turns) && most < HORIZON; i++) {
        int32_t kind = i / COUNT_OF(turns);
        Dodge dodge = {vec_rotate(preferred, trig_direction(turns[i % COUNT_OF(turns)])),
                       kind == 1 ? SIDESTEP : HORIZON, kind == 2};
        int32_t safe = try_dodge(pilot, dodge);
        best = safe > most ? dodge : best;
        most = safe > most ? safe : most;
    }
    return best;
}

static InputState next_input(Pilot *base, const Game *game)
{
    DungeonPilot *pilot = (DungeonPilot *)base;
    const World *world = game->world;
    int32_t step = world->state->step;
    if (!equipment_of(world, 0)) {
        return (InputState){0};
    }
    int32_t progress = 2 * dungeon_state(world)->tally.rooms - (monsters_count(world) > 0);
    if (progress != pilot->progress || base->has_jumped) {
        pilot->progress = progress;
        pilot->progressed = step;
    }
    if (base->has_jumped || dungeon_state(world)->entered == step ||
        step - pilot->planned >= (base->skill == SKILL_HUMAN ? HUMAN_INTERVAL : INTERVAL)) {
        pilot->objective = objectives_choose(&pilot->objectives, world, &base->random);
        pilot->dodge = dungeon_here(world)->is_cleared ? (Dodge){0} : choose_dodge(pilot, world);
        pilot->planned = step;
    }
    base->is_stuck = step - pilot->progressed >= STUCK_STEPS;
    return steer(&pilot->objective, pilot->dodge, world, step - pilot->planned);
}

const PilotType dungeon_pilot = {.size = sizeof(DungeonPilot), .stream = "delver", .input = next_input};
