// Describes the light in a dungeon's room: the theme's gloom, the torches, and the hero's lantern.
#pragma once

#include "modes/dungeon/dungeon.h"
#include "render/canvas/color.h"

enum { ROOM_TORCHES = 6 };

typedef struct {
    const ThemeDef *theme;
    Vec2 lantern;
    float flames[ROOM_TORCHES]; // how bright each is just now, around 1
} RoomLight;

// A torch hangs on a wall. `along` says how far along that wall, clockwise.
typedef struct {
    Side side;
    float along;
} Torch;

extern const Torch room_torches[ROOM_TORCHES];

// Without `flickers` the flames are steady.
RoomLight room_light(const ThemeDef *theme, Vec2 lantern, double time, bool flickers);

// Returns the colour that multiplies all colours at a point of the floor.
Color room_light_at(const RoomLight *light, Vec2 point);

// Returns a point at the foot of a wall.
Vec2 room_wall_foot(Side side, float along);
