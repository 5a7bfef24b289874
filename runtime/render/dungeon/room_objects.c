// Draws the heroes, monsters and items of a room, with their shadows, weapons and price tags.
#include "render/dungeon/room_objects.h"

#include "base/trig.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/monsters.h"
#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"
#include "render/dungeon/room_walls.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/transform.h"

enum { SWING_STEPS = 10, FADE_IN_STEPS = 24 };

#define HAND_HEIGHT 19.0F
#define WEAPON_SIZE 0.8F
#define SWING_DEGREES 150.0F
#define BEHIND_HEAD (-0.9F) // an aim that points further up than this
#define SEE_THROUGH 0.45F
#define LOOT_HEIGHT 48.0F
#define BURNING_TINT 0xffb070ffU
#define SLOWED_TINT 0x90c0ffffU
#define PRICE_COLOR 0xffe08affU

// Holds what is needed to draw the objects of one frame.
typedef struct {
    WorldView *world_view;
    const RoomWalls *walls;
    const World *world;
    float between;
} RoomFrame;

static MotionLook motion_look_of(const World *world, int32_t slot)
{
    int32_t blueprint = world->objects[slot].blueprint;
    return blueprint == NONE ? (MotionLook){0} : blueprint_get(world->content, blueprint)->motion_look;
}

// A picture's feet are toward the front of its body.
static Vec2 feet_of(const RoomFrame *room, ObjectId id)
{
    Vec2 centre = visual_effects_position(&room->world_view->effects, room->world, id, room->between);
    return (Vec2){centre.x, centre.y + float_min(transform_half_body(room->world, id).y * 0.6F, ROOM_TILE / 2)};
}

// A dormant monster is shown taking shape.
static float presence(const World *world, ObjectId id)
{
    const Monster *monster = component_above(world, id, &monster_component);
    return monster ? float_clamp(1.4F - (float)monster->dormant / FADE_IN_STEPS, 0, 1) : 1;
}

static Color tint_of(const RoomFrame *room, ObjectId id, Vec2 place, float alpha)
{
    const Ailments *ailments = component_above(room->world, id, &ailments_component);
    bool is_alive = component_above(room->world, id, &motion_component);
    Color light = color_mix(room_light_at(&room->walls->light, place), COLOR_WHITE, is_alive ? 0.8F : 0.55F);
    light = ailments && ailments->burn_left > 0 ? color_multiply(light, BURNING_TINT) : light;
    light = ailments && ailments->slow_left > 0 ? color_multiply(light, SLOWED_TINT) : light;
    return color_fade(color_multiply(object_traits(room->world, id)->tint, light), alpha * presence(room->world, id));
}

static void draw_on_floor(const RoomFrame *room, const DrawnObject *drawn)
{
    const World *world = room->world;
    SpriteRenderer *sprites = room->world_view->sprites;
    ObjectId id = object_in_slot(world, drawn->slot);
    const Transform *transform = transform_world(world, id);
    const Frame *frame = world_view_frame(world, drawn->slot);
    if (frame && motion_look_of(world, drawn->slot).lies_flat) {
        Vec2 centre = visual_effects_position(&room->world_view->effects, world, id, room->between);
        room_walls_lay_flat(sprites, frame, (Spot){centre, 0}, vec_multiply(frame->size, transform->scale),
                            transform->turn, tint_of(room, id, centre, drawn->alpha));
        return;
    }
    float radius = float_clamp(transform_half_body(world, id).x * 1.7F, 6, 64);
    const Monster *monster = component_get(world, id, &monster_component);
    room_walls_shade(sprites, feet_of(room, id), radius, 0.75F * drawn->alpha * presence(world, id));
    if (monster && monster->dormant > 0) {
        Spot spot = {feet_of(room, id), 0};
        float seen =
            radius * lens_scale(sprites->lens, spot) * (0.7F + (float)monster->dormant / MONSTER_DORMANT_AT_ENTRY);
        Rect ring = rect_around(lens_project(sprites->lens, spot), (Vec2){seen, seen * 0.6F});
        shape_outline(sprites->canvas, ring, seen * 0.6F, 1.5F,
                      color_fade(world->game->colors.danger, (float)monster->dormant / 20));
    }
}

static bool holds_weapon(const World *world, const Equipment *equipment)
{
    const Motion *motion = equipment ? component_get(world, equipment->base.owner, &motion_component) : NULL;
    return motion && motion->dash_left == 0 && equipment->in_hand != NONE && world->state->status != STATUS_LOST;
}

// A gun kicks back, and a blade sweeps round.
static void draw_weapon(const RoomFrame *room, const Equipment *equipment, Vec2 feet, float alpha)
{
    const ItemDef *item = item_get(room->world->content, equipment->in_hand);
    if (item->sprite == NONE) {
        return;
    }
    const SpriteDef *sprite = sprite_get(room->world->content, item->sprite);
    float since =
        equipment->attacked > 0 ? (float)(room->world->state->step - equipment->attacked) + room->between : SWING_STEPS;
    float left = float_clamp(1 - since / SWING_STEPS, 0, 1);
    float side = equipment->aim.x < 0 ? -1.0F : 1.0F;
    float swing = left > 0 ? SWING_DEGREES * (0.5F - left * left) : -35;
    float degrees = item->is_melee ? swing : 0;
    Vec2 way = vec_rotate(equipment->aim, trig_direction(degrees * side));
    Pose pose = pose_at(
        vec_add(feet, vec_scale(way, 6 + sprite->size.x * WEAPON_SIZE * 0.35F - (item->is_melee ? 0 : 5 * left))));
    Spot hand = {pose.position, HAND_HEIGHT};
    pose.position = lens_project(room->world_view->sprites->lens, hand);
    pose.scale = vec_scale((Vec2){1, side}, WEAPON_SIZE * lens_scale(room->world_view->sprites->lens, hand));
    pose.turn = lens_direction(way);
    pose.color = color_fade(COLOR_WHITE, alpha);
    pose.is_projected = true;
    sprite_renderer_draw(room->world_view->sprites, sprite_frame(sprite, room->world->state->step), pose);
}

static int32_t loot_sprite(const Content *content, int32_t item, int32_t drop)
{
    if (item != NONE) {
        return item_get(content, item)->sprite;
    }
    int32_t prefab = drop == NONE ? NONE : drop_get(content, drop)->prefab;
    return prefab == NONE ? NONE : prefab_get(content, prefab)->traits.render.sprite;
}

static void draw_pedestal(const RoomFrame *room, const Pedestal *pedestal, Vec2 feet)
{
    const World *world = room->world;
    SpriteRenderer *sprites = room->world_view->sprites;
    int32_t sprite = loot_sprite(world->content, pedestal->item, pedestal->drop);
    Spot spot = {feet, LOOT_HEIGHT + 3 * (float)sin(room->walls->time * 0.06 + (double)feet.x)};
    Pose pose = pose_at(lens_project(sprites->lens, spot));
    float scale = lens_scale(sprites->lens, spot);
    pose.is_projected = true;
    if (sprite != NONE) {
        const SpriteDef *def = sprite_get(world->content, sprite);
        pose.scale = vec_scale(pose.scale, scale * float_min(42 / def->size.x, 1));
        sprite_renderer_draw(sprites, sprite_frame(def, world->state->step), pose);
    } else if (pedestal->item != NONE || pedestal->drop != NONE) {
        shape_fill(sprites->canvas, rect_around(pose.position, (Vec2){7 * scale, 7 * scale}), 3 * scale, PRICE_COLOR);
    }
    if (loot_price(world, 0, pedestal) > 0) {
        char price[16];
        snprintf(price, sizeof price, "%d", loot_price(world, 0, pedestal));
        TextStyle style = {font_legible_size(sprites->canvas, 10 * scale), PRICE_COLOR, true, ALIGN_CENTER, 0};
        Vec2 half = {font_width(room->world_view->font, price, style) / 2 + 0.45F * style.size, 0.65F * style.size};
        Vec2 at = lens_project(sprites->lens, (Spot){{feet.x, feet.y + 14}, 0});
        at.y += half.y - 6.5F * scale; // a larger tag grows away from the item
        shape_fill(sprites->canvas, rect_around(at, half), style.size / 2, color_fade(COLOR_BLACK, 0.7F));
        font_draw_middle(sprites->canvas, room->world_view->font, price, at, style);
    }
}

// An upright picture is never turned. It is mirrored to face left.
static void draw_upright(const RoomFrame *room, const DrawnObject *drawn)
{
    const World *world = room->world;
    ObjectId id = object_in_slot(world, drawn->slot);
    const Transform *transform = transform_world(world, id);
    const Frame *frame = world_view_frame(world, drawn->slot);
    const Equipment *equipment = component_get(world, id, &equipment_component);
    const Pedestal *pedestal = component_get(world, id, &pedestal_component);
    MotionLook motion_look = motion_look_of(world, drawn->slot);
    bool is_armed = holds_weapon(world, equipment);
    Spot feet = {feet_of(room, id),
                 motion_look.hover * (1 + 0.15F * (float)sin(room->walls->time * 0.09 + drawn->slot))};
    Vec2 scale = {transform->scale.x * ((is_armed ? equipment->aim.x : transform->turn.x) < -0.05F ? -1.0F : 1.0F),
                  fabsf(transform->scale.y)};
    Frame plain = {.size = vec_scale(transform_half_body(world, id), 2), .anchor = {0.5F, 0.5F}};
    Pose pose = room_walls_stand(room->world_view->sprites->lens, frame ? frame : &plain, feet, scale);
    pose.color = tint_of(room, id, feet.ground, drawn->alpha);
    if (is_armed && equipment->aim.y < BEHIND_HEAD) {
        draw_weapon(room, equipment, feet.ground, drawn->alpha);
    }
    if (!(frame && motion_look.lies_flat)) {
        world_view_draw_object(room->world_view, world, drawn, pose);
    }
    if (is_armed && equipment->aim.y >= BEHIND_HEAD) {
        draw_weapon(room, equipment, feet.ground, drawn->alpha);
    }
    if (pedestal) {
        draw_pedestal(room, pedestal, feet.ground);
    }
}

void room_objects_draw(WorldView *world_view, const void *context, int32_t count, float between)
{
    const RoomWalls *walls = context;
    RoomFrame room = {world_view, walls, walls->world, between};
    for (int32_t i = 0; i < count; i++) {
        DrawnObject *drawn = &world_view->draw_list[i];
        draw_on_floor(&room, drawn);
        drawn->depth = feet_of(&room, object_in_slot(room.world, drawn->slot)).y + drawn->depth / 100;
    }
    world_view_sort(world_view, count);
    for (int32_t row = 0, i = 0; row <= ROOM_ROWS; row++) {
        for (; i < count && (row == ROOM_ROWS || world_view->draw_list[i].depth < ((float)row + 0.75F) * ROOM_TILE);
             i++) {
            draw_upright(&room, &world_view->draw_list[i]);
        }
        if (row < ROOM_ROWS) {
            room_walls_draw_rocks(walls, row);
        }
    }
    // The hero shows faintly through whatever stands in front of it.
    for (const DrawnObject *drawn = world_view->draw_list; drawn < world_view->draw_list + count; drawn++) {
        if (drawn->slot == player_hero(room.world, 0).index && drawn->alpha == 1) {
            draw_upright(&room, &(DrawnObject){.slot = drawn->slot, .alpha = SEE_THROUGH});
        }
    }
}
