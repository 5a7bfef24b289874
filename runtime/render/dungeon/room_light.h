// The light in a dungeon's room: a theme's gloom, its torches, and the hero's lantern.
#pragma once

#include "modes/dungeon/dungeon.h"
#include "render/canvas/color.h"

enum { ROOM_TORCHES = 6 };

typedef struct {
    const ThemeDef *theme;
    Vec2 lantern;
    float flames[ROOM_TORCHES]; // how bright each is just now, around 1
} RoomLight;

// A torch's wall, and how far along it it is, clockwise.
typedef struct {
    Side side;
    float along;
} Torch;

extern const Torch room_torches[ROOM_TORCHES];

// Without `flickers` the flames are steady.
RoomLight room_light(const ThemeDef *theme, Vec2 lantern, double time, bool flickers);

// What multiplies the colours at a point of the floor.
Color room_light_at(const RoomLight *light, Vec2 point);

// A point at the foot of a wall.
Vec2 room_wall_foot(Side side, float along);
