// Makes routes for the shooter's pilot. A route says which keys to press in each of the coming steps.
#pragma once

#include "base/geometry.h"
#include "base/random.h"

enum {
    ROUTE_STEPS = 64,
    ROUTE_MENU_SIZE = 9 * 4 * 2, // directions, lengths, and whether to go on to the goal
};

typedef struct {
    int8_t x, y; // -1, 0 or 1
} Keys;

typedef struct {
    Keys keys[ROUTE_STEPS];
    float cost; // how far from the goal it keeps the ship, on average
} Route;

typedef struct {
    Vec2 start, goal;
    Rect reach; // where the ship's centre can go
    float speed;
} Journey;

// Returns the route that goes straight to the goal.
Route route_direct(const Journey *journey);

// Lists the routes that first go in one direction for a while, with the cheapest first.
void route_menu(const Journey *journey, Route menu[ROUTE_MENU_SIZE]);

// Returns a route of a few random legs, for when no simple route is safe.
Route route_random(const Journey *journey, Random *random);

// Returns what is left of a route after some of its steps.
Route route_rest(const Route *route, int32_t steps);
