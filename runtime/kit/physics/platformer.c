// Moves a platformer. Each move has two parts: first sideways along the floor, then up or down. So gravity never slides
// a character down a slope that it can stand on, and a wall never lifts the character.
#include "kit/physics/platformer.h"

#include "base/trig.h"
#include "kit/facing.h"
#include "kit/physics/physics.h"
#include "kit/rules/signals.h"
#include "world/transform.h"

enum { MOST_SURFACES = 8 };

// A surface of exactly `maxSlopeDegrees` is a floor, however its normal was rounded.
#define SLOPE_TOLERANCE 1e-4F

// A character spends this fraction of a climb going up, and the rest going over the ledge.
#define RISING_SHARE 0.7F

static const EventType landed_event = {.name = "landed", .object_key = "target", .amount_key = "speed"};
static const EventType jumped_event = {.name = "jumped", .object_key = "target"};
static const EventType left_ground_event = {.name = "leftGround", .object_key = "target"};
static const EventType hit_ceiling_event = {.name = "hitCeiling", .object_key = "target", .amount_key = "speed"};
static const EventType climbed_event = {.name = "climbed", .object_key = "target"};

// What one platformer's move works with.
typedef struct {
    World *world;
    Motion *motion;
    const MotionDef *def;
    Mover mover;
    Contacts before; // from the previous move
    Vec2 up, side;
    Vec2 steepest; // the cosine and sine of the steepest floor
} Walker;

static Walker begin(World *world, const Motion *motion)
{
    return (Walker){world,
                    (Motion *)motion,
                    &motion->now,
                    mover_begin(world, motion),
                    motion->contacts,
                    motion_up(motion),
                    motion_side(motion),
                    trig_direction(motion->now.max_slope_degrees)};
}

static void raise_signal(const Walker *walker, RuleSignal signal, const EventType *type, ObjectId other, float amount)
{
    signal_raise_here(walker->world, signal, type, walker->motion->base.owner, other, amount);
}

static bool is_floor(const Walker *walker, Vec2 normal)
{
    return vec_dot(normal, walker->up) >= walker->steepest.x - SLOPE_TOLERANCE;
}

// Returns the upward speed.
static float rise_of(const Walker *walker)
{
    return vec_dot(walker->def->velocity, walker->up);
}

static void set_velocity(const Walker *walker, float across, float rise)
{
    across = float_clamp(across, -MOTION_MAX_SPEED, MOTION_MAX_SPEED);
    rise = float_clamp(rise, -MOTION_MAX_SPEED, MOTION_MAX_SPEED);
    walker->motion->now.velocity = vec_add(vec_scale(walker->side, across), vec_scale(walker->up, rise));
}

static void set_rise(const Walker *walker, float rise)
{
    set_velocity(walker, vec_dot(walker->def->velocity, walker->side), rise);
}

// Moves straight up or down, and slides along walls. Returns the floor or ceiling that ends the move, if there is one.
// A body that is wedged between two walls counts as being on a floor or a ceiling. `wall` receives the last wall.
static CastResult go_vertically(const Walker *walker, Mover *mover, float distance, CastResult *wall)
{
    float way = float_sign(distance);
    Vec2 travel = vec_scale(walker->up, distance);
    for (int32_t i = 0; i < MOST_SURFACES; i++) {
        CastResult hit = mover_advance(mover, travel);
        if (!hit.is_hit || is_floor(walker, vec_scale(hit.normal, -way))) {
            return hit;
        }
        if (wall->is_hit && vec_dot(wall->normal, walker->side) * vec_dot(hit.normal, walker->side) < 0) {
            hit.normal = vec_scale(walker->up, -way);
            return hit;
        }
        *wall = hit;
        travel = vec_flatten(vec_scale(travel, 1 - hit.time), hit.normal);
    }
    return (CastResult){0};
}

// Tries a move up by at most `height`, then across, and then down. Returns whether that ends on a floor. `over`
// receives the mover at the end, and `floor` receives what it stands on.
static bool find_way_over(const Walker *walker, float height, float across, Mover *over, CastResult *floor)
{
    float margin = walker->def->safe_margin;
    *over = walker->mover;
    mover_advance(over, vec_scale(walker->up, height + margin / 2));
    float risen = vec_dot(vec_subtract(over->at, walker->mover.at), walker->up);
    float gone = fabsf(across) * mover_advance(over, vec_scale(walker->side, across)).time;
    *floor = mover_advance(over, vec_scale(walker->up, -risen - margin));
    return gone > 2 * margin && floor->is_hit && is_floor(walker, floor->normal);
}

static bool step_up(Walker *walker, float across, Vec2 *floor_normal)
{
    Mover over;
    CastResult floor;
    across = float_sign(across) * float_max(fabsf(across), 3 * walker->def->safe_margin);
    if (walker->def->step_height == 0 || !find_way_over(walker, walker->def->step_height, across, &over, &floor)) {
        return false;
    }
    walker->mover = over;
    *floor_normal = floor.normal;
    return true;
}

static bool begin_climb(Walker *walker, float way)
{
    Motion *motion = walker->motion;
    float width = 2 * vec_dot(walker->mover.half, vec_abs(walker->side));
    Mover over;
    CastResult floor;
    if (walker->def->ledge_climb == 0 || motion->move.x * way <= 0 ||
        !(find_way_over(walker, walker->def->ledge_climb, way * width * 0.6F, &over, &floor) ||
          find_way_over(walker, walker->def->ledge_climb, way * width * 0.1F, &over, &floor))) {
        return false;
    }
    Vec2 whole = vec_subtract(over.at, walker->mover.at);
    Vec2 move = motion->move;
    motion_stop(motion);
    motion->move = move;
    motion->climb = (Vec2){vec_dot(whole, walker->side), vec_dot(whole, walker->up)};
    motion->climb_left = walker->def->climb_time;
    motion->contacts.floor_body = floor.body;
    raise_signal(walker, ON_CLIMBED, &climbed_event, floor.body, 0);
    return true;
}

static void stop_at_wall(Walker *walker, CastResult wall, float distance)
{
    Motion *motion = walker->motion;
    float across = vec_dot(walker->def->velocity, walker->side);
    physics_touch_wall(walker->world, motion, &walker->before, wall, fabsf(distance));
    set_velocity(walker, across * distance > 0 ? 0 : across, rise_of(walker));
    motion->shove = vec_dot(motion->shove, walker->side) * distance > 0 ? (Vec2){0, 0} : motion->shove;
    motion->carried = 0;
    motion->blocked_x = (int32_t)float_sign(distance);
}

// Walks along the floor, and steps up or climbs where it can. Returns the normal of the last floor, or `up`.
static Vec2 go_sideways(Walker *walker, float distance, bool is_grounded)
{
    Vec2 normal = is_grounded ? walker->before.floor_normal : walker->up;
    float margin = walker->def->safe_margin;
    float left = distance;
    for (int32_t i = 0; i < MOST_SURFACES && left != 0; i++) {
        Vec2 along = vec_unit(vec_flatten(walker->side, normal));
        bool pushed = false;
        CastResult hit = mover_push(&walker->mover, vec_scale(along, left), &pushed);
        walker->motion->contacts.is_pushing |= pushed;
        if (!hit.is_hit && walker->before.on_wall && fabsf(distance) < margin) {
            // A move that is shorter than the safe margin hits nothing, but the character still leans on the wall.
            Mover trial = walker->mover;
            hit = mover_advance(&trial, vec_scale(along, float_sign(left) * margin));
        }
        if (!hit.is_hit) {
            break;
        }
        left *= 1 - hit.time;
        if (is_floor(walker, hit.normal)) {
            normal = hit.normal;
            continue;
        }
        if (!(is_grounded ? step_up(walker, left, &normal) : begin_climb(walker, float_sign(left)))) {
            stop_at_wall(walker, hit, distance);
        }
        break;
    }
    return normal;
}

static float gradient_of(const Walker *walker, Vec2 normal)
{
    return fabsf(vec_dot(normal, walker->side)) / float_max(vec_dot(normal, walker->up), 0.01F);
}

// Moves the body down to a floor that has dropped by a small step, or by as much as a slope drops over the distance
// walked. Returns that floor, if there is one.
static CastResult snap_to_floor(Walker *walker, float walked, Vec2 last_normal)
{
    float reach = float_max(walker->def->ground_snap, 2 * walker->def->safe_margin) + walker->def->safe_margin;
    walked = walker->def->ground_snap > 0 ? fabsf(walked) : 0;
    Mover lower = walker->mover;
    CastResult floor =
        go_vertically(walker, &lower, -reach - 2 * walked * walker->steepest.y / walker->steepest.x, &(CastResult){0});
    float drop = vec_dot(vec_subtract(walker->mover.at, lower.at), walker->up);
    if (!floor.is_hit ||
        drop > reach + walked * (gradient_of(walker, last_normal) + gradient_of(walker, floor.normal))) {
        return (CastResult){0};
    }
    walker->mover = lower;
    return floor;
}

// Moves up or down through the air. Returns the floor that the character lands on, if there is one.
static CastResult fly(Walker *walker, float distance)
{
    CastResult wall = {0};
    CastResult end = go_vertically(walker, &walker->mover, distance, &wall);
    if (wall.is_hit) {
        physics_touch_wall(walker->world, walker->motion, &walker->before, wall,
                           -distance * vec_dot(wall.normal, walker->up));
    }
    if (distance < 0 || !end.is_hit) {
        return end;
    }
    if (!walker->before.on_ceiling) {
        raise_signal(walker, ON_HIT_CEILING, &hit_ceiling_event, end.body, distance);
    }
    walker->motion->contacts.on_ceiling = true;
    walker->motion->blocked_y = -1;
    set_rise(walker, float_min(rise_of(walker), 0));
    return (CastResult){0};
}

// Moves the character with the platform that it stands on, and returns that platform's travel in this step. If the
// platform has already pushed the character, the character moves only by the rest.
static Vec2 ride(Walker *walker)
{
    ObjectId platform = walker->before.floor_body;
    // Only a solid carries its rider. So a character can walk out from under a crate that has landed on its head.
    if (!walker->def->rides_platforms || !component_get(walker->world, platform, &solid_component)) {
        return (Vec2){0, 0};
    }
    Vec2 travel = transform_travel(walker->world, platform);
    if (!vec_is_zero(travel)) {
        Mover rider = walker->mover;
        rider.pushes_bodies = false;

        // A platform that is moved by its parent pushes nothing, so it may have risen into its rider.
        Rect body = rect_around(transform_world(walker->world, platform)->position,
                                transform_half_body(walker->world, platform));
        rider.filter.ignored = rect_overlaps(body, rect_around(rider.at, rider.half)) ? platform : NO_OBJECT;
        mover_slide(&rider, vec_subtract(travel, transform_travel(walker->world, walker->motion->base.owner)));
        walker->mover.at = rider.at;
    }
    return vec_limit(travel, MOTION_MAX_SPEED);
}

static void jump_if_asked(Walker *walker)
{
    Motion *motion = walker->motion;
    bool has_footing = walker->before.on_floor ? rise_of(walker) <= 0 : motion->coyote_left > 0;
    motion->coyote_left -= motion->coyote_left > 0;
    if (motion->jump_left == 0 || !has_footing || motion->dash_left > 0) {
        motion->jump_left -= motion->jump_left > 0;
        motion->is_jump_released &= motion->jump_left > 0;
        return;
    }
    if (walker->def->jump_speed > 0) {
        set_rise(walker, walker->def->jump_speed);
    } else {
        motion_bounce(motion, walker->def->jump_height);
    }
    motion->is_jumping = rise_of(walker) > 0;
    motion->jump_left = motion->coyote_left = 0;
    if (motion->is_jumping) {
        raise_signal(walker, ON_JUMPED, &jumped_event, NO_OBJECT, rise_of(walker));
    }
    if (motion->is_jump_released) {
        motion_release_jump(motion);
    }
}

static void take_off(const Walker *walker, Vec2 platform_velocity)
{
    int32_t leaving = walker->def->platform_leaving;
    walker->motion->carried = leaving == LEAVING_DROP ? 0 : vec_dot(platform_velocity, walker->side);
    float rise = vec_dot(platform_velocity, walker->up);
    bool keeps_rise = leaving == LEAVING_KEEP || (walker->motion->is_dropping && rise < 0);
    set_rise(walker, rise_of(walker) + (keeps_rise ? rise : 0));
    raise_signal(walker, ON_LEFT_GROUND, &left_ground_event, walker->before.floor_body, 0);
}

static void stand_on(const Walker *walker, CastResult floor)
{
    Motion *motion = walker->motion;
    if (!walker->before.on_floor) {
        raise_signal(walker, ON_LANDED, &landed_event, floor.body, float_max(-rise_of(walker), 0));
    }
    motion->contacts.on_floor = true;
    motion->contacts.floor_normal = floor.normal;
    motion->contacts.floor_body = floor.body;
    motion->blocked_y = 1;
    motion->carried = 0;
    motion->coyote_left = walker->def->coyote_time;
    set_rise(walker, 0);
}

static void climb(Walker *walker)
{
    Motion *motion = walker->motion;
    float steps = (float)(walker->def->climb_time > motion->climb_left ? walker->def->climb_time : motion->climb_left);
    float from = 1 - (float)motion->climb_left / steps;
    float to = 1 - (float)--motion->climb_left / steps;
    float rise = (float_min(to, RISING_SHARE) - float_min(from, RISING_SHARE)) / RISING_SHARE;
    float reach = (float_max(to, RISING_SHARE) - float_max(from, RISING_SHARE)) / (1 - RISING_SHARE);
    motion->contacts.floor_body = walker->before.floor_body;
    motion->displacement = (Vec2){0, 0};
    motion->jump_left -= motion->jump_left > 0;
    mover_advance(&walker->mover, vec_scale(walker->up, motion->climb.y * rise));
    mover_advance(&walker->mover, vec_scale(walker->side, motion->climb.x * reach));
    if (motion->climb_left == 0) {
        CastResult floor = snap_to_floor(walker, 0, walker->up);
        motion->climb = (Vec2){0, 0};
        motion->contacts.floor_body = NO_OBJECT;
        if (floor.is_hit) {
            stand_on(walker, floor);
        }
    }
}

// Returns the distance to go up in this step. It averages the speeds before and after, so the flight is a true
// parabola.
static float apply_gravity(const Walker *walker)
{
    float before = rise_of(walker);
    float after = float_max(before - walker->def->gravity, float_min(before, -walker->def->max_fall_speed));
    set_rise(walker, after);
    return (before + after) / 2;
}

// Moves the body just below a one-way platform. If the platform is sinking, the body must end below where the platform
// will be in the next step, or it would land there again.
static void drop_through(Walker *walker, Vec2 platform_velocity)
{
    float sinking = float_min(vec_dot(platform_velocity, walker->up), 0);
    Mover lower = walker->mover;
    lower.filter.up = (Vec2){0, 0};
    if (!mover_advance(&lower, vec_scale(walker->up, -4 * walker->def->safe_margin)).is_hit) {
        mover_advance(&lower, vec_scale(walker->up, sinking));
        walker->mover.at = lower.at;
    }
}

static void walk(Walker *walker, Vec2 platform_velocity)
{
    Motion *motion = walker->motion;
    const MotionDef *def = walker->def;
    bool is_dashing = motion->dash_left > 0;
    float control = walker->before.on_floor ? 1 : def->air_control;
    if (!is_dashing) {
        Vec2 across = {vec_dot(def->velocity, walker->side), 0};
        set_velocity(walker, physics_steer(def, across, (Vec2){motion->move.x * def->speed, 0}, control).x,
                     rise_of(walker));
    }
    jump_if_asked(walker);
    float lift = vec_dot(vec_add(is_dashing ? motion->dash : def->velocity, motion->displacement), walker->up);
    bool is_grounded = walker->before.on_floor && lift <= 0 && !motion->is_dropping;
    if (motion->is_dropping) {
        drop_through(walker, platform_velocity);
    }
    Vec2 velocity = motion_velocity(motion);
    float sideways = vec_dot(vec_add(velocity, motion->displacement), walker->side);
    Vec2 last_normal = go_sideways(walker, sideways, is_grounded);
    if (motion_is_climbing(motion)) {
        return;
    }
    CastResult floor = is_grounded ? snap_to_floor(walker, sideways, last_normal) : (CastResult){0};
    if (!floor.is_hit) {
        floor = fly(walker, (is_dashing ? vec_dot(velocity, walker->up) : apply_gravity(walker)) +
                                vec_dot(motion->displacement, walker->up));
    }
    if (floor.is_hit) {
        stand_on(walker, floor);
    } else if (walker->before.on_floor) {
        motion->coyote_left = is_grounded ? def->coyote_time : 0;
        take_off(walker, platform_velocity);
    }
    motion->is_jumping &= rise_of(walker) > 0;
    physics_end_move(motion, control);
}

void platformer_move(World *world, Motion *motion)
{
    assert(motion->now.mode == MOTION_PLATFORMER);
    Walker walker = begin(world, motion);
    Vec2 platform_velocity = ride(&walker);
    if (!mover_get_clear(&walker.mover)) {
        return;
    }
    motion->contacts = (Contacts){0};
    motion->blocked_x = motion->blocked_y = 0;
    if (motion_is_climbing(motion)) {
        climb(&walker);
    } else {
        walk(&walker, platform_velocity);
    }
    motion->is_dropping = false;
    mover_end(&walker.mover);
    if (motion->now.faces_movement && !motion_is_climbing(motion)) {
        facing_turn(world, motion->base.owner, motion->move);
    }
}

bool platformer_is_at_edge(World *world, const Motion *motion)
{
    if (!motion->contacts.on_floor) {
        return false;
    }
    Walker walker = begin(world, motion);
    float way = float_sign(motion->move.x != 0 ? motion->move.x
                                               : transform_world(world, motion->base.owner)->scale.x *
                                                     facing_forward(world, motion->base.owner).x);
    float width = 2 * vec_dot(walker.mover.half, vec_abs(walker.side));

    // The front of the body is at the edge exactly when a copy that is one width further on has no floor under it.
    return !mover_advance(&walker.mover,
                          vec_scale(vec_unit(vec_flatten(walker.side, motion->contacts.floor_normal)), way * width))
                .is_hit &&
           !snap_to_floor(&walker, width, motion->contacts.floor_normal).is_hit;
}

bool platformer_can_drop(World *world, const Motion *motion)
{
    Mover lower = mover_begin(world, motion);
    lower.filter.up = (Vec2){0, 0};
    return motion->contacts.on_floor &&
           !mover_advance(&lower, vec_scale(motion_up(motion), -4 * motion->now.safe_margin)).is_hit;
}
