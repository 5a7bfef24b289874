// Draws a room's floor, walls and doors in perspective. Each tile is a quad of its own, so no texture warps.
#pragma once

#include "render/dungeon/room_light.h"
#include "render/sprite_renderer.h"

// Holds what is needed to draw one room.
typedef struct {
    SpriteRenderer *sprites; // with a lens
    const World *world;
    int32_t room;
    RoomLight light;
    float shut; // how far the bars have come down, from 0 to 1
    double time;
    bool is_kept; // its light stands still, so its floor and walls are painted once
    Rect bounds;  // the bounds of the floor and walls on the screen
} RoomWalls;

void room_walls_draw(const RoomWalls *walls);

// Draws the rocks that stand in one row.
void room_walls_draw_rocks(const RoomWalls *walls, int32_t row);

// Lays a frame on the floor, or at a height above it. `turn` is a unit vector.
void room_walls_lay_flat(SpriteRenderer *sprites, const Frame *frame, Spot centre, Vec2 size, Vec2 turn, Color color);

// Returns the pose of an upright picture whose feet are at a spot. The feet are 4 pixels above the bottom of the frame.
Pose room_walls_stand(const Lens *lens, const Frame *frame, Spot feet, Vec2 scale);

// Draws a soft dark patch on the floor.
void room_walls_shade(SpriteRenderer *sprites, Vec2 centre, float radius, float alpha);
