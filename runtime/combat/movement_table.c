#include "combat/movement_table.h"

#include "base/trig.h"
#include "content/loader.h"
#include "kit/motion.h"

enum { SMOOTHING_ROUNDS = 3, MOST_POINTS = 100 };

#define FARTHEST 100000.0F

static const char *const type_words[] = {
    "freeMovement", "followPlayer", "freeMovementDown", "hold", "weave", "orbit", "path", "dive", "keepDistance", NULL,
};
static const char *const mirror_words[] = {"never", "bySide", "random", NULL};

// Cuts every corner (Chaikin's method). The ends stay where they are.
static int32_t round_corners(const Waypoint *from, int32_t count, Waypoint *to)
{
    int32_t made = 0;
    to[made++] = from[0];
    for (int32_t i = 1; i + 1 < count; i++) {
        to[made++].point = vec_mix(from[i].point, from[i - 1].point, 0.25F);
        to[made++].point = vec_mix(from[i].point, from[i + 1].point, 0.25F);
    }
    to[made++] = from[count - 1];
    return made;
}

static void lay_path(Loader *loader, Move *move)
{
    int32_t count = move->points.count + 1;
    Waypoint *path = ARENA_NEW(loader->arena, Waypoint, count);
    for (int32_t i = 1; i < count; i++) {
        path[i].point =
            rect_confine((Rect){-FARTHEST, -FARTHEST, FARTHEST, FARTHEST}, move->points.items[i - 1], (Vec2){0, 0});
    }
    for (int32_t round = 0; move->smooth && round < SMOOTHING_ROUNDS; round++) {
        Waypoint *rounded = ARENA_NEW(loader->arena, Waypoint, 2 * count);
        count = round_corners(path, count, rounded);
        path = rounded;
    }
    for (int32_t i = 1; i < count; i++) {
        path[i].distance = path[i - 1].distance + vec_length(vec_subtract(path[i].point, path[i - 1].point));
    }
    move->path.items = path;
    move->path.count = count;
    move->steps = (int32_t)float_clamp(ceilf(path[count - 1].distance / move->speed), 1, SLOT_MAX_STEPS);
}

static void finish_move(Loader *loader, const Node *node, void *value)
{
    Move *move = value;
    if (move->type == MOVE_PATH && move->points.count == 0) {
        loader_error(loader, node_at(node, "type"), "missing-key", "a path needs \"points\"");
    } else if (move->type == MOVE_PATH && loader_spend(loader, node, move->points.count << SMOOTHING_ROUNDS)) {
        lay_path(loader, move);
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

static Vec2 along_path(const Move *move, float distance)
{
    const Waypoint *path = move->path.items;
    for (int32_t i = 1; i < move->path.count; i++) {
        if (distance < path[i].distance) {
            return vec_mix(path[i - 1].point, path[i].point,
                           (distance - path[i - 1].distance) / (path[i].distance - path[i - 1].distance));
        }
    }
    return path[move->path.count - 1].point;
}

Vec2 move_offset(const Move *move, int32_t steps)
{
    if (move->type == MOVE_PATH) {
        return along_path(move, (float)steps * move->speed);
    }
    float degrees = 360 * (float)(steps % move->period) / (float)move->period;
    Vec2 round = trig_direction(degrees);
    // A weave is a figure of eight about its start. An orbit starts at its own top.
    return vec_multiply(move->size,
                        (Vec2){round.y, move->type == MOVE_WEAVE ? trig_direction(2 * degrees).y : 1 - round.x});
}
