#include "kit/path.h"

#include "content/loader.h"
#include "kit/motion.h"
#include "world/tiles.h"
#include "world/transform.h"

enum { MOST_POINTS = 1024, LONGEST_WAIT = 1000000 };

// A free mover that is this near a point is on it.
#define NEAR_ENOUGH 0.02F

typedef enum { PATH_BACK_AND_FORTH, PATH_LOOP, PATH_ONCE } PathRepeat;

typedef struct {
    PointList points;
    float speed;
    int32_t wait, delay, repeat;
    Flag active;
    int32_t index;
} PathDef;

typedef struct {
    Component base;
    int32_t def;
    Vec2 origin;
    int32_t leg; // counted from the start, and on along the way back
    int32_t wait;
} Path;

const TableType path_table = {.name = "paths", .noun = "entry", .derived = true, .is_late = true, .exact = true};

static const char *const repeat_words[] = {"backAndForth", "loop", "once", NULL};

static void finish_path(Loader *loader, const Node *node, void *value)
{
    ((PathDef *)value)->index = loader_add_here(loader, &path_table, node, value);
}

static const Field def_fields[] = {
    FIELD_LIST(PathDef, points, "points", .shape = &point_shape, .required = true, .least = 1, .most = MOST_POINTS,
               .help = "Where it goes, measured from where it starts."),
    FIELD_FLOAT(PathDef, speed, "speed", .initial = 1, .max = MOTION_MAX_SPEED,
                .help = "A character goes no faster than its own `speed`."),
    FIELD_INT(PathDef, wait, "wait", .max = LONGEST_WAIT, .help = "Steps that it rests at each point."),
    FIELD_INT(PathDef, delay, "delay", .max = LONGEST_WAIT, .help = "Steps before it sets out."),
    FIELD_WORD(PathDef, repeat, "repeat", .words = repeat_words,
               .help = "From the last point it goes back the same way, or straight to the start, or stays."),
    FIELD_FLAG(PathDef, active, "active", .initial = true, .help = "Whether it starts switched on."),
    FIELD_DERIVED(PathDef, index),
};

static const Shape def_shape = {SHAPE(PathDef, def_fields), .finish = finish_path};

static const Field state_fields[] = {
    FIELD_COMPONENT(Path, base),
    FIELD_NAME(Path, def, "from", .table = &path_table, .required = true, .help = "Its points in the content."),
    FIELD_POINT(Path, origin, "origin", .help = "Where it started, relative to its parent."),
    FIELD_INT(Path, leg, "leg", .max = 2 * MOST_POINTS, .help = "How many points it has passed in this round."),
    FIELD_INT(Path, wait, "wait", .max = LONGEST_WAIT, .help = "Steps that it still rests."),
};

static const Shape state_shape = {SHAPE(Path, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    const PathDef *def = settings;
    Path *path = item;
    path->def = def->index;
    path->origin = object_traits(world, path->base.owner)->position;
    path->wait = def->delay;
    path->base.enabled = def->active;
}

static int32_t legs_of(const PathDef *def)
{
    return def->repeat == PATH_BACK_AND_FORTH ? 2 * def->points.count : def->points.count + (def->repeat == PATH_LOOP);
}

static Vec2 end_of_leg(const Path *path, const PathDef *def)
{
    int32_t point = path->leg < def->points.count ? path->leg : legs_of(def) - 2 - path->leg;
    return point < 0 ? path->origin : vec_add(path->origin, def->points.items[point]);
}

static void follow(World *world, Path *path, const PathDef *def, Motion *motion)
{
    bool is_free = motion->now.mode == MOTION_FREE;
    if (def->repeat != PATH_ONCE && path->leg >= legs_of(def)) {
        path->leg = 0; // the path has been shortened since this was saved
    }
    Vec2 position = object_traits(world, path->base.owner)->position;
    Vec2 gap = vec_subtract(end_of_leg(path, def), position);
    gap = motion->now.mode == MOTION_PLATFORMER ? (Vec2){vec_dot(gap, motion_side(motion)), 0} : gap;
    if (path->wait == 0 && path->leg < legs_of(def) && vec_length(gap) <= (is_free ? NEAR_ENOUGH : def->speed)) {
        path->leg = def->repeat == PATH_ONCE ? path->leg + 1 : (path->leg + 1) % legs_of(def);
        path->wait = def->wait;
        gap = is_free ? vec_subtract(end_of_leg(path, def), position) : (Vec2){0, 0};
    }
    if (path->wait > 0 || path->leg >= legs_of(def)) {
        path->wait -= path->wait > 0;
        gap = (Vec2){0, 0};
    }
    if (is_free) {
        motion_displace(motion, vec_limit(gap, def->speed));
    } else {
        motion_move(motion, vec_scale(vec_unit(gap), def->speed / float_max(motion->now.speed, 0.001F)));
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
             .help = "Takes it from point to point."},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .requires = &motion_component,
    .is_content_only = true,
    .attach = attach,
    .update = update,
    .disable = motion_let_go,
    .detach = motion_let_go,
};
