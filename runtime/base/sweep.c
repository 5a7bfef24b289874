// Sweeps points and boxes by clipping the time of contact one axis at a time.
#include "base/sweep.h"

typedef struct {
    float enter, leave;
} Interval;

// Narrows `inside` to the time that the point spends within `half` of zero on one axis.
static Interval clip_axis(Interval inside, float start, float travel, float half)
{
    if (travel == 0) {
        return fabsf(start) <= half ? inside : (Interval){SWEEP_MISS, 0};
    }
    float first = (-half - start) / travel;
    float second = (half - start) / travel;
    return (Interval){float_max(inside.enter, float_min(first, second)),
                      float_min(inside.leave, float_max(first, second))};
}

static Interval clip_box(Interval inside, Vec2 start, Vec2 travel, Vec2 half)
{
    return clip_axis(clip_axis(inside, start.x, travel.x, half.x), start.y, travel.y, half.y);
}

static float first_time(Interval inside)
{
    return inside.enter <= inside.leave ? inside.enter : SWEEP_MISS;
}

static float sweep_box(Vec2 start, Vec2 travel, Vec2 half)
{
    return first_time(clip_box((Interval){0, 1}, start, travel, half));
}

static float sweep_circle(Vec2 start, Vec2 travel, float radius)
{
    double speed_squared = (double)travel.x * travel.x + (double)travel.y * travel.y;
    double approach = -((double)start.x * travel.x + (double)start.y * travel.y);
    double outside = (double)start.x * start.x + (double)start.y * start.y - (double)radius * radius;
    if (outside <= 0) {
        return 0;
    }
    double discriminant = approach * approach - speed_squared * outside;
    if (approach <= 0 || discriminant < 0) {
        return SWEEP_MISS;
    }
    double time = (approach - sqrt(discriminant)) / speed_squared;
    return time <= 1 ? (float)time : SWEEP_MISS;
}

float sweep_point(Vec2 start, Vec2 travel, Vec2 half, float radius)
{
    float time = sweep_box(start, travel, (Vec2){half.x + radius, half.y});
    if (radius == 0) {
        return time;
    }
    // A rounded box is a wide box, a tall box and a circle at each corner.
    time = float_min(time, sweep_box(start, travel, (Vec2){half.x, half.y + radius}));
    for (int corner = 0; corner < 4; corner++) {
        Vec2 centre = {corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y};
        time = float_min(time, sweep_circle(vec_subtract(start, centre), travel, radius));
    }
    return time;
}

float sweep_boxes(Vec2 start, Vec2 travel, Vec2 half, Vec2 turned_half, Vec2 turn)
{
    // The boxes touch while no side of either box separates them.
    Interval inside = clip_box((Interval){0, 1}, start, travel, vec_add(half, sweep_turned_reach(turned_half, turn)));
    return first_time(clip_box(inside, vec_unrotate(start, turn), vec_unrotate(travel, turn),
                               vec_add(turned_half, sweep_turned_reach(half, turn))));
}
