// Builds routes from straight legs, and rates each by its distance from the goal.
#include "autopilot/shooter/route.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Height matters less than being lined up with the target.
#define HEIGHT_WEIGHT 0.3F

typedef struct {
    Keys keys;
    int32_t steps;
} Leg;

static int8_t toward(float gap, float slack)
{
    return (int8_t)((gap > slack) - (gap < -slack));
}

// Follows the legs, then either heads for the goal or stays put.
static Route lay(const Journey *journey, const Leg *legs, int32_t leg_count, bool seeks)
{
    Route route = {0};
    Vec2 at = journey->start;
    int32_t leg_end = leg_count > 0 ? legs->steps : 0;
    for (int32_t step = 0, leg = 0; step < ROUTE_STEPS; step++) {
        while (leg < leg_count && step >= leg_end) {
            leg_end += ++leg < leg_count ? legs[leg].steps : 0;
        }
        Vec2 gap = vec_subtract(journey->goal, at);
        Keys keys = {0, 0};
        if (leg < leg_count) {
            keys = legs[leg].keys;
        } else if (seeks) {
            keys = (Keys){toward(gap.x, journey->speed / 2), toward(gap.y, journey->speed * 2)};
        }
        Vec2 velocity = vec_scale(vec_limit((Vec2){keys.x, keys.y}, 1), journey->speed);
        at = rect_confine(journey->reach, vec_add(at, velocity), (Vec2){0, 0});
        route.keys[step] = keys;
        route.cost += (fabsf(gap.x) + HEIGHT_WEIGHT * fabsf(gap.y)) / ROUTE_STEPS;
    }
    return route;
}

Route route_direct(const Journey *journey)
{
    return lay(journey, NULL, 0, true);
}

static Keys keys_numbered(int32_t number)
{
    return (Keys){(int8_t)(number % 3 - 1), (int8_t)(number / 3 - 1)};
}

// Returns the steps needed to go a distance, or a similar wait if no key is pressed.
static int32_t steps_for(const Journey *journey, Keys keys, float distance)
{
    float speed = keys.x == 0 && keys.y == 0 ? 3 : float_max(journey->speed, 1);
    return (int32_t)float_clamp(distance / speed, 1, ROUTE_STEPS);
}

static int compare_routes(const void *left, const void *right)
{
    const Route *a = left;
    const Route *b = right;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : memcmp(a->keys, b->keys, sizeof a->keys);
}

void route_menu(const Journey *journey, Route menu[ROUTE_MENU_SIZE])
{
    static const float distances[] = {14, 32, 64, 130};
    for (int32_t i = 0; i < ROUTE_MENU_SIZE; i++) {
        Keys keys = keys_numbered(i % 9);
        Leg leg = {keys, steps_for(journey, keys, distances[i / 9 % COUNT_OF(distances)])};
        menu[i] = lay(journey, &leg, 1, i < ROUTE_MENU_SIZE / 2);
    }
    qsort(menu, ROUTE_MENU_SIZE, sizeof(Route), compare_routes);
}

Route route_random(const Journey *journey, Random *random)
{
    Leg legs[4];
    for (int32_t i = 0; i < COUNT_OF(legs); i++) {
        legs[i].keys = keys_numbered(random_int(random, 0, 8));
        float share = random_float(random, 0, 1);
        legs[i].steps = steps_for(journey, legs[i].keys, 6 + 120 * share * share);
    }
    return lay(journey, legs, random_int(random, 2, COUNT_OF(legs)), false);
}

Route route_rest(const Route *route, int32_t steps)
{
    assert(steps >= 0 && steps <= ROUTE_STEPS);
    Route rest = {.cost = route->cost};
    memcpy(rest.keys, route->keys + steps, (size_t)(ROUTE_STEPS - steps) * sizeof(Keys));
    return rest;
}
