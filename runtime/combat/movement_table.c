// Reads movements from content, and calculates the curves of weaves, orbits and paths.
#include "combat/movement_table.h"

#include "base/trig.h"
#include "content/loader.h"
#include "kit/motion.h"

enum { MOST_POINTS = 100 };

static const char *const type_words[] = {
    "freeMovement", "followPlayer", "freeMovementDown", "hold", "weave", "orbit", "path", "dive", "keepDistance", NULL,
};
static const char *const mirror_words[] = {"never", "bySide", "random", NULL};

static void finish_move(Loader *loader, const Node *node, void *value)
{
    Move *move = value;
    if (move->type == MOVE_PATH && move->points.count == 0) {
        loader_error(loader, node_at(node, "type"), "missing-key", "a path needs \"points\"");
    } else if (move->type == MOVE_PATH) {
        move->path =
            (Waypoints){.speed = move->speed, .repeat = REPEAT_ONCE, .keeps_pace = true, .is_smooth = move->smooth};
        move->steps = waypoints_lay(loader, node, &move->path, move->points) ? waypoints_steps(&move->path) : 0;
    } else if (move->type == MOVE_WEAVE || move->type == MOVE_ORBIT) {
        move->steps = move->period;
    }
    move->steps = node_get(node, "intensity") ? 0 : move->steps;
}

static const Field speed_fields[] = {
    FIELD_FLOAT(SpeedDelta, vx, "vx", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "The ship's horizontal speed, in pixels per step. The sign is ignored."),
    FIELD_FLOAT(SpeedDelta, vy, "vy", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "The ship's vertical speed, in pixels per step. The sign is ignored."),
};

static const Shape speed_shape = {SHAPE(SpeedDelta, speed_fields)};

static const Field size_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .min = -10000, .max = 10000,
                .help = "The horizontal size, in pixels. If it is negative, the ship starts to the left."),
    FIELD_FLOAT(Vec2, y, "y", .min = -10000, .max = 10000,
                .help = "The vertical size, in pixels. If it is negative, the ship starts upward."),
};

static const Shape size_shape = {SHAPE(Vec2, size_fields), .shorthand = 2};

static const Field move_fields[] = {
    FIELD_WORD(Move, type, "type", .words = type_words, .help = "The kind of move that the ship makes."),
    FIELD_STRUCT(Move, speed_delta, "speedDelta", .shape = &speed_shape,
                 .help = "The ship's speed on each axis, in pixels per step. The types `freeMovement`, "
                         "`freeMovementDown`, `followPlayer` and `keepDistance` use it."),
    FIELD_SLOTS(Move, intensity, "intensity", .initial = 120,
                .help = "How long this move lasts, in steps. If you leave it out, a `weave` or an `orbit` goes around "
                        "once, and a `path` runs to its end."),
    FIELD_STRUCT(Move, size, "size", .shape = &size_shape, .initial = 40,
                 .help = "How far a `weave` swings to each side, or the radius of an `orbit`, in pixels."),
    FIELD_INT(Move, period, "period", .initial = 180, .min = 2, .max = SLOT_MAX_STEPS,
              .help = "How long a `weave` or an `orbit` takes to go around once, in steps."),
    FIELD_FLOAT(Move, speed, "speed", .initial = 3, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The ship's speed in a `path`, a `dive` or a `keepDistance` move, in pixels per step."),
    FIELD_FLOAT(Move, distance, "distance", .initial = 250, .max = 100000,
                .help = "The distance that a `keepDistance` move keeps from the hero, in pixels."),
    FIELD_LIST(
        Move, points, "points", .shape = &point_shape, .most = MOST_POINTS,
        .help = "The corners of a `path`, in pixels. They are measured from where the ship is when the move begins."),
    FIELD_FLAG(Move, smooth, "smooth", .initial = true, .help = "Whether the corners of a `path` are rounded."),
    FIELD_WORD(Move, mirror, "mirror", .words = mirror_words,
               .help = "When a `weave`, `orbit` or `path` is flipped from left to right. `bySide` flips it if the ship "
                       "starts in the right half of the playing field."),
    FIELD_DERIVED(Move, path),
    FIELD_DERIVED(Move, steps),
};

static const Shape move_shape = {SHAPE(Move, move_fields), .finish = finish_move};

static const Field pattern_fields[] = {
    FIELD_LIST(
        MoveSequence, moves, "movements", .shape = &move_shape, .required = true, .least = 1, .most = SLOT_MAX_COUNT,
        .help = "The moves that the ship makes, one after another. After the last move, the first begins again."),
};

static const Shape pattern_shape = {SHAPE(MoveSequence, pattern_fields)};

const TableType movement_table = {
    .name = "movements",
    .alias = "enemyMovementConfiguration",
    .noun = "movement",
    .help = "This table describes how enemies and bonus ships move.",
    .shape = &pattern_shape,
    .warn_unused = true,
};

// Returns where a weave or an orbit has taken a ship after some steps. A weave is a figure of eight around its start,
// and an orbit starts at its own top.
static Vec2 figure_offset(const Move *move, int32_t steps)
{
    float degrees = 360 * (float)(steps % move->period) / (float)move->period;
    Vec2 round = trig_direction(degrees);
    return vec_multiply(move->size,
                        (Vec2){round.y, move->type == MOVE_WEAVE ? trig_direction(2 * degrees).y : 1 - round.x});
}

Vec2 move_travel(const Move *move, int32_t steps)
{
    if (move->type == MOVE_PATH) {
        return waypoints_follow(&move->path, &(WaypointProgress){.time = steps}, (Follower){0});
    }
    return vec_subtract(figure_offset(move, steps + 1), figure_offset(move, steps));
}
