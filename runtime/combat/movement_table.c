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
        move->path = (Waypoints){.speed = move->speed, .repeat = REPEAT_ONCE, .keeps_pace = true};
        move->steps =
            waypoints_lay(loader, node, &move->path, move->points, move->smooth) ? waypoints_steps(&move->path) : 0;
    } else if (move->type == MOVE_WEAVE || move->type == MOVE_ORBIT) {
        move->steps = move->period;
    }
    move->steps = node_get(node, "intensity") ? 0 : move->steps;
}

static const Field speed_fields[] = {
    FIELD_FLOAT(SpeedDelta, vx, "vx", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "Speed across. The sign is ignored."),
    FIELD_FLOAT(SpeedDelta, vy, "vy", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "Speed up or down. The sign is ignored."),
};

static const Shape speed_shape = {SHAPE(SpeedDelta, speed_fields)};

static const Field size_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .min = -10000, .max = 10000, .help = "Across. Below 0 starts to the left."),
    FIELD_FLOAT(Vec2, y, "y", .min = -10000, .max = 10000, .help = "Down. Below 0 starts upward."),
};

static const Shape size_shape = {SHAPE(Vec2, size_fields), .shorthand = 2};

static const Field move_fields[] = {
    FIELD_WORD(Move, type, "type", .words = type_words, .help = "How it moves."),
    FIELD_STRUCT(Move, speed_delta, "speedDelta", .shape = &speed_shape,
                 .help = "Its speed on each axis, as it wanders or keeps its distance."),
    FIELD_SLOTS(Move, intensity, "intensity", .initial = 120,
                .help = "How long its turn lasts. A weave, orbit or path by default goes once round or to its end."),
    FIELD_STRUCT(Move, size, "size", .shape = &size_shape, .initial = 40,
                 .help = "How far a weave swings either way, or an orbit's radius."),
    FIELD_INT(Move, period, "period", .initial = 180, .min = 2, .max = SLOT_MAX_STEPS,
              .help = "The steps that a weave or orbit takes to come round."),
    FIELD_FLOAT(Move, speed, "speed", .initial = 3, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "Along a path, in a dive, or toward the distance that it keeps."),
    FIELD_FLOAT(Move, distance, "distance", .initial = 250, .max = 100000, .help = "What it keeps from the hero."),
    FIELD_LIST(Move, points, "points", .shape = &point_shape, .most = MOST_POINTS,
               .help = "A path's corners, from where the ship is when its turn begins."),
    FIELD_FLAG(Move, smooth, "smooth", .initial = true, .help = "Whether a path's corners are rounded."),
    FIELD_WORD(Move, mirror, "mirror", .words = mirror_words,
               .help = "When a figure is flipped left to right. bySide flips it in the field's right half."),
    FIELD_DERIVED(Move, path),
    FIELD_DERIVED(Move, steps),
};

static const Shape move_shape = {SHAPE(Move, move_fields), .finish = finish_move};

static const Field pattern_fields[] = {
    FIELD_LIST(MoveSequence, moves, "movements", .shape = &move_shape, .required = true, .least = 1,
               .most = SLOT_MAX_COUNT,
               .help = "Ways to move, which take turns: the next takes over whenever a wait runs out."),
};

static const Shape pattern_shape = {SHAPE(MoveSequence, pattern_fields)};

const TableType movement_table = {
    .name = "movements",
    .alias = "enemyMovementConfiguration",
    .noun = "movement",
    .help = "How enemies and bonus ships move.",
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
