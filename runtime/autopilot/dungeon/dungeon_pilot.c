#include "autopilot/dungeon/dungeon_pilot.h"

#include "base/trig.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "world/tags.h"

enum {
    HORIZON = 30,
    INTERVAL = 8,
    HUMAN_HORIZON = 21,
    HUMAN_INTERVAL = 16,
    SIDESTEP = 12,
    STUCK_STEPS = 5 * 60 * STEPS_PER_SECOND
};

static uint32_t bit_of(const World *world, const char *name)
{
    int32_t action = action_find(world->game, name);
    return action == NONE ? 0 : action_bit(action);
}

// A roll goes the way that the hero faces, so it turns for a step first.
static InputState steer(const Objective *wish, Dodge dodge, const World *world, int32_t age)
{
    Vec2 move = age < dodge.steps ? dodge.way : dodge.steps > 0 ? (Vec2){0, 0} : wish_heading(wish, world);
    Vec2 aim = wish_aim(wish, world);
    return (InputState){.move_x = input_axis(move.x),
                        .move_y = input_axis(move.y),
                        .aim_x = input_axis(aim.x),
                        .aim_y = input_axis(aim.y),
                        .pressed = (dodge.rolls && age == 1 ? bit_of(world, "roll") : 0) |
                                   (wish->swaps && age == 0 ? bit_of(world, "swap") : 0)};
}

// For how many steps a dodge is safe, or HORIZON if it sees no harm.
static int32_t try_dodge(DungeonPilot *delver, Dodge dodge)
{
    World *world = delver->copy->world;
    snapshot_restore(&delver->picture, world);
    if (delver->is_human) {
        world->state->combat = random_stream((uint64_t)world->state->step, "guess");
    }
    int32_t hits = dungeon_state(world)->tally.hits_taken;
    int32_t horizon = delver->is_human ? HUMAN_HORIZON : HORIZON;
    for (int32_t age = 0; age < horizon && !dungeon_here(world)->is_cleared; age++) {
        InputState input = steer(&delver->wish, dodge, world, age);
        game_step(delver->copy, &input);
        if (dungeon_state(world)->tally.hits_taken > hits || game_is_over(delver->copy) || !equipment_of(world)) {
            return age;
        }
    }
    return HORIZON;
}

// It tries the ways nearest to the one that it wishes first: a long run, then a short one, then a roll.
static Dodge choose_dodge(DungeonPilot *delver, const World *world)
{
    static const float turns[] = {45, -45, 90, -90, 0, 135, -135, 180};
    snapshot_take(&delver->picture, world);
    Dodge best = {0};
    int32_t most = try_dodge(delver, best);
    Vec2 wished = vec_unit(wish_heading(&delver->wish, world));
    wished = vec_is_zero(wished) ? trig_direction(random_float(&delver->errands.random, 0, 360)) : wished;
    for (int32_t i = 0; i < 3 * COUNT_OF(turns) && most < HORIZON; i++) {
        int32_t kind = i / COUNT_OF(turns);
        Dodge dodge = {vec_rotate(wished, trig_direction(turns[i % COUNT_OF(turns)])), kind == 1 ? SIDESTEP : HORIZON,
                       kind == 2};
        int32_t safe = try_dodge(delver, dodge);
        best = safe > most ? dodge : best;
        most = safe > most ? safe : most;
    }
    return best;
}

InputState dungeon_pilot_input(DungeonPilot *delver, const Game *game)
{
    const World *world = game->world;
    int32_t step = world->state->step;
    if (!equipment_of(world)) {
        return (InputState){0};
    }
    int32_t progress = 2 * dungeon_state(world)->tally.rooms - (monsters_count(world) > 0);
    if (progress != delver->progress || step != delver->next_step) {
        delver->progress = progress;
        delver->progressed = step;
    }
    if (step != delver->next_step || step == 0 || dungeon_state(world)->entered == step ||
        step - delver->planned >= (delver->is_human ? HUMAN_INTERVAL : INTERVAL)) {
        delver->wish = objectives_choose(&delver->errands, world);
        delver->dodge = dungeon_here(world)->is_cleared ? (Dodge){0} : choose_dodge(delver, world);
        delver->planned = step;
    }
    delver->next_step = step + 1;
    return steer(&delver->wish, delver->dodge, world, step - delver->planned);
}

bool dungeon_pilot_is_stuck(const DungeonPilot *delver)
{
    return delver->next_step - delver->progressed > STUCK_STEPS;
}
