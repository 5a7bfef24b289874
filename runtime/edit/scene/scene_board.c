// Lays out a scene for editing: its objects, its solids and its tile maps.
#include "edit/layers.h"
#include "modes/scene/scene.h"
#include "world/prefabs.h"

enum { LIST_OBJECTS, LIST_SOLIDS };

static const char *name_of(const Content *content, const Traits *traits)
{
    if (traits->name != NONE) {
        return content_id(content, &name_table, traits->name);
    }
    return traits->render.sprite != NONE ? content_id(content, &sprite_table, traits->render.sprite) : "object";
}

static void add_solids(Board *board, const Terrain *terrain)
{
    for (int32_t i = 0; i < terrain->solids.count; i++) {
        const SolidDef *solid = &terrain->solids.items[i];
        Piece piece = board_new_piece(board, LIST_SOLIDS, i);
        piece.name = "solid";
        piece.bounds = solid_bounds(solid);
        piece.anchor = (Vec2){piece.bounds.left, piece.bounds.top};
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
}

static void lay_out(Board *board)
{
    const World *world = board->game->world;
    const Content *content = world->content;
    const SceneDef *scene = scene_now(world);
    add_solids(board, &scene->terrain);
    for (int32_t i = 0, slot = 0; i < scene->objects.count; i++) {
        const Blueprint *object = &scene->objects.items[i];
        while (slot < world->object_pool->count && world->objects[slot].blueprint != object->index) {
            slot++;
        }
        Piece piece = board_new_piece(board, LIST_OBJECTS, i);
        piece.kind =
            object->prefab == NONE ? NULL : address_entry(&board->arena, content, &prefab_table, object->prefab);
        piece.name = name_of(content, &object->traits);
        piece.id = slot < world->object_pool->count ? object_in_slot(world, slot) : NO_OBJECT;
        piece.anchor = object->traits.position;
        piece.bounds = rect_around(piece.anchor, (Vec2){8, 8});
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
    board->extent = scene->extent;
    PaletteItem plain[] = {
        {"object", "An empty object, to add components to", .list = address_member(board->entry, "objects")},
        {"solid", "A box that nothing passes through", .list = address_member(board->entry, "solids")}};
    for (int32_t i = 0; i < COUNT_OF(plain); i++) {
        ARENA_PUSH(&board->arena, board->palette, board->palette_count, plain[i]);
    }
    board_add_palette(board, &prefab_table, LIST_OBJECTS, "prefab");
    layers_add_maps(board, &scene->terrain);
}

const BoardType scene_board_type = {
    .title = "Scenes",
    .lists = {[LIST_OBJECTS] = "objects", [LIST_SOLIDS] = "solids"},
    .lay_out = lay_out,
    .outlines_plain_pieces = true,
    .starts_at_pointer = true,
};
