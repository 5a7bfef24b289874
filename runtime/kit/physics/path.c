// Reads the `path` component, and passes the moves of its waypoint follower on to the object's `motion`.
#include "kit/physics/path.h"

#include "content/loader.h"
#include "kit/motion.h"
#include "kit/physics/waypoints.h"
#include "world/tiles.h"

enum { MOST_POINTS = 1024, LONGEST_WAIT = 1000000 };

typedef struct {
    PointList points;
    Waypoints waypoints;
    int32_t delay;
    Flag active;
    int32_t index;
} PathDef;

typedef struct {
    Component base;
    int32_t def;
    Vec2 origin;
    WaypointProgress progress;
} Path;

const TableType path_table = {.name = "paths", .noun = "entry", .derived = true, .is_late = true, .exact = true};

static const char *const repeat_words[] = {"backAndForth", "loop", "once", NULL};

static void finish_path(Loader *loader, const Node *node, void *value)
{
    PathDef *def = value;
    waypoints_lay(loader, node, &def->waypoints, def->points);
    def->index = loader_add_here(loader, &path_table, node, def);
}

static const Field def_fields[] = {
    FIELD_LIST(
        PathDef, points, "points", .shape = &point_shape, .required = true, .least = 1, .most = MOST_POINTS,
        .help =
            "The points that the object visits, in order, in pixels. They are measured from where the object starts."),
    FIELD_FLOAT(PathDef, waypoints.speed, "speed", .initial = 1, .max = MOTION_MAX_SPEED,
                .help = "The object's speed along the path, in pixels per step. A platformer or top-down object goes "
                        "no faster than the `speed` of its `motion`."),
    FIELD_INT(PathDef, waypoints.wait, "wait", .max = LONGEST_WAIT,
              .help = "How long the object rests at each point, in steps."),
    FIELD_INT(PathDef, delay, "delay", .max = LONGEST_WAIT,
              .help = "How long the object waits before it starts, in steps."),
    FIELD_WORD(PathDef, waypoints.repeat, "repeat", .words = repeat_words,
               .help = "What the object does at the last point. `backAndForth` returns the same way, `loop` goes "
                       "straight to the start, and `once` stops."),
    FIELD_FLAG(PathDef, waypoints.is_smooth, "smooth",
               .help = "Whether the path's corners are rounded. The object then keeps a steady speed, and rests only "
                       "at the two ends."),
    FIELD_FLAG(PathDef, active, "active", .initial = true, .help = "Whether the path is switched on at the start."),
    FIELD_DERIVED(PathDef, waypoints.line),
    FIELD_DERIVED(PathDef, waypoints.keeps_pace),
    FIELD_DERIVED(PathDef, index),
};

static const Shape def_shape = {SHAPE(PathDef, def_fields), .finish = finish_path};

static const Field state_fields[] = {
    FIELD_COMPONENT(Path, base),
    FIELD_NAME(Path, def, "from", .table = &path_table, .required = true,
               .help = "The path's settings in the content."),
    FIELD_POINT(Path, origin, "origin", .help = "The position at which the object started, relative to its parent."),
    FIELD_INT(Path, progress.leg, "leg", .max = FIELD_LIMIT,
              .help = "The number of points that the object has passed in this round."),
    FIELD_INT(Path, progress.time, "time", .max = WAYPOINTS_LONGEST_TIME,
              .help = "The number of steps that the object has spent on this pass along a smooth path."),
    FIELD_INT(Path, progress.wait, "wait", .max = LONGEST_WAIT,
              .help = "The number of steps until the object moves on."),
};

static const Shape state_shape = {SHAPE(Path, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    const PathDef *def = settings;
    Path *path = item;
    path->def = def->index;
    path->origin = object_traits(world, path->base.owner)->position;
    path->progress.wait = def->delay;
    path->base.enabled = def->active;
}

// A character cannot keep an exact pace, so it heads for each point of a smooth path in turn.
static void follow(World *world, Path *path, const PathDef *def, Motion *motion)
{
    bool walks = motion->now.mode != MOTION_FREE;
    Waypoints waypoints = def->waypoints;
    waypoints.keeps_pace = waypoints.is_smooth && !walks;
    Follower follower = {path->origin, object_traits(world, path->base.owner)->position, walks, motion_side(motion)};
    Vec2 way = waypoints_follow(&waypoints, &path->progress, follower);
    if (walks) {
        motion_move(motion, vec_scale(vec_unit(way), waypoints.speed / float_max(motion->now.speed, 0.001F)));
    } else {
        motion_displace(motion, way);
    }
}

static void update(World *world, ComponentSpan span)
{
    const Table *table = content_table(world->content, &path_table);
    for (Path *path = span.items, *end = path + span.count; path < end; path++) {
        Motion *motion = component_get(world, path->base.owner, &motion_component);
        if (motion && motion->base.enabled) {
            follow(world, path, table->entries[path->def].value, motion);
        }
    }
}

const ComponentType path_component = {
    .part = {.name = "path",
             .settings = &def_shape,
             .starter = "{ \"points\": [[96, 0]] }",
             .help = "Moves the object along a list of points, as for a moving platform or a patrol.",
             .example = "This lift goes 120 pixels up and down, and rests for half a second at each end. "
                        "{'position': [200, 390], 'body': {'width': 64, 'height': 12}, 'components': {'solid': {}, "
                        "'path': {'points': [[0, -120]], 'speed': 1, 'wait': 30}}}"},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .requires = &motion_component,
    .is_content_only = true,
    .attach = attach,
    .update = update,
    .disable = motion_stop_steering,
    .detach = motion_stop_steering,
};
