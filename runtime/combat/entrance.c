// Flies a ship along a curve from the edge of the field to its position.
#include "combat/entrance.h"

#include "combat/movement_engine.h"
#include "combat/weapons.h"
#include "kit/motion.h"
#include "kit/state_machine.h"
#include "world/transform.h"

// The flight follows a quadratic Bezier curve, and slows down toward its end.
typedef struct {
    Component base;
    Vec2 start, bend, end;
    int32_t time, steps;
    int32_t area; // the area that the ship stays inside after it arrives
} Entrance;

static const char *const side_words[] = {"none", "top", "left", "right", "side", NULL};

static const Field def_fields[] = {
    FIELD_WORD(
        EntranceDef, from, "from", .words = side_words,
        .help =
            "The edge of the playing field from which the ship flies in. `side` means the nearer of left and right."),
    FIELD_INT(EntranceDef, steps, "steps", .initial = 70, .min = 1, .max = SLOT_MAX_STEPS,
              .help = "How long the ship takes to fly to its position, in steps."),
    FIELD_FLOAT(EntranceDef, swoop, "swoop", .min = -10000, .max = 10000,
                .help = "How far the middle control point of the flight's curve is moved down, in pixels. With 0, the "
                        "ship flies straight."),
};

const Shape entrance_shape = {SHAPE(EntranceDef, def_fields), .shorthand = 1};

// Stops or starts the guns, movement and phases of a ship and of all its parts.
static void set_working(World *world, ObjectId ship, bool working)
{
    for (int32_t slot = ship.index; slot != NONE; slot = object_walk(world, ship.index, slot)) {
        const ComponentType *const types[] = {&weapons_component, &movement_component, &phases_component};
        for (int32_t i = 0; i < COUNT_OF(types); i++) {
            Component *component = component_get(world, object_in_slot(world, slot), types[i]);
            if (component) {
                component->enabled = working;
            }
        }
    }
}

static Vec2 place_outside(const World *world, ObjectId id, EntranceSide side)
{
    Rect field = world->areas[AREA_FIELD];
    Vec2 place = transform_world(world, id)->position;
    Vec2 half = transform_half_body(world, id);
    if (side == ENTER_FROM_TOP) {
        return (Vec2){place.x, field.top - half.y};
    }
    bool is_left = side == ENTER_FROM_LEFT || (side == ENTER_FROM_NEARER_SIDE && place.x <= rect_centre(field).x);
    return (Vec2){is_left ? field.left - half.x : field.right + half.x, place.y};
}

void entrance_begin(World *world, ObjectId id, EntranceDef def)
{
    Motion *motion = component_get(world, id, &motion_component);
    bool can_fly = motion && object_traits(world, id)->body.type != BODY_STATIC;
    Entrance *entrance =
        can_fly && def.from != ENTER_IN_PLACE ? component_add(world, id, &entrance_component, NULL) : NULL;
    if (!entrance) {
        return;
    }
    entrance->end = transform_world(world, id)->position;
    entrance->start = transform_clamp(place_outside(world, id, (EntranceSide)def.from));
    entrance->bend = transform_clamp(vec_add(vec_mix(entrance->start, entrance->end, 0.5F), (Vec2){0, def.swoop}));
    entrance->steps = def.steps;
    entrance->area = motion->now.area;
    motion->now.area = AREA_NONE;
    set_working(world, id, false);
    transform_set_position(world, id, entrance->start);
    transform_forget_motion(world, id.index);
}

static void arrive(World *world, const Entrance *entrance, Motion *motion)
{
    ObjectId owner = entrance->base.owner;
    motion->now.velocity = (Vec2){0, 0};
    motion->now.area = entrance->area;
    set_working(world, owner, true);
    movement_restart(world, owner);
    component_remove(world, owner, &entrance_component);
}

static void update(World *world, ComponentSpan span)
{
    Entrance *entrances = span.items;
    for (Entrance *entrance = entrances; entrance < entrances + span.count; entrance++) {
        Motion *motion = component_get(world, entrance->base.owner, &motion_component);
        if (motion && entrance->time >= entrance->steps) {
            arrive(world, entrance, motion);
        } else if (motion) {
            float left = 1 - (float)++entrance->time / (float)entrance->steps;
            float share = 1 - left * left;
            Vec2 next = vec_mix(vec_mix(entrance->start, entrance->bend, share),
                                vec_mix(entrance->bend, entrance->end, share), share);
            motion->now.velocity =
                transform_clamp(vec_subtract(next, object_traits(world, entrance->base.owner)->position));
        }
    }
}

static const Field state_fields[] = {
    FIELD_COMPONENT(Entrance, base),
    FIELD_POINT(Entrance, start, "start", .help = "The point at which the ship's flight began."),
    FIELD_POINT(Entrance, bend, "bend", .help = "The control point toward which the ship's flight curves."),
    FIELD_POINT(Entrance, end, "end", .help = "The point at which the ship's flight ends."),
    FIELD_INT(Entrance, time, "time", .max = SLOT_MAX_STEPS, .help = "The number of steps that the ship has flown."),
    FIELD_INT(Entrance, steps, "steps", .initial = 1, .min = 1, .max = SLOT_MAX_STEPS,
              .help = "The length of the whole flight, in steps."),
    FIELD_WORD(Entrance, area, "area", .words = motion_area_words,
               .help = "The area that the ship stays inside after it arrives."),
};

static const Shape state_shape = {SHAPE(Entrance, state_fields)};

const ComponentType entrance_component = {
    .part = {.name = "entrance", .internal = true},
    .state = &state_shape,
    .phase = PHASE_INPUT, // so that `movement` can take over in the step of its arrival
    .update = update,
};
