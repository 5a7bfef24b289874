// Declares the fields of a theme, and checks that its breakable prefab can be broken.
#include "modes/dungeon/themes.h"

#include "content/loader.h"
#include "kit/hurtbox.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "world/prefabs.h"

#define FIELD_SPRITE(Type, member, key, its_help) \
    FIELD_NAME(Type, member, key, .table = &sprite_table, .help = (its_help))

static const Field door_fields[] = {
    FIELD_SPRITE(DoorSprites, plain, "plain", "The picture of an open doorway, which is drawn over the wall."),
    FIELD_SPRITE(DoorSprites, boss, "boss",
                 "The picture of the door to a boss's room. By default the `plain` picture."),
    FIELD_SPRITE(DoorSprites, treasure, "treasure",
                 "The picture of the door to a treasure room. By default the `plain` picture."),
    FIELD_SPRITE(DoorSprites, shop, "shop", "The picture of the door to a shop. By default the `plain` picture."),
    FIELD_SPRITE(DoorSprites, secret, "secret",
                 "The picture of a hidden door that has been opened. By default the `plain` picture."),
    FIELD_SPRITE(DoorSprites, bars, "bars", "The picture that is drawn over each door while the room has monsters."),
    FIELD_SPRITE(DoorSprites, crack, "crack", "The picture that hints at a hidden door."),
};

static const Shape doors_shape = {SHAPE(DoorSprites, door_fields)};

#define FIELD_MARK(kind, key) \
    FIELD_SPRITE(MapMarks, of_kind[kind], key, "The picture that marks this kind of room on the map.")

static const Field mark_fields[] = {FIELD_MARK(ROOM_NORMAL, "normal"),     FIELD_MARK(ROOM_START, "start"),
                                    FIELD_MARK(ROOM_TREASURE, "treasure"), FIELD_MARK(ROOM_SHOP, "shop"),
                                    FIELD_MARK(ROOM_SECRET, "secret"),     FIELD_MARK(ROOM_BOSS, "boss")};

static const Shape marks_shape = {SHAPE(MapMarks, mark_fields)};

static void finish_theme(Loader *loader, const Node *node, void *value)
{
    const ThemeDef *theme = value;
    const Blueprint *breakable = theme->breakable == NONE ? NULL : prefab_get(loader->content, theme->breakable);
    if (breakable && loader->failures == 0 &&
        !(blueprint_settings(breakable, &health_component) && blueprint_settings(breakable, &hurtbox_component))) {
        loader_error(loader, node_at(node, "breakable"), "wrong-type",
                     "what breaks needs \"health\" and a \"hurtbox\", or it could block a room for good");
    }
    if (content_find(loader->content, &theme_table, node->key) == NAME_SET_CAPACITY) {
        loader_error(loader, node, "limit", "this is past the limit of %d themes", NAME_SET_CAPACITY);
    }
}

static const Field theme_fields[] = {
    FIELD_ID(ThemeDef, id),
    FIELD_TEXT(ThemeDef, title, "title", .help = "The name of a floor with this theme, as the player sees it."),
    FIELD_NAME(ThemeDef, music, "music", .table = &sound_table, .deferred = true,
               .help = "The music that plays on a floor with this theme."),
    FIELD_NAME(ThemeDef, boss_music, "bossMusic", .table = &sound_table, .deferred = true,
               .help = "The music that plays in the boss's room while the boss lives."),
    FIELD_SPRITE(ThemeDef, floor, "floor", "The picture of a floor tile. Each frame of the sprite is one variation."),
    FIELD_SPRITE(ThemeDef, decor, "decor",
                 "The decorations that are scattered over the floor. Each frame of the sprite is one decoration."),
    FIELD_SPRITE(ThemeDef, wall, "wall",
                 "The picture of one tile of a wall's face. Doors and torches are drawn on the sprite's first frame."),
    FIELD_SPRITE(ThemeDef, top, "top", "The picture of one tile of a wall's top."),
    FIELD_SPRITE(ThemeDef, pit, "pit",
                 "The picture of a pit, in 16 frames. The frame is the sum of the sides that join another pit: up 1, "
                 "right 2, down 4 and left 8."),
    FIELD_SPRITE(ThemeDef, rock, "rock",
                 "The picture of a rock, which is drawn standing upright. Each frame of the sprite is one variation."),
    FIELD_SPRITE(ThemeDef, torch, "torch", "The picture of a torch, which is drawn upright on the walls."),
    FIELD_STRUCT(ThemeDef, doors, "doors", .shape = &doors_shape, .help = "The pictures of the doors."),
    FIELD_STRUCT(ThemeDef, marks, "marks", .shape = &marks_shape, .help = "The pictures that mark rooms on the map."),
    FIELD_COLOR(ThemeDef, color, "color", .initial = 0x6a7488ff,
                .help = "The colour of any part of a room that has no picture."),
    FIELD_COLOR(ThemeDef, ambient, "ambient", .initial = 0x909090ff,
                .help = "The colour of the light far from any torch."),
    FIELD_COLOR(ThemeDef, torchlight, "torchlight", .initial = 0xffc080ff, .help = "The colour of a torch's light."),
    FIELD_NAME(ThemeDef, breakable, "breakable", .table = &prefab_table,
               .help = "The prefab for a `u` in a room's layout. It needs `health` and a `hurtbox`."),
    FIELD_NAME(ThemeDef, spikes, "spikes", .table = &prefab_table, .help = "The prefab for a `^` in a room's layout."),
};

static const Shape theme_shape = {SHAPE(ThemeDef, theme_fields), .finish = finish_theme};

const TableType theme_table = {
    .name = "themes",
    .noun = "theme",
    .help = "This table holds the pictures, colours and music of a dungeon's floors.",
    .shape = &theme_shape,
    .warn_unused = true,
};
