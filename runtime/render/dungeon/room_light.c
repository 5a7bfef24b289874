// Works out how brightly each point of a room is lit.
#include "render/dungeon/room_light.h"

#define TORCH_REACH 190.0F
#define LANTERN_REACH 170.0F
#define LANTERN_COLOR 0x686c70ffU

const Torch room_torches[ROOM_TORCHES] = {{SIDE_UP, 3.5F / ROOM_COLUMNS}, {SIDE_UP, 11.5F / ROOM_COLUMNS},
                                          {SIDE_RIGHT, 7.0F / ROOM_ROWS}, {SIDE_LEFT, 2.0F / ROOM_ROWS},
                                          {SIDE_RIGHT, 2.0F / ROOM_ROWS}, {SIDE_LEFT, 7.0F / ROOM_ROWS}};

RoomLight room_light(const ThemeDef *theme, Vec2 lantern, double time, bool flickers)
{
    RoomLight light = {theme, lantern, {0}};
    for (int32_t i = 0; i < ROOM_TORCHES; i++) {
        light.flames[i] =
            1 + (flickers ? (float)(0.06 * sin(time * 0.11 + i * 2.4) + 0.04 * sin(time * 0.29 + i * 5.1)) : 0);
    }
    return light;
}

Vec2 room_wall_foot(Side side, float along)
{
    Vec2 corners[4];
    rect_corners(ROOM_BOUNDS, corners);
    return vec_mix(corners[side], corners[(side + 1) % SIDE_COUNT], along);
}

static float falloff(Vec2 from, Vec2 to, float reach)
{
    float left = float_max(1 - vec_length(vec_subtract(to, from)) / reach, 0);
    return left * left;
}

Color room_light_at(const RoomLight *light, Vec2 point)
{
    float fire = 0;
    for (int32_t i = 0; i < ROOM_TORCHES; i++) {
        fire += 0.7F * light->flames[i] *
                falloff(room_wall_foot(room_torches[i].side, room_torches[i].along), point, TORCH_REACH);
    }
    float lantern = falloff(light->lantern, point, LANTERN_REACH);
    Color color = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        float sum = (float)(light->theme->ambient >> shift & 0xff) +
                    fire * (float)(light->theme->torchlight >> shift & 0xff) +
                    lantern * (float)(LANTERN_COLOR >> shift & 0xff);
        color |= (Color)float_min(sum, 0xff) << shift;
    }
    return color;
}
