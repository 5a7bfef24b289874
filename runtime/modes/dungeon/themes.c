#include "modes/dungeon/themes.h"

#include "content/loader.h"
#include "kit/hurtbox.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "world/prefabs.h"

#define FIELD_SPRITE(Type, member, key, its_help) \
    FIELD_NAME(Type, member, key, .table = &sprite_table, .help = (its_help))

static const Field door_fields[] = {
    FIELD_SPRITE(DoorSprites, plain, "plain", "An open doorway, laid over the wall."),
    FIELD_SPRITE(DoorSprites, boss, "boss", "The one to a boss. By default the plain one, like the next three."),
    FIELD_SPRITE(DoorSprites, treasure, "treasure", "The one to a treasure room."),
    FIELD_SPRITE(DoorSprites, shop, "shop", "The one to a shop."),
    FIELD_SPRITE(DoorSprites, secret, "secret", "A hidden one that has been opened."),
    FIELD_SPRITE(DoorSprites, bars, "bars", "Laid over a door while monsters live."),
    FIELD_SPRITE(DoorSprites, crack, "crack", "Hints at a hidden one."),
};

static const Shape doors_shape = {SHAPE(DoorSprites, door_fields)};

#define FIELD_MARK(kind, key) FIELD_SPRITE(MapMarks, of_kind[kind], key, "Marks this kind of room.")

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
    FIELD_TEXT(ThemeDef, title, "title", .help = "The floor's name."),
    FIELD_NAME(ThemeDef, music, "music", .table = &sound_table, .deferred = true, .help = "Loops on this floor."),
    FIELD_NAME(ThemeDef, boss_music, "bossMusic", .table = &sound_table, .deferred = true,
               .help = "Loops while its boss lives."),
    FIELD_SPRITE(ThemeDef, floor, "floor", "A tile, with a frame for each variation."),
    FIELD_SPRITE(ThemeDef, decor, "decor", "Frames that are strewn over the floor."),
    FIELD_SPRITE(ThemeDef, wall, "wall", "A tile of a wall's face. Doors and torches are put on the first frame."),
    FIELD_SPRITE(ThemeDef, top, "top", "A tile of a wall's top."),
    FIELD_SPRITE(ThemeDef, pit, "pit", "16 frames, by the sides that join: up 1, right 2, down 4, left 8."),
    FIELD_SPRITE(ThemeDef, rock, "rock", "Upright, with a frame for each variation."),
    FIELD_SPRITE(ThemeDef, torch, "torch", "Upright, on the walls."),
    FIELD_STRUCT(ThemeDef, doors, "doors", .shape = &doors_shape, .help = "Its doors' pictures."),
    FIELD_STRUCT(ThemeDef, marks, "marks", .shape = &marks_shape, .help = "The map's pictures."),
    FIELD_COLOR(ThemeDef, color, "color", .initial = 0x6a7488ff, .help = "Of whatever has no picture."),
    FIELD_COLOR(ThemeDef, ambient, "ambient", .initial = 0x909090ff, .help = "The light far from any torch."),
    FIELD_COLOR(ThemeDef, torchlight, "torchlight", .initial = 0xffc080ff, .help = "The light of a torch."),
    FIELD_NAME(ThemeDef, breakable, "breakable", .table = &prefab_table, .help = "What a layout's u stands for."),
    FIELD_NAME(ThemeDef, spikes, "spikes", .table = &prefab_table, .help = "What a layout's ^ stands for."),
};

static const Shape theme_shape = {SHAPE(ThemeDef, theme_fields), .finish = finish_theme};

const TableType theme_table = {
    .name = "themes",
    .noun = "theme",
    .help = "The textures, colours and music of a dungeon's floors.",
    .shape = &theme_shape,
    .warn_unused = true,
};
