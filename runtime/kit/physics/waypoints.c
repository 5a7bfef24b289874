// Lays out a line of waypoints when content loads, and moves a follower along it.
#include "kit/physics/waypoints.h"

enum { SMOOTHING_ROUNDS = 3 };

// A follower that does not walk is on a point when it is this near.
#define NEAR_ENOUGH 0.02F

// Cuts every corner (Chaikin's method), and returns the new number of points. The ends stay where they are.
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

bool waypoints_lay(Loader *loader, const Node *node, Waypoints *waypoints, PointList points)
{
    int32_t rounds = waypoints->is_smooth ? SMOOTHING_ROUNDS : 0;
    int32_t count = 1 + points.count + (waypoints->repeat == REPEAT_LOOP);
    if (!loader_spend(loader, node, points.count << rounds)) {
        return false;
    }
    Waypoint *line = ARENA_NEW(loader->arena, Waypoint, count);
    for (int32_t i = 0; i < points.count; i++) {
        line[i + 1].point = points.items[i];
    }
    for (int32_t round = 0; round < rounds; round++) {
        Waypoint *rounded = ARENA_NEW(loader->arena, Waypoint, 2 * count);
        count = round_corners(line, count, rounded);
        line = rounded;
    }
    for (int32_t i = 1; i < count; i++) {
        line[i].distance = line[i - 1].distance + vec_length(vec_subtract(line[i].point, line[i - 1].point));
    }
    waypoints->line.items = line;
    waypoints->line.count = count;
    return true;
}

static float length_of(const Waypoints *waypoints)
{
    return waypoints->line.items[waypoints->line.count - 1].distance;
}

int32_t waypoints_steps(const Waypoints *waypoints)
{
    return (int32_t)float_clamp(ceilf(length_of(waypoints) / float_max(waypoints->speed, 1e-6F)), 1,
                                WAYPOINTS_LONGEST_TIME);
}

// Returns where a follower that keeps pace is.
static Vec2 paced_point(const Waypoints *waypoints, const WaypointProgress *progress)
{
    const Waypoint *line = waypoints->line.items;
    float distance = (float)progress->time * waypoints->speed;
    distance = progress->leg == 0 ? distance : float_max(length_of(waypoints) - distance, 0);
    int32_t next = 1;
    for (int32_t end = waypoints->line.count; next < end;) {
        int32_t middle = next + (end - next) / 2;
        if (line[middle].distance <= distance) {
            next = middle + 1;
        } else {
            end = middle;
        }
    }
    if (next == waypoints->line.count) {
        return line[next - 1].point;
    }
    float share = (distance - line[next - 1].distance) / (line[next].distance - line[next - 1].distance);
    return vec_mix(line[next - 1].point, line[next].point, share);
}

static int32_t legs_in_round(const Waypoints *waypoints)
{
    return (waypoints->keeps_pace ? 1 : waypoints->line.count - 1) *
           (waypoints->repeat == REPEAT_BACK_AND_FORTH ? 2 : 1);
}

static Vec2 gap_to_end_of_leg(const Waypoints *waypoints, int32_t leg, Follower follower)
{
    int32_t last = waypoints->line.count - 1;
    int32_t index = leg < last ? leg + 1 : 2 * last - leg - 1;
    Vec2 gap = vec_subtract(vec_add(follower.origin, waypoints->line.items[index].point), follower.position);
    return vec_is_zero(follower.side) ? gap : (Vec2){vec_dot(gap, follower.side), 0};
}

static bool has_finished_leg(const Waypoints *waypoints, const WaypointProgress *progress, Follower follower)
{
    if (waypoints->keeps_pace) {
        return (float)progress->time * waypoints->speed >= length_of(waypoints) ||
               progress->time >= WAYPOINTS_LONGEST_TIME;
    }
    return vec_length(gap_to_end_of_leg(waypoints, progress->leg, follower)) <=
           (follower.walks ? waypoints->speed : NEAR_ENOUGH);
}

// Returns whether the current leg ends at one of the points that round a corner, where a follower does not stop.
static bool is_in_curve(const Waypoints *waypoints, const WaypointProgress *progress)
{
    return waypoints->is_smooth && !waypoints->keeps_pace && (progress->leg + 1) % (waypoints->line.count - 1) != 0;
}

Vec2 waypoints_follow(const Waypoints *waypoints, WaypointProgress *progress, Follower follower)
{
    assert(waypoints->line.count >= 2);
    int32_t legs = legs_in_round(waypoints);
    if (waypoints->repeat != REPEAT_ONCE && progress->leg >= legs) {
        progress->leg = 0; // the line has been shortened since the game was saved
    }
    while (progress->leg < legs && is_in_curve(waypoints, progress) &&
           has_finished_leg(waypoints, progress, follower)) {
        progress->leg++;
    }
    bool arrives = progress->wait == 0 && progress->leg < legs && has_finished_leg(waypoints, progress, follower);
    if (arrives) {
        int32_t leg = waypoints->repeat == REPEAT_ONCE ? progress->leg + 1 : (progress->leg + 1) % legs;
        *progress = (WaypointProgress){leg, waypoints->wait, 0};
    }
    if (progress->wait > 0 || progress->leg >= legs || (arrives && follower.walks)) {
        progress->wait -= progress->wait > 0;
        return (Vec2){0, 0};
    }
    if (waypoints->keeps_pace) {
        Vec2 before = paced_point(waypoints, progress);
        progress->time++;
        return vec_subtract(paced_point(waypoints, progress), before);
    }
    Vec2 gap = gap_to_end_of_leg(waypoints, progress->leg, follower);
    return follower.walks ? gap : vec_limit(gap, waypoints->speed);
}
