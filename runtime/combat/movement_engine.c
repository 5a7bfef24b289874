// Steers an object through the moves of its movement, one after another.
#include "combat/movement_engine.h"

#include "kit/heroes.h"
#include "kit/motion.h"
#include "world/tags.h"
#include "world/transform.h"

// A dive passes through the hero's position and out of the field. The ship then comes back in from the top.
typedef enum { DIVE_NONE, DIVE_OUT, DIVE_BACK } DiveStage;

typedef struct {
    int32_t stage;
    Vec2 velocity, home;
    int32_t area; // the area that the ship stays inside after the dive
} Dive;

typedef struct {
    Component base;
    int32_t pattern, move;
    int32_t wait;
    int32_t sign_x, sign_y;
    int32_t time; // the steps since the current weave, orbit or path began
    Dive dive;
} Movement;

static const MoveSequence *pattern_of(const World *world, const Movement *movement)
{
    return content_entry(world->content, &movement_table, movement->pattern);
}

static Vec2 position_of(const World *world, ObjectId id)
{
    return transform_world(world, id)->position;
}

// Returns the vector from an object to the hero. It points down if there is no hero, or if the two are at the same
// point.
static Vec2 gap_to_hero(const World *world, ObjectId id)
{
    ObjectId hero = hero_concerned(world, id);
    Vec2 gap =
        object_exists(world, hero) ? vec_subtract(position_of(world, hero), position_of(world, id)) : (Vec2){0, 0};
    return vec_length(gap) > 0.001F ? gap : (Vec2){0, 0.001F};
}

static void draw_directions(World *world, Movement *movement, const Move *move)
{
    Random *random = &world->state->combat;
    if (move_wanders(move) || move->type == MOVE_AT_DISTANCE) {
        movement->sign_x = random_sign(random);
        movement->sign_y = random_sign(random);
        return;
    }
    bool is_right = position_of(world, movement->base.owner).x > rect_centre(world->areas[AREA_FIELD]).x;
    if (move->mirror == MIRROR_AT_RANDOM) {
        movement->sign_x = random_sign(random);
    } else {
        movement->sign_x = move->mirror == MIRROR_BY_SIDE && is_right ? -1 : 1;
    }
}

// Begins a move. The first move takes its length from slot 0, and each later move takes it from a random slot.
static void begin_move(World *world, Movement *movement, const Move *move, bool is_first)
{
    Random *random = &world->state->combat;
    draw_directions(world, movement, move);
    movement->sign_y = is_first && move->type == MOVE_AFTER_HERO ? 1 : movement->sign_y;
    int32_t slot = is_first ? 0 : random_int(random, 0, move->intensity.count - 1);
    movement->wait = move->steps > 0 ? move->steps : slot_draw(&move->intensity.items[slot], random);
    movement->time = 0;
}

static void start(World *world, Movement *movement)
{
    movement->move = 0;
    if (movement->pattern != NONE) {
        begin_move(world, movement, pattern_of(world, movement)->moves.items, true);
    }
}

static void attach(World *world, void *item, const void *settings)
{
    Movement *movement = item;
    movement->pattern = ((const MovementDef *)settings)->pattern;
    start(world, movement);
}

void movement_change(World *world, ObjectId id, int32_t pattern)
{
    Movement *movement = component_get(world, id, &movement_component);
    Motion *motion = component_get(world, id, &motion_component);
    if (motion) {
        motion->now.velocity = (Vec2){0, 0};
    }
    if (movement) {
        movement->pattern = pattern;
        start(world, movement);
    } else {
        component_add(world, id, &movement_component, &(MovementDef){pattern});
    }
}

void movement_restart(World *world, ObjectId id)
{
    Movement *movement = component_get(world, id, &movement_component);
    if (movement) {
        start(world, movement);
    }
}

int32_t movement_pattern(const World *world, ObjectId id)
{
    const Movement *movement = component_get(world, id, &movement_component);
    return movement ? movement->pattern : NONE;
}

static void begin_dive(const World *world, Movement *movement, Motion *motion, const Move *move)
{
    Vec2 gap = gap_to_hero(world, movement->base.owner);
    movement->dive = (Dive){DIVE_OUT, vec_scale(gap, move->speed / vec_length(gap)),
                            position_of(world, movement->base.owner), motion->now.area};
    movement->wait = 0;
    motion->now.area = AREA_NONE;
}

static Vec2 dive(World *world, Movement *movement, Motion *motion)
{
    Dive *dive = &movement->dive;
    ObjectId owner = movement->base.owner;
    Rect field = world->areas[AREA_FIELD];
    Vec2 half = transform_half_body(world, owner);
    if (dive->stage == DIVE_OUT && rect_overlaps(rect_around(position_of(world, owner), half), field)) {
        return dive->velocity;
    }
    if (dive->stage == DIVE_OUT) {
        dive->stage = DIVE_BACK;
        transform_set_position(world, owner, (Vec2){dive->home.x, field.top - half.y});
        transform_forget_motion(world, owner.index);
    }
    Vec2 gap = vec_subtract(dive->home, position_of(world, owner));
    float speed = float_max(vec_length(dive->velocity), 0.01F);
    if (vec_length(gap) <= speed) {
        // The ship is put on its home exactly, so that it stands still there if it has no further move.
        transform_set_position(world, owner, dive->home);
        motion->now.area = dive->area;
        *dive = (Dive){0};
        return (Vec2){0, 0};
    }
    return transform_clamp(vec_limit(gap, speed));
}

static Vec2 wander(const World *world, Movement *movement, const Motion *motion, const Move *move)
{
    movement->sign_x = motion->blocked_x != 0 ? -motion->blocked_x : movement->sign_x;
    movement->sign_y = motion->blocked_y != 0 ? -motion->blocked_y : movement->sign_y;
    Vec2 speed = vec_abs((Vec2){move->speed_delta.vx, move->speed_delta.vy});
    Vec2 velocity = {speed.x * (float)movement->sign_x,
                     move->type == MOVE_DOWN ? speed.y : speed.y * (float)movement->sign_y};
    if (move->type == MOVE_AFTER_HERO && object_exists(world, hero_concerned(world, movement->base.owner))) {
        // The ship stops above the hero, and does not shake from side to side.
        velocity.x = float_clamp(gap_to_hero(world, movement->base.owner).x, -speed.x, speed.x);
    } else if (move->type == MOVE_AT_DISTANCE) {
        Vec2 gap = gap_to_hero(world, movement->base.owner);
        float closing = float_clamp(vec_length(gap) - move->distance, -move->speed, move->speed);
        velocity = vec_add(velocity, vec_scale(gap, closing / vec_length(gap)));
    }
    return velocity;
}

static Vec2 steer(World *world, Movement *movement, Motion *motion)
{
    if (movement->dive.stage != DIVE_NONE) {
        return dive(world, movement, motion);
    }
    const MoveSequence *pattern = pattern_of(world, movement);
    // The game may have been saved when the movement had more moves.
    if (movement->wait == 0 || movement->move >= pattern->moves.count) {
        movement->move = (movement->move + 1) % pattern->moves.count;
        begin_move(world, movement, &pattern->moves.items[movement->move], false);
    }
    movement->wait -= movement->wait > 0;
    const Move *move = &pattern->moves.items[movement->move];
    if (move_wanders(move) || move->type == MOVE_AT_DISTANCE) {
        return wander(world, movement, motion, move);
    }
    // A child cannot dive, because its parent carries it.
    if (move->type == MOVE_DIVE && world->objects[movement->base.owner.index].parent == NONE) {
        begin_dive(world, movement, motion, move);
        return movement->dive.velocity;
    }
    if (move->type == MOVE_HOLD || move->type == MOVE_DIVE) {
        return (Vec2){0, 0};
    }
    Vec2 travel = move_travel(move, movement->time);
    movement->time += movement->time < SLOT_MAX_STEPS;
    return vec_multiply(travel, (Vec2){(float)movement->sign_x, 1});
}

static void update(World *world, ComponentSpan span)
{
    const ComponentPool *motions = component_pool(world, &motion_component);
    Movement *movements = span.items;
    for (Movement *movement = movements; movement < movements + span.count; movement++) {
        Motion *motion = component_in(motions, movement->base.owner);
        if (motion && (movement->pattern != NONE || movement->dive.stage != DIVE_NONE)) {
            motion->now.velocity = steer(world, movement, motion);
        }
    }
}

static const Field def_fields[] = {
    FIELD_NAME(MovementDef, pattern, "pattern", .table = &movement_table,
               .help = "The entry of `movements` that the object follows."),
};

static const char *const stage_words[] = {"none", "out", "back", NULL};

static const Field dive_fields[] = {
    FIELD_WORD(Dive, stage, "stage", .words = stage_words,
               .help = "Whether the diving ship is flying out of the playing field, or back to its place."),
    FIELD_POINT(Dive, velocity, "velocity", .help = "The ship's velocity on its way out, in pixels per step."),
    FIELD_POINT(Dive, home, "home", .help = "The point at which the dive began, and to which the ship returns."),
    FIELD_WORD(Dive, area, "area", .words = motion_area_words,
               .help = "The area that the ship stays inside after the dive."),
};

static const Shape dive_shape = {SHAPE(Dive, dive_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Movement, base),
    FIELD_NAME(Movement, pattern, "pattern", .table = &movement_table,
               .help = "The entry of `movements` that the object follows."),
    FIELD_INT(Movement, move, "move", .max = SLOT_MAX_COUNT,
              .help = "The index of the move that the object is making."),
    FIELD_INT(Movement, wait, "wait", .max = SLOT_MAX_STEPS, .help = "The number of steps until the next move begins."),
    FIELD_INT(Movement, sign_x, "signX", .initial = 1, .min = -1, .max = 1,
              .help = "The move's horizontal direction: 1 for right, or -1 for left."),
    FIELD_INT(Movement, sign_y, "signY", .initial = 1, .min = -1, .max = 1,
              .help = "The move's vertical direction: 1 for down, or -1 for up."),
    FIELD_INT(Movement, time, "time", .max = SLOT_MAX_STEPS,
              .help = "The number of steps since the current weave, orbit or path began."),
    FIELD_STRUCT(Movement, dive, "dive", .shape = &dive_shape, .help = "The dive that the object is making, if any."),
};

static const Shape def_shape = {SHAPE(MovementDef, def_fields), .shorthand = 1};
static const Shape state_shape = {SHAPE(Movement, state_fields)};

const ComponentType movement_component = {
    .part = {.name = "movement",
             .settings = &def_shape,
             .help = "Moves the object as an entry of `movements` describes, in the same way as an enemy ship.",
             .example = "This bat flies in a figure of eight. "
                        "{'movements': {'eight': {'movements': [{'type': 'weave', 'size': {'x': 80, 'y': 20}}]}}} "
                        "{'position': [300, 280], 'body': {'width': 24, 'height': 24}, 'render': {}, 'components': "
                        "{'movement': {'pattern': 'eight'}}}"},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .requires = &motion_component,
    .attach = attach,
    .update = update,
};

void movement_widen_range(MovementRange *range, const Content *content, int32_t pattern)
{
    const MoveSequence *def = pattern == NONE ? NULL : content_entry(content, &movement_table, pattern);
    for (int32_t i = 0; def && i < def->moves.count; i++) {
        const Move *move = &def->moves.items[i];
        bool is_figure = !move_wanders(move) && move->type != MOVE_HOLD;
        range->across |= is_figure || (move_wanders(move) && move->speed_delta.vx != 0);
        range->along |= is_figure || (move_wanders(move) && move->speed_delta.vy != 0);
        range->leaves_area |= move->type == MOVE_DIVE;
    }
}
