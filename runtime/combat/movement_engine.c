#include "combat/movement_engine.h"

#include "kit/motion.h"
#include "world/tags.h"
#include "world/transform.h"

typedef enum { MOVE_FREELY, MOVE_AFTER_HERO, MOVE_DOWN } MoveType;

typedef struct {
    float vx, vy;
} SpeedDelta;

typedef struct {
    int32_t type;
    SpeedDelta speed;
    SlotList intensity;
} Move;

typedef struct {
    LIST(Move) moves;
} Pattern;

typedef struct {
    Component base;
    int32_t pattern, move;
    int32_t wait;
    int32_t sign_x, sign_y;
} Movement;

static const char *const type_words[] = {"freeMovement", "followPlayer", "freeMovementDown", NULL};

static const Field speed_fields[] = {
    FIELD_FLOAT(SpeedDelta, vx, "vx", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "Speed across. The sign is ignored."),
    FIELD_FLOAT(SpeedDelta, vy, "vy", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "Speed up or down. The sign is ignored."),
};

static const Shape speed_shape = {SHAPE(SpeedDelta, speed_fields)};

static const Field move_fields[] = {
    FIELD_WORD(Move, type, "type", .words = type_words, .help = "How it picks its direction."),
    FIELD_STRUCT(Move, speed, "speedDelta", .shape = &speed_shape, .help = "Its speed on each axis."),
    FIELD_SLOTS(Move, intensity, "intensity", .initial = 120, .help = "How long it keeps a direction."),
};

static const Shape move_shape = {SHAPE(Move, move_fields)};

static const Field pattern_fields[] = {
    FIELD_LIST(Pattern, moves, "movements", .shape = &move_shape, .required = true, .least = 1, .most = SLOT_MAX_COUNT,
               .help = "Ways to move, which take turns: the next takes over whenever a wait runs out."),
};

static const Shape pattern_shape = {SHAPE(Pattern, pattern_fields)};

const TableType movement_table = {
    .name = "movements",
    .alias = "enemyMovementConfiguration",
    .noun = "movement",
    .help = "How enemies and bonus ships move.",
    .shape = &pattern_shape,
    .warn_unused = true,
};

static void draw_directions(World *world, Movement *movement)
{
    movement->sign_x = random_sign(&world->state->combat);
    movement->sign_y = random_sign(&world->state->combat);
}

static void attach(World *world, void *item, const void *settings)
{
    Movement *movement = item;
    movement->pattern = ((const MovementDef *)settings)->pattern;
    component_add(world, movement->base.owner, &motion_component, NULL);
    if (movement->pattern == NONE) {
        return;
    }
    const Move *move =
        ((const Pattern *)content_entry(world->content, &movement_table, movement->pattern))->moves.items;
    draw_directions(world, movement);
    movement->sign_y = move->type == MOVE_AFTER_HERO ? 1 : movement->sign_y;
    movement->wait = slot_draw(&move->intensity.items[0], &world->state->combat);
}

static void take_turn(World *world, Movement *movement, const Pattern *pattern)
{
    movement->move = (movement->move + 1) % pattern->moves.count;
    SlotList slots = pattern->moves.items[movement->move].intensity;
    draw_directions(world, movement);
    int32_t slot = random_int(&world->state->combat, 0, slots.count - 1);
    movement->wait = slot_draw(&slots.items[slot], &world->state->combat);
}

static Vec2 steer(const World *world, const Movement *movement, const Move *move)
{
    Vec2 speed = vec_abs((Vec2){move->speed.vx, move->speed.vy});
    Vec2 velocity = {speed.x * (float)movement->sign_x, speed.y * (float)movement->sign_y};
    if (move->type == MOVE_DOWN) {
        velocity.y = speed.y;
    }
    ObjectId hero = move->type == MOVE_AFTER_HERO ? world_hero(world) : NO_OBJECT;
    if (object_exists(world, hero)) {
        // It stops over the hero, rather than shaking from side to side.
        float gap = transform_world(world, hero)->position.x - transform_world(world, movement->base.owner)->position.x;
        velocity.x = float_clamp(gap, -speed.x, speed.x);
    }
    return velocity;
}

static void update(World *world, ComponentSpan span)
{
    const ComponentPool *motions = component_pool(world, &motion_component);
    const Table *patterns = content_table(world->content, &movement_table);
    Movement *movements = span.items;
    for (Movement *movement = movements; movement < movements + span.count; movement++) {
        Motion *motion = component_in(motions, movement->base.owner);
        if (!motion || movement->pattern == NONE) {
            continue;
        }
        const Pattern *pattern = patterns->entries[movement->pattern].value;
        // A save may be from when the pattern had more moves.
        if (movement->wait == 0 || movement->move >= pattern->moves.count) {
            take_turn(world, movement, pattern);
        }
        movement->wait -= movement->wait > 0;
        movement->sign_x = motion->blocked_x != 0 ? -motion->blocked_x : movement->sign_x;
        movement->sign_y = motion->blocked_y != 0 ? -motion->blocked_y : movement->sign_y;
        motion->now.velocity = steer(world, movement, &pattern->moves.items[movement->move]);
    }
}

static const Field def_fields[] = {
    FIELD_NAME(MovementDef, pattern, "pattern", .table = &movement_table, .help = "An entry of `movements`."),
};

static const Field state_fields[] = {
    FIELD_COMPONENT(Movement, base),
    FIELD_NAME(Movement, pattern, "pattern", .table = &movement_table, .help = "Its entry of `movements`."),
    FIELD_INT(Movement, move, "move", .max = SLOT_MAX_COUNT, .help = "The move whose turn it is."),
    FIELD_INT(Movement, wait, "wait", .max = SLOT_MAX_STEPS, .help = "Steps until directions are drawn again."),
    FIELD_INT(Movement, sign_x, "signX", .initial = 1, .min = -1, .max = 1, .help = "Right or left."),
    FIELD_INT(Movement, sign_y, "signY", .initial = 1, .min = -1, .max = 1, .help = "Down or up."),
};

static const Shape def_shape = {SHAPE(MovementDef, def_fields), .shorthand = 1};
static const Shape state_shape = {SHAPE(Movement, state_fields)};

const ComponentType movement_component = {
    .part = {.name = "movement", .settings = &def_shape, .help = "Steers it as an entry of `movements` says."},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .attach = attach,
    .update = update,
};

Vec2 movement_top_speed(const World *world, ObjectId id)
{
    const Movement *movement = component_get(world, id, &movement_component);
    Vec2 top = {0, 0};
    if (movement && movement->pattern != NONE) {
        const Pattern *pattern = content_entry(world->content, &movement_table, movement->pattern);
        for (int32_t i = 0; i < pattern->moves.count; i++) {
            SpeedDelta speed = pattern->moves.items[i].speed;
            top = (Vec2){float_max(top.x, fabsf(speed.vx)), float_max(top.y, fabsf(speed.vy))};
        }
    }
    return top;
}
