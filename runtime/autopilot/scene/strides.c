// Draws the direction, the buttons and the length of a stride.
#include "autopilot/scene/strides.h"

#include "game/game.h"
#include "kit/scripts/dialogue.h"
#include "modes/scene/scene.h"
#include "world/player.h"

enum { SHORTEST = 3, LONGEST = 24 };

static bool is_chance(Random *random, float share)
{
    return random_float(random, 0, 1) < share;
}

static int8_t random_axis(Random *random)
{
    return (int8_t)(random_int(random, -1, 1) * INPUT_AXIS_FULL);
}

static float press_chance(int32_t action, bool is_platformer, Heading heading)
{
    switch (action) {
    case ACTION_JUMP:
        if (!is_platformer) {
            return heading.is_deadly ? 0.3F : 0.02F;
        }
        return heading.way.y < -fabsf(heading.way.x) / 2 ? 0.75F : 0.5F;
    case ACTION_FIRE:
        return vec_is_zero(heading.to_foe) ? 0.03F : 0.6F;
    default:
        if (action < ACTION_FIRST_OF_PACK) {
            return 0;
        }
        return heading.is_deadly ? 0.6F : 0.08F;
    }
}

static Stride wander(Stride last, bool is_platformer, Random *random)
{
    Stride stride = {.move_x = last.move_x, .move_y = (int8_t)(is_platformer ? 0 : last.move_y)};
    stride.steps = random_int(random, SHORTEST, LONGEST);
    if (is_chance(random, 0.35F)) {
        stride.move_x = random_axis(random);
        stride.move_y = (int8_t)(!is_platformer || is_chance(random, 0.15F) ? random_axis(random) : 0);
    }
    return stride;
}

static Stride follow(Vec2 way, const MotionDef *motion, Random *random)
{
    if (motion->mode == MOTION_PLATFORMER) {
        Stride stride = {.move_x = (int8_t)input_axis(float_sign(way.x)),
                         .steps = random_int(random, SHORTEST, LONGEST)};
        stride.move_y = (int8_t)(way.y > fabsf(way.x) && is_chance(random, 0.5F) ? INPUT_AXIS_FULL : 0);
        return stride;
    }
    float steps = vec_length(way) / float_max(motion->speed, 0.1F) * random_float(random, 0.6F, 1.3F);
    return (Stride){.move_x = (int8_t)input_axis(vec_unit(way).x),
                    .move_y = (int8_t)input_axis(vec_unit(way).y),
                    .steps = (int32_t)float_clamp(steps, SHORTEST, LONGEST)};
}

Stride stride_choose(const World *world, Stride last, Heading heading, Random *random)
{
    const Motion *motion = component_get(world, player_hero(world, 0), &motion_component);
    bool is_platformer = motion && motion->now.mode == MOTION_PLATFORMER;
    Stride stride = motion && !vec_is_zero(heading.way) ? follow(heading.way, &motion->now, random)
                                                        : wander(last, is_platformer, random);
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + world->game->actions.count; action++) {
        bool is_used = scene_now(world)->action_bits & action_bit(action);
        stride.held |=
            is_used && is_chance(random, press_chance(action, is_platformer, heading)) ? action_bit(action) : 0;
    }
    stride.pressed = stride.held & ~(last.held & action_bit(ACTION_JUMP));
    if (!is_platformer && stride.held & action_bit(ACTION_FIRE)) {
        stride.aim_x = (int8_t)input_axis(vec_unit(heading.to_foe).x);
        stride.aim_y = (int8_t)input_axis(vec_unit(heading.to_foe).y);
    }
    return stride;
}

Stride stride_answer(const World *world, Random *random)
{
    static const int32_t waits[] = {SHORTEST, SHORTEST, 2 * STEPS_PER_SECOND, 10 * STEPS_PER_SECOND,
                                    60 * STEPS_PER_SECOND};
    Speech speech = dialogue_speech(world);
    int32_t count = dialogue_offered_count(speech);
    Stride stride = {.answer = count > 0 ? dialogue_offered_answer(speech, random_int(random, 0, count - 1)) : 1};
    stride.steps = waits[random_int(random, 0, COUNT_OF(waits) - 1)];
    return stride;
}

InputState scene_path_next(ScenePath *path)
{
    if (scene_path_is_over(path)) {
        return (InputState){0};
    }
    const Stride *stride = &path->strides[path->played];
    InputState input = stride_input(stride, path->step++);
    if (path->step == stride->steps) {
        path->played++;
        path->step = 0;
    }
    return input;
}
